name: tffix
description: Predict "Invalid for_each argument" and "Invalid count argument" in Terraform and OpenTofu code
branding:
  icon: check-circle
  color: purple

inputs:
  paths:
    description: Folders or files to check, one a line. The default is the whole checkout.
  since:
    description: Check only the roots that the changes since this branch or commit can affect. Needs the history.
  shard:
    description: Check only one part of the roots, as I/N.
  fail-on:
    description: The least severity that fails the step, error or warning.
  format:
    description: The form of the report, one of github, sarif, markdown, json and text.
    default: github
  output:
    description: A file for the report, in place of the log.
  args:
    description: More arguments for tffix, one a line.

runs:
  using: composite
  steps:
    - name: Build tffix
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        npm ci --include=dev --ignore-scripts --no-audit --no-fund
        npm run build

    - name: Run tffix
      shell: bash
      # An input that was pasted into the script would run as code.
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_FORMAT: ${{ inputs.format }}
        INPUT_OUTPUT: ${{ inputs.output }}
        INPUT_ARGS: ${{ inputs.args }}
      run: |
        args=()
        add_lines() {
          while read -r line; do
            if [[ -n $line ]]; then args+=("$line"); fi
          done <<<"$1"
        }
        if [[ -n $INPUT_FORMAT ]]; then args+=("--format=$INPUT_FORMAT"); fi
        if [[ -n $INPUT_SINCE ]]; then args+=("--since=$INPUT_SINCE"); fi
        if [[ -n $INPUT_SHARD ]]; then args+=("--shard=$INPUT_SHARD"); fi
        if [[ -n $INPUT_FAIL_ON ]]; then args+=("--fail-on=$INPUT_FAIL_ON"); fi
        add_lines "$INPUT_ARGS"
        args+=(--)
        add_lines "$INPUT_PATHS"
        if [[ -n $INPUT_OUTPUT ]]; then exec >"$INPUT_OUTPUT"; fi
        exec node "$GITHUB_ACTION_PATH/dist/tffix.js" "${args[@]}"
