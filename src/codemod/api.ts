// The `tffix/transform` entry point, and all that a built-in transform may import from outside its own folder.
// A name that is here stays for ever.

export type { AttributeFact } from '../catalog/facts.ts';
export type { Module, ModuleNode, Resource, Root } from '../config/model.ts';
export type {
  Attribute,
  Binary,
  Block,
  Call,
  Expression,
  ForExpression,
  Member,
  Node,
  ObjectExpression,
  ObjectItem,
  Source,
  Span,
  Splat,
  Tuple,
  Variable,
} from '../hcl/ast.ts';
export { commentsOf, commentsWithin } from '../hcl/comments.ts';
export { addAttribute, addBlockAfter, addBlockBefore, appendBlock, removeAttribute } from '../hcl/edit-bodies.ts';
export { appendItem, removeItems, tupleToObject } from '../hcl/edit-items.ts';
export { type Edit, insertAfter, insertBefore, remove, replace, textOf, textWith } from '../hcl/edits.ts';
export { parseExpression } from '../hcl/parser.ts';
export {
  breaksOutsideBrackets,
  endsInHeredoc,
  isIdentifier,
  type OperandContext,
  objectKey,
  operand,
  quote,
} from '../hcl/quote.ts';
export { ancestorsOf, childrenOf, descendants, freeVariables, traversalOf, unwrap } from '../hcl/walk.ts';
export { withoutKeys } from '../plan/address.ts';
export { formulaHolds } from '../plan/attributes.ts';
export type { Plan } from '../plan/check.ts';
export { waitOfCall } from '../plan/deferral.ts';
export { loopScope } from '../plan/expressions/loops.ts';
export { type Finding, originsOf, stepsOf } from '../plan/finding.ts';
export { type Graph, isManaged, modulePrefix, type Vertex } from '../plan/graph.ts';
export type { ModuleInstance } from '../plan/module-instance.ts';
export { localProviderName, providerInCaller } from '../plan/providers.ts';
export { dependenciesOf, iteratorOf, type Reference, referencesIn } from '../plan/references.ts';
export type { ResourceInstance } from '../plan/resource-instance.ts';
export type { Scope } from '../plan/scope.ts';
export { type Origin, type Step, type Trace, unfold } from '../plan/trace.ts';
export { entriesOf } from '../plan/values/entries.ts';
export { fingerprint } from '../plan/values/fingerprint.ts';
export { unknownsIn } from '../plan/values/pending.ts';
export type { Type } from '../plan/values/types.ts';
export { elementsOf, holdsUnknown, isMapping, isSequence, text, typeOf, type Value } from '../plan/values/value.ts';
export { isSafeToReadEarly } from './proof/early-reads.ts';
export { freshName, isEditable, valueAt } from './queries.ts';
export type { Context, Ordering, Proposal, Transform } from './transform.ts';
