import { formatAddress, type Address } from '../../value/path.ts';

const prefixesOf = (address: Address) =>
  address.map((_, depth) => formatAddress(address.slice(0, depth + 1)));

/** Tells whether a field, of this run or of another, is one of these, lies in one or holds one. */
export function regionOf(fields: readonly { address: Address }[]): (field: { address: Address }) => boolean {
  const members = new Set(fields.map(({ address }) => formatAddress(address)));
  const holders = new Set(fields.flatMap(({ address }) => prefixesOf(address)));
  return ({ address }) =>
    holders.has(formatAddress(address)) || prefixesOf(address).some((prefix) => members.has(prefix));
}
