# yaml-language-server: $schema=../rule.schema.json
# The seven rules that Poletaev, Paramonov and Boychuk (2024) added, in their order.
- id: pronoun-takes-over
  says: A later clause speaks of the term by a pronoun, and that clause decides.
  match:
    kind: compound
    children:
      - { term: true, polarity: neutral }
      - role: part
        is: polar
        child: { role: [subject, object, indirect-object], lemma: { set: third-person }, agrees: term }
        as: later
  then: { copy: later }
  examples:
    - { text: "Мы видели [школу], и она работает прекрасно.", expect: positive }
    - { text: "We have a [school], and it is wonderful.", expect: positive }
    - { text: "Мы видели [школу], и он работает прекрасно.", expect: no-match }

- id: preparation-decides
  says: What is said of the preparation for the term holds for the term.
  match:
    kind: [clause, phrase]
    is: polar
    child: { term: true, lemma: { set: preparation }, as: preparation }
    as: group
  then: { copy: group }
  examples:
    - { text: "Подготовка к [выборам] провалилась.", expect: negative }
    - { text: "Preparations for the [election] were terrible.", expect: negative }
    - { text: "The [election] was terrible.", expect: no-match }

- id: rating-carries-over
  says: The term is said to belong to something that has just been rated.
  match:
    kind: [compound, complex]
    children:
      - { is: polar, as: rated }
      - { term: true, lemma: { set: concerning } }
  then: { copy: rated }
  examples:
    - { text: "Всё работает плохо, и это касается [больниц].", expect: negative }
    - { text: "Services are terrible, and they include [hospitals].", expect: negative }
    - { text: "Services are terrible, and we visited [hospitals].", expect: no-match }

- id: good-beginning
  says: The term has begun, and something good goes with that.
  match:
    kind: [compound, coordination]
    children:
      - term: true
        polarity: neutral
        lemma: { set: beginning }
        child: { term: true, role: [subject, object] }
      - { role: part, polarity: positive, as: sequel }
  then: { polarity: positive }
  examples:
    - { text: "Началась [газификация], и жители довольны.", expect: positive }
    - { text: "The [census] has begun, and people are happy.", expect: positive }
    - { text: "The [census] has begun, and people are angry.", expect: no-match }

- id: trouble-is-absent
  says: Something bad about the term is said not to exist.
  firm: true
  match:
    kind: clause
    child: { term: true, role: [subject, object], polarity: negative, as: trouble }
    any: [{ lemma: { set: absence } }, { lemma: { set: existing }, is: negated }]
  then: { polarity: positive, weight: 2 }
  examples:
    - { text: "Плохих [дорог] у нас нет.", expect: positive }
    - { text: "Bad [roads] do not exist here.", expect: positive }
    - { text: "Bad [roads] exist here.", expect: no-match }

- id: improvement-is-needed
  says: A good state of the term is called for or missed, so it does not hold now.
  match:
    kind: clause
    child:
      { role: [predicate, auxiliary], lemma: { set: [need, absence] }, not: { lemma: { set: affirming } } }
    all:
      - child: { term: true, role: [subject, object, complement], polarity: positive, as: wanted }
      - has: { term: true, role: [subject, object] }
  then: { polarity: negative, weight: 2 }
  examples:
    - { text: "Нужно, чтобы [поликлиника] работала хорошо.", expect: negative }
    - { text: "We need a good [clinic].", expect: negative }
    - { text: "Нужно, чтобы [поликлиника] сдала отчёт.", expect: no-match }

- id: own-priority
  says: The author makes the term a priority.
  match:
    kind: clause
    polarity: neutral
    term: true
    has: { is: first-person }
    any:
      - has: { lemma: { set: priority }, as: priority }
      - head: { child: { role: preposition, lemma: { set: in-favour } } }
  then: { polarity: positive }
  examples:
    - { text: "[Дороги] — наш приоритет.", expect: positive }
    - { text: "[Roads] are our priority.", expect: positive }
    - { text: "[Roads] are their business.", expect: no-match }
