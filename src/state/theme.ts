import { create } from 'zustand';
import { readStored, writeStored } from './storage.ts';

export type Theme = 'light' | 'dark';

export const useTheme = create<Theme>(() => 'light');

function show(theme: Theme): void {
  document.documentElement.dataset['theme'] = theme;
  useTheme.setState(theme, true);
}

/** Follows the system until the user chooses. */
export function startTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const update = () => {
    const chosen = readStored('localStorage', 'theme');
    show(chosen === 'dark' || (chosen !== 'light' && system.matches) ? 'dark' : 'light');
  };
  system.addEventListener('change', update);
  update();
}

export function toggleTheme(): void {
  const theme = useTheme.getState() === 'dark' ? 'light' : 'dark';
  writeStored('localStorage', 'theme', theme);
  show(theme);
}
