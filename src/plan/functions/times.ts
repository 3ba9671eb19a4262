import { Invalid } from '../values/invalid.ts';
import { term } from '../values/pending.ts';
import { NUMBER, STRING } from '../values/types.ts';
import { type Family, strict, string } from './builtin.ts';

interface Time {
  /** The wall clock to the second, in the UTC fields. */
  readonly clock: Date;
  readonly nanoseconds: bigint;
  /** As in `+02:00`, also for UTC. */
  readonly zone: string;
}

const SECOND = 1_000_000_000n;
const TIMESTAMP = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;

function parseTime(timestamp: string): Time {
  const [, local, fraction = '', zone = ''] = TIMESTAMP.exec(timestamp) ?? [];
  const clock = new Date(`${local}Z`);
  if (!local || !clock.toJSON()?.startsWith(local)) throw new Invalid(`"${timestamp}" is not an RFC 3339 timestamp`);
  return { clock, nanoseconds: BigInt(fraction.padEnd(9, '0').slice(0, 9)), zone: zone.replace(/Z|-00:00/, '+00:00') };
}

const UNITS = new Map([
  ['ns', 1n],
  ['us', 1000n],
  ['\u00b5s', 1000n],
  ['\u03bcs', 1000n],
  ['ms', 1_000_000n],
  ['s', SECOND],
  ['m', 60n * SECOND],
  ['h', 3600n * SECOND],
]);

function parseDuration(duration: string): bigint {
  const unsigned = duration.replace(/^[+-]/, '');
  if (unsigned === '0') return 0n;
  let total = 0n;
  for (const part of unsigned.split(/(?<=[^\d.])(?=[\d.])/)) {
    const [, whole = '', fraction = '', name = ''] = /^(\d*)(?:\.(\d*))?([^\d.]+)$/.exec(part) ?? [];
    const unit = UNITS.get(name);
    if (!unit || !(whole + fraction)) throw new Invalid(`invalid duration "${duration}"`);
    total += (BigInt(whole + fraction) * unit) / 10n ** BigInt(fraction.length);
  }
  if (total >= 2n ** 63n) throw new Invalid(`the duration "${duration}" is too long`);
  return duration.startsWith('-') ? -total : total;
}

const shortZone = ({ zone }: Time): string => (zone === '+00:00' ? 'Z' : zone);

function timeadd([timestamp, duration]: [string, string]): string | undefined {
  const time = parseTime(timestamp);
  const shift = time.nanoseconds + parseDuration(duration);
  const seconds = shift / SECOND - (shift % SECOND < 0n ? 1n : 0n);
  const local = /^\d.{18}/.exec(new Date(time.clock.getTime() + Number(seconds) * 1000).toISOString());
  return local ? local[0] + shortZone(time) : undefined;
}

function instantOf(timestamp: string): bigint {
  const { clock, nanoseconds, zone } = parseTime(timestamp);
  return BigInt(Date.parse(clock.toISOString().replace('Z', zone))) * 1_000_000n + nanoseconds;
}

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const DAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/** For each letter, what it stands for when it is written once, twice, and so on. */
function spellings(time: Time): Record<string, readonly (string | undefined)[]> {
  const { clock, zone } = time;
  const digits = (value: number): string[] => [String(value), String(value).padStart(2, '0')];
  const names = (name: string | undefined): (string | undefined)[] => [name?.slice(0, 3), name];
  const [year, hour] = [String(clock.getUTCFullYear()).padStart(4, '0'), clock.getUTCHours()];
  const compactZone = zone.replace(':', '');
  return {
    Y: [undefined, year.slice(2), undefined, year],
    M: [...digits(clock.getUTCMonth() + 1), ...names(MONTHS[clock.getUTCMonth()])],
    D: digits(clock.getUTCDate()),
    E: [undefined, undefined, ...names(DAYS[clock.getUTCDay()])],
    h: digits(hour),
    H: digits(hour % 12 || 12),
    A: [undefined, hour < 12 ? 'AM' : 'PM'],
    a: [undefined, hour < 12 ? 'am' : 'pm'],
    m: digits(clock.getUTCMinutes()),
    s: digits(clock.getUTCSeconds()),
    Z: [shortZone(time), undefined, zone === '+00:00' ? 'UTC' : compactZone, compactZone, zone],
  };
}

function formatdate([format, timestamp]: [string, string]): string {
  const table = spellings(parseTime(timestamp));
  return format.replace(/''|'((?:[^']|'')*)'|([a-zA-Z])\2*|'/g, (token, quoted?: string, letter?: string) => {
    if (token === "''") return "'";
    const spelling = quoted?.replaceAll("''", "'") ?? table[letter ?? '']?.[token.length - 1];
    if (spelling === undefined) throw new Invalid(`invalid date format "${token}"`);
    return spelling;
  });
}

export const TIMES: Family = {
  formatdate: strict([string, string], STRING, formatdate),
  timeadd: { ...strict([string, string], STRING, timeadd), mayBeNull: true },
  timecmp: strict([string, string], NUMBER, ([a, b]) => Math.sign(Number(instantOf(a) - instantOf(b)))),
  plantimestamp: strict([], STRING, () => term('plantimestamp', [], STRING, { notNull: true, prefix: '2' })),
};
