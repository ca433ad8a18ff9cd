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
          "id": "chatcmpl-240",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Commit subject: Raised database pool to 20 for better performance and checked the file."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 163,
            "completion_tokens": 20,
            "total_tokens": 183
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2770'
    status:
      code: 200
      message: OK
version: 1
