import { byteLength } from '../text/format.ts';

/** The server's complaints about a text, none if it is well formed. */
export type Format = (text: string) => readonly string[];

const FINE: readonly string[] = [];
/** Far past any length limit, a text is not worth matching, and could exhaust the matcher's stack. */
const LONGEST_MATCHED = 10_000;

/** A format that the server describes by its rule, some examples and its regular expression. */
export function patterned(rule: string, source: string, examples: string[], longest = Infinity): Format {
  const pattern = new RegExp(`^(?:${source})$`);
  const samples = examples.map((example) => `'${example}', `).join(' or ');
  const complaint = `${rule} (${samples && 'e.g. '}${samples}regex used for validation is '${source}')`;
  return (text) => {
    const matches = pattern.test(text.slice(0, LONGEST_MATCHED));
    if (matches && text.length <= longest) return FINE;
    const tooLong = byteLength(text) > longest ? [`must be no more than ${longest} characters`] : [];
    return matches ? tooLong : [...tooLong, complaint];
  };
}

const LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const NAME = '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]';
const ENDS = 'must start and end with an alphanumeric character';

export const dnsSubdomain = patterned(
  `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and ${ENDS}`,
  `${LABEL}(\\.${LABEL})*`,
  ['example.com'],
  253,
);

const plainLabel = patterned(
  `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and ${ENDS}`,
  LABEL,
  ['my-name', '123-abc'],
  63,
);

export const dnsLabel: Format = (text) => {
  const problems = plainLabel(text);
  const isDotted = problems.length > 0 && text.includes('.') && dnsSubdomain(text).length === 0;
  return isDotted ? [...problems.slice(0, -1), 'must not contain dots'] : problems;
};

export const dns1035Label = patterned(
  "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character",
  '[a-z]([-a-z0-9]*[a-z0-9])?',
  ['my-name', 'abc-123'],
  63,
);

export const labelValue = patterned(
  `a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and ${ENDS}`,
  `(${NAME})?`,
  ['MyValue', 'my_value', '12345'],
  63,
);

const namePart = patterned(
  `must consist of alphanumeric characters, '-', '_' or '.', and ${ENDS}`,
  NAME,
  ['MyName', 'my.name', '123-abc'],
  63,
);

/** A label's key: a name, with or without a domain before it. */
export const qualifiedName: Format = (text) => {
  const slash = text.indexOf('/');
  if (slash !== text.lastIndexOf('/'))
    return [
      `a qualified name ${namePart('/')[0]} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')`,
    ];
  const [prefix, name] = [text.slice(0, Math.max(0, slash)), text.slice(slash + 1)];
  const ofPrefix = slash < 0 ? FINE : prefix ? dnsSubdomain(prefix) : ['must be non-empty'];
  const ofName = name ? namePart(name) : ['must be non-empty', ...namePart(name)];
  if (ofPrefix.length + ofName.length === 0) return FINE;
  return [
    ...ofPrefix.map((problem) => `prefix part ${problem}`),
    ...ofName.map((problem) => `name part ${problem}`),
  ];
};

/** The complaints whose condition holds. */
export const complaints = (...rules: [broken: boolean, complaint: string][]): string[] =>
  rules.filter(([broken]) => broken).map(([, complaint]) => complaint);

export const portName: Format = (text) =>
  complaints(
    [byteLength(text) > 15, 'must be no more than 15 characters'],
    [!/^[-a-z0-9]+$/.test(text), 'must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)'],
    [!/[a-z]/.test(text), 'must contain at least one letter (a-z)'],
    [text.includes('--'), 'must not contain consecutive hyphens'],
    [text.startsWith('-') || text.endsWith('-'), 'must not begin or end with a hyphen'],
  );

const keyCharacters = patterned(
  "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
  '[-._a-zA-Z0-9]+',
  ['key.name', 'KEY_NAME', 'key-name'],
  253,
);

/** A key of a ConfigMap or Secret, which becomes a file's name. */
export const configKey: Format = (text) => {
  const problems = keyCharacters(text);
  if (text === '.' || text === '..') return [`must not be '${text}'`];
  return text.startsWith('..') ? [...problems, "must not start with '..'"] : problems;
};

/** The least that any object's name must meet: it is a segment of a URL. */
export const pathSegment: Format = (text) =>
  text === '.' || text === '..'
    ? [`may not be '${text}'`]
    : complaints([text.includes('/'), "may not contain '/'"], [text.includes('%'), "may not contain '%'"]);

const STANDARD_FINALIZERS = ['kubernetes', 'orphan', 'foregroundDeletion'];

/** The older kinds insist on a domain in a finalizer's name. */
export const finalizerName: Format = (text) =>
  text.includes('/') || STANDARD_FINALIZERS.includes(text)
    ? FINE
    : ['name is neither a standard finalizer name nor is it fully qualified'];
