import { type Mark, turningPoint } from '../codemod/turning-point.ts';
import type { ModuleNode, Root } from '../config/model.ts';
import type { Span } from '../hcl/ast.ts';
import type { Finding } from '../plan/finding.ts';
import type { Origin, Trace, Wait } from '../plan/trace.ts';
import { someOf } from '../wording.ts';

interface Link extends Mark {
  /** A step that only gives the value a name. These are the ones left out of a long story. */
  readonly isName?: boolean;
}

const MOST_LINKS = 5;
const MODULE_PREFIX = /^module\..*\.(?=data\.[\w-]+\.[\w-]+)/;

/** The few steps that explain a finding, from where the unknown value starts up to the failure. */
export function causeOf(finding: Finding): Mark[] {
  const files = filesOf(finding.root);
  const isShown = (at: Span | undefined): at is Span => at !== undefined && files.has(at.source.path);
  const isOwn = (at: Span | undefined): boolean => at !== undefined && files.get(at.source.path) === 'local';
  const path = bestPath(finding.trace, isOwn);
  const turn = turningPoint(path.flatMap(({ step }) => step ?? []));

  const links = path.flatMap(({ origin, step }, index): Link[] => {
    if (origin) {
      // An origin inside a module that is not installed is shown where its value first comes into sight.
      const use = path.slice(index).find((later) => isShown(later.step?.expression))?.step?.expression;
      const wait = origin.waitsFor && { at: origin.waitsFor.at, message: describeWait(origin.waitsFor) };
      const start = {
        at: use ?? (isShown(origin.at) ? origin.at : failureMark(finding).at),
        message: describe(origin),
      };
      if (!wait) return [start];
      return wait.at === start.at ? [wait] : [wait, start];
    }
    if (!step) return [];
    if (step === turn?.step) return [turn];
    return step.name ? [{ at: nameBefore(step.expression), message: describeName(step.name), isName: true }] : [];
  });
  return shorten(
    links.filter(({ at }) => isShown(at)),
    isOwn,
  );
}

/** The cause, and then the failure. */
export function storyOf(finding: Finding): Mark[] {
  return [...causeOf(finding), failureMark(finding)];
}

/** Where a finding is reported, and what is missing there. */
export function failureMark({ at, argument, notInstalled, severity }: Finding): Mark {
  if (notInstalled) {
    const header = { ...at, end: notInstalled.call ? notInstalled.call.body.start - 1 : at.end };
    const fails = severity === 'error' ? 'fails' : 'may fail';
    return { at: header, message: `the plan ${fails} inside this module, which is not installed` };
  }
  const needed = argument.name === 'for_each' ? 'the keys' : argument.name === 'count' ? 'the number' : 'the value';
  return { at, message: `${needed} must be known while planning` };
}

/** It starts with Terraform's own words, which are what a user searches for. */
export function headline(finding: Finding, name: string): string {
  return `${faultOf(finding)} argument in ${name}`;
}

export function faultOf({ severity, argument, notInstalled }: Finding): string {
  const what = notInstalled?.origin === 'absent' ? 'for_each or count' : argument.name;
  return `${severity === 'error' ? 'Invalid' : 'Possibly invalid'} ${what}`;
}

/** The failure, if it is in the user's own files. Else the cause's last step in them, or the call that leaves them. */
export function ownPlaceOf(finding: Finding): Span {
  const files = filesOf(finding.root);
  const isOwn = ({ source }: Span): boolean => files.get(source.path) === 'local';
  const failure = failureMark(finding).at;
  if (isOwn(failure)) return failure;
  const calls: Span[] = [];
  for (let node: ModuleNode | undefined = finding.module.node; node?.call; node = node.parent) {
    calls.push({ ...node.call, end: node.call.body.start - 1 });
  }
  return causeOf(finding).findLast(({ at }) => isOwn(at))?.at ?? calls.find(isOwn) ?? failure;
}

/** Of the shortest paths to each origin, the one that the user can do most about. Origin first. */
function bestPath(failure: Trace, isOwn: (at: Span | undefined) => boolean): Trace[] {
  const towardsFailure = new Map<Trace, Trace | undefined>([[failure, undefined]]);
  let best = { trace: failure, merit: -1 };
  for (const trace of towardsFailure.keys()) {
    for (const earlier of trace.from) if (!towardsFailure.has(earlier)) towardsFailure.set(earlier, trace);
    const { origin } = trace;
    if (!origin || origin.kind === 'blocked' || trace.from.length > 0) continue;
    // A data source that waits for a resource that it refers to is better explained by that reference.
    const telling = origin.waitsFor?.call ? 2 : origin.waitsFor ? 0 : 1;
    const merit = telling + (isOwn(origin.waitsFor?.at ?? origin.at) ? 3 : 0);
    if (merit > best.merit) best = { trace, merit };
  }
  const path: Trace[] = [];
  for (let trace: Trace | undefined = best.trace; trace; trace = towardsFailure.get(trace)) path.push(trace);
  return path;
}

function describe({ kind, subject }: Origin): string {
  if (kind === 'deferred') return `so ${subject.replace(MODULE_PREFIX, '')} is not read until apply`;
  return kind === 'impure' ? `${subject} gets its value only during apply` : `${subject} is known only after apply`;
}

function describeWait({ call, pending }: Wait): string {
  const waiter = call ? `every data source in ${call.map((name) => `module.${name}`).join('.')}` : 'the data source';
  return `${waiter} waits for ${someOf(pending, 2)} to be created`;
}

function describeName(name: string): string {
  if (name.startsWith('var.')) return `it enters the module as ${name}`;
  if (name.startsWith('output.')) return `it leaves the module as the output ${name.slice('output.'.length)}`;
  return `it flows into ${name}`;
}

/** The name before the `=` of a definition. */
function nameBefore(value: Span): Span {
  const from = Math.max(0, value.start - 200);
  const match = /([\w-]+)[ \t]*=[ \t]*$/.exec(value.source.text.slice(from, value.start));
  return match?.[1] ? { ...value, start: from + match.index, end: from + match.index + match[1].length } : value;
}

/** Names go first, those in third-party code before the user's own. Of equals, the middle ones go. */
function shorten(links: readonly Link[], isOwn: (at: Span) => boolean): Link[] {
  const worth = ({ at, isName }: Link): number => (isName ? Number(isOwn(at)) : 2);
  const kept = links
    .map((link, index) => ({ link, index, toEnd: Math.min(index, links.length - 1 - index) }))
    .sort((a, b) => worth(b.link) - worth(a.link) || a.toEnd - b.toEnd)
    .slice(0, MOST_LINKS);
  return kept.sort((a, b) => a.index - b.index).map(({ link }) => link);
}

const filesByRoot = new WeakMap<Root, ReadonlyMap<string, ModuleNode['origin']>>();

/** The files that a user can open, which the catalogue's stand-ins and formulas are not. */
function filesOf(root: Root): ReadonlyMap<string, ModuleNode['origin']> {
  const known = filesByRoot.get(root);
  if (known) return known;
  const files = new Map<string, ModuleNode['origin']>();
  const nodes = [root.tree];
  for (const { origin, module, children } of nodes) {
    if (origin === 'stand-in') continue;
    for (const { source } of module.files) files.set(source.path, origin);
    nodes.push(...children.values());
  }
  filesByRoot.set(root, files);
  return files;
}
