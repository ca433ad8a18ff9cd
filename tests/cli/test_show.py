VARIANTS = """
baseline: {instruction: Caption the batch. Be brief.}
edited: {from: baseline, cue: "Label:", edits: [{replace: brief., with: "exact.\\e[2J"}]}
wrapped: {instruction: "Caption the\\nbatch. Be brief."}
twin: {from: baseline}
own: {from: baseline, template: t.j2}
"""


def test_show_prints_the_instruction_and_its_difference(project, api):
    project.write("evals/variants.yaml", VARIANTS)
    project.write("evals/t.j2", "Did {{ intent }}")
    edited = project.cli("show", "edited")
    assert r"Caption the batch. Be exact.\x1b[2J" in edited
    assert r"Be [-brief.-] {+exact.\x1b[2J+}" in edited
    assert '{+earlier labels: 3 · cue: "Label:"+}' in edited
    assert "only spaces or line breaks differ" in project.cli("show", "wrapped")
    assert "It is the same as baseline" in project.cli("show", "twin")
    assert "comes from t.j2 Did {{ intent }}" in project.cli("show", "own")
    assert "Difference" not in project.cli("show", "baseline")
    assert api.calls() == 0


def test_an_unknown_variant(project):
    result = project.cli("show", "nope")
    assert (result.ret, "The variants are: baseline, candidate" in result) == (1, True)
