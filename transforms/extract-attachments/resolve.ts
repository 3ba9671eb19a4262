import { type Expression, quote, traversalOf, unwrap } from '../../src/codemod/api.ts';
import { instanceReadOf } from '../shared/reading/choices.ts';
import { declarationAt } from '../shared/reading/declarations.ts';
import { isNullAtTimes } from '../shared/reading/guarantees.ts';
import { whole } from '../shared/reading/subjects.ts';
import { isLiteral } from '../shared/syntax.ts';
import { accessor, parsed } from '../shared/text.ts';
import { attributeType, elementType } from '../shared/type-constraints.ts';
import { compose, constantOf, isInHost, SYMBOL_PREFIX, type Term, usesBindings } from './terms.ts';

/** One of the values that a `try`, a `lookup` or an attribute of a `merge` may come to. */
interface Alternative {
  readonly term: Term;
  readonly certain: boolean;
  /** Whether it is there. Unlike `can`, this is known even where the value is not. */
  readonly test?: Term;
}

/** Follows references and selections for as long as the code alone says where they lead. */
export function resolve(term: Term): Term {
  const next = follow(term);
  return next ? resolve(next) : { ...term, expression: unwrap(term.expression) };
}

/** One step of `resolve`. */
export function follow(term: Term): Term | undefined {
  const next = referent(term) ?? chosenBranch(term) ?? certainAlternative(term) ?? computedElement(term);
  return next && { ...next, type: next.type ?? term.type };
}

function referent(term: Term): Term | undefined {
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
    const variable = variables.get(name);
    const settings = variable?.body.attributes;
    const [type, fallback] = [settings?.get('type')?.value, settings?.get('default')?.value];
    const passed = frame.node.call?.body.attributes.get(name)?.value;
    const byDefault = fallback && { expression: fallback, frame: unbound, type };
    if (!passed) return byDefault;
    const given = { expression: passed, frame: frame.caller, type };
    return variable && byDefault && !declarationAt(variable, []).nullable ? unlessNull(given, byDefault) : given;
  }
  const child = root === 'module' && steps.length === 2 ? frame.node.children.get(name) : undefined;
  const output = child?.module.outputs.get(String(steps[1]))?.body.attributes.get('value')?.value;
  return (
    output &&
    child && { expression: output, frame: { host: frame.host, node: child, caller: unbound, bindings: new Map() } }
  );
}

/** A declaration may put a default in the place of null, which a variable of the host can pass with other inputs. */
function unlessNull(given: Term, fallback: Term): Term {
  const source = resolve(given);
  if (isLiteral(source.expression, null)) return fallback;
  const { root, steps = [] } = traversalOf(source.expression) ?? {};
  const [name, ...path] = steps;
  const variable =
    root === 'var' && isInHost(source) ? source.frame.node.module.variables.get(String(name)) : undefined;
  if (!variable || !declarationAt(variable, path).nullable) return given;
  return { ...compose('given != null ? given : fallback', given.frame, { given, fallback }), type: given.type };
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
      certain: isName(at(part)) || isSureLiteral(resolve(at(part))),
    });
    const tried = (part: Expression): Alternative[] =>
      alternativesOf(at(part)) ?? (isSureToFail(at(part)) ? [] : [asItIs(part)]);
    return upToCertain(expression.args.flatMap(tried));
  }
  const [object, key, fallback] = expression.name === 'lookup' ? expression.args : [];
  const found = object && key && select(object, constantOf(at(key)));
  return found && upToCertain([...found, ...(fallback ? [{ term: at(fallback), certain: true }] : [])]);
}

/** Whether it reads an attribute that is not there, whatever else it does. */
export function isSureToFail(term: Term): boolean {
  const alternatives = alternativesOf(term);
  if (alternatives) return alternatives.length === 0;
  return alwaysEvaluated(unwrap(term.expression)).some((expression) => isSureToFail({ expression, frame: term.frame }));
}

function alwaysEvaluated(expression: Expression): readonly Expression[] {
  if (expression.kind === 'call') return expression.name === 'can' ? [] : expression.args;
  if (expression.kind === 'conditional') return [expression.condition];
  if (expression.kind === 'tuple') return expression.items;
  const isStrict = expression.kind === 'binary' && expression.operator !== '&&' && expression.operator !== '||';
  return isStrict ? [expression.left, expression.right] : [];
}

/** `local.x`, `module.x.output`, `aws_vpc.main`, a loop's variable and the like, with nothing selected from them. */
function isName({ expression, frame }: Term): boolean {
  const traversal = traversalOf(expression);
  if (!traversal) return false;
  const { root, steps } = traversal;
  const isSymbol = frame.bindings.has(root) || root.startsWith(SYMBOL_PREFIX);
  return steps.length <= (isSymbol ? 0 : root === 'data' || root === 'module' ? 2 : 1);
}

/** A constant, or a collection that is written out, and in which nothing can fail. */
function isSureLiteral({ expression, frame }: Term): boolean {
  const isSure = (part: Expression): boolean => {
    const read = instanceReadOf(part, frame.node, frame.host.context);
    if (read) return read.exists === undefined;
    return isName({ expression: part, frame }) || isSureLiteral({ expression: unwrap(part), frame });
  };
  if (expression.kind === 'tuple') return expression.items.every(isSure);
  if (expression.kind === 'object') return expression.items.every(({ key, value }) => isSure(key) && isSure(value));
  return expression.kind === 'literal';
}

function upToCertain(alternatives: Alternative[]): Alternative[] {
  const last = alternatives.findIndex(({ certain }) => certain);
  return last < 0 ? alternatives : alternatives.slice(0, last + 1);
}

function selections(object: Term, name: string | number): Alternative[] {
  const { expression, frame, type } = resolve(object);
  const declared = attributeType(type, name);
  const fallback = declared?.isOptional ? (declared.fallback ?? parsed('null')) : undefined;
  const typed = (value: Expression): Term => ({ expression: value, frame, type: declared?.type ?? elementType(type) });
  const found = (value: Expression | undefined): Alternative[] =>
    value ? [{ term: typed(value), certain: true }] : [];
  if (expression.kind === 'literal') return [];
  if (expression.kind === 'tuple') return found(expression.items[Number(name)]);
  if (expression.kind === 'object') {
    const keys = expression.items.map(({ key }) => constantOf({ expression: key, frame }));
    const item = expression.items[keys.map(String).lastIndexOf(String(name))];
    if (!keys.includes(undefined)) {
      if (!item || !declared?.fallback) return found(item?.value ?? fallback);
      return [{ term: unlessNull(typed(item.value), typed(declared.fallback)), certain: true }];
    }
  }
  if (expression.kind === 'call' && expression.name === 'merge' && !expression.expandsLast) {
    const merged = expression.args.toReversed().flatMap((part) => selections({ expression: part, frame }, name));
    return upToCertain([...merged, ...found(fallback)]);
  }
  // `merge` takes null for an empty object, and `keys` fails on it.
  const mayBeNull = isNullAtTimes(whole(expression, frame.node), frame.host.context);
  const test = compose(`contains(keys(${mayBeNull ? 'merge({}, object)' : 'object'}), ${quote(String(name))})`, frame, {
    object,
  });
  const term = compose(`object${accessor(name)}`, frame, { object });
  return [{ term, certain: false, ...(typeof name === 'string' && { test }) }];
}
