import { describe, expect, test } from 'vitest';
import { fix } from '../support/engine.ts';
import { replacing } from '../support/replacing.ts';

const IDS = `
resource "random_id" "a" { byte_length = 4 }
resource "random_id" "b" { byte_length = 4 }
`;
const SET = 'toset([random_id.a.hex, random_id.b.hex])';
const MAP = '{ a = random_id.a.hex, b = random_id.b.hex }';
const keyed = (body = 'input = each.value', rest = '') => `${IDS}
resource "terraform_data" "x" {
  for_each = ${SET}
  ${body}
}
${rest}
`;

function outcomeOf(files, replacements, { proposal, ...options } = {}) {
  return fix(files, { transforms: [replacing(replacements, proposal)], ...options }).found[0];
}

describe('rejects a rewrite that would', () => {
  test.for([
    ['change an argument', keyed('input = each.key'), [[SET, MAP]], /^replace terraform_data\.x/],
    ['drop an instance', keyed(), [[SET, '{ a = random_id.a.hex }']], /^replace terraform_data\.x/],
    ['add an instance', keyed(), [[SET, MAP.replace('}', ', c = "c" }')]], /^add terraform_data\.x\["c"\]/],
    [
      'change the keys of an output',
      keyed(undefined, 'output "o" { value = terraform_data.x }'),
      [[SET, MAP]],
      /^change output\.o/,
    ],
    [
      'change the order of an output',
      keyed(undefined, 'output "o" { value = values(terraform_data.x)[*].id }'),
      [[SET, MAP]],
      /^change output\.o/,
    ],
    [
      'make a look-up inside try take its fallback',
      keyed(undefined, 'resource "terraform_data" "y" { input = try(terraform_data.x[random_id.a.hex].id, "") }'),
      [[SET, MAP]],
      /^change the input of terraform_data\.y/,
    ],
    [
      'break a local that nothing uses',
      keyed(undefined, 'locals { unused = terraform_data.x[random_id.a.hex].id }'),
      [[SET, MAP]],
      /^break local\.unused/,
    ],
    [
      'use each.value in a destroy-time provisioner',
      keyed('provisioner "local-exec" {\n when = destroy\n command = each.key\n}'),
      [
        [SET, MAP],
        ['each.key', 'each.value'],
      ],
      /^break terraform_data\.x/,
    ],
    [
      'change a provider configuration',
      keyed(undefined, 'provider "vault" { address = keys(terraform_data.x)[0] }'),
      [[SET, MAP]],
      /^change provider\.vault/,
    ],
    [
      'convert a value',
      `${IDS}resource "terraform_data" "x" {\n for_each = toset([random_id.a.hex, 1])\n input = each.value\n}`,
      [['toset([random_id.a.hex, 1])', '{ a = random_id.a.hex, "1" = 1 }']],
      /^change the input of terraform_data\.x\["1"\]/,
    ],
    [
      'lose an ordering',
      keyed('input = each.value\n depends_on = [terraform_data.first]', 'resource "terraform_data" "first" {}'),
      [
        [SET, MAP],
        ['depends_on = [terraform_data.first]', ''],
      ],
      /^stop terraform_data\.x waiting for terraform_data\.first/,
    ],
    [
      'lose a comment',
      keyed(undefined, '# why'),
      [
        [SET, MAP],
        ['# why', ''],
      ],
      /^lose a comment/,
    ],
    [
      'make another block fail',
      keyed(undefined, 'resource "terraform_data" "y" { count = 0 }'),
      [
        [SET, MAP],
        ['count = 0', 'count = random_id.a.hex == "" ? 1 : 0'],
      ],
      /^make terraform_data\.y fail/,
    ],
    [
      'make a cycle',
      keyed(undefined, 'resource "terraform_data" "y" { input = length(terraform_data.x) }'),
      [[SET, `${MAP}\n depends_on = [terraform_data.y]`]],
      /^make a cycle/,
    ],
    ['not parse', keyed(), [[SET, '{ a = ']], /^leave a problem/],
  ])('%s', ([, text, replacements, effect]) => {
    const outcome = outcomeOf(text, replacements);
    expect(outcome.fix).toBeUndefined();
    expect(outcome.attempt.effect).toMatch(effect);
  });
});

test('follows the moved instances through a chain of blocks and a look-up', () => {
  const rest = `
resource "terraform_data" "y" {
  for_each = terraform_data.x
  input    = each.value.id
}
output "o" { value = terraform_data.y[random_id.b.hex].id }`;
  const { fix: found } = outcomeOf(keyed(undefined, rest), [
    [SET, MAP],
    ['y[random_id.b.hex]', 'y["b"]'],
  ]);
  expect(found.status).toBe('safe');
  expect(found.addressChanges.map(({ to }) => to).sort()).toEqual([
    'terraform_data.x["a"]',
    'terraform_data.x["b"]',
    'terraform_data.y["a"]',
    'terraform_data.y["b"]',
  ]);
  expect(
    outcomeOf(keyed(undefined, rest), [
      [SET, MAP],
      ['y[random_id.b.hex]', 'y["a"]'],
    ]).attempt.effect,
  ).toBe('change output.o');
});

test('does not take an output of a module that is not installed to wait for all of the module', () => {
  const vpc = 'module "vpc" { source = "example/vpc/aws" }';
  const text = keyed('input = [each.value, module.vpc.id]\n depends_on = [module.vpc]', vpc);
  const { attempt } = outcomeOf(text, [
    [SET, MAP],
    ['depends_on = [module.vpc]', ''],
  ]);
  expect(attempt.effect).toMatch(/^stop terraform_data\.x waiting for module\.vpc/);
});

test.for([
  [
    'the resource. prefix',
    'triggers_replace = [1, resource.terraform_data.first][0]',
    ['[1, resource.terraform_data.first][0]', '1'],
  ],
  [
    'a dynamic block that is named like a namespace',
    'dynamic "local" {\n for_each = [[], local.first][0]\n content {}\n}',
    ['[[], local.first][0]', '[]'],
  ],
])('sees an ordering that comes through %s', ([, body, dropped]) => {
  const rest = 'resource "terraform_data" "first" {}\nlocals { first = terraform_data.first }';
  const { attempt } = outcomeOf(keyed(`input = each.value\n ${body}`, rest), [[SET, MAP], dropped]);
  expect(attempt.effect).toBe('stop terraform_data.x waiting for terraform_data.first');
});

test('puts a comment from inside replaced code above its argument', () => {
  const commented = SET.replace(', ', ', # why\n');
  const { changed } = fix(keyed().replace(SET, commented), { transforms: [replacing([[commented, MAP]])] });
  expect(changed['main.tf']).toContain(`  # why\n  for_each = ${MAP}\n`);
});

test('keeps a declared loss of ordering, and tells the user', () => {
  const text = keyed(
    'input = each.value\n depends_on = [terraform_data.first]',
    'resource "terraform_data" "first" {}',
  );
  const proposal = { releases: ({ target }) => target === 'terraform_data.first' };
  const { fix: found } = outcomeOf(
    text,
    [
      [SET, MAP],
      ['depends_on = [terraform_data.first]', ''],
    ],
    { proposal },
  );
  expect(found).toMatchObject({
    status: 'safe',
    notes: ['terraform_data.x no longer waits for terraform_data.first.'],
  });
});

test('holds keys from a set whose values may be equal, until --unsafe', () => {
  const [set, map] = [
    'toset(aws_subnet.s[*].availability_zone_id)',
    '{ for i, s in aws_subnet.s : i => s.availability_zone_id }',
  ];
  const text = `resource "aws_subnet" "s" { count = 2 }\nresource "terraform_data" "x" {\n for_each = ${set}\n input = each.value\n}`;
  const transforms = [replacing([[set, map]])];
  const held = fix(text, { transforms });
  expect(held.found[0].fix.status).toBe('unsafe');
  expect(held.changed).toEqual({});
  expect(Object.keys(fix(text, { transforms, unsafe: true }).changed)).toEqual(['main.tf']);
});

describe('a shared module', () => {
  const LOOP = 'toset(var.ids)';
  const BY_INDEX = '{ for i, id in var.ids : i => id }';
  const module = `variable "ids" { type = list(string) }\nresource "terraform_data" "x" {\n for_each = ${LOOP}\n input = each.value\n}\n`;
  const caller = (source, ids, rest = '') => `${IDS}module "m" {\n source = "${source}"\n ids = ${ids}\n}\n${rest}`;
  const failing = { 'modules/m/main.tf': module, 'a/main.tf': caller('../modules/m', '[random_id.a.hex]') };
  const outcomeWith = (files) =>
    outcomeOf({ ...failing, ...files }, [['modules/m/main.tf', LOOP, BY_INDEX]], { paths: ['a'] });

  test('keeps the keys that an import block names', () => {
    const imported = 'import {\n to = module.m.terraform_data.x["x"]\n id = "1"\n}';
    const { attempt } = outcomeWith({ 'b/main.tf': caller('../modules/m', '["x"]', imported) });
    expect(attempt.effect).toBe('change the keys of module.m.terraform_data.x, which an import block names in b');
  });

  test('is proved against a caller outside the paths given', () => {
    const { attempt } = outcomeWith({ 'b/main.tf': caller('../modules/m', '["x", "x"]') });
    expect(attempt.effect).toBe('add module.m.terraform_data.x["1"] in b');
  });

  test('gets moved blocks, with no state, in a caller whose old keys are plain', () => {
    const { fix: found } = outcomeWith({
      'b/main.tf': caller('../modules/m', '["x"]', 'terraform {\n backend "s3" {}\n}'),
    });
    expect(found.status).toBe('safe');
    expect(found.changes.find(({ path }) => path.endsWith('b/moved.tf')).after).toBe(
      'moved {\n  from = module.m.terraform_data.x["x"]\n  to   = module.m.terraform_data.x["0"]\n}\n',
    );
  });

  test('is held for a deployed caller whose keys come from a variable, even one that is empty here', () => {
    const rest = 'variable "ids" { default = [] }\nterraform {\n backend "s3" {}\n}';
    const { fix: found } = outcomeWith({ 'b/main.tf': caller('../modules/m', 'var.ids', rest) });
    expect(found.status).toBe('needs-state');
    expect(found.holds.join()).toContain('b may be deployed');
  });

  test('is held while a caller cannot be read', () => {
    const { fix: found } = outcomeWith({ 'b/main.tf': caller('../modules/m', '["x"]', 'resource {{') });
    expect(found.status).toBe('needs-state');
  });

  test('keeps its addresses where only examples call it', () => {
    const files = { 'main.tf': module, 'examples/a/main.tf': caller('../..', '[random_id.a.hex]') };
    const outcome = outcomeOf(files, [[LOOP, BY_INDEX]]);
    expect(outcome.fix).toBeUndefined();
    expect(outcome.attempt).toBeDefined();
  });
});

describe('an early read', () => {
  const files = (type) => ({
    'main.tf':
      'resource "terraform_data" "first" {}\nmodule "m" {\n source = "./m"\n count = 1\n depends_on = [terraform_data.first]\n}\n',
    'm/main.tf': `data "${type}" "d" {}\nresource "terraform_data" "x" { count = length(data.${type}.d.id) }\n`,
  });
  const replacements = [
    ['count = 1', 'count = [1, terraform_data.first][0]'],
    ['depends_on = [terraform_data.first]', ''],
  ];

  test('of what no resource creates is safe', () => {
    expect(outcomeOf(files('aws_partition'), replacements).fix.status).toBe('safe');
  });

  test('of real infrastructure is unsafe, and names the data source', () => {
    const { status, holds } = outcomeOf(files('aws_vpc'), replacements).fix;
    expect(status).toBe('unsafe');
    expect(holds[0]).toContain('module.m.data.aws_vpc.d can be read while planning');
  });
});

describe('a fix that needs a newer engine', () => {
  const proposal = { needsMinor: 6 };

  test('is not offered on an older one', () => {
    const { attempt } = outcomeOf(keyed(), [[SET, MAP]], {
      proposal,
      open: { engine: { name: 'terraform', minor: 5 } },
    });
    expect(attempt.effect).toBe('need Terraform 1.6');
  });

  test('says so where required_version allows one', () => {
    const text = keyed(undefined, 'terraform { required_version = ">= 1.3" }');
    expect(outcomeOf(text, [[SET, MAP]], { proposal }).fix.notes).toEqual([
      expect.stringContaining('needs version 1.6'),
    ]);
  });
});

describe('an edit that the comparison would not see', () => {
  const SETTINGS = 'terraform {\n  required_version = ">= 1.5"\n  backend "local" { path = "a" }\n}\n';
  const MOVED = 'moved {\n  from = random_id.old\n  to   = random_id.a\n}\n';
  const outcomeWith = (rest, edit) =>
    outcomeOf(keyed(undefined, rest), [[SET, MAP], edit], { deployment: 'undeployed' });

  test.for([
    ['terraform', SETTINGS, ['path = "a"', 'path = "b"']],
    ['terraform', SETTINGS, ['>= 1.5', '>= 1.6']],
    ['moved', MOVED, [MOVED, '']],
  ])('is unsafe in a %s block', ([type, rest, edit]) => {
    expect(outcomeWith(rest, edit).fix).toMatchObject({
      status: 'unsafe',
      holds: [expect.stringContaining(`a ${type} block`), expect.anything()],
    });
  });

  test("is refused where a root's output loses its mark", () => {
    const output = 'output "o" {\n  value = sensitive("x")\n  sensitive = true\n}\n';
    expect(outcomeWith(output, ['sensitive = true', '']).attempt.effect).toBe('change output.o');
  });
});

describe('a new key', () => {
  const MOVED = 'moved {\n  from = terraform_data.x["a"]\n  to   = terraform_data.other\n}\n';

  test('is refused where a moved block leads away from it, and pin-keys picks another', () => {
    const code = keyed(undefined, MOVED);
    expect(outcomeOf(code, [[SET, MAP]]).attempt.effect).toBe(
      'declare terraform_data.x["a"], which a moved block leads away from',
    );
    expect(fix(code).changed['main.tf']).toContain('{ a_id = random_id.a.hex, b = random_id.b.hex }');
  });

  test('leaves an import of a key that stays alone', () => {
    const code = keyed(undefined, 'import {\n  to = terraform_data.x["old"]\n  id = "1"\n}\n').replace(
      '[random_id.a.hex',
      '["old", random_id.a.hex',
    );
    expect(fix(code).changed['main.tf']).toContain('"old" = "old", a = ');
  });
});

describe('the type of what is empty', () => {
  const withSwitchedOffCaller = (value, reader) => ({
    'main.tf': `module "on" {\n  source = "./m"\n  n = 1\n}\nmodule "off" {\n  source = "./m"\n  n = 0\n}\n${reader}`,
    'm/main.tf': `variable "n" {}
resource "random_id" "a" { count = var.n }
locals { all = ${value} }
resource "null_resource" "x" { count = length(local.all) }
output "all" { value = local.all }
`,
  });
  const LIST = 'compact(random_id.a[*].hex)';

  test.for(['output "o" { value = module.off.all }', 'resource "terraform_data" "t" { input = module.off.all }'])(
    'stays for %s',
    (reader) => {
      const files = withSwitchedOffCaller(LIST, reader);
      expect(outcomeOf(files, [['m/main.tf', LIST, 'tolist(random_id.a[*].hex)']]).attempt.effect).toMatch(/^change /);
      expect(fix(files).changed['m/main.tf']).toContain('concat(compact([]), tolist(random_id.a[*].hex))');
    },
  );

  test('does not matter to another resource', () => {
    const files = withSwitchedOffCaller(LIST, 'resource "aws_lb" "t" { subnets = module.off.all }');
    expect(fix(files).changed['m/main.tf']).not.toContain('compact');
  });

  test("stays for a null inside a root's output", () => {
    const output = (value) => `output "o" { value = { ids = ${value} } }`;
    const edits = [
      [SET, MAP],
      [output('tostring(null)'), output('null')],
    ];
    expect(outcomeOf(keyed(undefined, output('tostring(null)')), edits).attempt.effect).toBe('change output.o');
  });
});
