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
            "content": "Reasoning excerpts:\n- Five connections are too few for eight workers. I'll raise the pool and check the file.\n\nWhat it called, and what came back (do not restate these):\n- edit_file({\"path\":\"config/database.yml\",\"old\":\"pool: 5\",\"new\":\"pool: 20\"}) → 1 replacement made\n- read_file({\"path\":\"config/database.yml\"}) → production:\n  adapter: postgresql\n  pool: 20\n\nHeader:"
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
          "id": "chatcmpl-895",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Database Connection Pool Increased to 20\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 266,
            "completion_tokens": 12,
            "total_tokens": 278
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15891'
    status:
      code: 200
      message: OK
version: 1
