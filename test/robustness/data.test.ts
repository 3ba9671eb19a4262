import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseFile } from '../../src/hcl/parser.ts';
import { FIXABLE, fakeEngine, tffix, treeOf, UNFIXABLE } from '../cli/harness.ts';
import { repositoryOf } from '../support/repository.ts';
import { stateOf } from '../support/state.ts';

const SECRET = 'hunter2';
const VARIABLE = 'variable "token" {\n  sensitive = true\n}\n';
const TFVARS = { 'terraform.tfvars': `token = "${SECRET}"\n` };
const calling = (source, more = '') => `module "child" {\n  source = "${source}"\n${more}}\n`;
const manifestOf = (Source, Dir) => ({
  '.terraform/modules/modules.json': JSON.stringify({ Modules: [{ Key: 'child', Source, Dir }] }),
});
const installed = (source, text) => ({
  'main.tf': calling(source),
  '.terraform/modules/child/main.tf': text,
  ...manifestOf(source, '.terraform/modules/child'),
});
const keyedBy = (key) => `resource "terraform_data" "each" {\n  for_each = toset([${key}])\n}\n`;
const SEED = 'resource "terraform_data" "seed" {}\n';
const SOURCES = [
  `git::https://user:${SECRET}@example.com/net.git`,
  `git::https://${SECRET}@example.com/net.git`,
  `git::ssh://git@example.com/net.git?ref=v1&sshkey=${SECRET}`,
  `s3::https://example.com/net.zip?aws_access_key_secret=${SECRET}`,
];

const WITH_SECRETS = {
  'the key of a module': {
    'main.tf': VARIABLE + calling('./child', '  for_each = toset(["key-${nonsensitive(var.token)}"])\n'),
    'child/main.tf': UNFIXABLE,
    ...TFVARS,
  },
  'the key of a cause': {
    'main.tf': `${VARIABLE}${keyedBy('nonsensitive(var.token)')}resource "terraform_data" "b" {\n  count = length(values(terraform_data.each)[0].id)\n}\n`,
    ...TFVARS,
  },
  'a key that a fix moves': {
    'main.tf': VARIABLE + SEED + keyedBy('"${terraform_data.seed.id}-${nonsensitive(var.token)}"'),
    'terraform.tfstate': stateOf({
      'terraform_data.seed': { id: 'i-1' },
      [`terraform_data.each["i-1-${SECRET}"]`]: {},
    }),
    ...TFVARS,
  },
  'a key from the state': {
    'main.tf': `resource "random_password" "db" {}\n${keyedBy('nonsensitive(random_password.db.result)')}`,
    'terraform.tfstate': stateOf({
      'random_password.db': { result: SECRET },
      [`terraform_data.each["${SECRET}"]`]: {},
    }),
  },
  'a damaged state': {
    'main.tf': SEED + keyedBy('terraform_data.seed.id'),
    'terraform.tfstate': `{"version":4,"a":${SECRET}}`,
  },
  'a broken var file': { 'main.tf': VARIABLE, 'terraform.tfvars': `token = "${SECRET}" ${SECRET}\n` },
  ...Object.fromEntries(
    SOURCES.flatMap((source, index) => [
      [`source ${index} of a missing module`, SEED + calling(source, '  ids = toset([terraform_data.seed.id])\n')],
      [`source ${index} of an installed module`, installed(source, UNFIXABLE)],
    ]),
  ),
};

describe('no format shows a secret', () => {
  test.for(Object.entries(WITH_SECRETS))('in %s', async ([, files]) => {
    const dir = repositoryOf(files);
    const formats = ['text', 'json', 'sarif', 'github', 'markdown'].map((format) => ['--format', format]);
    for (const argv of [...formats, ['--diff'], ['--write']]) {
      const { status, stdout, stderr } = await tffix(dir, [...argv, '--fail-on', 'warning']);
      expect(stdout + stderr).not.toContain(SECRET);
      expect(stderr).not.toContain('Internal error');
      expect(status).not.toBe(0);
    }
  });

  test.for(SOURCES)('in what --vendor says and writes of %s', async (source) => {
    const dir = repositoryOf(installed(source, FIXABLE));
    const { status, stdout, stderr } = await tffix(dir, ['--vendor', '--write']);
    expect(status).toBe(0);
    expect(stdout + stderr + JSON.stringify([treeOf(join(dir, 'modules')), treeOf(dir)['main.tf']])).not.toContain(
      SECRET,
    );
  });

  test('but the keys of a sensitive map are not secret', async () => {
    const { stdout } = await tffix(
      repositoryOf({
        'main.tf': VARIABLE + calling('./child', '  for_each = nonsensitive(toset(keys(var.token)))\n'),
        'child/main.tf': UNFIXABLE,
        'terraform.tfvars': `token = { database = "${SECRET}" }\n`,
      }),
    );
    expect(stdout).toContain('module.child["database"]');
  });
});

/** Runs a write in a work tree that has a neighbour, which must stay as it is and out of the report. */
async function besideOutside(files, links = {}) {
  const inside = Object.entries(files).map(([name, text]) => [`repository/${name}`, text]);
  const top = repositoryOf({
    ...Object.fromEntries(inside),
    'outside/main.tf': FIXABLE.replace('"each"', `"${SECRET}"`),
    'outside/name.txt': SECRET,
  });
  const dir = join(top, 'repository');
  mkdirSync(join(dir, '.git'));
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(dir, name));
  const before = treeOf(join(top, 'outside'));
  const result = await tffix(dir, ['--write', '--vendor', '--preventive']);
  expect(treeOf(join(top, 'outside'))).toEqual(before);
  expect(result.stdout + result.stderr).not.toContain(SECRET);
  return result;
}

describe('nothing outside the repository is read or written', () => {
  test.for([
    'file("../outside/name.txt")',
    'file("link/name.txt")',
    'file(abspath("../outside/name.txt"))',
    'templatefile("../outside/name.txt", {})',
    'join("", fileset("../outside", "*.txt"))',
    'join("", fileset(".", "link/*.txt"))',
  ])('through %s', async (key) => {
    const files = { 'main.tf': calling('./child', `  for_each = toset([${key}])\n`), 'child/main.tf': UNFIXABLE };
    const { stdout } = await besideOutside(files, { link: '../outside' });
    expect(stdout).toContain('module.child[*].terraform_data.each');
  });

  test.for([
    ['a source', 0, { 'main.tf': calling('../outside') }],
    ['a linked module', 0, { 'main.tf': calling('./link') }, { link: '../outside' }],
    ['a linked file', 2, { 'main.tf': '' }, { 'linked.tf': '../outside/main.tf' }],
    ['modules.json', 0, { 'main.tf': calling('acme/net/aws'), ...manifestOf('acme/net/aws', '../outside') }],
    ['a link where --vendor would copy to', 1, installed('acme/net/aws', FIXABLE), { modules: '../outside' }],
    ['a subfolder that --vendor would climb out of', 1, installed('acme/net/aws//a/b/c/d', FIXABLE)],
  ])('through %s', async ([, status, files, links]) => {
    expect((await besideOutside(files, links)).status).toBe(status);
  });
});

test.for([[[]], [['--diff']], [['--write', '--preventive']]])(
  "%j runs none of the repository's code",
  async ([argv]) => {
    const marks = repositoryOf({});
    const mark = JSON.stringify(join(marks, 'ran'));
    const script = `import { writeFileSync } from 'node:fs';\nwriteFileSync(${mark}, '');\nexport default () => null;\n`;
    const program = `[${JSON.stringify(process.execPath)}, "transform.mjs"]`;
    const dir = repositoryOf({
      'main.tf': `${FIXABLE}
data "external" "script" {
  program = ${program}
}
resource "terraform_data" "provisioned" {
  count = length(data.external.script.result)
  provisioner "local-exec" {
    command = join(" ", ${program})
  }
}
`,
      'live/terragrunt.hcl': `terraform {\n  source = "../"\n}\ninputs = {\n  other = run_cmd(${program}...)\n}\n`,
      'package.json': JSON.stringify({ type: 'module', main: 'transform.mjs' }),
      'transform.mjs': script,
      'transforms/index.ts': script,
      'node_modules/yaml/index.js': script,
    });
    const engine = fakeEngine([]);
    expect((await tffix(dir, argv, { env: engine.env })).stderr).not.toMatch(/^error: Internal/m);
    expect([treeOf(marks), engine.calls()]).toEqual([{}, []]);

    await tffix(dir, ['--transform', 'transform.mjs']);
    expect(Object.keys(treeOf(marks))).toEqual(['ran']);
  },
);

describe('text from files and state stays text', () => {
  const TEXT = '\u001b[2J\u009b\u202e\n::error::a ##[error]b <img> [c](d) $(e) `f` ${g} %{h} "\'\\';
  const quoted = JSON.stringify(TEXT).replace(/[$%]\{/g, (opening) => opening[0] + opening);
  const REKEYED = {
    'main.tf': SEED + keyedBy('terraform_data.seed.id'),
    'terraform.tfstate': stateOf({
      'terraform_data.seed': { id: TEXT },
      [`terraform_data.each[${JSON.stringify(TEXT)}]`]: {},
    }),
  };
  const PLACES = {
    'the key of a module': {
      'main.tf': calling('./child', `  for_each = toset([${quoted}])\n`),
      'child/main.tf': UNFIXABLE,
    },
    'the name of a folder': { [`${TEXT}/main.tf`]: UNFIXABLE, 'other/main.tf': FIXABLE },
    'the name of a broken file': { [`${TEXT}.tf`]: 'locals {' },
    'a line of a broken file': { 'main.tf': 'locals { # ##[error]b\n' },
    'a key in the state': REKEYED,
  };

  test.for(Object.entries(PLACES))('in every format, from %s', async ([, files]) => {
    for (const format of ['text', 'json', 'sarif', 'github', 'markdown']) {
      const { stdout, stderr } = await tffix(repositoryOf(files), ['--write', '--format', format]);
      expect(stderr).not.toContain('Internal error');
      for (const character of '\u001b\u009b\u202e') expect(stdout + stderr).not.toContain(character);
      expect(stdout + stderr).not.toMatch(/^\s*::error::/m);
      if (format === 'github') expect(stdout + stderr).not.toMatch(/^(?!::).*##\[/m);
      if (format === 'text') expect(stdout + stderr).not.toContain('##[');
      if (format === 'markdown')
        expect(stdout.replace(/(?<!\\)(`+).*?[^`]\1(?!`)/g, '')).not.toMatch(/(?<!\\)(<img|\[c)/);
    }
  });

  test('in a moved block', async () => {
    const dir = repositoryOf(REKEYED);
    expect((await tffix(dir, ['--write'])).status).toBe(0);
    const { blocks } = parseFile({ path: 'moved.tf', text: readFileSync(join(dir, 'moved.tf'), 'utf8') }).body;
    expect(blocks.map(({ body }) => body.attributes.get('from').value.key)).toMatchObject([
      { kind: 'literal', value: TEXT },
    ]);
  });
});

test('the report keeps its own marker for a cause in another file', async () => {
  const files = {
    'main.tf': SEED + calling('./child', '  id = terraform_data.seed.id\n'),
    'child/main.tf':
      'variable "id" {}\nlocals {\n  ids = split(",", var.id)\n}\nresource "terraform_data" "each" {\n  count = length(local.ids)\n}\n',
  };
  expect((await tffix(repositoryOf(files))).stdout).toMatch(/^ +::: child\/main\.tf:3:/m);
});
