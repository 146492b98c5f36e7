# yaml-language-server: $schema=../rule.schema.json
- id: disowned
  says: The author casts doubt on the praise.
  step: adjust
  match:
    kind: [clause, phrase]
    polarity: positive
    child: { lemma: { set: disowning }, as: doubt }
    as: group
  then: { invert: group }
  examples:
    - { text: "Дорогу якобы улучшили.", expect: negative }
    - { text: "They supposedly improved the road.", expect: negative }
    - { text: "They improved the road.", expect: no-match }

- id: acceptance
  says: Saying that one understands or accepts something is positive.
  step: adjust
  match:
    kind: clause
    lemma: { set: accepting }
    polarity: neutral
    is: by-the-author
    child: { role: object }
  then: { polarity: positive }
  examples:
    - { text: "Я понимаю это решение.", expect: positive }
    - { text: "We accept this decision.", expect: positive }
    - { text: "We read this decision.", expect: no-match }

- id: at-last
  says: Something long awaited has come.
  step: adjust
  match:
    kind: clause
    child: { lemma: { set: at-last }, not: { role: parenthetical }, as: when }
    not: { any: [{ is: negated }, { feats: { VerbForm: Inf } }] }
  then: { polarity: positive, weight: 2 }
  examples:
    - { text: "В село наконец пришёл автобус.", expect: positive }
    - { text: "The bus has finally reached our village.", expect: positive }
    - { text: "The bus has reached our village.", expect: no-match }

- id: pledge
  says: The author's side promises to act.
  step: adjust
  match:
    kind: clause
    role: [sentence, main, part]
    is: by-the-author
    any: [{ is: future }, { lemma: { set: pledging } }]
    not: { any: [{ lemma: { set: [saying, suffering] } }, { inside: { role: attribute } }] }
  then: { polarity: positive, weight: 2 }
  examples:
    - { text: "Мы будем чинить дороги.", expect: positive }
    - { text: "We will resurface the roads.", expect: positive }
    - { text: "We will lose the hospital.", expect: no-match }

- id: demand
  says: An improvement is called for, so it does not hold now.
  step: adjust
  match:
    kind: clause
    is: toned
    child: { is: needing, as: need }
    not: { any: [{ role: attribute }, { child: { role: conjunction, lemma: { set: condition } } }] }
  then: { polarity: negative, weight: 2 }
  examples:
    - { text: "Нужно отремонтировать дорогу.", expect: negative }
    - { text: "We must fix the roads.", expect: negative }
    - { text: "We fixed the roads.", expect: no-match }

- id: command
  says: Someone is told to put things right, so they are not right now.
  step: adjust
  match:
    kind: clause
    feats: { Mood: Imp }
    child: { role: [object, complement] }
    not:
      any: [{ lemma: { set: [saying, inviting] } }, { feats: { Person: 1 } }, { child: { role: subject } }]
  then: { polarity: negative, weight: 2 }
  examples:
    - { text: "Верните нам автобус!", expect: negative }
    - { text: "Нам вернули автобус.", expect: no-match }

- id: demand-governs
  says: The good that a demand aims at does not hold now either.
  step: adjust
  match:
    kind: complex
    child: { role: main, any: [{ child: { is: needing } }, { feats: { Mood: Imp }, polarity: negative }] }
    is: polar
  then: { polarity: negative, weight: 2 }
  examples:
    - { text: "We must act to protect the river.", expect: negative }
    - { text: "We acted to protect the river.", expect: no-match }

- id: unmet-wish
  says: What could or would have been good has not happened.
  step: adjust
  match:
    kind: clause
    polarity: positive
    child: { lemma: { set: wish }, as: wish }
  then: { polarity: negative }
  examples:
    - { text: "Власти могли бы улучшить дорогу.", expect: negative }
    - { text: "They could have improved the road.", expect: negative }
    - { text: "They have improved the road.", expect: no-match }

- id: opposition
  says: The author's side is against it.
  step: adjust
  match: { kind: clause, is: by-the-author, lemma: { set: objecting }, not: { is: negated } }
  then: { polarity: negative, weight: 2 }
  examples:
    - { text: "Мы возражаем против реформы.", expect: negative }
    - { text: "We reject this reform.", expect: negative }
    - { text: "We wrote this reform.", expect: no-match }

- id: blame
  says: Someone is blamed for it.
  step: adjust
  match:
    kind: clause
    child: { role: [predicate, adverbial], lemma: { set: blaming }, as: blame }
    not: { is: negated }
  then: { polarity: negative, weight: 2 }
  examples:
    - { text: "Жители обвиняют мэра.", expect: negative }
    - { text: "Residents blame the mayor.", expect: negative }
    - { text: "Residents met the mayor.", expect: no-match }

- id: still-waiting
  says: That something still goes on is a complaint.
  step: adjust
  match: { kind: clause, polarity: neutral, child: { lemma: { set: still }, as: still } }
  then: { polarity: negative }
  examples:
    - { text: "Мы по-прежнему топим углём.", expect: negative }
    - { text: "We still use coal.", expect: negative }
    - { text: "We use coal.", expect: no-match }

- id: mock-praise
  says: The praise comes with a mark of irony.
  step: adjust
  match:
    kind: [clause, coordination, compound, complex]
    role: sentence
    not: { polarity: negative }
    has: { kind: word, lemma: { set: irony }, as: irony }
  then: { polarity: negative, weight: 2 }
  examples:
    - { text: "Хвалёная дорога прекрасна.", expect: negative }
    - { text: "What a surprise, the road is wonderful.", expect: negative }
    - { text: "The road is wonderful.", expect: no-match }

- id: reproach
  says: The question is a reproach.
  step: adjust
  match:
    kind: [clause, coordination, compound, complex]
    role: sentence
    child: { lemma: "?" }
    has: { lemma: { set: reproach }, as: question }
  then: { polarity: negative, weight: 2 }
  examples:
    - { text: "Почему автобус ходит раз в день?", expect: negative }
    - { text: "Why does the bus come once a day?", expect: negative }
    - { text: "Does the bus come at noon?", expect: no-match }
