import type { ResourceMode } from '../config/model.ts';
import type { AttributeFact } from './facts.ts';

const IDENTIFIERS = new Set(['id', 'arn', 'self_link', 'unique_id']);
/** A provider makes these up when it is given at most `NAME_prefix`. */
const GENERATED_NAMES = new Set(['name', 'bucket', 'identifier', 'cluster_identifier', 'key_name', 'node_group_name']);
const KUBERNETES_IDENTIFIERS = new Set(['metadata.name', 'metadata.uid']);

/** These configure or adopt something else, and take its id. */
const BORROWS_ID = [
  /^aws_default_(security_group|route_table|network_acl|vpc)$/,
  /^aws_s3_bucket_/,
  /^aws_(ecr|efs|kms_key|secretsmanager_secret|sns_topic|sqs_queue)_\w*(policy|rotation)$/,
  /^aws_\w+_(accepter|connection_options|logging_configuration|resource_policy)$/,
  /^aws_(api_gateway_rest_api|cloudwatch_event_bus|msk_cluster)_policy$/,
  /^aws_backup_vault_(lock_configuration|notifications|policy)$/,
  /^aws_lambda_function_(event_invoke_config|url)$/,
  /^aws_ses_domain_(dkim|identity_verification|mail_from)$/,
  /^aws_(ecs_cluster_capacity_providers|iam_user_login_profile|route53_hosted_zone_dnssec)$/,
  /^azurerm_storage_account_(customer_managed_key|network_rules|queue_properties|static_website)$/,
  /^azurerm_subnet_\w+_association$/,
];
/** These end like the others, and stand by themselves. */
const HAS_OWN_ID = new Set([
  'aws_cloudwatch_log_resource_policy',
  'aws_ivschat_logging_configuration',
  'aws_organizations_resource_policy',
]);

/** What a resource configures is of its own service, and what it adopts comes with a VPC. */
function lendersOf(type: string): string[] | undefined {
  if (HAS_OWN_ID.has(type) || !BORROWS_ID.some((pattern) => pattern.test(type))) return undefined;
  return type.startsWith('aws_default_') ? ['aws_vpc.', 'aws_default_vpc.'] : [type.split('_', 2).join('_')];
}

/** The fact about an attribute of a type whose schema is out of sight. */
export function guessedFact(path: string): AttributeFact {
  return IDENTIFIERS.has(path) ? { whenUnset: 'computed', type: 'string' } : { whenUnset: 'unlisted' };
}

/** Of the arguments that a resource is given, the paths of those that its id may repeat. */
export function namingArguments(type: string, given: Iterable<string>): string[] {
  if (type.startsWith('kubernetes_')) return ['metadata[0].name'];
  return [...given].filter((name) => /(^|_)(name|identifier|id)$|^(bucket|domain|email)$/.test(name));
}

/** A `vpc_id` that a provider fills in is the id of some `aws_vpc`, perhaps of one in the same configuration. */
export function withReferent(fact: AttributeFact, type: string, name: string): AttributeFact {
  const referent = /^(\w+)_(?:id|arn)$/.exec(name)?.[1];
  if (!referent || fact.identifier || fact.borrowedFrom) return fact;
  const [provider] = type.split('_');
  return { ...fact, borrowedFrom: [`${provider}_${referent}.`, `${provider}_default_${referent}.`] };
}

/** What the name of a computed string says about its value. */
export function factsFromName(
  mode: ResourceMode,
  type: string,
  path: string,
  isComputed: (sibling: string) => boolean,
): Partial<AttributeFact> {
  const identifies =
    IDENTIFIERS.has(path) ||
    (GENERATED_NAMES.has(path) && isComputed(`${path}_prefix`)) ||
    (type.startsWith('kubernetes_') && KUBERNETES_IDENTIFIERS.has(path));
  const borrowedFrom = identifies ? lendersOf(type) : undefined;
  return {
    // Two instances of a data source may well look up the same thing.
    ...(mode === 'managed' && identifies && (borrowedFrom ? { notEmpty: true, borrowedFrom } : { identifier: true })),
    ...(mode === 'data' && path === 'id' && { notEmpty: true }),
    ...(path === 'arn' && { prefix: 'arn:' }),
  };
}
