import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { startCustomRun } from '../../../src/codemod/custom/custom-run.ts';
import { Progress } from '../../../src/codemod/progress.ts';
import { resultOf } from '../../../src/codemod/run.ts';
import { Survey } from '../../../src/codemod/survey.ts';
import { openSession } from '../../../src/setup/open-session.ts';
import { UNFIXABLE } from '../../cli/harness.ts';
import { repositoryOf } from '../../support/repository.ts';

test('a review is offered each rewritten file once, and no finding', async () => {
  const cwd = repositoryOf({ 'one/a.tf': UNFIXABLE, 'one/b.tf': '', 'two/c.tf': '' });
  const session = openSession({ paths: [], vars: [] }, [], { cwd: () => cwd, env: {} });
  const transform = ({ source }) => `# owned\n${source}`;
  const custom = await startCustomRun(session, { transform, label: 'own.ts', options: {}, cwd, paths: [] });

  const progress = new Progress(new Survey(custom.adopt(session)));
  const offered = [];
  while (progress.step()) {
    const { offer } = progress;
    if (!offer) continue;
    offered.push(basename(offer.fix.at.source.path));
    if (offered.at(-1) === 'b.tf') progress.pass([offer.key]);
    else progress.take(offer);
  }
  const { found, workspace } = resultOf(progress);
  expect(offered).toEqual(['a.tf', 'b.tf', 'c.tf']);
  expect(found).toEqual([]);
  expect(workspace.changes().map(({ path }) => basename(path))).toEqual(['a.tf', 'c.tf']);
});
