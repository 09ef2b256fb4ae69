import { KUBERNETES_VERSIONS, sendersOn } from '../engine/internal.ts';
import { DEFAULT_SECONDS } from './kubectl.ts';

export const SENDER_IDS = sendersOn('strategies', 'more', 'overlays');

export const HELP = `Usage: patchbay [options] [[original] modified [live]]

Shows what will be sent, what the cluster will store, and why. It opens the files
in a browser, or with -o prints the answer. A single file is Modified. A folder
stands for its YAML and JSON files, and - for standard input. A chart is rendered
by your helm, and an overlay by your kustomize or kubectl.

Input (each may be repeated, but for --since, --patch and --evidence):
  -f, --modified PATH   what you want
  --original PATH       what you read or last applied
  --since REV           take Original from this Git commit, rendered the same way
  --live PATH           what the cluster holds; alone, who owns what in it
  --crd PATH            CRDs, or a cluster's OpenAPI
  --patch FILE          a patch of your own; a single file is then Live
  --evidence PATH       an error, a log of kubectl -v=9, a watch or an audit log;
                        it may be the only input
  --snapshot PATH       the surroundings, as --save-snapshot wrote them
  --kubernetes-version N  ${KUBERNETES_VERSIONS.at(-1)} to ${KUBERNETES_VERSIONS[0]}, which is the default

A cluster, through your kubectl; nothing is ever written to it:
  --cluster             read Live, the CRDs, the version and the surroundings:
                        Namespaces, quotas, classes, policies and webhooks
  --context NAME
  --save-snapshot FILE  save all that but Live, with no Secret
  --dry-run=server      also ask the server about what is not fully checked
  --timeout SECONDS     for each run of kubectl; by default ${DEFAULT_SECONDS}

Charts, with Helm's meanings:
  --values FILE, --set KEY=VALUE, --set-string KEY=VALUE
  --reuse-values, --reset-values

Sending:
  --sender ID           ${SENDER_IDS.slice(0, 4).join(', ')},
                        ${SENDER_IDS.slice(4).join(', ')};
                        also as --strategy
  -n, --namespace NAME  for objects that name none
  --field-manager NAME
  --force-conflicts     take conflicting fields from their owners; also as --force
  --server-side[=false] kubectl apply, Helm 4, Argo CD
  --api-client          server-side apply or update, without kubectl's extras
  --subresource NAME    such as status or scale
  --lock                send the resourceVersion that was read
  --release NAME        the Helm release, Argo CD application or Flux Kustomization
  --force-replace       Helm; also as --replace, which is Argo CD's too
  --force               for Helm 3, Argo CD and Flux, what it means to them
  --take-ownership, --create-namespace, --no-hooks, --skip-crds
                        Helm
  --prune               Argo CD, Flux
  --settings FILE       an Argo CD Application, a Flux Kustomization or a HelmRelease

Printing:
  -o, --output FORMAT   text, json or markdown
  --fail-on LEVEL       also exit 1 on: error, warning, info, unchecked, change or delete
  --ignore CODE         leave out the findings with this code

Serving:
  --port N              the port on 127.0.0.1; by default, a free one
  --no-open             print the address, and start no browser

With -o it exits 0, or 1 on a refusal or missing pods, or 2 on bad input.

Examples:
  patchbay --cluster web.yaml
  patchbay -o markdown --since main overlays/prod
  kubectl apply -f web.yaml 2>&1 | patchbay -o text --evidence -
  patchbay -o text --cluster --release shop -n prod --values prod.yaml ./chart

With --cluster, a Helm release's Original is its last deployed revision, and the
chart is rendered by a dry run of the upgrade.`;
