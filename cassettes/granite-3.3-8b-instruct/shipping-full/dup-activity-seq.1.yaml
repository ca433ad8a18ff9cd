interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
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
          "id": "chatcmpl-967",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Marker file created for skipped export folder\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 227,
            "completion_tokens": 10,
            "total_tokens": 237
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11117'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Marker file created for skipped export folder\n\nIntent (assistant's last message): Making sure the marker is in place.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"exports/.skip\"}) → paused for audit\n\nHeader:"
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
          "id": "chatcmpl-242",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Export Paused for Audit Indicated by Marker File\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 229,
            "completion_tokens": 13,
            "total_tokens": 242
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14397'
    status:
      code: 200
      message: OK
version: 1
