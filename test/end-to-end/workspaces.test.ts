import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repositoryOf } from '../support/repository.ts';
import { apply, applyInStages, hasTerraform, plan, terraform, tffix } from '../support/terraform.ts';

const MAIN = `variable "servers" {
  type    = set(string)
  default = ["blue", "green"]
}

resource "terraform_data" "server" {
  for_each = var.servers
}

resource "terraform_data" "registration" {
  for_each = { for name, server in terraform_data.server : server.id => server }

  triggers_replace = [terraform.workspace, each.key]
}
`;

test.skipIf(!hasTerraform)('one rewrite moves the instances of two workspaces, and changes nothing else', () => {
  const dir = repositoryOf({ 'main.tf': MAIN, 'production.tfvars': 'servers = ["blue", "green", "canary"]\n' });
  const workspaces = { staging: [], production: ['-var-file=production.tfvars'] };
  terraform(dir, 'init');
  for (const [name, inputs] of Object.entries(workspaces)) {
    terraform(dir, 'workspace', 'new', name);
    applyInStages(dir, [['terraform_data.server']], ...inputs);
  }

  expect(tffix(dir, '--write').status).toBe(0);

  expect(readFileSync(join(dir, 'moved.tf'), 'utf8').match(/^moved/gm)).toHaveLength(5);
  for (const [name, inputs] of Object.entries(workspaces)) {
    terraform(dir, 'workspace', 'select', name);
    expect(plan(dir, ...inputs)).toEqual({ failures: [], actions: ['move'] });
  }
  terraform(dir, 'workspace', 'new', 'fresh');
  apply(dir);
});
