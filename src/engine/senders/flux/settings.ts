import { idOf, selecting } from '../../overlay/targets.ts';
import type { Target } from '../../overlay/types.ts';
import type { Json } from '../../value/json.ts';
import { listAt, objectAt, stringAt } from '../../value/path.ts';
import type { SendOptions } from '../step.ts';
import { annotationOf, labelOf } from '../tools/metadata.ts';
import { readFluxObject, textsAt } from '../tools/settings.ts';

export const PREFIX = 'kustomize.toolkit.fluxcd.io';

/** These change the manifests before Flux applies them, and `flux build` has run them already. */
const BUILD_FIELDS = [
  'patches',
  'images',
  'components',
  'commonMetadata',
  'namePrefix',
  'nameSuffix',
  'postBuild',
];

export interface Settings {
  name?: string;
  namespace?: string;
  targetNamespace?: string;
  prune: boolean;
  force: boolean;
  /** The pointers of `spec.ignore` that hold for an object. */
  ignoredIn(object: Json): string[];
  /** The whole Kustomization was pasted, so what it lacks is not set. */
  isWhole: boolean;
  decrypts: boolean;
  /** Why some of the pasted text has no effect. */
  leftOut?: string;
}

export function settingsOf(options: SendOptions): Settings {
  const cure = 'Modified must be the output of `flux build`.';
  const { whole, spec, leftOut } = readFluxObject(options.settings, 'Kustomization', BUILD_FIELDS, cure);
  const rules = listAt(spec, ['ignore']).map((rule) => {
    const fields = Object.entries(objectAt(rule, ['target']) ?? {}).filter(
      ([, value]) => typeof value === 'string',
    );
    return { selects: selecting(Object.fromEntries(fields) as Target), pointers: textsAt(rule, ['paths']) };
  });
  return {
    name: options.release || stringAt(whole, ['metadata', 'name']),
    namespace: stringAt(whole, ['metadata', 'namespace']),
    targetNamespace: stringAt(spec, ['targetNamespace']),
    prune: options.prune === true || spec['prune'] === true,
    force: options.replace === true || spec['force'] === true,
    ignoredIn: (object) =>
      rules.flatMap(({ selects, pointers }) => (selects(object, idOf(object)) ? pointers : [])),
    isWhole: whole !== undefined,
    decrypts: spec['decryption'] !== undefined,
    leftOut,
  };
}

/** The first of these marks, such as `ssa: Ignore`, that one of the objects has as a label or an annotation. */
export const markOf = (marks: readonly string[], ...objects: (Json | undefined)[]): string | undefined =>
  marks.find((mark) => {
    const [name, value = ''] = mark.split(': ');
    const found = objects.flatMap((object) => [
      labelOf(object, `${PREFIX}/${name}`),
      annotationOf(object, `${PREFIX}/${name}`),
    ]);
    return found.some((own) => own?.toLowerCase() === value.toLowerCase());
  });
