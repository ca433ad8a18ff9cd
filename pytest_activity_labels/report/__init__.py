"""An assessment as text for the terminal, as Markdown and as an HTML page."""
