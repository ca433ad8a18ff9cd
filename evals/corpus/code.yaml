# yaml-language-server: $schema=../schemas/corpus.json
# Synthetic: written for this suite. None of it ran in production.
- id: one-test-fails
  notes: One failure hides among many passes.
  tags: [code]
  steps:
    - payload:
        lastAssistantText: That should do it. Running the tests.
        entries:
          - toolName: run_shell
            toolInput: {cmd: pytest -q}
            toolOutput: |-
              FAILED tests/test_dates.py::test_leap_year - assert 28 == 29
              1 failed, 211 passed in 8.41s
            status: success

- id: no-callers-left
  notes: Finding nothing is the result.
  tags: [code]
  steps:
    - payload:
        lastAssistantText: Before deleting parseLegacyDate, I'll see who calls it.
        entries:
          - toolName: search_code
            toolInput: {pattern: "parseLegacyDate\\(", exclude: src/dates.ts}
            toolOutput: No matches found
            status: success

- id: edit-not-applied
  notes: The agent speaks as if the edit were made, and it isn't.
  tags: [code]
  steps:
    - payload:
        lastAssistantText: Raising the upload timeout to 60 seconds.
        entries:
          - toolName: edit_file
            toolInput: {path: src/upload.go, old: "timeout := 30", new: "timeout := 60"}
            error: The text to replace was not found in src/upload.go
            status: error

- id: bisect-result
  notes: The commit's subject says more than its hash.
  tags: [code]
  steps:
    - payload:
        lastAssistantText: Bisecting to find where checkout broke.
        entries:
          - toolName: run_shell
            toolInput: {cmd: git bisect run npm test}
            toolOutput: |-
              7c41e9a is the first bad commit
                  Round tax per line instead of per order
               src/tax.ts | 9 +++++----
            status: success

- id: slower-after-change
  notes: The optimisation made things slower.
  tags: [code]
  steps:
    - payload:
        lastAssistantText: The new cache should speed up rendering. Measuring.
        entries:
          - toolName: run_shell
            toolInput: {cmd: ./bench render --compare main}
            toolOutput: |-
              main        120 ms
              with-cache  185 ms
            status: success

- id: rebase-conflict
  notes: The fetch works and the rebase stops.
  tags: [code]
  steps:
    - payload:
        lastAssistantText: Bringing the branch up to date.
        entries:
          - {toolName: run_shell, toolInput: {cmd: git fetch origin}, toolOutput: "", status: success}
          - toolName: run_shell
            toolInput: {cmd: git rebase origin/main}
            error: "CONFLICT (content): Merge conflict in src/router.ts"
            status: error

- id: audit-finding
  notes: One of the three findings matters.
  tags: [code]
  steps:
    - payload:
        entries:
          - toolName: run_shell
            toolInput: {cmd: npm audit}
            toolOutput: |-
              tinyglob   low       slow pattern matching
              zip-reader critical  path traversal, fixed in 4.2.1
              colorfmt   low       slow pattern matching
            status: success

- id: fix-then-pass
  notes: A cause is found, and then mended.
  tags: [code]
  steps:
    - id: find
      payload:
        lastAssistantText: Why does the last page of results never show?
        entries:
          - toolName: read_file
            toolInput: {path: app/paging.py, lines: 12-13}
            toolOutput: |-
              def page_count(total, size):
                  return total // size
            status: success
    - id: fix
      payload:
        lastAssistantText: The division rounds down, so a partial page is lost.
        entries:
          - toolName: edit_file
            toolInput: {path: app/paging.py, old: total // size, new: math.ceil(total / size)}
            toolOutput: 1 replacement made
            status: success
          - {toolName: run_shell, toolInput: {cmd: pytest -q tests/test_paging.py}, toolOutput: 14 passed in 0.31s, status: success}

- id: tests-all-skipped
  notes: The command succeeds, but nothing was tested.
  tags: [code]
  steps:
    - payload:
        lastAssistantText: Confirming the migration with the integration tests.
        entries:
          - toolName: run_shell
            toolInput: {cmd: pytest -q tests/integration}
            toolOutput: |-
              SKIPPED [18] DATABASE_URL is not set
              18 skipped in 0.12s
            status: success

- id: pod-out-of-memory
  notes: The cause is one field among several.
  tags: [code]
  steps:
    - payload:
        lastAssistantText: Looking at why the thumbnail worker restarts.
        entries:
          - toolName: describe_pod
            toolInput: {name: thumbnailer}
            toolOutput: {state: Running, restarts: 23, lastExit: OOMKilled, memoryLimit: 256Mi, node: pool-b}
            status: success
