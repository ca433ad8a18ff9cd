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
          "id": "chatcmpl-53",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Identified and counted duplicate invoices reducing overstated total."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 117,
            "completion_tokens": 14,
            "total_tokens": 131
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '9686'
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
            "content": "Previous headers in this run (most recent last):\n- Identified and counted duplicate invoices reducing overstated total.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"invoices = invoices.drop_duplicates('number'); print(len(invoices), invoices.amount.sum())\"}) → 1943 412800\n\nHeader:"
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
          "id": "chatcmpl-556",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Identified and counted unique invoices, reducing overstated total to 412800 from 1943 duplicates."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 144,
            "completion_tokens": 30,
            "total_tokens": 174
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15269'
    status:
      code: 200
      message: OK
version: 1
