# For the lines that are newer than this file. .ci/run gives the commit to count from.
version: "2"

linters:
  default: none
  enable:
    - gocognit
    - gocyclo
    - lll
  settings:
    gocognit:
      min-complexity: 20
    gocyclo:
      min-complexity: 15
    lll:
      line-length: 120

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
