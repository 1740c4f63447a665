name: test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Make room for two installations of PyTorch
        run: sudo rm -rf /usr/share/dotnet /usr/local/lib/android
      - run: .ci/run
  floor:  # the oldest PyTorch that settings.ini allows
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Make room for two installations of PyTorch
        run: sudo rm -rf /usr/share/dotnet /usr/local/lib/android
      - name: Hold torch and torchvision at their floors
        run: |
          sed -nE 's/^ *(torch|torchvision)>=/\1==/p' settings.ini > "$RUNNER_TEMP/floor.txt"
          test "$(wc -l < "$RUNNER_TEMP/floor.txt")" -eq 2
          echo "PIP_CONSTRAINT=$RUNNER_TEMP/floor.txt" >> "$GITHUB_ENV"
      - name: Rehearse an offline GPU host, with the CPU in the GPU's place
        run: |
          python -m pip install torch torchvision numpy scipy pandas matplotlib pillow scikit-learn
          make wheels
          PIP_NO_INDEX=1 INVLAB_TEST_DEVICE=cpu make test-gpu
      - run: make test
