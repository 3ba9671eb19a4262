import type { Resource, ResourceMode } from '../config/model.ts';
import type { Body } from '../hcl/ast.ts';

/** What is known about one attribute, or nested block, of a resource type. */
export interface AttributeFact {
  /**
   * What the attribute is while a new resource is planned, if the configuration leaves it out:
   * `computed` is unknown for certain, `known` is null or a default, and `unlisted` may be either.
   */
  readonly whenUnset: 'computed' | 'known' | 'unlisted';
  /** A type constraint such as `list(string)`, with `any` for an element type that is not recorded. */
  readonly type?: string;
  /** Never null, never empty, and different for each instance: an id, an ARN, a generated name. */
  readonly identifier?: boolean;
  /** Never null and never empty, though two instances may share it: a hash, a rendered document. */
  readonly notEmpty?: boolean;
  /** Never null once it is applied, though it may be empty. */
  readonly alwaysSet?: boolean;
  /** It may be equal to the identifiers whose `TYPE.ATTRIBUTE` starts with one of these. */
  readonly borrowedFrom?: readonly string[];
  /** Only letters, digits, dashes and underscores, unless an argument in `forbids` is set. */
  readonly word?: boolean;
  /** The provider promises, while planning, that the value will not be null. */
  readonly notNull?: boolean;
  readonly sensitive?: boolean;
  /** While any part of the argument is unknown, the provider plans as if it were unset. */
  readonly ignoredUntilKnown?: boolean;
  /** The text that the value always starts with, such as `arn:`. */
  readonly prefix?: string;
  /**
   * The rest are HCL expressions over `self`, the resource. They apply when the attribute is unset.
   * `planned` is the value that the provider gives while planning, such as a default. In each,
   * `computed.NAME` stands for a string that is known only after apply, and
   * `computed_for[KEY].NAME` for one such string for each key.
   */
  readonly planned?: string;
  /** The value after apply, or after the read of a data source. It may refer to `data.TYPE.current` of an ambient type. */
  readonly formula?: string;
  /** The arguments that the configuration must set for `formula` and `length` to hold. */
  readonly requires?: readonly string[];
  /** The arguments that the configuration must leave unset for `formula` to hold. */
  readonly forbids?: readonly string[];
  /** The length of a list or a set. */
  readonly length?: string;
  /** Each element of a list with a `length` is an identifier. */
  readonly holdsIdentifiers?: boolean;
  /** For a list of blocks that the provider fills in: the attributes of the first one, if there is one. */
  readonly inFirst?: Readonly<Record<string, AttributeFact>>;
  /** From this major, the provider warns of the attribute, and has the same value under another name. */
  readonly successor?: { readonly name: string; readonly major: number };
}

export interface CuratedFact extends Partial<AttributeFact> {
  /** The rest holds only where this argument of the same block is written out as a text that contains `text`. */
  readonly onlyWith?: { readonly argument: string; readonly text: string };
}

/**
 * Facts that no schema gives, by type (`data.TYPE` for a data source) and then by dotted path.
 * `PROVIDER_*` stands for each type of a provider, and `BLOCK.*` for everything inside a block.
 */
export type CuratedFacts = Readonly<Record<string, Readonly<Record<string, CuratedFact>>>>;

export interface DataSourceFact {
  /** It computes its result, or reads something that no resource creates, so when it is read does not matter. */
  readonly safeToReadEarly: boolean;
  /**
   * Where it is not always safe: an HCL condition over `self` under which it is. Anything but a known `true`,
   * an error included, means that it is not.
   */
  readonly safeWhen?: string;
  /** Two of them with the same provider and arguments give the same result, wherever they are declared. */
  readonly ambient: boolean;
  /** It runs a program or retries a request, so it may be there to block until something is ready. */
  readonly mayBlock?: boolean;
}

/** The arguments that name a file or folder whose content the provider reads in every plan. */
export interface PathArguments {
  readonly names: readonly string[];
  /** The argument with the globs of what it leaves out of a folder. */
  readonly excludes?: string;
}

export interface Catalog {
  /**
   * `path` is the attribute's name, after the names of the nested blocks that hold it. `body` is that of the
   * innermost one. Without it, a fact that hangs on one of its arguments is left out.
   */
  attribute(mode: ResourceMode, type: string, path: readonly string[], body?: Body): AttributeFact;
  dataSource(type: string): DataSourceFact;
  /**
   * Whether a resource type is built on the older SDK, which plans a collection as unknown if an element is.
   * @internal
   */
  usesLegacySdk(type: string): boolean;
  /** @internal */
  pathArguments(mode: Resource['mode'], type: string): PathArguments | undefined;
  /**
   * Whether an ephemeral resource type makes its result up, and reads nothing.
   * @internal
   */
  isGenerator(type: string): boolean;
}
