// A build can be put on any server, so a notebook learns where the book is as it is downloaded.
import { saveFile } from '../dom.ts';
import { toast } from '../page/toast.ts';

async function download(link: HTMLAnchorElement): Promise<void> {
  try {
    const text = await (await fetch(link.href)).text();
    const { metadata } = JSON.parse(text) as { metadata: { book_url: string } };
    const here = new URL(import.meta.env.BASE_URL, location.href).href;
    saveFile(link.download, text.replaceAll(metadata.book_url, here));
  } catch {
    await toast('notebook.failed', {}, { area: 'teachers' });
  }
}

for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-notebook]')) {
  link.onclick = (event) => {
    event.preventDefault();
    void download(link);
  };
}
