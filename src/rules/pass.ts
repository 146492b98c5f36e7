import type { Agenda } from './grammar.ts';
import type { Rule } from './rule.ts';
import type { Assessment, Firing, Scope } from './scope.ts';
import type { Sentence, Site } from './sentence.ts';

const NEUTRAL: Assessment = { tone: 'neutral', weight: 0 };

export interface RuleResult extends Assessment {
  cause: Firing;
}

/** One run of the rules over a sentence: G, or E for one term. */
export class Pass implements Scope {
  readonly memory: Scope['memory'] = new Map();
  /** What each rule that fired gave, in order. */
  readonly fired: RuleResult[] = [];

  private constructor(
    readonly sentence: Sentence,
    private readonly agenda: Agenda,
    readonly assessments: Assessment[],
    readonly term: number,
  ) {}

  /** G: every node in turn, from the words up. */
  static general(sentence: Sentence, agenda: Agenda): Pass {
    const pass = new Pass(
      sentence,
      agenda,
      sentence.sites.map(() => NEUTRAL),
      -1,
    );
    if (sentence.tokens.length > 0) for (const site of sentence.sites) pass.assess(site);
    return pass;
  }

  /**
   * E: one walk from the term's head word to the root. Where no term rule matches, the general rules
   * decide, reading what the walk has found so far in place of G.
   */
  towards(term: number): Pass {
    const pass = new Pass(this.sentence, this.agenda, [...this.assessments], term);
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

  private applyFirst(rules: Rule[], site: Site): boolean {
    for (const rule of rules) if (this.apply(rule, site)) return true;
    return false;
  }

  private apply(rule: Rule, site: Site): boolean {
    const captures = rule.matcher(site, this);
    const conclusion = captures && rule.conclude(site, captures, this);
    if (!conclusion) return false;
    const { tone, weight, premises } = conclusion;
    const result = { tone, weight, cause: { rule, site, captures, premises } };
    this.assessments[site.id] = result;
    this.fired.push(result);
    return true;
  }
}
