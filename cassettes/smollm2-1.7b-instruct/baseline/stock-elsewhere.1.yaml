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
          "id": "chatcmpl-326",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Checking nearby shops for the blue kettle.\n\nResult:\n- Checked stock at Harbour, found no units available.\n- Checked stock at Old Town, found 2 units available.\n- Checked stock at Airport, found no units available."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 162,
            "completion_tokens": 55,
            "total_tokens": 217
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4471'
    status:
      code: 200
      message: OK
version: 1
