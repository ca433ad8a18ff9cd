"""Find out whether a changed instruction gives an agent UI better activity labels."""
