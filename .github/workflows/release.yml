# Publishes the sdist and wheel of a GitHub release, whose tag is `v` and the version in nbs/package.ipynb.
# PyPI must list this workflow as a trusted publisher.
name: release
on:
  release:
    types: [published]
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
      - name: Check the tag against the version
        run: |
          tag="v$(python -c 'import invlab; print(invlab.__version__)')"
          if [ "$GITHUB_REF_NAME" != "$tag" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but this version needs $tag."
            exit 1
          fi
      - name: Build the sdist, and the wheel from it
        env:
          INVLAB_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}  # for the description's links
        run: |
          python -m pip install build twine
          python -m build
          python -m twine check --strict dist/*
      - name: Install that wheel alone and run the demo
        working-directory: ${{ runner.temp }}
        run: |
          python -m venv env
          env/bin/python -m pip install --no-cache-dir "$GITHUB_WORKSPACE"/dist/*.whl
          env/bin/invlab demo --out demo
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
  publish:  # apart from the build, so that nothing which the build installs can publish
    needs: build
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
