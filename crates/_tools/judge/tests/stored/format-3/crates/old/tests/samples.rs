test_kit::problem_tests!();
