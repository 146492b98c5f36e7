import { stringify } from 'yaml';
import type { DiscoveredName } from './discover.ts';

/** A codebook of the names, whose entries can also be pasted under another's `actors`. */
export function namesAsYaml(names: readonly DiscoveredName[]): string {
  const entries = names.map(({ id, aliases, kind, count }) => {
    const entry = stringify({ id, aliases }, { collectionStyle: 'flow', lineWidth: 0 }).trim();
    return `  - ${entry} # ${kind}, ${count} ${count === 1 ? 'mention' : 'mentions'}\n`;
  });
  return names.length > 0 ? `actors:\n${entries.join('')}` : 'actors: []\n';
}
