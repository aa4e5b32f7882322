# --- HTTP ---
- paths: [requests, httpx, aiohttp.ClientSession, aiohttp.request, urllib.request, urllib2, urllib3, pycurl, http.client,
    httplib2, requests_oauthlib, niquests, treq, tornado.httpclient, curl_cffi]
  role: http
- paths: [grpc.insecure_channel, grpc.secure_channel, grpc.aio.insecure_channel, grpc.aio.secure_channel]
  role: http
  calls:
    (): {does: proxy, address: 0}

# --- Mail and storage ---
- paths: [django.core.mail, flask_mail, flask_mailman, fastapi_mail, smtplib, aiosmtplib, emails, anymail.message,
    post_office.mail, templated_email, yagmail]
  role: {channel: mail}
- paths: [django.core.files.storage]
  role: {channel: storage}

# --- Queues and events ---
- paths: [celery.Celery, celery.current_app]
  role: {channel: queue}
- paths: [celery]
  calls:
    send_task: {does: publish, topic: 0|name, payload: 1|args|2|kwargs, packed: true}
    task, shared_task: {does: subscribe, topic: name, by_path: true}
- paths: [django.dispatch.Signal, blinker]
  role: events
  calls:
    send, send_robust, asend: {does: publish, topic: this, payload: 0..}
    connect: {does: subscribe, topic: this, handler: 0|receiver}
- paths: [django.dispatch]
  calls:
    receiver: {does: subscribe, topic: 0}

# --- Logs ---
- paths: [logging, structlog, loguru, celery.utils.log]
  role: {channel: log}

# --- Templates and addresses ---
- paths: [django.shortcuts, django.template.response]
  calls:
    render, TemplateResponse: {does: render, template: 1|template_name, variables: 2|context}
- paths: [flask, quart]
  calls:
    url_for: {does: link, parameters: 1..}
- paths: [django.urls]
  calls:
    reverse: {does: link, parameters: args|kwargs|query}

# --- Values ---
- paths: [pydantic]
  calls:
    SecretStr, SecretBytes: {does: mask, value: 0, until: get_secret_value}

# --- Choosing, wrapping and tracing a service ---
- paths: [boto3, aioboto3, botocore.session, aiobotocore]
  role: {selector: aws}
  distinctive: [client, resource]
- paths: [googleapiclient.discovery.build]
  role: {selector: google}
- paths: [langchain, langchain_core, langchain_classic, langgraph, litellm, llama_index.core, instructor, pydantic_ai, dspy,
    crewai, haystack, aisuite]
  role: wrapper
- paths: [langsmith, langfuse, braintrust, weave]
  calls:
    traceable, observe, traced, op, wrap_openai, wrap_anthropic: {does: trace}
