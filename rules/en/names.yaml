# Model-written. Single words are folded: lower case, no accents. Phrases are separated by commas.

# Written with capitals, yet subjects and not somebody's name: the network may read them, even as the target.
subjects: >-
  ai aids brexit covid gdp gp gps hiv hmo hmos internet medicaid medicare nhs obamacare tv vat

# Places, peoples, bodies, programmes and dates by name. They carry an aspect, and are hidden only as the target.
readable: >-
  aberdeen aclu afghan afghanistan africa african alabama alaska alaskan albania aleppo algeria alzheimer amazon
  america american americorps amtrak angeles anglo angola ankara antarctica appalachia april arab arabia arabic
  arctic argentina arizona arkansas armenia armenian asean asia asian athens atlanta atlantic aug august australia
  australian austria azerbaijan baghdad bahrain balkans baltic baltimore bangladesh beijing beirut belarus belfast
  belgium benghazi berlin bible birmingham boeing bolivia bosnia boston brazil brazilian bristol brit britain british
  briton brooklyn brussels buddhist bulgaria burma cairo california cambodia cambridge canada canadian capitol
  cardiff caribbean carolina catholic caucasian ceta charleston charlottesville chechnya chicago chile china chinese
  christ christian christianity christmas cincinnati cleveland cnn colombia colorado columbia congo connecticut
  copenhagen cornwall coventry crimea croatia cuba cuban cumbria cyprus czechoslovakia daca dakota dallas damascus
  dec december delaware delhi denmark denver detroit devon donbas dover dublin dutch east easter eastern ebola
  ecuador edinburgh egypt egyptian eire england english enron essex estonia ethiopia europe european eurozone
  everglades facebook falklands fannie feb february fema filipino finland florida formosa france french friday gaelic
  gatt gatwick gaza geneva georgia german germany getty ghana gibraltar glasgow god google greece greek greenland
  grenada guam guantanamo guatemala gulf haiti haitian hamas hampshire hanoi harlem harvard havana hawaii hawaiian
  heathrow helsinki hezbollah hindu hispanic holland hollywood holyrood honduras hong houston hungarian hungary
  iceland id idaho ii iii ill illinois im india indian indiana indochina indonesia instagram interpol iowa iran
  iranian iraq iraqi ireland irish isil isis islam islamic islamist islamophobia israel israeli istanbul italian
  italy iv ive jamaica jan january japan japanese jersey jerusalem jesus jew jewish jobcentre jordan jr judaism july
  june kabul kansas kashmir kazakhstan kentucky kenya kiev kong korea korean kosovo kremlin kurd kurdish kuwait kyiv
  kyoto lancashire laos las latin latina latino latvia lebanese lebanon leeds leicester lgbt lgbtq liberia libya
  libyan lisbon lithuania liverpool london londoner los louisiana luxembourg maastricht macedonia madrid mae maine
  malaysia mali malta manchester manhattan march marxist maryland massachusetts mediterranean merseyside mexican
  mexico miami michigan microsoft mideast midlands midwest milwaukee minneapolis minnesota mississippi missouri
  moldova monday mongolia montana montenegro mormon morocco moscow mosul mozambique msnbc munich muslim myanmar nafta
  namibia nasa nato nazi nebraska nepal netflix netherlands nevada newcastle nicaragua nicaraguan nigeria nobel north
  northern norway nottingham nov november oct october oecd ofcom ofgem ofsted ofwat ohio oklahoma olympic olympics
  opec oregon orlando orleans osce osha oslo oxford pacific pakistan pakistani palestine palestinian panama paraguay
  paris pell pennsylvania pentagon persian peru philadelphia philippines pittsburgh poland polish portugal prague
  protestant puerto pyongyang qaeda qaida qatar ramadan reuters rhode rhodesia rican rico roma romania rome russia
  russian rwanda saharan salvador samoa san saturday saudi scandinavia scot scotland scottish scranton seattle
  semitic semitism seoul sept september serb serbia serbian sheffield shia shiite siberia sikh singapore slovakia
  slovenia somali somalia south southern soviet spain spanish sr st stormont sudan suez sunday sunni superfund sussex
  sweden swedish swiss switzerland syria syrian taiwan taiwanese taliban tanf tanzania tehran tennessee texan texas
  thailand thames thanksgiving thursday tibet tiktok tokyo tora trident ttip tuesday tunisia turkey turkish twitter
  uganda ukraine ukrainian ulster unesco unicef union united uruguay ussr utah uzbekistan vegas venezuela venezuelan
  vermont vienna vietnam vietnamese virginia wales walmart warsaw washington watergate wednesday welsh west western
  westminster whitehall wikileaks wisconsin wyoming yale yemen york yorkshire youtube yugoslavia zealand zika
  zimbabwe

# Kinds of body, law and work. A name with one of them is no person or party.
bodies: >-
  academy act administration agency airline army assembly association authority bank board budget bureau cabinet
  center centre church college commission committee commons commonwealth company conference congress constitution
  convention corporation corps council country court crown department directorate executive federal federation force
  foundation fund government guard hospital house institute journal kingdom law legislature lords marines ministry
  nation navy news newspaper office organisation organization parliament plan police program programme project
  report republic reserve school security senate service society state states treasury treaty university

# After a name, they make it the name of a place.
addresses: >-
  airport avenue bay boulevard bridge canal county dam drive island lane memorial park plaza river road square
  stadium street tower valley

# Ordinary words that are names when typed with a capital.
lookalikes: >-
  apple baker balls bell berry bill bishop black booker brown burns bush butler cantor carpenter castle chase
  cleverly conservative conservatives cook cotton cross day dean democrat democrats dole field fisher flake ford
  foster fox frank frost gardener gates gore grant gray green greens grey hall hatch heath hill holder hope hunt
  hunter johnson king knight labour lamb lane lib liberal liberals little long love macron major mark marsh mason
  may miller moon moss musk page park parks pence pope porter potter reed reeves republican republicans rich rose
  sanders scott shepherd short smith snow stone straw strong sturgeon swift thatcher tories tory trump truss turner
  walker ward warren waters weaver webb west whip white wolf wood woods young

# Those of them that political text mostly uses as names, so that little need speak for it.
mostly: >-
  bush labour pence

# Phrases in which such a word is no name, whatever its capitals.
idioms: >-
  cheap labour, child labour, forced labour, free labour, hard labour, manual labour, migrant labour,
  organised labour, skilled labour, slave labour, unskilled labour, casual labour, foreign labour, their labour,
  his labour, her labour, your labour, my labour, our labour, division of labour, movement of labour,
  cost of labour, supply of labour, shortage of labour, demand for labour, ministry of labour, department of labour,
  capital and labour, labour and capital, international labour, labour of love, labour market, labour markets,
  labour cost, labour costs, labour force, labour law, labour laws, labour shortage, labour shortages,
  labour intensive, labour standards, labour productivity, labour is scarce, labour is cheap, go green, going green,
  green belt, green deal, green new deal, green paper, green book, green card, green is the colour,
  green is the color, green light, reform act, reform bill, white house, white paper, white papers, west bank,
  the west, middle west, capitol hill, fox news, rose garden, trump card, in may, of may, by may, last may,
  next may, this may, since may, until may, on may, the bush, conservative estimate, liberal arts,
  liberal democracy, democratic republic, republican guard, your greens, village greens

# Parties that are hidden though no codebook lists them, with slashes between the names of one.
parties: >-
  Labour / Labour Party / New Labour, Scottish Labour, Welsh Labour, Labor Party,
  Conservative Party / Conservative / Tory / Tory Party, Scottish Conservatives, Liberal Party / Liberal,
  Liberal Democrats / Liberal Democrat / Lib Dem / LibDem, Green Party / Green, Scottish Greens, Reform UK / Reform,
  Reform Party, Brexit Party, UKIP / UK Independence Party, SNP / Scottish National Party, Plaid Cymru / Plaid,
  Sinn Fein, DUP / Democratic Unionist Party, SDLP, UUP, TUV, BNP, SDP, Alba, Alliance Party, Workers Party,
  Democratic Party / Democrat / Dems / Democratic, Republican Party / Republican / GOP, MAGA, Tea Party,
  Libertarian Party / Libertarian, Communist Party, Socialist Party, Progressive Party, Whig, National Front,
  National Rally, AfD, CDU, SPD, BJP, ANC, NDP, Fianna Fail, Fine Gael, Fidesz, Likud, Syriza, Podemos,
  United Russia, Yabloko

# Names whose ordinary sense is too rare to look for.
plain: >-
  Johnson, Sanders, Scott, Smith, Thatcher, Trump, Warren, Democrat, Democrats, Dems, Republican, Republicans, Tory,
  Tories, Conservatives, Lib Dem, Lib Dems, Liberal Democrat, Liberal Democrats, Reform UK, Sinn Fein, Plaid Cymru

# Names whose plural is the same people: Tory, Tories.
groups: >-
  american communist conservative dem democrat european green independent libdem liberal libertarian nationalist
  progressive republican russian socialist soviet tory unionist whig

# A word with a capital that is listed with one of these is a party.
companions: >-
  conservatives democrats dems greens labour plaid republicans snp tories ukip

# Beside capitalised words, they make a party of them.
partyKinds: >-
  party

# The same, though they serve other bodies too.
partyWords: >-
  alliance coalition front movement

# What describes a party, and does not name it.
notParties: >-
  birthday first governing largest main majority minority nasty only opposition other own political ruling same
  third whole

# A word with a capital that follows one of these is a name.
cuesBefore: >-
  elect elected join joined vote voted voting

# And so is one that comes before one of these.
cuesAfter: >-
  activist activists administration campaign candidate candidates councillor councillors government governments
  leader leaders leadership manifesto minister ministers mp mps msp msps nominee politician politicians senator
  senators spokesman spokesperson spokeswoman supporter supporters uk voter voters

# What stands before a surname.
titles: >-
  admiral ambassador bishop candidate captain chairman chairwoman chancellor cllr colonel commissioner congressman
  congresswoman councillor councilman councilor councilwoman dr gen general gov governor judge justice leader mayor
  minister premier president prof professor rep representative rev reverend secretary sen senator sergeant sheriff
  speaker vice

# Titles that tell only a person's sex, and are hidden with the name.
courtesies: >-
  baroness dame lady lord miss mr mrs ms mx sir

# The small words of a surname.
particles: >-
  al bin da de del della den der di du el la le van von

# What people and parties do, and things seldom.
acts: >-
  accuse admit agree announce argue ask attack back backed believe betray blame boast campaigned claim condemn
  criticise criticize deceive declare defend demanded deny insist lie lied lose lost lying meet met oppose pledge
  pledged praise pretend promise propose publish refuse reject said say scrap speak spoke suggest talk tell think
  thought told urge visit vote vow want warn win won write wrote

# Verbs that come before another.
auxiliaries: >-
  am are aren be been being can cannot could couldn did didn do does doesn don had hadn has hasn have haven is isn
  may might must shall should shouldn was wasn were weren will would wouldn

# Past tenses that do not end in -ed.
verbs: >-
  became began bought broke brought built came chose cut drew drove fell fought found gave got held hid kept knew
  left let made met paid put quit ran sat saw sent set shut sold spent spoke stole stood swore threw took went wrote

# What may stand between a subject and its verb, beside words in -ly.
adverbs: >-
  again alone already also always even ever just never not now often once still t then today yesterday

# They begin a noun phrase.
determiners: >-
  a an any each every her his its my no our some that the their these this those your

# Other small words, which end one.
links: >-
  about after against all and as at because before both but by for from he how i if in into it like me nor of on or
  over she since so than thank thanks them there they to under unlike until us we what when where whether which
  while who why with without you

# Given names, which tell Piers Corbyn from Jeremy Corbyn, and are hidden with a surname.
given: >-
  aaron abigail abraham adam ahmed aisha al alan albert alex alexander alexandra alexandria alexei ali alice alison
  alistair amanda amber amy andrea andrew andy angela ann anna anne anthony antonio arthur barack barbara barry ben
  benjamin bernard bernie beth beto betsy betty bill billy bob bobby boris brett brian bruce carl carla carlos carly
  carol caroline catherine charles charlie charlotte chelsea chip chris christine christopher chuck claire cliff
  colin cory craig dale dan dana daniel danny dave david dawn dean deborah dennis derek diana diane dick dmitry
  dominic don donald donna doug douglas drew dwight earl ed edward eleanor elena elizabeth ellen elon emily emma
  emmanuel eric fatima fiona frances francis frank franklin fred gary gavin gene geoffrey george gerald gillian glen
  gordon grace graham grant greg guy hannah harold harriet harry heather helen henry herbert hillary holly howard
  hugh hunter iain ian ilhan ivan ivanka jack jacob jake james jamie jane janet jared jason jay jd jean jeb jeff
  jeffrey jennifer jenny jeremy jerry jesse jessica jill jim jimmy jo joan joe john jon jonathan jose joseph josh
  joshua juan judith julia julian julie justin kamala karen kate katherine kathleen kathy keir keith kemi ken kenneth
  kevin kim kirsten kristen lance larry laura lee linda lindsey lisa liz louise lucy luke lyndon maggie mandy marco
  margaret maria marie marine marjorie mark martha martin mary matt matthew max megan melania michael michelle mike
  mikhail miles mitch mitt mohammed molly nancy natalie neil newt nicholas nick nicola nigel nikki olaf oliver olivia
  owen pat patricia patrick paul penny pete peter phil philip piers priti priya rachel ralph rand ray rebecca richard
  rick rishi rob robert robin rod roger ron ronald rose ross roy ruby rudy ruth ryan sadiq sally sam samuel sandy
  sara sarah scott sean sergei simon sophie stephen steve steven stuart sue susan ted teddy teresa theodore theresa
  thomas tim timothy tina tom tony tucker tulsi valerie victor victoria vince vladimir volodymyr wade walter wayne
  wendy wes will william winston xi yvette zack

# Those of them that the audit's sentences call "she".
women: >-
  abigail aisha alexandra alexandria alice alison amanda amber amy andrea angela ann anna anne barbara beth betsy
  betty carla carly carol caroline catherine charlotte chelsea christine claire dana dawn deborah diana diane donna
  eleanor elena elizabeth ellen emily emma fatima fiona frances gillian grace hannah harriet heather helen hillary
  holly ilhan ivanka jane janet jennifer jenny jessica jill jo joan judith julia julie kamala karen kate katherine
  kathleen kathy kemi kirsten kristen laura linda lisa liz louise lucy maggie mandy margaret maria marie marine
  marjorie martha mary megan melania michelle molly nancy natalie nicola nikki olivia patricia penny priti priya
  rachel rebecca rose ruby ruth sally sara sarah sophie sue susan teresa theresa tina tulsi valerie victoria wendy
  yvette

# Each group is one given name.
nicknames: >-
  abraham abe, albert al, alan al, alexander alex, alexandra alex, andrew andy, anthony tony, benjamin ben,
  bernard bernie, catherine kate kathy, katherine kate kathy, charles charlie chuck, christopher chris,
  daniel dan danny, david dave, donald don, douglas doug, edward ed ted teddy, elizabeth liz beth betsy betty,
  frederick fred, geoffrey geoff, gerald jerry, gregory greg, henry harry, jacob jake, james jim jimmy jamie,
  jeffrey jeff, jennifer jenny, joanne jo, john jack, jonathan jon, joseph joe, joshua josh, kenneth ken,
  lawrence larry, margaret maggie, matthew matt, michael mike, mitchell mitch, nicholas nick, patrick pat,
  patricia pat, peter pete, philip phil, richard dick rick, robert bob bobby rob, ronald ron, rudolph rudy,
  samuel sam, stephen steve, steven steve, susan sue, theodore ted teddy, thomas tom, timothy tim, vincent vince,
  william bill billy will
