# yaml-language-server: $schema=../rule.schema.json
- id: own-part-decides
  says: Of parts that stand side by side, the one that holds the term decides.
  match:
    kind: [compound, coordination]
    child: { term: true, as: part, any: [{ is: polar }, { kind: [word, phrase] }] }
  then: { copy: part }
  examples:
    - { text: "[Школа] прекрасная, но дорога ужасная.", expect: positive }
    - { text: "The [school] is wonderful, but the road is terrible.", expect: positive }
    - { text: "The [school] is wonderful.", expect: no-match }

- id: own-clause-decides
  says: The clause that holds the term rates it, whatever the other clause says.
  match:
    kind: complex
    child: { term: true, is: polar, as: clause, not: { child: { lemma: { set: [purpose, condition] } } } }
  then: { copy: clause }
  examples:
    - { text: "Хотя [школа] работает прекрасно, люди страдают.", expect: positive }
    - { text: "Although the [school] is wonderful, the road is terrible.", expect: positive }
    - { text: "The [school] is wonderful.", expect: no-match }

- id: aside-decides
  says: The term is rated in a relative clause or a concession, and the rest is about something else.
  match:
    kind: [phrase, clause]
    child: { term: true, is: polar, as: holder }
    has:
      term: true
      is: polar
      any:
        - { role: [attribute, subordinate], kind: [clause, compound, complex], child: { role: subject } }
        - { is: conceded }
  then: { copy: holder }
  examples:
    - { text: "Несмотря на ужасные [дороги], город процветает.", expect: negative }
    - { text: "Despite the terrible [roads], the town is thriving.", expect: negative }
    - { text: "The [town] is thriving.", expect: no-match }

- id: worse-by-comparison
  says: If another thing is better or worse than the term, the term is the opposite.
  match:
    kind: [complex, clause]
    child: { term: true, polarity: neutral, is: compared-with }
    head: { is: polar, as: other }
  then: { invert: other }
  examples:
    - { text: "Поезда лучше, чем [автобусы].", expect: negative }
    - { text: "Trains are better than [buses].", expect: negative }
    - { text: "[Trains] are better than buses.", expect: no-match }
