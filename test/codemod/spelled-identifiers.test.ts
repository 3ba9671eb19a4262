import { expect, test } from 'vitest';
import { keepLength } from '../../transforms/keep-length.ts';
import { fix } from '../support/engine.ts';
import { stateOf } from '../support/state.ts';

const ARN = 'arn:aws:iam::123456789012:role/admin';
const countedOver = (members) => `
data "aws_caller_identity" "me" {}
data "aws_iam_session_context" "me" {}
resource "aws_iam_role" "admin" { name = "admin" }
resource "aws_ses_email_identity" "ops" { email = "ops@example.com" }
resource "kubernetes_namespace" "app" {
  metadata { name = "app" }
}
locals { members = distinct([${members}]) }
resource "terraform_data" "x" {
  count = length(local.members)
  input = local.members[count.index]
}
`;
const outcomeOf = (files) => fix(files, { transforms: [keepLength] }).found[0];

test.for([
  `"${ARN}", aws_iam_role.admin.arn`,
  '"arn:aws:iam::${data.aws_caller_identity.me.account_id}:role/admin", aws_iam_role.admin.arn',
  '"ops@example.com", aws_ses_email_identity.ops.id',
  '"app", kubernetes_namespace.app.id',
])('distinct stays where an entry spells the identifier out: %s', (members) => {
  expect(outcomeOf(countedOver(members)).fix).toBeUndefined();
});

test.for([
  `"${ARN}s", aws_iam_role.admin.arn`,
  '"arn:aws:iam::123456789012:role/super-admin", aws_iam_role.admin.arn',
  '"default", kubernetes_namespace.app.id',
])('distinct goes where an entry names something else: %s', (members) => {
  expect(outcomeOf(countedOver(members)).fix.status).toBe('safe');
});

test('a state shows that a data source gives an ARN that follows from a name', () => {
  const outcomeWith = (issuer_arn) =>
    outcomeOf({
      'main.tf': countedOver('data.aws_iam_session_context.me.issuer_arn, aws_iam_role.admin.arn'),
      'terraform.tfstate': stateOf({
        'data.aws_iam_session_context.me': { issuer_arn },
        'aws_iam_role.admin': { arn: ARN },
        'terraform_data.x[0]': { id: '0' },
      }),
    });
  expect(outcomeWith(ARN).attempt.effect).toBe('add terraform_data.x[1] with the values in terraform.tfstate');
  expect(outcomeWith(`${ARN}s`).fix.status).toBe('safe');
});
