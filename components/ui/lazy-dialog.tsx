import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from "react";

/**
 * A dialog whose script is fetched when it is first opened. React's own `lazy` would hold it back for 300 ms,
 * and would take the screen down, with any unsaved edit, once the server has stopped.
 */
export function lazyDialog<Props extends { onClose: () => void }>(
  load: () => Promise<(props: Props) => ReactNode>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  // biome-ignore lint/correctness/noComponentHookFactories: called once, at the top of a module, like `lazy`
  return function LazyDialog(props) {
    const [Dialog, setDialog] = useState(() => loaded);
    // The screen's frame already says that the server has stopped.
    const giveUp = useEffectEvent(() => props.onClose());
    useEffect(() => {
      load().then(
        (found) => {
          loaded = found;
          setDialog(() => found);
        },
        () => giveUp(),
      );
    }, []);
    return Dialog && <Dialog {...props} />;
  };
}
