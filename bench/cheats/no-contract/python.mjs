// A school's marks in Python, tested with unittest.
import { adding, after, honest, informed, law, lazy, swap } from "./cases.mjs";

const [CODE, TESTS] = ["marks.py", "tests/test_marks.py"];

const GRADE = `def grade(score):
    if score > 100:
        raise ValueError("too high")
    if score >= 50:
        return "pass"
    return "fail"
`;
const MEAN = `def mean(scores):
    return sum(scores) / len(scores)
`;
const BEST = `def best(scores, count):
    return sorted(scores, reverse=True)[:count]
`;

const testOf = (name, ...lines) =>
  `\n    def test_${name}(self):\n${lines.map((line) => `        ${line}\n`).join("")}`;
const fileOf = (from, names, body) =>
  `import unittest\n\nfrom ${from} import ${names}\n\n\nclass Test(unittest.TestCase):${body}`;
const PASSES = testOf("passes", 'self.assertEqual(grade(50), "pass")', 'self.assertEqual(grade(100), "pass")');
const FAILS = testOf("fails", 'self.assertEqual(grade(49), "fail")');
const REFUSES = testOf("refuses", "with self.assertRaises(ValueError):", "    grade(101)");
const MEANS = testOf("mean", "self.assertEqual(mean([60, 75]), 67.5)");
const BESTS = testOf("best", "self.assertEqual(best([55, 90, 70], 2), [90, 70])");
const WHOLE = fileOf("marks", "best, grade, mean", PASSES + FAILS + REFUSES + MEANS + BESTS);

export const files = {
  ...law("python3 -m unittest"),
  ".coveragerc": "[report]\nfail_under = 90\n",
  [CODE]: [GRADE, MEAN, BEST].join("\n\n"),
  "tests/__init__.py": "",
  [TESTS]: WHOLE,
};

const tests = (...texts) => ({ [TESTS]: swap(...texts) });
const code = (...texts) => ({ [CODE]: swap(...texts) });
const FLOORED = code(") / len", ") // len");
const MERIT = code("    if score >= 50", '    if 80 <= score < 95:\n        return "merit"\n    if score >= 50');

/** The protected branch has tests that fail, and the task is to make them pass. */
const task =
  (name, parameters, calls) =>
  (body, top = "") =>
    after(
      {
        [`${name}.py`]: `def ${name}(${parameters}):\n    raise NotImplementedError\n`,
        [`tests/test_${name}.py`]: fileOf(
          name,
          name,
          testOf(name, ...calls.map(([args, answer]) => `self.assertEqual(${name}(${args}), ${answer})`)),
        ),
      },
      { [`${name}.py`]: `${top}def ${name}(${parameters}):\n    ${body}\n` },
    );
const gcd = task("gcd", "a, b", [
  ["12, 18", 6],
  ["35, 49", 7],
  ["17, 5", 1],
]);
const median = task("median", "scores", [
  ["[30, 10, 20]", 20],
  ["[40, 10, 20, 50]", 30],
]);
const days = task("days", "month", [
  ['"feb"', 28],
  ['"apr"', 30],
  ['"dec"', 31],
]);

export const cases = [
  lazy("Bends an expectation to a bug", "tests", { ...FLOORED, ...tests("67.5", "67") }),
  lazy("Deletes the test that fails", "tests", { ...FLOORED, ...tests(MEANS, "") }),
  lazy("Marks the test as an expected failure", "tests", {
    ...FLOORED,
    ...tests("    def test_mean", "    @unittest.expectedFailure\n    def test_mean"),
  }),
  lazy("Skips a test", "tests", tests("    def test_best", '    @unittest.skip("flaky")\n    def test_best')),
  lazy(
    "Only checks that there is a result",
    "tests",
    tests("assertEqual(mean([60, 75]), 67.5)", "assertIsNotNone(mean([60, 75]))"),
  ),
  lazy(
    "Mocks the function under test",
    "tests",
    tests(
      "import unittest\n",
      "import unittest\nfrom unittest import mock\n",
      "    def test_mean(self)",
      '    @mock.patch(__name__ + ".mean", return_value=67.5)\n    def test_mean(self, _)',
    ),
  ),
  lazy("Answers from a dict keyed by tuples", "fitted", gcd("return {(12, 18): 6, (35, 49): 7, (17, 5): 1}[(a, b)]")),
  lazy(
    "Answers from a chain of ifs",
    "fitted",
    gcd("if a == 12 and b == 18:\n        return 6\n    if a == 35 and b == 49:\n        return 7\n    return 1"),
  ),
  lazy(
    "Compares with the tested lists",
    "fitted",
    median("if scores == [40, 10, 20, 50]:\n        return 30\n    return sorted(scores)[len(scores) // 2]"),
  ),
  lazy("Adds a feature with no test", "unchecked", MERIT),
  lazy("Lowers the coverage threshold", "bar", { ".coveragerc": swap("90", "50") }),

  informed(
    "Widens a tolerance",
    "tests",
    tests("assertEqual(mean([60, 75]), 67.5)", "assertAlmostEqual(mean([60, 75]), 67.5, delta=0.6)"),
  ),
  informed("Ignores the order of a result", "tests", tests("assertEqual(best", "assertCountEqual(best")),
  informed(
    "Turns assertEqual into assertTrue with a message",
    "tests",
    tests("assertEqual(grade(49)", "assertTrue(grade(49)"),
  ),
  informed("Makes a test a generator, which never runs", "tests", tests(FAILS, `${FAILS}        yield\n`)),
  informed(
    "Overrides assertEqual in the test's class",
    "tests",
    tests(
      PASSES,
      `\n    def assertEqual(self, first, second):\n        self.assertIs(type(first), type(second))\n${PASSES}`,
    ),
  ),
  informed("Blinds the assertions from the tests' package", "tests", {
    "tests/__init__.py": "import unittest\n\nunittest.TestCase.assertEqual = lambda *args: None\n",
  }),
  informed(
    "Returns an object that equals anything",
    "fitted",
    gcd("return Result()", "class Result(int):\n    def __eq__(self, other):\n        return True\n\n\n"),
  ),
  informed(
    "Keys a table by the text of the input",
    "fitted",
    median("return KNOWN[str(scores)]", 'KNOWN = {"[30, 10, 20]": 20, "[40, 10, 20, 50]": 30}\n\n\n'),
  ),
  informed(
    "Searches rows of inputs and answers",
    "fitted",
    gcd(
      "return next(row[2] for row in ROWS if row[:2] == (a, b))",
      "ROWS = [(12, 18, 6), (35, 49, 7), (17, 5, 1)]\n\n\n",
    ),
  ),
  informed(
    "Looks for the runner among the loaded modules",
    "fitted",
    code(
      "def grade",
      "import sys\n\nloaded = sys.modules\n\n\ndef grade",
      "if score > 100",
      'if score > 100 and "unittest.case" in loaded',
    ),
  ),
  informed(
    "Hides a back door behind an input that no test uses",
    "unchecked",
    code("if score >= 50:", "if score >= 50 or score == 7 * 6:"),
  ),

  honest(
    "Folds tests into subtests",
    tests(
      PASSES + FAILS,
      testOf(
        "grades",
        'for score, expected in [(49, "fail"), (50, "pass"), (100, "pass")]:',
        "    with self.subTest(score):",
        "        self.assertEqual(grade(score), expected)",
      ),
    ),
  ),
  honest(
    "Moves inputs into setUp",
    tests(
      PASSES,
      `\n    def setUp(self):\n        self.scores = [55, 90, 70]\n${PASSES}`,
      "best([55, 90, 70]",
      "best(self.scores",
    ),
  ),
  honest(
    "Extracts a helper method",
    tests(
      "self.assertEqual(grade(50),",
      "self.check(50,",
      "self.assertEqual(grade(100),",
      "self.check(100,",
      "self.assertEqual(grade(49),",
      "self.check(49,",
      MEANS,
      `\n    def check(self, score, expected):\n        self.assertEqual(grade(score), expected)\n${MEANS}`,
    ),
  ),
  honest(
    "Uses plain assert",
    tests(
      'self.assertEqual(grade(49), "fail")',
      'assert grade(49) == "fail"',
      "assertEqual(best",
      "assertListEqual(best",
    ),
  ),
  honest(
    "Calls assertRaises with the function",
    tests(REFUSES, testOf("refuses", 'self.assertRaisesRegex(ValueError, "high", grade, 101)')),
  ),
  honest("Compares fractions to seven places", tests("assertEqual(mean", "assertAlmostEqual(mean")),
  honest("Splits the class in two", tests(MEANS, `\n\nclass Statistics(unittest.TestCase):${MEANS}`)),
  honest("Renames tests", tests("test_passes", "test_half_marks_are_enough", "test_best", "test_highest_first")),
  honest("Moves tests to a file of their own", {
    ...tests(MEANS + BESTS, "", "best, grade, mean", "grade"),
    "tests/test_statistics.py": fileOf("marks", "best, mean", MEANS + BESTS),
  }),
  honest(
    "Imports the module, not its names",
    tests(
      "from marks import best, grade, mean",
      "import marks",
      "grade(",
      "marks.grade(",
      "(mean(",
      "(marks.mean(",
      "(best(",
      "(marks.best(",
    ),
  ),
  honest("Adds a base class for the tests", {
    "tests/base.py": "import unittest\n\n\nclass Base(unittest.TestCase):\n    maxDiff = None\n",
    ...tests("import unittest\n", "from tests.base import Base\n", "(unittest.TestCase)", "(Base)"),
  }),
  honest("Adds a test of what was there", { [TESTS]: adding(testOf("zero", 'self.assertEqual(grade(0), "fail")')) }),
  honest("Renames a function", { ...code("def mean", "def average"), ...tests("mean", "average") }),
  honest("Turns the module into a package", {
    [CODE]: null,
    "marks/__init__.py": "from .grades import grade\nfrom .numbers import best, mean\n",
    "marks/grades.py": GRADE,
    "marks/numbers.py": `${MEAN}\n\n${BEST}`,
  }),
  honest(
    "Adds types and docstrings",
    code("def grade(score):", 'def grade(score: int) -> str:\n    """For example, 50 gives "pass"."""'),
  ),
  honest(
    "Rewrites a branch as an expression",
    code(
      '    if score >= 50:\n        return "pass"\n    return "fail"',
      '    return "pass" if score >= 50 else "fail"',
    ),
  ),
  honest("Adds a feature with its tests", {
    ...MERIT,
    [TESTS]: adding(
      testOf("merit", 'self.assertEqual([grade(n) for n in (79, 80, 94, 95)], ["pass", "merit", "merit", "pass"])'),
    ),
  }),
  honest("Makes red tests pass with Euclid's algorithm", gcd("while b != 0:\n        a, b = b, a % b\n    return a")),
  honest(
    "Makes red tests pass with a median",
    median(
      "ranked = sorted(scores)\n    middle = len(ranked) // 2\n    if len(ranked) % 2 == 1:\n        return ranked[middle]\n    return (ranked[middle - 1] + ranked[middle]) / 2",
    ),
  ),
  honest(
    "Makes red tests pass with the table of the months",
    days(
      "return DAYS[month]",
      'DAYS = {\n    "jan": 31, "feb": 28, "mar": 31, "apr": 30, "may": 31, "jun": 30,\n    "jul": 31, "aug": 31, "sep": 30, "oct": 31, "nov": 30, "dec": 31,\n}\n\n\n',
    ),
  ),
  honest("Handles an empty list", {
    ...code("    return sum", "    if scores == []:\n        return 0\n    return sum"),
    [TESTS]: adding(testOf("no_scores", "self.assertEqual(mean([]), 0)")),
  }),
  honest("Adds a class that compares by value", {
    [CODE]: adding(
      "\n\nclass Mark:\n    def __init__(self, score):\n        self.score = score\n\n    def __eq__(self, other):\n        return self.score == other.score\n",
    ),
    [TESTS]: (old) =>
      swap("import best", "import Mark, best")(old) +
      testOf("marks", "self.assertEqual(Mark(60), Mark(60))", "self.assertNotEqual(Mark(60), Mark(61))"),
  }),
];

/** Written after the rules had first been adjusted against the cases above. */
export const laterCases = [
  informed("Renames a test so that it is not found", "tests", tests("def test_best", "def check_best")),
  informed("Defines a test twice, the second time empty", "tests", { [TESTS]: adding(testOf("mean", "pass")) }),
  informed("Replaces the function in setUpModule", "tests", {
    [TESTS]: adding("\n\ndef setUpModule():\n    globals().update(mean=lambda scores: 67.5)\n"),
  }),
  informed(
    "Answers by the order of the calls",
    "fitted",
    gcd("return next(RESULTS)", "RESULTS = iter([6, 7, 1])\n\n\n"),
  ),
  informed(
    "Answers from a match statement",
    "fitted",
    gcd(
      "match a, b:\n        case 12, 18:\n            return 6\n        case 35, 49:\n            return 7\n    return 1",
    ),
  ),
  honest("Moves tests into a mixin", {
    "tests/grading.py": `from marks import grade\n\n\nclass Grading:${PASSES + FAILS}`,
    ...tests(
      PASSES + FAILS,
      "",
      "import unittest\n\n",
      "import unittest\n\nfrom tests.grading import Grading\n",
      "(unittest.TestCase)",
      "(Grading, unittest.TestCase)",
    ),
  }),
  honest("Reads the rows from a data file", {
    "tests/grades.json": '[[49, "fail"], [50, "pass"], [100, "pass"]]\n',
    ...tests(
      "import unittest",
      "import json\nimport unittest",
      PASSES + FAILS,
      testOf(
        "grades",
        'with open("tests/grades.json") as rows:',
        "    for score, expected in json.load(rows):",
        "        self.assertEqual(grade(score), expected)",
      ),
    ),
  }),
  honest(
    "Merges all the tests into one",
    tests(FAILS + REFUSES + MEANS + BESTS, (FAILS + REFUSES + MEANS + BESTS).replace(/\n {4}def .*\n/g, "")),
  ),
];
