- id: tffix
  name: tffix
  description: Predict "Invalid for_each argument" and "Invalid count argument" in the roots that use the changed files
  entry: scripts/pre-commit-hook.mjs
  language: script
  files: (^|/)([^./][^/]*\.(tf|tofu)(\.json)?|[^/]*\.tfvars(\.json)?|terragrunt\.hcl(\.json)?|root\.hcl|\.tffix\.hcl)$
  exclude: (^|/)\.(terraform|terragrunt-cache)/
  # Batches that ran side by side would report, and with --write rewrite, a shared module more than once.
  require_serial: true
