import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import { onDemand } from '../../on-demand.ts';
import { Invalid } from '../values/invalid.ts';
import { derived } from '../values/pending.ts';
import { STRING } from '../values/types.ts';
import { type Builtin, type Family, integer, orInvalid, type Parameter, strict, string } from './builtin.ts';
import { injective } from './identifiers.ts';

/** Each is a function of a string, and with `file` before its name one of a file. */
export const DIGESTS: Readonly<Record<string, (data: string | Buffer) => string>> = {
  md5: (data) => hash('md5', data),
  sha1: (data) => hash('sha1', data),
  sha256: (data) => hash('sha256', data),
  sha512: (data) => hash('sha512', data),
  base64sha256: (data) => hash('sha256', data, 'base64'),
  base64sha512: (data) => hash('sha512', data, 'base64'),
};

export function decodeUtf8(bytes: Buffer): string {
  if (!isUtf8(bytes)) throw new Invalid('the bytes are not valid UTF-8');
  return bytes.toString();
}

function decodeBase64(encoded: string): Buffer {
  const digits = encoded.replace(/[\r\n]/g, '');
  if (digits.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(digits)) throw new Invalid('invalid base64');
  return Buffer.from(digits, 'base64');
}

function urlencode(value: string): string {
  const percent = (character: string): string =>
    Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
  return value.replace(/[^\w.~ -]/gu, percent).replaceAll(' ', '+');
}

const NAMESPACES = new Map([
  ['dns', '6ba7b8109dad11d180b400c04fd430c8'],
  ['url', '6ba7b8119dad11d180b400c04fd430c8'],
  ['oid', '6ba7b8129dad11d180b400c04fd430c8'],
  ['x500', '6ba7b8149dad11d180b400c04fd430c8'],
]);

function uuidv5([namespace, name]: [string, string]): string {
  const digits = NAMESPACES.get(namespace) ?? namespace.replace(/^urn:uuid:|[-{}]/gi, '');
  if (!/^[\da-f]{32}$/i.test(digits)) throw new Invalid('the namespace is not a UUID');
  const bytes = hash('sha1', Buffer.concat([Buffer.from(digits, 'hex'), Buffer.from(name)]), 'buffer');
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString('hex', 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** The character sets that Node can write. Text in any other stays a term. */
const CHARSETS = new Map<string, BufferEncoding>([
  ['utf-8', 'utf8'],
  ['utf-16le', 'utf16le'],
  ['iso-8859-1', 'latin1'],
]);

function textencodebase64([value, charset]: [string, string]): string | undefined {
  const encoding = CHARSETS.get(charset.toLowerCase());
  if (!encoding) return undefined;
  const bytes = Buffer.from(value, encoding);
  if (bytes.toString(encoding) !== value) throw new Invalid(`the text cannot be written in ${charset}`);
  return bytes.toString('base64');
}

function textdecodebase64([encoded, charset]: [string, string]): string | undefined {
  const encoding = CHARSETS.get(charset.toLowerCase());
  const bytes = decodeBase64(encoded);
  const decoded = encoding && bytes.toString(encoding);
  return decoded !== undefined && Buffer.from(decoded, encoding).equals(bytes) ? decoded : undefined;
}

const LONGEST_INFLATED = 1 << 24;

function base64gunzip([encoded]: [string]): string {
  const inflate = (): Buffer =>
    onDemand('node:zlib').gunzipSync(decodeBase64(encoded), { maxOutputLength: LONGEST_INFLATED });
  return decodeUtf8(orInvalid('invalid gzip data', inflate));
}

const impure = (name: string, parameters: readonly Parameter[]): Builtin => ({
  parameters,
  returns: STRING,
  call(context, ...args) {
    const result = context.impure(name, STRING);
    if (result.kind === 'unknown') return { ...result, notNull: true };
    return args.length === 0 ? result : derived(name, [result, ...args], STRING, { notNull: true });
  },
});

export const ENCODINGS: Family = {
  ...Object.fromEntries(Object.entries(DIGESTS).map(([name, digest]) => [name, injective(name, digest)])),
  base64encode: injective('base64encode', (value) => Buffer.from(value).toString('base64')),
  base64decode: strict([string], STRING, ([encoded]) => decodeUtf8(decodeBase64(encoded))),
  // The bytes depend on Go's compressor.
  base64gzip: strict([string], STRING, () => undefined),
  base64gunzip: strict([string], STRING, base64gunzip),
  textencodebase64: strict([string, string], STRING, textencodebase64),
  textdecodebase64: strict([string, string], STRING, textdecodebase64),
  urlencode: injective('urlencode', urlencode),
  urldecode: strict([string], STRING, ([value]) =>
    orInvalid('invalid URL encoding', () => decodeURIComponent(value.replaceAll('+', ' '))),
  ),
  // Node no longer decrypts the padding that Terraform uses.
  rsadecrypt: strict([string, string], STRING, () => undefined),
  uuidv5: strict([string, string], STRING, uuidv5),
  uuid: impure('uuid', []),
  bcrypt: { ...impure('bcrypt', [string]), rest: integer },
  timestamp: impure('timestamp', []),
};
