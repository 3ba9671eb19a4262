import { describe, expect, test } from 'vitest';
import { fix } from '../support/engine.ts';
import { fixture, installedInput } from '../support/fixtures.ts';

const inputOf = (name) => installedInput(fixture(`replace-depends-on/${name}`));

test('a library keeps its addresses, so the loss of order is declared', () => {
  const input = inputOf('third-party-gate-feeds-data-source');
  const { changed, taken } = fix({ ...input, 'variables.tf': 'variable "required" {}\n' });
  expect(changed['main.tf']).toContain('root_id = [local.tenant_root, module.logging][0]');
  expect(taken[0].notes.join()).toContain('module.hierarchy.random_uuid.usage_ping no longer waits for');
});

test('an output that is named in brackets gets a dot after the new index, and a test that names it a note', () => {
  const { changed, taken } = fix({
    'tests/app.tftest.hcl': 'run "named" {\n  assert { condition = module.app.name == "x" }\n}\n',
    'main.tf': `resource "terraform_data" "first" {}
module "app" {
  source     = "./app"
  depends_on = [terraform_data.first]
}
output "name" { value = module.app["name"] }
`,
    'app/main.tf': `data "aws_availability_zones" "all" {}
resource "terraform_data" "zone" { count = length(data.aws_availability_zones.all.names) }
output "name" { value = "x" }
`,
    'app/log.tf.json': '{"resource":{"terraform_data":{"log":{}}}}',
  });
  expect(changed['main.tf']).toContain('value = module.app[0].name');
  expect(taken[0].notes).toEqual([expect.stringContaining('module.app in tests/app.tftest.hcl')]);
});

test('a dependency may be written with `resource.`', () => {
  const { changed } = fix({
    'main.tf':
      'resource "terraform_data" "a" {}\nmodule "m" {\n  source = "./m"\n  count = 1\n  depends_on = [resource.terraform_data.a]\n}\n',
    'm/main.tf':
      'data "aws_availability_zones" "all" {}\nresource "terraform_data" "zone" { count = length(data.aws_availability_zones.all.names) }\n',
  });
  expect(changed['main.tf']).toContain('count = [1, resource.terraform_data.a][0]');
});

test('an early read of real infrastructure is held', () => {
  const [{ fix: held }] = fix(inputOf('data-source-needs-dependency')).remaining;
  expect(held.status).toBe('unsafe');
  expect(held.holds.join()).toContain('module.ingress.data.local_file.zones');
});

test('one output of a module that is not installed does not stand for all of it', () => {
  const input = inputOf('redundant-third-party');
  const main = input['main.tf'].replace('"./modules/cluster"', '"example/cluster/aws"');
  const { changed } = fix({ ...input, 'main.tf': main });
  expect(changed['main.tf']).toContain('[module.cluster.api_host, module.cluster][0]');
});

test('a module that is not installed, inside the one that fails, goes on waiting as a whole', () => {
  const { changed, remaining } = fix({
    'main.tf':
      'resource "terraform_data" "first" {}\nmodule "m" {\n  source = "./m"\n  depends_on = [terraform_data.first]\n}\n',
    'm/main.tf': `module "label" {
  source = "acme/label/aws"
}
data "aws_availability_zones" "all" {}
resource "aws_subnet" "each" {
  for_each = toset(data.aws_availability_zones.all.names)
}
`,
  });
  expect(changed['m/main.tf']).toContain('source = "acme/label/aws"\n\n  depends_on = [var.wait_for]');
  expect(remaining.map(({ finding }) => [finding.severity, finding.address])).toEqual([
    ['warning', 'module.m.module.label'],
  ]);
});

test('a resource that is switched off, and that no argument reaches, is named', () => {
  const input = inputOf('redundant-third-party');
  const dormant = 'resource "terraform_data" "legacy" {\n  count = 0\n}\n';
  const { taken } = fix({ ...input, '.terraform/modules/policy_sync/legacy.tf': dormant });
  expect(taken[0].notes).toEqual([
    'If switched on, module.policy_sync.terraform_data.legacy will not wait for module.cluster.',
  ]);
});

test('a data source that is switched off, and that would be read early, is named', () => {
  const dormant = 'data "local_file" "old" {\n  count    = 0\n  filename = "old"\n}\n';
  const { taken } = fix({ ...inputOf('redundant-third-party'), '.terraform/modules/policy_sync/old.tf': dormant });
  expect(taken[0].notes).toEqual([
    'If switched on, module.policy_sync.data.local_file.old may be read before module.cluster.',
  ]);
});

describe('a data source that comes to wait for wait_for', () => {
  const ZONES = `data "null_data_source" "zones" {
  inputs = { a = "1" }
}
resource "terraform_data" "zone" {
  for_each = data.null_data_source.zones.outputs
}
`;
  const READER = 'data "local_file" "settings" {\n  filename = "settings"\n}\n';
  const caller = (setting) => `resource "terraform_data" "net" {}\nmodule "m" {\n  source = "../m"\n  ${setting}\n}\n`;
  const fixBeside = (setting, module) =>
    fix({ ...module, 'a/main.tf': caller('depends_on = [terraform_data.net]'), 'b/main.tf': caller(setting) }).found[0]
      .fix;

  test.for([
    ['in the module', { 'm/main.tf': ZONES + READER }],
    [
      'in one that it calls',
      { 'm/main.tf': `${ZONES}module "inner" {\n  source = "./inner"\n}\n`, 'm/inner/main.tf': READER },
    ],
  ])('%s is unsafe where the for_each of another caller would defer it', ([, module]) => {
    const { status, holds } = fixBeside('for_each = { a = terraform_data.net.id }', module);
    expect(status).toBe('unsafe');
    expect(holds[0]).toContain('whenever terraform_data.net changes');
    expect(fixBeside('for_each = { a = 1 }', module).status).toBe('safe');
  });

  test('is no concern in a module that has none', () => {
    expect(fixBeside('for_each = { a = terraform_data.net.id }', { 'm/main.tf': ZONES }).status).toBe('safe');
  });
});

test('--preventive releases a harmless data source', () => {
  const { changed } = fix(inputOf('deferral-that-feeds-no-keys'), { preventive: true });
  expect(changed['main.tf']).toContain('name = ["logs", terraform_data.project][0]');
});

test('--preventive leaves a depends_on that defers only a look-up of real things', () => {
  const input = inputOf('deferral-that-feeds-no-keys');
  const module = 'variable "name" {}\n\ndata "local_file" "readers" {\n  filename = var.name\n}\n';
  expect(fix({ ...input, 'bucket/main.tf': module }, { preventive: true }).changed).toEqual({});
});

test('--preventive changes no address and gives up no order', () => {
  const input = inputOf('count-indexes-the-references');
  const path = '.terraform/modules/agents/main.tf';
  const module = input[path].replace(/for_each = .*/, 'for_each = toset(["linux"])');
  expect(fix({ ...input, [path]: module }, { preventive: true }).changed).toEqual({});
});

test.each([
  [2, true],
  [8, false],
])('--preventive, with %i resources that would each need a depends_on', (count, isWritten) => {
  const resources = Array.from(
    { length: count },
    (_, nth) => `resource "aws_sqs_queue" "queue_${nth}" {\n  delay_seconds = 1\n}\n`,
  );
  const files = {
    'main.tf': 'resource "aws_vpc" "main" {}\nmodule "m" {\n  source     = "./m"\n  depends_on = [aws_vpc.main]\n}\n',
    'm/main.tf': `data "aws_availability_zones" "all" {}\n${resources.join('')}`,
  };
  expect('m/main.tf' in fix(files, { preventive: true }).changed).toBe(isWritten);
});

describe('a data source that names a resource of its own module', () => {
  const filesWith = (repetition) => ({
    'main.tf': `resource "terraform_data" "settings" {}
resource "terraform_data" "site" { count = 1 }
module "app" {
  source     = "./app"
  ${repetition}
  depends_on = [terraform_data.settings]
}
`,
    'app/main.tf': `data "null_data_source" "zones" { inputs = { names = "a,b" } }
resource "terraform_data" "zone" { for_each = toset(split(",", data.null_data_source.zones.outputs.names)) }
resource "terraform_data" "folder" { input = "out" }
data "local_file" "settings" { filename = "\${terraform_data.folder.output}/settings.txt" }
`,
  });
  const WAITS = /settings\.txt"\s+depends_on = \[var\.wait_for\]/;

  test('goes on waiting for changes to the dependency', () => {
    expect(fix(filesWith('')).changed['app/main.tf']).toMatch(WAITS);
  });

  test('is left alone, with a note, where the count of the call would defer it too', () => {
    const { changed, taken } = fix(filesWith('count = length(terraform_data.site)'));
    expect(changed['app/main.tf']).not.toMatch(WAITS);
    expect(taken[0].notes).toEqual([expect.stringContaining('later changes to terraform_data.settings')]);
  });
});

test.for([
  ['http', 'id = [terraform_data.cluster.id, data.http.ready][0]'],
  ['aws_partition', 'id = terraform_data.cluster.id'],
])('whether a module goes on waiting for a %s that is read late hangs on what that reads', ([type, argument]) => {
  const { changed } = fix({
    'main.tf': `resource "terraform_data" "cluster" {}
data "${type}" "ready" { depends_on = [terraform_data.cluster] }
module "app" {
  source = "./app"

  id = terraform_data.cluster.id

  depends_on = [data.${type}.ready]
}
`,
    'app/main.tf': `variable "id" {}
data "aws_availability_zones" "all" {}
resource "terraform_data" "zone" {
  count = length(data.aws_availability_zones.all.names)
  input = var.id
}
`,
  });
  expect(changed['main.tf']).toContain(argument);
});

describe('with a var file that the run was not given', () => {
  const ZONES = `data "aws_availability_zones" "all" { depends_on = [aws_ssm_parameter.image] }
resource "aws_ssm_parameter" "image" { name = "/golden/image" }
resource "terraform_data" "zone" { count = length(data.aws_availability_zones.all.names) }
`;

  test('a data source that it switches on must not be read too early', () => {
    const main = `variable "read" { default = false }
${ZONES}data "aws_ssm_parameter" "image" {
  count = var.read ? 1 : 0
  name  = "/golden/\${data.aws_availability_zones.all.id}"
}
`;
    const holdsWith = (read) => fix({ 'main.tf': main, 'prod.tfvars': `read = ${read}\n` }).found[0].fix.holds;
    expect(holdsWith(false)).toEqual([]);
    expect(holdsWith(true)[0]).toContain(
      'with prod.tfvars, where it would read data.aws_ssm_parameter.image too early',
    );
  });

  test("nor one that it points from a vendor's parameter to the dependency", () => {
    const { found } = fix({
      'prod.tfvars': 'parameter = "/golden/image"\n',
      'main.tf': `variable "parameter" { default = "/aws/service/ami" }
resource "aws_ssm_parameter" "image" { name = "/golden/image" }
module "app" {
  source     = "./app"
  parameter  = var.parameter
  depends_on = [aws_ssm_parameter.image]
}
`,
      'app/main.tf': `variable "parameter" {}
data "aws_ssm_parameter" "image" { name = var.parameter }
resource "terraform_data" "zone" { count = length(nonsensitive(data.aws_ssm_parameter.image.value)) }
`,
    });
    expect(found[0].fix.holds[0]).toContain('would read module.app.data.aws_ssm_parameter.image too early');
  });
});

test('a named data source that is switched off today is still waited for', () => {
  const { changed } = fix({
    'main.tf': `resource "terraform_data" "db" {}
data "http" "ready" {
  count      = 0
  depends_on = [terraform_data.db]
}
module "app" {
  source     = "./app"
  db         = terraform_data.db.id
  depends_on = [data.http.ready]
}
`,
    'app/main.tf': `variable "db" {}
data "aws_availability_zones" "all" {}
resource "terraform_data" "zone" {
  count = length(data.aws_availability_zones.all.names)
  input = var.db
}
`,
  });
  expect(changed['main.tf']).toContain('[terraform_data.db.id, data.http.ready][0]');
});
