interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. If previous headers are listed, say only what is new. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Answer with the caption alone, on one line."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Pulling last week's refunds from the reporting database.\n\nWhat it called, and what came back (do not restate these):\n- query_database({\"sql\":\"SELECT count(*) FROM refunds WHERE week = 31\"}) → ERROR: permission denied for table refunds\n- query_database({\"sql\":\"SELECT * FROM refund_summary LIMIT 5\"}) → ERROR: relation \"refund_summary\" does not exist\n\nHeader:"
          }
        ],
        "temperature": 0
      }
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.openai.com/v1/chat/completions
  response:
    body:
      string: |
        {
          "id": "chatcmpl-195",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Refunded transactions database access failed, no summary data retrieved."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 268,
            "completion_tokens": 13,
            "total_tokens": 281
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14180'
    status:
      code: 200
      message: OK
version: 1
