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
          "id": "chatcmpl-117",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "57 duplicated invoices found."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 138,
            "completion_tokens": 8,
            "total_tokens": 146
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '8760'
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
            "content": "Previous headers in this run (most recent last):\n- 57 duplicated invoices found.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"invoices = invoices.drop_duplicates('number'); print(len(invoices), invoices.amount.sum())\"}) → 1943 412800\n\nHeader:"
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
          "id": "chatcmpl-142",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "57 duplicated invoices removed; total 1943, summed amount $412800."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 160,
            "completion_tokens": 26,
            "total_tokens": 186
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15886'
    status:
      code: 200
      message: OK
version: 1
