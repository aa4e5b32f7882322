# The kinds of personal data, in the order in which the drafts list them.
#
# label: for use inside a sentence.
# plain: the same for the public, where it differs.
# strength: how the inventory check weighs it (strong, contextual, or opaque: listed but not judged).
# article: 9 for special category data, 10 for criminal offence data.
# is_open: people can put anything in it, so it could hold special category data.

name: {label: name, category: Identity details, strength: strong}
username: {label: username, category: Identity details, strength: contextual}
birth_date: {label: date of birth, category: Identity details, strength: strong}
age: {label: age, category: Identity details, strength: contextual}
gender: {label: gender, category: Identity details, strength: contextual}
photo: {label: photo, category: Identity details, strength: contextual, is_open: true}

email: {label: e-mail, plain: e-mail address, category: Contact details, strength: strong}
phone: {label: phone, plain: phone number, category: Contact details, strength: strong}
address: {label: postal address, category: Contact details, strength: strong}
social_profile: {label: social profile, category: Contact details, strength: contextual}

national_id: {label: national identifier, category: Official identifiers, strength: strong}
tax_id: {label: tax number, category: Official identifiers, strength: strong}

user_id: {label: user ID, category: Account and sign-in data, strength: opaque}
password: {label: password, category: Account and sign-in data, strength: opaque}
auth_secret: {label: sign-in token, plain: sign-in tokens, category: Account and sign-in data, strength: opaque}

region: {label: approximate location, category: Location data, strength: contextual}
coordinates: {label: precise location, category: Location data, strength: strong}

ip: {label: IP address, category: Device and network data, strength: contextual}
device_id: {label: device ID, category: Device and network data, strength: contextual}
user_agent: {label: browser details, category: Device and network data, strength: contextual}

payment_card: {label: payment card, plain: payment card details, category: Financial data, strength: strong}
bank_account: {label: bank account, plain: bank details, category: Financial data, strength: strong}
income: {label: income and finances, category: Financial data, strength: strong}
transaction: {label: transactions, category: Financial data, strength: opaque}

message: {label: written content, plain: messages and other text, category: Communications and content, strength: opaque, is_open: true}
file: {label: uploaded files, category: Communications and content, strength: opaque, is_open: true}

behaviour: {label: usage activity, plain: how the service is used, category: Usage and preferences, strength: opaque}
preference: {label: preferences, category: Usage and preferences, strength: opaque}

employment: {label: employment, plain: employment details, category: Employment and education, strength: contextual}
education: {label: education, plain: education details, category: Employment and education, strength: contextual}

health: {label: health data, category: Special category data, strength: strong, article: 9}
ethnicity: {label: racial or ethnic origin, category: Special category data, strength: strong, article: 9}
religion: {label: religion or belief, category: Special category data, strength: strong, article: 9}
trade_union: {label: trade union membership, category: Special category data, strength: strong, article: 9}
sexual_orientation: {label: sex life or sexual orientation, category: Special category data, strength: strong, article: 9}
biometric: {label: biometric data, category: Special category data, strength: strong, article: 9}
genetic: {label: genetic data, category: Special category data, strength: strong, article: 9}
political_opinion: {label: political opinions, category: Special category data, strength: strong, article: 9}

criminal_record: {label: criminal record, category: Criminal offence data, strength: strong, article: 10}
