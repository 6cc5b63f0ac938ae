"""Sending a file to a job, as `static/jobs/progress.js` does."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile

from sagas.jobs.job import Ending


def upload(visitor, address, data, name="file", **typed):
    response = visitor.post(address, {"file": SimpleUploadedFile(name, data), **typed})
    return Ending(**json.loads(response.content.splitlines()[-1])["ending"])
