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
            "content": "Intent (assistant's last message): The script can't start because it isn't executable.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"chmod +x scripts/backup.sh\"}) → \n\nHeader:"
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
          "id": "chatcmpl-874",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Script Execution Permission Granted"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 91,
            "completion_tokens": 6,
            "total_tokens": 97
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16114'
    status:
      code: 200
      message: OK
version: 1
