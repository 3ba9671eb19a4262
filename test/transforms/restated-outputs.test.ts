import { describe, expect, test } from 'vitest';
import { fix, optionsFor } from '../support/engine.ts';
import { installed } from '../support/installed.ts';

const only = optionsFor(['--only', 'static-counts,keep-length']);

const ALARM_ON_QUEUE = `module "queue" { source = "./queue" }
resource "terraform_data" "alarm" {
  count = module.queue.id != "" ? 1 : 0
  input = module.queue.id
}
`;

test("a test that a third party's code settles goes, with a note", () => {
  const files = installed({
    'main.tf': ALARM_ON_QUEUE,
    'queue/main.tf': `variable "create" { default = true }
resource "terraform_data" "this" { count = var.create ? 1 : 0 }
output "id" { value = try(terraform_data.this[0].id, "") }
`,
  });
  const { changed, taken } = fix(files, only);
  expect(changed['main.tf']).toContain('count = 1\n');
  expect(taken[0].notes).toEqual([expect.stringContaining('restates what module.queue works out')]);
});

test.for(['module.queue.subnets', 'local.subnets'])("a number for a third party's length is explained: %s", (list) => {
  const files = installed({
    'main.tf': `module "queue" {
  source = "./queue"
  zones  = ["a", "b"]
}
locals {
  subnets = module.queue.subnets
}
resource "terraform_data" "route" {
  count = length(${list})
  input = ${list}[count.index]
}
`,
    'queue/main.tf': `variable "zones" { type = list(string) }
resource "terraform_data" "subnet" { count = length(var.zones) }
output "subnets" { value = compact(terraform_data.subnet[*].id) }
`,
  });
  expect(fix(files).changed['main.tf']).toContain(
    `  # The number is the length of ${list}. Keep the two in step.\n  count = 2\n`,
  );
});

test("a fallback in a third party's output does not count where the call rules it out", () => {
  const files = installed({
    'main.tf': ALARM_ON_QUEUE,
    'queue/main.tf': `variable "fifo" { default = false }
resource "terraform_data" "plain" { count = var.fifo ? 0 : 1 }
resource "terraform_data" "fifo" {
  count = var.fifo ? 1 : 0
  input = "name"
}
output "id" { value = try(terraform_data.plain[0].id, terraform_data.fifo[0].output, "") }
`,
  });
  expect(fix(files, only).changed['main.tf']).toContain('count = 1\n');
});

describe("a third party's test is restated as its variable would see the argument", () => {
  const countAfter = (type, argument, module, declared = '') => {
    const files = installed({
      'main.tf': `variable "env" { default = "prod" }
${declared}
module "queue" {
  source  = "./queue"
  setting = ${argument}
  create  = startswith(var.env, "prod")
}
resource "terraform_data" "alarm" { count = module.queue.id != null ? 1 : 0 }
`,
      'queue/main.tf': `variable "setting" { type = ${type} }\nvariable "create" { type = bool }\n${module}`,
    });
    return /count = .*/s.exec(fix(files, only).changed['main.tf'] ?? '')?.[0] ?? '';
  };

  test.for([
    ['string', '2', 'var.setting != "2"'],
    ['list(string)', '[]', 'var.setting == []'],
    ['map(string)', '{}', 'var.setting == {}'],
    ['list(string)', '[443]', '!contains(var.setting, "443")'],
    ['object({ fifo = optional(bool, true) })', '{}', '!lookup(var.setting, "fifo", false)'],
    ['object({ fifo = optional(bool, true) })', '{}', 'length(var.setting) == 0'],
  ])('a %s that is given %s does not make %s true', ([type, argument, condition]) => {
    const module = `resource "terraform_data" "old" { count = var.create ? 1 : 0 }
resource "terraform_data" "new" { input = "name" }
output "id" { value = ${condition} ? one(terraform_data.old[*].id) : terraform_data.new.output }
`;
    expect(countAfter(type, argument, module)).not.toContain('startswith');
  });

  test.for([
    ['string', '"7"', 'number', 'var.setting != 0', 'tonumber(var.given) != 0'],
    ['string', '"7"', 'number', 'var.setting > 0', 'var.given > 0'],
    ['number', '7', 'number', 'var.setting != 0', '[var.given != 0'],
    ['any', 'true', 'bool', 'var.setting == true', 'tobool(var.given) == true'],
    ['list(string)', '["a"]', 'set(string)', 'length(var.setting) == 1', 'length(toset(var.given)) == 1'],
    ['list(string)', '["a"]', 'set(string)', 'contains(var.setting, "a")', 'contains(var.given, "a")'],
    ['list(string)', '["a"]', 'set(string)', 'length(setunion(var.setting, ["b"])) == 2', 'setunion(toset(var.given)'],
    ['any', '["a"]', 'list(string)', 'length(compact(var.setting)) > 0', 'compact(var.given)'],
    ['list(number)', '[443]', 'set(string)', '!contains(var.setting, "22")', undefined],
  ])('a %s (%s) given to a %s, under %s', ([ownType, value, type, condition, restated]) => {
    const module = `resource "terraform_data" "this" { count = ${condition} ? 1 : 0 }
output "id" { value = try(terraform_data.this[0].id, null) }
`;
    const count = countAfter(
      type,
      'var.given',
      module,
      `variable "given" {\n  type = ${ownType}\n  default = ${value}\n}`,
    );
    if (restated) expect(count).toContain(restated);
    else expect(count).not.toContain('var.given');
  });
});

describe("a filter around a third party's optional outputs", () => {
  const fixed = (list, create) =>
    fix(
      installed({
        'main.tf': `variable "create" { default = true }
module "queue" {
  source = "./queue"
  count  = 2
  create = ${create}
}
locals {
  arns = ${list}
}
resource "terraform_data" "grant" {
  count = length(local.arns)
  input = local.arns[count.index]
}
`,
        'queue/main.tf': `variable "create" { type = bool }
resource "aws_sqs_queue" "this" { count = var.create ? 1 : 0 }
output "arn" { value = try(aws_sqs_queue.this[0].arn, "") }
`,
      }),
    ).changed['main.tf'];

  test('`distinct` goes only where the call keeps them on, as two empty ones would merge', () => {
    const both = '[module.queue[0].arn, module.queue[1].arn]';
    expect(fixed(`distinct(${both})`, 'true')).toContain(`arns = ${both}`);
    expect(fixed(`distinct(${both})`, 'var.create')).toBeUndefined();
  });

  test('`compact` leaves a condition only where there is one', () => {
    expect(fixed('compact(module.queue[*].arn)', 'true')).toContain('[for queue in module.queue : queue.arn]');
    expect(fixed('compact(module.queue[*].arn)', 'var.create')).toContain('queue.arn if var.create]');
  });
});
