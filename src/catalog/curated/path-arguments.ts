import type { PathArguments } from '../facts.ts';

const ARCHIVE: PathArguments = { names: ['source_dir', 'source_file'], excludes: 'excludes' };
const LOCAL_FILE: PathArguments = { names: ['filename'] };

/** By mode, then type. */
export const PATH_ARGUMENTS: Readonly<Record<string, ReadonlyMap<string, PathArguments>>> = {
  data: new Map([
    ['archive_file', ARCHIVE],
    ['local_file', LOCAL_FILE],
    ['local_sensitive_file', LOCAL_FILE],
  ]),
  managed: new Map([
    ['archive_file', ARCHIVE],
    ['google_storage_bucket_object', { names: ['source'] }],
  ]),
};
