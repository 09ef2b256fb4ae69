import { readFileSync } from 'node:fs';

/** What a Go struct says about one JSON field, and OpenAPI does not. */
export interface GoField {
  name: string;
  pointer: boolean;
  omitted: boolean;
}

const KIND = { pointer: 22, struct: 25 };
const SECTION = { programBits: 1, relocations: 4 };
// Offsets in Go's `abi.StructType` and the `abi.UncommonType` that follows it.
const AT = { flags: 20, kind: 23, name: 40, fields: 56, count: 64, capacity: 72, package: 80, end: 96 };
const FIELD_BYTES = 24;

/** A 64-bit ELF program laid out as it is in memory, with the section that holds Go's type descriptors. */
function load(path: string) {
  const file = readFileSync(path);
  const word = (offset: number) => Number(file.readBigUInt64LE(offset));
  const sections = Array.from({ length: file.readUInt16LE(0x3c) }, (_, index) => {
    const header = word(0x28) + index * file.readUInt16LE(0x3a);
    return {
      name: file.readUInt32LE(header),
      type: file.readUInt32LE(header + 4),
      address: word(header + 16),
      offset: word(header + 24),
      size: word(header + 32),
    };
  });
  const mapped = sections.filter(({ type, address }) => type === SECTION.programBits && address > 0);
  const memory = Buffer.alloc(Math.max(...mapped.map(({ address, size }) => address + size)));
  for (const { address, offset, size } of mapped) file.copy(memory, address, offset, offset + size);
  for (const { offset, size } of sections.filter(({ type }) => type === SECTION.relocations)) {
    for (let entry = offset; entry < offset + size; entry += 24)
      file.copy(memory, word(entry), entry + 16, entry + 24);
  }
  const names = sections[file.readUInt16LE(0x3e)]?.offset ?? 0;
  const types = sections.find(
    ({ name }) => file.toString('latin1', names + name, file.indexOf(0, names + name)) === '.data.rel.ro',
  );
  if (!types) throw new Error(`${path} is not the position-independent Linux build that this script reads.`);
  return { memory, start: types.address, end: types.address + types.size };
}

/**
 * The JSON fields of every struct in a Go program, by `package/path.Name`, in the order of their declaration.
 * They come from the type descriptors that Go keeps for reflection.
 */
export function readGoStructs(path: string): Map<string, GoField[]> {
  const { memory, start, end } = load(path);
  const word = (address: number) => Number(memory.readBigUInt64LE(address));
  const kindOf = (type: number) => memory.readUInt8(type + AT.kind) & 31;
  const text = (address: number) => {
    const first = memory.readUInt8(address);
    const [length, from] =
      first < 128 ? [first, address + 1] : [first - 128 + memory.readUInt8(address + 1) * 128, address + 2];
    return { value: memory.toString('utf8', from, from + length), next: from + length };
  };
  const nameAt = (offsetAddress: number) => text(start + memory.readInt32LE(offsetAddress) + 1).value;

  function fieldsOf(struct: number): GoField[] {
    return Array.from(
      { length: word(struct + AT.count) },
      (_, index) => word(struct + AT.fields) + index * FIELD_BYTES,
    ).flatMap((field) => {
      const [label, type] = [word(field), word(field + 8)];
      const tags = memory.readUInt8(label) & 2 ? text(text(label + 1).next).value : '';
      const [name, ...options] = /json:"([^"]*)"/.exec(tags)?.[1]?.split(',') ?? ['-'];
      if (!name) return kindOf(type) === KIND.struct ? fieldsOf(type) : [];
      // `omitempty` does nothing for a struct.
      const omitted =
        options.includes('omitzero') || (options.includes('omitempty') && kindOf(type) !== KIND.struct);
      return name === '-' ? [] : [{ name, pointer: kindOf(type) === KIND.pointer, omitted }];
    });
  }

  const structs = new Map<string, GoField[]>();
  for (let type = start; type < end - AT.end; type += 8) {
    const isNamedStruct =
      kindOf(type) === KIND.struct &&
      word(type + AT.fields) === type + AT.end &&
      word(type + AT.count) === word(type + AT.capacity);
    if (!isNamedStruct || !nameAt(type + AT.package).startsWith('k8s.io/')) continue;
    structs.set(
      `${nameAt(type + AT.package)}.${nameAt(type + AT.name)
        .split('.')
        .at(-1)}`,
      fieldsOf(type),
    );
  }
  return structs;
}
