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
            "content": "Intent (assistant's last message): Before deleting parseLegacyDate, I'll see who calls it.\n\nWhat it called, and what came back (do not restate these):\n- search_code({\"pattern\":\"parseLegacyDate\\\\(\",\"exclude\":\"src/dates.ts\"}) → No matches found\n\nHeader:"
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
          "id": "chatcmpl-212",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Completed the search for \"parseLegacyDate\" in legacy code."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 127,
            "completion_tokens": 16,
            "total_tokens": 143
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1787'
    status:
      code: 200
      message: OK
version: 1
