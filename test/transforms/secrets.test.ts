import { describe, expect, test } from 'vitest';
import { fix, optionsFor } from '../support/engine.ts';

const only = (name) => optionsFor(['--only', name]);
const SECRET = 'variable "secret" {\n  sensitive = true\n  default = { a = "b" }\n}\n';

describe('an attribute that a provider works out from a sensitive argument', () => {
  const HOLDER = `${SECRET}resource "terraform_data" "a" { input = var.secret }\n`;

  test('is not spelled out in a for_each', () => {
    const { found } = fix(`${HOLDER}resource "terraform_data" "x" { for_each = terraform_data.a.output }\n`);
    expect(found[0].attempt.effect).toContain('for_each must not be sensitive');
  });

  test('is spelled out only as unsafe where an argument would get the mark', () => {
    const users =
      'resource "terraform_data" "x" { count = local.it.a == "b" ? 1 : 0 }\nresource "terraform_data" "y" { input = local.it }\n';
    const { found } = fix(`${HOLDER}locals { it = terraform_data.a.output }\n${users}`);
    expect(found[0].fix.status).toBe('unsafe');
    expect(found[0].fix.holds[0]).toContain('the input of terraform_data.y may become sensitive');
  });

  test('does not keep pin-keys from a set of it', () => {
    const policy = `${SECRET}resource "aws_iam_policy" "p" { name = var.secret.a }\n`;
    const user = 'resource "terraform_data" "x" {\n  for_each = toset([aws_iam_policy.p.arn])\n  input = each.key\n}\n';
    expect(fix(policy + user).changed['main.tf']).toContain('{ p = aws_iam_policy.p.arn }');
  });
});

describe('simplify-try', () => {
  const rewrittenWith = (other, argument = 'for_each = try(var.cfg.topics, {})') =>
    fix(
      {
        'main.tf': `resource "terraform_data" "a" {}
resource "tls_private_key" "key" { algorithm = "ED25519" }
resource "random_password" "off" { count = 0 }
ephemeral "random_password" "brief" { length = 8 }
module "m" {
  source = "./m"
  cfg    = { other = ${other}, topics = { a = terraform_data.a.id } }
}
`,
        'm/main.tf': `variable "cfg" {
  type    = object({ other = any, topics = map(string) })
  default = null
}
resource "terraform_data" "x" {
  ${argument}
}
`,
      },
      only('simplify-try'),
    ).changed['m/main.tf'];

  test.for(['tls_private_key.key', 'one(random_password.off[*].result)', 'ephemeral.random_password.brief.result'])(
    'does not compare an object that holds %s with null',
    (other) => {
      expect(rewrittenWith(other)).toContain('lookup(merge({}, var.cfg), "topics", {})');
      expect(rewrittenWith(other, 'count = can(var.cfg.topics) ? 1 : 0')).toContain(
        'contains(keys(merge({}, var.cfg)), "topics")',
      );
    },
  );

  test('compares one that holds no secret', () => {
    expect(rewrittenWith('tls_private_key.key.id')).toContain('var.cfg != null ? var.cfg.topics : {}');
  });
});

describe('a secret that other inputs let in', () => {
  const HEAD =
    'variable "on" { default = "no" }\nvariable "s" {\n  sensitive = true\n  default = "a"\n}\nresource "random_id" "a" {}\n';

  test('keeps `can` around an index by it', () => {
    const { changed } = fix(
      `${HEAD}locals {
  ids = { a = random_id.a.hex }
  vms = { x = { subnet = "a" }, y = { subnet = startswith(var.on, "y") ? var.s : "b" } }
}
resource "terraform_data" "u" { for_each = { for name, vm in local.vms : name => 1 if can(local.ids[vm.subnet]) } }
`,
      only('simplify-try'),
    );
    expect(changed).toEqual({});
  });

  test.for([
    ['it would leave a local unmarked', 'local.any', 'length(distinct(local.all)) > 0'],
    ['a try relies on it', 'local.any', 'try(length(distinct(local.ids)) > 0, false)'],
  ])('keeps `distinct` in a test for emptiness where %s', ([, condition, any]) => {
    const { changed, found } = fix(
      `${HEAD}locals {
  ids = [random_id.a.hex, random_id.a.hex]
  all = concat(local.ids, startswith(var.on, "y") ? [var.s] : [])
  any = ${any}
}
resource "terraform_data" "x" { count = ${condition} ? 1 : 0 }
`,
      only('keep-length'),
    );
    expect([found.length, changed]).toEqual([1, {}]);
  });
});

test.for([
  'resource "local_sensitive_file" "y" { content = local.it }',
  'resource "terraform_data" "y" {\n  input = local.it\n  lifecycle { ignore_changes = all }\n}',
])('a new mark holds no fix where Terraform plans no update for it: %s', (reader) => {
  const holder = `${SECRET}resource "terraform_data" "a" { input = var.secret.a }\nlocals { it = terraform_data.a.output }\n`;
  const { found } = fix(`${holder}resource "terraform_data" "x" { count = local.it == "b" ? 1 : 0 }\n${reader}\n`);
  expect(found[0].fix.status).toBe('safe');
});
