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
          files: ["**/internal/corpora/**", "!$test"]
          deny:
            - pkg: github.com/sluice-ie/sluice/internal/cascade
            - pkg: github.com/sluice-ie/sluice/internal/templates
            - pkg: github.com/sluice-ie/sluice/internal/patterns
            - pkg: github.com/sluice-ie/sluice/internal/scorer
            - pkg: github.com/sluice-ie/sluice/patterns$
            - pkg: github.com/sluice-ie/sluice/cmd
        cascade:
          files: ["**/internal/cascade/**", "!$test"]
          deny:
            - pkg: github.com/sluice-ie/sluice/internal/templates
            - pkg: github.com/sluice-ie/sluice/internal/patterns
            - pkg: github.com/sluice-ie/sluice/internal/scorer
            - pkg: github.com/sluice-ie/sluice/patterns$
            - pkg: github.com/sluice-ie/sluice/cmd
        templates:
          files: ["**/internal/templates/**", "!$test"]
          deny:
            - pkg: github.com/sluice-ie/sluice/internal/patterns
            - pkg: github.com/sluice-ie/sluice/internal/scorer
            - pkg: github.com/sluice-ie/sluice/patterns$
            - pkg: github.com/sluice-ie/sluice/cmd
        patterns:
          files: ["**/internal/patterns/**", "!$test"]
          deny:
            - pkg: github.com/sluice-ie/sluice/internal/scorer
            - pkg: github.com/sluice-ie/sluice/patterns$
            - pkg: github.com/sluice-ie/sluice/cmd
        scorer:
          files: ["**/internal/scorer/**", "!$test"]
          deny:
            - pkg: github.com/sluice-ie/sluice/patterns$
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
