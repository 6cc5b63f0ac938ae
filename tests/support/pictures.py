from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from games.common.pictures import set_portrait
from sagas.models import Picture


def encoded(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def a_file(data=None, name="face.png"):
    return SimpleUploadedFile(name, data or encoded(Image.new("RGB", (9, 9), "red")))


def give_a_picture(cast, page, digit="1"):
    """As format 1 stored one, which needs no converting."""
    ref, image = f"portrait-{digit * 24}", encoded(Image.new("RGB", (9, 9)), "WEBP")
    Picture.objects.get_or_create(saga=cast.saga, ref=ref, defaults={"image": image})
    cast.table.make(set_portrait, subject=page, portrait=ref)
    return ref
