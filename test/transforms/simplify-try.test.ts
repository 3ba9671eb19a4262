import { expect, test } from 'vitest';
import { fix } from '../support/engine.ts';

test('a fix of several tries names the version that they need', () => {
  const { taken } = fix(`terraform { required_version = ">= 1.3" }
resource "terraform_data" "a" {}
locals {
  given  = [{ id = terraform_data.a.id }]
  first  = try(jsondecode(local.given), local.given)
  second = try(yamldecode(local.given), local.given)
}
resource "terraform_data" "x" { count = length(local.first) + length(local.second) }
`);
  expect(taken).toMatchObject([
    {
      title: 'replace each `try` and `can` that hides the keys',
      notes: ['The fix needs version 1.6 or later, and required_version allows older ones.'],
    },
  ]);
});
