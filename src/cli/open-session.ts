import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createCatalog, type ProviderSchemas, parseProviderSchemas } from '../catalog/catalog.ts';
import { STAND_INS } from '../catalog/stand-ins.ts';
import { Session } from '../codemod/session.ts';
import type { Transform } from '../codemod/transform.ts';
import { fail, systemReason } from '../config/config-error.ts';
import { decodeLeniently } from '../config/encoding.ts';
import { parseEngine } from '../config/engine.ts';
import { StateSources } from '../config/state.ts';
import { Workspace } from '../config/workspace.ts';
import type { Arguments } from './arguments.ts';
import { chosenTransforms } from './chosen-transforms.ts';
import type { Host } from './host.ts';
import { rerunCommand } from './rerun.ts';

export function openSession(args: Arguments, transforms: readonly Transform[], host: Host): Session {
  const { env, readStdin } = host;
  const cwd = host.cwd();
  const { paths, exclude, vars, unsafe, preventive, vendor } = args;
  const engine = args.engine === undefined ? undefined : parseEngine(args.engine);
  const workspace = Workspace.open({ cwd, paths, exclude, engine, vars, env, standIns: STAND_INS });
  return new Session(workspace, {
    catalog: createCatalog(args.schema === undefined ? undefined : readSchemas(args.schema, cwd)),
    transforms: chosenTransforms(transforms, args, workspace.settings),
    states: new StateSources(args.state ?? [], { cwd, env, readStdin }),
    deployment: args.deployed ? 'deployed' : args.undeployed ? 'undeployed' : undefined,
    unsafe,
    preventive,
    vendor,
    rerun: (added) => rerunCommand(args, added),
  });
}

function readSchemas(path: string, cwd: string): ProviderSchemas {
  try {
    return parseProviderSchemas(decodeLeniently(readFileSync(resolve(cwd, path))));
  } catch (error) {
    return fail(`Cannot use --schema ${path}: ${systemReason(error)}`);
  }
}
