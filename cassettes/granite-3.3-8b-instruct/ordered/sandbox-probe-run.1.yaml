interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Reasoning excerpts:\n- Before planning the build I should learn what kind of machine this is.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"head -2 /etc/os-release; uname -m\"}) → PRETTY_NAME=\"Ubuntu 24.04.2 LTS\"\nNAME=\"Ubuntu\"\naarch64\n\nHeader:"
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
          "id": "chatcmpl-774",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "<<Ubuntu 24.04.2 LTS on aarch64 Machine>>"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 233,
            "completion_tokens": 19,
            "total_tokens": 252
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '20834'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): It is Ubuntu on ARM. Next I'll see whether files in /workspace are kept.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"echo keep-me > /workspace/canary.txt && cat /workspace/canary.txt\"}) → keep-me\n\nHeader:"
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
          "id": "chatcmpl-582",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Canonical Ubuntu Files Verified on ARM Device\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 220,
            "completion_tokens": 10,
            "total_tokens": 230
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12404'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): The write worked. A new shell will show whether the file is still there.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"stat -c '%n %s bytes' /workspace/canary.txt && cat /workspace/canary.txt\"}) → /workspace/canary.txt 8 bytes\nkeep-me\n\nHeader:"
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
          "id": "chatcmpl-372",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"File 'canary.txt' Confirmed, 8 Bytes Retained\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 233,
            "completion_tokens": 18,
            "total_tokens": 251
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13208'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Files in /workspace are kept. Now, how much room is there?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"df -h --output=target,size,avail /workspace /tmp\"}) → Mounted on  Size Avail\n/workspace  5.0G  4.8G\n/tmp        256M  256M\n\nHeader:"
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
          "id": "chatcmpl-600",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Free Space in Workspace and tmp Directories"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 241,
            "completion_tokens": 9,
            "total_tokens": 250
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12435'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Disk is enough for the build. Checking processors.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nproc; lscpu\"}) → 4\nsh: 1: lscpu: not found\n\nHeader:"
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
          "id": "chatcmpl-198",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"AI Tool Call Fails: 'lscpu' Command Unrecognized, Returns '4' for Processors\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 208,
            "completion_tokens": 25,
            "total_tokens": 233
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12867'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Reasoning excerpts:\n- In a container the host's memory figure misleads. The cgroup has the real limit.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"/sys/fs/cgroup/memory.max\"}) → 2147483648\n\nHeader:"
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
          "id": "chatcmpl-788",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Cgroup Memory Limit Misinterpreted as Host's Total Memory\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 219,
            "completion_tokens": 16,
            "total_tokens": 235
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15100'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Memory is capped at 2 GiB. Can I install packages from here?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"pip download --no-deps --retries 0 pillow\"}) → ERROR: Failed to establish a new connection: [Errno 101] Network is unreachable\n\nHeader:"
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
          "id": "chatcmpl-539",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Failed Package Installation Due to Network Unreachability\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 227,
            "completion_tokens": 12,
            "total_tokens": 239
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16595'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): That may only be pip's settings, so I'll try a plain connection.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nc -vz -w 3 example.org 443; ip route | wc -l\"}) → nc: connect to example.org port 443 (tcp) failed: Network is unreachable\n0\n\nHeader:"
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
          "id": "chatcmpl-327",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Failed Connection Attempt to Example.org, 0 Routes Found\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 237,
            "completion_tokens": 15,
            "total_tokens": 252
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13511'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): There is no route out, so I have to work with what is installed.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"for t in gcc make cmake rustc; do command -v $t || echo $t missing; done\"}) → /usr/bin/gcc\n/usr/bin/make\ncmake missing\nrustc missing\n\nHeader:"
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
          "id": "chatcmpl-520",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Missing Tools Detected: gcc, make, cmake, rustc\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 234,
            "completion_tokens": 15,
            "total_tokens": 249
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14305'
    status:
      code: 200
      message: OK
version: 1
