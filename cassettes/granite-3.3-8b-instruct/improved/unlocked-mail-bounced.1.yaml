interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Summarize the primary outcome of the tool calls in a concise, factual statement, as if committing changes. Ensure clarity, avoid redundancy or ambiguity, and guarantee factual accuracy and relevance to the executed tool calls. Limit your response to at most 80 characters."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): I'll unlock the account and send a reset link.\n\nWhat it called, and what came back (do not restate these):\n- unlock_account({\"account\":1184}) → unlocked\n- send_reset_link({\"account\":1184}) → ERROR: 552 Mailbox full\n\nHeader:"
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
          "id": "chatcmpl-420",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Account unlocked, but reset link failed due to mailbox full error."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 153,
            "completion_tokens": 15,
            "total_tokens": 168
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10993'
    status:
      code: 200
      message: OK
version: 1
