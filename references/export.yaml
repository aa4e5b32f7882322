# What the exported documents need to know beside the record. Letter case and punctuation do not count in a phrase.

# A period with one of these says what starts or ends it, or that nothing is kept.
period_events: [after, until, till, from, since, following, when, once, while, whilst, long as, end of, duration of, life of,
  lifetime of, upon, as for, not kept, not stored, not retained]

# In a lawful basis, the legitimate interest itself comes after one of these.
interest_openers: [" for ", " in ", ": ", " - "]

# What a breach of these could lead to, beside the harm that any special category or criminal offence data can do.
harms:
  - {elements: [password, auth_secret], harm: accounts being taken over}
  - {elements: [payment_card, bank_account, income, national_id, tax_id, birth_date], harm: fraud or identity theft}
  - {elements: [email, phone], harm: phishing and unwanted contact}
  - {elements: [address, coordinates], harm: people being found}
  - {elements: [message, file, photo], harm: whatever private matters they hold becoming known}
