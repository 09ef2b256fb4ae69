import { code, listOf } from '../explain/wording.ts';
import { builtInSchema } from '../schema/built-in.ts';
import { requireReadable } from '../text/parse.ts';
import type { Json } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { stringAt } from '../value/path.ts';
import { shapeOf } from './go/built-in-types.ts';
import { Codec } from './go/codec.ts';
import type { Declaration, GoType } from './go/model.ts';
import { Resolver } from './go/resolver.ts';
import { readGoSource } from './go/source.ts';
import { GoTokens } from './go/tokens.ts';
import { TypeReader } from './go/type-syntax.ts';

export interface RoundTrip {
  decoded: Json;
  /** What was assumed, and then what was not checked. */
  notes: string[];
  /** Those of the notes that say where the real round trip may differ. */
  unchecked: { reason: string }[];
}

const MOST_NAMED = 12;
const REASONS = {
  undefined: (names: string) =>
    `No definition of ${names} is here, so those values pass through unchanged. Paste it too, from its \`package\` line on.`,
  marshaller: (names: string) =>
    `Your own marshaller writes ${names}, so those values pass through unchanged.`,
  unmodelled: (names: string) =>
    `How Go writes ${names} is not modelled, so those values pass through unchanged.`,
  'own-zero': (names: string) =>
    `Your own \`IsZero\` decides when \`omitzero\` leaves ${names} out. Here it goes only if all of it is zero.`,
};

const reference = ({ name, file }: Declaration): GoType => ({ kind: 'named', name, file, typeArguments: [] });

/** The root struct as kubebuilder writes it, around a spec. */
function scaffold({ name, file }: Declaration): GoType {
  const fields = [
    'metav1.TypeMeta `json:",inline"`',
    'metav1.ObjectMeta `json:"metadata,omitzero"`',
    `Spec ${name} \`json:"spec"\``,
    `Status ${name.replace(/Spec$/, 'Status')} \`json:"status,omitzero"\``,
  ];
  return new TypeReader(new GoTokens(`struct { ${fields.join('; ')} }`), file).type();
}

const isResource = ({ type }: Declaration) =>
  type.kind === 'struct' &&
  type.fields.some(({ name }) => name === 'TypeMeta') &&
  !type.fields.some(({ key }) => key === 'items');

function rootOf(raw: Json, declarations: Declaration[]): { type: GoType; assumed?: string } {
  const [apiVersion, kind] = [stringAt(raw, ['apiVersion']) ?? '', stringAt(raw, ['kind']) ?? ''];
  // A package is named for its version.
  const find = (name: string) => {
    const all = declarations.filter((declaration) => declaration.name === name);
    return all.find(({ file }) => apiVersion.endsWith(`/${file.package}`)) ?? all.at(-1);
  };
  const [own, spec, builtIn] = [find(kind), find(`${kind}Spec`), builtInSchema(apiVersion, kind)];
  if (own) return { type: reference(own) };
  if (builtIn) return { type: shapeOf(builtIn) };
  const missing = `There is no \`type ${kind}\``;
  if (spec)
    return {
      type: scaffold(spec),
      assumed: `${missing}, so it is taken to be as kubebuilder writes it: \`spec\` is always written, and \`status\` has \`omitzero\`.`,
    };
  const other = declarations.find(isResource);
  if (other)
    return { type: reference(other), assumed: `${missing}, so ${code(other.name)} stands in for it.` };
  throw new PatchError('invalid-input', `${missing} here, and no \`${kind}Spec\`.`);
}

/**
 * `raw` after Go has decoded it into these types and written it out again. A built-in kind needs none.
 * The kind of `request` chooses the root type.
 */
export function roundTrip(raw: Json, goSource = '', request = raw): RoundTrip {
  requireReadable(goSource, {});
  const source = readGoSource(goSource);
  const { type, assumed } = rootOf(request, source.declarations);
  const resolver = new Resolver(source);
  const codec = new Codec(resolver);
  const decoded = codec.write(type, raw, []).json ?? null;
  const reasons = Object.entries(REASONS).flatMap(([cause, say]) => {
    const names = [...codec.unchecked].flatMap(([name, why]) => (why === cause ? [name] : []));
    return names.length > 0 ? [say(listOf(names, code, MOST_NAMED))] : [];
  });
  const guesses =
    resolver.guessed.size > 0 &&
    `For ${listOf([...resolver.guessed], code)}, the type of that name in another file here is used.`;
  return {
    decoded,
    notes: [assumed, guesses, ...reasons].filter((note) => typeof note === 'string'),
    unchecked: reasons.map((reason) => ({ reason })),
  };
}
