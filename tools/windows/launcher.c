// Kinghall.exe: runs the folder's own Python in this window. With no arguments, that is `kinghall desktop`.
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

#define LONGEST 32768

static HANDLE hall;
static wchar_t self[LONGEST], folder[LONGEST], data[LONGEST], command[3 * LONGEST];

// The hall hears every event too. Ending first would take it down before it has stopped.
static BOOL WINAPI outlast_hall(DWORD event) {
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) WaitForSingleObject(hall, INFINITE);
  return TRUE;
}

static const wchar_t *arguments(void) {
  const wchar_t *at = GetCommandLineW();
  for (BOOL quoted = FALSE; *at && (quoted || *at > L' '); at++) quoted ^= *at == L'"';
  return at + wcsspn(at, L" \t");
}

static BOOL is_chinese(void) { return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE; }

// A click in the window would otherwise select text, and freeze the hall at its next line of output.
static void ignore_clicks(void) {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD mode;
  if (GetConsoleMode(input, &mode)) SetConsoleMode(input, (mode & ~ENABLE_QUICK_EDIT_MODE) | ENABLE_EXTENDED_FLAGS);
}

static void say(const wchar_t *chinese, const wchar_t *english) {
  const wchar_t *text = is_chinese() ? chinese : english;
  DWORD written;
  WriteConsoleW(GetStdHandle(STD_ERROR_HANDLE), text, wcslen(text), &written, NULL);
}

static DWORD run_hall(void) {
  // If this process is killed, the hall and its workers go with it.
  HANDLE job = CreateJobObjectW(NULL, NULL);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  STARTUPINFOW start = {.cb = sizeof start};
  PROCESS_INFORMATION started;
  if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &start, &started)) {
    say(L"请先把整个压缩包解压，再双击解压出来的 Kinghall.exe。\n", L"Unzip the whole file first, and then open Kinghall.exe there.\n");
    return 2;
  }
  hall = started.hProcess;
  AssignProcessToJobObject(job, hall);
  SetConsoleCtrlHandler(outlast_hall, TRUE);
  ResumeThread(started.hThread);
  WaitForSingleObject(hall, INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(hall, &status);
  return status;
}

// Windows enters here, since no C runtime is linked in to call a `main`.
void start(void) {
  GetModuleFileNameW(NULL, self, LONGEST);
  SetEnvironmentVariableW(L"KINGHALL_LAUNCHER", self);
  *wcsrchr(wcscpy(folder, self), L'\\') = 0;
  if (!GetEnvironmentVariableW(L"KINGHALL_DATA", NULL, 0) && ExpandEnvironmentStringsW(L"%LOCALAPPDATA%\\Kinghall", data, LONGEST))
    SetEnvironmentVariableW(L"KINGHALL_DATA", data);
  wcscat(wcscat(wcscpy(command, L"\""), folder), L"\\python\\python.exe\" -I -m kinghall ");
  wcscat(command, *arguments() ? arguments() : L"desktop");

  DWORD sharers[2];
  BOOL owns_window = GetConsoleProcessList(sharers, 2) == 1;
  if (owns_window) {
    SetConsoleTitleW(is_chinese() ? L"国王棋牌：关闭此窗口即打烊" : L"Kinghall: close this window to stop");
    ignore_clicks();
  }
  DWORD status = run_hall();
  if (status && owns_window && !*arguments()) {
    say(L"按回车键关闭。", L"Press Enter to close.");
    getchar();
  }
  ExitProcess(status);
}
