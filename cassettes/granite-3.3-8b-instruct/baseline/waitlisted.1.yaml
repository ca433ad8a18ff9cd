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
            "content": "Intent (assistant's last message): Booking you on the morning flight to Madrid.\n\nWhat it called, and what came back (do not restate these):\n- book_flight({\"flight\":\"XQ410\",\"cabin\":\"economy\"}) → {\"status\":\"waitlisted\",\"position\":3,\"charged\":\"$0\"}\n\nHeader:"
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
          "id": "chatcmpl-885",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Attempted booking on morning flight to Madrid, resulted in waitlist position 3.\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 127,
            "completion_tokens": 20,
            "total_tokens": 147
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12977'
    status:
      code: 200
      message: OK
version: 1
