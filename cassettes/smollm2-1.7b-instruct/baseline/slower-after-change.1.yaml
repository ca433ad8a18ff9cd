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
            "content": "Intent (assistant's last message): The new cache should speed up rendering. Measuring.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"./bench render --compare main\"}) → main        120 ms\nwith-cache  185 ms\n\nHeader:"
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
          "id": "chatcmpl-134",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Completed measuring cache impact on rendering."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 130,
            "completion_tokens": 9,
            "total_tokens": 139
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1470'
    status:
      code: 200
      message: OK
version: 1
