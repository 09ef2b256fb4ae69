import { essence } from '../case/versions.ts';
import { createJsonPatch } from '../json-patch/create.ts';
import { defaultManager } from '../senders/about.ts';
import { formatDocument } from '../text/format.ts';
import { posixWord } from '../text/shell.ts';
import { isObject, type Json } from '../value/json.ts';
import { kubectlFlags } from './commands.ts';
import { endsAlike, type Sending, type Written } from './sending.ts';

const values = (object: Json) => (isObject(object) ? essence(object) : object);

/** A JSON Patch, because kustomize's own strategic merge knows few of the directives. */
export function kustomize(sending: Sending): Written {
  const { modified, input, roots = {} } = sending.run;
  if (input.original === undefined || modified === undefined)
    return {
      unavailable: 'kustomize patches your manifest and not the cluster, so it needs Original and Modified.',
    };
  if (roots.original)
    return {
      unavailable: 'kustomize needs a whole manifest with its kind and name, and Original is a fragment.',
    };
  if (input.subresource)
    return { unavailable: 'kustomize builds manifests, which cannot reach a subresource.' };
  const operations = createJsonPatch(input.original, modified) as Json[];
  if (operations.length === 0)
    return { unavailable: 'Original and Modified are the same, so there is nothing for kustomize to patch.' };
  const serverSide = input.strategy === 'apply';
  const force = serverSide && input.force;
  const ownManager = defaultManager({ strategy: serverSide ? 'apply' : 'kubectl-apply' });
  const manager = input.manager || (serverSide ? sending.manager : ownManager);
  if (
    !endsAlike(sending, { action: 'kubectl-apply', object: modified, serverSide, force, manager }, values)
  ) {
    return {
      unavailable:
        'kustomize only builds Modified, and applying that stores something other than this request does.',
    };
  }
  const { type, name } = sending.target;
  // kustomize reads a target's name as a regular expression.
  const target = { kind: type.kind, name: name.replaceAll(/[^\w-]/g, '\\$&') };
  const kustomization = {
    apiVersion: 'kustomize.config.k8s.io/v1beta1',
    kind: 'Kustomization',
    resources: ['original.yaml'],
    patches: [{ target, patch: formatDocument(operations, 'yaml') }],
  };
  const words = [
    ...(serverSide ? ['--server-side'] : []),
    ...kubectlFlags({ ...sending, manager }, ownManager),
    ...(force ? ['--force-conflicts'] : []),
  ];
  return {
    text: formatDocument(kustomization, 'yaml'),
    note: `Save it as \`kustomization.yaml\` and Original as \`original.yaml\`. Then run \`${['kubectl', 'apply', ...words, '-k', '.'].map(posixWord).join(' ')}\``,
  };
}
