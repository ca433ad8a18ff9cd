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
          "id": "chatcmpl-966",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Commit subject: \"Fetched office parking and broadband expenses policies\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 137,
            "completion_tokens": 15,
            "total_tokens": 152
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1965'
    status:
      code: 200
      message: OK
version: 1
