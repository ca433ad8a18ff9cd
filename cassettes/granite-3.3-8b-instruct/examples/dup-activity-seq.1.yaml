interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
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
          "id": "chatcmpl-63",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Marker File Created for Skipped Folder in Nightly Job\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 217,
            "completion_tokens": 14,
            "total_tokens": 231
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15216'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Making sure the marker is in place.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"exports/.skip\"}) → paused for audit\n\nHeader:"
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
          "id": "chatcmpl-865",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"AI Tool Call Reveals Paused Status Due to Audit\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 198,
            "completion_tokens": 15,
            "total_tokens": 213
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '9338'
    status:
      code: 200
      message: OK
version: 1
