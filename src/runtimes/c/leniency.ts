// Programs that a student's own C++ compiler accepts, and that Clang needs a second try for.

export interface Leniency {
  /** Flags that change how the standard headers compile. */
  readonly language: string[];
  readonly macros: string[];
}

const CPP20 =
  /error: .*(C\+\+20|'auto' not allowed in function|'(ranges|views|span|contains|starts_with|ends_with|erase_if|ssize|popcount|concept|consteval|numbers)')/;

/** What to try next after these diagnostics, given what has been tried. */
export function leniencyFor(diagnostics: string, source: string, tried: Leniency): Leniency {
  const language = new Set(tried.language);
  const macros = new Set(tried.macros);
  if (CPP20.test(diagnostics)) language.add('-std=gnu++20');

  // Visual C++ takes `void main()`, and GCC a main with no type at all.
  if (diagnostics.includes("error: 'main' must return 'int'")) macros.add('-Dmain=Main_');
  if (/error: a type specifier is required.*\n.*\| \s*main\b/.test(diagnostics)) {
    macros.add('-Dmain=int main');
  }

  // libc++'s <iostream> declares std::count and its kin. GCC's leaves them to <algorithm>, so a
  // global `int count` is fine there.
  if (!/<algorithm>|stdc\+\+\.h/.test(source)) {
    for (const [, name] of diagnostics.matchAll(/error: reference to '(\w+)' is ambiguous/g)) {
      if (diagnostics.includes(`is 'std::${name}'`)) macros.add(`-D${name}=${name}_`);
    }
  }
  return { language: [...language], macros: [...macros] };
}
