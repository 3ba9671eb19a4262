// A table that an input picks from gives one entry today, and a fix has to hold for the others too.
import { describe, expect, test } from 'vitest';
import { fix, optionsFor } from '../support/engine.ts';
import { installed } from '../support/installed.ts';

const tableOf = (dev, prod) => `variable "env" { default = "dev" }
locals {
  table = { dev = ${dev}, prod = ${prod} }
}
`;
const each = (keys) =>
  `resource "terraform_data" "x" {\n  for_each = ${keys}\n  input = "\${each.key} \${each.value}"\n}\n`;
const only = (name) => optionsFor(['--only', name]);

describe('an ARN that is read from an entry', () => {
  const RESOURCES = `provider "aws" { alias = "west" }
resource "aws_sns_topic" "alerts" { name = "alerts" }
resource "aws_sns_topic" "pages" { name = "pages" }
resource "aws_sns_topic" "unnamed" {}
resource "aws_sns_topic" "west" {
  provider = aws.west
  name     = "alerts"
}
resource "aws_sqs_queue" "alerts" { name = "alerts" }
data "aws_sns_topic" "shared" { name = "shared" }
`;
  const spelled = (files) => fix(files, only('spell-out-identifiers')).found[0].fix?.status;
  const inRoot = (other) =>
    RESOURCES + tableOf('aws_sns_topic.alerts', other) + each('toset([local.table[var.env].arn])');
  const inModule = (other) => ({
    'main.tf': `${RESOURCES}${tableOf('aws_sns_topic.alerts', other)}module "m" {
  source = "./m"
  topic  = local.table[var.env]
}
`,
    'm/main.tf': `variable "topic" {}\n${each('toset([var.topic.arn])')}`,
  });

  test('is spelled out where all entries are alike', () => {
    expect([inRoot, inModule].map((files) => spelled(files('aws_sns_topic.pages')))).toEqual(['safe', 'safe']);
  });

  test('is spelled out through a function that hides the entries', () => {
    const topics = 'flatten([aws_sns_topic.alerts, aws_sns_topic.pages])';
    expect(spelled(RESOURCES + each(`toset([for topic in ${topics} : topic.arn])`))).toBe('safe');
  });

  test('is not spelled out through such a function where an input may set the region', () => {
    const inRegion = (region) => `variable "region" {
  type    = string
  default = null
}
resource "aws_sns_topic" "alerts" {
  name   = "alerts"
  region = ${region}
}
${each('toset([zipmap(["a"], [aws_sns_topic.alerts])["a"].arn])')}`;
    expect(['null', 'var.region'].map((region) => spelled(inRegion(region)))).toEqual(['safe', undefined]);
  });

  test.for([
    'aws_sqs_queue.alerts',
    'aws_sns_topic.west',
    'aws_sns_topic.unnamed',
    'data.aws_sns_topic.shared',
    '{ arn = "arn:aws:sns:us-east-1:1:shared" }',
  ])('is not spelled out beside %s', (other) => {
    expect([inRoot, inModule].map((files) => spelled(files(other)))).toEqual([undefined, undefined]);
  });
});

describe('a mark on an entry', () => {
  function markFor(question, prod) {
    const main = `resource "aws_vpc" "main" {}
resource "aws_vpc" "spare" {}
resource "aws_subnet" "a" {}
resource "random_pet" "name" {}
${tableOf('aws_vpc.main.id', prod)}module "queue" {
  source = "./queue"
  id     = local.table[var.env]
}
`;
    const queue = `variable "id" { type = string }\nresource "terraform_data" "x" { count = var.id ${question} ? 1 : 0 }\n`;
    return fix(installed({ 'main.tf': main, 'queue/main.tf': queue }), only('mark-not-null')).found[0].fix;
  }

  test('needs one prefix for all entries', () => {
    expect(markFor('!= ""', 'aws_vpc.spare.id').status).toBe('safe');
    expect(markFor('!= ""', 'aws_subnet.a.id')).toBeUndefined();
  });

  test('is held where another entry may be null', () => {
    expect(markFor('!= null', 'aws_subnet.a.id').status).toBe('safe');
    expect(markFor('!= null', 'random_pet.name.prefix').holds).toContain(
      'The fix assumes that random_pet.name.prefix is never null.',
    );
  });
});

test.for([
  ['["sg-2"]', true],
  ['[terraform_data.app.id]', false],
  ['[module.relay.id]', false],
])('`distinct` leaves a new id only if no entry holds it too: %s', ([prod, isFixed]) => {
  const main = `${tableOf('["sg-1"]', prod)}resource "terraform_data" "app" {}
module "relay" {
  source = "./relay"
  id     = terraform_data.app.id
}
resource "terraform_data" "x" {
  count = length(distinct(concat([terraform_data.app.id], compact(local.table[var.env]))))
}
`;
  const files = { 'main.tf': main, 'relay/main.tf': 'variable "id" {}\noutput "id" { value = var.id }\n' };
  expect('main.tf' in fix(files, optionsFor(['--unsafe'])).changed).toBe(isFixed);
});

test.for([
  ['local.network.extra', true],
  ['false ? [data.terraform_remote_state.network.outputs.subnet] : []', true],
  ['flatten(data.aws_subnets.all[*].ids)', false],
])('`distinct` leaves a new id beside %s, which is empty today, only if that cannot hold it', ([others, isFixed]) => {
  const main = `variable "extra" { default = [] }
resource "aws_subnet" "app" {}
data "aws_subnets" "all" { count = 0 }
data "terraform_remote_state" "network" {}
locals {
  network = { extra = var.extra, own = aws_subnet.app.id }
}
resource "terraform_data" "x" {
  count = length(distinct(concat(${others}, [local.network.own])))
}
`;
  expect('main.tf' in fix(main).changed).toBe(isFixed);
});

describe('new keys for a merge are held where a later map would cease to override', () => {
  const SUBNETS = `variable "ports" {
  type    = map(number)
  default = {}
}
variable "zone" { default = "b" }
resource "terraform_data" "subnet" { for_each = toset(["a", "b"]) }
locals {
  ids    = { for zone, subnet in terraform_data.subnet : zone => subnet.id }
  picked = terraform_data.subnet[var.zone].id
}
${tableOf('{}', '{ (terraform_data.subnet["a"].id) = 443 }')}`;

  test.for([
    ['{ for zone, port in var.ports : local.ids[zone] => port }', "var.ports holding an instance's key"],
    ['local.table[var.env]', 'var.env changed'],
    ['{ (local.picked) = 443 }', 'var.zone changed'],
  ])('%s', ([later, phrase]) => {
    const main = SUBNETS + each(`merge({ for zone in ["a"] : terraform_data.subnet[zone].id => 80 }, ${later})`);
    const { found, changed } = fix(main, only('pin-keys'));
    expect([changed, found[0].fix.holds[0]]).toEqual([{}, expect.stringContaining(`never deployed with ${phrase},`)]);
  });
});

describe('a list of extra members is not tried with', () => {
  const EXTRA = 'variable "extra" { default = ["arn:read"] }\nresource "random_pet" "policy" {}\n';

  test('a key that the fix makes up', () => {
    const reader = 'output "all" { value = [for x in terraform_data.x : x.input] }\n';
    const main = EXTRA + each('toset(concat(var.extra, [random_pet.policy.id]))') + reader;
    expect(fix(main, only('pin-keys')).found[0].fix.status).toBe('safe');
  });

  test('a key of the block that fails', () => {
    const files = {
      'main.tf': `${EXTRA}module "role" {
  source = "./role"
  arns   = concat(["arn:base"], var.extra, [random_pet.policy.id])
}
`,
      'role/main.tf': `variable "arns" { type = list(string) }
resource "terraform_data" "summary" { input = join(",", var.arns) }
${each('toset(var.arns)')}`,
    };
    expect(fix(files, only('pin-keys')).found[0].fix.status).toBe('safe');
  });
});
