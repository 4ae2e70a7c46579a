version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocritic
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    depguard: # each folder imports only from those before it, though its tests may use any
      rules:
        corpora:
          files: ["${base-path}/corpora/**", "!$test"]
          deny:
            - pkg: github.com/sluice-ie/sluice/cascade
            - pkg: github.com/sluice-ie/sluice/templates
            - pkg: github.com/sluice-ie/sluice/patterns
            - pkg: github.com/sluice-ie/sluice/scorer
            - pkg: github.com/sluice-ie/sluice/cmd
        cascade:
          files: ["${base-path}/cascade/**", "!$test"]
          deny:
            - pkg: github.com/sluice-ie/sluice/templates
            - pkg: github.com/sluice-ie/sluice/patterns
            - pkg: github.com/sluice-ie/sluice/scorer
            - pkg: github.com/sluice-ie/sluice/cmd
        templates:
          files: ["${base-path}/templates/**", "!$test"]
          deny:
            - pkg: github.com/sluice-ie/sluice/patterns
            - pkg: github.com/sluice-ie/sluice/scorer
            - pkg: github.com/sluice-ie/sluice/cmd
        patterns:
          files: ["${base-path}/patterns/**", "!$test"]
          deny:
            - pkg: github.com/sluice-ie/sluice/scorer
            - pkg: github.com/sluice-ie/sluice/cmd
        scorer:
          files: ["${base-path}/scorer/**", "!$test"]
          deny:
            - pkg: github.com/sluice-ie/sluice/cmd
  exclusions:
    presets:
      - std-error-handling # Close, Flush, Remove and the print functions

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
