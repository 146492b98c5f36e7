# The default codebook. The Russian terms of the first ten aspects begin with the lists of Poletaev,
# Paramonov and Boychuk (2024); the other terms are model-written.
aspects:
  - id: gas
    name: { ru: газификация, en: gas supply }
    definition: "Gas supply to homes and settlements, gasification. Not gas exports."
    terms:
      ru: [газификация, газ, газопровод, газоснабжение]
      en: [gas, gas main, pipeline]
  - id: health
    name: { ru: качество здравоохранения, en: quality of healthcare }
    definition: "Healthcare: hospitals, doctors, medicines, insurance."
    terms:
      ru: [здравоохранение, медицинское учреждение, больница, поликлиника, медобслуживание, медицина, врач, лекарство, фельдшер, пациент, лечение]
      en: [healthcare, health, hospital, clinic, NHS, doctor, nurse, medicine, patient, surgery, Medicare]
  - id: util
    name: { ru: качество и стоимость услуг ЖКХ, en: quality and cost of utilities }
    definition: "Utility services and their bills: heating, water, electricity, rubbish, managing companies."
    terms:
      ru: [ЖКХ, тариф, отопление, вывоз мусора, управляющая компания, коммунальные услуги, вода, водопровод, котельная, квитанция, мусор]
      en: [utility, bill, water, electricity, heating, rubbish, trash, bin, sewer]
  - id: gov
    name: { ru: качество управления, en: quality of governance }
    definition: "How well the authorities govern: competence, responsiveness, officials, bureaucracy. Only where the sentence praises, blames or describes their way of working; not every policy sentence."
    general: true
  - id: elect
    name: { ru: проведение выборов, en: conduct of elections }
    definition: "Conduct of elections: fairness, rules, campaigning, turnout."
  - id: ind
    name: { ru: развитие промышленности, en: industrial development }
    definition: "Industry, factories, manufacturing."
    terms:
      ru: [промышленность, производство, предприятие, АПК, железнодорожный узел, завод, фабрика, комбинат, цех]
      en: [industry, manufacturing, factory, plant, mill, production]
  - id: agri
    name: { ru: развитие сельского хозяйства, en: agriculture }
    definition: "Agriculture, farmers, farm output."
    terms:
      ru: [сельское хозяйство, сельхозпредприятие, АПК, фермер, урожай, ферма, аграрий, поле]
      en: [agriculture, farm, farmer, farming, crop, harvest]
  - id: roads
    name: { ru: состояние дорожной сети, en: condition of roads }
    definition: "Roads, streets, bridges, congestion."
    terms:
      ru: [дорога, улица, мост, асфальт, трасса, яма, тротуар]
      en: [road, street, highway, bridge, pothole, traffic, pavement]
  - id: housing
    name: { ru: состояние жилья, en: housing }
    definition: "Condition, supply and affordability of homes."
    terms:
      ru: [жильё, дом, жилой фонд, квартира, ипотека, барак]
      en: [housing, home, house, rent, tenant, flat, apartment]
  - id: nuclear
    name: { ru: строительство АЭС, en: nuclear power }
    definition: "Nuclear power and the building of plants. Not weapons."
    terms:
      ru: [строительство АЭС, АЭС, атомная станция, атомная энергетика, энергоблок, реактор]
      en: [nuclear power, nuclear, reactor]
  - id: edu
    name: { ru: образование, en: education }
    definition: "Schools, universities, kindergartens, teachers."
    terms:
      ru: [образование, школа, учитель, вуз, университет, детский сад, студент, ученик]
      en: [education, school, teacher, university, college, student, pupil, classroom]
  - id: jobs
    name: { ru: занятость и зарплаты, en: jobs and wages }
    definition: "Employment, wages, working conditions."
    terms:
      ru: [занятость, зарплата, заработная плата, рабочее место, безработица, работа, труд, работник]
      en: [job, wage, employment, unemployment, pay, worker, work]
  - id: welfare
    name: { ru: пенсии и социальная поддержка, en: pensions and welfare }
    definition: "Pensions, benefits, poverty, social support."
    terms:
      ru: [пенсия, пособие, льгота, бедность, пенсионер, выплата, соцзащита]
      en: [pension, welfare, benefit, poverty, Social Security, pensioner]
  - id: prices
    name: { ru: цены и стоимость жизни, en: cost of living }
    definition: "Prices and cost of living, other than utility bills."
    terms:
      ru: [цена, инфляция, стоимость, продукт]
      en: [price, inflation, cost of living, cost, grocery]
  - id: tax
    name: { ru: налоговая политика, en: tax policy }
    definition: "Tax policy and burden."
    terms:
      ru: [налог, налогообложение, НДС, акциз, сбор]
      en: [tax, taxation, taxpayer, VAT]
  - id: econ
    name: { ru: состояние экономики, en: state of the economy }
    definition: "The economy as a whole: growth, investment, deficit, debt."
    terms:
      ru: [экономика, ВВП, инвестиция, кризис, бюджет, долг]
      en: [economy, growth, investment, deficit, debt, recession]
  - id: biz
    name: { ru: условия для бизнеса, en: small business }
    definition: "Conditions for small business and enterprise."
    terms:
      ru: [бизнес, предприниматель, предпринимательство, магазин]
      en: [business, entrepreneur, enterprise, firm, shop]
  - id: crime
    name: { ru: правопорядок, en: law and order }
    definition: "Law and order: crime, police, courts. More crime is negative."
    terms:
      ru: [правопорядок, преступность, преступление, полиция, милиция, суд, участковый, кража]
      en: [crime, police, court, criminal, burglary, violence]
  - id: corrupt
    name: { ru: борьба с коррупцией, en: fight against corruption }
    definition: "The fight against corruption. More corruption is negative."
    terms:
      ru: [коррупция, взятка, откат, хищение, коррупционер]
      en: [corruption, bribe, fraud, kickback, lobbyist]
  - id: env
    name: { ru: экология, en: environment }
    definition: "State and protection of the environment."
    terms:
      ru: [экология, окружающая среда, природа, воздух, река, лес, свалка, выброс]
      en: [environment, pollution, air, river, climate, emission, wildlife]
  - id: transport
    name: { ru: общественный транспорт, en: public transport }
    definition: "Public and passenger transport, railways."
    terms:
      ru: [транспорт, автобус, электричка, поезд, трамвай, метро, маршрут, железная дорога]
      en: [transport, transit, bus, train, railway, rail, fare]
  - id: migr
    name: { ru: миграционная политика, en: migration policy }
    definition: "Migration policy and situation, as the author rates it."
    terms:
      ru: [миграция, мигрант, гастарбайтер, приезжий, беженец]
      en: [immigration, migration, immigrant, migrant, asylum, border, refugee]
  - id: defence
    name: { ru: армия и оборона, en: defence }
    definition: "State of the armed forces and defence."
    terms:
      ru: [армия, оборона, вооружённые силы, военнослужащий, флот, войска, вооружение]
      en: [defence, defense, military, armed forces, army, navy, troop]
  - id: culture
    name: { ru: культура и спорт, en: culture and sport }
    definition: "Culture, arts and sport."
    terms:
      ru: [культура, спорт, театр, музей, библиотека, стадион, клуб, искусство]
      en: [culture, sport, art, library, museum, theatre, theater, stadium]
  - id: science
    name: { ru: развитие науки, en: science and research }
    definition: "Science and research."
    terms:
      ru: [наука, исследование, учёный]
      en: [science, research, scientist]
  - id: family
    name: { ru: рождаемость и поддержка семей, en: support for families }
    definition: "Birth rate, and support for families."
    terms:
      ru: [рождаемость, семья, материнский капитал, ребёнок]
      en: [family, parent, childcare, birth rate]
  - id: media
    name: { ru: СМИ и свобода слова, en: media and free speech }
    definition: "Media and freedom of speech."
    terms:
      ru: [СМИ, свобода слова, пресса, журналист, газета, телевидение]
      en: [media, free speech, press, journalist, newspaper]
  - id: banks
    name: { ru: банки и кредитование, en: banks and credit }
    definition: "Banks and credit."
    terms:
      ru: [банк, кредит, кредитование, вклад]
      en: [bank, credit, loan, lending]
