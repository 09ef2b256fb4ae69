import type { ServedType } from '../kinds/model.ts';

// All advice to delete an object, and all word of a tool that does, comes from here, so none goes without its cost.

interface Stakes {
  cost: string;
  /** For a kind that holds data: how to get the change and keep the data. */
  instead?: string;
  /** What else to know before making it again. */
  remark?: string;
}

const STAKES: Record<string, Stakes> = {
  CustomResourceDefinition: {
    cost: 'Deleting a CRD deletes every object of its kind, in every namespace.',
    instead:
      'To drop a version, keep it in `spec.versions` until its objects are migrated and it is out of `status.storedVersions`. For another name or scope, add a second CRD with another kind or group, and copy the objects to it.',
  },
  Namespace: {
    cost: 'Deleting a Namespace deletes everything in it.',
    instead: 'For the change, make a second Namespace and move what this one holds.',
  },
  PersistentVolumeClaim: {
    cost: 'Deleting a claim destroys its volume’s data, unless the volume’s reclaim policy is `Retain`.',
    instead: 'For the change, make a second claim and copy the data to it, or restore a snapshot into it.',
  },
  PersistentVolume: {
    cost: 'Deleting a volume can destroy its data, unless its reclaim policy is `Retain`.',
    instead: 'For the change, make a second volume and copy the data to it.',
  },
  StatefulSet: {
    cost: 'Deleting it stops its pods, and deletes their claims if `persistentVolumeClaimRetentionPolicy.whenDeleted` is `Delete`.',
    remark:
      'A new claim template does not change the claims that exist: to grow one, patch that claim, if its StorageClass allows expansion.',
  },
  Job: {
    cost: 'Deleting it stops its pods and drops their logs, and the new Job does the work again.',
    remark: 'If it is meant to run at each deploy, make it a hook or give it a new name each time.',
  },
  Pod: { cost: 'Deleting it stops its containers, and loses what they wrote outside persistent volumes.' },
  Service: {
    cost: 'Deleting it cuts its traffic, and gives up its cluster IP, node ports and any load balancer’s address.',
  },
  ServiceAccount: { cost: 'Deleting it invalidates the tokens that were issued for it.' },
};

const WORKLOAD = 'Deleting it stops its pods.';
const CUSTOM =
  'Deleting it deletes the objects that it owns, and its controller may destroy what it stands for, such as a database.';
const OTHER =
  'Deleting it loses what only Live has, and whatever depends on it goes without until it is back.';
const orphaningOf = (kind: string) =>
  `With \`--cascade=orphan\` the pods keep running. A new selector that does not match them will not adopt them, and you must then delete ${kind === 'Deployment' ? 'the old ReplicaSets' : 'them'} yourself.`;

function stakesOf(type: ServedType | undefined): Stakes {
  if (type?.origin !== 'built-in') return { cost: CUSTOM };
  return STAKES[type.kind] ?? { cost: type.model.podTemplate ? WORKLOAD : OTHER };
}

/** The findings that say that data is destroyed beyond the object itself. No fix or command goes without them. */
export const destroysData = ({ code }: { code: string }): boolean =>
  code === 'deletes-claims' || code === 'prunes-stored-field';

export const costOfDeleting = (type: ServedType | undefined): string => stakesOf(type).cost;

export const holdsData = (type: ServedType | undefined): boolean => stakesOf(type).instead !== undefined;

/** What to do about a change that only a new object can have. */
export function keepOrRemake(type: ServedType | undefined): string {
  const { cost, instead, remark } = stakesOf(type);
  if (instead) return `Keep what Live has. ${instead} ${cost}`;
  const orphaning = type?.model.podTemplate && type.kind !== 'Job' ? ` ${orphaningOf(type.kind)}` : '';
  return `Keep what Live has, or delete the object and make it again. ${cost}${orphaning}${remark ? ` ${remark}` : ''}`;
}
