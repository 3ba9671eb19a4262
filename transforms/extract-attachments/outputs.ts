import {
  addBlockAfter,
  appendBlock,
  type Context,
  descendants,
  type Edit,
  type Expression,
  freshName,
  type ModuleNode,
  replace,
  textOf,
  textWith,
} from '../../src/codemod/api.ts';
import { encloses } from '../shared/syntax.ts';
import { accessor, parsed } from '../shared/text.ts';
import { deployedPath, type PathStep, writtenPath } from './output-paths.ts';
import { constantOf, type Frame, framesDownTo, type Term, usesBindings } from './terms.ts';

/** Finds the output under which a value inside a module can be had outside it. */
export class Outputs {
  readonly #context: Context;
  /** The outputs that editable wrappers need, to pass on those of the modules that they call. */
  readonly #added = new Map<string, { readonly name: string; readonly edits: readonly Edit[] }>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** The edits that declare those of the added outputs that some new code uses. */
  editsFor(code: string): Edit[] {
    return [...this.#added.values()].flatMap(({ name, edits }) => (code.includes(`.${name}`) ? edits : []));
  }

  expose(term: Term): Expression | undefined {
    const frames = framesDownTo(term.frame);
    const expression = frames.length > 0 ? withConstantKeys(term) : undefined;
    if (!expression) return undefined;
    for (const [level, frame] of frames.entries()) {
      const below = frames.slice(level);
      // An output with the same code is the same for all inputs, and one with the same value may not be.
      const path = writtenPath(expression, below) ?? deployedPath(expression, below, this.#context);
      const access = path && accessAlong(path.slice(1), below);
      if (path && access !== undefined) return this.#passOn(String(path[0]), access, frames.slice(0, level + 1));
      if (frame.node.origin !== 'local') break;
    }
    return undefined;
  }

  /** `access` follows the name of an output of the last frame. */
  #passOn(name: string, access: string, frames: readonly Frame[]): Expression | undefined {
    const [frame, wrapper] = [frames.at(-1), frames.at(-2)];
    const key = frame && instanceKeyOf(frame);
    if (!frame || key === undefined) return undefined;
    const call = `module.${frame.node.path.at(-1)}`;
    if (!wrapper) return parsed(`${call}${key}.${name}${access}`);
    const value = key ? `{ for key, instance in ${call} : key => instance.${name} }` : `${call}.${name}`;
    const added = this.#addOutput(wrapper.node, frame.node, name, value);
    return added === undefined ? undefined : this.#passOn(added, key + access, frames.slice(0, -1));
  }

  #addOutput({ module }: ModuleNode, { call }: ModuleNode, wanted: string, value: string): string | undefined {
    if (!call) return undefined;
    const name = freshName(wanted, (taken) => module.outputs.has(taken));
    const block = `output "${name}" {\nvalue = ${value}\n}`;
    const last = [...module.outputs.values()].findLast(({ source }) => !source.path.endsWith('.json'));
    this.#added.set(`${module.dir} ${value}`, {
      name,
      edits: last ? addBlockAfter(last, block) : appendBlock(call.source, block),
    });
    return name;
  }
}

function instanceKeyOf({ key, host }: Frame): string | undefined {
  const translated = key && host.translate(key);
  return key ? translated && `[${textOf(translated)}]` : '';
}

function accessAlong(path: readonly PathStep[], frames: readonly Frame[]): string | undefined {
  const parts = path.map((step) => {
    const frame = typeof step === 'object' ? frames[step.depth] : undefined;
    return typeof step === 'object' ? frame && instanceKeyOf(frame) : accessor(step);
  });
  return parts.includes(undefined) ? undefined : parts.join('');
}

/** The expression without the names that loops bind, which may only be keys that are constant. */
function withConstantKeys({ expression, frame }: Term): Expression | undefined {
  const edits: Edit[] = [];
  for (const node of descendants(expression)) {
    const key = node.kind === 'index' ? { expression: node.key, frame } : undefined;
    if (!key || !usesBindings(key) || constantOf(key) === undefined) continue;
    const isNested = edits.some((edit) => encloses(edit, node));
    const constant = frame.host.translate(key);
    if (constant && !isNested) edits.push(replace(key.expression, textOf(constant)));
  }
  const closed = edits.length > 0 ? parsed(textWith(expression, edits)) : expression;
  return usesBindings({ expression: closed, frame }) ? undefined : closed;
}
