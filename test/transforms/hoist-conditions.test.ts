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
