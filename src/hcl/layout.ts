import type { Source } from './ast.ts';
import { contentStart } from './characters.ts';
import { applyEdits, type Edit, replace, textOf } from './edits.ts';
import { excerptsAround } from './excerpts.ts';
import { commonestUnit, indent, STANDARD_UNIT } from './indentation.ts';
import { alignedGaps, type Column, columnsOf, isBlank, type Line, linesOf, type Word, widthBefore } from './lines.ts';
import { parses } from './parser.ts';
import { Provenance } from './provenance.ts';
import { Token } from './tokens.ts';

/** For each word whose gap survived the edits, the word that followed that gap in the original. */
type Origins = ReadonlyMap<Word, Word>;

/**
 * Applies the edits and lays out their text as `terraform fmt` would, in the file's own indentation and line ends.
 * White space that was there before changes only if it followed fmt's rules and no longer would, or if its line's
 * depth changed. Text that does not parse is given back as edited, for the caller's parser to locate the fault.
 */
export function rewrite(source: Source, edits: readonly Edit[]): string {
  const edited = applyEdits(source, edits);
  if (edited === source.text) return edited;
  let unitOfFile: string | undefined;
  const unitOf = (lines: readonly Line[]): string => {
    if (unitOfFile === undefined && commonestUnit(lines) === STANDARD_UNIT) return STANDARD_UNIT;
    unitOfFile ??= commonestUnit(linesOf(source)) ?? STANDARD_UNIT;
    return unitOfFile;
  };
  const laidOut: Edit[] = [];
  for (const excerpt of excerptsAround(source, edits)) {
    const text = layOut(excerpt.source, excerpt.edits, unitOf);
    // One edit may open a bracket that another, far away, closes.
    if (text === undefined) return layOut(source, edits, unitOf) ?? edited;
    laidOut.push(replace(excerpt.span, text));
  }
  return applyEdits(source, laidOut);
}

/** Undefined unless the text parses, before and after. */
function layOut(
  source: Source,
  edits: readonly Edit[],
  unitOf: (lines: readonly Line[]) => string,
): string | undefined {
  const edited = { path: source.path, text: applyEdits(source, edits) };
  if (!parses(source) || !parses(edited)) return undefined;
  const provenance = new Provenance(source, edits);
  const originalLines = linesOf(source);
  const lines = linesOf(edited).filter((line, index, all) => !isSpareBlank(line, all[index - 1], provenance));
  const origins = originsOf(lines, originalLines, provenance);
  const irregular = irregularWords(originalLines);
  const keepsGap = (word: Word): boolean => irregular.has(origins.get(word) ?? word);

  indent(lines, (line) => keepsIndentation(line, origins), unitOf(originalLines));
  for (const line of lines) {
    for (const word of spacedWords(line)) if (!keepsGap(word)) word.gap = word.plainGap;
  }
  for (const column of columnsOf(lines)) {
    if (column.some(keepsGap)) alignNewWords(column, origins);
    else align(column);
  }
  return withOriginalEnding(source, print(source, lines, provenance));
}

/** Builders that know nothing of each other may each open with a blank line, where one or none is wanted. */
function isSpareBlank(line: Line, previous: Line | undefined, provenance: Provenance): boolean {
  const lexeme = line.words[0]?.lexeme;
  if (lexeme?.token !== Token.Newline || provenance.originalOffset(lexeme.start, lexeme.end) !== undefined)
    return false;
  const opensEdit = lexeme.source.text.slice(provenance.editStart(lexeme.start).edited, lexeme.start).trim() === '';
  return opensEdit && (!previous || isBlank(previous) || line.parent === previous);
}

function originsOf(lines: readonly Line[], originalLines: readonly Line[], provenance: Provenance): Origins {
  const byGapStart = new Map<number | undefined, Word>();
  for (const line of originalLines) for (const word of line.words) byGapStart.set(word.gapStart, word);
  const origins = new Map<Word, Word>();
  for (const line of lines) {
    for (const word of line.words) {
      const origin = byGapStart.get(provenance.originalOffset(word.gapStart, word.lexeme.start));
      if (origin?.gap === word.gap && startsLine(origin) === startsLine(word)) origins.set(word, origin);
    }
  }
  return origins;
}

function startsLine(word: Word): boolean {
  return word.line.words[0] === word;
}

function keepsIndentation(line: Line, origins: Origins): boolean {
  const original = line.words[0] && origins.get(line.words[0])?.line;
  return original?.level === line.level && !isBlank(original);
}

/** All but the one whose gap is the indentation. */
function spacedWords(line: Line): readonly Word[] {
  return isBlank(line) ? line.words : line.words.slice(1);
}

/** The words whose gaps are the author's own choice. One word out of line makes its whole column so. */
function irregularWords(lines: readonly Line[]): Set<Word> {
  const irregular = new Set<Word>();
  for (const line of lines) {
    for (const word of spacedWords(line)) if (word.gap !== word.plainGap) irregular.add(word);
  }
  for (const column of columnsOf(lines)) {
    const isAligned = alignedGaps(column).every((gap, index) => column[index]?.gap === gap);
    for (const word of column) {
      if (isAligned) irregular.delete(word);
      else irregular.add(word);
    }
  }
  return irregular;
}

function align(column: Column): void {
  const gaps = alignedGaps(column);
  for (const [index, word] of column.entries()) word.gap = gaps[index] ?? word.gap;
}

/** In a column that is not as fmt would have it, old words stay, and new ones join them if they agree on a place. */
function alignNewWords(column: Column, origins: Origins): void {
  const places: number[] = [];
  for (const word of column) {
    const origin = origins.get(word);
    if (!origin) continue;
    word.gap = origin.gap;
    places.push(widthBefore(word) + word.gap.length);
  }
  const shared = new Set(places).size === 1 ? (places[0] ?? 0) : 0;
  for (const word of column) if (!origins.has(word)) word.gap = ' '.repeat(Math.max(1, shared - widthBefore(word)));
}

function print(source: Source, lines: readonly Line[], provenance: Provenance): string {
  let text = source.text.slice(0, contentStart(source.text));
  for (const line of lines) {
    for (const { gap, lexeme } of line.words) {
      const { token, start, end } = lexeme;
      const isNewLineFeed =
        token === Token.Newline && end - start === 1 && provenance.originalOffset(start, end) === undefined;
      text += gap + (isNewLineFeed ? lineEndNear(source, provenance.editStart(start).original) : textOf(lexeme));
    }
  }
  return text;
}

function lineEndNear({ text }: Source, offset: number): string {
  const next = text.indexOf('\n', offset);
  return text[(next === -1 ? text.lastIndexOf('\n') : next) - 1] === '\r' ? '\r\n' : '\n';
}

/** A file with no final newline gets none, unless it now ends in a heredoc, which needs one. */
function withOriginalEnding({ path, text: original }: Source, text: string): string {
  if (original.length === contentStart(original) || original.endsWith('\n')) return text;
  const trimmed = text.replace(/\r?\n$/, '');
  return trimmed === text || parses({ path, text: trimmed }) ? trimmed : text;
}
