/*
 * Paths are UTF-8, which the program's manifest makes the code page of the calls that end in A and
 * of the C library.
 */
#include "base/system.h"

#ifdef _WIN32
#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <windows.h>

enum { LONGEST_PATH = 4096, SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* Sets errno from the last error. Returns false. */
static bool failed(void)
{
    static const struct {
        DWORD code;
        int number;
    } errors[] = {{ERROR_FILE_NOT_FOUND, ENOENT},
                  {ERROR_PATH_NOT_FOUND, ENOENT},
                  {ERROR_INVALID_NAME, ENOENT},
                  {ERROR_INVALID_DRIVE, ENOENT},
                  {ERROR_BAD_PATHNAME, ENOENT},
                  {ERROR_BAD_NETPATH, ENOENT},
                  {ERROR_BAD_NET_NAME, ENOENT},
                  {ERROR_DIRECTORY, ENOTDIR},
                  {ERROR_ALREADY_EXISTS, EEXIST},
                  {ERROR_ACCESS_DENIED, EACCES},
                  {ERROR_SHARING_VIOLATION, EBUSY},
                  {ERROR_WRITE_PROTECT, EROFS},
                  {ERROR_DISK_FULL, ENOSPC},
                  {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
                  {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG}};
    errno = EIO;
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++)
        if (errors[i].code == GetLastError())
            errno = errors[i].number;
    return false;
}

/*
 * A file can't be replaced while a virus scanner, a browser or another run reads it, and a name
 * can't be used while it is being deleted. Those pass, so a call that has failed is tried again
 * for a second. `naps` starts at 0. Sets errno.
 */
static bool is_worth_retrying(int *naps)
{
    enum { MOST_NAPS = 10 };
    failed();
    if ((errno != EACCES && errno != EBUSY) || *naps == MOST_NAPS)
        return false;
    Sleep(1U << (*naps)++);
    return true;
}

/* Of a file or a folder. */
static HANDLE open_handle(const char *path, DWORD access)
{
    HANDLE handle;
    int naps = 0;
    do
        handle = CreateFileA(path, access, SHARE_ALL, NULL, OPEN_EXISTING,
                             FILE_FLAG_BACKUP_SEMANTICS, NULL);
    while (handle == INVALID_HANDLE_VALUE && is_worth_retrying(&naps));
    return handle == INVALID_HANDLE_VALUE ? NULL : handle;
}

static bool get_information(const char *path, BY_HANDLE_FILE_INFORMATION *information)
{
    const HANDLE handle = open_handle(path, 0);
    if (!handle)
        return false;
    const bool got = GetFileInformationByHandle(handle, information) || failed();
    CloseHandle(handle);
    return got;
}

static bool has_attribute(const char *path, DWORD attribute)
{
    const DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & attribute;
}

/* Such as NUL. Before Windows 11, so is NUL.h, in any folder. */
static bool is_device(const char *path)
{
    char full[MAX_PATH] = "";
    GetFullPathNameA(path, sizeof full, full, NULL);
    return strncmp(full, "\\\\.\\", 4) == 0 && !strchr(full, ':');
}

static const char *from_wide(Arena *arena, const WCHAR *wide)
{
    const int size = WideCharToMultiByte(CP_ACP, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = ARENA_NEW(arena, char, (size_t)size + 1);
    WideCharToMultiByte(CP_ACP, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

static WCHAR *to_wide(Arena *arena, const char *text)
{
    const size_t room = strlen(text) + 1;
    WCHAR *wide = ARENA_NEW(arena, WCHAR, room);
    MultiByteToWideChar(CP_ACP, 0, text, -1, wide, (int)room);
    return wide;
}

/* With no dots or spaces at its end, and with no name shortened as in SPRITE~1.PNG. */
const char *system_absolute_path(Arena *arena, const char *path)
{
    WCHAR full[LONGEST_PATH];
    const DWORD length = GetFullPathNameW(to_wide(arena, path), LONGEST_PATH, full, NULL);
    if (!length || length >= LONGEST_PATH)
        return path;
    if (wcschr(full, '~'))
        GetLongPathNameW(full, full, LONGEST_PATH);
    CharUpperBuffW(full, 1); /* the drive */
    return from_wide(arena, full);
}

int system_cores(void)
{
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int)info.dwNumberOfProcessors;
}

unsigned long system_user(void)
{
    return 0;
}

static time_t seconds_of(FILETIME time)
{
    const int64_t ticks_a_second = 10000000, from_1601_to_1970 = 11644473600;
    const int64_t ticks = (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
    return ticks / ticks_a_second - from_1601_to_1970;
}

/* The C library's stat follows no links, and fails on a device and on a folder's last slash. */
bool system_status(const char *path, struct stat *status)
{
    *status = (struct stat){.st_mode = S_IFCHR};
    BY_HANDLE_FILE_INFORMATION file;
    if (is_device(path))
        return true;
    if (!get_information(path, &file))
        return false;
    status->st_mode = (file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? S_IFDIR : S_IFREG) |
                      (file.dwFileAttributes & FILE_ATTRIBUTE_READONLY ? 0 : S_IWRITE) | S_IREAD;
    status->st_size = (int64_t)file.nFileSizeHigh << 32 | file.nFileSizeLow;
    status->st_atime = seconds_of(file.ftLastAccessTime);
    status->st_mtime = seconds_of(file.ftLastWriteTime);
    return true;
}

/* Unlike fopen, this lets an editor rename or delete the file meanwhile. */
FILE *system_open(const char *path)
{
    if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) {
        errno = EISDIR;
        return NULL;
    }
    const HANDLE handle = open_handle(path, GENERIC_READ);
    if (!handle)
        return NULL;
    const int descriptor = _open_osfhandle((intptr_t)handle, _O_RDONLY | _O_BINARY);
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, "rb");
    if (descriptor < 0)
        CloseHandle(handle);
    else if (!file)
        _close(descriptor);
    return file;
}

/* utime drops the fraction of the second, which can leave an output older than its input. */
void system_touch(const char *path)
{
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    const HANDLE handle = open_handle(path, FILE_WRITE_ATTRIBUTES);
    if (!handle)
        return;
    SetFileTime(handle, NULL, NULL, &now);
    CloseHandle(handle);
}

/* A read-only file can't be removed or replaced. Returns whether it was one, and now is not. */
static bool make_writable(const char *path)
{
    return has_attribute(path, FILE_ATTRIBUTE_READONLY) && _chmod(path, S_IREAD | S_IWRITE) == 0;
}

bool system_remove(const char *path)
{
    return DeleteFileA(path) || (make_writable(path) && DeleteFileA(path));
}

bool system_make_folder(const char *path)
{
    for (int naps = 0; !CreateDirectoryA(path, NULL);)
        if (!is_worth_retrying(&naps))
            return false;
    return true;
}

bool system_is_folder(const char *path)
{
    return has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) &&
           !has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT);
}

static void close_search(void *search)
{
    FindClose(search);
}

/* The C library's readdir has too little room for a long name in UTF-8. */
PathList system_list_folder(Arena *arena, const char *path)
{
    PathList names = {0};
    WIN32_FIND_DATAW entry;
    void **held = arena_add_cleanup(arena, close_search);
    const char *pattern = arena_printf(arena, "%s%s*", path, *path_name(path) ? "/" : "");
    const HANDLE search = FindFirstFileW(to_wide(arena, pattern), &entry);
    if (search == INVALID_HANDLE_VALUE)
        return names;
    *held = search;
    do
        *LIST_ADD(arena, &names) = from_wide(arena, entry.cFileName);
    while (FindNextFileW(search, &entry));
    FindClose(search);
    *held = NULL;
    return names;
}

bool system_replace(const char *from, const char *to)
{
    const bool was_read_only = make_writable(to);
    for (int naps = 0; !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);) {
        if (is_worth_retrying(&naps))
            continue;
        /* Where this run could make a file, that is what "access denied" nearly always means. */
        const int error = errno == EACCES ? EBUSY : errno;
        if (was_read_only)
            _chmod(to, S_IREAD);
        errno = error;
        return false;
    }
    return true;
}

bool system_swap(const char *a, const char *b)
{
    (void)a;
    (void)b;
    errno = ENOSYS;
    return false;
}

const char *system_link_target(Arena *arena, const char *path)
{
    /* OneDrive's files are reparse points too, but not of this kind. */
    WIN32_FIND_DATAW entry;
    if (!has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT) ||
        !FindClose(FindFirstFileW(to_wide(arena, path), &entry)) ||
        entry.dwReserved0 != IO_REPARSE_TAG_SYMLINK)
        return NULL;
    const HANDLE handle = open_handle(path, 0);
    if (!handle)
        return NULL;
    WCHAR target[LONGEST_PATH];
    const DWORD length = GetFinalPathNameByHandleW(handle, target, LONGEST_PATH, 0);
    CloseHandle(handle);
    /* It starts \\?\, after which only one kind of slash serves. After //?/, both do. */
    return length && length < LONGEST_PATH ? path_beside(arena, "", from_wide(arena, target))
                                           : NULL;
}

/* Every holder opens the folder to write. One who wants it alone lets no other writer in. */
bool system_lock_folder(const char *path, LockKind kind, FolderLock *lock)
{
    const bool alone = kind == LOCK_ALONE;
    for (int naps = 0;;) {
        const HANDLE folder = CreateFileA(
            path, FILE_ADD_FILE, FILE_SHARE_READ | (alone ? FILE_SHARE_DELETE : FILE_SHARE_WRITE),
            NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
        *lock = (FolderLock)folder;
        if (folder != INVALID_HANDLE_VALUE)
            return true;
        if (!alone && is_worth_retrying(&naps))
            continue;
        errno = alone || errno == ENOENT || errno == EBUSY ? EAGAIN : errno;
        return false;
    }
}

void system_unlock_folder(FolderLock lock)
{
    CloseHandle((HANDLE)lock);
}

const char *system_file_identity(Arena *arena, const char *path)
{
    BY_HANDLE_FILE_INFORMATION file;
    if (is_device(path) || !get_information(path, &file))
        return NULL;
    /* Some shared disks don't number their files. */
    return file.nFileIndexHigh || file.nFileIndexLow
               ? arena_printf(arena, "%lx:%lx:%lx", file.dwVolumeSerialNumber, file.nFileIndexHigh,
                              file.nFileIndexLow)
               : from_wide(arena, CharUpperW(to_wide(arena, system_absolute_path(arena, path))));
}

const char *system_name_fault(const char *path)
{
    if (strpbrk(path + path_root_length(path), "<>:\"|?*"))
        return "on Windows, a name can't hold any of < > : \" | ? *";
    if (*path_ending(path) && _strnicmp(path_name(path), "NUL.", 4) != 0 && is_device(path))
        return "Windows keeps this name for a device, whatever its ending";
    return NULL;
}

/* Windows runs this on a new thread for Ctrl-C or a closing window, and then ends the program. */
static SRWLOCK holders = SRWLOCK_INIT;

static BOOL WINAPI wait_for_holders(DWORD event)
{
    (void)event;
    AcquireSRWLockExclusive(&holders);
    ReleaseSRWLockExclusive(&holders);
    return FALSE;
}

void *system_hold_signals(Arena *arena)
{
    SetConsoleCtrlHandler(wait_for_holders, TRUE);
    AcquireSRWLockShared(&holders);
    return arena;
}

void system_release_signals(void *held)
{
    (void)held;
    ReleaseSRWLockShared(&holders);
    SetConsoleCtrlHandler(wait_for_holders, FALSE);
}

void system_expect_use(void *memory, size_t size)
{
    (void)memory;
    (void)size;
}

#endif
