// A third party's module may let each element name its own key, as in `try(record.key, record.name)`.
import {
  appendItem,
  type Context,
  type Edit,
  type Expression,
  type ForExpression,
  type ModuleNode,
  type ObjectExpression,
  objectKey,
  type Proposal,
  quote,
  type Reference,
  referencesIn,
  type Step,
  unwrap,
  type Vertex,
} from '../../src/codemod/api.ts';
import { sourcesInSight } from '../shared/reading/callers.ts';
import { EVERY } from '../shared/reading/paths.ts';
import { usesOf } from '../shared/reading/uses.ts';
import { verticesReadBy } from '../shared/reading/vertices.ts';
import { nodesAround } from '../shared/surroundings.ts';
import { argumentsOf, isLiteral, itemNamed } from '../shared/syntax.ts';
import { KeyNames } from './key-names.ts';
import { prefixedKey } from './key-text.ts';
import { loopKey } from './loop-keys.ts';
import { type Pin, pinOf } from './pin.ts';
import type { Program } from './program.ts';
import { assumptionOf, notesOn } from './rekey.ts';
import type { Request } from './request.ts';

/** Sets that attribute in each of the caller's elements whose key would otherwise be unknown. Throws Stuck. */
export function setKeyAttributes(
  { expression: loop, scope }: Step,
  program: Program,
  context: Context,
): Proposal | undefined {
  // Elements that shared a key would be an error before, unless the loop groups them.
  if (loop.kind !== 'for' || !loop.key || loop.groups || program.isEditable(loop)) return undefined;
  const { node } = scope.module;
  const attribute = preferredAttributeOf(loop.key, loop);
  if (attribute === undefined) return undefined;
  const read = referencesIn(loop.key).flatMap(({ root, steps }) =>
    root === loop.valueName.name ? String(steps[0]) : [],
  );
  const lacksKey = (element: ObjectExpression): boolean =>
    program.isEditable(element) &&
    !itemNamed(element, attribute) &&
    read.some((name) => {
      const value = itemNamed(element, name);
      return value !== undefined && !program.isKnown(value);
    });
  const elements = sourcesInSight({ expression: loop.collection, path: [EVERY], node }, context)
    .flatMap((source) => (source.kind === 'expression' && source.expression.kind === 'object' ? source.expression : []))
    .filter(lacksKey);
  if (elements.length === 0 || !elements.every((element) => isOnlyPassed(element, program))) return undefined;
  if (showsKeys(loop, attribute, node, context)) return undefined;

  const request: Request = { program, strategy: 'names', names: new KeyNames(program), prefix: [] };
  const pins = [...new Set(elements)].map((element) => withKey(element, attribute, request));
  if (!pins.every((pin) => pin !== undefined)) return undefined;
  const pin = pinOf('', ...pins);
  return {
    title: `give the instances keys through the module's own \`${attribute}\``,
    edits: pin.edits,
    notes: notesOn(pin),
    assumption: assumptionOf(pin),
  };
}

/** The `key` of `try(element.key, ...)`, `coalesce(element.key, ...)` and `lookup(element, "key", ...)`. */
function preferredAttributeOf(key: Expression, loop: ForExpression): string | undefined {
  const isElement = (code: Expression | undefined): boolean =>
    code?.kind === 'variable' && code.name === loop.valueName.name;
  const [map, name] = argumentsOf(key, 'lookup');
  if (name?.kind === 'literal' && !isLiteral(name, null)) return isElement(map) ? String(name.value) : undefined;
  const [first] = argumentsOf(key, 'try', 'coalesce').map(unwrap);
  if (first?.kind === 'member') return isElement(first.object) ? first.name : undefined;
  return first && preferredAttributeOf(first, loop);
}

/** Any other reader would see the new attribute, also one that is switched off. */
function isOnlyPassed(code: Expression, program: Program): boolean {
  const block = program.topBlockOf(code);
  if (block.type !== 'locals') return block.type === 'module';
  const local = program.ancestorsOf(code).findLast((outer) => outer.kind === 'attribute');
  const [use, other] = usesOf(program.moduleOf(code), `local.${local?.name}`);
  return use !== undefined && other === undefined && isOnlyPassed(use, program);
}

/** Whether a block that repeats over the loop reads its key, the attribute or a whole element, even behind a switch. */
function showsKeys(
  loop: ForExpression,
  attribute: string,
  node: ModuleNode,
  { plan: { evaluation } }: Context,
): boolean {
  const { module } = node;
  const { graph } = evaluation;
  const variablesBehind = (code: Expression): Vertex[] =>
    [...graph.closure(verticesReadBy([code], node, graph))].filter(
      (vertex) => vertex.kind === 'variable' && vertex.node === node,
    );
  const inputs = variablesBehind(loop.collection);
  const isShown = ({ root, steps, expression }: Reference): boolean => {
    const [holder] = nodesAround(expression, module);
    const sought = holder?.kind === 'call' ? argumentsOf(holder, 'lookup')[1] : undefined;
    const part = steps[1] ?? (sought?.kind === 'literal' ? sought.value : attribute);
    return root === 'each' && (steps[0] === 'key' || part === attribute);
  };
  return [...[...module.resources.values()].map(({ block }) => block), ...module.calls.values()].some((block) => {
    const keys = block.body.attributes.get('for_each')?.value;
    const repeatsOverLoop = keys && variablesBehind(keys).some((vertex) => inputs.includes(vertex));
    return repeatsOverLoop && referencesIn(block).some(isShown);
  });
}

/** Its `edits` hold all that changes. */
function withKey(element: ObjectExpression, attribute: string, request: Request): Pin | undefined {
  const { program, names } = request;
  const setTo = (key: string): Edit[] => appendItem(element, `${objectKey(attribute)} = ${key}`);
  const [loop, outer] = program.loopsAround(element);
  if (!loop) return pinOf('', { edits: setTo(quote(names.for(element))) });
  const key = outer || loop.value !== element ? undefined : loopKey(loop, request, {});
  if (!key || key.pin.edits.length + key.pin.affected.length > 0) return undefined;
  const label = names.labelFor(referencesIn(loop.collection).length > 0 ? loop : element);
  return { ...key.pin, edits: [...key.head, ...setTo(prefixedKey([label], key.pin.text))] };
}
