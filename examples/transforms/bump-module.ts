// Moves calls of the EKS module from version 20 to 21, as far as these renames go.
import type { FileTransform } from 'tffix';

const ARGUMENTS = new Map([
  ['cluster_name', 'name'],
  ['cluster_version', 'kubernetes_version'],
  ['cluster_addons', 'addons'],
  ['cluster_endpoint_public_access', 'endpoint_public_access'],
]);

const transform: FileTransform = (file, { hcl, stats }, { version = '~> 21.0' }) => {
  const root = hcl(file.source);
  const calls = root
    .blocks('module')
    .filter((call) => call.get('source').literal() === 'terraform-aws-modules/eks/aws')
    .filter((call) => /^[~>= ]*20\b/.test(String(call.get('version').literal())));
  if (calls.size > 0) stats('calls', calls.size);

  calls.set('version', version);
  for (const [from, to] of ARGUMENTS) calls.get(from).rename(to);
  // `items` looks at any depth, so it also reaches into a `merge` or a `for`.
  calls
    .get(/_managed_node_groups$/)
    .items('cluster_version')
    .rename('kubernetes_version');
  return root.toSource();
};

export default transform;
