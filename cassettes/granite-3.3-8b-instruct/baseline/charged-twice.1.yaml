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
          "id": "chatcmpl-218",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Reviewed recent payments for account 5521, revealing transactions on February 1st and March 1st totaling $87."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 153,
            "completion_tokens": 31,
            "total_tokens": 184
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14278'
    status:
      code: 200
      message: OK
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
            "content": "Previous headers in this run (most recent last):\n- Reviewed recent payments for account 5521, revealing transactions on February 1st and March 1st totaling $87.\n\nWhat it called, and what came back (do not restate these):\n- refund_charge({\"id\":847}) → {\"refunded\":\"$29\",\"arrives_in\":\"5 working days\"}\n\nHeader:"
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
          "id": "chatcmpl-587",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Refunded $29 from account 5521 charge id 847, with refund to arrive in 5 working days."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 146,
            "completion_tokens": 31,
            "total_tokens": 177
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15247'
    status:
      code: 200
      message: OK
version: 1
