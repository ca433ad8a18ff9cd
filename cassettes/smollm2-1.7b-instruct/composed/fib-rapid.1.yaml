interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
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
          "id": "msg_522d1b0b46413c85793adec7",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "New Function Attempts."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 296,
            "output_tokens": 6
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4380'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- New Function Attempts.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(20))\"}) → 6765\n\nHeader:"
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
          "id": "msg_9a04bd7a38ffafbb72a0a683",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Ruled out clock drift on the replica."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 288,
            "output_tokens": 10
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1746'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- New Function Attempts.\n- Ruled out clock drift on the replica.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(30))\"}) → 832040\n\nHeader:"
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
          "id": "msg_64f41c1f37bdcf8a13867ea6",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Ran a shell command, saw output \"832040\" on the screen."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 301,
            "output_tokens": 21
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2263'
    status:
      code: 200
      message: OK
version: 1
