/* Is linked into a program that is recorded, and `crates/instrument` puts in the calls. It must be
   optimised: a function that calls no other keeps its frame where that of a hook would go. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* `recorder.js` has these. */
#define RECORDER(name) __attribute__((import_module("recorder"), import_name(#name))) void tell_##name
RECORDER(reserve)(uintptr_t stack);
RECORDER(enter)(int function, uintptr_t frame);
RECORDER(anchor)(int number, uintptr_t address);
RECORDER(line)(int line);
RECORDER(turn)(void);
RECORDER(result)(int64_t value);
RECORDER(leave)(void);
RECORDER(write)(void *address, size_t size);
RECORDER(fill)(void *address, int byte, size_t size);
RECORDER(block)(void *address, size_t size);
RECORDER(overflow)(void);

#define HOOK(name) __attribute__((export_name("hook_" #name))) hook_##name

/* The linker would drop the imports that only the added code calls. */
void HOOK(imports)(void) { tell_reserve(0), tell_enter(0, 0), tell_anchor(0, 0), tell_line(0), tell_turn(); }

/* Below this lie the frames of the library, which has most of the writes and no variable to show. */
static uintptr_t __attribute__((address_space(1))) own_stack;
void HOOK(calling)(uintptr_t stack) { own_stack = stack; }

#define STORE(name, Value, Stored) \
  void HOOK(name)(char *base, Value value, uintptr_t offset, int is_own) { \
    Stored stored = value; \
    __builtin_memcpy(base + offset, &stored, sizeof stored); \
    if (is_own || (uintptr_t)(base + offset) >= own_stack) tell_write(base + offset, sizeof stored); \
  }
STORE(i32_8, int32_t, int8_t)
STORE(i32_16, int32_t, int16_t)
STORE(i32, int32_t, int32_t)
STORE(i64_8, int64_t, int8_t)
STORE(i64_16, int64_t, int16_t)
STORE(i64_32, int64_t, int32_t)
STORE(i64, int64_t, int64_t)
STORE(f32, float, float)
STORE(f64, double, double)

void HOOK(copy)(void *to, void *from, size_t size, uintptr_t offset, int is_own) {
  __builtin_memmove(to, from, size);
  if (is_own || (uintptr_t)to >= own_stack) tell_write(to, size);
}
void HOOK(fill)(void *to, int byte, size_t size, uintptr_t offset, int is_own) {
  __builtin_memset(to, byte, size);
  if (is_own || (uintptr_t)to >= own_stack) tell_fill(to, byte, size);
}

int32_t HOOK(leave_i32)(int32_t value) { return tell_result(value), tell_leave(), value; }
int64_t HOOK(leave_i64)(int64_t value) { return tell_result(value), tell_leave(), value; }

/* Only the size of its block tells how many elements a pointer has. */
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), __real_free(void *block);
static void *told(void *block, size_t size) { return tell_block(block, block ? size : 0), block; }
void *__wrap_malloc(size_t size) { return told(__real_malloc(size), size); }
void *__wrap_calloc(size_t count, size_t size) { return told(__real_calloc(count, size), count * size); }
void *__wrap_realloc(void *block, size_t size) { return told(__real_realloc(told(block, 0), size), size); }
void __wrap_free(void *block) { __real_free(told(block, 0)); }

/* Nothing is buffered, so that output comes at the step that prints it. */
FILE *__real_fopen(const char *name, const char *mode);
FILE *__real_freopen(const char *name, const char *mode, FILE *file);
static FILE *unbuffered(FILE *file, const char *mode) {
  if (file && *mode != 'r') setvbuf(file, NULL, _IONBF, 0);
  return file;
}
FILE *__wrap_fopen(const char *name, const char *mode) { return unbuffered(__real_fopen(name, mode), mode); }
FILE *__wrap_freopen(const char *name, const char *mode, FILE *file) {
  return unbuffered(__real_freopen(name, mode, file), mode);
}
__attribute__((constructor(101))) static void unbuffer_console(void) { unbuffered(stdout, "w"); }

/* The same for `ios_base::init`, by the flag `unitbuf`. */
struct stream { void *methods; unsigned flags; };
void __real__ZNSt3__28ios_base4initEPv(struct stream *stream, void *buffer);
void __wrap__ZNSt3__28ios_base4initEPv(struct stream *stream, void *buffer) {
  __real__ZNSt3__28ios_base4initEPv(stream, buffer);
  stream->flags |= 0x2000;
}

/* Clang's checks call these, and the program goes on with the wrapped number. */
#define OVERFLOW(name) \
  void __ubsan_handle_##name(const char **file, uintptr_t left, uintptr_t right) { overflow_in(*file); }
static void overflow_in(const char *file) {
  if (file && __builtin_strcmp(file, "program") == 0) tell_overflow();
}
OVERFLOW(add_overflow)
OVERFLOW(sub_overflow)
OVERFLOW(mul_overflow)
OVERFLOW(divrem_overflow)
OVERFLOW(implicit_conversion)
void __ubsan_handle_negate_overflow(const char **file, uintptr_t value) { overflow_in(*file); }
