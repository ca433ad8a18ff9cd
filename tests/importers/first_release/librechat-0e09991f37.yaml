# yaml-language-server: $schema=../schemas/corpus.json
id: librechat-0e09991f37
notes: 'Imported from librechat-export.json: the LibreChat conversation c.'
steps:
- id: 1-read
  productionLabel: Read it
  payload:
    lastAssistantText: Agent B intent
    thinkingExcerpts:
    - B thinks
    entries:
    - toolName: read
      toolInput:
        a: 1
      toolOutput: ok
      status: success
- id: 2-bash
  productionLabel: Failed
  payload:
    lastAssistantText: Here is the final answer
    entries:
    - toolName: bash
      toolInput:
        a: 1
      error: |-
        Error: ENOENT
         Please fix your mistakes.
      status: error
- id: 3-grep
  productionLabel: Found timeout
  payload:
    lastAssistantText: Here is the final answer
    entries:
    - toolName: grep
      toolInput:
        a: 1
      error: 'Error: timeout at line 4 (a log line that grep found)'
      status: error
- id: 4-mcp
  productionLabel: Denied
  payload:
    lastAssistantText: Here is the final answer
    entries:
    - toolName: mcp
      toolInput:
        a: 1
      toolOutput: 'Blocked: denied by user'
      status: success
- id: 5-lc_transfer_to_agent_b
  payload:
    lastAssistantText: Here is the final answer
    entries:
    - toolName: lc_transfer_to_agent_b
      toolInput:
        a: 1
      toolOutput: Successfully transferred
      status: success
- id: 6-read
  productionLabel: Second turn
  payload:
    entries:
    - toolName: read
      toolInput:
        a: 1
      toolOutput: second turn
      status: success
