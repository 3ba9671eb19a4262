import { describe, expect, test } from 'vitest';
import { markNotNull } from '../../transforms/mark-not-null.ts';
import { fix } from '../support/engine.ts';
import { fixture, installedInput } from '../support/fixtures.ts';

/** The titles of all that the transform proposes in a run, also on top of its own drafts. */
function proposedFor(files) {
  const titles = [];
  const recording = {
    ...markNotNull,
    propose(finding, context) {
      const proposals = [...markNotNull.propose(finding, context)];
      titles.push(...proposals.map(({ title }) => title));
      return proposals;
    },
  };
  fix(files, { transforms: [recording] });
  return titles;
}

const inputOf = (name) => installedInput(fixture(`mark-not-null/${name}`));

test('a test for an empty string gets no mark that only rules out null', () => {
  expect(proposedFor(inputOf('arn-tested-for-empty'))).toEqual(['mark the value as not empty']);
});

test('a mark that does not cure the finding is not put around itself', () => {
  const titles = proposedFor({
    'main.tf': `resource "random_id" "key" { byte_length = 4 }
module "store" {
  source = "./store"
  key_id = random_id.key.hex
}
`,
    'store/main.tf': `variable "key_id" { type = string }
resource "terraform_data" "grant" { count = var.key_id != null && var.key_id != "" ? 1 : 0 }
`,
  });
  expect(titles).toEqual(['mark the value as not null']);
});

test.for([
  ['lower(aws_sqs_queue.jobs.arn)', 1],
  ['jsondecode(jsonencode({ jobs = aws_sqs_queue.jobs.arn })).jobs', 0],
])('no prefix is proposed behind one that is lost on the way, as in %s', ([value, proposals]) => {
  const main = `resource "aws_sqs_queue" "jobs" {}
resource "terraform_data" "grant" { count = ${value} != "" ? 1 : 0 }
`;
  expect(proposedFor(main)).toHaveLength(proposals);
});

test.for([
  ['', 'null', 'format("%s", module.kms.arn)'],
  ['create = true', 'null', 'format("%s", module.kms.arn)'],
  ['create = var.create', 'null', undefined],
  ['create = true', '""', '"arn:${trimprefix(module.kms.arn, "arn:")}"'],
  ['create = var.create', '""', undefined],
])("a third party's optional output is marked only if its call keeps it on: %s, else %s", ([setting, blank, mark]) => {
  const Modules = ['kms', 'db'].map((Key) => ({ Key, Source: `acme/${Key}/aws`, Dir: `.terraform/modules/${Key}` }));
  const { changed } = fix({
    'main.tf': `variable "create" { default = true }
module "kms" {
  source = "acme/kms/aws"
  ${setting}
}
module "db" {
  source = "acme/db/aws"
  key    = module.kms.arn
}
`,
    '.terraform/modules/modules.json': JSON.stringify({ Modules }),
    '.terraform/modules/kms/main.tf': `variable "create" { default = true }
resource "aws_kms_key" "this" { count = var.create ? 1 : 0 }
output "arn" { value = try(aws_kms_key.this[0].arn, ${blank}) }
`,
    '.terraform/modules/db/main.tf': `variable "key" {}\nresource "terraform_data" "grant" { count = var.key != ${blank} ? 1 : 0 }\n`,
  });
  expect(changed['main.tf']).toEqual(mark && expect.stringContaining(mark));
});

describe('where the test can be edited too', () => {
  const NEW = 'random_id.key.hex';
  const fixed = ({ argument, type = 'map(object({ id = optional(string) }))', repetition, version = '>= 1.6' }) => {
    const { changed, remaining } = fix({
      'main.tf': `resource "random_id" "key" { byte_length = 4 }
module "store" {
  source = "./store"
  keys   = ${argument}
}
`,
      'versions.tf': `terraform {\n  required_version = "${version}"\n}\n`,
      'store/main.tf': `variable "keys" { type = ${type} }\nresource "terraform_data" "grant" {\n  ${repetition}\n}\n`,
    });
    expect(remaining).toEqual([]);
    return changed;
  };
  const filtered = (condition, keys = 'var.keys') => ({
    argument: `{ a = { id = ${NEW} } }`,
    repetition: `for_each = { for name, key in ${keys} : name => key if ${condition} }`,
  });

  test('one flag goes before a mark', () => {
    const changed = fixed({ argument: NEW, type: 'string', repetition: 'count = var.keys != null ? 1 : 0' });
    expect(changed['main.tf']).toContain('has_keys = true');
  });

  test('a mark goes before a map of flags', () => {
    const changed = fixed(filtered('key.id != null'));
    expect(Object.keys(changed)).toEqual(['main.tf']);
    expect(changed['main.tf']).toContain(`format("%s", ${NEW})`);
  });

  test('a map of flags goes first where required_version allows an engine that takes no mark', () => {
    const changed = fixed({ ...filtered('key.id != null'), version: '>= 1.3' });
    expect(changed['main.tf']).toContain('keys_have_id');
    expect(changed['main.tf']).not.toContain('format(');
  });

  test('a map of flags remains for what no mark can say', () => {
    expect(fixed(filtered('key.id != ""'))['main.tf']).toContain('keys_have_id');
  });

  test('a try that would hide the mark goes with it', () => {
    const merged = '{ for name, key in var.keys : name => merge({ size = 1 }, key) }';
    const changed = fixed({ ...filtered('try(key.id, null) != null', merged), type: 'any' });
    expect(changed['main.tf']).toContain(`format("%s", ${NEW})`);
    expect(changed['store/main.tf']).toContain('if lookup(key, "id", null) != null');
  });

  test('a try stays where another caller may need it', () => {
    const changed = fixed({ ...filtered('try(key.id, null) != null'), type: 'any' });
    expect(changed['main.tf']).toContain('keys_have_id');
  });
});

test.for([
  ['arn:', true],
  ['arn:aws:kms:', false],
])('a prefix answers `startswith` only as far as it goes: %s', ([start, isMarked]) => {
  const { changed } = fix({
    'main.tf': 'resource "aws_kms_key" "main" {}\nmodule "db" {\n  source = "./db"\n  key = aws_kms_key.main.arn\n}\n',
    'db/main.tf': `variable "key" { type = string }
resource "terraform_data" "alias" { count = startswith(var.key, "${start}") ? 0 : 1 }
`,
  });
  expect(changed['main.tf']?.includes('"arn:${trimprefix(aws_kms_key.main.arn, "arn:")}"') ?? false).toBe(isMarked);
});
