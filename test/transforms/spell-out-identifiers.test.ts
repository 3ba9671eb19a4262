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

test.for([
  ['{ version = "~> 6.0" }', 'region'],
  ['{ version = "< 7, >= 6.2" }', 'region'],
  ['"6.1.0"', 'region'],
  ['{ version = ">= 5.0, != 6.1.0" }', 'name'],
  ['{ version = "<= 6.5" }', 'name'],
  ['{ source = "hashicorp/aws" }', 'name'],
])('with aws = %s, the region is read as %s', ([requirement, attribute]) => {
  const main = `terraform {\n  required_providers {\n    aws = ${requirement}\n  }\n}
resource "aws_sqs_queue" "jobs" { name = "jobs" }
resource "terraform_data" "x" { for_each = toset([aws_sqs_queue.jobs.arn]) }
`;
  const { changed } = fix(main, optionsFor(['--only', 'spell-out-identifiers']));
  expect(changed['main.tf']).toContain(`\${data.aws_region.current.${attribute}}`);
});
