import { describe, expect, test } from 'vitest';
import { planOf } from '../support/repository.ts';
import { expectMarkedFindings, OPENTOFU } from './marked-source.ts';

const UNKNOWN = 'resource "terraform_data" "u" { input = "x" }\nlocals { u = terraform_data.u.output }';
const LOOP = (mark) =>
  `variable "ids" { default = [] }\nresource "terraform_data" "a" { for_each = toset(var.ids) } ${mark}`;

describe('the blocks that need known keys', () => {
  test('include imports', () => {
    expectMarkedFindings(`${UNKNOWN}
      resource "terraform_data" "a" { for_each = toset(["x"]) }
      import {
        for_each = toset([local.u]) # error
        to       = terraform_data.a[each.key]
        id       = each.key
      }`);
  });

  const importing = (collection, mark = '') => `${UNKNOWN}
    resource "terraform_data" "a" { count = 1 }
    import {
      for_each = ${collection} ${mark}
      to       = terraform_data.a[each.key]
      id       = each.value.id
    }`;

  test('do not include an import over a list', () => {
    expectMarkedFindings(importing('[{ id = "a" }]'));
  });

  test('include an import with unknown values, on Terraform alone', () => {
    expectMarkedFindings(importing('[{ id = "a", other = local.u }]', '# error'));
    expectMarkedFindings(importing('[{ id = "a", other = local.u }]'), { engine: OPENTOFU });
  });

  test("include those with OpenTofu's enabled", () => {
    const source = `${UNKNOWN}
      resource "terraform_data" "a" {
        lifecycle { enabled = local.u != "" } # error
      }
      module "late" {
        source = "./m"
        lifecycle { enabled = local.u != "" } # error
      }
      module "off" {
        source = "./m"
        ids    = [local.u]
        lifecycle { enabled = false }
      }
      resource "terraform_data" "off" {
        lifecycle { enabled = false }
      }
      resource "terraform_data" "b" { for_each = toset(terraform_data.off[*].id) }`;
    expectMarkedFindings({ 'main.tf': source, 'm/main.tf': LOOP('') }, { engine: OPENTOFU });
  });

  test('include ephemeral resources', () => {
    expectMarkedFindings(`${UNKNOWN}
      ephemeral "random_password" "a" {
        for_each = toset([local.u]) # error
        length   = 8
      }
      ephemeral "random_password" "b" {
        count  = 2
        length = length(local.u)
      }`);
  });

  test('are read from JSON', () => {
    const json = `{ "resource": { "terraform_data": {
      "u": { "input": "x" },
      "fine": { "for_each": { "a": "\${terraform_data.u.output}" } },
      "late": { "for_each": "\${toset([terraform_data.u.output])}", "//": "# error" },
      "keyed": { "for_each": { "\${terraform_data.u.output}": 1 }, "//": "# error" }
    } } }`;
    expectMarkedFindings({ 'main.tf.json': json });
  });

  test('are taken from override files', () => {
    expectMarkedFindings({
      'main.tf': `${UNKNOWN}
        locals { names = ["a"] }
        resource "terraform_data" "cured" { for_each = toset([local.u]) }
        resource "terraform_data" "broken" { count = 1 }
        resource "terraform_data" "fed" { for_each = toset(local.names) } # error`,
      'override.tf': `
        locals { names = [local.u] }
        resource "terraform_data" "cured" { for_each = toset(["a"]) }
        resource "terraform_data" "broken" { count = length(local.u) } # error`,
    });
  });
});

test('a resource that is imported is read while planning', () => {
  const integer = (name, repetition = '') =>
    `resource "random_integer" "${name}" {\n ${repetition}\n min = 1\n max = 9\n}`;
  expectMarkedFindings({
    'main.tf': `${integer('one')}\n${integer('some', 'count = 2')}\n${integer('off')}
      module "m" {
        source   = "./m"
        for_each = toset(["old", "new"])
      }
      import {
        to = random_integer.one
        id = "3,1,9"
      }
      import {
        for_each = ["3,1,9"]
        to       = random_integer.some[each.key]
        id       = each.value
      }
      import {
        for_each = {}
        to       = random_integer.off
        id       = each.value
      }
      import {
        to = module.m["old"].random_integer.inner
        id = "3,1,9"
      }
      data "local_file" "waits" {
        filename   = "main.tf"
        depends_on = [random_integer.one]
      }
      resource "terraform_data" "one" { count = random_integer.one.result }
      resource "terraform_data" "first" { count = random_integer.some[0].result }
      resource "terraform_data" "second" { count = random_integer.some[1].result } # error
      resource "terraform_data" "off" { count = random_integer.off.result } # error
      resource "terraform_data" "old" { count = module.m["old"].result }
      resource "terraform_data" "new" { count = module.m["new"].result } # error
      resource "terraform_data" "read" { count = length(data.local_file.waits.content) % 2 } # warning`,
    'm/main.tf': `${integer('inner')}\noutput "result" { value = random_integer.inner.result }`,
  });
});

describe('a module', () => {
  const calling = (repetition, mark) => ({
    'main.tf': `${UNKNOWN}\nmodule "m" {\n source = "./m"\n ids = [local.u]\n ${repetition}\n}`,
    'm/main.tf': LOOP(mark),
  });

  test.each([
    ['count = 0', ''],
    ['for_each = {}', ''],
    ['count = 2', '# error'],
    ['count = length(local.u) # error', ''],
  ])('called with %s', (repetition, mark) => expectMarkedFindings(calling(repetition, mark)));

  test('that may have no instances gives warnings', () => {
    const files = { ...calling('count = var.n', '# warning'), 'variables.tf': 'variable "n" { type = number }' };
    expectMarkedFindings(files, { real: false });
  });

  test('fails once for each instance that is given unknown keys', () => {
    const files = calling('for_each = { a = local.u, b = "known", c = local.u }', '');
    const { findings } = planOf({ ...files, 'main.tf': files['main.tf'].replace('[local.u]', '[each.value]') });
    expect(findings.map(({ address }) => address)).toEqual([
      'module.m["a"].terraform_data.a',
      'module.m["c"].terraform_data.a',
    ]);
  });
});

describe('after a failing block', () => {
  test('what only follows from it is hidden, and the rest is reported', () => {
    expectMarkedFindings({
      'main.tf': `${UNKNOWN}
        resource "terraform_data" "first" { for_each = toset([local.u]) } # error
        resource "terraform_data" "follows" { for_each = terraform_data.first }
        resource "terraform_data" "further" { count = length(terraform_data.follows) }
        resource "terraform_data" "beside" { count = length(local.u) } # error
        module "m" {
          source = "./m"
          ids    = [local.u]
        }
        resource "terraform_data" "blocked_output" { for_each = module.m.all }
        resource "terraform_data" "other_output" { for_each = toset([module.m.id]) } # error`,
      'm/main.tf': `${LOOP('# error')}
        resource "terraform_data" "b" {}
        output "all" { value = terraform_data.a }
        output "id" { value = terraform_data.b.id }`,
    });
  });

  test('a failure with a cause of its own is reported, although Terraform shows it only on the next try', () => {
    const source = `${UNKNOWN}
      resource "terraform_data" "first" { for_each = toset([local.u]) } # error
      resource "terraform_data" "second" {
        count      = length(local.u) # error
        depends_on = [terraform_data.first]
      }`;
    expectMarkedFindings(source, { real: false });
  });
});

describe('a value that is out of sight', () => {
  test('is no failure, and turns one that hangs on it into a warning', () => {
    const source = `${UNKNOWN}
      variable "on" { type = bool }
      variable "names" { type = list(string) }
      resource "terraform_data" "opaque" { for_each = toset(var.names) }
      resource "terraform_data" "values" { for_each = { for name in var.names : name => local.u } }
      resource "terraform_data" "branch" { for_each = toset(var.on ? [local.u] : []) } # warning
      resource "terraform_data" "maybe_empty" { for_each = toset([for name in var.names : "\${name}\${local.u}"]) } # warning
      resource "terraform_data" "either_way" { for_each = toset(concat(var.names, [local.u])) } # error`;
    expectMarkedFindings(source, { real: false });
  });
});

describe('a module that is not installed', () => {
  test.each([
    ['depends_on = [terraform_data.u]', true],
    ['depends_on = [terraform_data.none]', false],
    ['ids = toset([local.u])', true],
    ['tags = { (local.u) = "a" }', true],
    ['groups = { a = { rules = { for id in [local.u] : id => 1 } } }', true],
    ['tags = merge({ a = "a" }, { (local.u) = "a" })', true],
    ['id = local.u', false],
    ['ids = [local.u]', false],
    ['tags = { a = local.u }', false],
  ])('with %s is in doubt: %s', (argument, isInDoubt) => {
    const source = `${UNKNOWN}
      resource "terraform_data" "none" { count = 0 }
      module "m" { ${isInDoubt ? '# warning' : ''}
        source = "acme/widget/aws"
        ${argument}
      }
      resource "terraform_data" "user" { for_each = toset(module.m.names) }`;
    expectMarkedFindings(source, { real: false });
  });
});
