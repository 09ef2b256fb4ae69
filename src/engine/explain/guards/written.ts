import type { Address, Path } from '../../value/path.ts';
import type { Analysis, CaseField } from '../analysis.ts';

/** The deepest field on the way to an address of the object that admission saw, of those that `has` accepts. */
function deepest({ root, isRefused }: Analysis, address: Address, has: (field: CaseField) => boolean) {
  let field = root;
  for (const selector of address) {
    const child = field.child(selector, isRefused ? 'refused' : 'result');
    if (!child || !has(child)) break;
    field = child;
  }
  return field;
}

/** The lines at fault. What is missing is blamed on what should hold it, and a fault of the whole on its name. */
export function fieldsAtFault(analysis: Analysis, addresses: readonly Address[] = []): CaseField[] {
  const isWritten = (field: CaseField) => analysis.written(field) !== undefined;
  const fields = (addresses.length > 0 ? addresses : [['metadata', 'name']]).map((address) => {
    const own = deepest(analysis, address, isWritten);
    // An item that only Live has, such as another's sidecar, is no fault of the list that you wrote.
    return typeof address[own.address.length] === 'number' ? deepest(analysis, address, () => true) : own;
  });
  return [...new Set(fields)];
}

/** Where Modified has, or would have, that field. Its items may be in another order, or not be there. */
export function pathInModified(analysis: Analysis, address: Address): Path | undefined {
  const field = deepest(analysis, address, ({ values }) => values.modified !== undefined);
  const [path, rest] = [analysis.pastedPath(field, 'modified'), address.slice(field.address.length)];
  return path && rest.every((step) => typeof step === 'string') ? [...path, ...rest] : undefined;
}
