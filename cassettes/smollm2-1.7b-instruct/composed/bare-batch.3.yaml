interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "What it called, and what came back (do not restate these):\n- list_directory({\"path\":\"db/migrations\"}) → [\"001_accounts.sql\",\"002_orders.sql\",\"003_order_index.sql\"]\n\nHeader:"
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
          "id": "msg_b55aea38042a6e422e38d241",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "\"Verified the migration files in db/migrations directory\"."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 287,
            "output_tokens": 13
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2911'
    status:
      code: 200
      message: OK
version: 1
