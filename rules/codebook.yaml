# The default codebook. The Russian terms of the first ten aspects begin with the lists of Poletaev,
# Paramonov and Boychuk (2024); the other terms are model-written.
aspects:
  - id: gas
    name: { ru: газификация, en: gas supply }
    definition: "Gas supply to homes and settlements, gasification. Not gas exports."
    terms:
      ru: [газификация, газ, газопровод, газоснабжение, газовый, газовщик, газифицировать, голубое топливо,
        газораспределительный, догазификация, баллон, конфорка, котёл, плита, врезка, дрова, печка, труба]
      en: [gas, gas main, pipeline, gasification, gasworks, propane, cylinder, boiler, cooker, stove, hob,
        firewood, mains, pipe]
  - id: health
    name: { ru: качество здравоохранения, en: quality of healthcare }
    definition: "Healthcare: hospitals, doctors, medicines, insurance."
    terms:
      ru: [здравоохранение, медицинское учреждение, больница, поликлиника, медобслуживание, медицина, врач,
        лекарство, фельдшер, пациент, лечение, медицинский, медпомощь, здоровье, скорая, амбулатория, ФАП,
        медпункт, фельдшерский, роддом, стационар, госпиталь, диспансер, клиника, аптека, медик, доктор,
        главврач, медсестра, терапевт, педиатр, хирург, кардиолог, окулист, стоматолог, онколог, невролог,
        акушерка, врачебный, лекарственный, препарат, таблетка, инсулин, вакцина, вакцинация, прививка,
        диспансеризация, медосмотр, обследование, флюорография, рентген, томограф, УЗИ, реанимация,
        регистратура, ОМС, лечить, лечиться, больной, заболеваемость, заболевание, болезнь, смертность,
        диагноз, койка, талон, полис]
      en: [healthcare, health, hospital, clinic, NHS, doctor, nurse, medicine, patient, surgery, Medicare,
        medical, Medicaid, Obamacare, ambulance, GP, physician, surgeon, dentist, midwife, midwives,
        paramedic, pharmacy, chemist, infirmary, hospice, maternity, ward, prescription, medication, insulin,
        vaccine, vaccination, jab, screening, scan, scanner, treatment, cancer, disease, illness,
        waiting list, appointment, nursing, dental, pharmaceutical, insurance, coverage, care]
  - id: util
    name: { ru: качество и стоимость услуг ЖКХ, en: quality and cost of utilities }
    definition: "Utility services and their bills: heating, water, electricity, rubbish, managing companies."
    terms:
      ru: [ЖКХ, тариф, отопление, вывоз мусора, управляющая компания, коммунальные услуги, вода, водопровод,
        котельная, квитанция, мусор, коммунальный, коммуналка, коммунальщик, квартплата, платёжка, водоканал,
        водоснабжение, теплоснабжение, электроснабжение, водоотведение, канализация, теплосеть, теплотрасса,
        отопительный, водопроводный, водонапорный, электричество, электроэнергия, ТСЖ, ЖЭК, батарея, счётчик,
        напор, кран, отключение, перерасчёт, подстанция, розетка, мусорный, мусоровоз, контейнер, свет, тепло,
        фонарь, труба, подъезд, лифт]
      en: [utility, bill, water, electricity, heating, rubbish, trash, bin, sewer, utilities, energy bill,
        garbage, refuse, recycling, sewage, sewerage, waterworks, drain, tap, meter, radiator, boiler,
        blackout, power cut, outage, streetlight, street light, electric, grid, reservoir, pipe, heat, power]
  - id: gov
    name: { ru: качество управления, en: quality of governance }
    definition: "How well the authorities govern: competence, responsiveness, officials, bureaucracy. Only where the sentence praises, blames or describes their way of working; not every policy sentence."
    general: true
  - id: elect
    name: { ru: проведение выборов, en: conduct of elections }
    definition: "Conduct of elections: fairness, rules, campaigning, turnout."
    terms:
      ru: [выборы, голосование, избирательный, избирком, ЦИК, бюллетень, явка, наблюдатель, подсчёт, агитация,
        агитировать, предвыборный, выборный, референдум, урна, фальсификация, вброс, голосовать,
        проголосовать, выдвижение, жеребьёвка, кандидат, кампания, избиратель, голос, участок, протокол,
        подпись]
      en: [election, electoral, ballot, voting, vote, polling, poll, turnout, voter, referendum, recount,
        count, precinct, booth, observer, teller, campaign, candidate, nomination, franchise, suffrage,
        registration]
  - id: ind
    name: { ru: развитие промышленности, en: industrial development }
    definition: "Industry, factories, manufacturing."
    terms:
      ru: [промышленность, производство, предприятие, АПК, железнодорожный узел, завод, фабрика, комбинат,
        цех, промышленный, индустрия, индустриальный, производственный, заводской, машиностроение,
        машиностроительный, машиностроитель, станкостроение, судостроение, авиастроение, автопром,
        металлургия, металлургический, химзавод, химкомбинат, мясокомбинат, верфь, судоверфь, шахта, рудник,
        промзона, конвейер, станок, литейный, прокатный, тракторный, шинный, стекольный, добыча,
        производитель, продукция, выпуск, заказ, проходная]
      en: [industry, manufacturing, factory, plant, mill, production, industrial, manufacturer, manufacture,
        foundry, shipyard, shipbuilding, steelworks, steel, glassworks, brickworks, sawmill, cannery, tannery,
        pottery, refinery, smelter, forge, furnace, kiln, loom, assembly line, engineering, toolmaker, mine,
        mining, works, output, order book]
  - id: agri
    name: { ru: развитие сельского хозяйства, en: agriculture }
    definition: "Agriculture, farmers, farm output."
    terms:
      ru: [сельское хозяйство, сельхозпредприятие, АПК, фермер, урожай, ферма, аграрий, поле,
        сельскохозяйственный, аграрный, агропромышленный, агрохолдинг, сельхозпроизводитель, сельхозпродукция,
        фермерский, крестьянин, крестьянский, колхоз, совхоз, животноводство, растениеводство, птицефабрика,
        теплица, элеватор, зерно, зерновой, пшеница, посев, посевная, озимые, пашня, сеять, скот, поголовье,
        стадо, корова, коровник, надой, доярка, комбайн, комбайнёр, механизатор, удобрение, засуха, хозяйство,
        молочный, молоко, картофель, продовольствие, гектар, земля]
      en: [agriculture, farm, farmer, farming, crop, harvest, agricultural, farmland, grower, rancher, ranch,
        dairy, herd, cattle, livestock, cow, sheep, poultry, orchard, vineyard, greenhouse, wheat, corn,
        barley, grain, beet, irrigation, fertiliser, fertilizer, tractor, barn, pasture, drought, yield, milk,
        field, acre]
  - id: roads
    name: { ru: состояние дорожной сети, en: condition of roads }
    definition: "Roads, streets, bridges, congestion."
    terms:
      ru: [дорога, улица, мост, асфальт, трасса, яма, тротуар, дорожный, автодорога, дорожник, шоссе,
        магистраль, проспект, переулок, объездная, развязка, путепровод, эстакада, перекрёсток, переезд,
        светофор, пробка, затор, бездорожье, выбоина, колдобина, ухаб, колея, грунтовка, обочина, разметка,
        ямочный, заасфальтировать, асфальтировать, покрытие, щебень, проезжая часть, проезд, проехать, полоса,
        парковка, лужа]
      en: [road, street, highway, bridge, pothole, traffic, pavement, motorway, freeway, carriageway, bypass,
        lane, avenue, junction, interchange, intersection, roundabout, flyover, overpass, viaduct, causeway,
        sidewalk, footway, tarmac, asphalt, paving, paved, resurfaced, resurface, resurfacing, roadworks,
        congestion, gridlock, tailback, crater, culvert, toll, crossing]
  - id: housing
    name: { ru: состояние жилья, en: housing }
    definition: "Condition, supply and affordability of homes."
    terms:
      ru: [жильё, дом, жилой фонд, квартира, ипотека, барак, жилищный, жилой, жилфонд, общежитие, новостройка,
        многоэтажка, пятиэтажка, хрущёвка, изба, капремонт, новоселье, дольщик, застройщик, застройка,
        переселение, расселение, расселить, ипотечный, микрорайон, квадратный метр, жилец, крыша, потолок,
        фасад, комната, ютиться]
      en: [housing, home, house, rent, tenant, flat, apartment, mortgage, landlord, homeowner, homeownership,
        homeless, homelessness, dwelling, tenancy, renter, rental, eviction, slum, housebuilding, cottage,
        tower block, estate, terrace, bedroom, roof, mould, mold, damp, block]
  - id: nuclear
    name: { ru: строительство АЭС, en: nuclear power }
    definition: "Nuclear power and the building of plants. Not weapons."
    terms:
      ru: [строительство АЭС, АЭС, атомная станция, атомная энергетика, энергоблок, реактор, атомный, ядерный,
        атом, атомщик, Росатом, реакторный, радиация, радиационный, радиоактивный, уран, электростанция,
        станция, блок, стройка]
      en: [nuclear power, nuclear, reactor, atomic, radioactive, radiation, uranium, spent fuel,
        power station, station, plant]
  - id: edu
    name: { ru: образование, en: education }
    definition: "Schools, universities, kindergartens, teachers."
    terms:
      ru: [образование, школа, учитель, вуз, университет, детский сад, студент, ученик, образовательный,
        школьный, учебный, дошкольный, детсад, садик, ясли, гимназия, лицей, колледж, техникум, училище,
        педагог, педагогический, учительница, преподаватель, воспитатель, воспитательница, школьник,
        первоклассник, учащийся, выпускник, обучение, учёба, учебник, урок, экзамен, ЕГЭ, парта, учить,
        учиться, класс, сад]
      en: [education, school, teacher, university, college, student, pupil, classroom, educational, nursery,
        preschool, kindergarten, academy, campus, teaching, tuition, curriculum, textbook, exam, lesson,
        literacy, graduate, scholarship, educate, teach, taught, learning, class]
  - id: jobs
    name: { ru: занятость и зарплаты, en: jobs and wages }
    definition: "Employment, wages, working conditions."
    terms:
      ru: [занятость, зарплата, заработная плата, рабочее место, безработица, работа, труд, работник,
        трудоустройство, безработный, оклад, заработок, получка, оплата труда, МРОТ, вакансия, работодатель,
        увольнение, уволить, увольнять, трудовой, профсоюз, бюджетник, рабочий, надбавка, премия, отпуск,
        вахта, зарабатывать, платить, смена, кадры]
      en: [job, wage, employment, unemployment, pay, worker, work, salary, earnings, paycheck, payroll,
        unemployed, jobless, employer, employee, workforce, workplace, labor, labour, vacancy, layoff,
        laid off, redundancy, hiring, hire, hired, apprenticeship, apprentice, overtime, dole,
        collective bargaining, union, strike, staff, earn, paid, shift]
  - id: welfare
    name: { ru: пенсии и социальная поддержка, en: pensions and welfare }
    definition: "Pensions, benefits, poverty, social support."
    terms:
      ru: [пенсия, пособие, льгота, бедность, пенсионер, выплата, соцзащита, пенсионный, соцподдержка,
        социальная поддержка, социальная защита, соцработник, собес, доплата, прибавка, компенсация, субсидия,
        прожиточный минимум, льготник, льготный, малоимущий, нищета, бедный, нищий, инвалид, инвалидность,
        ветеран, сирота, многодетный, старик, пожилой, старость, стаж, стипендия, социальный]
      en: [pension, welfare, benefit, poverty, Social Security, pensioner, allowance, retirement, retiree,
        safety net, food stamp, food bank, universal credit, hardship, hunger, disability, disabled, carer,
        elderly, senior, needy, poorest, poor, claimant, payment]
  - id: prices
    name: { ru: цены и стоимость жизни, en: cost of living }
    definition: "Prices and cost of living, other than utility bills."
    terms:
      ru: [цена, инфляция, стоимость, продукт, ценник, ценовой, инфляционный, подорожание, дороговизна,
        подорожать, дорожать, вздорожать, подешеветь, дешеветь, дешевле, дороже, втридорога, наценка, чек,
        корзина, продуктовый, бензин, хлеб, буханка, батон, гречка, крупа, сахар, масло, яйцо, мясо, молоко,
        стоить, магазин]
      en: [price, inflation, cost of living, cost, grocery, inflationary, groceries, shopping, supermarket,
        checkout, basket, cheaper, dearer, expensive, petrol, gasoline, loaf, bread, butter, egg, milk, food]
  - id: tax
    name: { ru: налоговая политика, en: tax policy }
    definition: "Tax policy and burden."
    terms:
      ru: [налог, налогообложение, НДС, акциз, сбор, налоговый, налогоплательщик, НДФЛ, подоходный, акцизный,
        пошлина, вычет, фискальный, налогооблагаемый, облагать, обложить, взнос, отчисление, ставка]
      en: [tax, taxation, taxpayer, VAT, taxed, taxing, taxman, levy, duty, deduction, exemption, IRS,
        national insurance, surcharge, rates]
  - id: econ
    name: { ru: состояние экономики, en: state of the economy }
    definition: "The economy as a whole: growth, investment, deficit, debt."
    terms:
      ru: [экономика, ВВП, инвестиция, кризис, бюджет, долг, экономический, макроэкономический, валовой,
        инвестиционный, инвестор, вложение, капиталовложение, рецессия, кризисный, антикризисный, дефицит,
        профицит, госдолг, казна, бюджетный, производительность, спад, экспорт, рубль, рост, хозяйство]
      en: [economy, growth, investment, deficit, debt, recession, economic, GDP, budget, fiscal, investor,
        recovery, prosperity, productivity, borrowing, spending, finances, surplus, currency, export, trade]
  - id: biz
    name: { ru: условия для бизнеса, en: small business }
    definition: "Conditions for small business and enterprise."
    terms:
      ru: [бизнес, предприниматель, предпринимательство, магазин, предпринимательский, бизнесмен,
        малое предприятие, ИП, самозанятый, частник, коммерсант, торговец, лавочник, стартап, своё дело,
        фирма, мастерская, пекарня, кафе, кофейня, лавка, ларёк, киоск, магазинчик, парикмахерская, ателье,
        автосервис, торговля, патент, деловой]
      en: [business, entrepreneur, enterprise, firm, shop, entrepreneurship, businessman, businessmen,
        startup, start-up, trader, shopkeeper, self-employed, bakery, baker, cafe, café, grocer, stall, store,
        workshop, pub, company, owner, red tape, antitrust]
  - id: crime
    name: { ru: правопорядок, en: law and order }
    definition: "Law and order: crime, police, courts. More crime is negative."
    terms:
      ru: [правопорядок, преступность, преступление, полиция, милиция, суд, участковый, кража, преступник,
        преступный, криминал, уголовный, правоохранительный, правонарушение, полицейский, милиционер, патруль,
        патрульный, МВД, прокуратура, прокурор, следователь, следствие, расследование, судья, судебный,
        правосудие, приговор, наказание, тюрьма, арест, задержать, убийство, грабёж, грабить, грабитель,
        разбой, угон, вор, воровать, красть, украсть, мошенник, мошенничество, банда, бандит, хулиган, драка,
        поножовщина, насилие, притон, наркотик, терроризм, террорист]
      en: [crime, police, court, criminal, burglary, violence, policing, law and order, law enforcement,
        constable, sheriff, officer, patrol, justice, judge, magistrate, prosecutor, sentencing, trial,
        prison, jail, offender, offence, arrest, murder, homicide, shooting, stabbing, assault, robbery,
        mugging, theft, thief, thieves, burglar, break-in, shoplifting, shoplifter, vandalism, vandal, gang,
        thug, dealer, trafficking, drug, gun, victim]
  - id: corrupt
    name: { ru: борьба с коррупцией, en: fight against corruption }
    definition: "The fight against corruption. More corruption is negative."
    terms:
      ru: [коррупция, взятка, откат, хищение, коррупционер, коррупционный, антикоррупционный,
        коррумпированный, взяточник, взяточничество, казнокрад, казнокрадство, мзда, побор, подношение,
        подкуп, кумовство, распил, разворовать, разворовывать, воровство, воровать, нажиться, конверт, тендер,
        закупка, госзакупка, декларация, подряд, смета]
      en: [corruption, bribe, fraud, kickback, lobbyist, corrupt, bribery, graft, backhander, embezzlement,
        embezzler, sleaze, cronyism, crony, nepotism, pocketed, lobbying, ethics, disclosure, envelope,
        tender, gift, auditor, contract]
  - id: env
    name: { ru: экология, en: environment }
    definition: "State and protection of the environment."
    terms:
      ru: [экология, окружающая среда, природа, воздух, река, лес, свалка, выброс, экологический,
        экологически, эколог, природоохранный, загрязнение, климат, климатический, заповедник, заповедный,
        заказник, речка, озеро, пруд, родник, водоём, берег, роща, лесной, вырубка, дерево, полигон, отходы,
        стоки, сброс, очистные, смог, дым, пыль, дышать, задыхаться, рыба, парк]
      en: [environment, pollution, air, river, climate, emission, wildlife, environmental, environmentally,
        conservation, polluter, polluted, carbon, greenhouse gas, global warming, renewable, nature, habitat,
        species, forest, woodland, wood, tree, wetland, marsh, meadow, lake, stream, creek, brook, beach,
        ocean, soil, smog, dump, dumping, landfill, spill, toxic, sewage, planet, fish, bird, park]
  - id: transport
    name: { ru: общественный транспорт, en: public transport }
    definition: "Public and passenger transport, railways."
    terms:
      ru: [транспорт, автобус, электричка, поезд, трамвай, метро, маршрут, железная дорога, транспортный,
        железнодорожный, РЖД, троллейбус, маршрутка, автобусный, трамвайный, паром, переправа, рейс, рейсовый,
        вагон, вокзал, автовокзал, аэропорт, остановка, перевозка, перевозчик, пассажир, пассажирский, проезд,
        проездной, билет, расписание, кондуктор]
      en: [transport, transit, bus, train, railway, rail, fare, transportation, buses, railroad, tram, metro,
        subway, ferry, shuttle, coach, Amtrak, airport, airline, passenger, commuter, timetable, ticket,
        route, station, line]
  - id: migr
    name: { ru: миграционная политика, en: migration policy }
    definition: "Migration policy and situation, as the author rates it."
    terms:
      ru: [миграция, мигрант, гастарбайтер, приезжий, беженец, миграционный, иммиграция, иммигрант,
        переселенец, нелегал, иностранец, иностранный, соотечественник, гражданство, виза, безвизовый, въезд,
        депортация, квота, отток, патент]
      en: [immigration, migration, immigrant, migrant, asylum, border, refugee, emigration, newcomer, arrival,
        alien, undocumented, visa, citizenship, deportation, resettlement, guest worker, foreign worker,
        amnesty]
  - id: defence
    name: { ru: армия и оборона, en: defence }
    definition: "State of the armed forces and defence."
    terms:
      ru: [армия, оборона, вооружённые силы, военнослужащий, флот, войска, вооружение, оборонный,
        обороноспособность, военный, воинский, армейский, Минобороны, ОПК, ВПК, гособоронзаказ,
        перевооружение, солдат, офицер, боец, призывник, срочник, контрактник, резервист, лётчик, гарнизон,
        казарма, военкомат, полк, дивизия, эскадрилья, учения, призыв, боевой, ракета, ракетный, танк,
        корабль, оружие, служить]
      en: [defence, defense, military, armed forces, army, navy, troop, air force, soldier, sailor, marine,
        reservist, regiment, battalion, squadron, garrison, barracks, fleet, warship, submarine, missile,
        weapon, arsenal, NATO, Pentagon, deterrent, national security, combat, recruit, forces, base,
        aircraft, tank, veteran]
  - id: culture
    name: { ru: культура и спорт, en: culture and sport }
    definition: "Culture, arts and sport."
    terms:
      ru: [культура, спорт, театр, музей, библиотека, стадион, клуб, искусство, культурный, спортивный, ДК,
        филармония, кинотеатр, театральный, музейный, выставка, концерт, фестиваль, спектакль, оркестр, хор,
        ансамбль, кино, фильм, художник, артист, музыкальный, наследие, памятник, спортсмен, спортсменка,
        спорткомплекс, спортзал, спортшкола, бассейн, каток, секция, кружок, тренер, футбол, хоккей,
        чемпионат, турнир, соревнование, матч, олимпиада, олимпийский, сборная, чемпион, допинг, болельщик,
        команда]
      en: [culture, sport, art, library, museum, theatre, theater, stadium, cultural, sporting, artist,
        gallery, cinema, orchestra, opera, concert, festival, choir, band, music, heritage, leisure, pool,
        swimming, gym, rink, pitch, playing field, football, cricket, athlete, club, team]
  - id: science
    name: { ru: развитие науки, en: science and research }
    definition: "Science and research."
    terms:
      ru: [наука, исследование, учёный, научный, исследователь, исследовательский, лаборатория, академия наук,
        РАН, НИИ, наукоград, академик, аспирант, диссертация, изобретение, открытие, грант, разработка,
        институт, инновация, технология]
      en: [science, research, scientist, scientific, researcher, laboratory, lab, R&D, discovery, invention,
        experiment, institute, observatory, NASA, innovation, technology]
  - id: family
    name: { ru: рождаемость и поддержка семей, en: support for families }
    definition: "Birth rate, and support for families."
    terms:
      ru: [рождаемость, семья, материнский капитал, ребёнок, демография, демографический, семейный,
        маткапитал, многодетный, материнство, родитель, мать, мама, декрет, новорождённый, младенец, малыш,
        первенец, рождение, рожать, родиться, детский]
      en: [family, parent, childcare, birth rate, child care, child benefit, parental, maternity, paternity,
        mother, father, baby, newborn, birth, marriage, adoption, child, children]
  - id: media
    name: { ru: СМИ и свобода слова, en: media and free speech }
    definition: "Media and freedom of speech."
    terms:
      ru: [СМИ, свобода слова, пресса, журналист, газета, телевидение, средства массовой информации,
        журналистика, цензура, телеканал, радио, издание, редакция, редактор, корреспондент, репортёр, блогер,
        вещание, эфир, публикация, интернет]
      en: [media, free speech, press, journalist, newspaper, freedom of speech, journalism, censorship,
        reporter, editor, newsroom, broadcaster, broadcasting, television, radio, BBC, news, paper]
  - id: banks
    name: { ru: банки и кредитование, en: banks and credit }
    definition: "Banks and credit."
    terms:
      ru: [банк, кредит, кредитование, вклад, банковский, кредитный, Центробанк, ЦБ, банкир, банкомат, заём,
        займ, заёмщик, вкладчик, кредитор, микрозайм, коллектор, депозит, сбережения, ипотека, ставка]
      en: [bank, credit, loan, lending, banking, banker, lender, borrower, interest rate, overdraft, deposit,
        savings, cash machine, ATM, Wall Street, mortgage, branch]
