import {
  type Expression,
  freeVariables,
  isIdentifier,
  type ModuleNode,
  parseExpression,
  quote,
  traversalOf,
  unwrap,
} from '../../src/codemod/api.ts';

/** The editable module that gets the new resources, and in whose names everything must be said in the end. */
export interface Host {
  readonly node: ModuleNode;
  /** The same value as an expression of the host, if it can be had there. */
  translate(term: Term): Expression | undefined;
  /** The element of a collection that was built under this very key. */
  elementAt(collection: Term, key: Term): Term | undefined;
}

/** An instance of the host or of a module below it, with the names that loops have bound. */
export interface Frame {
  readonly host: Host;
  readonly node: ModuleNode;
  /** Where the arguments of its call are read. */
  readonly caller?: Frame | undefined;
  readonly key?: Term | undefined;
  /** A name that is bound to undefined cannot be had in the host, like a position in the module's own list. */
  readonly bindings: ReadonlyMap<string, Term | undefined>;
}

/** Code that is read and not evaluated, so what is learnt from it holds for any input. */
export interface Term {
  readonly expression: Expression;
  readonly frame: Frame;
  /** The constraint of the variable that it went through, which may fill in optional attributes. */
  readonly type?: Expression | undefined;
}

/** One of the values that a `try`, a `lookup` or an attribute of a `merge` may come to. */
export interface Alternative {
  readonly term: Term;
  readonly certain: boolean;
  /** Whether it is there. Unlike `can`, this is known even where the value is not. */
  readonly test?: Term;
}

export const parse = (text: string): Expression => parseExpression({ path: '', text });
export const isInHost = ({ frame }: Term): boolean => frame.node === frame.host.node;

export function bind(frame: Frame, names: Readonly<Record<string, Term | undefined>>): Frame {
  return { ...frame, bindings: new Map([...frame.bindings, ...Object.entries(names)]) };
}

/** A term of our own making, whose `parts` are other terms. */
export function compose(text: string, { host }: Frame, parts: Readonly<Record<string, Term | undefined>> = {}): Term {
  return { expression: parse(text), frame: { host, node: host.node, bindings: new Map(Object.entries(parts)) } };
}

export function usesBindings({ expression, frame }: Term): boolean {
  return freeVariables(expression).some(({ name }) => frame.bindings.has(name));
}

export function constantOf(term: Term): string | number | boolean | null | undefined {
  const translated = term.frame.host.translate(term);
  return translated?.kind === 'literal' ? translated.value : undefined;
}

export function accessor(name: string | number): string {
  if (typeof name === 'number') return `[${name}]`;
  return isIdentifier(name) ? `.${name}` : `[${quote(name)}]`;
}

/** Follows references and selections for as long as the code alone says where they lead. */
export function resolve(term: Term): Term {
  const next = follow(term);
  return next ? resolve(next) : { ...term, expression: unwrap(term.expression) };
}

/** One step of `resolve`. */
export function follow(term: Term): Term | undefined {
  const next = definitionOf(term) ?? chosenBranch(term) ?? certainAlternative(term) ?? computedElement(term);
  return next && { ...next, type: next.type ?? term.type };
}

function definitionOf(term: Term): Term | undefined {
  const { root = '', steps = [] } = traversalOf(term.expression) ?? {};
  const { frame } = term;
  if (frame.bindings.has(root)) return steps.length === 0 ? frame.bindings.get(root) : undefined;
  const name = String(steps[0]);
  const unbound = { ...frame, bindings: new Map() };
  const { locals, variables } = frame.node.module;
  const local = root === 'local' && steps.length === 1 ? locals.get(name) : undefined;
  if (local) return { expression: local.value, frame: unbound };
  if (!frame.caller) return undefined;
  if (root === 'var' && steps.length === 1) {
    const settings = variables.get(name)?.body.attributes;
    const [type, fallback] = [settings?.get('type')?.value, settings?.get('default')?.value];
    const passed = frame.node.call?.body.attributes.get(name)?.value;
    return passed
      ? { expression: passed, frame: frame.caller, type }
      : fallback && { expression: fallback, frame: unbound, type };
  }
  const child = root === 'module' && steps.length === 2 ? frame.node.children.get(name) : undefined;
  const output = child?.module.outputs.get(String(steps[1]))?.body.attributes.get('value')?.value;
  return (
    output &&
    child && { expression: output, frame: { host: frame.host, node: child, caller: unbound, bindings: new Map() } }
  );
}

function chosenBranch({ expression, frame }: Term): Term | undefined {
  const choice = unwrap(expression);
  if (choice.kind !== 'conditional') return undefined;
  const truth = constantOf({ expression: choice.condition, frame });
  return typeof truth === 'boolean' ? { expression: truth ? choice.whenTrue : choice.whenFalse, frame } : undefined;
}

function certainAlternative(term: Term): Term | undefined {
  const [first] = alternativesOf(term) ?? [];
  return first?.certain ? first.term : undefined;
}

function computedElement(term: Term): Term | undefined {
  const { frame } = term;
  const expression = unwrap(term.expression);
  const isElement = expression.kind === 'call' && expression.name === 'element';
  const [collection, key] =
    expression.kind === 'index' ? [expression.object, expression.key] : isElement ? expression.args : [];
  if (!collection || !key || isInHost(term) || !usesBindings({ expression: key, frame })) return undefined;
  return frame.host.elementAt({ expression: collection, frame }, { expression: key, frame });
}

/** In the order in which they are tried, without those that are sure to fail. Undefined for a term that selects nothing. */
export function alternativesOf(term: Term): Alternative[] | undefined {
  const { frame } = term;
  const expression = unwrap(term.expression);
  const at = (part: Expression): Term => ({ expression: part, frame });
  const select = (object: Expression, key: unknown): Alternative[] | undefined =>
    typeof key === 'string' || typeof key === 'number' ? selections(at(object), key) : undefined;
  if (isName(term)) return undefined;
  if (expression.kind === 'member') return select(expression.object, expression.name);
  if (expression.kind === 'index') return select(expression.object, constantOf(at(expression.key)));
  if (expression.kind !== 'call') return undefined;
  if (expression.name === 'try') {
    const asItIs = (part: Expression): Alternative => ({
      term: at(part),
      certain: isName(at(part)) || ['literal', 'tuple', 'object'].includes(resolve(at(part)).expression.kind),
    });
    return upToCertain(expression.args.flatMap((part) => alternativesOf(at(part)) ?? asItIs(part)));
  }
  const [object, key, fallback] = expression.name === 'lookup' ? expression.args : [];
  const found = object && key && select(object, constantOf(at(key)));
  return found && upToCertain([...found, ...(fallback ? [{ term: at(fallback), certain: true }] : [])]);
}

/** `local.x`, `module.x.output`, `aws_vpc.main`, a loop's variable and the like, with nothing selected from them. */
function isName({ expression, frame }: Term): boolean {
  const traversal = traversalOf(expression);
  if (!traversal) return false;
  const { root, steps } = traversal;
  const isSymbol = frame.bindings.has(root) || root.startsWith(SYMBOL_PREFIX);
  return steps.length <= (isSymbol ? 0 : root === 'data' || root === 'module' ? 2 : 1);
}

/** Starts the stand-in names of the variables of loops that remain in the new resource. */
export const SYMBOL_PREFIX = '__loop';

function upToCertain(alternatives: Alternative[]): Alternative[] {
  const last = alternatives.findIndex(({ certain }) => certain);
  return last < 0 ? alternatives : alternatives.slice(0, last + 1);
}

function selections(object: Term, name: string | number): Alternative[] {
  const { expression, frame, type } = resolve(object);
  const declared = attributeType(type, name);
  const found = (value: Expression | undefined): Alternative[] =>
    value ? [{ term: { expression: value, frame, type: declared.type }, certain: true }] : [];
  if (expression.kind === 'literal') return [];
  if (expression.kind === 'tuple') return found(expression.items[Number(name)]);
  if (expression.kind === 'object') {
    const keys = expression.items.map(({ key }) => constantOf({ expression: key, frame }));
    const item = expression.items[keys.map(String).lastIndexOf(String(name))];
    if (!keys.includes(undefined)) return found(item?.value ?? declared.fallback);
  }
  if (expression.kind === 'call' && expression.name === 'merge' && !expression.expandsLast) {
    const merged = expression.args.toReversed().flatMap((part) => selections({ expression: part, frame }, name));
    return upToCertain([...merged, ...found(declared.fallback)]);
  }
  const test = compose(`contains(keys(object), ${quote(String(name))})`, frame, { object });
  const term = compose(`object${accessor(name)}`, frame, { object });
  return [{ term, certain: false, ...(typeof name === 'string' && { test }) }];
}

export function elementType(type: Expression | undefined): Expression | undefined {
  return type?.kind === 'call' && ['list', 'set', 'map'].includes(type.name) ? type.args[0] : undefined;
}

function attributeType(
  type: Expression | undefined,
  name: string | number,
): { type?: Expression; fallback?: Expression } {
  const [shape] = type?.kind === 'call' && type.name === 'object' ? type.args : [];
  if (shape?.kind !== 'object') return { type: elementType(type) };
  const declared = shape.items.find(({ key }) => key.kind === 'literal' && key.value === name)?.value;
  if (declared?.kind !== 'call' || declared.name !== 'optional') return { type: declared };
  return { type: declared.args[0], fallback: declared.args[1] ?? parse('null') };
}
