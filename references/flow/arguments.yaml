# What an argument or a method means when it is given to a kind of service, though its name alone says nothing:
# `to` is an e-mail address for a mail provider and a phone number for an SMS gateway. A constant never counts.
# `mail` and `storage` also cover the frameworks' own facilities.
#
# keys      options, at any depth, and parameters of an address
# methods   what is called
# purposes  the message's class, or the function that sends it
# never     elements that cannot be under those keys, though the same variable holds them elsewhere

- kinds: [email, marketing, mail]
  element: email
  keys: [to, cc, bcc, recipient, recipients, recipient list, to addresses, to emails]
  never: [phone, address]
- kinds: [mail]
  element: email
  methods: ["send *", "* mail", queue, notify, notify now]
- kinds: [email, mail, sms]
  element: auth_secret
  purposes: ["* reset password *", "* password reset *", "* forgot password *", "* magic link *", "* verify email *",
    "* email verification *", "* verification email *", "* verification code *", "* otp *"]
- kinds: [mail]
  element: message
  keys: [message, comment, feedback]
- kinds: [email, mail]
  element: file
  keys: [attach, attachment, attachments]
- kinds: [sms]
  element: auth_secret
  keys: [code, otp, pin]
- kinds: [sms]
  element: phone
  keys: [to, recipient, recipients, msisdn, destination, numbers]
  never: [email, address]
- kinds: [sms]
  element: message
  keys: [body, message, text, content, msg]
- kinds: [ai, translation, speech]
  element: message
  keys: [messages, prompt, input, inputs, content, contents, text, query, question]
  methods: [invoke, ainvoke, generate content, embed query, send message]
- kinds: [translation]
  element: message
  keys: [q]
  methods: ["translate *"]
- kinds: [search]
  element: message
  keys: [q, query]
- kinds: [scheduling]
  element: message
  keys: [description, notes]
- kinds: [ai, speech, documents, esignature]
  element: file
  keys: [file, audio, document]
- kinds: [ai]
  element: photo
  keys: [image, images, image url]
- kinds: [storage]
  element: file
  keys: [body, file, fileobj, source file]
  methods: ["upload *", "* upload", "* presigned post", put, "put object *", "save file *", write, put file, put file as, save, to media collection, "store *"]
- kinds: [analytics, advertising, tag-manager, session-replay]
  element: behaviour
  methods: ["track *", capture, page, screen, pageview, "* event", push, gtag, ga, fbq]
- kinds: [payments]
  element: transaction
  keys: [amount, total amount, line items, unit amount, purchase units, source]
- kinds: [payments]
  element: payment_card
  methods: [create token, create payment method, confirm card payment, confirm card setup, tokenize]
- kinds: [payments]
  element: transaction
  methods: [set amount, set unit amount, set total, purchase, charge, sale]
- kinds: [media]
  element: file
  methods: ["upload *", "* upload", open dialog]
- kinds: [support]
  element: file
  keys: [file, attachment, attachments, uploads]
- kinds: [speech]
  element: file
  methods: ["transcribe *"]
