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
            "content": "Intent (assistant's last message): Let me see which branch is checked out.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"git branch --show-current\"}) → main\n\nHeader:"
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
          "id": "chatcmpl-557",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Commit subject: \"Updated to latest version\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 112,
            "completion_tokens": 10,
            "total_tokens": 122
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1392'
    status:
      code: 200
      message: OK
version: 1
