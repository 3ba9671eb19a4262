// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
archive_file: =excludes:Ss id output_base64sha256 output_base64sha512 output_md5 output_sha output_sha256 output_sha512 output_size:n =source:Sa
data.archive_file: =exclude_symlink_directories:b =excludes:Ss =output_file_mode =output_path output_size:n =source:Sa =source_content =source_content_filename =source_dir =source_file =type
`;
