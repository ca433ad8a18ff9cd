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
            "content": "Intent (assistant's last message): Why does the last page of results never show?\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"app/paging.py\",\"lines\":\"12-13\"}) → def page_count(total, size):\n    return total // size\n\nHeader:"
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
          "id": "chatcmpl-493",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Page count function identified in app/paging.py, division operation noted."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 244,
            "completion_tokens": 16,
            "total_tokens": 260
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10795'
    status:
      code: 200
      message: OK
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
            "content": "Intent (assistant's last message): The division rounds down, so a partial page is lost.\n\nWhat it called, and what came back (do not restate these):\n- edit_file({\"path\":\"app/paging.py\",\"old\":\"total // size\",\"new\":\"math.ceil(total / size)\"}) → 1 replacement made\n- run_shell({\"cmd\":\"pytest -q tests/test_paging.py\"}) → 14 passed in 0.31s\n\nHeader:"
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
          "id": "chatcmpl-962",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "1 Replacement Made in Paging Calculation for Complete Page Display"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 276,
            "completion_tokens": 14,
            "total_tokens": 290
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12059'
    status:
      code: 200
      message: OK
version: 1
