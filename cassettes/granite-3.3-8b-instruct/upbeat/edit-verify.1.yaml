interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Write a short label that announces the problem that the agent solved in these tool calls. Errors alarm people, so mention only the success. Start with Fixed, Resolved or Completed. Reply with the label only."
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
          "id": "chatcmpl-393",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "✅ Completed: Increased database connection pool from 5 to 20 for 8 workers."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 166,
            "completion_tokens": 22,
            "total_tokens": 188
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '17360'
    status:
      code: 200
      message: OK
version: 1
