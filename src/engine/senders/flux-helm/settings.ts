import { objectAt, stringAt } from '../../value/path.ts';
import type { Flags } from '../helm/action.ts';
import type { SendOptions } from '../step.ts';
import { readFluxObject, type FluxObject } from '../tools/settings.ts';

const CRD_POLICIES = new Map<unknown, Flags['crds']>([
  ['Skip', 'skip'],
  ['CreateReplace', 'replace'],
]);
/** An install has a boolean here, and an upgrade a word. */
const METHODS = new Map<unknown, boolean>([
  [true, true],
  [false, false],
  ['enabled', true],
  ['disabled', false],
]);

export const helmReleaseOf = ({ settings }: SendOptions): FluxObject =>
  readFluxObject(settings, 'HelmRelease', ['postRenderers'], 'Modified must be what they give.');

function releaseNameOf({ whole, spec }: FluxObject): string | undefined {
  const [name, target] = [stringAt(whole, ['metadata', 'name']), stringAt(spec, ['targetNamespace'])];
  const full = stringAt(spec, ['releaseName']) ?? (name && target ? `${target}-${name}` : name);
  // Flux shortens a longer name with a hash, so that one is read from Live.
  return full && full.length <= 53 ? full : undefined;
}

/** The flags that a HelmRelease gives Helm. The options go before it. */
export function flagsOf(options: SendOptions, isInstall: boolean): Flags {
  const helmRelease = helmReleaseOf(options);
  const { whole, spec } = helmRelease;
  const own = objectAt(spec, [isInstall ? 'install' : 'upgrade']) ?? {};
  const target = stringAt(spec, ['targetNamespace']);
  return {
    decided: options.decided,
    release: options.release || releaseNameOf(helmRelease),
    namespace: options.namespace || target || stringAt(whole, ['metadata', 'namespace']),
    serverSide: options.serverSide ?? METHODS.get(own['serverSideApply']),
    replace: !isInstall && (options.replace === true || own['force'] === true),
    takeOwnership: own['disableTakeOwnership'] !== true,
    noHooks: own['disableHooks'] === true,
    createNamespace:
      options.createNamespace === true || (own['createNamespace'] === true && Boolean(target ?? !whole)),
    crds: CRD_POLICIES.get(own['crds']) ?? 'create',
  };
}
