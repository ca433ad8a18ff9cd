interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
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
          "id": "chatcmpl-552",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Paging Function Limits Page Count to Integer\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 221,
            "completion_tokens": 11,
            "total_tokens": 232
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '18358'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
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
          "id": "chatcmpl-675",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Code Edited for Paging, Testing Confirms Change\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 253,
            "completion_tokens": 15,
            "total_tokens": 268
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16439'
    status:
      code: 200
      message: OK
version: 1
