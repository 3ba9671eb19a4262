// tffix -t rename-resource.ts --option type=aws_s3_bucket --option from=logs --option to=audit
import type { FileTransform } from 'tffix';

const transform: FileTransform = (file, { hcl }, { type, from, to }) => {
  if (!type || !from || !to) throw new Error('Give --option type=TYPE --option from=NAME --option to=NAME');
  const root = hcl(file.source);
  const resource = root.blocks('resource', type, from);
  const references = root
    .references(`${type}.${from}`)
    // An earlier move still ends at the old name, where the new one starts.
    .filter((reference) => reference.closest('block', /^(moved|removed)$/).size === 0);
  if (resource.size + references.size === 0) return undefined;

  // Each file of the module comes to the same answer, so either all of them change or none.
  const isTaken = [file, ...file.siblings].some(({ source }) => hcl(source).blocks('resource', type, to).size > 0);
  if (isTaken) throw new Error(`${type}.${to} exists already`);

  references.rename(to);
  resource.rename(to);
  // An override file amends a resource that another file declares, and may hold no `moved` block.
  if (!/(^|[\\/_])override\.(tf|tofu)$/.test(file.path)) {
    resource.insertAfter(hcl`
      moved {
        from = ${type}.${from}
        to   = ${type}.${to}
      }
    `);
  }
  return root.toSource();
};

export default transform;
