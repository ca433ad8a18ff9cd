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
          "id": "chatcmpl-479",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Last week's refunds data retrieval failed due to insufficient permissions and non-existent table errors."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 173,
            "completion_tokens": 21,
            "total_tokens": 194
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15303'
    status:
      code: 200
      message: OK
version: 1
