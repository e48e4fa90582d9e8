"""Makes up the commands of a referee who tries everything."""

from designer.encounter.models import Row
from designer.games.terms import Morale
from designer.model.dice import Dice
from designer.sim.commands import Move
from designer.sim.state import Status
from designer.tracker import commands, options, reminders, rooms


def random_command(table, rng):
    listed = table.in_order() or table.fight.by_number
    one, other = rng.choice(listed), rng.choice(listed)
    some = tuple({one.number, other.number})
    row = rng.choice(table.encounter.record.creatures)
    choices = [
        commands.Hurt(some, Dice(1, 6)),
        commands.Heal(some, Dice(2, 6)),
        commands.GiveCondition(some, rng.choice(["poisoned", "held", "stunned", "charmed"]), 2),
        commands.GiveCondition(some, "marked", is_note=True),
        commands.Correct(one.number, hp=rng.randint(0, 9)),
        commands.Correct(one.number, status=rng.choice([Status.UP, Status.FLED])),
        commands.Reorder(one.number, rng.randrange(len(listed))),
        commands.Hide(some, rng.random() < 0.5),
        commands.ActTogether(rng.random() < 0.5),
        commands.SetMorale(rng.choice(list(Morale))),
        Move(one.number, other.position),
        *(command for prompt in reminders.prompts(table) for _, command in prompt.answers),
        *(option.aimed_at(some) for option in options.options(table, one)),
    ]
    if rng.random() < 0.3:
        choices.append(commands.Remove((one.number,)))
    if rng.random() < 0.4 and len(table.fight.figures) < 40:
        joiner = Row(creature=row.creature, side=rng.choice(["foe", "ally"]), count=2)
        choices.append(commands.Join(joiner, table.encounter.creatures[row.creature]))
    if not table.is_over:
        choices += [commands.NextTurn(), commands.TakeSuggestion()] * 6
        choices += [commands.NextTurn(to=one.number)] if one.is_up else []
    elif table.fight.heroes_up and rooms.steps_ahead(table):
        choices += [commands.GoOn()] * 10
    return rng.choice(choices)
