/** Numbers in the terminal's table of 256, of middling brightness so that they read on light and dark. */
const INKS = {
  faint: 245,
  rule: 240,
  accent: 74,
  good: 71,
  warn: 179,
  bad: 167,
  keyword: 176,
  string: 108,
  number: 173,
  function: 75,
  attribute: 110,
  comment: 245,
} as const;

/** Each as red, green and blue, and as its nearest in the table of 256. */
const TINTS = {
  added: ['21;50;33', 22],
  removed: ['62;26;31', 52],
  addedWord: ['30;104;56', 28],
  removedWord: ['134;40;48', 124],
  selected: ['44;56;78', 237],
} as const;

export type Ink = keyof typeof INKS;

export interface Look {
  readonly ink?: Ink;
  readonly tint?: keyof typeof TINTS;
  readonly bold?: boolean;
}

export type Colours = 'none' | '256' | 'true';

/** The parameters of the escape sequence for a look. Without colour, reverse video and bold still tell things apart. */
export function codesOf({ ink, tint, bold }: Look, colours: Colours): string[] {
  const weight = bold ? ['1'] : [];
  const isWord = tint === 'addedWord' || tint === 'removedWord';
  if (colours === 'none') return isWord || tint === 'selected' ? [...weight, '7'] : weight;
  if (!tint) return ink ? [...weight, `38;5;${INKS[ink]}`] : weight;
  // The tints are dark, so text on them cannot be left in the colour of a light terminal.
  const light = isWord ? 231 : ink ? INKS[ink] : 253;
  return [...weight, `38;5;${light}`, colours === 'true' ? `48;2;${TINTS[tint][0]}` : `48;5;${TINTS[tint][1]}`];
}
