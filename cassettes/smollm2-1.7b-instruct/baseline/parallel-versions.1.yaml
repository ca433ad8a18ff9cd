interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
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
          "id": "chatcmpl-462",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Checking which versions the three services run.\n\nrun_shell({\"cmd\": \"psql --version\"}); psql (PostgreSQL) 16.4\nrun_shell({\"cmd\": \"redis-cli --version\"}); redis-cli 7.2.5\nrun_shell({\"cmd\": \"nginx -v\"}); nginx version: nginx/1.26.2"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 176,
            "completion_tokens": 90,
            "total_tokens": 266
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10208'
    status:
      code: 200
      message: OK
version: 1
