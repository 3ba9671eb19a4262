import { describe, expect, test } from 'vitest';
import { allFixtures, installedInput } from '../support/fixtures.ts';
import { repositoryOf } from '../support/repository.ts';
import {
  apply,
  applyInStages,
  countInstances,
  hasTerraform,
  plan,
  providerMirror,
  terraform,
  tffix,
} from '../support/terraform.ts';

/** Terraform has `terraform_data` built in. */
function needsProviders(fixture) {
  return /^(resource|data|provider) "(?!terraform_data")/m.test(Object.values(installedInput(fixture)).join('\n'));
}

function initialised(fixture) {
  const dir = repositoryOf(installedInput(fixture));
  terraform(dir, 'init', ...(providerMirror ? [`-plugin-dir=${providerMirror}`] : []));
  return dir;
}

// Starting providers is slow, so a fixture that needs them takes part only if it asks to.
const fixable = allFixtures().filter(
  (each) => each.spec.expect === 'fixed' && (each.spec.end_to_end || !needsProviders(each)),
);

describe.for(fixable.map((fixture) => [fixture.name, fixture]))('%s', ([, fixture]) => {
  const { stages = [], flags = [] } = fixture.spec;
  const canRun = hasTerraform && (providerMirror || !needsProviders(fixture));

  test.runIf(canRun)('fails where predicted, then applies in one go, and leaves a deployment as it is', () => {
    const fresh = initialised(fixture);
    const { findings } = JSON.parse(tffix(fresh, '--format', 'json').stdout);
    const { failures } = plan(fresh);
    expect(failures).not.toEqual([]);
    expect(findings.map(({ fails_at: at }) => `${at.file}:${at.line}:${at.column}`)).toEqual(
      expect.arrayContaining(failures),
    );
    expect(tffix(fresh, '--write', ...flags).status).toBe(0);
    terraform(fresh, 'get');
    apply(fresh);

    const deployed = initialised(fixture);
    applyInStages(deployed, stages);
    expect(countInstances(fresh)).toBe(countInstances(deployed));
    expect(tffix(deployed, '--write', ...flags).status).toBe(0);
    terraform(deployed, 'get');
    const after = plan(deployed);
    expect(after.failures).toEqual([]);
    expect(after.actions.filter((action) => action !== 'move')).toEqual([]);
  });
});
