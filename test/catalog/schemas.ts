export const computed = (type = 'string') => ({ type, computed: true });
export const optional = (type = 'string') => ({ type, optional: true });
export const optionalComputed = (type = 'string') => ({ type, optional: true, computed: true });

/** Text in the form of `terraform providers schema -json`, from the block of each type. */
export function schemaText(resources, dataSources = {}) {
  const section = (blocks) => Object.fromEntries(Object.entries(blocks).map(([type, block]) => [type, { block }]));
  const provider = { resource_schemas: section(resources), data_source_schemas: section(dataSources) };
  return JSON.stringify({ format_version: '1.0', provider_schemas: { 'example.test/acme/acme': provider } });
}
