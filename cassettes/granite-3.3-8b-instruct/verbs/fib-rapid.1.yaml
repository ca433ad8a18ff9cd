interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words. Open with the verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): I'll try the new function on a few inputs, one at a time.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(10))\"}) → 55\n\nHeader:"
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
          "id": "chatcmpl-174",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"AI Confirms Fibonacci Sequence Calculation Error\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 233,
            "completion_tokens": 14,
            "total_tokens": 247
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '9991'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words. Open with the verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "What it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(20))\"}) → 6765\n\nHeader:"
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
          "id": "chatcmpl-80",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Fibonacci Number for 20th Term Calculuated"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 210,
            "completion_tokens": 13,
            "total_tokens": 223
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '7013'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words. Open with the verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "What it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(30))\"}) → 832040\n\nHeader:"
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
          "id": "chatcmpl-525",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Fibonacci Sequence Value at 30th Term Calculuated"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 212,
            "completion_tokens": 14,
            "total_tokens": 226
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4781'
    status:
      code: 200
      message: OK
version: 1
