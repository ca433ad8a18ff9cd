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
          "id": "chatcmpl-311",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The signup button experiment showed no significant difference, with p_value 0.41. Control: 4.1%, Treatment: 4.3%."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 151,
            "completion_tokens": 35,
            "total_tokens": 186
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16533'
    status:
      code: 200
      message: OK
version: 1
