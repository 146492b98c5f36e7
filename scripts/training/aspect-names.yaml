# Model-written. Other names under which training asks for each aspect, so that the network learns
# subjects and not 24 strings. The codes from `foreign` on are labelled only in data/added/.
gas: { ru: [газоснабжение, подключение к газу, газ в домах], en: [gas connections, household gas, gas mains] }
health:
  {
    ru: [здравоохранение, медицина, медицинская помощь, больницы и врачи],
    en: [healthcare, health care, health services, hospitals and doctors],
  }
util:
  {
    ru: [ЖКХ, коммунальные услуги, коммунальное хозяйство],
    en: [utilities, utility services, water and power bills],
  }
gov:
  {
    ru: [работа властей, государственное управление, работа чиновников, власть],
    en: [governance, government performance, work of the authorities],
  }
elect:
  {
    ru: [выборы, честность выборов, избирательная система],
    en: [elections, electoral system, voting and campaigns],
  }
ind:
  {
    ru: [промышленность, заводы и производство, промышленное производство],
    en: [industry, manufacturing, factories],
  }
agri:
  {
    ru: [сельское хозяйство, АПК, аграрный сектор, поддержка фермеров],
    en: [farming, farmers, farm policy, agricultural development],
  }
roads:
  {
    ru: [дороги, состояние дорог, качество дорог, дороги и мосты],
    en: [roads, road network, streets and bridges, quality of roads],
  }
housing:
  {
    ru: [жильё, жилищные условия, доступность жилья, жилищная политика],
    en: [homes, housing policy, housing conditions, affordable housing],
  }
nuclear:
  { ru: [атомная энергетика, АЭС, атомные станции], en: [nuclear energy, nuclear plants, atomic energy] }
edu:
  {
    ru: [качество образования, школы и вузы, система образования],
    en: [quality of education, schools and universities, education policy],
  }
jobs:
  {
    ru: [рынок труда, работа и зарплата, занятость, условия труда],
    en: [employment, labour market, work and pay, jobs],
  }
welfare:
  {
    ru: [социальная политика, пенсии и пособия, социальная защита],
    en: [welfare, social support, benefits and pensions, social safety net],
  }
prices: { ru: [цены, инфляция, стоимость жизни], en: [prices, inflation, prices and living costs] }
tax: { ru: [налоги, налогообложение, налоговая нагрузка], en: [taxes, taxation, tax burden] }
econ:
  {
    ru: [экономика, экономическое развитие, экономическая ситуация],
    en: [economy, the economy, economic situation, economic policy],
  }
biz:
  {
    ru: [малый бизнес, предпринимательство, деловой климат],
    en: [business climate, enterprise, support for business],
  }
crime:
  {
    ru: [преступность, полиция и суды, борьба с преступностью],
    en: [crime, policing and justice, public safety],
  }
corrupt:
  {
    ru: [коррупция, противодействие коррупции, взяточничество],
    en: [corruption, anti-corruption efforts, bribery and graft],
  }
env:
  {
    ru: [окружающая среда, охрана природы, экологическая обстановка],
    en: [environmental protection, the environment, nature and pollution],
  }
transport:
  {
    ru: [транспорт, пассажирские перевозки, автобусы и поезда],
    en: [transport, transit, buses and trains, public transportation],
  }
migr:
  { ru: [миграция, мигранты, миграционная ситуация], en: [immigration, migration, immigration and borders] }
defence:
  {
    ru: [армия, вооружённые силы, обороноспособность],
    en: [defense, armed forces, the military, national defense],
  }
culture:
  {
    ru: [спорт и культура, искусство и спорт, культура и досуг],
    en: [arts and sport, sports and culture, culture and leisure],
  }
foreign: { ru: [внешняя политика, международные отношения], en: [foreign policy, international relations] }
trade: { ru: [внешняя торговля, экспорт и импорт], en: [foreign trade, trade policy] }
energy: { ru: [энергетика, топливо и энергия], en: [energy policy, energy and fuel] }
rights: { ru: [права человека, гражданские права], en: [civil rights, human rights and equality] }
terror: { ru: [борьба с терроризмом, терроризм], en: [fight against terrorism, terrorism] }
local: { ru: [местное самоуправление, регионы и муниципалитеты], en: [local government, states and cities] }
youth: { ru: [молодёжная политика, молодёжь], en: [young people, youth policy] }
veterans: { ru: [забота о ветеранах, ветераны], en: [care for veterans, veterans] }
disabled:
  {
    ru: [поддержка инвалидов, жизнь людей с инвалидностью],
    en: [people with disabilities, disability support],
  }
digital: { ru: [интернет и связь, цифровизация], en: [internet and telecoms, digital services] }
religion: { ru: [религия и церковь, религия], en: [religion, faith and churches] }
drugs:
  {
    ru: [наркотики и алкоголь, борьба с наркоманией и пьянством],
    en: [drug and alcohol abuse, fight against drugs],
  }
emergency:
  { ru: [чрезвычайные ситуации, пожары и стихийные бедствия], en: [disaster relief, emergencies and rescue] }
property: { ru: [земля и собственность, имущественные отношения], en: [land and property, property rights] }
