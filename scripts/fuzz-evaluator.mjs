// Plans random expressions with a real engine from PATH, and prints those on which the evaluator disagrees, shortest
// first, as rows for fixtures/truth-table. Batch N depends on nothing but the seed, N and the sizes.
//
//   node scripts/fuzz-evaluator.mjs [--seed 1] [--batches 10] [--rows 300] [--depth 3] [--binary terraform]
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { plan, run } from '../fixtures/truth-table/plan-rows.mjs';
import { randomRow } from './fuzz/grammar.mjs';
import { loadSources, project, seededRandom } from './fuzz/setup.mjs';

const option = (value) => ({ type: 'string', default: value });
const { values: args } = parseArgs({
  options: {
    seed: option('1'),
    batches: option('10'),
    rows: option('300'),
    depth: option('3'),
    binary: option('terraform'),
  },
});

function prepare(dir) {
  const { prelude } = JSON.parse(readFileSync(join(project, 'fixtures/truth-table/language.json'), 'utf8'));
  for (const [file, text] of Object.entries(prelude)) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), text);
  }
  const init = run(args.binary, dir, 'init', '-input=false');
  if (init.status !== 0) throw new Error(init.stderr);
  const [, name, minor] = /^(\w+) v1\.(\d+)/.exec(run(args.binary, dir, 'version').stdout);
  return { name: name.toLowerCase(), minor: Number(minor) };
}

/** For each row, its instance keys, or the kind of its failure. */
function predict({ Workspace, planRoot, createCatalog }, dir, engine, rows) {
  const blocks = rows.map(({ id, meta, expr }) => `resource "terraform_data" "row${id}" { ${meta} = ${expr} }\n`);
  writeFileSync(join(dir, 'rows.tf'), blocks.join(''));
  const root = Workspace.open({ cwd: dir, paths: [], env: {}, engine }).root(dir);
  const { evaluation, findings } = planRoot(root, { catalog: createCatalog() });
  return rows.map(({ id }) => {
    const address = `terraform_data.row${id}`;
    const finding = findings.find((candidate) => candidate.address === address);
    if (finding) return finding.severity === 'error' ? 'unknown' : 'warning';
    if (evaluation.errors.has(address)) return 'error';
    const { repetitions } = evaluation.top.expansion(address, root.tree.module.resources.get(address).block);
    if (repetitions.some(({ key }) => key.kind === 'opaque')) return 'opaque';
    return repetitions.map(({ key }) => key.value).sort((a, b) => (a < b ? -1 : 1));
  });
}

function judge(actual, predicted) {
  if (JSON.stringify(predicted) === JSON.stringify(actual.keys ?? actual.verdict)) return 'agreed';
  if (actual.verdict === 'error') return 'accepted an invalid expression';
  if (actual.verdict === 'unknown') return 'missed';
  if (predicted === 'unknown' || predicted === 'warning') return 'false alarm';
  return predicted === 'error' ? 'rejected a valid expression' : 'wrong keys';
}

const evaluator = await loadSources('evaluator', ['catalog/catalog', 'config/workspace', 'plan/check']);
const dir = realpathSync(mkdtempSync(join(tmpdir(), 'tffix-fuzz-')));
const results = [];
try {
  const engine = prepare(dir);
  for (let batch = 0; batch < Number(args.batches); batch++) {
    const random = seededRandom(`${args.seed}/${batch}`);
    const rows = Array.from({ length: Number(args.rows) }, (_, id) => ({
      id,
      ...randomRow(random, 1 + (id % Number(args.depth))),
    }));
    const predictions = predict(evaluator, dir, engine, rows);
    const verdicts = plan(args.binary, dir, rows);
    for (const row of rows) {
      const [actual, predicted] = [verdicts.get(row.id), predictions[row.id]];
      results.push({ ...row, actual, predicted, outcome: judge(actual, predicted) });
    }
  }
} finally {
  rmSync(dir, { recursive: true });
}

const disagreements = results
  .filter(({ outcome }) => outcome !== 'agreed')
  .sort((a, b) => a.expr.length - b.expr.length);
for (const { meta, expr, actual, predicted, outcome } of disagreements) {
  const engineSays = JSON.stringify(actual.keys ?? actual.error ?? actual.verdict);
  console.log(`# ${outcome}: ${JSON.stringify(predicted)} for ${engineSays}\n${meta === 'count' ? 'C' : 'F'} ${expr}`);
}
const counts = {};
for (const { outcome } of results) counts[outcome] = (counts[outcome] ?? 0) + 1;
console.error(`${results.length} rows:`, counts);
process.exitCode = disagreements.length > 0 ? 1 : 0;
