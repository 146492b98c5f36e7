# yaml-language-server: $schema=../rule.schema.json
- id: excess
  says: Too much or too little of anything is bad.
  firm: true
  match:
    kind: [clause, phrase]
    child: { lemma: { set: excess }, precedes: { role: [predicate, head] }, as: excess }
  then: { polarity: negative, weight: 1.5 }
  examples:
    - { text: "Классы слишком большие.", expect: negative }
    - { text: "The classes are too big.", expect: negative }
    - { text: "The classes are big.", expect: no-match }

- id: remedy
  says: Dealing with something bad is good.
  match:
    kind: [clause, phrase]
    lemma: { set: remedying }
    child: { role: [object, attribute, subject], tone: [negative, bad-quantity], is: moved, as: trouble }
  then: { polarity: positive, weight: 1.5 }
  examples:
    - { text: "Город решил проблему.", expect: positive }
    - { text: "The city addressed the problem.", expect: positive }
    - { text: "The city described the problem.", expect: no-match }

- id: harm-is-furthered
  says: To further something bad is bad.
  match:
    kind: [clause, phrase]
    lemma: { set: furthering }
    child: { role: [object, indirect-object], polarity: negative, as: harm }
  then: { polarity: negative, weight: 2 }
  examples:
    - { text: "Закон поощряет коррупцию.", expect: negative }
    - { text: "They encourage corruption.", expect: negative }
    - { text: "They encourage honesty.", expect: no-match }

- id: meagre-gain
  says: A gain that is called small is a complaint.
  match:
    kind: clause
    is: [rising, moves-good]
    child:
      role: adverbial
      child: { any: [{ is: belittling }, { child: { is: belittling } }] }
      as: amount
  then: { polarity: negative, weight: 1.5 }
  examples:
    - { text: "Пенсии выросли лишь на рубль.", expect: negative }
    - { text: "Wages rose by only a penny.", expect: negative }
    - { text: "Wages rose by a third.", expect: no-match }

- id: change-for-the-worse
  says: More of something bad, or less of something good, is bad.
  firm: true
  match:
    kind: [clause, phrase]
    child: { is: change }
    any: [{ is: [rising, moves-bad] }, { is: [falling, moves-good], not: { is: moves-bad } }]
  then: { polarity: negative, weight: 1.5 }
  examples:
    - { text: "Тарифы выросли.", expect: negative }
    - { text: "They cut our pensions.", expect: negative }
    - { text: "Пенсии выросли.", expect: no-match }

- id: change-for-the-better
  says: More of something good, or less of something bad, is good.
  firm: true
  match:
    kind: [clause, phrase]
    child: { is: change }
    any: [{ is: [rising, moves-good] }, { is: [falling, moves-bad] }]
  then: { polarity: positive, weight: 1.5 }
  examples:
    - { text: "Пенсии выросли.", expect: positive }
    - { text: "They cut our taxes.", expect: positive }
    - { text: "Тарифы выросли.", expect: no-match }

- id: at-a-low
  says: A thing at a high or low level is itself high or low.
  match:
    kind: phrase
    lemma: { set: level }
    child: { role: attribute, is: change, as: change }
    all: [{ child: { role: preposition } }]
  then: { copy: change }
  examples:
    - { text: "Безработица на низком уровне.", expect: decrease }
    - { text: "Unemployment is at a low level.", expect: decrease }
    - { text: "Unemployment is at this level.", expect: no-match }

- id: provision
  says: Something good is provided.
  match:
    kind: [clause, phrase]
    lemma: { set: providing }
    child: { tone: good-quantity, is: moved, as: thing }
    not: { child: { polarity: negative } }
  then: { polarity: positive }
  examples:
    - { text: "Семьи получили жильё.", expect: positive }
    - { text: "They hired doctors.", expect: positive }
    - { text: "They counted doctors.", expect: no-match }
