import type { Root } from 'mdast';

const ID = /\s*\{#([a-z0-9-]+)\}$/;

/** `## Title \{#id}`. Ids made from the wording would break links when it changes or is translated. */
export function remarkHeadingIds(): (tree: Root, file: { path: string }) => void {
  return (tree, file) => {
    for (const heading of tree.children.filter((node) => node.type === 'heading')) {
      const last = heading.children.at(-1);
      const id = last?.type === 'text' ? ID.exec(last.value)?.[1] : undefined;
      if (!id || last?.type !== 'text') {
        throw new Error(
          `${file.path}:${heading.position?.start.line}: end the heading with \\{#an-id}`,
        );
      }
      last.value = last.value.replace(ID, '');
      heading.data = { ...heading.data, hProperties: { id } };
    }
  };
}
