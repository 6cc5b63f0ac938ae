from markupsafe import Markup


def qr_code(address: str) -> Markup:
    import segno  # Not at the top, since most evenings need no invitation.

    code = segno.make_qr(address)
    return Markup(code.svg_inline(omitsize=True, light="#fff", title="QR code of the link"))
