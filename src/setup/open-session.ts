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
import { chosenTransforms } from './chosen-transforms.ts';
import type { Caller, SessionRequest } from './request.ts';
import { rerunCommand } from './rerun.ts';

export function openSession(request: SessionRequest, transforms: readonly Transform[], caller: Caller): Session {
  const { env, readStdin, onLongRun } = caller;
  const cwd = caller.cwd();
  const { paths, exclude, vars, unsafe, preventive, vendor } = request;
  const engine = request.engine === undefined ? undefined : parseEngine(request.engine);
  const states = new StateSources(request.state ?? [], { cwd, env, readStdin });
  const scope = { cwd, paths, exclude, rootsWithState: states.namedRoots };
  const workspace = Workspace.open({ ...scope, engine, vars, env, standIns: STAND_INS, onLongRun });
  return new Session(workspace, {
    catalog: createCatalog(request.schema === undefined ? undefined : readSchemas(request.schema, cwd)),
    transforms: chosenTransforms(transforms, request, workspace.settings),
    states,
    deployment: request.deployed ? 'deployed' : request.undeployed ? 'undeployed' : undefined,
    unsafe,
    preventive,
    vendor,
    rerun: (added) => rerunCommand(request, added),
  });
}

function readSchemas(path: string, cwd: string): ProviderSchemas {
  try {
    return parseProviderSchemas(decodeLeniently(readFileSync(resolve(cwd, path))));
  } catch (error) {
    return fail(`Cannot use --schema ${path}: ${systemReason(error)}`);
  }
}
