import { groupOf, kindOf } from '../schema/model.ts';
import { posixWord } from '../text/shell.ts';
import type { Json } from '../value/json.ts';
import { stringAt } from '../value/path.ts';

/** An object, as far as a text names it. */
export interface Subject {
  apiVersion?: string;
  group?: string;
  kind?: string;
  /** The plural, where a text has it in the place of the kind. */
  resource?: string;
  namespace?: string;
  name?: string;
}

export function subjectOf(object: Json): Subject {
  const type = kindOf(object);
  const [name, namespace] = ['name', 'namespace'].map((field) => stringAt(object, ['metadata', field]));
  return { ...type, group: type && groupOf(type.apiVersion), name, namespace };
}

/** `Deployment shop/web` */
export const labelOf = ({ kind, resource, namespace, name }: Subject): string =>
  [kind ?? resource, name && [namespace, name].filter(Boolean).join('/')].filter(Boolean).join(' ') ||
  'The object';

/** Whether nothing that both of them say differs. */
export const mayBeSame = (one: Subject, other: Subject): boolean =>
  (['kind', 'namespace', 'name'] as const).every(
    (key) => !one[key] || !other[key] || one[key] === other[key],
  );

/** Pasted text must not be able to put a flag into a command. */
export const commandWord = (word: string | undefined, placeholder: string): string =>
  word && !word.startsWith('-') ? posixWord(word) : placeholder;

/** Prints the object with its owners. Capitals stand for what the text does not say. */
export function getCommand({ kind, resource, group, name, namespace }: Subject, flags = ''): string {
  const noun = resource ?? kind?.toLowerCase();
  const type = commandWord(noun && [noun, group].filter(Boolean).join('.'), 'KIND');
  const where = namespace ? ` -n ${commandWord(namespace, 'NAMESPACE')}` : '';
  return `kubectl get ${type} ${commandWord(name, 'NAME')}${where} ${flags}-o yaml --show-managed-fields`;
}
