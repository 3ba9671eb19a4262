import { describe, expect, test } from 'vitest';
import { createCatalog } from '../../src/catalog/catalog.ts';

const catalog = createCatalog();

function factAt(address) {
  const [type, ...path] = address.replace(/^data\./, '').split('.');
  return catalog.attribute(address.startsWith('data.') ? 'data' : 'managed', type, path);
}

describe('what an unset attribute is on a first plan', () => {
  test.each([
    ['random_id.hex', 'computed'],
    ['terraform_data.output', 'computed'],
    ['time_static.rfc3339', 'computed'],
    ['aws_subnet.availability_zone_id', 'computed'],
    ['aws_eks_cluster.vpc_config.cluster_security_group_id', 'computed'],
    ['google_compute_network.self_link', 'computed'],
    ['azurerm_linux_virtual_machine.identity.principal_id', 'computed'],
    ['kubernetes_namespace_v1.metadata.uid', 'computed'],
    ['data.aws_partition.partition', 'computed'],
    ['acme_widget.id', 'computed'],
    ['random_string.keepers', 'known'],
    ['random_string.special', 'known'],
    ['tls_self_signed_cert.ready_for_renewal', 'known'],
    ['aws_iam_role.description', 'known'],
    ['aws_vpc.constructor', 'known'],
    ['data.aws_availability_zones.state', 'known'],
    ['time_static.unix', 'unlisted'],
    ['aws_vpc.tags_all', 'unlisted'],
    ['aws_vpc.region', 'unlisted'],
    ['aws_instance.root_block_device', 'unlisted'],
    ['google_pubsub_topic.project', 'unlisted'],
    ['google_service_account.email', 'unlisted'],
    ['google_cloud_run_service.metadata.effective_labels', 'unlisted'],
    ['kubernetes_deployment_v1.spec.template.metadata.uid', 'unlisted'],
    ['acme_widget.size', 'unlisted'],
    ['constructor.name', 'unlisted'],
  ])('%s is %s', (address, expected) => {
    expect(factAt(address).whenUnset).toBe(expected);
  });
});

test.each([
  ['random_integer.result', 'number'],
  ['random_shuffle.result', 'list(string)'],
  ['null_resource.triggers', 'map(string)'],
  ['aws_acm_certificate.domain_validation_options', 'set(any)'],
  ['data.aws_subnets.ids', 'list(string)'],
  ['data.aws_caller_identity.account_id', 'string'],
  ['terraform_data.output', undefined],
])('the type of %s is %s', (address, type) => {
  expect(factAt(address).type).toBe(type);
});

test.each([
  ['aws_vpc.id', true],
  ['aws_iam_role.name', true],
  ['aws_s3_bucket.bucket', true],
  ['random_pet.id', true],
  ['null_resource.id', true],
  ['acme_widget.arn', true],
  ['aws_subnet.availability_zone_id', false],
  ['aws_security_group.vpc_id', false],
  ['aws_iam_role.name_prefix', false],
  ['aws_lambda_permission.id', false],
  ['aws_vpc.main_route_table_id', true],
  ['aws_ivschat_logging_configuration.arn', true],
  ['aws_secretsmanager_secret_version.arn', false],
  ['aws_secretsmanager_secret_version.id', true],
  ['aws_ses_domain_identity_verification.arn', false],
  ['aws_backup_vault_policy.id', false],
  ['aws_kms_replica_key.id', false],
  ['aws_kms_replica_key.arn', true],
  ['random_integer.id', false],
  ['random_password.id', false],
  ['time_sleep.id', false],
  ['local_file.id', false],
  ['data.aws_vpc.id', false],
])('whether %s tells instances apart: %s', (address, expected) => {
  expect(factAt(address).identifier ?? false).toBe(expected);
});

test('a secret is sensitive, whether computed or configured', () => {
  expect(factAt('random_password.result').sensitive).toBe(true);
  expect(factAt('local_sensitive_file.content')).toMatchObject({ whenUnset: 'known', sensitive: true });
  expect(factAt('random_string.result').sensitive).toBeUndefined();
});

test('only the id of terraform_data is promised not to be null', () => {
  expect(factAt('terraform_data.id').notNull).toBe(true);
  expect(factAt('null_resource.id').notNull).toBeUndefined();
});

test('an ARN is spelled from a name and a default path', () => {
  expect(factAt('aws_iam_policy.arn')).toEqual({
    whenUnset: 'computed',
    type: 'string',
    identifier: true,
    prefix: 'arn:',
    formula:
      '"arn:${data.aws_partition.current.partition}:iam::${data.aws_caller_identity.current.account_id}:policy${self.path}${self.name}"',
    requires: ['name'],
  });
  expect(factAt('aws_iam_policy.path')).toEqual({ whenUnset: 'known', planned: '"/"' });
  expect(factAt('data.aws_iam_policy.arn').formula).toBeUndefined();
});

test('a regional ARN does not hold for a resource with a region of its own', () => {
  expect(factAt('aws_sqs_queue.arn').forbids).toEqual(['region']);
});

test('a data source that runs a program or retries a request may block', () => {
  const blocking = ['external', 'http', 'aws_vpc', 'aws_partition'].filter((type) => catalog.dataSource(type).mayBlock);
  expect(blocking).toEqual(['external', 'http']);
});

test('an ephemeral resource is a generator by its type, and not by a word in its name', () => {
  const types = ['random_password', 'tls_private_key', 'aws_secretsmanager_secret_version', 'acme_random_host'];
  expect(types.map(catalog.isGenerator)).toEqual([true, true, false, false]);
});

test('data sources are safe to read early always, for some arguments, or never', () => {
  expect(catalog.dataSource('aws_partition')).toEqual({ safeToReadEarly: true, ambient: true });
  expect(catalog.dataSource('aws_iam_policy_document')).toEqual({ safeToReadEarly: true, ambient: false });
  expect(catalog.dataSource('aws_ssm_parameter')).toMatchObject({
    safeToReadEarly: false,
    safeWhen: expect.stringContaining('/aws/service/'),
  });
  for (const type of ['local_file', 'aws_vpc', 'google_compute_zones', 'acme_widget']) {
    expect(catalog.dataSource(type)).toEqual({ safeToReadEarly: false, ambient: false });
  }
});
