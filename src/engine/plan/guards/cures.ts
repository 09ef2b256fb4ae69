import { amountOf } from '../../decode/quantity.ts';
import type { GuardRefusal } from '../../explain/guards/accounts.ts';
import { code, listOf } from '../../explain/wording.ts';
import { formatAddress, stringAt, valueAt, type Address, type Path } from '../../value/path.ts';
import type { Json } from '../../value/json.ts';
import type { Outcome } from '../types.ts';

/** Values to add to a workload. No cure touches a guard, or takes back what a pod asks for. */
export interface Cure {
  /** It goes on from a capital's place: "add `resources`". */
  action: string;
  cost: string;
  edits: { address: Address; value: Json }[];
}

/** `seen` is the object to which the refusal's addresses belong. */
type Remedy = (refusal: GuardRefusal, seen: Json, object: Outcome) => Cure | undefined;

const asPath = (address: Address) => address as Path;

/** With `runAsNonRoot`, the kubelet would not start it, though a standard pinned before 1.23 admits it. */
function asksForRoot(seen: Json, address: Address): boolean {
  const container = asPath(address).slice(0, -2);
  const userIn = (holder: Path) => valueAt(seen, [...holder, 'securityContext', 'runAsUser']);
  return (userIn(container) ?? userIn(container.slice(0, -2))) === 0;
}

const SECURITY_COSTS: Record<string, string> = {
  runAsNonRoot: 'The image must run as a non-root user with a numeric ID, or the container will not start.',
  drop: 'It gets no Linux capability that it does not add.',
  allowPrivilegeEscalation: 'Setuid programs such as `sudo` stop working.',
  type: 'The runtime’s seccomp profile blocks some rare system calls.',
};

const securityContext: Remedy = ({ plugin, addresses = [], required = [] }, seen) => {
  if (plugin !== 'PodSecurity' || required.length < addresses.length) return undefined;
  const isOwnChoice = ({ address }: (typeof required)[number]) =>
    address.at(-1) !== 'drop' &&
    (valueAt(seen, asPath(address)) !== undefined ||
      (address.at(-1) === 'runAsNonRoot' && asksForRoot(seen, address)));
  if (required.some(isOwnChoice)) return undefined;
  const costs = Object.entries(SECURITY_COSTS).flatMap(([name, cost]) =>
    required.some(({ address }) => address.at(-1) === name) ? [cost] : [],
  );
  return { action: 'add the missing `securityContext`', cost: costs.join(' '), edits: required };
};

const STARTING_AMOUNTS: Record<string, string | undefined> = {
  'requests.cpu': '100m',
  'requests.memory': '128Mi',
  'limits.cpu': '500m',
  'limits.memory': '256Mi',
};

function settingAmounts(action: string, edits: Cure['edits']): Cure {
  const amounts = new Set(
    edits.map(({ address, value }) => `${asPath(address).slice(-2).join('.')}: ${value as string}`),
  );
  const cost = `It sets ${listOf([...amounts], code, 4)} as a starting point: measure what it needs. Past a limit, a container is slowed or killed.`;
  return { action, cost, edits };
}

/** A limit alone is also the request, so it comes with one; and it is never below a request that is there. */
const missingAmounts: Remedy = ({ plugin, addresses = [] }, seen) => {
  if (plugin !== 'ResourceQuota' && plugin !== 'LimitRanger') return undefined;
  const edits = new Map<string, Cure['edits'][number]>();
  for (const path of addresses.map(asPath)) {
    const [side, name = ''] = path.slice(-2);
    const amount = STARTING_AMOUNTS[`${side}.${name}`];
    if (!amount || valueAt(seen, path) !== undefined) return undefined;
    const requestAt = [...path.slice(0, -2), 'requests', name];
    const request = stringAt(seen, requestAt);
    const set = (address: Path, value: string) => edits.set(formatAddress(address), { address, value });
    if (!request) set(requestAt, STARTING_AMOUNTS[`requests.${name}`] ?? amount);
    if (side === 'limits') set(path, request && amountOf(request) > amountOf(amount) ? request : amount);
  }
  return settingAmounts('add the missing `resources`', [...edits.values()]);
};

/** A LimitRange's default limit is below the request, which a limit of the container's own prevents. */
const ownLimits: Remedy = ({ plugin, addresses = [], message }, seen) => {
  if (plugin !== 'LimitRanger') return undefined;
  const names = [...message.matchAll(/must be less than or equal to (\S+) limit/g)].map(
    ([, name = '']) => name,
  );
  const edits = addresses.map(asPath).flatMap((path) => {
    const resources = path.slice(0, path.lastIndexOf('resources') + 1);
    return names.flatMap((name) => {
      const [value, address] = [
        valueAt(seen, [...resources, 'requests', name]),
        [...resources, 'limits', name],
      ];
      return value && valueAt(seen, address) === undefined ? [{ address, value }] : [];
    });
  });
  return settingAmounts('add a limit that equals the request', edits);
};

/** With one pod, that would be an outage. */
const roomForRollout: Remedy = (_, seen, { pods }) =>
  pods?.rollout?.fitsAlone && pods.wanted > 1 && stringAt(seen, ['kind']) === 'Deployment'
    ? {
        action: 'let an old pod go first',
        cost: `With \`maxUnavailable: 1\`, only ${pods.wanted - 1} of ${pods.wanted} pods serve during a rollout.`,
        edits: [{ address: ['spec', 'strategy', 'rollingUpdate', 'maxUnavailable'], value: 1 }],
      }
    : undefined;

const REMEDIES = [securityContext, roomForRollout, missingAmounts, ownLimits];

export function cureFor(refusal: GuardRefusal, object: Outcome): Cure | undefined {
  const { change, run, after } = object;
  // A hook may be gone again by the end of the release.
  const seen = (change === 'refused' ? run?.verdict?.refused : after) ?? run?.modified ?? null;
  return REMEDIES.map((remedy) => remedy(refusal, seen, object)).find((cure) => cure?.edits.length);
}
