import { statSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import {
  type Context,
  commentsOf,
  type Finding,
  freshName,
  insertBefore,
  isEditable,
  type ModuleNode,
  type Proposal,
  quote,
  removeAttribute,
  replace,
  stepsOf,
  type Transform,
} from '../src/codemod/api.ts';
import { contentsFor } from './vendor-module/contents.ts';

const EXECUTABLE = 0o111;
const MOST_NAMED = 5;

export const vendorModule: Transform = {
  name: 'vendor-module',
  summary: 'With --vendor, copy an installed module into the repository, so that it can be fixed there',
  rank: 'last-resort',

  *propose(finding: Finding, context: Context): Iterable<Proposal> {
    if (!context.vendor) return;
    const nodes = [finding.module.node, ...stepsOf(finding).map(({ scope }) => scope.module.node)];
    for (const node of new Set(nodes.flatMap((inner) => installedCallAround(inner) ?? [])))
      yield* vendor(node, context);
  },
};

/** The third-party module around a node that the repository's own code calls. */
function installedCallAround(node: ModuleNode): ModuleNode | undefined {
  if (!node.parent || node.origin === 'local') return undefined;
  return installedCallAround(node.parent) ?? (node.origin === 'installed' ? node : undefined);
}

function* vendor(node: ModuleNode, context: Context): Iterable<Proposal> {
  const { call, parent, module, package: from } = node;
  const source = call?.body.attributes.get('source');
  if (!call || !parent || !from || !source || !isEditable(source, context)) return;
  const { address, subfolder } = splitSource(from.source);
  const packageDir = join(
    module.dir,
    ...subfolder
      .split('/')
      .filter(Boolean)
      .map(() => '..'),
  );
  const { files } = context.root;
  const contents = contentsFor(node, packageDir, context);
  if (!contents) return;
  const { texts, missed } = contents;

  const homeOf = (name: string): string => join(parent.module.dir, 'modules', name);
  // Where `modules` is a link that leaves the repository, no name under it is free.
  if (files.read(homeOf('.vendored')) === undefined) return;
  const isTaken = (path: string): boolean => files.list(path)?.length !== 0 || Boolean(files.read(path));
  const home = homeOf(freshName(packageName(address), (name) => isTaken(homeOf(name))));
  const origin = `${address}${from.version ? ` ${from.version}` : ''}`;
  const copies = new Map([...texts].map(([path, text]) => [join(home, path), text]));
  copies.set(
    join(home, 'VENDORED.md'),
    `# Vendored module\n\nThis is a copy of \`${origin}\`, changed so that a first plan succeeds. Its own licence applies.\n`,
  );

  const localSource = `./${posix.join(relative(parent.module.dir, home).replaceAll(sep, '/'), subfolder)}`;
  const version = call.body.attributes.get('version');
  const versionComment = version && commentsOf(version).trailing;
  const scripts = [...texts.keys()].filter(
    (path) => statSync(join(packageDir, path)).mode & EXECUTABLE && texts.get(path)?.startsWith('#!'),
  );
  // Other checkouts would lack them, and deploy the module without them.
  const isIgnored = (path: string): boolean => context.workspace.isIgnored(path);
  const ignored = isIgnored(source.source.path) ? [] : [...texts.keys()].filter((path) => isIgnored(join(home, path)));
  yield {
    title: `copy ${origin} into ${localSource}`,
    files: copies,
    edits: [
      insertBefore(
        source,
        `${versionComment ? `${versionComment}\n` : ''}# A copy of ${origin.replace(/\s+/g, ' ')}, changed so that a first plan succeeds.\n`,
      ),
      replace(source.value, quote(localSource)),
      ...(version ? removeAttribute(version) : []),
    ],
    notes: ["The copy no longer follows the module's releases. Run `terraform get` before the next plan."],
    assumption: assumptionFor(scripts, ignored, missed),
  };
}

function assumptionFor(
  scripts: readonly string[],
  ignored: readonly string[],
  missed: readonly string[],
): string | undefined {
  const some = (paths: readonly string[]): string =>
    paths.slice(0, MOST_NAMED).join(', ') + (paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : '');
  const steps = [
    ...(scripts.length > 0 ? [`make the copies of ${some(scripts)} executable again`] : []),
    ...(ignored.length > 0 ? [`commit the copies of ${some(ignored)}, which .gitignore lists`] : []),
    ...(missed.length > 0 ? [`copy ${some(missed)} yourself, as a fix carries only text`] : []),
  ];
  return steps.length > 0 ? `you ${steps.join(', and ')}` : undefined;
}

/** The address comes without the subfolder, and without any credentials in its URL or query. */
function splitSource(source: string): { address: string; subfolder: string } {
  const [path = '', query = ''] = source.split('?');
  const [, base = path, subfolder = ''] = /^(.*?[^:/])\/\/(.*)$/.exec(path) ?? [];
  const ref = new URLSearchParams(query).get('ref');
  return { address: base.replace(/\/\/[^/@]*@/, '//') + (ref ? `?ref=${ref}` : ''), subfolder };
}

function packageName(address: string): string {
  const segments = (address.split('?')[0] ?? '').replace(/\.git$/, '').split('/');
  const isRegistry = !/:|^(github\.com|bitbucket\.org)\//.test(address);
  return (segments.at(isRegistry ? -2 : -1) ?? 'module').replace(/[^\w-]/g, '-');
}
