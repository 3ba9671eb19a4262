import { expect, test } from 'vitest';
import { fix, optionsFor } from '../support/engine.ts';
import { installed } from '../support/installed.ts';

const NEW = '{ name = "app-${random_id.suffix.hex}" }';

function pinned(records, { key = 'try(record.key, record.name)', input = 'each.value.name', more = '' } = {}) {
  const files = installed({
    'main.tf': `variable "zones" { default = ["a"] }
resource "random_id" "suffix" {}
resource "aws_acm_certificate" "site" {
  domain_name       = "example.com"
  validation_method = "DNS"
}
module "queue" {
  source  = "./queue"
  records = ${records}
}
${more}`,
    'queue/main.tf': `variable "records" {}
resource "terraform_data" "record" {
  for_each = { for record in var.records : ${key} => record }
  input    = ${input}
}
`,
  });
  return fix(files, optionsFor(['--only', 'pin-keys'])).changed['main.tf'];
}

test.for([
  'try(record.key, record.name)',
  'lookup(record, "key", record.name)',
  'coalesce(try(record.key, null), record.name)',
])('only an element with a new name gets the key that %s prefers', (key) => {
  expect(pinned(`[{ name = "www" }, ${NEW}]`, { key })).toContain(
    '[{ name = "www" }, { name = "app-${random_id.suffix.hex}", key = "app" }]',
  );
});

test('an element of a loop is keyed by its pass', () => {
  const records = '[for zone in var.zones : { name = "${zone}-${random_id.suffix.hex}" }]';
  expect(pinned(records)).toMatch(/key = "\w+\/\$\{zone\}"/);
});

test('no key is set in nested loops, where one pass does not tell the elements apart', () => {
  const inner = '[for port in [80] : { name = "${zone}-${port}-${random_id.suffix.hex}" }]';
  expect(pinned(`flatten([for zone in var.zones : ${inner}])`)).toBeUndefined();
});

test.for([
  'each.key',
  'false ? each.key : ""',
  'false ? jsonencode(each.value) : ""',
  'false ? each.value.key : ""',
  'false ? lookup(each.value, "key", "") : ""',
])('no key is set where the module may deploy it: %s', (input) => {
  expect(pinned(`[${NEW}]`, { input })).toBeUndefined();
});

test('an element in a local gets a key only if nothing else reads it', () => {
  const more = `locals {\n  app = ${NEW}\n}\n`;
  const off = 'resource "terraform_data" "off" {\n  count = 0\n  input = local.app\n}\n';
  expect(pinned('[local.app]', { more })).toContain('key = "app"');
  expect(pinned('[local.app]', { more: more + off })).toBeUndefined();
});

test("a loop in one of the catalogue's formulas is no code to edit", () => {
  const options = 'aws_acm_certificate.site.domain_validation_options';
  const records = `[for option in flatten([${options}]) : { name = option.resource_record_name }]`;
  expect(pinned(records, { key: 'record.name' })).toBeUndefined();
});
