import { expect, test } from 'vitest';
import { fix, optionsFor } from '../support/engine.ts';

test.for([
  ['list(any)', '[var.rules, []]'],
  ['any', '[var.rules, {}]'],
])('the empty collection beside a variable of type %s looks like it', ([type, pair]) => {
  const { changed } = fix(
    {
      'main.tf': `resource "random_shuffle" "names" { input = ["a"] }
module "firewall" {
  source = "./firewall"
  rules  = distinct([for name in random_shuffle.names.result : { name = name }])
}
`,
      'firewall/main.tf': `variable "rules" { type = ${type} }
variable "on" { default = false }
resource "terraform_data" "rule" {
  for_each = { for rule in var.rules : rule.name => rule... if var.on }
}
`,
    },
    optionsFor(['--only', 'hoist-conditions']),
  );
  expect(changed['firewall/main.tf']).toContain(`${pair}[var.on ? 0 : 1]`);
});

test.for([
  ['nothing else', '', true],
  ['its length', 'output "size" { value = length(local.zones) }', true],
  ['a comparison', 'resource "terraform_data" "mode" { input = local.zones == [] }', false],
  ['an output', 'output "zones" { value = toset(local.zones) }', false],
  ['an output of another local', 'locals { all = local.zones }\noutput "all" { value = local.all }', false],
])('a loop that is read by %s gets a conditional only if its type cannot show', ([, reader, isConditional]) => {
  const { changed } = fix(`variable "on" { default = false }
resource "terraform_data" "seed" {}
locals { zones = [for zone in split(",", terraform_data.seed.id) : "zone/\${zone}" if var.on] }
resource "terraform_data" "record" { for_each = toset(local.zones) }
${reader}
`);
  expect(changed['main.tf']).toContain(isConditional ? 'var.on ? [for' : '[var.on ? 0 : 1]');
});

test('a local that is reached in many ways is looked at once', () => {
  const chain = Array.from({ length: 40 }, (_, n) => `  m${n + 1} = merge(local.m${n}, local.m${n})\n`).join('');
  const { changed } = fix(`variable "on" { default = false }
resource "terraform_data" "seed" {}
locals {
  m0 = { for zone in split(",", terraform_data.seed.id) : zone => "zone/\${zone}" if var.on }
${chain}}
resource "terraform_data" "record" { for_each = local.m0 }
`);
  expect(changed['main.tf']).toContain('var.on ? {');
});
