// Mutates the fixtures, and prints each text that only one of our parser and HashiCorp's accepts, or on which our
// skimmer and parser disagree, cut down to what matters, as a row for test/hcl/samples.ts. Text N depends on nothing but
// the seed, N and the fixtures.
//
//   node scripts/fuzz-parser.mjs [--seed 1] [--seconds 600]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parse } from '@cdktf/hcl2json';
import { loadSources, project, seededRandom } from './fuzz/setup.mjs';

const { values: args } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, seconds: { type: 'string', default: '600' } },
});
const { outlineFault, PIECES, parses } = await loadSources('parser', ['hcl/parser', '../test/hcl/outline-fault']);

/** Single arguments and small blocks, because hcl2json takes its time over a whole file. */
function readSnippets() {
  const fixtures = join(project, 'fixtures');
  const names = readdirSync(fixtures, { recursive: true }).filter((name) => name.endsWith('.tf'));
  const paragraphs = names.sort().flatMap((name) => readFileSync(join(fixtures, name), 'utf8').split('\n\n'));
  const texts = paragraphs
    .flatMap((paragraph) => [paragraph, ...paragraph.split('\n')])
    .map((text) => `${text.trim()}\n`);
  return [...new Set(texts)].filter((text) => text.length < 400 && parses({ path: 'main.tf', text }));
}

function mutant(snippets, random) {
  const below = (count) => Math.floor(random() * count);
  const pick = (items) => items[below(items.length)];
  const characters = [...pick(snippets)];
  for (let left = 1 + below(3); left > 0; left--) {
    const borrowed = [...pick(snippets)].slice(below(30)).slice(0, below(12));
    characters.splice(
      below(characters.length),
      pick([0, 0, 1, below(8)]),
      ...pick([[], borrowed, pick(PIECES), pick(PIECES)]),
    );
  }
  return characters.join('');
}

/** Undefined where all agree, or where hcl2json parses the text and then fails to turn it into JSON. */
async function disagreement(text) {
  const fault = outlineFault(text);
  if (fault) return fault;
  const ours = parses({ path: 'main.tf', text });
  try {
    await parse('main.tf', text);
    return ours ? undefined : 'only HashiCorp accepts';
  } catch (error) {
    return ours && String(error).includes('parse config') ? 'only we accept' : undefined;
  }
}

async function shrink(text, kind) {
  let characters = [...text];
  for (let size = characters.length >> 1; size > 0; size >>= 1) {
    for (let start = characters.length - size; start >= 0; start -= size) {
      const shorter = characters.toSpliced(start, size);
      if ((await disagreement(shorter.join(''))) === kind) characters = shorter;
    }
  }
  return characters.join('');
}

const snippets = readSnippets();
const deadline = Date.now() + 1000 * Number(args.seconds);
const rows = new Set();
let tried = 0;
for (; Date.now() < deadline; tried++) {
  const text = mutant(snippets, seededRandom(`${args.seed}/${tried}`));
  const kind = await disagreement(text);
  if (!kind) continue;
  const row = `${JSON.stringify(await shrink(text, kind))}, // ${kind}`;
  if (!rows.has(row)) console.log(row);
  rows.add(row);
}
console.error(`${tried} texts, ${rows.size} disagreements`);
process.exit(rows.size > 0 ? 1 : 0);
