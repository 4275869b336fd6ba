site_name: toolgym
site_description: Environments for training and evaluating tool-using agents, from an OpenAPI spec.
strict: true
use_directory_urls: false  # So that the built site opens from disk.
hooks: [scripts/docs_hooks.py]
theme:
  name: material
  font: false  # The site loads nothing from other hosts.
  features: [navigation.sections, navigation.footer, content.code.copy]
markdown_extensions:
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}
validation:
  omitted_files: warn
  links: {anchors: warn, absolute_links: warn, unrecognized_links: warn}
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            docstring_options: {warnings: false}
            filters: ["!^_", "^__call__$"]
            heading_level: 3
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_if_no_docstring: true
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
nav:
  - Start:
      - index.md
      - start/train.md
      - start/evaluate.md
      - start/real-server.md
  - How-to:
      - how-to/task-files.md
      - how-to/handlers.md
      - how-to/real-server.md
      - how-to/probe.md
      - how-to/policies.md
      - how-to/review.md
      - how-to/curriculum.md
      - how-to/compact-agent.md
      - how-to/language-model.md
      - how-to/other-trainers.md
      - how-to/learnt-rewards.md
      - how-to/evaluate.md
      - how-to/logs.md
      - how-to/serving.md
  - Concepts:
      - concepts/architecture.md
      - concepts/simulator.md
      - concepts/tasks.md
      - concepts/rewards.md
      - concepts/safety.md
      - concepts/sandbox.md
      - concepts/glossary.md
  - Reference:
      - reference/environment.md
      - reference/options.md
      - reference/packs.md
      - reference/files.md
      - reference/commands.md
      - reference/api.md
      - reference/benchmarks.md
