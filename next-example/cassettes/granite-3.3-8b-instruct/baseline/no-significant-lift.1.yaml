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
            "content": "Intent (assistant's last message): Did the new signup button win?\n\nWhat it called, and what came back (do not restate these):\n- get_experiment({\"name\":\"signup-button\"}) → {\"control\":\"4.1%\",\"treatment\":\"4.3%\",\"p_value\":0.41,\"significant\":false}\n\nHeader:"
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
          "id": "chatcmpl-671",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The experiment did not show significant difference between control and treatment groups for the new signup button."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 112,
            "completion_tokens": 19,
            "total_tokens": 131
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12688'
    status:
      code: 200
      message: OK
version: 1
