/** Stores what the screen and both readers of WORK/pack say of the held-out pairs, for calibration. Usage: observe.ts WORK */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, type Language } from '../../src/labels.ts';
import { featuresOf } from '../../src/scorer/decision.ts';
import { type PoliticalRow, readAspectTable, readCorpus } from '../corpora.ts';
import { evidenceOn, openScorer } from '../evidence.ts';
import { actorPairs, allPairs, type LabelledPair, mentionedPairs, topicPairs } from '../pairs.ts';
import type { Observed, ObservedSet } from './observed.ts';
import { setAsideRows, setAsideTargets } from './set-aside.ts';

const [work] = process.argv.slice(2);
const scorer = await openScorer(join(work, 'pack'));
const table = readAspectTable();

function setsOf(language: Language): Record<ObservedSet, LabelledPair[]> {
  const dev = (set: string): PoliticalRow[] => readCorpus(`political-aspects/${language}.${set}.dev`);
  const aside = setAsideRows(language);
  return {
    real: allPairs(dev('real')),
    running: allPairs(dev('running')),
    leaflets: mentionedPairs(dev('leaflets')),
    topics: topicPairs(dev('leaflets')),
    aside: mentionedPairs(aside),
    actors: actorPairs([...dev('real'), ...aside]),
    targets: setAsideTargets(language),
  };
}

const observed: Observed[] = [];
for (const language of LANGUAGES) {
  for (const [set, pairs] of Object.entries(setsOf(language)) as Array<[ObservedSet, LabelledPair[]]>) {
    // The tone of what is absent is of no use, and would cost a second reading.
    for (const assumeMentioned of [true, false]) {
      const own = pairs.filter(({ label }) => (label !== 'absent') === assumeMentioned);
      for await (const { pair, evidence } of evidenceOn(scorer, own, { assumeMentioned })) {
        const { answer, inquiry } = evidence;
        if (!answer || !featuresOf(answer)) continue;
        const isTrained = Object.hasOwn(table, pair.aspect) && table[pair.aspect].group !== 'unseen';
        observed.push({
          set,
          label: pair.label,
          frame: pair.frame,
          occasion: {
            language,
            isTarget: inquiry.isPinned,
            mentionKind: isTrained ? 'trainedMention' : 'openMention',
          },
          logits: answer.counted[0].logits,
        });
      }
    }
  }
}
writeFileSync(join(work, 'observed.json'), JSON.stringify(observed));
