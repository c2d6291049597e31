; The forms that ordinary programs seldom use.
target datalayout = "e-m:e-i64:64-i128:128-n32:64-S128"
module asm ".globl marker"

%0 = type <{ i8, %"quoted name" }>
%"quoted name" = type { [0 x i8], <2 x half> }
%hidden = type opaque
$group = comdat largest

@0 = private unnamed_addr constant [4 x i8] c"a\\\22\FF", section ".text.data", align 2
@"1" = weak_odr hidden thread_local(initialexec) global i200 -5, comdat($group), !custom !0
@"caf\C3\A9" = addrspace(1) externally_initialized global %0 <{ i8 1, %"quoted name" { [0 x i8] undef, <2 x half> splat (half 0xH3C00) } }>
@numbers = global { float, double, fp128, x86_fp80, bfloat } { float 0x3FB99999A0000000, double -2.5e-3, fp128 0xL00000000000000003FFF000000000000, x86_fp80 0xK3FFF8000000000000000, bfloat 0xR3F80 }
@relative = constant i32 trunc (i64 sub (i64 ptrtoint (ptr dso_local_equivalent @everything to i64), i64 ptrtoint (ptr @relative to i64)) to i32), code_model "small"
@target = global ptr blockaddress(@everything, %computed), no_sanitize_address
@outside = extern_weak global %hidden
@inner = protected alias i8, getelementptr inbounds inrange(-1, 3) (i8, ptr @0, i64 1)
@chosen = ifunc void (), ptr @resolver

define internal ptr @resolver() prefix i32 1 {
  ret ptr null
}

define preserve_mostcc range(i32 0, 9) i32 @everything(ptr byval({ i64, i8 }) align 8 %0, <4 x float> nofpclass(nan) %v, ...) cold "key"="value" section ".text.x" align 16 gc "shadow-stack" personality ptr @resolver {
  %list = alloca ptr, i32 2, align 16
  %2 = va_arg ptr %list, i32
  %5 = load atomic volatile i32, ptr %0 syncscope("singlethread") acquire, align 4
  %pair = cmpxchg weak ptr %0, i32 %2, i32 %5 acq_rel monotonic, align 4
  %old = atomicrmw volatile uinc_wrap ptr %0, i32 1 seq_cst, align 4
  fence release
  %negated = fneg nnan ninf <4 x float> %v
  %mixed = shufflevector <4 x float> %v, <4 x float> %negated, <2 x i32> <i32 7, i32 poison>
  %lane = extractelement <2 x float> %mixed, i8 0
  %less = fcmp fast ult float %lane, 1.0
  %pointers = getelementptr nusw nuw i8, ptr %0, <2 x i64> <i64 0, i64 1>
  %joined = or disjoint i32 %2, %old
  %frozen = freeze i32 %joined
  %nested = insertvalue { i1, [2 x i32] } zeroinitializer, i32 %frozen, 1, 1
  %same = icmp samesign ult i32 %2, 3
  call void @llvm.assume(i1 true) [ "align"(ptr %0, i64 8), "nonnull"(ptr %list) ]
  callbr void asm sideeffect "b ${0:l}", "!i"() to label %plain [label %computed]
plain:
  indirectbr ptr %0, [label %computed]
computed:
  %result = notail call cc 42 i32 (ptr, ...) %0(ptr null, double 1.0) nounwind, !custom !{!"inline", i32 1}
  ret i32 %result
}

declare void @llvm.assume(i1 noundef)

!named = !{!0}
!0 = distinct !{!0, null, !"text", ptr @relative}
