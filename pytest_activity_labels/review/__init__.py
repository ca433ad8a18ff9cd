"""The blind review: a page on loopback where a person votes on pairs of labels."""
