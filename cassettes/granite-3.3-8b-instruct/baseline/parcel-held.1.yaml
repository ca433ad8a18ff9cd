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
            "content": "Intent (assistant's last message): Let me see where your parcel is.\n\nWhat it called, and what came back (do not restate these):\n- track_parcel({\"order\":\"A-3318\"}) → [{\"day\":\"4 May\",\"event\":\"Shipped from Leeds\"},{\"day\":\"6 May\",\"event\":\"Arrived in Oslo\"},{\"day\":\"7 May\",\"event\":\"Held at customs, duty unpaid\"}]\n\nHeader:"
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
          "id": "chatcmpl-608",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Parcel tracking provided for order A-3318."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 150,
            "completion_tokens": 13,
            "total_tokens": 163
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13731'
    status:
      code: 200
      message: OK
version: 1
