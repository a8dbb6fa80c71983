"""The Portuguese spellings that an English word of Latin or Greek stock regularly has."""

import re
from functools import lru_cache

from lexenrich.languages.affixes import others, swap_beginnings, swap_endings
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.languages.frequency import per_million
from lexenrich.languages.grammar import pairs
from lexenrich.languages.pt.accents import commonest_accenting, stressed
from lexenrich.languages.pt.morphology import adverb, derivations
from lexenrich.languages.pt.verbs import conjugate

MAX_COGNATES = 12

# The longest ending comes first. An apostrophe puts the stress, and its accent, on the syllable before.
_ENDINGS = {
    "n": pairs(
        """ction>ção,cção,ição ption>pção,ção stion>stão ution>ução,uição ation>ação,amento tion>ção
        ssion>ssão sion>são xion>xão ion>ião,'ion bility>bilidade ety>edade ity>idade lty>ldade ty>dade,tia
        ence>ência,ença ency>ência ance>ância,ança ancy>ância,ancia cracy>cracia acy>ácia,acia ism>ismo
        asm>asmo logist>logista,'logo ist>ista ment>mento ator>ador,atório izer>izador ifier>ificador
        meter>'metro grapher>'grafo graph>'grafo gram>grama scope>scópio phone>fone cyte>'cito
        phyte>'fito,'fita pod>'pode gen>'geno,gênio logue>'logo phile>'filo itis>ite lysis>'lise
        genesis>gênese sis>se xis>xe aceae>áceas,ácea idae>ídeos,ídeo inae>íneos oid>oide ium>'io eum>'eo
        ius>'io eus>eu um>o us>o ary>ário,ária ory>ório,ória ery>eria,aria ure>ura age>agem ine>ina,ino
        in>ina,ino,im cide>cida,cídio ide>ida,eto,ídeo,'ido ite>ita,ito,ite ate>ato,ado ician>'ico ics>'ica
        ic>'ica,'ico ian>iano,'io an>ano ese>ês ive>ivo,iva ent>ente,ento ant>ante cle>'culo,'cula
        ule>'ula,'ulo ble>vel,'bulo ple>plo id>'ido,ídeo ia>ia,'ia ey>ia y>ia,'ia,'io ter>tro,tor
        er>eiro,ador,'ero or>or,dor on>ão,'on,'ono,ônio al>al ol>ol el>el,elo ar>ar ice>ício,iça,'ice
        ene>eno ane>ano one>ona,one ase>ase ose>ose ette>eta et>eta,ete,eto ix>iz a>a o>o i>i e>e,o,a
        >o,a,,e"""
    ),
    "a": pairs(
        """ical>'ico,ical ic>'ico able>ável ible>ível,ável uble>úvel aceous>áceo eous>'eo,oso ious>ioso,'io
        uous>uoso,'uo ferous>'fero vorous>'voro ous>oso,'o,'ico ive>ivo ary>ário,ar,âneo ory>ório tial>cial
        al>al,'ico,o ar>ar ent>ente,ento ant>ante ate>ado,ato,'o ite>ito,ido ist>ista ian>iano,'io,ense
        ean>eano,eu an>ano ese>ês ine>ino oid>oide id>'ido ile>'il,il form>forme or>or e>o,e >o,e,"""
    ),
    "v": pairs(
        """ize>izar ise>izar,isar yze>isar ify>ificar efy>efazer ate>ar ish>ir,ecer duce>duzir duct>duzir
        struct>struir pose>por tain>ter ceive>ceber scribe>screver mit>mitir,meter fer>ferir vert>verter
        ute>uir,utar ude>uir ect>etar,ectar,eger press>primir,pressar ply>plicar y>iar e>ar,er,ir >ar,ir,er"""
    ),
}
_SPELLINGS = pairs(
    r"""ph>f mf>nf th>t rh>r y>i ck>c ch(?=[lrnt])>c (?<!^c)[ao]e(?=[^aeiou])>e ^s(?=[cfmnpt])>es
    k(?=[ei])>qu k>c (?<![sx])ti(?=on|a[lt])>ci mm>m nn>n ll>l tt>t pp>p ff>f bb>b dd>d gg>g zz>z cc>c
    (?<=[a-z]{2})our>or ^trans(?=s)>tran ^adj>aj"""
)
_OPTIONAL = pairs(
    """ch(?=[aou]|$)>c ch(?=[ei])>qu (?<=[aeiou])[cp]t>t (?<=[aeioun])h> ^dis>des ^de(?!s)>des ou>u
    (?<=[aeioun])c(?=a$)>ç"""
)
_AGENTS = pairs("ar>ante er>ente ir>ente r>dor")
_ACTIONS = pairs("ar>ação ar>amento ar>agem er>imento ir>imento")
_PREFIXES = (
    *pairs("un>in un>des over>sobre over>super under>sub self->auto pre>pré- post>pós-"),
    ("non-", "não "),
    ("non", "não "),
)


@lru_cache(maxsize=20_000)
def cognates(english: str, pos: str) -> tuple[str, ...]:
    if not re.fullmatch("[a-z]{3,}(?:-[a-z]+)?", english):
        return ()
    spellings = _derived(english, pos) or (_respelled(english, pos) if pos != "r" else [])
    for old, new in _PREFIXES:
        if english.startswith(old) and not english.startswith("uni") and len(english) > len(old) + 3:
            prefixed = [
                _assimilated(new + word) for word in cognates(english[len(old) :].lstrip("-"), pos)[:3]
            ]
            spellings = spellings + prefixed if old.startswith("p") else prefixed + spellings
    spellings = others("", map(commonest_accenting, spellings))
    spellings.sort(key=lambda word: (not listed_lemma("pt", word), not per_million("pt", word)))
    return tuple(spellings[:MAX_COGNATES])


def _assimilated(word: str) -> str:
    return next(iter(swap_beginnings(word, pairs("inp>imp inb>imb inl>il inm>im inn>in inr>irr"))), word)


def _derived(english: str, pos: str) -> list[str]:
    """For an English suffix with no cognate, the Portuguese derivation of the base's cognate."""

    def of(endings: str, base_pos: str) -> list[str]:
        bases = swap_endings(english, pairs(endings), stem=3)[:1]
        return [word for base in bases for word in cognates(base, base_pos)[:3]]

    if pos == "r":
        return [adverb(word) for word in of("ably>able ibly>ible ily>y ly>", "a")]
    if pos == "a":
        participles = [conjugate(verb, "participle") for verb in of("ied>y ed>e", "v")]
        return participles + [w for verb in of("ying>y ing>e", "v") for w in swap_endings(verb, _AGENTS)]
    if pos == "n":
        qualities = [w for adjective in of("ness>", "a") for w in derivations(adjective, "a", "n")[:3]]
        return qualities + [w for verb in of("ying>y ing>e", "v") for w in swap_endings(verb, _ACTIONS)]
    return []


def _respelled(english: str, pos: str) -> list[str]:
    old, news = next(rule for rule in _ENDINGS[pos] if english.endswith(rule[0]) and english != rule[0])
    stem = english.removesuffix(old).replace("-", "")
    spellings = []
    for ending in news.split(","):
        plain = ending.lstrip("'")
        # The ending's first vowel decides how the stem's last letters are spelled: monarquia, monarca.
        vowel = (
            "i" if plain.startswith(tuple("eiéêí")) else "a" if plain.startswith(tuple("aouáâóôú")) else ""
        )
        for spelled in _stems(stem + vowel):
            spelled = spelled.removesuffix(vowel)
            spellings.append(stressed(spelled, plain) if plain != ending else spelled + plain)
    return spellings


@lru_cache(maxsize=1000)
def _stems(english: str) -> tuple[str, ...]:
    """With the changes that always apply, then with each that sometimes does, then with all."""
    for pattern, replacement in _SPELLINGS:
        english = re.sub(pattern, replacement, english)
    stems, changed = [english], english
    for pattern, replacement in _OPTIONAL:
        stems.append(re.sub(pattern, replacement, english))
        changed = re.sub(pattern, replacement, changed)
    return tuple(dict.fromkeys([*stems, changed]))
