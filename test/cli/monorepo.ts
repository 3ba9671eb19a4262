import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { repositoryOf } from '../support/repository.ts';
import { tffix } from './harness.ts';

export const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

export const call = (source, more = '') => `module "group" {\n  source = "${source}"\n${more}}\n`;

/** It fails, with no fix, where `enabled` is true. */
export const switched = (fallback = '  default = false\n') => `variable "enabled" {
  type = bool
${fallback}}

resource "terraform_data" "seed" {}

resource "terraform_data" "each" {
  count = var.enabled ? length(split(",", terraform_data.seed.id)) : 0
}
`;

/** A root with a warning. */
export const DOUBTFUL = `${switched('')}\nprovider "random" {}\n`;

/** pin-keys cures it, and changes addresses. */
export const REKEYED = `variable "names" {
  type    = set(string)
  default = ["a"]
}

resource "terraform_data" "node" {
  for_each = var.names
}

resource "terraform_data" "link" {
  for_each = toset([for node in terraform_data.node : node.id])
  input    = each.value
}
`;

/** A root that passes a new id, on line 4, to an installed module that counts by it. */
export const THIRD_PARTY = {
  'main.tf': `resource "terraform_data" "seed" {}\n${call('acme/group/aws', '  ids    = terraform_data.seed.id\n')}`,
  '.terraform/modules/modules.json': JSON.stringify({
    Modules: [{ Key: 'group', Source: 'acme/group/aws', Version: '1.0.0', Dir: '.terraform/modules/group' }],
  }),
  '.terraform/modules/group/main.tf':
    'variable "ids" {}\nresource "terraform_data" "each" {\n  count = length(split(",", var.ids))\n}\n',
};

export const sample = (name) => readFileSync(new URL(`../../fixtures/formats/${name}`, import.meta.url), 'utf8');

export function git(dir, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  return execFileSync('git', [...identity, ...args], { cwd: dir, env: GIT_ENV, encoding: 'utf8', stdio: 'pipe' });
}

/** A work tree with these files committed on `main`. */
export function checkoutOf(files) {
  const dir = repositoryOf(files);
  git(dir, 'init', '--initial-branch=main');
  commit(dir);
  return dir;
}

export function commit(dir) {
  git(dir, 'add', '.');
  git(dir, 'commit', '--message=Change');
}

export async function findingsOf(dir, argv = [], options = { env: GIT_ENV }) {
  const { stdout, stderr } = await tffix(dir, ['--format=json', ...argv], options);
  if (stdout === '') throw new Error(stderr);
  return JSON.parse(stdout).findings;
}

export const failingRoots = async (dir, argv) => [...new Set((await findingsOf(dir, argv)).map(({ root }) => root))];
