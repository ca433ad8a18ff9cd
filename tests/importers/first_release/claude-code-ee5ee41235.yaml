# yaml-language-server: $schema=../schemas/corpus.json
id: claude-code-ee5ee41235
notes: 'Imported from session.jsonl: the Claude Code session first.'
steps:
- id: 1-sh
  payload:
    entries:
    - toolName: sh
      toolInput: step 0
      toolOutput: output 0
      status: success
- id: 2-sh
  payload:
    entries:
    - toolName: sh
      toolInput: step 1
      toolOutput: output 1
      status: success
- id: 3-sh
  payload:
    entries:
    - toolName: sh
      toolInput: step 2
      toolOutput: output 2
      status: success
