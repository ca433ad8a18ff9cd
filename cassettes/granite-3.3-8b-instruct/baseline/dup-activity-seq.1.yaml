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
          "id": "chatcmpl-295",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Left marker to skip folder in nightly job\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 123,
            "completion_tokens": 11,
            "total_tokens": 134
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '9085'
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
            "content": "Previous headers in this run (most recent last):\n- Left marker to skip folder in nightly job\n\nIntent (assistant's last message): Making sure the marker is in place.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"exports/.skip\"}) → paused for audit\n\nHeader:"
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
          "id": "chatcmpl-72",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Marker confirmed for folder skip in nightly job."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 126,
            "completion_tokens": 10,
            "total_tokens": 136
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '8548'
    status:
      code: 200
      message: OK
version: 1
