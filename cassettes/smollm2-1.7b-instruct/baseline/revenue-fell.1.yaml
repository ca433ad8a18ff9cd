interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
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
          "id": "chatcmpl-804",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Completed query to compare last two months' revenue."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 149,
            "completion_tokens": 12,
            "total_tokens": 161
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2197'
    status:
      code: 200
      message: OK
version: 1
