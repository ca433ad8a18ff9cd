interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): That should do it. Running the tests.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"pytest -q\"}) → FAILED tests/test_dates.py::test_leap_year - assert 28 == 29\n1 failed, 211 passed in 8.41s\n\nHeader:"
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
          "id": "chatcmpl-252",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "1 Failed Leap Year Test in pytest"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 231,
            "completion_tokens": 9,
            "total_tokens": 240
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12592'
    status:
      code: 200
      message: OK
version: 1
