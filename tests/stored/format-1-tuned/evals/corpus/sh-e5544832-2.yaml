# yaml-language-server: $schema=../schemas/corpus.json
id: sh-e5544832-2
notes: Imported from a conversation in traffic.jsonl, steps 3 to 4.
run: e5544832d412
tags:
- sh
steps:
- id: 3-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 1-2
      toolOutput: parcel 1-2 is for person1@example.com
      status: success
- id: 4-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 1-3
      toolOutput: parcel 1-3 is for person1@example.com
      status: success
