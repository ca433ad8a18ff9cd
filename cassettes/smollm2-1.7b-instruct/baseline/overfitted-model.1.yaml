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
          "id": "chatcmpl-773",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Training the churn model successfully completed with a training accuracy of 0.99 and test accuracy of 0.62."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 123,
            "completion_tokens": 27,
            "total_tokens": 150
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2428'
    status:
      code: 200
      message: OK
version: 1
