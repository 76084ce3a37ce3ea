export const hint = {};
