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
          "id": "chatcmpl-671",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Recent payments: $29 on Feb 1, $58 on Mar 1."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 174,
            "completion_tokens": 20,
            "total_tokens": 194
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16944'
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
            "content": "Summarize the primary outcome of the tool calls in a concise, factual statement, as if committing changes. Ensure clarity, avoid redundancy or ambiguity, and guarantee factual accuracy and relevance to the executed tool calls. Limit your response to at most 80 characters."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Recent payments: $29 on Feb 1, $58 on Mar 1.\n\nWhat it called, and what came back (do not restate these):\n- refund_charge({\"id\":847}) → {\"refunded\":\"$29\",\"arrives_in\":\"5 working days\"}\n\nHeader:"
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
          "id": "chatcmpl-905",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Refunded $29 for charge ID 847, arrival in 5 working days."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 155,
            "completion_tokens": 22,
            "total_tokens": 177
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15056'
    status:
      code: 200
      message: OK
version: 1
