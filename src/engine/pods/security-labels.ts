import type { Field } from '../validation/field.ts';
import type { Json } from '../value/json.ts';
import { stringAt } from '../value/path.ts';

const LEVELS = ['privileged', 'baseline', 'restricted'];
const LABEL_PREFIX = 'pod-security.kubernetes.io/';
const VERSION = /^(?:latest|v1\.(?:0|[1-9]\d*))$/;

/** A level of the Pod Security Standards, as it was in one version. */
export interface Standard {
  level: string;
  version: string;
}

export function checkSecurityLabels(labels: Field): void {
  for (const mode of ['enforce', 'audit', 'warn']) {
    const [level, version] = [labels.key(LABEL_PREFIX + mode), labels.key(`${LABEL_PREFIX}${mode}-version`)];
    if (level.isSet && !LEVELS.includes(level.text)) level.invalid(`must be one of ${LEVELS.join(', ')}`);
    if (version.isSet && !VERSION.test(version.text)) version.invalid('must be "latest" or "v1.x"');
  }
}

/** What a Namespace's labels ask for. Unless they say otherwise, what is enforced is also warned of. */
export function standardsOf(namespace: Json | undefined): { enforce: Standard; warn: Standard } {
  const label = (name: string) => stringAt(namespace, ['metadata', 'labels', LABEL_PREFIX + name]);
  const read = (level = 'privileged', version = '', ifInvalid = 'privileged'): Standard => ({
    level: LEVELS.includes(level) ? level : ifInvalid,
    version: VERSION.test(version) ? version : 'latest',
  });
  const warns = label('warn') === undefined ? 'enforce' : 'warn';
  return {
    enforce: read(label('enforce'), label('enforce-version'), 'restricted'),
    warn: read(label(warns), label('warn-version') ?? label(`${warns}-version`)),
  };
}
