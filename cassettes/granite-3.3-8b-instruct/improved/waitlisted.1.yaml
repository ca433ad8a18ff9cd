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
          "id": "chatcmpl-995",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Morning Madrid flight booking status: Waitlisted, position 3. No charge."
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
      - '11777'
    status:
      code: 200
      message: OK
version: 1
