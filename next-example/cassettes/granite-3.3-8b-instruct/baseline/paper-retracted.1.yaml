interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Write a short label that says what the agent did in these tool calls. Reply with the label only."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Getting the citation for the study on standing desks.\n\nWhat it called, and what came back (do not restate these):\n- lookup_paper({\"title\":\"Standing desks and recall\"}) → {\"year\":2019,\"citations\":412,\"notice\":\"Retracted in 2022 for duplicated data\"}\n\nHeader:"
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
          "id": "chatcmpl-131",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Retrieved citation for study on standing desks, noted as retracted in 2022 due to duplicated data."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 123,
            "completion_tokens": 30,
            "total_tokens": 153
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '37940'
    status:
      code: 200
      message: OK
version: 1
