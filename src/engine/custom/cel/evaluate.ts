import type { ASTNode } from '@marcbachmann/cel-js';
import type { Runtime } from '../engines.ts';
import { Undecided } from '../meter.ts';
import { call, isFunction } from './functions/index.ts';
import { MACROS } from './macros.ts';
import { negate, OPERATORS } from './operators.ts';
import { settle, type Scope } from './scope.ts';
import { box, CelMap, expect, fail, is, isList, keyOf, optional, uint, type Value } from './values.ts';

export const TYPE_NAMES = new Set([
  'int',
  'uint',
  'double',
  'bool',
  'string',
  'bytes',
  'list',
  'map',
  'type',
  'null_type',
]);

function literal(written: Extract<ASTNode, { op: 'value' }>['args']): Value {
  if (typeof written !== 'object' || written === null) return written;
  return written instanceof Uint8Array ? box('bytes', [...written]) : uint(written.value);
}

const lookUp = (holder: Value, key: Value): Value | undefined =>
  isList(holder) ? holder[Number(keyOf(key))] : expect('map', holder).get(keyOf(key));

/** After one `?`, the rest of a chain of selections is optional too. */
function select(holder: Value, key: Value, isOptional: boolean): Value {
  if (is('optional', holder)) return holder.value === undefined ? holder : select(holder.value, key, true);
  if (!isList(holder) && !is('map', holder))
    throw new Undecided('it selects from a value that has no fields');
  const found = lookUp(holder, key);
  if (isOptional) return optional(found);
  return found === undefined
    ? fail(`${isList(holder) ? 'index out of bounds' : 'no such key'}: ${keyOf(key)}`)
    : found;
}

class Evaluator implements Scope {
  readonly runtime: Runtime;
  readonly #variable: (name: string) => Value | undefined;

  constructor(runtime: Runtime, variable: (name: string) => Value | undefined) {
    this.runtime = runtime;
    this.#variable = variable;
  }

  evaluate(node: ASTNode, variables?: [string, Value][]): Value {
    if (!variables) return this.#run(node);
    const own = new Map(variables);
    return new Evaluator(this.runtime, (name) => (own.has(name) ? own.get(name) : this.#variable(name))).#run(
      node,
    );
  }

  #named(name: string): Value {
    const value = this.#variable(name);
    if (value !== undefined) return value;
    if (TYPE_NAMES.has(name)) return box('type', name);
    throw new Undecided(`\`${name}\` is not known here`);
  }

  #has(selection: ASTNode | undefined): boolean {
    if (selection?.op !== '.') throw new Undecided('`has` is not given a field');
    const holder = this.#run(selection.args[0]);
    const content = is('optional', holder) ? holder.value : holder;
    if (content === undefined) return false;
    if (!is('map', content)) throw new Undecided('it selects from a value that has no fields');
    return content.has(selection.args[1]);
  }

  #call(name: string, args: ASTNode[]): Value {
    return call(
      name,
      args.map((argument) => this.#run(argument)),
      this.runtime,
    );
  }

  #method(name: string, target: ASTNode, args: ASTNode[]): Value {
    const qualified = target.op === 'id' ? `${target.args}.${name}` : '';
    if (isFunction(qualified)) return this.#call(qualified, args);
    const macro = MACROS.get(`${name}/${args.length}`);
    return macro ? macro(this.#run(target), args, this) : this.#call(`.${name}`, [target, ...args]);
  }

  #run(node: ASTNode): Value {
    const { meter } = this.runtime;
    meter.spend(1);
    switch (node.op) {
      case 'value':
        return literal(node.args);
      case 'id':
        return this.#named(node.args);
      case '.':
      case '.?':
        return select(this.#run(node.args[0]), node.args[1], node.op === '.?');
      case '[]':
      case '[?]':
        return select(this.#run(node.args[0]), this.#run(node.args[1]), node.op === '[?]');
      case 'list':
        return node.args.map((item) => this.#run(item));
      case 'map':
        return new CelMap(node.args.map(([key, value]) => [keyOf(this.#run(key)), this.#run(value)]));
      case 'call':
        return node.args[0] === 'has' ? this.#has(node.args[1][0]) : this.#call(...node.args);
      case 'rcall':
        return this.#method(...node.args);
      case '?:':
        return this.#run(node.args[expect('bool', this.#run(node.args[0])) ? 1 : 2]);
      case '||':
      case '&&':
        return settle(node.op === '||', node.args, (operand) => this.#run(operand));
      case '!_':
        return !expect('bool', this.#run(node.args));
      case '-_':
        return negate(this.#run(node.args));
      default:
        return OPERATORS[node.op](this.#run(node.args[0]), this.#run(node.args[1]), meter);
    }
  }
}

export const evaluate = (
  tree: ASTNode,
  variable: (name: string) => Value | undefined,
  runtime: Runtime,
): Value => new Evaluator(runtime, variable).evaluate(tree);
