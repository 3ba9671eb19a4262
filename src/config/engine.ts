import type { Span } from '../hcl/ast.ts';
import { attempt, fail } from './config-error.ts';
import { isTofuFile, terraformTwin } from './file-names.ts';
import type { FileView } from './file-view.ts';
import type { Engine, Module } from './model.ts';
import { stringArgument } from './parse.ts';
import { allowsMinor } from './versions.ts';

const MINORS = { terraform: { first: 0, newest: 15 }, opentofu: { first: 6, newest: 11 } };

/** An engine whose version may still be open. */
export interface EngineHint {
  readonly name: Engine['name'];
  readonly minor?: number;
}

/** Takes `terraform@1.15`, `opentofu@1.11`, a bare `terraform`, `opentofu` or `tofu`, and a bare `1.5.7`. */
export function parseEngine(text: string, at?: Span): Engine {
  const match = /^(?:(terraform|opentofu|tofu)(?:[@ -](?=.)|$))?(?:v?1\.(\d+)(?:\.\d+(?:-[\w.]+)?)?)?$/i.exec(
    text.trim(),
  );
  if (!match?.[0]) {
    fail(
      `Unknown engine "${text}": use terraform or opentofu, with a 1.x version if you like, as in terraform@1.5`,
      undefined,
      at,
    );
  }
  const name = /tofu/i.test(match[1] ?? '') ? 'opentofu' : 'terraform';
  const minor = match[2] === undefined ? MINORS[name].newest : Number(match[2]);
  if (minor < MINORS[name].first) fail(`Unknown engine "${text}": the first release of OpenTofu is 1.6`, undefined, at);
  return { name, minor };
}

export function programOf({ name }: Engine): string {
  return name === 'opentofu' ? 'tofu' : 'terraform';
}

/** What the files around a root say of its engine. It comes before the configuration, since it decides what is read. */
export function engineHint(view: FileView, dir: string, moduleDir: string): EngineHint {
  const names = view.configFiles(moduleDir).map((file) => file.name);
  // A folder that gives each .tofu file a .tf twin is written for both engines.
  const needsTofu = names.some((name) => isTofuFile(name) && !names.includes(terraformTwin(name)));
  const likely = needsTofu ? 'opentofu' : 'terraform';
  for (const folder of view.repository.upFrom(dir)) {
    const pins = pinsIn(view, folder);
    const pin = pins.find(({ name }) => name === likely) ?? pins[0];
    if (pin) return pin;
  }
  return { name: likely };
}

/** Settles the version, by the `required_version` of all the modules that a root loads. */
export function resolveEngine(
  { name, minor }: EngineHint,
  modules: readonly Module[],
): { engine: Engine; oldestMinor: number | undefined } {
  const constraints = new Set(
    modules.flatMap((module) => module.settings).flatMap((block) => stringArgument(block, 'required_version') ?? []),
  );
  const { first, newest } = MINORS[name];
  if (constraints.size === 0) return { engine: { name, minor: minor ?? newest }, oldestMinor: undefined };
  const constraint = [...constraints].join(',');
  const allowed = allowedMinors(constraint);
  const isBefore1 = allowed.length === 0 && /(^|,)\s*(~>|<=?|=)?\s*v?(0\.|1(\.0)*\s*(,|$))/.test(constraint);
  const highest = isBefore1 ? 0 : (allowed.findLast((each) => each <= newest) ?? allowed[0] ?? newest);
  return { engine: { name, minor: minor ?? Math.max(first, highest) }, oldestMinor: isBefore1 ? 0 : allowed[0] };
}

const allowedByConstraint = new Map<string, number[]>();

function allowedMinors(constraint: string): number[] {
  const allowed =
    allowedByConstraint.get(constraint) ??
    Array.from({ length: 2 * MINORS.terraform.newest }, (_, minor) => minor).filter((minor) =>
      allowsMinor(minor, constraint),
    );
  allowedByConstraint.set(constraint, allowed);
  return allowed;
}

const pinsByListing = new WeakMap<object, EngineHint[]>();

function pinsIn(view: FileView, dir: string): EngineHint[] {
  const { disk } = view.repository;
  const listing = disk.entries(dir);
  const known = pinsByListing.get(listing);
  if (known) return known;
  const textOf = (fileName: string): string | undefined => {
    const file = disk.entry(dir, fileName);
    return file && attempt(() => view.open(dir, file).text);
  };
  const tools = textOf('.tool-versions') ?? '';
  const pins = (['terraform', 'opentofu'] as const).flatMap((name) => {
    const version = textOf(`.${name}-version`) ?? new RegExp(`^\\s*${name}[ \\t]+(\\S+)`, 'm').exec(tools)?.[1];
    return version === undefined ? [] : [{ name, minor: pinnedMinor(version) }];
  });
  pinsByListing.set(listing, pins);
  return pins;
}

/** Undefined for a word such as `latest`. Releases before 1.0 count as 1.0, which is the nearest. */
function pinnedMinor(version: string): number | undefined {
  const [, major, minor] = /^\s*(?:latest:\^?|v)?(\d+)\\?\.(\d+)/m.exec(version) ?? [];
  if (major === undefined) return undefined;
  return major === '0' ? 0 : Number(minor);
}
