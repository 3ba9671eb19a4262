// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
terraform_data: id output:a
data.terraform_remote_state: =backend =config:a =defaults:a outputs:a =workspace
`;
