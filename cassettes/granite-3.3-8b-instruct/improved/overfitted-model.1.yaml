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
          "id": "chatcmpl-998",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Churn model trained with 99% train, 62% test accuracy."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 140,
            "completion_tokens": 19,
            "total_tokens": 159
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11143'
    status:
      code: 200
      message: OK
version: 1
