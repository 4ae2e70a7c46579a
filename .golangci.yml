version: "2"

linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - nolintlint
    - revive
    - unconvert
    - unparam
  exclusions:
    presets:
      - std-error-handling # Close, Flush, Remove and the print functions

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
