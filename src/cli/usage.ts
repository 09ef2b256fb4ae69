import { sendersOn } from '../engine/internal.ts';

export const SENDER_IDS = sendersOn('strategies', 'more', 'overlays');

export const HELP = `Usage: patchbay [options] [[original] modified [live]]

Shows what will be sent, what the cluster will store, and why. It opens the files
in a browser, or with -o prints the answer. A single file is Modified. A folder
stands for its YAML and JSON files, and - for standard input.

Input (each may be repeated, but for --patch):
  -f, --modified PATH   what you want
  --original PATH       what you read or last applied
  --live PATH           what the cluster holds
  --crd PATH            CRDs, or a cluster's OpenAPI
  --patch FILE          a patch of your own; a single file is then Live
  --cluster             read Live and the CRDs with your kubectl; it never writes
  --context NAME        the context for --cluster

Sending:
  --sender ID           ${SENDER_IDS.slice(0, 4).join(', ')},
                        ${SENDER_IDS.slice(4).join(', ')}; also as --strategy
  -n, --namespace NAME  for objects that name none
  --field-manager NAME
  --force               take conflicting fields from their owners
  --server-side[=false] kubectl apply, Helm 4
  --api-client          server-side apply without kubectl's takeover
  --subresource NAME    such as status or scale
  --lock                send the resourceVersion that was read
  --release NAME        the Helm release, Argo CD application or Flux Kustomization
  --replace             Helm's --force or --force-replace, Flux's force
  --take-ownership      Helm
  --prune               Argo CD, Flux
  --settings FILE       an Argo CD Application or a Flux Kustomization

Printing:
  -o, --output FORMAT   text, json or markdown
  --fail-on LEVEL       also exit 1 on: error, warning, info, unchecked or change
  --ignore CODE         leave out the findings with this code

Serving:
  --port N              the port on 127.0.0.1; by default, a free one
  --no-open             print the address, and start no browser

With -o it exits 0, or 1 on a refusal, or 2 on bad input.

Examples:
  patchbay --cluster web.yaml
  helm get manifest shop > deployed.yaml
  helm template shop ./chart | patchbay -o text --cluster --sender helm3 deployed.yaml -`;

/** A fault of the user's, said in one line. */
export class UsageError extends Error {}
