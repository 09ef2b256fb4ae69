export interface Url {
  scheme: string;
  host: string;
  path: string;
  query: string;
}

const BAD_ESCAPE = /%(?![\da-f]{2})/i;

function isAuthority(user: string, host: string): boolean {
  const hasGoodPort = host.startsWith('[')
    ? /\](?::\d*)?$/.test(host)
    : /^\d*$/.test(host.split(':').slice(1).at(-1) ?? '');
  const hasBadCharacter = /[ #\\^`{|}]|%(?!25|[89a-f][\da-f])/i.test(host);
  return hasGoodPort && !hasBadCharacter && /^[\w.:~!$&'()*+,;=%@-]*$/.test(user) && !BAD_ESCAPE.test(user);
}

/** An absolute URL or an absolute path, as Go reads a request's target. */
export function parseRequestUri(text: string): Url | undefined {
  if (/[^ -~\x80-\uffff]/.test(text)) return undefined;
  const [, scheme = '', rest = '', query = ''] =
    /^(?:([a-z][a-z\d+.-]*):)?([^?]*)\??(.*)$/is.exec(text) ?? [];
  const url = { scheme: scheme.toLowerCase(), host: '', path: '', query };
  if (text === '*') return { ...url, path: text };
  if (!rest.startsWith('/')) return scheme ? url : undefined;
  const [, authority = '', path = rest] = (scheme && /^\/\/([^/]*)(.*)$/s.exec(rest)) || [];
  const at = authority.lastIndexOf('@');
  const host = authority.slice(at + 1);
  return isAuthority(authority.slice(0, at + 1), host) && !BAD_ESCAPE.test(path)
    ? { ...url, host, path }
    : undefined;
}
