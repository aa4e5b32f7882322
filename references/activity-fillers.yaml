# Words that end a name without saying what it is: `UserSchema` is a user. They are passed over when a name's
# last word is compared with the `broad_words` of activities.yaml. In the singular.
[schema, model, entity, table, form, input, dto, request, response, type, data, history, controller, service,
  serializer, repository, index, route, page, view, id, setting, detail, old]
