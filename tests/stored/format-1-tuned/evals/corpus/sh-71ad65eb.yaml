# yaml-language-server: $schema=../schemas/corpus.json
id: sh-71ad65eb
notes: Imported from a conversation in traffic.jsonl, steps 1 to 2.
run: 71ad65eba4b6
tags:
- sh
steps:
- id: 1-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 7-0
      toolOutput: parcel 7-0 is for person1@example.com
      status: success
- id: 2-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 7-1
      toolOutput: parcel 7-1 is for person1@example.com
      status: success
