import type { Json } from '../../value/json.ts';

/** What Go writes for a value that it has read. */
export interface Written {
  /** Absent where a type that is not modelled got no value. */
  json: Json | undefined;
  /** `omitempty` leaves it out. */
  isEmpty: boolean;
  /** All of its memory is zero, which is what counts for a struct that holds it. */
  isZero: boolean;
  /** The answer of its `IsZero` method, which `omitzero` prefers. */
  saysZero?: boolean;
}

export const NIL: Written = { json: null, isEmpty: true, isZero: true };

/** A type with nothing inside it that JSON can tell. */
export interface Leaf {
  kind: 'leaf';
  name: string;
  /** What it takes, for messages. */
  takes: string;
  /** `basic` kinds obey `,string`. One that `writes-itself` does so for a struct that embeds it, too. */
  trait?: 'basic' | 'writes-itself';
  /** Nothing if Go cannot read the value. `undefined` is a value that was left out. */
  read(value: Json | undefined): Written | undefined;
}

/** A type whose values pass through, because what Go does with them cannot be told from the source. */
export interface Opaque {
  kind: 'opaque';
  name: string;
  why: 'undefined' | 'marshaller' | 'unmodelled';
}

export interface GoFile {
  package: string;
  /** From the name that the file uses to the import path. */
  imports: Map<string, string>;
}

export interface Named {
  kind: 'named';
  name: string;
  typeArguments: GoType[];
  file: GoFile;
}

export interface Struct {
  kind: 'struct';
  fields: GoField[];
}

export type Shape =
  | Leaf
  | Opaque
  | Struct
  | { kind: 'pointer' | 'slice'; of: GoType }
  | { kind: 'array'; of: GoType; length: number }
  | { kind: 'map'; of: GoType; key: GoType };
export type GoType = Named | Shape;

export interface GoField {
  /** An embedded field has its type's name. */
  name: string;
  isEmbedded?: boolean;
  type: GoType;
  /** The name in its `json` tag, and what follows it. */
  key?: string;
  options: string[];
}

export interface Declaration {
  name: string;
  file: GoFile;
  parameters: string[];
  isAlias: boolean;
  type: GoType;
}

export interface GoSource {
  declarations: Declaration[];
  /** As `package.Type.Method`. */
  methods: Set<string>;
}
