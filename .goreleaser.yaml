version: 2
project_name: sluice

before:
  hooks:
    - mkdir -p completions
    - sh -c "go run ./cmd/sluice completion bash > completions/sluice.bash"
    - sh -c "go run ./cmd/sluice completion zsh > completions/_sluice"
    - sh -c "go run ./cmd/sluice completion fish > completions/sluice.fish"
    - sh -c "go run ./cmd/sluice completion powershell > completions/sluice.ps1"

builds:
  - main: ./cmd/sluice
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.release=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - CONTRIBUTING.md
      - src: cascade/models/NOTICE
        strip_parent: true
      - completions
      - docs
      - examples
      - corpora # the sample stories and keys that the manual's commands read

checksum:
  name_template: checksums.txt

# CHANGELOG.md is written for users, and the archives are not uploaded anywhere.
changelog:
  disable: true
release:
  disable: true
