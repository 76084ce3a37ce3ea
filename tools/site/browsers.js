/** The oldest browsers that play the game, by their names in MDN's compatibility data. */
export const OLDEST = { safari: '15.4', safari_ios: '15.4', chrome: '100', firefox: '115' };

/** The same, as Vite names them. */
export const TARGETS = Object.entries(OLDEST).map(([name, version]) => name.replace('safari_', '') + version);

/** The methods of `Array` that polyfills.ts provides. */
export const POLYFILLED = ['toReversed', 'toSorted', 'toSpliced', 'with'];
