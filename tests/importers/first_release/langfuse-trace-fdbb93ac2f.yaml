# yaml-language-server: $schema=../schemas/corpus.json
id: langfuse-trace-fdbb93ac2f
notes: 'Imported from langfuse-tool-names.json: the Langfuse trace t1.'
steps:
- id: 1-ai.toolCall
  payload:
    entries:
    - toolName: ai.toolCall
      toolInput:
        day: Monday
      toolOutput: 09:00-17:00
      status: success
- id: 2-running-tool-find_book
  payload:
    entries:
    - toolName: 'running tool: find_book'
      toolInput:
        title: Moss
      toolOutput: shelf 4
      status: success
- id: 3-execute_tool-hold_book
  payload:
    entries:
    - toolName: execute_tool hold_book
      toolInput: {}
      toolOutput: {}
      status: success
