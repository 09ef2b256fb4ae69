import type { Json } from '../../../src/engine/internal.ts';
import type { Rule } from '../../../src/engine/validation/measured.ts';
import { includes, type Ask } from './ask.ts';
import type { Finding, Witness } from './infer.ts';
import { sampleOf, type Setting, type Struct } from './places.ts';

const ancestorsOf = ({ parent }: Struct): Struct[] => (parent ? [parent, ...ancestorsOf(parent)] : []);

/** What could switch a struct's rules off: any field beside them, and each choice in the structs around. */
function surroundings(struct: Struct, findings: Finding[]): Setting[] {
  const above = ancestorsOf(struct);
  return findings.flatMap(({ slot, options }): Setting[] => {
    const choices: Json[] = slot.schema.type === 'boolean' ? [true, false] : (options ?? []);
    const values =
      slot.struct === struct
        ? [...choices, sampleOf(slot.schema)]
        : above.includes(slot.struct)
          ? choices
          : [];
    return values.map((value) => [slot, value]);
  });
}

interface Claim extends Witness {
  finding: Finding;
}

/** The claims that the server does not repeat beside `setting`. They are asked together, and the doubtful ones alone. */
async function refuted(claims: Claim[], setting: Setting, ask: Ask): Promise<Claim[]> {
  const answer = await ask([...claims.map(({ finding, value }): Setting => [finding.slot, value]), setting]);
  const doubtful = claims.filter(
    ({ causes }) => !answer || !causes.every((cause) => includes(answer, cause)),
  );
  if (claims.length === 1) return answer ? doubtful : [];
  return (await Promise.all(doubtful.map((claim) => refuted([claim], setting, ask)))).flat();
}

function withoutParts(rule: Rule, parts: Witness['part'][]): Rule {
  const isValueRefuted = parts.includes('value') || parts.includes('low');
  const blank = (part: 'unset' | 'empty') =>
    parts.includes(part) || (isValueRefuted && rule[part] === true) ? undefined : rule[part];
  return {
    ...(isValueRefuted ? { blames: rule.blames } : rule),
    unset: blank('unset'),
    empty: blank('empty'),
  };
}

/** The struct's rules, less each part that depends on another field. A rule kept by mistake would refuse a good object. */
export async function confirm(struct: Struct, findings: Finding[], ask: Ask): Promise<[Finding, Rule][]> {
  const own = findings.filter(({ slot }) => slot.struct === struct);
  let standing = own.flatMap((finding) => finding.witnesses.map((witness) => ({ ...witness, finding })));
  const fallen: Claim[] = [];
  for (const setting of surroundings(struct, findings)) {
    const [{ struct: holder, name }] = setting;
    const others = standing.filter(({ finding: { slot } }) => holder !== struct || slot.name !== name);
    const batches = [...new Set(others.map(({ part }) => part))].map((part) =>
      others.filter((claim) => claim.part === part),
    );
    fallen.push(...(await Promise.all(batches.map((batch) => refuted(batch, setting, ask)))).flat());
    standing = standing.filter((claim) => !fallen.includes(claim));
  }
  return own.map((finding) => [
    finding,
    withoutParts(
      finding.rule,
      fallen.filter((claim) => claim.finding === finding).map(({ part }) => part),
    ),
  ]);
}
