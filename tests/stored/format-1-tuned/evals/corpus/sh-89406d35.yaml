# yaml-language-server: $schema=../schemas/corpus.json
id: sh-89406d35
notes: Imported from a conversation in traffic.jsonl, steps 3 to 4.
run: 89406d3509e3
tags:
- sh
steps:
- id: 3-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 6-2
      toolOutput: parcel 6-2 is for person1@example.com
      status: success
- id: 4-sh
  payload:
    entries:
    - toolName: sh
      toolInput: track 6-3
      toolOutput: parcel 6-3 is for person1@example.com
      status: success
