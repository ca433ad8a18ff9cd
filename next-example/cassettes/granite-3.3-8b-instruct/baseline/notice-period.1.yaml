interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Write a short label that says what the agent did in these tool calls. Reply with the label only."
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
          "id": "chatcmpl-768",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Label: Tenant inquires about notice period for lease termination, lease document provides 90-day notice requirement for tenants."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 120,
            "completion_tokens": 28,
            "total_tokens": 148
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16364'
    status:
      code: 200
      message: OK
version: 1
