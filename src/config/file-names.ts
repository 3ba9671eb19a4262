import type { Engine } from './model.ts';

/** Terragrunt takes the first that is there. */
export const UNIT_FILES = ['terragrunt.hcl', 'terragrunt.hcl.json'];
/** Terragrunt's name for the file that all units include. */
export const SHARED_UNIT_FILE = 'root.hcl';
export const SETTINGS_FILE = '.tffix.hcl';
export const STATE_FILE = 'terraform.tfstate';
export const WORKSPACES_FOLDER = 'terraform.tfstate.d';

/** Editors' `name~` and `#name#` files fail the test of the extension. */
export function isConfigFile(name: string): boolean {
  return !name.startsWith('.') && /\.(tf|tofu)(\.json)?$/.test(name);
}

export function isUnitFile(name: string): boolean {
  return UNIT_FILES.includes(name);
}

/** One that a Terragrunt unit may consist of or include. */
export function isPlainHclFile(name: string): boolean {
  return /^[^.].*\.hcl(\.json)?$/.test(name);
}

/** In HCL's own syntax, and not in JSON. */
export function isNativeConfigFile(name: string): boolean {
  return /\.(tf|tofu)$/.test(name);
}

export function isTofuFile(name: string): boolean {
  return /\.tofu(\.json)?$/.test(name);
}

export function isOverrideFile(name: string): boolean {
  return /(^|_)override\.(tf|tofu)(\.json)?$/.test(name);
}

export function isVarFile(name: string): boolean {
  return /\.tfvars(\.json)?$/.test(name);
}

export function isAutomaticVarFile(name: string): boolean {
  return /(^terraform|\.auto)\.tfvars(\.json)?$/.test(name);
}

export function isStateFile(name: string): boolean {
  return name.endsWith('.tfstate');
}

/** The name of the file that a `.tofu` file takes the place of. */
export function terraformTwin(name: string): string {
  return name.replace(/\.tofu(\.json)?$/, '.tf$1');
}

/** Those of a folder's configuration files that the engine reads. */
export function readBy<File extends { name: string }>(engine: Engine['name'], files: readonly File[]): File[] {
  if (engine === 'terraform') return files.filter(({ name }) => !isTofuFile(name));
  const shadowed = new Set(files.filter(({ name }) => isTofuFile(name)).map(({ name }) => terraformTwin(name)));
  return files.filter(({ name }) => !shadowed.has(name));
}
