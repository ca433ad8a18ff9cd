interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words. Open with the verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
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
          "id": "chatcmpl-224",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Model Trained with 99% Train Accuracy, 62% Test Accuracy"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 236,
            "completion_tokens": 18,
            "total_tokens": 254
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11533'
    status:
      code: 200
      message: OK
version: 1
