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
          "id": "chatcmpl-740",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Script made executable with chmod command."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 109,
            "completion_tokens": 8,
            "total_tokens": 117
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '8083'
    status:
      code: 200
      message: OK
version: 1
