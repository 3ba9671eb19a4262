import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import { run } from '../codemod/run.ts';
import { FORMATS } from '../report/formats.ts';
import { parseArguments } from './arguments.ts';
import { EXIT, type Host } from './host.ts';
import { openSession } from './open-session.ts';

export async function runCommand(argv: readonly string[], host: Host): Promise<number> {
  try {
    const args = parseArguments(argv, BUILT_IN_TRANSFORMS, host.stdout);
    if (!args) return EXIT.clean;
    const result = run(openSession(args, BUILT_IN_TRANSFORMS, host));
    const changes = result.workspace.changes();
    for (const { path, after } of args.write ? changes : []) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, after);
    }
    const outcomes = args.write ? result.remaining : result.found;
    if (args.diff) {
      const { formatPatch } = await import('../report/patch.ts');
      host.stdout.write(formatPatch(changes, (path) => result.workspace.repository.disk.label(path)));
    }
    (args.diff ? host.stderr : host.stdout).write(FORMATS[args.format ?? 'text'](result, outcomes));
    for (const { message, detail, at } of result.problems) {
      host.stderr.write(`error: ${message} ${detail ?? ''} ${at?.source.path ?? ''}\n`);
    }
    if (result.problems.length > 0) return EXIT.trouble;
    return outcomes.some(({ finding }) => finding.severity === 'error') ? EXIT.errorsRemain : EXIT.clean;
  } catch (error) {
    host.stderr.write(`error: ${(error as Error).stack}\n`);
    return EXIT.trouble;
  }
}
