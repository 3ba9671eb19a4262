export const Char = {
  Tab: 9,
  LineFeed: 10,
  Return: 13,
  Space: 32,
  Bang: 33,
  Quote: 34,
  Hash: 35,
  Dollar: 36,
  Percent: 37,
  Ampersand: 38,
  OpenParen: 40,
  CloseParen: 41,
  Star: 42,
  Plus: 43,
  Comma: 44,
  Minus: 45,
  Dot: 46,
  Slash: 47,
  Zero: 48,
  Nine: 57,
  Colon: 58,
  Less: 60,
  Equals: 61,
  Greater: 62,
  Question: 63,
  UpperA: 65,
  UpperE: 69,
  UpperZ: 90,
  OpenBracket: 91,
  Backslash: 92,
  CloseBracket: 93,
  Underscore: 95,
  LowerA: 97,
  LowerE: 101,
  LowerZ: 122,
  OpenBrace: 123,
  Bar: 124,
  CloseBrace: 125,
  Tilde: 126,
  FirstNonAscii: 128,
  ByteOrderMark: 0xfeff,
} as const;

/** Unicode 15.1 let two joiners and two middle dots into names. HCL's tables are older. */
const UNICODE_IDENTIFIER = /[\p{ID_Start}_](?:(?!\u200c|\u200d|\u30fb|\uff65)[\p{ID_Continue}-])*/uy;
const WHITE_SPACE = /\p{White_Space}/u;

export function isDigit(code: number): boolean {
  return code >= Char.Zero && code <= Char.Nine;
}

/** By character code: 2 for one that can start a name, and 1 for one that can only go on with it. */
const NAME_ROLES = Uint8Array.from({ length: Char.FirstNonAscii }, (_, code) => {
  const character = String.fromCharCode(code);
  return /[A-Za-z_]/.test(character) ? 2 : /[\d-]/.test(character) ? 1 : 0;
});

/** Where the identifier at `start` ends, which is `start` when there is none. */
export function identifierEnd(text: string, start: number): number {
  const { length } = text;
  let end = start;
  let code = end < length ? text.charCodeAt(end) : 0;
  if (code < Char.FirstNonAscii && NAME_ROLES[code] === 2) {
    do code = ++end < length ? text.charCodeAt(end) : 0;
    while (code < Char.FirstNonAscii && NAME_ROLES[code] !== 0);
  }
  if (code < Char.FirstNonAscii) return end;
  UNICODE_IDENTIFIER.lastIndex = start;
  return UNICODE_IDENTIFIER.test(text) ? UNICODE_IDENTIFIER.lastIndex : start;
}

/** HCL keeps text in Unicode's composed form, which ASCII is in already. */
export function normalized(text: string): string {
  return /[^\0-\x7f]/.test(text) ? text.normalize() : text;
}

/** Unicode's white space, which is not quite the set that `String.prototype.trim` removes. */
function isWhiteSpace(code: number): boolean {
  if (code < Char.FirstNonAscii) return code === Char.Space || (code >= Char.Tab && code <= Char.Return);
  return WHITE_SPACE.test(String.fromCharCode(code));
}

export function skipWhiteSpace(text: string, start: number, limit: number): number {
  let offset = start;
  while (offset < limit && isWhiteSpace(text.charCodeAt(offset))) offset++;
  return offset;
}

export function skipWhiteSpaceBack(text: string, end: number, limit: number): number {
  let offset = end;
  while (offset > limit && isWhiteSpace(text.charCodeAt(offset - 1))) offset--;
  return offset;
}

/** The offset of the first character after the byte order mark. */
export function contentStart(text: string): number {
  return text.charCodeAt(0) === Char.ByteOrderMark ? 1 : 0;
}

export function lineStart(text: string, offset: number): number {
  const lineFeed = offset === 0 ? -1 : text.lastIndexOf('\n', offset - 1);
  return lineFeed === -1 ? contentStart(text) : lineFeed + 1;
}

/** The offset of the next `\n` or `\r\n`, or else the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const lineFeed = text.indexOf('\n', offset);
  if (lineFeed === -1) return text.length;
  return lineFeed > offset && text.charCodeAt(lineFeed - 1) === Char.Return ? lineFeed - 1 : lineFeed;
}

export function nextLineStart(text: string, offset: number): number {
  const lineFeed = text.indexOf('\n', offset);
  return lineFeed === -1 ? text.length : lineFeed + 1;
}
