# Model-written. Words are folded lemmas: lower case, е for ё.

# Written with capitals, yet subjects and not somebody's name: the network may read them.
subjects: >-
  аэс апк ввп врп впк гэс дмс дтп егэ жкх жку ижс ип мрот мсп ндс ндфл нко огэ омс опк сми тко тсж тэк тэц
  фап интернет ковид

# Ordinary words that are names when typed with a capital. Surnames in -ов and -ин need no entry.
lookalikes: >-
  яблоко родина лебедь мороз голубь соловей заяц жук коваль мельник бондарь кравец шевчук толстой белый
  черный железняк тулуп яровая яровой вера надежда любовь лев роман
