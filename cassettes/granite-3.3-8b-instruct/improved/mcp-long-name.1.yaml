interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Summarize the primary outcome of the tool calls in a concise, factual statement, as if committing changes. Ensure clarity, avoid redundancy or ambiguity, and guarantee factual accuracy and relevance to the executed tool calls. Limit your response to at most 80 characters."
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
          "id": "chatcmpl-646",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Two open tickets reported login loop issues: \"Login loops on Safari\" and \"Redirect loop after password reset\"."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 164,
            "completion_tokens": 23,
            "total_tokens": 187
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14521'
    status:
      code: 200
      message: OK
version: 1
