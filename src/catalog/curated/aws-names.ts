// The ARNs and ids of AWS resources that follow from their configured names.
import type { AttributeFact, CuratedFacts } from '../facts.ts';
import { defaults, IDENTIFIER, sameAs, spelled } from './shorthands.ts';

const PARTITION = '${data.aws_partition.current.partition}';
const ACCOUNT = '${data.aws_caller_identity.current.account_id}';
const REGION = '${data.aws_region.current.name}';
const ROOT_PATH = defaults({ path: '/' });

function iamArn(kind: string): Partial<AttributeFact> {
  return spelled(`"arn:${PARTITION}:iam::${ACCOUNT}:${kind}\${self.path}\${self.name}"`, 'name');
}

/** From major 6 a resource can name a region of its own, which `aws_region` does not see. */
function regional(formula: string, argument: string): Partial<AttributeFact> {
  return { ...spelled(formula, argument), forbids: ['region'] };
}

function regionalArn(service: string, beforeName: string, argument = 'name'): Partial<AttributeFact> {
  return regional(`"arn:${PARTITION}:${service}:${REGION}:${ACCOUNT}:${beforeName}\${self.${argument}}"`, argument);
}

function alsoAsId(arn: Partial<AttributeFact>): Record<string, Partial<AttributeFact>> {
  return { arn, id: { ...arn, prefix: 'arn:' } };
}

export const AWS_NAME_FACTS: CuratedFacts = {
  aws_iam_group: { arn: iamArn('group'), id: sameAs('name'), ...ROOT_PATH },
  aws_iam_instance_profile: { arn: iamArn('instance-profile'), id: sameAs('name'), ...ROOT_PATH },
  aws_iam_policy: { ...alsoAsId(iamArn('policy')), policy_id: IDENTIFIER, ...ROOT_PATH },
  aws_iam_role: { arn: iamArn('role'), id: sameAs('name'), ...ROOT_PATH },
  aws_iam_user: { arn: iamArn('user'), id: sameAs('name'), ...ROOT_PATH },

  aws_cloudwatch_event_bus: { arn: regionalArn('events', 'event-bus/'), id: sameAs('name') },
  aws_cloudwatch_log_group: { arn: regionalArn('logs', 'log-group:'), id: sameAs('name') },
  aws_db_subnet_group: { arn: regionalArn('rds', 'subgrp:'), id: sameAs('name') },
  aws_dynamodb_table: { arn: regionalArn('dynamodb', 'table/'), id: sameAs('name') },
  aws_ecr_repository: {
    arn: regionalArn('ecr', 'repository/'),
    id: sameAs('name'),
    repository_url: regional(
      `"${ACCOUNT}.dkr.ecr.${REGION}.\${data.aws_partition.current.dns_suffix}/\${self.name}"`,
      'name',
    ),
  },
  aws_ecs_cluster: alsoAsId(regionalArn('ecs', 'cluster/')),
  aws_eks_cluster: { arn: regionalArn('eks', 'cluster/'), id: sameAs('name') },
  aws_key_pair: { id: sameAs('key_name') },
  aws_kinesis_stream: alsoAsId(regionalArn('kinesis', 'stream/')),
  aws_kms_alias: { arn: regionalArn('kms', ''), id: sameAs('name') },
  aws_lambda_function: { arn: regionalArn('lambda', 'function:', 'function_name'), id: sameAs('function_name') },
  aws_s3_bucket: { arn: spelled(`"arn:${PARTITION}:s3:::\${self.bucket}"`, 'bucket'), id: sameAs('bucket') },
  aws_sns_topic: alsoAsId(regionalArn('sns', '')),
  aws_sqs_queue: { arn: regionalArn('sqs', '') },
  aws_ssm_parameter: { id: sameAs('name') },
};
