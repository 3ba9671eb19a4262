import { expect, test } from 'vitest';
import { withinWidth } from '../../transforms/shared/line-breaks.ts';
import { fix, optionsFor } from '../support/engine.ts';

const LONG = `var.${'a'.repeat(60)}`;
const spelledOut = (text) => text.replaceAll('LONG', LONG);

test.for([
  ['coalesce(LONG, LONG)', 'coalesce(\nLONG,\nLONG,\n)'],
  ['merge(LONG, LONG...)', 'merge(\nLONG,\nLONG...\n)'],
  ['!coalesce(LONG, LONG) ? 1 : 0', '!coalesce(\nLONG,\nLONG,\n) ? 1 : 0'],
  ['tolist([for k, v in LONG : v if LONG])', 'tolist([\nfor k, v in LONG : v\nif LONG\n])'],
  ['{ for v in LONG : v => LONG... }', '{\nfor v in LONG :\nv => LONG...\n}'],
])('%s is broken inside its brackets', ([text, expected]) => {
  expect(withinWidth(spelledOut(text), 10)).toBe(spelledOut(expected));
});

test.for([
  'coalesce(LONG, 1)',
  'coalesce(LONG, 1) + coalesce(LONG, 2)',
  '"${coalesce(LONG, LONG)}-name"',
  'coalesce(LONG, /* or else */ LONG)',
  'coalesce(LONG,\nLONG, LONG)',
])('%s stays as it is', (text) => {
  expect(withinWidth(spelledOut(text), 10)).toBe(spelledOut(text));
});

test('a heredoc keeps its lines', () => {
  const { changed, remaining } = fix(
    {
      'main.tf': `resource "random_id" "key" { byte_length = 4 }
module "store" {
  source = "./store"
  id     = random_id.key.hex
}
`,
      'store/main.tf': `variable "id" {}
locals {
  text = <<-EOT
    name = "\${var.id != "" ? "${'a'.repeat(100)}" : "b"}"
  EOT
}
resource "terraform_data" "each" {
  for_each = toset([local.text])
}
`,
    },
    optionsFor(['--only', 'static-counts']),
  );
  expect(remaining).toEqual([]);
  expect(changed['store/main.tf']).toContain('name = "${coalesce(var.has_id, var.id != "") ? "a');
});
