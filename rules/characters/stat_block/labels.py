"""The labels of each layout. A key means the same in both."""

from rules.core.printed import label_pattern

_SIGNED = r"(?=:? ?[+-]? ?\d)"
_NOT_MID_ATTACK = r"\b(?! ?(?:touch ?)?\(| attacks?\b)"
_CLASS = r"(?:[\w()'/]{1,20}[^\S\n]){0,4}"

# A wrapped line can start with any word, so most labels say what must follow them.
_PATHFINDER = {
    "initiative": rf"init(?:iative)?{_SIGNED}",
    "senses": r"senses\b",
    "aura": r"auras?\b",
    "ac": rf"ac{_SIGNED}",
    "hp": rf"(?:hp|hit points){_SIGNED}",
    "saves": rf"(?:saves:? ?)?(?=fort(?:itude)?{_SIGNED})",
    "defenses": r"defensive abilities",
    "dr": r"dr(?=:? ?\d)",
    "immune": r"immun(?:e|ities)\b(?! to)",
    "resist": r"resist(?:ances?)?(?=:? (?:acid|cold|fire|electricity|sonic|negative|positive))",
    "sr": r"sr(?=:? ?\d)",
    "weaknesses": r"weakness(?:es)?\b",
    "speed": r"(?:speed|spd)(?=:? ?(?:\d|fly|swim|climb|burrow))",
    "melee": rf"melee{_NOT_MID_ATTACK}",
    "ranged": rf"ranged{_NOT_MID_ATTACK}",
    "special_attacks": r"special attacks?|(?:atk|attack) options|special actions",
    "abilities": r"(?:abilities:? ?)?(?=str(?:ength)?:? ?[\d-][^a-z]{0,12}dex)",
    "base_attack": rf"(?:base (?:atk|attack)(?: bonus)?\.?|bab){_SIGNED}",
    "cmb": r"cmb\b",
    "cmd": r"cmd\b",
    "feats": r"feats\b",
    "skills": r"skills\b",
    "qualities": r"sq\b|special qualities",
    "gear": r"(?:combat |other )?gear\b|possessions\b|treasure\b",
    "other": r"(?:space|reach|grp|grapple)(?=:? ?[+-]?\d)"
    r"|(?:languages?|racial modifiers?|environment|organization)\b",
}
_PATHFINDER_LINES = {
    "heading": r"(?:defen[cs]es?|offen[cs]e|statistics)(?=:?$)",
    "special_abilities": r"special abilities",
    "prose": r"(?:tactics|ecology|description):?$|(?:before|during) combat|morale(?= \w)",
    "spell_like": rf"{_CLASS}spell-? ?like abilit(?:y|ies)(?=:? ?\(|:?$)",
    "spells": rf"{_CLASS}(?:(?:spells|extracts) (?:known|prepared)|psychic magic)",
    "traits": r"traits(?=[^\S\n]\w)",
}
PATHFINDER = label_pattern(
    _PATHFINDER | {key: f"^(?:{label})" for key, label in _PATHFINDER_LINES.items()},
    before=r"(?:^|(?<=[;\t]) ?|(?<=[\d)-]),? (?=cm[bd]\b)|, (?=(?:dr|sr|immune|resist) ))",
)
# Where a paste has lost its line ends, they go back in before each of these.
RUN_TOGETHER = label_pattern(
    {
        "label": "|".join(_PATHFINDER.values()),
        "heading": r"(?:defense(?= ac )|offense|statistics|tactics|ecology) |special abilities",
        "spells": r"(?<=\)\s)(?:\w+ ){0,2}(?:spell-like abilities|spells (?:known|prepared))",
    },
    before=r"(?<=\s)",
)

_SRD = {
    "hp": "hit dice",
    "initiative": "initiative",
    "speed": "speed",
    "ac": "armou?r class|ac",
    "base_attack": "base (?:attack|atk)(?: ?/ ?(?:grapple|grp))?|bab ?/ ?(?:grapple|grp)",
    "full_attack": "full attack",
    "attack": "attack(?:s(?=:))?",
    "special_attacks": "special attacks?",
    "qualities": "special qualit[eisy]{1,3}",
    "saves": "saves",
    "abilities": "abilities",
    "skills": "skills",
    "feats": "feats",
    "other": "(?:space|face) ?/ ?reach|environment|climate/terrain|organization|challenge rating"
    "|treasure|alignment|advancement|level adjustment",
}
SRD = label_pattern(_SRD, before=r"\b", after=" ?:")
SRD_WITHOUT_COLONS = label_pattern(_SRD, before="^")

# What opens a creature's figures. Meeting one again means another creature.
OPENERS = label_pattern(
    {
        "hit_dice": r"(?:^hit dice|\bhit dice ?:)(?= ?\(?[\d/]{0,4} ?d\d)",
        "initiative": rf"(?:^|; )init(?:iative)?{_SIGNED}",
        "armor_class": rf"(?:^armou?r class|\barmou?r class(?=:)){_SIGNED}",
        "ac": rf"^ac{_SIGNED}",
        "hp": rf"^(?:hp|hit points){_SIGNED}",
    },
    before="",
)
