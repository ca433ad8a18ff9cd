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
            "content": "Intent (assistant's last message): Comparing revenue for the last two months.\n\nWhat it called, and what came back (do not restate these):\n- query_database({\"sql\":\"SELECT month, revenue FROM monthly ORDER BY month DESC LIMIT 2\"}) → [{\"month\":\"November\",\"revenue\":84000},{\"month\":\"October\",\"revenue\":105000}]\n\nHeader:"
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
          "id": "chatcmpl-536",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Compared last two months' revenue: October $105,000, November $84,000.\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 259,
            "completion_tokens": 30,
            "total_tokens": 289
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15422'
    status:
      code: 200
      message: OK
version: 1
