import { join, posix, relative, sep } from 'node:path';
import type { Context, Module, ModuleNode } from '../../src/codemod/api.ts';

/** What a copy of a package takes along, by path in the package. */
export interface Contents {
  readonly texts: ReadonlyMap<string, string>;
  /** The files that are not text, which a fix cannot carry, where a `fileset` or a computed name may lead to them. */
  readonly missed: readonly string[];
}

/** What a module's repository holds for its own development. */
const FOR_DEVELOPMENT = /^(\.[^/]*|examples?|tests?|docs?|wrappers)(\/|$)/;
const INSTALLED = /(^|\/)\.terraform\//;
const CODE = /\.(tf|tofu)(\.json)?$/;

/** The files of a package that a call can use. Undefined where its code names one that is not text. */
export function contentsFor(node: ModuleNode, packageDir: string, { root: { files } }: Context): Contents | undefined {
  const paths = (files.list(packageDir) ?? []).filter((path) => !INSTALLED.test(path));
  const modules = modulesUnder(node);
  const used = new Set(modules.map(({ dir }) => relative(packageDir, dir).replaceAll(sep, '/') || '.'));
  const withCode = new Set(paths.filter((path) => CODE.test(path)).map(posix.dirname));
  const code = modules.flatMap((module) => module.files.map(({ source }) => source.text)).join('\n');
  // The path may be a template, or be put together by `format` or `join`.
  const namedInPaths = new Set(
    code.split('\n').flatMap((line) => (line.includes('path.module') ? line.split(/[/"]/) : [])),
  );

  const isWanted = (path: string): boolean => {
    const folder = posix.dirname(path);
    if (CODE.test(path) && !used.has(folder)) return namedInPaths.has(posix.basename(path));
    let owner = folder;
    while (owner !== '.' && !withCode.has(owner)) owner = posix.dirname(owner);
    if (owner !== '.') return used.has(owner) || namedInPaths.has(posix.basename(owner));
    const [, spare] = FOR_DEVELOPMENT.exec(path) ?? [];
    return spare === undefined || namedInPaths.has(spare);
  };

  const texts = new Map<string, string>();
  const binaries: string[] = [];
  for (const path of paths.filter(isWanted)) {
    const bytes = files.read(join(packageDir, path));
    if (!bytes) return undefined;
    const text = Buffer.from(bytes).toString('utf8');
    if (Buffer.from(text).equals(bytes)) texts.set(path, text);
    else binaries.push(path);
  }
  if (texts.size === 0 || binaries.some((path) => namedInPaths.has(posix.basename(path)))) return undefined;
  const hasListing = /\bfileset\s*\(/.test(code);
  return {
    texts,
    missed: binaries.filter((path) => hasListing || namedInPaths.has(posix.basename(posix.dirname(path)))),
  };
}

/** Those of other packages stay where they are installed. */
function modulesUnder(node: ModuleNode): Module[] {
  const own = [...node.children.values()].filter(({ call }) => {
    const source = call?.body.attributes.get('source')?.value;
    return source?.kind === 'literal' && /^\.\.?[/\\]/.test(String(source.value));
  });
  return [node.module, ...own.flatMap(modulesUnder)];
}
