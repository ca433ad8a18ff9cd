"""Words that any instruction for labels may use, even if a batch has them in a name or a title."""

from ..checks.english import VERBS
from ..checks.words import stems_of

_FUNCTION_WORDS = """
a about above after again all already also always an and another any anything are as at be because
been before being below between both but by can cannot could did do does don done each either else
even ever every few first for from had has have he her here his how i if in instead into is isn it
its itself just last least less like many may me might more most much must my neither never next no
none nor not nothing now of off on once one only onto or other otherwise our out over own per rather
s same several shall she should so some something still such t than that the their them then there
these they this those three through to too two under unless until up upon us very via was we were
what whatever when where whether which while who whose why will with within without would yes yet
you your
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())

_INSTRUCTION_WORDS = """
access accurate action active activity actual address agent ai allow alone amount answer api appear
argument array assistant assume attempt available avoid back backtick bad base batch best blank
block body brief bullet capital caption care case cause character chat cite claim clause code colon
column comma command comment commit common concise concrete conflict contain content context
continue correct current customer data database date default deny describe description detail
different direct directory document draw duplicate earlier echo effect emoji empty end english
ensure entry error evidence exact example exception exist exit expect explain explanation extra fact
failure false field figure file filename filler final flag focus folder follow forbid form format
found full function general generic goal good group guess guideline happen head header heading help
hide high human id identifier ignore imperative important include information input instruction
intent intention internal invalid invent issue item javascript join json key kind label language
large lead length letter level limit line link list log long lower lowercase main mark markdown
match max maximum mean mention message method min minimum miss mode model name need new newline note
noun null number object observe omit operation order original outcome output overview page
paraphrase part partial past path people period permission person phrase place plain plan point
precise prefer prefix present preview previous problem process product progress project prompt
punctuation python question quotation quote range raw reader real reason record refer reference
repeat reply report require respond response rest restate result right rule say second section
sentence separate server service set shell short side simple single size skip small source space
specific start state status step stop string style subject succeed success successful suffix summary
support sure system table take target task tense term test text thing think thought time timeout
title tone tool top total trail treat true truth turn type typescript ui unauthorized unavailable
unchanged unclear unknown upper uppercase url user vague valid value verb verbatim version view
visible voice warning way whole word wrap wrong zero
"""
INSTRUCTION_STEMS = stems_of(_INSTRUCTION_WORDS) | stems_of(" ".join(VERBS))
