# yaml-language-server: $schema=../schemas/corpus.json
id: sh-c2449cd6
notes: Imported from a conversation in traffic.jsonl, steps 3 to 4.
run: c2449cd63b1b
tags:
- sh
steps:
- id: 3-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 4-2
      toolOutput: parcel 4-2 is for person1@example.com
      status: success
- id: 4-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 4-3
      toolOutput: parcel 4-3 is for person1@example.com
      status: success
