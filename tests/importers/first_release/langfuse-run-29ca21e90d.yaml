# yaml-language-server: $schema=../schemas/corpus.json
id: langfuse-run-29ca21e90d
notes: 'Imported from labels.jsonl: the labels of the run r1, from Langfuse.'
steps:
- id: step-1
  productionLabel: Label 0
  verbatim: |-
    Tool calls:
    - sh(0) → done

    Label:
- id: step-2
  productionLabel: Label 1
  verbatim: |-
    Tool calls:
    - sh(1) → done

    Label:
