# yaml-language-server: $schema=../schemas/corpus.json
id: sh-e5544832
notes: Imported from a conversation in traffic.jsonl, steps 1 to 2.
run: e5544832d412
tags:
- sh
steps:
- id: 1-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 1-0
      toolOutput: parcel 1-0 is for person1@example.com
      status: success
- id: 2-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 1-1
      toolOutput: parcel 1-1 is for person1@example.com
      status: success
