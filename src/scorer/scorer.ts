import { observationOf } from '../adapt/observation.ts';
import { failureOf } from '../analyzer/failure.ts';
import type { Failure } from '../analyzer/types.ts';
import { CodebookIndex } from '../codebook/lookup.ts';
import { HustingsError } from '../errors.ts';
import { Gate } from '../gate/gate.ts';
import type { Language } from '../labels.ts';
import { Network } from '../neural/network.ts';
import { Pack } from '../neural/pack.ts';
import type { Rulebook } from '../rules/index.ts';
import { languageOf } from '../text/language.ts';
import { loadMorphology } from '../text/morphology.ts';
import { Names } from '../text/names.ts';
import { type Passage, passageOf } from '../text/passage.ts';
import { Arbiter, absence, type Evidence } from './decision.ts';
import { explain } from './explanation.ts';
import { Inquirer } from './inquiry.ts';
import { RuleMethod } from './rule-method.ts';
import { rulebookOf } from './rulebook.ts';
import { Syntax } from './syntax.ts';
import type { Loaded, Outcome, Parsed, ParseTask, Rated, RateTask, ScorerSetup, Task } from './task.ts';
import { TermFinder } from './terms.ts';

/** What was found of each of a task's aspects. */
export interface Dossier {
  language: Language;
  evidence: Evidence[];
}

/** The whole way from a text to its verdicts, on one thread. Each inference process holds one. */
export class Scorer {
  readonly loaded: Loaded;
  readonly #network: Network;
  readonly #names: Names;
  readonly #inquirer: Inquirer;
  readonly #syntax: Syntax;
  readonly #rules: RuleMethod;
  readonly #arbiter: Arbiter;

  private constructor({ codebook }: ScorerSetup, pack: Pack, network: Network, rulebook: Rulebook) {
    const index = new CodebookIndex(codebook);
    this.loaded = { model: pack.identity, rules: { hash: rulebook.hash } };
    this.#network = network;
    this.#names = new Names(pack.text('common-words.txt').split('\n'));
    this.#inquirer = new Inquirer(index, this.#names, rulebook.hasBinding);
    this.#syntax = new Syntax(pack, network);
    this.#rules = new RuleMethod(rulebook, this.#syntax, new TermFinder(network, index));
    this.#arbiter = new Arbiter(
      new Gate(pack.json('gate.json')),
      network.threshold,
      rulebook.hasBinding,
      network.adaptation,
    );
  }

  static async create(setup: ScorerSetup, given?: Rulebook): Promise<Scorer> {
    const rulebook = given ?? (await rulebookOf(setup));
    const [pack] = await Promise.all([Pack.open(setup.model), loadMorphology()]);
    return new Scorer(setup, pack, await Network.open(pack), rulebook);
  }

  /** One outcome for each task, in order. A bad task fails alone. */
  async run(tasks: readonly Task[]): Promise<Outcome[]> {
    const dossiers = await this.investigate(tasks.filter((task) => task.kind === 'rate'));
    const outcomes: Outcome[] = [];
    for (const task of tasks) {
      if (task.kind === 'parse') {
        outcomes.push(await this.#parse(task).catch(failureOf));
        continue;
      }
      const dossier = dossiers.shift() as Dossier | Failure;
      outcomes.push('error' in dossier ? dossier : this.#conclude(task, dossier));
    }
    return outcomes;
  }

  /** The evidence that `run` decides on. Calibration and the gate are fitted on it. */
  async investigate(tasks: readonly RateTask[]): Promise<Array<Dossier | Failure>> {
    const dossiers: Array<Dossier | Failure> = [];
    for (const task of tasks) dossiers.push(await this.#open(task).catch(failureOf));
    const open = dossiers
      .flatMap((dossier) => ('error' in dossier ? [] : dossier.evidence))
      .filter(({ inquiry: { settled, task } }) => settled !== false || task.assumeMentioned || task.observe);
    const mayParse = tasks.some(({ method, explain }) => method !== 'neural' || explain);
    const answers = await this.#network.answer(
      open.map(({ inquiry }) => inquiry),
      mayParse,
    );
    for (const [index, evidence] of open.entries()) {
      const answer = answers[index];
      evidence.mention = answer.mention;
      if (!('counted' in answer)) continue;
      evidence.answer = answer;
      if (this.#arbiter.needsRules(evidence.inquiry, answer)) {
        evidence.ruling = await this.#rules.rule(evidence.inquiry, answer);
      }
    }
    return dossiers;
  }

  async #open(task: RateTask): Promise<Dossier> {
    const passage = readable(passageOf(task.text, task.span && [task.span.start, task.span.end]));
    const language = await languageOf(passage, this.#names, task.language);
    const inquiries = this.#inquirer.inquiriesOf(task, passage, language);
    return { language, evidence: inquiries.map((inquiry) => ({ inquiry })) };
  }

  /** A tree is no verdict, so a stated language is taken at its word, and figures and marks need none. */
  async #parse({ text, language: stated }: ParseTask): Promise<Parsed> {
    const passage = readable(passageOf(text));
    const language = stated ?? (/\p{L}/u.test(text) ? await languageOf(passage, this.#names) : 'en');
    return { language, tokens: await this.#syntax.parseWhole(passage, language) };
  }

  #conclude(task: RateTask, { evidence, language }: Dossier): Rated {
    if (task.observe) return { verdicts: [], observations: evidence.map(observationOf) };
    const decided = evidence.map((item) => ({ item, decision: this.#arbiter.decide(item) }));
    const kept = decided.filter(({ decision }) => !task.findings || decision.verdict.label !== 'absent');
    if (kept.length === 0) {
      const mention = Math.max(0, ...decided.map(({ decision }) => decision.verdict.mention));
      return { verdicts: [{ aspect: null, verdict: absence(mention, language) }] };
    }
    const verdicts = kept.map(({ item, decision }) => ({
      aspect: item.inquiry.id,
      verdict: task.explain
        ? { ...decision.verdict, explanation: explain(item, decision) }
        : decision.verdict,
    }));
    return { verdicts };
  }
}

function readable(passage: Passage): Passage {
  if (passage.words.length === 0) throw new HustingsError('invalid_input', 'The text has no words.');
  return passage;
}
