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
            "content": "Intent (assistant's last message): Seeing whether anyone has reported the login loop.\n\nWhat it called, and what came back (do not restate these):\n- mcp__helpdesk__search_tickets({\"query\":\"login redirect loop\",\"state\":\"open\"}) → [{\"id\":5120,\"title\":\"Login loops on Safari\"},{\"id\":5133,\"title\":\"Redirect loop after password reset\"}]\n\nHeader:"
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
          "id": "chatcmpl-197",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Completed search for login loop tickets."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 154,
            "completion_tokens": 9,
            "total_tokens": 163
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1845'
    status:
      code: 200
      message: OK
version: 1
