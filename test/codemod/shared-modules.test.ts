import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import { fix } from '../support/engine.ts';
import { BACKEND, callersOfOneModule, callerWith } from '../support/shared-module.ts';

/** The run, and the roots for which pin-keys was asked. */
function watched(files, options = {}) {
  const asked = new Set();
  const transforms = BUILT_IN_TRANSFORMS.map((transform) => ({
    ...transform,
    propose(finding, context) {
      if (transform.name === 'pin-keys') asked.add(basename(finding.root.dir));
      return transform.propose?.(finding, context) ?? [];
    },
  }));
  return { ...fix(files, { ...options, transforms }), asked: [...asked] };
}

const distinct = (outcomes, part) => [...new Set(outcomes.map(part))];

describe('a held fix that moves instances in many roots', () => {
  test('is found once, and is the fix of them all', () => {
    const { remaining, asked, changed } = watched(callersOfOneModule(12, BACKEND));
    expect(asked).toEqual(['r01']);
    expect(remaining).toHaveLength(12);
    expect(distinct(remaining, (outcome) => outcome.fix)).toMatchObject([{ status: 'needs-state' }]);
    expect(changed).toEqual({});
  });

  test('is sought by each of a few roots', () => {
    expect(watched(callersOfOneModule(10, BACKEND)).asked).toHaveLength(10);
  });

  test('outlasts the fixes to single roots, which it does not undo', () => {
    const own = 'resource "terraform_data" "own" {\n  count = terraform_data.seed.id != "" ? 1 : 0\n}\n';
    const { asked, changed, remaining } = watched(callersOfOneModule(12, own + BACKEND));
    expect(asked).toEqual(['r01']);
    expect(Object.values(changed)).toEqual(Array(12).fill(expect.stringContaining('count = 1\n')));
    expect(distinct(remaining, (outcome) => outcome.fix.status)).toEqual(['needs-state']);
  });

  test('yields to a safe fix that a later root has to itself', () => {
    const bucket = 'resource "aws_s3_bucket" "logs" {\n  bucket = "logs"\n}\n';
    const last = callerWith('[aws_s3_bucket.logs.arn]', bucket + BACKEND);
    const { taken, changed, remaining } = watched({ ...callersOfOneModule(12, BACKEND), 'roots/r13/main.tf': last });
    expect(taken.map(({ transform }) => transform)).toEqual(['spell-out-identifiers']);
    expect(Object.keys(changed)).toEqual(['roots/r13/main.tf']);
    expect(remaining).toHaveLength(12);
  });
});

describe('many roots without a fix', () => {
  const IMPORT = 'import {\n  to = module.group.terraform_data.member["x"]\n  id = "1"\n}\n';

  test('share the reason of the first ten', () => {
    const files = { ...callersOfOneModule(14), 'roots/r15/main.tf': callerWith('[terraform_data.seed.id]', IMPORT) };
    const { remaining, asked } = watched(files);
    expect(asked).toHaveLength(10);
    expect(remaining).toHaveLength(15);
    expect(distinct(remaining, ({ attempt }) => attempt.effect)).toEqual([expect.stringMatching(/in roots.r15$/)]);
  });

  test('name the root that the reason comes from', () => {
    const { remaining } = watched(callersOfOneModule(12, IMPORT));
    expect(remaining[0].attempt.effect).toMatch(/which an import block names$/);
    expect(remaining[11].attempt.effect).toMatch(/which an import block names in roots.r10$/);
  });

  test('do not keep a later root from a fix that only failed to cure them', () => {
    const caller = (on) => callerWith(`[{ id = terraform_data.seed.id, on = ${on} }]`);
    const roots = Object.keys(callersOfOneModule(11)).map((path) => [
      path,
      caller('endswith(terraform_data.seed.id, "a")'),
    ]);
    const { found } = watched({
      ...Object.fromEntries(roots),
      'roots/r12/main.tf': caller('true'),
      'modules/group/main.tf': `variable "ids" {
  type = list(object({ id = string, on = bool }))
}

resource "terraform_data" "member" {
  for_each = { for member in var.ids : member.id => member if member.on }
  input    = each.key
}
`,
    });
    expect(found.at(-1).fix).toMatchObject({ transform: 'pin-keys', status: 'safe' });
  });

  test('each search where the shared module may not be edited', () => {
    const { asked } = watched(callersOfOneModule(14), { open: { exclude: ['modules/**'] } });
    expect(asked).toHaveLength(14);
  });
});

describe('the roots that lack state', () => {
  const holdsOf = (files, options) => fix(files, options).remaining[0].fix.holds;

  test('share a sentence where the reason is the same', () => {
    const other = callerWith('[terraform_data.seed.id]', BACKEND.replace('s3', 'gcs'));
    const unlock =
      'Run `tffix --write --state pull` to write it with moved blocks, or add --undeployed if nothing is deployed.';
    expect(holdsOf({ ...callersOfOneModule(2, BACKEND), 'roots/z/main.tf': other })).toEqual([
      `The fix changes addresses, and roots/r01 and roots/r02 may be deployed: each has a backend "s3" block. ${unlock}`,
      `The fix changes addresses, and roots/z may be deployed: it has a backend "gcs" block. ${unlock}`,
    ]);
  });

  test('are told to save their states where those cannot be pulled', () => {
    const backends = ['r01', 'r02'].flatMap((root) => ['a', 'b'].map((name) => `roots/${root}/${name}.tfbackend`));
    const files = { ...callersOfOneModule(2, BACKEND), ...Object.fromEntries(backends.map((path) => [path, ''])) };
    expect(holdsOf(files, { deployment: 'deployed' })).toEqual([
      expect.stringMatching(/Save each of their states, and run `tffix --write --state ROOT=FILE` .* moved blocks\.$/),
    ]);
  });
});

test('a caller without a finding is planned once, however many searches ask about it', () => {
  const plans = new Set();
  const asking = {
    name: 'asking',
    summary: 'Asks about the callers',
    rank: 'advised',
    propose({ block }, context) {
      const all = context.plansUsing(block.source.path);
      plans.add(all.find(({ evaluation }) => basename(evaluation.root.dir) === 'r02'));
      return [];
    },
  };
  const { remaining } = fix(
    { ...callersOfOneModule(3), 'roots/r02/main.tf': callerWith('[]') },
    { transforms: [asking] },
  );
  expect(remaining).toHaveLength(2);
  expect([...plans]).toEqual([expect.objectContaining({ findings: [] })]);
});
