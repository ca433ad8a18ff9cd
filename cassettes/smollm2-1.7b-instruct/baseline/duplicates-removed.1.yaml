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
            "content": "Intent (assistant's last message): The total looks too high. Checking for repeated invoices.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(invoices.duplicated(\\\"number\\\").sum())\"}) → 57\n\nHeader:"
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
          "id": "chatcmpl-854",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Checking for repeated invoices."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 124,
            "completion_tokens": 8,
            "total_tokens": 132
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1974'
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
            "content": "Previous headers in this run (most recent last):\n- Checking for repeated invoices.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"invoices = invoices.drop_duplicates('number'); print(len(invoices), invoices.amount.sum())\"}) → 1943 412800\n\nHeader:"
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
          "id": "chatcmpl-985",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Checking for repeated invoices.\n\nOutput:\n- run_python({\"code\":\"invoices = invoices.drop_duplicates('number'); print(len(invoices), invoices.amount.sum())\"}) → 1943 412800"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 143,
            "completion_tokens": 62,
            "total_tokens": 205
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '6331'
    status:
      code: 200
      message: OK
version: 1
