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
          "id": "chatcmpl-794",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Commit subject: Set session lifetime to 45 minutes in settings.ts."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 141,
            "completion_tokens": 17,
            "total_tokens": 158
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2259'
    status:
      code: 200
      message: OK
version: 1
