import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { decline } from '../../src/names/declension.ts';
import { Roster } from '../../src/names/roster.ts';
import { Spotter } from '../../src/names/spotter.ts';
import { loadNames } from '../../src/neural/load-names.ts';
import { passageOf } from '../../src/text/passage.ts';

let names;
beforeAll(async () => {
  names = await loadNames();
});

/** Each owner is its aliases joined by bars, and is called by the first. A `?` marks an ambiguous mention. */
function found(owners, text) {
  const members = owners.map((all) => [all.split('|')[0], all.split('|')]);
  const appearances = new Roster(members, names).findIn(passageOf(text));
  return [...appearances].map(([id, { ambiguous }]) => id + (ambiguous ? '?' : '')).sort();
}

describe('a person', () => {
  test.each([
    ['Зюзькевич', 'Мы спорили с Зюзькевичем.'],
    ['Милонов', 'Все недовольны Милоновым.'],
    ['Семён Кравец', 'У Кравца нет программы.'],
    ['Павел Тавлинский', 'Спасибо Павлу Тавлинскому!'],
    ['Лев Стрига', 'Мы были у Льва Стриги.'],
    ['Ирина Яровая', 'Закон написан Яровой.'],
    ['Ольга Зюзина', 'О Зюзиной молчат.'],
    ['Петров Иван Ильич', 'Выступил И. И. Петров.'],
    ['Иван Ильич Петров', 'Выступил Петров И.И.'],
    ['Владимир Волков', 'Володя Волков пришёл.'],
    ['Волков', 'ВО ВСЁМ ВИНОВАТ ВОЛКОВ'],
    ['Анна Скворцова-Тавлина', 'Доклад Скворцовой-Тавлиной принят.'],
    ['Alexandria Ocasio-Cortez', "Ocasio-Cortez's plan failed."],
    ["Beto O'Rourke", 'Thanks to O’Rourke.'],
    ['Ursula von der Leyen', 'Ask von der Leyen.'],
    ['Joe Biden', 'Joseph R. Biden spoke.'],
    ['Iain Duncan Smith', 'We heard Duncan Smith.'],
    ['Dana Harlow', 'The Harlows got rich, and the anti-Harlow vote grew.'],
    ['Dana Harlow', 'Will Harlow resign?'],
    ['Hope Finch', 'Finch has let us down.'],
    ['Gordon Brown', 'WE THANK BROWN'],
    ['Вера Сорокина', 'Мы не верим Сорокиной.'],
    ['Орлова', 'Мы критикуем Надежду Орлову.'],
    ['Валентина Петрова', 'Мы не верим Петровой.'],
    ['Олег Задорожний', 'Мы спорили с Задорожним.'],
    ['Анна Непомнящая', 'Мы спорили с Непомнящей.'],
    ['Си Цзиньпин', 'Мы не верим Си Цзиньпину.'],
    ['Захар Заяц', 'У Захара Зайца нет программы.'],
    ['Иван Петров', 'Выступил мэр Владимира Петров.'],
    ['Иван Петров', 'Справоросс Петров выступил.'],
    ['Dana Harlow', 'In Oakbridge Harlow promised a school.'],
    ['Dana Harlow', 'Blairite Harlow lied.'],
    ['Sir Keir Starmer', 'Starmer lied.'],
    ['Dr. Jill Stein', 'Jill Stein lied.'],
    ['Robert F. Kennedy Jr.', 'Robert F. Kennedy Jr. lied.'],
  ])('%s is in: %s', (alias, text) => {
    expect(found([alias], text)).toEqual([alias]);
  });

  test.each([
    ['Иван Петров|Петров', 'Выступил Сергей Петров.'],
    ['Иван Петров|Петров', 'Выступил А. С. Петров.'],
    ['Иван Ильич Петров', 'Выступил Иван Сергеевич Петров.'],
    ['Иван Петров', 'Картины Петрова-Водкина вернулись.'],
    ['Иван Петров', 'На улице Петрова нет света.'],
    ['Ирина Яровая', 'Яровая пшеница погибла.'],
    ['Иванов', 'Иваново процветает.'],
    ['Волков', 'СТАЯ ВОЛКОВ ВЫШЛА К СЕЛУ'],
    ['Анна Кац', 'Мы спорили с Кацем.'],
    ['Joe Biden|Biden', 'Hunter Biden was charged.'],
    ['Dana Harlow|Harlow', 'Zebulon Harlow was charged.'],
    ['Dana Harlow', 'Harlow Street is shut.'],
    ['Gordon Brown', 'Brown water runs from our taps.'],
  ])('%s is not in: %s', (alias, text) => {
    expect(found([alias], text)).toEqual([]);
  });

  test.each([
    [['Иван Петров', 'Анна Петрова'], 'Мы довольны Петровой.', ['Анна Петрова']],
    [['Иван Петров', 'Анна Петрова'], 'Петрова заявила о победе.', ['Анна Петрова']],
    [['Иван Петров', 'Анна Петрова'], 'Идите к Петрову.', ['Иван Петров']],
    [['Иван Петров', 'Анна Петрова'], 'Голосуйте за Петрову!', ['Анна Петрова']],
    [['Иван Петров', 'Анна Петрова'], 'Все хвалят Петрова.', ['Анна Петрова?', 'Иван Петров?']],
    [['Иван Кац', 'Анна Кац'], 'Анна Кац спорила с Кацем.', ['Анна Кац', 'Иван Кац']],
    [['Bill Clinton', 'Hillary Clinton'], 'Clinton lied.', ['Bill Clinton?', 'Hillary Clinton?']],
    [['Bill Clinton', 'Hillary Clinton|Clinton'], 'Clinton lied.', ['Hillary Clinton']],
    [['Bill Clinton', 'Hillary Clinton|Clinton'], 'Bill Clinton spoke, and Clinton lied.', ['Bill Clinton']],
    [['George H. W. Bush', 'George W. Bush'], 'Ask George W. Bush.', ['George W. Bush']],
    [['Labour', 'Scottish Labour'], 'Scottish Labour has failed.', ['Scottish Labour']],
    [['Labour', 'Scottish Labour'], 'Scottish Labour blames Labour.', ['Labour', 'Scottish Labour']],
    [['Россия', 'Единая Россия'], 'Спасибо «Единой России».', ['Единая Россия']],
    [['Green', 'Dana Green'], 'Thanks to Councillor Green.', ['Dana Green']],
    [['Green', 'Dana Green'], 'Green candidates won.', ['Green']],
    [['Robert F. Kennedy Jr.'], 'Kennedy lied.', ['Robert F. Kennedy Jr.?']],
    [['Donald Trump', 'Donald Trump Jr.'], 'Donald Trump lied.', ['Donald Trump']],
    [['Donald Trump', 'Donald Trump Jr.'], 'Donald Trump Jr. lied.', ['Donald Trump Jr.']],
    [['Green'], 'Thanks to Dana Green.', []],
    [['Dana Green'], 'Thanks to the Green Party.', []],
  ])('among %j, %s names %j', (owners, text, expected) => {
    expect(found(owners, text)).toEqual(expected);
  });

  test('an invented surname is found in every case', () => {
    const stem = fc.stringMatching(/^[бвгдзклмпрст][аеиоу][лмнр][бвгдзт][аеиоу][бдзлмрт]$/);
    const ending = fc.constantFrom('ов', 'ин', 'ский', 'евич', 'ук', 'енко', 'ян', 'ец', 'ай');
    const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
    const property = fc.property(stem, ending, fc.nat(5), (start, end, place) => {
      const [form] = decline(start + end, 'masc')[place];
      expect(found([capitalised(start + end)], `Дело в том, что ${capitalised(form)} там.`)).toHaveLength(1);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('a party', () => {
  test.each([
    ['Яблоко', 'Спасибо «Яблоку» за помощь.'],
    ['Яблоко', 'Яблоко выдвинуло трёх кандидатов.'],
    ['Яблоко', 'Мы не верим Яблоку.'],
    ['Яблоко', 'Голосуйте за Яблоко!'],
    ['Новые люди', 'С «Новыми людьми» мы не пойдём.'],
    ['Новые люди', 'Новые люди внесли законопроект.'],
    ['Родина', 'Фракция Родина против.'],
    ['Родина', 'КПРФ и Родина против.'],
    ['Справедливая Россия', 'Справедливая Россия развалила работу комитета.'],
    ['Справедливая Россия', 'Депутаты от Справедливой России ушли.'],
    ['Единая Россия', 'Позор Единой России!'],
    ['Партия пенсионеров', 'О Партии пенсионеров забыли.'],
    ['единороссы', 'Это придумал один единоросс.'],
    ['Партия «Рассвет»', 'Спасибо «Рассвету».'],
    ['Партия Роста', 'О партии Роста забыли.'],
    ['The Green Party', 'Green Party members lied.'],
    ['КПРФ', 'Позор КПРФ.'],
    ['Labour', "Labour's plan is a mess."],
    ['Labour', 'Rents doubled under Labour.'],
    ['Reform', 'Reform has promised lower taxes.'],
    ['Reform', "Reform's plan is a mess."],
    ['Reform', 'Vote Reform on Thursday.'],
    ['Green', 'Green councillors saved the park.'],
    ['Green', 'The Greens want more buses.'],
    ['Lib Dem', "The Lib Dems' record is poor."],
  ])('%s is in: %s', (alias, text) => {
    for (const written of [text, text.toUpperCase()].slice(0, /не верим/.test(text) ? 1 : 2))
      expect(found([alias], written)).toEqual([alias]);
  });

  test.each([
    ['Яблоко', 'Яблоко упало с дерева.'],
    ['Яблоко', 'Яблоко раздора — это тарифы.'],
    ['Яблоко', 'Каждому школьнику дадут яблоко.'],
    ['Яблоко', 'Яблоко укрепляет здоровье.'],
    ['Яблоко', 'Кафе «Яблоко» закрылось.'],
    ['Conservatives', 'Conservative estimates put it higher.'],
    ['Яблоко', 'Яблоки подорожали.'],
    ['Новые люди', 'Новые люди приезжают в город каждый год.'],
    ['Новые люди', 'Во власти нужны новые люди.'],
    ['Родина', 'Мы любим нашу Родину.'],
    ['Родина', 'Родина зовёт!'],
    ['Родина', 'Кинотеатр «Родина» закрыт.'],
    ['Справедливая Россия', 'Мы построим справедливую Россию.'],
    ['Справедливая Россия', 'Справедливая Россия начинается с честных судов.'],
    ['Labour', 'Labour costs are rising.'],
    ['Labour', 'Labour shortages hurt our farms.'],
    ['Labour', 'We will end child labour.'],
    ['Reform', 'Reform is overdue.'],
    ['Reform', 'Reform of the Lords was promised.'],
    ['Reform', 'We need real reform.'],
    ['Reform', 'Welfare Reform has failed.'],
    ['Green', 'Green energy creates jobs.'],
    ['Green', 'We will protect the Green Belt.'],
    ['Green', 'Keep our town green.'],
  ])('%s is not in: %s', (alias, text) => {
    for (const written of [text, text.toUpperCase()]) expect(found([alias], written)).toEqual([]);
  });
});

test.each([
  '{Анна Зюзина} закрыла школу в Твери, а Газпром и Украина ни при чём.',
  'При {Тавлинском} и «{Новых людях}» Минздрав забыл о нас.',
  '{Волков} развалил ЖКХ, а партия «{Рассвет}» молчит.',
  'Долгов стало больше, и рост налогов ударил по всем.',
  'Алтайский край получил деньги по программе «Доступное жильё».',
  '{Zarah Sultana} and the {Tories} would cut Medicare and leave NATO.',
  'Potholes are everywhere, says Senator {Rice}.',
  'Under {Ocasio-Cortez} and the {Moorland Party}, trade with China fell.',
  'Mayor Praises Schools As New Bill Cuts Taxes',
  '{Кара-Мурза} и {Толстой} снова в центре внимания.',
  'Wall Street is greedy, and they call {Rachel Reeves} a friend.',
  '{Яровая} и новые больницы.',
  '{Соболь} и новые школы.',
  '{Brown} has wrecked the White House.',
])('names that no codebook lists are spotted: %s', (marked) => {
  const text = marked.replace(/[{}]/g, '');
  const passage = passageOf(text);
  const { people, parties } = new Spotter(names).findIn(passage);
  const written = [...people, ...parties]
    .sort((a, b) => a.from - b.from)
    .map(({ from, to }) => text.slice(passage.words[from].start, passage.words[to - 1].end));
  expect(written).toEqual([...marked.matchAll(/{(.*?)}/g)].map((match) => match[1]));
});
