# Model-written. Folded words that a full stop may follow inside a sentence, beside those that compromise knows.

# A name or a number follows these, so the stop never ends the sentence.
leading: >-
  cllr coun rt hon sen rep gov pres amb supt insp ald revd sec dept approx

# These end a sentence when a capital follows, but not when a number does.
trailing: >-
  no nos art para pp ch etc inc ltd co corp

# With a capital, these begin a sentence whatever comes before the stop.
openers: >-
  the we it he she they this that these those there but and our you then however yet so if when what why
