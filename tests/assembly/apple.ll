; TARGET: arm64-apple-macos
; Mach-O's symbols, sections and relocations, and Apple's variadic calls.

@counter = global i32 0
@borrowed = external global i32
@local = thread_local global i32 3
@text = private constant [3 x i8] c"%d\00"
@llvm.used = appending global [1 x ptr] [ptr @counter], section "llvm.metadata"

; CHECK-LABEL: _addresses:
; CHECK-DAG: adrp {{x[0-9]+}}, _counter@PAGE
; CHECK-DAG: _borrowed@GOTPAGEOFF]
; CHECK-DAG: _local@TLVPPAGEOFF]
define void @addresses() {
  %value = load i32, ptr @borrowed
  store i32 %value, ptr @counter
  store i32 %value, ptr @local
  ret void
}

; CHECK-LABEL: _variadic:
; CHECK: str w0, [sp]
; CHECK: str d0, [sp, #8]
; CHECK: l_text@PAGEOFF
; CHECK: bl _printf
define void @variadic(i32 %number, double %real) {
  call i32 (ptr, ...) @printf(ptr @text, i32 %number, double %real)
  ret void
}

; CHECK: .weak_definition _catches
; CHECK: .cfi_personality 155, ___gxx_personality_v0
; CHECK: __TEXT,__gcc_except_tab
; CHECK: .long __ZTIi@GOT-.
define linkonce_odr void @catches() personality ptr @__gxx_personality_v0 {
  invoke void @addresses() to label %done unwind label %pad
pad:
  landingpad { ptr, i32 } catch ptr @_ZTIi
  br label %done
done:
  ret void
}

; CHECK: .zerofill __DATA,__bss,_counter,4,2
; CHECK: __thread_vars
; CHECK: .no_dead_strip _counter
; CHECK: .subsections_via_symbols

@_ZTIi = external constant ptr
declare i32 @printf(ptr, ...)
declare i32 @__gxx_personality_v0(...)
