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
          "id": "chatcmpl-642",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Completed the response to the user's query about the warranty, including a note that approval from a supervisor is required."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 142,
            "completion_tokens": 25,
            "total_tokens": 167
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2619'
    status:
      code: 200
      message: OK
version: 1
