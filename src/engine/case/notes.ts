import { groupOf, type ResourceType } from '../schema/model.ts';
import { unknownFields } from '../schema/newer-fields.ts';
import { formatAddress, valueAt } from '../value/path.ts';
import { lastAppliedOf } from '../server/managers/last-applied.ts';
import type { Target } from '../server/request.ts';
import { formatFault } from '../validation/faults.ts';
import { posixWord } from '../text/shell.ts';
import type { StepResult } from '../timeline/types.ts';
import { jsonEqual, type Json } from '../value/json.ts';
import { OTHER_WRITER } from './assumed-owners.ts';
import { kubectlName } from './command.ts';
import type { Note } from './types.ts';

export const resourceOf = ({ type }: Target): string =>
  [kubectlName(type), groupOf(type.apiVersion)].filter(Boolean).join('.');

export function kubectlCommand(verb: string, target: Target, flags: string): string {
  const words = [resourceOf(target), target.name, ...(target.namespace ? ['-n', target.namespace] : [])];
  return `kubectl ${verb} ${words.map(posixWord).join(' ')} ${flags}`;
}

export const ownersCommand = (target: Target): string =>
  kubectlCommand('get', target, '-o yaml --show-managed-fields');

/** A CRD's name has the plural, which is not known, so it is picked by its kind. */
function crdCommand({ apiVersion, kind }: ResourceType): string {
  const template = `{{range .items}}{{if and (eq .spec.group ${JSON.stringify(groupOf(apiVersion))}) (eq .spec.names.kind ${JSON.stringify(kind)})}}{{.metadata.name}}{{end}}{{end}}`;
  return `kubectl get crd "$(kubectl get crd -o ${posixWord(`go-template=${template}`)})" -o yaml`;
}

export function assumedOwnersNote(
  live: Json,
  you: string | undefined,
  target: Target,
  decisive: boolean,
): Note {
  const first = lastAppliedOf(live)
    ? 'client-side apply owns what its annotation names'
    : you
      ? `\`${you}\` applied Original`
      : 'defaults have no owner, you applied what your file and Live agree on';
  return {
    code: 'assumed-owners',
    decisive,
    message: `Live has no \`managedFields\`, so the owners are assumed: ${first}, and \`${OTHER_WRITER}\` wrote the rest.`,
    command: ownersCommand(target),
  };
}

const DECISIVE_REMARKS = new Set<Note['code']>(['not-understood', 'adopted', 'sync-status']);
/** A finding or the summary tells of the others, where they matter. */
const NOTED_REMARKS = new Set<Note['code']>([
  ...DECISIVE_REMARKS,
  'follows-source',
  'method-assumed',
  'revision-assumed',
  'absorbed',
]);

/** Live has fields that the kind lacks here. */
export function newerClusterNote({ apiVersion, kind, schema }: ResourceType, live: Json): Note {
  const [first = [], ...others] = unknownFields(live, schema);
  const fields = `\`${formatAddress(first)}\`${others.length > 0 ? ` and ${others.length} more` : ''}`;
  return {
    code: 'newer-cluster',
    message: `Live has ${fields}, which ${kind} lacks here, so your cluster is probably a newer version. What Live has is kept. For its merge rules, paste the cluster's OpenAPI in the Cluster pane.`,
    command: `kubectl get --raw ${posixWord(`/openapi/v3/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}`)}`,
  };
}

/** What the model of the server does not know about this kind and this write. */
export function modelNotes(
  target: Target,
  { faults = [], code, before, object, request, remarks = [] }: StepResult,
): Note[] {
  const { type } = target;
  const accepted = code >= 200 && code < 300;
  const notes: Note[] = remarks
    .filter((remark) => NOTED_REMARKS.has(remark.code))
    .map(({ code: name, message }) => ({
      code: name,
      message,
      decisive: DECISIVE_REMARKS.has(name),
    }));
  const assumed = type.origin === 'schemaless' && type.model.describeAssumptions?.(type);
  // A CRD's group has a dot, so none would mend a refusal in any other group.
  if (assumed && (accepted || groupOf(type.apiVersion).includes('.'))) {
    notes.push({
      code: 'no-crd',
      decisive:
        request?.patchType === 'apply' ||
        !jsonEqual(valueAt(before, ['status']), valueAt(object, ['status'])),
      message: assumed,
      command: crdCommand(type),
    });
  }
  if (accepted && faults[0]) {
    notes.push({
      code: 'live-already-invalid',
      message: `Live by itself would not pass validation, as is usual for a fragment, so this is let pass: ${formatFault(faults[0])}.`,
    });
  }
  return notes;
}
