import { describe, expect, test } from 'vitest';
import { fix, optionsFor } from '../support/engine.ts';
import { installed } from '../support/installed.ts';
import { planOf } from '../support/repository.ts';

const only = optionsFor(['--only', 'static-counts,keep-length']);

const filesWith = (question, argument, declaration = 'default = null') => ({
  'main.tf': `variable "on" { default = true }
resource "random_id" "key" { byte_length = 4 }
resource "aws_vpc" "main" {}
resource "aws_iam_role" "named" { name = "none" }
module "queue" {
  source = "./queue"
  key    = ${argument}
}
`,
  'queue/main.tf': `variable "key" {
  type = string
  ${declaration}
}
resource "terraform_data" "own" { count = 0 }
resource "terraform_data" "grant" {
  count = ${question} ? 1 : 0
}
`,
});

/** Undefined where the plan stops at an error. */
function grantsWithSwitchOff(files) {
  const { evaluation } = planOf({ ...files, 'terraform.tfvars': 'on = false\n' });
  const queue = evaluation.modules().at(-1);
  const { length } = queue.instances(queue.node.module.resources.get('terraform_data.grant'));
  return evaluation.errors.size === 0 ? length : undefined;
}

describe.for([
  'trimspace(var.key) != ""',
  'length(trimspace(var.key)) == 0',
  'var.key != null && trimspace(var.key) != ""',
  'var.key == null || trimspace(var.key) == ""',
  'try(trimspace(var.key), "") != ""',
  'trimspace(coalesce(var.key, " ")) != ""',
  'try(length(var.key), 0) > 0',
  'try(length(var.key) > 0, false)',
  'coalesce(var.key, "none") != "none"',
  'var.key != "none"',
  '"none" == var.key',
  'signum(length(var.key)) == 1',
  '1 - min(1, length(var.key)) > 0',
  'signum(length(trimspace(var.key))) > 0',
  'contains([null, ""], var.key)',
  '!contains(["", null], var.key)',
  'can(coalesce(var.key))',
  'try(coalesce(var.key, one(terraform_data.own[*].id)), "") != ""',
])('the test %s', (question) => {
  test.for(['null', '""', '" "', '"none"', '"given"'])('is answered, and as before for %s', (other) => {
    const files = filesWith(question, `var.on ? random_id.key.hex : ${other}`);
    const { changed, remaining } = fix(files, only);
    expect(remaining.map(({ attempt }) => attempt?.effect)).toEqual([]);
    expect(changed['main.tf']).toContain('has_key = ');
    const before = grantsWithSwitchOff(files);
    expect(before === undefined || grantsWithSwitchOff({ ...files, ...changed }) === before).toBe(true);
  });
});

test.for([
  ['signum(length(var.key))', 'count = coalesce(var.has_key, length(var.key) > 0) ? 1 : 0\n'],
  ['min(length(var.key), 1) * 2', 'count = (coalesce(var.has_key, length(var.key) > 0) ? 1 : 0) * 2\n'],
  ['signum(length(join("", terraform_data.own[*].id)))', 'count = length(terraform_data.own) > 0 ? 1 : 0\n'],
  ['min(length(var.key), 2)', undefined],
  ['min(length(var.key))', undefined],
])('the number %s is a test only if it is 1 or 0', ([count, expected]) => {
  const files = filesWith('TEST', 'random_id.key.hex');
  const module = files['queue/main.tf'].replace('TEST ? 1 : 0', count).replace('count = 0', 'count = 1');
  const { changed } = fix({ ...files, 'queue/main.tf': module }, only);
  expect(changed['queue/main.tf']).toEqual(expected && expect.stringContaining(expected));
});

test.for([
  ...['> 0', '>= 1', '!= 0', '== 0', '< 1', '<= 0'].map((test) => `length(var.key) ${test} ? 1 : 0`),
  'signum(length(var.key))',
  'min(length(var.key), 1)',
])('a caller whose value is opaque needs no answer to %s', (count) => {
  const files = filesWith('TEST', 'random_id.key.hex');
  const other = 'variable "given" { type = string }\nmodule "other" {\n  source = "./queue"\n  key = var.given\n}\n';
  const module = files['queue/main.tf'].replace('TEST ? 1 : 0', count);
  const { changed, remaining } = fix({ ...files, 'other.tf': other, 'queue/main.tf': module }, only);
  expect([Object.keys(changed).sort(), remaining.length]).toEqual([['main.tf', 'queue/main.tf'], 0]);
});

test('a test of the length still fails on null, for a try to catch', () => {
  const { changed } = fix(
    filesWith('try(length(var.key) > 0, false)', 'var.on ? random_id.key.hex : lower(var.on)'),
    only,
  );
  expect(changed['main.tf']).toContain('lower(var.on) != ""');
  expect(changed['queue/main.tf']).toContain('try(coalesce(var.has_key, length(var.key) > 0), false)');
});

test.for([
  ['try(length(local.key) > 0, false)', 'try(local.on && length(random_id.key[*]) > 0, false)'],
  ['try(length(local.key) > 0, true)', ', length(local.key) > 0][0], true)'],
])('in %s, null still gives the fallback', ([question, expected]) => {
  const main = `resource "random_id" "key" {}
locals {\n  on  = true\n  key = local.on ? random_id.key.hex : null\n}
resource "terraform_data" "grant" { count = ${question} ? 1 : 0 }\n`;
  expect(fix(main, only).changed['main.tf']).toContain(expected);
});

test('a test in words of its own stays behind the companion as it was written', () => {
  const { changed } = fix(filesWith('!contains([null, ""], var.key)', 'random_id.key.hex'), only);
  expect(changed['queue/main.tf']).toContain('count = coalesce(var.has_key, !contains([null, ""], var.key)) ? 1 : 0');
});

test.for([
  ['an id may be the name that is compared', 'var.key != "none"', 'aws_iam_role.named.id'],
  ['the text may be the deployed id', 'var.key != "vpc-0a1b"', 'aws_vpc.main.id'],
  ['the text may be the value that was made up', 'var.key != "0a1b2c3d"', 'random_id.key.hex'],
  ['the word has the prefix', 'var.key != "arn:aws:iam::1:role/none"', 'aws_iam_role.named.arn'],
  [
    'a default takes the place of null',
    'var.key != "none"',
    'var.on ? random_id.key.hex : null',
    'default = "none"\n  nullable = false',
  ],
  ['another value is listed', 'contains([null, "", "none"], var.key)', 'aws_iam_role.named.id'],
])('there is no answer where %s', ([, ...parts]) => {
  const { changed, found } = fix(filesWith(...parts), only);
  expect([found.length, changed]).toEqual([1, {}]);
});

describe('a comparison with an empty document', () => {
  const POLICY = 'data "aws_iam_policy_document" "read" {\n  statement { resources = [aws_vpc.main.arn] }\n}\n';
  const given = (argument, word = '{}') => ({ ...filesWith(`var.key != "${word}"`, argument), 'policy.tf': POLICY });

  test.for([
    'jsonencode({ Resource = aws_vpc.main.arn })',
    'jsonencode({ Owner = aws_vpc.main.owner_id })',
    'data.aws_iam_policy_document.read.json',
    'data.aws_iam_policy_document.read.minified_json',
  ])('is answered for %s', (document) => {
    expect(fix(given(`var.on ? ${document} : "{}"`), only).changed['main.tf']).toContain('has_key = var.on\n');
  });

  test.for([
    ['the document may have no entry', 'jsonencode({ for id in compact([aws_vpc.main.owner_id]) : "a" => id })'],
    ['the text is a document too', 'jsonencode({ a = aws_vpc.main.owner_id })', '{\\"a\\":\\"1\\"}'],
  ])('has no answer where %s', ([, ...parts]) => {
    const { changed, found } = fix(given(...parts), only);
    expect([found.length, changed]).toEqual([1, {}]);
  });
});

test('a prefix tells an ARN from a word', () => {
  expect(fix(filesWith('var.key != "none"', 'aws_iam_role.named.arn'), only).changed['main.tf']).toContain(
    'has_key = true',
  );
});

describe('text that is built around a new value', () => {
  const around = (before, after) => `"${before}\${aws_iam_role.named.id}${after}"`;

  test.for([
    ['trimspace(var.key) != ""', around('alias/', '')],
    ['trimspace(var.key) != ""', around(' ', ' ')],
    ['trimspace(var.key) != ""', 'lower(aws_vpc.main.id)'],
    ['trimspace(var.key) != ""', 'jsonencode({ vpc = aws_vpc.main.id })'],
    ['var.key != ""', 'trimspace(aws_vpc.main.id)'],
    ['var.key != "none"', around('', '/*')],
  ])('passes %s as %s', (parts) => {
    const { changed, remaining } = fix(filesWith(...parts), only);
    expect([remaining.length, changed['main.tf']]).toEqual([0, expect.stringContaining('has_key = true')]);
  });

  test.for([
    ['trimspace(var.key) != ""', `" \${substr(aws_vpc.main.id, 40, 1)}\\n"`],
    ['var.key != ""', 'trimspace(substr(aws_vpc.main.id, 40, 1))'],
    ['var.key != "none-x"', around('', '-x')],
  ])('may fail %s as %s, and has no answer', (parts) => {
    const { changed, found } = fix(filesWith(...parts), only);
    expect([found.length, changed]).toEqual([1, {}]);
  });
});

test('a caller answers for the string that its value becomes', () => {
  const files = filesWith('try(length(var.key), 0) > 0', 'var.on ? random_id.key.hex : var.account');
  const { changed } = fix({ ...files, 'account.tf': 'variable "account" { default = 12 }\n' }, only);
  expect(changed['main.tf']).toContain('try(length(tostring(var.account)), 0) > 0');
});

test('a heredoc whose length is asked for has no answer', () => {
  const files = filesWith('min(length(var.key), 2) == 2', '<<-EOT\n    ${random_id.key.hex}\n  EOT');
  expect(fix(files, only).remaining).toHaveLength(1);
});

test('an answer does not repeat its condition', () => {
  const { changed } = fix(`variable "given" { default = null }
resource "random_id" "key" { count = 1 }
locals { key = var.given != null ? var.given : one(random_id.key[*].hex) }
resource "terraform_data" "grant" { count = local.key != null ? 1 : 0 }
`);
  expect(changed['main.tf']).toContain('(var.given != null ? true : length(random_id.key) > 0) ? 1 : 0');
});

describe('a list that is joined and tested', () => {
  const joinedBy = (separator) => {
    const files = filesWith(`join("${separator}", var.key) != ""`, 'var.on ? [random_id.key.hex] : ["", ""]');
    return { ...files, 'queue/main.tf': files['queue/main.tf'].replace('string', 'list(string)') };
  };

  test('is answered by the number of its elements that are not empty', () => {
    const files = joinedBy('');
    const { changed } = fix(files, only);
    expect(changed['queue/main.tf']).toContain('coalesce(var.key_count, length(compact(var.key))) > 0');
    expect(grantsWithSwitchOff({ ...files, ...changed })).toBe(0);
  });

  test('has no answer where the separator would show between empty elements', () => {
    expect(fix(joinedBy(','), only).changed).toEqual({});
  });
});

test.for([
  ['aws_db_instance.main.address', true],
  ['google_compute_address.main.address', true],
  ['aws_instance.main.public_ip', false],
  ['tls_private_key.main.public_key_openssh', false],
])('%s is vouched for: %s', ([attribute, isVouched]) => {
  const files = {
    ...filesWith('var.key != ""', attribute),
    'more.tf': `resource "${attribute.split('.')[0]}" "main" {}\n`,
  };
  const { found, taken } = fix(files, only);
  expect([found.length, taken.length]).toEqual([1, isVouched ? 1 : 0]);
});

test('a public key that may be empty is still never null', () => {
  const files = {
    ...filesWith('var.key != null', 'tls_private_key.main.public_key_openssh'),
    'more.tf': 'resource "tls_private_key" "main" {}\n',
  };
  expect([fix(files, only).taken.length, fix(installed(files)).taken.length]).toEqual([1, 1]);
});

describe("a module's own variable that overrides its test", () => {
  const withOverride = (question, more = 'variable "grant" { default = null }') => {
    const files = filesWith(question, 'var.on ? random_id.key.hex : ""');
    return { ...files, 'queue/main.tf': `${files['queue/main.tf']}${more}\n` };
  };

  test.for([
    'coalesce(var.grant, var.key != "")',
    '(var.grant != null ? var.grant : (length(var.key) > 0))',
    '(var.grant == null ? var.key != "" : var.grant)',
  ])('is set for %s, and the module stays as it is', (question) => {
    for (const files of [withOverride(question), installed(withOverride(question))]) {
      const { changed, remaining } = fix(files, only);
      expect([Object.keys(changed), remaining.length]).toEqual([['main.tf'], 0]);
      expect(changed['main.tf']).toContain('grant  = var.on\n');
    }
  });

  test('is left alone where it does something else too', () => {
    const other = 'resource "terraform_data" "audit" {\n  count = var.audit && var.grant != null ? 1 : 0\n}';
    const declared = 'variable "grant" { default = null }\nvariable "audit" { default = false }';
    const { found, changed } = fix(
      installed(withOverride('coalesce(var.grant, var.key != "")', `${declared}\n${other}`)),
      only,
    );
    expect([found.length, changed]).toEqual([1, {}]);
  });
});

test('`can` around an index into a map becomes a test of its keys', () => {
  const { changed } = fix(`resource "random_id" "s" { for_each = toset(["a"]) }
variable "vms" { default = { x = { subnet = "a" }, y = {} } }
locals { ids = { for name, s in random_id.s : name => s.hex } }
resource "terraform_data" "u" { for_each = { for name, vm in var.vms : name => vm if can(local.ids[vm.subnet]) } }
`);
  expect(changed['main.tf']).toContain('if try(contains(keys(local.ids), tostring(vm.subnet)), false)');
});

test.for([
  ['join("-", [var.on, random_id.key.hex])', true],
  ['lower(join("-", compact(concat([random_id.key.hex], [var.on]))))', true],
  ['format("%s%s", var.on, random_id.key.hex)', true],
  ['join("", [substr(random_id.key.hex, 9, 0)])', false],
  ['join("", slice([random_id.key.hex], 0, var.on ? 1 : 0))', false],
  ['format("%.0s", random_id.key.hex)', false],
])('a name is known not to be empty only if an id is always part of it: %s', ([name, isFilled]) => {
  const { changed } = fix(filesWith('var.key != ""', name), only);
  expect(changed['main.tf']?.includes('has_key = true') ?? false).toBe(isFilled);
});

test.for([
  ['["2", 1] : []', 'count = sum(tolist(["2", 1]))'],
  ['[1] : null', 'count = sum([1])'],
  ['[1] : ["2"]', 'count = sum(true ? [1] : ["2"])'],
])('a settled conditional goes only if its conversion is kept: %s', ([branches, expected]) => {
  const main = `resource "random_id" "key" {}
locals {\n  name = jsonencode(random_id.key.hex)\n}
resource "terraform_data" "grant" {
  count = sum(local.name != "" ? ${branches})
  input = random_id.key.hex
}
`;
  expect(fix(main, only).changed['main.tf']).toContain(expected);
});

test('a constant in a fallback object is answered as a constant', () => {
  const main = `resource "aws_iam_role" "app" { count = 1 }
locals {\n  role = try(aws_iam_role.app[0], { arn = "" })\n}
resource "terraform_data" "grant" { count = local.role.arn != "" ? 1 : 0 }
`;
  expect(fix(main, only).changed['main.tf']).toContain('count = length(aws_iam_role.app) > 0 ? 1 : 0');
});
