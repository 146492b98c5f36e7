# Model-written, like the other examples. The town and its people are fictional.
aspects:
  - id: buses
    name: { en: public transport, ru: общественный транспорт }
    definition: Buses, their routes, timetables and fares.
    terms: [bus, timetable, fare, автобус, маршрут]
  - id: homes
    name: { en: housing, ru: состояние жилья }
    terms: [rent, home, landlord, квартира]
    always: [rent]
    never: [home secretary]
actors:
  - id: harlow
    aliases: [Dana Harlow, Харлоу]
