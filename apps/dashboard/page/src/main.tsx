import { createRoot } from 'react-dom/client'
import { App } from './app.tsx'
import { watch } from './live.ts'
import './styles/index.css'

void watch().then(() => createRoot(document.querySelector('#root')!).render(<App />))
