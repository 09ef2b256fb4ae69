import type { Json } from '../value/json.ts';
import { Meter } from './meter.ts';
import type { Part, PartSource } from '../value/part.ts';
import type { Node } from '../schema/node.ts';

/* The two heavy libraries stand behind these interfaces, so that only a request that needs one loads it. */

export interface Pattern {
  test(text: string, meter: Meter): boolean;
  findAll(text: string, meter: Meter): string[];
}

export interface Re2 {
  /** The pattern, or Go's words for what is wrong with it. Throws `Undecided` for one that is too large. */
  compile(source: string): Pattern | { error: string };
}

/** What an expression is evaluated on. */
export interface Subject {
  node: Node;
  value: Json;
  old: Json | undefined;
  /** `oldSelf` is an optional. */
  isOldOptional: boolean;
}

/** A result that is neither a boolean nor a text has no `value`. */
export type Evaluation = { value?: boolean | string } | { error: string; isOverload: boolean };

export interface Expression {
  usesOldSelf: boolean;
  /** The compiler's complaints about variables and fields that do not exist. */
  unknownNames(self: Node): string[];
  /** Throws `Undecided` where the engine lacks a function, or the meter runs out. */
  evaluate(subject: Subject, runtime: Runtime): Evaluation;
}

export interface Cel {
  /** Throws `Undecided` for a text that it cannot read. */
  compile(source: string): Expression;
}

export const CEL: Part<Cel> = { load: async () => (await import('./cel/index.ts')).cel };
export const RE2: Part<Re2> = { load: async () => (await import('./re2.ts')).re2 };

/** In about the server's units of cost. It gives this much to each rule, so what fits here fits there. */
const BUDGET = 1_000_000;

/** What the rules, or the patterns, of one request share. */
export class Runtime {
  readonly meter = new Meter(BUDGET);
  readonly #root: Node;
  readonly #parts: PartSource;

  constructor(root: Node, parts: PartSource) {
    this.#root = root;
    this.#parts = parts;
  }

  pattern(source: string): ReturnType<Re2['compile']> {
    return this.#root.remember(`pattern ${source}`, () => this.#parts.get(RE2).compile(source));
  }

  expression(source: string): Expression {
    return this.#root.remember(`rule ${source}`, () => this.#parts.get(CEL).compile(source));
  }
}
