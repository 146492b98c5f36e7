import { nodeTestsOf, type Test } from './node-tests.ts';
import type { Place, Placed } from './place.ts';
import { childrenInOrder, joined, orWordItself, RELATE } from './relations.ts';
import { listOf, type Pattern, RELATIONS, type Relation } from './schema.ts';
import { type Matcher, NO_CAPTURES } from './scope.ts';

/** What the names in a pattern stand for. Each refuses a name that it does not know. */
export interface Names {
  words(lemma: NonNullable<Pattern['lemma']>, place: Place): ReadonlySet<string>;
  pattern(name: string, place: Place): Placed<Pattern>;
}

export interface CompiledPattern {
  matcher: Matcher;
  /** The names that every match gives to nodes whose tone is known. */
  captured: string[];
}

/** Where a pattern looks, from the node that the rule is tried on. Tones flow upwards, so none is known `outside`. */
type Reach = 'self' | 'below' | 'outside';

const MOST_PARTS = 1000;

/** Compiles one rule's pattern into a closure. */
export class PatternCompiler {
  /** Whether any part asks about the term. */
  usesTerm = false;
  /** Whether any part asks about the topic. */
  usesTopic = false;
  private parts = 0;
  private readonly expanding = new Set<string>();

  constructor(private readonly names: Names) {}

  compile(pattern: Pattern, place: Place, reach: Reach = 'self'): CompiledPattern {
    if (++this.parts > MOST_PARTS) place.refuse(`the rule has more than ${MOST_PARTS} parts`);
    if (reach === 'outside' && (pattern.polarity || pattern.tone || pattern.weight)) {
      place.refuse('the polarity of a node above or beside this one is not known yet: match on their parent');
    }
    this.usesTerm ||= pattern.term !== undefined || pattern.agrees !== undefined;
    this.usesTopic ||= pattern.topic !== undefined;
    const tests = nodeTestsOf(
      pattern,
      pattern.lemma ? this.names.words(pattern.lemma, place.at('lemma')) : undefined,
    );
    const parts = this.partsOf(pattern, place, reach);
    const captured = parts.flatMap((part) => part.captured);
    if (pattern.as && reach !== 'outside') captured.push(pattern.as);
    return {
      matcher: allOf(
        tests,
        parts.map((part) => part.matcher),
        pattern.as,
      ),
      captured,
    };
  }

  private partsOf(pattern: Pattern, place: Place, reach: Reach): CompiledPattern[] {
    const each = (key: 'all' | 'any' | 'children', within: Reach): CompiledPattern[] =>
      (pattern[key] ?? []).map((part, index) => this.compile(part, place.at(key, index), within));

    const parts = listOf(pattern.is ?? []).map((name) => this.named(name, place.at('is'), reach));
    for (const relation of RELATIONS) {
      const other = pattern[relation];
      if (!other) continue;
      const { matcher, captured } = this.compile(other, place.at(relation), reachAfter(relation, reach));
      const related = RELATE[relation](matcher, Boolean(other.term));
      const mayBeWord = relation === 'has' && reach !== 'self';
      parts.push({ matcher: mayBeWord ? orWordItself(related, matcher) : related, captured });
    }
    if (pattern.children) {
      const children = each('children', reachAfter('child', reach));
      const matcher = childrenInOrder(children.map((child) => child.matcher));
      parts.push({ matcher, captured: children.flatMap((child) => child.captured) });
    }
    parts.push(...each('all', reach));
    if (pattern.any) parts.push(anyOf(each('any', reach)));
    if (pattern.not) {
      const { matcher } = this.compile(pattern.not, place.at('not'), reach);
      parts.push({
        matcher: (site, scope) => (matcher(site, scope) ? undefined : NO_CAPTURES),
        captured: [],
      });
    }
    return parts;
  }

  private named(name: string, usedAt: Place, reach: Reach): CompiledPattern {
    if (this.expanding.has(name)) usedAt.refuse(`the pattern "${name}" refers to itself`);
    const { value, place } = this.names.pattern(name, usedAt);
    this.expanding.add(name);
    const compiled = this.compile(value, place, reach);
    this.expanding.delete(name);
    return compiled;
  }
}

function reachAfter(relation: Relation, reach: Reach): Reach {
  if (reach === 'outside' || relation === 'parent' || relation === 'inside') return 'outside';
  return reach === 'self' && (relation === 'precedes' || relation === 'follows') ? 'outside' : 'below';
}

function allOf(tests: Test[], matchers: Matcher[], name?: string): Matcher {
  if (tests.length === 0 && matchers.length === 1 && !name) return matchers[0];
  return (site, scope) => {
    for (const test of tests) if (!test(site, scope)) return undefined;
    let captures = NO_CAPTURES;
    for (const matcher of matchers) {
      const found = matcher(site, scope);
      if (!found) return undefined;
      captures = joined(captures, found);
    }
    return name ? [[name, site], ...captures] : captures;
  };
}

function anyOf(options: CompiledPattern[]): CompiledPattern {
  return {
    captured: options[0].captured.filter((name) => options.every(({ captured }) => captured.includes(name))),
    matcher: (site, scope) => {
      for (const { matcher } of options) {
        const captures = matcher(site, scope);
        if (captures) return captures;
      }
      return undefined;
    },
  };
}
