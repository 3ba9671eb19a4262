import { resolve } from 'node:path';
import type { Module, ModuleNode, Root } from '../../config/model.ts';
import type { Call, Expression, HclFile, Node, Span } from '../../hcl/ast.ts';
import { textOf } from '../../hcl/edits.ts';
import { forEachChild, unwrap } from '../../hcl/walk.ts';
import { withoutNamespace } from '../functions/call.ts';

const READER = /^(file\w*|template(file|string))$/;
/** Wherever such a call may stand in a text. */
const HINT = /(?:file\w*|templatestring)\s*(?:[(#]|\/[/*])/g;
const OTHER_EXTENSION = /\.(?!tf$|tofu$)\w+$/;

const byFile = new WeakMap<HclFile, readonly Call[]>();
const byNode = new WeakMap<ModuleNode, readonly Span[]>();

/** The calls such as `file(var.path)` that may read a configuration file, and so give something else once it is edited. */
export function configurationReadsIn(node: ModuleNode, root: Root): readonly Span[] {
  const reads =
    byNode.get(node) ??
    node.module.files.flatMap(readersIn).filter((call) => mayReadConfiguration(call, node.module, root));
  byNode.set(node, reads);
  return reads;
}

function readersIn(file: HclFile): readonly Call[] {
  const known = byFile.get(file);
  if (known) return known;
  // Searching the text is much quicker than walking the tree.
  const hints = Array.from(file.source.text.matchAll(HINT), ({ index }) => index);
  const calls: Call[] = [];
  const visit = (node: Node): void => {
    if (!hints.some((offset) => node.start <= offset && offset < node.end)) return;
    if (node.kind === 'call' && READER.test(withoutNamespace(node.name))) calls.push(node);
    forEachChild(node, visit);
  };
  visit(file.body);
  byFile.set(file, calls);
  return calls;
}

function mayReadConfiguration(call: Call, module: Module, root: Root): boolean {
  const name = withoutNamespace(call.name);
  const path = call.args[name === 'fileset' ? 1 : 0];
  if (!path || name === 'templatestring' || !OTHER_EXTENSION.test(knownEnding(path))) return true;
  if (name !== 'templatefile') return false;
  const spelled = spelledPath(path, module);
  if (spelled === undefined) return true;
  const template = root.files.read(resolve(root.tree.module.dir, spelled));
  return (
    Buffer.from(template ?? [])
      .toString()
      .search(HINT) !== -1
  );
}

function knownEnding(path: Expression): string {
  const inner = unwrap(path);
  const last = inner.kind === 'template' ? inner.parts.at(-1) : inner;
  return last?.kind === 'literal' ? String(last.value) : '';
}

/** A path made of text, `path.module` and `path.root`. Undefined for any other. */
function spelledPath(path: Expression, { dir }: Module): string | undefined {
  const inner = unwrap(path);
  const pieces = (inner.kind === 'template' ? inner.parts : [inner]).map((part, position) => {
    if (part.kind === 'literal') return String(part.value);
    const name = position === 0 ? textOf(part) : undefined;
    return name === 'path.module' ? dir : name === 'path.root' ? '.' : undefined;
  });
  return pieces.includes(undefined) ? undefined : pieces.join('');
}
