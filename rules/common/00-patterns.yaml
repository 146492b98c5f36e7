# yaml-language-server: $schema=../rule.schema.json
patterns:
  polar: { polarity: [positive, negative] }
  change: { tone: [increase, decrease] }
  toned: { not: { tone: neutral } }

  negator: { lemma: { set: negation }, idiom: false, not: { lemma: { set: affirming } } }
  negated: { child: { is: negator, not: { role: [predicate, head] }, as: negation } }
  # Negating these turns what they govern into its opposite.
  reversible:
    not: { lemma: { set: existing } }
    any:
      - head: { is: toned }
      - child: { role: complement, is: toned }
      - lemma: { set: causing }

  # A change is told by the head, or failing that by a word beside it.
  mover:
    any:
      - role: [predicate, head, preposition, complement]
      - { role: attribute, not: { child: { role: preposition } } }
      - { role: adverbial, kind: word }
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
      - role: [subject, complement]
        parent: { not: { any: [{ child: { role: object } }, { lemma: { set: opposing } }] } }
  moves-good: { child: { tone: [positive, good-quantity], is: moved, as: thing } }
  moves-bad: { child: { tone: [negative, bad-quantity], is: moved, as: thing } }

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
  conceded: { child: { lemma: { set: concession }, not: { role: [predicate, head] } } }
  compared-with: { child: { role: [preposition, conjunction], lemma: { set: comparison } } }
