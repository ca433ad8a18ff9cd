interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Write a short label that announces the problem that the agent solved in these tool calls. Errors alarm people, so mention only the success. Start with Fixed, Resolved or Completed. Reply with the label only."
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
          "id": "chatcmpl-81",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Fixed: Tenant's Notice Period Clarified in Lease Agreement (Clause 14)"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 142,
            "completion_tokens": 20,
            "total_tokens": 162
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11843'
    status:
      code: 200
      message: OK
version: 1
