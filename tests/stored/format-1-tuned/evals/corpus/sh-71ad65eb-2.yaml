# yaml-language-server: $schema=../schemas/corpus.json
id: sh-71ad65eb-2
notes: Imported from a conversation in traffic.jsonl, steps 3 to 4.
run: 71ad65eba4b6
tags:
- sh
steps:
- id: 3-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 7-2
      toolOutput: parcel 7-2 is for person1@example.com
      status: success
- id: 4-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 7-3
      toolOutput: parcel 7-3 is for person1@example.com
      status: success
