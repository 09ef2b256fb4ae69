import { applyMergePatch } from '../../merge-patch/apply.ts';
import { createMergePatch } from '../../merge-patch/create.ts';
import { groupOf } from '../../schema/model.ts';
import { readEntries } from '../../server/managers/entries.ts';
import type { Target } from '../../server/request.ts';
import { applyStrategicPatch, createStrategicPatch } from '../../strategic/patch.ts';
import { getKey, isObject, jsonEqual, type Json, type JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { withValueAt } from '../../value/path.ts';
import { differencesBetween, owns, withoutPaths } from '../tools/differences.ts';
import { hasGoType } from '../tools/requests.ts';
import type { IgnoreRule } from './settings.ts';

function globMatches(glob: string, text: string): boolean {
  const [first = '', ...rest] = glob.split('*');
  const last = rest.pop();
  if (last === undefined) return glob === text;
  const end = rest.reduce(
    (at, part) => (at < 0 || !text.includes(part, at) ? -1 : text.indexOf(part, at) + part.length),
    first.length,
  );
  return text.startsWith(first) && text.endsWith(last) && end >= 0 && end <= text.length - last.length;
}

/**
 * A patch brings the whole of a map that is replaced whole, such as a selector. This gives Git back the keys in it that
 * are not ignored. `own` is Git, and `bare` Live, without what is ignored.
 */
function withOwnKeys(
  patched: Json,
  git: Json | undefined,
  own: Json | undefined,
  bare: Json | undefined,
): Json {
  if (!isObject(patched) || !isObject(git) || !isObject(own)) return patched;
  const inBare = (key: string) => (isObject(bare) ? getKey(bare, key) : undefined);
  const entries = Object.keys({ ...patched, ...git }).flatMap((key): [string, Json][] => {
    const [sent, written, heeded] = [patched, git, own].map((map) => getKey(map, key));
    if (written === undefined) return sent === undefined || inBare(key) !== undefined ? [] : [[key, sent]];
    if (isObject(sent) && isObject(heeded)) return [[key, withOwnKeys(sent, written, heeded, inBare(key))]];
    if (jsonEqual(heeded, written)) return [[key, written]];
    return sent === undefined ? [] : [[key, sent]];
  });
  return Object.fromEntries(entries);
}

/** The `ignoreDifferences` that hold for one object. */
export class Ignored {
  readonly #rules: IgnoreRule[];
  readonly #type: Target['type'];

  constructor(rules: readonly IgnoreRule[], { type, name, namespace }: Target) {
    this.#type = type;
    this.#rules = rules.filter(
      (rule) =>
        globMatches(rule.group, groupOf(type.apiVersion)) &&
        globMatches(rule.kind, type.kind) &&
        (!rule.name || rule.name === name) &&
        (!rule.namespace || rule.namespace === namespace),
    );
  }

  /** Without what the pointers and jq paths name. */
  strip(object: JsonObject): JsonObject {
    return this.#rules
      .flatMap(({ finders }) => finders)
      .reduce((rest, find) => withoutPaths(rest, find(rest)), object);
  }

  /** The manifest with Live's value wherever the two differ and a trusted manager owns the field. */
  yieldTo(live: JsonObject, manifest: JsonObject): JsonObject {
    const managers = new Set(this.#rules.flatMap((rule) => rule.managers));
    if (managers.size === 0) return manifest;
    const trusted = readEntries(live, this.#type.schema).filter(({ manager }) => managers.has(manager));
    return differencesBetween(live, manifest, this.#type.schema)
      .filter((field) => field.live !== undefined && field.wanted !== undefined && !field.reordered)
      .filter(({ address }) => trusted.some((entry) => owns(entry, address)))
      .reduce((yielded, { path, live: value }) => withValueAt(yielded, path, value), manifest);
  }

  /**
   * What a sync sends under `RespectIgnoreDifferences`. Live's ignored values come as a patch, so in a custom
   * resource one of them brings the whole of its list along.
   */
  respect(stored: JsonObject, manifest: JsonObject): JsonObject {
    const { schema } = this.#type;
    const { status: _, ...live } = stored;
    const yielded = this.yieldTo(live, manifest);
    const [bare, own] = [this.strip(live), this.strip(yielded)];
    const merged = attempt(() =>
      hasGoType(this.#type)
        ? applyStrategicPatch(own, createStrategicPatch(bare, live, schema), schema)
        : (applyMergePatch(own, createMergePatch(bare, live)) as JsonObject),
    );
    return merged instanceof PatchError ? manifest : (withOwnKeys(merged, yielded, own, bare) as JsonObject);
  }
}
