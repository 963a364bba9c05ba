/** Ends the task, so that the page can draw and take input before the work goes on. */
export const pause = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
