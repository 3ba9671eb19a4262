import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { resultOf, run } from '../../src/codemod/run.ts';
import { reload } from '../../src/tui/model/reload.ts';
import { openReview, proposedFix, selectedEntry, sessionOf, uncheckedRoots } from '../../src/tui/model/review.ts';
import { nextWork } from '../../src/tui/model/work.ts';
import { answer } from '../../src/tui/requests.ts';
import { repositoryOf } from '../support/repository.ts';
import { HEAD, hoistable, hoistingWith, pressing, REKEYED, sessionIn, settle, standings } from './driver.tsx';

const THREE = HEAD + hoistable('a') + hoistable('b') + hoistable('c');
const SHARED = {
  'modules/m/main.tf': HEAD + hoistable('a'),
  'one/main.tf': 'module "m" {\n  source = "../modules/m"\n}\n',
  'two/main.tf': 'module "m" {\n  source = "../modules/m"\n}\n',
};

const reviewOf = (files, flags) => settle(openReview(sessionIn(repositoryOf(files), flags)));
const changesOf = (review) => sessionOf(review).workspace.changes();

function acceptEverything(session) {
  let review = settle(openReview(session));
  while (proposedFix(review)?.status === 'safe') review = pressing(review, 'y');
  return review;
}

describe.each([{}, { preventive: true }])('accepting everything with %o', (flags) => {
  const inputs = ['hoist-conditions', 'pin-keys', 'replace-depends-on', 'static-counts'].flatMap((transform) =>
    readdirSync(`fixtures/${transform}`)
      .slice(0, 6)
      .map((name) => `fixtures/${transform}/${name}/input`),
  );

  it.each(inputs)('gives the bytes of --write in %s', (input) => {
    const open = () => sessionIn(resolve(input), flags);
    expect(changesOf(acceptEverything(open()))).toEqual(run(open()).workspace.changes());
  });
});

it('offers the first fix after one proof and one root', () => {
  const files = Object.fromEntries(['a', 'b', 'c'].map((dir) => [`${dir}/main.tf`, THREE]));
  let proposals = 0;
  const counting = hoistingWith((proposal) => {
    proposals++;
    return proposal;
  });
  let review = openReview(sessionIn(repositoryOf(files), {}, counting));
  while (!proposedFix(review)) review = nextWork(review).step();
  expect(uncheckedRoots(review)).toHaveLength(2);
  expect(standings(settle(review))).toHaveLength(9);
  expect(proposals).toBe(1);
});

it('takes any subset, in any order, and undoes each decision', () => {
  const start = reviewOf(THREE);
  const decided = pressing(start, 'G', 'y', 'n', 'y');
  expect(standings(decided)).toEqual(['skipped', 'fixed', 'fixed']);
  expect(changesOf(decided)[0].after).toContain(hoistable('a'));
  expect(resultOf(decided.ledger.progress).remaining).toMatchObject([
    { finding: { address: 'terraform_data.a' }, fix: { status: 'safe' } },
  ]);
  expect(standings(pressing(decided, 'u'))).toEqual(['skipped', 'open', 'fixed']);
  expect(changesOf(pressing(decided, 'u', 'u', 'u', 'u'))).toEqual([]);
  expect(standings(start)).toEqual(['open', 'open', 'open']);
});

it('shows a skipped finding as fixed once the fix of another cures it', () => {
  const skipped = pressing(reviewOf(SHARED), 'n');
  expect(standings(skipped)).toEqual(['skipped', 'skipped']);
  const accepted = pressing(skipped, 'G', 'y');
  expect(standings(accepted)).toEqual(['fixed', 'fixed']);
  expect(resultOf(accepted.ledger.progress).remaining).toEqual([]);
  expect(standings(pressing(accepted, 'u'))).toEqual(['skipped', 'skipped']);
});

it('sweeps one transform, leaves skips alone, and goes on to the rest', () => {
  const swept = pressing(reviewOf(HEAD + hoistable('a') + hoistable('b') + REKEYED + hoistable('z')), 'n', 'a');
  expect(swept.ledger.accepted.map(({ entry }) => entry.name)).toEqual(['terraform_data.b', 'terraform_data.z']);
  expect(proposedFix(swept).transform).toBe('pin-keys');
  expect(changesOf(pressing(swept, 'u'))).toEqual([]);
});

it('sweeps only what the filter shows', () => {
  const swept = pressing(reviewOf({ 'red/main.tf': THREE, 'blue/main.tf': THREE }), ...'/red', 'enter', 'a');
  expect(standings(swept)).toEqual(['open', 'open', 'open', 'fixed', 'fixed', 'fixed']);
});

it('lets a skipped preventive fix be accepted later', () => {
  const input = resolve('fixtures/hoist-conditions/preventive-in-a-library/input');
  const first = settle(openReview(sessionIn(input, { preventive: true })));
  const later = pressing(first, 'n', 'g', 'y');
  expect(later.ledger.accepted.map(({ fix }) => fix.changes)).toEqual([proposedFix(first).changes]);
});

it('lists a preventive fix although the user has left the search for it', () => {
  const input = resolve('fixtures/hoist-conditions/preventive-in-a-library/input');
  const left = settle({ ...openReview(sessionIn(input, { preventive: true })), task: undefined });
  expect(proposedFix(pressing(left, 'j')).transform).toBe('hoist-conditions');
});

describe('after an edit', () => {
  function edited(change, keys = ['y', 'n', 'y']) {
    const dir = repositoryOf(THREE);
    const again = (review, text) => {
      writeFileSync(join(dir, 'main.tf'), text);
      return settle(reload(review, sessionIn(dir)));
    };
    return { again, review: again(pressing(openReview(sessionIn(dir)), ...keys), change(THREE)) };
  }
  const fates = (review) => review.fates.map(({ fate }) => fate);

  it('keeps the edit and the decisions, which can still be undone', () => {
    const { review } = edited((text) => `# mine\n${text}`);
    expect(standings(review)).toEqual(['fixed', 'skipped', 'fixed']);
    expect(changesOf(review)[0].after).toMatch(/^# mine\n/);
    expect(standings(pressing(review, 'enter', 'u'))).toEqual(['fixed', 'skipped', 'open']);
  });

  it('asks again about a fix that is now another change, and drops one that is needless', () => {
    const { review } = edited((text) => text.replace('a => 1', 'a => 2').replace(hoistable('c'), ''));
    expect(fates(review)).toEqual(['changed', 'needless']);
    expect(standings(review)).toEqual(['open', 'skipped']);
  });

  it('sets decisions aside while the file is broken', () => {
    const { review, again } = edited((text) => `${text}resource {{`);
    expect(fates(review)).toEqual(['waiting', 'waiting']);
    expect(selectedEntry(review).problem).toBeDefined();
    expect(standings(again(review, THREE))).toEqual(['fixed', 'skipped', 'fixed']);
  });

  it('has opened the editor at the line on disk, above which an accepted fix adds lines', () => {
    const dir = repositoryOf(THREE);
    const longer = hoistingWith((proposal) => ({
      ...proposal,
      edits: [...proposal.edits, { source: proposal.edits[0].source, start: 0, end: 0, text: '# one\n# two\n' }],
    }));
    const asking = pressing(openReview(sessionIn(dir, {}, longer)), 'y', 'e');
    const log = join(dir, 'log');
    const review = answer(asking, () => sessionIn(dir), { VISUAL: `echo >'${log}'`, EDITOR: 'false' });
    expect(readFileSync(log, 'utf8')).toBe(`+13 ${dir}/main.tf\n`);
    expect(review.ledger).toBe(asking.ledger);
    expect(answer(asking, () => sessionIn(dir), { EDITOR: 'false' }).notice).toContain('exit status 1');
  });
});
