# yaml-language-server: $schema=../schemas/corpus.json
id: sh-75e9f043
notes: Imported from a conversation in traffic.jsonl, steps 1 to 2.
run: 75e9f04384f6
tags:
- sh
steps:
- id: 1-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 3-0
      toolOutput: parcel 3-0 is for person1@example.com
      status: success
- id: 2-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 3-1
      toolOutput: parcel 3-1 is for person1@example.com
      status: success
