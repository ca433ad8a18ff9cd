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
          "id": "chatcmpl-311",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Thumbnail worker restarted 23 times due to OOMKilled, memory limit is 256Mi."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 155,
            "completion_tokens": 24,
            "total_tokens": 179
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13182'
    status:
      code: 200
      message: OK
version: 1
