import { Fragment, type ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { GLOSSARY } from "@/components/ui/glossary";

export function GlossaryDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog shape="wide" title="Glossary" onClose={onClose}>
      <dl tabIndex={0} data-autofocus className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5 outline-none">
        {Object.entries(GLOSSARY).map(([word, meaning]) => (
          <Fragment key={word}>
            <dt className="font-medium">{word}</dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
