import { isCrd, isOpenApiDocument, kindOf, type Json } from '../engine/internal.ts';
import type { ReportCache } from './cache.ts';
import { SNAPSHOT } from './cluster.ts';
import { readPane } from './source.ts';

function nounOf(document: Json): string | undefined {
  if (isOpenApiDocument(document)) return 'OpenAPI document';
  const { apiVersion, kind } = kindOf(document) ?? {};
  return isCrd(document) ? 'CRD' : apiVersion === SNAPSHOT.apiVersion ? undefined : kind;
}

const pluralOf = (noun: string) => `${noun.replace(/s$/, 'se').replace(/(?<![aeiou])y$/, 'ie')}s`;

/** `2 CRDs, 1 Namespace` */
export function describeHoldings(cache: ReportCache, text: string): string {
  const counts = new Map<string, number>();
  for (const noun of readPane(cache, text).documents.flatMap(({ value }) => nounOf(value) ?? []))
    counts.set(noun, (counts.get(noun) ?? 0) + 1);
  return [...counts].map(([noun, count]) => `${count} ${count === 1 ? noun : pluralOf(noun)}`).join(', ');
}
