// Screening passes over what cannot meet an unknown value. These hold it against evaluating every argument.
import { expect, test } from 'vitest';
import { STAND_INS } from '../../src/catalog/stand-ins.ts';
import { planRoot, planWithoutScreening } from '../../src/plan/check.ts';
import { fix } from '../support/engine.ts';
import { allFixtures, installedInput } from '../support/fixtures.ts';
import { replacing } from '../support/replacing.ts';
import { catalog, workspaceOf } from '../support/repository.ts';
import { OLD_TERRAFORM, OPENTOFU } from './marked-source.ts';

function agreedFindings(files, engine) {
  const workspace = workspaceOf(files, { standIns: STAND_INS, engine });
  const root = workspace.root(workspace.top);
  const [screened, whole] = [planRoot(root, { catalog }), planWithoutScreening(root, catalog)].map(({ findings }) =>
    findings.map(({ address, severity, blocked }) => [address, severity, blocked]),
  );
  expect(screened).toEqual(whole);
  return whole;
}

test.for(allFixtures().map((each) => [each.name, each]))('%s', ([, fixture]) => {
  agreedFindings(installedInput(fixture));
});

const ID = 'terraform_data.seed.id';
const READ = 'data.aws_vpc.d.cidr_block';
const block = (header, ...lines) => `${header} {\n${lines.join('\n')}\n}\n`;
const user = (key) => block('resource "terraform_data" "user"', `for_each = toset([${key}])`);
const call = (source, ...lines) => block('module "m"', `source = "${source}"`, ...lines);
const data = (...lines) => block('data "aws_vpc" "d"', ...lines);
const WAITS = 'depends_on = [terraform_data.seed]';
const FILES = {
  'seed.tf': 'resource "terraform_data" "seed" {}\nvariable "opaque" {}\n',
  'gives/main.tf': `resource "terraform_data" "seed" {}\noutput "id" { value = ${ID} }\noutput "name" { value = "x" }\n`,
  'takes/main.tf': `variable "key" { default = "x" }\n${user('var.key')}`,
  'reads/main.tf': data() + user(READ),
  'nests/main.tf': call('../reads'),
  'now.tpl': '${timestamp()}',
};

test.for([
  ['the resource prefix', user(`resource.${ID}`)],
  ['indexes for names', `locals { id = terraform_data["seed"].id }\n${user('local["id"]')}`],
  ['parentheses', user('(terraform_data.seed).id')],
  ['a name that a loop takes later', user(`[for terraform_data in [${ID}] : terraform_data][0]`)],
  ['a template directive', user(`"%{ if ${ID} == "" }a%{ endif }"`)],
  ['an impure function', user('uuid /* new */ ()')],
  ['an impure function with its namespace', user('core::timestamp()')],
  ['an impure template file', user('templatefile("now.tpl", {})')],
  ['an impure template string', `locals { now = file("now.tpl") }\n${user('templatestring(local.now, {})')}`],
  ['a data source that waits', data(WAITS) + user(READ)],
  ['a data source that names a known attribute', data('id = terraform_data.seed.input') + user(READ)],
  ['a dynamic block', data(block('dynamic "filter"', `for_each = [${ID}]`, 'content {}')) + user(READ)],
  ['a data source with unknown keys', data(`count = length(${ID})`) + user('data.aws_vpc.d[0].id')],
  [
    'a condition of a data source',
    `locals { known = terraform_data.seed.input }\n${user(READ)}${data(
      block('lifecycle', block('precondition', 'condition = local.known == null', 'error_message = "No."')),
    )}`,
  ],
  ['an ephemeral resource', block('ephemeral "a_b" "e"', `id = ${ID}`) + user('ephemeral.a_b.e.value')],
  ['a call that waits', call('./reads', WAITS)],
  ['an outer call that waits', call('./nests', WAITS)],
  ['an argument', call('./takes', `key = ${ID}`)],
  ['the value of each', call('./takes', `for_each = { a = ${ID} }`, 'key = each.value')],
  ['the index of a blocked call', call('./takes', `count = length(${ID})`, 'key = count.index')],
  ['a known output of a blocked call', call('./gives', `count = length(${ID})`) + user('module.m[0].name')],
  ['a whole module', call('./gives') + user('jsonencode(module.m)')],
  ['a legacy index', call('./gives', 'count = 1') + user('module.m.0.id')],
  ['a splat', call('./gives', 'count = 1') + user('one(module.m[*].id)')],
  ['a key that is named as an output', call('./gives', 'for_each = { name = 1 }') + user('module.m.name.id')],
  ['a call with opaque keys', call('./gives', 'for_each = var.opaque') + user('module.m["a"].id')],
  ['a module out of sight with unknown keys', call('example/m/aws', `keys = toset([${ID}])`)],
  ['a module out of sight that waits', call('example/m/aws', WAITS)],
  ['an import', block('import', `for_each = toset([${ID}])`, 'to = terraform_data.other[each.key]', 'id = "x"')],
  ['an overridden argument', { 'main.tf': user('"x"'), 'override.tf': user(ID) }],
  ['an overridden data source', { 'main.tf': data() + user(READ), 'override.tf': data('id = uuid()') }],
  ['an overridden call', { 'main.tf': call('./takes'), 'override.tf': block('module "m"', `key = ${ID}`) }],
  ['JSON', { 'main.tf': user('local.id'), 'a.tf.json': '{"locals": {"id": "${\\u0075uid()}"}}' }],
  ['enabled', block('resource "terraform_data" "user"', block('lifecycle', `enabled = ${ID} == "a"`)), OPENTOFU],
  ['the references of try', user(`try(true ? "a" : ${ID}, "b")`), OLD_TERRAFORM],
])('an unknown value is found through %s', ([, code, engine]) => {
  const files = typeof code === 'string' ? { 'main.tf': code } : code;
  expect(agreedFindings({ ...FILES, ...files }, engine)).not.toEqual([]);
});

test.for([
  ['a root', 'terraform {\n  backend "local" {}\n}\n'],
  ['a library', ''],
])('the proof meets a new error in an argument of %s that screening passes over', ([, settings]) => {
  const main = `${settings}variable "size" { default = 0 }\nlocals { size = var.size }\n${call('./empty', 'count = local.size')}`;
  const isProved = (size) => {
    const { propose, ...transform } = replacing([['size = var.size', `size = ${size}`]]);
    const transforms = [{ ...transform, prevent: (context) => propose(undefined, context) }];
    return 'main.tf' in fix({ 'main.tf': main, 'empty/main.tf': '' }, { transforms, preventive: true }).changed;
  };
  expect(['[var.size][0]', '[var.size][1]', '[var.size]'].map(isProved)).toEqual([true, false, false]);
});
