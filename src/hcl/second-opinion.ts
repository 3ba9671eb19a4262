/** Asks HashiCorp's own parser, which takes over a second to load and so is loaded on first use. */
export async function acceptedByHashiCorp(path: string, text: string): Promise<boolean> {
  const { parse } = await import('@cdktf/hcl2json');
  try {
    await parse(path, text);
    return true;
  } catch {
    return false;
  }
}
