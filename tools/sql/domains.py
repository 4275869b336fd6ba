"""The businesses that a database can be about, and what each may call its tables and columns.

In all of them parties ask for items, and each request is an event. Code names a table or column
by that role. A task's text uses the role's first word, and the schema any of its words.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Domain:
    """`statuses` run from new, through under way and done, to called off."""

    words: dict[str, tuple[str, ...]]
    kinds: tuple[str, ...]
    goods: tuple[str, ...]
    statuses: tuple[str, str, str, str]


COMMON = {
    "party_name": ("name", "full_name", "display_name"),
    "item_name": ("name", "title", "label"),
    "email": ("email", "email_address", "mail", "contact_email"),
    "status": ("status", "state", "stage"),
    "discount": ("discount", "rebate", "amount_off"),
    "log": ("activity_log", "app_log", "system_log", "log_entries"),
    "level": ("level", "severity", "log_level"),
    "message": ("message", "detail", "entry"),
    "logged": ("logged_on", "day", "written_on"),
}
DOMAINS = (
    Domain(
        {
            "party": ("customer", "client", "buyer", "shopper"),
            "item": ("product", "article", "item"),
            "event": ("order", "purchase", "sale"),
            "place": ("city", "town", "home_city"),
            "kind": ("category", "department", "product_group"),
            "price": ("price", "unit_price", "list_price"),
            "stock": ("stock", "in_stock", "on_hand"),
            "quantity": ("quantity", "qty", "units"),
            "day": ("date", "ordered_on", "placed_on"),
        },
        kinds=("garden", "kitchen", "office", "toys"),
        goods=("Lamp", "Basket", "Tray", "Stool", "Clock", "Jar"),
        statuses=("placed", "shipped", "delivered", "cancelled"),
    ),
    Domain(
        {
            "party": ("researcher", "scientist", "lab_member"),
            "item": ("reagent", "chemical", "lab_material"),
            "event": ("requisition", "request", "supply_request"),
            "place": ("campus", "site", "campus_name"),
            "kind": ("hazard class", "hazard", "hazard_group"),
            "price": ("cost", "unit_cost", "cost_per_vial"),
            "stock": ("stock", "vials_left", "vials_in_store"),
            "quantity": ("quantity", "vials", "vials_wanted"),
            "day": ("date", "requested_on", "filed_on"),
        },
        kinds=("flammable", "corrosive", "toxic", "inert"),
        goods=("Buffer", "Stain", "Solvent", "Resin", "Assay", "Medium"),
        statuses=("submitted", "approved", "issued", "withdrawn"),
    ),
    Domain(
        {
            "party": ("guest", "patron", "attendee"),
            "item": ("show", "performance", "production"),
            "event": ("booking", "reservation", "ticket_order"),
            "place": ("town", "home_town", "city"),
            "kind": ("genre", "show_type", "category"),
            "price": ("ticket price", "price", "seat_price"),
            "stock": ("seat stock", "seats_left", "free_seats"),
            "quantity": ("seat count", "seats", "tickets"),
            "day": ("date", "booked_on", "made_on"),
        },
        kinds=("comedy", "opera", "drama", "dance"),
        goods=("Nights", "Waltz", "Follies", "Requiem", "Voyage", "Masque"),
        statuses=("held", "confirmed", "attended", "released"),
    ),
    Domain(
        {
            "party": ("mechanic", "technician", "fitter"),
            "item": ("part", "spare", "component"),
            "event": ("job", "repair", "work_order"),
            "place": ("depot", "workshop", "base_depot"),
            "kind": ("system", "vehicle_system", "assembly"),
            "price": ("cost", "part_cost", "cost_each"),
            "stock": ("stock", "on_shelf", "shelf_count"),
            "quantity": ("quantity", "parts_needed", "pieces"),
            "day": ("date", "opened_on", "raised_on"),
        },
        kinds=("brakes", "engine", "steering", "cooling"),
        goods=("Valve", "Gasket", "Bearing", "Hose", "Clamp", "Seal"),
        statuses=("queued", "started", "finished", "scrapped"),
    ),
)
