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
          "id": "chatcmpl-231",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Commit: Identified session lifetime setting in source code"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 127,
            "completion_tokens": 11,
            "total_tokens": 138
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '9202'
    status:
      code: 200
      message: OK
version: 1
