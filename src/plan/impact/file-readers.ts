import type { Module } from '../../config/model.ts';
import type { Expression, HclFile, Node, Span } from '../../hcl/ast.ts';
import { forEachChild, unwrap } from '../../hcl/walk.ts';

const READS_FILES = /^(core::)?(file\w*|templatefile)$/;
const OTHER_EXTENSION = /\.(?!tf$|tofu$)\w+$/;

const byFile = new WeakMap<HclFile, readonly Span[]>();
const byModule = new WeakMap<Module, readonly Span[]>();

/** The calls such as `file(var.path)` that may read a configuration file, and so give something else once it is edited. */
export function configurationReadsIn(module: Module): readonly Span[] {
  const inFile = (file: HclFile): readonly Span[] => {
    const reads = byFile.get(file) ?? readsIn(file);
    byFile.set(file, reads);
    return reads;
  };
  const reads = byModule.get(module) ?? module.files.flatMap(inFile);
  byModule.set(module, reads);
  return reads;
}

function readsIn({ source, body }: HclFile): Node[] {
  // Searching the text is much quicker than walking the tree.
  const hints = Array.from(source.text.matchAll(/file\w*\s*(?:[(#]|\/[/*])/g), ({ index }) => index);
  const reads: Node[] = [];
  const visit = (node: Node): void => {
    if (!hints.some((offset) => node.start <= offset && offset < node.end)) return;
    if (node.kind === 'call' && READS_FILES.test(node.name)) {
      const path = node.args[node.name.endsWith('fileset') ? 1 : 0];
      if (!OTHER_EXTENSION.test(knownEnding(path))) reads.push(node);
    }
    forEachChild(node, visit);
  };
  visit(body);
  return reads;
}

function knownEnding(path: Expression | undefined): string {
  const inner = path && unwrap(path);
  if (inner?.kind === 'template') return knownEnding(inner.parts.at(-1));
  return inner?.kind === 'literal' ? String(inner.value) : '';
}
