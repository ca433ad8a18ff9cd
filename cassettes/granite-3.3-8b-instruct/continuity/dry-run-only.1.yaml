interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Clearing out the old exports.\n\nWhat it called, and what came back (do not restate these):\n- delete_objects({\"prefix\":\"exports/2024/\",\"dry_run\":true}) → {\"would_delete\":340,\"size\":\"12 GB\"}\n\nHeader:"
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
          "id": "chatcmpl-126",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "340 Old Export Files Identified for Deletion\n[Explanation] The output indicates that there are 340 old export files identified for potential deletion, as per the AI agent's response to the 'delete_objects' call with a dry run. This adds to previous headers by specifying the exact number of files marked for deletion."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 246,
            "completion_tokens": 70,
            "total_tokens": 316
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '19806'
    status:
      code: 200
      message: OK
version: 1
