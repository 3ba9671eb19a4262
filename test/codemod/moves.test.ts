import { describe, expect, test } from 'vitest';
import { fix } from '../support/engine.ts';
import { replacing } from '../support/replacing.ts';
import { stateOf } from '../support/state.ts';

const SET = 'toset([random_id.a.hex, random_id.b.hex])';
const MAP = '{ a = random_id.a.hex, b = random_id.b.hex }';
const MAIN = `resource "random_id" "a" { byte_length = 4 }
resource "random_id" "b" { byte_length = 4 }
resource "terraform_data" "x" {
  for_each = ${SET}
  input    = each.value
}
`;
const BACKEND = 'terraform {\n  backend "s3" {}\n}\n';

/** The state of MAIN, where the two ids are `a` and `b` and the instances have `keys`. */
const deployed = (a, b, keys = [a, b], name = 'x') =>
  stateOf({
    'random_id.a': { hex: a },
    'random_id.b': { hex: b },
    ...Object.fromEntries(keys.map((key) => [`terraform_data.${name}[${JSON.stringify(key)}]`, { id: `id-${key}` }])),
  });

function rewrite(files, { replacements = [[SET, MAP]], ...options } = {}) {
  const { found, changed } = fix({ 'main.tf': MAIN, ...files }, { transforms: [replacing(replacements)], ...options });
  const moves = (text = '') =>
    [...text.matchAll(/from = (.*)\n\s*to {3}= (.*)/g)].map(([, from, to]) => `${from} -> ${to}`);
  return {
    ...found[0].fix,
    changed,
    moves: moves(Object.values(changed).join('')).map((move) => move.replaceAll('terraform_data.', '')),
  };
}

describe('without state', () => {
  test('writes the fix in a root with no sign of a deployment, and warns', () => {
    const { status, warnings, addressChanges, changed } = rewrite({});
    expect(status).toBe('safe');
    expect(warnings).toEqual([expect.stringContaining('tffix --write --state pull')]);
    expect(addressChanges).toMatchObject([
      { to: 'terraform_data.x["a"]', covered: false },
      { to: 'terraform_data.x["b"]' },
    ]);
    expect(Object.keys(changed)).toEqual(['main.tf']);
  });

  test.for([
    ['a backend', { 'backend.tf': BACKEND }, {}],
    ['--deployed', {}, { deployment: 'deployed' }],
  ])('holds the fix for %s, and gives the command', ([, files, options]) => {
    const { status, holds, changed } = rewrite(files, options);
    expect(status).toBe('needs-state');
    expect(holds.join()).toContain('`tffix --write --state pull`');
    expect(changed).toEqual({});
  });

  test('--unsafe does not write it', () => {
    expect(rewrite({ 'backend.tf': BACKEND }, { unsafe: true }).changed).toEqual({});
  });

  test('--undeployed writes it without a warning', () => {
    expect(rewrite({ 'backend.tf': BACKEND }, { deployment: 'undeployed' })).toMatchObject({
      status: 'safe',
      warnings: [],
      moves: [],
    });
  });
});

describe('writes moved blocks', () => {
  test('from a local state', () => {
    expect(rewrite({ 'terraform.tfstate': deployed('11', '22') }).moves).toEqual([
      'x["11"] -> x["a"]',
      'x["22"] -> x["b"]',
    ]);
  });

  test('only for the instances that exist', () => {
    expect(rewrite({ 'terraform.tfstate': stateOf({ 'random_id.a': { hex: '11' } }) })).toMatchObject({
      status: 'safe',
      moves: [],
    });
  });

  test('in which a key stays text', () => {
    expect(rewrite({ 'terraform.tfstate': deployed('${a}"', '22') }).moves[0]).toBe('x["$${a}\\""] -> x["a"]');
  });

  test('as a chain for several states', () => {
    const files = { 'backend.tf': BACKEND, 'dev.json': deployed('11', '22'), 'prod.json': deployed('33', '22') };
    expect(rewrite(files, { states: ['dev.json', 'prod.json'] }).moves).toEqual([
      'x["11"] -> x["33"]',
      'x["33"] -> x["a"]',
      'x["22"] -> x["b"]',
    ]);
  });

  test('after those already there, and from where those lead', () => {
    const history = 'moved {\n  from = terraform_data.old\n  to   = terraform_data.x\n}\n';
    const { moves, changed } = rewrite({
      'history.tf': history,
      'terraform.tfstate': deployed('11', '22', undefined, 'old'),
    });
    expect(Object.keys(changed)).toEqual(['history.tf', 'main.tf']);
    expect(moves).toEqual(['old -> x', 'x["11"] -> x["a"]', 'x["22"] -> x["b"]']);
  });

  test.for([
    ['its module', 'module.old', 'module.m', 'module.old.terraform_data.was', 'module.old.terraform_data.x'],
    [
      'its module instance',
      'module.old[0]',
      'module.m',
      'module.old[0].terraform_data.was',
      'module.old[0].terraform_data.x',
    ],
  ])('for a block that is renamed inside %s, which an earlier block moves', ([, outer, call, inner, renamed]) => {
    const files = {
      'main.tf': 'module "m" { source = "./m" }\n',
      'm/main.tf': MAIN,
      'moved.tf': `moved {\n  from = ${outer}\n  to   = ${call}\n}\nmoved {\n  from = ${inner}\n  to   = ${renamed}\n}\n`,
      'terraform.tfstate': stateOf({
        [`${outer}.random_id.a`]: { hex: '11' },
        [`${outer}.random_id.b`]: { hex: '22' },
        [`${inner}["11"]`]: { id: 'p' },
      }),
    };
    const { moves } = rewrite(files, { replacements: [['m/main.tf', SET, MAP]] });
    expect(moves.slice(2)).toEqual(['module.m.x["11"] -> module.m.x["a"]']);
  });

  test('for an instance that gets its key inside a block that an earlier block renames', () => {
    const history =
      'moved {\n  from = terraform_data.old\n  to   = terraform_data.x\n}\nmoved {\n  from = terraform_data.old["first"]\n  to   = terraform_data.old["11"]\n}\n';
    const files = { 'moved.tf': history, 'terraform.tfstate': deployed('11', '22', ['first'], 'old') };
    expect(rewrite(files).moves.slice(2)).toEqual(['x["11"] -> x["a"]']);
  });

  test('starting a chain at the key that an earlier block leads to', () => {
    const files = {
      'moved.tf': 'moved {\n  from = terraform_data.solo\n  to   = terraform_data.x["33"]\n}\n',
      'terraform.tfstate.d/dev/terraform.tfstate': deployed('11', '22'),
      'terraform.tfstate.d/prod/terraform.tfstate': deployed('33', '22'),
    };
    expect(rewrite(files).moves).toEqual([
      'solo -> x["33"]',
      'x["33"] -> x["11"]',
      'x["11"] -> x["a"]',
      'x["22"] -> x["b"]',
    ]);
  });

  test('one for each module instance, and none for what is in it', () => {
    const files = {
      'main.tf': MAIN.replace('resource "terraform_data" "x" {', 'module "m" {\n  source = "./m"'),
      'm/main.tf': 'variable "input" {}\nresource "terraform_data" "inner" {}\n',
      'terraform.tfstate': stateOf({
        'random_id.a': { hex: '11' },
        'random_id.b': { hex: '22' },
        'module.m["22"].terraform_data.inner': { id: 'q' },
        'module.m["11"].terraform_data.inner': { id: 'p' },
      }),
    };
    expect(rewrite(files).moves.sort()).toEqual(['module.m["11"] -> module.m["a"]', 'module.m["22"] -> module.m["b"]']);
  });

  test('where a key holds a variable that has no value here', () => {
    const [set, map] = ['toset(["${var.env}-${random_id.a.hex}"])', '{ a = "${var.env}-${random_id.a.hex}" }'];
    const files = {
      'main.tf': `variable "env" { type = string }\nprovider "random" {}\n${MAIN.replace(SET, set)}`,
      'terraform.tfstate': deployed('11', '22', ['prod-11']),
    };
    expect(rewrite(files, { replacements: [[set, map]] }).moves).toEqual(['x["prod-11"] -> x["a"]']);
  });
});

describe('new keys for a module instance that earlier blocks reach into', () => {
  const moved = (from, to) => `moved {\n  from = ${from}\n  to   = ${to}\n}\n`;
  const [OLD, MID, INNER] = ['old', 'mid', 'inner'].map((name) => `terraform_data.${name}`);
  const inInstance = (address) => `module.m["11"].${address}`;
  const withHistory = (inRoot, inModule) =>
    rewrite({
      'main.tf': MAIN.replace('resource "terraform_data" "x" {', 'module "m" {\n  source = "./m"'),
      'moved.tf': inRoot,
      'm/main.tf': `variable "input" {}\nresource "terraform_data" "inner" {}\n${inModule}`,
      'terraform.tfstate': stateOf({
        'random_id.a': { hex: '11' },
        'random_id.b': { hex: '22' },
        [inInstance(INNER)]: { id: 'p' },
      }),
    });

  test.for([
    ['continues', moved(inInstance(MID), inInstance(INNER)), moved(OLD, MID)],
    ['ends inside', moved(OLD, inInstance(`${INNER}[0]`)), moved(MID, INNER)],
  ])('are held where one %s a move of the module itself, as Terraform then finds a cycle', ([, ...history]) => {
    expect(withHistory(...history)).toMatchObject({ changed: {}, holds: [expect.stringContaining('already there')] });
  });

  test.for([
    ['the module has none', moved(OLD, inInstance(INNER)), ''],
    ['only the module has one', '', moved(OLD, INNER)],
    ['the module continues one', moved(OLD, inInstance(MID)), moved(MID, INNER)],
  ])('are written where %s', ([, ...history]) => {
    expect(withHistory(...history).moves).toContain('module.m["11"] -> module.m["a"]');
  });
});

describe('holds the fix for', () => {
  const inWorkspaces = (dev, prod) => ({
    'terraform.tfstate.d/dev/terraform.tfstate': dev,
    'terraform.tfstate.d/prod/terraform.tfstate': prod,
  });

  test.for([
    [
      'an old key that matches no new one',
      { 'terraform.tfstate': deployed('11', '22', ['11', '99']) },
      'matches no new one',
    ],
    [
      'duplicates that the set merged',
      { 'terraform.tfstate': deployed('11', '11', ['11']) },
      'would share one old key',
    ],
    ['a swap', { 'terraform.tfstate': deployed('b', 'a') }, 'would change'],
    [
      'an old key that means another instance elsewhere',
      inWorkspaces(deployed('11', '22'), deployed('22', '33')),
      'different new keys',
    ],
    [
      'a new key that an earlier block already leads to',
      {
        'terraform.tfstate': deployed('11', '22'),
        'moved.tf': 'moved {\n  from = terraform_data.x["gone"]\n  to   = terraform_data.x["a"]\n}\n',
      },
      'already there',
    ],
    ['a truncated state', { 'terraform.tfstate': deployed('11', '22').slice(0, 60) }, 'truncated'],
    ['an encrypted state', { 'terraform.tfstate': '{"encrypted_data":"x"}' }, 'encrypted'],
    ['an unrelated state', { 'terraform.tfstate': stateOf({ 'aws_vpc.other': {} }) }, 'unrelated'],
    ['one unreadable state of two', inWorkspaces(deployed('11', '22'), '{'), 'truncated'],
  ])('%s', ([, files, reason]) => {
    const { status, holds, changed } = rewrite(files);
    expect(status).toBe('needs-state');
    expect(holds.join(' ')).toContain(reason);
    expect(changed).toEqual({});
  });

  test.for([
    ['another new one', '{ b = random_id.a.hex, a = "k" }', 'matches no new one'],
    ['no new one', '{ a = random_id.a.hex, k = "k" }', 'also one of the new keys'],
  ])('an old key that gets %s under two switches that have no value here', ([, rare, reason]) => {
    const [set, usual] = ['toset([random_id.a.hex, "k"])', '{ a = random_id.a.hex, b = "k" }'];
    const choice = `var.p ? ${usual} : var.q ? ${usual} : ${rare}`;
    const files = {
      'variables.tf': 'provider "random" {}\nvariable "p" { type = bool }\nvariable "q" { type = bool }\n',
      'main.tf': MAIN.replace(SET, set),
      'terraform.tfstate': deployed('11', '22', ['11', 'k']),
    };
    expect(rewrite(files, { replacements: [[set, choice]] })).toMatchObject({
      holds: expect.arrayContaining([expect.stringContaining(reason)]),
      status: 'needs-state',
      moves: [],
    });
  });

  test('a key that holds a secret, which it does not print', () => {
    const [set, map] = [
      'toset([nonsensitive(random_password.p.result)])',
      '{ p = nonsensitive(random_password.p.result) }',
    ];
    const state = stateOf({
      'random_password.p': { result: 'hunter22', sensitive: ['result'] },
      'terraform_data.x["hunter22"]': { id: '1' },
    });
    const files = {
      'main.tf': `resource "random_password" "p" { length = 8 }\n${MAIN.replace(SET, set)}`,
      'terraform.tfstate': state,
    };
    const { status, holds, addressChanges } = rewrite(files, { replacements: [[set, map]] });
    expect(status).toBe('needs-state');
    expect(JSON.stringify([holds, addressChanges])).toContain('sensitive');
    expect(JSON.stringify([holds, addressChanges])).not.toContain('hunter22');
  });
});

test('instances with the same arguments move by the value that each is for', () => {
  const { changed } = fix({
    'main.tf': `resource "random_id" "n" { count = 2 }
resource "random_pet" "p" { for_each = toset(random_id.n[*].hex) }
resource "terraform_data" "s" {
  for_each = random_pet.p
  input    = [each.key, each.value.id]
}
`,
    'terraform.tfstate': stateOf({
      'random_id.n[0]': { hex: 'zz' },
      'random_id.n[1]': { hex: 'aa' },
      'random_pet.p["zz"]': { id: 'cat' },
      'random_pet.p["aa"]': { id: 'dog' },
    }),
  });
  expect(changed['moved.tf']).toMatch(/from = random_pet.p\["zz"\]\n.*random_pet.p\["0"\]/);
});
