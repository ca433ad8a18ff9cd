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
          "id": "chatcmpl-462",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Fetch page with URL \"https://archive.example.org/bridges\" and return the bridge's opening year as a string."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 155,
            "completion_tokens": 29,
            "total_tokens": 184
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2982'
    status:
      code: 200
      message: OK
version: 1
