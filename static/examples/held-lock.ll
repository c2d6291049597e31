; ModuleID = 'input.cpp'
source_filename = "input.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%"struct.std::__n4861::coroutine_handle" = type { ptr }
%union.pthread_mutex_t = type { %struct.__pthread_mutex_s, [8 x i8] }
%struct.__pthread_mutex_s = type { i32, i32, i32, i32, i32, i32, %struct.__pthread_internal_list }
%struct.__pthread_internal_list = type { ptr, ptr }
%"struct.Detached::promise_type" = type { i8 }
%struct.Detached = type { i8 }
%"struct.std::__n4861::suspend_never" = type { i8 }
%"class.std::lock_guard" = type { ptr }
%struct.Later = type { i8 }
%"struct.std::__n4861::coroutine_handle.0" = type { ptr }
%"class.std::__mutex_base" = type { %union.pthread_mutex_t }

$_ZN8Detached12promise_type17get_return_objectEv = comdat any

$_ZN8Detached12promise_type15initial_suspendEv = comdat any

$_ZNKSt7__n486113suspend_never11await_readyEv = comdat any

$_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE = comdat any

$_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv = comdat any

$_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv = comdat any

$_ZNKSt7__n486113suspend_never12await_resumeEv = comdat any

$_ZNSt10lock_guardISt5mutexEC2ERS0_ = comdat any

$_ZNKSt7__n486114suspend_always11await_readyEv = comdat any

$_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE = comdat any

$_ZNKSt7__n486114suspend_always12await_resumeEv = comdat any

$_ZNSt10lock_guardISt5mutexED2Ev = comdat any

$_ZN8Detached12promise_type11return_voidEv = comdat any

$_ZN8Detached12promise_type19unhandled_exceptionEv = comdat any

$__clang_call_terminate = comdat any

$_ZN8Detached12promise_type13final_suspendEv = comdat any

$_ZNKSt7__n486116coroutine_handleIvE6resumeEv = comdat any

$_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC2Ev = comdat any

$_ZNSt7__n486116coroutine_handleIvE12from_addressEPv = comdat any

$_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv = comdat any

$_ZNSt7__n486116coroutine_handleIvEC2Ev = comdat any

$_ZNSt5mutex4lockEv = comdat any

$_ZNSt5mutex6unlockEv = comdat any

@waiting = dso_local global %"struct.std::__n4861::coroutine_handle" zeroinitializer, align 8, !dbg !0
@mutex = dso_local global { %union.pthread_mutex_t } { %union.pthread_mutex_t { %struct.__pthread_mutex_s zeroinitializer, [8 x i8] undef } }, align 8, !dbg !5
@balance = dso_local global i64 0, align 8, !dbg !87

; Function Attrs: mustprogress noinline optnone presplitcoroutine uwtable
define dso_local void @_Z7depositl(i64 noundef %amount) #0 personality ptr @__gxx_personality_v0 !dbg !1032 {
entry:
  %amount.addr = alloca i64, align 8, !coro.outside.frame !1036
  %amount1 = alloca i64, align 8
  %__promise = alloca %"struct.Detached::promise_type", align 1
  %exn.slot = alloca ptr, align 8
  %ehselector.slot = alloca i32, align 4
  %undef.agg.tmp = alloca %struct.Detached, align 1
  %ref.tmp = alloca %"struct.std::__n4861::suspend_never", align 1
  %undef.agg.tmp4 = alloca %"struct.std::__n4861::suspend_never", align 1
  %guard = alloca %"class.std::lock_guard", align 8
  %ref.tmp8 = alloca %struct.Later, align 1
  %ref.tmp27 = alloca %"struct.std::__n4861::suspend_never", align 1
  %undef.agg.tmp28 = alloca %"struct.std::__n4861::suspend_never", align 1
  store i64 %amount, ptr %amount.addr, align 8
    #dbg_declare(ptr %amount.addr, !1037, !DIExpression(), !1038)
  %0 = call token @llvm.coro.id(i32 16, ptr %__promise, ptr null, ptr null), !dbg !1039
  %1 = call i1 @llvm.coro.alloc(token %0), !dbg !1039
  br i1 %1, label %coro.alloc, label %coro.init, !dbg !1039

coro.alloc:                                       ; preds = %entry
  %2 = call i64 @llvm.coro.size.i64(), !dbg !1040
  %call = call noalias noundef nonnull ptr @_Znwm(i64 noundef %2) #17, !dbg !1040
  br label %coro.init, !dbg !1039

coro.init:                                        ; preds = %coro.alloc, %entry
  %3 = phi ptr [ null, %entry ], [ %call, %coro.alloc ], !dbg !1039
  %4 = call ptr @llvm.coro.begin(token %0, ptr %3), !dbg !1039
  call void @llvm.lifetime.start.p0(ptr %amount1) #2, !dbg !1041
    #dbg_declare(ptr %amount1, !1037, !DIExpression(), !1042)
  %5 = load i64, ptr %amount.addr, align 8, !dbg !1041
  store i64 %5, ptr %amount1, align 8, !dbg !1041
  call void @llvm.lifetime.start.p0(ptr %__promise) #2, !dbg !1040
    #dbg_declare(ptr %__promise, !1043, !DIExpression(), !1042)
  invoke void @_ZN8Detached12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont unwind label %lpad, !dbg !1040

invoke.cont:                                      ; preds = %coro.init
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !1040
  invoke void @_ZN8Detached12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont3 unwind label %lpad2, !dbg !1040

invoke.cont3:                                     ; preds = %invoke.cont
  %call5 = call noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !1040
  br i1 %call5, label %init.ready, label %init.suspend, !dbg !1040

init.suspend:                                     ; preds = %invoke.cont3
  %6 = call token @llvm.coro.save(ptr null), !dbg !1040
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp, ptr %4, ptr @_Z7depositl.__await_suspend_wrapper__init) #2, !dbg !1040
  %7 = call i8 @llvm.coro.suspend(token %6, i1 false), !dbg !1040
  switch i8 %7, label %coro.ret [
    i8 0, label %init.ready
    i8 1, label %init.cleanup
  ], !dbg !1040

init.cleanup:                                     ; preds = %init.suspend
  br label %cleanup, !dbg !1040

lpad:                                             ; preds = %coro.init
  %8 = landingpad { ptr, i32 }
          cleanup, !dbg !1076
  %9 = extractvalue { ptr, i32 } %8, 0, !dbg !1076
  store ptr %9, ptr %exn.slot, align 8, !dbg !1076
  %10 = extractvalue { ptr, i32 } %8, 1, !dbg !1076
  store i32 %10, ptr %ehselector.slot, align 4, !dbg !1076
  br label %ehcleanup36, !dbg !1076

lpad2:                                            ; preds = %invoke.cont
  %11 = landingpad { ptr, i32 }
          cleanup, !dbg !1076
  %12 = extractvalue { ptr, i32 } %11, 0, !dbg !1076
  store ptr %12, ptr %exn.slot, align 8, !dbg !1076
  %13 = extractvalue { ptr, i32 } %11, 1, !dbg !1076
  store i32 %13, ptr %ehselector.slot, align 4, !dbg !1076
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !1040
  br label %ehcleanup33, !dbg !1040

init.ready:                                       ; preds = %init.suspend, %invoke.cont3
  call void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !1040
  br label %cleanup, !dbg !1040

cleanup:                                          ; preds = %init.ready, %init.cleanup
  %cleanup.dest.slot.0 = phi i32 [ 0, %init.ready ], [ 2, %init.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !1040
  switch i32 %cleanup.dest.slot.0, label %cleanup35 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  call void @llvm.lifetime.start.p0(ptr %guard) #2, !dbg !1077
    #dbg_declare(ptr %guard, !1079, !DIExpression(), !1112)
  invoke void @_ZNSt10lock_guardISt5mutexEC2ERS0_(ptr noundef nonnull align 8 dereferenceable(8) %guard, ptr noundef nonnull align 8 dereferenceable(48) @mutex)
          to label %invoke.cont7 unwind label %lpad6, !dbg !1112

invoke.cont7:                                     ; preds = %cleanup.cont
  call void @llvm.lifetime.start.p0(ptr %ref.tmp8) #2, !dbg !1113
  %call9 = call noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp8) #2, !dbg !1113
  br i1 %call9, label %await.ready, label %await.suspend, !dbg !1114

await.suspend:                                    ; preds = %invoke.cont7
  %14 = call token @llvm.coro.save(ptr null), !dbg !1114
  invoke void @llvm.coro.await.suspend.void(ptr %ref.tmp8, ptr %4, ptr @_Z7depositl.__await_suspend_wrapper__await)
          to label %invoke.cont11 unwind label %lpad10, !dbg !1114

invoke.cont11:                                    ; preds = %await.suspend
  %15 = call i8 @llvm.coro.suspend(token %14, i1 false), !dbg !1114
  switch i8 %15, label %coro.ret [
    i8 0, label %await.ready
    i8 1, label %await.cleanup
  ], !dbg !1114

await.cleanup:                                    ; preds = %invoke.cont11
  br label %cleanup12, !dbg !1114

lpad6:                                            ; preds = %cleanup.cont
  %16 = landingpad { ptr, i32 }
          catch ptr null, !dbg !1115
  %17 = extractvalue { ptr, i32 } %16, 0, !dbg !1115
  store ptr %17, ptr %exn.slot, align 8, !dbg !1115
  %18 = extractvalue { ptr, i32 } %16, 1, !dbg !1115
  store i32 %18, ptr %ehselector.slot, align 4, !dbg !1115
  br label %ehcleanup, !dbg !1115

lpad10:                                           ; preds = %await.suspend
  %19 = landingpad { ptr, i32 }
          catch ptr null, !dbg !1115
  %20 = extractvalue { ptr, i32 } %19, 0, !dbg !1115
  store ptr %20, ptr %exn.slot, align 8, !dbg !1115
  %21 = extractvalue { ptr, i32 } %19, 1, !dbg !1115
  store i32 %21, ptr %ehselector.slot, align 4, !dbg !1115
  call void @llvm.lifetime.end.p0(ptr %ref.tmp8) #2, !dbg !1114
  call void @_ZNSt10lock_guardISt5mutexED2Ev(ptr noundef nonnull align 8 dereferenceable(8) %guard) #2, !dbg !1076
  br label %ehcleanup, !dbg !1076

await.ready:                                      ; preds = %invoke.cont11, %invoke.cont7
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp8) #2, !dbg !1113
  br label %cleanup12, !dbg !1114

cleanup12:                                        ; preds = %await.ready, %await.cleanup
  %cleanup.dest.slot.1 = phi i32 [ 0, %await.ready ], [ 2, %await.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp8) #2, !dbg !1114
  switch i32 %cleanup.dest.slot.1, label %cleanup15 [
    i32 0, label %cleanup.cont14
  ]

cleanup.cont14:                                   ; preds = %cleanup12
  %22 = load i64, ptr %amount1, align 8, !dbg !1116
  %23 = load i64, ptr @balance, align 8, !dbg !1117
  %add = add nsw i64 %23, %22, !dbg !1117
  store i64 %add, ptr @balance, align 8, !dbg !1117
  br label %cleanup15, !dbg !1076

cleanup15:                                        ; preds = %cleanup.cont14, %cleanup12
  %cleanup.dest.slot.2 = phi i32 [ %cleanup.dest.slot.1, %cleanup12 ], [ 0, %cleanup.cont14 ], !dbg !1042
  call void @_ZNSt10lock_guardISt5mutexED2Ev(ptr noundef nonnull align 8 dereferenceable(8) %guard) #2, !dbg !1076
  call void @llvm.lifetime.end.p0(ptr %guard) #2, !dbg !1076
  switch i32 %cleanup.dest.slot.2, label %cleanup35 [
    i32 0, label %cleanup.cont18
  ]

cleanup.cont18:                                   ; preds = %cleanup15
  invoke void @_ZN8Detached12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont20 unwind label %lpad19, !dbg !1040

invoke.cont20:                                    ; preds = %cleanup.cont18
  br label %coro.final, !dbg !1040

ehcleanup:                                        ; preds = %lpad10, %lpad6
  call void @llvm.lifetime.end.p0(ptr %guard) #2, !dbg !1076
  br label %catch, !dbg !1076

lpad19:                                           ; preds = %cleanup.cont18
  %24 = landingpad { ptr, i32 }
          catch ptr null, !dbg !1076
  %25 = extractvalue { ptr, i32 } %24, 0, !dbg !1076
  store ptr %25, ptr %exn.slot, align 8, !dbg !1076
  %26 = extractvalue { ptr, i32 } %24, 1, !dbg !1076
  store i32 %26, ptr %ehselector.slot, align 4, !dbg !1076
  br label %catch, !dbg !1076

catch:                                            ; preds = %lpad19, %ehcleanup
  %exn = load ptr, ptr %exn.slot, align 8, !dbg !1040
  %27 = call ptr @__cxa_begin_catch(ptr %exn) #2, !dbg !1040
  invoke void @_ZN8Detached12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont22 unwind label %lpad21, !dbg !1040

invoke.cont22:                                    ; preds = %catch
  invoke void @__cxa_end_catch()
          to label %invoke.cont24 unwind label %lpad23, !dbg !1040

invoke.cont24:                                    ; preds = %invoke.cont22
  br label %try.cont, !dbg !1040

try.cont:                                         ; preds = %invoke.cont24
  br label %coro.final, !dbg !1040

coro.final:                                       ; preds = %try.cont, %invoke.cont20
  call void @llvm.lifetime.start.p0(ptr %ref.tmp27) #2, !dbg !1040
  call void @_ZN8Detached12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise) #2, !dbg !1040
  %call29 = call noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp27) #2, !dbg !1040
  br i1 %call29, label %final.ready, label %final.suspend, !dbg !1040

final.suspend:                                    ; preds = %coro.final
  %28 = call token @llvm.coro.save(ptr null), !dbg !1040
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp27, ptr %4, ptr @_Z7depositl.__await_suspend_wrapper__final) #2, !dbg !1040
  %29 = call i8 @llvm.coro.suspend(token %28, i1 true), !dbg !1040
  switch i8 %29, label %coro.ret [
    i8 0, label %final.ready
    i8 1, label %final.cleanup
  ], !dbg !1040

final.cleanup:                                    ; preds = %final.suspend
  br label %cleanup30, !dbg !1040

lpad21:                                           ; preds = %catch
  %30 = landingpad { ptr, i32 }
          cleanup, !dbg !1076
  %31 = extractvalue { ptr, i32 } %30, 0, !dbg !1076
  store ptr %31, ptr %exn.slot, align 8, !dbg !1076
  %32 = extractvalue { ptr, i32 } %30, 1, !dbg !1076
  store i32 %32, ptr %ehselector.slot, align 4, !dbg !1076
  invoke void @__cxa_end_catch()
          to label %invoke.cont26 unwind label %terminate.lpad, !dbg !1040

lpad23:                                           ; preds = %invoke.cont22
  %33 = landingpad { ptr, i32 }
          cleanup, !dbg !1076
  %34 = extractvalue { ptr, i32 } %33, 0, !dbg !1076
  store ptr %34, ptr %exn.slot, align 8, !dbg !1076
  %35 = extractvalue { ptr, i32 } %33, 1, !dbg !1076
  store i32 %35, ptr %ehselector.slot, align 4, !dbg !1076
  br label %ehcleanup33, !dbg !1076

invoke.cont26:                                    ; preds = %lpad21
  br label %ehcleanup33, !dbg !1040

final.ready:                                      ; preds = %final.suspend, %coro.final
  call void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp27) #2, !dbg !1040
  br label %cleanup30, !dbg !1040

cleanup30:                                        ; preds = %final.ready, %final.cleanup
  %cleanup.dest.slot.3 = phi i32 [ 0, %final.ready ], [ 2, %final.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp27) #2, !dbg !1040
  switch i32 %cleanup.dest.slot.3, label %cleanup35 [
    i32 0, label %cleanup.cont32
  ]

cleanup.cont32:                                   ; preds = %cleanup30
  br label %cleanup35, !dbg !1040

cleanup35:                                        ; preds = %cleanup.cont32, %cleanup30, %cleanup15, %cleanup
  %cleanup.dest.slot.4 = phi i32 [ %cleanup.dest.slot.0, %cleanup ], [ %cleanup.dest.slot.2, %cleanup15 ], [ %cleanup.dest.slot.3, %cleanup30 ], [ 0, %cleanup.cont32 ], !dbg !1042
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !1040
  call void @llvm.lifetime.end.p0(ptr %amount1) #2, !dbg !1040
  %36 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !1040
  %37 = icmp ne ptr %36, null, !dbg !1040
  br i1 %37, label %coro.free, label %after.coro.free, !dbg !1040

coro.free:                                        ; preds = %cleanup35
  %38 = call i64 @llvm.coro.size.i64(), !dbg !1040
  call void @_ZdlPvm(ptr noundef %36, i64 noundef %38) #2, !dbg !1040
  br label %after.coro.free, !dbg !1040

after.coro.free:                                  ; preds = %cleanup35, %coro.free
  switch i32 %cleanup.dest.slot.4, label %unreachable [
    i32 0, label %cleanup.cont41
    i32 2, label %coro.ret
  ]

cleanup.cont41:                                   ; preds = %after.coro.free
  br label %coro.ret, !dbg !1040

coro.ret:                                         ; preds = %cleanup.cont41, %after.coro.free, %final.suspend, %invoke.cont11, %init.suspend
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !1040
  ret void, !dbg !1040

ehcleanup33:                                      ; preds = %invoke.cont26, %lpad23, %lpad2
  call void @llvm.coro.end(ptr null, i1 true, token none), !dbg !1040
  %39 = call i1 @llvm.coro.is_in_ramp(), !dbg !1040
  br i1 %39, label %cleanup.cont34, label %eh.resume, !dbg !1040

cleanup.cont34:                                   ; preds = %ehcleanup33
  br label %ehcleanup36, !dbg !1040

ehcleanup36:                                      ; preds = %cleanup.cont34, %lpad
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !1040
  call void @llvm.lifetime.end.p0(ptr %amount1) #2, !dbg !1040
  %40 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !1040
  %41 = icmp ne ptr %40, null, !dbg !1040
  br i1 %41, label %coro.free43, label %after.coro.free44, !dbg !1040

coro.free43:                                      ; preds = %ehcleanup36
  %42 = call i64 @llvm.coro.size.i64(), !dbg !1040
  call void @_ZdlPvm(ptr noundef %40, i64 noundef %42) #2, !dbg !1040
  br label %after.coro.free44, !dbg !1040

after.coro.free44:                                ; preds = %ehcleanup36, %coro.free43
  br label %eh.resume, !dbg !1040

eh.resume:                                        ; preds = %after.coro.free44, %ehcleanup33
  %exn45 = load ptr, ptr %exn.slot, align 8, !dbg !1040
  %sel = load i32, ptr %ehselector.slot, align 4, !dbg !1040
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn45, 0, !dbg !1040
  %lpad.val46 = insertvalue { ptr, i32 } %lpad.val, i32 %sel, 1, !dbg !1040
  resume { ptr, i32 } %lpad.val46, !dbg !1040

terminate.lpad:                                   ; preds = %lpad21
  %43 = landingpad { ptr, i32 }
          catch ptr null, !dbg !1040
  %44 = extractvalue { ptr, i32 } %43, 0, !dbg !1040
  call void @__clang_call_terminate(ptr %44) #18, !dbg !1040
  unreachable, !dbg !1040

unreachable:                                      ; preds = %after.coro.free
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare token @llvm.coro.id(i32, ptr readnone, ptr readonly captures(none), ptr) #1

; Function Attrs: nounwind
declare i1 @llvm.coro.alloc(token) #2

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znwm(i64 noundef) #3

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #4

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr writeonly) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !1118 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1119, !DIExpression(), !1121)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !1122
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !1123 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1124, !DIExpression(), !1125)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !1126
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !1127 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1128, !DIExpression(), !1130)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 true, !dbg !1131
}

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #7

; Function Attrs: alwaysinline mustprogress
define internal void @_Z7depositl.__await_suspend_wrapper__init(ptr noundef nonnull %0, ptr noundef %1) #8 !dbg !1132 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !1134, !DIExpression(), !1135)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !1136, !DIExpression(), !1135)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !1137
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %ref.tmp, i32 0, i32 0, !dbg !1137
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !1137
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !1137
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !1137
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !1137
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !1137
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !1137
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !1137
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !1137
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !1137
  ret void, !dbg !1137
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) #6 comdat !dbg !1138 {
entry:
  %0 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %0, i32 0, i32 0
  store ptr %.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1139, !DIExpression(), !1140)
    #dbg_declare(ptr %0, !1141, !DIExpression(), !1142)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !1143
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv(ptr noundef %__a) #6 comdat !dbg !1144 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %__a.addr = alloca ptr, align 8
  store ptr %__a, ptr %__a.addr, align 8
    #dbg_declare(ptr %__a.addr, !1188, !DIExpression(), !1189)
    #dbg_declare(ptr %retval, !1190, !DIExpression(), !1191)
  call void @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !1191
  %0 = load ptr, ptr %__a.addr, align 8, !dbg !1192
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !1193
  store ptr %0, ptr %_M_fr_ptr, align 8, !dbg !1194
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !1195
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !1195
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !1195
  ret i64 %coerce.val.pi, !dbg !1195
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local i64 @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !1196 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1197, !DIExpression(), !1199)
  %this1 = load ptr, ptr %this.addr, align 8
  %call = call noundef ptr @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this1) #2, !dbg !1200
  %call2 = call i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %call) #2, !dbg !1201
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !1201
  %coerce.val.ip = inttoptr i64 %call2 to ptr, !dbg !1201
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !1201
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !1202
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !1202
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !1202
  ret i64 %coerce.val.pi, !dbg !1202
}

declare void @llvm.coro.await.suspend.void(ptr, ptr, ptr)

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #2

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !1203 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1204, !DIExpression(), !1205)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !1206
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

; Function Attrs: mustprogress noinline optnone uwtable
define linkonce_odr dso_local void @_ZNSt10lock_guardISt5mutexEC2ERS0_(ptr noundef nonnull align 8 dereferenceable(8) %this, ptr noundef nonnull align 8 dereferenceable(48) %__m) unnamed_addr #9 comdat !dbg !1207 {
entry:
  %this.addr = alloca ptr, align 8
  %__m.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1208, !DIExpression(), !1210)
  store ptr %__m, ptr %__m.addr, align 8
    #dbg_declare(ptr %__m.addr, !1211, !DIExpression(), !1212)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_device = getelementptr inbounds nuw %"class.std::lock_guard", ptr %this1, i32 0, i32 0, !dbg !1213
  %0 = load ptr, ptr %__m.addr, align 8, !dbg !1214, !nonnull !1036, !align !1215
  store ptr %0, ptr %_M_device, align 8, !dbg !1213
  %_M_device2 = getelementptr inbounds nuw %"class.std::lock_guard", ptr %this1, i32 0, i32 0, !dbg !1216
  %1 = load ptr, ptr %_M_device2, align 8, !dbg !1216, !nonnull !1036, !align !1215
  call void @_ZNSt5mutex4lockEv(ptr noundef nonnull align 8 dereferenceable(48) %1), !dbg !1218
  ret void, !dbg !1219
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !1220 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1234, !DIExpression(), !1236)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 false, !dbg !1237
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z7depositl.__await_suspend_wrapper__await(ptr noundef nonnull %0, ptr noundef %1) #8 !dbg !1238 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !1239, !DIExpression(), !1240)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !1241, !DIExpression(), !1240)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !1242
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %ref.tmp, i32 0, i32 0, !dbg !1242
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !1242
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !1242
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !1242
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !1242
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !1242
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !1242
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !1242
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !1242
  call void @_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4), !dbg !1242
  ret void, !dbg !1242
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %self.coerce) #6 comdat !dbg !1243 {
entry:
  %self = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %self, i32 0, i32 0
  store ptr %self.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1251, !DIExpression(), !1253)
    #dbg_declare(ptr %self, !1254, !DIExpression(), !1255)
  %this1 = load ptr, ptr %this.addr, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 @waiting, ptr align 8 %self, i64 8, i1 false), !dbg !1256
  ret void, !dbg !1257
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !1258 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1259, !DIExpression(), !1260)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !1261
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNSt10lock_guardISt5mutexED2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 !dbg !1262 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1263, !DIExpression(), !1264)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_device = getelementptr inbounds nuw %"class.std::lock_guard", ptr %this1, i32 0, i32 0, !dbg !1265
  %0 = load ptr, ptr %_M_device, align 8, !dbg !1265, !nonnull !1036, !align !1215
  invoke void @_ZNSt5mutex6unlockEv(ptr noundef nonnull align 8 dereferenceable(48) %0)
          to label %invoke.cont unwind label %terminate.lpad, !dbg !1267

invoke.cont:                                      ; preds = %entry
  ret void, !dbg !1268

terminate.lpad:                                   ; preds = %entry
  %1 = landingpad { ptr, i32 }
          catch ptr null, !dbg !1267
  %2 = extractvalue { ptr, i32 } %1, 0, !dbg !1267
  call void @__clang_call_terminate(ptr %2) #18, !dbg !1267
  unreachable, !dbg !1267
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !1269 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1270, !DIExpression(), !1271)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !1272
}

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !1273 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1274, !DIExpression(), !1275)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !1276
}

declare void @__cxa_end_catch()

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #10 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #2
  call void @_ZSt9terminatev() #18
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !1277 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1278, !DIExpression(), !1279)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !1280
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z7depositl.__await_suspend_wrapper__final(ptr noundef nonnull %0, ptr noundef %1) #8 !dbg !1281 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !1282, !DIExpression(), !1283)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !1284, !DIExpression(), !1283)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !1285
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %ref.tmp, i32 0, i32 0, !dbg !1285
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !1285
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !1285
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !1285
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !1285
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !1285
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !1285
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !1285
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !1285
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !1285
  ret void, !dbg !1285
}

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #2

; Function Attrs: nounwind memory(none)
declare i1 @llvm.coro.is_in_ramp() #4

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) #11

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr readonly captures(none)) #12

; Function Attrs: mustprogress noinline norecurse optnone uwtable
define dso_local noundef i32 @main() #13 !dbg !1286 {
entry:
  %undef.agg.tmp = alloca %struct.Detached, align 1
  %undef.agg.tmp1 = alloca %struct.Detached, align 1
  call void @_Z7depositl(i64 noundef 10), !dbg !1287
  call void @_Z7depositl(i64 noundef 20), !dbg !1288
  call void @_ZNKSt7__n486116coroutine_handleIvE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) @waiting), !dbg !1289
  ret i32 0, !dbg !1290
}

; Function Attrs: mustprogress noinline optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486116coroutine_handleIvE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #9 comdat !dbg !1291 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1292, !DIExpression(), !1294)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !1295
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !1295
  call void @llvm.coro.resume(ptr %0), !dbg !1296
  ret void, !dbg !1297
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #6 comdat !dbg !1298 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1299, !DIExpression(), !1301)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %this1, i32 0, i32 0, !dbg !1302
  store ptr null, ptr %_M_fr_ptr, align 8, !dbg !1302
  ret void, !dbg !1303
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %__a) #6 comdat !dbg !1304 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %__a.addr = alloca ptr, align 8
  store ptr %__a, ptr %__a.addr, align 8
    #dbg_declare(ptr %__a.addr, !1305, !DIExpression(), !1306)
    #dbg_declare(ptr %retval, !1307, !DIExpression(), !1308)
  call void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !1308
  %0 = load ptr, ptr %__a.addr, align 8, !dbg !1309
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !1310
  store ptr %0, ptr %_M_fr_ptr, align 8, !dbg !1311
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !1312
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !1312
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !1312
  ret i64 %coerce.val.pi, !dbg !1312
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !1313 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1314, !DIExpression(), !1315)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %this1, i32 0, i32 0, !dbg !1316
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !1316
  ret ptr %0, !dbg !1317
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #6 comdat !dbg !1318 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1319, !DIExpression(), !1321)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !1322
  store ptr null, ptr %_M_fr_ptr, align 8, !dbg !1322
  ret void, !dbg !1323
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #14

declare void @llvm.coro.resume(ptr)

; Function Attrs: mustprogress noinline optnone uwtable
define linkonce_odr dso_local void @_ZNSt5mutex4lockEv(ptr noundef nonnull align 8 dereferenceable(48) %this) #9 comdat !dbg !1324 {
entry:
  %this.addr = alloca ptr, align 8
  %__e = alloca i32, align 4
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1325, !DIExpression(), !1327)
  %this1 = load ptr, ptr %this.addr, align 8
    #dbg_declare(ptr %__e, !1328, !DIExpression(), !1329)
  %_M_mutex = getelementptr inbounds nuw %"class.std::__mutex_base", ptr %this1, i32 0, i32 0, !dbg !1330
  %call = call noundef i32 @_ZL20__gthread_mutex_lockP15pthread_mutex_t(ptr noundef %_M_mutex), !dbg !1331
  store i32 %call, ptr %__e, align 4, !dbg !1329
  %0 = load i32, ptr %__e, align 4, !dbg !1332
  %tobool = icmp ne i32 %0, 0, !dbg !1332
  br i1 %tobool, label %if.then, label %if.end, !dbg !1332

if.then:                                          ; preds = %entry
  %1 = load i32, ptr %__e, align 4, !dbg !1334
  call void @_ZSt20__throw_system_errori(i32 noundef %1) #19, !dbg !1335
  unreachable, !dbg !1335

if.end:                                           ; preds = %entry
  ret void, !dbg !1336
}

; Function Attrs: mustprogress noinline optnone uwtable
define internal noundef i32 @_ZL20__gthread_mutex_lockP15pthread_mutex_t(ptr noundef %__mutex) #9 !dbg !1337 {
entry:
  %retval = alloca i32, align 4
  %__mutex.addr = alloca ptr, align 8
  store ptr %__mutex, ptr %__mutex.addr, align 8
    #dbg_declare(ptr %__mutex.addr, !1341, !DIExpression(), !1342)
  %call = call noundef i32 @_ZL18__gthread_active_pv(), !dbg !1343
  %tobool = icmp ne i32 %call, 0, !dbg !1343
  br i1 %tobool, label %if.then, label %if.else, !dbg !1343

if.then:                                          ; preds = %entry
  %0 = load ptr, ptr %__mutex.addr, align 8, !dbg !1345
  %call1 = call i32 @pthread_mutex_lock(ptr noundef %0) #2, !dbg !1346
  store i32 %call1, ptr %retval, align 4, !dbg !1347
  br label %return, !dbg !1347

if.else:                                          ; preds = %entry
  store i32 0, ptr %retval, align 4, !dbg !1348
  br label %return, !dbg !1348

return:                                           ; preds = %if.else, %if.then
  %1 = load i32, ptr %retval, align 4, !dbg !1349
  ret i32 %1, !dbg !1349
}

; Function Attrs: noreturn
declare void @_ZSt20__throw_system_errori(i32 noundef) #15

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define internal noundef i32 @_ZL18__gthread_active_pv() #6 !dbg !1350 {
entry:
  ret i32 1, !dbg !1351
}

; Function Attrs: nounwind
declare i32 @pthread_mutex_lock(ptr noundef) #16

; Function Attrs: mustprogress noinline optnone uwtable
define linkonce_odr dso_local void @_ZNSt5mutex6unlockEv(ptr noundef nonnull align 8 dereferenceable(48) %this) #9 comdat !dbg !1352 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !1353, !DIExpression(), !1354)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_mutex = getelementptr inbounds nuw %"class.std::__mutex_base", ptr %this1, i32 0, i32 0, !dbg !1355
  %call = call noundef i32 @_ZL22__gthread_mutex_unlockP15pthread_mutex_t(ptr noundef %_M_mutex), !dbg !1356
  ret void, !dbg !1357
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define internal noundef i32 @_ZL22__gthread_mutex_unlockP15pthread_mutex_t(ptr noundef %__mutex) #6 !dbg !1358 {
entry:
  %retval = alloca i32, align 4
  %__mutex.addr = alloca ptr, align 8
  store ptr %__mutex, ptr %__mutex.addr, align 8
    #dbg_declare(ptr %__mutex.addr, !1359, !DIExpression(), !1360)
  %call = call noundef i32 @_ZL18__gthread_active_pv(), !dbg !1361
  %tobool = icmp ne i32 %call, 0, !dbg !1361
  br i1 %tobool, label %if.then, label %if.else, !dbg !1361

if.then:                                          ; preds = %entry
  %0 = load ptr, ptr %__mutex.addr, align 8, !dbg !1363
  %call1 = call i32 @pthread_mutex_unlock(ptr noundef %0) #2, !dbg !1364
  store i32 %call1, ptr %retval, align 4, !dbg !1365
  br label %return, !dbg !1365

if.else:                                          ; preds = %entry
  store i32 0, ptr %retval, align 4, !dbg !1366
  br label %return, !dbg !1366

return:                                           ; preds = %if.else, %if.then
  %1 = load i32, ptr %retval, align 4, !dbg !1367
  ret i32 %1, !dbg !1367
}

; Function Attrs: nounwind
declare i32 @pthread_mutex_unlock(ptr noundef) #16

attributes #0 = { mustprogress noinline optnone presplitcoroutine uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #2 = { nounwind }
attributes #3 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #4 = { nounwind memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress noinline nounwind optnone uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #7 = { nomerge nounwind }
attributes #8 = { alwaysinline mustprogress "sample-profile-suffix-elision-policy"="selected" }
attributes #9 = { mustprogress noinline optnone uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #10 = { noinline noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #11 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #12 = { nounwind memory(argmem: read) }
attributes #13 = { mustprogress noinline norecurse optnone uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #14 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #15 = { noreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #16 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #17 = { allocsize(0) }
attributes #18 = { noreturn nounwind }
attributes #19 = { noreturn }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!1024, !1025, !1026, !1027, !1028, !1029, !1030}
!llvm.ident = !{!1031}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "waiting", scope: !2, file: !3, line: 15, type: !989, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, producer: "clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, imports: !89, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "d301b2498e6bae22825e9111c92f713f")
!4 = !{!0, !5, !87}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "mutex", scope: !2, file: !3, line: 21, type: !7, isLocal: false, isDefinition: true)
!7 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "mutex", scope: !9, file: !8, line: 83, size: 384, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !10, identifier: "_ZTSSt5mutex")
!8 = !DIFile(filename: "/usr/include/c++/bits/std_mutex.h", directory: "")
!9 = !DINamespace(name: "std", scope: null)
!10 = !{!11, !62, !66, !67, !72, !76, !77, !81, !82}
!11 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !7, baseType: !12, extraData: i32 0)
!12 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "__mutex_base", scope: !9, file: !8, line: 57, size: 384, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !13, identifier: "_ZTSSt12__mutex_base")
!13 = !{!14, !49, !53, !58}
!14 = !DIDerivedType(tag: DW_TAG_member, name: "_M_mutex", scope: !12, file: !8, line: 63, baseType: !15, size: 384, flags: DIFlagProtected)
!15 = !DIDerivedType(tag: DW_TAG_typedef, name: "__native_type", scope: !12, file: !8, line: 60, baseType: !16, flags: DIFlagProtected)
!16 = !DIDerivedType(tag: DW_TAG_typedef, name: "__gthread_mutex_t", file: !17, line: 50, baseType: !18)
!17 = !DIFile(filename: "/usr/include/c++/bits/gthr-default.h", directory: "", checksumkind: CSK_MD5, checksum: "2b776226aee81fadf7f1c03e8f650eb7")
!18 = !DIDerivedType(tag: DW_TAG_typedef, name: "pthread_mutex_t", file: !19, line: 72, baseType: !20)
!19 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/pthreadtypes.h", directory: "", checksumkind: CSK_MD5, checksum: "735e3bf264ff9d8f5d95898b1692fbdb")
!20 = distinct !DICompositeType(tag: DW_TAG_union_type, file: !19, line: 67, size: 384, flags: DIFlagTypePassByValue, elements: !21, identifier: "_ZTS15pthread_mutex_t")
!21 = !{!22, !42, !47}
!22 = !DIDerivedType(tag: DW_TAG_member, name: "__data", scope: !20, file: !19, line: 69, baseType: !23, size: 320)
!23 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__pthread_mutex_s", file: !24, line: 27, size: 320, flags: DIFlagTypePassByValue, elements: !25, identifier: "_ZTS17__pthread_mutex_s")
!24 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/struct_mutex.h", directory: "", checksumkind: CSK_MD5, checksum: "551442a7d088961d0c40e7a80d36dbb2")
!25 = !{!26, !28, !30, !31, !32, !33, !34}
!26 = !DIDerivedType(tag: DW_TAG_member, name: "__lock", scope: !23, file: !24, line: 29, baseType: !27, size: 32)
!27 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!28 = !DIDerivedType(tag: DW_TAG_member, name: "__count", scope: !23, file: !24, line: 30, baseType: !29, size: 32, offset: 32)
!29 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!30 = !DIDerivedType(tag: DW_TAG_member, name: "__owner", scope: !23, file: !24, line: 31, baseType: !27, size: 32, offset: 64)
!31 = !DIDerivedType(tag: DW_TAG_member, name: "__nusers", scope: !23, file: !24, line: 33, baseType: !29, size: 32, offset: 96)
!32 = !DIDerivedType(tag: DW_TAG_member, name: "__kind", scope: !23, file: !24, line: 58, baseType: !27, size: 32, offset: 128)
!33 = !DIDerivedType(tag: DW_TAG_member, name: "__spins", scope: !23, file: !24, line: 63, baseType: !27, size: 32, offset: 160)
!34 = !DIDerivedType(tag: DW_TAG_member, name: "__list", scope: !23, file: !24, line: 64, baseType: !35, size: 128, offset: 192)
!35 = !DIDerivedType(tag: DW_TAG_typedef, name: "__pthread_list_t", file: !36, line: 55, baseType: !37)
!36 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/thread-shared-types.h", directory: "", checksumkind: CSK_MD5, checksum: "04c81e86d34dad9c99ad006d32e47a0d")
!37 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__pthread_internal_list", file: !36, line: 51, size: 128, flags: DIFlagTypePassByValue, elements: !38, identifier: "_ZTS23__pthread_internal_list")
!38 = !{!39, !41}
!39 = !DIDerivedType(tag: DW_TAG_member, name: "__prev", scope: !37, file: !36, line: 53, baseType: !40, size: 64)
!40 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!41 = !DIDerivedType(tag: DW_TAG_member, name: "__next", scope: !37, file: !36, line: 54, baseType: !40, size: 64, offset: 64)
!42 = !DIDerivedType(tag: DW_TAG_member, name: "__size", scope: !20, file: !19, line: 70, baseType: !43, size: 384)
!43 = !DICompositeType(tag: DW_TAG_array_type, baseType: !44, size: 384, elements: !45)
!44 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!45 = !{!46}
!46 = !DISubrange(count: 48)
!47 = !DIDerivedType(tag: DW_TAG_member, name: "__align", scope: !20, file: !19, line: 71, baseType: !48, size: 64)
!48 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!49 = !DISubprogram(name: "__mutex_base", linkageName: "_ZNSt12__mutex_baseC4Ev", scope: !12, file: !8, line: 65, type: !50, scopeLine: 65, flags: DIFlagProtected | DIFlagPrototyped, spFlags: 0)
!50 = !DISubroutineType(types: !51)
!51 = !{null, !52}
!52 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!53 = !DISubprogram(name: "__mutex_base", linkageName: "_ZNSt12__mutex_baseC4ERKS_", scope: !12, file: !8, line: 78, type: !54, scopeLine: 78, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!54 = !DISubroutineType(types: !55)
!55 = !{null, !52, !56}
!56 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !57, size: 64)
!57 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!58 = !DISubprogram(name: "operator=", linkageName: "_ZNSt12__mutex_baseaSERKS_", scope: !12, file: !8, line: 79, type: !59, scopeLine: 79, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!59 = !DISubroutineType(types: !60)
!60 = !{!61, !52, !56}
!61 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !12, size: 64)
!62 = !DISubprogram(name: "mutex", linkageName: "_ZNSt5mutexC4Ev", scope: !7, file: !8, line: 91, type: !63, scopeLine: 91, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!63 = !DISubroutineType(types: !64)
!64 = !{null, !65}
!65 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!66 = !DISubprogram(name: "~mutex", linkageName: "_ZNSt5mutexD4Ev", scope: !7, file: !8, line: 92, type: !63, scopeLine: 92, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!67 = !DISubprogram(name: "mutex", linkageName: "_ZNSt5mutexC4ERKS_", scope: !7, file: !8, line: 94, type: !68, scopeLine: 94, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!68 = !DISubroutineType(types: !69)
!69 = !{null, !65, !70}
!70 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !71, size: 64)
!71 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !7)
!72 = !DISubprogram(name: "operator=", linkageName: "_ZNSt5mutexaSERKS_", scope: !7, file: !8, line: 95, type: !73, scopeLine: 95, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!73 = !DISubroutineType(types: !74)
!74 = !{!75, !65, !70}
!75 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !7, size: 64)
!76 = !DISubprogram(name: "lock", linkageName: "_ZNSt5mutex4lockEv", scope: !7, file: !8, line: 98, type: !63, scopeLine: 98, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!77 = !DISubprogram(name: "try_lock", linkageName: "_ZNSt5mutex8try_lockEv", scope: !7, file: !8, line: 108, type: !78, scopeLine: 108, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!78 = !DISubroutineType(types: !79)
!79 = !{!80, !65}
!80 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!81 = !DISubprogram(name: "unlock", linkageName: "_ZNSt5mutex6unlockEv", scope: !7, file: !8, line: 115, type: !63, scopeLine: 115, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!82 = !DISubprogram(name: "native_handle", linkageName: "_ZNSt5mutex13native_handleEv", scope: !7, file: !8, line: 122, type: !83, scopeLine: 122, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!83 = !DISubroutineType(types: !84)
!84 = !{!85, !65}
!85 = !DIDerivedType(tag: DW_TAG_typedef, name: "native_handle_type", scope: !7, file: !8, line: 86, baseType: !86, flags: DIFlagPublic)
!86 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!87 = !DIGlobalVariableExpression(var: !88, expr: !DIExpression())
!88 = distinct !DIGlobalVariable(name: "balance", scope: !2, file: !3, line: 22, type: !48, isLocal: false, isDefinition: true)
!89 = !{!90, !146, !150, !167, !170, !175, !183, !191, !195, !202, !206, !210, !212, !214, !218, !230, !234, !240, !246, !248, !252, !256, !260, !264, !278, !280, !284, !288, !292, !294, !300, !304, !308, !310, !312, !316, !324, !328, !332, !336, !338, !344, !346, !353, !358, !362, !366, !370, !374, !378, !380, !382, !386, !390, !394, !396, !400, !404, !406, !408, !412, !418, !423, !428, !429, !430, !431, !432, !433, !434, !435, !436, !437, !438, !445, !449, !452, !455, !458, !460, !462, !464, !467, !470, !473, !476, !479, !481, !486, !490, !493, !496, !498, !500, !502, !504, !507, !510, !513, !516, !519, !521, !525, !529, !534, !540, !542, !544, !546, !548, !550, !552, !554, !556, !558, !560, !562, !564, !566, !570, !574, !578, !584, !588, !592, !597, !599, !603, !607, !611, !621, !623, !627, !631, !635, !639, !643, !647, !651, !655, !659, !663, !667, !669, !673, !677, !681, !687, !691, !695, !697, !701, !705, !711, !713, !717, !721, !725, !729, !733, !737, !741, !742, !743, !744, !746, !747, !748, !749, !750, !751, !752, !756, !762, !767, !771, !773, !775, !777, !779, !786, !790, !794, !798, !802, !806, !811, !815, !817, !821, !827, !831, !836, !838, !840, !844, !848, !850, !852, !854, !856, !860, !862, !864, !868, !872, !876, !880, !884, !888, !890, !894, !898, !902, !906, !908, !910, !914, !918, !919, !920, !921, !922, !923, !928, !932, !933, !938, !942, !947, !952, !956, !962, !966, !968, !972, !979, !984}
!90 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !91, file: !92, line: 68)
!91 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "exception_ptr", scope: !93, file: !92, line: 90, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !94, identifier: "_ZTSNSt15__exception_ptr13exception_ptrE")
!92 = !DIFile(filename: "/usr/include/c++/bits/exception_ptr.h", directory: "", checksumkind: CSK_MD5, checksum: "e8a32dcadc5d06d341e371fb480b7b44")
!93 = !DINamespace(name: "__exception_ptr", scope: !9)
!94 = !{!95, !97, !101, !104, !105, !110, !111, !115, !121, !125, !129, !132, !133, !136, !139}
!95 = !DIDerivedType(tag: DW_TAG_member, name: "_M_exception_object", scope: !91, file: !92, line: 92, baseType: !96, size: 64)
!96 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!97 = !DISubprogram(name: "exception_ptr", linkageName: "_ZNSt15__exception_ptr13exception_ptrC4EPv", scope: !91, file: !92, line: 94, type: !98, scopeLine: 94, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!98 = !DISubroutineType(types: !99)
!99 = !{null, !100, !96}
!100 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !91, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!101 = !DISubprogram(name: "_M_addref", linkageName: "_ZNSt15__exception_ptr13exception_ptr9_M_addrefEv", scope: !91, file: !92, line: 96, type: !102, scopeLine: 96, flags: DIFlagPrototyped, spFlags: 0)
!102 = !DISubroutineType(types: !103)
!103 = !{null, !100}
!104 = !DISubprogram(name: "_M_release", linkageName: "_ZNSt15__exception_ptr13exception_ptr10_M_releaseEv", scope: !91, file: !92, line: 97, type: !102, scopeLine: 97, flags: DIFlagPrototyped, spFlags: 0)
!105 = !DISubprogram(name: "_M_get", linkageName: "_ZNKSt15__exception_ptr13exception_ptr6_M_getEv", scope: !91, file: !92, line: 99, type: !106, scopeLine: 99, flags: DIFlagPrototyped, spFlags: 0)
!106 = !DISubroutineType(types: !107)
!107 = !{!96, !108}
!108 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !109, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!109 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !91)
!110 = !DISubprogram(name: "exception_ptr", linkageName: "_ZNSt15__exception_ptr13exception_ptrC4Ev", scope: !91, file: !92, line: 107, type: !102, scopeLine: 107, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!111 = !DISubprogram(name: "exception_ptr", linkageName: "_ZNSt15__exception_ptr13exception_ptrC4ERKS0_", scope: !91, file: !92, line: 109, type: !112, scopeLine: 109, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!112 = !DISubroutineType(types: !113)
!113 = !{null, !100, !114}
!114 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !109, size: 64)
!115 = !DISubprogram(name: "exception_ptr", linkageName: "_ZNSt15__exception_ptr13exception_ptrC4EDn", scope: !91, file: !92, line: 112, type: !116, scopeLine: 112, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!116 = !DISubroutineType(types: !117)
!117 = !{null, !100, !118}
!118 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !9, file: !119, line: 302, baseType: !120)
!119 = !DIFile(filename: "/usr/include/c++/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "fd0c235258299de84551be61e6e8eb87")
!120 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!121 = !DISubprogram(name: "exception_ptr", linkageName: "_ZNSt15__exception_ptr13exception_ptrC4EOS0_", scope: !91, file: !92, line: 116, type: !122, scopeLine: 116, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!122 = !DISubroutineType(types: !123)
!123 = !{null, !100, !124}
!124 = !DIDerivedType(tag: DW_TAG_rvalue_reference_type, baseType: !91, size: 64)
!125 = !DISubprogram(name: "operator=", linkageName: "_ZNSt15__exception_ptr13exception_ptraSERKS0_", scope: !91, file: !92, line: 129, type: !126, scopeLine: 129, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!126 = !DISubroutineType(types: !127)
!127 = !{!128, !100, !114}
!128 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !91, size: 64)
!129 = !DISubprogram(name: "operator=", linkageName: "_ZNSt15__exception_ptr13exception_ptraSEOS0_", scope: !91, file: !92, line: 133, type: !130, scopeLine: 133, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!130 = !DISubroutineType(types: !131)
!131 = !{!128, !100, !124}
!132 = !DISubprogram(name: "~exception_ptr", linkageName: "_ZNSt15__exception_ptr13exception_ptrD4Ev", scope: !91, file: !92, line: 140, type: !102, scopeLine: 140, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!133 = !DISubprogram(name: "swap", linkageName: "_ZNSt15__exception_ptr13exception_ptr4swapERS0_", scope: !91, file: !92, line: 143, type: !134, scopeLine: 143, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!134 = !DISubroutineType(types: !135)
!135 = !{null, !100, !128}
!136 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt15__exception_ptr13exception_ptrcvbEv", scope: !91, file: !92, line: 155, type: !137, scopeLine: 155, flags: DIFlagPublic | DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!137 = !DISubroutineType(types: !138)
!138 = !{!80, !108}
!139 = !DISubprogram(name: "__cxa_exception_type", linkageName: "_ZNKSt15__exception_ptr13exception_ptr20__cxa_exception_typeEv", scope: !91, file: !92, line: 176, type: !140, scopeLine: 176, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!140 = !DISubroutineType(types: !141)
!141 = !{!142, !108}
!142 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !143, size: 64)
!143 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !144)
!144 = !DICompositeType(tag: DW_TAG_class_type, name: "type_info", scope: !9, file: !145, line: 92, size: 128, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!145 = !DIFile(filename: "/usr/include/c++/typeinfo", directory: "")
!146 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !93, entity: !147, file: !92, line: 84)
!147 = !DISubprogram(name: "rethrow_exception", linkageName: "_ZSt17rethrow_exceptionNSt15__exception_ptr13exception_ptrE", scope: !9, file: !92, line: 80, type: !148, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: 0)
!148 = !DISubroutineType(types: !149)
!149 = !{null, !91}
!150 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !151, file: !166, line: 64)
!151 = !DIDerivedType(tag: DW_TAG_typedef, name: "mbstate_t", file: !152, line: 6, baseType: !153)
!152 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/types/mbstate_t.h", directory: "", checksumkind: CSK_MD5, checksum: "ba8742313715e20e434cf6ccb2db98e3")
!153 = !DIDerivedType(tag: DW_TAG_typedef, name: "__mbstate_t", file: !154, line: 21, baseType: !155)
!154 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/types/__mbstate_t.h", directory: "", checksumkind: CSK_MD5, checksum: "82911a3e689448e3691ded3e0b471a55")
!155 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !154, line: 13, size: 64, flags: DIFlagTypePassByValue, elements: !156, identifier: "_ZTS11__mbstate_t")
!156 = !{!157, !158}
!157 = !DIDerivedType(tag: DW_TAG_member, name: "__count", scope: !155, file: !154, line: 15, baseType: !27, size: 32)
!158 = !DIDerivedType(tag: DW_TAG_member, name: "__value", scope: !155, file: !154, line: 20, baseType: !159, size: 32, offset: 32)
!159 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !155, file: !154, line: 16, size: 32, flags: DIFlagTypePassByValue, elements: !160, identifier: "_ZTSN11__mbstate_tUt_E")
!160 = !{!161, !162}
!161 = !DIDerivedType(tag: DW_TAG_member, name: "__wch", scope: !159, file: !154, line: 18, baseType: !29, size: 32)
!162 = !DIDerivedType(tag: DW_TAG_member, name: "__wchb", scope: !159, file: !154, line: 19, baseType: !163, size: 32)
!163 = !DICompositeType(tag: DW_TAG_array_type, baseType: !44, size: 32, elements: !164)
!164 = !{!165}
!165 = !DISubrange(count: 4)
!166 = !DIFile(filename: "/usr/include/c++/cwchar", directory: "")
!167 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !168, file: !166, line: 141)
!168 = !DIDerivedType(tag: DW_TAG_typedef, name: "wint_t", file: !169, line: 20, baseType: !29)
!169 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/types/wint_t.h", directory: "", checksumkind: CSK_MD5, checksum: "aa31b53ef28dc23152ceb41e2763ded3")
!170 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !171, file: !166, line: 143)
!171 = !DISubprogram(name: "btowc", scope: !172, file: !172, line: 285, type: !173, flags: DIFlagPrototyped, spFlags: 0)
!172 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/wchar.h", directory: "", checksumkind: CSK_MD5, checksum: "c2c1588988a2a89d06792ce221872236")
!173 = !DISubroutineType(types: !174)
!174 = !{!168, !27}
!175 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !176, file: !166, line: 144)
!176 = !DISubprogram(name: "fgetwc", scope: !172, file: !172, line: 744, type: !177, flags: DIFlagPrototyped, spFlags: 0)
!177 = !DISubroutineType(types: !178)
!178 = !{!168, !179}
!179 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !180, size: 64)
!180 = !DIDerivedType(tag: DW_TAG_typedef, name: "__FILE", file: !181, line: 5, baseType: !182)
!181 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/types/__FILE.h", directory: "", checksumkind: CSK_MD5, checksum: "72a8fe90981f484acae7c6f3dfc5c2b7")
!182 = !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_FILE", file: !181, line: 4, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS8_IO_FILE")
!183 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !184, file: !166, line: 145)
!184 = !DISubprogram(name: "fgetws", scope: !172, file: !172, line: 773, type: !185, flags: DIFlagPrototyped, spFlags: 0)
!185 = !DISubroutineType(types: !186)
!186 = !{!187, !189, !27, !190}
!187 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !188, size: 64)
!188 = !DIBasicType(name: "wchar_t", size: 32, encoding: DW_ATE_unsigned)
!189 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !187)
!190 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !179)
!191 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !192, file: !166, line: 146)
!192 = !DISubprogram(name: "fputwc", scope: !172, file: !172, line: 758, type: !193, flags: DIFlagPrototyped, spFlags: 0)
!193 = !DISubroutineType(types: !194)
!194 = !{!168, !188, !179}
!195 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !196, file: !166, line: 147)
!196 = !DISubprogram(name: "fputws", scope: !172, file: !172, line: 780, type: !197, flags: DIFlagPrototyped, spFlags: 0)
!197 = !DISubroutineType(types: !198)
!198 = !{!27, !199, !190}
!199 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !200)
!200 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !201, size: 64)
!201 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !188)
!202 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !203, file: !166, line: 148)
!203 = !DISubprogram(name: "fwide", scope: !172, file: !172, line: 588, type: !204, flags: DIFlagPrototyped, spFlags: 0)
!204 = !DISubroutineType(types: !205)
!205 = !{!27, !179, !27}
!206 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !207, file: !166, line: 149)
!207 = !DISubprogram(name: "fwprintf", scope: !172, file: !172, line: 595, type: !208, flags: DIFlagPrototyped, spFlags: 0)
!208 = !DISubroutineType(types: !209)
!209 = !{!27, !190, !199, null}
!210 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !211, file: !166, line: 150)
!211 = !DISubprogram(name: "fwscanf", linkageName: "__isoc99_fwscanf", scope: !172, file: !172, line: 657, type: !208, flags: DIFlagPrototyped, spFlags: 0)
!212 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !213, file: !166, line: 151)
!213 = !DISubprogram(name: "getwc", scope: !172, file: !172, line: 745, type: !177, flags: DIFlagPrototyped, spFlags: 0)
!214 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !215, file: !166, line: 152)
!215 = !DISubprogram(name: "getwchar", scope: !172, file: !172, line: 751, type: !216, flags: DIFlagPrototyped, spFlags: 0)
!216 = !DISubroutineType(types: !217)
!217 = !{!168}
!218 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !219, file: !166, line: 153)
!219 = !DISubprogram(name: "mbrlen", scope: !172, file: !172, line: 308, type: !220, flags: DIFlagPrototyped, spFlags: 0)
!220 = !DISubroutineType(types: !221)
!221 = !{!222, !225, !222, !228}
!222 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !223, line: 18, baseType: !224)
!223 = !DIFile(filename: "/usr/include/__stddef_size_t.h", directory: "", checksumkind: CSK_MD5, checksum: "2c44e821a2b1951cde2eb0fb2e656867")
!224 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!225 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !226)
!226 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !227, size: 64)
!227 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !44)
!228 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !229)
!229 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !151, size: 64)
!230 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !231, file: !166, line: 154)
!231 = !DISubprogram(name: "mbrtowc", scope: !172, file: !172, line: 297, type: !232, flags: DIFlagPrototyped, spFlags: 0)
!232 = !DISubroutineType(types: !233)
!233 = !{!222, !189, !225, !222, !228}
!234 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !235, file: !166, line: 155)
!235 = !DISubprogram(name: "mbsinit", scope: !172, file: !172, line: 293, type: !236, flags: DIFlagPrototyped, spFlags: 0)
!236 = !DISubroutineType(types: !237)
!237 = !{!27, !238}
!238 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !239, size: 64)
!239 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !151)
!240 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !241, file: !166, line: 156)
!241 = !DISubprogram(name: "mbsrtowcs", scope: !172, file: !172, line: 338, type: !242, flags: DIFlagPrototyped, spFlags: 0)
!242 = !DISubroutineType(types: !243)
!243 = !{!222, !189, !244, !222, !228}
!244 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !245)
!245 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !226, size: 64)
!246 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !247, file: !166, line: 157)
!247 = !DISubprogram(name: "putwc", scope: !172, file: !172, line: 759, type: !193, flags: DIFlagPrototyped, spFlags: 0)
!248 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !249, file: !166, line: 158)
!249 = !DISubprogram(name: "putwchar", scope: !172, file: !172, line: 765, type: !250, flags: DIFlagPrototyped, spFlags: 0)
!250 = !DISubroutineType(types: !251)
!251 = !{!168, !188}
!252 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !253, file: !166, line: 160)
!253 = !DISubprogram(name: "swprintf", scope: !172, file: !172, line: 605, type: !254, flags: DIFlagPrototyped, spFlags: 0)
!254 = !DISubroutineType(types: !255)
!255 = !{!27, !189, !222, !199, null}
!256 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !257, file: !166, line: 162)
!257 = !DISubprogram(name: "swscanf", linkageName: "__isoc99_swscanf", scope: !172, file: !172, line: 664, type: !258, flags: DIFlagPrototyped, spFlags: 0)
!258 = !DISubroutineType(types: !259)
!259 = !{!27, !199, !199, null}
!260 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !261, file: !166, line: 163)
!261 = !DISubprogram(name: "ungetwc", scope: !172, file: !172, line: 788, type: !262, flags: DIFlagPrototyped, spFlags: 0)
!262 = !DISubroutineType(types: !263)
!263 = !{!168, !168, !179}
!264 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !265, file: !166, line: 164)
!265 = !DISubprogram(name: "vfwprintf", scope: !172, file: !172, line: 613, type: !266, flags: DIFlagPrototyped, spFlags: 0)
!266 = !DISubroutineType(types: !267)
!267 = !{!27, !190, !199, !268}
!268 = !DIDerivedType(tag: DW_TAG_typedef, name: "__gnuc_va_list", file: !269, line: 12, baseType: !270)
!269 = !DIFile(filename: "/usr/include/__stdarg___gnuc_va_list.h", directory: "", checksumkind: CSK_MD5, checksum: "edb3f2eab991638e4dc94f6e55e3530f")
!270 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !3, baseType: !271)
!271 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list", scope: !9, size: 256, flags: DIFlagTypePassByValue, elements: !272, identifier: "_ZTSSt9__va_list")
!272 = !{!273, !274, !275, !276, !277}
!273 = !DIDerivedType(tag: DW_TAG_member, name: "__stack", scope: !271, file: !3, baseType: !96, size: 64)
!274 = !DIDerivedType(tag: DW_TAG_member, name: "__gr_top", scope: !271, file: !3, baseType: !96, size: 64, offset: 64)
!275 = !DIDerivedType(tag: DW_TAG_member, name: "__vr_top", scope: !271, file: !3, baseType: !96, size: 64, offset: 128)
!276 = !DIDerivedType(tag: DW_TAG_member, name: "__gr_offs", scope: !271, file: !3, baseType: !27, size: 32, offset: 192)
!277 = !DIDerivedType(tag: DW_TAG_member, name: "__vr_offs", scope: !271, file: !3, baseType: !27, size: 32, offset: 224)
!278 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !279, file: !166, line: 166)
!279 = !DISubprogram(name: "vfwscanf", linkageName: "__isoc99_vfwscanf", scope: !172, file: !172, line: 711, type: !266, flags: DIFlagPrototyped, spFlags: 0)
!280 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !281, file: !166, line: 169)
!281 = !DISubprogram(name: "vswprintf", scope: !172, file: !172, line: 626, type: !282, flags: DIFlagPrototyped, spFlags: 0)
!282 = !DISubroutineType(types: !283)
!283 = !{!27, !189, !222, !199, !268}
!284 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !285, file: !166, line: 172)
!285 = !DISubprogram(name: "vswscanf", linkageName: "__isoc99_vswscanf", scope: !172, file: !172, line: 718, type: !286, flags: DIFlagPrototyped, spFlags: 0)
!286 = !DISubroutineType(types: !287)
!287 = !{!27, !199, !199, !268}
!288 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !289, file: !166, line: 174)
!289 = !DISubprogram(name: "vwprintf", scope: !172, file: !172, line: 621, type: !290, flags: DIFlagPrototyped, spFlags: 0)
!290 = !DISubroutineType(types: !291)
!291 = !{!27, !199, !268}
!292 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !293, file: !166, line: 176)
!293 = !DISubprogram(name: "vwscanf", linkageName: "__isoc99_vwscanf", scope: !172, file: !172, line: 715, type: !290, flags: DIFlagPrototyped, spFlags: 0)
!294 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !295, file: !166, line: 178)
!295 = !DISubprogram(name: "wcrtomb", scope: !172, file: !172, line: 302, type: !296, flags: DIFlagPrototyped, spFlags: 0)
!296 = !DISubroutineType(types: !297)
!297 = !{!222, !298, !188, !228}
!298 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !299)
!299 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !44, size: 64)
!300 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !301, file: !166, line: 179)
!301 = !DISubprogram(name: "wcscat", scope: !172, file: !172, line: 97, type: !302, flags: DIFlagPrototyped, spFlags: 0)
!302 = !DISubroutineType(types: !303)
!303 = !{!187, !189, !199}
!304 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !305, file: !166, line: 180)
!305 = !DISubprogram(name: "wcscmp", scope: !172, file: !172, line: 106, type: !306, flags: DIFlagPrototyped, spFlags: 0)
!306 = !DISubroutineType(types: !307)
!307 = !{!27, !200, !200}
!308 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !309, file: !166, line: 181)
!309 = !DISubprogram(name: "wcscoll", scope: !172, file: !172, line: 131, type: !306, flags: DIFlagPrototyped, spFlags: 0)
!310 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !311, file: !166, line: 182)
!311 = !DISubprogram(name: "wcscpy", scope: !172, file: !172, line: 87, type: !302, flags: DIFlagPrototyped, spFlags: 0)
!312 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !313, file: !166, line: 183)
!313 = !DISubprogram(name: "wcscspn", scope: !172, file: !172, line: 188, type: !314, flags: DIFlagPrototyped, spFlags: 0)
!314 = !DISubroutineType(types: !315)
!315 = !{!222, !200, !200}
!316 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !317, file: !166, line: 184)
!317 = !DISubprogram(name: "wcsftime", scope: !172, file: !172, line: 852, type: !318, flags: DIFlagPrototyped, spFlags: 0)
!318 = !DISubroutineType(types: !319)
!319 = !{!222, !189, !222, !199, !320}
!320 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !321)
!321 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !322, size: 64)
!322 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !323)
!323 = !DICompositeType(tag: DW_TAG_structure_type, name: "tm", file: !172, line: 83, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS2tm")
!324 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !325, file: !166, line: 185)
!325 = !DISubprogram(name: "wcslen", scope: !172, file: !172, line: 223, type: !326, flags: DIFlagPrototyped, spFlags: 0)
!326 = !DISubroutineType(types: !327)
!327 = !{!222, !200}
!328 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !329, file: !166, line: 186)
!329 = !DISubprogram(name: "wcsncat", scope: !172, file: !172, line: 101, type: !330, flags: DIFlagPrototyped, spFlags: 0)
!330 = !DISubroutineType(types: !331)
!331 = !{!187, !189, !199, !222}
!332 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !333, file: !166, line: 187)
!333 = !DISubprogram(name: "wcsncmp", scope: !172, file: !172, line: 109, type: !334, flags: DIFlagPrototyped, spFlags: 0)
!334 = !DISubroutineType(types: !335)
!335 = !{!27, !200, !200, !222}
!336 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !337, file: !166, line: 188)
!337 = !DISubprogram(name: "wcsncpy", scope: !172, file: !172, line: 92, type: !330, flags: DIFlagPrototyped, spFlags: 0)
!338 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !339, file: !166, line: 189)
!339 = !DISubprogram(name: "wcsrtombs", scope: !172, file: !172, line: 344, type: !340, flags: DIFlagPrototyped, spFlags: 0)
!340 = !DISubroutineType(types: !341)
!341 = !{!222, !298, !342, !222, !228}
!342 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !343)
!343 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !200, size: 64)
!344 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !345, file: !166, line: 190)
!345 = !DISubprogram(name: "wcsspn", scope: !172, file: !172, line: 192, type: !314, flags: DIFlagPrototyped, spFlags: 0)
!346 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !347, file: !166, line: 191)
!347 = !DISubprogram(name: "wcstod", scope: !172, file: !172, line: 378, type: !348, flags: DIFlagPrototyped, spFlags: 0)
!348 = !DISubroutineType(types: !349)
!349 = !{!350, !199, !351}
!350 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!351 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !352)
!352 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !187, size: 64)
!353 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !354, file: !166, line: 193)
!354 = !DISubprogram(name: "wcstof", scope: !172, file: !172, line: 383, type: !355, flags: DIFlagPrototyped, spFlags: 0)
!355 = !DISubroutineType(types: !356)
!356 = !{!357, !199, !351}
!357 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!358 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !359, file: !166, line: 195)
!359 = !DISubprogram(name: "wcstok", scope: !172, file: !172, line: 218, type: !360, flags: DIFlagPrototyped, spFlags: 0)
!360 = !DISubroutineType(types: !361)
!361 = !{!187, !189, !199, !351}
!362 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !363, file: !166, line: 196)
!363 = !DISubprogram(name: "wcstol", scope: !172, file: !172, line: 429, type: !364, flags: DIFlagPrototyped, spFlags: 0)
!364 = !DISubroutineType(types: !365)
!365 = !{!48, !199, !351, !27}
!366 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !367, file: !166, line: 197)
!367 = !DISubprogram(name: "wcstoul", scope: !172, file: !172, line: 434, type: !368, flags: DIFlagPrototyped, spFlags: 0)
!368 = !DISubroutineType(types: !369)
!369 = !{!224, !199, !351, !27}
!370 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !371, file: !166, line: 198)
!371 = !DISubprogram(name: "wcsxfrm", scope: !172, file: !172, line: 135, type: !372, flags: DIFlagPrototyped, spFlags: 0)
!372 = !DISubroutineType(types: !373)
!373 = !{!222, !189, !199, !222}
!374 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !375, file: !166, line: 199)
!375 = !DISubprogram(name: "wctob", scope: !172, file: !172, line: 289, type: !376, flags: DIFlagPrototyped, spFlags: 0)
!376 = !DISubroutineType(types: !377)
!377 = !{!27, !168}
!378 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !379, file: !166, line: 200)
!379 = !DISubprogram(name: "wmemcmp", scope: !172, file: !172, line: 259, type: !334, flags: DIFlagPrototyped, spFlags: 0)
!380 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !381, file: !166, line: 201)
!381 = !DISubprogram(name: "wmemcpy", scope: !172, file: !172, line: 263, type: !330, flags: DIFlagPrototyped, spFlags: 0)
!382 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !383, file: !166, line: 202)
!383 = !DISubprogram(name: "wmemmove", scope: !172, file: !172, line: 268, type: !384, flags: DIFlagPrototyped, spFlags: 0)
!384 = !DISubroutineType(types: !385)
!385 = !{!187, !187, !200, !222}
!386 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !387, file: !166, line: 203)
!387 = !DISubprogram(name: "wmemset", scope: !172, file: !172, line: 272, type: !388, flags: DIFlagPrototyped, spFlags: 0)
!388 = !DISubroutineType(types: !389)
!389 = !{!187, !187, !188, !222}
!390 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !391, file: !166, line: 204)
!391 = !DISubprogram(name: "wprintf", scope: !172, file: !172, line: 602, type: !392, flags: DIFlagPrototyped, spFlags: 0)
!392 = !DISubroutineType(types: !393)
!393 = !{!27, !199, null}
!394 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !395, file: !166, line: 205)
!395 = !DISubprogram(name: "wscanf", linkageName: "__isoc99_wscanf", scope: !172, file: !172, line: 661, type: !392, flags: DIFlagPrototyped, spFlags: 0)
!396 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !397, file: !166, line: 206)
!397 = !DISubprogram(name: "wcschr", scope: !172, file: !172, line: 165, type: !398, flags: DIFlagPrototyped, spFlags: 0)
!398 = !DISubroutineType(types: !399)
!399 = !{!187, !200, !188}
!400 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !401, file: !166, line: 207)
!401 = !DISubprogram(name: "wcspbrk", scope: !172, file: !172, line: 202, type: !402, flags: DIFlagPrototyped, spFlags: 0)
!402 = !DISubroutineType(types: !403)
!403 = !{!187, !200, !200}
!404 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !405, file: !166, line: 208)
!405 = !DISubprogram(name: "wcsrchr", scope: !172, file: !172, line: 175, type: !398, flags: DIFlagPrototyped, spFlags: 0)
!406 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !407, file: !166, line: 209)
!407 = !DISubprogram(name: "wcsstr", scope: !172, file: !172, line: 213, type: !402, flags: DIFlagPrototyped, spFlags: 0)
!408 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !409, file: !166, line: 210)
!409 = !DISubprogram(name: "wmemchr", scope: !172, file: !172, line: 254, type: !410, flags: DIFlagPrototyped, spFlags: 0)
!410 = !DISubroutineType(types: !411)
!411 = !{!187, !200, !188, !222}
!412 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !414, file: !166, line: 251)
!413 = !DINamespace(name: "__gnu_cxx", scope: null)
!414 = !DISubprogram(name: "wcstold", scope: !172, file: !172, line: 385, type: !415, flags: DIFlagPrototyped, spFlags: 0)
!415 = !DISubroutineType(types: !416)
!416 = !{!417, !199, !351}
!417 = !DIBasicType(name: "long double", size: 128, encoding: DW_ATE_float)
!418 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !419, file: !166, line: 260)
!419 = !DISubprogram(name: "wcstoll", scope: !172, file: !172, line: 442, type: !420, flags: DIFlagPrototyped, spFlags: 0)
!420 = !DISubroutineType(types: !421)
!421 = !{!422, !199, !351, !27}
!422 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!423 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !424, file: !166, line: 261)
!424 = !DISubprogram(name: "wcstoull", scope: !172, file: !172, line: 449, type: !425, flags: DIFlagPrototyped, spFlags: 0)
!425 = !DISubroutineType(types: !426)
!426 = !{!427, !199, !351, !27}
!427 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!428 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !414, file: !166, line: 267)
!429 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !419, file: !166, line: 268)
!430 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !424, file: !166, line: 269)
!431 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !354, file: !166, line: 283)
!432 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !279, file: !166, line: 286)
!433 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !285, file: !166, line: 289)
!434 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !293, file: !166, line: 292)
!435 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !414, file: !166, line: 296)
!436 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !419, file: !166, line: 297)
!437 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !424, file: !166, line: 298)
!438 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !439, file: !444, line: 47)
!439 = !DIDerivedType(tag: DW_TAG_typedef, name: "int8_t", file: !440, line: 24, baseType: !441)
!440 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/stdint-intn.h", directory: "", checksumkind: CSK_MD5, checksum: "55bcbdc3159515ebd91d351a70d505f4")
!441 = !DIDerivedType(tag: DW_TAG_typedef, name: "__int8_t", file: !442, line: 37, baseType: !443)
!442 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/types.h", directory: "", checksumkind: CSK_MD5, checksum: "d108b5f93a74c50510d7d9bc0ab36df9")
!443 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!444 = !DIFile(filename: "/usr/include/c++/cstdint", directory: "")
!445 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !446, file: !444, line: 48)
!446 = !DIDerivedType(tag: DW_TAG_typedef, name: "int16_t", file: !440, line: 25, baseType: !447)
!447 = !DIDerivedType(tag: DW_TAG_typedef, name: "__int16_t", file: !442, line: 39, baseType: !448)
!448 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!449 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !450, file: !444, line: 49)
!450 = !DIDerivedType(tag: DW_TAG_typedef, name: "int32_t", file: !440, line: 26, baseType: !451)
!451 = !DIDerivedType(tag: DW_TAG_typedef, name: "__int32_t", file: !442, line: 41, baseType: !27)
!452 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !453, file: !444, line: 50)
!453 = !DIDerivedType(tag: DW_TAG_typedef, name: "int64_t", file: !440, line: 27, baseType: !454)
!454 = !DIDerivedType(tag: DW_TAG_typedef, name: "__int64_t", file: !442, line: 44, baseType: !48)
!455 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !456, file: !444, line: 52)
!456 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_fast8_t", file: !457, line: 58, baseType: !443)
!457 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/stdint.h", directory: "", checksumkind: CSK_MD5, checksum: "a48e64edacc5b19f56c99745232c963c")
!458 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !459, file: !444, line: 53)
!459 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_fast16_t", file: !457, line: 60, baseType: !48)
!460 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !461, file: !444, line: 54)
!461 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_fast32_t", file: !457, line: 61, baseType: !48)
!462 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !463, file: !444, line: 55)
!463 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_fast64_t", file: !457, line: 62, baseType: !48)
!464 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !465, file: !444, line: 57)
!465 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_least8_t", file: !457, line: 43, baseType: !466)
!466 = !DIDerivedType(tag: DW_TAG_typedef, name: "__int_least8_t", file: !442, line: 52, baseType: !441)
!467 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !468, file: !444, line: 58)
!468 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_least16_t", file: !457, line: 44, baseType: !469)
!469 = !DIDerivedType(tag: DW_TAG_typedef, name: "__int_least16_t", file: !442, line: 54, baseType: !447)
!470 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !471, file: !444, line: 59)
!471 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_least32_t", file: !457, line: 45, baseType: !472)
!472 = !DIDerivedType(tag: DW_TAG_typedef, name: "__int_least32_t", file: !442, line: 56, baseType: !451)
!473 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !474, file: !444, line: 60)
!474 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_least64_t", file: !457, line: 46, baseType: !475)
!475 = !DIDerivedType(tag: DW_TAG_typedef, name: "__int_least64_t", file: !442, line: 58, baseType: !454)
!476 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !477, file: !444, line: 62)
!477 = !DIDerivedType(tag: DW_TAG_typedef, name: "intmax_t", file: !457, line: 101, baseType: !478)
!478 = !DIDerivedType(tag: DW_TAG_typedef, name: "__intmax_t", file: !442, line: 72, baseType: !48)
!479 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !480, file: !444, line: 63)
!480 = !DIDerivedType(tag: DW_TAG_typedef, name: "intptr_t", file: !457, line: 87, baseType: !48)
!481 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !482, file: !444, line: 65)
!482 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint8_t", file: !483, line: 24, baseType: !484)
!483 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/stdint-uintn.h", directory: "", checksumkind: CSK_MD5, checksum: "2bf2ae53c58c01b1a1b9383b5195125c")
!484 = !DIDerivedType(tag: DW_TAG_typedef, name: "__uint8_t", file: !442, line: 38, baseType: !485)
!485 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!486 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !487, file: !444, line: 66)
!487 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint16_t", file: !483, line: 25, baseType: !488)
!488 = !DIDerivedType(tag: DW_TAG_typedef, name: "__uint16_t", file: !442, line: 40, baseType: !489)
!489 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!490 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !491, file: !444, line: 67)
!491 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint32_t", file: !483, line: 26, baseType: !492)
!492 = !DIDerivedType(tag: DW_TAG_typedef, name: "__uint32_t", file: !442, line: 42, baseType: !29)
!493 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !494, file: !444, line: 68)
!494 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint64_t", file: !483, line: 27, baseType: !495)
!495 = !DIDerivedType(tag: DW_TAG_typedef, name: "__uint64_t", file: !442, line: 45, baseType: !224)
!496 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !497, file: !444, line: 70)
!497 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_fast8_t", file: !457, line: 71, baseType: !485)
!498 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !499, file: !444, line: 71)
!499 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_fast16_t", file: !457, line: 73, baseType: !224)
!500 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !501, file: !444, line: 72)
!501 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_fast32_t", file: !457, line: 74, baseType: !224)
!502 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !503, file: !444, line: 73)
!503 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_fast64_t", file: !457, line: 75, baseType: !224)
!504 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !505, file: !444, line: 75)
!505 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_least8_t", file: !457, line: 49, baseType: !506)
!506 = !DIDerivedType(tag: DW_TAG_typedef, name: "__uint_least8_t", file: !442, line: 53, baseType: !484)
!507 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !508, file: !444, line: 76)
!508 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_least16_t", file: !457, line: 50, baseType: !509)
!509 = !DIDerivedType(tag: DW_TAG_typedef, name: "__uint_least16_t", file: !442, line: 55, baseType: !488)
!510 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !511, file: !444, line: 77)
!511 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_least32_t", file: !457, line: 51, baseType: !512)
!512 = !DIDerivedType(tag: DW_TAG_typedef, name: "__uint_least32_t", file: !442, line: 57, baseType: !492)
!513 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !514, file: !444, line: 78)
!514 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_least64_t", file: !457, line: 52, baseType: !515)
!515 = !DIDerivedType(tag: DW_TAG_typedef, name: "__uint_least64_t", file: !442, line: 59, baseType: !495)
!516 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !517, file: !444, line: 80)
!517 = !DIDerivedType(tag: DW_TAG_typedef, name: "uintmax_t", file: !457, line: 102, baseType: !518)
!518 = !DIDerivedType(tag: DW_TAG_typedef, name: "__uintmax_t", file: !442, line: 73, baseType: !224)
!519 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !520, file: !444, line: 81)
!520 = !DIDerivedType(tag: DW_TAG_typedef, name: "uintptr_t", file: !457, line: 90, baseType: !224)
!521 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !522, file: !524, line: 53)
!522 = !DICompositeType(tag: DW_TAG_structure_type, name: "lconv", file: !523, line: 51, size: 768, flags: DIFlagFwdDecl, identifier: "_ZTS5lconv")
!523 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/locale.h", directory: "", checksumkind: CSK_MD5, checksum: "a1d177e0f311dc60a74cb347049d75bc")
!524 = !DIFile(filename: "/usr/include/c++/clocale", directory: "")
!525 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !526, file: !524, line: 54)
!526 = !DISubprogram(name: "setlocale", scope: !523, file: !523, line: 122, type: !527, flags: DIFlagPrototyped, spFlags: 0)
!527 = !DISubroutineType(types: !528)
!528 = !{!299, !27, !226}
!529 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !530, file: !524, line: 55)
!530 = !DISubprogram(name: "localeconv", scope: !523, file: !523, line: 125, type: !531, flags: DIFlagPrototyped, spFlags: 0)
!531 = !DISubroutineType(types: !532)
!532 = !{!533}
!533 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !522, size: 64)
!534 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !535, file: !539, line: 64)
!535 = !DISubprogram(name: "isalnum", scope: !536, file: !536, line: 108, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!536 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/ctype.h", directory: "", checksumkind: CSK_MD5, checksum: "3ab3dd7fdf2578005732722ee2393e59")
!537 = !DISubroutineType(types: !538)
!538 = !{!27, !27}
!539 = !DIFile(filename: "/usr/include/c++/cctype", directory: "")
!540 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !541, file: !539, line: 65)
!541 = !DISubprogram(name: "isalpha", scope: !536, file: !536, line: 109, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!542 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !543, file: !539, line: 66)
!543 = !DISubprogram(name: "iscntrl", scope: !536, file: !536, line: 110, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!544 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !545, file: !539, line: 67)
!545 = !DISubprogram(name: "isdigit", scope: !536, file: !536, line: 111, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!546 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !547, file: !539, line: 68)
!547 = !DISubprogram(name: "isgraph", scope: !536, file: !536, line: 113, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!548 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !549, file: !539, line: 69)
!549 = !DISubprogram(name: "islower", scope: !536, file: !536, line: 112, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!550 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !551, file: !539, line: 70)
!551 = !DISubprogram(name: "isprint", scope: !536, file: !536, line: 114, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!552 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !553, file: !539, line: 71)
!553 = !DISubprogram(name: "ispunct", scope: !536, file: !536, line: 115, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!554 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !555, file: !539, line: 72)
!555 = !DISubprogram(name: "isspace", scope: !536, file: !536, line: 116, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!556 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !557, file: !539, line: 73)
!557 = !DISubprogram(name: "isupper", scope: !536, file: !536, line: 117, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!558 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !559, file: !539, line: 74)
!559 = !DISubprogram(name: "isxdigit", scope: !536, file: !536, line: 118, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!560 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !561, file: !539, line: 75)
!561 = !DISubprogram(name: "tolower", scope: !536, file: !536, line: 122, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!562 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !563, file: !539, line: 76)
!563 = !DISubprogram(name: "toupper", scope: !536, file: !536, line: 125, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!564 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !565, file: !539, line: 87)
!565 = !DISubprogram(name: "isblank", scope: !536, file: !536, line: 130, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!566 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !567, entity: !568, file: !569, line: 58)
!567 = !DINamespace(name: "__gnu_debug", scope: null)
!568 = !DINamespace(name: "__debug", scope: !9)
!569 = !DIFile(filename: "/usr/include/c++/debug/debug.h", directory: "", checksumkind: CSK_MD5, checksum: "09fce61e0085ea92b4bd81d6cd4dcc16")
!570 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !571, file: !573, line: 52)
!571 = !DISubprogram(name: "abs", scope: !572, file: !572, line: 861, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!572 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/stdlib.h", directory: "", checksumkind: CSK_MD5, checksum: "4b47dc81a92f1fe77a152c0aac236718")
!573 = !DIFile(filename: "/usr/include/c++/bits/std_abs.h", directory: "")
!574 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !575, file: !577, line: 127)
!575 = !DIDerivedType(tag: DW_TAG_typedef, name: "div_t", file: !572, line: 63, baseType: !576)
!576 = !DICompositeType(tag: DW_TAG_structure_type, file: !572, line: 59, size: 64, flags: DIFlagFwdDecl, identifier: "_ZTS5div_t")
!577 = !DIFile(filename: "/usr/include/c++/cstdlib", directory: "")
!578 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !579, file: !577, line: 128)
!579 = !DIDerivedType(tag: DW_TAG_typedef, name: "ldiv_t", file: !572, line: 71, baseType: !580)
!580 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !572, line: 67, size: 128, flags: DIFlagTypePassByValue, elements: !581, identifier: "_ZTS6ldiv_t")
!581 = !{!582, !583}
!582 = !DIDerivedType(tag: DW_TAG_member, name: "quot", scope: !580, file: !572, line: 69, baseType: !48, size: 64)
!583 = !DIDerivedType(tag: DW_TAG_member, name: "rem", scope: !580, file: !572, line: 70, baseType: !48, size: 64, offset: 64)
!584 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !585, file: !577, line: 130)
!585 = !DISubprogram(name: "abort", scope: !572, file: !572, line: 611, type: !586, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: 0)
!586 = !DISubroutineType(types: !587)
!587 = !{null}
!588 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !589, file: !577, line: 132)
!589 = !DISubprogram(name: "aligned_alloc", scope: !572, file: !572, line: 605, type: !590, flags: DIFlagPrototyped, spFlags: 0)
!590 = !DISubroutineType(types: !591)
!591 = !{!96, !222, !222}
!592 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !593, file: !577, line: 134)
!593 = !DISubprogram(name: "atexit", scope: !572, file: !572, line: 615, type: !594, flags: DIFlagPrototyped, spFlags: 0)
!594 = !DISubroutineType(types: !595)
!595 = !{!27, !596}
!596 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !586, size: 64)
!597 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !598, file: !577, line: 137)
!598 = !DISubprogram(name: "at_quick_exit", scope: !572, file: !572, line: 620, type: !594, flags: DIFlagPrototyped, spFlags: 0)
!599 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !600, file: !577, line: 140)
!600 = !DISubprogram(name: "atof", scope: !572, file: !572, line: 102, type: !601, flags: DIFlagPrototyped, spFlags: 0)
!601 = !DISubroutineType(types: !602)
!602 = !{!350, !226}
!603 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !604, file: !577, line: 141)
!604 = !DISubprogram(name: "atoi", scope: !572, file: !572, line: 105, type: !605, flags: DIFlagPrototyped, spFlags: 0)
!605 = !DISubroutineType(types: !606)
!606 = !{!27, !226}
!607 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !608, file: !577, line: 142)
!608 = !DISubprogram(name: "atol", scope: !572, file: !572, line: 108, type: !609, flags: DIFlagPrototyped, spFlags: 0)
!609 = !DISubroutineType(types: !610)
!610 = !{!48, !226}
!611 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !612, file: !577, line: 143)
!612 = !DISubprogram(name: "bsearch", scope: !572, file: !572, line: 841, type: !613, flags: DIFlagPrototyped, spFlags: 0)
!613 = !DISubroutineType(types: !614)
!614 = !{!96, !615, !615, !222, !222, !617}
!615 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !616, size: 64)
!616 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!617 = !DIDerivedType(tag: DW_TAG_typedef, name: "__compar_fn_t", file: !572, line: 829, baseType: !618)
!618 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !619, size: 64)
!619 = !DISubroutineType(types: !620)
!620 = !{!27, !615, !615}
!621 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !622, file: !577, line: 144)
!622 = !DISubprogram(name: "calloc", scope: !572, file: !572, line: 556, type: !590, flags: DIFlagPrototyped, spFlags: 0)
!623 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !624, file: !577, line: 145)
!624 = !DISubprogram(name: "div", scope: !572, file: !572, line: 873, type: !625, flags: DIFlagPrototyped, spFlags: 0)
!625 = !DISubroutineType(types: !626)
!626 = !{!575, !27, !27}
!627 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !628, file: !577, line: 146)
!628 = !DISubprogram(name: "exit", scope: !572, file: !572, line: 637, type: !629, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: 0)
!629 = !DISubroutineType(types: !630)
!630 = !{null, !27}
!631 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !632, file: !577, line: 147)
!632 = !DISubprogram(name: "free", scope: !572, file: !572, line: 568, type: !633, flags: DIFlagPrototyped, spFlags: 0)
!633 = !DISubroutineType(types: !634)
!634 = !{null, !96}
!635 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !636, file: !577, line: 148)
!636 = !DISubprogram(name: "getenv", scope: !572, file: !572, line: 654, type: !637, flags: DIFlagPrototyped, spFlags: 0)
!637 = !DISubroutineType(types: !638)
!638 = !{!299, !226}
!639 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !640, file: !577, line: 149)
!640 = !DISubprogram(name: "labs", scope: !572, file: !572, line: 862, type: !641, flags: DIFlagPrototyped, spFlags: 0)
!641 = !DISubroutineType(types: !642)
!642 = !{!48, !48}
!643 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !644, file: !577, line: 150)
!644 = !DISubprogram(name: "ldiv", scope: !572, file: !572, line: 875, type: !645, flags: DIFlagPrototyped, spFlags: 0)
!645 = !DISubroutineType(types: !646)
!646 = !{!579, !48, !48}
!647 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !648, file: !577, line: 151)
!648 = !DISubprogram(name: "malloc", scope: !572, file: !572, line: 553, type: !649, flags: DIFlagPrototyped, spFlags: 0)
!649 = !DISubroutineType(types: !650)
!650 = !{!96, !222}
!651 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !652, file: !577, line: 153)
!652 = !DISubprogram(name: "mblen", scope: !572, file: !572, line: 943, type: !653, flags: DIFlagPrototyped, spFlags: 0)
!653 = !DISubroutineType(types: !654)
!654 = !{!27, !226, !222}
!655 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !656, file: !577, line: 154)
!656 = !DISubprogram(name: "mbstowcs", scope: !572, file: !572, line: 954, type: !657, flags: DIFlagPrototyped, spFlags: 0)
!657 = !DISubroutineType(types: !658)
!658 = !{!222, !189, !225, !222}
!659 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !660, file: !577, line: 155)
!660 = !DISubprogram(name: "mbtowc", scope: !572, file: !572, line: 946, type: !661, flags: DIFlagPrototyped, spFlags: 0)
!661 = !DISubroutineType(types: !662)
!662 = !{!27, !189, !225, !222}
!663 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !664, file: !577, line: 157)
!664 = !DISubprogram(name: "qsort", scope: !572, file: !572, line: 851, type: !665, flags: DIFlagPrototyped, spFlags: 0)
!665 = !DISubroutineType(types: !666)
!666 = !{null, !96, !222, !222, !617}
!667 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !668, file: !577, line: 160)
!668 = !DISubprogram(name: "quick_exit", scope: !572, file: !572, line: 643, type: !629, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: 0)
!669 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !670, file: !577, line: 163)
!670 = !DISubprogram(name: "rand", scope: !572, file: !572, line: 454, type: !671, flags: DIFlagPrototyped, spFlags: 0)
!671 = !DISubroutineType(types: !672)
!672 = !{!27}
!673 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !674, file: !577, line: 164)
!674 = !DISubprogram(name: "realloc", scope: !572, file: !572, line: 564, type: !675, flags: DIFlagPrototyped, spFlags: 0)
!675 = !DISubroutineType(types: !676)
!676 = !{!96, !96, !222}
!677 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !678, file: !577, line: 165)
!678 = !DISubprogram(name: "srand", scope: !572, file: !572, line: 456, type: !679, flags: DIFlagPrototyped, spFlags: 0)
!679 = !DISubroutineType(types: !680)
!680 = !{null, !29}
!681 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !682, file: !577, line: 166)
!682 = !DISubprogram(name: "strtod", scope: !572, file: !572, line: 118, type: !683, flags: DIFlagPrototyped, spFlags: 0)
!683 = !DISubroutineType(types: !684)
!684 = !{!350, !225, !685}
!685 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !686)
!686 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !299, size: 64)
!687 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !688, file: !577, line: 167)
!688 = !DISubprogram(name: "strtol", scope: !572, file: !572, line: 177, type: !689, flags: DIFlagPrototyped, spFlags: 0)
!689 = !DISubroutineType(types: !690)
!690 = !{!48, !225, !685, !27}
!691 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !692, file: !577, line: 168)
!692 = !DISubprogram(name: "strtoul", scope: !572, file: !572, line: 181, type: !693, flags: DIFlagPrototyped, spFlags: 0)
!693 = !DISubroutineType(types: !694)
!694 = !{!224, !225, !685, !27}
!695 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !696, file: !577, line: 169)
!696 = !DISubprogram(name: "system", scope: !572, file: !572, line: 804, type: !605, flags: DIFlagPrototyped, spFlags: 0)
!697 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !698, file: !577, line: 171)
!698 = !DISubprogram(name: "wcstombs", scope: !572, file: !572, line: 958, type: !699, flags: DIFlagPrototyped, spFlags: 0)
!699 = !DISubroutineType(types: !700)
!700 = !{!222, !298, !199, !222}
!701 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !702, file: !577, line: 172)
!702 = !DISubprogram(name: "wctomb", scope: !572, file: !572, line: 950, type: !703, flags: DIFlagPrototyped, spFlags: 0)
!703 = !DISubroutineType(types: !704)
!704 = !{!27, !299, !188}
!705 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !706, file: !577, line: 200)
!706 = !DIDerivedType(tag: DW_TAG_typedef, name: "lldiv_t", file: !572, line: 81, baseType: !707)
!707 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !572, line: 77, size: 128, flags: DIFlagTypePassByValue, elements: !708, identifier: "_ZTS7lldiv_t")
!708 = !{!709, !710}
!709 = !DIDerivedType(tag: DW_TAG_member, name: "quot", scope: !707, file: !572, line: 79, baseType: !422, size: 64)
!710 = !DIDerivedType(tag: DW_TAG_member, name: "rem", scope: !707, file: !572, line: 80, baseType: !422, size: 64, offset: 64)
!711 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !712, file: !577, line: 206)
!712 = !DISubprogram(name: "_Exit", scope: !572, file: !572, line: 649, type: !629, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: 0)
!713 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !714, file: !577, line: 210)
!714 = !DISubprogram(name: "llabs", scope: !572, file: !572, line: 865, type: !715, flags: DIFlagPrototyped, spFlags: 0)
!715 = !DISubroutineType(types: !716)
!716 = !{!422, !422}
!717 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !718, file: !577, line: 216)
!718 = !DISubprogram(name: "lldiv", scope: !572, file: !572, line: 879, type: !719, flags: DIFlagPrototyped, spFlags: 0)
!719 = !DISubroutineType(types: !720)
!720 = !{!706, !422, !422}
!721 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !722, file: !577, line: 227)
!722 = !DISubprogram(name: "atoll", scope: !572, file: !572, line: 113, type: !723, flags: DIFlagPrototyped, spFlags: 0)
!723 = !DISubroutineType(types: !724)
!724 = !{!422, !226}
!725 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !726, file: !577, line: 228)
!726 = !DISubprogram(name: "strtoll", scope: !572, file: !572, line: 201, type: !727, flags: DIFlagPrototyped, spFlags: 0)
!727 = !DISubroutineType(types: !728)
!728 = !{!422, !225, !685, !27}
!729 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !730, file: !577, line: 229)
!730 = !DISubprogram(name: "strtoull", scope: !572, file: !572, line: 206, type: !731, flags: DIFlagPrototyped, spFlags: 0)
!731 = !DISubroutineType(types: !732)
!732 = !{!427, !225, !685, !27}
!733 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !734, file: !577, line: 231)
!734 = !DISubprogram(name: "strtof", scope: !572, file: !572, line: 124, type: !735, flags: DIFlagPrototyped, spFlags: 0)
!735 = !DISubroutineType(types: !736)
!736 = !{!357, !225, !685}
!737 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !738, file: !577, line: 232)
!738 = !DISubprogram(name: "strtold", scope: !572, file: !572, line: 127, type: !739, flags: DIFlagPrototyped, spFlags: 0)
!739 = !DISubroutineType(types: !740)
!740 = !{!417, !225, !685}
!741 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !706, file: !577, line: 240)
!742 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !712, file: !577, line: 242)
!743 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !714, file: !577, line: 244)
!744 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !745, file: !577, line: 245)
!745 = !DISubprogram(name: "div", linkageName: "_ZN9__gnu_cxx3divExx", scope: !413, file: !577, line: 213, type: !719, flags: DIFlagPrototyped, spFlags: 0)
!746 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !718, file: !577, line: 246)
!747 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !722, file: !577, line: 248)
!748 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !734, file: !577, line: 249)
!749 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !726, file: !577, line: 250)
!750 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !730, file: !577, line: 251)
!751 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !738, file: !577, line: 252)
!752 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !753, file: !755, line: 98)
!753 = !DIDerivedType(tag: DW_TAG_typedef, name: "FILE", file: !754, line: 7, baseType: !182)
!754 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/types/FILE.h", directory: "", checksumkind: CSK_MD5, checksum: "571f9fb6223c42439075fdde11a0de5d")
!755 = !DIFile(filename: "/usr/include/c++/cstdio", directory: "")
!756 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !757, file: !755, line: 99)
!757 = !DIDerivedType(tag: DW_TAG_typedef, name: "fpos_t", file: !758, line: 84, baseType: !759)
!758 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/stdio.h", directory: "", checksumkind: CSK_MD5, checksum: "b5a90985555f47bfb88eff5a8f0f5b72")
!759 = !DIDerivedType(tag: DW_TAG_typedef, name: "__fpos_t", file: !760, line: 14, baseType: !761)
!760 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/types/__fpos_t.h", directory: "", checksumkind: CSK_MD5, checksum: "32de8bdaf3551a6c0a9394f9af4389ce")
!761 = !DICompositeType(tag: DW_TAG_structure_type, name: "_G_fpos_t", file: !760, line: 10, size: 128, flags: DIFlagFwdDecl, identifier: "_ZTS9_G_fpos_t")
!762 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !763, file: !755, line: 101)
!763 = !DISubprogram(name: "clearerr", scope: !758, file: !758, line: 786, type: !764, flags: DIFlagPrototyped, spFlags: 0)
!764 = !DISubroutineType(types: !765)
!765 = !{null, !766}
!766 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !753, size: 64)
!767 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !768, file: !755, line: 102)
!768 = !DISubprogram(name: "fclose", scope: !758, file: !758, line: 178, type: !769, flags: DIFlagPrototyped, spFlags: 0)
!769 = !DISubroutineType(types: !770)
!770 = !{!27, !766}
!771 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !772, file: !755, line: 103)
!772 = !DISubprogram(name: "feof", scope: !758, file: !758, line: 788, type: !769, flags: DIFlagPrototyped, spFlags: 0)
!773 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !774, file: !755, line: 104)
!774 = !DISubprogram(name: "ferror", scope: !758, file: !758, line: 790, type: !769, flags: DIFlagPrototyped, spFlags: 0)
!775 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !776, file: !755, line: 105)
!776 = !DISubprogram(name: "fflush", scope: !758, file: !758, line: 230, type: !769, flags: DIFlagPrototyped, spFlags: 0)
!777 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !778, file: !755, line: 106)
!778 = !DISubprogram(name: "fgetc", scope: !758, file: !758, line: 513, type: !769, flags: DIFlagPrototyped, spFlags: 0)
!779 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !780, file: !755, line: 107)
!780 = !DISubprogram(name: "fgetpos", scope: !758, file: !758, line: 760, type: !781, flags: DIFlagPrototyped, spFlags: 0)
!781 = !DISubroutineType(types: !782)
!782 = !{!27, !783, !784}
!783 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !766)
!784 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !785)
!785 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !757, size: 64)
!786 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !787, file: !755, line: 108)
!787 = !DISubprogram(name: "fgets", scope: !758, file: !758, line: 592, type: !788, flags: DIFlagPrototyped, spFlags: 0)
!788 = !DISubroutineType(types: !789)
!789 = !{!299, !298, !27, !783}
!790 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !791, file: !755, line: 109)
!791 = !DISubprogram(name: "fopen", scope: !758, file: !758, line: 258, type: !792, flags: DIFlagPrototyped, spFlags: 0)
!792 = !DISubroutineType(types: !793)
!793 = !{!766, !225, !225}
!794 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !795, file: !755, line: 110)
!795 = !DISubprogram(name: "fprintf", scope: !758, file: !758, line: 350, type: !796, flags: DIFlagPrototyped, spFlags: 0)
!796 = !DISubroutineType(types: !797)
!797 = !{!27, !783, !225, null}
!798 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !799, file: !755, line: 111)
!799 = !DISubprogram(name: "fputc", scope: !758, file: !758, line: 549, type: !800, flags: DIFlagPrototyped, spFlags: 0)
!800 = !DISubroutineType(types: !801)
!801 = !{!27, !27, !766}
!802 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !803, file: !755, line: 112)
!803 = !DISubprogram(name: "fputs", scope: !758, file: !758, line: 655, type: !804, flags: DIFlagPrototyped, spFlags: 0)
!804 = !DISubroutineType(types: !805)
!805 = !{!27, !225, !783}
!806 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !807, file: !755, line: 113)
!807 = !DISubprogram(name: "fread", scope: !758, file: !758, line: 675, type: !808, flags: DIFlagPrototyped, spFlags: 0)
!808 = !DISubroutineType(types: !809)
!809 = !{!222, !810, !222, !222, !783}
!810 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !96)
!811 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !812, file: !755, line: 114)
!812 = !DISubprogram(name: "freopen", scope: !758, file: !758, line: 265, type: !813, flags: DIFlagPrototyped, spFlags: 0)
!813 = !DISubroutineType(types: !814)
!814 = !{!766, !225, !225, !783}
!815 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !816, file: !755, line: 115)
!816 = !DISubprogram(name: "fscanf", linkageName: "__isoc99_fscanf", scope: !758, file: !758, line: 434, type: !796, flags: DIFlagPrototyped, spFlags: 0)
!817 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !818, file: !755, line: 116)
!818 = !DISubprogram(name: "fseek", scope: !758, file: !758, line: 713, type: !819, flags: DIFlagPrototyped, spFlags: 0)
!819 = !DISubroutineType(types: !820)
!820 = !{!27, !766, !48, !27}
!821 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !822, file: !755, line: 117)
!822 = !DISubprogram(name: "fsetpos", scope: !758, file: !758, line: 765, type: !823, flags: DIFlagPrototyped, spFlags: 0)
!823 = !DISubroutineType(types: !824)
!824 = !{!27, !766, !825}
!825 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !826, size: 64)
!826 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !757)
!827 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !828, file: !755, line: 118)
!828 = !DISubprogram(name: "ftell", scope: !758, file: !758, line: 718, type: !829, flags: DIFlagPrototyped, spFlags: 0)
!829 = !DISubroutineType(types: !830)
!830 = !{!48, !766}
!831 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !832, file: !755, line: 119)
!832 = !DISubprogram(name: "fwrite", scope: !758, file: !758, line: 681, type: !833, flags: DIFlagPrototyped, spFlags: 0)
!833 = !DISubroutineType(types: !834)
!834 = !{!222, !835, !222, !222, !783}
!835 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !615)
!836 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !837, file: !755, line: 120)
!837 = !DISubprogram(name: "getc", scope: !758, file: !758, line: 514, type: !769, flags: DIFlagPrototyped, spFlags: 0)
!838 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !839, file: !755, line: 121)
!839 = !DISubprogram(name: "getchar", scope: !758, file: !758, line: 520, type: !671, flags: DIFlagPrototyped, spFlags: 0)
!840 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !841, file: !755, line: 126)
!841 = !DISubprogram(name: "perror", scope: !758, file: !758, line: 804, type: !842, flags: DIFlagPrototyped, spFlags: 0)
!842 = !DISubroutineType(types: !843)
!843 = !{null, !226}
!844 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !845, file: !755, line: 127)
!845 = !DISubprogram(name: "printf", scope: !758, file: !758, line: 356, type: !846, flags: DIFlagPrototyped, spFlags: 0)
!846 = !DISubroutineType(types: !847)
!847 = !{!27, !225, null}
!848 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !849, file: !755, line: 128)
!849 = !DISubprogram(name: "putc", scope: !758, file: !758, line: 550, type: !800, flags: DIFlagPrototyped, spFlags: 0)
!850 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !851, file: !755, line: 129)
!851 = !DISubprogram(name: "putchar", scope: !758, file: !758, line: 556, type: !537, flags: DIFlagPrototyped, spFlags: 0)
!852 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !853, file: !755, line: 130)
!853 = !DISubprogram(name: "puts", scope: !758, file: !758, line: 661, type: !605, flags: DIFlagPrototyped, spFlags: 0)
!854 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !855, file: !755, line: 131)
!855 = !DISubprogram(name: "remove", scope: !758, file: !758, line: 152, type: !605, flags: DIFlagPrototyped, spFlags: 0)
!856 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !857, file: !755, line: 132)
!857 = !DISubprogram(name: "rename", scope: !758, file: !758, line: 154, type: !858, flags: DIFlagPrototyped, spFlags: 0)
!858 = !DISubroutineType(types: !859)
!859 = !{!27, !226, !226}
!860 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !861, file: !755, line: 133)
!861 = !DISubprogram(name: "rewind", scope: !758, file: !758, line: 723, type: !764, flags: DIFlagPrototyped, spFlags: 0)
!862 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !863, file: !755, line: 134)
!863 = !DISubprogram(name: "scanf", linkageName: "__isoc99_scanf", scope: !758, file: !758, line: 437, type: !846, flags: DIFlagPrototyped, spFlags: 0)
!864 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !865, file: !755, line: 135)
!865 = !DISubprogram(name: "setbuf", scope: !758, file: !758, line: 328, type: !866, flags: DIFlagPrototyped, spFlags: 0)
!866 = !DISubroutineType(types: !867)
!867 = !{null, !783, !298}
!868 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !869, file: !755, line: 136)
!869 = !DISubprogram(name: "setvbuf", scope: !758, file: !758, line: 332, type: !870, flags: DIFlagPrototyped, spFlags: 0)
!870 = !DISubroutineType(types: !871)
!871 = !{!27, !783, !298, !27, !222}
!872 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !873, file: !755, line: 137)
!873 = !DISubprogram(name: "sprintf", scope: !758, file: !758, line: 358, type: !874, flags: DIFlagPrototyped, spFlags: 0)
!874 = !DISubroutineType(types: !875)
!875 = !{!27, !298, !225, null}
!876 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !877, file: !755, line: 138)
!877 = !DISubprogram(name: "sscanf", linkageName: "__isoc99_sscanf", scope: !758, file: !758, line: 439, type: !878, flags: DIFlagPrototyped, spFlags: 0)
!878 = !DISubroutineType(types: !879)
!879 = !{!27, !225, !225, null}
!880 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !881, file: !755, line: 139)
!881 = !DISubprogram(name: "tmpfile", scope: !758, file: !758, line: 188, type: !882, flags: DIFlagPrototyped, spFlags: 0)
!882 = !DISubroutineType(types: !883)
!883 = !{!766}
!884 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !885, file: !755, line: 141)
!885 = !DISubprogram(name: "tmpnam", scope: !758, file: !758, line: 205, type: !886, flags: DIFlagPrototyped, spFlags: 0)
!886 = !DISubroutineType(types: !887)
!887 = !{!299, !299}
!888 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !889, file: !755, line: 143)
!889 = !DISubprogram(name: "ungetc", scope: !758, file: !758, line: 668, type: !800, flags: DIFlagPrototyped, spFlags: 0)
!890 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !891, file: !755, line: 144)
!891 = !DISubprogram(name: "vfprintf", scope: !758, file: !758, line: 365, type: !892, flags: DIFlagPrototyped, spFlags: 0)
!892 = !DISubroutineType(types: !893)
!893 = !{!27, !783, !225, !268}
!894 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !895, file: !755, line: 145)
!895 = !DISubprogram(name: "vprintf", scope: !758, file: !758, line: 371, type: !896, flags: DIFlagPrototyped, spFlags: 0)
!896 = !DISubroutineType(types: !897)
!897 = !{!27, !225, !268}
!898 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !899, file: !755, line: 146)
!899 = !DISubprogram(name: "vsprintf", scope: !758, file: !758, line: 373, type: !900, flags: DIFlagPrototyped, spFlags: 0)
!900 = !DISubroutineType(types: !901)
!901 = !{!27, !298, !225, !268}
!902 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !903, file: !755, line: 175)
!903 = !DISubprogram(name: "snprintf", scope: !758, file: !758, line: 378, type: !904, flags: DIFlagPrototyped, spFlags: 0)
!904 = !DISubroutineType(types: !905)
!905 = !{!27, !298, !222, !225, null}
!906 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !907, file: !755, line: 176)
!907 = !DISubprogram(name: "vfscanf", linkageName: "__isoc99_vfscanf", scope: !758, file: !758, line: 479, type: !892, flags: DIFlagPrototyped, spFlags: 0)
!908 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !909, file: !755, line: 177)
!909 = !DISubprogram(name: "vscanf", linkageName: "__isoc99_vscanf", scope: !758, file: !758, line: 484, type: !896, flags: DIFlagPrototyped, spFlags: 0)
!910 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !911, file: !755, line: 178)
!911 = !DISubprogram(name: "vsnprintf", scope: !758, file: !758, line: 382, type: !912, flags: DIFlagPrototyped, spFlags: 0)
!912 = !DISubroutineType(types: !913)
!913 = !{!27, !298, !222, !225, !268}
!914 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !413, entity: !915, file: !755, line: 179)
!915 = !DISubprogram(name: "vsscanf", linkageName: "__isoc99_vsscanf", scope: !758, file: !758, line: 487, type: !916, flags: DIFlagPrototyped, spFlags: 0)
!916 = !DISubroutineType(types: !917)
!917 = !{!27, !225, !225, !268}
!918 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !903, file: !755, line: 185)
!919 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !907, file: !755, line: 186)
!920 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !909, file: !755, line: 187)
!921 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !911, file: !755, line: 188)
!922 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !915, file: !755, line: 189)
!923 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !924, file: !927, line: 60)
!924 = !DIDerivedType(tag: DW_TAG_typedef, name: "clock_t", file: !925, line: 7, baseType: !926)
!925 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/types/clock_t.h", directory: "", checksumkind: CSK_MD5, checksum: "1aade99fd778d1551600c7ca1410b9f1")
!926 = !DIDerivedType(tag: DW_TAG_typedef, name: "__clock_t", file: !442, line: 156, baseType: !48)
!927 = !DIFile(filename: "/usr/include/c++/ctime", directory: "")
!928 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !929, file: !927, line: 61)
!929 = !DIDerivedType(tag: DW_TAG_typedef, name: "time_t", file: !930, line: 10, baseType: !931)
!930 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/types/time_t.h", directory: "", checksumkind: CSK_MD5, checksum: "5c299a4954617c88bb03645c7864e1b1")
!931 = !DIDerivedType(tag: DW_TAG_typedef, name: "__time_t", file: !442, line: 160, baseType: !48)
!932 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !323, file: !927, line: 62)
!933 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !934, file: !927, line: 64)
!934 = !DISubprogram(name: "clock", scope: !935, file: !935, line: 72, type: !936, flags: DIFlagPrototyped, spFlags: 0)
!935 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/time.h", directory: "", checksumkind: CSK_MD5, checksum: "2680dca3d5ba26e957b6fd37deaada6c")
!936 = !DISubroutineType(types: !937)
!937 = !{!924}
!938 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !939, file: !927, line: 65)
!939 = !DISubprogram(name: "difftime", scope: !935, file: !935, line: 79, type: !940, flags: DIFlagPrototyped, spFlags: 0)
!940 = !DISubroutineType(types: !941)
!941 = !{!350, !929, !929}
!942 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !943, file: !927, line: 66)
!943 = !DISubprogram(name: "mktime", scope: !935, file: !935, line: 83, type: !944, flags: DIFlagPrototyped, spFlags: 0)
!944 = !DISubroutineType(types: !945)
!945 = !{!929, !946}
!946 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !323, size: 64)
!947 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !948, file: !927, line: 67)
!948 = !DISubprogram(name: "time", scope: !935, file: !935, line: 76, type: !949, flags: DIFlagPrototyped, spFlags: 0)
!949 = !DISubroutineType(types: !950)
!950 = !{!929, !951}
!951 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !929, size: 64)
!952 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !953, file: !927, line: 68)
!953 = !DISubprogram(name: "asctime", scope: !935, file: !935, line: 179, type: !954, flags: DIFlagPrototyped, spFlags: 0)
!954 = !DISubroutineType(types: !955)
!955 = !{!299, !321}
!956 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !957, file: !927, line: 69)
!957 = !DISubprogram(name: "ctime", scope: !935, file: !935, line: 183, type: !958, flags: DIFlagPrototyped, spFlags: 0)
!958 = !DISubroutineType(types: !959)
!959 = !{!299, !960}
!960 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !961, size: 64)
!961 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !929)
!962 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !963, file: !927, line: 70)
!963 = !DISubprogram(name: "gmtime", scope: !935, file: !935, line: 132, type: !964, flags: DIFlagPrototyped, spFlags: 0)
!964 = !DISubroutineType(types: !965)
!965 = !{!946, !960}
!966 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !967, file: !927, line: 71)
!967 = !DISubprogram(name: "localtime", scope: !935, file: !935, line: 136, type: !964, flags: DIFlagPrototyped, spFlags: 0)
!968 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !969, file: !927, line: 72)
!969 = !DISubprogram(name: "strftime", scope: !935, file: !935, line: 100, type: !970, flags: DIFlagPrototyped, spFlags: 0)
!970 = !DISubroutineType(types: !971)
!971 = !{!222, !298, !222, !225, !320}
!972 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !973, file: !927, line: 79)
!973 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "timespec", file: !974, line: 11, size: 128, flags: DIFlagTypePassByValue, elements: !975, identifier: "_ZTS8timespec")
!974 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/types/struct_timespec.h", directory: "", checksumkind: CSK_MD5, checksum: "55dc154df3f21a5aa944dcafba9b43f6")
!975 = !{!976, !977}
!976 = !DIDerivedType(tag: DW_TAG_member, name: "tv_sec", scope: !973, file: !974, line: 16, baseType: !931, size: 64)
!977 = !DIDerivedType(tag: DW_TAG_member, name: "tv_nsec", scope: !973, file: !974, line: 21, baseType: !978, size: 64, offset: 64)
!978 = !DIDerivedType(tag: DW_TAG_typedef, name: "__syscall_slong_t", file: !442, line: 197, baseType: !48)
!979 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !9, entity: !980, file: !927, line: 80)
!980 = !DISubprogram(name: "timespec_get", scope: !935, file: !935, line: 383, type: !981, flags: DIFlagPrototyped, spFlags: 0)
!981 = !DISubroutineType(types: !982)
!982 = !{!27, !983, !27}
!983 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !973, size: 64)
!984 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !985, entity: !986, file: !988, line: 1321)
!985 = !DINamespace(name: "chrono", scope: !9)
!986 = !DINamespace(name: "chrono_literals", scope: !987, exportSymbols: true)
!987 = !DINamespace(name: "literals", scope: !9, exportSymbols: true)
!988 = !DIFile(filename: "/usr/include/c++/bits/chrono.h", directory: "")
!989 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !991, file: !990, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !992, templateParams: !1022, identifier: "_ZTSNSt7__n486116coroutine_handleIvEE")
!990 = !DIFile(filename: "/usr/include/c++/coroutine", directory: "")
!991 = !DINamespace(name: "__n4861", scope: !9, exportSymbols: true)
!992 = !{!993, !994, !998, !1001, !1005, !1010, !1013, !1016, !1017, !1020, !1021}
!993 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !989, file: !990, line: 140, baseType: !96, size: 64, flags: DIFlagProtected)
!994 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4Ev", scope: !989, file: !990, line: 100, type: !995, scopeLine: 100, flags: DIFlagPrototyped, spFlags: 0)
!995 = !DISubroutineType(types: !996)
!996 = !{null, !997}
!997 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !989, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!998 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4EDn", scope: !989, file: !990, line: 102, type: !999, scopeLine: 102, flags: DIFlagPrototyped, spFlags: 0)
!999 = !DISubroutineType(types: !1000)
!1000 = !{null, !997, !118}
!1001 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIvEaSEDn", scope: !989, file: !990, line: 106, type: !1002, scopeLine: 106, flags: DIFlagPrototyped, spFlags: 0)
!1002 = !DISubroutineType(types: !1003)
!1003 = !{!1004, !997, !118}
!1004 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !989, size: 64)
!1005 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7addressEv", scope: !989, file: !990, line: 114, type: !1006, scopeLine: 114, flags: DIFlagPrototyped, spFlags: 0)
!1006 = !DISubroutineType(types: !1007)
!1007 = !{!96, !1008}
!1008 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1009, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1009 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !989)
!1010 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !989, file: !990, line: 116, type: !1011, scopeLine: 116, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!1011 = !DISubroutineType(types: !1012)
!1012 = !{!989, !96}
!1013 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIvEcvbEv", scope: !989, file: !990, line: 125, type: !1014, scopeLine: 125, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!1014 = !DISubroutineType(types: !1015)
!1015 = !{!80, !1008}
!1016 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIvE4doneEv", scope: !989, file: !990, line: 130, type: !1014, scopeLine: 130, flags: DIFlagPrototyped, spFlags: 0)
!1017 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIvEclEv", scope: !989, file: !990, line: 133, type: !1018, scopeLine: 133, flags: DIFlagPrototyped, spFlags: 0)
!1018 = !DISubroutineType(types: !1019)
!1019 = !{null, !1008}
!1020 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !989, file: !990, line: 135, type: !1018, scopeLine: 135, flags: DIFlagPrototyped, spFlags: 0)
!1021 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7destroyEv", scope: !989, file: !990, line: 137, type: !1018, scopeLine: 137, flags: DIFlagPrototyped, spFlags: 0)
!1022 = !{!1023}
!1023 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!1024 = !{i32 7, !"Dwarf Version", i32 5}
!1025 = !{i32 2, !"Debug Info Version", i32 3}
!1026 = !{i32 1, !"wchar_size", i32 4}
!1027 = !{i32 8, !"PIC Level", i32 2}
!1028 = !{i32 7, !"PIE Level", i32 2}
!1029 = !{i32 7, !"uwtable", i32 2}
!1030 = !{i32 7, !"frame-pointer", i32 4}
!1031 = !{!"clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)"}
!1032 = distinct !DISubprogram(name: "deposit", linkageName: "_Z7depositl", scope: !3, file: !3, line: 24, type: !1033, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !1036)
!1033 = !DISubroutineType(types: !1034)
!1034 = !{!1035, !48}
!1035 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Detached", file: !3, line: 5, size: 8, flags: DIFlagTypePassByValue, elements: !1036, identifier: "_ZTS8Detached")
!1036 = !{}
!1037 = !DILocalVariable(name: "amount", arg: 1, scope: !1032, file: !3, line: 24, type: !48)
!1038 = !DILocation(line: 24, column: 23, scope: !1032)
!1039 = !DILocation(line: 24, column: 31, scope: !1032)
!1040 = !DILocation(line: 24, column: 10, scope: !1032)
!1041 = !DILocation(line: 26, column: 3, scope: !1032)
!1042 = !DILocation(line: 0, scope: !1032)
!1043 = !DILocalVariable(name: "__promise", scope: !1032, type: !1044, flags: DIFlagArtificial)
!1044 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !1045, file: !990, line: 84, baseType: !1049)
!1045 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_impl<Detached, void>", scope: !991, file: !990, line: 78, size: 8, flags: DIFlagTypePassByValue, elements: !1036, templateParams: !1046, identifier: "_ZTSNSt7__n486123__coroutine_traits_implI8DetachedvEE")
!1046 = !{!1047, !1048}
!1047 = !DITemplateTypeParameter(name: "_Result", type: !1035)
!1048 = !DITemplateTypeParameter(type: null, defaulted: true)
!1049 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !1035, file: !3, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !1050, identifier: "_ZTSN8Detached12promise_typeE")
!1050 = !{!1051, !1055, !1071, !1072, !1075}
!1051 = !DISubprogram(name: "get_return_object", linkageName: "_ZN8Detached12promise_type17get_return_objectEv", scope: !1049, file: !3, line: 7, type: !1052, scopeLine: 7, flags: DIFlagPrototyped, spFlags: 0)
!1052 = !DISubroutineType(types: !1053)
!1053 = !{!1035, !1054}
!1054 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1049, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1055 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN8Detached12promise_type15initial_suspendEv", scope: !1049, file: !3, line: 8, type: !1056, scopeLine: 8, flags: DIFlagPrototyped, spFlags: 0)
!1056 = !DISubroutineType(types: !1057)
!1057 = !{!1058, !1054}
!1058 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_never", scope: !991, file: !990, line: 335, size: 8, flags: DIFlagTypePassByValue, elements: !1059, identifier: "_ZTSNSt7__n486113suspend_neverE")
!1059 = !{!1060, !1065, !1068}
!1060 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !1058, file: !990, line: 337, type: !1061, scopeLine: 337, flags: DIFlagPrototyped, spFlags: 0)
!1061 = !DISubroutineType(types: !1062)
!1062 = !{!80, !1063}
!1063 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1064, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1064 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1058)
!1065 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !1058, file: !990, line: 339, type: !1066, scopeLine: 339, flags: DIFlagPrototyped, spFlags: 0)
!1066 = !DISubroutineType(types: !1067)
!1067 = !{null, !1063, !989}
!1068 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !1058, file: !990, line: 341, type: !1069, scopeLine: 341, flags: DIFlagPrototyped, spFlags: 0)
!1069 = !DISubroutineType(types: !1070)
!1070 = !{null, !1063}
!1071 = !DISubprogram(name: "final_suspend", linkageName: "_ZN8Detached12promise_type13final_suspendEv", scope: !1049, file: !3, line: 9, type: !1056, scopeLine: 9, flags: DIFlagPrototyped, spFlags: 0)
!1072 = !DISubprogram(name: "return_void", linkageName: "_ZN8Detached12promise_type11return_voidEv", scope: !1049, file: !3, line: 10, type: !1073, scopeLine: 10, flags: DIFlagPrototyped, spFlags: 0)
!1073 = !DISubroutineType(types: !1074)
!1074 = !{null, !1054}
!1075 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN8Detached12promise_type19unhandled_exceptionEv", scope: !1049, file: !3, line: 11, type: !1073, scopeLine: 11, flags: DIFlagPrototyped, spFlags: 0)
!1076 = !DILocation(line: 28, column: 1, scope: !1032)
!1077 = !DILocation(line: 25, column: 3, scope: !1078)
!1078 = distinct !DILexicalBlock(scope: !1032, file: !3, line: 24, column: 31)
!1079 = !DILocalVariable(name: "guard", scope: !1078, file: !3, line: 25, type: !1080)
!1080 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "lock_guard<std::mutex>", scope: !9, file: !8, line: 223, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !1081, templateParams: !1110, identifier: "_ZTSSt10lock_guardISt5mutexE")
!1081 = !{!1082, !1085, !1089, !1098, !1101, !1106}
!1082 = !DIDerivedType(tag: DW_TAG_member, name: "_M_device", scope: !1080, file: !8, line: 241, baseType: !1083, size: 64)
!1083 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1084, size: 64)
!1084 = !DIDerivedType(tag: DW_TAG_typedef, name: "mutex_type", scope: !1080, file: !8, line: 226, baseType: !7, flags: DIFlagPublic)
!1085 = !DISubprogram(name: "lock_guard", linkageName: "_ZNSt10lock_guardISt5mutexEC4ERS0_", scope: !1080, file: !8, line: 228, type: !1086, scopeLine: 228, flags: DIFlagPublic | DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!1086 = !DISubroutineType(types: !1087)
!1087 = !{null, !1088, !1083}
!1088 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1080, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1089 = !DISubprogram(name: "lock_guard", linkageName: "_ZNSt10lock_guardISt5mutexEC4ERS0_St12adopt_lock_t", scope: !1080, file: !8, line: 231, type: !1090, scopeLine: 231, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!1090 = !DISubroutineType(types: !1091)
!1091 = !{null, !1088, !1083, !1092}
!1092 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "adopt_lock_t", scope: !9, file: !8, line: 206, size: 8, flags: DIFlagTypePassByValue, elements: !1093, identifier: "_ZTSSt12adopt_lock_t")
!1093 = !{!1094}
!1094 = !DISubprogram(name: "adopt_lock_t", linkageName: "_ZNSt12adopt_lock_tC4Ev", scope: !1092, file: !8, line: 206, type: !1095, scopeLine: 206, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!1095 = !DISubroutineType(types: !1096)
!1096 = !{null, !1097}
!1097 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1092, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1098 = !DISubprogram(name: "~lock_guard", linkageName: "_ZNSt10lock_guardISt5mutexED4Ev", scope: !1080, file: !8, line: 234, type: !1099, scopeLine: 234, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!1099 = !DISubroutineType(types: !1100)
!1100 = !{null, !1088}
!1101 = !DISubprogram(name: "lock_guard", linkageName: "_ZNSt10lock_guardISt5mutexEC4ERKS1_", scope: !1080, file: !8, line: 237, type: !1102, scopeLine: 237, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!1102 = !DISubroutineType(types: !1103)
!1103 = !{null, !1088, !1104}
!1104 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1105, size: 64)
!1105 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1080)
!1106 = !DISubprogram(name: "operator=", linkageName: "_ZNSt10lock_guardISt5mutexEaSERKS1_", scope: !1080, file: !8, line: 238, type: !1107, scopeLine: 238, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!1107 = !DISubroutineType(types: !1108)
!1108 = !{!1109, !1088, !1104}
!1109 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1080, size: 64)
!1110 = !{!1111}
!1111 = !DITemplateTypeParameter(name: "_Mutex", type: !7)
!1112 = !DILocation(line: 25, column: 19, scope: !1078)
!1113 = !DILocation(line: 26, column: 12, scope: !1078)
!1114 = !DILocation(line: 26, column: 3, scope: !1078)
!1115 = !DILocation(line: 28, column: 1, scope: !1078)
!1116 = !DILocation(line: 27, column: 14, scope: !1078)
!1117 = !DILocation(line: 27, column: 11, scope: !1078)
!1118 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN8Detached12promise_type17get_return_objectEv", scope: !1049, file: !3, line: 7, type: !1052, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1051, retainedNodes: !1036)
!1119 = !DILocalVariable(name: "this", arg: 1, scope: !1118, type: !1120, flags: DIFlagArtificial | DIFlagObjectPointer)
!1120 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1049, size: 64)
!1121 = !DILocation(line: 0, scope: !1118)
!1122 = !DILocation(line: 7, column: 36, scope: !1118)
!1123 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN8Detached12promise_type15initial_suspendEv", scope: !1049, file: !3, line: 8, type: !1056, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1055, retainedNodes: !1036)
!1124 = !DILocalVariable(name: "this", arg: 1, scope: !1123, type: !1120, flags: DIFlagArtificial | DIFlagObjectPointer)
!1125 = !DILocation(line: 0, scope: !1123)
!1126 = !DILocation(line: 8, column: 44, scope: !1123)
!1127 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !1058, file: !990, line: 337, type: !1061, scopeLine: 337, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1060, retainedNodes: !1036)
!1128 = !DILocalVariable(name: "this", arg: 1, scope: !1127, type: !1129, flags: DIFlagArtificial | DIFlagObjectPointer)
!1129 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1064, size: 64)
!1130 = !DILocation(line: 0, scope: !1127)
!1131 = !DILocation(line: 337, column: 51, scope: !1127)
!1132 = distinct !DISubprogram(linkageName: "_Z7depositl.__await_suspend_wrapper__init", scope: !3, file: !3, type: !1133, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !1036)
!1133 = !DISubroutineType(types: !1036)
!1134 = !DILocalVariable(arg: 1, scope: !1132, type: !96, flags: DIFlagArtificial)
!1135 = !DILocation(line: 0, scope: !1132)
!1136 = !DILocalVariable(arg: 2, scope: !1132, type: !96, flags: DIFlagArtificial)
!1137 = !DILocation(line: 24, column: 10, scope: !1132)
!1138 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !1058, file: !990, line: 339, type: !1066, scopeLine: 339, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1065, retainedNodes: !1036)
!1139 = !DILocalVariable(name: "this", arg: 1, scope: !1138, type: !1129, flags: DIFlagArtificial | DIFlagObjectPointer)
!1140 = !DILocation(line: 0, scope: !1138)
!1141 = !DILocalVariable(arg: 2, scope: !1138, file: !990, line: 339, type: !989)
!1142 = !DILocation(line: 339, column: 52, scope: !1138)
!1143 = !DILocation(line: 339, column: 70, scope: !1138)
!1144 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv", scope: !1145, file: !990, line: 222, type: !1169, scopeLine: 223, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1168, retainedNodes: !1036)
!1145 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<Detached::promise_type>", scope: !991, file: !990, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !1146, templateParams: !1186, identifier: "_ZTSNSt7__n486116coroutine_handleIN8Detached12promise_typeEEE")
!1146 = !{!1147, !1148, !1152, !1155, !1159, !1163, !1168, !1171, !1174, !1177, !1178, !1181, !1182, !1183}
!1147 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !1145, file: !990, line: 257, baseType: !96, size: 64, flags: DIFlagPrivate)
!1148 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC4Ev", scope: !1145, file: !990, line: 199, type: !1149, scopeLine: 199, flags: DIFlagPrototyped, spFlags: 0)
!1149 = !DISubroutineType(types: !1150)
!1150 = !{null, !1151}
!1151 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1145, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1152 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC4EDn", scope: !1145, file: !990, line: 201, type: !1153, scopeLine: 201, flags: DIFlagPrototyped, spFlags: 0)
!1153 = !DISubroutineType(types: !1154)
!1154 = !{null, !1151, !118}
!1155 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_promiseERS2_", scope: !1145, file: !990, line: 204, type: !1156, scopeLine: 204, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!1156 = !DISubroutineType(types: !1157)
!1157 = !{!1145, !1158}
!1158 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1049, size: 64)
!1159 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEaSEDn", scope: !1145, file: !990, line: 212, type: !1160, scopeLine: 212, flags: DIFlagPrototyped, spFlags: 0)
!1160 = !DISubroutineType(types: !1161)
!1161 = !{!1162, !1151, !118}
!1162 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1145, size: 64)
!1163 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv", scope: !1145, file: !990, line: 220, type: !1164, scopeLine: 220, flags: DIFlagPrototyped, spFlags: 0)
!1164 = !DISubroutineType(types: !1165)
!1165 = !{!96, !1166}
!1166 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1167, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1167 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1145)
!1168 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv", scope: !1145, file: !990, line: 222, type: !1169, scopeLine: 222, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!1169 = !DISubroutineType(types: !1170)
!1170 = !{!1145, !96}
!1171 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv", scope: !1145, file: !990, line: 230, type: !1172, scopeLine: 230, flags: DIFlagPrototyped, spFlags: 0)
!1172 = !DISubroutineType(types: !1173)
!1173 = !{!989, !1166}
!1174 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvbEv", scope: !1145, file: !990, line: 234, type: !1175, scopeLine: 234, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!1175 = !DISubroutineType(types: !1176)
!1176 = !{!80, !1166}
!1177 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE4doneEv", scope: !1145, file: !990, line: 239, type: !1175, scopeLine: 239, flags: DIFlagPrototyped, spFlags: 0)
!1178 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEclEv", scope: !1145, file: !990, line: 242, type: !1179, scopeLine: 242, flags: DIFlagPrototyped, spFlags: 0)
!1179 = !DISubroutineType(types: !1180)
!1180 = !{null, !1166}
!1181 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE6resumeEv", scope: !1145, file: !990, line: 244, type: !1179, scopeLine: 244, flags: DIFlagPrototyped, spFlags: 0)
!1182 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7destroyEv", scope: !1145, file: !990, line: 246, type: !1179, scopeLine: 246, flags: DIFlagPrototyped, spFlags: 0)
!1183 = !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7promiseEv", scope: !1145, file: !990, line: 249, type: !1184, scopeLine: 249, flags: DIFlagPrototyped, spFlags: 0)
!1184 = !DISubroutineType(types: !1185)
!1185 = !{!1158, !1166}
!1186 = !{!1187}
!1187 = !DITemplateTypeParameter(name: "_Promise", type: !1049)
!1188 = !DILocalVariable(name: "__a", arg: 1, scope: !1144, file: !990, line: 222, type: !96)
!1189 = !DILocation(line: 222, column: 60, scope: !1144)
!1190 = !DILocalVariable(name: "__self", scope: !1144, file: !990, line: 224, type: !1145)
!1191 = !DILocation(line: 224, column: 19, scope: !1144)
!1192 = !DILocation(line: 225, column: 21, scope: !1144)
!1193 = !DILocation(line: 225, column: 9, scope: !1144)
!1194 = !DILocation(line: 225, column: 19, scope: !1144)
!1195 = !DILocation(line: 226, column: 2, scope: !1144)
!1196 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv", scope: !1145, file: !990, line: 230, type: !1172, scopeLine: 231, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1171, retainedNodes: !1036)
!1197 = !DILocalVariable(name: "this", arg: 1, scope: !1196, type: !1198, flags: DIFlagArtificial | DIFlagObjectPointer)
!1198 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1167, size: 64)
!1199 = !DILocation(line: 0, scope: !1196)
!1200 = !DILocation(line: 231, column: 49, scope: !1196)
!1201 = !DILocation(line: 231, column: 16, scope: !1196)
!1202 = !DILocation(line: 231, column: 9, scope: !1196)
!1203 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !1058, file: !990, line: 341, type: !1069, scopeLine: 341, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1068, retainedNodes: !1036)
!1204 = !DILocalVariable(name: "this", arg: 1, scope: !1203, type: !1129, flags: DIFlagArtificial | DIFlagObjectPointer)
!1205 = !DILocation(line: 0, scope: !1203)
!1206 = !DILocation(line: 341, column: 51, scope: !1203)
!1207 = distinct !DISubprogram(name: "lock_guard", linkageName: "_ZNSt10lock_guardISt5mutexEC2ERS0_", scope: !1080, file: !8, line: 228, type: !1086, scopeLine: 229, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1085, retainedNodes: !1036)
!1208 = !DILocalVariable(name: "this", arg: 1, scope: !1207, type: !1209, flags: DIFlagArtificial | DIFlagObjectPointer)
!1209 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1080, size: 64)
!1210 = !DILocation(line: 0, scope: !1207)
!1211 = !DILocalVariable(name: "__m", arg: 2, scope: !1207, file: !8, line: 228, type: !1083)
!1212 = !DILocation(line: 228, column: 39, scope: !1207)
!1213 = !DILocation(line: 228, column: 46, scope: !1207)
!1214 = !DILocation(line: 228, column: 56, scope: !1207)
!1215 = !{i64 8}
!1216 = !DILocation(line: 229, column: 9, scope: !1217)
!1217 = distinct !DILexicalBlock(scope: !1207, file: !8, line: 229, column: 7)
!1218 = !DILocation(line: 229, column: 19, scope: !1217)
!1219 = !DILocation(line: 229, column: 27, scope: !1207)
!1220 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !1221, file: !990, line: 328, type: !1224, scopeLine: 328, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1223, retainedNodes: !1036)
!1221 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !991, file: !990, line: 326, size: 8, flags: DIFlagTypePassByValue, elements: !1222, identifier: "_ZTSNSt7__n486114suspend_alwaysE")
!1222 = !{!1223, !1228, !1231}
!1223 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !1221, file: !990, line: 328, type: !1224, scopeLine: 328, flags: DIFlagPrototyped, spFlags: 0)
!1224 = !DISubroutineType(types: !1225)
!1225 = !{!80, !1226}
!1226 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1227, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1227 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1221)
!1228 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !1221, file: !990, line: 330, type: !1229, scopeLine: 330, flags: DIFlagPrototyped, spFlags: 0)
!1229 = !DISubroutineType(types: !1230)
!1230 = !{null, !1226, !989}
!1231 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !1221, file: !990, line: 332, type: !1232, scopeLine: 332, flags: DIFlagPrototyped, spFlags: 0)
!1232 = !DISubroutineType(types: !1233)
!1233 = !{null, !1226}
!1234 = !DILocalVariable(name: "this", arg: 1, scope: !1220, type: !1235, flags: DIFlagArtificial | DIFlagObjectPointer)
!1235 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1227, size: 64)
!1236 = !DILocation(line: 0, scope: !1220)
!1237 = !DILocation(line: 328, column: 51, scope: !1220)
!1238 = distinct !DISubprogram(linkageName: "_Z7depositl.__await_suspend_wrapper__await", scope: !3, file: !3, type: !1133, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !1036)
!1239 = !DILocalVariable(arg: 1, scope: !1238, type: !96, flags: DIFlagArtificial)
!1240 = !DILocation(line: 0, scope: !1238)
!1241 = !DILocalVariable(arg: 2, scope: !1238, type: !96, flags: DIFlagArtificial)
!1242 = !DILocation(line: 26, column: 12, scope: !1238)
!1243 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE", scope: !1244, file: !3, line: 18, type: !1248, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1247, retainedNodes: !1036)
!1244 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Later", file: !3, line: 17, size: 8, flags: DIFlagTypePassByValue, elements: !1245, identifier: "_ZTS5Later")
!1245 = !{!1246, !1247}
!1246 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !1244, baseType: !1221, extraData: i32 0)
!1247 = !DISubprogram(name: "await_suspend", linkageName: "_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE", scope: !1244, file: !3, line: 18, type: !1248, scopeLine: 18, flags: DIFlagPrototyped, spFlags: 0)
!1248 = !DISubroutineType(types: !1249)
!1249 = !{null, !1250, !989}
!1250 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1244, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1251 = !DILocalVariable(name: "this", arg: 1, scope: !1243, type: !1252, flags: DIFlagArtificial | DIFlagObjectPointer)
!1252 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1244, size: 64)
!1253 = !DILocation(line: 0, scope: !1243)
!1254 = !DILocalVariable(name: "self", arg: 2, scope: !1243, file: !3, line: 18, type: !989)
!1255 = !DILocation(line: 18, column: 46, scope: !1243)
!1256 = !DILocation(line: 18, column: 62, scope: !1243)
!1257 = !DILocation(line: 18, column: 70, scope: !1243)
!1258 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !1221, file: !990, line: 332, type: !1232, scopeLine: 332, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1231, retainedNodes: !1036)
!1259 = !DILocalVariable(name: "this", arg: 1, scope: !1258, type: !1235, flags: DIFlagArtificial | DIFlagObjectPointer)
!1260 = !DILocation(line: 0, scope: !1258)
!1261 = !DILocation(line: 332, column: 51, scope: !1258)
!1262 = distinct !DISubprogram(name: "~lock_guard", linkageName: "_ZNSt10lock_guardISt5mutexED2Ev", scope: !1080, file: !8, line: 234, type: !1099, scopeLine: 235, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1098, retainedNodes: !1036)
!1263 = !DILocalVariable(name: "this", arg: 1, scope: !1262, type: !1209, flags: DIFlagArtificial | DIFlagObjectPointer)
!1264 = !DILocation(line: 0, scope: !1262)
!1265 = !DILocation(line: 235, column: 9, scope: !1266)
!1266 = distinct !DILexicalBlock(scope: !1262, file: !8, line: 235, column: 7)
!1267 = !DILocation(line: 235, column: 19, scope: !1266)
!1268 = !DILocation(line: 235, column: 29, scope: !1262)
!1269 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN8Detached12promise_type11return_voidEv", scope: !1049, file: !3, line: 10, type: !1073, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1072, retainedNodes: !1036)
!1270 = !DILocalVariable(name: "this", arg: 1, scope: !1269, type: !1120, flags: DIFlagArtificial | DIFlagObjectPointer)
!1271 = !DILocation(line: 0, scope: !1269)
!1272 = !DILocation(line: 10, column: 25, scope: !1269)
!1273 = distinct !DISubprogram(name: "unhandled_exception", linkageName: "_ZN8Detached12promise_type19unhandled_exceptionEv", scope: !1049, file: !3, line: 11, type: !1073, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1075, retainedNodes: !1036)
!1274 = !DILocalVariable(name: "this", arg: 1, scope: !1273, type: !1120, flags: DIFlagArtificial | DIFlagObjectPointer)
!1275 = !DILocation(line: 0, scope: !1273)
!1276 = !DILocation(line: 11, column: 33, scope: !1273)
!1277 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN8Detached12promise_type13final_suspendEv", scope: !1049, file: !3, line: 9, type: !1056, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1071, retainedNodes: !1036)
!1278 = !DILocalVariable(name: "this", arg: 1, scope: !1277, type: !1120, flags: DIFlagArtificial | DIFlagObjectPointer)
!1279 = !DILocation(line: 0, scope: !1277)
!1280 = !DILocation(line: 9, column: 51, scope: !1277)
!1281 = distinct !DISubprogram(linkageName: "_Z7depositl.__await_suspend_wrapper__final", scope: !3, file: !3, type: !1133, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !1036)
!1282 = !DILocalVariable(arg: 1, scope: !1281, type: !96, flags: DIFlagArtificial)
!1283 = !DILocation(line: 0, scope: !1281)
!1284 = !DILocalVariable(arg: 2, scope: !1281, type: !96, flags: DIFlagArtificial)
!1285 = !DILocation(line: 24, column: 10, scope: !1281)
!1286 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 30, type: !671, scopeLine: 30, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2)
!1287 = !DILocation(line: 31, column: 3, scope: !1286)
!1288 = !DILocation(line: 32, column: 3, scope: !1286)
!1289 = !DILocation(line: 33, column: 11, scope: !1286)
!1290 = !DILocation(line: 34, column: 1, scope: !1286)
!1291 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !989, file: !990, line: 135, type: !1018, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1020, retainedNodes: !1036)
!1292 = !DILocalVariable(name: "this", arg: 1, scope: !1291, type: !1293, flags: DIFlagArtificial | DIFlagObjectPointer)
!1293 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1009, size: 64)
!1294 = !DILocation(line: 0, scope: !1291)
!1295 = !DILocation(line: 135, column: 51, scope: !1291)
!1296 = !DILocation(line: 135, column: 29, scope: !1291)
!1297 = !DILocation(line: 135, column: 63, scope: !1291)
!1298 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC2Ev", scope: !1145, file: !990, line: 199, type: !1149, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1148, retainedNodes: !1036)
!1299 = !DILocalVariable(name: "this", arg: 1, scope: !1298, type: !1300, flags: DIFlagArtificial | DIFlagObjectPointer)
!1300 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1145, size: 64)
!1301 = !DILocation(line: 0, scope: !1298)
!1302 = !DILocation(line: 257, column: 13, scope: !1298)
!1303 = !DILocation(line: 199, column: 47, scope: !1298)
!1304 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !989, file: !990, line: 116, type: !1011, scopeLine: 117, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1010, retainedNodes: !1036)
!1305 = !DILocalVariable(name: "__a", arg: 1, scope: !1304, file: !990, line: 116, type: !96)
!1306 = !DILocation(line: 116, column: 60, scope: !1304)
!1307 = !DILocalVariable(name: "__self", scope: !1304, file: !990, line: 118, type: !989)
!1308 = !DILocation(line: 118, column: 19, scope: !1304)
!1309 = !DILocation(line: 119, column: 21, scope: !1304)
!1310 = !DILocation(line: 119, column: 9, scope: !1304)
!1311 = !DILocation(line: 119, column: 19, scope: !1304)
!1312 = !DILocation(line: 120, column: 2, scope: !1304)
!1313 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv", scope: !1145, file: !990, line: 220, type: !1164, scopeLine: 220, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !1163, retainedNodes: !1036)
!1314 = !DILocalVariable(name: "this", arg: 1, scope: !1313, type: !1198, flags: DIFlagArtificial | DIFlagObjectPointer)
!1315 = !DILocation(line: 0, scope: !1313)
!1316 = !DILocation(line: 220, column: 57, scope: !1313)
!1317 = !DILocation(line: 220, column: 50, scope: !1313)
!1318 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC2Ev", scope: !989, file: !990, line: 100, type: !995, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !994, retainedNodes: !1036)
!1319 = !DILocalVariable(name: "this", arg: 1, scope: !1318, type: !1320, flags: DIFlagArtificial | DIFlagObjectPointer)
!1320 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !989, size: 64)
!1321 = !DILocation(line: 0, scope: !1318)
!1322 = !DILocation(line: 100, column: 47, scope: !1318)
!1323 = !DILocation(line: 100, column: 61, scope: !1318)
!1324 = distinct !DISubprogram(name: "lock", linkageName: "_ZNSt5mutex4lockEv", scope: !7, file: !8, line: 98, type: !63, scopeLine: 99, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !76, retainedNodes: !1036)
!1325 = !DILocalVariable(name: "this", arg: 1, scope: !1324, type: !1326, flags: DIFlagArtificial | DIFlagObjectPointer)
!1326 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64)
!1327 = !DILocation(line: 0, scope: !1324)
!1328 = !DILocalVariable(name: "__e", scope: !1324, file: !8, line: 100, type: !27)
!1329 = !DILocation(line: 100, column: 11, scope: !1324)
!1330 = !DILocation(line: 100, column: 39, scope: !1324)
!1331 = !DILocation(line: 100, column: 17, scope: !1324)
!1332 = !DILocation(line: 103, column: 11, scope: !1333)
!1333 = distinct !DILexicalBlock(scope: !1324, file: !8, line: 103, column: 11)
!1334 = !DILocation(line: 104, column: 23, scope: !1333)
!1335 = !DILocation(line: 104, column: 2, scope: !1333)
!1336 = !DILocation(line: 105, column: 5, scope: !1324)
!1337 = distinct !DISubprogram(name: "__gthread_mutex_lock", linkageName: "_ZL20__gthread_mutex_lockP15pthread_mutex_t", scope: !17, file: !17, line: 746, type: !1338, scopeLine: 747, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !1036)
!1338 = !DISubroutineType(types: !1339)
!1339 = !{!27, !1340}
!1340 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!1341 = !DILocalVariable(name: "__mutex", arg: 1, scope: !1337, file: !17, line: 746, type: !1340)
!1342 = !DILocation(line: 746, column: 42, scope: !1337)
!1343 = !DILocation(line: 748, column: 7, scope: !1344)
!1344 = distinct !DILexicalBlock(scope: !1337, file: !17, line: 748, column: 7)
!1345 = !DILocation(line: 749, column: 42, scope: !1344)
!1346 = !DILocation(line: 749, column: 21, scope: !1344)
!1347 = !DILocation(line: 749, column: 5, scope: !1344)
!1348 = !DILocation(line: 751, column: 5, scope: !1344)
!1349 = !DILocation(line: 752, column: 1, scope: !1337)
!1350 = distinct !DISubprogram(name: "__gthread_active_p", linkageName: "_ZL18__gthread_active_pv", scope: !17, file: !17, line: 300, type: !671, scopeLine: 301, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2)
!1351 = !DILocation(line: 302, column: 3, scope: !1350)
!1352 = distinct !DISubprogram(name: "unlock", linkageName: "_ZNSt5mutex6unlockEv", scope: !7, file: !8, line: 115, type: !63, scopeLine: 116, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !81, retainedNodes: !1036)
!1353 = !DILocalVariable(name: "this", arg: 1, scope: !1352, type: !1326, flags: DIFlagArtificial | DIFlagObjectPointer)
!1354 = !DILocation(line: 0, scope: !1352)
!1355 = !DILocation(line: 118, column: 31, scope: !1352)
!1356 = !DILocation(line: 118, column: 7, scope: !1352)
!1357 = !DILocation(line: 119, column: 5, scope: !1352)
!1358 = distinct !DISubprogram(name: "__gthread_mutex_unlock", linkageName: "_ZL22__gthread_mutex_unlockP15pthread_mutex_t", scope: !17, file: !17, line: 776, type: !1338, scopeLine: 777, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !1036)
!1359 = !DILocalVariable(name: "__mutex", arg: 1, scope: !1358, file: !17, line: 776, type: !1340)
!1360 = !DILocation(line: 776, column: 44, scope: !1358)
!1361 = !DILocation(line: 778, column: 7, scope: !1362)
!1362 = distinct !DILexicalBlock(scope: !1358, file: !17, line: 778, column: 7)
!1363 = !DILocation(line: 779, column: 44, scope: !1362)
!1364 = !DILocation(line: 779, column: 21, scope: !1362)
!1365 = !DILocation(line: 779, column: 5, scope: !1362)
!1366 = !DILocation(line: 781, column: 5, scope: !1362)
!1367 = !DILocation(line: 782, column: 1, scope: !1358)

; The build, as clang reported it: {"version":"22.1.6","is_optimised":false,"is_thin_lto":false,"frames":{"_Z7depositl":{"size":40,"align":8}},"elidable":{},"elided_in":{},"unoptimised":[],"unreadable":null,"checksum":3376164937}
