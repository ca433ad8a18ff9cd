# yaml-language-server: $schema=../schemas/corpus.json
id: sh-6bc48aa9
notes: Imported from a conversation in traffic.jsonl, steps 1 to 2.
run: 6bc48aa9f14a
tags:
- sh
steps:
- id: 1-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 5-0
      toolOutput: parcel 5-0 is for person1@example.com
      status: success
- id: 2-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 5-1
      toolOutput: parcel 5-1 is for person1@example.com
      status: success
