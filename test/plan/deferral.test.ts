import { describe, expect, test } from 'vitest';
import { planOf } from '../support/repository.ts';
import { expectMarkedFindings, OLD_TERRAFORM, OPENTOFU } from './marked-source.ts';

const PENDING = `
resource "terraform_data" "a" { input = "main.tf" }
resource "terraform_data" "many" { count = 2 }
resource "terraform_data" "none" {
  count = 0
  input = terraform_data.a.id
}
locals { name = terraform_data.a.input }
data "local_file" "late" {
  filename   = "main.tf"
  depends_on = [terraform_data.a]
}
module "mixed" { source = "./mixed" }
module "counted" {
  source = "./mixed"
  count  = 1
}
module "off" {
  source = "./mixed"
  count  = 0
}
module "empty" { source = "./echo" }
module "fed" {
  source = "./echo"
  value  = terraform_data.a.input
}
module "chained" {
  source     = "./echo"
  depends_on = [terraform_data.a]
}
`;
const MODULES = {
  'mixed/main.tf': `
    resource "terraform_data" "inner" {}
    output "id" { value = terraform_data.inner.id }
    output "constant" { value = "main.tf" }`,
  'echo/main.tf': `
    variable "value" { default = "main.tf" }
    output "value" { value = var.value }`,
};

const reader = (body, isDeferred) => `
data "local_file" "read" {
  ${body.includes('filename') ? '' : 'filename = "main.tf"'}
  ${body}
}
resource "terraform_data" "user" {
  count = length(join("", data.local_file.read[*].content)) % 2 ${isDeferred ? '# error' : ''}
}`;
const condition = (test) => `lifecycle {\n postcondition {\n condition = ${test}\n error_message = "No."\n }\n }`;

describe('a data source', () => {
  test.each([
    ['filename = terraform_data.a.output', true],
    ['depends_on = [terraform_data.a]', true],
    ['depends_on = [terraform_data.many[0]]', true],
    ['depends_on = [terraform_data.none]', false],
    ['filename = terraform_data.a.input', true],
    ['filename = true ? "main.tf" : terraform_data.a.input', true],
    ['count = length(terraform_data.many)', true],
    ['filename = local.name', false],
    ['filename = module.fed.value', false],
    ['filename = data.local_file.late.filename', false],
    ['depends_on = [data.local_file.late]', false],
    ['depends_on = [local.name]', true],
    ['depends_on = [module.mixed]', true],
    ['depends_on = [module.counted[0]]', true],
    ['depends_on = [module.fed]', true],
    ['depends_on = [module.empty]', false],
    ['depends_on = [module.off]', false],
    ['depends_on = [module.mixed.id]', true],
    ['depends_on = [module.mixed.constant]', false],
    [condition('local.name != ""'), true],
    [`filename = local.name\n${condition('self.content != ""')}`, true],
    [condition('self.content != ""'), false],
  ])('with %j is deferred: %s', (body, isDeferred) => {
    expectMarkedFindings({ ...MODULES, 'main.tf': PENDING + reader(body, isDeferred) });
  });

  test('that is deferred keeps its keys, its arguments and its nulls', () => {
    expectMarkedFindings(`
      resource "terraform_data" "a" {}
      data "cloudinit_config" "late" {
        for_each   = toset(["x", "y"])
        depends_on = [terraform_data.a]
        part { content = each.key }
      }
      locals { late = data.cloudinit_config.late["x"] }
      resource "terraform_data" "keys" { for_each = data.cloudinit_config.late }
      resource "terraform_data" "block" { for_each = toset(local.late.part[*].content) }
      resource "terraform_data" "unset" { count = local.late.part[0].filename == null ? 1 : 0 }
      resource "terraform_data" "defaulted" { count = local.late.gzip ? 1 : 0 } # error
      resource "terraform_data" "computed" { for_each = toset([local.late.rendered]) } # error
    `);
  });

  test('that waits for a resource which may have no instances gives a warning', () => {
    const waiting = reader('depends_on = [terraform_data.maybe]', true).replace('# error', '# warning');
    expectMarkedFindings(
      `variable "n" { type = number }\nresource "terraform_data" "maybe" { count = var.n }${waiting}`,
      {
        real: false,
      },
    );
  });
});

describe('a data source two modules down', () => {
  const nested = (argument, isDeferred) => ({
    ...MODULES,
    'main.tf': `${PENDING}module "outer" {\n source = "./outer"\n ${argument}\n}`,
    'outer/main.tf': 'module "inner" { source = "../inner" }',
    'inner/main.tf': reader('', isDeferred),
  });

  test.each([
    ['depends_on = [terraform_data.a]', true],
    ['depends_on = [terraform_data.none]', true],
    ['depends_on = [data.local_file.late]', true],
    ['depends_on = [module.fed]', true],
    ['depends_on = [module.chained]', true],
    ['depends_on = [module.counted[0]]', true],
    ['depends_on = [module.mixed.constant]', false],
    ['depends_on = [module.empty]', false],
    ['depends_on = [module.off]', false],
    ['depends_on = []', false],
    ['count = length(terraform_data.many)', false],
    ['count = [1, module.mixed][0]', false],
    ['count = 0\n depends_on = [terraform_data.a]', false],
  ])('under a call with %j is deferred: %s', (argument, isDeferred) => {
    expectMarkedFindings(nested(argument, isDeferred));
  });

  test.each([OLD_TERRAFORM, OPENTOFU])('is not deferred by one instance of a module on $name 1.$minor', (engine) => {
    expectMarkedFindings(nested('depends_on = [module.counted[0]]', false), { engine, real: engine !== OPENTOFU });
  });

  test('names the call and what it waits for', () => {
    const [{ trace }] = planOf(nested('depends_on = [module.mixed]', true)).findings;
    let start = trace;
    while (!start.origin) [start] = start.from;
    expect(start.origin.waitsFor).toMatchObject({ call: ['outer'], pending: ['module.mixed.terraform_data.inner'] });
  });
});
