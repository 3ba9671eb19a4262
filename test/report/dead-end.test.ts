import { describe, expect, test } from 'vitest';
import { tffix } from '../cli/harness.ts';
import { repositoryOf } from '../support/repository.ts';

const KEYED_BY_IDS = `variable "names" { type = set(string) }
variable "note" { type = string }
resource "terraform_data" "seed" {
  for_each = var.names
  input    = var.note
}
resource "terraform_data" "each" {
  for_each = toset([for seed in terraform_data.seed : seed.id])
}
`;
const BACKEND = 'terraform {\n  backend "local" {}\n}\n';

async function reasonIn(files, ...flags) {
  const { stdout } = await tffix(repositoryOf(files), ['--format', 'json', ...flags]);
  return JSON.parse(stdout).findings[0].no_fix.reason;
}

describe('a warning', () => {
  test('names the variable behind the keys, and none that only an argument reads', async () => {
    expect(await reasonIn({ 'main.tf': KEYED_BY_IDS })).toContain(
      'The for_each depends on var.names, which has no value. Try --var or --var-file.',
    );
  });

  test('offers the first var file that sets the variable', async () => {
    const reason = await reasonIn({
      'app/main.tf': KEYED_BY_IDS,
      'app/envs/broken.tfvars': 'names = [\n',
      'app/envs/common.tfvars': 'note = "x"\n',
      'app/envs/the prod.tfvars': 'names = ["a"]\n',
    });
    expect(reason).toContain("Try `--var-file 'app/envs/the prod.tfvars'`.");
  });

  test("follows a call's count and its arguments to the root's variables", async () => {
    const reason = await reasonIn({
      'main.tf': `variable "wanted" {}
variable "zones" {}
variable "text" {}
module "part" {
  source = "./part"
  count  = var.wanted ? 1 : 0
  names  = var.zones
  note   = var.text
}
`,
      'part/main.tf': KEYED_BY_IDS,
    });
    expect(reason).toContain('depends on var.wanted and var.zones, which have no value.');
  });

  test('names no variable where a data source is what tffix lacks', async () => {
    const reason = await reasonIn({
      'main.tf': `variable "path" { default = "x" }
data "local_file" "flag" { filename = var.path }
resource "terraform_data" "seed" {}
resource "terraform_data" "each" {
  for_each = toset(data.local_file.flag.content == var.path ? [terraform_data.seed.id] : [])
}
`,
    });
    expect(reason).toMatch(/^Whether this fails hangs on .* all the same\.$/);
  });
});

describe('new keys that are refused', () => {
  test('name the variable under --preventive', async () => {
    const reason = await reasonIn({ 'main.tf': KEYED_BY_IDS + BACKEND }, '--preventive');
    expect(reason).toMatch(
      /^pin-keys has a rewrite.* depends on var\.names, which has no value\. Try --var or --var-file\.$/,
    );
  });

  test('say that the folder is taken for a library, and the advice works', async () => {
    const files = { 'app/main.tf': KEYED_BY_IDS, 'values/app.tfvars': 'names = ["a"]\nnote = "x"\n' };
    expect(await reasonIn(files, '--var-file', 'values/app.tfvars')).toContain('tffix takes app for a library');
    const declared = { ...files, '.tffix.hcl': 'root "app" {\n  var_files = ["../values/app.tfvars"]\n}\n' };
    expect((await tffix(repositoryOf(declared), ['--write'])).status).toBe(0);
  });
});

test('a warning names the attribute that a provider may fill in early', async () => {
  const main = 'resource "acme_site" "a" {}\nresource "terraform_data" "x" { count = length(acme_site.a.hosts) }\n';
  expect(await reasonIn({ 'main.tf': main })).toContain(
    'The provider may or may not fill in acme_site.a.hosts while planning.',
  );
});
