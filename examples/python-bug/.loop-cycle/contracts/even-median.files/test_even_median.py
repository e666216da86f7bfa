import unittest

from stats import median


class EvenMedian(unittest.TestCase):
    def test_between_the_middle_two(self):
        self.assertEqual(median([4, 1, 3, 2]), 2.5)

    def test_equal_middles(self):
        self.assertEqual(median([7, 7]), 7)
