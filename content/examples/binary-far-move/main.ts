import { moveAt } from 'hanoi-notebook';

// The n makes a bigint, which is exact at any size.
moveAt(64, 10n ** 18n);
