import type { Transform } from '../codemod/transform.ts';
import { wrap } from '../report/wrap.ts';

const WIDTH = 80;

export const DESCRIPTION =
  'Predicts "Invalid for_each argument" and "Invalid count argument" in Terraform and OpenTofu code, and rewrites ' +
  'the code so that one apply works. Without --write it changes nothing.';

export function helpEpilogue(transforms: readonly Transform[]): string {
  const width = Math.max(...transforms.map(({ name }) => name.length));
  return `
Transforms:
${transforms.flatMap(({ name, summary }) => wrap(`  ${name.padEnd(width)}  `, summary, WIDTH)).join('\n')}

Exit status:
  0  no error remains (warnings count only with --fail-on warning)
  1  an error remains, or --verify undid the write
  2  tffix could not do its job

Examples:
  tffix                          report what a first plan would fail on
  tffix --diff envs/prod         show the fixes for one root
  tffix --write --state pull     write them, with moved blocks from the state
  tffix --write --verify         write them, and have the engine confirm
  tffix explain pin-keys         print the page of a transform`;
}
