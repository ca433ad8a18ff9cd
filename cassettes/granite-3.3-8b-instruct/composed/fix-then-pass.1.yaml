interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Nine words is a hard limit, so drop detail until the headline fits. Answer with the headline alone."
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
          "id": "chatcmpl-831",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Paging Function Limits Results to Whole Quotas\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 268,
            "completion_tokens": 14,
            "total_tokens": 282
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11454'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Nine words is a hard limit, so drop detail until the headline fits. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Paging Function Limits Results to Whole Quotas\n\nIntent (assistant's last message): The division rounds down, so a partial page is lost.\n\nWhat it called, and what came back (do not restate these):\n- edit_file({\"path\":\"app/paging.py\",\"old\":\"total // size\",\"new\":\"math.ceil(total / size)\"}) → 1 replacement made\n- run_shell({\"cmd\":\"pytest -q tests/test_paging.py\"}) → 14 passed in 0.31s\n\nHeader:"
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
          "id": "chatcmpl-323",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Code Updated, Testing Passes; Partial Page Issue Persists in Paging Function\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 326,
            "completion_tokens": 19,
            "total_tokens": 345
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '19709'
    status:
      code: 200
      message: OK
version: 1
