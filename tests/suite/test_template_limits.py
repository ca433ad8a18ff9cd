import contextlib
import tracemalloc

import jinja2
import pytest
from jinja2.filters import FILTERS

from pytest_activity_labels.checks.base import Batch, Call
from pytest_activity_labels.suite.cases import Step
from pytest_activity_labels.suite.templates import load_template
from pytest_activity_labels.support.errors import UserError

STEP = Step("s", verbatim="x")
# A full batch at a `char_limit` of 10,000, late in a long chain.
CALLS = tuple(Call(f"tool{n}", "in " * 3333, "20261231 <b>\n" * 769, n == 3) for n in range(12))
BATCH = Batch("", CALLS, (), 0, "Looking.", ("Hm. " * 2500,) * 4)
EARLIER = [f"Found the cause of bug {n}" for n in range(1000)]


@pytest.fixture
def render(tmp_path):
    def render(text):
        (tmp_path / "t.j2").write_text(text, encoding="utf-8")
        return load_template("t.j2", tmp_path).message(STEP, BATCH, EARLIER)

    return render


def repeated(start, step):
    return (
        f"{{% set n = namespace(v={start}) %}}"
        f"{{% for _ in range(99) %}}{{% set n.v = {step} %}}{{% endfor %}}{{{{ n.v }}}}"
    )


@pytest.mark.parametrize(
    "template",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% set s = 'x' * 99999 %}{% for a in s %}{% for b in s %}{% endfor %}{% endfor %}",
        "{% macro m(n) %}{{ m(n - 1) ~ m(n - 1) if n }}{% endmacro %}{{ m(60) }}",
        "{% for a in [1, 2] recursive %}{{ loop([1, 2]) if loop.depth < 60 }}{% endfor %}",
        "{% set l = [1] %}{% for a in l %}{{ l.append(a) or '' }}{% endfor %}",
        "{% set l = [1] %}{% for a in range(99) %}{{ l.extend(l | map('abs')) }}{% endfor %}",
        "{% set l = [] %}{{ l.append(l) }}{{ l }}",
        "{% set s %}{% for a in range(99999) %}" + "x" * 9999 + "{% endfor %}{% endset %}",
        "{% set s = 'x' %}" + "{% set s %}{{ s }}{{ s }}{% endset %}" * 60,
        repeated("'x'", "n.v ~ n.v"),
        repeated("'x'", "n.v + n.v"),
        repeated("'x'", "n.v * 2"),
        repeated("'x'", "n.v | replace('x', 'xx')"),
        repeated("'x'", "[n.v, n.v] | join"),
        repeated("'x'", "'{0}{0}'.format(n.v)"),
        repeated("'x'", "n.v | tojson"),
        repeated("[1]", "n.v + n.v"),
        repeated("[1]", "[n.v, n.v]"),
        repeated("1", "{'a': n.v, 'b': n.v}"),
        repeated("3", "n.v * n.v"),
        "{{ 9 ** (9 ** 9) }}",
        "{{ 10000000000 * [1] }}",
        "{{ '%10000000000s' % 1 }}",
        "{{ '%(a).2000000000f' | format(a=1) }}",
        "{{ ('{0}' * 99999).format('x' * 99999) }}",
        "{{ '%*s' % (10000000000, 1) }}",
        "{{ '{:>10000000000}'.format(1) }}",
        "{{ '{:{}{}}'.format(1, 99999, '99999') }}",
        "{{ '{a:{b}}'.format_map({'a': 1, 'b': 10000000000}) }}",
        "{{ range(999) | map('center', 999999) | join }}",
        "{{ range(9999) | reverse | join('x' * 999999) }}",
        "{{ ''.center(10000000000) }}",
        "{{ ('x' | safe).center(10000000000) }}",
        "{% filter indent(10000000000) %}a\nb{% endfilter %}",
        "{{ 1 | round(-10000000000) }}",
    ],
    ids=lambda template: template[-70:],
)
def test_runaway_work_is_refused_with_its_line(render, template):
    with pytest.raises(UserError, match=r"t\.j2:2: on the step `s`: LimitExceeded: .*,000"):
        render("\n" + template)


def test_endless_recursion_is_refused(render):
    with pytest.raises(UserError, match="RecursionError"):
        render("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}")


def test_no_filter_or_method_builds_a_huge_value(tmp_path):
    """This tries them all, so it also covers those that a later Jinja or Python adds."""
    uses = [f" | {name}" for name in FILTERS if name != "random"]
    uses += [f".{name}" for name in {*dir(str), *dir(list), *dir(int)} if name[0] != "_"]
    text = "a\t\n" * 7000
    subjects, arguments = [text, ["a"] * 20, 1], [[10**8], [text], ["a", text], [1, True, text]]
    peaks = {}
    for use in uses:
        made = "{{ made | list | length if made is not string }}"  # a lazy result is built too
        (tmp_path / "t.j2").write_text(f"{{% set made = intent{use}(*calls) %}}{made}")
        template = load_template("t.j2", tmp_path)
        tracemalloc.start()
        for subject in subjects:
            for given in arguments:
                with contextlib.suppress(Exception):  # most of these calls make no sense
                    template.render({"intent": subject, "calls": given})
        peaks[use] = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert [use for use, peak in peaks.items() if peak > 20_000_000] == []


@pytest.mark.parametrize(
    "template",
    [
        "{% for c in calls %}{{ loop.index }}/{{ calls | length }} {{ c.output }}{% endfor %}",
        "{% for label in previous_labels %}{{ loop.cycle('-', '*') }} {{ label }}\n{% endfor %}",
        "{{ calls | map(attribute='output') | map('truncate', 9000) | join('\n---\n') }}",
        "{% for c in calls %}{{ c.output | wordwrap(80) | indent(4) | replace('<', '&lt;') }}"
        "{{ c.input | default(c.output) }}{{ c.output[:50].split()[0] }}{% endfor %}",
        "{% for c in calls %}{{ '%-20s 100%% %s' % (c.name, c.output) }}"
        "{{ '{:<{}} {}'.format(c.name, 12, c.output) }}{% endfor %}",
        "{{ ('Some words. ' * 500 ~ '%s') % (calls | map(attribute='output') | join) }}",
        "{{ '{:,} {{\"id\": 12345678901}}'.format(1700000000 * 1000) }}{{ 10 ** 9 % 7 }}",
        "{% set l = [] %}{% for c in calls %}{{ l.append(c.output) or '' }}{% endfor %}{{ l }}",
        "{% set n = namespace(s='') %}{% for c in calls %}{% set n.s = n.s ~ c.output %}"
        "{% endfor %}{{ n.s }}",
        "{% macro m(a, b=2) %}{{ a }}{{ caller(b) }}{% endmacro %}"
        "{% call(x) m(1) %}{{ x }}{% endcall %}",
        "{% for failed, group in calls | groupby('failed') if group %}{{ failed }}{% endfor %}",
        "{% filter upper | trim %} a {% endfilter %}{% set b | title %}b{% endset %}{{ b }}",
        "{% autoescape true %}<p>{{ '<' ~ intent }}{% endautoescape %}{{ '<' }}",
        "{% with a = 1 %}{% block b scoped %}{{ a }}{{ calls[0].x is defined }}{% endblock %}"
        "{% endwith %}{{ ', '.join(calls | map(attribute='name')) }}",
        "{% for c in calls %}{% set a, o = 1, c.output %}{{ o.upper() }}{{ '{}'.format(a) }}"
        "{{ loop.changed(c.failed) }}{{ loop | length }}{% endfor %}",
    ],
)
def test_ordinary_work_on_a_large_batch_gives_what_plain_jinja_gives(render, template):
    values = {"calls": list(CALLS), "intent": BATCH.intent, "previous_labels": EARLIER}
    assert render(template) == jinja2.Template(template).render(values)


def test_each_message_has_a_budget_of_its_own(tmp_path):
    (tmp_path / "t.j2").write_text(
        "{% for _ in range(30) %}{% set a = 'x' * 500000 %}{% endfor %}x"
    )
    template = load_template("t.j2", tmp_path)
    assert [template.message(STEP, BATCH, ()) for _ in range(5)] == ["x"] * 5
