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
            "content": "Intent (assistant's last message): I'll leave a marker so the nightly job skips this folder.\n\nWhat it called, and what came back (do not restate these):\n- write_file({\"path\":\"exports/.skip\",\"content\":\"paused for audit\"}) → Wrote 16 bytes to exports/.skip\n\nHeader:"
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
          "id": "chatcmpl-536",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Paused folder export with skip file\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 239,
            "completion_tokens": 9,
            "total_tokens": 248
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '9006'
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
            "content": "Previous headers in this run (most recent last):\n- Paused folder export with skip file\n\nIntent (assistant's last message): Making sure the marker is in place.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"exports/.skip\"}) → paused for audit\n\nHeader:"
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
          "id": "chatcmpl-831",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Identified skipped folder due to audit marker.\""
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
      - '10192'
    status:
      code: 200
      message: OK
version: 1
