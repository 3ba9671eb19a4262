import type { Block, Body, Expression, Span } from '../hcl/ast.ts';
import type { Problem, Setting } from './model.ts';
import { blocksOf } from './parse.ts';
import { suggestionFor } from './suggestion.ts';

const ONLY_LITERALS = 'This file takes only literals: no references, functions or interpolation.';

/** Reads a body of plain values. Each fault is added to `problems`, and its value reads as unset. */
export class LiteralBody {
  readonly #body: Body;
  readonly #problems: Problem[];

  constructor(body: Body, keys: readonly string[], blockTypes: readonly string[], problems: Problem[]) {
    this.#body = body;
    this.#problems = problems;
    const word = ({ source, start }: Span, name: string): Span => ({ source, start, end: start + name.length });
    for (const [name, attribute] of body.attributes) {
      if (keys.includes(name)) continue;
      const detail = blockTypes.includes(name) ? `Write it as a block: ${name} "..." { }` : suggestionFor(name, keys);
      problems.push({ message: `Unknown key "${name}"`, detail, at: word(attribute, name) });
    }
    for (const block of body.blocks) {
      const { type, labels } = block;
      const at = word(block, type);
      if (!blockTypes.includes(type)) {
        const detail = keys.includes(type) ? `Write it as a key: ${type} = ...` : suggestionFor(type, blockTypes);
        problems.push({ message: `Unknown block "${type}"`, detail, at });
      } else if (labels.length !== 1 || labels[0] === '') {
        problems.push({ message: `Each ${type} block takes one label`, at });
      }
    }
  }

  /** With their labels, placed at their headers. */
  blocks(type: string): { label: Setting; block: Block }[] {
    return blocksOf(this.#body, type).flatMap((block) => {
      const [text] = block.labels;
      const at = { source: block.source, start: block.start, end: block.body.start + 1 };
      return text ? [{ label: { text, at }, block }] : [];
    });
  }

  string(key: string): Setting | undefined {
    const value = this.#body.attributes.get(key)?.value;
    return value && this.#string(value, `${key} must be a string that is not empty`);
  }

  /** A lone string counts as a list of one. */
  strings(key: string): Setting[] | undefined {
    const value = this.#body.attributes.get(key)?.value;
    const items = value?.kind === 'tuple' ? value.items : value && [value];
    return items?.flatMap((item) => this.#string(item, `${key} must be a list of strings that are not empty`) ?? []);
  }

  boolean(key: string): boolean | undefined {
    const value = this.#body.attributes.get(key)?.value;
    if (value?.kind === 'literal' && typeof value.value === 'boolean') return value.value;
    return value && this.#refuse(value, `${key} must be true or false`);
  }

  #string(value: Expression, rule: string): Setting | undefined {
    const isString = value.kind === 'literal' && typeof value.value === 'string' && /^[^\0]+$/.test(value.value);
    return isString ? { text: String(value.value), at: value } : this.#refuse(value, rule);
  }

  #refuse(value: Expression, message: string): undefined {
    const isLiteral = ['literal', 'tuple', 'object'].includes(value.kind);
    this.#problems.push({ message, detail: isLiteral ? undefined : ONLY_LITERALS, at: value });
    return undefined;
  }
}
