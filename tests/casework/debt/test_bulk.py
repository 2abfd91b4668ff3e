import datetime
import io

import openpyxl
import pytest
from typer.testing import CliRunner

from casefacts.casework.debt.bulk import check_scenarios
from casefacts.cli import app
from casefacts.domain.errors import InvalidInput

WITHIN = "Within the money limits; 10 conditions unchecked"
ERROR = "Error: not checked"


def rows_of(workbook):
    return list(openpyxl.load_workbook(io.BytesIO(workbook))["Results"].iter_rows(min_row=2))


def run(services, content, filename="scenarios.csv"):
    content = content.encode() if isinstance(content, str) else content
    return [[cell.value for cell in row] for row in rows_of(check_scenarios(services, content, filename).workbook)]


def test_each_row_gets_its_own_result_or_error(services):
    rows = run(
        services,
        'name,debt,income,assets\nA,45000,70,1500\nB,"£51,000",70,1.5k\nC,lots,70,0\n\nD,60k,100,3000\nE,9000,,0\n'
        "F,9000,5,-5\nG,£51,000,70,1500\nH,£51,000,70,\nI,$900,0,0\n",
    )
    assert [(row[0], row[2]) for row in rows[:5]] == [
        (2, WITHIN),
        (3, "Needs review: just over a limit"),
        (4, ERROR),
        (6, "Not eligible for a DRO"),
        (7, "Not enough is known yet"),
    ]
    assert rows[1][3:6] == [51000, "Near miss", 1000]
    problems = [row[-1] for row in rows if row[2] == ERROR]
    causes = ["debt: enter an amount", "assets: an amount cannot be negative", "comma", "comma", "in pounds"]
    assert all(cause in problem for cause, problem in zip(causes, problems, strict=True))


def test_files_as_people_save_them_give_the_same_result(services):
    text = "Scenario;Total debt (£);Surplus income;ASSETS\r\nSiân;£51,000;70.10;1500\r\n"
    book = openpyxl.Workbook()
    for row in (["What-ifs"], [], ["Scenario", "Debt £", "income", "Assets"], ["Siân", 51000, 70.1000000001, "1.5k"]):
        book.active.append(row)
    book.save(saved := io.BytesIO())
    files = [(text.encode(encoding), "a.csv") for encoding in ("utf-8", "utf-8-sig", "cp1252", "utf-16")]
    results = [run(services, *file)[0][1:] for file in (*files, (saved.getvalue(), "a.xlsx"))]
    assert results[0][:3] == ["Siân", "Needs review: just over a limit", 51000]
    assert results == [results[0]] * 5


def test_dates_vehicles_budgets_and_interview_answers_are_read(services):
    rows = run(
        services,
        "debt,net pay,spending,assets,car,as of,owns home,topic\n"
        "35000,1400,1450,0,3000,28/06/2024,no,\n35000,1400,1450,0,3000,2024-06-27,no,\n"
        "35000,1400,1450,0,,,Yes,\n90000,,,,,,,bankruptcy\n35000,,,,,soon,,\n35000,,,,,,maybe,\n",
    )
    assert [row[2][:12] for row in rows] == ["Within the m", *["Not eligible"] * 2, "Within the m", *[ERROR[:12]] * 2]
    assert (rows[0][6], rows[0][12]) == (-50, datetime.datetime(2024, 6, 28))
    assert [row[-1].split(":")[0] for row in rows[4:]] == ["as_of", "owns_home"]


def test_text_never_becomes_a_formula_and_results_are_coloured(services):
    names = ["=1+1", "+SUM(A1)", "@x", "{=A1}", "http://example.invalid", "<r>&</r>"]
    content = "name,debt\n" + "".join(f"{name},{40000 + 5000 * n}\n" for n, name in enumerate(names))
    rows = rows_of(check_scenarios(services, content.encode(), "a.csv").workbook)
    assert [(row[1].value.strip(), row[1].data_type, row[1].hyperlink) for row in rows] == [
        (n, "s", None) for n in names
    ]
    assert len({row[4].fill.fgColor.rgb for row in rows}) == 2


@pytest.mark.parametrize(
    ("table", "surplus", "assets"),
    [
        ("Debt,Income,Expenditure,Assets\n9000,1400,1380,0", 20, 0),
        ("Debt,Income,Savings\n9000,20,5000", 20, 5000),
        ("Debt,Income,Assets,Savings\n9000,20,300,5000", 20, 5300),
        ("Debt,Income,Assets,Savings\n9000,20,,5000", 20, "at least £5,000"),
        ("Debt,Income,Total assets,Savings\n9000,20,900,500", 20, 900),
        ('Debt,Income,Assets\n" £9,000.00 ", £-   , £-   ', 0, 0),
        ("Debt,Income,Assets\n9000,74.975,none", 74.98, 0),
        ("Debt,Income,Assets\n9000,(£45.50),nil", -45.5, 0),
        ("Debt,Income,Assets\n9000,-£ 45.50,0", -45.5, 0),
        ("Debt;Income;Assets\n9.000;70,10;1.500,5 £", 70.1, 1500.5),
        (
            "Total debt,Take-home pay and benefits each month,Essential spending each month,Assets,"
            "Value of a car (optional),Check for\n9000,900,850,10,5000,Debt Relief Order",
            50,
            5010,
        ),
        ("Total debt,Spare income each month,Assets\n9000,5,0", 5, 0),
    ],
)
def test_columns_and_amounts_as_excel_saves_them(services, table, surplus, assets):
    (row,) = run(services, table)
    assert (row[3], row[6], row[9], row[-1]) == (9000, surplus, assets, None)


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("Debt,Income\n51.234,5", "thousands or a decimal"),
        ("Debt,Surplus,Pay,Spending\n9000,5,900,800", "pay less spending is £100"),
        ("Debt,Total assets,Savings\n9000,100,500", "less than its parts"),
        ("Debt,Date\n9000,10/5/2026\n1,13/5/2026\n1,5/13/2026", "both ways round"),
    ],
)
def test_a_cell_that_could_mean_two_things_is_refused(services, table, cause):
    assert cause in run(services, table)[0][-1]


@pytest.mark.parametrize("dates", [("10/5/2026", "10/25/2026"), ("5/10/26", "25/10/26"), ("2026/10/05",), ("46300",)])
def test_the_order_of_day_and_month_is_the_files(services, dates):
    rows = run(services, "Debt,Date of applying (optional)\n" + "".join(f"9000,{day}\n" for day in dates))
    assert rows[0][12] == datetime.datetime(2026, 10, 5)


def test_a_row_of_totals_is_no_scenario(services):
    outcomes = check_scenarios(services, b"Name,Debt\nA,30000\nB,30000\nTotal,60000\n", "a.csv")
    assert (sum(outcomes.tally.values()), "Row 4" in outcomes.notes[0]) == (2, True)


def test_unused_columns_are_named(services):
    assert run(services, "debt,Shares\n1,2500\n")[0][-1] == "Not used: Shares (2500)."
    assert "Savngs" in check_scenarios(services, b"debt,Savngs\n1,2\n", "a.csv").notes[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("a,b\n1,2\n", "columns headed"), ("debt,assets\n", "no scenarios"), ("debt,total debt\n1,2\n", "two columns")],
)
def test_a_file_that_is_no_table_of_scenarios_says_why(services, content, cause):
    with pytest.raises(InvalidInput, match=cause):
        run(services, content)


def test_by_api(api):
    reply = api.post(
        "/api/bulk-check", files={"file": ("a.csv", "debt,assets\n35000,0\n")}, data={"as_of": "2024-06-27"}
    )
    assert rows_of(reply.content)[0][2].value == "Not eligible for a DRO"
    assert 400 <= api.post("/api/bulk-check", files={"file": ("a.csv", "")}).status_code < 500


def test_by_command(tmp_path):
    (tmp_path / "a.csv").write_text("debt,income,assets\n45000,70,1500\nx,1,1\n")
    result = CliRunner().invoke(app, ["bulk", str(tmp_path / "a.csv"), "--data", str(tmp_path / "data")])
    assert "Within the money limits: 1" in result.output
    assert [row[2].value for row in rows_of((tmp_path / "a-report.xlsx").read_bytes())] == [WITHIN, ERROR]
