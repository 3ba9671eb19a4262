import type { AttributeFact, CuratedFacts } from '../facts.ts';
import { IDENTIFIER, inFirst, MAYBE_EARLY, NOT_EMPTY, spelled } from './shorthands.ts';

const NETWORKS = '${self.resource_group_name}/providers/Microsoft.Network/virtualNetworks';

const OWN_IDENTITY = inFirst({ client_id: IDENTIFIER, object_id: IDENTIFIER });

function inResourceGroups(path: string, ...requires: string[]): Partial<AttributeFact> {
  const subscription = '${data.azurerm_client_config.current.subscription_id}';
  return {
    ...spelled(`"/subscriptions/${subscription}/resourceGroups/${path}"`, ...requires),
    prefix: '/subscriptions/',
  };
}

export const AZURERM_FACTS: CuratedFacts = {
  // With only identities that the user assigns, it is empty.
  'azurerm_*': { 'identity.principal_id': { ...IDENTIFIER, onlyWith: { argument: 'type', text: 'SystemAssigned' } } },

  azurerm_application_insights: { connection_string: NOT_EMPTY, instrumentation_key: NOT_EMPTY },
  azurerm_cdn_frontdoor_firewall_policy: {
    captcha_cookie_expiration_in_minutes: MAYBE_EARLY,
    js_challenge_cookie_expiration_in_minutes: MAYBE_EARLY,
  },
  azurerm_container_registry: { login_server: IDENTIFIER },
  azurerm_key_vault: { vault_uri: IDENTIFIER },
  azurerm_key_vault_certificate: { secret_id: NOT_EMPTY, versionless_secret_id: NOT_EMPTY },
  azurerm_kubernetes_cluster: {
    kubelet_identity: OWN_IDENTITY,
    'ingress_application_gateway.ingress_application_gateway_identity': OWN_IDENTITY,
    'key_vault_secrets_provider.secret_identity': OWN_IDENTITY,
  },
  azurerm_log_analytics_workspace: { workspace_id: IDENTIFIER },
  azurerm_postgresql_flexible_server: { storage_tier: MAYBE_EARLY },
  azurerm_resource_group: { id: inResourceGroups('${self.name}', 'name') },
  azurerm_subnet: {
    id: inResourceGroups(
      `${NETWORKS}/\${self.virtual_network_name}/subnets/\${self.name}`,
      'resource_group_name',
      'virtual_network_name',
      'name',
    ),
  },
  azurerm_user_assigned_identity: { client_id: IDENTIFIER, principal_id: IDENTIFIER },
  azurerm_virtual_network: { id: inResourceGroups(`${NETWORKS}/\${self.name}`, 'resource_group_name', 'name') },
};
