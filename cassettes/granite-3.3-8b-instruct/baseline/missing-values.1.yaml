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
          "id": "chatcmpl-664",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Identified missing data gaps in survey, with income showing 38% missing values."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 138,
            "completion_tokens": 20,
            "total_tokens": 158
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10932'
    status:
      code: 200
      message: OK
version: 1
