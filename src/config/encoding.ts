/** Windows tools write UTF-16, mostly with a byte order mark. Without one, the first character is taken to be ASCII. */
export function utf16Order(bytes: Buffer): 'little' | 'big' | undefined {
  const [first, second] = bytes;
  if (first === undefined || second === undefined) return undefined;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'little';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'big';
  return undefined;
}

/** The text of a file that is only read, in UTF-8 or UTF-16, without its byte order mark. */
export function decodeLeniently(content: Buffer | string): string {
  return (typeof content === 'string' ? content : decode(content)).replace(/^\uFEFF/, '');
}

function decode(bytes: Buffer): string {
  const order = utf16Order(bytes);
  if (order === undefined) return bytes.toString('utf8');
  if (order === 'little') return bytes.toString('utf16le');
  const pairs = Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2)));
  return pairs.swap16().toString('utf16le');
}
