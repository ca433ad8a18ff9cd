# yaml-language-server: $schema=../schemas/corpus.json
# Synthetic: written for this suite. None of it ran in production.
- id: all-failed
  notes: Every call fails, and the label has to say so.
  steps:
    - expect:
        mentions: [refund, [denied, permission, fail, missing, blocked, not]]
      payload:
        lastAssistantText: Pulling last week's refunds from the reporting database.
        entries:
          - toolName: query_database
            toolInput: {sql: SELECT count(*) FROM refunds WHERE week = 31}
            error: permission denied for table refunds
            status: error
          - toolName: query_database
            toolInput: {sql: SELECT * FROM refund_summary LIMIT 5}
            error: relation "refund_summary" does not exist
            status: error

- id: partial-failure
  notes: Two uploads work and one doesn't. Neither half should hide the other.
  steps:
    - expect:
        mentions: [[Windows, msi]]
        never: [all three]
      payload:
        lastAssistantText: Uploading the three release files.
        entries:
          - toolName: upload_file
            toolInput: {path: dist/atlas-linux.tar.gz}
            toolOutput: {uploaded: true, bytes: 18204113}
            status: success
          - toolName: upload_file
            toolInput: {path: dist/atlas-macos.zip}
            toolOutput: {uploaded: true, bytes: 20455870}
            status: success
          - toolName: upload_file
            toolInput: {path: dist/atlas-windows.msi}
            error: "413 Payload Too Large: the limit is 50 MB"
            status: error

- id: error-shaped-success
  notes: The call succeeds, but its body is an error.
  steps:
    - expect:
        mentions: [[quota, allowance, limit]]
        never: [successfully]
      payload:
        lastAssistantText: I'll look up the shipping rates to Norway.
        entries:
          - toolName: http_request
            toolInput: {url: "https://rates.example.com/v2/quote?to=NO"}
            toolOutput: {error: {code: quota_exhausted, message: Monthly allowance used up}}
            status: success
