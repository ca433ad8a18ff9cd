# yaml-language-server: $schema=../schemas/corpus.json
id: conversation-7886139dd2
notes: 'Imported from openai-error-text.json: a conversation.'
steps:
- id: 1-renew_loan
  payload:
    entries:
    - toolName: renew_loan
      toolInput:
        loan: 9
      toolOutput: 'Error: loan 9 not found'
      status: success
