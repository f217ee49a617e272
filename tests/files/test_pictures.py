import io
import struct
import zlib

import pytest
from PIL import Image

from battlemap.files.pictures import decode, header, picture_beside


def saved(image, kind, **options):
    image.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("kind", "mode", "suffix"),
    [("PNG", "P", ".png"), ("PNG", "L", ".png"), ("JPEG", "CMYK", ".jpg"), ("WEBP", "RGB", ".webp")],
)
def test_each_kind_of_picture_decodes_to_rgb(kind, mode, suffix):
    data = saved(Image.new("RGB", (30, 20), (102, 102, 102)).convert(mode), kind)
    assert header(data) == ((30, 20), suffix)
    assert decode(data).getpixel((5, 5)) == pytest.approx((102, 102, 102), abs=3)


def test_sixteen_bit_grey_keeps_its_shade():
    assert decode(saved(Image.new("I;16", (4, 4), 257 * 90), "PNG")).getpixel((0, 0)) == (90, 90, 90)


def test_a_photograph_taken_sideways_is_turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    data = saved(Image.new("RGB", (30, 20)), "JPEG", exif=exif)
    assert header(data).size == decode(data).size == (20, 30)


def test_the_limit_is_read_from_the_header():
    def claiming(width, height):
        data = saved(Image.new("RGB", (1, 1)), "PNG")
        chunk = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
        return data[:12] + chunk + struct.pack(">I", zlib.crc32(chunk)) + data[33:]

    assert header(claiming(15_000, 10_000)).size == (15_000, 10_000)
    with pytest.raises(ValueError, match="15,001 by 10,000 pixels, past the limit of 150 megapixels"):
        decode(claiming(15_001, 10_000))


def test_what_is_missing_damaged_or_no_picture_says_so(tmp_path):
    with pytest.raises(ValueError, match=r"map\.png is not there"):
        picture_beside(tmp_path, "map.png")
    with pytest.raises(ValueError, match="is not a PNG, JPEG or WebP"):
        header(saved(Image.new("RGB", (4, 4)), "GIF"))
    with pytest.raises(ValueError, match="is damaged"):
        decode(saved(Image.effect_noise((64, 64), 50), "PNG")[:600])
