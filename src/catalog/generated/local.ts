// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
local_file: content_base64sha256 content_base64sha512 content_md5 content_sha1 content_sha256 content_sha512 ?directory_permission ?file_permission id =!sensitive_content
local_sensitive_file: =!content =!content_base64 content_base64sha256 content_base64sha512 content_md5 content_sha1 content_sha256 content_sha512 ?directory_permission ?file_permission id
data.local_command: =allow_non_zero_exit_code:b =arguments:Ls =command exit_code:n =stdin =working_directory
data.local_file: =filename
data.local_sensitive_file: !content !content_base64 =filename
`;
