import { expect, test } from 'vitest';
import { fix } from '../support/engine.ts';
import { expectMarkedFindings } from './marked-source.ts';

const SERVERS = 'resource "terraform_data" "s" { count = 2 }\n';
const action = (name, repetition, args = '[]') => `action "local_command" "${name}" {
  ${repetition}
  config {
    command   = "echo"
    arguments = ${args}
  }
}
`;
const calling = (argument) => `${SERVERS}module "m" {\n  source = "./m"\n  ${argument}\n}\n`;

test('an action needs known keys, in a root and in a module', () => {
  expectMarkedFindings({
    'main.tf':
      calling('id = terraform_data.s[0].id') +
      action('each', 'for_each = toset(terraform_data.s[*].id) # error') +
      action('counted', 'count = length(terraform_data.s)'),
    'm/main.tf': `variable "id" {}\n${action('optional', 'count = var.id != "" ? 1 : 0 # error')}`,
  });
});

test('its count is settled like any other', () => {
  const { changed, remaining } = fix({
    'main.tf': calling('id = terraform_data.s[0].id'),
    'm/main.tf': `variable "id" {}\n${action('optional', 'count = var.id != "" ? 1 : 0', '[var.id]')}`,
  });
  expect(changed['m/main.tf']).toContain('count = coalesce(var.has_id, var.id != "") ? 1 : 0');
  expect(remaining).toHaveLength(0);
});

test('it gets no new keys', () => {
  const { found, changed } = fix(SERVERS + action('each', 'for_each = toset(terraform_data.s[*].id)', '[each.key]'));
  expect([found.map(({ finding }) => finding.address), changed]).toEqual([['action.local_command.each'], {}]);
});

test('it is given the same after the keys of what it reads have changed', () => {
  const keyed = 'resource "terraform_data" "x" { for_each = toset(terraform_data.s[*].id) }\n';
  const { changed } = fix(SERVERS + keyed + action('report', '', 'keys(terraform_data.x)'));
  expect(changed['main.tf']).toContain(
    'keys({ for key, value in terraform_data.x : terraform_data.s[key].id => value })',
  );
});

test('a rewrite that gives it something else is refused', () => {
  const careless = {
    name: 'careless',
    rank: 'keeps-addresses',
    *propose({ module }) {
      const { value } = module.node.module.locals.get('ids');
      yield {
        title: 'keep the ids',
        edits: [{ source: value.source, start: value.start, end: value.end, text: 'terraform_data.s[*].id' }],
      };
    },
  };
  const module = `locals {\n  ids = toset(terraform_data.s[*].id)\n}\nresource "terraform_data" "x" { count = length(local.ids) }\n`;
  const files = { 'main.tf': calling(''), 'm/main.tf': SERVERS + module };
  expect(fix(files, { transforms: [careless] }).taken).toHaveLength(1);
  files['m/main.tf'] += action('report', '', 'tolist(local.ids)');
  expect(fix(files, { transforms: [careless] }).found[0].attempt.effect).toBe(
    'change module.m.action.local_command.report',
  );
});
