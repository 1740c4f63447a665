# Builds the site and checks its links, and on main publishes it. The repository's Pages source must be "GitHub Actions".
name: docs
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: quarto-dev/quarto-actions/setup@v2
        with:
          version: "1.9.38"  # another version may write the README differently
      - name: Check that README.md is current
        run: |
          make readme
          git add --intent-to-add .
          git diff --exit-code
      - run: make docs
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _docs
  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
