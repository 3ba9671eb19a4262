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

/** What a module's repository holds for its own development. */
const LEFT_BEHIND =
  /^(\.[^/]*|examples?|tests?|docs?|wrappers)\/|^\.[^/]*$|(^|\/)\.terraform\/|\.(png|jpe?g|gif|ico|pdf)$/;
const EXECUTABLE = 0o111;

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

function* vendor({ call, parent, module, package: from }: ModuleNode, context: Context): Iterable<Proposal> {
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
  const contents = packageContents(packageDir, context);
  if (!contents) return;

  const homeOf = (name: string): string => join(parent.module.dir, 'modules', name);
  // Where `modules` is a link that leaves the repository, no name under it is free.
  if (files.read(homeOf('.vendored')) === undefined) return;
  const home = homeOf(freshName(packageName(address), (name) => files.list(homeOf(name))?.length !== 0));
  const origin = `${address}${from.version ? ` ${from.version}` : ''}`;
  const copies = new Map([...contents].map(([path, text]) => [join(home, path), text]));
  copies.set(
    join(home, 'VENDORED.md'),
    `# Vendored module\n\nThis is a copy of \`${origin}\`, changed so that a first plan succeeds. Its own licence applies.\n`,
  );

  const localSource = `./${posix.join(relative(parent.module.dir, home).replaceAll(sep, '/'), subfolder)}`;
  const version = call.body.attributes.get('version');
  const versionComment = version && commentsOf(version).trailing;
  const scripts = [...contents.keys()].filter(
    (path) => statSync(join(packageDir, path)).mode & EXECUTABLE && contents.get(path)?.startsWith('#!'),
  );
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
    assumption: scripts.length > 0 ? `you make the copies of ${scripts.join(', ')} executable again` : undefined,
  };
}

/** Undefined where the module needs a file that is not text, which a fix cannot carry. */
function packageContents(dir: string, { root: { files } }: Context): Map<string, string> | undefined {
  const contents = new Map<string, string>();
  for (const path of (files.list(dir) ?? []).filter((name) => !LEFT_BEHIND.test(name))) {
    const bytes = files.read(join(dir, path));
    const text = bytes ? Buffer.from(bytes).toString('utf8') : undefined;
    if (!bytes || text === undefined || !Buffer.from(text).equals(bytes)) return undefined;
    contents.set(path, text);
  }
  return contents.size > 0 ? contents : undefined;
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
