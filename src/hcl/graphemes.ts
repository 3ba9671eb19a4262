/** `Intl.Segmenter` takes time in step with the whole string for every segment, so it is fed a little at a time. */
const WINDOW = 256;

let segmenter: Intl.Segmenter | undefined;

/** The characters that Terraform counts: what a reader takes for one, however many code points it has. */
export function graphemesOf(text: string): string[] {
  if (!/[^\t\n -~]/.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter('en');
  const graphemes: string[] = [];
  for (let offset = 0, size = WINDOW; offset < text.length; ) {
    const found = Array.from(segmenter.segment(text.slice(offset, offset + size)), ({ segment }) => segment);
    // The window may have cut the last cluster, even within a surrogate pair, which then shows as one more.
    const settled = offset + size >= text.length ? found : found.slice(0, -2);
    for (const grapheme of settled) {
      graphemes.push(grapheme);
      offset += grapheme.length;
    }
    size = settled.length === 0 ? size * 2 : WINDOW;
  }
  return graphemes;
}
