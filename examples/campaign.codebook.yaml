# Model-written. Belmor, its parties and its people are fictional.
aspects:
  - id: health
    name: { en: quality of healthcare, ru: качество здравоохранения }
    definition: Hospitals, clinics, doctors, medicines and waiting times.
    terms: [hospital, clinic, doctor, nurse, ambulance, больница, поликлиника, врач]
  - id: roads
    name: { en: condition of roads, ru: состояние дорожной сети }
    definition: Roads, pavements, bridges and congestion.
    terms: [road, pothole, bridge, pavement, дорога, мост, асфальт, тротуар]
  - id: transport
    name: { en: public transport, ru: общественный транспорт }
    definition: Buses and trams, their routes, timetables and fares.
    terms: [bus, tram, fare, автобус, трамвай, маршрут]
  - id: housing
    name: { en: housing, ru: состояние жилья }
    definition: The condition, supply and price of homes.
    terms: [home, rent, flat, жильё, дом, квартира]
  - id: schools
    name: { en: education, ru: образование }
    definition: Schools, nurseries and teachers.
    terms: [school, nursery, teacher, школа, детский сад, учитель]
  - id: environment
    name: { en: environment, ru: экология }
    definition: Air, water, green space and waste.
    terms: [air, river, park, landfill, воздух, река, парк, свалка]
actors:
  - id: steady-course
    aliases: [Steady Course, Верный курс]
  - id: new-shore
    aliases: [New Shore, Новый берег]
  - id: green-street
    aliases: [Green Street, Зелёная улица]
  - id: harlow
    aliases: [Dana Harlow, Дана Харлоу]
    party: steady-course
  - id: sedov
    aliases: [Viktor Sedov, Виктор Седов]
    party: new-shore
  - id: lanskaya
    aliases: [Irina Lanskaya, Ирина Ланская]
    party: green-street
