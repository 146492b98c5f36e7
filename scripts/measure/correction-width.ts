/** How much our real verdicts narrow the intervals of the shares, on the `real` sets. */
import { createAnalyzer } from '../../src/analyzer/create.ts';
import type { Verdict } from '../../src/analyzer/types.ts';
import { LANGUAGES, POLARITIES, type Polarity } from '../../src/labels.ts';
import { groupBy } from '../../src/stats/group.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { sum } from '../../src/stats/vectors.ts';
import type { Estimate } from '../../src/validation/figures.ts';
import { documentOf, type PoliticalRow, readCorpus } from '../corpora.ts';
import { correctSample, type Sentence } from './correction-campaign.ts';

const SAMPLES = 200;

type Found = Verdict & { aspect: string };

function verdictsOf(findings: readonly Found[]): Pick<Sentence, 'found' | 'probabilities'> {
  return {
    found: new Map(findings.map(({ aspect, label }) => [aspect, label as Polarity])),
    probabilities: new Map(
      findings.map(({ aspect, probabilities }) => [
        aspect,
        POLARITIES.map((tone) => probabilities?.[tone] ?? 0),
      ]),
    ),
  };
}

/** Both languages' sentences as `analyze` reads them, and each labelled pair by itself, with its mention given. */
export async function scoreReal(
  split: string,
): Promise<Record<'sentences' | 'pairs', Sentence[]> & { aspects: string[] }> {
  const analyzer = await createAnalyzer({ threads: 1 });
  const [sentences, pairs, group] = [[] as Sentence[], [] as Sentence[], []];
  for (const language of LANGUAGES) {
    const scoring = readCorpus<PoliticalRow>(`political-aspects/${language}.real.${split}`).map(
      async (row, start) => {
        const { text, unsure = [] } = row;
        const place = { key: text, text, document: documentOf(row), start, language, group };
        const findings = (await analyzer.analyze(text, { language })).filter(
          ({ aspect }) => aspect && !unsure.includes(aspect),
        );
        const truth = new Map(Object.entries(row.aspects));
        sentences.push({ ...place, truth, ...verdictsOf(findings as Found[]) });
        for (const [aspect, tone] of truth) {
          const verdict = (await analyzer.classify({
            text,
            aspect,
            language,
            assumeMentioned: true,
          })) as Verdict;
          const key = text + aspect;
          pairs.push({
            ...place,
            key,
            document: key,
            truth: new Map([['given', tone]]),
            ...verdictsOf([{ ...verdict, aspect: 'given' }]),
          });
        }
      },
    );
    await Promise.all(scoring);
  }
  await analyzer.close();
  const inOrder = (all: Sentence[]): Sentence[] =>
    [...groupBy(all, ({ key }) => key)].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, [first]]) => first);
  return {
    sentences: inOrder(sentences),
    pairs: inOrder(pairs),
    aspects: analyzer.codebook.aspects.map(({ id }) => id),
  };
}

/** An archive of documents drawn at random from these, `times` as many. */
function resampled(sentences: readonly Sentence[], times: number, random: () => number): Sentence[] {
  const documents = [...groupBy(sentences, ({ document }) => document).values()];
  return Array.from({ length: times * documents.length }, (_, copy) =>
    documents[Math.floor(random() * documents.length)].map((one) => ({
      ...one,
      key: `${copy} ${one.key}`,
      document: `${copy}`,
    })),
  ).flat();
}

/** The mean width of the three shares' intervals, over the aspects together, and how often the corrected ones hold the set's shares. */
export function widthsOf(
  sentences: readonly Sentence[],
  aspects: string[],
  others: boolean,
  times?: number,
): Record<'coders' | 'corrected' | 'coverage', number> {
  const random = seededRandom(1);
  const labels = sentences.flatMap(({ truth }) => [...truth.values()]);
  const intervals = Array.from({ length: SAMPLES }, (_, seed) => {
    const [{ coders, corrected }] = correctSample(
      times ? resampled(sentences, times, random) : sentences,
      aspects,
      { seed, others },
    ).cells;
    return POLARITIES.map((share) => {
      const [alone, ours] = [coders?.[share], corrected?.[share]] as Estimate[];
      const truth = labels.filter((label) => label === share).length / labels.length;
      return {
        coders: alone.high - alone.low,
        corrected: ours.high - ours.low,
        coverage: Number(ours.low <= truth && truth <= ours.high),
      };
    });
  }).flat();
  const meanOf = (kind: keyof (typeof intervals)[0]): number =>
    sum(intervals.map((one) => one[kind])) / intervals.length;
  return { coders: meanOf('coders'), corrected: meanOf('corrected'), coverage: meanOf('coverage') };
}
