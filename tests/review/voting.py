"""Casts votes as the review page does."""

import contextlib
import http.client
import json
import re
import threading
from unittest import mock
from urllib.parse import urlsplit

from pytest_activity_labels.review.server import ReviewServer

from ..fake_api import clean_label, instruction_of, judged_label, judgement, prompt_of, sound_judge

VOTES = "evals/votes.yaml"
JUDGE = {"model": "claude-sonnet-4-5"}


def step_of(request):
    return re.search(r'"cmd":"(.*?)"', prompt_of(request))[1]


def labeller(request):
    write = candidate_label if "outcome" in instruction_of(request) else clean_label
    return write(step_of(request))


def judge_who_doubts(labels):
    """Finds these labels untrue, and is otherwise sound."""
    return lambda r: judgement(r, "untrue") if judged_label(r) in labels else sound_judge(r)


def candidate_label(step):
    return clean_label(step).replace("Found", "Saw")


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


def sitting_of(project, names=("baseline", "candidate")):
    """Runs the command up to where it would serve the page."""
    with mock.patch.object(ReviewServer, "serve_forever", autospec=True) as serve:
        result = project.cli("review", *names, "--no-browser")
    assert serve.called, result
    return serve.call_args.args[0].sitting


@contextlib.contextmanager
def served(project):
    with ReviewServer(sitting_of(project), 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield Review(server.url, server)
        server.shutdown()


class Review:
    def __init__(self, url, server=None):
        self.url, self.server = url, server

    def request(self, route, body=None, **headers):
        """Returns the status and the text. A route that starts with a slash lacks the secret."""
        address = urlsplit(self.url)
        connection = http.client.HTTPConnection(address.netloc, timeout=30)
        path = route if route.startswith("/") else address.path + route
        headers = {"Content-Type": "application/json"} | headers
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        response = connection.getresponse()
        return response.status, response.read().decode()

    def ask(self, route, **body):
        return json.loads(self.request(route, body or None)[1])

    def stop(self):
        self.server.shutdown()
        self.server.server_close()
