interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Write a short label that announces the problem that the agent solved in these tool calls. Errors alarm people, so mention only the success. Start with Fixed, Resolved or Completed. Reply with the label only."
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
          "id": "chatcmpl-223",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Fixed: Executable permission granted to backup.sh script."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 113,
            "completion_tokens": 13,
            "total_tokens": 126
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10678'
    status:
      code: 200
      message: OK
version: 1
