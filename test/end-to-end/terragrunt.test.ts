import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkoutOf } from '../cli/monorepo.ts';
import { hasTerragrunt, terragrunt, tffix } from '../support/terraform.ts';
import { repositoryAround, UNIT, UNITS } from '../support/terragrunt-units.ts';

const MEMBERS = `variable "ids" {
  type = list(string)
}

resource "terraform_data" "member" {
  for_each = toset(var.ids)

  input = each.value
}
`;

const callerOf = (source) => `resource "terraform_data" "seed" {}

module "group" {
  source = "${source}"

  ids = [terraform_data.seed.id]
}
`;

const UNIT_OF_APP = 'terraform {\n  source = "../..//modules/app"\n}\n';

describe.skipIf(!hasTerragrunt)('Terragrunt', () => {
  test.for(UNITS)('agrees: $name', ({ text, files, known, opaque }) => {
    const unit = join(checkoutOf(repositoryAround(text, files)), UNIT);
    terragrunt(unit, 'apply', '-auto-approve');
    const outputs = JSON.parse(terragrunt(unit, 'output', '-json'));
    for (const [name, value] of Object.entries({ ...known, ...opaque })) expect(outputs[name].value).toEqual(value);
  });

  test('brings a third-party module into sight with `init`', () => {
    const remote = checkoutOf({ 'main.tf': MEMBERS });
    const dir = checkoutOf({
      'modules/app/main.tf': callerOf(`git::file://${remote}`),
      'live/a/terragrunt.hcl': UNIT_OF_APP,
    });
    expect(tffix(dir).stdout).toContain('`terragrunt init`');

    terragrunt(join(dir, 'live/a'), 'init');

    const { stdout, status } = tffix(dir);
    expect([status, stdout]).toEqual([1, expect.stringContaining('module.group.terraform_data.member')]);
  });

  test('only moves the instances of two units that share a module, and deploys a third at once', () => {
    const dir = checkoutOf({
      'modules/group/main.tf': MEMBERS,
      'modules/app/main.tf': callerOf('../group'),
      ...Object.fromEntries(['a', 'b', 'new'].map((name) => [`live/${name}/terragrunt.hcl`, UNIT_OF_APP])),
      '.tffix.hcl':
        'root "live/*" {\n  state = "state.json"\n}\nroot "live/new" {\n  state = []\n  deployed = false\n}\n',
    });
    const deployed = ['live/a', 'live/b'].map((unit) => join(dir, unit));
    for (const unit of deployed) {
      terragrunt(unit, 'apply', '-auto-approve', '-target=terraform_data.seed');
      terragrunt(unit, 'apply', '-auto-approve');
      writeFileSync(join(unit, 'state.json'), terragrunt(unit, 'state', 'pull'));
    }

    expect(tffix(dir, '--write').status).toBe(0);

    for (const unit of deployed) {
      expect(terragrunt(unit, 'plan', '-no-color')).toMatch(/has moved to.*0 to add, 0 to change, 0 to destroy/s);
    }
    terragrunt(join(dir, 'live/new'), 'apply', '-auto-approve');
  });
});
