# yaml-language-server: $schema=../schemas/corpus.json
id: conversation-e5025eddc0
notes: 'Imported from private.json: a conversation.'
steps:
- id: 1-sh
  payload:
    lastAssistantText: Reading the settings.
    entries:
    - toolName: sh
      toolInput:
        command: echo $DB_PASSWORD
      toolOutput: tulipmoon
      status: success
- id: 2-sh
  payload:
    lastAssistantText: Reading the settings.
    entries:
    - toolName: sh
      toolInput:
        user: ann
        password: '[MASKED]'
      toolOutput: signed in ann@example.org with [MASKED]
      status: success
- id: 3-sh
  payload:
    lastAssistantText: Reading the settings.
    entries:
    - toolName: sh
      toolInput:
        path: /home/annlee/list.txt
      toolOutput: |-
        call +1 415 555 2671
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a long line
        a lo
      status: success
- id: 4-sh
  payload:
    lastAssistantText: Reading the settings.
    entries:
    - toolName: sh
      toolInput:
        command: rm list.txt
      error: 'The user doesn''t want to proceed with this tool use. The user provided the following reason
        for the rejection: keep it'
      status: error
- id: 5-AskUserQuestion
  payload:
    lastAssistantText: Reading the settings.
    entries:
    - toolName: AskUserQuestion
      toolInput:
        question: Which?
      toolOutput: 'User has answered your questions: [left out]'
      status: success
