import type { AttributeFact, CuratedFacts } from '../facts.ts';
import { IDENTIFIER, MAYBE_EARLY, NOT_EMPTY, sameAs, spelled } from './shorthands.ts';

const ACCOUNT_EMAIL = '${self.account_id}@${self.project}.iam.gserviceaccount.com';
const ACCOUNT_NAME = inProject(`serviceAccounts/${ACCOUNT_EMAIL}`, 'account_id');
const ROLE_NAME = inProject('roles/${self.role_id}', 'role_id');

function inProject(path: string, ...requires: string[]): Partial<AttributeFact> {
  return spelled(`"projects/\${self.project}/${path}"`, ...requires, 'project');
}

export const GOOGLE_FACTS: CuratedFacts = {
  'google_*': {
    deletion_policy: MAYBE_EARLY,
    effective_annotations: MAYBE_EARLY,
    effective_labels: MAYBE_EARLY,
    terraform_labels: MAYBE_EARLY,
    'metadata.*': MAYBE_EARLY,
    project: MAYBE_EARLY,
    region: MAYBE_EARLY,
    zone: MAYBE_EARLY,
  },

  google_artifact_registry_repository: {
    id: inProject('locations/${self.location}/repositories/${self.repository_id}', 'location', 'repository_id'),
  },
  google_bigquery_connection: { 'cloud_resource.service_account_id': NOT_EMPTY },
  google_bigquery_dataset: { id: inProject('datasets/${self.dataset_id}', 'dataset_id') },
  google_bigquery_table: { schema: MAYBE_EARLY },
  google_bigtable_instance: { 'cluster.*': MAYBE_EARLY },
  google_compute_address: { address: NOT_EMPTY },
  google_compute_global_address: { address: NOT_EMPTY },
  google_compute_network: { id: inProject('global/networks/${self.name}', 'name') },
  google_compute_subnetwork: { secondary_ip_range: MAYBE_EARLY },
  google_container_cluster: {
    autopilot_privileged_admission: MAYBE_EARLY,
    enable_intranode_visibility: MAYBE_EARLY,
    networking_mode: MAYBE_EARLY,
    'node_pool.*': MAYBE_EARLY,
  },
  google_container_node_pool: { 'network_config.*': MAYBE_EARLY },
  google_endpoints_service: { config_id: MAYBE_EARLY },
  google_folder: { name: IDENTIFIER, folder_id: IDENTIFIER },
  google_iam_workload_identity_pool: { name: IDENTIFIER },
  google_iam_workload_identity_pool_provider: { name: IDENTIFIER },
  google_kms_key_ring: { id: inProject('locations/${self.location}/keyRings/${self.name}', 'location', 'name') },
  google_monitoring_notification_channel: { name: IDENTIFIER },
  google_project: { id: spelled('"projects/${self.project_id}"', 'project_id'), number: IDENTIFIER },
  google_project_iam_custom_role: { id: ROLE_NAME, name: ROLE_NAME },
  google_pubsub_subscription: { id: inProject('subscriptions/${self.name}', 'name') },
  google_pubsub_topic: { id: inProject('topics/${self.name}', 'name') },
  google_secret_manager_secret: { id: inProject('secrets/${self.secret_id}', 'secret_id'), name: IDENTIFIER },
  google_service_account: {
    // Recent versions work these two out while planning, and older ones do not.
    email: { ...spelled(`"${ACCOUNT_EMAIL}"`, 'account_id', 'project'), ...MAYBE_EARLY },
    member: {
      ...spelled(`"serviceAccount:${ACCOUNT_EMAIL}"`, 'account_id', 'project'),
      ...MAYBE_EARLY,
      prefix: 'serviceAccount:',
    },
    id: ACCOUNT_NAME,
    name: ACCOUNT_NAME,
  },
  google_sql_database_instance: {
    connection_name: IDENTIFIER,
    master_instance_name: MAYBE_EARLY,
    node_count: MAYBE_EARLY,
  },
  google_storage_bucket: { id: sameAs('name'), url: { ...spelled('"gs://${self.name}"', 'name'), prefix: 'gs://' } },
  google_storage_bucket_acl: { role_entity: MAYBE_EARLY },
  google_storage_object_acl: { role_entity: MAYBE_EARLY },
};
