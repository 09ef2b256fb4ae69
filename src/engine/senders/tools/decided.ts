import { Refusal, refusalOf, type Cause } from '../../server/refusal.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import type { Connection, Remark } from '../connection.ts';
import { readManifest } from '../kubectl/manifest.ts';

/** What a tool settles about one object with the whole release in view. A lone step has none of it. */
export interface Decided {
  /** The sender that decided. */
  by?: string;
  /** Original is being sent, to stand in for a missing Live. */
  isHistory?: boolean;
  /** The tool's own error, before any request for this object. */
  refusal?: { message: string; cause: Cause };
  /** Why nothing is sent. */
  skip?: string;
  /** Helm: there is no release yet. */
  isInstall?: boolean;
  /** Helm: which documents are from the chart's `crds/` folder. */
  inCrds?: { original: boolean; modified: boolean };
  /** Helm: Modified has it further up too, and this is what the deployed revision has of it. */
  repeat?: { deployed?: JsonObject; existed: boolean };
  /** Argo CD: it tracks by a label, as before its version 3. */
  tracksByLabel?: boolean;
  /** Argo CD: an automated sync would prune all that the application has. */
  wouldEmpty?: boolean;
  /** Flux: the name and namespace of the HelmRelease, as the release's other objects show them. */
  origin?: { name?: string; namespace?: string };
}

/** The manifest as a tool reads it before it writes anything, or nothing if the object is skipped. */
export function readFirst(
  connection: Connection,
  object: Json,
  decided: Decided = {},
): JsonObject | undefined {
  const { skip, refusal } = decided.isHistory ? ({} as Decided) : decided;
  if (skip) {
    connection.remark({ code: 'skipped', message: skip });
    return undefined;
  }
  const fault = refusal
    ? new Refusal(0, refusal.message, { cause: refusal.cause })
    : refusalOf(() => readManifest(object, connection));
  if (!fault) return readManifest(object, connection);
  connection.remark({ code: 'unreadable', message: fault.message });
  throw fault;
}

export const isUnreadable = (remarks: readonly Remark[]): boolean =>
  remarks.some(({ code }) => code === 'unreadable');

export const needsName = (message: string, cure: string): Decided['refusal'] => ({
  message,
  cause: { message: `\`generateName\` is no name. ${cure}`, address: ['metadata', 'generateName'] },
});

/** kustomize holds each object once, and both of Flux's controllers pass their manifests through it. */
export const kustomizeRepeat = (prefix: string, kind: string, name: string): Decided['refusal'] => ({
  message: `${prefix}: may not add resource with an already registered id: ${kind}/${name}`,
  cause: {
    message: 'Modified has this object twice, so Flux writes nothing. Rename one, or take it out.',
    address: ['metadata', 'name'],
  },
});
