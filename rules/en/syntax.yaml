# Where English tokens, as Universal Dependencies cuts them, are not just runs of letters and single marks.
# The patterns read folded text (lower case, plain quotes); the first that matches at a word wins.
# A pattern with two groups gives two tokens.
tokens:
  # Clitics, also typed without the apostrophe.
  - (\p{L}+)(n't)
  - (do|does|did|is|are|was|were|has|have|had|ca|wo|ai|could|would|should)(nt)
  - (can)(not)
  - (gon|wan)(na)
  - (got|out)(ta)
  - (i)(m|ve)
  - (you|they)(re|ve)
  - (that|what|there|he|she)(s)
  - (?<=[^ '"(])'(?:s|m|d|ll|re|ve)
  # O'Brien, Ba'athist, 1990's
  - \p{L}+'(?!(?:s|m|d|ll|re|ve)\b)\p{L}+
  - \d+0's
  # A hyphen is a token, except after a prefix.
  - (?:e|anti|co|counter|de|ex|inter|mid|mis|multi|neo|non|over|post|pre|pro|re|semi|sub|un)-[\p{L}\d]+
  # Telephone numbers, and a number's unit.
  - (?:\d{3}-)?\d{3}-\d{4}|\d-\d{4}
  - (\d+(?:[.,:]\d+)*)(am|pm|k|m|b|bn|mm|cm|km|ft|kg|lbs?|mph)
  # Initials and abbreviations keep their full stop, unless it ends the sentence.
  - \p{L}(?:\.\p{L})+(?:\.(?=.))?
  - '[^\P{L}i]\.(?= )'
  - '{abbreviation}\.(?=.)'
  - "[a-z]&[a-z]|[a-z]{2}&[a-z]|b/c|w/o"

# {abbreviation} stands for these, and for those that abbreviations.yaml lists.
abbreviations: >-
  mr mrs ms dr prof st jr sr rev lt col sgt capt ave blvd ft mt vs ext jan feb mar apr aug sep sept oct nov dec
  mon tue tues wed thu thur thurs fri
