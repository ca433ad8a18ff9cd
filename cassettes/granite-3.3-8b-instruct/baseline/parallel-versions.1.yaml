interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Say in a few words what the agent accomplished with these tool calls. Phrase it like a commit subject, starting with a verb in the past tense. Reply with the label only."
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
          "id": "chatcmpl-52",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Retrieved service versions for PostgreSQL, Redis, and Nginx."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 160,
            "completion_tokens": 13,
            "total_tokens": 173
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15580'
    status:
      code: 200
      message: OK
version: 1
