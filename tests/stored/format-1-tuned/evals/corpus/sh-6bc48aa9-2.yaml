# yaml-language-server: $schema=../schemas/corpus.json
id: sh-6bc48aa9-2
notes: Imported from a conversation in traffic.jsonl, steps 3 to 4.
run: 6bc48aa9f14a
tags:
- sh
steps:
- id: 3-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 5-2
      toolOutput: parcel 5-2 is for person1@example.com
      status: success
- id: 4-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 5-3
      toolOutput: parcel 5-3 is for person1@example.com
      status: success
