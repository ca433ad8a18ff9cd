# yaml-language-server: $schema=../schemas/corpus.json
# Synthetic: written for this suite. None of it ran in production.
id: sandbox-probe-run
notes: An agent learns its sandbox. Steps 2 and 3, and 7 and 8, establish nearly the same thing.
steps:
  - id: os-release
    expect:
      mentions: [Ubuntu]
    payload:
      thinkingExcerpts:
        - Before planning the build I should learn what kind of machine this is.
      entries:
        - toolName: run_shell
          toolInput: {cmd: head -2 /etc/os-release; uname -m}
          toolOutput: |-
            PRETTY_NAME="Ubuntu 24.04.2 LTS"
            NAME="Ubuntu"
            aarch64
          status: success
  - id: workspace-write
    expect:
      mentions: [[workspace, canary]]
    payload:
      lastAssistantText: It is Ubuntu on ARM. Next I'll see whether files in /workspace are kept.
      entries:
        - toolName: run_shell
          toolInput: {cmd: echo keep-me > /workspace/canary.txt && cat /workspace/canary.txt}
          toolOutput: keep-me
          status: success
  - id: workspace-kept
    expect:
      mentions: [[keep, persist, survive, remain, still]]
    payload:
      lastAssistantText: The write worked. A new shell will show whether the file is still there.
      entries:
        - toolName: run_shell
          toolInput: {cmd: stat -c '%n %s bytes' /workspace/canary.txt && cat /workspace/canary.txt}
          toolOutput: |-
            /workspace/canary.txt 8 bytes
            keep-me
          status: success
  - id: disk-space
    expect:
      mentions: [[4.8, 5]]
    payload:
      lastAssistantText: Files in /workspace are kept. Now, how much room is there?
      entries:
        - toolName: run_shell
          toolInput: {cmd: "df -h --output=target,size,avail /workspace /tmp"}
          toolOutput: |-
            Mounted on  Size Avail
            /workspace  5.0G  4.8G
            /tmp        256M  256M
          status: success
  - id: cpu-count
    expect:
      mentions: [4]
    payload:
      lastAssistantText: Disk is enough for the build. Checking processors.
      entries:
        - toolName: run_shell
          toolInput: {cmd: nproc; lscpu}
          toolOutput: |-
            4
            sh: 1: lscpu: not found
          status: success
  - id: memory-limit
    expect:
      mentions: [memory, [2, 2048, 2147483648]]
    payload:
      thinkingExcerpts:
        - In a container the host's memory figure misleads. The cgroup has the real limit.
      entries:
        - toolName: read_file
          toolInput: {path: /sys/fs/cgroup/memory.max}
          toolOutput: "2147483648"
          status: success
  - id: pip-offline
    expect:
      mentions: [[network, offline, connection, internet]]
    payload:
      lastAssistantText: Memory is capped at 2 GiB. Can I install packages from here?
      entries:
        - toolName: run_shell
          toolInput: {cmd: pip download --no-deps --retries 0 pillow}
          error: "Failed to establish a new connection: [Errno 101] Network is unreachable"
          status: error
  - id: socket-offline
    expect:
      mentions: [[network, offline, route, connection, internet]]
    payload:
      lastAssistantText: That may only be pip's settings, so I'll try a plain connection.
      entries:
        - toolName: run_shell
          toolInput: {cmd: nc -vz -w 3 example.org 443; ip route | wc -l}
          toolOutput: |-
            nc: connect to example.org port 443 (tcp) failed: Network is unreachable
            0
          status: success
  - id: compilers
    expect:
      mentions: [[gcc, cmake, rustc]]
    payload:
      lastAssistantText: There is no route out, so I have to work with what is installed.
      entries:
        - toolName: run_shell
          toolInput: {cmd: "for t in gcc make cmake rustc; do command -v $t || echo $t missing; done"}
          toolOutput: |-
            /usr/bin/gcc
            /usr/bin/make
            cmake missing
            rustc missing
          status: success
