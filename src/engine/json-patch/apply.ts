import { describeType, getKey, isObject, jsonEqual, type Json } from '../value/json.ts';
import { Expansion, requireShallow } from '../value/limits.ts';
import { PatchError, type PatchErrorCode } from '../value/patch-error.ts';
import type { Path } from '../value/path.ts';
import type { Rule, Traced } from '../value/trace.ts';
import { childOf, Draft, isContainer, setChild } from './draft.ts';
import { descend, explainMissing, indexFor, pointerTokens, type Dialect } from './pointer.ts';

export interface JsonPatchOptions extends Traced {
  dialect?: Dialect;
}

const OPS = ['add', 'remove', 'replace', 'move', 'copy', 'test'];

interface Target {
  parent: Path;
  step: string | number;
  value: Json | undefined;
}

/** One operation at work on a draft. */
class Application {
  readonly #draft: Draft;
  readonly #index: number;
  readonly #options: JsonPatchOptions;
  readonly #dialect: Dialect;
  readonly #field: (name: string) => Json | undefined;
  readonly #op: string;
  readonly #copies: Expansion;

  constructor(draft: Draft, operation: Json, index: number, options: JsonPatchOptions, copies: Expansion) {
    this.#copies = copies;
    this.#draft = draft;
    this.#index = index;
    this.#options = options;
    this.#dialect = options.dialect ?? 'rfc';
    this.#field = (name) => (isObject(operation) ? getKey(operation, name) : undefined);
    const op = this.#field('op');
    this.#op = typeof op === 'string' ? op : 'unknown';
  }

  #fault(code: PatchErrorCode, field: string, reason: string, upstream?: string): PatchError {
    const pointer = this.#field('path');
    const what = OPS.includes(this.#op) && typeof pointer === 'string' ? ` (\`${this.#op} ${pointer}\`)` : '';
    const path = this.#field(field) === undefined ? [this.#index] : [this.#index, field];
    return new PatchError(code, `Operation ${this.#index + 1}${what} fails: ${reason}`, { path, upstream });
  }

  #tokens(field: 'path' | 'from'): string[] {
    const pointer = this.#field(field);
    if (typeof pointer !== 'string')
      throw this.#fault('invalid-operation', field, `it needs a \`${field}\` that is text.`);
    const tokens = pointerTokens(pointer, this.#dialect);
    if (!tokens)
      throw this.#fault(
        'invalid-operation',
        field,
        `a \`${field}\` starts with a slash, and has slashes between its keys.`,
      );
    return tokens;
  }

  #value(): Json {
    const value = this.#field('value');
    if (value === undefined && this.#dialect === 'rfc')
      throw this.#fault('invalid-operation', 'value', 'it needs a `value`.');
    return value ?? null;
  }

  #missing(field: 'path' | 'from', what: 'parent' | 'key' | 'index'): PatchError {
    const [op, tokens, pointer] = [this.#op, this.#tokens(field), this.#field(field) as string];
    const last = tokens.at(-1);
    const quoted = op === 'add' || op === 'remove' ? `"${pointer}"` : pointer;
    const upstream = {
      parent: `${op} operation does not apply: doc is missing path: ${quoted}: missing value`,
      key: `error in ${op} for path: '${pointer}': Unable to remove nonexistent key: ${last}: missing value`,
      index:
        op === 'replace'
          ? `replace operation does not apply: doc is missing key: ${pointer}: missing value`
          : `error in ${op} for path: '${pointer}': Unable to access invalid index: ${last}: invalid index referenced`,
    }[what];
    const reason =
      last === undefined
        ? 'Kubernetes cannot do that to the whole document.'
        : explainMissing(this.#draft.root, tokens, this.#dialect);
    return this.#fault(what === 'index' ? 'invalid-index' : 'missing-path', field, reason, upstream);
  }

  /** The place that a pointer names, or nothing for the whole document. */
  #target(field: 'path' | 'from', purpose: 'insert' | 'read' | 'remove'): Target | undefined {
    const tokens = this.#tokens(field);
    const last = tokens.at(-1);
    if (last === undefined) {
      const reachesRoot =
        this.#dialect === 'rfc' ? purpose !== 'remove' : this.#op === 'replace' || this.#op === 'test';
      if (reachesRoot) return undefined;
      throw this.#missing(field, 'parent');
    }
    const { path: parent, container } = descend(this.#draft.root, tokens.slice(0, -1), this.#dialect);
    if (!container || parent.length < tokens.length - 1) throw this.#missing(field, 'parent');
    if (Array.isArray(container)) {
      const appends = purpose === 'insert' && last === '-';
      const step = appends
        ? container.length
        : indexFor(last, container.length + Number(purpose === 'insert'), this.#dialect);
      if (step === undefined) throw this.#missing(field, 'index');
      return { parent, step, value: purpose === 'insert' ? undefined : container[step] };
    }
    const value = childOf(container, last);
    // Kubernetes reads a missing key as null, so `replace` adds it and a `test` for null passes.
    const mustExist = purpose === 'remove' || (purpose === 'read' && this.#dialect === 'rfc');
    if (value === undefined && mustExist) throw this.#missing(field, 'key');
    return { parent, step: last, value };
  }

  #read(target: Target | undefined): Json {
    return target ? (target.value ?? null) : this.#draft.root;
  }

  #report(rule: Rule, target: Target | undefined): void {
    if (!this.#options.trace) return;
    const address = target ? [...target.parent, target.step] : [];
    const removed = rule === 'test' || target?.value === undefined ? undefined : [target.value];
    const byIndex = (rule === 'set' || rule === 'remove') && address.some((step) => typeof step === 'number');
    this.#options.trace({
      stage: 'patch',
      rule: byIndex ? 'by-index' : rule,
      address,
      patchPath: [this.#index],
      removed,
    });
  }

  #write(rule: Rule, purpose: 'insert' | 'read', value: Json): void {
    const target = this.#target('path', purpose);
    this.#report(rule, target);
    if (!target) {
      if (this.#dialect === 'kubernetes' && !isContainer(value)) throw this.#missing('path', 'parent');
      this.#draft.root = value;
      return;
    }
    if (rule === 'copy') this.#copies.add(value, target.parent.length + 1);
    else requireShallow(value, target.parent.length + 1);
    const container = this.#draft.writable(target.parent);
    if (Array.isArray(container) && purpose === 'insert') container.splice(Number(target.step), 0, value);
    else setChild(container, target.step, value);
  }

  #remove(rule: Rule, field: 'path' | 'from'): Json {
    const target = this.#target(field, 'remove') as Target;
    this.#report(rule, target);
    const container = this.#draft.writable(target.parent);
    if (Array.isArray(container)) container.splice(Number(target.step), 1);
    else delete container[target.step];
    return this.#read(target);
  }

  #test(): void {
    const target = this.#target('path', 'read');
    this.#report('test', target);
    const found = this.#read(target);
    // With no `value`, Kubernetes' test passes only where the key is missing.
    const passes =
      jsonEqual(found, this.#value()) && (this.#field('value') !== undefined || target?.value === undefined);
    if (passes) return;
    const shown =
      target?.value === undefined && target ? 'absent' : isContainer(found) ? 'different' : `\`${found}\``;
    throw this.#fault(
      'test-failed',
      'value',
      `the value there is ${shown}.`,
      `testing value ${this.#field('path') as string} failed: test failed`,
    );
  }

  run(): void {
    switch (this.#op) {
      case 'add':
        return this.#write('set', 'insert', this.#value());
      case 'replace':
        return this.#write('set', 'read', this.#value());
      case 'remove':
        return void this.#remove('remove', 'path');
      case 'test':
        return this.#test();
      case 'move': {
        const [from, to] = [this.#tokens('from'), this.#tokens('path')];
        if (this.#dialect === 'rfc' && from.every((token, depth) => token === to[depth])) {
          if (from.length < to.length)
            throw this.#fault('invalid-operation', 'path', 'a value cannot move into itself.');
          if (from.length === 0) return;
        }
        return this.#write('move', 'insert', this.#remove('move', 'from'));
      }
      case 'copy': {
        const value = this.#read(this.#target('from', 'read'));
        this.#draft.share(value);
        return this.#write('copy', 'insert', value);
      }
      default:
        throw this.#fault(
          'invalid-operation',
          'op',
          `\`op\` must be one of ${OPS.join(', ')}.`,
          `Unexpected kind: ${this.#op}`,
        );
    }
  }
}

/** Applies RFC 6902 operations, by the RFC or as leniently as the API server does. */
export function applyJsonPatch(document: Json, patch: Json, options: JsonPatchOptions = {}): Json {
  if (!Array.isArray(patch)) {
    throw new PatchError(
      'invalid-patch',
      `A JSON Patch is a list of operations, and this is ${describeType(patch)}.`,
      { path: [] },
    );
  }
  const draft = new Draft(document);
  const copies = new Expansion('The `copy` operations');
  patch.forEach((operation, index) => new Application(draft, operation, index, options, copies).run());
  return draft.root;
}
