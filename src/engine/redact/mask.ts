import type { Json } from '../value/json.ts';
import { Pass } from './pass.ts';
import { Placeholders } from './placeholders.ts';
import { isOtherKind } from './signs.ts';

/** Hides the values of Secrets in what a report prints. */
export interface SecretMask {
  /** An object, or a patch. For a patch or a fragment, `about` is the object that it belongs to. */
  value(value: Json, about?: Json): Json;
  message(text: string): string;
}

/** `documents` are all the objects and patches that the report draws on, stored ones too. */
export function maskSecrets(documents: readonly Json[]): SecretMask {
  const placeholders = new Placeholders('redacted');
  const survey = new Pass(placeholders);
  for (const document of documents) survey.redactorFor(document).document(document);
  if (!survey.metSecret) return { value: (value) => value, message: (text) => text };
  return {
    value(value, about) {
      const redactor = new Pass(placeholders).redactorFor(value);
      return isOtherKind(about) ? redactor.other(value) : redactor.document(value);
    },
    message: (text) => placeholders.withoutQuotations(text),
  };
}
