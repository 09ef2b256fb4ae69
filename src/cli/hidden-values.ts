import { isDistinctive, REDACTED } from '../engine/internal.ts';

/** How Go prints a whole object or patch, and the start of a value that it could not decode. */
const DUMPS = [
  /(?:map\[|\{(?:"|\{|\w+:)|\[(?:patch: |\s*apiVersion|\s*- op)).*[\]}]/gs,
  /(?<=\bfrom \[|\bpatch: ").*/gs,
  /(?<=!!\w+ `)[^`]*/g,
  /(?<=\banchor ').*(?=' (?:referenced|value))/g,
  /(?<=literal sources \[).*(?=\]: )|(?<=literal source ).*(?=, expected)/gs,
  /(?<=key ").*(?=" has no value)|(?<=invalid utf8 bytes).*/gs,
];
const ENTRY = /^[\s-]*["']?(?:([\w./-]+)["']?\s*(:\s|=))?\s*(.*)/;
const NAMING_KEY = /^(?:apiVersion|kind|name|namespace|path|type)$/;
const SECRET_KEY = /pass|pw|secret|token|key|cred/i;
const SHORTEST = 4;

/** What may be a secret value in a text, which need not be valid YAML. */
function valuesIn(text: string, isAllSecret: boolean): string[] {
  return text.split(/[\r\n]+|[{[,]/).flatMap((line) => {
    const [, key = '', sign, rest = ''] = ENTRY.exec(line) ?? [];
    const value = rest.replaceAll(/^["']|["'\]}\s]+$/g, '');
    if (NAMING_KEY.test(key) || /^#|:$|\.(?:ya?ml|json|env)$/.test(value)) return [];
    const isSecret = key !== '' && (isAllSecret || sign === '=' || SECRET_KEY.test(key));
    const words = value.split(/[\s="']+/).filter((word) => isDistinctive(word, key));
    return isSecret && value.length >= SHORTEST ? [value, ...words] : words;
  });
}

/** Another program's message, without what it quotes from texts that may hold a Secret's value. */
export function withoutValues(message: string, texts: readonly string[]): string {
  if (texts.length === 0) return message;
  const values = texts
    .flatMap((text) => valuesIn(text, /^kind: ["']?Secret\b/m.test(text)))
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), Buffer.from(value).toString('base64')]);
  return [...new Set(values)]
    .filter((value) => message.includes(value))
    .sort((a, b) => b.length - a.length)
    .reduce(
      (rest, value) => rest.replaceAll(value, REDACTED),
      DUMPS.reduce((rest, dump) => rest.replaceAll(dump, REDACTED), message),
    );
}
