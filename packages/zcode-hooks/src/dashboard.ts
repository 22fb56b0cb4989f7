// A bundle of its own, loaded when someone first asks for the dashboard.
export { startDashboard } from '@immune/dashboard'
