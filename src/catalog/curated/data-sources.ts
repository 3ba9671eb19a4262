import type { DataSourceFact } from '../facts.ts';

const AMBIENT = [
  'aws_caller_identity',
  'aws_canonical_user_id',
  'aws_default_tags',
  'aws_partition',
  'aws_region',
  'azuread_client_config',
  'azurerm_client_config',
  'google_client_config',
  'google_client_openid_userinfo',
];

const COMPUTED_FROM_ARGUMENTS = [
  'aws_arn',
  'aws_cloudwatch_log_data_protection_policy_document',
  'aws_ecr_lifecycle_policy_document',
  'aws_iam_policy_document',
  'aws_networkmanager_core_network_policy_document',
  'aws_route53_traffic_policy_document',
  'cloudinit_config',
  'google_container_registry_image',
  'google_container_registry_repository',
  'google_iam_policy',
  'null_data_source',
  'template_cloudinit_config',
  'template_file',
  'tls_public_key',
];

/** Google's zones, regions and versions are missing on purpose: a dependency may be what enables their API. */
const PUBLISHED_BY_THE_VENDOR = [
  'aws_apprunner_hosted_zone_id',
  'aws_availability_zone',
  'aws_availability_zones',
  'aws_billing_service_account',
  'aws_cloudfront_log_delivery_canonical_user_id',
  'aws_cloudtrail_service_account',
  'aws_docdb_engine_version',
  'aws_docdb_orderable_db_instance',
  'aws_ec2_instance_type',
  'aws_ec2_instance_type_offering',
  'aws_ec2_instance_type_offerings',
  'aws_ec2_instance_types',
  'aws_eks_addon_version',
  'aws_eks_cluster_versions',
  'aws_elastic_beanstalk_hosted_zone',
  'aws_elastic_beanstalk_solution_stack',
  'aws_elb_hosted_zone_id',
  'aws_elb_service_account',
  'aws_emr_release_labels',
  'aws_emr_supported_instance_types',
  'aws_ip_ranges',
  'aws_lb_hosted_zone_id',
  'aws_mq_broker_engine_types',
  'aws_mq_broker_instance_type_offerings',
  'aws_msk_kafka_version',
  'aws_neptune_engine_version',
  'aws_neptune_orderable_db_instance',
  'aws_pricing_product',
  'aws_redshift_orderable_cluster',
  'aws_redshift_service_account',
  'aws_sagemaker_prebuilt_ecr_image',
  'aws_service',
  'aws_service_principal',
  'azurerm_extended_locations',
  'azurerm_location',
  'google_compute_lb_ip_ranges',
  'google_netblock_ip_ranges',
];

/** It is given the caller's own ARN, whose role exists before any plan. */
const ABOUT_THE_CALLER = ['aws_iam_session_context'];

const MAY_BLOCK = ['external', 'http'];

const OWNED_BY_AMAZON = 'length(self.owners) > 0 && alltrue([for owner in self.owners : owner == "amazon"])';
const MANAGED_BY_CLOUDFRONT = 'startswith(self.name, "Managed-")';
const STANDARD_ENGINE = '!startswith(self.engine, "custom-")';
const SERVICE_PREFIX_LIST = 'startswith(self.name, "com.amazonaws.")';

const SAFE_WHEN = {
  aws_ami: OWNED_BY_AMAZON,
  aws_ami_ids: OWNED_BY_AMAZON,
  aws_cloudfront_cache_policy: MANAGED_BY_CLOUDFRONT,
  aws_cloudfront_origin_request_policy: MANAGED_BY_CLOUDFRONT,
  aws_cloudfront_response_headers_policy: MANAGED_BY_CLOUDFRONT,
  aws_ec2_managed_prefix_list: SERVICE_PREFIX_LIST,
  aws_iam_policy: 'split(":", self.arn)[4] == "aws"',
  aws_prefix_list: SERVICE_PREFIX_LIST,
  aws_rds_engine_version: STANDARD_ENGINE,
  aws_rds_orderable_db_instance: STANDARD_ENGINE,
  aws_ssm_parameter: 'startswith(self.name, "/aws/service/")',
  aws_ssm_parameters_by_path: 'startswith(self.path, "/aws/service/")',
};

export const DATA_SOURCE_FACTS: ReadonlyMap<string, DataSourceFact> = new Map<string, DataSourceFact>([
  ...[...AMBIENT, ...COMPUTED_FROM_ARGUMENTS, ...PUBLISHED_BY_THE_VENDOR, ...ABOUT_THE_CALLER].map(
    (type) => [type, { safeToReadEarly: true, ambient: AMBIENT.includes(type) }] as const,
  ),
  ...Object.entries(SAFE_WHEN).map(
    ([type, safeWhen]) => [type, { safeToReadEarly: false, ambient: false, safeWhen }] as const,
  ),
  ...MAY_BLOCK.map((type) => [type, { safeToReadEarly: false, ambient: false, mayBlock: true }] as const),
]);

/** The ephemeral resources that read nothing. */
export const GENERATORS: ReadonlySet<string> = new Set([
  'aws_secretsmanager_random_password',
  'random_bytes',
  'random_password',
  'tls_private_key',
  'tls_public_key',
]);
