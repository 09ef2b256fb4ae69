import { groupOf, type KindName } from '../../schema/model.ts';

/** Groups, and their kinds or else all of them: those that Argo CD always excludes, and those of its stock `argocd-cm`. */
const EXCLUSIONS: [groups: string[], kinds?: RegExp][] = [
  [['events.k8s.io', 'metrics.k8s.io']],
  [[''], /^Event$/],
  [['coordination.k8s.io'], /^Lease$/],
  [['', 'discovery.k8s.io'], /^Endpoint(?:s|Slice)$/],
  [['authentication.k8s.io', 'authorization.k8s.io'], /Review$/],
  [['certificates.k8s.io'], /^CertificateSigningRequest$/],
  [['cert-manager.io'], /^CertificateRequest$/],
  [['cilium.io'], /^Cilium(?:Identity|Endpoint|EndpointSlice)$/],
  [
    ['kyverno.io', 'reports.kyverno.io', 'wgpolicyk8s.io'],
    /^(?:(?:Cluster)?(?:Policy|Ephemeral|Admission|BackgroundScan)Report|UpdateRequest)$/,
  ],
];

export function whyExcluded({ apiVersion, kind }: KindName): string | undefined {
  const group = groupOf(apiVersion);
  return EXCLUSIONS.some(([groups, kinds]) => groups.includes(group) && (kinds?.test(kind) ?? true))
    ? `Argo CD as it is installed excludes the kind ${kind}, and only shows an \`ExcludedResourceWarning\`.`
    : undefined;
}
