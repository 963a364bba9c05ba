"""Writes the client's types from the JSON Schema of the server's messages, views and events."""

import json
import tempfile
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, get_type_hints

import msgspec

from kinghall.clubs.orders import ClubOrder
from kinghall.clubs.records import ClubSheets, ClubStandings, Rivalry
from kinghall.competitions.entering import EntrantRequest
from kinghall.competitions.orders import Order
from kinghall.games.registry import GAMES
from kinghall.history import coach
from kinghall.history.outcomes import HandOutcome
from kinghall.history.replays import PastHands, Replay
from kinghall.hosting.recipes import Plan, Recipe
from kinghall.matches.programme import Programme
from kinghall.players.boards import Board
from kinghall.players.honours import Honours
from kinghall.players.profiles import PlayerProfile
from kinghall.players.reports import Complaint, ReportForm
from kinghall.practice.puzzles import Shelves
from kinghall.practice.sparring import Hint, Sparring
from kinghall.practice.study import OpenedFile
from kinghall.rewards.catalogue import SCREENS
from kinghall.web.admin.changes import Dismiss, Impose, Undo
from kinghall.web.admin.grants import Announce, Grant
from kinghall.web.admin.outside import Findings, OutsideScreen
from kinghall.web.admin.premises import PremisesScreen
from kinghall.web.admin.purses import FoundScreen, PurseScreen
from kinghall.web.admin.review import Review
from kinghall.web.admin.running import AnnouncedScreen, GoldScreen, PulseScreen
from kinghall.web.admin.screens import LogScreen, PlayerScreen
from kinghall.web.admin.settings import DoorScreen, SettingsScreen
from kinghall.web.api.accounts import AccountScreen
from kinghall.web.api.club_screens import ClubMembers, ClubPage, MyClubs
from kinghall.web.api.competition_screens import CompetitionPage, Desk, Posters
from kinghall.web.api.people import FriendsScreen
from kinghall.web.api.practice import NewBout, Tried
from kinghall.web.api.rewards import AnyClaim, Claimed
from kinghall.web.organiser.routes import ReadList
from kinghall.web.replies import Denial
from kinghall.web.socket.connection import AnyRequest
from kinghall.web.socket.writer import AnyNotice
from tools import game_list
from tools.client import CLIENT, npm


def generate() -> None:
    source = CLIENT / "src"
    game_list.generate(source / "games")
    schemas = {source / "net" / "wire.gen.ts": _schema(Notice=AnyNotice, Request=AnyRequest)}
    screens = [(name, get_type_hints(look)["return"]) for name, look in SCREENS.items()]
    schemas[source / "rewards" / "types.gen.ts"] = _schema(
        Claim=AnyClaim, Claimed=Claimed, Denial=Denial, Screens=msgspec.defstruct("Screens", screens)
    )
    replies = (
        AccountScreen,
        FriendsScreen,
        PlayerProfile,
        Honours,
        Board,
        PastHands,
        HandOutcome,
        Replay,
        coach.Review,
        Programme,
        ReportForm,
        Complaint,
    )
    schemas[source / "net" / "routes.gen.ts"] = _schema(**{reply.__name__: reply for reply in replies})
    console = (
        *(
            PlayerScreen,
            LogScreen,
            Review,
            PulseScreen,
            GoldScreen,
            FoundScreen,
            PurseScreen,
            AnnouncedScreen,
        ),
        *(SettingsScreen, DoorScreen, PremisesScreen, OutsideScreen, Plan, Recipe, Findings),
        *(Impose, Dismiss, Undo, Grant, Announce),
    )
    schemas[source / "admin" / "types.gen.ts"] = _schema(**{one.__name__: one for one in console})
    club = MyClubs, ClubPage, ClubMembers, ClubStandings, ClubSheets, Rivalry
    schemas[source / "clubs" / "types.gen.ts"] = _schema(
        ClubOrder=ClubOrder, **{one.__name__: one for one in club}
    )
    competition = Posters, CompetitionPage, Desk, ReadList
    schemas[source / "competitions" / "types.gen.ts"] = _schema(
        Order=Order, EntrantRequest=EntrantRequest, **{one.__name__: one for one in competition}
    )
    practice = Shelves, Tried, OpenedFile, Sparring, Hint, NewBout
    schemas[source / "practice" / "types.gen.ts"] = _schema(**{one.__name__: one for one in practice})
    for game in GAMES.values():
        own = {"PuzzleView": game.puzzles.view_type} if game.puzzles else {}
        own |= {"StudyAnswer": game.study.answer_type} if game.study else {}
        schemas[source / "games" / game.id / "types.gen.ts"] = _schema(
            GameView=game.view_type, GameEvent=reduce(or_, game.event_types), **own
        )
    with tempfile.TemporaryDirectory() as folder:
        plan = Path(folder) / "schemas.json"
        plan.write_text(json.dumps({str(target): schema for target, schema in schemas.items()}))
        npm("run", "--silent", "types", "--", str(plan))


def _schema(**roots: Any) -> dict[str, Any]:
    named, components = msgspec.json.schema_components(list(roots.values()))
    return {
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in roots],
        "$defs": {**dict(zip(roots, named, strict=True)), **components},
    }
