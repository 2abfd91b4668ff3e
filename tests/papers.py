"""Small papers that several tests share."""

import io

from PIL import Image, ImageDraw, ImageFont

SUMMARY = "Account balance as of March 2024: £1,450\nTotal outstanding debt: £51,234 (credit cards + loans)\n"
PAY_NOTE = "Net monthly income: £68.50\nDeductions: Tax £15, NI £8\n"
ASSETS = "Vehicle value: £800\nSavings: £650\nTotal assets: £1,450\n"
PAYSLIP = "Payslip\nPay frequency: Monthly\nGross pay: £1,600.00\nTax: £200.00\nNet pay: £1,400.00\n"


def letter(balance="1,234.56", reference="PF-1000451", sender="Pretend Finance Ltd"):
    return (
        f"{sender}\n\n2 December 2026\nAgreement number: {reference}\n\nDear Sam Example,\n\n"
        f"Your personal loan is in default. The total balance outstanding is £{balance}.\n\nYours sincerely,\n"
    )


def odd_letter(filler_paragraphs=0):
    """Its one amount is put in Welsh, which no labeller has been taught."""
    filler = "Our offices open on weekdays, and there is a ramp at the side door for those who would like it. " * 5
    return "\n\n".join(
        [
            "Pretend Finance Ltd\nDear Sam Example,",
            *[filler] * filler_paragraphs,
            "Your loan is overdue. Mae ein llyfrau yn dangos bod arnoch £812.40 i ni heddiw.",
            *[filler] * filler_paragraphs,
        ]
    )


def photo(text):
    picture, saved = Image.new("L", (1400, 700), "white"), io.BytesIO()
    ImageDraw.Draw(picture).text((60, 60), text.replace("£", "GBP "), font=ImageFont.load_default(28), spacing=14)
    picture.save(saved, "PNG")
    return saved.getvalue()


def facts(document):
    return [fact for part in document["parts"] for fact in part["facts"]]


def criteria(assessment):
    return {criterion["criterion"]: criterion for criterion in assessment["criteria"]}
