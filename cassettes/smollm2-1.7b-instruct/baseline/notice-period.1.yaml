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
          "id": "chatcmpl-358",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Commit subject: Tenant must provide 180-day notice to end lease."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 143,
            "completion_tokens": 19,
            "total_tokens": 162
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2397'
    status:
      code: 200
      message: OK
version: 1
