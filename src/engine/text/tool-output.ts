// What helm, kubectl, kustomize, flux and argocd print around their YAML.

/** A stretch of text that is no part of any manifest. */
export interface Aside {
  start: number;
  end: number;
  /** In our own words, since the tool's may quote a Secret. */
  what: string;
}

const HELM_SECTION =
  /^\uFEFF?(?:(?<heading>NAME: .*\r?\nLAST DEPLOYED: )|(?<manifests>(?:HOOKS|MANIFEST):$)|(?<notes>NOTES:$)|---\r?\n# Source: )/gm;

/** The heading, values and NOTES of `helm get all` and of a dry run. Any of them may hold YAML of its own. */
export function helmSections(text: string): Aside[] {
  if (!['NOTES:', 'MANIFEST:', 'HOOKS:'].some((heading) => text.includes(heading))) return [];
  const firstManifest = text.indexOf('apiVersion');
  const asides: Aside[] = [];
  let open: Omit<Aside, 'end'> | undefined;
  const [HEADING, NOTES] = ["Helm's headings", "Helm's NOTES"];
  for (const { index: start, groups = {}, 0: marker } of text.matchAll(HELM_SECTION)) {
    if (groups['heading']) open ??= { start, what: HEADING };
    else if (groups['notes']) open ??= start > firstManifest ? { start, what: NOTES } : undefined;
    else {
      if (groups['manifests']) asides.push({ start, what: HEADING, ...open, end: start + marker.length });
      else if (open) asides.push({ ...open, end: start });
      open = undefined;
    }
  }
  return open?.what === NOTES ? [...asides, { ...open, end: text.length }] : asides;
}

/** Helm's first document follows all that it has to say of charts and repositories, in whatever words. */
export function helmPreamble(text: string): Aside[] {
  if (!text.includes('# Source: ')) return [];
  const end = text.search(/^---\r?\n# Source: /m);
  const above = text.slice(0, Math.max(end, 0));
  const start = above.search(/(?<=^\uFEFF?)[^\s#]/m);
  const isYaml = /^\uFEFF?(?:---|[ \t]*(?:- )?(?:["{[]|[a-z]\w*:\s))/m.test(above);
  return start < 0 || isYaml ? [] : [{ start, end, what: "Helm's messages" }];
}

const MESSAGES: [what: string, line: RegExp][] = [
  ['a warning', /^(?:Warning: |WARNING: |Flag \S+ has been deprecated|⚠)/],
  // Of an object that is absent, this says all that there is to know.
  ["kubectl's word of what is not there", /^(?:Error from server \(NotFound\): |No resources found)/],
  [
    "Helm's messages",
    /^(?:Pulled: |Digest: sha256:|Release ".*" (?:has been|does not exist)|Saving \d+ charts|Downloading \S+ from repo|Deleting outdated charts)/,
  ],
  // klog, Go's log with a file or a date, slog and logrus as text, and logrus on a terminal and as JSON.
  [
    'a log',
    /^(?:[IWE]\d{4} \d\d:|\w+\.go:\d+: |\d{4}\/\d\d\/\d\d \d\d:|(?:time=\S+ )?level=\w+ msg=|(?:DEBU|INFO|WARN|ERRO)\[\d+\]|\{(?:"\w+":"[^"]*",)*"level":"\w+",(?:"\w+":"[^"]*",)*"msg":)/,
  ],
  ["Flux's progress", /^[►✚◎✔✓] /],
];

const FAILURE =
  /^(?:Error: |error: \S+ \S+ \S|Error from server(?! \(NotFound)|Unable to connect to the server|The connection to the server|✗ |FATA\[|(?:time=\S+ )?level=fatal |\{"level":"fatal")/;

/** What a line is, if a tool wrote it beside its manifests. */
export const messageIn = (line: string): string | undefined =>
  MESSAGES.find(([, pattern]) => pattern.test(line))?.[0];

/** After such a line the output may lack objects, which would pass for new or deleted ones. */
export const isFailure = (line: string): boolean => FAILURE.test(line);
