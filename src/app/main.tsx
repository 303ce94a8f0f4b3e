import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createApp } from './createApp.tsx';
import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource-variable/source-serif-4/wght.css';
import '@fontsource-variable/source-serif-4/wght-italic.css';
import './tokens.css';
import './base.css';

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(<StrictMode>{createApp()}</StrictMode>);
}
