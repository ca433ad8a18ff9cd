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
          "id": "chatcmpl-148",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"describe_pod(name='thumbnailer') -> {'state': 'Running', 'restarts': 23, 'lastExit': 'OOMKilled', 'memoryLimit': '256Mi', 'node': 'pool-b'}\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 141,
            "completion_tokens": 56,
            "total_tokens": 197
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4198'
    status:
      code: 200
      message: OK
version: 1
