# yaml-language-server: $schema=../schemas/corpus.json
id: sh-4a07285a-2
notes: Imported from a conversation in traffic.jsonl, steps 3 to 4.
run: 4a07285a0909
tags:
- sh
steps:
- id: 3-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 0-2
      toolOutput: parcel 0-2 is for person1@example.com
      status: success
- id: 4-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 0-3
      toolOutput: parcel 0-3 is for person1@example.com
      status: success
