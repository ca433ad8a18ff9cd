interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Write a short label that says what the agent did in these tool calls. Reply with the label only."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Raising the upload timeout to 60 seconds.\n\nWhat it called, and what came back (do not restate these):\n- edit_file({\"path\":\"src/upload.go\",\"old\":\"timeout := 30\",\"new\":\"timeout := 60\"}) → ERROR: The text to replace was not found in src/upload.go\n\nHeader:"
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
          "id": "chatcmpl-682",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Ran into an error while attempting to increase upload timeout from 30 to 60 seconds in 'src/upload.go'.\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 119,
            "completion_tokens": 31,
            "total_tokens": 150
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15152'
    status:
      code: 200
      message: OK
version: 1
