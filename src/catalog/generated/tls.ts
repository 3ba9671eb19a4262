// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
tls_cert_request: cert_request_pem =dns_names:Ls id =ip_addresses:Ls key_algorithm =!private_key_pem =subject:La =uris:Ls
tls_locally_signed_cert: =allowed_uses:Ls ca_key_algorithm =!ca_private_key_pem cert_pem ?early_renewal_hours:n id ?is_ca_certificate:b ?max_path_length:n ready_for_renewal:b ?set_subject_key_id:b validity_end_time validity_start_time
tls_private_key: ?ecdsa_curve id !private_key_openssh !private_key_pem !private_key_pem_pkcs8 public_key_fingerprint_md5 public_key_fingerprint_sha256 public_key_openssh public_key_pem ?rsa_bits:n
tls_self_signed_cert: =allowed_uses:Ls cert_pem =dns_names:Ls ?early_renewal_hours:n id =ip_addresses:Ls ?is_ca_certificate:b key_algorithm ?max_path_length:n =!private_key_pem ready_for_renewal:b ?set_authority_key_id:b ?set_subject_key_id:b =subject:La =uris:Ls validity_end_time validity_start_time
data.tls_certificate: certificates:La =content =url =verify_chain:b
data.tls_public_key: =!private_key_openssh =!private_key_pem
`;
