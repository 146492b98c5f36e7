# yaml-language-server: $schema=../rule.schema.json
# What CompoPR and CompoMC share (Choi and Cardie, 2008). Negations and negators have the tone `decrease`.
# The governing part of a group is its head: the verb, the adjective after "be", or the noun before a preposition.
patterns:
  polar: { polarity: [positive, negative] }
  governed: { kind: [phrase, clause, complex] }

rules:
  - id: negator-governs
    says: A governing negator flips the other part.
    match:
      is: governed
      head: { tone: decrease }
      any:
        - child: { is: polar, not: { role: subject }, as: other }
        - child: { is: polar, as: other }
    then: { invert: other }
    examples:
      - { text: "They eliminated the corruption.", expect: positive }
      - { text: "They failed to improve.", expect: negative }
      - { text: "We saw a lack of hope.", expect: negative }
      - { text: "The danger disappeared.", expect: positive }
      - { text: "Мы устранили коррупцию.", expect: positive }
      - { text: "They saw the corruption.", expect: no-match }

  - id: negator-carries
    says: A negator with nothing to flip among its own words still governs.
    match:
      kind: phrase
      head: { tone: decrease, as: negator }
    then: { copy: negator }
    examples:
      - { text: "They rooted out corruption.", expect: decrease }
      - { text: "They wrote down the date.", expect: no-match }

  - id: not-flips
    says: A negation flips the group that it belongs to, as does a negator that qualifies it.
    step: adjust
    match:
      is: [governed, polar]
      child:
        tone: decrease
        not: { role: [head, predicate, main] }
        any: [{ lemma: { set: negation } }, { role: [attribute, preposition] }, { pos: ADV }]
        as: negation
      as: group
    then: { invert: group }
    examples:
      - { text: "The road is not bad.", expect: positive }
      - { text: "They did not eliminate the corruption.", expect: negative }
      - { text: "They live without hope.", expect: negative }
      - { text: "Дорога не плохая.", expect: positive }
      - { text: "The road is not only safe.", expect: no-match }
