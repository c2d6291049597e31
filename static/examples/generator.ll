; ModuleID = 'input.cpp'
source_filename = "input.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.generator = type { %"struct.std::__2::coroutine_handle" }
%"struct.std::__2::coroutine_handle" = type { ptr }
%"struct.generator::promise_type" = type { i64 }
%"struct.std::__2::suspend_always" = type { i8 }
%"struct.std::__2::coroutine_handle.0" = type { ptr }

$_ZN9generator12promise_type17get_return_objectEv = comdat any

$_ZN9generator12promise_type15initial_suspendEv = comdat any

$_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev = comdat any

$_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE = comdat any

$_ZNSt3__216coroutine_handleIN9generator12promise_typeEE12from_addressB9nqe220106EPv = comdat any

$_ZNKSt3__216coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEB9nqe220106Ev = comdat any

$_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev = comdat any

$_ZN9generator12promise_type11yield_valueEl = comdat any

$_ZN9generator12promise_type11return_voidEv = comdat any

$_ZN9generator12promise_type19unhandled_exceptionEv = comdat any

$__clang_call_terminate = comdat any

$_ZN9generator12promise_type13final_suspendEv = comdat any

$_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE6resumeB9nqe220106Ev = comdat any

$_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE4doneB9nqe220106Ev = comdat any

$_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7promiseB9nqe220106Ev = comdat any

$_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7destroyB9nqe220106Ev = comdat any

$_ZNSt3__216coroutine_handleIN9generator12promise_typeEE12from_promiseB9nqe220106ERS2_ = comdat any

$_ZNSt3__216coroutine_handleIN9generator12promise_typeEEC2Ev = comdat any

$_ZNSt3__216coroutine_handleIvE12from_addressB9nqe220106EPv = comdat any

$_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7addressB9nqe220106Ev = comdat any

$_ZNSt3__216coroutine_handleIvEC2Ev = comdat any

@.str = private unnamed_addr constant [5 x i8] c"%ld\0A\00", align 1, !dbg !0

; Function Attrs: mustprogress noinline optnone presplitcoroutine uwtable
define dso_local i64 @_Z7squaresi(i32 noundef %count) #0 personality ptr @__gxx_personality_v0 !dbg !627 {
entry:
  %retval = alloca %struct.generator, align 8
  %count.addr = alloca i32, align 4, !coro.outside.frame !630
  %count1 = alloca i32, align 4
  %__promise = alloca %"struct.generator::promise_type", align 8
  %exn.slot = alloca ptr, align 8
  %ehselector.slot = alloca i32, align 4
  %ref.tmp = alloca %"struct.std::__2::suspend_always", align 1
  %undef.agg.tmp = alloca %"struct.std::__2::suspend_always", align 1
  %total = alloca i64, align 8
  %i = alloca i32, align 4
  %ref.tmp8 = alloca %"struct.std::__2::suspend_always", align 1
  %undef.agg.tmp11 = alloca %"struct.std::__2::suspend_always", align 1
  %ref.tmp28 = alloca %"struct.std::__2::suspend_always", align 1
  %undef.agg.tmp29 = alloca %"struct.std::__2::suspend_always", align 1
  store i32 %count, ptr %count.addr, align 4
    #dbg_declare(ptr %count.addr, !631, !DIExpression(), !632)
  %0 = call token @llvm.coro.id(i32 16, ptr %__promise, ptr null, ptr null), !dbg !633
  %1 = call i1 @llvm.coro.alloc(token %0), !dbg !633
  br i1 %1, label %coro.alloc, label %coro.init, !dbg !633

coro.alloc:                                       ; preds = %entry
  %2 = call i64 @llvm.coro.size.i64(), !dbg !634
  %call = call noalias noundef nonnull ptr @_Znwm(i64 noundef %2) #17, !dbg !634
  br label %coro.init, !dbg !633

coro.init:                                        ; preds = %coro.alloc, %entry
  %3 = phi ptr [ null, %entry ], [ %call, %coro.alloc ], !dbg !633
  %4 = call ptr @llvm.coro.begin(token %0, ptr %3), !dbg !633
  call void @llvm.lifetime.start.p0(ptr %count1) #2, !dbg !635
    #dbg_declare(ptr %count1, !631, !DIExpression(), !636)
  %5 = load i32, ptr %count.addr, align 4, !dbg !635
  store i32 %5, ptr %count1, align 4, !dbg !635
  call void @llvm.lifetime.start.p0(ptr %__promise) #2, !dbg !634
    #dbg_declare(ptr %__promise, !637, !DIExpression(), !636)
  %current = getelementptr inbounds nuw %"struct.generator::promise_type", ptr %__promise, i32 0, i32 0, !dbg !634
  %6 = load i32, ptr %count1, align 4, !dbg !634
  %conv = sext i32 %6 to i64, !dbg !634
  store i64 %conv, ptr %current, align 8, !dbg !634
  %call2 = invoke i64 @_ZN9generator12promise_type17get_return_objectEv(ptr noundef nonnull align 8 dereferenceable(8) %__promise)
          to label %invoke.cont unwind label %lpad, !dbg !634

invoke.cont:                                      ; preds = %coro.init
  %coerce.dive = getelementptr inbounds nuw %struct.generator, ptr %retval, i32 0, i32 0, !dbg !634
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coerce.dive, i32 0, i32 0, !dbg !634
  %coerce.val.ip = inttoptr i64 %call2 to ptr, !dbg !634
  store ptr %coerce.val.ip, ptr %coerce.dive3, align 8, !dbg !634
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !634
  invoke void @_ZN9generator12promise_type15initial_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %__promise)
          to label %invoke.cont5 unwind label %lpad4, !dbg !634

invoke.cont5:                                     ; preds = %invoke.cont
  %call6 = call noundef i1 @_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !634
  br i1 %call6, label %init.ready, label %init.suspend, !dbg !634

init.suspend:                                     ; preds = %invoke.cont5
  %7 = call token @llvm.coro.save(ptr null), !dbg !634
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp, ptr %4, ptr @_Z7squaresi.__await_suspend_wrapper__init) #2, !dbg !634
  %8 = call i8 @llvm.coro.suspend(token %7, i1 false), !dbg !634
  switch i8 %8, label %coro.ret [
    i8 0, label %init.ready
    i8 1, label %init.cleanup
  ], !dbg !634

init.cleanup:                                     ; preds = %init.suspend
  br label %cleanup, !dbg !634

lpad:                                             ; preds = %coro.init
  %9 = landingpad { ptr, i32 }
          cleanup, !dbg !644
  %10 = extractvalue { ptr, i32 } %9, 0, !dbg !644
  store ptr %10, ptr %exn.slot, align 8, !dbg !644
  %11 = extractvalue { ptr, i32 } %9, 1, !dbg !644
  store i32 %11, ptr %ehselector.slot, align 4, !dbg !644
  br label %ehcleanup36, !dbg !644

lpad4:                                            ; preds = %invoke.cont
  %12 = landingpad { ptr, i32 }
          cleanup, !dbg !644
  %13 = extractvalue { ptr, i32 } %12, 0, !dbg !644
  store ptr %13, ptr %exn.slot, align 8, !dbg !644
  %14 = extractvalue { ptr, i32 } %12, 1, !dbg !644
  store i32 %14, ptr %ehselector.slot, align 4, !dbg !644
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !634
  br label %ehcleanup, !dbg !634

init.ready:                                       ; preds = %init.suspend, %invoke.cont5
  call void @_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !634
  br label %cleanup, !dbg !634

cleanup:                                          ; preds = %init.ready, %init.cleanup
  %cleanup.dest.slot.0 = phi i32 [ 0, %init.ready ], [ 2, %init.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !634
  switch i32 %cleanup.dest.slot.0, label %cleanup35 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  call void @llvm.lifetime.start.p0(ptr %total) #2, !dbg !645
    #dbg_declare(ptr %total, !647, !DIExpression(), !648)
  store i64 0, ptr %total, align 8, !dbg !648
  call void @llvm.lifetime.start.p0(ptr %i) #2, !dbg !649
    #dbg_declare(ptr %i, !651, !DIExpression(), !652)
  store i32 1, ptr %i, align 4, !dbg !652
  br label %for.cond, !dbg !649

for.cond:                                         ; preds = %for.inc, %cleanup.cont
  %15 = load i32, ptr %i, align 4, !dbg !653
  %16 = load i32, ptr %count1, align 4, !dbg !655
  %cmp = icmp sle i32 %15, %16, !dbg !656
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !657

for.cond.cleanup:                                 ; preds = %for.cond
  br label %cleanup16, !dbg !657

for.body:                                         ; preds = %for.cond
  %17 = load i32, ptr %i, align 4, !dbg !658
  %18 = load i32, ptr %i, align 4, !dbg !660
  %mul = mul nsw i32 %17, %18, !dbg !661
  %conv7 = sext i32 %mul to i64, !dbg !658
  %19 = load i64, ptr %total, align 8, !dbg !662
  %add = add nsw i64 %19, %conv7, !dbg !662
  store i64 %add, ptr %total, align 8, !dbg !662
  call void @llvm.lifetime.start.p0(ptr %ref.tmp8) #2, !dbg !663
  %20 = load i64, ptr %total, align 8, !dbg !664
  invoke void @_ZN9generator12promise_type11yield_valueEl(ptr noundef nonnull align 8 dereferenceable(8) %__promise, i64 noundef %20)
          to label %invoke.cont10 unwind label %lpad9, !dbg !663

invoke.cont10:                                    ; preds = %for.body
  %call12 = call noundef i1 @_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp8) #2, !dbg !663
  br i1 %call12, label %yield.ready, label %yield.suspend, !dbg !663

yield.suspend:                                    ; preds = %invoke.cont10
  %21 = call token @llvm.coro.save(ptr null), !dbg !663
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp8, ptr %4, ptr @_Z7squaresi.__await_suspend_wrapper__yield) #2, !dbg !663
  %22 = call i8 @llvm.coro.suspend(token %21, i1 false), !dbg !663
  switch i8 %22, label %coro.ret [
    i8 0, label %yield.ready
    i8 1, label %yield.cleanup
  ], !dbg !663

yield.cleanup:                                    ; preds = %yield.suspend
  br label %cleanup13, !dbg !663

lpad9:                                            ; preds = %for.body
  %23 = landingpad { ptr, i32 }
          catch ptr null, !dbg !665
  %24 = extractvalue { ptr, i32 } %23, 0, !dbg !665
  store ptr %24, ptr %exn.slot, align 8, !dbg !665
  %25 = extractvalue { ptr, i32 } %23, 1, !dbg !665
  store i32 %25, ptr %ehselector.slot, align 4, !dbg !665
  call void @llvm.lifetime.end.p0(ptr %ref.tmp8) #2, !dbg !663
  call void @llvm.lifetime.end.p0(ptr %i) #2, !dbg !666
  call void @llvm.lifetime.end.p0(ptr %total) #2, !dbg !644
  br label %catch, !dbg !644

yield.ready:                                      ; preds = %yield.suspend, %invoke.cont10
  call void @_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp8) #2, !dbg !663
  br label %cleanup13, !dbg !663

cleanup13:                                        ; preds = %yield.ready, %yield.cleanup
  %cleanup.dest.slot.1 = phi i32 [ 0, %yield.ready ], [ 2, %yield.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp8) #2, !dbg !663
  switch i32 %cleanup.dest.slot.1, label %cleanup16 [
    i32 0, label %cleanup.cont15
  ]

cleanup.cont15:                                   ; preds = %cleanup13
  br label %for.inc, !dbg !667

for.inc:                                          ; preds = %cleanup.cont15
  %26 = load i32, ptr %i, align 4, !dbg !668
  %inc = add nsw i32 %26, 1, !dbg !668
  store i32 %inc, ptr %i, align 4, !dbg !668
  br label %for.cond, !dbg !666, !llvm.loop !669

cleanup16:                                        ; preds = %cleanup13, %for.cond.cleanup
  %cleanup.dest.slot.2 = phi i32 [ %cleanup.dest.slot.1, %cleanup13 ], [ 4, %for.cond.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %i) #2, !dbg !666
  switch i32 %cleanup.dest.slot.2, label %cleanup18 [
    i32 4, label %for.end
  ]

for.end:                                          ; preds = %cleanup16
  br label %cleanup18, !dbg !644

cleanup18:                                        ; preds = %for.end, %cleanup16
  %cleanup.dest.slot.3 = phi i32 [ %cleanup.dest.slot.2, %cleanup16 ], [ 0, %for.end ], !dbg !636
  call void @llvm.lifetime.end.p0(ptr %total) #2, !dbg !644
  switch i32 %cleanup.dest.slot.3, label %cleanup35 [
    i32 0, label %cleanup.cont20
  ]

cleanup.cont20:                                   ; preds = %cleanup18
  invoke void @_ZN9generator12promise_type11return_voidEv(ptr noundef nonnull align 8 dereferenceable(8) %__promise)
          to label %invoke.cont22 unwind label %lpad21, !dbg !634

invoke.cont22:                                    ; preds = %cleanup.cont20
  br label %coro.final, !dbg !634

lpad21:                                           ; preds = %cleanup.cont20
  %27 = landingpad { ptr, i32 }
          catch ptr null, !dbg !644
  %28 = extractvalue { ptr, i32 } %27, 0, !dbg !644
  store ptr %28, ptr %exn.slot, align 8, !dbg !644
  %29 = extractvalue { ptr, i32 } %27, 1, !dbg !644
  store i32 %29, ptr %ehselector.slot, align 4, !dbg !644
  br label %catch, !dbg !644

catch:                                            ; preds = %lpad21, %lpad9
  %exn = load ptr, ptr %exn.slot, align 8, !dbg !634
  %30 = call ptr @__cxa_begin_catch(ptr %exn) #2, !dbg !634
  invoke void @_ZN9generator12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 8 dereferenceable(8) %__promise)
          to label %invoke.cont24 unwind label %lpad23, !dbg !634

invoke.cont24:                                    ; preds = %catch
  invoke void @__cxa_end_catch()
          to label %invoke.cont26 unwind label %lpad25, !dbg !634

invoke.cont26:                                    ; preds = %invoke.cont24
  br label %try.cont, !dbg !634

try.cont:                                         ; preds = %invoke.cont26
  br label %coro.final, !dbg !634

coro.final:                                       ; preds = %try.cont, %invoke.cont22
  call void @llvm.lifetime.start.p0(ptr %ref.tmp28) #2, !dbg !634
  call void @_ZN9generator12promise_type13final_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %__promise) #2, !dbg !634
  %call30 = call noundef i1 @_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp28) #2, !dbg !634
  br i1 %call30, label %final.ready, label %final.suspend, !dbg !634

final.suspend:                                    ; preds = %coro.final
  %31 = call token @llvm.coro.save(ptr null), !dbg !634
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp28, ptr %4, ptr @_Z7squaresi.__await_suspend_wrapper__final) #2, !dbg !634
  %32 = call i8 @llvm.coro.suspend(token %31, i1 true), !dbg !634
  switch i8 %32, label %coro.ret [
    i8 0, label %final.ready
    i8 1, label %final.cleanup
  ], !dbg !634

final.cleanup:                                    ; preds = %final.suspend
  br label %cleanup31, !dbg !634

lpad23:                                           ; preds = %catch
  %33 = landingpad { ptr, i32 }
          cleanup, !dbg !644
  %34 = extractvalue { ptr, i32 } %33, 0, !dbg !644
  store ptr %34, ptr %exn.slot, align 8, !dbg !644
  %35 = extractvalue { ptr, i32 } %33, 1, !dbg !644
  store i32 %35, ptr %ehselector.slot, align 4, !dbg !644
  invoke void @__cxa_end_catch()
          to label %invoke.cont27 unwind label %terminate.lpad, !dbg !634

lpad25:                                           ; preds = %invoke.cont24
  %36 = landingpad { ptr, i32 }
          cleanup, !dbg !644
  %37 = extractvalue { ptr, i32 } %36, 0, !dbg !644
  store ptr %37, ptr %exn.slot, align 8, !dbg !644
  %38 = extractvalue { ptr, i32 } %36, 1, !dbg !644
  store i32 %38, ptr %ehselector.slot, align 4, !dbg !644
  br label %ehcleanup, !dbg !644

invoke.cont27:                                    ; preds = %lpad23
  br label %ehcleanup, !dbg !634

final.ready:                                      ; preds = %final.suspend, %coro.final
  call void @_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp28) #2, !dbg !634
  br label %cleanup31, !dbg !634

cleanup31:                                        ; preds = %final.ready, %final.cleanup
  %cleanup.dest.slot.4 = phi i32 [ 0, %final.ready ], [ 2, %final.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp28) #2, !dbg !634
  switch i32 %cleanup.dest.slot.4, label %cleanup35 [
    i32 0, label %cleanup.cont33
  ]

cleanup.cont33:                                   ; preds = %cleanup31
  br label %cleanup35, !dbg !634

cleanup35:                                        ; preds = %cleanup.cont33, %cleanup31, %cleanup18, %cleanup
  %cleanup.dest.slot.5 = phi i32 [ %cleanup.dest.slot.0, %cleanup ], [ %cleanup.dest.slot.3, %cleanup18 ], [ %cleanup.dest.slot.4, %cleanup31 ], [ 0, %cleanup.cont33 ], !dbg !636
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !634
  call void @llvm.lifetime.end.p0(ptr %count1) #2, !dbg !634
  %39 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !634
  %40 = icmp ne ptr %39, null, !dbg !634
  br i1 %40, label %coro.free, label %after.coro.free, !dbg !634

coro.free:                                        ; preds = %cleanup35
  %41 = call i64 @llvm.coro.size.i64(), !dbg !634
  call void @_ZdlPvm(ptr noundef %39, i64 noundef %41) #2, !dbg !634
  br label %after.coro.free, !dbg !634

after.coro.free:                                  ; preds = %cleanup35, %coro.free
  switch i32 %cleanup.dest.slot.5, label %unreachable [
    i32 0, label %cleanup.cont41
    i32 2, label %coro.ret
  ]

cleanup.cont41:                                   ; preds = %after.coro.free
  br label %coro.ret, !dbg !634

coro.ret:                                         ; preds = %cleanup.cont41, %after.coro.free, %final.suspend, %yield.suspend, %init.suspend
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !634
  %coerce.dive45 = getelementptr inbounds nuw %struct.generator, ptr %retval, i32 0, i32 0, !dbg !634
  %coerce.dive46 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coerce.dive45, i32 0, i32 0, !dbg !634
  %42 = load ptr, ptr %coerce.dive46, align 8, !dbg !634
  %coerce.val.pi = ptrtoint ptr %42 to i64, !dbg !634
  ret i64 %coerce.val.pi, !dbg !634

ehcleanup:                                        ; preds = %invoke.cont27, %lpad25, %lpad4
  call void @llvm.coro.end(ptr null, i1 true, token none), !dbg !634
  %43 = call i1 @llvm.coro.is_in_ramp(), !dbg !634
  br i1 %43, label %cleanup.cont34, label %eh.resume, !dbg !634

cleanup.cont34:                                   ; preds = %ehcleanup
  br label %ehcleanup36, !dbg !634

ehcleanup36:                                      ; preds = %cleanup.cont34, %lpad
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !634
  call void @llvm.lifetime.end.p0(ptr %count1) #2, !dbg !634
  %44 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !634
  %45 = icmp ne ptr %44, null, !dbg !634
  br i1 %45, label %coro.free43, label %after.coro.free44, !dbg !634

coro.free43:                                      ; preds = %ehcleanup36
  %46 = call i64 @llvm.coro.size.i64(), !dbg !634
  call void @_ZdlPvm(ptr noundef %44, i64 noundef %46) #2, !dbg !634
  br label %after.coro.free44, !dbg !634

after.coro.free44:                                ; preds = %ehcleanup36, %coro.free43
  br label %eh.resume, !dbg !634

eh.resume:                                        ; preds = %after.coro.free44, %ehcleanup
  %exn47 = load ptr, ptr %exn.slot, align 8, !dbg !634
  %sel = load i32, ptr %ehselector.slot, align 4, !dbg !634
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn47, 0, !dbg !634
  %lpad.val48 = insertvalue { ptr, i32 } %lpad.val, i32 %sel, 1, !dbg !634
  resume { ptr, i32 } %lpad.val48, !dbg !634

terminate.lpad:                                   ; preds = %lpad23
  %47 = landingpad { ptr, i32 }
          catch ptr null, !dbg !634
  %48 = extractvalue { ptr, i32 } %47, 0, !dbg !634
  call void @__clang_call_terminate(ptr %48) #18, !dbg !634
  unreachable, !dbg !634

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

; Function Attrs: mustprogress noinline optnone uwtable
define linkonce_odr dso_local i64 @_ZN9generator12promise_type17get_return_objectEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !672 {
entry:
  %retval = alloca %struct.generator, align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !673, !DIExpression(), !674)
  %this1 = load ptr, ptr %this.addr, align 8
  %coroutine = getelementptr inbounds nuw %struct.generator, ptr %retval, i32 0, i32 0, !dbg !675
  %call = call i64 @_ZNSt3__216coroutine_handleIN9generator12promise_typeEE12from_promiseB9nqe220106ERS2_(ptr noundef nonnull align 8 dereferenceable(8) %this1), !dbg !676
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coroutine, i32 0, i32 0, !dbg !676
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !676
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !676
  %coerce.dive2 = getelementptr inbounds nuw %struct.generator, ptr %retval, i32 0, i32 0, !dbg !677
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coerce.dive2, i32 0, i32 0, !dbg !677
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !677
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !677
  ret i64 %coerce.val.pi, !dbg !677
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN9generator12promise_type15initial_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !678 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !679, !DIExpression(), !680)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !681
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr hidden noundef i1 @_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !682 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !683, !DIExpression(), !685)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 false, !dbg !686
}

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #8

; Function Attrs: alwaysinline mustprogress
define internal void @_Z7squaresi.__await_suspend_wrapper__init(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !687 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__2::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !689, !DIExpression(), !690)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !691, !DIExpression(), !690)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt3__216coroutine_handleIN9generator12promise_typeEE12from_addressB9nqe220106EPv(ptr noundef %3) #2, !dbg !692
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !692
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !692
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !692
  %call2 = call i64 @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !692
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !692
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !692
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !692
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !692
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !692
  call void @_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !692
  ret void, !dbg !692
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr hidden void @_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) #7 comdat !dbg !693 {
entry:
  %0 = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %0, i32 0, i32 0
  store ptr %.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !694, !DIExpression(), !695)
    #dbg_declare(ptr %0, !696, !DIExpression(), !697)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !698
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr hidden i64 @_ZNSt3__216coroutine_handleIN9generator12promise_typeEE12from_addressB9nqe220106EPv(ptr noundef %__addr) #7 comdat !dbg !699 {
entry:
  %retval = alloca %"struct.std::__2::coroutine_handle", align 8
  %__addr.addr = alloca ptr, align 8
  store ptr %__addr, ptr %__addr.addr, align 8
    #dbg_declare(ptr %__addr.addr, !700, !DIExpression(), !701)
    #dbg_declare(ptr %retval, !702, !DIExpression(), !703)
  call void @_ZNSt3__216coroutine_handleIN9generator12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !703
  %0 = load ptr, ptr %__addr.addr, align 8, !dbg !704
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !705
  store ptr %0, ptr %__handle_, align 8, !dbg !706
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !707
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !707
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !707
  ret i64 %coerce.val.pi, !dbg !707
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr hidden i64 @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !708 {
entry:
  %retval = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !709, !DIExpression(), !711)
  %this1 = load ptr, ptr %this.addr, align 8
  %call = call noundef ptr @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7addressB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this1) #2, !dbg !712
  %call2 = call i64 @_ZNSt3__216coroutine_handleIvE12from_addressB9nqe220106EPv(ptr noundef %call) #2, !dbg !713
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !713
  %coerce.val.ip = inttoptr i64 %call2 to ptr, !dbg !713
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !713
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !714
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !714
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !714
  ret i64 %coerce.val.pi, !dbg !714
}

declare void @llvm.coro.await.suspend.void(ptr, ptr, ptr)

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #2

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr hidden void @_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !715 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !716, !DIExpression(), !717)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !718
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN9generator12promise_type11yield_valueEl(ptr noundef nonnull align 8 dereferenceable(8) %this, i64 noundef %value) #7 comdat !dbg !719 {
entry:
  %this.addr = alloca ptr, align 8
  %value.addr = alloca i64, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !720, !DIExpression(), !721)
  store i64 %value, ptr %value.addr, align 8
    #dbg_declare(ptr %value.addr, !722, !DIExpression(), !723)
  %this1 = load ptr, ptr %this.addr, align 8
  %0 = load i64, ptr %value.addr, align 8, !dbg !724
  %current = getelementptr inbounds nuw %"struct.generator::promise_type", ptr %this1, i32 0, i32 0, !dbg !725
  store i64 %0, ptr %current, align 8, !dbg !726
  ret void, !dbg !727
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z7squaresi.__await_suspend_wrapper__yield(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !728 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__2::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !729, !DIExpression(), !730)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !731, !DIExpression(), !730)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt3__216coroutine_handleIN9generator12promise_typeEE12from_addressB9nqe220106EPv(ptr noundef %3) #2, !dbg !732
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !732
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !732
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !732
  %call2 = call i64 @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !732
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !732
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !732
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !732
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !732
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !732
  call void @_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !732
  ret void, !dbg !732
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN9generator12promise_type11return_voidEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !733 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !734, !DIExpression(), !735)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !736
}

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN9generator12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !737 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !738, !DIExpression(), !739)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !740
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
define linkonce_odr dso_local void @_ZN9generator12promise_type13final_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !741 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !742, !DIExpression(), !743)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !744
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z7squaresi.__await_suspend_wrapper__final(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !745 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__2::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !746, !DIExpression(), !747)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !748, !DIExpression(), !747)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt3__216coroutine_handleIN9generator12promise_typeEE12from_addressB9nqe220106EPv(ptr noundef %3) #2, !dbg !749
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !749
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !749
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !749
  %call2 = call i64 @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !749
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !749
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !749
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !749
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !749
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !749
  call void @_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !749
  ret void, !dbg !749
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
define dso_local noundef i32 @main() #13 !dbg !750 {
entry:
  %retval = alloca i32, align 4
  %sums = alloca %"struct.std::__2::coroutine_handle", align 8
  %ref.tmp = alloca %struct.generator, align 8
  store i32 0, ptr %retval, align 4
    #dbg_declare(ptr %sums, !753, !DIExpression(), !754)
  %call = call i64 @_Z7squaresi(i32 noundef 3), !dbg !755
  %coerce.dive = getelementptr inbounds nuw %struct.generator, ptr %ref.tmp, i32 0, i32 0, !dbg !755
  %coerce.dive1 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coerce.dive, i32 0, i32 0, !dbg !755
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !755
  store ptr %coerce.val.ip, ptr %coerce.dive1, align 8, !dbg !755
  %coroutine = getelementptr inbounds nuw %struct.generator, ptr %ref.tmp, i32 0, i32 0, !dbg !756
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %sums, ptr align 8 %coroutine, i64 8, i1 false), !dbg !755
  call void @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE6resumeB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %sums), !dbg !757
  br label %for.cond, !dbg !759

for.cond:                                         ; preds = %for.inc, %entry
  %call2 = call noundef i1 @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE4doneB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %sums), !dbg !760
  %lnot = xor i1 %call2, true, !dbg !762
  br i1 %lnot, label %for.body, label %for.end, !dbg !763

for.body:                                         ; preds = %for.cond
  %call3 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7promiseB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %sums), !dbg !764
  %current = getelementptr inbounds nuw %"struct.generator::promise_type", ptr %call3, i32 0, i32 0, !dbg !765
  %0 = load i64, ptr %current, align 8, !dbg !765
  %call4 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %0), !dbg !766
  br label %for.inc, !dbg !766

for.inc:                                          ; preds = %for.body
  call void @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE6resumeB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %sums), !dbg !767
  br label %for.cond, !dbg !768, !llvm.loop !769

for.end:                                          ; preds = %for.cond
  call void @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7destroyB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %sums), !dbg !771
  %1 = load i32, ptr %retval, align 4, !dbg !772
  ret i32 %1, !dbg !772
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #14

; Function Attrs: mustprogress noinline optnone uwtable
define linkonce_odr hidden void @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE6resumeB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !773 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !774, !DIExpression(), !775)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !776
  %0 = load ptr, ptr %__handle_, align 8, !dbg !776
  call void @llvm.coro.resume(ptr %0), !dbg !777
  ret void, !dbg !778
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr hidden noundef i1 @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE4doneB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !779 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !780, !DIExpression(), !781)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !782
  %0 = load ptr, ptr %__handle_, align 8, !dbg !782
  %1 = call i1 @llvm.coro.done(ptr %0), !dbg !783
  ret i1 %1, !dbg !784
}

declare i32 @printf(ptr noundef, ...) #15

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr hidden noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7promiseB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !785 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !786, !DIExpression(), !787)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !788
  %0 = load ptr, ptr %__handle_, align 8, !dbg !788
  %1 = call ptr @llvm.coro.promise(ptr %0, i32 8, i1 false), !dbg !789
  ret ptr %1, !dbg !790
}

; Function Attrs: mustprogress noinline optnone uwtable
define linkonce_odr hidden void @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7destroyB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !791 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !792, !DIExpression(), !793)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !794
  %0 = load ptr, ptr %__handle_, align 8, !dbg !794
  call void @llvm.coro.destroy(ptr %0), !dbg !795
  ret void, !dbg !796
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr hidden i64 @_ZNSt3__216coroutine_handleIN9generator12promise_typeEE12from_promiseB9nqe220106ERS2_(ptr noundef nonnull align 8 dereferenceable(8) %__promise) #7 comdat !dbg !797 {
entry:
  %retval = alloca %"struct.std::__2::coroutine_handle", align 8
  %__promise.addr = alloca ptr, align 8
  store ptr %__promise, ptr %__promise.addr, align 8
    #dbg_declare(ptr %__promise.addr, !798, !DIExpression(), !799)
    #dbg_declare(ptr %retval, !800, !DIExpression(), !801)
  call void @_ZNSt3__216coroutine_handleIN9generator12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !801
  %0 = load ptr, ptr %__promise.addr, align 8, !dbg !802, !nonnull !630, !align !803
  %1 = call ptr @llvm.coro.promise(ptr %0, i32 8, i1 true), !dbg !804
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !805
  store ptr %1, ptr %__handle_, align 8, !dbg !806
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !807
  %2 = load ptr, ptr %coerce.dive, align 8, !dbg !807
  %coerce.val.pi = ptrtoint ptr %2 to i64, !dbg !807
  ret i64 %coerce.val.pi, !dbg !807
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNSt3__216coroutine_handleIN9generator12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !808 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !809, !DIExpression(), !811)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !812
  store ptr null, ptr %__handle_, align 8, !dbg !812
  ret void, !dbg !813
}

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.promise(ptr captures(none), i32, i1) #4

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr hidden i64 @_ZNSt3__216coroutine_handleIvE12from_addressB9nqe220106EPv(ptr noundef %__addr) #7 comdat !dbg !814 {
entry:
  %retval = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %__addr.addr = alloca ptr, align 8
  store ptr %__addr, ptr %__addr.addr, align 8
    #dbg_declare(ptr %__addr.addr, !815, !DIExpression(), !816)
    #dbg_declare(ptr %retval, !817, !DIExpression(), !818)
  call void @_ZNSt3__216coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !818
  %0 = load ptr, ptr %__addr.addr, align 8, !dbg !819
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !820
  store ptr %0, ptr %__handle_, align 8, !dbg !821
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !822
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !822
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !822
  ret i64 %coerce.val.pi, !dbg !822
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr hidden noundef ptr @_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7addressB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !823 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !824, !DIExpression(), !825)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !826
  %0 = load ptr, ptr %__handle_, align 8, !dbg !826
  ret ptr %0, !dbg !827
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNSt3__216coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !828 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !829, !DIExpression(), !831)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %this1, i32 0, i32 0, !dbg !832
  store ptr null, ptr %__handle_, align 8, !dbg !832
  ret void, !dbg !833
}

declare void @llvm.coro.resume(ptr)

; Function Attrs: nounwind memory(argmem: readwrite)
declare i1 @llvm.coro.done(ptr readonly captures(none)) #16

declare void @llvm.coro.destroy(ptr)

attributes #0 = { mustprogress noinline optnone presplitcoroutine uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #2 = { nounwind }
attributes #3 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #4 = { nounwind memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress noinline optnone uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #7 = { mustprogress noinline nounwind optnone uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #8 = { nomerge nounwind }
attributes #9 = { alwaysinline mustprogress "sample-profile-suffix-elision-policy"="selected" }
attributes #10 = { noinline noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #11 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #12 = { nounwind memory(argmem: read) }
attributes #13 = { mustprogress noinline norecurse optnone uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #14 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #15 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #16 = { nounwind memory(argmem: readwrite) }
attributes #17 = { allocsize(0) }
attributes #18 = { noreturn nounwind }

!llvm.dbg.cu = !{!8}
!llvm.module.flags = !{!619, !620, !621, !622, !623, !624, !625}
!llvm.ident = !{!626}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 30, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "1927ea7e99908617c45a8b52bda82bc7")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 40, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!5 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!6 = !{!7}
!7 = !DISubrange(count: 5)
!8 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !9, globals: !134, imports: !135, splitDebugInlining: false, nameTableKind: None)
!9 = !{!10, !52, !16}
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!11 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !12, file: !2, line: 6, size: 64, flags: DIFlagTypePassByValue, elements: !102, identifier: "_ZTSN9generator12promise_typeE")
!12 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "generator", file: !2, line: 5, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !13, identifier: "_ZTS9generator")
!13 = !{!14}
!14 = !DIDerivedType(tag: DW_TAG_member, name: "coroutine", scope: !12, file: !2, line: 16, baseType: !15, size: 64)
!15 = !DIDerivedType(tag: DW_TAG_typedef, name: "handle", scope: !12, file: !2, line: 15, baseType: !16)
!16 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<generator::promise_type>", scope: !18, file: !17, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !20, templateParams: !100, identifier: "_ZTSNSt3__216coroutine_handleIN9generator12promise_typeEEE")
!17 = !DIFile(filename: "/usr/include/c++/v1/__coroutine/coroutine_handle.h", directory: "")
!18 = !DINamespace(name: "__2", scope: !19, exportSymbols: true)
!19 = !DINamespace(name: "std", scope: null)
!20 = !{!21, !23, !27, !33, !37, !41, !46, !49, !87, !90, !91, !94, !95, !96, !99}
!21 = !DIDerivedType(tag: DW_TAG_member, name: "__handle_", scope: !16, file: !17, line: 162, baseType: !22, size: 64, flags: DIFlagPrivate)
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!23 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIN9generator12promise_typeEEC4Ev", scope: !16, file: !17, line: 99, type: !24, scopeLine: 99, flags: DIFlagPrototyped, spFlags: 0)
!24 = !DISubroutineType(types: !25)
!25 = !{null, !26}
!26 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!27 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIN9generator12promise_typeEEC4B9nqe220106EDn", scope: !16, file: !17, line: 101, type: !28, scopeLine: 101, flags: DIFlagPrototyped, spFlags: 0)
!28 = !DISubroutineType(types: !29)
!29 = !{null, !26, !30}
!30 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !18, file: !31, line: 20, baseType: !32)
!31 = !DIFile(filename: "/usr/include/c++/v1/__cstddef/nullptr_t.h", directory: "")
!32 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!33 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt3__216coroutine_handleIN9generator12promise_typeEE12from_promiseB9nqe220106ERS2_", scope: !16, file: !17, line: 103, type: !34, scopeLine: 103, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!34 = !DISubroutineType(types: !35)
!35 = !{!16, !36}
!36 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !11, size: 64)
!37 = !DISubprogram(name: "operator=", linkageName: "_ZNSt3__216coroutine_handleIN9generator12promise_typeEEaSB9nqe220106EDn", scope: !16, file: !17, line: 111, type: !38, scopeLine: 111, flags: DIFlagPrototyped, spFlags: 0)
!38 = !DISubroutineType(types: !39)
!39 = !{!40, !26, !30}
!40 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !16, size: 64)
!41 = !DISubprogram(name: "address", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7addressB9nqe220106Ev", scope: !16, file: !17, line: 117, type: !42, scopeLine: 117, flags: DIFlagPrototyped, spFlags: 0)
!42 = !DISubroutineType(types: !43)
!43 = !{!22, !44}
!44 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !45, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!45 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !16)
!46 = !DISubprogram(name: "from_address", linkageName: "_ZNSt3__216coroutine_handleIN9generator12promise_typeEE12from_addressB9nqe220106EPv", scope: !16, file: !17, line: 119, type: !47, scopeLine: 119, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!47 = !DISubroutineType(types: !48)
!48 = !{!16, !22}
!49 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEB9nqe220106Ev", scope: !16, file: !17, line: 126, type: !50, scopeLine: 126, flags: DIFlagPrototyped, spFlags: 0)
!50 = !DISubroutineType(types: !51)
!51 = !{!52, !44}
!52 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !18, file: !17, line: 34, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !53, templateParams: !85, identifier: "_ZTSNSt3__216coroutine_handleIvEE")
!53 = !{!54, !55, !59, !62, !66, !71, !74, !78, !79, !82, !83, !84}
!54 = !DIDerivedType(tag: DW_TAG_member, name: "__handle_", scope: !52, file: !17, line: 83, baseType: !22, size: 64, flags: DIFlagPrivate)
!55 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIvEC4Ev", scope: !52, file: !17, line: 37, type: !56, scopeLine: 37, flags: DIFlagPrototyped, spFlags: 0)
!56 = !DISubroutineType(types: !57)
!57 = !{null, !58}
!58 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!59 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIvEC4B9nqe220106EDn", scope: !52, file: !17, line: 39, type: !60, scopeLine: 39, flags: DIFlagPrototyped, spFlags: 0)
!60 = !DISubroutineType(types: !61)
!61 = !{null, !58, !30}
!62 = !DISubprogram(name: "operator=", linkageName: "_ZNSt3__216coroutine_handleIvEaSB9nqe220106EDn", scope: !52, file: !17, line: 41, type: !63, scopeLine: 41, flags: DIFlagPrototyped, spFlags: 0)
!63 = !DISubroutineType(types: !64)
!64 = !{!65, !58, !30}
!65 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !52, size: 64)
!66 = !DISubprogram(name: "address", linkageName: "_ZNKSt3__216coroutine_handleIvE7addressB9nqe220106Ev", scope: !52, file: !17, line: 47, type: !67, scopeLine: 47, flags: DIFlagPrototyped, spFlags: 0)
!67 = !DISubroutineType(types: !68)
!68 = !{!22, !69}
!69 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !70, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!70 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !52)
!71 = !DISubprogram(name: "from_address", linkageName: "_ZNSt3__216coroutine_handleIvE12from_addressB9nqe220106EPv", scope: !52, file: !17, line: 49, type: !72, scopeLine: 49, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!72 = !DISubroutineType(types: !73)
!73 = !{!52, !22}
!74 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt3__216coroutine_handleIvEcvbB9nqe220106Ev", scope: !52, file: !17, line: 56, type: !75, scopeLine: 56, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!75 = !DISubroutineType(types: !76)
!76 = !{!77, !69}
!77 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!78 = !DISubprogram(name: "done", linkageName: "_ZNKSt3__216coroutine_handleIvE4doneB9nqe220106Ev", scope: !52, file: !17, line: 58, type: !75, scopeLine: 58, flags: DIFlagPrototyped, spFlags: 0)
!79 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt3__216coroutine_handleIvEclB9nqe220106Ev", scope: !52, file: !17, line: 64, type: !80, scopeLine: 64, flags: DIFlagPrototyped, spFlags: 0)
!80 = !DISubroutineType(types: !81)
!81 = !{null, !69}
!82 = !DISubprogram(name: "resume", linkageName: "_ZNKSt3__216coroutine_handleIvE6resumeB9nqe220106Ev", scope: !52, file: !17, line: 66, type: !80, scopeLine: 66, flags: DIFlagPrototyped, spFlags: 0)
!83 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt3__216coroutine_handleIvE7destroyB9nqe220106Ev", scope: !52, file: !17, line: 72, type: !80, scopeLine: 72, flags: DIFlagPrototyped, spFlags: 0)
!84 = !DISubprogram(name: "__is_suspended", linkageName: "_ZNKSt3__216coroutine_handleIvE14__is_suspendedB9nqe220106Ev", scope: !52, file: !17, line: 78, type: !75, scopeLine: 78, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: 0)
!85 = !{!86}
!86 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!87 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEEcvbB9nqe220106Ev", scope: !16, file: !17, line: 131, type: !88, scopeLine: 131, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!88 = !DISubroutineType(types: !89)
!89 = !{!77, !44}
!90 = !DISubprogram(name: "done", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE4doneB9nqe220106Ev", scope: !16, file: !17, line: 133, type: !88, scopeLine: 133, flags: DIFlagPrototyped, spFlags: 0)
!91 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEEclB9nqe220106Ev", scope: !16, file: !17, line: 139, type: !92, scopeLine: 139, flags: DIFlagPrototyped, spFlags: 0)
!92 = !DISubroutineType(types: !93)
!93 = !{null, !44}
!94 = !DISubprogram(name: "resume", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE6resumeB9nqe220106Ev", scope: !16, file: !17, line: 141, type: !92, scopeLine: 141, flags: DIFlagPrototyped, spFlags: 0)
!95 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7destroyB9nqe220106Ev", scope: !16, file: !17, line: 147, type: !92, scopeLine: 147, flags: DIFlagPrototyped, spFlags: 0)
!96 = !DISubprogram(name: "promise", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7promiseB9nqe220106Ev", scope: !16, file: !17, line: 153, type: !97, scopeLine: 153, flags: DIFlagPrototyped, spFlags: 0)
!97 = !DISubroutineType(types: !98)
!98 = !{!36, !44}
!99 = !DISubprogram(name: "__is_suspended", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE14__is_suspendedB9nqe220106Ev", scope: !16, file: !17, line: 158, type: !88, scopeLine: 158, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: 0)
!100 = !{!101}
!101 = !DITemplateTypeParameter(name: "_Promise", type: !11)
!102 = !{!103, !105, !109, !126, !127, !130, !133}
!103 = !DIDerivedType(tag: DW_TAG_member, name: "current", scope: !11, file: !2, line: 7, baseType: !104, size: 64)
!104 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!105 = !DISubprogram(name: "get_return_object", linkageName: "_ZN9generator12promise_type17get_return_objectEv", scope: !11, file: !2, line: 8, type: !106, scopeLine: 8, flags: DIFlagPrototyped, spFlags: 0)
!106 = !DISubroutineType(types: !107)
!107 = !{!12, !108}
!108 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!109 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN9generator12promise_type15initial_suspendEv", scope: !11, file: !2, line: 9, type: !110, scopeLine: 9, flags: DIFlagPrototyped, spFlags: 0)
!110 = !DISubroutineType(types: !111)
!111 = !{!112, !108}
!112 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !18, file: !113, line: 30, size: 8, flags: DIFlagTypePassByValue, elements: !114, identifier: "_ZTSNSt3__214suspend_alwaysE")
!113 = !DIFile(filename: "/usr/include/c++/v1/__coroutine/trivial_awaitables.h", directory: "")
!114 = !{!115, !120, !123}
!115 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev", scope: !112, file: !113, line: 31, type: !116, scopeLine: 31, flags: DIFlagPrototyped, spFlags: 0)
!116 = !DISubroutineType(types: !117)
!117 = !{!77, !118}
!118 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !119, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!119 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !112)
!120 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE", scope: !112, file: !113, line: 32, type: !121, scopeLine: 32, flags: DIFlagPrototyped, spFlags: 0)
!121 = !DISubroutineType(types: !122)
!122 = !{null, !118, !52}
!123 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev", scope: !112, file: !113, line: 33, type: !124, scopeLine: 33, flags: DIFlagPrototyped, spFlags: 0)
!124 = !DISubroutineType(types: !125)
!125 = !{null, !118}
!126 = !DISubprogram(name: "final_suspend", linkageName: "_ZN9generator12promise_type13final_suspendEv", scope: !11, file: !2, line: 10, type: !110, scopeLine: 10, flags: DIFlagPrototyped, spFlags: 0)
!127 = !DISubprogram(name: "yield_value", linkageName: "_ZN9generator12promise_type11yield_valueEl", scope: !11, file: !2, line: 11, type: !128, scopeLine: 11, flags: DIFlagPrototyped, spFlags: 0)
!128 = !DISubroutineType(types: !129)
!129 = !{!112, !108, !104}
!130 = !DISubprogram(name: "return_void", linkageName: "_ZN9generator12promise_type11return_voidEv", scope: !11, file: !2, line: 12, type: !131, scopeLine: 12, flags: DIFlagPrototyped, spFlags: 0)
!131 = !DISubroutineType(types: !132)
!132 = !{null, !108}
!133 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN9generator12promise_type19unhandled_exceptionEv", scope: !11, file: !2, line: 13, type: !131, scopeLine: 13, flags: DIFlagPrototyped, spFlags: 0)
!134 = !{!0}
!135 = !{!136, !141, !144, !147, !150, !153, !156, !159, !162, !165, !167, !169, !171, !173, !175, !177, !179, !181, !184, !186, !188, !190, !192, !194, !196, !198, !201, !203, !205, !217, !221, !230, !235, !237, !239, !243, !248, !252, !254, !258, !263, !267, !271, !275, !277, !279, !281, !283, !287, !291, !295, !303, !305, !307, !309, !315, !317, !318, !319, !320, !323, !326, !331, !333, !335, !339, !341, !343, !345, !347, !349, !351, !353, !358, !362, !364, !366, !367, !372, !374, !376, !378, !380, !382, !384, !386, !388, !390, !392, !394, !396, !398, !400, !402, !404, !408, !410, !412, !414, !418, !420, !424, !426, !428, !430, !432, !436, !438, !442, !446, !448, !450, !454, !456, !460, !462, !464, !468, !470, !472, !474, !478, !480, !482, !486, !488, !490, !492, !494, !496, !498, !500, !504, !508, !510, !512, !514, !516, !518, !520, !522, !524, !526, !528, !530, !532, !534, !536, !538, !540, !542, !544, !546, !550, !552, !554, !556, !560, !562, !566, !568, !570, !572, !574, !578, !580, !584, !586, !588, !590, !592, !596, !598, !600, !604, !606, !608, !610, !615}
!136 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !137, file: !140, line: 158)
!137 = !DIDerivedType(tag: DW_TAG_typedef, name: "int8_t", file: !138, line: 130, baseType: !139)
!138 = !DIFile(filename: "/usr/include/wasm32-wasip1/bits/alltypes.h", directory: "", checksumkind: CSK_MD5, checksum: "3de40dfb1af5863c2c67ae6068dedbbc")
!139 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!140 = !DIFile(filename: "/usr/include/c++/v1/cstdint", directory: "")
!141 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !142, file: !140, line: 159)
!142 = !DIDerivedType(tag: DW_TAG_typedef, name: "int16_t", file: !138, line: 135, baseType: !143)
!143 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!144 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !145, file: !140, line: 160)
!145 = !DIDerivedType(tag: DW_TAG_typedef, name: "int32_t", file: !138, line: 140, baseType: !146)
!146 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!147 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !148, file: !140, line: 161)
!148 = !DIDerivedType(tag: DW_TAG_typedef, name: "int64_t", file: !138, line: 145, baseType: !149)
!149 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!150 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !151, file: !140, line: 163)
!151 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint8_t", file: !138, line: 155, baseType: !152)
!152 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!153 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !154, file: !140, line: 164)
!154 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint16_t", file: !138, line: 160, baseType: !155)
!155 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!156 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !157, file: !140, line: 165)
!157 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint32_t", file: !138, line: 165, baseType: !158)
!158 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!159 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !160, file: !140, line: 166)
!160 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint64_t", file: !138, line: 170, baseType: !161)
!161 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!162 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !163, file: !140, line: 168)
!163 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_least8_t", file: !164, line: 25, baseType: !137)
!164 = !DIFile(filename: "/usr/include/wasm32-wasip1/stdint.h", directory: "", checksumkind: CSK_MD5, checksum: "19b17d487ee68139328911f286d556b7")
!165 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !166, file: !140, line: 169)
!166 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_least16_t", file: !164, line: 26, baseType: !142)
!167 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !168, file: !140, line: 170)
!168 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_least32_t", file: !164, line: 27, baseType: !145)
!169 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !170, file: !140, line: 171)
!170 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_least64_t", file: !164, line: 28, baseType: !148)
!171 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !172, file: !140, line: 173)
!172 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_least8_t", file: !164, line: 33, baseType: !151)
!173 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !174, file: !140, line: 174)
!174 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_least16_t", file: !164, line: 34, baseType: !154)
!175 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !176, file: !140, line: 175)
!176 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_least32_t", file: !164, line: 35, baseType: !157)
!177 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !178, file: !140, line: 176)
!178 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_least64_t", file: !164, line: 36, baseType: !160)
!179 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !180, file: !140, line: 178)
!180 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_fast8_t", file: !164, line: 22, baseType: !137)
!181 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !182, file: !140, line: 179)
!182 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_fast16_t", file: !183, line: 1, baseType: !142)
!183 = !DIFile(filename: "/usr/include/wasm32-wasip1/bits/stdint.h", directory: "", checksumkind: CSK_MD5, checksum: "323d010b48b5d08988ccb4cfbd8bce4f")
!184 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !185, file: !140, line: 180)
!185 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_fast32_t", file: !183, line: 2, baseType: !145)
!186 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !187, file: !140, line: 181)
!187 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_fast64_t", file: !164, line: 23, baseType: !148)
!188 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !189, file: !140, line: 183)
!189 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_fast8_t", file: !164, line: 30, baseType: !151)
!190 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !191, file: !140, line: 184)
!191 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_fast16_t", file: !183, line: 3, baseType: !154)
!192 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !193, file: !140, line: 185)
!193 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_fast32_t", file: !183, line: 4, baseType: !157)
!194 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !195, file: !140, line: 186)
!195 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_fast64_t", file: !164, line: 31, baseType: !160)
!196 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !197, file: !140, line: 188)
!197 = !DIDerivedType(tag: DW_TAG_typedef, name: "intptr_t", file: !138, line: 92, baseType: !104)
!198 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !199, file: !140, line: 189)
!199 = !DIDerivedType(tag: DW_TAG_typedef, name: "uintptr_t", file: !138, line: 77, baseType: !200)
!200 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!201 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !202, file: !140, line: 191)
!202 = !DIDerivedType(tag: DW_TAG_typedef, name: "intmax_t", file: !138, line: 150, baseType: !149)
!203 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !204, file: !140, line: 192)
!204 = !DIDerivedType(tag: DW_TAG_typedef, name: "uintmax_t", file: !138, line: 180, baseType: !161)
!205 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !206, file: !216, line: 82)
!206 = !DISubprogram(name: "memcpy", scope: !207, file: !207, line: 12, type: !208, flags: DIFlagPrototyped, spFlags: 0)
!207 = !DIFile(filename: "/usr/include/wasm32-wasip1/__functions_memcpy.h", directory: "", checksumkind: CSK_MD5, checksum: "70b895c5213bdc330e8379fbbd9cd1b4")
!208 = !DISubroutineType(types: !209)
!209 = !{!22, !210, !211, !214}
!210 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !22)
!211 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !212)
!212 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !213, size: 64)
!213 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!214 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !215, line: 18, baseType: !200)
!215 = !DIFile(filename: "/usr/include/__stddef_size_t.h", directory: "", checksumkind: CSK_MD5, checksum: "2c44e821a2b1951cde2eb0fb2e656867")
!216 = !DIFile(filename: "/usr/include/c++/v1/cstring", directory: "")
!217 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !218, file: !216, line: 83)
!218 = !DISubprogram(name: "memmove", scope: !207, file: !207, line: 15, type: !219, flags: DIFlagPrototyped, spFlags: 0)
!219 = !DISubroutineType(types: !220)
!220 = !{!22, !22, !212, !214}
!221 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !222, file: !216, line: 84)
!222 = !DISubprogram(name: "strcpy", scope: !223, file: !223, line: 46, type: !224, flags: DIFlagPrototyped, spFlags: 0)
!223 = !DIFile(filename: "/usr/include/wasm32-wasip1/string.h", directory: "", checksumkind: CSK_MD5, checksum: "ccc8f8b02f064cfba46e9698416c0b8f")
!224 = !DISubroutineType(types: !225)
!225 = !{!226, !227, !228}
!226 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!227 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !226)
!228 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !229)
!229 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!230 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !231, file: !216, line: 85)
!231 = !DISubprogram(name: "strncpy", scope: !223, file: !223, line: 47, type: !232, flags: DIFlagPrototyped, spFlags: 0)
!232 = !DISubroutineType(types: !233)
!233 = !{!226, !227, !228, !234}
!234 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !138, line: 72, baseType: !200)
!235 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !236, file: !216, line: 86)
!236 = !DISubprogram(name: "strcat", scope: !223, file: !223, line: 49, type: !224, flags: DIFlagPrototyped, spFlags: 0)
!237 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !238, file: !216, line: 87)
!238 = !DISubprogram(name: "strncat", scope: !223, file: !223, line: 50, type: !232, flags: DIFlagPrototyped, spFlags: 0)
!239 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !240, file: !216, line: 88)
!240 = !DISubprogram(name: "memcmp", scope: !223, file: !223, line: 41, type: !241, flags: DIFlagPrototyped, spFlags: 0)
!241 = !DISubroutineType(types: !242)
!242 = !{!146, !212, !212, !234}
!243 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !244, file: !216, line: 89)
!244 = !DISubprogram(name: "strcmp", scope: !245, file: !245, line: 17, type: !246, flags: DIFlagPrototyped, spFlags: 0)
!245 = !DIFile(filename: "/usr/include/wasm32-wasip1/__header_string.h", directory: "", checksumkind: CSK_MD5, checksum: "19e6b41b1d96779c8e6e077831297425")
!246 = !DISubroutineType(types: !247)
!247 = !{!146, !229, !229}
!248 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !249, file: !216, line: 90)
!249 = !DISubprogram(name: "strncmp", scope: !223, file: !223, line: 55, type: !250, flags: DIFlagPrototyped, spFlags: 0)
!250 = !DISubroutineType(types: !251)
!251 = !{!146, !229, !229, !234}
!252 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !253, file: !216, line: 91)
!253 = !DISubprogram(name: "strcoll", scope: !223, file: !223, line: 57, type: !246, flags: DIFlagPrototyped, spFlags: 0)
!254 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !255, file: !216, line: 92)
!255 = !DISubprogram(name: "strxfrm", scope: !223, file: !223, line: 58, type: !256, flags: DIFlagPrototyped, spFlags: 0)
!256 = !DISubroutineType(types: !257)
!257 = !{!234, !227, !228, !234}
!258 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !259, file: !216, line: 93)
!259 = !DISubprogram(name: "memchr", linkageName: "_Z6memchrB9nqe220106Ua9enable_ifILb1EEPvim", scope: !260, file: !260, line: 101, type: !261, flags: DIFlagPrototyped, spFlags: 0)
!260 = !DIFile(filename: "/usr/include/c++/v1/string.h", directory: "")
!261 = !DISubroutineType(types: !262)
!262 = !{!22, !22, !146, !234}
!263 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !264, file: !216, line: 94)
!264 = !DISubprogram(name: "strchr", linkageName: "_Z6strchrB9nqe220106Ua9enable_ifILb1EEPci", scope: !260, file: !260, line: 80, type: !265, flags: DIFlagPrototyped, spFlags: 0)
!265 = !DISubroutineType(types: !266)
!266 = !{!226, !226, !146}
!267 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !268, file: !216, line: 95)
!268 = !DISubprogram(name: "strcspn", scope: !223, file: !223, line: 63, type: !269, flags: DIFlagPrototyped, spFlags: 0)
!269 = !DISubroutineType(types: !270)
!270 = !{!234, !229, !229}
!271 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !272, file: !216, line: 96)
!272 = !DISubprogram(name: "strpbrk", linkageName: "_Z7strpbrkB9nqe220106Ua9enable_ifILb1EEPcPKc", scope: !260, file: !260, line: 87, type: !273, flags: DIFlagPrototyped, spFlags: 0)
!273 = !DISubroutineType(types: !274)
!274 = !{!226, !226, !229}
!275 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !276, file: !216, line: 97)
!276 = !DISubprogram(name: "strrchr", linkageName: "_Z7strrchrB9nqe220106Ua9enable_ifILb1EEPci", scope: !260, file: !260, line: 94, type: !265, flags: DIFlagPrototyped, spFlags: 0)
!277 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !278, file: !216, line: 98)
!278 = !DISubprogram(name: "strspn", scope: !223, file: !223, line: 64, type: !269, flags: DIFlagPrototyped, spFlags: 0)
!279 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !280, file: !216, line: 99)
!280 = !DISubprogram(name: "strstr", linkageName: "_Z6strstrB9nqe220106Ua9enable_ifILb1EEPcPKc", scope: !260, file: !260, line: 108, type: !273, flags: DIFlagPrototyped, spFlags: 0)
!281 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !282, file: !216, line: 100)
!282 = !DISubprogram(name: "strtok", scope: !223, file: !223, line: 67, type: !224, flags: DIFlagPrototyped, spFlags: 0)
!283 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !284, file: !216, line: 101)
!284 = !DISubprogram(name: "memset", scope: !207, file: !207, line: 17, type: !285, flags: DIFlagPrototyped, spFlags: 0)
!285 = !DISubroutineType(types: !286)
!286 = !{!22, !22, !146, !214}
!287 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !288, file: !216, line: 102)
!288 = !DISubprogram(name: "strerror", scope: !223, file: !223, line: 73, type: !289, flags: DIFlagPrototyped, spFlags: 0)
!289 = !DISubroutineType(types: !290)
!290 = !{!226, !146}
!291 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !292, file: !216, line: 103)
!292 = !DISubprogram(name: "strlen", scope: !245, file: !245, line: 14, type: !293, flags: DIFlagPrototyped, spFlags: 0)
!293 = !DISubroutineType(types: !294)
!294 = !{!214, !229}
!295 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !8, entity: !296, file: !302, line: 420)
!296 = !DISubprogram(name: "isfinite", linkageName: "_ZNSt3__26__math8isfiniteB9nqe220106Ee", scope: !298, file: !297, line: 66, type: !299, flags: DIFlagPrototyped, spFlags: 0)
!297 = !DIFile(filename: "/usr/include/c++/v1/__math/traits.h", directory: "")
!298 = !DINamespace(name: "__math", scope: !18)
!299 = !DISubroutineType(types: !300)
!300 = !{!77, !301}
!301 = !DIBasicType(name: "long double", size: 128, encoding: DW_ATE_float)
!302 = !DIFile(filename: "/usr/include/c++/v1/math.h", directory: "")
!303 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !8, entity: !304, file: !302, line: 423)
!304 = !DISubprogram(name: "isinf", linkageName: "_ZNSt3__26__math5isinfB9nqe220106Ee", scope: !298, file: !297, line: 90, type: !299, flags: DIFlagPrototyped, spFlags: 0)
!305 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !8, entity: !306, file: !302, line: 427)
!306 = !DISubprogram(name: "isnan", linkageName: "_ZNSt3__26__math5isnanB9nqe220106Ee", scope: !298, file: !297, line: 114, type: !299, flags: DIFlagPrototyped, spFlags: 0)
!307 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !8, entity: !308, file: !302, line: 428)
!308 = !DISubprogram(name: "isnormal", linkageName: "_ZNSt3__26__math8isnormalB9nqe220106Ee", scope: !298, file: !297, line: 133, type: !299, flags: DIFlagPrototyped, spFlags: 0)
!309 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !8, entity: !310, file: !302, line: 495)
!310 = !DISubprogram(name: "modf", linkageName: "_ZNSt3__26__math4modfB9nqe220106EePe", scope: !298, file: !311, line: 55, type: !312, flags: DIFlagPrototyped, spFlags: 0)
!311 = !DIFile(filename: "/usr/include/c++/v1/__math/modulo.h", directory: "")
!312 = !DISubroutineType(types: !313)
!313 = !{!301, !301, !314}
!314 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !301, size: 64)
!315 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !296, file: !316, line: 352)
!316 = !DIFile(filename: "/usr/include/c++/v1/cmath", directory: "")
!317 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !304, file: !316, line: 353)
!318 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !306, file: !316, line: 354)
!319 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !308, file: !316, line: 355)
!320 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !321, file: !316, line: 364)
!321 = !DIDerivedType(tag: DW_TAG_typedef, name: "float_t", file: !138, line: 27, baseType: !322)
!322 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!323 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !324, file: !316, line: 365)
!324 = !DIDerivedType(tag: DW_TAG_typedef, name: "double_t", file: !138, line: 32, baseType: !325)
!325 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!326 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !327, file: !316, line: 370)
!327 = !DISubprogram(name: "acosf", scope: !328, file: !328, line: 153, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!328 = !DIFile(filename: "/usr/include/wasm32-wasip1/math.h", directory: "", checksumkind: CSK_MD5, checksum: "7610edb7bd5caa2565ee8f1501ccad34")
!329 = !DISubroutineType(types: !330)
!330 = !{!322, !322}
!331 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !332, file: !316, line: 372)
!332 = !DISubprogram(name: "asinf", scope: !328, file: !328, line: 161, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!333 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !334, file: !316, line: 374)
!334 = !DISubprogram(name: "atanf", scope: !328, file: !328, line: 169, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!335 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !336, file: !316, line: 376)
!336 = !DISubprogram(name: "atan2f", scope: !328, file: !328, line: 173, type: !337, flags: DIFlagPrototyped, spFlags: 0)
!337 = !DISubroutineType(types: !338)
!338 = !{!322, !322, !322}
!339 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !340, file: !316, line: 378)
!340 = !DISubprogram(name: "ceilf", scope: !328, file: !328, line: 185, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!341 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !342, file: !316, line: 380)
!342 = !DISubprogram(name: "cosf", scope: !328, file: !328, line: 193, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!343 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !344, file: !316, line: 382)
!344 = !DISubprogram(name: "coshf", scope: !328, file: !328, line: 197, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!345 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !346, file: !316, line: 385)
!346 = !DISubprogram(name: "expf", scope: !328, file: !328, line: 209, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!347 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !348, file: !316, line: 388)
!348 = !DISubprogram(name: "fabsf", scope: !328, file: !328, line: 221, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!349 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !350, file: !316, line: 390)
!350 = !DISubprogram(name: "floorf", scope: !328, file: !328, line: 229, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!351 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !352, file: !316, line: 393)
!352 = !DISubprogram(name: "fmodf", scope: !328, file: !328, line: 245, type: !337, flags: DIFlagPrototyped, spFlags: 0)
!353 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !354, file: !316, line: 396)
!354 = !DISubprogram(name: "frexpf", scope: !328, file: !328, line: 249, type: !355, flags: DIFlagPrototyped, spFlags: 0)
!355 = !DISubroutineType(types: !356)
!356 = !{!322, !322, !357}
!357 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !146, size: 64)
!358 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !359, file: !316, line: 398)
!359 = !DISubprogram(name: "ldexpf", scope: !328, file: !328, line: 261, type: !360, flags: DIFlagPrototyped, spFlags: 0)
!360 = !DISubroutineType(types: !361)
!361 = !{!322, !322, !146}
!362 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !363, file: !316, line: 401)
!363 = !DISubprogram(name: "logf", scope: !328, file: !328, line: 277, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!364 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !365, file: !316, line: 404)
!365 = !DISubprogram(name: "log10f", scope: !328, file: !328, line: 281, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!366 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !310, file: !316, line: 405)
!367 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !368, file: !316, line: 406)
!368 = !DISubprogram(name: "modff", scope: !328, file: !328, line: 305, type: !369, flags: DIFlagPrototyped, spFlags: 0)
!369 = !DISubroutineType(types: !370)
!370 = !{!322, !322, !371}
!371 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !322, size: 64)
!372 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !373, file: !316, line: 409)
!373 = !DISubprogram(name: "powf", scope: !328, file: !328, line: 325, type: !337, flags: DIFlagPrototyped, spFlags: 0)
!374 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !375, file: !316, line: 412)
!375 = !DISubprogram(name: "sinf", scope: !328, file: !328, line: 353, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!376 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !377, file: !316, line: 414)
!377 = !DISubprogram(name: "sinhf", scope: !328, file: !328, line: 357, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!378 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !379, file: !316, line: 417)
!379 = !DISubprogram(name: "sqrtf", scope: !328, file: !328, line: 361, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!380 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !381, file: !316, line: 419)
!381 = !DISubprogram(name: "tanf", scope: !328, file: !328, line: 365, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!382 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !383, file: !316, line: 422)
!383 = !DISubprogram(name: "tanhf", scope: !328, file: !328, line: 369, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!384 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !385, file: !316, line: 425)
!385 = !DISubprogram(name: "acoshf", scope: !328, file: !328, line: 157, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!386 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !387, file: !316, line: 427)
!387 = !DISubprogram(name: "asinhf", scope: !328, file: !328, line: 165, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!388 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !389, file: !316, line: 429)
!389 = !DISubprogram(name: "atanhf", scope: !328, file: !328, line: 177, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!390 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !391, file: !316, line: 431)
!391 = !DISubprogram(name: "cbrtf", scope: !328, file: !328, line: 181, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!392 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !393, file: !316, line: 434)
!393 = !DISubprogram(name: "copysignf", scope: !328, file: !328, line: 189, type: !337, flags: DIFlagPrototyped, spFlags: 0)
!394 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !395, file: !316, line: 437)
!395 = !DISubprogram(name: "erff", scope: !328, file: !328, line: 201, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!396 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !397, file: !316, line: 439)
!397 = !DISubprogram(name: "erfcf", scope: !328, file: !328, line: 205, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!398 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !399, file: !316, line: 441)
!399 = !DISubprogram(name: "exp2f", scope: !328, file: !328, line: 213, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!400 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !401, file: !316, line: 443)
!401 = !DISubprogram(name: "expm1f", scope: !328, file: !328, line: 217, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!402 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !403, file: !316, line: 445)
!403 = !DISubprogram(name: "fdimf", scope: !328, file: !328, line: 225, type: !337, flags: DIFlagPrototyped, spFlags: 0)
!404 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !405, file: !316, line: 446)
!405 = !DISubprogram(name: "fmaf", scope: !328, file: !328, line: 233, type: !406, flags: DIFlagPrototyped, spFlags: 0)
!406 = !DISubroutineType(types: !407)
!407 = !{!322, !322, !322, !322}
!408 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !409, file: !316, line: 449)
!409 = !DISubprogram(name: "fmaxf", scope: !328, file: !328, line: 237, type: !337, flags: DIFlagPrototyped, spFlags: 0)
!410 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !411, file: !316, line: 451)
!411 = !DISubprogram(name: "fminf", scope: !328, file: !328, line: 241, type: !337, flags: DIFlagPrototyped, spFlags: 0)
!412 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !413, file: !316, line: 453)
!413 = !DISubprogram(name: "hypotf", scope: !328, file: !328, line: 253, type: !337, flags: DIFlagPrototyped, spFlags: 0)
!414 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !415, file: !316, line: 455)
!415 = !DISubprogram(name: "ilogbf", scope: !328, file: !328, line: 257, type: !416, flags: DIFlagPrototyped, spFlags: 0)
!416 = !DISubroutineType(types: !417)
!417 = !{!146, !322}
!418 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !419, file: !316, line: 457)
!419 = !DISubprogram(name: "lgammaf", scope: !328, file: !328, line: 265, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!420 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !421, file: !316, line: 459)
!421 = !DISubprogram(name: "llrintf", scope: !328, file: !328, line: 269, type: !422, flags: DIFlagPrototyped, spFlags: 0)
!422 = !DISubroutineType(types: !423)
!423 = !{!149, !322}
!424 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !425, file: !316, line: 461)
!425 = !DISubprogram(name: "llroundf", scope: !328, file: !328, line: 273, type: !422, flags: DIFlagPrototyped, spFlags: 0)
!426 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !427, file: !316, line: 463)
!427 = !DISubprogram(name: "log1pf", scope: !328, file: !328, line: 285, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!428 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !429, file: !316, line: 465)
!429 = !DISubprogram(name: "log2f", scope: !328, file: !328, line: 289, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!430 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !431, file: !316, line: 467)
!431 = !DISubprogram(name: "logbf", scope: !328, file: !328, line: 293, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!432 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !433, file: !316, line: 469)
!433 = !DISubprogram(name: "lrintf", scope: !328, file: !328, line: 297, type: !434, flags: DIFlagPrototyped, spFlags: 0)
!434 = !DISubroutineType(types: !435)
!435 = !{!104, !322}
!436 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !437, file: !316, line: 471)
!437 = !DISubprogram(name: "lroundf", scope: !328, file: !328, line: 301, type: !434, flags: DIFlagPrototyped, spFlags: 0)
!438 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !439, file: !316, line: 473)
!439 = !DISubprogram(name: "nan", scope: !328, file: !328, line: 308, type: !440, flags: DIFlagPrototyped, spFlags: 0)
!440 = !DISubroutineType(types: !441)
!441 = !{!325, !229}
!442 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !443, file: !316, line: 474)
!443 = !DISubprogram(name: "nanf", scope: !328, file: !328, line: 309, type: !444, flags: DIFlagPrototyped, spFlags: 0)
!444 = !DISubroutineType(types: !445)
!445 = !{!322, !229}
!446 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !447, file: !316, line: 477)
!447 = !DISubprogram(name: "nearbyintf", scope: !328, file: !328, line: 313, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!448 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !449, file: !316, line: 479)
!449 = !DISubprogram(name: "nextafterf", scope: !328, file: !328, line: 317, type: !337, flags: DIFlagPrototyped, spFlags: 0)
!450 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !451, file: !316, line: 481)
!451 = !DISubprogram(name: "nexttowardf", scope: !328, file: !328, line: 321, type: !452, flags: DIFlagPrototyped, spFlags: 0)
!452 = !DISubroutineType(types: !453)
!453 = !{!322, !322, !301}
!454 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !455, file: !316, line: 483)
!455 = !DISubprogram(name: "remainderf", scope: !328, file: !328, line: 329, type: !337, flags: DIFlagPrototyped, spFlags: 0)
!456 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !457, file: !316, line: 485)
!457 = !DISubprogram(name: "remquof", scope: !328, file: !328, line: 333, type: !458, flags: DIFlagPrototyped, spFlags: 0)
!458 = !DISubroutineType(types: !459)
!459 = !{!322, !322, !322, !357}
!460 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !461, file: !316, line: 487)
!461 = !DISubprogram(name: "rintf", scope: !328, file: !328, line: 337, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!462 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !463, file: !316, line: 489)
!463 = !DISubprogram(name: "roundf", scope: !328, file: !328, line: 341, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!464 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !465, file: !316, line: 491)
!465 = !DISubprogram(name: "scalblnf", scope: !328, file: !328, line: 345, type: !466, flags: DIFlagPrototyped, spFlags: 0)
!466 = !DISubroutineType(types: !467)
!467 = !{!322, !322, !104}
!468 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !469, file: !316, line: 493)
!469 = !DISubprogram(name: "scalbnf", scope: !328, file: !328, line: 349, type: !360, flags: DIFlagPrototyped, spFlags: 0)
!470 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !471, file: !316, line: 495)
!471 = !DISubprogram(name: "tgammaf", scope: !328, file: !328, line: 373, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!472 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !473, file: !316, line: 497)
!473 = !DISubprogram(name: "truncf", scope: !328, file: !328, line: 377, type: !329, flags: DIFlagPrototyped, spFlags: 0)
!474 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !475, file: !316, line: 499)
!475 = !DISubprogram(name: "acosl", scope: !328, file: !328, line: 154, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!476 = !DISubroutineType(types: !477)
!477 = !{!301, !301}
!478 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !479, file: !316, line: 500)
!479 = !DISubprogram(name: "asinl", scope: !328, file: !328, line: 162, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!480 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !481, file: !316, line: 501)
!481 = !DISubprogram(name: "atanl", scope: !328, file: !328, line: 170, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!482 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !483, file: !316, line: 502)
!483 = !DISubprogram(name: "atan2l", scope: !328, file: !328, line: 174, type: !484, flags: DIFlagPrototyped, spFlags: 0)
!484 = !DISubroutineType(types: !485)
!485 = !{!301, !301, !301}
!486 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !487, file: !316, line: 503)
!487 = !DISubprogram(name: "ceill", scope: !328, file: !328, line: 186, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!488 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !489, file: !316, line: 504)
!489 = !DISubprogram(name: "cosl", scope: !328, file: !328, line: 194, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!490 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !491, file: !316, line: 505)
!491 = !DISubprogram(name: "coshl", scope: !328, file: !328, line: 198, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!492 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !493, file: !316, line: 506)
!493 = !DISubprogram(name: "expl", scope: !328, file: !328, line: 210, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!494 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !495, file: !316, line: 507)
!495 = !DISubprogram(name: "fabsl", scope: !328, file: !328, line: 222, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!496 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !497, file: !316, line: 508)
!497 = !DISubprogram(name: "floorl", scope: !328, file: !328, line: 230, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!498 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !499, file: !316, line: 509)
!499 = !DISubprogram(name: "fmodl", scope: !328, file: !328, line: 246, type: !484, flags: DIFlagPrototyped, spFlags: 0)
!500 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !501, file: !316, line: 510)
!501 = !DISubprogram(name: "frexpl", scope: !328, file: !328, line: 250, type: !502, flags: DIFlagPrototyped, spFlags: 0)
!502 = !DISubroutineType(types: !503)
!503 = !{!301, !301, !357}
!504 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !505, file: !316, line: 511)
!505 = !DISubprogram(name: "ldexpl", scope: !328, file: !328, line: 262, type: !506, flags: DIFlagPrototyped, spFlags: 0)
!506 = !DISubroutineType(types: !507)
!507 = !{!301, !301, !146}
!508 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !509, file: !316, line: 512)
!509 = !DISubprogram(name: "logl", scope: !328, file: !328, line: 278, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!510 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !511, file: !316, line: 513)
!511 = !DISubprogram(name: "log10l", scope: !328, file: !328, line: 282, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!512 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !513, file: !316, line: 514)
!513 = !DISubprogram(name: "modfl", scope: !328, file: !328, line: 306, type: !312, flags: DIFlagPrototyped, spFlags: 0)
!514 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !515, file: !316, line: 515)
!515 = !DISubprogram(name: "powl", scope: !328, file: !328, line: 326, type: !484, flags: DIFlagPrototyped, spFlags: 0)
!516 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !517, file: !316, line: 516)
!517 = !DISubprogram(name: "sinl", scope: !328, file: !328, line: 354, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!518 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !519, file: !316, line: 517)
!519 = !DISubprogram(name: "sinhl", scope: !328, file: !328, line: 358, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!520 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !521, file: !316, line: 518)
!521 = !DISubprogram(name: "sqrtl", scope: !328, file: !328, line: 362, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!522 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !523, file: !316, line: 519)
!523 = !DISubprogram(name: "tanl", scope: !328, file: !328, line: 366, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!524 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !525, file: !316, line: 521)
!525 = !DISubprogram(name: "tanhl", scope: !328, file: !328, line: 370, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!526 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !527, file: !316, line: 522)
!527 = !DISubprogram(name: "acoshl", scope: !328, file: !328, line: 158, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!528 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !529, file: !316, line: 523)
!529 = !DISubprogram(name: "asinhl", scope: !328, file: !328, line: 166, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!530 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !531, file: !316, line: 524)
!531 = !DISubprogram(name: "atanhl", scope: !328, file: !328, line: 178, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!532 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !533, file: !316, line: 525)
!533 = !DISubprogram(name: "cbrtl", scope: !328, file: !328, line: 182, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!534 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !535, file: !316, line: 527)
!535 = !DISubprogram(name: "copysignl", scope: !328, file: !328, line: 190, type: !484, flags: DIFlagPrototyped, spFlags: 0)
!536 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !537, file: !316, line: 529)
!537 = !DISubprogram(name: "erfl", scope: !328, file: !328, line: 202, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!538 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !539, file: !316, line: 530)
!539 = !DISubprogram(name: "erfcl", scope: !328, file: !328, line: 206, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!540 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !541, file: !316, line: 531)
!541 = !DISubprogram(name: "exp2l", scope: !328, file: !328, line: 214, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!542 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !543, file: !316, line: 532)
!543 = !DISubprogram(name: "expm1l", scope: !328, file: !328, line: 218, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!544 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !545, file: !316, line: 533)
!545 = !DISubprogram(name: "fdiml", scope: !328, file: !328, line: 226, type: !484, flags: DIFlagPrototyped, spFlags: 0)
!546 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !547, file: !316, line: 534)
!547 = !DISubprogram(name: "fmal", scope: !328, file: !328, line: 234, type: !548, flags: DIFlagPrototyped, spFlags: 0)
!548 = !DISubroutineType(types: !549)
!549 = !{!301, !301, !301, !301}
!550 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !551, file: !316, line: 535)
!551 = !DISubprogram(name: "fmaxl", scope: !328, file: !328, line: 238, type: !484, flags: DIFlagPrototyped, spFlags: 0)
!552 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !553, file: !316, line: 536)
!553 = !DISubprogram(name: "fminl", scope: !328, file: !328, line: 242, type: !484, flags: DIFlagPrototyped, spFlags: 0)
!554 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !555, file: !316, line: 537)
!555 = !DISubprogram(name: "hypotl", scope: !328, file: !328, line: 254, type: !484, flags: DIFlagPrototyped, spFlags: 0)
!556 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !557, file: !316, line: 538)
!557 = !DISubprogram(name: "ilogbl", scope: !328, file: !328, line: 258, type: !558, flags: DIFlagPrototyped, spFlags: 0)
!558 = !DISubroutineType(types: !559)
!559 = !{!146, !301}
!560 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !561, file: !316, line: 539)
!561 = !DISubprogram(name: "lgammal", scope: !328, file: !328, line: 266, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!562 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !563, file: !316, line: 540)
!563 = !DISubprogram(name: "llrintl", scope: !328, file: !328, line: 270, type: !564, flags: DIFlagPrototyped, spFlags: 0)
!564 = !DISubroutineType(types: !565)
!565 = !{!149, !301}
!566 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !567, file: !316, line: 541)
!567 = !DISubprogram(name: "llroundl", scope: !328, file: !328, line: 274, type: !564, flags: DIFlagPrototyped, spFlags: 0)
!568 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !569, file: !316, line: 542)
!569 = !DISubprogram(name: "log1pl", scope: !328, file: !328, line: 286, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!570 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !571, file: !316, line: 543)
!571 = !DISubprogram(name: "log2l", scope: !328, file: !328, line: 290, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!572 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !573, file: !316, line: 544)
!573 = !DISubprogram(name: "logbl", scope: !328, file: !328, line: 294, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!574 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !575, file: !316, line: 545)
!575 = !DISubprogram(name: "lrintl", scope: !328, file: !328, line: 298, type: !576, flags: DIFlagPrototyped, spFlags: 0)
!576 = !DISubroutineType(types: !577)
!577 = !{!104, !301}
!578 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !579, file: !316, line: 546)
!579 = !DISubprogram(name: "lroundl", scope: !328, file: !328, line: 302, type: !576, flags: DIFlagPrototyped, spFlags: 0)
!580 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !581, file: !316, line: 547)
!581 = !DISubprogram(name: "nanl", scope: !328, file: !328, line: 310, type: !582, flags: DIFlagPrototyped, spFlags: 0)
!582 = !DISubroutineType(types: !583)
!583 = !{!301, !229}
!584 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !585, file: !316, line: 548)
!585 = !DISubprogram(name: "nearbyintl", scope: !328, file: !328, line: 314, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!586 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !587, file: !316, line: 549)
!587 = !DISubprogram(name: "nextafterl", scope: !328, file: !328, line: 318, type: !484, flags: DIFlagPrototyped, spFlags: 0)
!588 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !589, file: !316, line: 550)
!589 = !DISubprogram(name: "nexttowardl", scope: !328, file: !328, line: 322, type: !484, flags: DIFlagPrototyped, spFlags: 0)
!590 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !591, file: !316, line: 551)
!591 = !DISubprogram(name: "remainderl", scope: !328, file: !328, line: 330, type: !484, flags: DIFlagPrototyped, spFlags: 0)
!592 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !593, file: !316, line: 552)
!593 = !DISubprogram(name: "remquol", scope: !328, file: !328, line: 334, type: !594, flags: DIFlagPrototyped, spFlags: 0)
!594 = !DISubroutineType(types: !595)
!595 = !{!301, !301, !301, !357}
!596 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !597, file: !316, line: 553)
!597 = !DISubprogram(name: "rintl", scope: !328, file: !328, line: 338, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!598 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !599, file: !316, line: 554)
!599 = !DISubprogram(name: "roundl", scope: !328, file: !328, line: 342, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!600 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !601, file: !316, line: 555)
!601 = !DISubprogram(name: "scalblnl", scope: !328, file: !328, line: 346, type: !602, flags: DIFlagPrototyped, spFlags: 0)
!602 = !DISubroutineType(types: !603)
!603 = !{!301, !301, !104}
!604 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !605, file: !316, line: 556)
!605 = !DISubprogram(name: "scalbnl", scope: !328, file: !328, line: 350, type: !506, flags: DIFlagPrototyped, spFlags: 0)
!606 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !607, file: !316, line: 557)
!607 = !DISubprogram(name: "tgammal", scope: !328, file: !328, line: 374, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!608 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !609, file: !316, line: 558)
!609 = !DISubprogram(name: "truncl", scope: !328, file: !328, line: 378, type: !476, flags: DIFlagPrototyped, spFlags: 0)
!610 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !611, file: !614, line: 22)
!611 = !DIDerivedType(tag: DW_TAG_typedef, name: "max_align_t", file: !612, line: 24, baseType: !613)
!612 = !DIFile(filename: "/usr/include/__stddef_max_align_t.h", directory: "", checksumkind: CSK_MD5, checksum: "3c0a2f19d136d39aa835c737c7105def")
!613 = !DICompositeType(tag: DW_TAG_structure_type, file: !612, line: 19, size: 256, flags: DIFlagFwdDecl, identifier: "_ZTS11max_align_t")
!614 = !DIFile(filename: "/usr/include/c++/v1/__cstddef/max_align_t.h", directory: "")
!615 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !616, file: !618, line: 25)
!616 = !DIDerivedType(tag: DW_TAG_typedef, name: "mbstate_t", file: !138, line: 378, baseType: !617)
!617 = !DICompositeType(tag: DW_TAG_structure_type, name: "__mbstate_t", file: !138, line: 378, size: 64, flags: DIFlagFwdDecl, identifier: "_ZTS11__mbstate_t")
!618 = !DIFile(filename: "/usr/include/c++/v1/__std_mbstate_t.h", directory: "")
!619 = !{i32 7, !"Dwarf Version", i32 5}
!620 = !{i32 2, !"Debug Info Version", i32 3}
!621 = !{i32 1, !"wchar_size", i32 4}
!622 = !{i32 8, !"PIC Level", i32 2}
!623 = !{i32 7, !"PIE Level", i32 2}
!624 = !{i32 7, !"uwtable", i32 2}
!625 = !{i32 7, !"frame-pointer", i32 4}
!626 = !{!"clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)"}
!627 = distinct !DISubprogram(name: "squares", linkageName: "_Z7squaresi", scope: !2, file: !2, line: 19, type: !628, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, retainedNodes: !630)
!628 = !DISubroutineType(types: !629)
!629 = !{!12, !146}
!630 = !{}
!631 = !DILocalVariable(name: "count", arg: 1, scope: !627, file: !2, line: 19, type: !146)
!632 = !DILocation(line: 19, column: 23, scope: !627)
!633 = !DILocation(line: 19, column: 30, scope: !627)
!634 = !DILocation(line: 19, column: 11, scope: !627)
!635 = !DILocation(line: 23, column: 5, scope: !627)
!636 = !DILocation(line: 0, scope: !627)
!637 = !DILocalVariable(name: "__promise", scope: !627, type: !638, flags: DIFlagArtificial)
!638 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !640, file: !639, line: 38, baseType: !11)
!639 = !DIFile(filename: "/usr/include/c++/v1/__coroutine/coroutine_traits.h", directory: "")
!640 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_sfinae<generator, void>", scope: !18, file: !639, line: 37, size: 8, flags: DIFlagTypePassByValue, elements: !630, templateParams: !641, identifier: "_ZTSNSt3__225__coroutine_traits_sfinaeI9generatorvEE")
!641 = !{!642, !643}
!642 = !DITemplateTypeParameter(name: "_Tp", type: !12)
!643 = !DITemplateTypeParameter(type: null, defaulted: true)
!644 = !DILocation(line: 25, column: 1, scope: !627)
!645 = !DILocation(line: 20, column: 3, scope: !646)
!646 = distinct !DILexicalBlock(scope: !627, file: !2, line: 19, column: 30)
!647 = !DILocalVariable(name: "total", scope: !646, file: !2, line: 20, type: !104)
!648 = !DILocation(line: 20, column: 8, scope: !646)
!649 = !DILocation(line: 21, column: 8, scope: !650)
!650 = distinct !DILexicalBlock(scope: !646, file: !2, line: 21, column: 3)
!651 = !DILocalVariable(name: "i", scope: !650, file: !2, line: 21, type: !146)
!652 = !DILocation(line: 21, column: 12, scope: !650)
!653 = !DILocation(line: 21, column: 19, scope: !654)
!654 = distinct !DILexicalBlock(scope: !650, file: !2, line: 21, column: 3)
!655 = !DILocation(line: 21, column: 24, scope: !654)
!656 = !DILocation(line: 21, column: 21, scope: !654)
!657 = !DILocation(line: 21, column: 3, scope: !650)
!658 = !DILocation(line: 22, column: 14, scope: !659)
!659 = distinct !DILexicalBlock(scope: !654, file: !2, line: 21, column: 36)
!660 = !DILocation(line: 22, column: 18, scope: !659)
!661 = !DILocation(line: 22, column: 16, scope: !659)
!662 = !DILocation(line: 22, column: 11, scope: !659)
!663 = !DILocation(line: 23, column: 5, scope: !659)
!664 = !DILocation(line: 23, column: 14, scope: !659)
!665 = !DILocation(line: 25, column: 1, scope: !659)
!666 = !DILocation(line: 21, column: 3, scope: !654)
!667 = !DILocation(line: 24, column: 3, scope: !659)
!668 = !DILocation(line: 21, column: 31, scope: !654)
!669 = distinct !{!669, !657, !670, !671}
!670 = !DILocation(line: 24, column: 3, scope: !650)
!671 = !{!"llvm.loop.mustprogress"}
!672 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN9generator12promise_type17get_return_objectEv", scope: !11, file: !2, line: 8, type: !106, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !105, retainedNodes: !630)
!673 = !DILocalVariable(name: "this", arg: 1, scope: !672, type: !10, flags: DIFlagArtificial | DIFlagObjectPointer)
!674 = !DILocation(line: 0, scope: !672)
!675 = !DILocation(line: 8, column: 44, scope: !672)
!676 = !DILocation(line: 8, column: 45, scope: !672)
!677 = !DILocation(line: 8, column: 37, scope: !672)
!678 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN9generator12promise_type15initial_suspendEv", scope: !11, file: !2, line: 9, type: !110, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !109, retainedNodes: !630)
!679 = !DILocalVariable(name: "this", arg: 1, scope: !678, type: !10, flags: DIFlagArtificial | DIFlagObjectPointer)
!680 = !DILocation(line: 0, scope: !678)
!681 = !DILocation(line: 9, column: 45, scope: !678)
!682 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev", scope: !112, file: !113, line: 31, type: !116, scopeLine: 31, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !115, retainedNodes: !630)
!683 = !DILocalVariable(name: "this", arg: 1, scope: !682, type: !684, flags: DIFlagArtificial | DIFlagObjectPointer)
!684 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !119, size: 64)
!685 = !DILocation(line: 0, scope: !682)
!686 = !DILocation(line: 31, column: 71, scope: !682)
!687 = distinct !DISubprogram(linkageName: "_Z7squaresi.__await_suspend_wrapper__init", scope: !2, file: !2, type: !688, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !8, retainedNodes: !630)
!688 = !DISubroutineType(types: !630)
!689 = !DILocalVariable(arg: 1, scope: !687, type: !22, flags: DIFlagArtificial)
!690 = !DILocation(line: 0, scope: !687)
!691 = !DILocalVariable(arg: 2, scope: !687, type: !22, flags: DIFlagArtificial)
!692 = !DILocation(line: 19, column: 11, scope: !687)
!693 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE", scope: !112, file: !113, line: 32, type: !121, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !120, retainedNodes: !630)
!694 = !DILocalVariable(name: "this", arg: 1, scope: !693, type: !684, flags: DIFlagArtificial | DIFlagObjectPointer)
!695 = !DILocation(line: 0, scope: !693)
!696 = !DILocalVariable(arg: 2, scope: !693, file: !113, line: 32, type: !52)
!697 = !DILocation(line: 32, column: 72, scope: !693)
!698 = !DILocation(line: 32, column: 90, scope: !693)
!699 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt3__216coroutine_handleIN9generator12promise_typeEE12from_addressB9nqe220106EPv", scope: !16, file: !17, line: 119, type: !47, scopeLine: 119, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !46, retainedNodes: !630)
!700 = !DILocalVariable(name: "__addr", arg: 1, scope: !699, file: !17, line: 119, type: !22)
!701 = !DILocation(line: 119, column: 92, scope: !699)
!702 = !DILocalVariable(name: "__tmp", scope: !699, file: !17, line: 120, type: !16)
!703 = !DILocation(line: 120, column: 22, scope: !699)
!704 = !DILocation(line: 121, column: 23, scope: !699)
!705 = !DILocation(line: 121, column: 11, scope: !699)
!706 = !DILocation(line: 121, column: 21, scope: !699)
!707 = !DILocation(line: 122, column: 5, scope: !699)
!708 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEB9nqe220106Ev", scope: !16, file: !17, line: 126, type: !50, scopeLine: 126, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !49, retainedNodes: !630)
!709 = !DILocalVariable(name: "this", arg: 1, scope: !708, type: !710, flags: DIFlagArtificial | DIFlagObjectPointer)
!710 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !45, size: 64)
!711 = !DILocation(line: 0, scope: !708)
!712 = !DILocation(line: 127, column: 45, scope: !708)
!713 = !DILocation(line: 127, column: 12, scope: !708)
!714 = !DILocation(line: 127, column: 5, scope: !708)
!715 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev", scope: !112, file: !113, line: 33, type: !124, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !123, retainedNodes: !630)
!716 = !DILocalVariable(name: "this", arg: 1, scope: !715, type: !684, flags: DIFlagArtificial | DIFlagObjectPointer)
!717 = !DILocation(line: 0, scope: !715)
!718 = !DILocation(line: 33, column: 71, scope: !715)
!719 = distinct !DISubprogram(name: "yield_value", linkageName: "_ZN9generator12promise_type11yield_valueEl", scope: !11, file: !2, line: 11, type: !128, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !127, retainedNodes: !630)
!720 = !DILocalVariable(name: "this", arg: 1, scope: !719, type: !10, flags: DIFlagArtificial | DIFlagObjectPointer)
!721 = !DILocation(line: 0, scope: !719)
!722 = !DILocalVariable(name: "value", arg: 2, scope: !719, file: !2, line: 11, type: !104)
!723 = !DILocation(line: 11, column: 42, scope: !719)
!724 = !DILocation(line: 11, column: 61, scope: !719)
!725 = !DILocation(line: 11, column: 51, scope: !719)
!726 = !DILocation(line: 11, column: 59, scope: !719)
!727 = !DILocation(line: 11, column: 68, scope: !719)
!728 = distinct !DISubprogram(linkageName: "_Z7squaresi.__await_suspend_wrapper__yield", scope: !2, file: !2, type: !688, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !8, retainedNodes: !630)
!729 = !DILocalVariable(arg: 1, scope: !728, type: !22, flags: DIFlagArtificial)
!730 = !DILocation(line: 0, scope: !728)
!731 = !DILocalVariable(arg: 2, scope: !728, type: !22, flags: DIFlagArtificial)
!732 = !DILocation(line: 23, column: 5, scope: !728)
!733 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN9generator12promise_type11return_voidEv", scope: !11, file: !2, line: 12, type: !131, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !130, retainedNodes: !630)
!734 = !DILocalVariable(name: "this", arg: 1, scope: !733, type: !10, flags: DIFlagArtificial | DIFlagObjectPointer)
!735 = !DILocation(line: 0, scope: !733)
!736 = !DILocation(line: 12, column: 25, scope: !733)
!737 = distinct !DISubprogram(name: "unhandled_exception", linkageName: "_ZN9generator12promise_type19unhandled_exceptionEv", scope: !11, file: !2, line: 13, type: !131, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !133, retainedNodes: !630)
!738 = !DILocalVariable(name: "this", arg: 1, scope: !737, type: !10, flags: DIFlagArtificial | DIFlagObjectPointer)
!739 = !DILocation(line: 0, scope: !737)
!740 = !DILocation(line: 13, column: 33, scope: !737)
!741 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN9generator12promise_type13final_suspendEv", scope: !11, file: !2, line: 10, type: !110, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !126, retainedNodes: !630)
!742 = !DILocalVariable(name: "this", arg: 1, scope: !741, type: !10, flags: DIFlagArtificial | DIFlagObjectPointer)
!743 = !DILocation(line: 0, scope: !741)
!744 = !DILocation(line: 10, column: 52, scope: !741)
!745 = distinct !DISubprogram(linkageName: "_Z7squaresi.__await_suspend_wrapper__final", scope: !2, file: !2, type: !688, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !8, retainedNodes: !630)
!746 = !DILocalVariable(arg: 1, scope: !745, type: !22, flags: DIFlagArtificial)
!747 = !DILocation(line: 0, scope: !745)
!748 = !DILocalVariable(arg: 2, scope: !745, type: !22, flags: DIFlagArtificial)
!749 = !DILocation(line: 19, column: 11, scope: !745)
!750 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 27, type: !751, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, retainedNodes: !630)
!751 = !DISubroutineType(types: !752)
!752 = !{!146}
!753 = !DILocalVariable(name: "sums", scope: !750, file: !2, line: 28, type: !15)
!754 = !DILocation(line: 28, column: 8, scope: !750)
!755 = !DILocation(line: 28, column: 15, scope: !750)
!756 = !DILocation(line: 28, column: 26, scope: !750)
!757 = !DILocation(line: 29, column: 13, scope: !758)
!758 = distinct !DILexicalBlock(scope: !750, file: !2, line: 29, column: 3)
!759 = !DILocation(line: 29, column: 8, scope: !758)
!760 = !DILocation(line: 29, column: 29, scope: !761)
!761 = distinct !DILexicalBlock(scope: !758, file: !2, line: 29, column: 3)
!762 = !DILocation(line: 29, column: 23, scope: !761)
!763 = !DILocation(line: 29, column: 3, scope: !758)
!764 = !DILocation(line: 30, column: 26, scope: !761)
!765 = !DILocation(line: 30, column: 36, scope: !761)
!766 = !DILocation(line: 30, column: 5, scope: !761)
!767 = !DILocation(line: 29, column: 42, scope: !761)
!768 = !DILocation(line: 29, column: 3, scope: !761)
!769 = distinct !{!769, !763, !770, !671}
!770 = !DILocation(line: 30, column: 43, scope: !758)
!771 = !DILocation(line: 31, column: 8, scope: !750)
!772 = !DILocation(line: 32, column: 1, scope: !750)
!773 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE6resumeB9nqe220106Ev", scope: !16, file: !17, line: 141, type: !92, scopeLine: 141, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !94, retainedNodes: !630)
!774 = !DILocalVariable(name: "this", arg: 1, scope: !773, type: !710, flags: DIFlagArtificial | DIFlagObjectPointer)
!775 = !DILocation(line: 0, scope: !773)
!776 = !DILocation(line: 144, column: 27, scope: !773)
!777 = !DILocation(line: 144, column: 5, scope: !773)
!778 = !DILocation(line: 145, column: 3, scope: !773)
!779 = distinct !DISubprogram(name: "done", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE4doneB9nqe220106Ev", scope: !16, file: !17, line: 133, type: !88, scopeLine: 133, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !90, retainedNodes: !630)
!780 = !DILocalVariable(name: "this", arg: 1, scope: !779, type: !710, flags: DIFlagArtificial | DIFlagObjectPointer)
!781 = !DILocation(line: 0, scope: !779)
!782 = !DILocation(line: 135, column: 32, scope: !779)
!783 = !DILocation(line: 135, column: 12, scope: !779)
!784 = !DILocation(line: 135, column: 5, scope: !779)
!785 = distinct !DISubprogram(name: "promise", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7promiseB9nqe220106Ev", scope: !16, file: !17, line: 153, type: !97, scopeLine: 153, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !96, retainedNodes: !630)
!786 = !DILocalVariable(name: "this", arg: 1, scope: !785, type: !710, flags: DIFlagArtificial | DIFlagObjectPointer)
!787 = !DILocation(line: 0, scope: !785)
!788 = !DILocation(line: 154, column: 65, scope: !785)
!789 = !DILocation(line: 154, column: 36, scope: !785)
!790 = !DILocation(line: 154, column: 5, scope: !785)
!791 = distinct !DISubprogram(name: "destroy", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7destroyB9nqe220106Ev", scope: !16, file: !17, line: 147, type: !92, scopeLine: 147, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !95, retainedNodes: !630)
!792 = !DILocalVariable(name: "this", arg: 1, scope: !791, type: !710, flags: DIFlagArtificial | DIFlagObjectPointer)
!793 = !DILocation(line: 0, scope: !791)
!794 = !DILocation(line: 149, column: 28, scope: !791)
!795 = !DILocation(line: 149, column: 5, scope: !791)
!796 = !DILocation(line: 150, column: 3, scope: !791)
!797 = distinct !DISubprogram(name: "from_promise", linkageName: "_ZNSt3__216coroutine_handleIN9generator12promise_typeEE12from_promiseB9nqe220106ERS2_", scope: !16, file: !17, line: 103, type: !34, scopeLine: 103, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !33, retainedNodes: !630)
!798 = !DILocalVariable(name: "__promise", arg: 1, scope: !797, file: !17, line: 103, type: !36)
!799 = !DILocation(line: 103, column: 86, scope: !797)
!800 = !DILocalVariable(name: "__tmp", scope: !797, file: !17, line: 105, type: !16)
!801 = !DILocation(line: 105, column: 22, scope: !797)
!802 = !DILocation(line: 107, column: 72, scope: !797)
!803 = !{i64 8}
!804 = !DILocation(line: 107, column: 9, scope: !797)
!805 = !DILocation(line: 106, column: 11, scope: !797)
!806 = !DILocation(line: 106, column: 21, scope: !797)
!807 = !DILocation(line: 108, column: 5, scope: !797)
!808 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIN9generator12promise_typeEEC2Ev", scope: !16, file: !17, line: 99, type: !24, scopeLine: 99, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !23, retainedNodes: !630)
!809 = !DILocalVariable(name: "this", arg: 1, scope: !808, type: !810, flags: DIFlagArtificial | DIFlagObjectPointer)
!810 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!811 = !DILocation(line: 0, scope: !808)
!812 = !DILocation(line: 162, column: 9, scope: !808)
!813 = !DILocation(line: 99, column: 49, scope: !808)
!814 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt3__216coroutine_handleIvE12from_addressB9nqe220106EPv", scope: !52, file: !17, line: 49, type: !72, scopeLine: 49, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !71, retainedNodes: !630)
!815 = !DILocalVariable(name: "__addr", arg: 1, scope: !814, file: !17, line: 49, type: !22)
!816 = !DILocation(line: 49, column: 92, scope: !814)
!817 = !DILocalVariable(name: "__tmp", scope: !814, file: !17, line: 50, type: !52)
!818 = !DILocation(line: 50, column: 22, scope: !814)
!819 = !DILocation(line: 51, column: 23, scope: !814)
!820 = !DILocation(line: 51, column: 11, scope: !814)
!821 = !DILocation(line: 51, column: 21, scope: !814)
!822 = !DILocation(line: 52, column: 5, scope: !814)
!823 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt3__216coroutine_handleIN9generator12promise_typeEE7addressB9nqe220106Ev", scope: !16, file: !17, line: 117, type: !42, scopeLine: 117, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !41, retainedNodes: !630)
!824 = !DILocalVariable(name: "this", arg: 1, scope: !823, type: !710, flags: DIFlagArtificial | DIFlagObjectPointer)
!825 = !DILocation(line: 0, scope: !823)
!826 = !DILocation(line: 117, column: 89, scope: !823)
!827 = !DILocation(line: 117, column: 82, scope: !823)
!828 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIvEC2Ev", scope: !52, file: !17, line: 37, type: !56, scopeLine: 37, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !55, retainedNodes: !630)
!829 = !DILocalVariable(name: "this", arg: 1, scope: !828, type: !830, flags: DIFlagArtificial | DIFlagObjectPointer)
!830 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64)
!831 = !DILocation(line: 0, scope: !828)
!832 = !DILocation(line: 83, column: 9, scope: !828)
!833 = !DILocation(line: 37, column: 49, scope: !828)
