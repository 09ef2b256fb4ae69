import { isMap, isSeq, type ParsedNode, type YAMLMap, type YAMLSeq } from 'yaml';
import { alignSequences } from '../value/align.ts';
import { canonicalJson, getKey, isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { keyText } from './compose.ts';
import { spanOf } from './positions.ts';

type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

/** Writes the one entry or item of `holder`, with no brackets or indent. */
export type WriteMember = (holder: Json, style: 'block' | 'flow' | 'line') => string;

/** An entry or item as it is written, with the separator, comments and indent that lead to it. */
interface Member {
  name: string;
  node: ParsedNode | null;
  lead: string;
  start: number;
  end: number;
}

/** With no `text`, a member that is gone; the comments above it stay. */
interface Piece {
  name?: string;
  lead?: string;
  text?: string;
}

const isSorted = (names: string[]) => names.every((name, index) => name >= (names[index - 1] ?? ''));

/** Revises a collection's text member by member, so that what did not change stays as it was written. */
export class Splicer {
  readonly #text: string;
  readonly #write: WriteMember;

  constructor(text: string, write: WriteMember) {
    this.#text = text;
    this.#write = write;
  }

  /** Where the members of `node` are, and their new text; nothing if the collection has to be written afresh. */
  revise(node: ParsedNode | null, before: Json | undefined, after: Json) {
    if (!isMap(node) && !isSeq(node)) return undefined;
    const members = this.#membersOf(node);
    const [start, end] = [members[0]?.start, members.at(-1)?.end];
    if (start === undefined || end === undefined) return undefined;
    const indent = ' '.repeat(this.#columnOf(start));
    const isInLine = node.flow && !this.#text.slice(node.range[0], end).includes('\n');
    const style = isInLine ? 'line' : node.flow ? 'flow' : 'block';
    const fresh = (holder: Json) => this.#write(holder, style).replaceAll(/\n(?=.)/g, `\n${indent}`);
    const pieces =
      isMap(node) && isObject(before) && isObject(after)
        ? this.#entries(node, members, before, after, fresh)
        : isSeq(node) && Array.isArray(before) && Array.isArray(after)
          ? this.#items(members, before, after, fresh)
          : [];
    const separator = { line: ', ', flow: `,\n${indent}`, block: `\n${indent}` }[style];
    const joined = pieces.map(({ lead = '', text }) =>
      text === undefined ? (node.flow ? '' : lead.trimEnd()) : (lead || separator) + text,
    );
    return pieces.some(({ text }) => text !== undefined)
      ? { start, end, text: joined.join('').replace(/^,?\s*/, '') }
      : undefined;
  }

  #columnOf(offset: number): number {
    return offset - this.#text.lastIndexOf('\n', offset - 1) - 1;
  }

  /** An anchor's name, which stands between the two, may have a dash too. */
  #dashBefore(item: number): number {
    const dash = this.#text.lastIndexOf('-', item - 1);
    return dash > 0 && /\S/.test(this.#text.charAt(dash - 1)) ? this.#dashBefore(dash) : dash;
  }

  /** In a block, a member takes the comment on its last line along. */
  #endOf(offset: number, isFlow = false): number {
    let end = offset;
    while (/\s/.test(this.#text.charAt(end - 1))) end--;
    const comment = /[ \t]+#[^\r\n]*|/y;
    comment.lastIndex = end;
    return isFlow ? end : end + (comment.exec(this.#text)?.[0].length ?? 0);
  }

  #membersOf(holder: Collection): Member[] {
    const entries = isMap(holder)
      ? holder.items.map(({ key, value }) => ({ name: keyText(key) ?? '', key, node: value }))
      : holder.items.map((node) => ({ name: '', node }));
    const members: Member[] = [];
    for (const entry of entries) {
      const [from, to] = spanOf(entry);
      const start = isSeq(holder) && !holder.flow ? this.#dashBefore(from) : from;
      const lead = this.#text.slice(members.at(-1)?.end ?? start, start);
      members.push({ ...entry, lead, start, end: this.#endOf(to, holder.flow) });
    }
    return members;
  }

  #revised({ node, start, end }: Member, before: Json | undefined, after: Json, fresh: () => string): string {
    if (jsonEqual(before, after)) return this.#text.slice(start, end);
    const inner = this.revise(node, before, after);
    if (inner) return this.#text.slice(start, inner.start) + inner.text + this.#text.slice(inner.end, end);
    const comment = this.#text.slice(Math.min(end, spanOf({ node })[1] || end), end);
    return fresh().replace(/$/m, () => comment);
  }

  #items(members: Member[], before: Json[], after: Json[], fresh: (holder: Json) => string): Piece[] {
    const kept = new Map(alignSequences(after.map(canonicalJson), before.map(canonicalJson)));
    const moved = new Set(kept.values());
    return after.map((item, index) => {
      const from = kept.get(index) ?? (before.length === after.length && !moved.has(index) ? index : -1);
      const [member, write] = [members[from], () => fresh([item])];
      return {
        lead: member?.lead,
        text: member ? this.#revised(member, before[from], item, write) : write(),
      };
    });
  }

  #entries(
    map: Collection,
    members: Member[],
    before: JsonObject,
    after: JsonObject,
    fresh: (holder: Json) => string,
  ): Piece[] {
    const names = members.map(({ name }) => name);
    const written = new Set(names);
    const added = new Map(
      Object.entries(after).filter(
        ([name, value]) => !written.has(name) && !jsonEqual(getKey(before, name), value),
      ),
    );
    const pieces = members.map((member): Piece => {
      const { name, lead, start, end } = member;
      const [old, value] = [getKey(before, name), getKey(after, name)];
      // A merge key stands for no field of its own, and goes if it merges nothing.
      const isIdle = isMap(member.node) && member.node.items.length === 0;
      if (old === undefined) return { name, lead, text: isIdle ? undefined : this.#text.slice(start, end) };
      if (value === undefined) return { name, lead, text: this.#lifted(map, member, old, added) };
      return { name, lead, text: this.#revised(member, old, value, () => fresh({ [name]: value })) };
    });
    // Generated files keep their keys in order.
    const keepsOrder = names.length > 1 && isSorted(names);
    for (const [name, value] of added) {
      const next = keepsOrder ? pieces.findIndex((piece) => (piece.name ?? '') > name) : -1;
      pieces.splice(next < 0 ? pieces.length : next, 0, { name, text: fresh({ [name]: value }) });
    }
    return pieces;
  }

  /** When a map goes and its entries move up into its holder, their text moves too. It takes them out of `added`. */
  #lifted(holder: Collection, member: Member, old: Json, added: Map<string, Json>): string | undefined {
    const { node, start } = member;
    if (!isMap(node) || Boolean(node.flow) !== Boolean(holder.flow) || !isObject(old)) return undefined;
    const moving = [...added].filter(([name]) => Object.hasOwn(old, name));
    const inner = moving.length > 0 && this.revise(node, old, Object.fromEntries(moving));
    if (!inner) return undefined;
    for (const [name] of moving) added.delete(name);
    const heading = this.#text.slice(start, inner.start);
    const comments = /(?<=\s)#[^]*/.exec(heading)?.[0] ?? '';
    const depth = heading.includes('\n')
      ? Math.max(0, this.#columnOf(inner.start) - this.#columnOf(start))
      : 0;
    return (comments + inner.text).replaceAll(new RegExp(`\n {0,${depth}}`, 'g'), '\n');
  }
}
