/** Which of the window's own dialogs is up. */
export const overlay = $state<{ shown?: 'palette' | 'new-campaign' | 'restore-archive' }>({})
