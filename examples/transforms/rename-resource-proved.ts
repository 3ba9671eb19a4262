// The rename again, under the proof. It takes the same options. The engine finds the move and writes its `moved` block.
import { hcl } from 'tffix';
import type { Transform } from 'tffix/transform';

const transform: Transform = {
  name: 'rename-resource',
  summary: 'Rename a resource of the root module',
  rank: 'moves',

  *prevent({ root, options: { type, from, to } }) {
    if (!type || !from || !to) throw new Error('Give --option type=TYPE --option from=NAME --option to=NAME');
    const edits = root.tree.module.files
      .filter(({ source }) => !source.path.endsWith('.json'))
      .flatMap(({ source }) => {
        const file = hcl(source);
        file.blocks('resource', type, from).rename(to);
        return file
          .references(`${type}.${from}`)
          .filter((reference) => reference.closest('block', 'moved').size === 0)
          .rename(to)
          .edits();
      });
    yield { title: `rename ${type}.${from} to ${to}`, edits };
  },
};

export default transform;
