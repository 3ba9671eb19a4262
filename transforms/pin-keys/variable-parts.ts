import { type Block, descendants, type Expression, type Node, replace, textOf, unwrap } from '../../src/codemod/api.ts';
import { isCallTo, isEmptyLiteral, isInterpolated, type Pin, pinOf, type Request } from './pin.ts';
import { addressOf, type Program } from './program.ts';
import { pinSequence } from './sequences.ts';

/** A part of a variable, and the part of its type constraint that describes it. */
interface Part {
  readonly variable: Block;
  readonly type: Expression;
  /** The attributes that lead to it. Undefined stands for each element. */
  readonly path: readonly (string | undefined)[];
  /** The defaults of `optional` on the way, each with the length of the path at it. */
  readonly defaults: readonly { value: Expression; depth: number }[];
}

/** A set or list in a variable, as in `map(object({ ids = set(string) }))`, becomes a map in the type and at each caller. */
export function pinVariablePart(reference: Expression, request: Request): Pin | undefined {
  const { program } = request;
  const part = partAt(reference, program);
  if (!part || part.path.length === 0 || !isCallTo(part.type, 'set', 'list')) return undefined;
  if (request.copies || request.dropsEmpty || request.prefix.some(isInterpolated)) return undefined;
  const { variable, type, path } = part;
  const module = program.moduleOf(reference);
  const callers = program.callersOf(module);
  if (!callers) return undefined;

  const [name = ''] = variable.labels;
  const given = [...callers.map(({ call }) => call.body.attributes.get(name)), variable.body.attributes.get('default')];
  const leaves = [
    ...given.flatMap((attribute) => (attribute ? leavesOf(attribute.value, path, program) : [])),
    ...part.defaults.flatMap(({ value, depth }) => leavesOf(value, path.slice(depth), program)),
  ];
  const pins: Partial<Pin>[] = [];
  for (const leaf of leaves) {
    const pin = leaf && program.isEditable(leaf) ? pinSequence(leaf, request) : undefined;
    if (!leaf || !pin) return undefined;
    pins.push({ ...pin, producers: [], renamings: [] }, { edits: [replace(leaf, pin.text)] });
  }
  const affected = module.files
    .flatMap(({ body }) => [...descendants(body)])
    .filter(isReference)
    .filter((use) => use !== reference && partAt(use, program)?.type === type);
  // The other users of a list may rely on its order.
  if (!isCallTo(type, 'set') && (affected.length > 0 || request.strategy === 'positions')) return undefined;
  return pinOf(textOf(reference), ...pins, {
    affected,
    edits: [replace(type, textOf(type).replace(/^(set|list)/, 'map'))],
    notes: [`A collection in the variable "${name}" is now a map, with keys that are known while planning.`],
  });
}

function isReference(node: Node): node is Expression & { kind: 'variable' | 'member' | 'index' } {
  return node.kind === 'variable' || node.kind === 'member' || node.kind === 'index';
}

function partAt(expression: Expression, program: Program): Part | undefined {
  const inside = (whole: Expression | undefined, name?: string): Part | undefined => {
    const part = whole && partAt(whole, program);
    return part && partInside(part, name);
  };
  if (expression.kind === 'index') return inside(expression.object);
  if (expression.kind === 'variable') {
    return inside(
      program.loopsAround(expression).find(({ valueName }) => valueName.name === expression.name)?.collection,
    );
  }
  if (expression.kind !== 'member') return undefined;
  if (textOf(expression) === 'each.value') {
    const forEach = program.topBlockOf(expression).body.attributes.get('for_each')?.value;
    return forEach && !program.ancestorsOf(expression).includes(forEach) ? inside(forEach) : undefined;
  }
  if (textOf(expression.object) !== 'var') return inside(expression.object, expression.name);
  const variable = program.moduleOf(expression).variables.get(expression.name);
  const type = variable?.body.attributes.get('type')?.value;
  return variable && type && { variable, type, path: [], defaults: [] };
}

function partInside(part: Part, name: string | undefined): Part | undefined {
  const { type, defaults } = part;
  const inner = type.kind === 'call' ? type.args[0] : undefined;
  if (!inner) return undefined;
  if (!isCallTo(type, 'object')) return { ...part, type: inner, path: [...part.path, undefined] };
  const declared = inner.kind === 'object' ? inner.items.find(({ key }) => textOf(key) === name)?.value : undefined;
  const [attribute, fallback] = declared && isCallTo(declared, 'optional') ? declared.args : [declared];
  const path = [...part.path, name];
  return (
    attribute && {
      ...part,
      type: attribute,
      path,
      defaults: [...defaults, ...(fallback ? [{ value: fallback, depth: path.length }] : [])],
    }
  );
}

/** The expressions at the end of a path into a value. Undefined stands for any that are not written out. */
function leavesOf(expression: Expression, path: Part['path'], program: Program): (Expression | undefined)[] {
  if (path.length === 0) return [expression];
  const [name, ...rest] = path;
  const value = unwrap(expression);
  if (isEmptyLiteral(value)) return [];
  switch (value.kind) {
    case 'object':
      return value.items
        .filter(({ key }) => name === undefined || (key.kind === 'literal' && key.value === name))
        .flatMap((item) => leavesOf(item.value, rest, program));
    case 'tuple':
      return value.items.flatMap((item) => leavesOf(item, rest, program));
    case 'for':
      return name === undefined ? leavesOf(value.value, rest, program) : [undefined];
    case 'conditional':
      return [value.whenTrue, value.whenFalse].flatMap((branch) => leavesOf(branch, path, program));
    default: {
      const module = program.moduleOf(value);
      const address = addressOf(value) ?? '';
      const local =
        program.usesOf(module, address).length === 1 ? module.locals.get(address.replace(/^local\./, '')) : undefined;
      return local ? leavesOf(local.value, path, program) : [undefined];
    }
  }
}
