/** At /tv the hall is laid out for a television, and worked with a remote. */
export const onTv = /^\/tv\/?$/.test(location.pathname);
