# yaml-language-server: $schema=../rule.schema.json
patterns:
  polar: { polarity: [positive, negative] }
  change: { tone: [increase, decrease] }
  toned: { not: { tone: neutral } }

  negator: { lemma: { set: negation }, idiom: false, not: { lemma: { set: affirming } } }
  negated:
    child:
      is: negator
      not:
        any:
          - role: [predicate, head]
          - { kind: [phrase, clause], child: { role: [preposition, conjunction], not: { is: negator } } }
          - { role: adverbial, child: { role: [adverbial, complement], kind: [phrase, clause] } }
      as: negation
    not: { is: unmatched }
  # "Has never been safer" denies nothing.
  unmatched: { child: { lemma: { set: never } }, feats: { Degree: Cmp } }
  # What is only described or supposed is not asserted.
  unasserted:
    any:
      - role: attribute
      - child: { role: conjunction, lemma: { set: [condition, purpose] } }

  hedging: { is: by-the-author, lemma: { set: [saying, knowing] } }
  spared: { any: [{ lemma: { set: enduring } }, { child: { lemma: { set: any-more }, as: when } }] }
  # Negating these turns what they govern into its opposite.
  reversible:
    not: { lemma: { set: existing } }
    any:
      - head: { is: toned }
      - child: { role: complement, any: [{ polarity: positive }, { is: change }] }
      - lemma: { set: causing }

  # A change is told by the head, or failing that by a word beside it.
  mover:
    any:
      - role: [predicate, head, preposition, complement]
      - { role: attribute, not: { child: { role: preposition } } }
      - { role: adverbial, any: [{ kind: word }, { lemma: { set: level } }] }
  direction:
    any:
      - role: predicate
      - { role: head, parent: { role: predicate } }
      - { role: [adverbial, particle], parent: { lemma: { set: moving } } }
  rising:
    child: { tone: increase, is: mover, as: change }
    not: { head: { tone: decrease } }
  falling:
    child: { tone: decrease, is: mover, as: change }
    not: { head: { tone: increase } }
  # The subject changes only if the verb acts on nothing else.
  moved:
    any:
      - role: [object, attribute, predicate, head]
      - { role: [indirect-object, adverbial], parent: { lemma: { set: opposing } } }
      - role: adverbial
        lemma: { set: measured }
        child: { role: preposition, lemma: { set: in-respect-of } }
      - role: [subject, complement]
        parent: { not: { any: [{ child: { role: object } }, { lemma: { set: opposing } }] } }
  moves-good: { child: { tone: [positive, good-quantity], is: moved, as: thing } }
  moves-bad: { child: { tone: [negative, bad-quantity], is: moved, as: thing } }

  belittling: { kind: word, lemma: { set: belittling }, not: { lemma: { set: affirming } } }

  first-person: { lemma: { set: first-person } }
  by-the-author:
    any:
      - child: { role: subject, any: [{ is: first-person }, { child: { is: first-person } }] }
      - child: { role: [predicate, auxiliary], feats: { Person: 1 } }
  future:
    child:
      role: [predicate, auxiliary]
      any: [{ feats: { Tense: Fut } }, { role: auxiliary, lemma: { set: future } }]
      as: future
  needing: { role: [predicate, auxiliary], lemma: { set: need }, not: { lemma: { set: affirming } } }
  conceded: { child: { lemma: { set: concession }, not: { role: [predicate, head] } } }
  compared-with: { child: { role: [preposition, conjunction], lemma: { set: comparison } } }

  # A clause that makes a statement of its own, unlike one of purpose or condition.
  independent:
    any:
      - { role: part, any: [{ kind: [clause, compound, complex] }, { parent: { kind: compound } }] }
      - role: main
        parent: { child: { role: subordinate, is: opposed } }
      - { role: subordinate, is: opposed }
  # A later clause says that this holds for the term too.
  extended: { precedes: { topic: own, lemma: { set: concerning } } }
  opposed: { any: [{ is: conceded }, { head: { is: conceded } }] }
  separator: { role: [conjunction, punctuation], lemma: { set: separating } }
  relative: { role: attribute, kind: [clause, coordination, compound, complex], relation: [acl, "acl:relcl"] }
