mod traps;

test_kit::problem_tests!();
