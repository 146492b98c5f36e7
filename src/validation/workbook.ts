import {
  getCellAddress,
  getOrderOfSiblings,
  insertElementMarkupAccordingToOrderOfSiblings,
} from 'write-excel-file/utility';
import { CELL_CHARACTERS, type WorkbookFeature, workbookOf } from '../documents/write-xlsx.ts';
import { LABELS, type Language } from '../labels.ts';
import { enforceLimit } from '../limits.ts';
import type { Sample } from './sample.ts';

const WIDTHS: Record<string, number> = {
  id: 15,
  text: 70,
  name: 22,
  others: 26,
  definition: 50,
  allowed: 32,
};
const SHEET_FILE = 'xl/worksheets/sheet{id}.xml';

const INSTRUCTIONS: Record<Language, Array<[string, string]>> = {
  en: [
    [
      'label',
      'How the author rates the row’s aspect in this sentence, even if it is only implied. Judge the sentence alone, and leave your own views out.',
    ],
    ['positive', 'Things are good or getting better, or the author’s side pledges to improve them.'],
    ['neutral', 'The aspect is spoken of, with no evident good or bad side, or with both in balance.'],
    ['negative', 'Things are bad, worsening or threatened, or the author says that they need improving.'],
    ['absent', 'The sentence does not speak of the aspect. Many rows are so. Do not leave them empty.'],
    [
      'others',
      'Every other aspect of the list below that the sentence speaks of, with +, 0 or -, as in "roads -; health +". Empty means none. Fill it in for every row or for no row.',
    ],
    ['rows', 'You may sort the rows. Do not change or delete the columns "id" and "sample".'],
  ],
  ru: [
    [
      'label',
      'Как автор оценивает аспект строки в этом предложении, даже если тот лишь подразумевается. Судите только по предложению, без учёта своих взглядов.',
    ],
    ['positive', 'Дела идут хорошо или улучшаются, либо сторона автора обещает их улучшить.'],
    ['neutral', 'Об аспекте говорится без явной оценки, либо хорошее и плохое уравновешены.'],
    ['negative', 'Дела плохи, ухудшаются или под угрозой, либо автор говорит, что их нужно исправить.'],
    ['absent', 'В предложении об аспекте не говорится. Таких строк много; не оставляйте их пустыми.'],
    [
      'others',
      'Все прочие аспекты из списка ниже, о которых говорится в предложении, со знаком +, 0 или -, например «roads -; health +». Пустая ячейка значит, что их нет. Заполняйте столбец для всех строк или не заполняйте вовсе.',
    ],
    ['строки', 'Строки можно сортировать. Не меняйте и не удаляйте столбцы «id» и «sample».'],
  ],
};

/** The list only suggests, since `+` or `негативно` is as good. */
function dropDown(column: number, rows: number): WorkbookFeature {
  const range = `${getCellAddress(1, column)}:${getCellAddress(rows, column)}`;
  const markup = `<dataValidations count="1"><dataValidation type="list" allowBlank="1" sqref="${range}"><formula1>"${LABELS}"</formula1></dataValidation></dataValidations>`;
  const order = getOrderOfSiblings(SHEET_FILE, 'worksheet') as string[];
  const transform = (xml: string, _: unknown, { sheetIndex }: { sheetIndex: number }): string =>
    sheetIndex === 0 ? insertElementMarkupAccordingToOrderOfSiblings(xml, markup, order, 'worksheet') : xml;
  return { files: { transform: { [SHEET_FILE]: { transform } } } };
}

/** The sheet as XLSX, with a list of labels to choose from, and a second tab of instructions and aspects. */
export function toCoderWorkbook({ columns, rows, aspects, language }: Sample): Promise<Buffer> {
  for (const { id, text } of rows)
    enforceLimit(`Write CSV: the Excel cell of the row ${id}`, text.length, 'characters', CELL_CHARACTERS);
  const bold = (value: string): object => ({ value, fontWeight: 'bold', alignVertical: 'top' });
  const wrapped = (value: string): object => ({ value, wrap: true, alignVertical: 'top' });
  const cellOf = (value: string, column: string): object => {
    // As text, a lone + or - does not begin a formula.
    if (column === 'label' || column === 'others')
      return { ...wrapped(value), type: String, format: '@', backgroundColor: '#FFF6D5' };
    return column === 'sample' ? { value, alignVertical: 'top', textColor: '#999999' } : wrapped(value);
  };
  const coding = {
    sheet: 'Coding',
    data: [columns.map(bold), ...rows.map((row) => columns.map((column) => cellOf(row[column], column)))],
    columns: columns.map((column) => ({ width: WIDTHS[column] ?? 12 })),
    stickyRowsCount: 1,
  };
  const steps = INSTRUCTIONS[language].filter(([head]) => head !== 'others' || columns.includes(head));
  const instructions = {
    sheet: 'Instructions',
    data: [
      ...steps.map(([head, text]) => [bold(head), wrapped(text)]),
      [],
      ...aspects.map(({ aspect, name, definition }) => [
        bold(aspect),
        wrapped(definition ? `${name}. ${definition}` : name),
      ]),
    ],
    columns: [{ width: 18 }, { width: 120 }],
  };
  return workbookOf([coding, instructions], dropDown(columns.indexOf('label'), rows.length));
}
