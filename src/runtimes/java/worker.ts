import { serve } from '../worker/serve.ts';
import { startJava } from './engine.ts';

serve(startJava);
