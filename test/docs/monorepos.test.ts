import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIXABLE, tffix, UNFIXABLE } from '../cli/harness.ts';
import { repositoryOf } from '../support/repository.ts';
import { stateOf } from '../support/state.ts';
import { read, samplesIn, sectionOf } from './pages.ts';

const sampleUnder = (heading, language) => samplesIn(sectionOf('docs/monorepos.md', heading), language)[0];

/** pin-keys cures it. It fails where `attach` is true. */
const KEYED_BY_ID = `provider "random" {}
variable "attach" {}
resource "terraform_data" "seed" {}
resource "terraform_data" "each" {
  for_each = toset(var.attach ? [terraform_data.seed.id] : [])
}
`;
const ATTACH = 'attach = true\n';

test('a run over several roots ends with the table that is shown', async () => {
  const dir = repositoryOf({
    'app/main.tf': FIXABLE,
    'app/other.tf': 'resource "terraform_data" "other" {\n  count = length(terraform_data.seed.id)\n}\n',
    'db/main.tf': KEYED_BY_ID,
    'db/terraform.tfvars': ATTACH,
    'maybe/main.tf': KEYED_BY_ID,
  });
  expect((await tffix(dir, ['--write', '--deployed'])).stdout).toContain(sampleUnder('Long runs', 'text'));
});

test('the sample of .tffix.hcl has the effects that its keys promise', async () => {
  const deployment = (id) => stateOf({ 'terraform_data.seed': { id }, [`terraform_data.each["${id}"]`]: {} });
  const dir = repositoryOf({
    '.tffix.hcl': sampleUnder('.tffix.hcl', 'hcl'),
    'old/legacy/main.tf': UNFIXABLE,
    'sandbox/trial/main.tf': UNFIXABLE,
    'maybe/main.tf': KEYED_BY_ID,
    'stacks/common.tfvars': ATTACH,
    'stacks/db/main.tf': KEYED_BY_ID,
    'app/main.tf': KEYED_BY_ID,
    'app/values/staging.tfvars': ATTACH,
    'app/values/production.tfvars': ATTACH,
    'app/states/staging.json': deployment('in-staging'),
    'app/states/production.json': deployment('in-production'),
  });
  const { findings } = JSON.parse((await tffix(dir, ['--no-baseline', '--format', 'json'])).stdout);
  expect(findings).toMatchObject([
    { root: 'app', environment: 'staging', severity: 'error', fix: { status: 'safe' } },
    {
      root: 'maybe',
      severity: 'warning',
      no_fix: { first_stage: expect.arrayContaining([expect.stringMatching(/^tofu /)]) },
    },
    { root: 'stacks/db', severity: 'error', fix: { status: 'needs-state' } },
  ]);
  expect((await tffix(dir, ['--no-baseline', 'maybe'])).status).toBe(1);

  await tffix(dir, ['--write-baseline']);
  expect((await tffix(dir, ['--write'])).status).toBe(0);
  expect(read(join(dir, 'app/moved.tf'))).toMatch(/in-staging.*in-production/s);
});

test('the sample of an ignore comment ignores the finding in its module', async () => {
  const dir = repositoryOf({
    'main.tf': sampleUnder('Ignoring a finding', 'hcl'),
    'cluster.tf': 'module "cluster" {\n  source = "./modules/cluster"\n}\n',
    'modules/cluster/main.tf': 'resource "terraform_data" "cluster" {}\n',
    'modules/addons/main.tf': `data "aws_subnets" "all" {}
resource "terraform_data" "each" {
  for_each = toset(data.aws_subnets.all.ids)
}
`,
  });
  const { status, stdout } = await tffix(dir, ['--format', 'json', '--fail-on', 'warning']);
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({ status: 0, findings: [], ignored: 1 });
});

test('a baseline is written as shown', async () => {
  const dir = repositoryOf({
    'app/main.tf': 'module "group" {\n  source = "./group"\n  count  = 2\n}\n',
    'app/group/main.tf': UNFIXABLE,
  });
  await tffix(dir, ['--baseline', 'known.json', '--write-baseline']);
  expect(read(join(dir, 'known.json'))).toBe(sampleUnder('The baseline', 'json'));
});
