async def told(heard):
    text = "\n".join([(await each.in_full()).text for each in heard])
    assert "left over" not in text
    assert "Overridden" not in text
    return text


async def test_the_boarding_action(chat):
    text = await told(await chat.script("boarding"))
    for event in ("Orc 3 overboard", "crippling strike", "no longer nauseated", "Mira grabs Orc 2"):
        assert event in text
    assert (chat["Pike"].state, chat["Mira"].hp) == ("Wounded", 52 - 4 - 6)
    assert not chat["Mira"].has("grappled")


async def test_the_krakens_attack(chat):
    text = await told(await chat.script("kraken"))
    for event in ("bound by a cord", "fails to drag Sea Wolf under", "breaks free of Sea Wolf"):
        assert event in text
    ship = chat["Sea Wolf"]
    assert (ship.hull.breaches, ship.crew.hands) == ({"port E": "major"}, 9 - 2)
    assert chat["Mira"].hp == 52 - 6 - 8


async def test_the_boarding_action_by_the_pathfinder_rules(chat):
    text = await told(await chat.script("boarding-pathfinder"))
    for event in ("flat-footed AC 14: hit", "Orc 1: paralyzed", "hits Orc 2: Dying", "2 of 3 left"):
        assert event in text
    assert not any(word in text for word in ("Defense", "crippling", "Hurt", "DR"))
    assert (chat["Mira"].hp, chat["Pike"].spells[1].left) == (49 - 8, 3)


async def test_the_krakens_attack_by_the_pathfinder_rules(chat):
    text = await told(await chat.script("kraken-pathfinder"))
    for event in (
        "Kraken grabs Mira",
        "Mira against Kraken: 2 hits of 2",
        "breaks free of Sea Wolf",
    ):
        assert event in text
    assert (chat["Sea Wolf"].hull.breaches, chat["Mira"].hp) == ({"port E": "major"}, 49 - 11)


async def test_an_evening_with_guests(chat):
    text = await told(await chat.script("guests"))
    for event in ("Leadership 24", "Jump 19", "Pirate 1: Dying", "Sailing 21", "17 to hit"):
        assert event in text
    assert chat["Brann"].aboard == chat["Black Maw"].id
    assert chat["Pirate 2"].hp == 11 - 12
