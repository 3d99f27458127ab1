name: Test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - if: runner.os != 'Windows'
        run: scripts/test
      - if: runner.os == 'Windows'
        run: cargo test --workspace --locked
      - id: package
        run: |
          scripts/package
          echo "archive=$(find target/bundle -maxdepth 3 -name 'igroteka-*.zip' -o -name 'igroteka-*.tar.gz')" >>"$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v4
        with:
          name: igroteka-${{ runner.os }}
          path: ${{ steps.package.outputs.archive }}
          if-no-files-found: error
