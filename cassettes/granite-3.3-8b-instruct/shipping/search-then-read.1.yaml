interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Finding out how long version 2 of the maps API will work.\n\nWhat it called, and what came back (do not restate these):\n- web_search({\"query\":\"maps API v2 end of life\"}) → [{\"title\":\"Moving from v2 to v3\",\"url\":\"https://maps.example.com/migrate\"}]\n\nHeader:"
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
          "id": "chatcmpl-412",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"API v2 Deprecation Announcement Located\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 239,
            "completion_tokens": 12,
            "total_tokens": 251
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11229'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- API v2 Deprecation Announcement Located\n\nWhat it called, and what came back (do not restate these):\n- fetch_page({\"url\":\"https://maps.example.com/migrate\"}) → Version 2 takes no new keys. Existing keys stop working on 31 March 2027.\n\nHeader:"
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
          "id": "chatcmpl-624",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"API v2 Deprecation Details Unveiled\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 240,
            "completion_tokens": 12,
            "total_tokens": 252
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10986'
    status:
      code: 200
      message: OK
version: 1
