import type { Denial } from '../../admission/plugin.ts';
import { code, listOf, longCode } from '../wording.ts';

/** The codes under which a guard's refusal is filed, be it of an object or of its pods. */
export const GUARD_CODES = [
  'pod-security',
  'quota-exceeded',
  'limit-range',
  'policy-denied',
  'missing-reference',
  'claim-not-resizable',
  'admission-refused',
] as const;

/** A refusal as the server gives it, with what its plug-in adds. */
export interface GuardRefusal extends Partial<Denial> {
  message: string;
  /** What a controller failed to make. Absent where the object itself is refused. */
  kind?: string;
}

export interface Account {
  code: (typeof GUARD_CODES)[number];
  title: string;
  message: string;
}

/** `subject` is what is refused: "it", or "its pods". */
type Accountant = (refusal: GuardRefusal & { guardName: string; reason: string }, subject: string) => Account;

/** The level, and the names of the controls that fail, from the server's `PodSecurity "restricted:latest": a (…), b (…)`. */
export function readViolations(words: string): { level: string; controls: string } {
  const [, level = '', list = ''] = /PodSecurity "([^"]+)": (.*)/s.exec(words) ?? [];
  const controls = list.split(/ \(.*?\)(?:, |$)/s).filter(Boolean);
  return { level: code(level.replace(/:latest$/, '')), controls: listOf(controls, code, 8) };
}

const podSecurity: Accountant = ({ guardName, reason }, subject) => {
  const { level, controls } = readViolations(reason);
  return {
    code: 'pod-security',
    title: `Pod Security refuses ${subject}`,
    message: `The ${guardName} enforces ${level}. These checks fail: ${controls}.`,
  };
};

const amountsIn = (list = '') => list.split(',').map((entry) => entry.split('='));

const resourceQuota: Accountant = ({ guardName, reason, kind }, subject) => {
  const lists = /requested: (\S+), used: (\S+), limited: (\S+)$/.exec(reason);
  if (!lists) {
    const names = [...reason.matchAll(/(\S+) for: /g)].map(([, name]) => name);
    return {
      code: 'quota-exceeded',
      title: `${guardName} refuses ${subject}`,
      message: `It caps ${listOf(names, code, 6)}, so each container must say how much it needs.`,
    };
  }
  const [requested = [], used = [], limited = []] = lists.slice(1).map(amountsIn);
  const sums = requested.map(
    ([name, amount], index) =>
      `${code(name)} is at ${used[index]?.[1]} of ${limited[index]?.[1]}, and ${amount} more is needed`,
  );
  return {
    code: 'quota-exceeded',
    title: `${guardName} has no room for ${subject}`,
    message: `${sums.join('; ')}${kind === 'Pod' ? ', for the next pod' : ''}. Ask for less, free some, or ask the owner of the quota for more.`,
  };
};

const limitRanger: Accountant = ({ guardName, reason }, subject) => {
  const [, resource, limit] = /must be less than or equal to (\S+) limit of ([^\s,\]]+)/.exec(reason) ?? [];
  return {
    code: 'limit-range',
    title: `${guardName} refuses ${subject}`,
    message: resource
      ? `A container with no ${code(resource)} limit gets its default of ${limit}, which is less than this one requests.`
      : `It says: ${longCode(reason.replace(/^\[(.*)]$/s, '$1'))}.`,
  };
};

const policy: Accountant = ({ guard, reason }, subject) => ({
  code: 'policy-denied',
  title: `The policy ${code(guard?.name)} denies ${subject}`,
  message: `This ValidatingAdmissionPolicy says: ${longCode(reason.replace(/^.*? denied request: /s, ''))}.`,
});

const claimResize: Accountant = ({ guard, guardName }) => ({
  code: 'claim-not-resizable',
  title: 'The claim cannot grow',
  message: `${guard ? `The ${guardName} does not allow volume expansion` : 'It has no StorageClass that could expand it'}. Keep its size, or make a larger claim and copy the data over.`,
});

const anyOther: Accountant = ({ guard, guardName, reason }, subject) =>
  guard && /(?:not|was) found$/.test(reason)
    ? {
        code: 'missing-reference',
        title: `${guardName} does not exist`,
        message: `The server refuses ${subject} until it does. Create it, or correct the name.`,
      }
    : {
        code: 'admission-refused',
        title: `The server refuses ${subject}`,
        message: `It says: ${longCode(reason)}.`,
      };

const BY_PLUGIN = new Map<string | undefined, Accountant>([
  ['PodSecurity', podSecurity],
  ['ResourceQuota', resourceQuota],
  ['LimitRanger', limitRanger],
  ['ValidatingAdmissionPolicy', policy],
  ['PersistentVolumeClaimResize', claimResize],
]);

/** Names the guard, and says what it has against `subject`. */
export function accountOf(refusal: GuardRefusal, subject: string): Account {
  const { plugin, guard, message } = refusal;
  const guardName = guard ? `${guard.kind} ${code(guard.name)}` : '';
  const reason = message.replace(/^.*? is (?:forbidden|invalid): /s, '');
  return (BY_PLUGIN.get(plugin) ?? anyOther)({ ...refusal, guardName, reason }, subject);
}
