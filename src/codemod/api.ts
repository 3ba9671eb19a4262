// All that a transform may import from outside its own folder.

export type { AttributeFact } from '../catalog/facts.ts';
export type { Module, ModuleNode, Resource, Root } from '../config/model.ts';
export type * from '../hcl/ast.ts';
export * from '../hcl/edits.ts';
export { parseExpression, parseFile } from '../hcl/parser.ts';
export * from '../hcl/quote.ts';
export * from '../hcl/restructure.ts';
export * from '../hcl/walk.ts';
export { type Address, formatAddress, staticAddress, withoutKeys } from '../plan/address.ts';
export { formulaHolds } from '../plan/attributes.ts';
export type { Plan } from '../plan/check.ts';
export { waitOfCall } from '../plan/deferral.ts';
export type { Evaluation } from '../plan/evaluation.ts';
export { loopScope } from '../plan/expressions/loops.ts';
export { type Finding, originsOf, stepsOf } from '../plan/finding.ts';
export { CALL_META_ARGUMENTS, type Graph, isManaged, modulePrefix, type Vertex } from '../plan/graph.ts';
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
export {
  elementsOf,
  holdsUnknown,
  isConcrete,
  isMapping,
  isSequence,
  text,
  typeOf,
  type Value,
} from '../plan/values/value.ts';
export { isSafeToReadEarly } from './proof/early-reads.ts';
export { freshName, isEditable, valueAt } from './queries.ts';
export type { Context, Ordering, Proposal, Rank, Transform } from './transform.ts';
