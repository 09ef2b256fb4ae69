import { LIMITS } from '../../value/limits.ts';
import { PatchError } from '../../value/patch-error.ts';
import { libraryType } from './library.ts';
import type { Declaration, GoSource, GoType, Named, Opaque, Shape, Struct } from './model.ts';
import { BYTE, BYTES, PREDECLARED } from './scalars.ts';

const MARSHALLERS = ['MarshalJSON', 'UnmarshalJSON', 'MarshalText', 'UnmarshalText'];

export const endless = () =>
  new PatchError(
    'limit-exceeded',
    `A Go type contains itself, or is nested deeper than the limit of ${LIMITS.nesting} levels.`,
  );

const opaque = (name: string, why: Opaque['why']): Opaque => ({ kind: 'opaque', name, why });
const writesItself = (shape: Shape) =>
  shape.kind === 'leaf'
    ? shape.trait === 'writes-itself'
    : shape.kind === 'opaque' && shape.why === 'marshaller';

/** A generic type's body with its parameters filled in. */
function instantiated(type: GoType, given: Map<string, GoType | undefined>): GoType {
  const fill = (inner: GoType) => instantiated(inner, given);
  if (type.kind === 'named')
    return given.get(type.name) ?? { ...type, typeArguments: type.typeArguments.map(fill) };
  if (type.kind === 'struct')
    return { ...type, fields: type.fields.map((field) => ({ ...field, type: fill(field.type) })) };
  if (type.kind === 'map') return { ...type, key: fill(type.key), of: fill(type.of) };
  return 'of' in type ? { ...type, of: fill(type.of) } : type;
}

/** Follows a type's name to what decides its JSON: a marshaller, or else the underlying type. */
export class Resolver {
  /** Imported names that were matched to a declaration which may instead be of the importing package. */
  readonly guessed = new Set<string>();
  readonly #byName = new Map<string, Declaration[]>();
  readonly #methods: Set<string>;
  readonly #shapes = new Map<GoType, Shape>();
  #depth = 0;

  constructor({ declarations, methods }: GoSource) {
    for (const declaration of declarations)
      this.#byName.set(declaration.name, [declaration, ...(this.#byName.get(declaration.name) ?? [])]);
    this.#methods = methods;
  }

  shapeOf(type: GoType): Shape {
    const known = this.#shapes.get(type);
    if (known) return known;
    this.#depth++;
    if (this.#depth > LIMITS.nesting) throw endless();
    // A struct may embed a pointer to itself, and a slice may hold itself.
    if (type.kind !== 'named') this.#shapes.set(type, type);
    const shape = this.#resolve(type);
    this.#depth--;
    this.#shapes.set(type, shape);
    return shape;
  }

  /** What an embedded field stands for, through its pointer if it has one. */
  pointee(type: GoType): Shape {
    return this.shapeOf(type.kind === 'pointer' ? type.of : type);
  }

  /** The name of the type, or of the one that it points to, if that declares `IsZero`. */
  ownZeroOf(type: GoType): string | undefined {
    const named = type.kind === 'pointer' ? type.of : type;
    const declaration = named.kind === 'named' ? this.#declarationOf(named) : undefined;
    return declaration && this.#has(declaration, 'IsZero') ? declaration.name : undefined;
  }

  #has({ file, name }: Declaration, method: string): boolean {
    return this.#methods.has(`${file.package}.${name}.${method}`);
  }

  #declarationOf({ name, file }: Named): Declaration | undefined {
    const [qualifier = '', bare] = name.split('.');
    const candidates = this.#byName.get(bare ?? name) ?? [];
    const inPackage = (home: string) => candidates.filter((other) => other.file.package === home);
    if (bare === undefined)
      return candidates.find((other) => other.file === file) ?? inPackage(file.package)[0] ?? candidates[0];
    const path = file.imports.get(qualifier);
    const home = path?.split('/').at(-1) ?? qualifier;
    // Many packages are called `v1`. None imports itself, which rules some out.
    const [found, rival] = inPackage(home).filter(
      (other) => other.file !== file && ![...other.file.imports.values()].includes(path ?? ''),
    );
    if (!found || rival) return undefined;
    if (home === file.package) this.guessed.add(name);
    return found;
  }

  #resolve(type: GoType): Shape {
    if (type.kind === 'slice') return this.shapeOf(type.of) === BYTE ? BYTES : type;
    // A struct with no name writes by what it embeds, and does not read by it.
    if (type.kind === 'struct') return this.#promoted(type) === type ? type : opaque('struct', 'unmodelled');
    if (type.kind !== 'named') return type;
    const [qualifier = '', bare] = type.name.split('.');
    const imported =
      bare === undefined ? undefined : libraryType(qualifier, bare, type.file.imports.get(qualifier));
    const declaration = imported ? undefined : this.#declarationOf(type);
    if (!declaration) return imported ?? PREDECLARED.get(type.name) ?? opaque(type.name, 'undefined');
    const { name, parameters, isAlias, type: body } = declaration;
    if (MARSHALLERS.some((method) => this.#has(declaration, method))) return opaque(name, 'marshaller');
    const given = new Map(parameters.map((parameter, index) => [parameter, type.typeArguments[index]]));
    const filled = given.size > 0 ? instantiated(body, given) : body;
    const shape = this.shapeOf(filled);
    if (filled.kind === 'struct' && !isAlias) return shape === filled ? shape : this.#promoted(filled);
    // `type A B` leaves B's methods behind, and shows what they hid.
    return !isAlias && body.kind === 'named' && writesItself(shape) ? opaque(name, 'unmodelled') : shape;
  }

  /** An embedded type lends its marshaller to the whole struct. */
  #promoted(struct: Struct): Shape {
    const lenders = struct.fields.filter(
      ({ isEmbedded, type }) => isEmbedded && writesItself(this.pointee(type)),
    );
    const [lender] = lenders;
    if (!lender) return struct;
    return lenders.length === 1 && lender.type.kind !== 'pointer'
      ? this.shapeOf(lender.type)
      : opaque(lender.name, 'marshaller');
  }
}
