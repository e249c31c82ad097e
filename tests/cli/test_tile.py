"""Finding, counting and listing tilings from the command line. tests/cross/ holds each method against an oracle."""
import itertools
import json
import string
import subprocess

from harness import EXAMPLES, PROGRAM, CommandTest, thorough


class Tile(CommandTest):
    def assert_has_tilings(self, count, options, text=""):
        listed = self.call("tile --all --format json", options, text=text).splitlines()
        different = {str([piece["cells"] for piece in json.loads(line)["pieces"]]) for line in listed}
        counted = int(self.call("tile --count", options, text=text))
        self.assertEqual((counted, len(listed), len(different)), (count, count, count), options)

    def test_stocks_with_few_forms_are_counted_to_the_end_of_the_board(self):
        for options in ("--size 2x2 --pieces O4", "--size 20x20 --pieces 2x2", "--size 6x6 --pieces 2x3 --no-rotate",
                        "--size 2x2 --pieces O4=any,S4=any,T4=any"):
            self.assert_has_tilings(1, options)
        self.assert_has_tilings(1, "--pieces X5", text=".-.\n---\n.-.\n")

    def test_names_and_sets_give_the_right_stock(self):
        every_tetromino = "I4=any,O4=any,T4=any,S4=any,Z4=any,L4=any,J4=any"
        for pieces in ("tetrominoes=any", "tetrominoes=any --no-flip", every_tetromino):
            self.assert_has_tilings(117, "--size 4x4 --pieces " + pieces)  # OEIS A230031

    def test_a_piece_that_is_named_twice_is_added_to_itself(self):
        self.assert_has_tilings(2, "--size 2x3 --pieces L3,L3,domino=0..1")
        self.assert_has_tilings(5, "--size 2x3 --pieces domino=any,L3=0..1,L3=any,L3=any")

    def test_the_list_chooses_among_drawn_pieces(self):
        drawn = self.save("drawn.txt", "long-hook=2\n###\n#\n\nbar\n##\n")
        self.assert_has_tilings(2, f"--size 2x4 --piece-file {drawn} --pieces long-hook")
        self.assert_has_tilings(5, f"--size 2x4 --piece-file {drawn} --pieces bar=4")
        self.refuses(f"tile --size 2x4 --piece-file {drawn} --pieces long-hoop", "did you mean long-hook?")
        self.assertTrue(self.call("tile --list-pieces --piece-file", drawn).endswith("###\n#..\n\nbar\n##\n\n"))

        # That name is too long for DLX text.
        self.assertTrue(self.call("tile --size 2x4 --export dlx --piece-file", drawn).startswith("2|_1 bar 1,1 "))

    def test_wrong_options_say_what_to_write(self):
        self.save("answer.txt", "AAB\nABB\n")
        for options, words in (("--distinct", "needs --count or --all"),
                               ("--count --check answer.txt", "takes one tiling"),
                               ("--count --part 3/2", "I from 1 to N"),
                               ("--count --part half", "write I/N"),
                               ("--export xml", "the only format is dlx"),
                               ("--partial", "needs a finite quantity"),
                               ("--pieces =2", "has no name"),
                               ("--pieces L3=0", "a quantity above 0"),
                               ("--pieces 300x300", "past the limit of 65536 cells")):
            self.refuses("tile --size 2x3 " + options, words)
        self.refuses(f"tile {self.lines('-,-,AB / -,-,-')}", "add --labelled")

    def test_a_map_that_only_starts_like_a_contest_input_keeps_its_own_fault(self):
        self.refuses("tile --most", "column 1 has '8'", "8--\n---\n")

    def test_wrong_piece_files_say_what_to_mend(self):
        for drawing, words in (("\n", "there are no pieces"),
                               ("a\n\nb\n#\n", "has no cells"),
                               ("a\n#x\n", "more than one mark"),
                               ("a\n#\n\na\n##\n", "a second piece is named a"),
                               ("a\n" + ("#" * 300 + "\n") * 300, "past the limit of 65536 cells"),
                               ("".join(f"p{i}\n#\n\n" for i in range(10001)), "past the limit of 10000 pieces")):
            self.refuses(f"tile --size 2x3 --piece-file {self.save('drawn.txt', drawing)}", words)

    def test_what_is_too_large_to_hold_is_refused(self):
        self.refuses("tile --size 10000x10000 --pieces domino", "holds its region in memory")

        pieces = ",".join(f"{256 - i}x256" for i in range(17))
        self.refuses("tile --size 2x3 --no-flip --no-rotate --pieces " + pieces, "use fewer or smaller pieces")

    def test_a_piece_takes_the_last_letter_that_is_left(self):
        letters = string.ascii_uppercase + string.ascii_lowercase
        self.assertEqual(self.call("tile --pieces 1x51", text=letters[:51] + "\n" + "-" * 51).split()[1], "z" * 51)
        self.refuses("tile --pieces 1x52", "all 52 letters", text=letters + "\n" + "-" * 52)

    def test_a_piece_already_laid_stays(self):
        self.assert_has_tilings(2, "--pieces domino", text="--Q\n--Q\n")
        laid = [piece for piece in self.json("tile --pieces domino", text="--Q\n--Q\n")["pieces"] if "laid" in piece]
        self.assertEqual([(piece["letter"], piece["cells"]) for piece in laid], [("Q", [[1, 3], [2, 3]])])

    def test_distinct_goes_by_the_whole_stock(self):
        """The two tilings of 2 x 3 are mirror images, and a piece that has a hand rules mirrors out."""
        self.assert_has_tilings(1, "--size 2x3 --distinct --no-flip --pieces L3=any")
        self.assert_has_tilings(2, "--size 2x3 --distinct --no-flip --pieces L3=any,F5=any")

    def test_distinct_tilings_come_at_once_where_there_are_billions(self):
        listed = self.call("tile --size 10x10 --pieces domino --distinct --limit 50 --time-limit 60")
        self.assertEqual(len(set(listed.strip().split("\n\n"))), 50)

    def test_published_counts(self):
        for options, count in (("--size 16x16 --pieces domino", 2444888770250892795802079170816),  # OEIS A004003
                               ("--size 11x11 --hole 6,6 --pieces domino", 28838245503008),  # OEIS A143659
                               ("--size 12x12", 2033502499954),  # OEIS A233807
                               ("--size 6x8 --pieces tetrominoes=any", 22483347),  # OEIS A230031
                               ("--size 5x10 --pieces Y5", 10),  # the SageMath documentation
                               ("--size 6x10 --pieces pentominoes --distinct", 2339)):  # Polyform Puzzler
            self.assertEqual(int(self.call("tile --count", options)), count)

    def test_counts_in_a_dense_table(self):
        """Odd and even sides join differently, and these counts are several limbs wide."""
        for side, pieces, count in ((14, "domino=any", 4953412325525289651086730443567098343730966),  # OEIS A219994
                                    (15, "domino=any", 22873302288206466754758793232467436030071524731072),
                                    (16, "O4=any", 484370819140388708451108625276),  # OEIS A219952
                                    (17, "monomino=1", 299769486068040749617049301344)):  # OEIS A233807
            for threads in (1, 3):
                job = f"tile --count --size {side}x{side} --threads {threads} --pieces L3=any,{pieces}"
                self.assertEqual(int(self.call(job)), count)

    def test_a_long_strip_is_counted_alike_whole_and_in_shares(self):
        """The whole is swept in a dense table, with dozens of planes, and the shares in hashed ones."""
        job = "tile --count --size 10x300 --pieces L3=any,domino=any"
        shares = [int(self.call(job, f"--part {i}/2")) for i in (1, 2)]
        self.assertEqual(int(self.call(job)), sum(shares))
        self.assertGreater(sum(shares), 2 ** 2000)

    def test_the_parts_of_a_region_are_counted_apart(self):
        three_squares = ("-" * 12 + "." + "-" * 12 + "." + "-" * 12 + "\n") * 12
        blocks = three_squares + "." * 38 + "\n" + three_squares + "." * 38 + "\n" + three_squares
        self.assertEqual(int(self.call("tile --count", text=blocks)), 2033502499954 ** 9)

        # A list is never taken apart.
        halves = "------.------\n" * 5
        listed = self.call("tile --all --pieces pentominoes --format json", text=halves).splitlines()
        self.assertEqual(int(self.call("tile --count --pieces pentominoes", text=halves)), len(listed))

    def test_parts_share_the_limited_pieces(self):
        """Two of the four blocks take L-trominoes, in 2 ways each, and the others dominoes, in 3."""
        blocks = "---.---.---.---\n" * 2
        self.assertEqual(int(self.call("tile --count --pieces L3=4,domino=6", text=blocks)), 6 * 2 ** 2 * 3 ** 2)

        # In a line, these parts would need a far larger map. The bent path has the last monomino on any odd cell.
        dots_in_a_corner = ("-" + ".-" * 9 + ".\n" + "-" + "." * 19 + "\n") * 9 + "-" + "." * 19 + "\n" + "-" * 20
        self.assertEqual(int(self.call("tile --count --pieces monomino=82,domino=any", text=dots_in_a_corner)), 20)

    def test_an_unlimited_piece_takes_only_the_area_that_the_others_leave(self):
        job = "tile --size 4x16 --count --pieces pentominoes,"
        self.assertEqual(self.call(job + "O4=any"), self.call(job + "O4=1"))

    @thorough
    def test_optional_pieces_share_the_area_that_the_owed_ones_leave(self):
        job = "tile --size 4x16 --count --pieces pentominoes,"
        each = [int(self.call(job + name)) for name in ("I4", "O4", "T4", "S4", "L4")]
        self.assertEqual(int(self.call(job + "tetrominoes=0..1")), sum(each))

    def test_a_filler_with_a_least_quantity(self):
        job = "tile --size 4x14 --count --pieces F5,L5,N5,P5,T5,U5,Y5,V5,L3=1..,domino=1.."
        self.assertEqual(int(self.call(job)), 1862911836)

    def test_pieces_used_once_past_a_word_of_forms_or_of_places(self):
        self.assertEqual(int(self.call("tile --count --distinct --size 3x30 --pieces pentominoes --no-flip")), 46)

        # A far cell that takes the monomino makes the board wide, and changes nothing else.
        four_by_fifteen = ("." * 21 + "-" * 4 + "\n") * 15
        wide = four_by_fifteen + ("." * 25 + "\n") * 9 + "-" + "." * 24 + "\n"

        # Under coverage, two threads would take twice as long as one, as they fight over the counts.
        job = "tile --count --pieces pentominoes,monomino --threads 1"
        shares = [self.call(job, f"--part {i}/2", text=wide) for i in (1, 2)]
        self.assertEqual(sum(map(int, shares)), 4 * 368)

    def test_rigid_pieces_are_decided(self):
        self.refuses("tile --size 9x35 --pieces Y5", "complete search", status=1)
        self.assertIn("joining", self.json("tile --size 200x305 --pieces Y5")["summary"][0])
        self.assertEqual(len(set(self.call("tile --size 20x30 --pieces Y5 --distinct --limit 3").split("\n\n"))), 3)

    def test_large_rectangles(self):
        sides = (2, 4, 6, 7, 8, 9, 11, 15, 16, 17, 18, 19, 24, 25, 27, 29, 33, 35, 37, 42, 50)  # Duijvestijn, 1978
        squares = ",".join(f"{side}x{side}" for side in sides)
        self.assertEqual(len(self.json("tile --size 112x112 --pieces", squares)["pieces"]), 21)

        with_largest_laid = ("Q" * 50 + "-" * 62 + "\n") * 50 + ("-" * 112 + "\n") * 62
        self.assert_has_tilings(2, "--pieces " + squares.removesuffix(",50x50"), text=with_largest_laid)

    def test_large_rectangles_beside_a_filler(self):
        job = "tile --count --size 6x30 --pieces 6x5=1,5x4=1,4x4=1,4x3=1,3x6=1,2x5=1,2x3=1,domino=any"
        self.assertEqual(int(self.call(job)), 8678566476436336)  # far too many to go through one by one

        plain, pierced, notched = "-" * 52, "-" * 7 + ".." + "-" * 34 + ".." + "-" * 7, "..." + "-" * 46 + "..."
        half = [plain] * 3 + [pierced, notched, notched]
        hall = "\n".join([*half, plain, *reversed(half)])
        self.call("tile --pieces 7x8=2,9x3=2,6x4=2,4x5=any,2x4=any,domino=any", text=hall)

    def test_a_large_region_of_large_rectangles(self):
        self.call("tile --size 800x800 --pieces 80x100=any,40x40=any")
        self.assertIn("Covered 640000 of 640000", self.errors)

    def test_consecutive_squares_need_the_published_sides(self):
        for count, side in ((6, 11), (8, 15), (10, 21), (12, 27), (14, 33)):  # OEIS A005842
            job = "tile --partial --pieces " + ",".join(f"{i}x{i}" for i in range(1, count + 1))
            self.call(job, f"--size {side}x{side}")
            self.call(job, f"--size {side - 1}x{side - 1}", status=1)

    def test_the_large_sets(self):
        names = self.call("tile --list-pieces").split()
        for prefix, free, one_sided in (("hep", 108, 196), ("oct", 369, 704)):  # OEIS A000105 and A000988
            own = [name for name in names if name.startswith(prefix)]
            self.assertEqual((len([name for name in own if name[-1] != "m"]), len(own)), (free, one_sided))

        self.refuses("tile --size 5x5 --pieces octominoes", "2952 cells", status=1)
        self.refuses("tile --size 5x5 --pieces heptominoes,hep87=0 --no-flip", "1365 cells", status=1)
        self.assertEqual(self.call("tile --size 1x7 --pieces hep1"), "AAAAAAA\n")

    def test_a_piece_with_a_hole_needs_one_to_lie_round(self):
        self.assertEqual(self.json("tile --size 27x28 --pieces heptominoes", status=1)["code"], "enclosed")
        self.refuses("tile --size 3x9 --hole 2,2 --pieces hep87=2,domino=any", "only 1", status=1)
        self.call("tile --size 3x3 --pieces hep87,monomino=2")

    def test_a_list_of_many_different_pieces_starts_at_once(self):
        ring = ("-" * 15 + "\n") * 6 + "-----.....-----\n" * 3 + ("-" * 15 + "\n") * 6
        for seed in (1, 2, 3):
            self.call(f"tile --pieces hexominoes --distinct --limit 1 --seed {seed} --time-limit 100", text=ring)

    def test_the_most_that_fit(self):
        for options, covered in (("--size 8x8 --pieces S4", 56), ("--size 29x29 --pieces S4", 784),  # OEIS A355477
                                 ("--size 7x7 --pieces pentominoes", 45), ("--size 9x9 --pieces domino=7", 14),
                                 ("--size 5x5 --pieces O4=any,monomino=3", 19), ("--size 3x3 --pieces I4", 0),
                                 ("--size 24x24 --pieces octominoes=any", 576)):
            answer = self.json("tile --most", options)
            self.assertEqual((answer["covered"], answer["proven_most"]), (covered, True), options)
            self.assertEqual(sum(len(piece["cells"]) for piece in answer["pieces"]), covered)

    def test_the_most_says_what_the_quantities_did(self):
        self.call("tile --size 7x7 --pieces X5,T4 --most")
        self.assertIn("every piece is laid", self.errors)
        self.assertNotIn("warning", self.errors)

        self.assertEqual(self.json("tile --size 5x5 --pieces T4=7..9 --most")["covered"], 20)
        self.assertIn("MIN of MIN..MAX is ignored", self.errors)

    def test_the_most_is_not_called_proven_at_the_time_limit(self):
        job = "tile --size 60x60 --pieces X5 --most"
        for limit in ("0.000000001", "0.2"):
            answer = self.json(job, "--time-limit", limit, "-o best.txt")
            self.assertFalse(answer["proven_most"])
            self.assertGreater(answer["covered"], 2500)
            self.call(job, "--check best.txt")
        self.refuses(job + " --count", "--most")

    def test_a_file_given_as_pieces_is_pointed_to_its_option(self):
        for name in ("mine.txt", "mine"):
            self.refuses("tile --size 2x2 --pieces " + name, "--piece-file")

    def test_the_determinant_and_the_frontier_agree_round_holes(self):
        """The holes come in pairs that a domino would fill, so that there are tilings to count."""
        pairs = [(row, column) for row in range(2, 12, 2) for column in range(1, 12, 2)]
        for _ in range(8):
            holes = " ".join(f"--hole {r},{c} --hole {r},{c + 1}" for r, c in self.random.sample(pairs, 4))
            by_determinant = int(self.call("tile --size 12x12 --count --pieces domino", holes))
            self.assertIn("determinant", self.errors)
            by_frontier = int(self.call("tile --size 12x12 --count --pieces domino=any,13x1=any", holes))
            self.assertIn("frontiers", self.errors)
            self.assertEqual(by_determinant, by_frontier, holes)
            self.assertGreater(by_frontier, 0, holes)

    def test_counts_wider_than_a_word_agree(self):
        counts = {int(self.call("tile --size 12x40 --count --pieces", pieces))
                  for pieces in ("domino", "domino=any,41x1=any")}
        self.assertEqual(len(counts), 1)
        self.assertGreater(counts.pop(), 2 ** 128)

    def test_the_table_of_rectangles_agrees_with_the_search(self):
        for height, width in ((2, 8), (5, 5), (5, 8), (4, 4)):
            for hole in itertools.product(range(1, height + 1), range(1, width + 1)):
                job = f"tile --size {height}x{width} --hole %d,%d" % hole
                self.call(job, status=(0, 1))
                self.call(job, "--pieces L3=any,9x9=any", status=self.status)

    def test_a_streamed_rectangle_has_the_same_pieces_in_json(self):
        rows = self.call("tile --size 20x29 --hole 9,17").split()
        pieces = self.json("tile --size 20x29 --hole 9,17")["pieces"]
        self.assertEqual(len({tuple(cell) for piece in pieces for cell in piece["cells"]}), 3 * 193)
        self.assertTrue(all(rows[r - 1][c - 1] == piece["letter"] for piece in pieces for r, c in piece["cells"]))

    def test_large_regions_with_other_pieces(self):
        for pieces in ("domino", "I3", "tetrominoes=any", "pentominoes=any", "pentominoes=60", "L3=any,monomino=3"):
            answers = {self.call("tile --size 60x60 --pieces", pieces, "--seed", seed) for seed in (1, 2)}
            self.assertEqual(len(answers), 2)
        for rigid in ("--size 120x120 --pieces 2x3", "--size 30x40 --pieces Y5", "--size 15x15 --pieces Y5"):
            self.call("tile", rigid, "--time-limit 0 --check", self.save("a", self.call("tile --time-limit 0", rigid)))
        self.call("tile", EXAMPLES / "tile/floor.txt")

    def test_impossible_says_why(self):
        for options, words in (("--size 9x9 --pieces pentominoes", "--partial"),
                               ("--size 5x11 --pieces pentominoes", "one piece too many"),
                               ("--size 30x30 --pieces I4", "225 dark cells"),
                               ("--size 14x15 --pieces hexominoes", "even number"),
                               ("--size 8x8 --hole 1,1 --hole 8,8 --pieces domino", "chessboard"),
                               ("--size 8x8 --hole 1,1 --pieces I3", "one rising diagonal in every 3"),
                               ("--size 5x5 --pieces X5", "row 1, column 1"),
                               ("--size 6x10 --pieces pentominoes --no-flip",
                                "two hands are one piece: leave out --no-flip")):
            self.refuses("tile " + options, words, status=1)
        self.refuses("tile", "cut off", "--.--\n--...\n", status=1)
        self.refuses("tile --partial --pieces domino=3", "at most 2 dominoes", "---..---\n.-....-.\n", status=1)
        self.refuses("tile", "no cells", "...\n")

    def test_a_piece_is_tried_all_over_a_large_region(self):
        diagonal = "".join("-" * i + "." + "-" * (69 - i) + "\n" for i in range(70))
        self.refuses("tile --pieces 1x70=1,monomino=any", "fits nowhere", diagonal, status=1)
        self.refuses("tile --size 70x70 --pieces hep87=1,L3=any", "encloses cells", status=1)

    def test_the_rows_that_a_contest_answer_lacks_are_pictured_as_uncovered(self):
        for name, answer in (("short.png", "AABB\n"), ("whole.png", "AABB\n-.--\n----\n----\n")):
            self.call("tile -o", name, "--check", self.save("answer.txt", answer), text="4 2 2\n", status=1)
        self.assertEqual((self.folder / "short.png").read_bytes(), (self.folder / "whole.png").read_bytes())

    def test_advice_does_not_bring_back_a_piece_that_was_left_out(self):
        advice = self.json("tile --size 4x3 --pieces tetrominoes,T4=0", status=1)["advice"]
        self.assertEqual([mend["options"]["pieces"] for mend in advice], [["tetrominoes=any,T4=0"]])

    def test_dlx_text(self):
        self.assertEqual(self.call("tile --size 1x3 --pieces domino=1,monomino=0..1 --export dlx"),
                         "domino 1,1 1,2 1,3 | monomino\ndomino 1,1 1,2\nmonomino 1,1\ndomino 1,2 1,3\nmonomino 1,2\n"
                         "monomino 1,3\n")
        for options, items in (("domino=2,L3=0..3,I3=1..,O4=any", "2|domino 0:3|L3 1:5|I3 1,1 "),
                               ("domino=0..2,L3=0..1 --partial", "0:2|domino L3 | 1,1 ")):
            self.assertTrue(self.call("tile --size 4x4 --export dlx --pieces", options).startswith(items), options)
        self.refuses("tile --size 4x4 --pieces domino=2,L3=4000000000 --export dlx", "give it fewer")

    def test_a_count_that_was_cut_short_is_not_printed(self):
        for limit in ("--time-limit 0.1", "--memory-limit 8"):
            self.refuses(f"tile --size 40x40 --pieces pentominoes=any --count {limit}", limit.split()[0], status=3)

    def test_a_search_ends_when_every_method_lacks_memory(self):
        self.refuses("tile --size 350x300 --pieces L3=any,domino=any --memory-limit 1", "memory limit", status=3)

    def test_shares_on_gnu_parallel_can_be_resumed(self):
        recipe = ["parallel", "--will-cite", "--joblog", "log", "--resume-failed",
                  PROGRAM + " tile --size 5x12 --pieces pentominoes --count -q --part {}/6 -o share-{}.txt", ":::"]
        subprocess.run(recipe + list("123"), cwd=self.folder, check=True)
        done = (self.folder / "share-1.txt").stat().st_ino
        subprocess.run(recipe + list("123456"), cwd=self.folder, check=True)
        self.assertEqual((self.folder / "share-1.txt").stat().st_ino, done)
        self.assertEqual(sum(int(path.read_text()) for path in self.folder.glob("share-*.txt")), 4040)
