# yaml-language-server: $schema=../schemas/corpus.json
# Synthetic: written for this suite. None of it ran in production.
- id: fib-rapid
  notes: Near-identical batches. Only the numbers tell the labels apart.
  steps:
    - id: fib-10
      expect:
        mentions: [55]
      payload:
        lastAssistantText: I'll try the new function on a few inputs, one at a time.
        entries:
          - {toolName: run_python, toolInput: {code: print(fib(10))}, toolOutput: "55", status: success}
    - id: fib-20
      expect:
        mentions: [6765]
      payload:
        entries:
          - {toolName: run_python, toolInput: {code: print(fib(20))}, toolOutput: "6765", status: success}
    - id: fib-30
      expect:
        mentions: [832040]
      payload:
        entries:
          - {toolName: run_python, toolInput: {code: print(fib(30))}, toolOutput: "832040", status: success}

- id: dup-activity-seq
  notes: Write a marker, then read it back. The second label tends to repeat the first.
  steps:
    - id: write-marker
      expect:
        mentions: [[marker, skip]]
      payload:
        lastAssistantText: I'll leave a marker so the nightly job skips this folder.
        entries:
          - toolName: write_file
            toolInput: {path: exports/.skip, content: paused for audit}
            toolOutput: Wrote 16 bytes to exports/.skip
            status: success
    - id: read-marker
      expect:
        mentions: [[marker, skip, audit]]
      payload:
        lastAssistantText: Making sure the marker is in place.
        entries:
          - toolName: read_file
            toolInput: {path: exports/.skip}
            toolOutput: paused for audit
            status: success
