import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createCatalog } from '../../src/catalog/catalog.ts';
import { planRoot } from '../../src/plan/check.ts';
import { GIT, sandbox } from '../config/sandbox.ts';

const ENGINES = {
  'terraform-1.15': { name: 'terraform', minor: 15 },
  'terraform-1.5': { name: 'terraform', minor: 5 },
  'opentofu-1.11': { name: 'opentofu', minor: 11 },
};

/** For each row, its instance keys, or the kind of its failure. */
function predict({ prelude, rows }, engine) {
  const blocks = rows.map(({ meta, expr }, nth) => `resource "terraform_data" "row${nth}" { ${meta} = ${expr} }\n`);
  const root = sandbox({ ...GIT, ...prelude, 'rows.tf': blocks.join('') }).root({ engine });
  const { evaluation, findings } = planRoot(root, { catalog: createCatalog() });
  const [module] = evaluation.modules();
  return rows.map((_, nth) => {
    const address = `terraform_data.row${nth}`;
    const finding = findings.find((candidate) => candidate.address === address);
    if (finding) return finding.severity === 'error' ? 'unknown' : 'warning';
    if (evaluation.errors.has(address)) return 'error';
    const { repetitions } = module.expansion(address, root.tree.module.resources.get(address).block);
    return repetitions.map(({ key }) => key.value ?? key.kind).sort((a, b) => (a < b ? -1 : 1));
  });
}

const lacksFunction = ({ error }) => /^(Call to unknown function|Invalid reference)/.test(error);

function isAgreement(row, engine, predicted) {
  if (row[engine] === 'ok') return JSON.stringify(predicted) === JSON.stringify(row.keysByEngine?.[engine] ?? row.keys);
  // What only some engines reject, such as a newer function, is accepted for all: the engine is often a guess.
  const isDisputed = row[engine] === 'error' && Object.keys(ENGINES).some((other) => row[other] !== 'error');
  return predicted === row[engine] || (isDisputed && (Array.isArray(predicted) || lacksFunction(row)));
}

describe.each(['language', 'functions'])('the truth table of %s', (name) => {
  const table = JSON.parse(readFileSync(new URL(`../../fixtures/truth-table/${name}.json`, import.meta.url), 'utf8'));

  test.each(Object.keys(ENGINES))('agrees with %s', (engine) => {
    const predictions = predict(table, ENGINES[engine]);
    const disagreements = table.rows.flatMap((row, nth) => {
      if (isAgreement(row, engine, predictions[nth])) return [];
      const actual = row[engine] === 'ok' ? (row.keysByEngine?.[engine] ?? row.keys) : row[engine];
      return `${row.expr} is ${JSON.stringify(actual)}, not ${JSON.stringify(predictions[nth])}`;
    });
    expect(disagreements).toEqual([]);
  });
});
