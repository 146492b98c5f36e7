# yaml-language-server: $schema=../rule.schema.json
- id: negated-opinion
  says: A negation reverses the opinion word that it belongs to, and no other.
  firm: true
  step: adjust
  match: { kind: [clause, phrase], is: negated, head: { is: polar, as: opinion } }
  then: { invert: opinion, weight: 2 }
  examples:
    - { text: "Дорога отнюдь не плохая.", expect: positive }
    - { text: "The road isn’t safe.", expect: negative }
    - { text: "Нельзя не похвалить врачей.", expect: no-match }
    - { text: "The road is not only safe but beautiful.", expect: no-match }

- id: negated-effect
  says: The change or effect is said not to take place.
  step: adjust
  match: { kind: [clause, phrase], is: [toned, negated, reversible], not: { head: { is: polar } }, as: group }
  then: { invert: group }
  examples:
    - { text: "Тарифы не выросли.", expect: positive }
    - { text: "The law did not cause problems.", expect: positive }
    - { text: "The law caused problems.", expect: no-match }

- id: left-undone
  says: To point out that something does not happen is to complain.
  step: adjust
  match:
    kind: clause
    is: negated
    not:
      any:
        - is: reversible
        - lemma: { set: existing }
        - is: unasserted
        - is: spared
        - is: hedging
    as: clause
  then: { polarity: negative, weight: 0.6 }
  examples:
    - { text: "Автобус не ходит.", expect: negative }
    - { text: "The bus never comes.", expect: negative }
    - { text: "The bus comes at noon.", expect: no-match }

- id: trouble-is-over
  says: People no longer have to put up with something.
  firm: true
  step: adjust
  match:
    kind: clause
    is: [negated, spared]
    not: { any: [{ is: reversible }, { lemma: { set: existing } }] }
  then: { polarity: positive, weight: 1.5 }
  examples:
    - { text: "Нам не приходится возить воду.", expect: positive }
    - { text: "We no longer carry water.", expect: positive }
    - { text: "We do not carry water.", expect: no-match }

- id: bare-increase
  says: Growth is good unless what grows is known to be bad.
  step: adjust
  match: { kind: clause, tone: increase, child: { role: [subject, object] }, as: clause }
  then: { polarity: positive, weight: 0.6 }
  examples:
    - { text: "Посёлок растёт.", expect: positive }
    - { text: "The town is growing.", expect: positive }
    - { text: "Inflation is growing.", expect: no-match }

- id: bare-decrease
  says: Loss or absence is bad unless what is lost is known to be bad.
  step: adjust
  match:
    kind: clause
    tone: decrease
    child: { role: [subject, object] }
    not: { any: [{ is: by-the-author }, { lemma: { set: [opposing, combating] } }] }
    as: clause
  then: { polarity: negative, weight: 0.8 }
  examples:
    - { text: "Деревни исчезают.", expect: negative }
    - { text: "The villages disappear.", expect: negative }
    - { text: "Inflation is falling.", expect: no-match }
