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
            "content": "Intent (assistant's last message): Looking at why the thumbnail worker restarts.\n\nWhat it called, and what came back (do not restate these):\n- describe_pod({\"name\":\"thumbnailer\"}) → {\"state\":\"Running\",\"restarts\":23,\"lastExit\":\"OOMKilled\",\"memoryLimit\":\"256Mi\",\"node\":\"pool-b\"}\n\nHeader:"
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
          "id": "chatcmpl-375",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Investigated thumbnail worker restarts due to OOMKilled, confirmed running with memory limit.\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 134,
            "completion_tokens": 22,
            "total_tokens": 156
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11386'
    status:
      code: 200
      message: OK
version: 1
