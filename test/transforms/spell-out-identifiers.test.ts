import { describe, expect, test } from 'vitest';
import { fix, optionsFor } from '../support/engine.ts';

describe("a module's output that has another caller", () => {
  const fixWith = (other) =>
    fix(
      {
        'main.tf': `resource "terraform_data" "first" {}
module "a" {
  source = "./m"
}
resource "terraform_data" "x" { for_each = toset([module.a.arn]) }
${other}`,
        'm/main.tf': 'resource "aws_iam_policy" "p" { name = "p" }\noutput "arn" { value = aws_iam_policy.p.arn }\n',
      },
      optionsFor(['--only', 'spell-out-identifiers']),
    ).found[0].fix;
  const caller = (more = '') =>
    `module "b" {\n  source = "./m"\n${more}}\nresource "terraform_data" "y" { input = module.b.arn }\n`;

  test('gets a note on replacements, which a sole reader does not', () => {
    expect(fixWith(caller())).toMatchObject({
      status: 'safe',
      notes: [expect.stringContaining('What reads output.arn no longer changes')],
    });
    expect(fixWith('')).toMatchObject({ status: 'safe', notes: [] });
  });

  test('is unsafe where that call would defer the new data sources', () => {
    const { status, holds } = fixWith(caller('  depends_on = [terraform_data.first]\n'));
    expect(status).toBe('unsafe');
    expect(holds[0]).toContain('turns unknown in module.b');
  });
});
