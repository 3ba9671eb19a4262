// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
random_bytes: !base64 !hex =keepers:Ms
random_id: b64_std b64_url dec hex id =keepers:Ms
random_integer: id =keepers:Ms result:n
random_password: !bcrypt_hash id =keepers:Ms ?lower:b ?min_lower:n ?min_numeric:n ?min_special:n ?min_upper:n ?number:b ?numeric:b !result ?special:b ?upper:b
random_pet: id =keepers:Ms ?length:n ?separator
random_shuffle: id =input:Ls =keepers:Ms result:Ls
random_string: id =keepers:Ms ?lower:b ?min_lower:n ?min_numeric:n ?min_special:n ?min_upper:n ?number:b ?numeric:b result ?special:b ?upper:b
random_uuid: id =keepers:Ms result
random_uuid4: id =keepers:Ms result
random_uuid7: id =keepers:Ms result
`;
