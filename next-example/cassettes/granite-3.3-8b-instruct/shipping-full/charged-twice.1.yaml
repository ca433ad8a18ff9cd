interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. If previous headers are listed, say only what is new. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Answer with the caption alone, on one line."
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
          "id": "chatcmpl-690",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Identified duplicate charges on March 1st."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 269,
            "completion_tokens": 11,
            "total_tokens": 280
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15608'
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
            "content": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. If previous headers are listed, say only what is new. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Answer with the caption alone, on one line."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Identified duplicate charges on March 1st.\n\nWhat it called, and what came back (do not restate these):\n- refund_charge({\"id\":847}) → {\"refunded\":\"$29\",\"arrives_in\":\"5 working days\"}\n\nHeader:"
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
          "id": "chatcmpl-961",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Refunded duplicate charge on March 1st."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 241,
            "completion_tokens": 11,
            "total_tokens": 252
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10709'
    status:
      code: 200
      message: OK
version: 1
