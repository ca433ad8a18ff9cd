# yaml-language-server: $schema=../schemas/corpus.json
id: sh-bc870290
notes: Imported from a conversation in traffic.jsonl, steps 1 to 2.
run: bc8702902e10
tags:
- sh
steps:
- id: 1-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 8-0
      toolOutput: parcel 8-0 is for person1@example.com
      status: success
- id: 2-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 8-1
      toolOutput: parcel 8-1 is for person1@example.com
      status: success
