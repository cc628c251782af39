// Forms open in a dialog that nothing on the table can unmount, so typing is never wiped.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type Looks } from "./Button";
import { useBackCloses } from "./back";
import { cover } from "./strayTaps";

type Shown = { title: string; content: ComponentChildren };
type Controls = { show: (title: string, content: ComponentChildren) => void; close: () => void };

const DialogControls = createContext<Controls>({ show() {}, close() {} });
export const useDialog = () => useContext(DialogControls);

export function Dialogs(props: { children: ComponentChildren; banner?: ComponentChildren }) {
  const [shown, setShown] = useState<Shown>();
  const close = () => setShown(undefined);
  useBackCloses(Boolean(shown), close);
  // A slow answer to one form must not close another that was opened meanwhile.
  const closeThis = () => setShown((now) => (now === shown ? undefined : now));
  return (
    <DialogControls.Provider
      value={{ show: (title, content) => setShown({ title, content }), close: closeThis }}
    >
      {props.children}
      {shown && (
        <Modal key={shown.title} title={shown.title} banner={props.banner} onClose={close}>
          {shown.content}
        </Modal>
      )}
    </DialogControls.Provider>
  );
}

/** Returns a ref for a dialog that is open while it is on the page, and then gives the focus back. */
export function useModal() {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    cover();
    element?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return dialog;
}

function Modal(props: {
  title: string;
  banner?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const dialog = useModal();
  const id = useId();
  const closed = () => dialog.current?.isConnected && props.onClose();
  return (
    <dialog ref={dialog} class="paper" aria-labelledby={id} onClose={closed}>
      <header>
        <div class="cover" />
        <h2 id={id}>{props.title}</h2>
        {props.banner}
        <Button look="quiet" onClick={props.onClose}>
          Close
        </Button>
      </header>
      {props.children}
    </dialog>
  );
}

export function DialogButton(props: Looks & { title: string; label?: ComponentChildren }) {
  const { show } = useDialog();
  const { title, label = title, children, ...looks } = props;
  return (
    <Button {...looks} onClick={() => show(title, children)}>
      {label}
    </Button>
  );
}
