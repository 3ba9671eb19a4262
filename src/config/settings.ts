import { basename, resolve } from 'node:path';
import type { Block, Body } from '../hcl/ast.ts';
import { attempt, fail, throwIfAny } from './config-error.ts';
import { parseEngine } from './engine.ts';
import { SETTINGS_FILE } from './file-names.ts';
import type { FileView } from './file-view.ts';
import { LiteralBody } from './literal-body.ts';
import type { Engine, Problem, Setting } from './model.ts';
import { parsed } from './parse.ts';
import { ancestors, isInside } from './paths.ts';
import { suggestionFor } from './suggestion.ts';

const VERSION = 1;
const TOP_KEYS = ['version', 'exclude', 'only', 'skip', 'engine', 'fail_on', 'baseline'];
const DEPLOYMENT_KEYS = ['var_files', 'state', 'deployed'];

export const FAIL_LEVELS = ['error', 'warning'] as const;
export type FailLevel = (typeof FAIL_LEVELS)[number];

/** What `.tffix.hcl` says. */
export interface Settings {
  readonly exclude: readonly string[];
  readonly only?: readonly Setting[];
  readonly skip?: readonly Setting[];
  readonly engine?: Engine;
  readonly failOn?: FailLevel;
  /** A real path in the repository. */
  readonly baseline?: string;
  readonly roots: readonly RootBlock[];
}

export interface DeploymentBlock {
  readonly label: Setting;
  readonly varFiles: readonly Setting[] | undefined;
  readonly state: readonly Setting[] | undefined;
  readonly deployed: boolean | undefined;
}

export interface RootBlock extends DeploymentBlock {
  readonly environments: readonly DeploymentBlock[];
}

/** Throws a ConfigError with every fault in the file. */
export function readSettings(view: FileView): Settings {
  const { top, disk } = view.repository;
  const entry = disk.entry(top, SETTINGS_FILE);
  if (!entry) return { exclude: [], roots: [] };
  const { body } = parsed(view.open(top, entry));
  checkVersion(body);
  const problems: Problem[] = [];
  const file = new LiteralBody(body, TOP_KEYS, ['root'], problems);
  const read = <Value>(key: string, parse: (setting: Setting) => Value): Value | undefined => {
    const setting = file.string(key);
    return setting && attempt(() => parse(setting), problems);
  };
  const settings = {
    // As in a .gitignore, a leading slash means the top.
    exclude: file.strings('exclude')?.map(({ text }) => text.replace(/^\//, './')) ?? [],
    only: file.strings('only'),
    skip: file.strings('skip'),
    engine: read('engine', ({ text, at }) => parseEngine(text, at)),
    failOn: read('fail_on', parseFailLevel),
    baseline: read('baseline', (setting) => pathInRepository(view, top, setting)),
    roots: file.blocks('root').map(({ label, block }) => readRoot(label, block, problems)),
  };
  throwIfAny(problems.toSorted((a, b) => (a.at?.start ?? 0) - (b.at?.start ?? 0)));
  return settings;
}

/** The real path that a setting names. Whoever wrote the file may be a stranger, so it stays among the checked-out files. */
export function pathInRepository(view: FileView, dir: string, { text, at }: Setting): string {
  const { top } = view.repository;
  const path = view.realPath(resolve(dir, text));
  if (isInside(top, path) && !ancestors(path, top).some((each) => basename(each).toLowerCase() === '.git')) return path;
  return fail(`"${text}" is outside the repository`, 'Only the command line can name such a file.', at);
}

/** It comes first, since the keys of a newer version are no faults to mend. */
function checkVersion(body: Body): void {
  const value = body.attributes.get('version')?.value;
  if (!value) return;
  const version = value.kind === 'literal' ? value.value : undefined;
  if (typeof version === 'number' && Number.isInteger(version) && version > VERSION) {
    fail(`${SETTINGS_FILE} has version ${version}, and this tffix reads version ${VERSION}`, 'Upgrade tffix.', value);
  }
  if (version !== VERSION) fail(`version must be the number ${VERSION}`, undefined, value);
}

function parseFailLevel({ text, at }: Setting): FailLevel {
  const level = FAIL_LEVELS.find((each) => each === text);
  return level ?? fail(`Unknown severity "${text}"`, suggestionFor(text, FAIL_LEVELS), at);
}

function readRoot(label: Setting, block: Block, problems: Problem[]): RootBlock {
  const body = new LiteralBody(block.body, DEPLOYMENT_KEYS, ['environment'], problems);
  const root = readDeployment(label, body, problems);
  const environments = body
    .blocks('environment')
    .map((each) =>
      readDeployment(each.label, new LiteralBody(each.block.body, DEPLOYMENT_KEYS, [], problems), problems),
    );
  const names = environments.map((environment) => environment.label.text);
  for (const [index, { label: name }] of environments.entries()) {
    if (names.indexOf(name.text) === index) continue;
    problems.push({ message: `The environment "${name.text}" is declared twice`, at: name.at });
  }
  const file = root.state?.find(({ text }) => text !== 'pull');
  if (file && environments.length > 0) {
    const detail = 'Move it into the block of the environment that it is the state of.';
    problems.push({ message: 'A state file belongs to one environment', detail, at: file.at });
  }
  return { ...root, environments };
}

function readDeployment(label: Setting, body: LiteralBody, problems: Problem[]): DeploymentBlock {
  const [state, deployed] = [body.strings('state'), body.boolean('deployed')];
  if (state?.[0] && deployed === false) {
    problems.push({ message: 'What is not deployed has no state', detail: 'Remove one of the two.', at: state[0].at });
  }
  return { label, varFiles: body.strings('var_files'), state, deployed };
}
