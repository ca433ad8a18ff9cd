# yaml-language-server: $schema=../schemas/corpus.json
id: sh-75e9f043-2
notes: Imported from a conversation in traffic.jsonl, steps 3 to 4.
run: 75e9f04384f6
tags:
- sh
steps:
- id: 3-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 3-2
      toolOutput: parcel 3-2 is for person1@example.com
      status: success
- id: 4-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 3-3
      toolOutput: parcel 3-3 is for person1@example.com
      status: success
