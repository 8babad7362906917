// The one script for a page's figures, cells and exercises.
import { CodeCell } from './cell/code-cell.ts';
import { BookExercise } from './exercise/book-exercise.ts';
import { LiveFigure } from './figure/live-figure.ts';
import './page/full-screen.ts';
import { TimelinePanel } from './timeline/timeline-panel.ts';
import { VerdictPanel } from './verdict/verdict-panel.ts';

customElements.define('live-figure', LiveFigure);
customElements.define('timeline-panel', TimelinePanel);
customElements.define('verdict-panel', VerdictPanel);
customElements.define('code-cell', CodeCell);
customElements.define('book-exercise', BookExercise);
