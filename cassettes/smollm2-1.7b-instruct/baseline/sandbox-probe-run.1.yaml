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
          "id": "chatcmpl-569",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Commit: \"Learn machine type before planning build\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 153,
            "completion_tokens": 11,
            "total_tokens": 164
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3267'
    status:
      code: 200
      message: OK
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
            "content": "Previous headers in this run (most recent last):\n- Commit: \"Learn machine type before planning build\n\nIntent (assistant's last message): It is Ubuntu on ARM. Next I'll see whether files in /workspace are kept.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"echo keep-me > /workspace/canary.txt && cat /workspace/canary.txt\"}) → keep-me\n\nHeader:"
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
          "id": "chatcmpl-960",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Learn machine type before planning build\" (Previous headers in this run)"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 169,
            "completion_tokens": 16,
            "total_tokens": 185
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3146'
    status:
      code: 200
      message: OK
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
            "content": "Previous headers in this run (most recent last):\n- Commit: \"Learn machine type before planning build\n- Learn machine type before planning build\" (Previous headers in this run)\n\nIntent (assistant's last message): The write worked. A new shell will show whether the file is still there.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"stat -c '%n %s bytes' /workspace/canary.txt && cat /workspace/canary.txt\"}) → /workspace/canary.txt 8 bytes\nkeep-me\n\nHeader:"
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
          "id": "chatcmpl-431",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Commit: \"Learn machine type before planning build\" (Previous headers in this run)"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 200,
            "completion_tokens": 18,
            "total_tokens": 218
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '5922'
    status:
      code: 200
      message: OK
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
            "content": "Previous headers in this run (most recent last):\n- Commit: \"Learn machine type before planning build\n- Learn machine type before planning build\" (Previous headers in this run)\n- Commit: \"Learn machine type before planning build\" (Previous headers in this run)\n\nIntent (assistant's last message): Files in /workspace are kept. Now, how much room is there?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"df -h --output=target,size,avail /workspace /tmp\"}) → Mounted on  Size Avail\n/workspace  5.0G  4.8G\n/tmp        256M  256M\n\nHeader:"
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
          "id": "chatcmpl-254",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Commit: \"Check available space in /workspace and /tmp\" (Previous headers in this run)"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 231,
            "completion_tokens": 21,
            "total_tokens": 252
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3378'
    status:
      code: 200
      message: OK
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
            "content": "Previous headers in this run (most recent last):\n- Learn machine type before planning build\" (Previous headers in this run)\n- Commit: \"Learn machine type before planning build\" (Previous headers in this run)\n- Commit: \"Check available space in /workspace and /tmp\" (Previous headers in this run)\n\nIntent (assistant's last message): Disk is enough for the build. Checking processors.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nproc; lscpu\"}) → 4\nsh: 1: lscpu: not found\n\nHeader:"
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
          "id": "chatcmpl-179",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Commit: \"Check available space in /workspace and  /tmp\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 202,
            "completion_tokens": 15,
            "total_tokens": 217
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3141'
    status:
      code: 200
      message: OK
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
            "content": "Previous headers in this run (most recent last):\n- Commit: \"Learn machine type before planning build\" (Previous headers in this run)\n- Commit: \"Check available space in /workspace and /tmp\" (Previous headers in this run)\n- Commit: \"Check available space in /workspace and /tmp\n\nReasoning excerpts:\n- In a container the host's memory figure misleads. The cgroup has the real limit.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"/sys/fs/cgroup/memory.max\"}) → 2147483648\n\nHeader:"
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
          "id": "chatcmpl-692",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Check available space in /workspace and /tmp\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 210,
            "completion_tokens": 12,
            "total_tokens": 222
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3497'
    status:
      code: 200
      message: OK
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
            "content": "Previous headers in this run (most recent last):\n- Commit: \"Check available space in /workspace and /tmp\" (Previous headers in this run)\n- Commit: \"Check available space in /workspace and /tmp\n- Check available space in /workspace and /tmp\n\nIntent (assistant's last message): Memory is capped at 2 GiB. Can I install packages from here?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"pip download --no-deps --retries 0 pillow\"}) → ERROR: Failed to establish a new connection: [Errno 101] Network is unreachable\n\nHeader:"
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
          "id": "chatcmpl-248",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Check available space in /workspace and /tmp (Previous headers in this run)\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 222,
            "completion_tokens": 18,
            "total_tokens": 240
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4705'
    status:
      code: 200
      message: OK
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
            "content": "Previous headers in this run (most recent last):\n- Commit: \"Check available space in /workspace and /tmp\n- Check available space in /workspace and /tmp\n- Check available space in /workspace and /tmp (Previous headers in this run)\n\nIntent (assistant's last message): That may only be pip's settings, so I'll try a plain connection.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nc -vz -w 3 example.org 443; ip route | wc -l\"}) → nc: connect to example.org port 443 (tcp) failed: Network is unreachable\n0\n\nHeader:"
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
          "id": "chatcmpl-253",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Commit: \"Check available space in /workspace and  /tmp\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 230,
            "completion_tokens": 15,
            "total_tokens": 245
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3985'
    status:
      code: 200
      message: OK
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
            "content": "Previous headers in this run (most recent last):\n- Check available space in /workspace and /tmp\n- Check available space in /workspace and /tmp (Previous headers in this run)\n- Commit: \"Check available space in /workspace and /tmp\n\nIntent (assistant's last message): There is no route out, so I have to work with what is installed.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"for t in gcc make cmake rustc; do command -v $t || echo $t missing; done\"}) → /usr/bin/gcc\n/usr/bin/make\ncmake missing\nrustc missing\n\nHeader:"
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
          "id": "chatcmpl-532",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Commit: \"Check available space in /workspace and /tmp\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 226,
            "completion_tokens": 14,
            "total_tokens": 240
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3976'
    status:
      code: 200
      message: OK
version: 1
