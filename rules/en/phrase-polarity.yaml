# Model-written. `sets` names word sets of sets.yaml. Each `decrease` of lexicon.tsv is a negator too.
negations: { sets: [negation, never], words: [no, neither, nor, nowhere] }
negators:
  sets: [absence, opposing, combating]
  words:
    [
      despite,
      in spite of,
      fail,
      failed,
      failure,
      refuse,
      refusal,
      unable,
      unlikely,
      rule out,
      destroy,
      undermine,
    ]
adversatives: { sets: [contrast], words: [nevertheless, nonetheless, whereas] }
inert: { sets: [affirming], words: [a few] }
