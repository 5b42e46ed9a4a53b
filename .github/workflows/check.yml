name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - name: Keep line endings, which the snapshots and the model's checksums depend on
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: python scripts/check.py

  # The tests run beside the `train` extra, which would hide a missing dependency of a plain install.
  install:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    env:
      DICTUI_HOME: ${{ github.workspace }}/../dictui-données
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.14"
      - run: python -m pip install .
      - name: Use it as a newcomer would
        working-directory: ${{ runner.temp }}
        run: |
          echo "glorp: To merge several commits into one" > team.txt
          dictui add team.txt
          dictui define bank -c "We sat on the bank of the river" > out
          grep -q land out
          dictui find combine commits together --pattern 'g*' > out
          grep -q glorp out
