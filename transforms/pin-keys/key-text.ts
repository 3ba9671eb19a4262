export const interpolated = (code: string): string => `\${${code}}`;

export const isInterpolated = (piece: string): boolean => piece.startsWith('${');

/** A slash is rare in names, so two lists of pieces seldom give one key. */
export function prefixedKey(prefix: readonly string[], code: string): string {
  if (prefix.length === 0) return code;
  return `"${[...prefix, code.startsWith('"') ? code.slice(1, -1) : interpolated(code)].join('/')}"`;
}
