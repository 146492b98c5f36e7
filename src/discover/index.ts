import type { discoverNames as discover } from './discover.ts';

export type { DiscoveredName, DiscoverOptions } from './discover.ts';

/** The people and parties that some documents often name and a codebook lacks. No network is run. */
export const discoverNames: typeof discover = async (...given) =>
  (await import('./discover.ts')).discoverNames(...given);
