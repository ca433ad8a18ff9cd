def test_labels(label_chain):
    """Runs once per variant, case and sample. Other flags count towards the gates."""
    assert not label_chain.violations, "a check that the suite lists under `always` flagged a label"
