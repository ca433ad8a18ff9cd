- id: dup-activity-seq
  notes: Write a marker, then read it back. The second label tends to repeat the first.
  steps:
    - id: write-marker
      payload:
        lastAssistantText: I'll leave a marker so the nightly job skips this folder.
        entries:
          - toolName: write_file
            toolInput: {path: exports/.skip, content: paused for audit}
            toolOutput: Wrote 16 bytes to exports/.skip
            status: success
    - id: read-marker
      payload:
        lastAssistantText: Making sure the marker is in place.
        entries:
          - toolName: read_file
            toolInput: {path: exports/.skip}
            toolOutput: paused for audit
            status: success
