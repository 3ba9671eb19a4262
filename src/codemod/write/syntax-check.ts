import { throwIfAny } from '../../config/config-error.ts';
import type { Problem } from '../../config/model.ts';
import { acceptedByHashiCorp } from '../../hcl/second-opinion.ts';
import type { FileChange } from '../fix.ts';

/** Throws a ConfigError if HashiCorp's parser rejects a rewritten file whose original it accepts. */
export async function checkSyntax(changes: readonly FileChange[], label: (path: string) => string): Promise<void> {
  const problems: Problem[] = [];
  for (const { path, before, after } of changes) {
    if (!/\.(tf|tofu)$/.test(path) || (await acceptedByHashiCorp(path, after))) continue;
    if (before !== undefined && !(await acceptedByHashiCorp(path, before))) continue;
    problems.push({
      message: `HashiCorp's parser rejects the rewritten ${label(path)}`,
      detail:
        'No file was changed. This is a bug in tffix: --diff shows the rewrite, and --skip leaves a transform out.',
    });
  }
  throwIfAny(problems);
}
