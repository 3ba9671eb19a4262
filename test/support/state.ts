/** A state file's text. Each entry is an instance's address and its attributes, with `sensitive` naming the secret ones. */
export function stateOf(instances) {
  const resources = Object.entries(instances).map(([address, { sensitive = [], ...attributes }]) => {
    const [, module, data, type, name, key] = /^(?:(module\..*?)\.)?(data\.)?(\w+)\.(\w+)(?:\[(.*)\])?$/.exec(address);
    const sensitive_attributes = sensitive.map((value) => [{ type: 'get_attr', value }]);
    return {
      module,
      mode: data ? 'data' : 'managed',
      type,
      name,
      instances: [{ index_key: key && JSON.parse(key), attributes, sensitive_attributes }],
    };
  });
  return JSON.stringify({ version: 4, lineage: 'test', serial: 1, resources });
}
