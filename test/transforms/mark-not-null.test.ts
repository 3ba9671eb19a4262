import { expect, test } from 'vitest';
import { markNotNull } from '../../transforms/mark-not-null.ts';
import { fix } from '../support/engine.ts';
import { fixture, installedInput } from '../support/fixtures.ts';

/** The titles of all that the transform proposes in a run, also on top of its own drafts. */
function proposedFor(files) {
  const titles = [];
  const recording = {
    ...markNotNull,
    propose(finding, context) {
      const proposals = [...markNotNull.propose(finding, context)];
      titles.push(...proposals.map(({ title }) => title));
      return proposals;
    },
  };
  fix(files, { transforms: [recording] });
  return titles;
}

const inputOf = (name) => installedInput(fixture(`mark-not-null/${name}`));

test('a test for an empty string gets no mark that only rules out null', () => {
  expect(proposedFor(inputOf('arn-tested-for-empty'))).toEqual(['mark the value as not empty']);
});

test('a mark that does not cure the finding is not put around itself', () => {
  const titles = proposedFor({
    'main.tf': `resource "random_id" "key" { byte_length = 4 }
module "store" {
  source = "./store"
  key_id = random_id.key.hex
}
`,
    'store/main.tf': `variable "key_id" { type = string }
resource "terraform_data" "grant" { count = var.key_id != null && var.key_id != "" ? 1 : 0 }
`,
  });
  expect(titles).toEqual(['mark the value as not null']);
});

test.for([
  ['', true],
  ['create = true', true],
  ['create = var.create', false],
])("a third party's optional output is marked only if its call keeps it on: %s", ([setting, isMarked]) => {
  const Modules = ['kms', 'db'].map((Key) => ({ Key, Source: `acme/${Key}/aws`, Dir: `.terraform/modules/${Key}` }));
  const { changed } = fix({
    'main.tf': `variable "create" { default = true }
module "kms" {
  source = "acme/kms/aws"
  ${setting}
}
module "db" {
  source = "acme/db/aws"
  key    = module.kms.arn
}
`,
    '.terraform/modules/modules.json': JSON.stringify({ Modules }),
    '.terraform/modules/kms/main.tf': `variable "create" { default = true }
resource "aws_kms_key" "this" { count = var.create ? 1 : 0 }
output "arn" { value = try(aws_kms_key.this[0].arn, null) }
`,
    '.terraform/modules/db/main.tf':
      'variable "key" {}\nresource "terraform_data" "grant" { count = var.key != null ? 1 : 0 }\n',
  });
  expect(changed['main.tf']?.includes('format("%s", module.kms.arn)') ?? false).toBe(isMarked);
});
