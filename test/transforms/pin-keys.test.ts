import { describe, expect, test } from 'vitest';
import { fix, optionsFor } from '../support/engine.ts';
import { stateOf } from '../support/state.ts';

const block = (name, ...lines) => `resource "terraform_data" "${name}" {\n  ${lines.join('\n  ')}\n}\n`;
const repeated = (keys) => block('x', `for_each = ${keys}`, 'input = each.value');
const pinned = (files) => fix(files, optionsFor(['--only', 'pin-keys']));

describe('an argument that takes only an address', () => {
  const keyedById = `variable "ids" { default = {} }\n${block('a')}${repeated('toset([terraform_data.a.id])')}`;

  test.for([
    [
      'replace_triggered_by',
      block('y', 'for_each = var.ids', 'lifecycle { replace_triggered_by = [terraform_data.x[each.key]] }'),
    ],
    ['to', 'import {\n  for_each = var.ids\n  to = terraform_data.x[each.key]\n  id = each.key\n}\n'],
  ])('gets no loop: %s', ([name, user]) => {
    const { changed, found } = pinned({ 'main.tf': keyedById + user });
    expect(changed).toEqual({});
    expect(found[0].attempt.effect).toBe(`put an expression where ${name} takes only an address`);
  });

  test.for([
    block('y', 'depends_on = [terraform_data.x["old"]]'),
    block('y', 'for_each = terraform_data.x', 'lifecycle { replace_triggered_by = [terraform_data.x[each.key]] }'),
  ])('stays as it is where it still holds: %s', (user) => {
    expect(pinned({ 'main.tf': keyedById + user }).changed['main.tf']).toContain(user);
  });
});

describe('compact, where the code may leave an element empty', () => {
  const optional = `locals {\n  on = true\n}\n${block('a')}${block('b', 'count = local.on ? 1 : 0')}`;
  const child = {
    'm/main.tf': `${optional}output "id" { value = try(terraform_data.b[0].id, "") }
output "ids" { value = [terraform_data.a.id, one(terraform_data.b[*].id)] }`,
  };
  const calls = 'module "one" { source = "./m" }\nmodule "many" {\n  source = "./m"\n  count = 2\n}\n';

  test('is not dropped around the entries of an input', () => {
    const keys = 'toset(compact(values(merge({ a = terraform_data.a.id }, var.overrides))))';
    const { found } = pinned(`variable "overrides" { default = {} }\n${block('a')}${repeated(keys)}`);
    expect(found[0].fix.holds.join()).toContain('is ever null or empty');
  });

  test.for([
    ['[terraform_data.a.id, local.b]', 'local.b is never'],
    ['[terraform_data.a.id, module.one.id]', 'module.one.id is never'],
    ['[local.on ? local.b : ""]', 'local.b is never'],
    ['module.many[*].id', 'no element of module.many[*].id'],
    ['[for m in module.many : m.id]', 'm.id is never'],
    ['values({ b = local.b })', 'no element of { b = local.b }'],
    ['module.one.ids', undefined],
    ['[terraform_data.a.id]', undefined],
  ])('around %s it assumes: %s', ([list, assumption]) => {
    const main = `${optional}${calls}locals {\n  b = local.on ? terraform_data.b[0].id : null\n}\n${repeated(`toset(compact(${list}))`)}`;
    const { holds } = pinned({ ...child, 'main.tf': main }).found[0].fix;
    expect(holds.slice(0, 1)).toEqual(assumption ? [expect.stringContaining(assumption)] : []);
  });

  test.for([
    ['default = null', 'terraform_data.a.id', 'unsafe'],
    ['', 'one(terraform_data.b[*].id)', 'unsafe'],
    ['', 'terraform_data.a.id', 'safe'],
  ])('a variable with "%s" that is given %s is %s', ([fallback, value, status]) => {
    const files = {
      'main.tf': `${optional}module "m" {\n  source = "./m"\n  id = ${value}\n}\n`,
      'm/main.tf': `variable "id" {\n  ${fallback}\n}\n${repeated('toset(compact([var.id]))')}`,
    };
    expect(pinned(files).found[0].fix.status).toBe(status);
  });
});

describe('merged collections that pick from the same instances', () => {
  const picking = (names) => `[for name in local.${names} : terraform_data.user[name].id]`;
  const users = `locals {\n  readers = ["a"]\n  writers = ["b"]\n}\n${block('bot')}${block('user', 'for_each = toset(["a", "b", "c"])')}`;
  const keysOf = (members) =>
    pinned({ 'main.tf': users + repeated(`toset(${members})`) })
      .found[0].fix.addressChanges.map(({ to }) => /"(.*)"/.exec(to)[1])
      .sort();

  test.for([
    [`concat(${picking('readers')}, ${picking('writers')})`, ['a', 'b']],
    [`flatten([${picking('readers')}, ${picking('writers')}])`, ['a', 'b']],
    [`concat(${picking('readers')}, [terraform_data.user["c"].id])`, ['a', 'c']],
    [`concat(${picking('readers')}, values(terraform_data.user)[*].id)`, ['a', 'b', 'c']],
    [`concat(${picking('readers')}, ${picking('writers')}, [terraform_data.bot.id])`, ['bot', 'user/a', 'user/b']],
    [`flatten([${picking('readers')}, ${picking('writers')}, terraform_data.bot.id])`, ['bot', 'user/a', 'user/b']],
    [`concat(${picking('readers')}, [terraform_data.bot.id])`, ['bot', 'readers/a']],
  ])('%s gives the keys %j', ([members, keys]) => {
    expect(keysOf(members)).toEqual(keys);
  });
});

describe('a variable that would become a map', () => {
  const files = {
    'main.tf': `${block('a')}module "m" {\n  source = "./m"\n  ids = [terraform_data.a.id]\n}\n`,
    'm/main.tf': `variable "ids" {\n  type = set(string)\n  default = []\n}\n${repeated('var.ids')}`,
  };

  test.for([
    ['an override hides its default', { 'm/override.tf': 'variable "ids" {\n  default = ["x"]\n}\n' }],
    ['a var file in JSON sets it', { 'm/dev.tfvars.json': '{"ids": ["x"]}' }],
    ["a var file in the module's folder sets it", { 'm/envs/dev.tfvars': 'ids = ["x"]\n' }],
  ])('keeps its type where %s', ([, more]) => {
    expect(pinned({ ...files, ...more }).changed).toEqual({});
  });

  test.for([
    ['a var file that only mentions it', { 'm/docs/sample.tfvars': '# ids = ["x"]\nother = {\n  ids = "ids"\n}\n' }],
    ['an override of its description', { 'm/override.tf': 'variable "ids" {\n  description = "x"\n}\n' }],
    ['the var file of another root', { 'm/other/main.tf': '', 'm/other/terraform.tfvars': 'ids = ["x"]\n' }],
  ])('becomes one beside %s', ([, more]) => {
    expect(pinned({ ...files, ...more }).changed['m/main.tf']).toContain('map(string)');
  });
});

test('a note names the tests that refer to a block with new keys', () => {
  const { found } = pinned({
    'main.tf': block('a') + repeated('toset([terraform_data.a.id])'),
    'tests/keys.tftest.hcl': 'run "r" {\n  assert { condition = terraform_data.x["k"].id != "" }\n}\n',
    'tests/other.tftest.hcl': 'run "x" {\n  assert { condition = terraform_data.a.id != "" }\n}\n',
  });
  expect(found[0].fix.notes).toEqual([
    'Tests are not rewritten. Check the keys of terraform_data.x in tests/keys.tftest.hcl.',
  ]);
});

test('a loop over each.value is labelled by what it reads', () => {
  const { changed } = pinned({
    'main.tf': `${block('policy', 'for_each = toset(["read"])')}${block('extra')}module "m" {
  source   = "./m"
  for_each = { api = ["read"] }
  ids      = concat([for name in each.value : terraform_data.policy[name].id], [terraform_data.extra.id])
}
`,
    'm/main.tf': `variable "ids" { type = set(string) }\n${repeated('var.ids')}`,
  });
  expect(changed['main.tf']).toContain('"policy/${name}"');
});

function fixesOfSet(members) {
  const addresses = new Set(members.match(/aws_\w+\.\w+/g));
  const resources = [...addresses].map((address) => `resource "${address.replace('.', '" "')}" {}\n`).join('');
  const users = [repeated(`toset([${members}])`), block('x', `count = length(distinct([${members}]))`)];
  return users.map((user) => fix(resources + user));
}

test.for([
  'aws_vpc.v.main_route_table_id, aws_vpc.v.default_route_table_id',
  'aws_vpc.v.main_route_table_id, aws_route_table.v.id',
  '"${aws_vpc.v.main_route_table_id}/out", "${aws_route_table.v.id}/out"',
  'aws_secretsmanager_secret.v.arn, aws_secretsmanager_secret_version.v.arn',
  'aws_vpc.v.default_security_group_id, aws_default_security_group.v.id',
  'aws_s3_bucket.v.id, aws_s3_bucket_policy.v.id',
  'aws_kms_key.v.id, aws_kms_replica_key.v.id',
  'aws_lb.v.vpc_id, aws_vpc.v.id',
  'aws_lb.v.vpc_id, aws_default_vpc.v.id',
  'aws_default_vpc.v.id, aws_default_vpc.w.id',
  'aws_db_instance.v.kms_key_id, aws_kms_key.v.arn',
  'aws_instance.v.primary_network_interface_id, aws_network_interface.v.id',
  'aws_nat_gateway.v.public_ip, aws_eip.v.public_ip',
  'lower(aws_vpc.v.main_route_table_id), aws_vpc.v.default_route_table_id',
  'trimspace(aws_vpc.v.main_route_table_id), aws_route_table.v.id',
  'aws_vpc.v.main_route_table_id, aws_default_route_table.v.id',
  'aws_lb.v.id, aws_lb.v.arn',
  'aws_kms_key.v.key_id, aws_kms_key.v.id',
  '"${aws_sqs_queue.v.url}/in", "${aws_sqs_queue.v.id}/in"',
  'aws_sfn_state_machine.v.id, aws_sns_topic.v.arn, aws_sfn_state_machine.v.arn',
])('an identifier is not told from an attribute that may borrow it: %s', (members) => {
  for (const { found, changed } of fixesOfSet(members)) expect([found.length, changed]).toEqual([1, {}]);
});

test.for([
  'aws_vpc.v.main_route_table_id, aws_vpc.w.main_route_table_id',
  'aws_default_security_group.v.id, aws_security_group.v.id',
  'aws_default_route_table.v.id, aws_route_table.v.id',
  'aws_lb.v.vpc_id, aws_subnet.v.id',
  'aws_kms_alias.v.target_key_arn, aws_sns_topic.v.arn',
  'aws_vpc.v.id, aws_vpc.v.arn',
  'aws_vpc.v.id, aws_vpc.v.default_security_group_id',
  'aws_lb.v.id, aws_lb.w.arn',
])('a borrowed identifier is told from one that it cannot have borrowed: %s', (members) => {
  expect(Object.keys(fixesOfSet(members)[0].changed)).toEqual(['main.tf']);
});

test.for([
  ['provisioner "local-exec" { command = each.key }', 1],
  ['input = "fixed"', 1],
  ['input = each.key', 0],
])('a note says that a new value no longer replaces an instance with %s: %s', ([setting, count]) => {
  const { taken } = pinned(block('a') + block('x', 'for_each = toset([terraform_data.a.id])', setting));
  expect(taken[0].notes.filter((note) => note.includes('no longer replaces'))).toHaveLength(count);
});

test('a coalesce goes on guarding a list that is numbered', () => {
  const { changed } = pinned({
    'main.tf': `${block('a', 'count = 2')}module "m" {\n  source = "./m"\n  ids = terraform_data.a[*].id\n}\n`,
    'm/main.tf': `variable "ids" {\n  type = list(string)\n  default = null\n}\n${repeated('toset(coalesce(var.ids, []))')}`,
  });
  expect(changed['m/main.tf']).toContain('{ for index, id in coalesce(var.ids, []) : index => id }');
});

test('a constant object keeps a key that is made from its optional attributes', () => {
  const rules = '[{ cidr = "10.0.0.0/8" }, { peer = terraform_data.a.id }]';
  const type = 'list(object({ port = optional(number, 443), cidr = optional(string), peer = optional(string) }))';
  const keyed = repeated('{ for rule in var.rules : "${rule.port}-${coalesce(rule.cidr, rule.peer)}" => rule }');
  const { changed } = pinned({
    'main.tf': `${block('a')}module "m" {\n  source = "./m"\n  rules = ${rules}\n}\n`,
    'm/main.tf': `variable "rules" { type = ${type} }\n${keyed}`,
  });
  expect(changed['main.tf']).toContain('"443-10.0.0.0/8" = { cidr');
});

describe('a shared variable', () => {
  const calling = (argument, module, more = '') => ({
    'main.tf': `${block('a')}module "m" {\n  source = "./m"\n  ids = ${argument}\n}\n${more}`,
    'm/main.tf': module,
  });

  test.for([
    ['a root variable without a value', 'variable "ids" {}\nprovider "aws" {}\n', 'var.ids'],
    ['a data source', 'data "aws_subnets" "all" {}\n', 'data.aws_subnets.all.ids'],
  ])('becomes a map though another caller passes %s', ([, declared, value]) => {
    const other = `${declared}module "n" {\n  source = "./m"\n  ids = ${value}\n}\n`;
    const { changed } = pinned(
      calling('[terraform_data.a.id]', `variable "ids" { type = set(string) }\n${repeated('var.ids')}`, other),
    );
    expect(changed['main.tf']).toContain(`{ for id in toset(${value}) : id => id }`);
  });

  test('becomes a map under coalesce', () => {
    const module = `variable "ids" {\n  type = set(string)\n  default = null\n}\n${repeated('coalesce(var.ids, [])')}`;
    expect(pinned(calling('[terraform_data.a.id]', module)).changed['m/main.tf']).toContain('coalesce(var.ids, {})');
  });

  test('keeps a null that no caller gives it today', () => {
    const variable = 'variable "ids" {\n  type = set(string)\n  default = null\n}\n';
    const module = `${variable}${repeated('coalesce(var.ids, [])')}output "ids" { value = var.ids }\n`;
    expect(pinned(calling('[terraform_data.a.id]', module)).changed['m/main.tf']).toContain(
      'value = var.ids == null ? null : toset(values(coalesce(var.ids, {})))',
    );
  });

  test('stays a map in an output', () => {
    const module = `variable "ids" { type = map(string) }\n${block('x', 'for_each = var.ids', 'input = each.key')}output "ids" { value = var.ids }\n`;
    const { changed } = pinned(
      calling('{ (terraform_data.a.id) = "read" }', module, 'output "ids" { value = module.m.ids }\n'),
    );
    expect(changed['m/main.tf']).toContain('value = tomap({ for key, value in var.ids');
  });
});

test('setproduct loops over a list itself where positions are the keys, and names alike elements apart', () => {
  const lists = `locals {
  client_groups = [terraform_data.a.id]
  server_groups = [for size in [1, 2] : { size = size }]
}
`;
  const pairs =
    '{ for pair in setproduct(local.client_groups, local.server_groups) : "${pair[0]}.${pair[1].size}" => pair }';
  const text = pinned({ 'main.tf': block('a') + lists + repeated(pairs) }).changed['main.tf'];
  expect(text).toContain('for server_group_index, server_group in local.server_groups :');
  expect(text).toContain('"${client_group_key}/${server_group_index}" => [client_group, server_group]');
});

test.for([
  ['reverse(terraform_data.a[*].id)', 'in { for index, a in terraform_data.a : index => a.id } :'],
  ['flatten(local.groups[*].ids)', '"${key}/${position}" => item'],
  ['var.on ? local.ids : []', 'for id_index, id in var.on ? local.ids : [] :'],
])('setproduct over %s keeps its keys when an instance is added', ([list, written]) => {
  const lists = `variable "on" { default = true }
locals {
  ids    = terraform_data.a[*].id
  groups = [for a in terraform_data.a : { ids = [a.id, "\${a.id}-b"] }]
}
`;
  const pairs = `{ for pair in setproduct(${list}, ["x", "y"]) : "\${pair[0]}.\${pair[1]}" => pair }`;
  expect(pinned({ 'main.tf': block('a', 'count = 2') + lists + repeated(pairs) }).changed['main.tf']).toContain(
    written,
  );
});

test('a loop over keys that cannot repeat keeps its variable, and gets no toset', () => {
  const ids = 'toset([for slot in range(2) : terraform_data.node[slot].id])';
  const { changed } = pinned(block('node', 'count = 3') + repeated(ids));
  expect(changed['main.tf']).toContain('{ for slot in range(2) : slot => terraform_data.node[slot].id }');
});

test.for([
  ['[for subnet in aws_subnet.all : subnet.vpc_id]', 'unsafe'],
  ['aws_subnet.all[*].vpc_id', 'unsafe'],
  ['aws_subnet.all[*].availability_zone', 'unsafe'],
  ['aws_subnet.all[*].id', 'safe'],
  ['aws_kms_key.all[*].key_id', 'safe'],
])('new keys for %s of one instance are %s', ([list, status]) => {
  const producers = `resource "aws_vpc" "main" {}
resource "aws_kms_key" "all" { count = 1 }
resource "aws_subnet" "all" {
  count  = 1
  vpc_id = aws_vpc.main.id
}
`;
  expect(pinned(producers + repeated(`toset(${list})`)).found[0].fix.status).toBe(status);
});

describe("a document's value that a list turned into text", () => {
  const withReader = (reader) => `${block('a')}data "external" "settings" {}
locals {
  port  = jsondecode(data.external.settings.result.json).port
  rules = distinct([{ name = "web", id = terraform_data.a.id, port = local.port }, { name = "all", id = "x", port = "*" }])
}
resource "aws_ssm_parameter" "rule" {
  for_each = { for rule in local.rules : rule.name => rule }
  value    = ${reader}
}
`;

  test('does not come back as a number where that shows', () => {
    expect(pinned(withReader('jsonencode(each.value)')).changed).toEqual({});
  });

  test('is the same to a provider, which converts it', () => {
    expect(pinned(withReader('each.value.port')).found[0].fix.status).toBe('safe');
  });
});

test('a message that names an instance by its old key, and cannot be edited, stops the fix', () => {
  const precondition = { condition: '${true}', error_message: '${terraform_data.x[terraform_data.a.id].id}' };
  const { changed, found } = pinned({
    'main.tf': block('a') + repeated('toset([terraform_data.a.id])'),
    'out.tf.json': JSON.stringify({ output: { ready: { value: 'yes', precondition } } }),
  });
  expect([changed, found[0].attempt.effect]).toEqual([{}, expect.stringContaining('break output.ready.precondition')]);
});

describe('a set that merges members for other inputs', () => {
  const variable = (type, value) => `${block('a')}variable "apps" {\n  type = ${type}\n  default = ${value}\n}\n`;
  const ZONES = variable('map(string)', '{ web = "a", api = "b" }');
  const ZONE = block('zone', 'for_each = toset(["a", "b"])', 'input = "zone ${each.key}"');

  test.for([
    variable('map(object({ role = string }))', '{ web = { role = "read" } }'),
    variable('list(object({ name = string, role = string }))', '[{ name = "web", role = "read" }]'),
  ])('is keyed by what its members are made from: %s', (apps) => {
    const { fix: found } = pinned(
      apps + repeated('toset([for app in var.apps : "${terraform_data.a.id}=>${app.role}"])'),
    ).found[0];
    expect([found.status, found.addressChanges.map(({ to }) => to)]).toEqual(['safe', ['terraform_data.x["read"]']]);
  });

  test('is keyed by the one argument of format that varies', () => {
    const { taken } = pinned(
      ZONES + repeated('toset([for zone in var.apps : format("%s/%s", terraform_data.a.id, zone)])'),
    );
    expect(taken[0].addressChanges.map(({ to }) => to).sort()).toEqual([
      'terraform_data.x["a"]',
      'terraform_data.x["b"]',
    ]);
  });

  test('is held where no such key is at hand', () => {
    const servers = block('server', 'for_each = var.apps', 'input = terraform_data.zone[each.value].id');
    const { fix: found } = pinned(
      ZONES + ZONE + servers + repeated('toset([for s in terraform_data.server : s.input])'),
    ).found[0];
    expect([found.status, found.holds[0]]).toEqual([
      'unsafe',
      expect.stringContaining("never deployed with var.apps holding an instance's key"),
    ]);
  });

  test('is not one of identifiers, which a provider gives only once', () => {
    const buckets = 'resource "aws_s3_bucket" "all" {\n  for_each = var.apps\n  bucket = each.value\n}\n';
    expect(pinned(ZONES + buckets + repeated('toset([for b in aws_s3_bucket.all : b.arn])')).found[0].fix.status).toBe(
      'safe',
    );
  });

  test.for([
    ['', '{ (var.apps.web) = terraform_data.zone[var.apps.web].id, "b" ='],
    [', terraform_data.a.id', '"zone/${var.apps.web}" = terraform_data.zone[var.apps.web].id, "zone/b" ='],
    [', terraform_data.zone["a"].output', '"terraform_data.zone.id/b" ='],
  ])('goes by the keys that its items pick%s', ([others, expected]) => {
    const picks = `toset([terraform_data.zone[var.apps.web].id, terraform_data.zone["b"].id${others}])`;
    expect(pinned(ZONES + ZONE + repeated(picks)).changed['main.tf']).toContain(expected);
  });
});

test('a part of a key does not give way to one that the key holds already', () => {
  const hosts = 'locals {\n  hosts = [{ name = "web", zone = terraform_data.a.id }]\n}\n';
  const { changed } = pinned(block('a') + hosts + repeated('{ for h in local.hosts : "${h.name} ${h.zone}" => h }'));
  expect(changed['main.tf']).toContain('{ for h in local.hosts : h.name => h }');
});

test('a zipmap is numbered by the list that its keys came from', () => {
  const hosts = 'locals {\n  hosts = [{ zone = terraform_data.a.id }]\n}\n';
  const { changed } = pinned(block('a') + hosts + repeated('zipmap([for h in local.hosts : h.zone], local.hosts)'));
  expect(changed['main.tf']).toContain('zipmap([for index, _ in local.hosts : tostring(index)], local.hosts)');
});

test('keys that only `distinct` hid stay, so the fix needs no state', () => {
  const rules = `locals {
  rules = distinct(flatten([for g in ["a", "b"] : [for p in [22, 80] : { g = g, p = p, id = terraform_data.a.id }]]))
}\n`;
  const forEach = '{ for rule in local.rules : "${rule.g}.${rule.p}" => rule }';
  const { changed, taken } = fix(block('a') + rules + repeated(forEach), { deployment: 'deployed' });
  expect([changed['main.tf'], taken[0].addressChanges]).toEqual([
    expect.stringContaining(forEach.replace('rule }', 'rule... }')),
    [],
  ]);
});

test.for([
  ['"logs-${random_id.suffix.hex}", "data-${random_id.suffix.hex}"', ['data', 'logs']],
  ['"app-${random_id.suffix.hex}-a", "app-${random_id.suffix.hex}-b"', ['suffix_a', 'suffix_b']],
  ['"role-${terraform_data.admin.id}"', ['admin']],
])('the items %s are named %s', ([items, keys]) => {
  const { taken } = pinned(`resource "random_id" "suffix" {}\n${block('admin')}${repeated(`toset([${items}])`)}`);
  expect(taken[0].addressChanges.map(({ to }) => to).sort()).toEqual(keys.map((key) => `terraform_data.x["${key}"]`));
});

describe('validation records that are keyed by their names', () => {
  const records = (other, dots = '') => `resource "aws_acm_certificate" "site" {
  domain_name               = "example.com"
  subject_alternative_names = ["${other}"]
  validation_method         = "DNS"
}
resource "terraform_data" "record" {
  for_each = { for o in aws_acm_certificate.site.domain_validation_options : o.resource_record_name => o${dots} }
  input    = each.key
}
`;

  test('move to their domains', () => {
    const option = (domain_name, resource_record_name) => ({ domain_name, resource_record_name });
    const { changed } = fix({
      'main.tf': records('example.org'),
      'terraform.tfstate': stateOf({
        'aws_acm_certificate.site': {
          domain_validation_options: [
            option('example.com', '_z.example.com.'),
            option('example.org', '_a.example.org.'),
          ],
        },
        'terraform_data.record["_z.example.com."]': {},
        'terraform_data.record["_a.example.org."]': {},
      }),
    });
    const text = Object.values(changed).join('');
    expect(text).toContain('o.domain_name => o');
    expect(text).toContain(
      'from = terraform_data.record["_z.example.com."]\n  to   = terraform_data.record["example.com"]',
    );
    expect(text).toContain(
      'from = terraform_data.record["_a.example.org."]\n  to   = terraform_data.record["example.org"]',
    );
  });

  test('stay where a wildcard shares its record', () => {
    const { found, changed } = fix(records('*.example.com', '...'));
    expect([found.length, changed]).toEqual([1, {}]);
  });
});

describe('subnets in the first zones of a region', () => {
  const subnetsIn = (zones) => `data "aws_availability_zones" "all" {}
locals {
  names = data.aws_availability_zones.all.names
  zones = ${zones}
}
${block('subnet', 'count = length(local.zones)', 'input = local.zones[count.index]')}${repeated('toset(terraform_data.subnet[*].id)')}`;

  test('are as many as the slice is long, and move from their ids', () => {
    const { changed, found } = pinned({
      'main.tf': subnetsIn('slice(local.names, 1, 3)'),
      'terraform.tfstate': stateOf({
        'data.aws_availability_zones.all': { names: ['a', 'b', 'c', 'd'] },
        'terraform_data.subnet[0]': { id: 'id-b' },
        'terraform_data.subnet[1]': { id: 'id-c' },
        'terraform_data.x["id-b"]': {},
        'terraform_data.x["id-c"]': {},
      }),
    });
    expect(found[0].finding.severity).toBe('error');
    expect(changed['moved.tf'].match(/"[\w-]+"/g).join(' ')).toBe('"id-b" "0" "id-c" "1"');
  });

  test.for(['try(slice(local.names, 0, 3), [])', 'slice(local.names, 0, min(3, length(local.names)))'])(
    'are not counted from %s',
    (zones) => {
      const { changed, found } = pinned(subnetsIn(zones));
      expect([found[0].finding.severity, changed]).toEqual(['warning', {}]);
    },
  );
});

test('an element of a look-up is named after the key', () => {
  const settings = 'locals {\n  network = { subnet_ids = [terraform_data.a.id] }\n}\n';
  const keys = 'toset(lookup(merge({}, local.network), "subnet_ids", []))';
  expect(pinned(settings + block('a') + repeated(keys)).changed['main.tf']).toContain('for index, id in lookup(');
});

describe('a merge with a map that picks instances', () => {
  const mainWith = (other, reader) => `variable "apps" { default = { api = { zone = "a", tags = {} } } }
variable "probe" { default = "a" }
${block('subnet', 'for_each = toset(["a", "b"])')}${block('shared')}locals {
  ids   = { for zone, subnet in terraform_data.subnet : zone => subnet.id }
  ports = merge({ for app in var.apps : terraform_data.subnet[app.zone].id => 80 }, ${other})
}
${repeated('local.ports').replace('each.value', 'each.key')}${block('reader', `input = ${reader}`, 'depends_on = [terraform_data.subnet]')}`;
  const LOOKUP = 'lookup(local.ports, terraform_data.subnet[var.probe].id, 0)';

  test.for(['{ for zone in ["b"] : local.ids[zone] => 7 }', '{ (terraform_data.subnet.b.id) = 7 }'])(
    'is held beside %s, which it may pick too, and is still looked up by the id',
    (other) => {
      const main = mainWith(other, LOOKUP);
      expect(pinned(main).found[0].fix.holds[0]).toContain('never deployed with var.apps[*][*] changed');
      const { changed } = fix(main, optionsFor(['--only', 'pin-keys', '--unsafe']));
      expect(changed['main.tf']).toContain('terraform_data.subnet[var.probe].id');
    },
  );

  test('is looked up by the id where the reader has to go on waiting for it', () => {
    const main = mainWith('{ (terraform_data.shared.id) = 7 }', LOOKUP).replace(/depends_on.*/, '');
    expect(pinned(main).changed['main.tf']).toContain('terraform_data.subnet[var.probe].id');
  });
});

test('a loop in a value may reuse the name of the outer key', () => {
  const inner =
    '{ for zone in app.zones : "${k}-${terraform_data.a.id}-${zone}" => { for k, v in app.tags : k => v } }';
  const apps = 'variable "apps" { default = { api = { zones = ["a"], tags = {} } } }\n';
  const main =
    apps + block('a') + block('x', `for_each = merge([for k, app in var.apps : ${inner}]...)`, 'input = each.key');
  expect(pinned(main).changed['main.tf']).toContain('"${k}/${zone}" =>');
});

test('a constant keeps its key where a loop may pick an id in its place', () => {
  const extra = '[for name in ["x"] : name == "own" ? terraform_data.b.id : name]';
  const main = block('a') + block('b') + repeated(`toset(concat([terraform_data.a.id], ${extra}))`);
  expect(pinned(main).changed['main.tf']).toMatch(/: (\w+) => \1 }/);
});
