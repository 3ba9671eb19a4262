import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Transform } from '../codemod/transform.ts';
import { fail } from '../config/config-error.ts';
import { EXIT, type Host } from './host.ts';

/** `tffix explain NAME` */
export function explain(args: readonly string[], transforms: readonly Transform[], { stdout }: Host): number {
  const names = transforms.map(({ name }) => name);
  const [name = ''] = args;
  if (name === '--help' || name === '-h') {
    stdout.write(
      `Usage: tffix explain NAME\n\nPrints the page of a transform:\n${names.map((each) => `  ${each}\n`).join('')}`,
    );
    return EXIT.clean;
  }
  if (args.length !== 1 || !names.includes(name)) {
    fail('explain takes the name of one transform', `The transforms are ${names.join(', ')}.`);
  }
  const packageDir = dirname(createRequire(import.meta.url).resolve('tffix/package.json'));
  stdout.write(readFileSync(join(packageDir, 'docs', 'transforms', `${name}.md`), 'utf8'));
  return EXIT.clean;
}
