import type { Comparison } from './compare.ts';
import { blockOf } from './snapshot.ts';

/** The arguments that become sensitive or cease to be, as in "the tags of aws_vpc.main". Terraform plans an update for that. */
export function changedMarks({ before, after }: Comparison): string[] {
  return [...before.snapshot].flatMap(([id, was]) => {
    const [old, now] = [was.secrets ?? [], after.snapshot.get(id)?.secrets ?? []];
    const changed = [...old.filter((name) => !now.includes(name)), ...now.filter((name) => !old.includes(name))];
    return changed.map((name) => `the ${name} of ${blockOf(was)}`);
  });
}
