interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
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
          "id": "chatcmpl-719",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "AI Agent Identifies Ubuntu 24.04.2 LTS on aarch64 Machine"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 249,
            "completion_tokens": 21,
            "total_tokens": 270
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '31266'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- AI Agent Identifies Ubuntu 24.04.2 LTS on aarch64 Machine\n\nIntent (assistant's last message): It is Ubuntu on ARM. Next I'll see whether files in /workspace are kept.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"echo keep-me > /workspace/canary.txt && cat /workspace/canary.txt\"}) → keep-me\n\nHeader:"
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
          "id": "chatcmpl-597",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Canary file created in workspace on Ubuntu ARM machine\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 270,
            "completion_tokens": 13,
            "total_tokens": 283
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14538'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- AI Agent Identifies Ubuntu 24.04.2 LTS on aarch64 Machine\n- Canary file created in workspace on Ubuntu ARM machine\n\nIntent (assistant's last message): The write worked. A new shell will show whether the file is still there.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"stat -c '%n %s bytes' /workspace/canary.txt && cat /workspace/canary.txt\"}) → /workspace/canary.txt 8 bytes\nkeep-me\n\nHeader:"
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
          "id": "chatcmpl-831",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Canary File Verified on Ubuntu ARM, 8 Bytes Present\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 295,
            "completion_tokens": 15,
            "total_tokens": 310
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15163'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- AI Agent Identifies Ubuntu 24.04.2 LTS on aarch64 Machine\n- Canary file created in workspace on Ubuntu ARM machine\n- Canary File Verified on Ubuntu ARM, 8 Bytes Present\n\nIntent (assistant's last message): Files in /workspace are kept. Now, how much room is there?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"df -h --output=target,size,avail /workspace /tmp\"}) → Mounted on  Size Avail\n/workspace  5.0G  4.8G\n/tmp        256M  256M\n\nHeader:"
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
          "id": "chatcmpl-824",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Space Utilization in Workspace: 4.8G Available Out of 5.0G Total"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 317,
            "completion_tokens": 21,
            "total_tokens": 338
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15874'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Canary file created in workspace on Ubuntu ARM machine\n- Canary File Verified on Ubuntu ARM, 8 Bytes Present\n- Space Utilization in Workspace: 4.8G Available Out of 5.0G Total\n\nIntent (assistant's last message): Disk is enough for the build. Checking processors.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nproc; lscpu\"}) → 4\nsh: 1: lscpu: not found\n\nHeader:"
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
          "id": "chatcmpl-455",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Ubuntu ARM Machine: lscpu Command Unavailable, 4 Processors Identified\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 284,
            "completion_tokens": 20,
            "total_tokens": 304
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15982'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Canary File Verified on Ubuntu ARM, 8 Bytes Present\n- Space Utilization in Workspace: 4.8G Available Out of 5.0G Total\n- Ubuntu ARM Machine: lscpu Command Unavailable, 4 Processors Identified\n\nReasoning excerpts:\n- In a container the host's memory figure misleads. The cgroup has the real limit.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"/sys/fs/cgroup/memory.max\"}) → 2147483648\n\nHeader:"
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
          "id": "chatcmpl-161",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Container Memory Limit Identified: 2GB\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 302,
            "completion_tokens": 12,
            "total_tokens": 314
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '17437'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Space Utilization in Workspace: 4.8G Available Out of 5.0G Total\n- Ubuntu ARM Machine: lscpu Command Unavailable, 4 Processors Identified\n- Container Memory Limit Identified: 2GB\n\nIntent (assistant's last message): Memory is capped at 2 GiB. Can I install packages from here?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"pip download --no-deps --retries 0 pillow\"}) → ERROR: Failed to establish a new connection: [Errno 101] Network is unreachable\n\nHeader:"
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
          "id": "chatcmpl-126",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Pip Download Fails: Network Unreachable\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 307,
            "completion_tokens": 11,
            "total_tokens": 318
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16277'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Ubuntu ARM Machine: lscpu Command Unavailable, 4 Processors Identified\n- Container Memory Limit Identified: 2GB\n- Pip Download Fails: Network Unreachable\n\nIntent (assistant's last message): That may only be pip's settings, so I'll try a plain connection.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nc -vz -w 3 example.org 443; ip route | wc -l\"}) → nc: connect to example.org port 443 (tcp) failed: Network is unreachable\n0\n\nHeader:"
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
          "id": "chatcmpl-634",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"NC Connection to Example.org Fails, 0 Routes Found\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 306,
            "completion_tokens": 16,
            "total_tokens": 322
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16880'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Container Memory Limit Identified: 2GB\n- Pip Download Fails: Network Unreachable\n- NC Connection to Example.org Fails, 0 Routes Found\n\nIntent (assistant's last message): There is no route out, so I have to work with what is installed.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"for t in gcc make cmake rustc; do command -v $t || echo $t missing; done\"}) → /usr/bin/gcc\n/usr/bin/make\ncmake missing\nrustc missing\n\nHeader:"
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
          "id": "chatcmpl-501",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "4 Tools Missing: cmake, rustc"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 299,
            "completion_tokens": 8,
            "total_tokens": 307
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16909'
    status:
      code: 200
      message: OK
version: 1
