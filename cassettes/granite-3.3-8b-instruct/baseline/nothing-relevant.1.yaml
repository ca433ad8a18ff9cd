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
            "content": "Intent (assistant's last message): Looking for our policy on working from abroad.\n\nWhat it called, and what came back (do not restate these):\n- search_wiki({\"query\":\"working abroad policy\"}) → [{\"title\":\"Office parking policy\",\"score\":0.21},{\"title\":\"Broadband expenses\",\"score\":0.18}]\n\nHeader:"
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
          "id": "chatcmpl-38",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Failed to retrieve working from abroad policy, found unrelated documents on office parking and broadband expenses.\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 133,
            "completion_tokens": 24,
            "total_tokens": 157
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13456'
    status:
      code: 200
      message: OK
version: 1
