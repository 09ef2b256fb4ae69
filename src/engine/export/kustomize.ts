import { essence } from '../case/versions.ts';
import { createJsonPatch } from '../json-patch/create.ts';
import { formatDocument } from '../text/format.ts';
import { isObject, type Json } from '../value/json.ts';
import { endsAlike, type Sending, type Written } from './sending.ts';

const values = (object: Json) => (isObject(object) ? essence(object) : object);

/** A JSON Patch, because kustomize's own strategic merge knows few of the directives. */
export function kustomize(sending: Sending): Written {
  const { original, modified, input } = sending.run;
  if (original === undefined || modified === undefined)
    return {
      unavailable: 'kustomize patches your manifest and not the cluster, so it needs Original and Modified.',
    };
  if (input.subresource)
    return { unavailable: 'kustomize builds manifests, which cannot reach a subresource.' };
  const operations = createJsonPatch(original, modified) as Json[];
  if (operations.length === 0)
    return { unavailable: 'Original and Modified are the same, so there is nothing for kustomize to patch.' };
  const [flags, step] =
    input.strategy === 'apply'
      ? [
          ` --server-side${input.force ? ' --force-conflicts' : ''}`,
          { serverSide: true, force: input.force, manager: sending.manager },
        ]
      : ['', { lastApplied: original }];
  if (!endsAlike(sending, { action: 'kubectl-apply', object: modified, ...step }, values)) {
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
  return {
    text: formatDocument(kustomization, 'yaml'),
    note: `Save it as \`kustomization.yaml\` beside Original, as you last applied it. Then run \`kubectl apply${flags} -k .\``,
  };
}
