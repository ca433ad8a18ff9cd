interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Summarize the primary outcome of the tool calls in a concise, factual statement, as if committing changes. Ensure clarity, avoid redundancy or ambiguity, and guarantee factual accuracy and relevance to the executed tool calls. Limit your response to at most 80 characters."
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
          "id": "chatcmpl-757",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Increased database connection pool from 5 to 20 for eight workers."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 183,
            "completion_tokens": 17,
            "total_tokens": 200
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14539'
    status:
      code: 200
      message: OK
version: 1
