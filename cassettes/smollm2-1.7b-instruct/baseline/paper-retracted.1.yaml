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
          "id": "chatcmpl-846",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Verb: Retrieved.\nSubject: Study on standing desks (2019)."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 141,
            "completion_tokens": 19,
            "total_tokens": 160
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2045'
    status:
      code: 200
      message: OK
version: 1
