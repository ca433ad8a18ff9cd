# yaml-language-server: $schema=../schemas/corpus.json
id: sh-bc870290-2
notes: Imported from a conversation in traffic.jsonl, steps 3 to 4.
run: bc8702902e10
tags:
- sh
steps:
- id: 3-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 8-2
      toolOutput: parcel 8-2 is for person1@example.com
      status: success
- id: 4-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 8-3
      toolOutput: parcel 8-3 is for person1@example.com
      status: success
