interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): I'll try the new function on a few inputs, one at a time.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(10))\"}) → 55\n\nHeader:"
          }
        ]
      }
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.anthropic.com/v1/messages
  response:
    body:
      string: |
        {
          "id": "msg_f1ebc40d9d1e1e48b392e62e",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "run_python() tried running the Python script to print the value of fib for input 10, returning a result."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 260,
            "output_tokens": 26
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '7307'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- run_python() tried running the Python script to print the value of fib for input 10, returning a result.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(20))\"}) → 6765\n\nHeader:"
          }
        ]
      }
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.anthropic.com/v1/messages
  response:
    body:
      string: |
        {
          "id": "msg_b3a16d636a55d768f075e8bc",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Tried running the Python script to print the value of fib for input 10, returning a result."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 272,
            "output_tokens": 23
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2789'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- run_python() tried running the Python script to print the value of fib for input 10, returning a result.\n- Tried running the Python script to print the value of fib for input 10, returning a result.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(30))\"}) → 832040\n\nHeader:"
          }
        ]
      }
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.anthropic.com/v1/messages
  response:
    body:
      string: |
        {
          "id": "msg_f2112218c6de37fc63264baf",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "run_python({\"code\":\"print(fib(10))\"}) returned a result."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 298,
            "output_tokens": 19
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2458'
    status:
      code: 200
      message: OK
version: 1
