// Where Windows enters a library that has no C runtime of its own to start.
int DllMainCRTStartup(void *library, unsigned long reason, void *reserved) { return 1; }
