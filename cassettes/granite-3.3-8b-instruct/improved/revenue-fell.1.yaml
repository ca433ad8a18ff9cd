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
          "id": "chatcmpl-758",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "October revenue was higher at $105,000 compared to November's $84,000."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 164,
            "completion_tokens": 28,
            "total_tokens": 192
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15257'
    status:
      code: 200
      message: OK
version: 1
