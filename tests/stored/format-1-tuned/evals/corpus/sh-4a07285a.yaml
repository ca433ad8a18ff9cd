# yaml-language-server: $schema=../schemas/corpus.json
id: sh-4a07285a
notes: Imported from a conversation in traffic.jsonl, steps 1 to 2.
run: 4a07285a0909
tags:
- sh
steps:
- id: 1-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 0-0
      toolOutput: parcel 0-0 is for person1@example.com
      status: success
- id: 2-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 0-1
      toolOutput: parcel 0-1 is for person1@example.com
      status: success
