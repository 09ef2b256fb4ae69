import { toValue } from '../../cel/data.ts';
import { evaluate } from '../../cel/evaluate.ts';
import { parse } from '../../cel/parse.ts';
import { RE2 } from '../../cel/parts.ts';
import { Meter, Undecided, type Runtime } from '../../cel/runtime.ts';
import { CelError, CelMap, fail, type Key, type Value } from '../../cel/values.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { listAt, stringAt, type Path } from '../../value/path.ts';
import type { Admission } from '../plugin.ts';
import { describeRequest, namespaceOf, objectsOf } from './request.ts';

/** A value, the server's error, or why the engine cannot tell. `field` is the part of `object` that it hangs on. */
export interface Outcome {
  value?: Value;
  error?: string;
  doubt?: string;
  field?: Path;
}

export interface Inputs {
  admission: Admission;
  apiVersion: string;
  params?: Json;
}

/** A map whose values are worked out when they are asked for. */
class LazyMap extends CelMap {
  readonly #values: Map<Key, () => Value>;

  constructor(values: [string, () => Value][]) {
    super(values.map(([name]) => [name, null]));
    this.#values = new Map(values);
  }

  override get(key: Key): Value | undefined {
    return this.#values.get(key)?.();
  }
}

function undecided(reason: string): never {
  throw new Undecided(reason);
}

/** Each guard's expressions and patterns, compiled once. Patterns can come from the objects, so they have no end. */
const compiled = new WeakMap<JsonObject, Map<string, unknown>>();
const MOST_COMPILED = 2000;

function remember<Compiled>(guard: JsonObject, key: string, compile: () => Compiled): Compiled {
  const known = compiled.get(guard) ?? new Map<string, unknown>();
  const result = (known.get(key) as Compiled | undefined) ?? compile();
  if (known.size < MOST_COMPILED) compiled.set(guard, known.set(key, result));
  return result;
}

/** Runs the expressions of one policy or webhook on one request. */
export class Expressions {
  readonly #guard: JsonObject;
  readonly #runtime: Runtime;
  readonly #names: LazyMap;
  readonly #variables = new Map<string, Outcome>();

  /** Match conditions are given no `namespaceObject`. */
  constructor(guard: JsonObject, inputs: Inputs, stage: 'conditions' | 'validations') {
    const { admission, apiVersion, params = null } = inputs;
    this.#guard = guard;
    this.#runtime = {
      meter: new Meter(),
      pattern: (source) =>
        remember(guard, `pattern ${source}`, () => admission.cluster.parts.get(RE2)(source)),
    };
    const [sent = null, stored = null] = objectsOf(admission, apiVersion);
    const [object, old] = [toValue(sent, undefined, (path) => this.#noteRead(path)), toValue(stored)];
    const hasNamespace = stage === 'validations' && admission.namespace !== '';
    const namespace = () =>
      namespaceOf(admission) ?? undecided(`the Namespace \`${admission.namespace}\` is not known`);
    const variables = listAt(guard, ['spec', 'variables']).map((variable): [string, () => Value] => {
      const name = stringAt(variable, ['name']) ?? '';
      return [name, () => this.#variable(name, stringAt(variable, ['expression']) ?? '')];
    });
    const lazyVariables = new LazyMap(variables);
    this.#names = new LazyMap([
      ['object', () => object],
      ['oldObject', () => old],
      ['params', () => toValue(params)],
      ['request', () => requestValue(describeRequest(admission, apiVersion))],
      ['namespaceObject', () => (hasNamespace ? toValue(namespace()) : null)],
      ['variables', () => lazyVariables],
      ['authorizer', () => undecided('it asks what the user may do')],
    ]);
  }

  /** A test of the kind says which objects a rule is for, and not what is wrong with them. */
  #noteRead(path: Path): void {
    if (path[0] !== 'kind' && path[0] !== 'apiVersion') this.#runtime.lastRead = path;
  }

  #attempt(source: string): Outcome {
    const runtime = this.#runtime;
    const before = runtime.lastRead;
    runtime.lastRead = undefined;
    try {
      const tree = remember(this.#guard, `expression ${source}`, () => parse(source));
      return { value: evaluate(tree, (name) => this.#names.get(name), runtime), field: runtime.lastRead };
    } catch (error) {
      if (error instanceof Undecided) return { doubt: error.message };
      if (error instanceof CelError) return { error: error.message, field: runtime.lastRead };
      throw error;
    } finally {
      runtime.lastRead = before;
    }
  }

  #variable(name: string, source: string): Value {
    if (!this.#variables.has(name)) {
      this.#variables.set(name, { doubt: `the variable \`${name}\` depends on itself` });
      this.#variables.set(name, this.#attempt(source));
    }
    const { value = null, error, doubt, field } = this.#variables.get(name) ?? {};
    if (field) this.#noteRead(field);
    if (doubt) undecided(doubt);
    return error === undefined ? value : fail(`composited variable "${name}" fails to evaluate: ${error}`);
  }

  run(source = ''): Outcome {
    const outcome = this.#attempt(source);
    return outcome.error === undefined
      ? outcome
      : { ...outcome, error: `expression '${source}' resulted in error: ${outcome.error}` };
  }
}

const requestValue = (request: JsonObject) =>
  new LazyMap([
    ...Object.entries(request).map(([name, value]): [string, () => Value] => [name, () => toValue(value)]),
    ['userInfo', () => undecided('it asks who the user is')],
    ['options', () => undecided("it reads the request's options")],
  ]);

/** One condition that is false settles it, whatever the others give. */
export function matchConditions(guard: JsonObject, conditions: Json[], inputs: Inputs): Outcome {
  if (conditions.length === 0) return { value: true };
  const expressions = new Expressions(guard, inputs, 'conditions');
  const outcomes = conditions.map((condition) => expressions.run(stringAt(condition, ['expression'])));
  if (outcomes.some(({ value }) => value === false)) return { value: false };
  const doubt = outcomes.find((outcome) => outcome.doubt)?.doubt;
  const failed = outcomes.filter(({ error }) => error !== undefined);
  const errors = [...new Set(failed.map(({ error }) => error))];
  if (errors.length === 0) return { value: true, doubt };
  return { error: errors.length > 1 ? `[${errors.join(', ')}]` : errors[0], doubt, field: failed[0]?.field };
}
