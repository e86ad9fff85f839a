import json
import re
from datetime import date
from pathlib import Path
from xml.etree import ElementTree

import pytest

from alaska_core import Move, Position, deals
from alaska_core.catalogue import daily
from alaska_core.deal import deal
from alaska_tools.cli import main
from alaska_tools.commands import study
from alaska_tools.parallel import parallel_map
from alaska_tools.study.odds import odds
from alaska_tools.study.plot import plot
from alaska_tools.study.tally import Tally


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, status=0):
        try:
            assert main(command.split()) == status
        except SystemExit as refusal:
            assert refusal.code == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_deal_prints_the_columns_for_people(run):
    lines = run("deal Alaska 1").splitlines()
    assert lines[2:4] == [" 1   2   3   4   5   6   7", "3D  jd  2d  9h  jc  5d  7h"]
    assert lines[-1] == f"Position: {deal('alaska', 1)}"


def test_deal_takes_a_position(run):
    assert "Foundations: KC KD KH JS" in run("deal yukon KS/QS/////")
    assert json.loads(run("deal yukon KSQS////// --json"))["deal"] is None


def test_a_day_stands_for_its_deal(run):
    number = daily("yukon", date(2027, 2, 3).toordinal())
    assert run("solve Yukon 2027-02-03").startswith(f"Yukon deal {number} of 2027-02-03: winnable")
    house = json.loads(run("deal yukon+any-card --json 2027-02-03"))
    assert (house["game"], house["deal"]) == ("yukon+any-card", str(number))
    before = date.today()
    number, day = re.match(r"Alaska deal (\d+) of (\S+) ", run("deal Today")).groups()
    assert before <= date.fromisoformat(day) <= date.today()
    assert int(number) == daily("alaska", date.fromisoformat(day).toordinal())


@pytest.mark.parametrize("level", ["easy", "Expert", "winnable", "any"])
def test_a_level_stands_for_a_random_deal_of_it(run, level):
    drawn = set()
    for _ in range(8):
        printed = run(f"deal russian {level}")
        number = int(re.match(rf"Russian deal (\d+) \(level: {level.lower()}\)", printed)[1])
        assert number in deals("russian", level)
        assert printed.endswith(f"Position: {deal('russian', number)}\n")
        drawn.add(number)
    assert len(drawn) > 1


def test_a_long_deal_number_travels_as_text(run):
    assert json.loads(run(f"deal russian {10**19 + 1} --json"))["deal"] == str(10**19 + 1)


def test_solve_prints_a_line_that_wins(run):
    answer = json.loads(run("solve alaska 2 --json"))
    start = Position.parse(answer["game"], answer["position"])
    assert start.after_all(map(Move.parse, answer["moves"])).won
    assert [word for word in run("solve alaska 2").split() if "-" in word] == answer["moves"]


def test_solve_tells_lost_from_unknown(run):
    assert run("solve alaska 1").endswith("Can never be played: TS\n")
    assert "unknown after 5 nodes" in run("solve alaska 2 --nodes 5")


def test_every_command_that_names_a_game_takes_the_house_rule(run):
    game = "Russian+Any-Card"
    assert run(f"deal {game} 1").startswith("Russian+any-card deal 1 ")
    assert ["lost" in run(f"solve {name} 1") for name in ("russian", game)] == [True, False]
    assert run(f"hint {game} ????QS////// home KC KD KH TS").startswith("QS-2 ")
    assert "A win that follows the start" in run("review ?game=russian&rules=any-card&deal=1")
    study = json.loads(run(f"study russian {game} --count 10 --jobs 1 --json"))
    assert study["russian"]["winnable"] < study["russian+any-card"]["winnable"]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("deal klondike 1", "unknown game"),
        ("deal klondike+any-card 1", "unknown game"),
        ("solve alaska+wrap 1", "unknown rule 'wrap'"),
        ("study alaska+wrap", "unknown rule 'wrap'"),
        ("hint alaska+wrap //////", "unknown rule 'wrap'"),
        ("deal klondike today", "unknown game"),
        ("solve klondike easy", "unknown game"),
        ("deal yukon tomorrow", "today, a date, or a level: easy"),
        ("deal 2027-02-30", "is not a date"),
        ("deal 2025-12-31", "begin on 2026-01-01"),
        ("deal alaska 0", "start at 1"),
        ("solve alaska KS/QS", "7 columns"),
        ("solve alaska 1 --seconds -1", "above 0"),
        ("solve alaska 1 --nodes many", "whole number"),
        ("study alaska --count 0", "above 0"),
        ("study alaska --count 99999999999", "most allowed"),
        (f"study alaska --first {10**20}", "20 digits"),
        ("study alaska --plot missing/plot.svg", "folder that exists"),
    ],
)
def test_bad_input_is_refused(run, command, message):
    assert message in run(command, status=2)


STUDY = "study russian --count 60 --jobs 1 --json"


def test_a_study_counts_and_plots(run, tmp_path):
    record = json.loads(run(f"{STUDY} --plot plot.svg"))["russian"]
    assert (record["deals"], record["unknown"]) == (60, 0)
    assert record["interval"][0] < record["winnable"] / 60 < record["interval"][1]
    words = "".join(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext())
    assert Tally(record["winnable"], record["lost"], 0).describe_interval() in words


def test_a_study_resumes_after_ctrl_c_with_nothing_lost(run, monkeypatch):
    whole, decide, asked = run(f"{STUDY} --folder whole"), study._decide, []

    def decide_until_interrupted(game, nodes, number):
        asked.append(number)
        if len(asked) == 25:
            raise KeyboardInterrupt
        return decide(game, nodes, number)

    monkeypatch.setattr(study, "_decide", decide_until_interrupted)
    assert "resumes" in run(STUDY, status=130)
    assert run(STUDY) == whole
    assert asked == [*range(1, 26), *range(25, 61)]


def test_kept_verdicts_give_the_same_answer_as_a_fresh_run_at_any_limit(run):
    answers = [run(f"{STUDY} --nodes {nodes}") for nodes in (20, 1000, 10)]
    assert answers == [run(f"{STUDY} --nodes {n} --folder fresh{n}") for n in (20, 1000, 10)]
    assert len({json.loads(answer)["russian"]["unknown"] for answer in answers}) == 3


@pytest.mark.parametrize("kept", [5, 100, -2])
def test_a_half_written_line_is_solved_again(run, tmp_path, kept):
    whole, path = run(STUDY), tmp_path / "alaska-study" / "russian.csv"
    text = path.read_bytes()
    path.write_bytes(text[:kept])
    assert run(STUDY) == whole
    assert path.read_bytes() == text


@pytest.mark.parametrize("text", ["name,score\n", "deal,verdict,nodes\n1,maybe,3\n"])
def test_a_strange_file_is_left_alone(run, tmp_path, text):
    (tmp_path / "russian.csv").write_text(text)
    assert "russian.csv" in run(f"{STUDY} --folder .", status=2)
    assert (tmp_path / "russian.csv").read_text() == text


def test_intervals_are_wilsons_and_count_unknown_deals_both_ways():
    assert Tally(50, 50, 0).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Tally(0, 10, 0).interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert Tally(40, 50, 10).interval == (
        Tally(40, 60, 0).interval[0],
        Tally(50, 50, 0).interval[1],
    )
    assert Tally(50, 50, 0).describe_interval() == "40.3% to 59.7%"


def test_the_docs_show_the_published_odds():
    docs = Path(__file__).parents[1] / "docs"
    standard = {game: tally for game, tally in odds().items() if "+" not in game}
    assert (docs / "winnability.svg").read_text("utf-8") == plot(standard)
    table = (docs / "winnability.md").read_text("utf-8")
    for tally in odds().values():
        counts = " | ".join(f"{count:,}" for count in (tally.deals, *tally))
        assert f"| {counts} | {tally.describe_interval()} |" in table


def test_workers_answer_in_order():
    assert list(parallel_map(abs, range(-20, 0), jobs=2)) == list(range(20, 0, -1))
