# The wording of the inventory check. A name in braces is filled in.

rules:
  no-inventory:
    title: No sub-processor inventory
    remedy: >-
      Add a file such as SUBPROCESSORS.md that lists each provider with the personal data that it receives and the
      agreement with it, or name an existing one with --inventory.
  provider-not-listed:
    title: Provider not listed in the inventory
    remedy: Add an entry that names the provider, the personal data that it receives and the agreement with it.
  fields-not-declared:
    title: Inventory entry omits data that is sent
    remedy: Name the missing data in the provider's entry, by field or by a category such as contact details.
  agreement-not-referenced:
    title: Inventory entry refers to no agreement
    remedy: Refer in the provider's entry to the DPA, processor terms, standard contractual clauses or contract.

messages:
  no_inventory: No sub-processor inventory was found, but the code sends personal data to {names}.
  not_listed: "{name} receives {data} but is not in the inventory."
  former: "{name} receives {data}, but {place} gives it as a former provider."
  planned: "{name} receives {data}, but {place} gives it only as planned."
  disclaimed: "{name} receives {data}, but {place} says that it is not a sub-processor."
  no_fields: "{name} receives {data}, but its entry at {place} declares no personal data."
  omitted_fields: "{name} receives {data}, which its entry at {place} does not declare."
  no_agreement: The entry for {name} at {place} refers to no agreement that is in place.
  mention_fields: "{name} receives {data}; it is mentioned at {place} but has no entry that declares this."
  mention_agreement: "{name} is mentioned at {place} but has no entry that refers to an agreement."

  no_integration: No outbound integration was found.
  nothing_named: No call to a provider names personal data that the rule judges.
  passed: Every provider that receives personal data is listed, with that data and an agreement.
  unlisted: "Not listed: {names}."
  incomplete: "Listed but incomplete: {names}."
  unreadable: "{file} looks like an inventory but could not be read: {problem}."
  unreadable_title: Inventory could not be read
  no_code: No code was read, so nothing could be judged.
  incomplete_reading: "The verdict rests on an incomplete reading: {unread}."
  other_languages: code in {names} was not analysed
  partial: "{files} could not be read in full"
  unread_title: Not read
  unread_language: "Code in {name} was not analysed ({files})."
  unread_file: "{file} was not read in full: {reason}."
  see_also: "{message} See also {places}."
  untraced_title: Not traced in full
  untraced: "A limit cut the tracing of data short in {files}. The code was read, and its calls were judged on what was traced."

  self_hosted: self-hosted
  development: used only in development
  only_deep: only sends that --deep judges
  only_opaque: only data that the rule does not judge
  download_only: only downloaded from
  no_sends: no personal data seen in its calls
  unresolved: its address is known only at run time
