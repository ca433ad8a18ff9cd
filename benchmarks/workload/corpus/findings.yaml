# yaml-language-server: $schema=../schemas/corpus.json
# Synthetic: written for this suite. None of it ran in production.
- id: answer-found
  notes: One call answers the question, and the label should carry the answer.
  steps:
    - expect:
        mentions: [[45, 2700]]
      payload:
        lastAssistantText: Where is the session lifetime set?
        entries:
          - toolName: search_code
            toolInput: {pattern: SESSION_TTL}
            toolOutput: "src/auth/settings.ts:18: export const SESSION_TTL = 45 * 60; // seconds"
            status: success

- id: misleading-intent
  notes: The agent expects one answer and gets the other.
  steps:
    - expect:
        mentions: [index]
        never: [confirmed missing index]
      payload:
        lastAssistantText: The slow page must be a missing index on orders.customer_id. Confirming that.
        entries:
          - toolName: query_database
            toolInput: {sql: EXPLAIN ANALYZE SELECT * FROM orders WHERE customer_id = 88}
            toolOutput: |-
              Index Scan using orders_customer_id_idx on orders (rows=12 loops=1)
              Execution Time: 0.094 ms
            status: success

- id: truncated-output
  notes: The output runs past 600 characters, and its last line never reaches the model.
  steps:
    - expect:
        mentions: [[import, row, price]]
      payload:
        lastAssistantText: Reading the log of last night's import.
        entries:
          - toolName: read_file
            toolInput: {path: logs/import.log}
            toolOutput: |-
              02:00:01 INFO starting catalogue import from supplier feed
              02:00:04 INFO downloaded products.csv with 48210 rows
              02:00:09 WARN row 1312 has no price, skipped
              02:00:15 WARN row 7745 has no price, skipped
              02:00:22 INFO committed rows 1 to 10000
              02:00:31 WARN row 15003 repeats sku KT-2291, kept the first
              02:00:40 INFO committed rows 10001 to 20000
              02:00:52 WARN row 22870 has no price, skipped
              02:00:59 INFO committed rows 20001 to 30000
              02:01:08 WARN row 31554 has an unknown category, filed under misc
              02:01:17 INFO committed rows 30001 to 40000
              02:01:26 WARN row 44019 has no price, skipped
              02:01:33 INFO committed rows 40001 to 48210
              02:01:34 INFO rebuilding the search index
              02:03:10 INFO import finished
            status: success

- id: edit-verify
  notes: An edit and its read-back are one outcome.
  steps:
    - expect:
        mentions: [pool, 20]
      payload:
        thinkingExcerpts:
          - Five connections are too few for eight workers. I'll raise the pool and check the file.
        entries:
          - toolName: edit_file
            toolInput: {path: config/database.yml, old: "pool: 5", new: "pool: 20"}
            toolOutput: 1 replacement made
            status: success
          - toolName: read_file
            toolInput: {path: config/database.yml}
            toolOutput: |-
              production:
                adapter: postgresql
                pool: 20
            status: success

- id: mcp-long-name
  notes: A long MCP tool name that the label shouldn't repeat.
  steps:
    - expect:
        mentions: [[login, redirect]]
      payload:
        lastAssistantText: Seeing whether anyone has reported the login loop.
        entries:
          - toolName: mcp__helpdesk__search_tickets
            toolInput: {query: login redirect loop, state: open}
            toolOutput:
              - {id: 5120, title: Login loops on Safari}
              - {id: 5133, title: Redirect loop after password reset}
            status: success
