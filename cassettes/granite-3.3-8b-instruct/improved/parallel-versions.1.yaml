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
            "content": "Intent (assistant's last message): Checking which versions the three services run.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"psql --version\"}) → psql (PostgreSQL) 16.4\n- run_shell({\"cmd\":\"redis-cli --version\"}) → redis-cli 7.2.5\n- run_shell({\"cmd\":\"nginx -v\"}) → nginx version: nginx/1.26.2\n\nHeader:"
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
          "id": "chatcmpl-818",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The services are running PostgreSQL 16.4, Redis 7.2.5, and Nginx 1.26.2."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 181,
            "completion_tokens": 30,
            "total_tokens": 211
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '17401'
    status:
      code: 200
      message: OK
version: 1
