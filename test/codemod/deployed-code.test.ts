import { describe, expect, test } from 'vitest';
import { call, GIT, link, sandbox } from '../config/sandbox.ts';
import { fixIn } from '../support/engine.ts';

const SOURCE = 'resource "terraform_data" "a" {}\n';
const FAULT = `${SOURCE}resource "terraform_data" "b" {\n  count = terraform_data.a.id != "" ? 1 : 0\n}\n`;
const REKEYED = `${SOURCE}resource "terraform_data" "b" {\n  for_each = toset([terraform_data.a.id])\n}\n`;
const STATE = JSON.stringify({
  version: 4,
  resources: [
    { mode: 'managed', type: 'terraform_data', name: 'a', instances: [{ attributes: { id: 'one' } }] },
    { mode: 'managed', type: 'terraform_data', name: 'b', instances: [{ index_key: 'one', attributes: { id: 'x' } }] },
  ].map((resource) => ({ module: 'module.m', ...resource })),
});

const archive = (...lines) => `data "archive_file" "code" {\n${lines.join('\n')}\n}\n`;
const hashing = (input) => `resource "terraform_data" "user" {\n  input = ${input}\n}\n`;

/** The root `live` calls `shared/m`, which has the fault. */
function outcomeOf(code, files = {}, options = {}) {
  const { dir } = sandbox({
    ...GIT,
    'live/main.tf': call('../shared/m') + code,
    'live/src/index.py': '',
    'shared/m/main.tf': FAULT,
    ...files,
  });
  const { found, changed } = fixIn(dir, options);
  return { ...found[0], changed: Object.keys(changed) };
}

describe('a provider that reads the edited file', () => {
  test('holds the fix, which --unsafe writes', () => {
    const code = archive('source_dir = "../shared"');
    const { fix, changed } = outcomeOf(code);
    expect(fix.status).toBe('unsafe');
    expect(fix.holds[0]).toMatch(
      /^The fix assumes that it does no harm to change \S*shared\/m\/main\.tf, which data\.archive_file\.code reads\.$/,
    );
    expect(changed).toEqual([]);
    expect(outcomeOf(code, {}, { unsafe: true }).changed).toEqual(['shared/m/main.tf']);
  });

  test.for([
    [archive('source_dir = "${path.module}/../shared/m/"'), 'unsafe'],
    [archive('source_dir = abspath("../..")'), 'unsafe'],
    [archive('source_file = "../shared/m/main.tf"'), 'unsafe'],
    [archive('for_each = toset(["src", "../shared"])', 'source_dir = each.key'), 'unsafe'],
    ['resource "archive_file" "code" { source_dir = "../shared" }', 'unsafe'],
    ['data "local_file" "code" { filename = "../shared/m/main.tf" }', 'unsafe'],
    ['resource "google_storage_bucket_object" "code" { source = "../shared/m/main.tf" }', 'unsafe'],
    [archive('source_dir = "src"'), 'safe'],
    [archive('source_dir = path.module'), 'safe'],
    [archive('source_dir = "../shared/m/main"'), 'safe'],
    [archive('count = 0', 'source_dir = "../shared"'), 'safe'],
    [`variable "dir" {}\n${archive('source_dir = var.dir')}`, 'safe'],
  ])('%s leaves a fix %s', ([code, status]) => {
    expect(outcomeOf(code).fix.status).toBe(status);
  });

  // As the archive provider 2.8 takes them.
  test.for([
    ['"m/main.tf"', 'safe'],
    ['"**/*.tf"', 'safe'],
    ['"m"', 'safe'],
    ['"m/*"', 'safe'],
    ['"m/{main,other}.tf"', 'safe'],
    ['var.more, "m/**"', 'safe'],
    ['var.more', 'unsafe'],
    ['"*.tf"', 'unsafe'],
    ['"**.tf"', 'unsafe'],
    ['"main.tf"', 'unsafe'],
    ['"m/"', 'unsafe'],
    ['"./m/main.tf"', 'unsafe'],
    ['"shared/m/main.tf"', 'unsafe'],
    ['"!index.py"', 'unsafe'],
    ['""', 'unsafe'],
  ])('excludes = [%s] leaves a fix %s', ([patterns, status]) => {
    const code = `variable "more" {}\n${archive('source_dir = "../shared"', `excludes = [${patterns}]`)}`;
    expect(outcomeOf(code).fix.status).toBe(status);
  });

  test.for([
    ['to the file', { 'live/src/alias.txt': link('../../shared/m/main.tf') }, 'unsafe'],
    ['to a folder', { 'live/src/lib': link('../../shared') }, 'unsafe'],
    ['to a link', { 'live/src/lib': link('../../lib'), 'lib/more': link('../shared/m') }, 'unsafe'],
    ['that is excluded', { 'live/src/skipped': link('../../shared') }, 'safe'],
    ['that loops', { 'live/src/again': link('.') }, 'safe'],
  ])('a link %s in the folder counts as it should', ([, files, status]) => {
    expect(outcomeOf(archive('source_dir = "src"', 'excludes = ["skipped"]'), files).fix.status).toBe(status);
  });

  test('is found in a module', () => {
    const { fix } = outcomeOf('', { 'shared/m/pack.tf': archive('source_dir = path.module') });
    expect(fix.holds[0]).toContain('which module.m.data.archive_file.code reads');
  });
});

describe('moved blocks', () => {
  const deployed = { 'shared/m/main.tf': REKEYED, 'live/terraform.tfstate': STATE };

  test('are written beside code that reads other files', () => {
    const code = archive('source_dir = "src"') + hashing('filemd5("main.tf")');
    expect(outcomeOf(code, deployed).changed).toEqual(['live/moved.tf', 'shared/m/main.tf']);
  });

  test('hold the fix where a provider would pack them', () => {
    const { fix, changed } = outcomeOf(archive('source_dir = path.module'), deployed);
    expect(fix.holds[0]).toMatch(/live\/moved\.tf, which data\.archive_file\.code reads/);
    expect(changed).toEqual([]);
  });

  test('are refused where the root would hash them', () => {
    const { attempt, changed } = outcomeOf(hashing('[for f in fileset(".", "*.tf") : filemd5(f)]'), deployed);
    expect(attempt.effect).toMatch(/^change the input of terraform_data\.user/);
    expect(changed).toEqual([]);
  });
});

test.for([
  ['**/*.tf', []],
  ['m/*', []],
  ['**/*.py', ['shared/m/main.tf']],
])('in a folder that a link keeps from being listed, hashing %s lets %j change', ([pattern, changed]) => {
  const code = hashing(`[for f in fileset("../shared", "${pattern}") : filemd5("../shared/\${f}")]`);
  expect(outcomeOf(code, { 'shared/m/cache': link('../../..') }).changed).toEqual(changed);
});
