import { replace } from '../../src/hcl/edits.ts';

/**
 * A transform that proposes to replace some texts, each given as `[file, old, new]` or, in main.tf, `[old, new]`.
 * It lets a test put any rewrite, right or wrong, before the proof.
 */
export function replacing(replacements, extra = {}) {
  return {
    name: 'replace-text',
    summary: 'Replace some text',
    rank: 'keeps-addresses',
    *propose(_finding, { workspace }) {
      const edits = replacements.flatMap((replacement) => {
        const [file, before, after] = replacement.length === 3 ? replacement : ['main.tf', ...replacement];
        const source = workspace.source(file);
        const start = source.text.indexOf(before);
        return start < 0 ? [] : [replace({ source, start, end: start + before.length }, after)];
      });
      if (edits.length === replacements.length) yield { title: 'replace some text', edits, ...extra };
    },
  };
}
