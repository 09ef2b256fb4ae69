/** An embedded copy is compact, and neither reads nor writes the visitor's own work. */
export const isEmbedded = (): boolean => new URLSearchParams(location.search).has('embed');
