import type { SendOptions } from './step.ts';

/** What the screen and the command know of a sender. It is plain data, so the page has it without the senders' code. */
export interface About {
  label: string;
  caption: string;
  /** Where it is offered: beside the strategies, under More, as a step of a timeline only, or under More but never as a step. */
  menu: 'strategies' | 'more' | 'timeline' | 'overlays';
  options: readonly (keyof SendOptions)[];
  /** What the tool itself calls its options. */
  optionLabels?: Partial<Record<keyof SendOptions, string>>;
  /** The tool's own command that prints a pane's text. */
  paneHints?: { original: string; modified: string };
  /** The field manager, unless the options name one. */
  manager: string;
  /** The same where an API client takes kubectl's place. */
  clientManager?: string;
  /** What the user hands it in a step. */
  takes: 'object' | 'patch' | 'nothing';
  /** It states the whole of what is wanted, not a change. */
  declarative: boolean;
  /** It works on any JSON, with no kind and no server. */
  schemaless?: boolean;
  /** It reads Original from the object's last-applied annotation. */
  readsAnnotation?: boolean;
  /** It looks up every kind before it sends anything, so it cannot use a CRD from the same run. */
  looksUpKindsFirst?: boolean;
  /** It compares by rules of its own, and shows an object as Synced or not. */
  showsSync?: boolean;
  /** Of an object that Modified has twice, it sends only the later. */
  sendsLastOfTwo?: boolean;
  /** It is chosen like a sender, but only renders manifests, and sends nothing. */
  overlay?: boolean;
}

export const CLIENT_SIDE_MANAGER = 'kubectl-client-side-apply';

const TWO_WAY = {
  menu: 'strategies',
  options: ['manager', 'subresource', 'lock'],
  manager: 'kubectl-patch',
  takes: 'patch',
  declarative: false,
} as const;
const MANIFEST = { takes: 'object', declarative: true } as const;
const HELM = {
  ...MANIFEST,
  menu: 'more',
  manager: 'helm',
  looksUpKindsFirst: true,
  paneHints: {
    original: 'helm get manifest --revision LAST_DEPLOYED RELEASE -n NAMESPACE',
    // The flag comes early, so that a hint that is cut short is never a real upgrade.
    modified: 'helm upgrade --dry-run=server RELEASE CHART -n NAMESPACE',
  },
} as const;
const HELM_FLAGS = ['takeOwnership', 'createNamespace', 'noHooks', 'skipCrds'] as const;
const HELM_LABELS = {
  release: 'Release',
  namespace: 'Namespace',
  takeOwnership: '--take-ownership',
  createNamespace: '--create-namespace',
  noHooks: '--no-hooks',
  skipCrds: '--skip-crds',
};

const CATALOG = {
  'json-patch': {
    ...TWO_WAY,
    label: 'JSON Patch',
    caption:
      'A list of operations from Original to Modified, as `kubectl patch --type json` and webhooks send it. List items are named by position.',
    schemaless: true,
  },
  'merge-patch': {
    ...TWO_WAY,
    label: 'Merge patch',
    caption:
      'What differs between Original and Modified, as `client.MergeFrom` sends it. Lists are replaced whole, and `null` removes.',
    schemaless: true,
  },
  'strategic-merge-patch': {
    ...TWO_WAY,
    label: 'Strategic merge',
    caption:
      'What differs between Original and Modified, as `client.StrategicMergeFrom` and `kubectl edit` send it. Lists merge by the schema’s keys.',
  },
  'kubectl-apply': {
    ...MANIFEST,
    label: 'kubectl apply',
    caption:
      'A three-way patch: it removes what Original has and Modified does not, and sets what Modified has and Live does not.',
    menu: 'strategies',
    options: ['manager', 'lock'],
    manager: CLIENT_SIDE_MANAGER,
    readsAnnotation: true,
    looksUpKindsFirst: true,
  },
  apply: {
    ...MANIFEST,
    label: 'Server-side apply',
    caption:
      'Modified is sent whole, under a field manager. The server merges it, records who owns each field, and refuses a conflict.',
    menu: 'strategies',
    options: ['manager', 'sender', 'force', 'subresource', 'lock'],
    manager: 'kubectl',
    clientManager: 'my-controller',
    looksUpKindsFirst: true,
  },
  helm3: {
    ...HELM,
    label: 'Helm 3',
    caption:
      '`helm upgrade`: a three-way patch for built-in kinds. For a custom resource it compares the two charts, and never looks at Live.',
    options: ['release', 'namespace', 'replace', ...HELM_FLAGS],
    optionLabels: { ...HELM_LABELS, replace: '--force' },
  },
  helm4: {
    ...HELM,
    label: 'Helm 4',
    caption:
      '`helm upgrade` repeats the last method of the release: server-side apply for one that Helm 4 installed, and the patches of Helm 3 otherwise.',
    options: ['release', 'namespace', 'serverSide', 'force', 'replace', ...HELM_FLAGS],
    optionLabels: {
      ...HELM_LABELS,
      serverSide: '--server-side',
      force: '--force-conflicts',
      replace: '--force-replace',
    },
  },
  argocd: {
    ...MANIFEST,
    label: 'Argo CD',
    caption:
      'Synced or OutOfSync under each of its three diffs, and then what a sync sends: `kubectl apply`, unless its sync options say otherwise.',
    menu: 'more',
    options: ['release', 'namespace', 'serverSide', 'replace', 'recreate', 'prune', 'settings'],
    optionLabels: {
      release: 'Application',
      namespace: 'Namespace',
      serverSide: 'ServerSideApply=true',
      replace: 'Replace=true',
      recreate: 'Force',
      prune: 'Prune',
      settings: 'The Application, or its ignoreDifferences and syncOptions',
    },
    paneHints: { original: 'argocd app manifests APP --revision OLD', modified: 'argocd app manifests APP' },
    manager: 'argocd-controller',
    readsAnnotation: true,
    showsSync: true,
    sendsLastOfTwo: true,
  },
  flux: {
    ...MANIFEST,
    label: 'Flux',
    caption:
      'A forced server-side apply by kustomize-controller. It first claims whatever kubectl wrote, so hand edits go.',
    menu: 'more',
    options: ['release', 'namespace', 'prune', 'replace', 'settings'],
    optionLabels: {
      release: 'Kustomization',
      namespace: 'Namespace',
      prune: 'spec.prune',
      replace: 'spec.force',
      settings: 'The Flux Kustomization, or its spec',
    },
    paneHints: {
      original: 'flux build kustomization NAME --path OLD',
      modified: 'flux build kustomization NAME --path DIR',
    },
    manager: 'kustomize-controller',
  },
  'flux-helm': {
    ...HELM,
    label: 'Flux HelmRelease',
    caption:
      'Helm 4 inside helm-controller. It adds two labels, forces every conflict, and takes over objects that are not its own.',
    manager: 'helm-controller',
    options: ['release', 'namespace', 'serverSide', 'replace', 'createNamespace', 'settings'],
    optionLabels: {
      release: 'Release',
      namespace: 'Namespace',
      serverSide: 'serverSideApply',
      replace: 'upgrade.force',
      createNamespace: 'install.createNamespace',
      settings: 'The HelmRelease, or its spec',
    },
  },
  kustomize: {
    label: 'kustomize',
    caption:
      'The patches in Modified, laid over the resources in Original. It merges with no server, by rules of its own.',
    menu: 'overlays',
    options: [],
    paneHints: { original: 'kustomize build BASE', modified: 'cat kustomization.yaml' },
    manager: '',
    takes: 'patch',
    declarative: false,
    overlay: true,
  },
  create: {
    ...MANIFEST,
    label: 'Create',
    caption: 'The whole object is posted, and refused if there is one of its name.',
    menu: 'timeline',
    options: ['manager'],
    manager: '',
  },
  update: {
    ...MANIFEST,
    label: 'Update',
    caption:
      'Modified takes the place of the stored object, as `kubectl replace` and `client.Update` send it. Whatever it leaves out goes.',
    menu: 'more',
    options: ['manager', 'sender', 'subresource', 'lock'],
    manager: 'kubectl-replace',
    clientManager: '',
  },
  delete: {
    label: 'Delete',
    caption: 'The object goes, once it has no finalizers.',
    menu: 'timeline',
    options: ['propagation'],
    manager: '',
    takes: 'nothing',
    declarative: false,
  },
} satisfies Record<string, About>;

/** These are in links and saved files. */
export type SenderId = keyof typeof CATALOG;
export type ToolId = 'helm3' | 'helm4' | 'argocd' | 'flux' | 'flux-helm';

/** In the order in which they are offered. */
export const ABOUT: Record<SenderId, About> = CATALOG;
