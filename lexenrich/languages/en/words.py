"""English's closed classes."""

from lexenrich.languages.grammar import Grammar, pairs, words

DETERMINERS = words(
    """a an the any some each every either neither this these those its his her their your my our one's
    someone's another several various numerous many much few all both no such certain"""
)
PREPOSITIONS = words(
    """about above across after against along among amongst around as at before behind below beneath beside
    besides between beyond by despite during except for from in inside into like near of off on onto out
    outside over per since than through throughout to toward towards under unlike until up upon versus via
    with within without"""
)
CONJUNCTIONS = words(", and or nor but")
RELATIVES = words("that which who whom whose where when whereby wherein what how why")
PRONOUNS = words(
    """i me you he him she it we us they them one oneself itself himself herself themselves yourself myself
    ourselves someone somebody something anyone anybody anything everyone everybody everything nobody nothing
    none others yours hers ours theirs whatever whoever whichever"""
)
AUXILIARIES = words("be have do")
SUBORDINATORS = RELATIVES | words("as so while if because by until without after before especially :")
FUNCTION_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | CONJUNCTIONS
    | RELATIVES
    | PRONOUNS
    | AUXILIARIES
    | words(
        """am is are was were been being has had having does did can could may might must shall should
        will would not cannot so if because while although though unless whether then there also too very
        other etc e g s : ; ( )"""
    )
)

GRAMMAR = Grammar(
    function_words=FUNCTION_WORDS,
    determiners=DETERMINERS,
    prepositions=PREPOSITIONS,
    conjunctions=CONJUNCTIONS,
    subordinators=SUBORDINATORS,
    clause_openers=RELATIVES | words("while because"),
    particles=words("up down out off away back over forth"),
    hedges=words(
        """usually especially typically often sometimes generally commonly chiefly mainly mostly primarily
        particularly specifically normally originally formerly possibly probably relatively somewhat very
        more most less least too quite rather almost nearly only merely just yet extremely highly fairly
        approximately literally figuratively metaphorically necessarily actually really increasingly"""
    ),
    auxiliaries=AUXILIARIES | words("can will like"),
    causatives=words("cause"),
    infinitive_markers=words("to"),
    changes=dict.fromkeys(("make", "become", "render", "get", "turn", "grow"), "change"),
    denials=words("not never neither nor cannot opposite fail fails cease refuse_to stop undo"),
    privatives=words(
        """no without lacking lack lacks absence devoid free_from free_of deficient deficiency deprived
        deprive wanting incapable unable inability impossible failure"""
    ),
    denial_fillers=words(
        """of in from to be being been having have capable able marked characterized by showing given
        subject possessing containing involving exhibiting affected easily readily longer"""
    ),
    adverb_ending="ly",
    plain_adverbs=words("fast hard well aloud again anew together beforehand lengthwise sideways headlong"),
    manner_nouns=words("manner way fashion voice tone"),
    adjective_follows=False,
    comitative="with",
    qualities=dict(
        pairs(
            """care>carefully force>forcefully violence>violently speed>quickly haste>hastily ease>easily
            effort>laboriously difficulty>laboriously enthusiasm>enthusiastically contempt>contemptuously
            respect>respectfully attention>attentively anger>angrily affection>affectionately
            vigor>vigorously skill>skillfully precision>precisely pride>proudly joy>joyfully"""
        )
    ),
)
