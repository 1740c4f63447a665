project:
  type: website
format:
  html:
    theme: cosmo
    toc: true
    keep-md: true
  commonmark: default
website:
  navbar:
    search: true
  sidebar:
    style: floating
metadata-files: [nbdev.yml, sidebar.yml]
