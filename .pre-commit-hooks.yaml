- id: tffix
  name: tffix
  description: Predict "Invalid for_each argument" and "Invalid count argument" in the roots that use the changed files
  entry: tffix
  language: node
  files: (^|/)([^./][^/]*\.(tf|tofu)(\.json)?|[^/]*\.tfvars(\.json)?|terragrunt\.hcl|\.tffix\.hcl)$
  exclude: (^|/)\.(terraform|terragrunt-cache)/
  # Batches that ran side by side would report, and with --write rewrite, a shared module more than once.
  require_serial: true
