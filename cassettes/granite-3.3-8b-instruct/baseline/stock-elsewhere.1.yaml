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
            "content": "Intent (assistant's last message): Checking nearby shops for the blue kettle.\n\nWhat it called, and what came back (do not restate these):\n- check_stock({\"item\":\"blue kettle\",\"shop\":\"Harbour\"}) → {\"units\":0}\n- check_stock({\"item\":\"blue kettle\",\"shop\":\"Old Town\"}) → {\"units\":2}\n- check_stock({\"item\":\"blue kettle\",\"shop\":\"Airport\"}) → {\"units\":0}\n\nHeader:"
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
          "id": "chatcmpl-444",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Blue kettle availability confirmed at Old Town shop."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 165,
            "completion_tokens": 13,
            "total_tokens": 178
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15142'
    status:
      code: 200
      message: OK
version: 1
