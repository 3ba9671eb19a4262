import { execFileSync } from 'node:child_process';
import { hasTerraform, hasTerragrunt, providerMirror } from './terraform.ts';

/** Builds the command that the end-to-end tests run, and says which of them cannot. */
export function setup() {
  execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' });
  const lacking =
    (!hasTerraform && 'terraform is not on PATH') ||
    (!providerMirror && 'TFFIX_TEST_PROVIDERS is not set') ||
    (!hasTerragrunt && 'terragrunt is not on PATH');
  if (lacking && process.env.TFFIX_SKIP_NOTHING) throw new Error(`${lacking}, and TFFIX_SKIP_NOTHING is set`);
  if (lacking) console.warn(`${lacking}, so the end-to-end tests that need it are skipped.`);
}
