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
          "id": "chatcmpl-603",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Commit subject: \"Skipped audit export folder due to pending nightly job\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 132,
            "completion_tokens": 17,
            "total_tokens": 149
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2644'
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
            "content": "Previous headers in this run (most recent last):\n- Commit subject: \"Skipped audit export folder due to pending nightly job\n\nIntent (assistant's last message): Making sure the marker is in place.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"exports/.skip\"}) → paused for audit\n\nHeader:"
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
          "id": "chatcmpl-105",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Completed previous headers in this run (most recent last)."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 141,
            "completion_tokens": 13,
            "total_tokens": 154
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2444'
    status:
      code: 200
      message: OK
version: 1
