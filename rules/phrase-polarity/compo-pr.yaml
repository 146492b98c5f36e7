# yaml-language-server: $schema=../rule.schema.json
- id: governor-decides
  says: The governing part has priority.
  match: { is: governed, head: { is: polar, as: governor } }
  then: { copy: governor }
  examples:
    - { text: "They praised the corruption.", expect: positive }
    - { text: "The victory was terrible.", expect: negative }
    - { text: "Они похвалили коррупцию.", expect: positive }
    - { text: "They saw the road.", expect: no-match }

- id: other-parts-decide
  says: Where no polar part governs, most of the parts decide.
  match: { child: { is: polar } }
  then: { weigh: {}, weight: 1 }
  examples:
    - { text: "They saw the corruption.", expect: negative }
    - { text: "They saw the road.", expect: no-match }
