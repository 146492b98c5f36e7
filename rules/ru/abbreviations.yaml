# Model-written. Folded words that a full stop may follow inside a sentence.

# A name or a number follows these, so the stop never ends the sentence.
leading: >-
  ул пр пер просп пл наб бул ш мкр пос дер с д г гор пгт р оз о им корп стр кв оф каб эт ст п пп ч гл разд абз
  рис табл см ср напр тел тов проф акад доц ген полк лейт зам нач зав дир деп св ок англ лат исп прим

# These end a sentence when a capital follows, but not when a number does.
trailing: >-
  тыс млн млрд трлн руб коп долл гг вв в др т га км м кг л чел шт мин сек обл янв февр апр авг сент окт нояб дек

# With a capital, these begin a sentence whatever comes before the stop.
openers: >-
  мы это он она они но однако поэтому если когда вы там здесь затем потом теперь при для на по
