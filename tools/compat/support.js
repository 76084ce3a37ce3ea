import { createRequire } from 'node:module';
import { OLDEST } from '../site/browsers.js';

/** MDN's compatibility data. */
export const DATA = createRequire(import.meta.url)('@mdn/browser-compat-data');

const atMost = (version, limit) =>
  typeof version === 'string' && version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

/**
 * Those of our oldest browsers that lack a feature, as a phrase. Empty if none does, or if the data ignores it.
 * @param {object | undefined} feature a node of `DATA`
 * @param {{ prefixed?: boolean }} [options] whether a vendor's prefix will do
 */
export function lackedBy(feature, { prefixed = false } = {}) {
  const { support } = feature?.__compat ?? {};
  const has = (name, oldest) =>
    [support[name]]
      .flat()
      .some(
        (entry) =>
          atMost(entry.version_added, oldest) &&
          !atMost(entry.version_removed, oldest) &&
          !entry.flags &&
          (prefixed || !(entry.prefix || entry.alternative_name)),
      );
  return Object.entries(support ? OLDEST : {})
    .filter(([name, oldest]) => !has(name, oldest))
    .map(([name, oldest]) => `${DATA.browsers[name].name} ${oldest}`)
    .join(', ');
}
