import { expect, test } from 'vitest';
import { tffix } from '../cli/harness.ts';
import { repositoryOf } from '../support/repository.ts';
import { samplesIn, sectionOf } from './pages.ts';

const [sample] = samplesIn(sectionOf('docs/prediction.md', 'Errors and warnings'), 'hcl');

test.for(sample.trim().split('\n'))('%s', async (line) => {
  const dir = repositoryOf(`provider "aws" {}
variable "attach" {}
resource "aws_iam_policy" "a" {}
resource "terraform_data" "each" {
  ${line}
}
`);
  const { findings } = JSON.parse((await tffix(dir, ['--format', 'json'])).stdout);
  expect(findings.map(({ severity }) => severity)).toEqual([/# (\w+)/.exec(line)[1]]);
});
