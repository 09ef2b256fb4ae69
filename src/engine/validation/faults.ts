import { compactJson } from '../text/format.ts';
import type { Address, Path } from '../value/path.ts';
import type { Json } from '../value/json.ts';

/** One reason for a 422. */
export interface Fault {
  /** As the server names it, which is not always where the field is. */
  path: Path;
  type:
    | 'Required value'
    | 'Invalid value'
    | 'Forbidden'
    | 'Duplicate value'
    | 'Unsupported value'
    | 'Not found'
    | 'Too long'
    | 'Too many'
    | 'Internal error';
  value?: Json;
  detail?: string;
  /** What the server's words leave out. */
  advice?: string;
  /** Where the field is, if not at `path`. */
  address?: Address;
  /** Fields that cannot stand together. The fault is cured by removing either. */
  rivals?: Path[];
  /** The text of the CEL rule that failed. */
  rule?: string;
  /** An update passes if the stored object has this very fault, as it may from before the rule was made. */
  keepable?: boolean;
  /** It was found before validation, which then did not run. */
  hidesOthers?: boolean;
  /** The server makes no field error of it, but answers 500 with these words alone. */
  serverError?: string;
}

/** A step in brackets, such as `[cpu]`, is a map's key as the server writes it. */
export const formatFieldPath = (path: Path): string =>
  path
    .map((step, index) =>
      typeof step === 'number' ? `[${step}]` : index > 0 && !step.startsWith('[') ? `.${step}` : step,
    )
    .join('');

const LONGEST_VALUE = 300;

export function formatFault({ path, type, value, detail }: Fault): string {
  const shown = value === undefined ? undefined : compactJson(value);
  return [formatFieldPath(path), type, shown && shown.length > LONGEST_VALUE ? '…' : shown, detail]
    .filter(Boolean)
    .join(': ');
}

export const invalidValue = (path: Path, value: Json, detail: string): Fault => ({
  path,
  type: 'Invalid value',
  value,
  detail,
});

export const unsupported = (path: Path, value: Json, supported: readonly Json[]): Fault => ({
  path,
  type: 'Unsupported value',
  value,
  detail: `supported values: ${supported.map((option) => JSON.stringify(typeof option === 'string' ? option : compactJson(option))).join(', ')}`,
});
