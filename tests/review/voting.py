"""Casts votes as the review page does."""

import http.client
import json
import re
import signal
import subprocess
import sys
from unittest import mock
from urllib.parse import urlsplit

from pytest_activity_labels.review.server import ReviewServer

from ..fake_api import clean_label, instruction_of, prompt_of

MAIN = "import sys; from pytest_activity_labels.cli import main; sys.exit(main())"
VOTES = "evals/votes.yaml"


def step_of(request):
    return re.search(r'"cmd":"(.*?)"', prompt_of(request))[1]


def labeller(request):
    label = clean_label(step_of(request))
    return label.replace("Found", "Saw") if "outcome" in instruction_of(request) else label


def starting_with(word):
    return lambda pair: "left" if pair["left"]["label"].startswith(word) else "right"


CANDIDATE, BASELINE = starting_with("Saw"), starting_with("Found")


def vote(project, choose, most=1000, names=("baseline", "candidate")):
    """Runs the command in this process, with a voter in the place of its HTTP loop."""

    def voter(server):
        state = server.sitting.state()
        for _ in range(most):
            if "pair" in state:
                state = server.sitting.vote(state["pair"]["id"], choose(state["pair"]))

    with mock.patch.object(ReviewServer, "serve_forever", voter):
        return project.cli("review", *names, "--no-browser")


def verdict(project, *arguments):
    project.run(*arguments)
    return project.results["verdicts"][0]


def score(project, *arguments):
    project.run(*arguments)
    rows = project.results["preferences"]
    return [tuple(row[key] for key in ("wins", "ties", "losses", "bothBad")) for row in rows]


class Review:
    def __init__(self, names):
        command = [sys.executable, "-c", MAIN, "review", *names, "--no-browser"]
        self.process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.url = re.search(r"http://\S+", self.process.stdout.readline())[0]

    def request(self, route, body=None, **headers):
        """The status and the text. A route that starts with a slash lacks the secret."""
        address = urlsplit(self.url)
        connection = http.client.HTTPConnection(address.netloc, timeout=30)
        path = route if route.startswith("/") else address.path + route
        headers = {"Content-Type": "application/json"} | headers
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        response = connection.getresponse()
        return response.status, response.read().decode()

    def ask(self, route, **body):
        return json.loads(self.request(route, body or None)[1])

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=30)[0]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
