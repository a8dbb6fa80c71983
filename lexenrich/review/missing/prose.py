"""What it takes to read each language's running text, beyond the grammar that reads its definitions."""

from dataclasses import dataclass

from lexenrich.languages.grammar import pairs, words


@dataclass(frozen=True)
class Prose:
    unwanted: frozenset[str] = frozenset()  # rarer function words, numerals, interjections and shortenings
    loose: frozenset[str] = frozenset()  # lemmas that make free combinations, and hardly ever a set phrase
    before_nouns: frozenset[str] = frozenset()  # the words after which no verb can come
    before_verbs: frozenset[str] = frozenset()  # the words after which a verb is likeliest
    before_adjectives: frozenset[str] = frozenset()  # and those after which an adjective is
    shapes: tuple[str, ...] = ()  # of its terms: N is a noun, A an adjective and j a joiner
    endings: tuple[tuple[str, str], ...] = ()  # and the part of speech that each gives a new word
    playful: tuple[tuple[str, str], ...] = ()  # endings that any word may take, and the plain ones
    unlikely_lemma: str = "$^"  # a pattern for how a lemma seldom ends: `florbe`, beside `florb`
    foreign: tuple[str, ...] = ()  # the languages that its texts quote most
    joiners: frozenset[str] = frozenset()  # the prepositions that join the two nouns of a term


_ENGLISH_NUMERALS = words(
    """one two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty hundred
    thousand million billion first second third fourth fifth sixth seventh eighth ninth tenth"""
)
_PORTUGUESE_NUMERALS = words(
    """um dois duas três quatro cinco seis sete oito nove dez onze doze treze catorze quatorze quinze
    dezesseis dezessete dezoito dezenove vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cem
    cento duzentos duzentas trezentos trezentas quinhentos mil"""
)
# The lemmatiser takes these for words of their own.
_IRREGULAR_VERB_FORMS = {
    stem + ending
    for stem in words("houv tiv estiv quis pud fiz diss troux soub coub pus vi")
    for ending in words("er erem ermos era eram esse essem")
}

PROSE = {
    "en": Prose(
        unwanted=words(
            """whereas whilst whenever wherever whereupon whereof whomever whomsoever whatsoever whosoever
            lest albeit amid amidst atop unto till beneath alongside notwithstanding else ought thou thee
            thy thine ye hath doth dost hast shalt yourselves themself thyself ourself theirselves anyways
            oh ah aha hey huh hmm ugh wow oops yeah yep yup nope nah ooh aww yay whoa alas hah haha hahaha
            lol lmao omg wtf btw idk tbh imo gonna gotta wanna kinda sorta dunno lemme gimme outta ya yer em
            vs viz ie eg cf cetera thereupon hereunto whereon whereto wherefore altho tho thru hafta nuff
            dammit pre ish non"""
        )
        | _ENGLISH_NUMERALS,
        loose=words(
            """century last next new old good bad great big small little large long short high low young
            whole same own main past early late recent present total average year month week day hour minute
            morning afternoon evening night today yesterday tomorrow percent thing way kind sort lot number
            part"""
        ),
        before_verbs=words("i you we they he she will would can could should must might may not"),
        before_adjectives=words("am i'm feel feels feeling felt seem seems seemed so too very really"),
        shapes=("NN", "AN", "NNN", "ANN"),
        endings=pairs(
            """ly>r less>a like>a ble>a ic>a al>a ous>a ish>a ive>a ful>a worthy>a ed>a ize>v ise>v ify>v
            tion>n ness>n ship>n hood>n ism>n ity>n ment>n logy>n"""
        ),
        playful=pairs("in>ing"),
        unlikely_lemma=r"(?:[^aeiou]{2}(?<![lsczgv])e|[aeiou]{2}[^szcv]e|[^aeiou]l(?<![lr]l)|[cuv]|[^aeiou]iz)$",
        foreign=("fr", "de", "es", "it"),
    ),
    "pt": Prose(
        unwanted=words(
            """comigo contigo consigo conosco connosco convosco destes destas desses dessas daqueles
            daquelas nestes nestas nesses nessas naqueles naquelas naquilo àquele àquela àqueles àquelas
            àquilo nuns numas duns dumas neles nelas daqui daí dali donde aonde doutro doutra noutro noutra
            noutros noutras dentre cujos cujas quanto quanta quantos quantas tanto tanta tantos tantas teus
            tuas vosso vossa vossos vossas outrem contudo todavia entretanto porquanto conquanto portanto
            senão exceto excepto conforme apesar através acerca eis porquê quê pro pros pras né hein cadê oi
            olá ah oh eh ei opa oba ué ufa tá tô vc vcs pq tbm kkk kkkk rs quaisquer ambos demais tampouco
            pág séc prof trás redor entanto invés repente obstante anti pré pós recém sub quer vão dê dêem
            vêem têm"""
        )
        | _PORTUGUESE_NUMERALS
        | _IRREGULAR_VERB_FORMS,
        loose=words(
            """milhão bilhão primeiro segundo terceiro último próximo passado seguinte anterior atual novo
            velho bom mau grande pequeno maior menor melhor pior mesmo próprio total ano mês semana dia hora
            minuto manhã tarde noite ontem hoje amanhã coisa tipo parte número maioria caso vez início final
            fim falta série litro quilo tonelada primeira segunda boa possível necessário importante"""
        ),
        before_nouns=words(
            "um uma do da dos das no na pelo pela pelos pelas à às num numa seu sua seus suas"
        ),
        before_verbs=words("eu ele ela eles elas você não se me te lhe que"),
        before_adjectives=words("tão estou fiquei ficou"),
        shapes=("NA", "NjN", "NAA", "NjNA"),
        endings=pairs(
            """mente>r ontem>r vel>a oso>a ico>a ivo>a al>a ado>a ido>a izar>v ear>v ção>n mento>n dade>n
            agem>n ismo>n ncia>n logia>n"""
        ),
        playful=pairs("inho>o inho>e inha>a zinho> zinha> íssimo>o íssima>o"),
        foreign=("en", "es", "fr", "it"),
        joiners=words("de"),
    ),
}
