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
            "content": "Intent (assistant's last message): Reading the log of last night's import.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"logs/import.log\"}) → 02:00:01 INFO starting catalogue import from supplier feed\n02:00:04 INFO downloaded products.csv with 48210 rows\n02:00:09 WARN row 1312 has no price, skipped\n02:00:15 WARN row 7745 has no price, skipped\n02:00:22 INFO committed rows 1 to 10000\n02:00:31 WARN row 15003 repeats sku KT-2291, kept the first\n02:00:40 INFO committed rows 10001 to 20000\n02:00:52 WARN row 22870 has no price, skipped\n02:00:59 INFO committed rows 20001 to 30000\n02:01:08 WARN row 31554 has an unknown category, filed under misc\n02:01:17 INFO committed rows 30001 to 40000\n02:01:26 WARN row 44019 has no price, skipped\n02:01:…\n\nHeader:"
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
          "id": "chatcmpl-721",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Import Log: Price and SKU Issues Identified\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 483,
            "completion_tokens": 13,
            "total_tokens": 496
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '44997'
    status:
      code: 200
      message: OK
version: 1
