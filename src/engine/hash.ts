/** FNV-1a, in at most seven letters and digits. Stored keys and puzzle ids rest on it, so it never changes. */
export function hashOf(text: string, seed = 0x811c9dc5): string {
  let hash = seed;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
