import type { Resource } from '../config/model.ts';
import type { StateInstance } from '../config/state.ts';
import type { Address } from './address.ts';
import { argumentsOf } from './arguments.ts';
import { instanceValue } from './attributes.ts';
import { type PendingWait, waitsOf } from './deferral.ts';
import { modulePrefix } from './graph.ts';
import { mayBeImported } from './imports.ts';
import { localProviderName, resolveProvider } from './providers.ts';
import type { Scope } from './scope.ts';
import { digest, fingerprint } from './values/fingerprint.ts';
import { unknownsIn } from './values/pending.ts';
import type { Mapping, Unknown, Value } from './values/value.ts';

/** Why a data source is read during apply on a first plan. */
export interface Deferral {
  readonly waits: readonly PendingWait[];
  readonly unknownArguments: readonly Unknown[];
  readonly certain: boolean;
}

/** Two data sources that ask one provider configuration the same question get the same answer. */
export function queryId(type: string, provider: string, args: Value): string {
  return digest(`data.${type}@${provider}${fingerprint(args)}`);
}

/** One instance of a resource or data source. */
export class ResourceInstance {
  readonly resource: Resource;
  readonly address: Address;
  /** The same before and after a rewrite that moves the instance. */
  readonly id: string;
  readonly scope: Scope;
  #value: Value | undefined;
  #arguments: Mapping | undefined;
  #deferral: Deferral | null | undefined;
  #isImported: boolean | undefined;

  /** @internal */
  constructor(resource: Resource, key: Value | undefined, scope: Scope) {
    this.resource = resource;
    this.scope = scope;
    this.address = [
      ...scope.module.address,
      { name: resource.address, key: scope.module.evaluation.secrets.conceal(key) },
    ];
    this.id = scope.module.idOf(resource.address, key);
  }

  /** What a reference to the instance gives. */
  get value(): Value {
    this.#value ??= instanceValue(this);
    return this.#value;
  }

  get arguments(): Mapping {
    this.#arguments ??= argumentsOf(this.resource.block, this.scope, this.resource.address);
    return this.#arguments;
  }

  /** The static address of the provider configuration. */
  get provider(): string {
    const { node, name } = resolveProvider(this.scope.module.node, localProviderName(this.resource));
    return modulePrefix(node) + name;
  }

  /** What the terms of its computed attributes are named after. @internal */
  get identity(): string {
    return this.resource.mode === 'managed' ? this.id : queryId(this.resource.type, this.provider, this.arguments);
  }

  /** @internal */
  get isImported(): boolean {
    this.#isImported ??= mayBeImported(this.scope.module.evaluation, this.address);
    return this.#isImported;
  }

  /** Whether a plan would create it. @internal */
  get isNew(): boolean {
    return !this.isImported && !this.scope.module.evaluation.world.exists?.(this);
  }

  get deferral(): Deferral | undefined {
    const { module } = this.scope;
    if (this.resource.mode === 'managed' || module.evaluation.world.kind !== 'first-plan') return undefined;
    if (this.#deferral === undefined) {
      const waits = this.resource.mode === 'data' ? waitsOf(module, this.resource) : [];
      const unknownArguments = unknownsIn(this.arguments);
      const causes = [...waits, ...unknownArguments];
      this.#deferral =
        causes.length > 0 ? { waits, unknownArguments, certain: causes.some(({ certain }) => certain) } : null;
    }
    return this.#deferral ?? undefined;
  }

  /** Its object in the state, in the world that has one. @internal */
  get stored(): StateInstance | undefined {
    const { state } = this.scope.module.evaluation.world;
    if (!state || this.resource.mode === 'managed') return state?.instances.get(this.id);
    if (this.deferral) return undefined;
    const stored = state.reads.get(this.identity) ?? state.instances.get(this.id);
    if (stored) state.reads.set(this.identity, stored);
    return stored;
  }
}
