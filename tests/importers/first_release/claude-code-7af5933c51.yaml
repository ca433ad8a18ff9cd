# yaml-language-server: $schema=../schemas/corpus.json
id: claude-code-7af5933c51
notes: 'Imported from growing-message.jsonl: the Claude Code session s1.'
steps:
- id: 1-Read
  payload:
    entries:
    - toolName: Read
      toolInput:
        path: a.txt
      toolOutput: apples
      status: success
    - toolName: Read
      toolInput:
        path: a.txt
      toolOutput: apples
      status: success
    - toolName: Read
      toolInput:
        path: b.txt
      toolOutput: pears
      status: success
