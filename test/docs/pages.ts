import { readdirSync, readFileSync } from 'node:fs';
import { textOf } from '../../src/hcl/edits.ts';
import { parseFile } from '../../src/hcl/parser.ts';

export const read = (path) => readFileSync(path, 'utf8');

export const PAGES = ['README.md', ...readdirSync('docs', { recursive: true }).map((path) => `docs/${path}`)].filter(
  (path) => path.endsWith('.md'),
);

/** The text from a heading of the second level to the next. */
export function sectionOf(path, heading) {
  const section = read(path)
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`${path} has no heading "${heading}"`);
  return section;
}

/** The fenced blocks in a language, without the indentation of a list that they stand in. */
export function samplesIn(text, language) {
  const fences = text.matchAll(new RegExp(`^( *)\`\`\`${language}\\n([^]*?)^ *\`\`\``, 'gm'));
  return [...fences].map(([, indent, code]) => code.replace(new RegExp(`^${indent}`, 'gm'), ''));
}

/** The code in the first column of the tables. */
export function termsIn(text) {
  return [...text.matchAll(/^\| (.*?) \|/gm)].flatMap(([, cell]) => cell.match(/(?<=`)[^`,][^`]*(?=`)/g) ?? []);
}

/** The arguments of each line of a shell sample that runs tffix. */
export function commandsIn(sample) {
  const lines = sample.matchAll(/^(?:\$ |npx )?tffix\b(?!:)([^#>\n]*)/gm);
  return [...lines].map(([, words]) => words.match(/[^\s"]+/g) ?? []);
}

/** The first `console` sample: one command, and what it prints. */
export function transcriptIn(text) {
  const [sample] = samplesIn(text, 'console');
  return { argv: commandsIn(sample)[0], output: sample.slice(sample.indexOf('\n') + 1) };
}

export const blocksOf = (text) => parseFile({ path: 'main.tf', text }).body.blocks.map(textOf);
