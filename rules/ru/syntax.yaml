# Where Russian tokens, as Universal Dependencies cuts them, are not just runs of letters and single marks.
# The patterns read folded text (lower case, е for ё); the first that matches at a word wins.
tokens:
  # что-то, северо-западный, 90-х, Су-27; not the range 1941-1945
  - '\p{L}[\p{L}\d]*(?:-[\p{L}\d]+)+'
  - '\d+(?:,\d+)?(?:-\p{L}+)+'
  # д'Артаньян
  - '\p{L}+''\p{L}+'
  # Initials and abbreviations keep their full stop.
  - '[^\P{L}я]\.(?=.)'
  - '(?:г|д|п|э|в|гг|вв|др|пр)\.'
  - '{abbreviation}\.(?=.)'

# {abbreviation} stands for these, and for those that abbreviations.yaml lists.
abbreviations: >-
  куб ил сб изд ред реж фр нем греч итал рус укр сокр букв род ум
