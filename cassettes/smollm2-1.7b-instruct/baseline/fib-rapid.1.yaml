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
          "id": "chatcmpl-908",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Completed task of testing the new function with various inputs."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 122,
            "completion_tokens": 13,
            "total_tokens": 135
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2249'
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
            "content": "Previous headers in this run (most recent last):\n- Completed task of testing the new function with various inputs.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(20))\"}) → 6765\n\nHeader:"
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
          "id": "chatcmpl-307",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Completed task of running Python code to test the new function with various inputs."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 121,
            "completion_tokens": 17,
            "total_tokens": 138
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2330'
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
            "content": "Previous headers in this run (most recent last):\n- Completed task of testing the new function with various inputs.\n- Completed task of running Python code to test the new function with various inputs.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(30))\"}) → 832040\n\nHeader:"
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
          "id": "chatcmpl-974",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Completed task of running Python code to test the new function with various inputs."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 141,
            "completion_tokens": 17,
            "total_tokens": 158
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2345'
    status:
      code: 200
      message: OK
version: 1
