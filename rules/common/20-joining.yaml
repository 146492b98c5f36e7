# yaml-language-server: $schema=../rule.schema.json
- id: contrast
  says: What follows "but" outweighs what comes before it.
  match:
    kind: [compound, coordination]
    children:
      - { role: conjunction, lemma: { set: contrast } }
      - { role: part, is: polar, as: latter }
  then: { copy: latter }
  examples:
    - { text: "Дорога красивая, но она опасная.", expect: negative }
    - { text: "The road is beautiful, but it is dangerous.", expect: negative }
    - { text: "The road is beautiful and safe.", expect: no-match }

- id: concession
  says: What is only conceded does not count against the rest.
  match:
    kind: [complex, clause]
    child: { role: [subordinate, adverbial], is: [polar, conceded], as: conceded }
  then: { weigh: { conceded: 0, predicate: 2 }, tie: negative }
  examples:
    - { text: "Несмотря на кризис, завод процветает.", expect: positive }
    - { text: "Despite the crisis, the town is thriving.", expect: positive }
    - { text: "The town is thriving.", expect: no-match }

- id: comparison
  says: What a thing is compared with does not count towards it.
  match:
    kind: [complex, clause, phrase]
    child: { is: [polar, compared-with], as: standard }
  then: { weigh: { standard: 0, predicate: 2 }, tie: negative }
  examples:
    - { text: "Этот мост лучше, чем ужасная переправа.", expect: positive }
    - { text: "This bridge is better than the terrible ferry.", expect: positive }
    - { text: "This bridge is better.", expect: no-match }

- id: instead-of-good
  says: Something else is done in place of what would be good.
  match:
    kind: clause
    child: { tone: [positive, good-quantity], child: { lemma: { set: instead } }, as: missed }
  then: { polarity: negative, weight: 1.5 }
  examples:
    - { text: "Вместо помощи нам дали совет.", expect: negative }
    - { text: "После помощи нам дали совет.", expect: no-match }

- id: only-a-heading
  says: The words only name what a law, a report or a question is about.
  match:
    kind: phrase
    lemma: { set: document }
    child: { role: attribute, is: polar, child: { role: preposition, lemma: { set: about } }, as: heading }
    not: { child: { role: attribute, kind: word, is: polar } }
  then: { polarity: neutral }
  examples:
    - { text: "Мы читали закон о коррупции.", expect: neutral }
    - { text: "We read a report on corruption.", expect: neutral }
    - { text: "We read a report.", expect: no-match }

- id: reported-speech
  says: A reported view counts as it stands.
  match:
    kind: clause
    lemma: { set: saying }
    child: { role: complement, is: polar, as: view }
  then: { copy: view }
  examples:
    - { text: "Жители говорят, что дорога ужасная.", expect: negative }
    - { text: "Residents say that the road is terrible.", expect: negative }
    - { text: "Residents say that the road goes north.", expect: no-match }
