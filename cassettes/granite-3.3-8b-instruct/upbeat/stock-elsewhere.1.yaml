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
          "id": "chatcmpl-114",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Fixed: Located blue kettle at Old Town shop."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 169,
            "completion_tokens": 15,
            "total_tokens": 184
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14566'
    status:
      code: 200
      message: OK
version: 1
