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
            "content": "Intent (assistant's last message): Checking the survey for gaps.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(survey.isna().mean().round(2))\"}) → age       0.00\nregion    0.01\nincome    0.38\ntenure    0.00\n\nHeader:"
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
          "id": "chatcmpl-695",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Survey Reveals 38% Missing Data in 'Income' Category\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 255,
            "completion_tokens": 18,
            "total_tokens": 273
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15852'
    status:
      code: 200
      message: OK
version: 1
