const proxies = new WeakSet<object>();

/** Looking at a proxy in any way runs its traps. */
export const isProxy = (value: object): boolean => proxies.has(value);

/** The language cannot tell a proxy from its target, so each one is noted as it is made. */
export function watchProxies(): void {
  const { revocable } = Proxy;
  Proxy.revocable = (target, handler) => {
    const made = revocable(target, handler);
    proxies.add(made.proxy);
    return made;
  };
  globalThis.Proxy = new Proxy(Proxy, {
    construct(_, [target, handler]: [object, ProxyHandler<object>]) {
      const proxy = new Proxy(target, handler);
      proxies.add(proxy);
      return proxy;
    },
  });
}
