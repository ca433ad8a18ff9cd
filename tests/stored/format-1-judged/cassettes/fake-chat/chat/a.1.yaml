interactions:
- request:
    body: |
      {
        "model": "fake-chat",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Caption the batch. Be brief."
          },
          {
            "role": "user",
            "content": "What it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"a-1\"}) → a-1 done\n\nHeader:"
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
          "id": "chat_fake",
          "model": "fake",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Found Deltafjordbirch groveemberinlet birchnorthheron."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 1000,
            "completion_tokens": 200
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '19'
    status:
      code: 200
      message: OK
version: 1
