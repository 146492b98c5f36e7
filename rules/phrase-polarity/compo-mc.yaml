# yaml-language-server: $schema=../rule.schema.json
# Of the two rules for a conflict, only that of the majority class is loaded.
patterns:
  in-conflict:
    all:
      - child: { polarity: positive, as: good }
      - child: { polarity: negative, as: bad }

rules:
  - id: majority-is-negative
    says: Parts that disagree give the majority class.
    match: { is: in-conflict }
    then: { polarity: negative }
    examples:
      - { text: "They praised the corruption.", expect: negative }
      - { text: "They praised the victory.", expect: no-match }

  - id: majority-is-positive
    says: Parts that disagree give the majority class.
    match: { is: in-conflict }
    then: { polarity: positive }
    examples:
      - { text: "The victory was terrible.", expect: positive }
      - { text: "The corruption was terrible.", expect: no-match }

  - id: shared-polarity
    says: Parts that agree give their polarity.
    match: { child: { is: polar } }
    then: { weigh: {}, weight: 1 }
    examples:
      - { text: "They praised the victory.", expect: positive }
      - { text: "Коррупция ужасна.", expect: negative }
      - { text: "They saw the road.", expect: no-match }
