import type { Module } from '../../config/model.ts';
import type { Expression, HclFile, Node, Span } from '../../hcl/ast.ts';
import { descendants, unwrap } from '../../hcl/walk.ts';

const READS_FILES = /^(core::)?(file\w*|templatefile)$/;
const OTHER_EXTENSION = /\.(?!tf$|tofu$)\w+$/;

const byFile = new WeakMap<HclFile, readonly Span[]>();

/** The calls such as `file(var.path)` that may read a configuration file, and so give something else once it is edited. */
export function configurationReadsIn({ files }: Module): Span[] {
  return files.flatMap((file) => {
    const reads = byFile.get(file) ?? readsIn(file);
    byFile.set(file, reads);
    return reads;
  });
}

function readsIn({ source, body }: HclFile): Node[] {
  // Searching the text is much quicker than walking the tree.
  if (!/file\w*\s*[(/#]/.test(source.text)) return [];
  return [...descendants(body)].filter((node) => {
    if (node.kind !== 'call' || !READS_FILES.test(node.name)) return false;
    return !OTHER_EXTENSION.test(knownEnding(node.args[node.name.endsWith('fileset') ? 1 : 0]));
  });
}

function knownEnding(path: Expression | undefined): string {
  const inner = path && unwrap(path);
  if (inner?.kind === 'template') return knownEnding(inner.parts.at(-1));
  return inner?.kind === 'literal' ? String(inner.value) : '';
}
