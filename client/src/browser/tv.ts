/** At /tv the hall is laid out for a television, and worked with a remote. */
export const onTv = /^\/tv\/?$/.test(location.pathname) || location.search === "?on=tv";

/** Links between the hall's two pages, which keep a TV in its own layout. */
export const HALL_PATH = onTv ? "/tv" : "/";
export const DOWNLOAD_PATH = onTv ? "/download?on=tv" : "/download";
