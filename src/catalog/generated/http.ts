// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
data.http: =ca_cert_pem =client_cert_pem =client_key_pem =insecure:b =method =request_body =request_headers:Ms =request_timeout_ms:n response_headers:Ms =retry:a status_code:n =url
`;
