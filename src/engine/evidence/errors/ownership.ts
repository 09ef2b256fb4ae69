// Refusals over whose object or field it is, and over which version was read.
import { costOfDeleting, holdsData } from '../../explain/deletion.ts';
import { capitalized, code, listOf } from '../../explain/wording.ts';
import type { SenderId } from '../../senders/catalog.ts';
import { FIELD, type Wording } from './wording.ts';

const FORCE: Partial<Record<SenderId, string>> = {
  apply: ' with `--force-conflicts` (in Go, `client.ForceOwnership`)',
  helm4: ' with `--force-conflicts`',
};
const CONFLICTING_FIELD = new RegExp(String.raw`(?<=: |- )\.(${FIELD})`, 'g');

function aboutManager(manager: string): string | undefined {
  if (manager === 'before-first-apply')
    return '`before-first-apply` stands for whoever wrote the object before its owners were tracked.';
  return /^kubectl-(?:client-side-apply|last-applied)$/.test(manager)
    ? `${code(manager)} is an earlier \`kubectl apply\`. If that was yours, the value that it owns is your own old one.`
    : undefined;
}

const conflict: Wording = {
  pattern:
    /Apply failed with \d+ conflicts?:|(?=conflicts? with "[^"]{1,128}"(?: with subresource| using |: ))/g,
  isQuoting: true,
  explain(_, { rest, sender }) {
    const [, ...parts] = rest.split(/conflicts? with "([^"]{0,128})"/);
    const owners = parts.flatMap((manager, index) => {
      const after = index % 2 === 0 ? (parts[index + 1] ?? '') : '';
      const fields = Array.from(after.matchAll(CONFLICTING_FIELD), ([, field = '']) =>
        field.replace(/\.$/, ''),
      );
      return fields.length > 0
        ? [{ manager, fields, isScale: after.startsWith(' with subresource "scale"') }]
        : [];
    });
    const managers = [...new Set(owners.map(({ manager }) => manager))];
    const fields = [...new Set(owners.flatMap((owner) => owner.fields))];
    const sentences = [
      'Apply will not change a value that another field manager owns.',
      ...(managers.length > 1
        ? owners.slice(0, 5).map((own) => `${code(own.manager)} has ${listOf(own.fields, code)}.`)
        : []),
      owners.some(({ isScale }) => isScale) &&
        'The `scale` subresource wrote it, as an autoscaler or `kubectl scale` does.',
      ...managers.map(aboutManager),
    ];
    return {
      code: 'field-conflict',
      title: `${capitalized(listOf(managers, code) || 'another field manager')} ${managers.length > 1 ? 'own' : 'owns'} ${listOf(fields, code) || 'a field that you set'}`,
      message: sentences.filter(Boolean).join(' '),
      ways: [
        'If you need not set the field, drop it from your manifest. Their value stays, you no longer manage it, and a new install lacks it.',
        'Send the value that Live has, and share the field. The conflict returns when they next change it.',
        `Force${(sender && FORCE[sender]) ?? ''}. That overwrites their value, which they may write again.`,
      ],
      fields,
    };
  },
};

const notOwned: Wording = {
  pattern: /invalid ownership metadata|exists and cannot be imported|existing resource conflict/g,
  isQuoting: true,
  explain(_, { rest, type }) {
    const [release, namespace] = ['name', 'namespace'].map(
      (key) => new RegExp(`release-${key}" must equal "[^"]*": current value is "([^"]*)"`).exec(rest)?.[1],
    );
    const tool = /managed-by" must equal "Helm": current value is "([^"]*)"/.exec(rest)?.[1];
    const owner = [
      release ? `the release ${code(release)}` : 'a release of the same name',
      namespace && `in the namespace ${code(namespace)}`,
    ];
    const isAnothers = release !== undefined || namespace !== undefined;
    // Another name would make another kind, and an empty Namespace or claim.
    const [avoiding, cost] = holdsData(type())
      ? ['leave it out of this chart', ` ${costOfDeleting(type())}`]
      : ['give this chart’s object another name, or leave it out', ''];
    return {
      code: 'not-owned',
      title: isAnothers
        ? `The object belongs to ${owner.filter(Boolean).join(' ')}`
        : 'The object exists, and is not marked as this release’s',
      message: `Helm adopts only an object whose label and annotations name the release that is being deployed.${tool ? ` This one is labelled as managed by ${code(tool)}.` : ''}`,
      ways: [
        isAnothers
          ? `Upgrade that release instead, or ${avoiding}.`
          : `If something else manages it, ${avoiding}.`,
        `Adopt it with \`--take-ownership\` (Helm 3.17 and later). It is then overwritten by this chart, and deleted with this release${isAnothers ? '. Uninstalling the other release can still delete it' : ''}.${cost}`,
      ],
    };
  },
};

const READ_AGAIN = 'Read the object again and repeat the change, as `retry.RetryOnConflict` does.';
const SERVER_FIELDS = 'Take `resourceVersion`, `uid` and `managedFields` out of the manifest.';

const modified: Wording = {
  pattern: /the object has been modified/g,
  explain: (_, { sender, record }) =>
    sender === 'kubectl-apply' || sender === 'apply' || /"resourceVersion":"\d+",…/.test(record)
      ? {
          code: 'server-fields-in-manifest',
          title: 'What you send carries an old `metadata.resourceVersion`',
          message:
            'A `resourceVersion` acts as an optimistic lock, and this is not the object’s current one. It comes along when a manifest is made from `kubectl get`.',
          ways: [SERVER_FIELDS],
          fields: ['metadata.resourceVersion'],
          command: null,
        }
      : {
          code: 'stale-read',
          title: 'The object changed after it was read',
          message:
            'The request carries a `resourceVersion` that is no longer current, so the server stored nothing and nothing was lost. In a controller this is harmless, unless it never stops.',
          ways: [READ_AGAIN, 'Or send a patch of only your fields, with no `resourceVersion`.'],
          command: null,
        },
};

const otherUid: Wording = {
  pattern: /Precondition failed: UID in precondition|uid mismatch: the provided object/g,
  explain: () => ({
    code: 'server-fields-in-manifest',
    title: 'What you send carries the `uid` of an object that is gone',
    message: 'The object was deleted, and perhaps made anew, after this copy of it was read.',
    ways: ['In a program, read the object again, and stop if it is gone.', SERVER_FIELDS],
    fields: ['metadata.uid'],
  }),
};

const serverFields: Wording = {
  pattern: /(managedFields) must be nil|(resourceVersion) should not be set on objects to be created/g,
  explain: ([one, other]) => ({
    code: 'server-fields-in-manifest',
    title: `What you send carries ${code(`metadata.${one ?? other}`)}`,
    message:
      'Only the server should write this field. It comes along with an object that was read from a cluster.',
    ways: [SERVER_FIELDS],
    fields: [`metadata.${one ?? other}`],
    command: null,
  }),
};

export const OWNERSHIP = [conflict, notOwned, modified, otherUid, serverFields];
