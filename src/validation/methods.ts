import type { Language } from '../labels.ts';
import type { RunManifest } from '../results/manifest.ts';
import { sum } from '../stats/vectors.ts';
import { FEWEST_MENTIONS } from './coded-figures.ts';
import type { Correction } from './correct.ts';

/** The same thing in each language. */
type Wording = Record<Language, string>;

function scoring(manifest?: RunManifest): Wording {
  if (!manifest) {
    return {
      en: 'Sentences were scored with Hustings; the results have no manifest, so its version and model are not known.',
      ru: 'Предложения размечены программой Hustings; у результатов нет манифеста, поэтому её версия и модель неизвестны.',
    };
  }
  const { versions, model, rules, codebook, options, inputs } = manifest;
  const [pack, ruleSet, book] = [model, rules, codebook].map(({ hash }) => hash.slice(0, 12));
  const files = inputs.filter(({ status }) => status !== 'ignored');
  const read = files.filter(({ status }) => status !== 'skipped').length;
  const method = options.method ?? 'ensemble';
  return {
    en: `Sentences were scored with Hustings ${versions.hustings} (method ${method}; model ${model.name}, ${pack}; rules ${ruleSet}; codebook ${book}, with ${codebook.aspects.length} aspects and ${codebook.actors.length} actors). Of ${files.length} files, ${read} were read.${model.trainedOn ? ` The model was adapted on ${model.trainedOn.length} coded texts, which validation leaves out.` : ''}`,
    ru: `Предложения размечены программой Hustings ${versions.hustings} (метод ${method}; модель ${model.name}, ${pack}; правила ${ruleSet}; кодировочная книга ${book}, аспектов: ${codebook.aspects.length}, акторов: ${codebook.actors.length}). Прочитано файлов: ${read} из ${files.length}.${model.trainedOn ? ` Модель дообучена на размеченных текстах (${model.trainedOn.length}), которые исключены из проверки.` : ''}`,
  };
}

const COUNTING: Wording = {
  en: 'A repeated sentence counts once in a group, and forwarded posts are left out. Shares are of the sentences that mention an aspect.',
  ru: 'Повторяющееся предложение учтено в группе один раз, пересланные сообщения исключены. Доли считаются от предложений, в которых аспект упомянут.',
};

const UNCHECKED: Wording = {
  en: 'No rows were checked by coders, so the 95% intervals reflect the variation between documents and leave out the classifier’s error.',
  ru: 'Кодировщики разметку не проверяли, поэтому 95%-е интервалы отражают разброс между документами и не учитывают ошибки классификатора.',
};

function sampling({ samples, sheets, sentences, aspects }: Correction): Wording {
  const [drawn, coded] = [sum(samples.map((one) => one.drawn)), sum(samples.map((one) => one.coded))];
  const strata = [...new Set(samples.flatMap(({ by }) => by))].map((column) => `${column}, `).join('');
  const seeds = samples.map(({ seed }) => seed).join(', ');
  const coders = Math.max(...samples.map((one) => one.coders));
  const named = sheets.some(({ others }) => others === 'used');
  return {
    en: `From ${sentences} sentences and ${aspects.length} aspects, ${drawn} sentence–aspect pairs were drawn at random (seed ${seeds}; strata: ${strata}whether the classifier found the aspect), pairs that it had not found among them. ${coded} were labelled on sheets that hid its verdict${named ? ', along with any other aspects of the sentence' : ''}. ${coders > 1 ? `A row had up to ${coders} labels; the majority decided, and ties were split.` : 'Each had one label.'}${coded < drawn ? ' The rest were treated as missing at random within strata.' : ''}`,
    ru: `Из предложений (${sentences}) и аспектов (${aspects.length}) случайно отобраны пары «предложение — аспект» (${drawn}; seed ${seeds}; страты: ${strata}нашёл ли классификатор аспект), включая не найденные им. По листам, скрывавшим его оценку, размечено пар: ${coded}${named ? '; указывались и прочие аспекты предложения' : ''}. ${coders > 1 ? `Меток на строку — до ${coders}; решало большинство, при равенстве голосов вес делился поровну.` : 'У каждой строки одна метка.'}${coded < drawn ? ' Остальные пары считались пропущенными случайно внутри страт.' : ''}`,
  };
}

function agreeing({ alpha }: Correction): Wording {
  if (alpha.model === null) return { en: '', ru: '' };
  const [model, coders] = [alpha.model.toFixed(2), alpha.coders?.toFixed(2)];
  return {
    en: `On those rows, Krippendorff’s nominal α was ${model} between the classifier and the coders${coders ? `, and ${coders} among the coders` : ''}.`,
    ru: `На этих строках номинальная α Криппендорфа между классификатором и кодировщиками равна ${model.replace('.', ',')}${coders ? `, между кодировщиками — ${coders.replace('.', ',')}` : ''}.`,
  };
}

function correcting({ cells }: Correction): Wording {
  const fewMisses = cells.some((cell) => cell.fewMisses);
  return {
    en: `Figures were corrected by prediction-powered inference with a tuned weight on the predictions (Angelopoulos, Duchi and Zrnic 2023), weighting each row by the inverse of its chance of selection. In the shares, a missed mention that would stand for over a tenth of a cell was weighted down, and the interval widened instead. The 95% intervals are clustered by document, or by passage in a group of few documents, and take the coders’ labels as true. A cell with under ${FEWEST_MENTIONS} effective coded findings has no corrected figure.${fewMisses ? ' Where the sample held too few pairs that the classifier had not found, no mention rate is given.' : ''}`,
    ru: `Оценки скорректированы методом prediction-powered inference с подобранным весом предсказаний (Angelopoulos, Duchi, Zrnic 2023); вес строки обратен вероятности её отбора. В долях вес пропущенного упоминания, превышающий десятую часть ячейки, уменьшался, а интервал взамен расширялся. 95%-е интервалы учитывают кластеризацию по документам, а в группе, где их мало, — по отрывкам; метки кодировщиков приняты за истинные. Для ячеек, где эффективное число проверенных находок меньше ${FEWEST_MENTIONS}, скорректированная оценка не даётся.${fewMisses ? ' Там, где в выборке слишком мало пар, не найденных классификатором, частота упоминаний не приводится.' : ''}`,
  };
}

/** How the figures were made, for a paper's methods section. With no `correction`, it says what the intervals leave out. */
export function methodsParagraph(
  manifest: RunManifest | undefined,
  correction?: Correction,
  language: Language = 'en',
): string {
  const checking = correction
    ? [sampling, agreeing, correcting].map((part) => part(correction))
    : [UNCHECKED];
  return [scoring(manifest), COUNTING, ...checking].flatMap((wording) => wording[language] || []).join(' ');
}
