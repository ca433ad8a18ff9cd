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
            "content": "Intent (assistant's last message): Training the churn model.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"report(forest.fit(train))\"}) → train accuracy 0.99\ntest accuracy 0.62\n\nHeader:"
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
          "id": "chatcmpl-674",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Trained churn model with 99% train accuracy and 62% test accuracy.\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 101,
            "completion_tokens": 22,
            "total_tokens": 123
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '20152'
    status:
      code: 200
      message: OK
version: 1
