# Model-written. `sets` names word sets of sets.yaml. Each `decrease` of lexicon.tsv is a negator too.
# "Ни" and "никогда" only strengthen a "не", so they are no negations.
negations: { sets: [negation], words: [нет, нету, нельзя] }
negators:
  sets: [absence, opposing, combating]
  words: [несмотря, невзирая, вопреки, отказ, отказаться, отказываться, невозможно, подорвать, подрывать]
adversatives: { sets: [contrast] }
inert: { sets: [affirming] }
