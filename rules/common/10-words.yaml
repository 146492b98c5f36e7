# yaml-language-server: $schema=../rule.schema.json
- id: affirming-phrase
  says: The phrase looks like a negation, but affirms.
  match: { kind: word, lemma: { set: affirming } }
  then: { tone: neutral }
  examples:
    - { text: "Школа не только красивая, но и удобная.", expect: neutral }
    - { text: "The school is not only safe but modern.", expect: neutral }
    - { text: "Школа не красивая.", expect: no-match }

- id: absence
  says: To have none of something is to have less of it.
  match:
    kind: word
    lemma: { set: [absence, existing] }
    idiom: false
    any:
      - { lemma: { set: absence }, not: { any: [{ pos: INTJ }, { is: negator }] } }
      - { role: predicate, parent: { is: negated } }
  then: { tone: decrease }
  examples:
    - { text: "В селе нет врача.", expect: decrease }
    - { text: "We do not have a doctor.", expect: decrease }
    - { text: "We have a doctor.", expect: no-match }

- id: going-up
  says: The word tells of a rise here.
  match: { kind: word, lemma: { set: upward }, idiom: false, is: direction }
  then: { tone: increase }
  examples:
    - { text: "Rents are up.", expect: increase }
    - { text: "They looked up.", expect: no-match }

- id: going-down
  says: The word tells of a fall here.
  match: { kind: word, lemma: { set: downward }, idiom: false, is: direction }
  then: { tone: decrease }
  examples:
    - { text: "Crime is down.", expect: decrease }
    - { text: "They sat down.", expect: no-match }

- id: part-of-a-negation
  says: The word only negates here, and has no tone of its own.
  match: { kind: word, is: [toned, negator] }
  then: { tone: neutral }
  examples:
    - { text: "The pipes no longer cause problems.", expect: neutral }
    - { text: "The queues are longer.", expect: no-match }
