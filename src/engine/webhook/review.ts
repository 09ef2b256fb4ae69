import type { Cluster } from '../cluster/cluster.ts';
import type { Operation } from '../json-patch/create.ts';
import { groupOf, kindOf } from '../schema/model.ts';
import type { ServedType } from '../kinds/model.ts';
import { toBase64 } from '../text/base64.ts';
import { byteLength, compactJson } from '../text/format.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { listAt, withValueAt } from '../value/path.ts';
import { patchesFor, type Approach } from './approaches.ts';
import { causesOf, outcomeOf, type Cause, type Fate, type Outcome, type Request } from './fates.ts';
import { refusalsOf } from './refusals.ts';
import { warningsFor, type Warning } from './warnings.ts';

export interface WebhookCase {
  raw: JsonObject;
  decoded: Json;
  mutated: Json;
  /** Mutated as it was typed, if it has passed through the Go types since. */
  typed?: Json;
  toStatus?: boolean;
  /** Overrides what a CRD says. A built-in kind is as it is. */
  hasStatus?: boolean;
  /** Counts only while no CRD of the kind is given. */
  assumesStatus?: boolean;
  cluster: Cluster;
  oldObject?: JsonObject;
  uid?: string;
}

export interface ApproachResult extends Omit<Outcome, 'fates'> {
  approach: Approach;
  /** `cause` is the first of `causes`. */
  operations: { operation: Operation; cause: Cause; causes: Cause[]; fate: Fate }[];
  bytes: number;
  /** The AdmissionReview that the webhook answers with. */
  response: JsonObject;
}

export interface WebhookReview {
  type: ServedType;
  approaches: ApproachResult[];
  warnings: Warning[];
}

function permissiveCrd({ apiVersion, kind, plural }: ServedType): Json {
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  return {
    spec: {
      group: groupOf(apiVersion),
      names: { kind, plural },
      versions: [{ name: apiVersion.split('/').at(-1) ?? '', schema }],
    },
  };
}

const withStatus = (crd: Json, hasStatus: boolean): Json =>
  withValueAt(
    crd,
    ['spec', 'versions'],
    listAt(crd, ['spec', 'versions']).map((version) =>
      withValueAt(version, ['subresources', 'status'], hasStatus ? {} : undefined),
    ),
  );

function responseFor(patch: Operation[], uid: string): JsonObject {
  const patching = patch.length > 0 && {
    patchType: 'JSONPatch',
    patch: toBase64(compactJson(patch as Json[])),
  };
  return {
    apiVersion: 'admission.k8s.io/v1',
    kind: 'AdmissionReview',
    response: { uid, allowed: true, ...patching },
  };
}

/** The patch that a defaulter returns under each approach, and what the server makes of it. */
export function reviewWebhook(input: WebhookCase): WebhookReview {
  const { raw, oldObject, toStatus = false, uid = 'THE-REQUEST-UID' } = input;
  const kind = kindOf(raw) ?? { apiVersion: '', kind: '' };
  const given = input.cluster.typeOf(kind);
  const definitions = given.origin === 'schemaless' ? [permissiveCrd(given)] : input.cluster.crds;
  const assumed = given.origin === 'schemaless' ? input.assumesStatus : undefined;
  const crds = definitions.map((crd) => withStatus(crd, input.hasStatus ?? assumed ?? given.hasStatus));
  const cluster = input.cluster.withCrds(crds);
  const type = { ...cluster.typeOf(kind), origin: given.origin };
  if (toStatus && !type.hasStatus)
    throw new PatchError(
      'invalid-input',
      `\`${type.kind}\` has no status subresource, so a request for \`status\` gets a 404 before any webhook is called.`,
    );
  const request: Request = { raw, oldObject, toStatus, type, cluster };
  const patches = patchesFor(input, toStatus);
  const approaches = (Object.entries(patches) as [Approach, Operation[]][]).map(
    ([approach, patch]): ApproachResult => {
      const { fates, ...outcome } = outcomeOf(patch, request);
      const operations = patch.map((operation, index) => {
        // Decoded is the base of that patch, so the round trip has no part in it.
        const causes = causesOf(operation, approach === 'decoded' ? { ...input, raw: input.decoded } : input);
        return { operation, cause: causes[0] ?? 'defaulter', causes, fate: fates[index] ?? 'refused' };
      });
      return {
        ...outcome,
        approach,
        operations,
        bytes: patch.length > 0 ? byteLength(compactJson(patch as Json[])) : 0,
        response: responseFor(patch, uid),
      };
    },
  );
  return {
    type,
    approaches,
    warnings: [...refusalsOf(approaches, request), ...warningsFor(input, patches.today, request)],
  };
}
