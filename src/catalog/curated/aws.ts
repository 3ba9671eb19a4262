import type { CuratedFacts } from '../facts.ts';
import {
  borrowedFrom,
  COMPUTED,
  IDENTIFIER,
  identifierStarting,
  inFirst,
  MAYBE_EARLY,
  NOT_EMPTY,
  SHARED,
} from './shorthands.ts';

// With any other method the lookup fails, and the attribute is left to be computed.
// The provider plans no member while one name is unknown, which `sort` passes on.
// A wildcard is validated by the record of the name under it.
const VALIDATION_OPTIONS = `{ DNS = toset([
  for name in sort(setunion([self.domain_name], self.subject_alternative_names)) : {
    domain_name           = name
    resource_record_name  = computed_for[trimprefix(name, "*.")].resource_record_name
    resource_record_type  = computed.resource_record_type
    resource_record_value = computed_for[trimprefix(name, "*.")].resource_record_value
  }
]) }[self.validation_method]`;
const ARN = identifierStarting('arn:');
// Zones may have servers in common.
const NAME_SERVER = { borrowedFrom: ['aws_route53_zone.name_servers', 'aws_route53_delegation_set.name_servers'] };
const NAME_SERVERS = { ...NAME_SERVER, length: '4', holdsIdentifiers: true };
const MANAGED_PASSWORD = inFirst({ secret_arn: ARN });
const ELASTIC_IP = { borrowedFrom: ['aws_eip.public_ip'] };

export const AWS_FACTS: CuratedFacts = {
  'aws_*': { region: MAYBE_EARLY, tags_all: MAYBE_EARLY },
  // It always has a version, so it is never `{}`.
  'data.aws_iam_policy_document': {
    json: { ...NOT_EMPTY, prefix: '{\n' },
    minified_json: { ...NOT_EMPTY, prefix: '{"' },
  },
  'data.aws_region': {
    name: { successor: { name: 'region', major: 6 } },
    region: { formula: 'computed.name', forbids: ['endpoint', 'name'] },
  },

  aws_acm_certificate: {
    id: ARN,
    // Terraform cannot tell that the members of the set differ, and a splat counts them as they were planned.
    domain_validation_options: {
      planned: VALIDATION_OPTIONS,
      length: 'length(self.domain_validation_options[*].domain_name)',
    },
    subject_alternative_names: { whenUnset: 'known', planned: 'toset([self.domain_name])', ignoredUntilKnown: true },
  },
  aws_api_gateway_rest_api: { execution_arn: ARN, root_resource_id: NOT_EMPTY },
  aws_apigatewayv2_api: { api_endpoint: IDENTIFIER, execution_arn: ARN },
  aws_chime_voice_connector: { aws_region: MAYBE_EARLY },
  aws_cloudcontrolapi_resource: { schema: MAYBE_EARLY },
  aws_cloudfront_distribution: { domain_name: IDENTIFIER, hosted_zone_id: NOT_EMPTY },
  aws_cloudfront_origin_access_identity: { cloudfront_access_identity_path: IDENTIFIER, iam_arn: ARN },
  aws_cognito_user_pool: { endpoint: IDENTIFIER },
  aws_db_instance: { address: IDENTIFIER, endpoint: IDENTIFIER, master_user_secret: MANAGED_PASSWORD },
  aws_directory_service_directory: { security_group_id: NOT_EMPTY },
  aws_dms_endpoint: { endpoint_arn: ARN },
  aws_dms_replication_instance: { replication_instance_arn: ARN },
  aws_dms_replication_task: { replication_task_arn: ARN },
  aws_docdb_cluster: { master_user_secret: MANAGED_PASSWORD },
  aws_efs_file_system: { id: identifierStarting('fs-'), dns_name: IDENTIFIER },
  aws_eip: { allocation_id: IDENTIFIER, public_ip: IDENTIFIER },
  aws_eks_cluster: {
    endpoint: identifierStarting('https://'),
    certificate_authority: inFirst({ data: NOT_EMPTY }),
    identity: inFirst({ oidc: inFirst({ issuer: identifierStarting('https://') }) }),
    'vpc_config.cluster_security_group_id': identifierStarting('sg-'),
    'vpc_config.vpc_id': NOT_EMPTY,
  },
  aws_eks_node_group: { resources: inFirst({ autoscaling_groups: inFirst({ name: IDENTIFIER }) }) },
  aws_iam_openid_connect_provider: { id: ARN },
  aws_instance: {
    id: identifierStarting('i-'),
    primary_network_interface_id: { ...identifierStarting('eni-'), borrowedFrom: ['aws_network_interface.'] },
    public_ip: ELASTIC_IP,
  },
  aws_internet_gateway: { id: identifierStarting('igw-') },
  aws_kms_alias: { target_key_arn: { ...borrowedFrom('aws_kms_'), prefix: 'arn:' } },
  aws_kms_key: { key_id: IDENTIFIER },
  aws_lambda_function: { invoke_arn: ARN, qualified_arn: ARN },
  aws_lambda_function_url: { function_url: IDENTIFIER },
  aws_lambda_layer_version: { layer_arn: { ...SHARED, prefix: 'arn:' } },
  aws_launch_template: { id: identifierStarting('lt-') },
  aws_lb: { id: ARN, arn_suffix: IDENTIFIER, dns_name: IDENTIFIER, zone_id: NOT_EMPTY },
  aws_lb_listener: { id: ARN },
  aws_lb_target_group: { id: ARN, arn_suffix: IDENTIFIER },
  aws_nat_gateway: { id: identifierStarting('nat-'), public_ip: ELASTIC_IP },
  aws_network_interface: { id: identifierStarting('eni-') },
  aws_organizations_organization: { roots: inFirst({ arn: ARN, id: identifierStarting('r-') }) },
  aws_rds_cluster: { endpoint: IDENTIFIER, master_user_secret: MANAGED_PASSWORD },
  aws_route53_delegation_set: { name_servers: NAME_SERVERS },
  aws_route53_record: { fqdn: NOT_EMPTY },
  aws_route53_zone: { zone_id: IDENTIFIER, name_servers: NAME_SERVERS, primary_name_server: NAME_SERVER },
  aws_route_table: { id: identifierStarting('rtb-') },
  aws_s3_bucket: { bucket_domain_name: IDENTIFIER, bucket_regional_domain_name: IDENTIFIER },
  aws_s3_bucket_website_configuration: { website_domain: NOT_EMPTY, website_endpoint: NOT_EMPTY },
  aws_secretsmanager_secret: { id: ARN },
  aws_secretsmanager_secret_version: { arn: borrowedFrom('aws_secretsmanager_secret.') },
  aws_security_group: { id: identifierStarting('sg-') },
  aws_ses_domain_dkim: { dkim_tokens: { length: '3', holdsIdentifiers: true } },
  aws_ses_domain_identity: { verification_token: NOT_EMPTY },
  aws_sesv2_email_identity: { dkim_signing_attributes: COMPUTED },
  aws_sqs_queue: { url: IDENTIFIER },
  aws_subnet: { id: identifierStarting('subnet-') },
  aws_vpc: {
    id: identifierStarting('vpc-'),
    cidr_block: NOT_EMPTY,
    default_network_acl_id: identifierStarting('acl-'),
    default_route_table_id: identifierStarting('rtb-'),
    default_security_group_id: identifierStarting('sg-'),
    // It is the default table's id, or that of whichever table has been made the main one.
    main_route_table_id: {
      ...identifierStarting('rtb-'),
      borrowedFrom: ['aws_route_table.', 'aws_vpc.default_route_table_id'],
    },
  },
  aws_vpc_endpoint: {
    id: identifierStarting('vpce-'),
    dns_entry: inFirst({ dns_name: NOT_EMPTY, hosted_zone_id: NOT_EMPTY }),
  },

  // Each of these ids is a name that is unique only within a parent, or the parent's own id.
  aws_appautoscaling_policy: { id: SHARED },
  aws_appautoscaling_target: { id: SHARED },
  aws_autoscaling_lifecycle_hook: { id: SHARED },
  aws_autoscaling_policy: { id: SHARED },
  aws_autoscaling_schedule: { id: SHARED },
  aws_cloudwatch_log_metric_filter: { id: SHARED },
  aws_cloudwatch_log_stream: { id: SHARED },
  aws_ecs_task_definition: { id: SHARED },
  aws_kms_replica_key: { id: borrowedFrom('aws_kms_'), key_id: borrowedFrom('aws_kms_') },
  aws_lambda_permission: { id: SHARED },
  aws_s3_bucket_object: { id: SHARED },
  aws_s3_object: { id: SHARED },
};
