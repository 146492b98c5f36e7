import { covers } from '../syntax/tree.ts';
import type { Relation } from './schema.ts';
import { type Captures, type Matcher, NO_CAPTURES, type Scope } from './scope.ts';
import type { Site } from './sentence.ts';

/**
 * Runs a search once for each node in a pass. However searches are nested, a pass then costs no more
 * than the size of the tree times the size of the rule.
 */
function remembered<T>(search: (site: Site, scope: Scope) => T): (site: Site, scope: Scope) => T {
  return (site, scope) => {
    let results = scope.memory.get(search) as Map<Site, T> | undefined;
    if (!results) {
      results = new Map();
      scope.memory.set(search, results);
    }
    if (results.has(site)) return results.get(site) as T;
    const result = search(site, scope);
    results.set(site, result);
    return result;
  };
}

function child(matcher: Matcher): Matcher {
  return (site, scope) => {
    for (const candidate of site.children) {
      const captures = matcher(candidate, scope);
      if (captures) return captures;
    }
    return undefined;
  };
}

function head(matcher: Matcher): Matcher {
  return (site, scope) => {
    for (const candidate of site.children) if (candidate.head === site.head) return matcher(candidate, scope);
    return undefined;
  };
}

/** A search for a node that holds the term need only go down towards the term. */
function has(matcher: Matcher, holdsTerm: boolean): Matcher {
  const below: Matcher = remembered(
    child((site, scope) => {
      if (holdsTerm && !covers(site, scope.term)) return undefined;
      return matcher(site, scope) ?? (site.kind === 'word' ? undefined : below(site, scope));
    }),
  );
  return below;
}

/** A predicate of one word "has" that word, just as a longer predicate would. */
export function orWordItself(search: Matcher, matcher: Matcher): Matcher {
  return (site, scope) => (site.kind === 'word' ? matcher(site, scope) : search(site, scope));
}

function parent(matcher: Matcher): Matcher {
  const once = remembered(matcher);
  return (site, scope) => site.parent && once(site.parent, scope);
}

function inside(matcher: Matcher): Matcher {
  const above: Matcher = parent((site, scope) => matcher(site, scope) ?? above(site, scope));
  return above;
}

/** Only the farthest matching sibling on a side matters, so one scan serves all of a node's children. */
function sibling(matcher: Matcher, side: 1 | -1): Matcher {
  const farthest = remembered(({ children }, scope) => {
    for (const candidate of side === 1 ? children.toReversed() : children) {
      const captures = matcher(candidate, scope);
      if (captures) return { position: candidate.first, captures };
    }
    return undefined;
  });
  return (site, scope) => {
    const found = site.parent && farthest(site.parent, scope);
    return found && (found.position - site.first) * side > 0 ? found.captures : undefined;
  };
}

export const RELATE: Record<Relation, (matcher: Matcher, holdsTerm: boolean) => Matcher> = {
  head,
  child,
  has,
  parent,
  inside,
  precedes: (matcher) => sibling(matcher, 1),
  follows: (matcher) => sibling(matcher, -1),
};

export function childrenInOrder(matchers: Matcher[]): Matcher {
  return (site, scope) => {
    let captures = NO_CAPTURES;
    let matched = 0;
    for (const candidate of site.children) {
      const found = matchers[matched](candidate, scope);
      if (!found) continue;
      captures = joined(captures, found);
      if (++matched === matchers.length) return captures;
    }
    return undefined;
  };
}

export function joined(a: Captures, b: Captures): Captures {
  return b.length === 0 ? a : a.length === 0 ? b : [...a, ...b];
}
