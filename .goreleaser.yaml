# `make dist` builds a snapshot of all this in dist/. A tag has .github/workflows/release.yaml publish it.
version: 2
project_name: whystuck

env:
# The image is REGISTRY/whystuck, and the chart REGISTRY/charts/whystuck.
- REGISTRY={{ envOrDefault "REGISTRY" "registry.example.com" }}

before:
  hooks:
  - hack/release.sh manifests {{ .Env.REGISTRY }} {{ .Version }}

builds:
- main: ./cmd/whystuck
  env: [CGO_ENABLED=0]
  flags: [-trimpath]
  ldflags: ["-s -w -X github.com/whystuck/whystuck/internal/cli.version=v{{ .Version }}"]
  mod_timestamp: "{{ .CommitTimestamp }}"
  targets: [linux_amd64_v1, linux_arm64_v8.0, darwin_amd64_v1, darwin_arm64_v8.0, windows_amd64_v1]

archives:
- files: [LICENSE, README.md]
  format_overrides:
  - {goos: windows, formats: [zip]}

checksum:
  name_template: checksums.txt
  extra_files: &manifests
  - glob: bin/release/*

release:
  prerelease: auto
  extra_files: *manifests
  header: See [the changelog]({{ trimsuffix .GitURL ".git" }}/blob/{{ .Tag }}/CHANGELOG.md) before you upgrade.

changelog:
  disable: true

# The manifest goes to the krew index by a pull request, so it is only written here.
krews:
- name: whystuck
  homepage: https://github.com/whystuck/whystuck
  short_description: Say why a workload is stuck
  description: |
    Follows an outage to its root cause, and names the object to blame and a command that fixes it.
    It only reads, and needs nothing installed in the cluster.
  repository: {owner: whystuck, name: krew-index}
  skip_upload: true

# A publisher runs once for each artifact that it selects, so this one selects only the checksums.
publishers:
- name: image and chart
  ids: [none]
  checksum: true
  cmd: hack/release.sh push {{ .Env.REGISTRY }} {{ .Version }}
