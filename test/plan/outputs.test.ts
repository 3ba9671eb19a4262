import { describe, expect, test } from 'vitest';
import { fix } from '../support/engine.ts';
import { planOf } from '../support/repository.ts';
import { expectMarkedFindings, OLD_TERRAFORM, OPENTOFU } from './marked-source.ts';

const output = (name, type, value) => `output "${name}" {\n  type  = ${type}\n  value = ${value}\n}\n`;
const call = (more = '') => `module "m" {\n  source = "./m"\n  ${more}\n}\n`;
const SERVERS = 'resource "terraform_data" "s" { count = 2 }\n';

describe("an output's type", () => {
  test('makes a set of a list, whose length is then unknown', () => {
    expectMarkedFindings({
      'main.tf': `${call()}
        resource "terraform_data" "a" { count = length(module.m.set) } # error
        resource "terraform_data" "b" { count = length(module.m.list) }`,
      'm/main.tf':
        SERVERS +
        output('set', 'set(string)', 'terraform_data.s[*].id') +
        output('list', 'list(string)', 'terraform_data.s[*].id'),
    });
  });

  test('fills in optional attributes', () => {
    expectMarkedFindings({
      'main.tf': `${call()}
        resource "terraform_data" "a" { for_each = toset(module.m.settings.on ? [module.m.settings.id] : []) } # error`,
      'm/main.tf':
        SERVERS +
        output('settings', 'object({ id = string, on = optional(bool, true) })', '{ id = terraform_data.s[0].id }'),
    });
  });

  test('is an error where the value does not fit', () => {
    const { evaluation } = planOf({ 'main.tf': call(), 'm/main.tf': output('ids', 'list(string)', '{ a = 1 }') });
    evaluation.modules().at(-1).output('ids');
    expect([...evaluation.errors.keys()]).toEqual(['module.m.output.ids']);
  });

  test('lets a fix count the instances that a set is made from, whatever comments it holds', () => {
    const { changed } = fix({
      'main.tf': `${call()}resource "terraform_data" "a" { count = length(module.m.ids) }`,
      'm/main.tf': SERVERS + output('ids', 'set( /* of ids */ string)', 'terraform_data.s[*].id'),
    });
    expect(changed['main.tf']).toContain('count = module.m.ids_count');
    expect(changed['m/main.tf']).toContain('= length(terraform_data.s)\n');
  });

  test('keeps a fix from counting what it merges', () => {
    const { found, changed } = fix({
      'main.tf': `${call()}resource "terraform_data" "a" { count = length(module.m.ids) }`,
      'm/main.tf': SERVERS + output('ids', 'set(string)', '[terraform_data.s[0].id, terraform_data.s[0].id]'),
    });
    expect([found.length, changed]).toEqual([1, {}]);
  });
});

describe('a repeated call as a value', () => {
  /** The plan fails just where the condition holds. */
  const expectCondition = (condition, holds, module, engine) =>
    expectMarkedFindings(
      {
        'main.tf': `${call('for_each = toset(["a"])')}${SERVERS}
          resource "terraform_data" "a" { for_each = toset(${condition} ? terraform_data.s[*].id : []) } ${holds ? '# error' : ''}`,
        'm/main.tf': module,
      },
      { engine },
    );

  test.for([
    ['no outputs', '', true],
    ['exact types', output('a', 'string', '1'), true],
    ['an open type', output('a', 'list(any)', '[1]'), false],
    ['an output without a type', `${output('a', 'string', '1')}output "b" { value = 1 }`, false],
  ])('is a map, or else an object, for a module with %s', ([, module, isMap]) => {
    expectCondition('keys(module.m) == tolist(["a"])', isMap, module);
  });

  test.for([OLD_TERRAFORM, OPENTOFU])('is empty for a module without outputs on $name 1.$minor', (engine) => {
    expectCondition('length(module.m) == 0', true, '', engine);
  });
});
