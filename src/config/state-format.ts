import { parseExpression } from '../hcl/parser.ts';
import { HclSyntaxError } from '../hcl/syntax-error.ts';
import { addressSteps, isInstanceKey } from './address-steps.ts';
import { decodeLeniently } from './encoding.ts';
import type { ResourceMode } from './model.ts';
import { placeholderIn } from './placeholders.ts';
import { isJsonObject, type JsonObject, parseJsonOrUndefined } from './plain-json.ts';

export interface State {
  /** For messages. */
  readonly label: string;
  /** The workspace, or the file's base name without its extension. */
  readonly name: string | undefined;
  readonly workspace: string | undefined;
  readonly instances: StateInstance[];
  /** Whether its file has changed since it was read. */
  readonly isOutdated?: () => boolean;
}

export interface StateInstance {
  readonly module: { readonly name: string; readonly key: string | number | undefined }[];
  readonly mode: ResourceMode;
  readonly type: string;
  readonly name: string;
  readonly key: string | number | undefined;
  /** Plain JSON. */
  readonly attributes: Record<string, unknown>;
  /** The attributes with anything sensitive in them. */
  readonly sensitive: Set<string>;
  /** The next plan replaces it. @internal */
  readonly isTainted?: boolean;
  /** The arguments that are taken to keep their stored value, whatever the configuration gives. @internal */
  readonly kept?: ReadonlySet<string>;
}

/** State holds secrets, so the message never quotes it. */
export class StateError extends Error {
  override readonly name = 'StateError';
}

class Malformed extends Error {}

const SHOW_KEYS = new Set(['format_version', 'terraform_version', 'values', 'checks']);
const TAINTED = { isTainted: true };
const ADVICE = 'Use the output of `terraform state pull` or `terraform show -json`.';

/** Reads the output of `terraform state pull`, which is also the form of a state file, or of `terraform show -json`. */
export function parseState(content: Buffer | string, label: string): StateInstance[] {
  const refuse = (reason: string): never => {
    throw new StateError(`${label} ${reason}`);
  };
  const placeholder = placeholderIn(content);
  if (placeholder) refuse(`is ${placeholder.description}. ${placeholder.advice}`);
  const text = decodeLeniently(content).trim();
  if (text === '') refuse(`is empty. ${ADVICE}`);
  if (text.startsWith('PK\x03\x04')) refuse(`is a saved plan, not state. ${ADVICE}`);
  const json = parseJsonOrUndefined(text);
  if (json === undefined)
    refuse(text.startsWith('{') ? 'is truncated or damaged: it is not valid JSON.' : `is not JSON. ${ADVICE}`);
  if (!isJsonObject(json)) return refuse(`is not state. ${ADVICE}`);
  if ('encrypted_data' in json) refuse('is encrypted. `tofu state pull` prints it decrypted, as `--state pull` does.');
  if ('planned_values' in json || 'resource_changes' in json) refuse(`is a plan, not state. ${ADVICE}`);
  if ('backend' in json) refuse(`only records where the state is kept. ${ADVICE}`);
  try {
    if (json.version === 4 && ('resources' in json || 'lineage' in json))
      return listOf(json.resources).flatMap(fromRaw);
    if ('format_version' in json && Object.keys(json).every((key) => SHOW_KEYS.has(key))) {
      return json.values === undefined ? [] : fromShown(objectOf(objectOf(json.values).root_module ?? {}));
    }
  } catch (error) {
    if (!(error instanceof Malformed || error instanceof HclSyntaxError || error instanceof RangeError)) throw error;
    refuse('is damaged: a resource in it is not in the form that Terraform writes.');
  }
  if (typeof json.version === 'number' && ('modules' in json || 'lineage' in json)) {
    refuse(`is in version ${json.version} of the state format, and tffix reads version 4. ${ADVICE}`);
  }
  return refuse(`is not state. ${ADVICE}`);
}

function fromRaw(resource: JsonObject): StateInstance[] {
  const header = { module: modulePath(resource.module), ...identityOf(resource) };
  return listOf(resource.instances)
    .filter((instance) => !instance.deposed)
    .map((instance) => {
      const attributes = mapValues(objectOf(instance.attributes ?? instance.attributes_flat ?? {}), unwrapDynamic);
      const paths: unknown[] = Array.isArray(instance.sensitive_attributes) ? instance.sensitive_attributes : [];
      const sensitive = paths.flatMap((path) => {
        const name = listOf(path)[0]?.value;
        return typeof name === 'string' ? [name] : Object.keys(attributes);
      });
      const taint = instance.status === 'tainted' && TAINTED;
      return { ...header, key: keyOf(instance.index_key), attributes, sensitive: new Set(sensitive), ...taint };
    });
}

function fromShown(shown: JsonObject): StateInstance[] {
  const module = modulePath(shown.address);
  const own = listOf(shown.resources)
    .filter((resource) => !resource.deposed_key)
    .map((resource) => {
      const attributes = objectOf(resource.values ?? {});
      const marks = resource.sensitive_values;
      const sensitive = Object.keys(attributes).filter((name) => holdsTrue(isJsonObject(marks) ? marks[name] : marks));
      const taint = resource.tainted === true && TAINTED;
      return {
        module,
        ...identityOf(resource),
        key: keyOf(resource.index),
        attributes,
        sensitive: new Set(sensitive),
        ...taint,
      };
    });
  return [...own, ...listOf(shown.child_modules).flatMap(fromShown)];
}

function identityOf({ mode, type, name }: JsonObject): Pick<StateInstance, 'mode' | 'type' | 'name'> {
  if ((mode !== 'managed' && mode !== 'data') || typeof type !== 'string' || typeof name !== 'string') {
    throw new Malformed();
  }
  return { mode, type, name };
}

function modulePath(address: unknown): StateInstance['module'] {
  if (address === undefined || address === '') return [];
  const steps = typeof address === 'string' ? addressSteps(parseExpression({ path: '', text: address })) : undefined;
  if (!steps || steps.length % 2 === 1 || steps.some(({ name }, index) => index % 2 === 0 && name !== 'module')) {
    throw new Malformed();
  }
  return steps.filter((_, index) => index % 2 === 1);
}

function keyOf(key: unknown): StateInstance['key'] {
  if (key === undefined || key === null) return undefined;
  if (!isInstanceKey(key)) throw new Malformed();
  return key;
}

/** A value of no fixed type is stored with its type. An item of a list is a nested block, which may just look like one. */
function unwrapDynamic(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => (isJsonObject(item) ? mapValues(item, unwrapDynamic) : item));
  if (!isJsonObject(value)) return value;
  const isWrapper = Object.keys(value).length === 2 && 'value' in value && isTypeOf(value.type, value.value);
  return isWrapper ? value.value : mapValues(value, unwrapDynamic);
}

function isTypeOf(type: unknown, value: unknown): boolean {
  if (Array.isArray(type)) return typeof value === 'object' && /^(list|set|map|tuple|object)$/.test(String(type[0]));
  if (value === null) return type === 'string' || type === 'number' || type === 'bool' || type === 'dynamic';
  return typeof value !== 'object' && type === (typeof value === 'boolean' ? 'bool' : typeof value);
}

function holdsTrue(marks: unknown): boolean {
  return marks === true || (typeof marks === 'object' && marks !== null && Object.values(marks).some(holdsTrue));
}

function mapValues(object: JsonObject, change: (value: unknown) => unknown): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));
}

function objectOf(value: unknown): JsonObject {
  if (!isJsonObject(value)) throw new Malformed();
  return value;
}

function listOf(value: unknown): JsonObject[] {
  if (value === undefined || value === null) return [];
  if (!Array.isArray(value)) throw new Malformed();
  return value.map(objectOf);
}
