// What a state shows of a fix, apart from its moves. A deployed root mostly meets the error when a member is added.
import { describe, expect, test } from 'vitest';
import { fix } from '../support/engine.ts';
import { replacing } from '../support/replacing.ts';
import { stateOf } from '../support/state.ts';

const block = (name, ...lines) => `resource "terraform_data" "${name}" {\n  ${lines.join('\n  ')}\n}\n`;
const nodes = (names) => block('node', `for_each = toset(${JSON.stringify(names)})`);
const FIRST_NODE = { 'terraform_data.node["a"]': { id: 'n0' } };

describe('new keys', () => {
  const IDS = 'toset([for node in terraform_data.node : node.id])';
  const LINKS = block('link', `for_each = ${IDS}`, 'input = each.key');
  const stored = (more) => stateOf({ ...FIRST_NODE, 'terraform_data.link["n0"]': { id: 'l0', input: 'n0' }, ...more });
  const fixWith = (names, reader, instances = { 'terraform_data.reader': {} }) =>
    fix({ 'main.tf': nodes(names) + LINKS + reader, 'terraform.tfstate': stored(instances) }).found[0].fix;
  const BY_OLD_KEY = `locals { primary = terraform_data.node["a"].id }
${block('reader', 'input = terraform_data.link[local.primary].id')}`;

  test('are held where the new member would make a look-up by an old key unknown', () => {
    const { status, holds } = fixWith(['a', 'b'], BY_OLD_KEY);
    expect(status).toBe('needs-state');
    expect(holds[0]).toMatch(
      /terraform_data.node has an instance that is missing.* the input of terraform_data.reader/,
    );
  });

  test('are held where a reader only searches the new member', () => {
    const search = 'input = one([for id, link in terraform_data.link : link.id if startswith(id, "n0")])';
    expect(fixWith(['a', 'b'], block('reader', search)).holds[0]).toContain('the input of terraform_data.reader');
  });

  test('are held where it would defer a data source that has been read', () => {
    const main = `${nodes(['a', 'b'])}data "null_data_source" "about" {
  for_each = ${IDS}
  inputs   = { id = each.key }
}
${block('link', 'for_each = data.null_data_source.about', 'input = each.value.random')}`;
    const state = JSON.parse(stored({ 'null_data_source.about["n0"]': { random: '7' } }));
    state.resources.at(-1).mode = 'data';
    const { holds } = fix({ 'main.tf': main, 'terraform.tfstate': JSON.stringify(state) }).found[0].fix;
    expect(holds[0]).toContain('the input of terraform_data.link');
  });

  test.for([
    ['nothing is pending', ['a'], BY_OLD_KEY],
    ['nothing else reads the instances', ['a', 'b'], '', {}],
    [
      'the reader ignores changes',
      ['a', 'b'],
      BY_OLD_KEY.replace('input =', 'lifecycle { ignore_changes = [input] }\ninput ='),
    ],
    ['the reader is new too', ['a', 'b'], BY_OLD_KEY, {}],
    [
      'the reader takes the new member',
      ['a', 'b'],
      block('reader', 'input = [for link in terraform_data.link : link.id]'),
    ],
  ])('are safe where %s', ([, ...parts]) => {
    expect(fixWith(...parts).status).toBe('safe');
  });
});

describe('a fix that keeps the addresses', () => {
  const LIST = 'compact([for node in terraform_data.node : node.id])';
  const countsAlone = replacing([[`length(${LIST})`, 'length(terraform_data.node)']]);
  const filesWith = (names) => ({
    'main.tf': nodes(names) + block('link', `count = length(${LIST})`, `input = ${LIST}[count.index]`),
    'terraform.tfstate': stateOf({ ...FIRST_NODE, 'terraform_data.link[0]': { input: 'n0' } }),
  });

  test('is refused where the new member would make the whole list unknown', () => {
    const { attempt } = fix(filesWith(['a', 'b']), { transforms: [countsAlone] }).found[0];
    expect(attempt.effect).toContain('make the input of terraform_data.link unknown in the next plan');
  });

  test('is refused where a member is tainted', () => {
    const state = JSON.parse(
      stateOf({ ...FIRST_NODE, 'terraform_data.node["b"]': { id: 'n1' }, 'terraform_data.link[0]': { input: 'n0' } }),
    );
    const fixWith = () =>
      fix({ ...filesWith(['a', 'b']), 'terraform.tfstate': JSON.stringify(state) }, { transforms: [countsAlone] });
    expect(fixWith().taken).toHaveLength(1);
    state.resources[1].instances[0].status = 'tainted';
    expect(fixWith().found[0].attempt.effect).toContain('unknown in the next plan');
  });

  test('is taken where nothing is pending', () => {
    expect(fix(filesWith(['a']), { transforms: [countsAlone] }).found[0].fix.status).toBe('safe');
  });
});

test('a fix is refused where the state at hand shows that it would change an argument', () => {
  const main = `variable "extra" { default = ["n0"] }
resource "terraform_data" "node" {}
locals { ids = distinct(concat([terraform_data.node.id], var.extra)) }
resource "terraform_data" "list" {
  count = length(local.ids) > 0 ? 1 : 0
  input = join(",", local.ids)
}
`;
  const transforms = [
    replacing([
      ['distinct(concat([terraform_data.node.id], var.extra))', 'concat([terraform_data.node.id], var.extra)'],
    ]),
  ];
  const outcomeWith = (id) =>
    fix({ 'main.tf': main, 'terraform.tfstate': stateOf({ 'terraform_data.node': { id } }) }, { transforms }).found[0];
  expect(outcomeWith('n0').attempt.effect).toContain('change the input of terraform_data.list[0]');
  expect(outcomeWith('n1').fix.status).toBe('safe');
});
