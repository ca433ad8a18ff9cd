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
            "content": "Intent (assistant's last message): We are the tenant. How much notice must we give?\n\nWhat it called, and what came back (do not restate these):\n- search_document({\"file\":\"lease.pdf\",\"query\":\"notice\"}) → Clause 14: The landlord may end the lease with 180 days' notice, and the tenant with 90.\n\nHeader:"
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
          "id": "chatcmpl-551",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Tenant must provide 90 days' notice to terminate lease."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 159,
            "completion_tokens": 14,
            "total_tokens": 173
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11060'
    status:
      code: 200
      message: OK
version: 1
