"""Portuguese's closed classes."""

from lexenrich.languages.grammar import Grammar, pairs, words

_ARTICLES = pairs("o>a um>uma do>da no>na ao>à pelo>pela dum>duma num>numa")
_OTHER_DETERMINERS = pairs(
    """outro>outra este>esta esse>essa aquele>aquela deste>desta desse>dessa neste>nesta nesse>nessa
    algum>alguma nenhum>nenhuma todo>toda muito>muita certo>certa vário>vária meu>minha seu>sua nosso>nossa
    ele>ela chamado>chamada conhecido>conhecida"""
)
_SINGULARS = (*_ARTICLES, *_OTHER_DETERMINERS)
GENDERED = (*_SINGULARS, *((f"{m[:-1]}ns" if m.endswith("m") else f"{m}s", f"{f}s") for m, f in _SINGULARS))
"""The masculine and feminine of each word that a pattern can make agree."""

DETERMINERS = words(
    """o a os as um uma uns umas este esta estes estas esse essa esses essas aquele aquela aqueles aquelas
    algum alguma alguns algumas nenhum nenhuma todo toda todos todas cada qualquer quaisquer vários várias
    diversos diversas muitos muitas outro outra outros outras seu sua seus suas meu minha meus minhas nosso
    nossa nossos nossas teu tua tal tais ambos ambas"""
)
OF = words("de do da dos das dum duma")
PREPOSITIONS = OF | words(
    """ao aos à às ante após até com contra desde em no na nos nas num numa entre para pra perante por pelo
    pela pelos pelas sem sob sobre durante mediante deste desta desse dessa disso disto daquele daquela
    daquilo neste nesta nesse nessa nisso naquele naquela dele dela deles delas nele nela"""
)
CONJUNCTIONS = words(", e ou nem mas")
SUBORDINATORS = words("que quem onde quando como porque enquanto cujo cuja cujos cujas qual quais para sem :")
AUXILIARIES = words("ser estar ter haver")
CLITICS = words("se me te nos vos lhe lhes o a os as lo la los las no na nas")
PREFIXES = words(
    """re des pré pre pós sub sobre super semi anti contra micro macro mini mega hiper hipo auto bio neo
    poli mono multi tele ultra foto eletro electro neuro psico radio hidro termo geo astro pseudo inter
    ex vice co aero"""
)
VERBS_IN_COMPOUNDS = words("guarda porta para quebra saca arranha beija")  # guarda-chuva, beija-flor
FUNCTION_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | CONJUNCTIONS
    | SUBORDINATORS
    | AUXILIARIES
    | CLITICS
    | words(
        """eu tu ele ela nós vós eles elas você vocês si mim ti isto isso aquilo algo alguém ninguém tudo
        é são foi foram eram seja sejam sendo sido será seria está estão estava tem têm tinha há não sim
        também muito mais menos tão pois porém embora então etc ; ( )"""
    )
)

GRAMMAR = Grammar(
    function_words=FUNCTION_WORDS,
    determiners=DETERMINERS,
    prepositions=PREPOSITIONS,
    conjunctions=CONJUNCTIONS,
    subordinators=SUBORDINATORS,
    clause_openers=words("que quem onde quando enquanto porque"),
    particles=frozenset(),
    hedges=words(
        """geralmente normalmente especialmente principalmente sobretudo tipicamente comumente usualmente
        particularmente especificamente extremamente relativamente aproximadamente muito mais menos tão
        bastante quase apenas só somente ainda já"""
    ),
    auxiliaries=AUXILIARIES,
    causatives=words("fazer deixar mandar"),
    infinitive_markers=frozenset(),
    changes=dict.fromkeys(("tornar", "tornar-se", "ficar"), "mudar"),
    denials=words("não nem nunca oposto contrário cessar parar_de deixar_de"),
    privatives=words(
        "sem falta ausência carência desprovido destituído privado_de isento livre_de incapaz carece"
    ),
    denial_fillers=OF
    | words("ao à é são está estão ser estar se tem têm ter há pode podem possui conseguir"),
    adverb_ending="mente",
    plain_adverbs=words("bem mal depressa devagar baixinho"),
    manner_nouns=words("modo maneira forma jeito tom"),
    adjective_follows=True,
    comitative="com",
    qualities=dict(
        pairs(
            """cuidado>cuidadosamente força>fortemente violência>violentamente rapidez>rapidamente
            pressa>apressadamente facilidade>facilmente dificuldade>dificilmente atenção>atentamente
            entusiasmo>entusiasticamente respeito>respeitosamente carinho>carinhosamente
            vigor>vigorosamente precisão>precisamente orgulho>orgulhosamente alegria>alegremente
            avidez>avidamente suavidade>suavemente lentidão>lentamente firmeza>firmemente"""
        )
    ),
)
