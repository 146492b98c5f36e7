# yaml-language-server: $schema=../rule.schema.json
- id: another-subject
  says: The clause speaks of another aspect, and is set aside.
  step: screen
  match:
    topic: other
    is: independent
    not: { is: extended }
    parent:
      any:
        - child: { topic: own, is: independent }
        - { topic: other, child: { topic: none, is: independent, kind: [clause, compound, complex] } }
  then: { polarity: neutral }
  examples:
    - { text: "[Школа] стоит в центре, а {дорога} ужасная.", expect: neutral }
    - { text: "The [school] opens at nine, and the {road} is terrible.", expect: neutral }
    - { text: "The [school] opens at nine, and the food is terrible.", expect: no-match }

- id: separate-statement
  says: The clause is set off from the one that holds the term, and is set aside.
  step: screen
  match:
    topic: [other, none]
    role: part
    is: independent
    any:
      - parent: { children: [{ topic: own, is: independent }, { is: separator }] }
        follows: { is: separator, follows: { topic: own } }
      - precedes: { is: separator, precedes: { topic: own, is: independent } }
    not: { any: [{ has: { lemma: { set: [third-person, pointing] } } }, { is: extended }] }
  then: { polarity: neutral }
  examples:
    - { text: "[Школа] стоит в центре, а погода ужасная.", expect: neutral }
    - { text: "The [school] opens at nine, but the weather is terrible.", expect: neutral }
    - { text: "The [school] is new, but it is terrible.", expect: no-match }

- id: digression
  says: The relative clause or concession speaks of another aspect, and is set aside.
  step: screen
  match:
    topic: other
    inside: { topic: own }
    any:
      - is: relative
        any: [{ has: { role: subject, topic: other } }, { not: { parent: { head: { topic: own } } } }]
      - { role: adverbial, is: conceded }
  then: { polarity: neutral }
  examples:
    - { text: "The [school] serves people who hate {taxes}.", expect: neutral }
    - { text: "The [school] serves people who hate rain.", expect: no-match }

- id: setting
  says: The words name another aspect only to say where things stand, and are set aside.
  step: screen
  match:
    topic: other
    role: [adverbial, attribute]
    child: { role: preposition }
    has: { is: relative }
    inside: { topic: own }
  then: { polarity: neutral }
  examples:
    - { text: "The [school] stands by a {road} that is terrible.", expect: neutral }
    - { text: "The [school] stands by a {road}.", expect: no-match }
