const MOST_LISTED = 3;

export function listed(names: readonly string[]): string {
  const rest = names.length - MOST_LISTED + 1;
  const shown = names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED - 1), `${rest} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}
