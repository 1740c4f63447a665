project:
  type: website

format:
  html:
    theme: cosmo
    toc: true

metadata-files: [nbdev.yml]
