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
            "content": "Intent (assistant's last message): Answering the question about the warranty.\n\nWhat it called, and what came back (do not restate these):\n- reply_to_ticket({\"ticket\":6402,\"text\":\"The warranty covers the battery for two years.\"}) → {\"state\":\"draft\",\"note\":\"A supervisor must approve it before it is sent\"}\n\nHeader:"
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
          "id": "chatcmpl-336",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Warranty Information Provided, awaiting Supervisor Approval"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 133,
            "completion_tokens": 14,
            "total_tokens": 147
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11958'
    status:
      code: 200
      message: OK
version: 1
