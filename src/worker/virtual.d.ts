declare module 'virtual:first-structs' {
  export const version: string;
  export const kinds: unknown[];
  export const first: Record<string, import('../engine/internal.ts').Struct>;
}

declare module 'virtual:other-structs' {
  const structs: Record<string, import('../engine/internal.ts').Struct>;
  export default structs;
}
