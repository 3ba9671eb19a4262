import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Session } from '../../src/codemod/session.ts';
import { StateSources } from '../../src/config/state.ts';
import { Workspace } from '../../src/config/workspace.ts';
import { textOf } from '../../src/hcl/edits.ts';
import { formatAddress } from '../../src/plan/address.ts';
import { Evaluation } from '../../src/plan/evaluation.ts';
import { toJson } from '../../src/plan/functions/json-text.ts';
import { isConcrete } from '../../src/plan/values/value.ts';
import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import { catalog, repositoryOf } from '../support/repository.ts';
import { stateOf } from '../support/state.ts';
import { configurations } from './configurations.ts';

const { FUZZ_SEED = 1, FUZZ_RUNS = 60 } = process.env;

/** Ids sort in no relation to their addresses, so that a fix which changes an order shows. */
const idOf = (address) => createHash('md5').update(address).digest('hex').slice(0, 8);

/** An instance's address before the `moved` blocks. */
function formerAddress(module, address) {
  const prefix = module.parent ? `${formatAddress(module.address)}.` : '';
  let former = address;
  for (const { body } of module.node.module.moved.toReversed()) {
    const [from, to] = ['from', 'to'].map((name) => prefix + textOf(body.attributes.get(name).value));
    if (former === to) former = from;
  }
  return module.parent ? formerAddress(module.parent, former) : former;
}

/** The arguments and outputs as plain JSON, where each instance has the id of its former address. It uses no part of the proof. */
function deployedPlan(workspace) {
  const root = workspace.root(workspace.top);
  const stored = (address) => ({
    attributes: { id: idOf(formerAddress(homeOf(address), address)) },
    sensitive: new Set(),
  });
  const state = { workspace: 'default', instances: { get: stored }, reads: new Map() };
  const evaluation = new Evaluation(root, catalog, { kind: 'deployed', state });
  const { top } = evaluation;
  const homeOf = (address) => (address.startsWith('module.app.') ? top.child('app', undefined) : top);
  const plain = (value) => (isConcrete(value) ? toJson(value) : undefined);
  const instances = [...evaluation.modules()].flatMap((module) =>
    [...module.node.module.resources.values()]
      .flatMap((resource) => module.instances(resource))
      .map((instance) => [formerAddress(module, formatAddress(instance.address)), plain(instance.arguments)]),
  );
  const outputs = [...root.tree.module.outputs.keys()].map((name) => [name, plain(top.output(name))]);
  return { instances: instances.sort(), outputs, errors: [...evaluation.errors.keys()] };
}

function* safeFixes(session) {
  for (const finding of session.findings(session.workspace.top)) {
    for (const fix of session.fixesFor(finding)) if (fix.status === 'safe') yield fix;
  }
}

test(
  'a generated configuration keeps its deployed plan under every fix',
  () => {
    const transforms = new Set();
    let moves = 0;
    const property = fc.property(configurations, (files) => {
      const cwd = repositoryOf(files);
      const open = () => Workspace.open({ cwd, paths: [], env: {} });
      const before = deployedPlan(open());
      // A configuration that Terraform rejects was never deployed.
      fc.pre(before.errors.length === 0);
      expect([...before.instances, ...before.outputs].flat()).not.toContain(undefined);
      const state = stateOf(Object.fromEntries(before.instances.map(([address]) => [address, { id: idOf(address) }])));
      writeFileSync(join(cwd, 'terraform.tfstate'), state);

      const states = new StateSources([], { cwd, env: {}, readStdin: () => '' });
      const session = new Session(open(), { catalog, transforms: BUILT_IN_TRANSFORMS, states, rerun: () => 'tffix' });
      for (const fix of safeFixes(session)) {
        expect(deployedPlan(fix.workspace), fix.changes.map(({ after }) => after).join('\n')).toEqual(before);
        transforms.add(fix.transform);
        moves += fix.addressChanges.length;
      }
    });
    fc.assert(property, { seed: Number(FUZZ_SEED), numRuns: Number(FUZZ_RUNS) });
    expect([...transforms]).toEqual(
      expect.arrayContaining(['hoist-conditions', 'keep-length', 'pin-keys', 'simplify-try', 'static-counts']),
    );
    expect(moves).toBeGreaterThan(0);
  },
  Number(FUZZ_RUNS) * 2000,
);
