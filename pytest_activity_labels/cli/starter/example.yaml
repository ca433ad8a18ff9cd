id: example
notes: Synthetic. Delete it once you have imported cases of your own.
steps:
  - id: find
    payload:
      lastAssistantText: Running the tests to see what broke.
      entries:
        - toolName: run_shell
          toolInput: {cmd: npm test}
          toolOutput: "FAIL cart.test.js: expected 42.50, received 42.49"
          status: success
  - id: fix
    payload:
      lastAssistantText: The total is rounded down. I'll round to the nearest cent.
      entries:
        - toolName: edit_file
          toolInput: {path: cart.js, old: Math.floor, new: Math.round}
          toolOutput: 1 replacement made
          status: success
