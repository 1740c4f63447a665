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
grep -q '^# invlab' env/lib/python*/site-packages/invlab-*.dist-info/METADATA
if grep -o '](.[^)]*)' env/lib/python*/site-packages/invlab-*.dist-info/METADATA | grep -v '^](http'; then
    echo "These relative links in the wheel's description would break on a package index."
    exit 1
fi
echo "The wheel installs and runs."
