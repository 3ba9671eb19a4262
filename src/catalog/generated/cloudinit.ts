// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
cloudinit_config: ?base64_encode:b ?boundary ?gzip:b id =part:La ?part.content_type rendered
data.cloudinit_config: base64_encode:b gzip:b =part:La part.content_type
`;
