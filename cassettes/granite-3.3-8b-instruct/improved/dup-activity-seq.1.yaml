interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Summarize the primary outcome of the tool calls in a concise, factual statement, as if committing changes. Ensure clarity, avoid redundancy or ambiguity, and guarantee factual accuracy and relevance to the executed tool calls. Limit your response to at most 80 characters."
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
          "id": "chatcmpl-38",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The tool call successfully wrote a 16-byte file \"exports/.skip\" with content \"paused for audit\", indicating the nightly job should skip this folder."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 144,
            "completion_tokens": 34,
            "total_tokens": 178
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14233'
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
            "content": "Summarize the primary outcome of the tool calls in a concise, factual statement, as if committing changes. Ensure clarity, avoid redundancy or ambiguity, and guarantee factual accuracy and relevance to the executed tool calls. Limit your response to at most 80 characters."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- The tool call successfully wrote a 16-byte file \"exports/.skip\" with content \"paused for audit\", indicating the nightly job should skip this folder.\n\nIntent (assistant's last message): Making sure the marker is in place.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"exports/.skip\"}) → paused for audit\n\nHeader:"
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
          "id": "chatcmpl-749",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The \"exports/.skip\" file now contains \"paused for audit\", signaling a skip for the nightly job."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 172,
            "completion_tokens": 24,
            "total_tokens": 196
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16130'
    status:
      code: 200
      message: OK
version: 1
