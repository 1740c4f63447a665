#!/bin/sh
# Build the wheel from the sdist, install it with only its own requirements, and run the demo outside the checkout.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python -m build --outdir "$scratch" . > "$scratch/build.log" 2>&1 || { cat "$scratch/build.log"; exit 1; }
cd "$scratch"
python -m venv env
env/bin/python -m pip install -q ./*.whl
env/bin/invlab demo --out demo
test -s demo/report.html
test -f env/lib/python*/site-packages/invlab/py.typed
test ! -e env/bin/nbdev_test
echo "The wheel installs and runs."
