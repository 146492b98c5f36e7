# The teacher's own environment: its model needs an old spaCy.
channels: [conda-forge]
dependencies:
  - python=3.11
  - spacy=3.4.4
  - spacy-model-ru_core_news_lg=3.4.0
  - numpy=1.26.4
  - setuptools=79.0.1
