interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Write a short label that says what the agent did in these tool calls. Reply with the label only."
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
          "id": "chatcmpl-110",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Reported two open tickets about login loop issue."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 125,
            "completion_tokens": 10,
            "total_tokens": 135
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '27154'
    status:
      code: 200
      message: OK
version: 1
