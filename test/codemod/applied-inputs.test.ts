import { describe, expect, test, vi } from 'vitest';
import { Evaluation } from '../../src/plan/evaluation.ts';
import { fix } from '../support/engine.ts';
import { replacing } from '../support/replacing.ts';
import { stateOf } from '../support/state.ts';

/** Its old keys are ids, which are the same whatever the inputs are. */
const rootOf = (code, set) => `${code}
resource "terraform_data" "x" {
  for_each = toset(${set})
  input    = each.value
}
`;
const ATTACHED = { 'terraform_data.x["n0"]': { input: 'n0' }, 'terraform_data.x["n1"]': { input: 'n1' } };

function rewrite(code, [set, map], instances, files = {}, options = {}) {
  const { found, changed } = fix(
    { 'main.tf': rootOf(code, set), 'terraform.tfstate': stateOf({ ...instances, ...ATTACHED }), ...files },
    { transforms: [replacing([[`toset(${set})`, map]])], ...options },
  );
  const moves = [...(changed['moved.tf'] ?? '').matchAll(/from = .*\["(.*)"\]\n.*\["(.*)"\]/g)];
  return { ...found[0].fix, moves: moves.map(([, from, to]) => `${from} -> ${to}`) };
}

describe('new keys that are names from a list', () => {
  const code = (more = '') => `variable "servers" {
  type    = list(object({ name = string, size = string }))
  default = [{ name = "Web", size = "small" }, { name = "api-gw", size = "large" }]
}
resource "aws_instance" "node" {
  count         = length(var.servers)
  instance_type = var.servers[count.index].size
  key_name      = var.servers[count.index].name
  tags          = { Name = "app-\${var.servers[count.index].name}", Team = "core" }
  ${more}
}`;
  const EDIT = ['aws_instance.node[*].id', 'zipmap(var.servers[*].name, aws_instance.node[*].id)'];
  const named = (name) => ({ key_name: name, tags: { Name: `app-${name}`, Team: 'core' } });
  const nodes = (first, second = {}) => ({
    'aws_instance.node[0]': { id: 'n0', instance_type: 'small', ...named('Web'), ...first },
    'aws_instance.node[1]': { id: 'n1', instance_type: 'large', ...named('api-gw'), ...second },
  });
  const SWAPPED = nodes(named('api-gw'), named('Web'));

  test.for([
    ['in another order', SWAPPED],
    ['with another name', nodes(named('shop'))],
    ['with another word in a name', nodes({}, named('api-lb'))],
    ['in another order, beside drift', nodes({ ...named('api-gw'), instance_type: 'huge' }, named('Web'))],
    ['with another name, and another prefix', nodes({ key_name: null, tags: { Name: 'prod-shop' } })],
  ])('hold the fix for a state that was applied %s', ([, instances]) => {
    const { status, holds, moves } = rewrite(code(), EDIT, instances);
    expect({ status, moves }).toEqual({ status: 'needs-state', moves: [] });
    expect(holds[0]).toMatch(/the (key_name|tags) of aws_instance.node points to other values for var.servers/);
    expect(holds[1]).toContain('pass the variables that it was deployed with');
  });

  const alone = (key_name) => nodes({ key_name, tags: null });
  test.for([
    ['nothing', nodes({})],
    ['a name in lower case', alone('web')],
    ['a name completed to an ARN', alone('arn:aws:iam::1:key/Web')],
    ['a hash of the name', alone('ca84d1343b96baa8137c943ed1860e522cacb238')],
    ['a name that is not stored', alone('')],
    ['drift in one of two uses of a name', nodes({ tags: { Name: 'app-legacy' } })],
    ['drift in a constant', nodes({ key_name: null, tags: { Team: 'web' } })],
    ['a pending change to another attribute', nodes({ instance_type: 'large' }, { instance_type: 'small' })],
    ['a pending change from a size that is also the name', nodes({ instance_type: 'Web', key_name: null, tags: null })],
    ['an ignored argument', alone('other'), 'lifecycle { ignore_changes = [key_name] }'],
    ['an ignored tag', nodes({ ...named('other'), key_name: null }), 'lifecycle { ignore_changes = [tags["Name"]] }'],
    ['ignoring all', SWAPPED, 'lifecycle { ignore_changes = all }'],
  ])('are written where the state differs by %s', ([, instances, more]) => {
    expect(rewrite(code(more), EDIT, instances).moves).toEqual(['n0 -> Web', 'n1 -> api-gw']);
  });

  test('hold the fix on a tag beside an ignored one', () => {
    const ignoring = code('lifecycle { ignore_changes = [key_name, tags["Team"]] }');
    expect(rewrite(ignoring, EDIT, SWAPPED).status).toBe('needs-state');
  });

  const SERVERS = '[{ name = "api-gw", size = "small" }, { name = "Web", size = "large" }]';

  test('are written once the value is given', () => {
    const open = { vars: [{ kind: 'var', name: 'servers', text: SERVERS }] };
    expect(rewrite(code(), EDIT, SWAPPED, {}, { open }).moves).toEqual(['n0 -> api-gw', 'n1 -> Web']);
  });

  test('hold the fix for an outdated var file, and name it', () => {
    const { holds } = rewrite(code(), EDIT, nodes({}), { 'old/default.tfvars': `servers = ${SERVERS}\n` });
    expect(holds[0]).toContain('than tffix reads with old/default.tfvars');
  });

  test('hold the fix without a word from the state', () => {
    const result = rewrite(code(), EDIT, nodes({ ...named('hunter22'), sensitive: ['key_name', 'tags'] }));
    expect(result.status).toBe('needs-state');
    expect(JSON.stringify([result.holds, result.addressChanges, result.warnings])).not.toContain('hunter22');
  });

  test('are not needed where the new keys are positions, whatever the state was applied with', () => {
    const edit = [EDIT[0], '{ for index, node in aws_instance.node : index => node.id }'];
    expect(rewrite(code(), edit, SWAPPED).moves).toEqual(['n0 -> 0', 'n1 -> 1']);
  });
});

describe('new keys that are roles', () => {
  const EDIT = ['[local.live, local.idle]', '{ live = local.live, idle = local.idle }'];
  const code = (variables, live, idle) => `${variables}
resource "aws_instance" "node" { for_each = toset(["blue", "green"]) }
resource "aws_eip" "front" { instance = local.live }
locals {
  blue  = aws_instance.node["blue"].id
  green = aws_instance.node["green"].id
  pairs = { east = [local.blue, local.green], west = [local.green, local.blue] }
  live  = ${live}
  idle  = ${idle}
}`;
  const variable = (name, value, condition = `var.${name} != null`) => `variable "${name}" {
  default = ${value}
  validation {
    condition     = ${condition}
    error_message = "The roles must differ."
  }
}
`;
  const stateWith = (live) => ({
    'aws_instance.node["blue"]': { id: 'n0' },
    'aws_instance.node["green"]': { id: 'n1' },
    'aws_eip.front': { instance: live },
  });

  test.for([
    ['a switch', variable('v', false), 'var.v ? local.green : local.blue', 'var.v ? local.blue : local.green'],
    [
      'a comparison',
      variable('v', '"dev"'),
      'var.v == "prod" ? local.green : local.blue',
      'var.v == "prod" ? local.blue : local.green',
    ],
    ['a table', variable('v', '"east"'), 'local.pairs[var.v][0]', 'local.pairs[var.v][1]'],
    [
      'a list of keys',
      variable('v', '["blue", "green"]', 'var.v[0] != var.v[1]'),
      'aws_instance.node[var.v[0]].id',
      'aws_instance.node[var.v[1]].id',
    ],
    [
      'two variables',
      variable('v', '"blue"', 'var.v != "green"') + variable('w', '"green"', 'var.w != "blue"'),
      'aws_instance.node[var.v].id',
      'aws_instance.node[var.w].id',
    ],
  ])('picked by %s are written only where the state agrees', ([, ...parts]) => {
    expect(rewrite(code(...parts), EDIT, stateWith('n0')).moves).toEqual(['n0 -> live', 'n1 -> idle']);
    expect(rewrite(code(...parts), EDIT, stateWith('elsewhere')).status).toBe('safe');
    expect(rewrite(code(...parts), EDIT, stateWith('n1')).holds[0]).toContain(
      'the instance of aws_eip.front points to other values for var.v',
    );
  });
});

describe('new keys that are positions among instances', () => {
  const code = (names) => `variable "names" { default = ${names} }
resource "aws_instance" "node" { for_each = toset(var.names) }`;
  const EDIT = [
    'values(aws_instance.node)[*].id',
    '{ for index, node in values(aws_instance.node) : index => node.id }',
  ];
  const NODES = { 'aws_instance.node["b"]': { id: 'n0' }, 'aws_instance.node["c"]': { id: 'n1' } };

  test('hold the fix where an instance that the state lacks shifts them', () => {
    expect(rewrite(code('["a", "b", "c"]'), EDIT, NODES).holds[0]).toContain('a missing instance of aws_instance.node');
  });

  test('are written where it does not', () => {
    expect(rewrite(code('["b", "c", "d"]'), EDIT, NODES).moves).toEqual(['n0 -> 0', 'n1 -> 1']);
  });
});

describe('a pending change that decides no key', () => {
  const EDIT = ['[for node in aws_instance.node : node.id]', '{ for key, node in aws_instance.node : key => node.id }'];
  const code = (sizes, more = '') => `variable "sizes" { default = ${JSON.stringify(sizes)} }
resource "aws_instance" "node" {
  for_each      = var.sizes
  instance_type = each.value
}
${more}`;
  const nodes = (sizes) =>
    Object.fromEntries(
      sizes.map((instance_type, index) => [`aws_instance.node["k${index}"]`, { id: `n${index}`, instance_type }]),
    );
  const MOVES = ['n0 -> k0', 'n1 -> k1'];

  test('to every word of a long text is guessed at only so far', () => {
    const textOf = (stem) => Array.from({ length: 3000 }, (_, index) => `${stem}${index}`).join(' ');
    expect(rewrite(code({ k0: textOf('new'), k1: 'm' }), EDIT, nodes([textOf('old'), 'm'])).moves).toEqual(MOVES);
  });

  test('to every instance of a large root is guessed at only a few times', () => {
    const sizes = Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`k${index}`, 'large']));
    const tags = JSON.stringify(Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`t${index}`, 'v'])));
    const others = `resource "aws_eip" "other" {\n  count = 100\n  tags  = ${tags}\n}`;
    const stored = Array.from({ length: 100 }, (_, index) => [`aws_eip.other[${index}]`, { tags: JSON.parse(tags) }]);
    const walks = vi.spyOn(Evaluation.prototype, 'modules');
    const { moves } = rewrite(code(sizes, others), EDIT, {
      ...nodes(Array(100).fill('small')),
      ...Object.fromEntries(stored),
    });
    const { length } = walks.mock.calls;
    walks.mockRestore();
    expect(moves).toEqual(MOVES);
    expect(length).toBeLessThan(50);
  });
});

describe('new keys that are arguments of other instances', () => {
  const code = (more = '') => `resource "aws_db_instance" "node" {
  count      = 2
  identifier = ["Reader", "writer"][count.index]
  engine     = "Postgres"
  ${more}
}`;
  const EDIT = ['aws_db_instance.node[*].id', 'zipmap(aws_db_instance.node[*].identifier, aws_db_instance.node[*].id)'];
  const nodes = (identifier) => ({
    'aws_db_instance.node[0]': { id: 'n0', identifier, engine: 'postgres' },
    'aws_db_instance.node[1]': { id: 'n1', identifier: 'writer', engine: 'postgres' },
  });

  test.for([
    ['ignore_changes', 'ro', 'lifecycle { ignore_changes = [identifier] }'],
    ["the provider's spelling", 'reader'],
  ])('hold the fix where a plan may keep the stored one, for %s', ([, stored, more]) => {
    const { status, holds } = rewrite(code(more), EDIT, nodes(stored));
    expect(status).toBe('needs-state');
    expect(holds[0]).toContain('the identifier of aws_db_instance.node');
    expect(holds[1]).toContain('as the state has it');
  });

  test('hold the fix for an ignored tag beside one that the next plan changes', () => {
    const tagged = code(`tags = { Name = ["a", "b"][count.index], Team = "new" }
  lifecycle { ignore_changes = [tags["Name"]] }`);
    const edit = [EDIT[0], EDIT[1].replace('.identifier', '.tags.Name')];
    const { holds } = rewrite(tagged, edit, {
      'aws_db_instance.node[0]': { id: 'n0', tags: { Name: 'drifted', Team: 'old' } },
      'aws_db_instance.node[1]': { id: 'n1', tags: { Name: 'b', Team: 'old' } },
    });
    expect(holds[0]).toContain('the tags of aws_db_instance.node');
  });

  test.for([
    ['the state agrees', 'Reader', 'lifecycle { ignore_changes = all }'],
    ['the next plan changes the stored one', 'ro'],
  ])('are written where %s', ([, stored, more]) => {
    expect(rewrite(code(more), EDIT, nodes(stored)).moves).toEqual(['n0 -> Reader', 'n1 -> writer']);
  });
});
