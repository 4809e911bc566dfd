name: CI
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
    - uses: actions/checkout@v4
    - uses: actions/setup-go@v5
      with:
        go-version: "1.26"
        cache-dependency-path: "**/go.sum"
    - uses: actions/cache@v4
      with:
        path: ~/.cache/whystuck
        key: programs-${{ runner.os }}-${{ hashFiles('hack/control-plane.sh', 'hack/debian-tool.sh', 'hack/tools/control-plane/go.sum') }}
    - run: .ci/run
