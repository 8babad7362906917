function permute(chosen: string, rest: string) {
  if (rest === '') {
    console.log(chosen); // smallest case
    return;
  }
  for (let i = 0; i < rest.length; i++) {
    const others = rest.slice(0, i) + rest.slice(i + 1);
    permute(chosen + rest[i], others); // smaller problem
  }
}

permute('', 'TOP');
