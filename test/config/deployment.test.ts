import { expect, it } from 'vitest';
import { deploymentSign, hasRemoteState } from '../../src/config/deployment.ts';
import { BACKEND, GIT, sandbox, THING } from './sandbox.ts';

const local = (body) => `terraform {\n  backend "local" { ${body} }\n}\n`;
const READER = 'data "terraform_remote_state" "x" {}';

it.each([
  [{}, undefined, false],
  [{ 'b/terraform.tfstate': '', 'b/atlantis.yaml': '' }, undefined, false],
  [{ 'a/b.tf': BACKEND }, 'a backend "s3" block', true],
  [{ 'a/b.tf': 'terraform {\n  cloud {}\n}' }, 'a cloud block', true],
  [{ 'a/b.tf': local('path = "x.tfstate"'), 'atlantis.yaml': '' }, 'a backend "local" block', false],
  [{ 'a/b.tf': local('path = var.path') }, 'a backend "local" block', true],
  [{ 'a/b.tf': BACKEND, 'a/override.tf': local('') }, 'a backend "local" block', false],
  [{ 'a/terraform.tfstate': '' }, 'state in a/terraform.tfstate', false],
  [{ 'a/terraform.tfstate.d/x/terraform.tfstate': '' }, 'state in a/terraform.tfstate.d', false],
  [
    { 'a/.terraform/terraform.tfstate': '{"backend":{"type":"gcs"}}' },
    'a "gcs" backend, set up by an earlier init',
    true,
  ],
  [{ 'a/b.tf': READER }, 'a terraform_remote_state data source', false],
  [{ 'a/b.tf': 'data "tfe_outputs" "x" {}' }, 'a tfe_outputs data source', false],
  [{ 'main.tf': READER }, 'a terraform_remote_state data source (main.tf)', false],
  [{ 'a/terragrunt.hcl': '' }, 'a Terragrunt file (a/terragrunt.hcl)', true],
  [{ 'atlantis.yaml': '' }, 'an Atlantis file (atlantis.yaml)', true],
  [{ '.spacelift/config.yml': '' }, 'a Spacelift folder (.spacelift)', true],
  [{ 'a/stack.tm.hcl': '' }, 'a Terramate file (a/stack.tm.hcl)', true],
  [{ 'atmos.yaml': '' }, 'an Atmos file (atmos.yaml)', true],
  [{ 'a/prod.s3.tfbackend': '' }, 'a backend configuration (a/prod.s3.tfbackend)', true],
  [{ '.terraformignore': '' }, 'a file for remote runs (.terraformignore)', true],
])('given %j the sign is %s', (files, sign, isRemote) => {
  const box = sandbox({ ...GIT, 'a/main.tf': THING, ...files });
  const workspace = box.open();
  const root = workspace.root(box.at('a'));
  expect([deploymentSign(workspace, root), hasRemoteState(workspace, root)]).toEqual([sign, isRemote]);
});
