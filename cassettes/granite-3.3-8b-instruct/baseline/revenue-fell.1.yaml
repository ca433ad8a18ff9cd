interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Say in a few words what the agent accomplished with these tool calls. Phrase it like a commit subject, starting with a verb in the past tense. Reply with the label only."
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
          "id": "chatcmpl-752",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Compared last two months' revenue, retrieved November and October data."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 143,
            "completion_tokens": 16,
            "total_tokens": 159
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13020'
    status:
      code: 200
      message: OK
version: 1
