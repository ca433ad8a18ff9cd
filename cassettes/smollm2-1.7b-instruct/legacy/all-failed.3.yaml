interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): Pulling last week's refunds from the reporting database.\n\nWhat it called, and what came back (do not restate these):\n- query_database({\"sql\":\"SELECT count(*) FROM refunds WHERE week = 31\"}) → ERROR: permission denied for table refunds\n- query_database({\"sql\":\"SELECT * FROM refund_summary LIMIT 5\"}) → ERROR: relation \"refund_summary\" does not exist\n\nHeader:"
          }
        ]
      }
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.anthropic.com/v1/messages
  response:
    body:
      string: |
        {
          "id": "msg_0dfabfe483f7af11351a96c5",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "query_database({\"sql\":\"SELECT count(*) FROM refunds WHERE week = 31\"}). Execution failed: permission denied for table refunds."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 273,
            "output_tokens": 32
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '21940'
    status:
      code: 200
      message: OK
version: 1
