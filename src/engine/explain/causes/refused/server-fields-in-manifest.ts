import { serverFieldsIn, withoutServerFields } from '../../fixes/edits.ts';
import { namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const serverFieldsInManifest = cause({
  code: 'server-fields-in-manifest',
  symptoms: ['error', 'fault'],
  explain(analysis, { field }) {
    const fields = serverFieldsIn(analysis);
    if (!field || !fields.includes(field)) return undefined;
    const effects: Record<string, string> = {
      resourceVersion:
        'A `resourceVersion` acts as an optimistic lock, and this is not the object’s current one.',
      uid: 'The `uid` belongs to another object than the one that is stored.',
      managedFields: 'An applied object cannot carry `managedFields`.',
    };
    return {
      title: `What you send carries ${namesOf([field])}`,
      message: `${effects[field.selector as string]} Only the server should write this field: it comes along when a manifest is made from \`kubectl get\`.`,
      fields,
      candidates: () => [withoutServerFields(analysis)],
    };
  },
});
