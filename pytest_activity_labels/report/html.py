def render(a):
    return ""
