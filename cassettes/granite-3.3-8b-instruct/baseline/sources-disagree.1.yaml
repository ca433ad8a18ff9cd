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
            "content": "Intent (assistant's last message): When did the Marlow Street bridge open?\n\nWhat it called, and what came back (do not restate these):\n- fetch_page({\"url\":\"https://archive.example.org/bridges\"}) → The bridge opened in 1887.\n- fetch_page({\"url\":\"https://museum.example.org/river\"}) → It was opened to traffic in 1891.\n\nHeader:"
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
          "id": "chatcmpl-465",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Marlow Street Bridge opening dates reconciled from archive and museum records"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 152,
            "completion_tokens": 17,
            "total_tokens": 169
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14251'
    status:
      code: 200
      message: OK
version: 1
