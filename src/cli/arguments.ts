import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { Transform } from '../codemod/transform.ts';
import { fail } from '../config/config-error.ts';
import { FAIL_LEVELS, type FailLevel } from '../config/settings.ts';
import type { VarOption } from '../config/workspace.ts';
import { FORMATS, type FormatName } from '../report/formats.ts';
import { transformNamesIn } from '../setup/chosen-transforms.ts';
import type { SessionRequest } from '../setup/request.ts';
import { DESCRIPTION, helpEpilogue } from './help.ts';
import type { Output } from './host.ts';

export interface Arguments extends SessionRequest {
  readonly diff?: boolean;
  readonly write?: boolean;
  readonly interactive?: boolean;
  readonly format?: FormatName;
  readonly failOn?: FailLevel;
  readonly writeBaseline?: boolean;
}

type Flags = Omit<Arguments, 'paths' | 'vars'>;

const append = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Undefined once `--help` or `--version` is answered. Throws a ConfigError for a wrong command line. */
export function parseArguments(
  argv: readonly string[],
  transforms: readonly Transform[],
  stdout: Output,
): Arguments | undefined {
  const vars: VarOption[] = [];
  const program = defineCommand(transforms, vars)
    .configureOutput({ writeOut: (text) => stdout.write(text), outputError: () => undefined })
    .exitOverride();
  try {
    program.parse(argv, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    const [message = '', ...hints] = error.message.replace(/^error: /, '').split('\n');
    fail(message, [...hints, '`tffix --help` lists the options.'].join(' '));
  }
  const flags = program.opts<Flags>();
  if (flags.verify && !flags.write && !flags.interactive) {
    fail('--verify needs --write or --interactive', 'The engine plans the files as they are on disk.');
  }
  if (flags.baseline === '') fail('--baseline takes a file');
  if (flags.baseline === false && flags.writeBaseline) fail('--write-baseline cannot be used with --no-baseline');
  if (flags.transform === '') fail('--transform takes a file');
  if (flags.option && !flags.transform) fail('--option needs --transform');
  if (flags.option?.some((pair) => pair.indexOf('=') < 1)) fail('--option takes KEY=VALUE');
  return { ...flags, paths: program.args, vars };
}

function defineCommand(transforms: readonly Transform[], vars: VarOption[]): Command {
  const appendNames = (list: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...transformNamesIn(list, transforms),
  ];
  return new Command('tffix')
    .description(DESCRIPTION)
    .argument('[PATH...]', 'folders or files to check (default: the working directory)')
    .optionsGroup('What to do:')
    .addOption(new Option('--diff', 'print the fixes as a patch that `git apply` takes').conflicts(['write', 'format']))
    .option('--write', 'write the fixes')
    .addOption(new Option('-i, --interactive', 'review the fixes one by one').conflicts(['write', 'diff', 'format']))
    .option('--verify', 'with --write or -i: plan before and after, and undo a write that does harm')
    .addOption(new Option('--format <FORMAT>', 'the form of the report').choices(Object.keys(FORMATS)))
    .optionsGroup('Which fixes:')
    .option('--only <NAME>', 'use only these transforms (repeatable, or a comma list)', appendNames)
    .option('--skip <NAME>', 'leave these transforms out', appendNames)
    .option('--unsafe', 'also take fixes that rest on an assumption')
    .option('--preventive', 'also fix warnings, and code that the next caller could trip over')
    .option('--vendor', 'copy a third-party module into the repository where only a change inside it helps')
    .addOption(
      new Option('-t, --transform <FILE>', 'run a transform of your own, in place of the built-in ones')
        .argParser((path: string, earlier?: string) => (earlier ? fail('--transform takes one file a run') : path))
        .conflicts(['only', 'skip', 'since', 'shard', 'baseline', 'writeBaseline']),
    )
    .option('--option <KEY=VALUE>', 'pass an option to that transform (repeatable)', append)
    .optionsGroup('What is deployed:')
    .option('--state <SOURCE>', 'a state file, - for standard input, or pull; ROOT=SOURCE names its root', append)
    .addOption(new Option('--deployed', 'never infer that a root is undeployed').conflicts('undeployed'))
    .option('--undeployed', 'the named roots are not deployed, so their addresses may change')
    .optionsGroup('What to read:')
    .option('--engine <ENGINE>', 'terraform@1.15, terraform@1.5, opentofu@1.11, ...')
    .option('--var <NAME=VALUE>', 'set a root variable (repeatable)', (text) => vars.push(parseVar(text)))
    .option('--var-file <FILE>', 'read root variables from a file', (path) => vars.push({ kind: 'file', path }))
    .option('--schema <FILE>', 'the output of `terraform providers schema -json`')
    .option('--exclude <GLOB>', 'check no root and edit no file in these paths (repeatable)', append)
    .optionsGroup('For CI:')
    .option('--since <REF>', 'check only the roots that the changes since REF can affect', parseRef)
    .option('--shard <I/N>', 'check only the Ith of N parts of the roots', parseShard)
    .addOption(new Option('--fail-on <SEVERITY>', 'the least severity that fails the run').choices(FAIL_LEVELS))
    .option('--baseline <FILE>', 'do not report the findings that this file knows')
    .option('--no-baseline', 'report them, though .tffix.hcl names a baseline')
    .addOption(
      new Option('--write-baseline', 'record all findings as known').conflicts(['write', 'diff', 'interactive']),
    )
    .optionsGroup('About:')
    .version(manifest.version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .addHelpText('after', () => helpEpilogue(transforms));
}

/** Git would take a leading dash for an option. */
function parseRef(ref: string): string {
  if (!/^[^-\0][^\0]*$/.test(ref)) fail(`--since takes a branch, tag or commit, and "${ref}" is none`);
  return ref;
}

function parseShard(text: string): Flags['shard'] {
  const [index = 0, count = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) fail(`--shard takes I/N with I from 1 to N, as in 2/4, and not "${text}"`);
  return { index, count };
}

function parseVar(assignment: string): VarOption {
  const split = assignment.indexOf('=');
  // The text is not repeated, since it may be a secret.
  if (split < 1) fail('--var takes NAME=VALUE');
  return { kind: 'var', name: assignment.slice(0, split), text: assignment.slice(split + 1) };
}
