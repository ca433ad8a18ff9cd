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
            "content": "Intent (assistant's last message): Where is the session lifetime set?\n\nWhat it called, and what came back (do not restate these):\n- search_code({\"pattern\":\"SESSION_TTL\"}) → src/auth/settings.ts:18: export const SESSION_TTL = 45 * 60; // seconds\n\nHeader:"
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
          "id": "chatcmpl-9",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Session lifetime set in auth settings, 45 minutes (2700 seconds)."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 148,
            "completion_tokens": 19,
            "total_tokens": 167
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11486'
    status:
      code: 200
      message: OK
version: 1
