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
    child:
      { role: [predicate, auxiliary], lemma: { set: need }, not: { lemma: { set: affirming } }, as: need }
    not: { any: [{ role: attribute }, { child: { role: conjunction, lemma: { set: condition } } }] }
  then: { polarity: negative, weight: 2 }
  examples:
    - { text: "Нужно отремонтировать дорогу.", expect: negative }
    - { text: "We must fix the roads.", expect: negative }
    - { text: "We fixed the roads.", expect: no-match }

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
