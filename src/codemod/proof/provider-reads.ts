import { resolve } from 'node:path';
import type { Catalog, PathArguments } from '../../catalog/facts.ts';
import { leadsTo, linksUnder } from '../../config/folders.ts';
import type { Module, ModuleNode, Resource } from '../../config/model.ts';
import { isInside, slashedRelative } from '../../config/paths.ts';
import type { Repository } from '../../config/repository.ts';
import { someNodeUnder } from '../../config/tree.ts';
import { staticAddress } from '../../plan/address.ts';
import type { Evaluation } from '../../plan/evaluation.ts';
import { globMatcher } from '../../plan/functions/globs.ts';
import type { ResourceInstance } from '../../plan/resource-instance.ts';
import { attempt } from '../../plan/values/invalid.ts';
import { isSequence, type Value } from '../../plan/values/value.ts';

/** A file or folder that a provider reads. The proof's terms tell only what it is asked, and not what it finds there. */
export interface ProviderRead {
  /** The static address of the block. */
  readonly reader: string;
  readonly path: string;
  readonly excludes: readonly string[];
}

type Reader = readonly [Resource, PathArguments];

const readersByModule = new WeakMap<Module, readonly Reader[]>();

/** Those whose path is known. */
export function providerReads(deployed: Evaluation): ProviderRead[] {
  const { catalog } = deployed;
  const holdsReader = (node: ModuleNode): boolean =>
    someNodeUnder(node, ({ module }) => readersIn(module, catalog).length > 0);
  return deployed
    .modulesIn({ enters: holdsReader })
    .flatMap((module) =>
      readersIn(module.node.module, catalog).flatMap(([resource, pathArguments]) =>
        module.instances(resource).flatMap((instance) => readsOf(instance, pathArguments)),
      ),
    );
}

/** What it takes on trust to change these files. They are real paths, which need not exist yet. */
export function assumptionsOnReads(
  reads: readonly ProviderRead[],
  files: readonly string[],
  repository: Repository,
): string[] {
  return files.flatMap((file) => {
    const read = reads.find((each) => takesIn(each, file, repository));
    return read ? [`it does no harm to change ${repository.disk.label(file)}, which ${read.reader} reads`] : [];
  });
}

function takesIn({ path, excludes }: ProviderRead, file: string, repository: Repository): boolean {
  const start = repository.disk.realPath(path) ?? path;
  const isTaken = (entry: string): boolean => !isExcluded(slashedRelative(start, entry), excludes);
  if (isInside(start, file) && isTaken(file)) return true;
  return linksUnder(repository, start).some((link) => isTaken(link.at) && leadsTo(repository, link.target, file));
}

function readersIn(module: Module, catalog: Catalog): readonly Reader[] {
  const readers =
    readersByModule.get(module) ??
    [...module.resources.values()].flatMap((resource): Reader[] => {
      const pathArguments = catalog.pathArguments(resource.mode, resource.type);
      return pathArguments ? [[resource, pathArguments]] : [];
    });
  readersByModule.set(module, readers);
  return readers;
}

function readsOf({ resource, scope, address }: ResourceInstance, { names, excludes }: PathArguments): ProviderRead[] {
  const { module } = scope;
  const textsOf = (name: string | undefined): string[] => {
    const expression = name && resource.block.body.attributes.get(name)?.value;
    return expression ? knownTexts(module.settle(resource.address, expression, scope)) : [];
  };
  return names.flatMap(textsOf).map((path) => ({
    reader: staticAddress(address),
    path: resolve(module.evaluation.root.tree.module.dir, path),
    excludes: textsOf(excludes),
  }));
}

function knownTexts(value: Value): string[] {
  return (isSequence(value) ? value.items : [value]).flatMap((item) => (item.kind === 'string' ? [item.value] : []));
}

/** A glob that matches a folder leaves out all that is in it. */
function isExcluded(name: string, excludes: readonly string[]): boolean {
  if (name === '') return false;
  const names = name.split('/').map((_, depth, segments) => segments.slice(0, depth + 1).join('/'));
  // The provider compares a glob as it is with names that never start with `./`.
  return excludes.some((glob) => !glob.startsWith('./') && attempt(() => names.some(globMatcher(glob))));
}
