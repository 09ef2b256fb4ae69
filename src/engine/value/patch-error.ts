import type { Address } from './path.ts';

export type PatchErrorCode =
  // Reading text
  | 'syntax'
  | 'encoding'
  | 'limit-exceeded'
  | 'not-a-manifest'
  | 'invalid-input'
  | 'invalid-schema'
  // Any patch type
  | 'invalid-patch'
  | 'type-mismatch'
  | 'unknown-field'
  | 'conflict'
  // JSON Patch
  | 'invalid-operation'
  | 'missing-path'
  | 'invalid-index'
  | 'test-failed'
  // Strategic merge and apply
  | 'missing-merge-key'
  | 'duplicate-key'
  | 'invalid-directive'
  | 'invalid-retain-keys'
  | 'order-mismatch'
  | 'invalid-fields';

/** Lines and columns count from 1, columns in UTF-16 units; the end is exclusive. */
export interface SourceRange {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Conflict {
  manager: string;
  /** The field as the server writes it: `.spec.containers[name="app"].image`. */
  field: string;
  address: Address;
}

export interface PatchErrorDetails {
  /** The place in the input at fault. For a JSON Patch it starts with the operation's index. */
  path?: Address;
  range?: SourceRange;
  conflicts?: Conflict[];
  /** Kubernetes' own words for this failure, where it has some. */
  upstream?: string;
  /** The HTTP status that the server answers with, where that is not 500. */
  status?: number;
}

/** Every expected failure. Anything else that the engine throws is a bug. */
export class PatchError extends Error {
  override readonly name = 'PatchError';
  readonly code: PatchErrorCode;
  readonly path?: Address;
  readonly range?: SourceRange;
  readonly conflicts?: Conflict[];
  readonly upstream?: string;
  readonly status?: number;

  constructor(code: PatchErrorCode, message: string, details: PatchErrorDetails = {}) {
    super(message);
    this.code = code;
    this.path = details.path;
    this.range = details.range;
    this.conflicts = details.conflicts;
    this.upstream = details.upstream;
    this.status = details.status;
  }
}

/** The result of `run`, or the PatchError it threw. Bugs still throw. */
export function attempt<T>(run: () => T): T | PatchError {
  try {
    return run();
  } catch (error) {
    if (error instanceof PatchError) return error;
    throw error;
  }
}

/** Runs `read`, and puts a document's place in front of the path of any fault that it finds. */
export function within<T>(place: Address, read: () => T): T {
  const result = attempt(read);
  if (!(result instanceof PatchError)) return result;
  throw new PatchError(result.code, result.message, { path: [...place, ...(result.path ?? [])] });
}
