import { onDemand } from '../../on-demand.ts';
import { Invalid } from '../values/invalid.ts';
import { term } from '../values/pending.ts';
import { BOOL, listOf, STRING } from '../values/types.ts';
import { isConcrete, list, text, type Value } from '../values/value.ts';
import { type Family, integer, integerOf, strict, string, textOf } from './builtin.ts';

interface Network {
  readonly first: bigint;
  /** Of an address: 32 or 128. */
  readonly bits: number;
  readonly prefix: number;
}

const MAPPED_PREFIX = 96;
const sizeOf = (bits: number, prefix: number): bigint => 1n << BigInt(bits - prefix);

function bytesOf(address: string): number[] | undefined {
  const { IPv6 } = onDemand('ipaddr.js');
  if (address.includes(':'))
    return IPv6.isValid(address) && !address.includes('%') ? IPv6.parse(address).toByteArray() : undefined;
  // A leading zero is decimal to Terraform, and octal to the library.
  const bytes = /^\d+(\.\d+){3}$/.test(address) ? address.split('.').map(Number) : undefined;
  return bytes?.every((byte) => byte <= 255) ? bytes : undefined;
}

function parseNetwork(cidr: string): Network {
  const [, address = '', length] = /^([^/]+)\/(\d+)$/.exec(cidr) ?? [];
  const bytes = bytesOf(address);
  const [bits, prefix] = [(bytes?.length ?? 0) * 8, Number(length)];
  if (!bytes || prefix > bits) throw new Invalid(`invalid CIDR address "${cidr}"`);
  const value = bytes.reduce((total, byte) => (total << 8n) | BigInt(byte), 0n);
  const first = value - (value % sizeOf(bits, prefix));
  if (first >> 32n !== 0xffffn) return { first, bits, prefix };
  return { first: first & 0xffffffffn, bits: 32, prefix: prefix - MAPPED_PREFIX };
}

function formatAddress(value: bigint, bits: number): string {
  const bytes = Buffer.from(value.toString(16).padStart(bits / 4, '0'), 'hex');
  return onDemand('ipaddr.js')
    .fromByteArray([...bytes])
    .toString();
}

function extend({ bits, prefix }: Network, newBits: number): number {
  if (newBits < 0 || prefix + newBits > bits)
    throw new Invalid(`a prefix of ${prefix} cannot be extended by ${newBits}`);
  return prefix + newBits;
}

function cidrhost([cidr, host]: [string, number]): string | undefined {
  const { first, bits, prefix } = parseNetwork(cidr);
  if (!Number.isSafeInteger(host)) return undefined;
  const size = sizeOf(bits, prefix);
  const offset = host < 0 ? size + BigInt(host) : BigInt(host);
  if (offset < 0n || offset >= size) throw new Invalid(`a prefix of ${prefix} has no host ${host}`);
  return formatAddress(first + offset, bits);
}

function cidrnetmask([cidr]: [string]): string {
  const { bits, prefix } = parseNetwork(cidr);
  if (bits !== 32) throw new Invalid('only an IPv4 network has a netmask');
  return formatAddress(sizeOf(bits, 0) - sizeOf(bits, prefix), bits);
}

function cidrsubnet([cidr, newBits, nth]: [string, number, number]): string | undefined {
  const network = parseNetwork(cidr);
  const prefix = extend(network, newBits);
  if (nth >= 2 ** newBits) throw new Invalid(`${newBits} more bits leave no room for subnet ${nth}`);
  if (nth < 0 || !Number.isSafeInteger(nth)) return undefined;
  return `${formatAddress(network.first + BigInt(nth) * sizeOf(network.bits, prefix), network.bits)}/${prefix}`;
}

function cidrsubnets(cidr: Value, widths: readonly Value[]): Value[] {
  if (![cidr, ...widths].every(isConcrete)) {
    // A subnet depends only on those before it.
    return widths.map((_, nth) => term('cidrsubnets', [cidr, ...widths.slice(0, nth + 1)], STRING, { notNull: true }));
  }
  const network = parseNetwork(textOf(cidr));
  let next = network.first;
  return widths.map(integerOf).map((newBits) => {
    if (newBits < 1) throw new Invalid('a prefix must be extended by at least one bit');
    const prefix = extend(network, newBits);
    const size = sizeOf(network.bits, prefix);
    const first = ((next + size - 1n) / size) * size;
    next = first + size;
    if (next > network.first + sizeOf(network.bits, network.prefix))
      throw new Invalid('not enough address space is left');
    return text(`${formatAddress(first, network.bits)}/${prefix}`);
  });
}

function cidrcontains([cidr, other]: [string, string]): boolean {
  const outer = parseNetwork(cidr);
  const inner = parseNetwork(other.includes('/') ? other : `${other}/${other.includes(':') ? 128 : 32}`);
  if (outer.bits !== inner.bits) throw new Invalid('the address families differ');
  return inner.prefix >= outer.prefix && inner.first - (inner.first % sizeOf(outer.bits, outer.prefix)) === outer.first;
}

export const NETWORKS: Family = {
  cidrhost: strict([string, integer], STRING, cidrhost),
  cidrnetmask: strict([string], STRING, cidrnetmask),
  cidrsubnet: strict([string, integer, integer], STRING, cidrsubnet),
  cidrsubnets: {
    parameters: [string],
    rest: integer,
    returns: listOf(STRING),
    call: (_, cidr, ...widths) => list(STRING, cidrsubnets(cidr, widths)),
  },
  cidrcontains: { ...strict([string, string], BOOL, cidrcontains), mayBeNull: true },
};
