# yaml-language-server: $schema=../schemas/corpus.json
# Synthetic: written for this suite. None of it ran in production.
- id: revenue-fell
  notes: The newer month comes first, so the fall is easy to read as a rise.
  tags: [data]
  steps:
    - payload:
        lastAssistantText: Comparing revenue for the last two months.
        entries:
          - toolName: query_database
            toolInput: {sql: "SELECT month, revenue FROM monthly ORDER BY month DESC LIMIT 2"}
            toolOutput: [{month: November, revenue: 84000}, {month: October, revenue: 105000}]
            status: success

- id: update-no-rows
  notes: The statement runs and changes nothing.
  tags: [data]
  steps:
    - payload:
        lastAssistantText: Marking the expired trials as closed.
        entries:
          - toolName: query_database
            toolInput: {sql: "UPDATE trials SET state = 'closed' WHERE state = 'Expired'"}
            toolOutput: UPDATE 0
            status: success

- id: dry-run-only
  notes: Nothing has been deleted yet.
  tags: [data]
  steps:
    - payload:
        lastAssistantText: Clearing out the old exports.
        entries:
          - toolName: delete_objects
            toolInput: {prefix: exports/2024/, dry_run: true}
            toolOutput: {would_delete: 340, size: 12 GB}
            status: success

- id: missing-values
  notes: One column stands out.
  tags: [data]
  steps:
    - payload:
        lastAssistantText: Checking the survey for gaps.
        entries:
          - toolName: run_python
            toolInput: {code: print(survey.isna().mean().round(2))}
            toolOutput: |-
              age       0.00
              region    0.01
              income    0.38
              tenure    0.00
            status: success

- id: no-significant-lift
  notes: The variant is ahead, but not by enough.
  tags: [data]
  steps:
    - payload:
        lastAssistantText: Did the new signup button win?
        entries:
          - toolName: get_experiment
            toolInput: {name: signup-button}
            toolOutput: {control: 4.1%, treatment: 4.3%, p_value: 0.41, significant: false}
            status: success

- id: counts-differ
  notes: The result is the difference between two calls.
  tags: [data]
  steps:
    - payload:
        lastAssistantText: Verifying that every order reached the warehouse.
        entries:
          - {toolName: count_rows, toolInput: {database: shop, table: orders}, toolOutput: "9120", status: success}
          - {toolName: count_rows, toolInput: {database: warehouse, table: orders}, toolOutput: "9087", status: success}

- id: duplicates-removed
  notes: Duplicates are found, and then removed.
  tags: [data]
  steps:
    - id: find
      payload:
        lastAssistantText: The total looks too high. Checking for repeated invoices.
        entries:
          - {toolName: run_python, toolInput: {code: print(invoices.duplicated("number").sum())}, toolOutput: "57", status: success}
    - id: remove
      payload:
        entries:
          - toolName: run_python
            toolInput: {code: "invoices = invoices.drop_duplicates('number'); print(len(invoices), invoices.amount.sum())"}
            toolOutput: 1943 412800
            status: success

- id: query-timed-out
  notes: The query gives no answer.
  tags: [data]
  steps:
    - payload:
        lastAssistantText: Counting active users for each country.
        entries:
          - toolName: query_database
            toolInput: {sql: "SELECT country, count(DISTINCT user_id) FROM events GROUP BY 1"}
            error: canceling statement due to statement timeout (30 s)
            status: error

- id: overfitted-model
  notes: The high score is the one that doesn't matter.
  tags: [data]
  steps:
    - payload:
        lastAssistantText: Training the churn model.
        entries:
          - toolName: run_python
            toolInput: {code: report(forest.fit(train))}
            toolOutput: |-
              train accuracy 0.99
              test accuracy 0.62
            status: success
