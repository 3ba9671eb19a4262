import { posix, resolve } from 'node:path';
import { TextMemo } from '../text-memo.ts';

export function isLocalSource(source: string): boolean {
  return /^\.\.?([/\\]|$)/.test(source);
}

/** The parts of `address//subdir?query`, empty where it has none. `location` is all before the query. */
export function splitSource(source: string): { location: string; address: string; subdir: string; query: string } {
  const [location = '', query = ''] = source.split('?');
  const [address = '', ...subdir] = location.split(/(?<![:/])\/\//);
  return { location, address, subdir: subdir.join('/'), query };
}

const REMEMBERED_CHARACTERS = 2 ** 21;
const resolved = new TextMemo<string>(REMEMBERED_CHARACTERS);

export function resolveLocalSource(dir: string, source: string): string {
  // Each root that holds a module resolves its calls again, and `resolve` is slow.
  const key = `${dir}\0${source}`;
  return resolved.get(key) ?? resolved.set(key, resolve(dir, source.replaceAll('\\', '/')));
}

export function withoutDefaultHost(source: string): string {
  return source.replace(/^registry\.(terraform\.io|opentofu\.org)\//i, '');
}

/** The address of the folder that a local `source` leads to from inside a package. */
export function sourceWithin(packageSource: string, local: string): string {
  const { address, subdir, query } = splitSource(packageSource);
  const inner = posix.join(subdir, local.replaceAll('\\', '/')).replace(/\/$/, '');
  return `${address}${inner === '.' ? '' : `//${inner}`}${query && `?${query}`}`;
}

/** Whether a call's `source` is the one that `terraform init` recorded, which it writes with shorthands expanded. */
export function isSameSource(written: string, recorded: string): boolean {
  return written === recorded || essenceOf(written) === essenceOf(recorded);
}

const TRANSPORT_WORDS = new Set(['', 'file', 'gcs', 'git', 'hg', 'http', 'https', 's3', 'ssh']);

function essenceOf(source: string): string {
  const { address, subdir, query } = splitSource(withoutDefaultHost(source));
  const words = `${address}/${subdir}`
    .toLowerCase()
    .split(/[/:@]|\.(?!\d)/)
    .filter((word) => !TRANSPORT_WORDS.has(word));
  // Expanding an S3 shorthand moves the bucket from the host into the path.
  if (words.includes('amazonaws')) words.sort();
  return JSON.stringify([words, [...new URLSearchParams(query)].sort()]);
}
