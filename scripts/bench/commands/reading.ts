/** The commands that read texts, or score them. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { withAnalyzer } from '../../../src/cli/options.ts';
import { loadCodebook } from '../../../src/codebook/load.ts';
import type { Analyzer, AnalyzerOptions } from '../../../src/index.ts';
import { shippedPath } from '../../../src/shipped.ts';
import { articles, draw, fresh, paragraphs, save, saveFolder, saveRows, sentences } from './inputs.ts';
import { command, hustings, type Row } from './row.ts';

const CAMPAIGN_FILES = 9;

function byAnalyzer(use: (analyzer: Analyzer) => Promise<unknown>, options: AnalyzerOptions = {}) {
  return (): Promise<unknown> => withAnalyzer(options, use, hustings.createAnalyzer);
}

/** Each rule is for a number of its own, so that none shadows another. */
function ownRules(count: number): string {
  const rules = Array.from({ length: count }, (_, at) => String(7000 + at)).map((number) => ({
    id: `sold-${number}`,
    says: `To sell ${number} of anything is bad.`,
    match: { kind: 'clause', has: { lemma: number }, child: { role: 'subject', term: true } },
    // biome-ignore lint/suspicious/noThenProperty: it is the rule language's key.
    then: { polarity: 'negative' },
    examples: [
      { text: `The [council] sold ${number} houses.`, expect: 'negative' },
      { text: `They sold ${number} [houses].`, expect: 'no-match' },
    ],
  }));
  return save('rules.yaml', stringify(rules));
}

export const READING: Row[] = [
  command('text', [1, 2000], 'articles', (size) => ({ args: [saveFolder(articles(size))] })),
  command('text --format jsonl', [CAMPAIGN_FILES, 50 * CAMPAIGN_FILES], 'files of eight formats', (size) => {
    const folder = fresh('campaigns');
    for (let copy = 0; copy < size / CAMPAIGN_FILES; copy++)
      cpSync(shippedPath('examples/campaign'), join(folder, String(copy)), { recursive: true });
    return { args: [folder] };
  }),
  command('analyze --discover', [1, 150], 'articles', async (size) => {
    const [texts, codebook] = [articles(size), await loadCodebook()];
    const documents = texts.map((text) => ({ name: '', text: [text] }));
    return { args: [saveFolder(texts)], call: () => hustings.discoverNames(documents, codebook) };
  }),
  command('parse', [1, 500], 'sentences', async (size) => {
    const text = await paragraphs(size);
    return { args: [save('text.txt', text)], call: byAnalyzer((analyzer) => analyzer.parse(text)) };
  }),
  command('explain', [1, 20], 'sentences', async (size) => {
    const russian = (await sentences(2 * size)).filter(({ language }) => language === 'ru');
    const pair = { text: russian.map(({ text }) => text).join(' '), aspect: russian[0].aspect };
    return {
      args: ['--text', pair.text, '--aspect', pair.aspect],
      call: byAnalyzer((analyzer) => analyzer.classify(pair, { explain: true })),
    };
  }),
  command('evaluate', [10, 300], 'pairs', (size) => ({
    args: [saveRows(draw('targets/ru.rusentne.dev', size))],
  })),
  command('audit', [1, 10], 'names', async (size) => {
    const { actors } = await loadCodebook(shippedPath('rules/audit/codebook.yaml'));
    const codebook = save('actors.yaml', stringify({ actors: actors.slice(0, size).map(({ id }) => id) }));
    return { args: ['--codebook', codebook], call: byAnalyzer(hustings.auditNames, { codebook }) };
  }),
  ...['check', 'list', 'test'].map((verb) =>
    command(`rules ${verb}`, [1, 100], 'own rules', (size) => ({ args: [ownRules(size)] })),
  ),
];
