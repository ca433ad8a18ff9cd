"""Rate limits as servers apply them. Each answers how long a request at that time has to wait."""


def token_bucket(calls, seconds, burst=None):
    burst = burst or calls
    tokens, last = burst, None

    def wait(now):
        nonlocal tokens, last
        tokens, last = min(burst, tokens + (now - (last or now)) * calls / seconds), now
        if tokens < 1 - 1e-9:
            return (1 - tokens) * seconds / calls
        tokens -= 1
        return 0

    return wait


def even_spacing(calls, seconds):
    return token_bucket(calls, seconds, burst=1)


def fixed_window(calls, seconds):
    start, used = None, 0

    def wait(now):
        nonlocal start, used
        if start is None or now >= start + seconds:
            start, used = now, 0
        used += 1
        return 0 if used <= calls else start + seconds - now

    return wait


def sliding_window(calls, seconds):
    times = []

    def wait(now):
        if len(times) >= calls and times[-calls] + seconds > now:
            return times[-calls] + seconds - now
        times.append(now)
        return 0

    return wait


def ideal_seconds(limit, calls, latency, concurrency):
    """For a client that knows the limit, and so is never rejected."""
    free, now = [1.0] * concurrency, 1.0
    for _ in range(calls):
        now = max(now, free.pop(0))
        while wait := limit(now):
            now += wait + 1e-6
        free.append(now + latency)
    return free[-1] - 1
