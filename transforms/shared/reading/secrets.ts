import {
  type Context,
  type Expression,
  type ModuleNode,
  type Node,
  referencesIn,
  textOf,
  type Vertex,
} from '../../../src/codemod/api.ts';
import { isSetTo, repetitionOf } from '../blocks.ts';
import { parsed } from '../text.ts';
import { namesBehind, placesOf } from './first-plans.ts';
import { sourcesOf } from './sources.ts';
import type { Subject } from './subjects.ts';

/** Whether any part of a value may be sensitive or ephemeral, for any inputs and any caller in sight. */
export function mayHoldSecret(expression: Expression, { module }: ModuleNode, context: Context): boolean {
  return placesOf(module, context).some(
    (place) =>
      readsSecret(expression, place.node, context) ||
      namesBehind([expression], place).some((vertex) => isSecret(vertex, context)),
  );
}

/** The same for a value that may come from the element of a loop. */
export function mayBeSecret(subject: Subject, context: Context): boolean {
  return sourcesOf(subject, context).some((source) => {
    if (source.kind === 'expression') return mayHoldSecret(source.expression, source.node, context);
    if (source.kind === 'variable') return mayHoldSecret(parsed(`var.${source.name}`), source.node, context);
    return source.kind === 'resource' ? (source.fact?.sensitive ?? !source.fact) : source.kind === 'unsure';
  });
}

function isSecret({ kind, node, name }: Vertex, context: Context): boolean {
  if (kind === 'unseen-output') return true;
  const { module, call, parent } = node;
  const block =
    kind === 'variable' ? module.variables.get(name) : kind === 'output' ? module.outputs.get(name) : undefined;
  if (block && (isSetTo(block, 'sensitive', true) || isSetTo(block, 'ephemeral', true))) return true;
  const argument = kind === 'variable' ? call?.body.attributes.get(name) : undefined;
  if (argument && parent) return readsSecret(argument, parent, context);
  const code = kind === 'local' ? module.locals.get(name) : block?.body.attributes.get('value');
  return code !== undefined && readsSecret(code, node, context);
}

/** A resource that is read whole, or through a splat or a computed key, may have a secret among its attributes. */
function readsSecret(code: Node, { module }: ModuleNode, { plan }: Context): boolean {
  if (/\bsensitive\s*\(/.test(textOf(code))) return true;
  return referencesIn(code).some(({ root, steps }) => {
    const depth = root === 'data' || root === 'ephemeral' ? 2 : 1;
    const resource = module.resources.get([root, ...steps.slice(0, depth)].join('.'));
    if (!resource || resource.mode === 'ephemeral') return resource !== undefined;
    const name = steps[depth + (repetitionOf(resource.block) ? 1 : 0)];
    return (
      typeof name !== 'string' ||
      plan.evaluation.catalog.attribute(resource.mode, resource.type, [name]).sensitive === true
    );
  });
}
