import { heading, type Line, paragraph, prose } from './line.ts';
import type { Ink } from './theme.ts';

export function section(title: string, lines: readonly Line[], width: number): Line[] {
  return lines.length > 0 ? [heading([{ text: title, bold: true }], width), ...lines] : [];
}

export function bullets(sentences: readonly string[], width: number, ink?: Ink): Line[] {
  const lead: Line = [{ text: ink ? '! ' : '• ', ink: ink ?? 'faint' }];
  return sentences.flatMap((sentence) => paragraph(lead, prose(sentence), width));
}

export function tagged(tag: string, body: Line, width: number, ink: Ink = 'faint'): Line[] {
  return paragraph([{ text: tag.padEnd(7), ink }], body, width);
}

/** With an empty row between those that have anything. */
export function spaced(blocks: readonly (readonly Line[])[]): Line[] {
  return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? [[], ...block] : block));
}
