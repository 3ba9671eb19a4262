import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLEAN, FIXABLE, tffix, treeOf } from '../cli/harness.ts';
import { repositoryOf } from '../support/repository.ts';

const using = (value) => `resource "terraform_data" "user" {\n  input = ${value}\n}\n`;
const calling = (source, more = '') => `module "child" {\n  source = "${source}"\n${more}}\n`;
const CHILD = { 'child/main.tf': 'output "name" {\n  value = 1\n}\n' };

describe('a broken configuration', () => {
  test.for([
    ['var.nam is not declared', 'main.tf:2:11', `${using('var.nam')}variable "name" {}\n`],
    ['local.gone is not declared', 'main.tf:2:15', using('try(local.gone, local.gone, 1)')],
    ['module.gone is not declared', 'main.tf:2:11', using('module.gone.id')],
    ['aws_vpc.gone is not declared', 'main.tf:2:11', using('aws_vpc.gone[*].id')],
    ['data.aws_region.gone is not declared', 'main.tf:2:11', using('data.aws_region.gone.name')],
    ['item is not declared', 'main.tf:2:24', using('[for item in item : 1]')],
    ['var.gone is not declared', 'main.tf:2:11', 'resource "terraform_data" "a" {\n  count = var.gone\n}\n'],
    ['var.gone is not declared', 'main.tf.json:1:', { 'main.tf.json': '{"locals":{"a":"${var.gone}"}}' }],
    ['var.gone is not declared', 'override.tf:2:11', { 'main.tf': using(1), 'override.tf': using('var.gone') }],
    [
      'var.gone is not declared',
      'child/main.tf:2:11',
      { 'a/main.tf': calling('../child'), 'b/main.tf': calling('../child'), 'child/main.tf': using('var.gone') },
    ],
    [
      'module.child has no output "id"',
      'main.tf:2:11',
      { 'main.tf': using('module.child.id') + calling('./child'), ...CHILD },
    ],
    ['local.a depends on itself', 'local.a -> local.b -> local.a', 'locals {\n  a = [local.b]\n  b = local.a\n}\n'],
    ['local.a depends on itself', 'main.tf:2:3', 'locals {\n  a = { x = 1, y = local.a.x }\n}\n'],
    [
      'Modules call each other in a cycle',
      'child/main.tf:2:12',
      { 'main.tf': calling('./child'), 'child/main.tf': calling('../') },
    ],
    ['Modules call each other in a cycle', 'main.tf:2:12', calling('./')],
    ['Cannot read the module folder gone', 'main.tf:2:12', calling('./gone')],
    [
      'modules.json is corrupt',
      'terraform get',
      { 'main.tf': calling('acme/net/aws'), '.terraform/modules/modules.json': '{"Mod' },
    ],
    ['no Terraform', '', { 'README.md': '' }],
  ])('says "%s" once, at %s', async ([message, place, files]) => {
    const { status, stderr } = await tffix(repositoryOf(files));
    expect(stderr.match(/^error: .*/gm)).toEqual([expect.stringContaining(message)]);
    expect(stderr).toContain(place);
    expect(status).toBe(2);
  });

  test.for(['gone', 'gone/main.tf', 'main.tf/inside', 'dangling', 'loop'])(
    'names the path %s, which leads nowhere',
    async (path) => {
      const dir = repositoryOf(FIXABLE);
      symlinkSync('gone', join(dir, 'dangling'));
      symlinkSync('loop', join(dir, 'loop'));
      const { status, stdout, stderr } = await tffix(dir, ['.', path, '--write']);
      expect(stderr.match(/^error: .*/gm)).toEqual([expect.stringContaining(path)]);
      expect([status, stdout, readFileSync(join(dir, 'main.tf'), 'utf8')]).toEqual([2, '', FIXABLE]);
    },
  );

  test('gets a guess at the name, and is not written to', async () => {
    const dir = repositoryOf(FIXABLE + using('var.enable'));
    const before = treeOf(dir);
    expect((await tffix(dir, ['--write'])).stderr).toContain('Did you mean "enabled"?');
    expect(treeOf(dir)).toEqual(before);
  });

  test('is not one whose modules.json is stale', async () => {
    const Modules = [{ Key: 'child', Source: 'acme/net/aws', Dir: '.terraform/modules/gone' }];
    const files = {
      'main.tf': calling('acme/net/aws'),
      '.terraform/modules/modules.json': JSON.stringify({ Modules }),
    };
    const { status, stdout } = await tffix(repositoryOf(files));
    expect(status).toBe(0);
    expect(stdout).toContain('not installed');
  });
});

const NAMES_THAT_ARE_NOT_REFERENCES = `
variable "rules" {
  type    = list(object({ port = optional(number, 1) }))
  default = []
}
provider "unused" {
  region = var.gone
}
resource "aws_instance" "web" {
  provider = aws.eu_west
  tags     = { Name = "%{ for index, local in var.rules }\${index}\${local.port}%{ endfor }" }
  ami      = convert(path.module, string)
  dynamic "ebs_block_device" {
    for_each = var.rules
    iterator = each_rule
    labels   = [each_rule.key]
    content {
      size = each_rule.value.port
    }
  }
  provisioner "local-exec" {
    when       = destroy
    on_failure = continue
    command    = self.id
  }
  lifecycle {
    ignore_changes = [user_data, tags["Name"], root_block_device[0].size]
    action_trigger {
      events  = [before_create]
      actions = [action.aws_lambda_invoke.notify]
    }
  }
}
check "health" {
  data "http" "site" {}
  assert {
    condition = data.http.site.status_code == 200
  }
}
import {
  to = aws_vpc.to_be_generated
  id = "vpc-1"
}
output "id" {
  value = [resource.aws_instance.web.id, terraform.workspace, var["rules"]]
}
`;

const JSON_WITH_A_DYNAMIC_BLOCK = JSON.stringify({
  resource: {
    aws_lb: {
      a: { rule: { '//': '${old.name}', dynamic: { port: { for_each: [], content: { n: '${port.value}' } } } } },
    },
  },
});

test.for([
  ['keywords, iterators and the data source of a check', NAMES_THAT_ARE_NOT_REFERENCES],
  ["a provider's blocks in JSON", { 'main.tf.json': JSON_WITH_A_DYNAMIC_BLOCK }],
  ['a reference that an override replaces', { 'main.tf': using('var.gone'), 'override.tf': using(1) }],
  ['a missing output in a try', { 'main.tf': using('try(module.child.id, 1)') + calling('./child'), ...CHILD }],
  [
    'the key of a module',
    { 'main.tf': using('module.child.a.name') + calling('./child', 'for_each = { a = 1 }\n'), ...CHILD },
  ],
  ['an output that a stand-in lacks', using('module.child.any') + calling('terraform-aws-modules/eks/aws')],
  ['a loop variable named local', `locals {\n  a = [for local in [] : local.a]\n}\n${CLEAN}`],
  [
    'what Terragrunt may generate',
    { 'live/terragrunt.hcl': 'terraform {\n  source = "../app"\n}\n', 'app/main.tf': using('var.generated') },
  ],
  [
    'what Terragrunt may generate through the remote address of the repository',
    {
      'live/root.hcl': 'generate "variables" {\n  path = "variables.tf"\n  contents = file("variables.txt")\n}\n',
      'live/app/terragrunt.hcl': `include {\n  path = "../root.hcl"\n}\nterraform {\n  source = "git::https://example.com/infra//app"\n}\n`,
      'app/main.tf': using('var.generated'),
    },
  ],
  ['the templates of a Terragrunt scaffold', { 'main.tf': CLEAN, '.boilerplate/terragrunt.hcl': '{{ range .x }}' }],
  [
    'a unit whose code is all generated',
    { 'app/main.tf': CLEAN, 'live/terragrunt.hcl': 'terraform {\n  source = "."\n}\n' },
  ],
  ['what Terramate may generate', { 'terramate.tm.hcl': '', 'app/main.tf': using('local.generated') }],
  ['what a template may declare', { 'main.tf': using('local.generated'), 'locals.tf.j2': '' }],
  ['what an ignored file may declare', { 'main.tf': using('local.secret'), '.gitignore': 'secrets.tf\n' }],
])('raises no alarm over %s', async ([, files]) => {
  expect(await tffix(repositoryOf(files))).toMatchObject({ status: 0, stderr: '' });
});

test.for([
  ['generates only a provider', '"provider \\"aws\\" {}"', {}],
  [
    'is not what deploys it',
    'file("variables.txt")',
    { 'app/backend.tf': 'terraform {\n  backend "s3" { key = "k" }\n}\n' },
  ],
])('an undeclared name is an error beside a unit that %s', async ([, contents, more]) => {
  const unit = `generate "more" {\n  contents = ${contents}\n}\nterraform {\n  source = "tfr:///acme/thing/aws"\n}\n`;
  const files = { 'live/terragrunt.hcl': unit, 'app/main.tf': using('var.missing'), ...more };
  expect(await tffix(repositoryOf(files))).toMatchObject({ status: 2, stderr: expect.stringContaining('var.missing') });
});

test.for(['a', 'z'])('a generating unit does not excuse the module %s from the root that calls it', async (name) => {
  const files = {
    'live/terragrunt.hcl': 'generate "more" {\n  contents = file("variables.txt")\n}\n',
    // With a finding, the module is kept from one root to the next.
    [`${name}/main.tf`]: `${using('var.missing')}resource "terraform_data" "each" { for_each = toset([uuid()]) }\n`,
    'examples/one/main.tf': `module "m" {\n  source = "../../${name}"\n}\n`,
  };
  expect(await tffix(repositoryOf(files))).toMatchObject({ status: 2, stderr: expect.stringContaining('var.missing') });
});
