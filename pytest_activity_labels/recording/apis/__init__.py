"""Talking to a model's API: requests, replies, credentials, failures and prices."""

from ...suite import Model
from . import chat_completions, messages
from .interface import Api

_ALL: list[Api] = [messages, chat_completions]

APIS = {api.NAME: api for api in _ALL}


def api_of(model: Model) -> Api:
    return APIS[model.api]
