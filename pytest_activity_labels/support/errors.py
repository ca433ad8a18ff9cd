"""The one error that users see as a message, without a traceback."""


class UserError(Exception):
    """Something the user can put right. The message names the place and the remedy."""
