// Writes one file of src/catalog/generated/ for each provider in the given outputs of
// `terraform providers schema -json`. Pass one file for each major of a provider to merge them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { build } from 'esbuild';

const catalogFolder = fileURLToPath(new URL('../src/catalog', import.meta.url));
const {
  encodeFact,
  impliedFact,
  LEGACY_SDK,
  labelOf,
  parseProviderSchemas,
  RECORDED_DEPTH,
  schemaFact,
  usesLegacySdk,
} = await importCatalogSource();

/** Node 20 cannot import TypeScript, and `--schema` must read a schema just as this script does. */
async function importCatalogSource() {
  const contents = "export * from './encoding.ts'; export * from './schema.ts';";
  const stdin = { contents, resolveDir: catalogFolder };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** Blocks within blocks are left out: they are many, and few of them are computed. */
function pathsIn(block, depth) {
  if (!block || depth === 0) return [];
  return Object.entries({ ...block.attributes, ...(depth > 1 && block.block_types) }).flatMap(([name, member]) => [
    name,
    ...pathsIn(member.block ?? member.nested_type, depth - 1).map((path) => `${name}.${path}`),
  ]);
}

/** Keeps only what all the majors that have the attribute agree on. */
function merge(facts) {
  const agreed = (field) => (facts.every((fact) => fact[field] === facts[0][field]) ? facts[0][field] : undefined);
  return {
    whenUnset: agreed('whenUnset') ?? 'unlisted',
    ...(agreed('type') && { type: agreed('type') }),
    ...(agreed('sensitive') && { sensitive: true }),
  };
}

/** Of an ordinary argument, only a collection's type matters: a set merges duplicates and hides its length. */
function isWorthRecording(mode, depth, fact) {
  const implied = impliedFact(mode, depth);
  if (implied.whenUnset !== 'known') return !isDeepStrictEqual(fact, implied);
  if (fact.whenUnset !== 'known' || fact.sensitive) return true;
  return depth === 1 && Boolean(fact.type?.includes('('));
}

function encodeType(mode, blocks) {
  const paths = new Set(blocks.flatMap((block) => pathsIn(block, RECORDED_DEPTH)));
  const words = [...paths].sort().flatMap((path) => {
    const steps = path.split('.');
    const fact = merge(blocks.flatMap((block) => schemaFact(mode, block, steps) ?? []));
    return isWorthRecording(mode, steps.length, fact) ? [encodeFact(path, fact)] : [];
  });
  if (mode === 'managed' && blocks.every(usesLegacySdk)) words.unshift(LEGACY_SDK);
  return words.map((word) => ` ${word}`).join('');
}

function readSchemas(file) {
  try {
    return parseProviderSchemas(readFileSync(file, 'utf8'));
  } catch (error) {
    console.error(`${file}: ${error.message}`);
    process.exit(2);
  }
}

const { values, positionals: files } = parseArgs({
  options: { out: { type: 'string', default: join(catalogFolder, 'generated') } },
  allowPositionals: true,
});
if (files.length === 0) {
  console.error('usage: node scripts/generate-catalog.mjs [--out FOLDER] SCHEMA.json...');
  process.exit(2);
}

const majors = files.map(readSchemas);
const providers = {};
for (const mode of ['managed', 'data']) {
  for (const type of [...new Set(majors.flatMap((schemas) => [...schemas[mode].keys()]))].sort()) {
    const [provider] = type.split('_');
    const blocks = majors.flatMap((schemas) => schemas[mode].get(type) ?? []);
    providers[provider] ??= [];
    providers[provider].push(`\n${labelOf(mode, type)}:${encodeType(mode, blocks)}`);
  }
}

mkdirSync(values.out, { recursive: true });
for (const [provider, lines] of Object.entries(providers)) {
  const header = '# Written by scripts/generate-catalog.mjs. See src/catalog/encoding.ts for the format.';
  writeFileSync(join(values.out, `${provider}.txt`), `${header}${lines.join('')}\n`);
}
