"""An editor as the server meets it, with no browser."""

import json
from os.path import commonprefix
from uuid import uuid4


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Editor:
    def __init__(self, visitor, record, field="notes"):
        self.visitor, self.key, self.number = visitor, uuid4().hex, 0
        self.where = f"{record.id}/{field}"
        opened = json.loads(visitor.read(f"text/{self.where}"))
        self.base = self.text = opened["text"]
        self.was = opened["was"]

    def send(self, **sent):
        sent = {"editor": self.key, "number": self.number, "head": 0, "tail": 0} | sent
        return self.visitor.post(f"{self.visitor.url}text/{self.where}", sent, "application/json")

    def type(self, text, **more):
        head = commonprefix([self.text, text])  # noqa: RUF071 (these are no paths)
        self.number += 1
        response = self.send(head=units(head), middle=text[len(head) :], was=self.was, **more)
        if response.status_code == 200:
            self.text, self.was = text, ""
        return response

    def done(self, text=None):
        response = self.type(self.text if text is None else text, publish=True)
        assert response.status_code == 200, response.text

    def versions(self):
        listed = json.loads(self.visitor.read(f"versions/{self.where}"))["versions"]
        texts = (self.visitor.read(f"versions/{self.where}?id={one['id']}") for one in listed)
        return [json.loads(text)["text"] for text in texts]
