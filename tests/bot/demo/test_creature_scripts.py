def told(heard):
    text = "\n".join(each.text for each in heard)
    assert "left over" not in text
    assert "Overridden" not in text
    return text


async def test_the_boarding_action(chat):
    text = told(await chat.script("boarding"))
    for event in ("Orc 3 overboard", "crippling strike", "no longer nauseated", "Mira grabs Orc 2"):
        assert event in text
    assert (chat["Pike"].state, chat["Mira"].hp) == ("Wounded", 52 - 4 - 6)
    assert not chat["Mira"].has("grappled")


async def test_the_krakens_attack(chat):
    text = told(await chat.script("kraken"))
    for event in ("bound by a cord", "fails to drag Sea Wolf under", "breaks free of Sea Wolf"):
        assert event in text
    ship = chat["Sea Wolf"]
    assert (ship.hull.breaches, ship.crew.hands) == ({"port E": "major"}, 9 - 2)
    assert chat["Mira"].hp == 52 - 6 - 8
