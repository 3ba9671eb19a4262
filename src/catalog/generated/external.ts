// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
data.external: =program:Ls =query:Ms result:Ms =working_dir
`;
