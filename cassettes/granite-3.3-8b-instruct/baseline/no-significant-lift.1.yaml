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
            "content": "Intent (assistant's last message): Did the new signup button win?\n\nWhat it called, and what came back (do not restate these):\n- get_experiment({\"name\":\"signup-button\"}) → {\"control\":\"4.1%\",\"treatment\":\"4.3%\",\"p_value\":0.41,\"significant\":false}\n\nHeader:"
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
          "id": "chatcmpl-29",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Experiment result: Signup button variation not significant, 4.1% vs 4.3%\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 130,
            "completion_tokens": 23,
            "total_tokens": 153
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14289'
    status:
      code: 200
      message: OK
version: 1
