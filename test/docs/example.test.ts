import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tffix } from '../cli/harness.ts';
import { repositoryOf } from '../support/repository.ts';
import { stateOf } from '../support/state.ts';
import { blocksOf, commandsIn, read, samplesIn, sectionOf, transcriptIn } from './pages.ts';

describe("the README's example", () => {
  const section = sectionOf('README.md', 'Example');
  const [before, after] = samplesIn(section, 'hcl');

  test('gets the report and the fix that are shown', async () => {
    const dir = repositoryOf(before);
    const { argv, output } = transcriptIn(section);
    expect(await tffix(dir, argv)).toEqual({ status: 1, stdout: output, stderr: '' });

    expect((await tffix(dir, [...argv, '--write'])).status).toBe(0);
    const changed = blocksOf(read(join(dir, 'main.tf'))).filter((block) => !before.includes(block));
    expect(changed).toEqual(blocksOf(after));
  });

  test('gets the JSON that the page on the command line shows', async () => {
    const { argv, output } = transcriptIn(sectionOf('docs/command-line.md', 'JSON'));
    const { stdout } = await tffix(repositoryOf(before), argv);
    expect(JSON.parse(stdout)).toEqual(JSON.parse(output));
  });

  test('is held, and then gets the moved blocks that the page on state shows', async () => {
    const steps = sectionOf('docs/state.md', 'From a finding to a merged change');
    const deployment = (blue, green) =>
      stateOf({
        'aws_instance.blue': { id: blue },
        'aws_instance.green': { id: green },
        [`aws_lb_target_group_attachment.web["${blue}"]`]: { target_id: blue },
        [`aws_lb_target_group_attachment.web["${green}"]`]: { target_id: green },
      });
    const dir = repositoryOf({ 'main.tf': before, 'backend.tf': 'terraform {\n  backend "s3" {}\n}\n' });
    const states = repositoryOf({
      'dev.tfstate': deployment('i-0de7', 'i-1'),
      'staging.tfstate': deployment('i-05a9', 'i-2'),
      'production.tfstate': deployment('i-0b1c', 'i-3'),
    });
    expect((await tffix(dir, ['--write'])).stdout).toContain('needs-state');

    const [withFiles] = commandsIn(samplesIn(steps, 'sh').at(-1));
    const argv = withFiles.map((word) => word.replace('$states', states));
    expect((await tffix(dir, argv)).status).toBe(0);
    expect(read(join(dir, 'moved.tf'))).toContain(samplesIn(steps, 'hcl')[0]);
  });
});

describe("the demo's example", () => {
  test.for([
    [[], 'extract-attachments'],
    // Its report advises this flag.
    [['--skip', 'extract-attachments'], 'spell-out-identifiers'],
  ])('is fixed with the flags %j by %s', async ([flags, transform]) => {
    const dir = repositoryOf(read('examples/eks/main.tf'));
    const { findings, fixes } = JSON.parse((await tffix(dir, ['--write', '--format', 'json', ...flags])).stdout);
    expect({ findings, fixes }).toMatchObject({ findings: [], fixes: [{ transform }] });
  });
});
