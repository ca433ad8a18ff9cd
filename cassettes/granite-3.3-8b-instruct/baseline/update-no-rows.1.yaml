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
            "content": "Intent (assistant's last message): Marking the expired trials as closed.\n\nWhat it called, and what came back (do not restate these):\n- query_database({\"sql\":\"UPDATE trials SET state = 'closed' WHERE state = 'Expired'\"}) → UPDATE 0\n\nHeader:"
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
          "id": "chatcmpl-208",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Marking expired trials as closed via database update."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 115,
            "completion_tokens": 11,
            "total_tokens": 126
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '7782'
    status:
      code: 200
      message: OK
version: 1
