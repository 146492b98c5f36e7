# Model-written. Words are folded: lower case, no accents.

# Written with capitals, yet subjects and not somebody's name: the network may read them.
subjects: >-
  nhs gp gps gdp vat hmo hmos medicare medicaid obamacare brexit covid aids hiv ai tv internet

# Ordinary words that are names when typed with a capital.
lookalikes: >-
  apple baker balls bell berry bill bishop black booker brown burns bush butler carpenter castle chase
  conservative conservatives cook cotton cross day dean democrat democrats dole field fisher ford foster
  fox frank frost gardener gates gore grant gray green greens grey hall hatch heath hill hope hunt hunter
  johnson king knight labour lamb lane lib liberal liberals little long love major mark marsh mason may
  miller moon moss page park parks pence pope porter potter reed republican republicans rich rose sanders
  scott shepherd short smith snow stone straw strong swift tories tory trump turner walker ward warren
  waters weaver webb west white whip wolf wood woods young
