/** Names that the language and test tools probe on any object. */
const PROBED = new Set(["then", "toJSON", "nodeType", "asymmetricMatch", "$$typeof", "__esModule", "toHTML"]);

/** Wraps a namespace so that reading a member which the sandbox lacks throws, where Foundry might give undefined. */
export function strict<T extends object>(name: string, namespace: T): T {
  return new Proxy(namespace, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || PROBED.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(`${name}.${key} is not available in the sandbox, in this generation, or this early.`);
    },
  });
}
