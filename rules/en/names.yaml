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

# Names whose plural is the same people: Tory, Tories.
groups: >-
  tory democrat republican conservative liberal dem green socialist communist nationalist unionist libertarian
  soviet american russian european

# Given names, which tell Piers Corbyn from Jeremy Corbyn, and are hidden with a surname.
given: >-
  aaron abigail abraham adam ahmed aisha al alan albert alex alexander alexandra alexandria alexei ali alice alison
  alistair amanda amber amy andrea andrew andy angela ann anna anne anthony antonio arthur barack barbara barry ben
  benjamin bernard bernie beth beto betsy betty bill billy bob bobby boris brett brian bruce carl carlos carol
  caroline catherine charles charlie charlotte chelsea chris christine christopher chuck claire colin cory craig dan
  dana daniel danny dave david deborah dennis derek diana diane dick dmitry dominic don donald donna doug douglas
  dwight ed edward eleanor elena elizabeth ellen elon emily emma emmanuel eric fatima fiona frances francis frank
  franklin fred gary gavin geoffrey george gerald gillian gordon graham greg hannah harold harriet harry helen henry
  herbert hillary howard hugh hunter iain ian ivan ivanka jack jacob james jamie jane janet jared jason jean jeb
  jeff jeffrey jennifer jeremy jerry jesse jessica jill jim jimmy jo joan joe john jon jonathan jose joseph josh
  joshua juan judith julia julian julie justin kamala karen kate katherine kathleen keir keith kemi ken kenneth
  kevin kim larry laura lee linda lindsey lisa liz louise lucy luke lyndon marco margaret maria marie marine mark
  martin mary matt matthew melania michael michelle mike mikhail mitch mitt mohammed nancy neil newt nicholas nick
  nicola nigel nikki olaf oliver olivia owen pat patricia patrick paul pete peter phil philip piers priti priya
  rachel ralph rand rebecca richard rick rishi rob robert robin roger ron ronald ross roy rudy ruth ryan sadiq sally
  sam samuel sara sarah scott sean sergei simon sophie stephen steve steven stuart susan ted teresa theodore theresa
  thomas tim timothy tom tony valerie victoria vince vladimir volodymyr walter wayne wendy william winston yvette
