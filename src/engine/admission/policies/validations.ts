import { byteLength } from '../../text/format.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { listAt, stringAt, type Path } from '../../value/path.ts';
import { Expressions, matchConditions, type Inputs, type Outcome } from './expressions.ts';

/** What a policy has against a request. */
export interface Failure {
  message: string;
  reason?: string;
  field?: Path;
  /** It refuses the request whatever the binding's actions. */
  alwaysDenies?: boolean;
  /** Why it may be none, or the engine cannot tell. It completes "not checked, as …". */
  doubt?: string;
}

const LONGEST_MESSAGE = 5120;

export const ignoresErrors = (policy: JsonObject): boolean =>
  stringAt(policy, ['spec', 'failurePolicy']) === 'Ignore';

function messageOf(validation: Json, expressions: Expressions): string {
  const textOf = (key: string) => stringAt(validation, [key])?.trim();
  const { value } = textOf('messageExpression') ? expressions.run(textOf('messageExpression')) : {};
  const computed = typeof value === 'string' ? value.trim() : '';
  if (computed && !computed.includes('\n') && byteLength(computed) <= LONGEST_MESSAGE) return computed;
  return textOf('message') || `failed expression: ${textOf('expression')}`;
}

/** Runs a policy once, with one of its parameters. */
export function failuresOf(policy: JsonObject, inputs: Inputs): Failure[] {
  const entries = (key: string) => listAt(policy, ['spec', key]);
  const unlessIgnored = ({ error, field, doubt }: Outcome): Failure[] =>
    error === undefined || ignoresErrors(policy) ? [] : [{ message: error, field, doubt }];
  const conditions = matchConditions(policy, entries('matchConditions'), inputs);
  if (!conditions.value) return unlessIgnored(conditions);

  const expressions = new Expressions(policy, inputs, 'validations');
  const failures = entries('validations').flatMap((validation): Failure[] => {
    const outcome = expressions.run(stringAt(validation, ['expression']));
    const { value, doubt, field } = outcome;
    if (doubt) return [{ message: '', doubt }];
    if (value === undefined || value === true) return unlessIgnored(outcome);
    return [{ message: messageOf(validation, expressions), reason: stringAt(validation, ['reason']), field }];
  });
  const annotationErrors = entries('auditAnnotations')
    .flatMap((annotation) => unlessIgnored(expressions.run(stringAt(annotation, ['valueExpression']))))
    .map((failure) => ({ ...failure, alwaysDenies: true }));
  return [...failures, ...annotationErrors].map((failure) => ({
    ...failure,
    doubt: conditions.doubt ?? failure.doubt,
  }));
}
