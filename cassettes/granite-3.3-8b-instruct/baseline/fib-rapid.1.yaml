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
          "id": "chatcmpl-52",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Executed Python code to compute Fibonacci sequence for input 10, returning 55."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 116,
            "completion_tokens": 21,
            "total_tokens": 137
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12036'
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
            "content": "Previous headers in this run (most recent last):\n- Executed Python code to compute Fibonacci sequence for input 10, returning 55.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(20))\"}) → 6765\n\nHeader:"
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
          "id": "chatcmpl-119",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Computed Fibonacci sequence for input 20, returning 6765."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 128,
            "completion_tokens": 19,
            "total_tokens": 147
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11496'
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
            "content": "Previous headers in this run (most recent last):\n- Executed Python code to compute Fibonacci sequence for input 10, returning 55.\n- Computed Fibonacci sequence for input 20, returning 6765.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(30))\"}) → 832040\n\nHeader:"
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
          "id": "chatcmpl-45",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Computed Fibonacci sequence for input 30, returning 832040."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 151,
            "completion_tokens": 21,
            "total_tokens": 172
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11706'
    status:
      code: 200
      message: OK
version: 1
