"""Playing a random history of a model's rules, and checking its invariants after each step.

Hypothesis's machines leave most rules out of each history, and so take several times as many steps
to meet every outcome. Shrinking a history would take minutes, so a failing one is printed whole.
"""


def rule(*, weight=1, when=lambda model: True, **choices):
    """Each argument is drawn from the list that is given for it."""

    def mark(method):
        method.weight, method.when, method.choices = weight, when, choices
        return method

    return mark


def invariant(method):
    method.is_invariant = True
    return method


def play(model, steps, random):
    members = [getattr(type(model), name) for name in dir(type(model))]
    rules = [each for each in members if hasattr(each, "choices")]
    invariants = [each for each in members if hasattr(each, "is_invariant")]
    model.start()
    for _ in range(steps):
        possible = [each for each in rules if each.when(model)]
        [step] = random.choices(possible, [each.weight for each in possible])
        arguments = {name: random.choice(values) for name, values in step.choices.items()}
        print(step.__name__, arguments)
        step(model, **arguments)
        for check in invariants:
            check(model)
    model.end_history()
