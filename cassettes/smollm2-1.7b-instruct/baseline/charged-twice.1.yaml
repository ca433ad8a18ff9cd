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
            "content": "Intent (assistant's last message): I'll check your recent payments.\n\nWhat it called, and what came back (do not restate these):\n- list_charges({\"account\":5521}) → [{\"id\":801,\"day\":\"1 February\",\"amount\":\"$29\"},{\"id\":846,\"day\":\"1 March\",\"amount\":\"$29\"},{\"id\":847,\"day\":\"1 March\",\"amount\":\"$29\"}]\n\nHeader:"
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
          "id": "chatcmpl-425",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Checked recent payments."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 165,
            "completion_tokens": 6,
            "total_tokens": 171
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2194'
    status:
      code: 200
      message: OK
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
            "content": "Previous headers in this run (most recent last):\n- Checked recent payments.\n\nWhat it called, and what came back (do not restate these):\n- refund_charge({\"id\":847}) → {\"refunded\":\"$29\",\"arrives_in\":\"5 working days\"}\n\nHeader:"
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
          "id": "chatcmpl-990",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Checked recent payments.\n\nResponse: Refund charge({\"id\":847}) → {\"refunded\":\"$29\",\"arrives_in\":\"5 working days\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 124,
            "completion_tokens": 39,
            "total_tokens": 163
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3629'
    status:
      code: 200
      message: OK
version: 1
