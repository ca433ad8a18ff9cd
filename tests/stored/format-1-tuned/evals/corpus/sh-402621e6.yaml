# yaml-language-server: $schema=../schemas/corpus.json
id: sh-402621e6
notes: Imported from a conversation in traffic.jsonl, steps 1 to 2.
run: 402621e6be2a
tags:
- sh
steps:
- id: 1-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 9-0
      toolOutput: parcel 9-0 is for person1@example.com
      status: success
- id: 2-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 9-1
      toolOutput: parcel 9-1 is for person1@example.com
      status: success
