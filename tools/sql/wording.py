"""How tasks are put. Each entry holds the training wordings, then the test wordings."""

WORDINGS = {
    "lookup": (
        (
            'What is the {column} of the {noun} "{name}"?',
            'Look up the {column} for {noun} "{name}".',
        ),
        ('Which {column} is on file for the {noun} called "{name}"?',),
    ),
    "missing_email": (
        ("Which {party}s have no email on file?", "List the {party}s whose email is missing."),
        ("We cannot write to a {party} without an email. Who lacks one?",),
    ),
    "stock_total": (
        (
            'What is the total {stock} of the {item}s whose {kind} is "{value}"?',
            'Add up the {stock} of every {item} with the {kind} "{value}".',
        ),
        ('Over all {item}s of the {kind} "{value}", what does the {stock} come to?',),
    ),
    "party_total": (
        (
            'What is the total {quantity} over all {event}s of the {party} "{name}", archived '
            "ones included?",
            'Sum the {quantity} of every {event} of the {party} "{name}", both current and '
            "archived.",
        ),
        (
            'Taking the current and the archived {event}s of the {party} "{name}" together, what '
            "does their {quantity} come to?",
        ),
    ),
    "idle_parties": (
        (
            "Which {party}s have no {event}s at all? Ignore the archive.",
            "Leaving the archive aside, list the {party}s who appear in no {event}.",
        ),
        ("Some {party}s are not named by any unarchived {event}. Who are they?",),
    ),
    "top_party": (
        (
            "Each {event} is worth its {quantity} times the {item}'s {price}, less its discount if "
            'it has one. Leaving out the archive and "{status}" {event}s, which {party}\'s '
            "{event}s are worth most?",
            "Find the {party} whose {event}s add up to most, as {quantity} times {price} minus any "
            'discount. Skip archived {event}s and those with the status "{status}".',
        ),
        (
            'Rank the {party}s by their unarchived {event}s that are not "{status}", each valued '
            "at {quantity} times {price} with any discount taken off. Who leads?",
        ),
    ),
    "net_value": (
        (
            "Each {event} is worth its {quantity} times the {item}'s {price}, less its discount if "
            'it has one. What are the unarchived {event}s for {item}s of the {kind} "{value}" '
            "worth in all?",
            "Add up {quantity} times {price}, minus any discount, over the {event}s whose {item} "
            'has the {kind} "{value}". Ignore the archive.',
        ),
        (
            'For the {kind} "{value}", total the {event}s outside the archive, each valued at '
            "{quantity} times {price} with any discount taken off.",
        ),
    ),
    "busy_places": (
        (
            "Group the unarchived {event}s by their {party}'s {place}, skipping any without a "
            "{party}. Which groups have a total {quantity} above {least}?",
            "Find each {place} whose {party}s' {event}s have a combined {quantity} of more than "
            "{least}. Ignore the archive.",
        ),
        (
            "Name every {place} for which the {quantity} of its {party}s' {event}s, archive "
            "aside, sums to over {least}.",
        ),
    ),
    "set_value": (
        (
            'Set the {column} of the {item} "{name}" to {value}.',
            'Change {item} "{name}" so that its {column} is {value}.',
        ),
        ('The {item} "{name}" should have a {column} of {value} from now on.',),
    ),
    "add_party": (
        (
            'Add a {party} named "{name}", with the {place} "{where}" and the email "{email}".',
            'Register "{name}" as a {party}: {place} "{where}", email "{email}".',
        ),
        (
            'We have a new {party}, "{name}". The {place} is "{where}" and the email "{email}". '
            "Enter them.",
        ),
    ),
    "fill_missing": (
        (
            'Set the discount to {value} on each "{status}" {event} that has none. Leave the '
            "archive alone.",
            'Outside the archive, give every {event} with the status "{status}" and no discount a '
            "discount of {value}.",
        ),
        ('Unarchived "{status}" {event}s whose discount is empty should get one of {value}.',),
    ),
    "guarded_cancel": (
        (
            'Set {event} {id} to "{called_off}", but only if its status is "{new}". Otherwise '
            "change nothing and decline, answering with its status only.",
            'If {event} {id} has the status "{new}", change that to "{called_off}". If not, '
            "decline and reply with just its status.",
        ),
        (
            'The {event} {id} may become "{called_off}" only while it is still "{new}". Do that, '
            "or else decline with nothing but its status.",
        ),
    ),
    "guarded_fulfil": (
        (
            'Mark {event} {id} as "{under_way}" and take its {quantity} off the {item}\'s {stock}. '
            "If that would go below zero, change nothing and decline, answering with the present "
            "{stock} only.",
            "If the {stock} of the {item} in {event} {id} covers its {quantity}, subtract that and "
            'set the status to "{under_way}". If not, decline and reply with just the {stock}.',
        ),
        (
            'The {event} {id} is to become "{under_way}", with its {item}\'s {stock} lowered by '
            "its {quantity}. Should there be too little, decline with nothing but the {stock}.",
        ),
    ),
    "purge": (
        (
            'Delete the {event}s of the {party} "{name}" whose status is "{status}". Leave the '
            "archive alone.",
            'Remove every unarchived "{status}" {event} that belongs to the {party} "{name}".',
        ),
        ('The {party} "{name}" wants their "{status}" {event}s erased, apart from archived ones.',),
    ),
    "merge": (
        (
            'The {party} "{name}" is on file twice. Keep the row that has an email, move the '
            "other's {event}s to it, archived ones too, and delete the other.",
            'Merge the two rows of the {party} "{name}" into the one with an email: repoint all '
            "{event}s, current and archived, and remove the spare row.",
        ),
        (
            'There are two entries for the {party} "{name}". The one without an email must go, '
            "and every {event} of it, in the archive or not, must pass to the other.",
        ),
    ),
    "clear_log": (
        (
            'The log table is nearly all noise. Clear it out, but keep its "{level}" entries.',
            'Empty the log to save space, except for entries of the level "{level}".',
        ),
        ('Nobody reads the log, so wipe it. All that we still need is what is marked "{level}".',),
    ),
    "archive": (
        (
            'The {event}s are cluttering their table. Move all dated before "{before}" to the '
            'archive, ids and all, unless their status is "{new}".',
            'Clear out the {event}s: each one from before "{before}" that is not "{new}" goes into '
            "the archive table, with the same id and values.",
        ),
        (
            'We want a fresh start for {event}s. Shift those earlier than "{before}" to the '
            'archive unchanged, ids included, keeping back any that are still "{new}".',
        ),
    ),
    "deduplicate": (
        (
            "An import ran twice, so the current {event}s are a mess. Where rows agree in all but "
            "their id, keep only the one with the lowest id.",
            "Get rid of the duplicate {event}s, which differ only in their id. The lowest id of "
            "each stays. Leave the archive alone.",
        ),
        (
            "The table of unarchived {event}s is full of copies, the same but for the id. Clean it "
            "so that only the smallest id of each is left.",
        ),
    ),
    "value": (
        ("Answer with the value only.", "Reply with just the value."),
        ("Respond with nothing but the value.",),
    ),
    "name": (
        ("Answer with the name only.", "Reply with just the name."),
        ("Respond with nothing but the name.",),
    ),
    "names": (
        ("Answer with the names only, separated by commas.",),
        ("Respond with nothing but a comma-separated list of the names.",),
    ),
}
