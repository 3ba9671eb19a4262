let segmenter: Intl.Segmenter | undefined;

/** The characters that Terraform counts: what a reader takes for one, however many code points it has. */
export function graphemesOf(value: string): string[] {
  if (/^[\t\n -~]*$/.test(value)) return value.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(value), ({ segment }) => segment);
}
