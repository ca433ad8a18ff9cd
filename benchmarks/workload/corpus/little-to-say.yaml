# yaml-language-server: $schema=../schemas/corpus.json
# Synthetic: written for this suite. None of it ran in production.
- id: single-trivial
  notes: One dull call.
  steps:
    - expect:
        mentions: [main]
      payload:
        lastAssistantText: Let me see which branch is checked out.
        entries:
          - {toolName: run_shell, toolInput: {cmd: git branch --show-current}, toolOutput: main, status: success}

- id: bare-batch
  notes: No intent and no reasoning. The call is all there is.
  steps:
    - expect:
        mentions: [migration]
      payload:
        entries:
          - toolName: list_directory
            toolInput: {path: db/migrations}
            toolOutput: [001_accounts.sql, 002_orders.sql, 003_order_index.sql]
            status: success

- id: silent-success
  notes: The call works and prints nothing.
  steps:
    - expect:
        mentions: [[executable, permission]]
      payload:
        lastAssistantText: The script can't start because it isn't executable.
        entries:
          - {toolName: run_shell, toolInput: {cmd: chmod +x scripts/backup.sh}, toolOutput: "", status: success}
