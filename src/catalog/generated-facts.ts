import { readdirSync, readFileSync } from 'node:fs';
import type { ResourceMode } from '../config/model.ts';
import { decodeType, LEGACY_SDK, lineStart } from './encoding.ts';
import type { AttributeFact } from './facts.ts';

type FactsByPath = ReadonlyMap<string, AttributeFact>;

/** The build copies it beside the bundle. As code, it would slow the start of every run. */
const FOLDER = new URL('generated/', import.meta.url);
const texts = new Map<string, string>();
const legacy = new Map<string, boolean>();
const decoded = new Map<string, FactsByPath | undefined>();

/** The facts generated from a type's schema, by dotted path; undefined for a type that is not listed. */
export function generatedFacts(mode: ResourceMode, type: string): FactsByPath | undefined {
  const key = `${mode} ${type}`;
  if (!decoded.has(key)) decoded.set(key, decodeType(textFor(type), mode, type));
  return decoded.get(key);
}

export function isListedAsLegacy(type: string): boolean {
  const isListed = legacy.get(type) ?? textFor(type).includes(`${lineStart('managed', type)} ${LEGACY_SDK}`);
  legacy.set(type, isListed);
  return isListed;
}

function textFor(type: string): string {
  const file = `${type.split('_')[0]}.txt`;
  const text =
    texts.get(file) ?? (readdirSync(FOLDER).includes(file) ? readFileSync(new URL(file, FOLDER), 'utf8') : '');
  texts.set(file, text);
  return text;
}
