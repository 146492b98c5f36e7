# yaml-language-server: $schema=../rule.schema.json
- id: predicate-decides
  says: What is said of a thing outweighs the thing itself.
  match:
    kind: clause
    child: { role: predicate, is: polar, as: predicate }
  then: { weigh: { predicate: 2, subject: 0.5 }, tie: negative }
  examples:
    - { text: "Реформа провалилась.", expect: negative }
    - { text: "The crooks were wonderful.", expect: positive }
    - { text: "The crooks came on Monday.", expect: no-match }

- id: heavier-side
  says: The group takes the polarity that weighs more among its parts.
  match: { kind: [phrase, clause, coordination, compound, complex] }
  then: { weigh: { main: 1.5, parenthetical: 0.7 }, tie: negative }
  examples:
    - { text: "Это ужасная дорога.", expect: negative }
    - { text: "We saw a wonderful town.", expect: positive }
    - { text: "We saw a town.", expect: no-match }

- id: head-carries
  says: A group stands for the quantity or change that its head names.
  match:
    kind: [phrase, clause, coordination, compound, complex]
    head: { is: toned, as: head }
  then: { copy: head }
  examples:
    - { text: "Мы обсудили эти тарифы.", expect: bad-quantity }
    - { text: "We discussed the pensions.", expect: good-quantity }
    - { text: "We discussed the date.", expect: no-match }

- id: measure-carries
  says: The level or amount of something stands for the thing itself.
  match:
    kind: phrase
    lemma: { set: measure }
    child: { role: attribute, tone: [good-quantity, bad-quantity], as: quantity }
  then: { copy: quantity }
  examples:
    - { text: "Мы обсудили уровень инфляции.", expect: bad-quantity }
    - { text: "We discussed the number of jobs.", expect: good-quantity }
    - { text: "We discussed the number of pages.", expect: no-match }
