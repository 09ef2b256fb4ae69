import type { ASTNode } from '@marcbachmann/cel-js';
import { Undecided, type Runtime } from './runtime.ts';
import { textOf } from './functions/conversions.ts';
import { call, isFunction } from './functions/index.ts';
import { MACROS } from './macros.ts';
import { negate, OPERATORS } from './operators.ts';
import { optionalEntries } from './parse.ts';
import { settle, type Scope } from './scope.ts';
import {
  asKey,
  box,
  CelMap,
  expect,
  fail,
  goTypeOf,
  is,
  isList,
  isTypeName,
  keyOf,
  optional,
  typeName,
  typeOf,
  uint,
  ZEROS,
  type Value,
} from './values.ts';

function literal(written: Extract<ASTNode, { op: 'value' }>['args']): Value {
  if (typeof written !== 'object' || written === null) return written;
  return written instanceof Uint8Array ? box('bytes', [...written]) : uint(written.value);
}

/** What is neither a list nor a map simply has no fields. */
function lookUp(holder: Value, written: Value): Value | undefined {
  const key = asKey(written);
  if (key === undefined && !is('double', written)) fail(`invalid qualifier type: ${goTypeOf(written)}`);
  if (!isList(holder)) return is('map', holder) && key !== undefined ? holder.get(key) : undefined;
  if (key === undefined) fail(`unsupported index value ${textOf(written)} in list`);
  return is('int', key) ? holder[Number(key)] : fail(`unsupported index type '${typeName(key)}' in list`);
}

/** After one `?`, the rest of a chain of selections is optional too. */
function select(holder: Value, key: Value, isOptional: boolean): Value {
  if (is('optional', holder)) return holder.value === undefined ? holder : select(holder.value, key, true);
  const found = lookUp(holder, key);
  if (isOptional) return optional(found);
  return found === undefined
    ? fail(`${isList(holder) ? 'index out of bounds' : 'no such key'}: ${textOf(key)}`)
    : found;
}

/** `google.protobuf.Duration` is parsed as two selections. */
const dottedName = (node: ASTNode): string =>
  node.op === 'id' ? node.args : node.op === '.' ? `${dottedName(node.args[0])}.${node.args[1]}` : '';

const isSum = (node: ASTNode) => node.op === 'rcall' && node.args[0] === 'sum';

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
    if (isTypeName(name)) return box('type', name);
    throw new Undecided(`\`${name}\` is not known here`);
  }

  #has(selection: ASTNode | undefined): boolean {
    if (selection?.op !== '.') throw new Undecided('`has` is not given a field');
    const [holder, name] = [this.#run(selection.args[0]), selection.args[1]];
    const content = is('optional', holder) ? holder.value : holder;
    if (content === undefined) return false;
    return is('map', content) ? content.has(name) : lookUp(content, name) !== undefined;
  }

  /** The value of a literal's entry, as a list of one or, for an empty optional, of none. */
  #entry(head: ASTNode, content = head): Value[] {
    const written = this.#run(content);
    const value = optionalEntries.has(head) ? expect('optional', written).value : written;
    return value === undefined ? [] : [value];
  }

  /** The server knows the type of a sum of nothing from its checker. Here the other operand tells it. */
  #operands([left, right]: [ASTNode, ASTNode]): [Value, Value] {
    const [a, b] = [this.#run(left), this.#run(right)];
    const typed = (node: ASTNode, value: Value, other: Value) =>
      value === 0n && isSum(node)
        ? (ZEROS[is('timestamp', other) ? 'duration' : typeOf(other)] ?? value)
        : value;
    return [typed(left, a, b), typed(right, b, a)];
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
        if (/^[A-Z]/.test(node.args[1]) && isTypeName(dottedName(node))) return box('type', dottedName(node));
        return select(this.#run(node.args[0]), node.args[1], node.op === '.?');
      case '[]':
      case '[?]':
        return select(this.#run(node.args[0]), this.#run(node.args[1]), node.op === '[?]');
      case 'list':
        return node.args.flatMap((item) => this.#entry(item));
      case 'map':
        return new CelMap(
          node.args.flatMap(([key, content]) =>
            this.#entry(key, content).map((value) => [keyOf(this.#run(key)), value] as const),
          ),
        );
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
        return OPERATORS[node.op](...this.#operands(node.args), meter);
    }
  }
}

export const evaluate = (
  tree: ASTNode,
  variable: (name: string) => Value | undefined,
  runtime: Runtime,
): Value => new Evaluator(runtime, variable).evaluate(tree);
