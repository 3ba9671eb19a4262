import { graphemesOf } from '../hcl/graphemes.ts';
import { onDemand } from '../on-demand.ts';
import { printable } from './printable.ts';

const TAB = '    ';

/** One string for each cell of a terminal. A wide character is followed by an empty one. */
export function cellsOf(text: string): string[] {
  const plain = printable(text.replaceAll('\t', TAB));
  if (!/[^ -~]/.test(plain)) return [...plain];
  return graphemesOf(plain).flatMap((cluster) => {
    if (/^[\p{Default_Ignorable_Code_Point}\p{Mn}]+$/u.test(cluster)) return [];
    return isWide(cluster) ? [cluster, ''] : [cluster];
  });
}

export function isWide(cluster: string): boolean {
  if (/^[ -~]$/.test(cluster)) return false;
  const { eastAsianWidth } = onDemand('get-east-asian-width');
  return eastAsianWidth(cluster.codePointAt(0) ?? 0) === 2 || /\p{Emoji_Presentation}|\p{Emoji}\uFE0F/u.test(cluster);
}
