# yaml-language-server: $schema=../schemas/corpus.json
id: sh-bf6e9980
notes: Imported from a conversation in traffic.jsonl, steps 3 to 4.
run: bf6e998034b0
tags:
- sh
steps:
- id: 3-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 2-2
      toolOutput: parcel 2-2 is for person1@example.com
      status: success
- id: 4-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 2-3
      toolOutput: parcel 2-3 is for person1@example.com
      status: success
