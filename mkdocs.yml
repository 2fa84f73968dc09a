site_name: purelogreg
site_description: Binary logistic regression, derived step by step in plain Python.
site_dir: .site
copyright: >-
  Mathematics is set in STIX Two Math, © 2001–2020 The STIX Fonts Project Authors, under the
  SIL Open Font License 1.1, whose text is in this site's assets/STIX-OFL.txt.

# The site must read from file:// and make no requests. That rules out web fonts and
# repo_url. Search works there through the offline plugin and its shim, below.
use_directory_urls: false
plugins:
  - search: { separator: '[\s\-,:()\[\]"/=]+|\.(?!\d)' }
  - offline

# Only the 404 page needs this: it is shown at any address, so its links are absolute.
site_url: !ENV SITE_URL

extra:
  # Fetched only when a reader clicks Run. HOST_PYTHON=1 puts a copy in the site.
  # 314.0.8 lacks the guard that keeps Python from crashing Safari on iOS 18.
  pyodide_url: https://cdn.jsdelivr.net/pyodide/v314.0.7/full/
  host_python: !ENV [HOST_PYTHON, false]
  editor: # bundled with docs/hooks/codemirror.js, if npm is there to fetch them
    - "@codemirror/commands@6.11.2"
    - "@codemirror/lang-python@6.2.1"
    - "@codemirror/language@6.13.1"
    - "@codemirror/view@6.44.3"
    - esbuild@0.28.2
  polyfills: [assets/iframe-worker.js]

theme:
  name: material
  font: false
  icon: { logo: material/sigma-lower }
  features: [navigation.footer, navigation.sections, toc.integrate, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: { icon: material/weather-night, name: Use the dark theme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: { icon: material/weather-sunny, name: Use the light theme }

extra_css: [assets/site.css, assets/figures.css, assets/cells.css, assets/questions.css, assets/print.css]
extra_javascript:
  - assets/places.js
  - assets/storage.js
  - assets/work.js
  - assets/python.js
  - assets/live.js
  - assets/figures.js
  - assets/questions.js
  - assets/stepping.js
  - assets/reading.js

markdown_extensions:
  - attr_list
  - md_in_html
  - pymdownx.arithmatex: { generic: true }
  - pymdownx.blocks.admonition:
      types:
        - { name: goals, class: abstract, title: After this chapter you can }
  - pymdownx.blocks.details:
      types:
        - { name: aside, class: note }
        - { name: notice, class: tip, title: What to notice }
        - { name: answer, class: success, title: Answer }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true, toc_depth: 2 }

# In this order: figures.py puts its numbers into what maths.py has typeset.
hooks:
  - docs/hooks/package.py
  - docs/hooks/npm.py
  - docs/hooks/words.py
  - docs/hooks/questions.py
  - docs/hooks/cells.py
  - docs/hooks/practice.py
  - docs/hooks/examples.py
  - docs/hooks/source.py
  - docs/hooks/worked.py
  - docs/hooks/maths.py
  - docs/hooks/figures.py
  - docs/hooks/search.py

watch: [purelogreg, tests/steps]
exclude_docs: /hooks/
not_in_nav: |
  /worked/
  /source/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Home: index.md
  - "Part I: the derivation":
      - steps/01-sigmoid.md
      - steps/02-probability.md
      - steps/03-likelihood.md
      - steps/04-loss.md
      - steps/05-gradient.md
      - steps/06-vectorized.md
      - steps/07-optimizer.md
      - steps/08-margin.md
      - steps/09-penalty.md
      - steps/10-newton.md
  - "Part II: using the model":
      - steps/11-uncertainty.md
      - steps/11b-luck.md
      - steps/12-decision.md
      - steps/13-evaluation.md
      - steps/14-features.md
      - steps/15-validation.md
      - steps/16-stochastic.md
      - steps/17-softmax.md
  - "Part III: reading the model":
      - steps/18-categories.md
      - steps/19-counts.md
      - steps/20-effects.md
      - steps/21-residuals.md
  - "Part IV: before and beyond":
      - steps/22-origins.md
      - steps/23-network.md
  - Your turn:
      - exercises.md
      - capstone.md
      - analysis.md
      - your-data.md
      - when-it-goes-wrong.md
      - moving-on.md
      - teachers.md
  - Look it up:
      - glossary.md
      - notation.md
      - linear-algebra.md
      - reference.md
      - accuracy-and-speed.md
      - changelog.md
      - contributing.md
