import type { Json, JsonObject } from '../../value/json.ts';
import type { Connection } from '../connection.ts';
import { listedIn } from '../tools/metadata.ts';
import { remove } from '../tools/requests.ts';

export const eventsOf = (manifest: Json | undefined): string[] =>
  listedIn(manifest, 'helm.sh/hook').map((event) => event.toLowerCase());

export const isHook = (manifest: Json | undefined): boolean => eventsOf(manifest).length > 0;

/** A hook is no part of the release: it gets no stamp, and is made anew each time. We take it to succeed. */
export function runHook(connection: Connection, manifest: JsonObject, create: () => void): void {
  const events = eventsOf(manifest);
  const due = events.filter((event) => event === 'pre-upgrade' || event === 'post-upgrade');
  if (due.length === 0)
    return connection.remark({
      code: 'skipped',
      message: `This is a \`${events.join(',')}\` hook, which an upgrade does not run.`,
    });
  const listed = listedIn(manifest, 'helm.sh/hook-delete-policy');
  const policies =
    connection.type.kind === 'CustomResourceDefinition'
      ? []
      : listed.length > 0
        ? listed
        : ['before-hook-creation'];
  const [deletesFirst, deletesAfter] = [
    policies.includes('before-hook-creation'),
    policies.includes('hook-succeeded'),
  ];
  const fate = `${deletesFirst && connection.get() ? 'deletes the old one and ' : ''}creates it${deletesAfter ? ', then deletes it once it has succeeded' : ''}`;
  connection.remark({ code: 'hook', message: `This is a \`${due.join(',')}\` hook: Helm ${fate}.` });
  for (let turn = 0; turn < due.length; turn++) {
    if (deletesFirst) remove(connection);
    create();
    if (deletesAfter) remove(connection);
  }
}
