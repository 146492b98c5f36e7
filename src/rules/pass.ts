import type { Agenda } from './grammar.ts';
import type { Rule } from './rule.ts';
import type { Assessment, Firing, Scope, Topic } from './scope.ts';
import type { Sentence, Site } from './sentence.ts';

const NEUTRAL: Assessment = { tone: 'neutral', weight: 0 };

export interface RuleResult extends Assessment {
  cause: Firing;
}

/** One run of the rules over a sentence: G, G for one aspect, or E for one term. */
export class Pass implements Scope {
  readonly memory: Scope['memory'] = new Map();
  /** What each rule that fired gave, in order. */
  readonly fired: RuleResult[] = [];
  readonly assessments: Assessment[];
  /** Where the user's rules fired, in this run or those that it builds on. */
  readonly ownRuleSites: Site[];
  topics: readonly Topic[];
  /** What the screen rules set aside. */
  screened: readonly RuleResult[];
  /** By token: whether it lies outside all that was set aside. */
  inView: readonly boolean[];

  private constructor(
    readonly sentence: Sentence,
    private readonly agenda: Agenda,
    readonly term = -1,
    earlier?: Pass,
  ) {
    this.assessments = earlier?.assessments.slice() ?? sentence.sites.map(() => NEUTRAL);
    this.ownRuleSites = earlier?.ownRuleSites.slice() ?? [];
    this.topics = earlier?.topics ?? [];
    this.screened = earlier?.screened ?? [];
    this.inView = earlier?.inView ?? sentence.tokens.map(() => true);
  }

  /** G: every node in turn, from the words up. */
  static general(sentence: Sentence, agenda: Agenda): Pass {
    const pass = new Pass(sentence, agenda);
    if (sentence.tokens.length > 0) for (const site of sentence.sites) pass.assess(site);
    return pass;
  }

  /** G again, less the nodes that the screen rules find to be about something else. */
  screen(own: readonly number[], others: readonly number[]): Pass {
    if (own.length + others.length === 0) return this;
    const pass = new Pass(this.sentence, this.agenda, -1, this);
    pass.topics = topicsOf(this.sentence, own, others);
    const screened: RuleResult[] = [];
    const inView = [...this.inView];
    const stale = new Set<Site | undefined>();
    for (const site of this.sentence.sites) {
      const isFree = site.parent && pass.topics[site.id] !== 'own';
      const result = isFree ? pass.applyFirst(this.agenda.screen[site.kind], site) : undefined;
      if (result) {
        while ((screened.at(-1)?.cause.site.first ?? -1) >= site.first) screened.pop();
        screened.push(result);
        inView.fill(false, site.first, site.last + 1);
      } else if (stale.has(site)) pass.assess(site);
      else continue;
      stale.add(site.parent);
    }
    pass.screened = screened;
    pass.inView = inView;
    return pass;
  }

  /**
   * E: one walk from the term's head word to the root. Where no term rule matches, the general rules
   * decide, reading what the walk has found so far in place of G.
   */
  towards(term: number): Pass {
    const pass = new Pass(this.sentence, this.agenda, term, this);
    let departed = false;
    for (let site: Site | undefined = this.sentence.leaves[term]; site; site = site.parent) {
      if (pass.applyFirst(this.agenda.term[site.kind], site)) departed = true;
      else if (departed) pass.assess(site);
    }
    return pass;
  }

  get result(): Assessment {
    return this.assessments[this.sentence.root.id];
  }

  private assess(site: Site): void {
    this.assessments[site.id] = site.kind === 'word' ? this.listed(site.head) : NEUTRAL;
    this.applyFirst(this.agenda.compose[site.kind], site);
    for (const rule of this.agenda.adjust[site.kind]) this.apply(rule, site);
  }

  /** A phrase of the lexicon gives its tone to its head word alone. */
  private listed(token: number): Assessment {
    const entry = this.sentence.entries[token];
    return entry?.head === token ? { tone: entry.tone, weight: 1, cause: { entry } } : NEUTRAL;
  }

  private applyFirst(rules: Rule[], site: Site): RuleResult | undefined {
    for (const rule of rules) {
      const result = this.apply(rule, site);
      if (result) return result;
    }
    return undefined;
  }

  private apply(rule: Rule, site: Site): RuleResult | undefined {
    const captures = rule.matcher(site, this);
    const conclusion = captures && rule.conclude(site, captures, this);
    if (!conclusion) return undefined;
    const { tone, weight, premises } = conclusion;
    const result = { tone, weight, cause: { rule, site, captures, premises } };
    this.assessments[site.id] = result;
    this.fired.push(result);
    if (!rule.source.shipped) this.ownRuleSites.push(site);
    return result;
  }
}

function topicsOf({ sites, leaves }: Sentence, own: readonly number[], others: readonly number[]): Topic[] {
  const topics = sites.map((): Topic => 'none');
  const mark = (token: number, topic: Topic): void => {
    let site: Site | undefined = leaves[token];
    for (; site && topics[site.id] !== topic; site = site.parent) topics[site.id] = topic;
  };
  for (const token of others) mark(token, 'other');
  for (const token of own) mark(token, 'own');
  return topics;
}
