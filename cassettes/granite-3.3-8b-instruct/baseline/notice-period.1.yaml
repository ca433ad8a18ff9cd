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
          "id": "chatcmpl-700",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Tenant informed of required notice period under lease agreement."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 138,
            "completion_tokens": 12,
            "total_tokens": 150
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12181'
    status:
      code: 200
      message: OK
version: 1
