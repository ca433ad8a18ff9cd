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
            "content": "Intent (assistant's last message): Checking the survey for gaps.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(survey.isna().mean().round(2))\"}) → age       0.00\nregion    0.01\nincome    0.38\ntenure    0.00\n\nHeader:"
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
          "id": "chatcmpl-326",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Survey has 38% missing income data, no other significant gaps."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 159,
            "completion_tokens": 17,
            "total_tokens": 176
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15246'
    status:
      code: 200
      message: OK
version: 1
