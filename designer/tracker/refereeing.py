"""Carries out a referee's commands. A rule that forbids one is named in the log, and gives way."""

from designer.encounter.groups import MORALE_RULES, can_fight
from designer.games.ground import Cell, Side
from designer.games.terms import Morale
from designer.i18n import and_list, mark, tr
from designer.model.base import as_data
from designer.model.dice import Dice
from designer.model.errors import InputError
from designer.sim import commands as sim
from designer.sim.dice import Amount, DiceSource, RollFor
from designer.sim.figure import Figure
from designer.sim.grid.places import door_number, grid_of
from designer.sim.hooks import ANYWHERE, Refusal
from designer.sim.state import Status
from designer.tracker import commands, joining, overrides, reminders, revealing, rooms, turn_order
from designer.tracker.cast import Room, as_data_with_summons
from designer.tracker.commands import Command
from designer.tracker.table import Table

WARNING_SIGN = "⚠"
_REFUSALS = {
    Refusal.NOT_ITS_TURN: mark("By the rules, it is not {who}'s turn."),
    Refusal.CANNOT_ACT: mark("By the rules, {who} cannot act now."),
    Refusal.HELD: mark("By the rules, {who} is held."),
    Refusal.AFRAID: mark("By the rules, {who} is too afraid to come nearer."),
    Refusal.CHARMED: mark("By the rules, {who} will not attack its charmer."),
    Refusal.TOO_FAR: mark("By the rules, {who} cannot move that far."),
    Refusal.NO_MOVE_LEFT: mark("By the rules, {who} has no move left."),
    Refusal.NO_ATTACK_LEFT: mark("By the rules, {who} has no such attack left."),
    Refusal.NO_ACTION_LEFT: mark("By the rules, {who} has no action left."),
    Refusal.NOT_READY: mark("By the rules, that is used up or not ready yet."),
    Refusal.NOT_AN_ACTION: mark("By the rules, that is not an action."),
    Refusal.WRONG_TARGET: mark("By the rules, that cannot be aimed there."),
    Refusal.OUT_OF_REACH: mark("By the rules, that is out of {who}'s reach."),
    Refusal.OUT_OF_SIGHT: mark("By the rules, {who} cannot see that."),
    Refusal.NO_PATH: mark("By the rules, {who} has no way to get there."),
    Refusal.NO_ROOM: mark("By the rules, {who} has no room for that."),
}
_MORALES = {
    Morale.NEVER: mark("The foes will fight to the last."),
    Morale.HALF: mark("The foes will flee when half of them are down."),
    Morale.LEADER: mark("The foes will flee when their leader is down."),
}


def carry_out(table: Table, command: Command, dice: DiceSource) -> list[str]:
    """Does what a command says, and returns the lines for the log."""
    table.fight.dice, was_over = dice, table.is_over
    _dispatch(table, command, dice)
    table.fight.dice = dice
    turn_order.settle(table)
    revealing.look_around(table)
    for text in reminders.after_events(table):
        table.say(text)
    if table.is_over and not was_over:
        table.say(tr("The party wins.") if table.fight.heroes_up else tr("The party is beaten."))
    lines = table.take_lines()
    # Typed wounds follow from no roll, so there is no line to indent them under.
    return (
        [*map(str.lstrip, lines)] if isinstance(command, commands.Hurt | commands.Heal) else lines
    )


def _dispatch(table: Table, command: Command, dice: DiceSource) -> None:
    fight, notes = table.fight, table.notes
    figures = [table.figure(number) for number in getattr(command, "figures", ())]
    names = and_list(map(table.name, figures))
    match command:
        case sim.Move() | sim.Attack() | sim.UsePower():
            _act(table, command)
        case commands.TakeSuggestion() if fight.active:
            fight.tactics.take_turn(fight, fight.active)
        case commands.NextTurn():
            _next_turn(table, command)
        case commands.UseUnplayed(number, index):
            _use_unplayed(table, table.figure(number), index)
        case commands.Hurt(_, amount):
            _hurt(table, figures, _rolled(table, amount))
        case commands.Heal(_, amount):
            gain = _rolled(table, amount)
            for figure in figures:
                (fight.revive if figure.is_down else fight.heal)(figure, gain)
        case commands.GiveCondition(_, word, turns, _, True):
            for figure in figures:
                overrides.give_note(fight, figure, word, turns)
        case commands.GiveCondition(_, condition, turns, amount):
            for figure in figures:
                overrides.give_condition(fight, figure, condition, turns, amount)
        case commands.EndCondition(number, index):
            fight.end_condition(table.figure(number), table.figure(number).conditions[index])
        case commands.Correct():
            _correct(table, command)
        case commands.Join(row, creature):
            joining.join(
                table, {"row": as_data(row), "creature": as_data_with_summons(creature)}, row.count
            )
        case commands.HeroJoins(name):
            joining.join(table, {"hero": name}, 1)
        case commands.Arrive() | commands.Flee():
            for figure in figures:
                is_coming = isinstance(command, commands.Arrive)
                overrides.set_status(fight, figure, Status.UP if is_coming else Status.FLED)
        case commands.Remove():
            _remove(table, figures)
            table.say(tr("Taken out of the fight: {names}.", names=names))
        case commands.Hide(numbers, True):
            notes.hidden = sorted({*notes.hidden, *numbers})
            table.say(tr("Hidden from the players: {names}.", names=names))
        case commands.Hide(numbers, False):
            notes.hidden = sorted({*notes.hidden} - {*numbers})
            table.say(tr("Shown to the players: {names}.", names=names))
        case commands.Uncover(cells, True):
            revealing.uncover(table, cells, True)
            table.say(tr("A part of the map is shown to the players."))
        case commands.Uncover(cells, False):
            revealing.uncover(table, cells, False)
            table.say(tr("A part of the map is hidden from the players."))
        case commands.SwingDoor(door):
            _swing_door(table, door)
        case commands.Reorder(number, place):
            turn_order.move_to(table, figure := table.figure(number), place)
            table.say(tr("{who} moves to place {place}.", who=table.name(figure), place=place + 1))
        case commands.ActTogether(is_on):
            _act_together(table, is_on)
        case commands.SetMorale(morale):
            notes.morale = morale.value
            table.say(tr(_MORALES[morale]))
        case commands.Rout():
            MORALE_RULES[Morale(notes.morale)].before_judging(fight)
        case commands.GoOn(skipped):
            _go_on(table, skipped, dice.pick(1 << 30))


def _act(table: Table, command: sim.Move | sim.Attack | sim.UsePower) -> None:
    fight, figure = table.fight, table.figure(command.figure)
    if isinstance(command, sim.Attack):
        _close_in(table, figure, command.target, figure.profile.attacks[command.attack].reach)
    elif isinstance(command, sim.UsePower) and figure.all_slots[command.power].action.is_for_foes:
        _close_in(table, figure, command.target, figure.all_slots[command.power].action.reach)
    at, refusal = len(fight.events), sim.insist(fight, command)
    active = fight.active
    is_in_step = active and table.notes.together and turn_order.are_alike(figure, active)
    if refusal and not (refusal is Refusal.NOT_ITS_TURN and is_in_step):
        table.say(f"{WARNING_SIGN} " + tr(_REFUSALS[refusal], who=table.name(figure)))
        fight.events.insert(at, fight.events.pop())


def _close_in(table: Table, figure: Figure, target: int, reach: int) -> None:
    """A figure that attacks is taken to have come near enough, so that nobody need track moves."""
    goal = _way_to(table, figure, table.figure(target), reach)
    if goal != figure.position:
        _act(table, sim.Move(figure.number, goal))


def _way_to(table: Table, figure: Figure, victim: Figure, reach: int) -> int:
    return figure.board.toward(figure, victim.position, reach, ANYWHERE, table.fight.dice)


def _next_turn(table: Table, command: commands.NextTurn) -> None:
    fight, first, began_in = table.fight, table.fight.active, table.fight.round
    turn_order.next_turn(table, None if command.to is None else table.figure(command.to))
    while command.ends_group_turns and first and fight.active and fight.round == began_in:
        if not turn_order.are_alike(first, fight.active):
            break
        turn_order.next_turn(table)


def _rolled(table: Table, amount: Dice) -> int:
    table.fight.announce(None, RollFor.AMOUNT)
    total = max(0, table.fight.dice.roll(Amount(amount)))
    if amount.count:
        table.say(f"{table.game.write_dice(amount)} = {total}.")
    return total


def _hurt(table: Table, victims: list[Figure], amount: int) -> None:
    """Damage to the other side counts as the active figure's attack, for the sake of the odds."""
    fight, active = table.fight, table.fight.active
    for victim in victims:
        if not victim.is_up and victim.status is not Status.ASLEEP:
            table.say(tr("{who} is not in the fight.", who=table.name(victim)))
            continue
        is_by_active = active and active.is_up and active.side is not victim.side
        if active and is_by_active:
            active.is_done = True
            # On a map the referee moves the figures, and can see who was not in reach.
            end = (
                active.position
                if fight.on_map
                else _way_to(table, active, victim, active.profile.longest_reach)
            )
            if end != active.position:
                fight.place(active, end)
        by = active if active and is_by_active else victim.nearest_foe() or victim
        fight.lose_hp(victim, min(victim.hp, amount), by)
        if victim.is_down and victim.luck:
            table.say(reminders.luck_could_save(table, victim))


def _use_unplayed(table: Table, figure: Figure, index: int) -> None:
    ability = table.game.abilities(table.combatant(figure))[index]
    left, wait = reminders.unplayed_limits(table, figure, index)
    if wait or left == 0:
        table.say(f"{WARNING_SIGN} " + tr(_REFUSALS[Refusal.NOT_READY]))
    table.notes.unplayed_uses.append([figure.number, index, table.fight.round])
    table.say(tr("{who} uses {power}.", who=table.name(figure), power=ability.name))
    table.say("  " + reminders.text_of(table, figure, ability))


def _correct(table: Table, command: commands.Correct) -> None:
    fight, figure = table.fight, table.figure(command.figure)
    table.say(tr("The referee corrects {who}.", who=table.name(figure)))
    for condition in [figure.conditions[index] for index in command.ended]:
        fight.end_condition(figure, condition)
    if command.name:
        table.notes.names[figure.number] = command.name
    if command.hp is not None and command.hp != figure.hp:
        values = {"name": table.game.hp_name, "old": figure.hp, "new": command.hp}
        table.say("  " + tr("{name}: {old} → {new}", **values))
        overrides.set_hp(fight, figure, command.hp)
    if command.luck is not None and command.luck != figure.luck:
        table.say(
            "  " + tr("{name}: {old} → {new}", name=tr("Luck"), old=figure.luck, new=command.luck)
        )
        figure.luck = command.luck
    if command.position is not None and command.position != figure.position:
        fight.place(figure, command.position)
    if command.status is not None:
        overrides.set_status(fight, figure, command.status)
    for index, used, wait in command.powers:
        figure.all_slots[index].used, figure.all_slots[index].rounds_to_wait = used, wait
        figure.has_cooldowns = True


def _remove(table: Table, figures: list[Figure]) -> None:
    """To the simulator they have fled. The log says only that they were taken out."""
    fight, at = table.fight, len(table.fight.events)
    for figure in (figure for figure in figures if figure.number not in table.notes.removed):
        overrides.set_status(fight, figure, Status.FLED)
        figure.has_seen_a_rout = True  # so it does not count for morale
        table.notes.removed.append(figure.number)
    del fight.events[at:]
    if fight.active in figures:
        turn_order.next_turn(table)


def _swing_door(table: Table, door: Cell | Side) -> None:
    board = grid_of(table.fight.board)
    number = door_number(board, door)
    board.set_open_doors(sorted({*board.open_doors} ^ {number}))
    table.say(tr("A door opens.") if number in board.open_doors else tr("A door shuts."))


def _act_together(table: Table, is_on: bool) -> None:
    table.notes.together = is_on
    if is_on:
        turn_order.group_the_like(table)
        table.say(tr("Like creatures act together."))
    else:
        table.say(tr("Each creature has its own place in the order."))


def _go_on(table: Table, skipped: tuple[int, ...], seed: int) -> None:
    carried = rooms.carried_out(table)
    ahead = [index for index in rooms.steps_ahead(table) if index not in skipped]
    if not (ahead and any(map(can_fight, table.cast.party_with(carried)))):
        raise InputError(tr("There is no step to go on to."))
    arrival = rooms.travel(table.cast, carried, ahead, seed)
    if arrival.has_fight:
        table.start_room(Room(arrival.step, arrival.carried))
    else:
        table.notes.passed, table.notes.at_the_end = arrival.step, arrival.carried
    for line in arrival.lines:
        table.say(line)
