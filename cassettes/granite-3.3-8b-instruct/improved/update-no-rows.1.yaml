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
            "content": "Intent (assistant's last message): Marking the expired trials as closed.\n\nWhat it called, and what came back (do not restate these):\n- query_database({\"sql\":\"UPDATE trials SET state = 'closed' WHERE state = 'Expired'\"}) → UPDATE 0\n\nHeader:"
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
          "id": "chatcmpl-643",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "0 expired trial records updated; no changes made."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 136,
            "completion_tokens": 11,
            "total_tokens": 147
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '8969'
    status:
      code: 200
      message: OK
version: 1
