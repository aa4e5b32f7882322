{% import "drafts/words.jinja" as say %}
{% macro answer(key) %}{% if key in answers %} {{ answers[key] }}{% endif %}{% endmacro %}
{% macro ask(key, indent="") %}
{{ indent }}# {{ (questions.first | chain(questions.organisation) | selectattr("key", "eq", key) | first).text }}
{{ indent }}{{ key | split(".") | last }}:{{ answer(key) }}
{%- endmacro %}
# The facts that code cannot show. Answer what you know, then run `gdpr-review scan`: one answer
# fills every draft. A key with nothing after it is still an open question. The first three sections
# fill the most cells. Run `gdpr-review init` again to add questions about whatever is new in the code.
#
# Put a space after each colon. Put text in "quotation marks" if it has a colon or a #, and lists
# in square brackets: [GB, DE].

format_version: 1

controller:
{% for key in ["name", "contact", "representative", "dpo", "joint_controllers", "privacy_notice"] %}
{{ ask("controller." ~ key, "  ") }}
{% endfor %}

defaults:
{% for key in ["security", "retention", "owner"] %}
{{ ask("defaults." ~ key, "  ") }}
{% endfor %}

answers:
{{ ask("answers.public_authority", "  ") }}
{{ ask("answers.children_likely", "  ") }}

# The rows of the ROPA. What you write replaces the scan's suggestion.
#   basis: consent, contract, legal obligation, vital interests, public task or legitimate interests
#   interest: Under legitimate interests, which one? For example: preventing fraud
#   trigger: What starts the period of retention, if the period does not say?
#   Also: name, people, security, owner, and stores or services to move here, as in [loans, guarantors].
# To add a row, give it an id of your own, a name and a purpose.
activities:
{% for activity in found.activities %}
{% if not loop.first %}

{% endif %}
  # {{ activity.function | code }}. {{ activity.purpose | code }}.
{% if activity.bases %}
  # Suggested basis: {{ activity.basis }}.
{% endif %}
  {{ activity.id | key }}:
{% for key in ["purpose", "basis", "retention"] + (["data"] if not activity.data.elements else []) + (["special_condition"] if activity.special else []) + (["criminal_condition"] if activity.criminal else []) %}
    {{ key }}:
{% endfor %}
{% endfor %}

# The tables whose rows stand for people. Whatever is linked to one is about the same people.
#   who: Who are they, in plain words?
#   vulnerable: Are they children, patients or otherwise vulnerable: yes or no?
#   Also, for any table: retention, trigger, and elements that its columns do not show, as in [health].
stores:
{% for store in found.stores %}
  # Taken to be {{ store.who | code }}. Seen at {{ store | place }}.
  {{ store.entity | key }}:
    who:
    vulnerable:
{% endfor %}

{{ ask("regime") }}

{{ ask("acts_as") }}

{{ ask("markets") }}

{{ ask("own_domains") }}

# Which files should be left out, written as in .gitignore? For example: ["scripts/**"]
excludes:

# Which files list your sub-processors? Unanswered, they are looked for. For example: [legal/annex.md]
inventory:

# The services that the code may send personal data to. What you write here counts as confirmed.
{% for question in questions.service %}
#   {{ question.key }}: {{ question.text }}
{% endfor %}
#   dpf: If it is in the United States, what does the Data Privacy Framework list say of it?
#   safeguard: What else does a transfer rest on, such as standard clauses that were signed?
#   established: In which country is the company that you contract with, as a code?
#   confirmed_on: When did you check, as in 2026-03-01?
# To add one that the code does not show:
#   payroll-bureau: {outside_code: yes, name: Payroll bureau, countries: [GB], data: [name, bank_account]}
{% if found.lacks_host %}
# The code does not show who hosts the database. Answer `holds: all` for the one that does, or add it:
#   hetzner: {outside_code: yes, holds: all, countries: [DE]}
{% endif %}
services:
{% for vendor in found.services %}
{% set service = vendor.products[0] %}
{% if not loop.first %}

{% endif %}
{% if vendor.products[1:] %}
  # {{ vendor.name }}: one answer covers {{ vendor.products | map(attribute="name") | and_list }}.
{% elif service.relation == "unresolved" %}
  # Who is behind the address in this setting? Seen at {{ service.places | places(1) }}.
{% elif service.known %}
  # {{ service.name }}{{ ", declared but not seen in use" if service.relation == "declared" }}. Seen at {{ service.places | places(1) }}.
{% if service.transfer.countries %}
  # The scan's destination is [{{ service.transfer.countries | join(", ") }}], from the {{ service.transfer.countries_from }}.
{% endif %}
{% else %}
  # Who is this? If it is yours, put it under own_domains instead. Seen at {{ service.places | places(1) }}.
{% endif %}
{% if vendor.products | selectattr("holds") | list %}
  # Taken to host the database. If it does not, answer `holds: none`.
{% endif %}
  {{ vendor.key | key }}:
{% set may_host = vendor.products | selectattr("holds") | list or found.lacks_host and vendor.products | selectattr("kind", "in", ["hosting", "database"]) | list %}
{% set abroad = vendor.products | selectattr("transfer.standing", "in", ["united_states", "other", none]) | list %}
{% for key in ([] if service.known else ["name", "purpose"]) + ["role", "countries", "agreement"] + (["holds"] if may_host else []) + (["dpf", "safeguard", "established"] if abroad else []) + (["trains"] if vendor.products | selectattr("ai") | list else []) + ["confirmed_on"] %}
    {{ key }}:{{ answer("services." ~ vendor.key ~ "." ~ key) }}
{% endfor %}
{% endfor %}

# Cookies and storage keys whose purpose the code does not show. `necessary` is yes or no.
cookies:
{% for key in found.cookies %}
  {{ key | key }}:
    purpose:
    duration:
    necessary:
{% endfor %}

# Does the code have its own words for personal data? For example: {member_ref: national_id}
terms:

# Findings that are wrong: a flag's id, a service, or a field such as Product.name. They leave every
# draft, and methodology.md lists them with your reason.
dismiss:
  # - id: Product.name
  #   reason: A product's name, not a person's

# Once the record is agreed: by whom, when, and when it is next due, as in 2026-03-01.
approved:
  by:
  on:
  next_review:
