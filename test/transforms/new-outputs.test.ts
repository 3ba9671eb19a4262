import { describe, expect, test } from 'vitest';
import { fix, optionsFor } from '../support/engine.ts';

const STATIC_COUNTS = optionsFor(['--only', 'static-counts']);

const moduleWith = (value, variable = '', settings = '') => `variable "create" { default = true }
variable "given" {
  ${variable}
}
resource "terraform_data" "a" {
  count = var.create ? 2 : 0
}
output "out" {
  value = ${value}
  ${settings}
}
`;
const asking = (count) =>
  `module "m" {\n  source = "../m"\n}\nresource "terraform_data" "x" {\n  count = ${count}\n  input = module.m.out\n}\n`;
const newOutput = (module, count) =>
  fix({ 'm/main.tf': module, 'a/main.tf': asking(count) }, STATIC_COUNTS)
    .changed['m/main.tf'].split('output ')
    .at(-1);

describe('a new output, which is evaluated also for callers that never read it', () => {
  const IDS = 'var.create ? toset(terraform_data.a[*].id) :';

  test.for([
    ['a nullable variable', `${IDS} var.given`, 'type = set(string)\ndefault = []', 'try(length(var.given), null)'],
    [
      'an optional attribute',
      `${IDS} var.given.ids`,
      'type = object({ ids = optional(set(string)) })\ndefault = {}',
      'try(length(var.given.ids), null)',
    ],
    [
      'a variable that is not',
      `${IDS} var.given`,
      'type = set(string)\ndefault = []\nnullable = false',
      'length(var.given)',
    ],
  ])('measures %s without failing', ([, value, variable, length]) => {
    expect(newOutput(moduleWith(value, variable), 'length(module.m.out)')).toContain(` : ${length}\n`);
  });

  test('reads a part of what may be null without failing', () => {
    const module = moduleWith('var.create ? { id = terraform_data.a[0].id } : var.given', 'default = null');
    expect(newOutput(module, 'module.m.out.id != "" ? 1 : 0')).toContain(': try(var.given.id != "", null)');
  });

  test("prefers a caller's answer without failing where there is none", () => {
    const module = moduleWith(`${IDS} var.given`, 'type = set(string)\ndefault = []');
    const caller = asking('length(module.m.out)').replace(
      '"../m"',
      '"../m"\n  create = false\n  given = [terraform_data.b.id, terraform_data.c.id]',
    );
    const files = {
      'm/main.tf': module,
      'a/main.tf': `resource "terraform_data" "b" {}\nresource "terraform_data" "c" {}\n${caller}`,
    };
    expect(fix(files, STATIC_COUNTS).changed['m/main.tf']).toContain(
      'var.given_count != null ? var.given_count : try(length(var.given), null)',
    );
  });

  test('is as sensitive as the output that it tells of', () => {
    const module = moduleWith('var.create ? terraform_data.a[0].id : ""', 'default = null', 'sensitive = true');
    expect(newOutput(module, 'module.m.out != "" ? 1 : 0')).toMatch(/sensitive += true/);
  });
});

describe('a new output of a module that another root has switched off', () => {
  const fixBeside = (reader) =>
    fix(
      {
        'm/main.tf': moduleWith('var.create ? terraform_data.a[0].id : ""', 'default = null'),
        'a/main.tf': asking('module.m.out != "" ? 1 : 0'),
        'b/main.tf': `variable "on" { default = false }
module "m" {
  source = "../m"
  count  = var.on ? 1 : 0
}
resource "terraform_data" "reader" {
  count = var.on ? 1 : 0
  ${reader}
}
`,
      },
      STATIC_COUNTS,
    ).found[0].fix;

  test.for([
    'input = jsonencode(module.m[0])',
    'input = module.m[count.index]',
    'input = module.m',
    'input = one(module.m)',
    'input = [for each in module.m : each]',
  ])('is unsafe beside %s', (reader) => {
    const { status, holds } = fixBeside(reader);
    expect(status).toBe('unsafe');
    expect(holds[0]).toContain('in b, which reads module.m as a whole');
  });

  test.for([
    'input = module.m[0].out',
    'input = module.m[count.index].out',
    'input = module.m[*].out',
    'input = one(module.m).out',
    'input = length(module.m)',
    'input = [for each in module.m : each.out]',
    'depends_on = [module.m]',
    'input = ["name", module.m][0]',
    'input = { all = module.m }.all[0].out',
  ])('is safe beside %s', (reader) => {
    expect(fixBeside(reader).status).toBe('safe');
  });
});
