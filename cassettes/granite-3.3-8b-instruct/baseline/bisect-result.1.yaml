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
            "content": "Intent (assistant's last message): Bisecting to find where checkout broke.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"git bisect run npm test\"}) → 7c41e9a is the first bad commit\n    Round tax per line instead of per order\n src/tax.ts | 9 +++++----\n\nHeader:"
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
          "id": "chatcmpl-917",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Bisected and identified first bad commit causing checkout issue, located in 'src/tax.ts'."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 139,
            "completion_tokens": 22,
            "total_tokens": 161
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14142'
    status:
      code: 200
      message: OK
version: 1
