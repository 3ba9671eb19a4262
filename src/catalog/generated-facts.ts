import { readdirSync, readFileSync } from 'node:fs';
import type { ResourceMode } from '../config/model.ts';
import { decodeWords, LEGACY_SDK, labelOf, linesByLabel } from './encoding.ts';
import type { AttributeFact } from './facts.ts';

type FactsByPath = ReadonlyMap<string, AttributeFact>;

/** The build copies it beside the bundle. As code, it would slow the start of every run. */
const FOLDER = new URL('generated/', import.meta.url);
const linesByProvider = new Map<string, ReadonlyMap<string, string>>();
const decoded = new Map<string, FactsByPath>();

/** The facts generated from a type's schema, by dotted path; undefined for a type that is not listed. */
export function generatedFacts(mode: ResourceMode, type: string): FactsByPath | undefined {
  const words = wordsFor(mode, type);
  if (words === undefined) return undefined;
  const facts = decoded.get(labelOf(mode, type)) ?? decodeWords(words);
  decoded.set(labelOf(mode, type), facts);
  return facts;
}

export function isListedAsLegacy(type: string): boolean {
  return wordsFor('managed', type)?.startsWith(` ${LEGACY_SDK}`) === true;
}

function wordsFor(mode: ResourceMode, type: string): string | undefined {
  const file = `${type.split('_')[0]}.txt`;
  const lines =
    linesByProvider.get(file) ??
    linesByLabel(readdirSync(FOLDER).includes(file) ? readFileSync(new URL(file, FOLDER), 'utf8') : '');
  linesByProvider.set(file, lines);
  return lines.get(labelOf(mode, type));
}
