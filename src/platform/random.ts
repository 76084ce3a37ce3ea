/** `randomUUID` is missing from pages that are not served securely. */
export const randomWord = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
