import type { Body, Source } from '../../hcl/ast.ts';
import { Changes } from './changes.ts';
import { Code, type Content } from './code.ts';
import { Collection } from './collection.ts';
import { fromTemplate } from './template.ts';
import { Tree } from './tree.ts';

export interface Hcl {
  /** Parses a file, and gives a collection that holds its body. */
  (source: string | Source): Collection<Body>;
  /** New code. A string in it is always text, and never code. */
  (strings: TemplateStringsArray, ...values: Content[]): Code;
  /** New code from a string that already is HCL. Nothing in it is escaped. */
  raw(text: string): Code;
}

function parseOrQuote(first: string | Source | TemplateStringsArray, ...values: Content[]): Collection<Body> | Code {
  if (Array.isArray(first)) return fromTemplate(first, values);
  const source = typeof first === 'string' ? { path: '', text: first } : (first as Source | undefined);
  if (typeof source?.text !== 'string') throw new TypeError('hcl takes the text of a file, as in hcl(file.source)');
  const tree = new Tree(source);
  return new Collection(tree, new Changes(), [tree.root]);
}

export const hcl = Object.assign(parseOrQuote, { raw: (text: string): Code => new Code(() => text.trim()) }) as Hcl;
