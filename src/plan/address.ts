import { quote } from '../hcl/quote.ts';
import { fingerprint } from './values/fingerprint.ts';
import type { Value } from './values/value.ts';

/** `module.eks` or `aws_vpc.main`, with the key of one instance if the block has `count` or `for_each`. */
export interface AddressStep {
  readonly name: string;
  readonly key: Value | undefined;
}

/** From the root down. */
export type Address = readonly AddressStep[];

/** As Terraform writes it, with `[*]` for a key that is not known. */
export function formatAddress(address: Address): string {
  return address.map(({ name, key }) => `${name}${formatKey(key)}`).join('.');
}

function formatKey(key: Value | undefined): string {
  if (!key) return '';
  if (key.sensitive) return '[*]';
  return key.kind === 'string' ? `[${quote(key.value)}]` : key.kind === 'number' ? `[${key.value}]` : '[*]';
}

/** The address of the block, which all of its instances share. */
export function staticAddress(address: Address): string {
  return address.map(({ name }) => name).join('.');
}

/** The same for an address that is already formatted. */
export function withoutKeys(address: string): string {
  return address.replace(/\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\]/g, '');
}

export function hasKnownKeys(address: Address): boolean {
  return address.every(({ key }) => !key || (!key.sensitive && (key.kind === 'string' || key.kind === 'number')));
}

/** Unlike `formatAddress`, it tells opaque keys apart. */
export function extendId(parentId: string, { name, key }: AddressStep): string {
  return `${parentId}${parentId && '.'}${name}${key ? `[${fingerprint(key)}]` : ''}`;
}

export function addressId(address: Address): string {
  return address.reduce(extendId, '');
}
