// What extract-attachments writes for an argument that the module works out.
import { describe, expect, test } from 'vitest';
import { fix, optionsFor } from '../support/engine.ts';
import { installed } from '../support/installed.ts';

/** The new resource's `triggers_replace`, if there is a fix. */
function extracted(argument, { locals = '', stage = '"prod"', more = '' } = {}) {
  const files = installed({
    'main.tf': `variable "stage" { default = "prod" }
resource "random_id" "suffix" {}
module "queue" {
  source  = "./queue"
  stage   = ${stage}
  targets = [{ name = random_id.suffix.hex }]
}
`,
    'queue/main.tf': `variable "stage" {}
variable "targets" {}
locals {
${locals}
}
resource "terraform_data" "target" {
  for_each         = { for target in var.targets : target.name => merge(target, { bus = "main" }) }
  input            = each.key
  triggers_replace = ${argument}
}
${more}`,
    'stage.txt': 'prod',
  });
  const main = fix(files, optionsFor(['--only', 'extract-attachments'])).changed['main.tf'];
  return main && (/triggers_replace = (.*)/.exec(main)?.[1] ?? 'unset');
}

test.for([
  ['can(length(each.value.role) > 0) ? each.value.role : null', 'unset'],
  ['try(each.value.enabled ? "on" : "off", upper(each.value.state), "default")', '"default"'],
  ['try([each.value.retry], [])', '[]'],
  ['try(upper(each.value.bus), "default")', '"MAIN"'],
])('what reads an attribute that the entry lacks is left out: %s', ([argument, expected]) => {
  expect(extracted(argument)).toBe(expected);
});

test('a read that a condition may skip is not taken to fail', () => {
  const argument = 'try(var.stage == "prod" ? "on" : each.value.state, "default")';
  expect(extracted(argument, { stage: 'var.stage' })).toContain('var.stage == "prod" ? "on"');
});

test('what a file holds stays a read of the file', () => {
  expect(extracted('upper(var.stage)', { stage: 'file("stage.txt")' })).toBe('upper(file("stage.txt"))');
});

describe('an output that is the role only for some inputs', () => {
  const more = `resource "random_pet" "own" {}
resource "random_pet" "shared" {}
output "role" { value = { prod = random_pet.own.id, dev = random_pet.shared.id }[var.stage] }
`;

  test('does not stand for it', () => {
    expect(extracted('random_pet.own.id', { more })).toBeUndefined();
  });

  test('yields to one that always is', () => {
    const always = 'output "own_role" { value = random_pet.own.id }\n';
    expect(extracted('random_pet.own.id', { more: more + always })).toBe('module.queue.own_role');
  });
});

describe('a role with a fallback', () => {
  const role = 'try(random_pet.own[0].id, "existing")';
  const more = `resource "random_pet" "own" { count = var.stage == "prod" ? 1 : 0 }
output "own" { value = try(random_pet.own[0].id, "") }
`;
  const stage = 'regex("^[a-z]+", var.stage)';

  test.for([role, 'can(random_pet.own[0].id) ? random_pet.own[0].id : "existing"'])(
    'is not read from an output with another fallback: %s',
    (argument) => {
      expect(extracted(argument, { more, stage })).toBeUndefined();
    },
  );

  test('is read from that output where the call rules the fallback out', () => {
    expect(extracted(role, { more })).toBe('module.queue.own');
  });

  test('is read from an output that is blank where it is', () => {
    const joined =
      'resource "random_pet" "own" { count = length(var.stage) > 0 ? 1 : 0 }\noutput "own" { value = join("", random_pet.own[*].id) }\n';
    expect(extracted('try(random_pet.own[0].id, "")', { more: joined, stage })).toBe('module.queue.own');
  });

  test('is read from an output with the same code, unless that is sensitive', () => {
    const same = `output "hidden" {\n  value = ${role}\n  sensitive = true\n}\noutput "role" { value = ${role} }\n`;
    expect(extracted(role, { more: more + same, stage })).toBe('module.queue.role');
  });
});

test("a long value of the caller's own is no copy of the module's logic", () => {
  const actions = JSON.stringify(Array.from({ length: 60 }, (_, n) => `ecr:Action${n}`));
  expect(extracted('var.stage', { stage: actions })).toContain('ecr:Action59');
});

describe('locals that each read the one before twice', () => {
  const steps = Array.from({ length: 40 }, (_, n) => `  tags${n + 1} = merge(local.tags${n}, local.tags${n})`);
  const locals = ['  tags0 = { for key in ["stage"] : title(key) => var.stage }', ...steps].join('\n');

  test('are written as their value where that is constant', () => {
    expect(extracted('local.tags40', { locals })).toBe('{ Stage = "prod" }');
  });

  test('are copied only while that is short', () => {
    expect(extracted('local.tags1', { locals, stage: 'var.stage' })).toContain('merge({ for key in');
    expect(extracted('local.tags5', { locals, stage: 'var.stage' })).toBeUndefined();
    expect(extracted('local.tags40', { locals, stage: 'var.stage' })).toBeUndefined();
  });
});
