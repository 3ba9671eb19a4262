import type { DataSourceFact } from '../facts.ts';

const AMBIENT = ['aws_caller_identity', 'aws_partition', 'aws_region', 'google_client_config'];
const SAFE = ['null_data_source', 'cloudinit_config', 'aws_iam_session_context', 'aws_iam_policy_document'];

export function dataSourceFact(type: string): DataSourceFact {
  const ambient = AMBIENT.includes(type);
  return { safeToReadEarly: ambient || SAFE.includes(type), ambient };
}
