"""The base forms of English words, including the irregular ones that a stemmer misses."""

import re

# Each line gives base forms, each with its irregular forms after a colon.
_IRREGULAR = """
be:is,are,was,were,been,am,being have:has,had do:does,did,done go:goes,went,gone
arise:arose,arisen become:became begin:began,begun bend:bent bind:bound bite:bitten bleed:bled
blow:blew,blown break:broke,broken bring:brought build:built burn:burnt buy:bought catch:caught
choose:chose,chosen come:came deal:dealt die:dying dig:dug draw:drew,drawn drink:drank,drunk
drive:drove,driven eat:ate,eaten fall:fell,fallen feed:fed feel:felt fight:fought find:found
flee:fled fly:flew,flown forbid:forbade,forbidden forget:forgot,forgotten forgive:forgave,forgiven
freeze:froze,frozen get:got,gotten give:gave,given grow:grew,grown hang:hung hear:heard
hide:hid,hidden hold:held keep:kept know:knew,known lay:laid lead:led learn:learnt leave:left
lend:lent lie:lying,lain light:lit lose:lost make:made mean:meant meet:met pay:paid prove:proven
ride:rode,ridden ring:rang,rung rise:rose,risen run:ran say:said see:saw,seen seek:sought sell:sold
send:sent shake:shook,shaken shoot:shot show:shown shrink:shrank,shrunk sing:sang,sung
sink:sank,sunk sit:sat sleep:slept slide:slid speak:spoke,spoken speed:sped spell:spelt spend:spent
spin:spun stand:stood steal:stole,stolen stick:stuck strike:struck sweep:swept swim:swam,swum
swing:swung take:took,taken teach:taught tear:tore,torn tell:told think:thought throw:threw,thrown
tie:tying wake:woke,woken wear:wore,worn win:won wind:wound write:wrote,written
child:children person:people man:men woman:women foot:feet tooth:teeth mouse:mice goose:geese
index:indices matrix:matrices vertex:vertices appendix:appendices analysis:analyses crisis:crises
axis:axes diagnosis:diagnoses hypothesis:hypotheses parenthesis:parentheses thesis:theses
criterion:criteria phenomenon:phenomena schema:schemata formula:formulae radius:radii
half:halves shelf:shelves leaf:leaves life:lives knife:knives wife:wives thief:thieves quiz:quizzes
good:better,best bad:worse,worst
"""
_BASES = {
    form: base
    for base, _, forms in (entry.partition(":") for entry in _IRREGULAR.split())
    for form in forms.split(",")
}
_PREFIX = re.compile(r"(re|un|over|under|with|mis|out|up|pre)(\w{3,})")
_LOOK_INFLECTED = ("news", "its", "his", "has", "was", "does", "thing", "bring", "string", "seed")


def base_forms(word: str) -> frozenset[str]:
    """The lower-case word, and each word that it may be an inflection of."""
    forms = {word, _BASES.get(word, word)}
    if (prefixed := _PREFIX.fullmatch(word)) and prefixed[2] in _BASES:
        forms.add(prefixed[1] + _BASES[prefixed[2]])  # "rewrote", "withdrawn"
    if word in _LOOK_INFLECTED:
        return frozenset(forms)
    if found := re.fullmatch(r"(.{2,})(ies|ied)", word):
        forms.add(f"{found[1]}y")
    if found := re.fullmatch(r"(.+[^s])s", word):
        forms.add(found[1])
    if found := re.fullmatch(r"(.+(?:[sxzo]|[cs]h))es", word):
        forms.add(found[1])
    if found := re.fullmatch(r"(.{2,})(ed|ing)", word):
        root = found[1]
        forms.add(f"{root}e")
        # "Noted" can't come from "not", which would give "notted".
        if not re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", root):
            forms.add(root)
        if root[-1] == root[-2] and len(root) > 3:
            forms.add(root[:-1])
    return frozenset(forms)
