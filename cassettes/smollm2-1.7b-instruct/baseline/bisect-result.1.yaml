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
          "id": "chatcmpl-191",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Bisected to find where checkout broke.\nrun_shell({\"cmd\":\"git bisect run npm test\"}) → 7c41e9a is the first bad commit"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 147,
            "completion_tokens": 39,
            "total_tokens": 186
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3278'
    status:
      code: 200
      message: OK
version: 1
