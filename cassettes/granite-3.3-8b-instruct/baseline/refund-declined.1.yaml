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
            "content": "Intent (assistant's last message): I'll refund the headphones now.\n\nWhat it called, and what came back (do not restate these):\n- request_refund({\"order\":\"A-2207\"}) → {\"decision\":\"declined\",\"reason\":\"The 30-day return window has closed\"}\n\nHeader:"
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
          "id": "chatcmpl-389",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Attempted refund for headphones, declined due to expired return window\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 123,
            "completion_tokens": 17,
            "total_tokens": 140
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10368'
    status:
      code: 200
      message: OK
version: 1
