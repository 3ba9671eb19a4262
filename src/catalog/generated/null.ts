// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
null_resource: id =triggers:Ms
data.null_data_source: =inputs:Ms outputs:Ms
`;
