; ModuleID = 'input.cpp'
source_filename = "input.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.task = type { %"struct.std::__2::coroutine_handle" }
%"struct.std::__2::coroutine_handle" = type { ptr }
%"struct.task::promise_type" = type { i8 }
%"struct.std::__2::suspend_never" = type { i8 }
%"struct.std::__2::suspend_always" = type { i8 }
%"struct.std::__2::coroutine_handle.0" = type { ptr }

$_ZN4task12promise_type17get_return_objectEv = comdat any

$_ZN4task12promise_type15initial_suspendEv = comdat any

$_ZNKSt3__213suspend_never11await_readyB9nqe220106Ev = comdat any

$_ZNKSt3__213suspend_never13await_suspendB9nqe220106ENS_16coroutine_handleIvEE = comdat any

$_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_addressB9nqe220106EPv = comdat any

$_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvNS0_IvEEB9nqe220106Ev = comdat any

$_ZNKSt3__213suspend_never12await_resumeB9nqe220106Ev = comdat any

$_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev = comdat any

$_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE = comdat any

$_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev = comdat any

$_ZN4task12promise_type11return_voidEv = comdat any

$_ZN4task12promise_type19unhandled_exceptionEv = comdat any

$__clang_call_terminate = comdat any

$_ZN4task12promise_type13final_suspendEv = comdat any

$_ZNKSt3__216coroutine_handleIN4task12promise_typeEE6resumeB9nqe220106Ev = comdat any

$_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_promiseB9nqe220106ERS2_ = comdat any

$_ZNSt3__216coroutine_handleIN4task12promise_typeEEC2Ev = comdat any

$_ZNSt3__216coroutine_handleIvE12from_addressB9nqe220106EPv = comdat any

$_ZNKSt3__216coroutine_handleIN4task12promise_typeEE7addressB9nqe220106Ev = comdat any

$_ZNSt3__216coroutine_handleIvEC2Ev = comdat any

@.str = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1, !dbg !0

; Function Attrs: mustprogress presplitcoroutine uwtable
define dso_local i64 @_Z6digesti(i32 noundef %seed) #0 personality ptr @__gxx_personality_v0 !dbg !626 {
entry:
  %retval = alloca %struct.task, align 8
  %seed.addr = alloca i32, align 4, !coro.outside.frame !635
  %seed1 = alloca i32, align 4
  %__promise = alloca %"struct.task::promise_type", align 1
  %exn.slot = alloca ptr, align 8
  %ehselector.slot = alloca i32, align 4
  %ref.tmp = alloca %"struct.std::__2::suspend_never", align 1
  %undef.agg.tmp = alloca %"struct.std::__2::suspend_never", align 1
  %scratch = alloca [96 x i32], align 4
  %i = alloca i32, align 4
  %result = alloca i32, align 4
  %ref.tmp10 = alloca %"struct.std::__2::suspend_always", align 1
  %ref.tmp29 = alloca %"struct.std::__2::suspend_never", align 1
  %undef.agg.tmp30 = alloca %"struct.std::__2::suspend_never", align 1
  store i32 %seed, ptr %seed.addr, align 4, !tbaa !622
    #dbg_declare(ptr %seed.addr, !630, !DIExpression(), !647)
  %0 = call token @llvm.coro.id(i32 16, ptr %__promise, ptr null, ptr null), !dbg !648
  %1 = call i1 @llvm.coro.alloc(token %0), !dbg !648
  br i1 %1, label %coro.alloc, label %coro.init, !dbg !648

coro.alloc:                                       ; preds = %entry
  %2 = call i64 @llvm.coro.size.i64(), !dbg !649
  %call = call noalias noundef nonnull ptr @_Znwm(i64 noundef %2) #15, !dbg !649
  br label %coro.init, !dbg !648

coro.init:                                        ; preds = %coro.alloc, %entry
  %3 = phi ptr [ null, %entry ], [ %call, %coro.alloc ], !dbg !648
  %4 = call ptr @llvm.coro.begin(token %0, ptr %3), !dbg !648
  call void @llvm.lifetime.start.p0(ptr %seed1) #2, !dbg !650
    #dbg_declare(ptr %seed1, !630, !DIExpression(), !651)
  %5 = load i32, ptr %seed.addr, align 4, !dbg !650, !tbaa !622
  store i32 %5, ptr %seed1, align 4, !dbg !650, !tbaa !622
  call void @llvm.lifetime.start.p0(ptr %__promise) #2, !dbg !649
    #dbg_declare(ptr %__promise, !631, !DIExpression(), !651)
  %call2 = invoke i64 @_ZN4task12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont unwind label %lpad, !dbg !649

invoke.cont:                                      ; preds = %coro.init
  %coerce.dive = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !649
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coerce.dive, i32 0, i32 0, !dbg !649
  %coerce.val.ip = inttoptr i64 %call2 to ptr, !dbg !649
  store ptr %coerce.val.ip, ptr %coerce.dive3, align 8, !dbg !649
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !649
  invoke void @_ZN4task12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont5 unwind label %lpad4, !dbg !649

invoke.cont5:                                     ; preds = %invoke.cont
  %call6 = call noundef i1 @_ZNKSt3__213suspend_never11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !649
  br i1 %call6, label %init.ready, label %init.suspend, !dbg !649

init.suspend:                                     ; preds = %invoke.cont5
  %6 = call token @llvm.coro.save(ptr null), !dbg !649
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp, ptr %4, ptr @_Z6digesti.__await_suspend_wrapper__init) #2, !dbg !649
  %7 = call i8 @llvm.coro.suspend(token %6, i1 false), !dbg !649
  switch i8 %7, label %coro.ret [
    i8 0, label %init.ready
    i8 1, label %init.cleanup
  ], !dbg !649

init.cleanup:                                     ; preds = %init.suspend
  br label %cleanup, !dbg !649

lpad:                                             ; preds = %coro.init
  %8 = landingpad { ptr, i32 }
          cleanup, !dbg !652
  %9 = extractvalue { ptr, i32 } %8, 0, !dbg !652
  store ptr %9, ptr %exn.slot, align 8, !dbg !652
  %10 = extractvalue { ptr, i32 } %8, 1, !dbg !652
  store i32 %10, ptr %ehselector.slot, align 4, !dbg !652
  br label %ehcleanup37, !dbg !652

lpad4:                                            ; preds = %invoke.cont
  %11 = landingpad { ptr, i32 }
          cleanup, !dbg !652
  %12 = extractvalue { ptr, i32 } %11, 0, !dbg !652
  store ptr %12, ptr %exn.slot, align 8, !dbg !652
  %13 = extractvalue { ptr, i32 } %11, 1, !dbg !652
  store i32 %13, ptr %ehselector.slot, align 4, !dbg !652
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !649
  br label %ehcleanup, !dbg !649

init.ready:                                       ; preds = %init.suspend, %invoke.cont5
  call void @_ZNKSt3__213suspend_never12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !649
  br label %cleanup, !dbg !649

cleanup:                                          ; preds = %init.ready, %init.cleanup
  %cleanup.dest.slot.0 = phi i32 [ 0, %init.ready ], [ 2, %init.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !649
  switch i32 %cleanup.dest.slot.0, label %cleanup36 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  call void @llvm.lifetime.start.p0(ptr %scratch) #2, !dbg !653
    #dbg_declare(ptr %scratch, !639, !DIExpression(), !654)
  call void @llvm.lifetime.start.p0(ptr %i) #2, !dbg !655
    #dbg_declare(ptr %i, !644, !DIExpression(), !656)
  store i32 0, ptr %i, align 4, !dbg !656, !tbaa !622
  br label %for.cond, !dbg !655

for.cond:                                         ; preds = %for.inc, %cleanup.cont
  %14 = load i32, ptr %i, align 4, !dbg !657, !tbaa !622
  %cmp = icmp slt i32 %14, 96, !dbg !659
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !660

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #2, !dbg !661
  br label %for.end

for.body:                                         ; preds = %for.cond
  %15 = load i32, ptr %seed1, align 4, !dbg !662, !tbaa !622
  %16 = load i32, ptr %i, align 4, !dbg !663, !tbaa !622
  %mul = mul nsw i32 %15, %16, !dbg !664
  %17 = load i32, ptr %i, align 4, !dbg !665, !tbaa !622
  %idxprom = sext i32 %17 to i64, !dbg !666
  %arrayidx = getelementptr inbounds [96 x i32], ptr %scratch, i64 0, i64 %idxprom, !dbg !666
  store i32 %mul, ptr %arrayidx, align 4, !dbg !667, !tbaa !622
  br label %for.inc, !dbg !666

for.inc:                                          ; preds = %for.body
  %18 = load i32, ptr %i, align 4, !dbg !668, !tbaa !622
  %inc = add nsw i32 %18, 1, !dbg !668
  store i32 %inc, ptr %i, align 4, !dbg !668, !tbaa !622
  br label %for.cond, !dbg !661, !llvm.loop !669

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %result) #2, !dbg !672
    #dbg_declare(ptr %result, !646, !DIExpression(), !673)
  %19 = load i32, ptr %seed1, align 4, !dbg !674, !tbaa !622
  %idxprom8 = sext i32 %19 to i64, !dbg !675
  %arrayidx9 = getelementptr inbounds [96 x i32], ptr %scratch, i64 0, i64 %idxprom8, !dbg !675
  %20 = load i32, ptr %arrayidx9, align 4, !dbg !675, !tbaa !622
  store i32 %20, ptr %result, align 4, !dbg !673, !tbaa !622
  call void @llvm.lifetime.start.p0(ptr %ref.tmp10) #2, !dbg !676
  %call11 = call noundef i1 @_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp10) #2, !dbg !676
  br i1 %call11, label %await.ready, label %await.suspend, !dbg !677

await.suspend:                                    ; preds = %for.end
  %21 = call token @llvm.coro.save(ptr null), !dbg !677
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp10, ptr %4, ptr @_Z6digesti.__await_suspend_wrapper__await) #2, !dbg !677
  %22 = call i8 @llvm.coro.suspend(token %21, i1 false), !dbg !677
  switch i8 %22, label %coro.ret [
    i8 0, label %await.ready
    i8 1, label %await.cleanup
  ], !dbg !677

await.cleanup:                                    ; preds = %await.suspend
  br label %cleanup12, !dbg !677

await.ready:                                      ; preds = %await.suspend, %for.end
  call void @_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp10) #2, !dbg !676
  br label %cleanup12, !dbg !677

cleanup12:                                        ; preds = %await.ready, %await.cleanup
  %cleanup.dest.slot.1 = phi i32 [ 0, %await.ready ], [ 2, %await.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp10) #2, !dbg !677
  switch i32 %cleanup.dest.slot.1, label %cleanup18 [
    i32 0, label %cleanup.cont14
  ]

cleanup.cont14:                                   ; preds = %cleanup12
  %23 = load i32, ptr %result, align 4, !dbg !678, !tbaa !622
  %call17 = invoke i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %23)
          to label %invoke.cont16 unwind label %lpad15, !dbg !679

invoke.cont16:                                    ; preds = %cleanup.cont14
  br label %cleanup18, !dbg !652

cleanup18:                                        ; preds = %invoke.cont16, %cleanup12
  %cleanup.dest.slot.2 = phi i32 [ %cleanup.dest.slot.1, %cleanup12 ], [ 0, %invoke.cont16 ], !dbg !651
  call void @llvm.lifetime.end.p0(ptr %result) #2, !dbg !652
  call void @llvm.lifetime.end.p0(ptr %scratch) #2, !dbg !652
  switch i32 %cleanup.dest.slot.2, label %cleanup36 [
    i32 0, label %cleanup.cont21
  ]

cleanup.cont21:                                   ; preds = %cleanup18
  invoke void @_ZN4task12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont23 unwind label %lpad22, !dbg !649

invoke.cont23:                                    ; preds = %cleanup.cont21
  br label %coro.final, !dbg !649

lpad15:                                           ; preds = %cleanup.cont14
  %24 = landingpad { ptr, i32 }
          catch ptr null, !dbg !680
  %25 = extractvalue { ptr, i32 } %24, 0, !dbg !680
  store ptr %25, ptr %exn.slot, align 8, !dbg !680
  %26 = extractvalue { ptr, i32 } %24, 1, !dbg !680
  store i32 %26, ptr %ehselector.slot, align 4, !dbg !680
  call void @llvm.lifetime.end.p0(ptr %result) #2, !dbg !652
  call void @llvm.lifetime.end.p0(ptr %scratch) #2, !dbg !652
  br label %catch, !dbg !652

lpad22:                                           ; preds = %cleanup.cont21
  %27 = landingpad { ptr, i32 }
          catch ptr null, !dbg !652
  %28 = extractvalue { ptr, i32 } %27, 0, !dbg !652
  store ptr %28, ptr %exn.slot, align 8, !dbg !652
  %29 = extractvalue { ptr, i32 } %27, 1, !dbg !652
  store i32 %29, ptr %ehselector.slot, align 4, !dbg !652
  br label %catch, !dbg !652

catch:                                            ; preds = %lpad22, %lpad15
  %exn = load ptr, ptr %exn.slot, align 8, !dbg !649
  %30 = call ptr @__cxa_begin_catch(ptr %exn) #2, !dbg !649
  invoke void @_ZN4task12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont25 unwind label %lpad24, !dbg !649

invoke.cont25:                                    ; preds = %catch
  invoke void @__cxa_end_catch()
          to label %invoke.cont27 unwind label %lpad26, !dbg !649

invoke.cont27:                                    ; preds = %invoke.cont25
  br label %try.cont, !dbg !649

try.cont:                                         ; preds = %invoke.cont27
  br label %coro.final, !dbg !649

coro.final:                                       ; preds = %try.cont, %invoke.cont23
  call void @llvm.lifetime.start.p0(ptr %ref.tmp29) #2, !dbg !649
  call void @_ZN4task12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise) #2, !dbg !649
  %call31 = call noundef i1 @_ZNKSt3__213suspend_never11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp29) #2, !dbg !649
  br i1 %call31, label %final.ready, label %final.suspend, !dbg !649

final.suspend:                                    ; preds = %coro.final
  %31 = call token @llvm.coro.save(ptr null), !dbg !649
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp29, ptr %4, ptr @_Z6digesti.__await_suspend_wrapper__final) #2, !dbg !649
  %32 = call i8 @llvm.coro.suspend(token %31, i1 true), !dbg !649
  switch i8 %32, label %coro.ret [
    i8 0, label %final.ready
    i8 1, label %final.cleanup
  ], !dbg !649

final.cleanup:                                    ; preds = %final.suspend
  br label %cleanup32, !dbg !649

lpad24:                                           ; preds = %catch
  %33 = landingpad { ptr, i32 }
          cleanup, !dbg !652
  %34 = extractvalue { ptr, i32 } %33, 0, !dbg !652
  store ptr %34, ptr %exn.slot, align 8, !dbg !652
  %35 = extractvalue { ptr, i32 } %33, 1, !dbg !652
  store i32 %35, ptr %ehselector.slot, align 4, !dbg !652
  invoke void @__cxa_end_catch()
          to label %invoke.cont28 unwind label %terminate.lpad, !dbg !649

lpad26:                                           ; preds = %invoke.cont25
  %36 = landingpad { ptr, i32 }
          cleanup, !dbg !652
  %37 = extractvalue { ptr, i32 } %36, 0, !dbg !652
  store ptr %37, ptr %exn.slot, align 8, !dbg !652
  %38 = extractvalue { ptr, i32 } %36, 1, !dbg !652
  store i32 %38, ptr %ehselector.slot, align 4, !dbg !652
  br label %ehcleanup, !dbg !652

invoke.cont28:                                    ; preds = %lpad24
  br label %ehcleanup, !dbg !649

final.ready:                                      ; preds = %final.suspend, %coro.final
  call void @_ZNKSt3__213suspend_never12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp29) #2, !dbg !649
  br label %cleanup32, !dbg !649

cleanup32:                                        ; preds = %final.ready, %final.cleanup
  %cleanup.dest.slot.3 = phi i32 [ 0, %final.ready ], [ 2, %final.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp29) #2, !dbg !649
  switch i32 %cleanup.dest.slot.3, label %cleanup36 [
    i32 0, label %cleanup.cont34
  ]

cleanup.cont34:                                   ; preds = %cleanup32
  br label %cleanup36, !dbg !649

cleanup36:                                        ; preds = %cleanup.cont34, %cleanup32, %cleanup18, %cleanup
  %cleanup.dest.slot.4 = phi i32 [ %cleanup.dest.slot.0, %cleanup ], [ %cleanup.dest.slot.2, %cleanup18 ], [ %cleanup.dest.slot.3, %cleanup32 ], [ 0, %cleanup.cont34 ], !dbg !651
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !649
  call void @llvm.lifetime.end.p0(ptr %seed1) #2, !dbg !649
  %39 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !649
  %40 = icmp ne ptr %39, null, !dbg !649
  br i1 %40, label %coro.free, label %after.coro.free, !dbg !649

coro.free:                                        ; preds = %cleanup36
  %41 = call i64 @llvm.coro.size.i64(), !dbg !649
  call void @_ZdlPvm(ptr noundef %39, i64 noundef %41) #2, !dbg !649
  br label %after.coro.free, !dbg !649

after.coro.free:                                  ; preds = %cleanup36, %coro.free
  switch i32 %cleanup.dest.slot.4, label %unreachable [
    i32 0, label %cleanup.cont42
    i32 2, label %coro.ret
  ]

cleanup.cont42:                                   ; preds = %after.coro.free
  br label %coro.ret, !dbg !649

coro.ret:                                         ; preds = %cleanup.cont42, %after.coro.free, %final.suspend, %await.suspend, %init.suspend
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !649
  %coerce.dive46 = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !649
  %coerce.dive47 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coerce.dive46, i32 0, i32 0, !dbg !649
  %42 = load ptr, ptr %coerce.dive47, align 8, !dbg !649
  %coerce.val.pi = ptrtoint ptr %42 to i64, !dbg !649
  ret i64 %coerce.val.pi, !dbg !649

ehcleanup:                                        ; preds = %invoke.cont28, %lpad26, %lpad4
  call void @llvm.coro.end(ptr null, i1 true, token none), !dbg !649
  %43 = call i1 @llvm.coro.is_in_ramp(), !dbg !649
  br i1 %43, label %cleanup.cont35, label %eh.resume, !dbg !649

cleanup.cont35:                                   ; preds = %ehcleanup
  br label %ehcleanup37, !dbg !649

ehcleanup37:                                      ; preds = %cleanup.cont35, %lpad
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !649
  call void @llvm.lifetime.end.p0(ptr %seed1) #2, !dbg !649
  %44 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !649
  %45 = icmp ne ptr %44, null, !dbg !649
  br i1 %45, label %coro.free44, label %after.coro.free45, !dbg !649

coro.free44:                                      ; preds = %ehcleanup37
  %46 = call i64 @llvm.coro.size.i64(), !dbg !649
  call void @_ZdlPvm(ptr noundef %44, i64 noundef %46) #2, !dbg !649
  br label %after.coro.free45, !dbg !649

after.coro.free45:                                ; preds = %ehcleanup37, %coro.free44
  br label %eh.resume, !dbg !649

eh.resume:                                        ; preds = %after.coro.free45, %ehcleanup
  %exn48 = load ptr, ptr %exn.slot, align 8, !dbg !649
  %sel = load i32, ptr %ehselector.slot, align 4, !dbg !649
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn48, 0, !dbg !649
  %lpad.val49 = insertvalue { ptr, i32 } %lpad.val, i32 %sel, 1, !dbg !649
  resume { ptr, i32 } %lpad.val49, !dbg !649

terminate.lpad:                                   ; preds = %lpad24
  %47 = landingpad { ptr, i32 }
          catch ptr null, !dbg !649
  %48 = extractvalue { ptr, i32 } %47, 0, !dbg !649
  call void @__clang_call_terminate(ptr %48) #16, !dbg !649
  unreachable, !dbg !649

unreachable:                                      ; preds = %after.coro.free
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare token @llvm.coro.id(i32, ptr readnone, ptr readonly captures(none), ptr) #1

; Function Attrs: nounwind
declare i1 @llvm.coro.alloc(token) #2

; Function Attrs: nobuiltin allocsize(0)
declare !dbg !681 noundef nonnull ptr @_Znwm(i64 noundef) #3

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #4

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr writeonly) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local i64 @_ZN4task12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !684 {
entry:
  %retval = alloca %struct.task, align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !688
    #dbg_declare(ptr %this.addr, !686, !DIExpression(), !691)
  %this1 = load ptr, ptr %this.addr, align 8
  %coroutine = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !692
  %call = call i64 @_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_promiseB9nqe220106ERS2_(ptr noundef nonnull align 1 dereferenceable(1) %this1), !dbg !693
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coroutine, i32 0, i32 0, !dbg !694
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !695
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !696
  %coerce.dive2 = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !697
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coerce.dive2, i32 0, i32 0, !dbg !697
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !698
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !699
  ret i64 %coerce.val.pi, !dbg !700
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !701 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !688
    #dbg_declare(ptr %this.addr, !703, !DIExpression(), !704)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !705
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden noundef i1 @_ZNKSt3__213suspend_never11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !706 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !710
    #dbg_declare(ptr %this.addr, !708, !DIExpression(), !712)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 true, !dbg !713
}

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #8

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6digesti.__await_suspend_wrapper__init(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !714 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__2::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !719
    #dbg_declare(ptr %.addr, !717, !DIExpression(), !720)
  store ptr %1, ptr %.addr1, align 8, !tbaa !719
    #dbg_declare(ptr %.addr1, !718, !DIExpression(), !720)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !721
  %call = call i64 @_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_addressB9nqe220106EPv(ptr noundef %3) #2, !dbg !721
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !721
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !721
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !721
  %call2 = call i64 @_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvNS0_IvEEB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !721
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !721
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !721
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !721
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !721
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !721
  call void @_ZNKSt3__213suspend_never13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !721
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !721
  ret void, !dbg !722
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden void @_ZNKSt3__213suspend_never13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) #7 comdat !dbg !723 {
entry:
  %0 = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %0, i32 0, i32 0
  store ptr %.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !710
    #dbg_declare(ptr %this.addr, !725, !DIExpression(), !727)
    #dbg_declare(ptr %0, !726, !DIExpression(), !728)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !729
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden i64 @_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_addressB9nqe220106EPv(ptr noundef %__addr) #7 comdat !dbg !730 {
entry:
  %retval = alloca %"struct.std::__2::coroutine_handle", align 8
  %__addr.addr = alloca ptr, align 8
  store ptr %__addr, ptr %__addr.addr, align 8, !tbaa !719
    #dbg_declare(ptr %__addr.addr, !732, !DIExpression(), !734)
    #dbg_declare(ptr %retval, !733, !DIExpression(), !735)
  call void @_ZNSt3__216coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !735
  %0 = load ptr, ptr %__addr.addr, align 8, !dbg !736, !tbaa !719
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !737
  store ptr %0, ptr %__handle_, align 8, !dbg !738, !tbaa !739
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !741
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !742
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !743
  ret i64 %coerce.val.pi, !dbg !744
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden i64 @_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvNS0_IvEEB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !745 {
entry:
  %retval = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !749
    #dbg_declare(ptr %this.addr, !747, !DIExpression(), !751)
  %this1 = load ptr, ptr %this.addr, align 8
  %call = call noundef ptr @_ZNKSt3__216coroutine_handleIN4task12promise_typeEE7addressB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this1) #2, !dbg !752
  %call2 = call i64 @_ZNSt3__216coroutine_handleIvE12from_addressB9nqe220106EPv(ptr noundef %call) #2, !dbg !753
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !754
  %coerce.val.ip = inttoptr i64 %call2 to ptr, !dbg !755
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !756
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !757
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !758
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !759
  ret i64 %coerce.val.pi, !dbg !760
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

declare void @llvm.coro.await.suspend.void(ptr, ptr, ptr)

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #2

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden void @_ZNKSt3__213suspend_never12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !761 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !710
    #dbg_declare(ptr %this.addr, !763, !DIExpression(), !764)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !765
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden noundef i1 @_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !766 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !783
    #dbg_declare(ptr %this.addr, !781, !DIExpression(), !785)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 false, !dbg !786
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6digesti.__await_suspend_wrapper__await(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !787 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__2::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !719
    #dbg_declare(ptr %.addr, !789, !DIExpression(), !791)
  store ptr %1, ptr %.addr1, align 8, !tbaa !719
    #dbg_declare(ptr %.addr1, !790, !DIExpression(), !791)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !792
  %call = call i64 @_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_addressB9nqe220106EPv(ptr noundef %3) #2, !dbg !792
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !792
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !792
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !792
  %call2 = call i64 @_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvNS0_IvEEB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !792
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !792
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !792
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !792
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !792
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !792
  call void @_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !792
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !792
  ret void, !dbg !793
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden void @_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) #7 comdat !dbg !794 {
entry:
  %0 = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %0, i32 0, i32 0
  store ptr %.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !783
    #dbg_declare(ptr %this.addr, !796, !DIExpression(), !798)
    #dbg_declare(ptr %0, !797, !DIExpression(), !799)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !800
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden void @_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !801 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !783
    #dbg_declare(ptr %this.addr, !803, !DIExpression(), !804)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !805
}

declare !dbg !806 i32 @printf(ptr noundef, ...) #10

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !809 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !688
    #dbg_declare(ptr %this.addr, !811, !DIExpression(), !812)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !813
}

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !814 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !688
    #dbg_declare(ptr %this.addr, !816, !DIExpression(), !817)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !818
}

declare void @__cxa_end_catch()

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #11 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #2
  call void @_ZSt9terminatev() #16
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !819 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !688
    #dbg_declare(ptr %this.addr, !821, !DIExpression(), !822)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !823
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6digesti.__await_suspend_wrapper__final(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !824 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__2::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !719
    #dbg_declare(ptr %.addr, !826, !DIExpression(), !828)
  store ptr %1, ptr %.addr1, align 8, !tbaa !719
    #dbg_declare(ptr %.addr1, !827, !DIExpression(), !828)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !829
  %call = call i64 @_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_addressB9nqe220106EPv(ptr noundef %3) #2, !dbg !829
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !829
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !829
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !829
  %call2 = call i64 @_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvNS0_IvEEB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !829
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !829
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !829
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !829
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !829
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !829
  call void @_ZNKSt3__213suspend_never13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !829
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !829
  ret void, !dbg !830
}

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #2

; Function Attrs: nounwind memory(none)
declare i1 @llvm.coro.is_in_ramp() #4

; Function Attrs: nobuiltin nounwind
declare !dbg !831 void @_ZdlPvm(ptr noundef, i64 noundef) #12

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr readonly captures(none)) #13

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #14 !dbg !834 {
entry:
  %ref.tmp = alloca %struct.task, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !837
  %call = call i64 @_Z6digesti(i32 noundef 7), !dbg !837
  %coerce.dive = getelementptr inbounds nuw %struct.task, ptr %ref.tmp, i32 0, i32 0, !dbg !837
  %coerce.dive1 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coerce.dive, i32 0, i32 0, !dbg !837
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !837
  store ptr %coerce.val.ip, ptr %coerce.dive1, align 8, !dbg !837
  %coroutine = getelementptr inbounds nuw %struct.task, ptr %ref.tmp, i32 0, i32 0, !dbg !838
  call void @_ZNKSt3__216coroutine_handleIN4task12promise_typeEE6resumeB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %coroutine), !dbg !839
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !837
  ret i32 0, !dbg !840
}

; Function Attrs: mustprogress uwtable
define linkonce_odr hidden void @_ZNKSt3__216coroutine_handleIN4task12promise_typeEE6resumeB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !841 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !749
    #dbg_declare(ptr %this.addr, !843, !DIExpression(), !844)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !845
  %0 = load ptr, ptr %__handle_, align 8, !dbg !845, !tbaa !739
  call void @llvm.coro.resume(ptr %0), !dbg !846
  ret void, !dbg !847
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden i64 @_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_promiseB9nqe220106ERS2_(ptr noundef nonnull align 1 dereferenceable(1) %__promise) #7 comdat !dbg !848 {
entry:
  %retval = alloca %"struct.std::__2::coroutine_handle", align 8
  %__promise.addr = alloca ptr, align 8
  store ptr %__promise, ptr %__promise.addr, align 8, !tbaa !688
    #dbg_declare(ptr %__promise.addr, !850, !DIExpression(), !852)
    #dbg_declare(ptr %retval, !851, !DIExpression(), !853)
  call void @_ZNSt3__216coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !853
  %0 = load ptr, ptr %__promise.addr, align 8, !dbg !854, !tbaa !688, !nonnull !635
  %1 = call ptr @llvm.coro.promise(ptr %0, i32 1, i1 true), !dbg !855
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !856
  store ptr %1, ptr %__handle_, align 8, !dbg !857, !tbaa !739
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !858
  %2 = load ptr, ptr %coerce.dive, align 8, !dbg !859
  %coerce.val.pi = ptrtoint ptr %2 to i64, !dbg !860
  ret i64 %coerce.val.pi, !dbg !861
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt3__216coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !862 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !749
    #dbg_declare(ptr %this.addr, !864, !DIExpression(), !866)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !867
  store ptr null, ptr %__handle_, align 8, !dbg !868, !tbaa !739
  ret void, !dbg !869
}

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.promise(ptr captures(none), i32, i1) #4

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden i64 @_ZNSt3__216coroutine_handleIvE12from_addressB9nqe220106EPv(ptr noundef %__addr) #7 comdat !dbg !870 {
entry:
  %retval = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %__addr.addr = alloca ptr, align 8
  store ptr %__addr, ptr %__addr.addr, align 8, !tbaa !719
    #dbg_declare(ptr %__addr.addr, !872, !DIExpression(), !874)
    #dbg_declare(ptr %retval, !873, !DIExpression(), !875)
  call void @_ZNSt3__216coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !875
  %0 = load ptr, ptr %__addr.addr, align 8, !dbg !876, !tbaa !719
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !877
  store ptr %0, ptr %__handle_, align 8, !dbg !878, !tbaa !879
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !881
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !882
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !883
  ret i64 %coerce.val.pi, !dbg !884
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden noundef ptr @_ZNKSt3__216coroutine_handleIN4task12promise_typeEE7addressB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !885 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !749
    #dbg_declare(ptr %this.addr, !887, !DIExpression(), !888)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !889
  %0 = load ptr, ptr %__handle_, align 8, !dbg !890, !tbaa !739
  ret ptr %0, !dbg !891
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt3__216coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !892 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !896
    #dbg_declare(ptr %this.addr, !894, !DIExpression(), !898)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %this1, i32 0, i32 0, !dbg !899
  store ptr null, ptr %__handle_, align 8, !dbg !900, !tbaa !879
  ret void, !dbg !901
}

declare void @llvm.coro.resume(ptr)

attributes #0 = { mustprogress presplitcoroutine uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #2 = { nounwind }
attributes #3 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #4 = { nounwind memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #7 = { mustprogress nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #8 = { nomerge nounwind }
attributes #9 = { alwaysinline mustprogress "sample-profile-suffix-elision-policy"="selected" }
attributes #10 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #11 = { noinline noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #12 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #13 = { nounwind memory(argmem: read) }
attributes #14 = { mustprogress norecurse uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #15 = { allocsize(0) }
attributes #16 = { noreturn nounwind }

!llvm.dbg.cu = !{!8}
!llvm.module.flags = !{!614, !615, !616, !617, !618, !619, !620}
!llvm.ident = !{!621}
!llvm.errno.tbaa = !{!622}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 22, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "e0d85655d91035809c8645012022b3a6")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 32, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!5 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!6 = !{!7}
!7 = !DISubrange(count: 4)
!8 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !9, globals: !128, imports: !129, splitDebugInlining: false, nameTableKind: None)
!9 = !{!10, !52}
!10 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !12, file: !11, line: 34, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !14, templateParams: !50, identifier: "_ZTSNSt3__216coroutine_handleIvEE")
!11 = !DIFile(filename: "/usr/include/c++/v1/__coroutine/coroutine_handle.h", directory: "")
!12 = !DINamespace(name: "__2", scope: !13, exportSymbols: true)
!13 = !DINamespace(name: "std", scope: null)
!14 = !{!15, !17, !21, !27, !31, !36, !39, !43, !44, !47, !48, !49}
!15 = !DIDerivedType(tag: DW_TAG_member, name: "__handle_", scope: !10, file: !11, line: 83, baseType: !16, size: 64, flags: DIFlagPrivate)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!17 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIvEC4Ev", scope: !10, file: !11, line: 37, type: !18, scopeLine: 37, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!18 = !DISubroutineType(types: !19)
!19 = !{null, !20}
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!21 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIvEC4B9nqe220106EDn", scope: !10, file: !11, line: 39, type: !22, scopeLine: 39, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!22 = !DISubroutineType(types: !23)
!23 = !{null, !20, !24}
!24 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !12, file: !25, line: 20, baseType: !26)
!25 = !DIFile(filename: "/usr/include/c++/v1/__cstddef/nullptr_t.h", directory: "")
!26 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!27 = !DISubprogram(name: "operator=", linkageName: "_ZNSt3__216coroutine_handleIvEaSB9nqe220106EDn", scope: !10, file: !11, line: 41, type: !28, scopeLine: 41, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!28 = !DISubroutineType(types: !29)
!29 = !{!30, !20, !24}
!30 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !10, size: 64)
!31 = !DISubprogram(name: "address", linkageName: "_ZNKSt3__216coroutine_handleIvE7addressB9nqe220106Ev", scope: !10, file: !11, line: 47, type: !32, scopeLine: 47, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!32 = !DISubroutineType(types: !33)
!33 = !{!16, !34}
!34 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !35, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!35 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !10)
!36 = !DISubprogram(name: "from_address", linkageName: "_ZNSt3__216coroutine_handleIvE12from_addressB9nqe220106EPv", scope: !10, file: !11, line: 49, type: !37, scopeLine: 49, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!37 = !DISubroutineType(types: !38)
!38 = !{!10, !16}
!39 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt3__216coroutine_handleIvEcvbB9nqe220106Ev", scope: !10, file: !11, line: 56, type: !40, scopeLine: 56, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!40 = !DISubroutineType(types: !41)
!41 = !{!42, !34}
!42 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!43 = !DISubprogram(name: "done", linkageName: "_ZNKSt3__216coroutine_handleIvE4doneB9nqe220106Ev", scope: !10, file: !11, line: 58, type: !40, scopeLine: 58, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!44 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt3__216coroutine_handleIvEclB9nqe220106Ev", scope: !10, file: !11, line: 64, type: !45, scopeLine: 64, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = !DISubroutineType(types: !46)
!46 = !{null, !34}
!47 = !DISubprogram(name: "resume", linkageName: "_ZNKSt3__216coroutine_handleIvE6resumeB9nqe220106Ev", scope: !10, file: !11, line: 66, type: !45, scopeLine: 66, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt3__216coroutine_handleIvE7destroyB9nqe220106Ev", scope: !10, file: !11, line: 72, type: !45, scopeLine: 72, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!49 = !DISubprogram(name: "__is_suspended", linkageName: "_ZNKSt3__216coroutine_handleIvE14__is_suspendedB9nqe220106Ev", scope: !10, file: !11, line: 78, type: !40, scopeLine: 78, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!50 = !{!51}
!51 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!52 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<task::promise_type>", scope: !12, file: !11, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !53, templateParams: !126, identifier: "_ZTSNSt3__216coroutine_handleIN4task12promise_typeEEE")
!53 = !{!54, !55, !59, !62, !98, !102, !107, !110, !113, !116, !117, !120, !121, !122, !125}
!54 = !DIDerivedType(tag: DW_TAG_member, name: "__handle_", scope: !52, file: !11, line: 162, baseType: !16, size: 64, flags: DIFlagPrivate)
!55 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIN4task12promise_typeEEC4Ev", scope: !52, file: !11, line: 99, type: !56, scopeLine: 99, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!56 = !DISubroutineType(types: !57)
!57 = !{null, !58}
!58 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!59 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIN4task12promise_typeEEC4B9nqe220106EDn", scope: !52, file: !11, line: 101, type: !60, scopeLine: 101, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!60 = !DISubroutineType(types: !61)
!61 = !{null, !58, !24}
!62 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_promiseB9nqe220106ERS2_", scope: !52, file: !11, line: 103, type: !63, scopeLine: 103, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!63 = !DISubroutineType(types: !64)
!64 = !{!52, !65}
!65 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !66, size: 64)
!66 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !67, file: !2, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !71, identifier: "_ZTSN4task12promise_typeE")
!67 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "task", file: !2, line: 5, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !68, identifier: "_ZTS4task")
!68 = !{!69}
!69 = !DIDerivedType(tag: DW_TAG_member, name: "coroutine", scope: !67, file: !2, line: 14, baseType: !70, size: 64)
!70 = !DIDerivedType(tag: DW_TAG_typedef, name: "handle", scope: !67, file: !2, line: 13, baseType: !52)
!71 = !{!72, !76, !93, !94, !97}
!72 = !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !66, file: !2, line: 7, type: !73, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!73 = !DISubroutineType(types: !74)
!74 = !{!67, !75}
!75 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!76 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !66, file: !2, line: 8, type: !77, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!77 = !DISubroutineType(types: !78)
!78 = !{!79, !75}
!79 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_never", scope: !12, file: !80, line: 24, size: 8, flags: DIFlagTypePassByValue, elements: !81, identifier: "_ZTSNSt3__213suspend_neverE")
!80 = !DIFile(filename: "/usr/include/c++/v1/__coroutine/trivial_awaitables.h", directory: "")
!81 = !{!82, !87, !90}
!82 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt3__213suspend_never11await_readyB9nqe220106Ev", scope: !79, file: !80, line: 25, type: !83, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!83 = !DISubroutineType(types: !84)
!84 = !{!42, !85}
!85 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !86, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!86 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !79)
!87 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt3__213suspend_never13await_suspendB9nqe220106ENS_16coroutine_handleIvEE", scope: !79, file: !80, line: 26, type: !88, scopeLine: 26, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!88 = !DISubroutineType(types: !89)
!89 = !{null, !85, !10}
!90 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt3__213suspend_never12await_resumeB9nqe220106Ev", scope: !79, file: !80, line: 27, type: !91, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!91 = !DISubroutineType(types: !92)
!92 = !{null, !85}
!93 = !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !66, file: !2, line: 9, type: !77, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!94 = !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !66, file: !2, line: 10, type: !95, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!95 = !DISubroutineType(types: !96)
!96 = !{null, !75}
!97 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN4task12promise_type19unhandled_exceptionEv", scope: !66, file: !2, line: 11, type: !95, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!98 = !DISubprogram(name: "operator=", linkageName: "_ZNSt3__216coroutine_handleIN4task12promise_typeEEaSB9nqe220106EDn", scope: !52, file: !11, line: 111, type: !99, scopeLine: 111, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!99 = !DISubroutineType(types: !100)
!100 = !{!101, !58, !24}
!101 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !52, size: 64)
!102 = !DISubprogram(name: "address", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEE7addressB9nqe220106Ev", scope: !52, file: !11, line: 117, type: !103, scopeLine: 117, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!103 = !DISubroutineType(types: !104)
!104 = !{!16, !105}
!105 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !106, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!106 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !52)
!107 = !DISubprogram(name: "from_address", linkageName: "_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_addressB9nqe220106EPv", scope: !52, file: !11, line: 119, type: !108, scopeLine: 119, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!108 = !DISubroutineType(types: !109)
!109 = !{!52, !16}
!110 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvNS0_IvEEB9nqe220106Ev", scope: !52, file: !11, line: 126, type: !111, scopeLine: 126, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!111 = !DISubroutineType(types: !112)
!112 = !{!10, !105}
!113 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvbB9nqe220106Ev", scope: !52, file: !11, line: 131, type: !114, scopeLine: 131, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!114 = !DISubroutineType(types: !115)
!115 = !{!42, !105}
!116 = !DISubprogram(name: "done", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEE4doneB9nqe220106Ev", scope: !52, file: !11, line: 133, type: !114, scopeLine: 133, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!117 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEEclB9nqe220106Ev", scope: !52, file: !11, line: 139, type: !118, scopeLine: 139, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!118 = !DISubroutineType(types: !119)
!119 = !{null, !105}
!120 = !DISubprogram(name: "resume", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEE6resumeB9nqe220106Ev", scope: !52, file: !11, line: 141, type: !118, scopeLine: 141, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!121 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEE7destroyB9nqe220106Ev", scope: !52, file: !11, line: 147, type: !118, scopeLine: 147, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!122 = !DISubprogram(name: "promise", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEE7promiseB9nqe220106Ev", scope: !52, file: !11, line: 153, type: !123, scopeLine: 153, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!123 = !DISubroutineType(types: !124)
!124 = !{!65, !105}
!125 = !DISubprogram(name: "__is_suspended", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEE14__is_suspendedB9nqe220106Ev", scope: !52, file: !11, line: 158, type: !114, scopeLine: 158, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!126 = !{!127}
!127 = !DITemplateTypeParameter(name: "_Promise", type: !66)
!128 = !{!0}
!129 = !{!130, !135, !138, !141, !144, !147, !150, !153, !156, !159, !161, !163, !165, !167, !169, !171, !173, !175, !178, !180, !182, !184, !186, !188, !190, !193, !196, !198, !200, !212, !216, !225, !230, !232, !234, !238, !243, !247, !249, !253, !258, !262, !266, !270, !272, !274, !276, !278, !282, !286, !290, !298, !300, !302, !304, !310, !312, !313, !314, !315, !318, !321, !326, !328, !330, !334, !336, !338, !340, !342, !344, !346, !348, !353, !357, !359, !361, !362, !367, !369, !371, !373, !375, !377, !379, !381, !383, !385, !387, !389, !391, !393, !395, !397, !399, !403, !405, !407, !409, !413, !415, !419, !421, !423, !425, !427, !431, !433, !437, !441, !443, !445, !449, !451, !455, !457, !459, !463, !465, !467, !469, !473, !475, !477, !481, !483, !485, !487, !489, !491, !493, !495, !499, !503, !505, !507, !509, !511, !513, !515, !517, !519, !521, !523, !525, !527, !529, !531, !533, !535, !537, !539, !541, !545, !547, !549, !551, !555, !557, !561, !563, !565, !567, !569, !573, !575, !579, !581, !583, !585, !587, !591, !593, !595, !599, !601, !603, !605, !610}
!130 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !131, file: !134, line: 158)
!131 = !DIDerivedType(tag: DW_TAG_typedef, name: "int8_t", file: !132, line: 130, baseType: !133)
!132 = !DIFile(filename: "/usr/include/wasm32-wasip1/bits/alltypes.h", directory: "", checksumkind: CSK_MD5, checksum: "3de40dfb1af5863c2c67ae6068dedbbc")
!133 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!134 = !DIFile(filename: "/usr/include/c++/v1/cstdint", directory: "")
!135 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !136, file: !134, line: 159)
!136 = !DIDerivedType(tag: DW_TAG_typedef, name: "int16_t", file: !132, line: 135, baseType: !137)
!137 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!138 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !139, file: !134, line: 160)
!139 = !DIDerivedType(tag: DW_TAG_typedef, name: "int32_t", file: !132, line: 140, baseType: !140)
!140 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!141 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !142, file: !134, line: 161)
!142 = !DIDerivedType(tag: DW_TAG_typedef, name: "int64_t", file: !132, line: 145, baseType: !143)
!143 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!144 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !145, file: !134, line: 163)
!145 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint8_t", file: !132, line: 155, baseType: !146)
!146 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!147 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !148, file: !134, line: 164)
!148 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint16_t", file: !132, line: 160, baseType: !149)
!149 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!150 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !151, file: !134, line: 165)
!151 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint32_t", file: !132, line: 165, baseType: !152)
!152 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!153 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !154, file: !134, line: 166)
!154 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint64_t", file: !132, line: 170, baseType: !155)
!155 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!156 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !157, file: !134, line: 168)
!157 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_least8_t", file: !158, line: 25, baseType: !131)
!158 = !DIFile(filename: "/usr/include/wasm32-wasip1/stdint.h", directory: "", checksumkind: CSK_MD5, checksum: "19b17d487ee68139328911f286d556b7")
!159 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !160, file: !134, line: 169)
!160 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_least16_t", file: !158, line: 26, baseType: !136)
!161 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !162, file: !134, line: 170)
!162 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_least32_t", file: !158, line: 27, baseType: !139)
!163 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !164, file: !134, line: 171)
!164 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_least64_t", file: !158, line: 28, baseType: !142)
!165 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !166, file: !134, line: 173)
!166 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_least8_t", file: !158, line: 33, baseType: !145)
!167 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !168, file: !134, line: 174)
!168 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_least16_t", file: !158, line: 34, baseType: !148)
!169 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !170, file: !134, line: 175)
!170 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_least32_t", file: !158, line: 35, baseType: !151)
!171 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !172, file: !134, line: 176)
!172 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_least64_t", file: !158, line: 36, baseType: !154)
!173 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !174, file: !134, line: 178)
!174 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_fast8_t", file: !158, line: 22, baseType: !131)
!175 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !176, file: !134, line: 179)
!176 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_fast16_t", file: !177, line: 1, baseType: !136)
!177 = !DIFile(filename: "/usr/include/wasm32-wasip1/bits/stdint.h", directory: "", checksumkind: CSK_MD5, checksum: "323d010b48b5d08988ccb4cfbd8bce4f")
!178 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !179, file: !134, line: 180)
!179 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_fast32_t", file: !177, line: 2, baseType: !139)
!180 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !181, file: !134, line: 181)
!181 = !DIDerivedType(tag: DW_TAG_typedef, name: "int_fast64_t", file: !158, line: 23, baseType: !142)
!182 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !183, file: !134, line: 183)
!183 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_fast8_t", file: !158, line: 30, baseType: !145)
!184 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !185, file: !134, line: 184)
!185 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_fast16_t", file: !177, line: 3, baseType: !148)
!186 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !187, file: !134, line: 185)
!187 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_fast32_t", file: !177, line: 4, baseType: !151)
!188 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !189, file: !134, line: 186)
!189 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint_fast64_t", file: !158, line: 31, baseType: !154)
!190 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !191, file: !134, line: 188)
!191 = !DIDerivedType(tag: DW_TAG_typedef, name: "intptr_t", file: !132, line: 92, baseType: !192)
!192 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!193 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !194, file: !134, line: 189)
!194 = !DIDerivedType(tag: DW_TAG_typedef, name: "uintptr_t", file: !132, line: 77, baseType: !195)
!195 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!196 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !197, file: !134, line: 191)
!197 = !DIDerivedType(tag: DW_TAG_typedef, name: "intmax_t", file: !132, line: 150, baseType: !143)
!198 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !199, file: !134, line: 192)
!199 = !DIDerivedType(tag: DW_TAG_typedef, name: "uintmax_t", file: !132, line: 180, baseType: !155)
!200 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !201, file: !211, line: 82)
!201 = !DISubprogram(name: "memcpy", scope: !202, file: !202, line: 12, type: !203, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!202 = !DIFile(filename: "/usr/include/wasm32-wasip1/__functions_memcpy.h", directory: "", checksumkind: CSK_MD5, checksum: "70b895c5213bdc330e8379fbbd9cd1b4")
!203 = !DISubroutineType(types: !204)
!204 = !{!16, !205, !206, !209}
!205 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!206 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !207)
!207 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !208, size: 64)
!208 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!209 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !210, line: 18, baseType: !195)
!210 = !DIFile(filename: "/usr/include/__stddef_size_t.h", directory: "", checksumkind: CSK_MD5, checksum: "2c44e821a2b1951cde2eb0fb2e656867")
!211 = !DIFile(filename: "/usr/include/c++/v1/cstring", directory: "")
!212 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !213, file: !211, line: 83)
!213 = !DISubprogram(name: "memmove", scope: !202, file: !202, line: 15, type: !214, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!214 = !DISubroutineType(types: !215)
!215 = !{!16, !16, !207, !209}
!216 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !217, file: !211, line: 84)
!217 = !DISubprogram(name: "strcpy", scope: !218, file: !218, line: 46, type: !219, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!218 = !DIFile(filename: "/usr/include/wasm32-wasip1/string.h", directory: "", checksumkind: CSK_MD5, checksum: "ccc8f8b02f064cfba46e9698416c0b8f")
!219 = !DISubroutineType(types: !220)
!220 = !{!221, !222, !223}
!221 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!222 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !221)
!223 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !224)
!224 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!225 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !226, file: !211, line: 85)
!226 = !DISubprogram(name: "strncpy", scope: !218, file: !218, line: 47, type: !227, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!227 = !DISubroutineType(types: !228)
!228 = !{!221, !222, !223, !229}
!229 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !132, line: 72, baseType: !195)
!230 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !231, file: !211, line: 86)
!231 = !DISubprogram(name: "strcat", scope: !218, file: !218, line: 49, type: !219, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!232 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !233, file: !211, line: 87)
!233 = !DISubprogram(name: "strncat", scope: !218, file: !218, line: 50, type: !227, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!234 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !235, file: !211, line: 88)
!235 = !DISubprogram(name: "memcmp", scope: !218, file: !218, line: 41, type: !236, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!236 = !DISubroutineType(types: !237)
!237 = !{!140, !207, !207, !229}
!238 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !239, file: !211, line: 89)
!239 = !DISubprogram(name: "strcmp", scope: !240, file: !240, line: 17, type: !241, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!240 = !DIFile(filename: "/usr/include/wasm32-wasip1/__header_string.h", directory: "", checksumkind: CSK_MD5, checksum: "19e6b41b1d96779c8e6e077831297425")
!241 = !DISubroutineType(types: !242)
!242 = !{!140, !224, !224}
!243 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !244, file: !211, line: 90)
!244 = !DISubprogram(name: "strncmp", scope: !218, file: !218, line: 55, type: !245, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!245 = !DISubroutineType(types: !246)
!246 = !{!140, !224, !224, !229}
!247 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !248, file: !211, line: 91)
!248 = !DISubprogram(name: "strcoll", scope: !218, file: !218, line: 57, type: !241, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!249 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !250, file: !211, line: 92)
!250 = !DISubprogram(name: "strxfrm", scope: !218, file: !218, line: 58, type: !251, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!251 = !DISubroutineType(types: !252)
!252 = !{!229, !222, !223, !229}
!253 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !254, file: !211, line: 93)
!254 = !DISubprogram(name: "memchr", linkageName: "_Z6memchrB9nqe220106Ua9enable_ifILb1EEPvim", scope: !255, file: !255, line: 101, type: !256, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!255 = !DIFile(filename: "/usr/include/c++/v1/string.h", directory: "")
!256 = !DISubroutineType(types: !257)
!257 = !{!16, !16, !140, !229}
!258 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !259, file: !211, line: 94)
!259 = !DISubprogram(name: "strchr", linkageName: "_Z6strchrB9nqe220106Ua9enable_ifILb1EEPci", scope: !255, file: !255, line: 80, type: !260, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!260 = !DISubroutineType(types: !261)
!261 = !{!221, !221, !140}
!262 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !263, file: !211, line: 95)
!263 = !DISubprogram(name: "strcspn", scope: !218, file: !218, line: 63, type: !264, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!264 = !DISubroutineType(types: !265)
!265 = !{!229, !224, !224}
!266 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !267, file: !211, line: 96)
!267 = !DISubprogram(name: "strpbrk", linkageName: "_Z7strpbrkB9nqe220106Ua9enable_ifILb1EEPcPKc", scope: !255, file: !255, line: 87, type: !268, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!268 = !DISubroutineType(types: !269)
!269 = !{!221, !221, !224}
!270 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !271, file: !211, line: 97)
!271 = !DISubprogram(name: "strrchr", linkageName: "_Z7strrchrB9nqe220106Ua9enable_ifILb1EEPci", scope: !255, file: !255, line: 94, type: !260, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!272 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !273, file: !211, line: 98)
!273 = !DISubprogram(name: "strspn", scope: !218, file: !218, line: 64, type: !264, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!274 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !275, file: !211, line: 99)
!275 = !DISubprogram(name: "strstr", linkageName: "_Z6strstrB9nqe220106Ua9enable_ifILb1EEPcPKc", scope: !255, file: !255, line: 108, type: !268, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!276 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !277, file: !211, line: 100)
!277 = !DISubprogram(name: "strtok", scope: !218, file: !218, line: 67, type: !219, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!278 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !279, file: !211, line: 101)
!279 = !DISubprogram(name: "memset", scope: !202, file: !202, line: 17, type: !280, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!280 = !DISubroutineType(types: !281)
!281 = !{!16, !16, !140, !209}
!282 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !283, file: !211, line: 102)
!283 = !DISubprogram(name: "strerror", scope: !218, file: !218, line: 73, type: !284, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!284 = !DISubroutineType(types: !285)
!285 = !{!221, !140}
!286 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !287, file: !211, line: 103)
!287 = !DISubprogram(name: "strlen", scope: !240, file: !240, line: 14, type: !288, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!288 = !DISubroutineType(types: !289)
!289 = !{!209, !224}
!290 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !8, entity: !291, file: !297, line: 420)
!291 = !DISubprogram(name: "isfinite", linkageName: "_ZNSt3__26__math8isfiniteB9nqe220106Ee", scope: !293, file: !292, line: 66, type: !294, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!292 = !DIFile(filename: "/usr/include/c++/v1/__math/traits.h", directory: "")
!293 = !DINamespace(name: "__math", scope: !12)
!294 = !DISubroutineType(types: !295)
!295 = !{!42, !296}
!296 = !DIBasicType(name: "long double", size: 128, encoding: DW_ATE_float)
!297 = !DIFile(filename: "/usr/include/c++/v1/math.h", directory: "")
!298 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !8, entity: !299, file: !297, line: 423)
!299 = !DISubprogram(name: "isinf", linkageName: "_ZNSt3__26__math5isinfB9nqe220106Ee", scope: !293, file: !292, line: 90, type: !294, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!300 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !8, entity: !301, file: !297, line: 427)
!301 = !DISubprogram(name: "isnan", linkageName: "_ZNSt3__26__math5isnanB9nqe220106Ee", scope: !293, file: !292, line: 114, type: !294, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!302 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !8, entity: !303, file: !297, line: 428)
!303 = !DISubprogram(name: "isnormal", linkageName: "_ZNSt3__26__math8isnormalB9nqe220106Ee", scope: !293, file: !292, line: 133, type: !294, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!304 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !8, entity: !305, file: !297, line: 495)
!305 = !DISubprogram(name: "modf", linkageName: "_ZNSt3__26__math4modfB9nqe220106EePe", scope: !293, file: !306, line: 55, type: !307, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!306 = !DIFile(filename: "/usr/include/c++/v1/__math/modulo.h", directory: "")
!307 = !DISubroutineType(types: !308)
!308 = !{!296, !296, !309}
!309 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !296, size: 64)
!310 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !291, file: !311, line: 352)
!311 = !DIFile(filename: "/usr/include/c++/v1/cmath", directory: "")
!312 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !299, file: !311, line: 353)
!313 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !301, file: !311, line: 354)
!314 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !303, file: !311, line: 355)
!315 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !316, file: !311, line: 364)
!316 = !DIDerivedType(tag: DW_TAG_typedef, name: "float_t", file: !132, line: 27, baseType: !317)
!317 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!318 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !319, file: !311, line: 365)
!319 = !DIDerivedType(tag: DW_TAG_typedef, name: "double_t", file: !132, line: 32, baseType: !320)
!320 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!321 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !322, file: !311, line: 370)
!322 = !DISubprogram(name: "acosf", scope: !323, file: !323, line: 153, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!323 = !DIFile(filename: "/usr/include/wasm32-wasip1/math.h", directory: "", checksumkind: CSK_MD5, checksum: "7610edb7bd5caa2565ee8f1501ccad34")
!324 = !DISubroutineType(types: !325)
!325 = !{!317, !317}
!326 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !327, file: !311, line: 372)
!327 = !DISubprogram(name: "asinf", scope: !323, file: !323, line: 161, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!328 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !329, file: !311, line: 374)
!329 = !DISubprogram(name: "atanf", scope: !323, file: !323, line: 169, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!330 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !331, file: !311, line: 376)
!331 = !DISubprogram(name: "atan2f", scope: !323, file: !323, line: 173, type: !332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!332 = !DISubroutineType(types: !333)
!333 = !{!317, !317, !317}
!334 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !335, file: !311, line: 378)
!335 = !DISubprogram(name: "ceilf", scope: !323, file: !323, line: 185, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!336 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !337, file: !311, line: 380)
!337 = !DISubprogram(name: "cosf", scope: !323, file: !323, line: 193, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!338 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !339, file: !311, line: 382)
!339 = !DISubprogram(name: "coshf", scope: !323, file: !323, line: 197, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!340 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !341, file: !311, line: 385)
!341 = !DISubprogram(name: "expf", scope: !323, file: !323, line: 209, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!342 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !343, file: !311, line: 388)
!343 = !DISubprogram(name: "fabsf", scope: !323, file: !323, line: 221, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!344 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !345, file: !311, line: 390)
!345 = !DISubprogram(name: "floorf", scope: !323, file: !323, line: 229, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!346 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !347, file: !311, line: 393)
!347 = !DISubprogram(name: "fmodf", scope: !323, file: !323, line: 245, type: !332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!348 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !349, file: !311, line: 396)
!349 = !DISubprogram(name: "frexpf", scope: !323, file: !323, line: 249, type: !350, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!350 = !DISubroutineType(types: !351)
!351 = !{!317, !317, !352}
!352 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !140, size: 64)
!353 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !354, file: !311, line: 398)
!354 = !DISubprogram(name: "ldexpf", scope: !323, file: !323, line: 261, type: !355, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!355 = !DISubroutineType(types: !356)
!356 = !{!317, !317, !140}
!357 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !358, file: !311, line: 401)
!358 = !DISubprogram(name: "logf", scope: !323, file: !323, line: 277, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!359 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !360, file: !311, line: 404)
!360 = !DISubprogram(name: "log10f", scope: !323, file: !323, line: 281, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!361 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !305, file: !311, line: 405)
!362 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !363, file: !311, line: 406)
!363 = !DISubprogram(name: "modff", scope: !323, file: !323, line: 305, type: !364, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!364 = !DISubroutineType(types: !365)
!365 = !{!317, !317, !366}
!366 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !317, size: 64)
!367 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !368, file: !311, line: 409)
!368 = !DISubprogram(name: "powf", scope: !323, file: !323, line: 325, type: !332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!369 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !370, file: !311, line: 412)
!370 = !DISubprogram(name: "sinf", scope: !323, file: !323, line: 353, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!371 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !372, file: !311, line: 414)
!372 = !DISubprogram(name: "sinhf", scope: !323, file: !323, line: 357, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!373 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !374, file: !311, line: 417)
!374 = !DISubprogram(name: "sqrtf", scope: !323, file: !323, line: 361, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!375 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !376, file: !311, line: 419)
!376 = !DISubprogram(name: "tanf", scope: !323, file: !323, line: 365, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!377 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !378, file: !311, line: 422)
!378 = !DISubprogram(name: "tanhf", scope: !323, file: !323, line: 369, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!379 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !380, file: !311, line: 425)
!380 = !DISubprogram(name: "acoshf", scope: !323, file: !323, line: 157, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!381 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !382, file: !311, line: 427)
!382 = !DISubprogram(name: "asinhf", scope: !323, file: !323, line: 165, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!383 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !384, file: !311, line: 429)
!384 = !DISubprogram(name: "atanhf", scope: !323, file: !323, line: 177, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!385 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !386, file: !311, line: 431)
!386 = !DISubprogram(name: "cbrtf", scope: !323, file: !323, line: 181, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!387 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !388, file: !311, line: 434)
!388 = !DISubprogram(name: "copysignf", scope: !323, file: !323, line: 189, type: !332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!389 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !390, file: !311, line: 437)
!390 = !DISubprogram(name: "erff", scope: !323, file: !323, line: 201, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!391 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !392, file: !311, line: 439)
!392 = !DISubprogram(name: "erfcf", scope: !323, file: !323, line: 205, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!393 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !394, file: !311, line: 441)
!394 = !DISubprogram(name: "exp2f", scope: !323, file: !323, line: 213, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!395 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !396, file: !311, line: 443)
!396 = !DISubprogram(name: "expm1f", scope: !323, file: !323, line: 217, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!397 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !398, file: !311, line: 445)
!398 = !DISubprogram(name: "fdimf", scope: !323, file: !323, line: 225, type: !332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!399 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !400, file: !311, line: 446)
!400 = !DISubprogram(name: "fmaf", scope: !323, file: !323, line: 233, type: !401, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!401 = !DISubroutineType(types: !402)
!402 = !{!317, !317, !317, !317}
!403 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !404, file: !311, line: 449)
!404 = !DISubprogram(name: "fmaxf", scope: !323, file: !323, line: 237, type: !332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!405 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !406, file: !311, line: 451)
!406 = !DISubprogram(name: "fminf", scope: !323, file: !323, line: 241, type: !332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!407 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !408, file: !311, line: 453)
!408 = !DISubprogram(name: "hypotf", scope: !323, file: !323, line: 253, type: !332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!409 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !410, file: !311, line: 455)
!410 = !DISubprogram(name: "ilogbf", scope: !323, file: !323, line: 257, type: !411, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!411 = !DISubroutineType(types: !412)
!412 = !{!140, !317}
!413 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !414, file: !311, line: 457)
!414 = !DISubprogram(name: "lgammaf", scope: !323, file: !323, line: 265, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!415 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !416, file: !311, line: 459)
!416 = !DISubprogram(name: "llrintf", scope: !323, file: !323, line: 269, type: !417, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!417 = !DISubroutineType(types: !418)
!418 = !{!143, !317}
!419 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !420, file: !311, line: 461)
!420 = !DISubprogram(name: "llroundf", scope: !323, file: !323, line: 273, type: !417, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!421 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !422, file: !311, line: 463)
!422 = !DISubprogram(name: "log1pf", scope: !323, file: !323, line: 285, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!423 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !424, file: !311, line: 465)
!424 = !DISubprogram(name: "log2f", scope: !323, file: !323, line: 289, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!425 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !426, file: !311, line: 467)
!426 = !DISubprogram(name: "logbf", scope: !323, file: !323, line: 293, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!427 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !428, file: !311, line: 469)
!428 = !DISubprogram(name: "lrintf", scope: !323, file: !323, line: 297, type: !429, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!429 = !DISubroutineType(types: !430)
!430 = !{!192, !317}
!431 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !432, file: !311, line: 471)
!432 = !DISubprogram(name: "lroundf", scope: !323, file: !323, line: 301, type: !429, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!433 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !434, file: !311, line: 473)
!434 = !DISubprogram(name: "nan", scope: !323, file: !323, line: 308, type: !435, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!435 = !DISubroutineType(types: !436)
!436 = !{!320, !224}
!437 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !438, file: !311, line: 474)
!438 = !DISubprogram(name: "nanf", scope: !323, file: !323, line: 309, type: !439, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!439 = !DISubroutineType(types: !440)
!440 = !{!317, !224}
!441 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !442, file: !311, line: 477)
!442 = !DISubprogram(name: "nearbyintf", scope: !323, file: !323, line: 313, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!443 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !444, file: !311, line: 479)
!444 = !DISubprogram(name: "nextafterf", scope: !323, file: !323, line: 317, type: !332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!445 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !446, file: !311, line: 481)
!446 = !DISubprogram(name: "nexttowardf", scope: !323, file: !323, line: 321, type: !447, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!447 = !DISubroutineType(types: !448)
!448 = !{!317, !317, !296}
!449 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !450, file: !311, line: 483)
!450 = !DISubprogram(name: "remainderf", scope: !323, file: !323, line: 329, type: !332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!451 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !452, file: !311, line: 485)
!452 = !DISubprogram(name: "remquof", scope: !323, file: !323, line: 333, type: !453, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!453 = !DISubroutineType(types: !454)
!454 = !{!317, !317, !317, !352}
!455 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !456, file: !311, line: 487)
!456 = !DISubprogram(name: "rintf", scope: !323, file: !323, line: 337, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!457 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !458, file: !311, line: 489)
!458 = !DISubprogram(name: "roundf", scope: !323, file: !323, line: 341, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!459 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !460, file: !311, line: 491)
!460 = !DISubprogram(name: "scalblnf", scope: !323, file: !323, line: 345, type: !461, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!461 = !DISubroutineType(types: !462)
!462 = !{!317, !317, !192}
!463 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !464, file: !311, line: 493)
!464 = !DISubprogram(name: "scalbnf", scope: !323, file: !323, line: 349, type: !355, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!465 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !466, file: !311, line: 495)
!466 = !DISubprogram(name: "tgammaf", scope: !323, file: !323, line: 373, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!467 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !468, file: !311, line: 497)
!468 = !DISubprogram(name: "truncf", scope: !323, file: !323, line: 377, type: !324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!469 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !470, file: !311, line: 499)
!470 = !DISubprogram(name: "acosl", scope: !323, file: !323, line: 154, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!471 = !DISubroutineType(types: !472)
!472 = !{!296, !296}
!473 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !474, file: !311, line: 500)
!474 = !DISubprogram(name: "asinl", scope: !323, file: !323, line: 162, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!475 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !476, file: !311, line: 501)
!476 = !DISubprogram(name: "atanl", scope: !323, file: !323, line: 170, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!477 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !478, file: !311, line: 502)
!478 = !DISubprogram(name: "atan2l", scope: !323, file: !323, line: 174, type: !479, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!479 = !DISubroutineType(types: !480)
!480 = !{!296, !296, !296}
!481 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !482, file: !311, line: 503)
!482 = !DISubprogram(name: "ceill", scope: !323, file: !323, line: 186, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!483 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !484, file: !311, line: 504)
!484 = !DISubprogram(name: "cosl", scope: !323, file: !323, line: 194, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!485 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !486, file: !311, line: 505)
!486 = !DISubprogram(name: "coshl", scope: !323, file: !323, line: 198, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!487 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !488, file: !311, line: 506)
!488 = !DISubprogram(name: "expl", scope: !323, file: !323, line: 210, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!489 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !490, file: !311, line: 507)
!490 = !DISubprogram(name: "fabsl", scope: !323, file: !323, line: 222, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!491 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !492, file: !311, line: 508)
!492 = !DISubprogram(name: "floorl", scope: !323, file: !323, line: 230, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!493 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !494, file: !311, line: 509)
!494 = !DISubprogram(name: "fmodl", scope: !323, file: !323, line: 246, type: !479, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!495 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !496, file: !311, line: 510)
!496 = !DISubprogram(name: "frexpl", scope: !323, file: !323, line: 250, type: !497, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!497 = !DISubroutineType(types: !498)
!498 = !{!296, !296, !352}
!499 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !500, file: !311, line: 511)
!500 = !DISubprogram(name: "ldexpl", scope: !323, file: !323, line: 262, type: !501, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!501 = !DISubroutineType(types: !502)
!502 = !{!296, !296, !140}
!503 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !504, file: !311, line: 512)
!504 = !DISubprogram(name: "logl", scope: !323, file: !323, line: 278, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!505 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !506, file: !311, line: 513)
!506 = !DISubprogram(name: "log10l", scope: !323, file: !323, line: 282, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!507 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !508, file: !311, line: 514)
!508 = !DISubprogram(name: "modfl", scope: !323, file: !323, line: 306, type: !307, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!509 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !510, file: !311, line: 515)
!510 = !DISubprogram(name: "powl", scope: !323, file: !323, line: 326, type: !479, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!511 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !512, file: !311, line: 516)
!512 = !DISubprogram(name: "sinl", scope: !323, file: !323, line: 354, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!513 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !514, file: !311, line: 517)
!514 = !DISubprogram(name: "sinhl", scope: !323, file: !323, line: 358, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!515 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !516, file: !311, line: 518)
!516 = !DISubprogram(name: "sqrtl", scope: !323, file: !323, line: 362, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!517 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !518, file: !311, line: 519)
!518 = !DISubprogram(name: "tanl", scope: !323, file: !323, line: 366, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!519 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !520, file: !311, line: 521)
!520 = !DISubprogram(name: "tanhl", scope: !323, file: !323, line: 370, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!521 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !522, file: !311, line: 522)
!522 = !DISubprogram(name: "acoshl", scope: !323, file: !323, line: 158, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!523 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !524, file: !311, line: 523)
!524 = !DISubprogram(name: "asinhl", scope: !323, file: !323, line: 166, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!525 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !526, file: !311, line: 524)
!526 = !DISubprogram(name: "atanhl", scope: !323, file: !323, line: 178, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!527 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !528, file: !311, line: 525)
!528 = !DISubprogram(name: "cbrtl", scope: !323, file: !323, line: 182, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!529 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !530, file: !311, line: 527)
!530 = !DISubprogram(name: "copysignl", scope: !323, file: !323, line: 190, type: !479, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!531 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !532, file: !311, line: 529)
!532 = !DISubprogram(name: "erfl", scope: !323, file: !323, line: 202, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!533 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !534, file: !311, line: 530)
!534 = !DISubprogram(name: "erfcl", scope: !323, file: !323, line: 206, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!535 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !536, file: !311, line: 531)
!536 = !DISubprogram(name: "exp2l", scope: !323, file: !323, line: 214, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!537 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !538, file: !311, line: 532)
!538 = !DISubprogram(name: "expm1l", scope: !323, file: !323, line: 218, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!539 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !540, file: !311, line: 533)
!540 = !DISubprogram(name: "fdiml", scope: !323, file: !323, line: 226, type: !479, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!541 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !542, file: !311, line: 534)
!542 = !DISubprogram(name: "fmal", scope: !323, file: !323, line: 234, type: !543, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!543 = !DISubroutineType(types: !544)
!544 = !{!296, !296, !296, !296}
!545 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !546, file: !311, line: 535)
!546 = !DISubprogram(name: "fmaxl", scope: !323, file: !323, line: 238, type: !479, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!547 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !548, file: !311, line: 536)
!548 = !DISubprogram(name: "fminl", scope: !323, file: !323, line: 242, type: !479, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!549 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !550, file: !311, line: 537)
!550 = !DISubprogram(name: "hypotl", scope: !323, file: !323, line: 254, type: !479, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!551 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !552, file: !311, line: 538)
!552 = !DISubprogram(name: "ilogbl", scope: !323, file: !323, line: 258, type: !553, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!553 = !DISubroutineType(types: !554)
!554 = !{!140, !296}
!555 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !556, file: !311, line: 539)
!556 = !DISubprogram(name: "lgammal", scope: !323, file: !323, line: 266, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!557 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !558, file: !311, line: 540)
!558 = !DISubprogram(name: "llrintl", scope: !323, file: !323, line: 270, type: !559, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!559 = !DISubroutineType(types: !560)
!560 = !{!143, !296}
!561 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !562, file: !311, line: 541)
!562 = !DISubprogram(name: "llroundl", scope: !323, file: !323, line: 274, type: !559, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!563 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !564, file: !311, line: 542)
!564 = !DISubprogram(name: "log1pl", scope: !323, file: !323, line: 286, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!565 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !566, file: !311, line: 543)
!566 = !DISubprogram(name: "log2l", scope: !323, file: !323, line: 290, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!567 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !568, file: !311, line: 544)
!568 = !DISubprogram(name: "logbl", scope: !323, file: !323, line: 294, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!569 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !570, file: !311, line: 545)
!570 = !DISubprogram(name: "lrintl", scope: !323, file: !323, line: 298, type: !571, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!571 = !DISubroutineType(types: !572)
!572 = !{!192, !296}
!573 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !574, file: !311, line: 546)
!574 = !DISubprogram(name: "lroundl", scope: !323, file: !323, line: 302, type: !571, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!575 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !576, file: !311, line: 547)
!576 = !DISubprogram(name: "nanl", scope: !323, file: !323, line: 310, type: !577, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!577 = !DISubroutineType(types: !578)
!578 = !{!296, !224}
!579 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !580, file: !311, line: 548)
!580 = !DISubprogram(name: "nearbyintl", scope: !323, file: !323, line: 314, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!581 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !582, file: !311, line: 549)
!582 = !DISubprogram(name: "nextafterl", scope: !323, file: !323, line: 318, type: !479, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!583 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !584, file: !311, line: 550)
!584 = !DISubprogram(name: "nexttowardl", scope: !323, file: !323, line: 322, type: !479, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!585 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !586, file: !311, line: 551)
!586 = !DISubprogram(name: "remainderl", scope: !323, file: !323, line: 330, type: !479, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!587 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !588, file: !311, line: 552)
!588 = !DISubprogram(name: "remquol", scope: !323, file: !323, line: 334, type: !589, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!589 = !DISubroutineType(types: !590)
!590 = !{!296, !296, !296, !352}
!591 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !592, file: !311, line: 553)
!592 = !DISubprogram(name: "rintl", scope: !323, file: !323, line: 338, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!593 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !594, file: !311, line: 554)
!594 = !DISubprogram(name: "roundl", scope: !323, file: !323, line: 342, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!595 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !596, file: !311, line: 555)
!596 = !DISubprogram(name: "scalblnl", scope: !323, file: !323, line: 346, type: !597, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!597 = !DISubroutineType(types: !598)
!598 = !{!296, !296, !192}
!599 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !600, file: !311, line: 556)
!600 = !DISubprogram(name: "scalbnl", scope: !323, file: !323, line: 350, type: !501, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!601 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !602, file: !311, line: 557)
!602 = !DISubprogram(name: "tgammal", scope: !323, file: !323, line: 374, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!603 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !604, file: !311, line: 558)
!604 = !DISubprogram(name: "truncl", scope: !323, file: !323, line: 378, type: !471, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!605 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !606, file: !609, line: 22)
!606 = !DIDerivedType(tag: DW_TAG_typedef, name: "max_align_t", file: !607, line: 24, baseType: !608)
!607 = !DIFile(filename: "/usr/include/__stddef_max_align_t.h", directory: "", checksumkind: CSK_MD5, checksum: "3c0a2f19d136d39aa835c737c7105def")
!608 = !DICompositeType(tag: DW_TAG_structure_type, file: !607, line: 19, size: 256, flags: DIFlagFwdDecl, identifier: "_ZTS11max_align_t")
!609 = !DIFile(filename: "/usr/include/c++/v1/__cstddef/max_align_t.h", directory: "")
!610 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !611, file: !613, line: 25)
!611 = !DIDerivedType(tag: DW_TAG_typedef, name: "mbstate_t", file: !132, line: 378, baseType: !612)
!612 = !DICompositeType(tag: DW_TAG_structure_type, name: "__mbstate_t", file: !132, line: 378, size: 64, flags: DIFlagFwdDecl, identifier: "_ZTS11__mbstate_t")
!613 = !DIFile(filename: "/usr/include/c++/v1/__std_mbstate_t.h", directory: "")
!614 = !{i32 7, !"Dwarf Version", i32 5}
!615 = !{i32 2, !"Debug Info Version", i32 3}
!616 = !{i32 1, !"wchar_size", i32 4}
!617 = !{i32 8, !"PIC Level", i32 2}
!618 = !{i32 7, !"PIE Level", i32 2}
!619 = !{i32 7, !"uwtable", i32 2}
!620 = !{i32 7, !"frame-pointer", i32 4}
!621 = !{!"clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)"}
!622 = !{!623, !623, i64 0}
!623 = !{!"int", !624, i64 0}
!624 = !{!"omnipotent char", !625, i64 0}
!625 = !{!"Simple C++ TBAA"}
!626 = distinct !DISubprogram(name: "digest", linkageName: "_Z6digesti", scope: !2, file: !2, line: 17, type: !627, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !629)
!627 = !DISubroutineType(types: !628)
!628 = !{!67, !140}
!629 = !{!630, !631, !639, !644, !646}
!630 = !DILocalVariable(name: "seed", arg: 1, scope: !626, file: !2, line: 17, type: !140)
!631 = !DILocalVariable(name: "__promise", scope: !626, type: !632, flags: DIFlagArtificial)
!632 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !634, file: !633, line: 38, baseType: !66)
!633 = !DIFile(filename: "/usr/include/c++/v1/__coroutine/coroutine_traits.h", directory: "")
!634 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_sfinae<task, void>", scope: !12, file: !633, line: 37, size: 8, flags: DIFlagTypePassByValue, elements: !635, templateParams: !636, identifier: "_ZTSNSt3__225__coroutine_traits_sfinaeI4taskvEE")
!635 = !{}
!636 = !{!637, !638}
!637 = !DITemplateTypeParameter(name: "_Tp", type: !67)
!638 = !DITemplateTypeParameter(type: null, defaulted: true)
!639 = !DILocalVariable(name: "scratch", scope: !640, file: !2, line: 18, type: !641)
!640 = distinct !DILexicalBlock(scope: !626, file: !2, line: 17, column: 23)
!641 = !DICompositeType(tag: DW_TAG_array_type, baseType: !140, size: 3072, elements: !642)
!642 = !{!643}
!643 = !DISubrange(count: 96)
!644 = !DILocalVariable(name: "i", scope: !645, file: !2, line: 19, type: !140)
!645 = distinct !DILexicalBlock(scope: !640, file: !2, line: 19, column: 3)
!646 = !DILocalVariable(name: "result", scope: !640, file: !2, line: 20, type: !140)
!647 = !DILocation(line: 17, column: 17, scope: !626)
!648 = !DILocation(line: 17, column: 23, scope: !626)
!649 = !DILocation(line: 17, column: 6, scope: !626)
!650 = !DILocation(line: 21, column: 3, scope: !626)
!651 = !DILocation(line: 0, scope: !626)
!652 = !DILocation(line: 23, column: 1, scope: !626)
!653 = !DILocation(line: 18, column: 3, scope: !640)
!654 = !DILocation(line: 18, column: 7, scope: !640)
!655 = !DILocation(line: 19, column: 8, scope: !645)
!656 = !DILocation(line: 19, column: 12, scope: !645)
!657 = !DILocation(line: 19, column: 19, scope: !658)
!658 = distinct !DILexicalBlock(scope: !645, file: !2, line: 19, column: 3)
!659 = !DILocation(line: 19, column: 21, scope: !658)
!660 = !DILocation(line: 19, column: 3, scope: !645)
!661 = !DILocation(line: 19, column: 3, scope: !658)
!662 = !DILocation(line: 19, column: 45, scope: !658)
!663 = !DILocation(line: 19, column: 52, scope: !658)
!664 = !DILocation(line: 19, column: 50, scope: !658)
!665 = !DILocation(line: 19, column: 40, scope: !658)
!666 = !DILocation(line: 19, column: 32, scope: !658)
!667 = !DILocation(line: 19, column: 43, scope: !658)
!668 = !DILocation(line: 19, column: 27, scope: !658)
!669 = distinct !{!669, !660, !670, !671}
!670 = !DILocation(line: 19, column: 52, scope: !645)
!671 = !{!"llvm.loop.mustprogress"}
!672 = !DILocation(line: 20, column: 3, scope: !640)
!673 = !DILocation(line: 20, column: 7, scope: !640)
!674 = !DILocation(line: 20, column: 24, scope: !640)
!675 = !DILocation(line: 20, column: 16, scope: !640)
!676 = !DILocation(line: 21, column: 12, scope: !640)
!677 = !DILocation(line: 21, column: 3, scope: !640)
!678 = !DILocation(line: 22, column: 18, scope: !640)
!679 = !DILocation(line: 22, column: 3, scope: !640)
!680 = !DILocation(line: 23, column: 1, scope: !640)
!681 = !DISubprogram(name: "operator new", linkageName: "_Znwm", scope: !2, file: !2, type: !682, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!682 = !DISubroutineType(types: !683)
!683 = !{!16, !195}
!684 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !66, file: !2, line: 7, type: !73, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !72, retainedNodes: !685, keyInstructions: true)
!685 = !{!686}
!686 = !DILocalVariable(name: "this", arg: 1, scope: !684, type: !687, flags: DIFlagArtificial | DIFlagObjectPointer)
!687 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64)
!688 = !{!689, !689, i64 0}
!689 = !{!"p1 _ZTSN4task12promise_typeE", !690, i64 0}
!690 = !{!"any pointer", !624, i64 0}
!691 = !DILocation(line: 0, scope: !684)
!692 = !DILocation(line: 7, column: 39, scope: !684)
!693 = !DILocation(line: 7, column: 40, scope: !684, atomGroup: 1, atomRank: 3)
!694 = !DILocation(line: 7, column: 40, scope: !684)
!695 = !DILocation(line: 7, column: 40, scope: !684, atomGroup: 1, atomRank: 2)
!696 = !DILocation(line: 7, column: 40, scope: !684, atomGroup: 1, atomRank: 1)
!697 = !DILocation(line: 7, column: 32, scope: !684)
!698 = !DILocation(line: 7, column: 32, scope: !684, atomGroup: 1, atomRank: 3)
!699 = !DILocation(line: 7, column: 32, scope: !684, atomGroup: 1, atomRank: 2)
!700 = !DILocation(line: 7, column: 32, scope: !684, atomGroup: 1, atomRank: 1)
!701 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !66, file: !2, line: 8, type: !77, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !76, retainedNodes: !702, keyInstructions: true)
!702 = !{!703}
!703 = !DILocalVariable(name: "this", arg: 1, scope: !701, type: !687, flags: DIFlagArtificial | DIFlagObjectPointer)
!704 = !DILocation(line: 0, scope: !701)
!705 = !DILocation(line: 8, column: 44, scope: !701, atomGroup: 1, atomRank: 1)
!706 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt3__213suspend_never11await_readyB9nqe220106Ev", scope: !79, file: !80, line: 25, type: !83, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !82, retainedNodes: !707, keyInstructions: true)
!707 = !{!708}
!708 = !DILocalVariable(name: "this", arg: 1, scope: !706, type: !709, flags: DIFlagArtificial | DIFlagObjectPointer)
!709 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !86, size: 64)
!710 = !{!711, !711, i64 0}
!711 = !{!"p1 _ZTSNSt3__213suspend_neverE", !690, i64 0}
!712 = !DILocation(line: 0, scope: !706)
!713 = !DILocation(line: 25, column: 71, scope: !706, atomGroup: 1, atomRank: 1)
!714 = distinct !DISubprogram(linkageName: "_Z6digesti.__await_suspend_wrapper__init", scope: !2, file: !2, type: !715, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !716, keyInstructions: true)
!715 = !DISubroutineType(types: !635)
!716 = !{!717, !718}
!717 = !DILocalVariable(arg: 1, scope: !714, type: !16, flags: DIFlagArtificial)
!718 = !DILocalVariable(arg: 2, scope: !714, type: !16, flags: DIFlagArtificial)
!719 = !{!690, !690, i64 0}
!720 = !DILocation(line: 0, scope: !714)
!721 = !DILocation(line: 17, column: 6, scope: !714)
!722 = !DILocation(line: 17, column: 6, scope: !714, atomGroup: 1, atomRank: 1)
!723 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt3__213suspend_never13await_suspendB9nqe220106ENS_16coroutine_handleIvEE", scope: !79, file: !80, line: 26, type: !88, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !87, retainedNodes: !724, keyInstructions: true)
!724 = !{!725, !726}
!725 = !DILocalVariable(name: "this", arg: 1, scope: !723, type: !709, flags: DIFlagArtificial | DIFlagObjectPointer)
!726 = !DILocalVariable(arg: 2, scope: !723, file: !80, line: 26, type: !10)
!727 = !DILocation(line: 0, scope: !723)
!728 = !DILocation(line: 26, column: 72, scope: !723)
!729 = !DILocation(line: 26, column: 90, scope: !723, atomGroup: 1, atomRank: 1)
!730 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_addressB9nqe220106EPv", scope: !52, file: !11, line: 119, type: !108, scopeLine: 119, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !107, retainedNodes: !731, keyInstructions: true)
!731 = !{!732, !733}
!732 = !DILocalVariable(name: "__addr", arg: 1, scope: !730, file: !11, line: 119, type: !16)
!733 = !DILocalVariable(name: "__tmp", scope: !730, file: !11, line: 120, type: !52)
!734 = !DILocation(line: 119, column: 92, scope: !730)
!735 = !DILocation(line: 120, column: 22, scope: !730)
!736 = !DILocation(line: 121, column: 23, scope: !730, atomGroup: 1, atomRank: 2)
!737 = !DILocation(line: 121, column: 11, scope: !730)
!738 = !DILocation(line: 121, column: 21, scope: !730, atomGroup: 1, atomRank: 1)
!739 = !{!740, !690, i64 0}
!740 = !{!"_ZTSNSt3__216coroutine_handleIN4task12promise_typeEEE", !690, i64 0}
!741 = !DILocation(line: 122, column: 5, scope: !730)
!742 = !DILocation(line: 122, column: 5, scope: !730, atomGroup: 2, atomRank: 3)
!743 = !DILocation(line: 122, column: 5, scope: !730, atomGroup: 2, atomRank: 2)
!744 = !DILocation(line: 122, column: 5, scope: !730, atomGroup: 2, atomRank: 1)
!745 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvNS0_IvEEB9nqe220106Ev", scope: !52, file: !11, line: 126, type: !111, scopeLine: 126, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !110, retainedNodes: !746, keyInstructions: true)
!746 = !{!747}
!747 = !DILocalVariable(name: "this", arg: 1, scope: !745, type: !748, flags: DIFlagArtificial | DIFlagObjectPointer)
!748 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !106, size: 64)
!749 = !{!750, !750, i64 0}
!750 = !{!"p1 _ZTSNSt3__216coroutine_handleIN4task12promise_typeEEE", !690, i64 0}
!751 = !DILocation(line: 0, scope: !745)
!752 = !DILocation(line: 127, column: 45, scope: !745)
!753 = !DILocation(line: 127, column: 12, scope: !745, atomGroup: 1, atomRank: 3)
!754 = !DILocation(line: 127, column: 12, scope: !745)
!755 = !DILocation(line: 127, column: 12, scope: !745, atomGroup: 1, atomRank: 2)
!756 = !DILocation(line: 127, column: 12, scope: !745, atomGroup: 1, atomRank: 1)
!757 = !DILocation(line: 127, column: 5, scope: !745)
!758 = !DILocation(line: 127, column: 5, scope: !745, atomGroup: 1, atomRank: 3)
!759 = !DILocation(line: 127, column: 5, scope: !745, atomGroup: 1, atomRank: 2)
!760 = !DILocation(line: 127, column: 5, scope: !745, atomGroup: 1, atomRank: 1)
!761 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt3__213suspend_never12await_resumeB9nqe220106Ev", scope: !79, file: !80, line: 27, type: !91, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !90, retainedNodes: !762, keyInstructions: true)
!762 = !{!763}
!763 = !DILocalVariable(name: "this", arg: 1, scope: !761, type: !709, flags: DIFlagArtificial | DIFlagObjectPointer)
!764 = !DILocation(line: 0, scope: !761)
!765 = !DILocation(line: 27, column: 71, scope: !761, atomGroup: 1, atomRank: 1)
!766 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev", scope: !767, file: !80, line: 31, type: !770, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !769, retainedNodes: !780, keyInstructions: true)
!767 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !12, file: !80, line: 30, size: 8, flags: DIFlagTypePassByValue, elements: !768, identifier: "_ZTSNSt3__214suspend_alwaysE")
!768 = !{!769, !774, !777}
!769 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev", scope: !767, file: !80, line: 31, type: !770, scopeLine: 31, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!770 = !DISubroutineType(types: !771)
!771 = !{!42, !772}
!772 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !773, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!773 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !767)
!774 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE", scope: !767, file: !80, line: 32, type: !775, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!775 = !DISubroutineType(types: !776)
!776 = !{null, !772, !10}
!777 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev", scope: !767, file: !80, line: 33, type: !778, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!778 = !DISubroutineType(types: !779)
!779 = !{null, !772}
!780 = !{!781}
!781 = !DILocalVariable(name: "this", arg: 1, scope: !766, type: !782, flags: DIFlagArtificial | DIFlagObjectPointer)
!782 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !773, size: 64)
!783 = !{!784, !784, i64 0}
!784 = !{!"p1 _ZTSNSt3__214suspend_alwaysE", !690, i64 0}
!785 = !DILocation(line: 0, scope: !766)
!786 = !DILocation(line: 31, column: 71, scope: !766, atomGroup: 1, atomRank: 1)
!787 = distinct !DISubprogram(linkageName: "_Z6digesti.__await_suspend_wrapper__await", scope: !2, file: !2, type: !715, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !788, keyInstructions: true)
!788 = !{!789, !790}
!789 = !DILocalVariable(arg: 1, scope: !787, type: !16, flags: DIFlagArtificial)
!790 = !DILocalVariable(arg: 2, scope: !787, type: !16, flags: DIFlagArtificial)
!791 = !DILocation(line: 0, scope: !787)
!792 = !DILocation(line: 21, column: 12, scope: !787)
!793 = !DILocation(line: 21, column: 12, scope: !787, atomGroup: 2, atomRank: 1)
!794 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE", scope: !767, file: !80, line: 32, type: !775, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !774, retainedNodes: !795, keyInstructions: true)
!795 = !{!796, !797}
!796 = !DILocalVariable(name: "this", arg: 1, scope: !794, type: !782, flags: DIFlagArtificial | DIFlagObjectPointer)
!797 = !DILocalVariable(arg: 2, scope: !794, file: !80, line: 32, type: !10)
!798 = !DILocation(line: 0, scope: !794)
!799 = !DILocation(line: 32, column: 72, scope: !794)
!800 = !DILocation(line: 32, column: 90, scope: !794, atomGroup: 1, atomRank: 1)
!801 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev", scope: !767, file: !80, line: 33, type: !778, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !777, retainedNodes: !802, keyInstructions: true)
!802 = !{!803}
!803 = !DILocalVariable(name: "this", arg: 1, scope: !801, type: !782, flags: DIFlagArtificial | DIFlagObjectPointer)
!804 = !DILocation(line: 0, scope: !801)
!805 = !DILocation(line: 33, column: 71, scope: !801, atomGroup: 1, atomRank: 1)
!806 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 3, type: !807, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!807 = !DISubroutineType(types: !808)
!808 = !{!140, !224, null}
!809 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !66, file: !2, line: 10, type: !95, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !94, retainedNodes: !810, keyInstructions: true)
!810 = !{!811}
!811 = !DILocalVariable(name: "this", arg: 1, scope: !809, type: !687, flags: DIFlagArtificial | DIFlagObjectPointer)
!812 = !DILocation(line: 0, scope: !809)
!813 = !DILocation(line: 10, column: 25, scope: !809, atomGroup: 1, atomRank: 1)
!814 = distinct !DISubprogram(name: "unhandled_exception", linkageName: "_ZN4task12promise_type19unhandled_exceptionEv", scope: !66, file: !2, line: 11, type: !95, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !97, retainedNodes: !815, keyInstructions: true)
!815 = !{!816}
!816 = !DILocalVariable(name: "this", arg: 1, scope: !814, type: !687, flags: DIFlagArtificial | DIFlagObjectPointer)
!817 = !DILocation(line: 0, scope: !814)
!818 = !DILocation(line: 11, column: 33, scope: !814, atomGroup: 1, atomRank: 1)
!819 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !66, file: !2, line: 9, type: !77, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !93, retainedNodes: !820, keyInstructions: true)
!820 = !{!821}
!821 = !DILocalVariable(name: "this", arg: 1, scope: !819, type: !687, flags: DIFlagArtificial | DIFlagObjectPointer)
!822 = !DILocation(line: 0, scope: !819)
!823 = !DILocation(line: 9, column: 51, scope: !819, atomGroup: 1, atomRank: 1)
!824 = distinct !DISubprogram(linkageName: "_Z6digesti.__await_suspend_wrapper__final", scope: !2, file: !2, type: !715, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !825, keyInstructions: true)
!825 = !{!826, !827}
!826 = !DILocalVariable(arg: 1, scope: !824, type: !16, flags: DIFlagArtificial)
!827 = !DILocalVariable(arg: 2, scope: !824, type: !16, flags: DIFlagArtificial)
!828 = !DILocation(line: 0, scope: !824)
!829 = !DILocation(line: 17, column: 6, scope: !824)
!830 = !DILocation(line: 17, column: 6, scope: !824, atomGroup: 3, atomRank: 1)
!831 = !DISubprogram(name: "operator delete", linkageName: "_ZdlPvm", scope: !2, file: !2, type: !832, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!832 = !DISubroutineType(types: !833)
!833 = !{null, !16, !195}
!834 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 25, type: !835, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, keyInstructions: true)
!835 = !DISubroutineType(types: !836)
!836 = !{!140}
!837 = !DILocation(line: 25, column: 14, scope: !834)
!838 = !DILocation(line: 25, column: 24, scope: !834)
!839 = !DILocation(line: 25, column: 34, scope: !834)
!840 = !DILocation(line: 25, column: 44, scope: !834, atomGroup: 1, atomRank: 1)
!841 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEE6resumeB9nqe220106Ev", scope: !52, file: !11, line: 141, type: !118, scopeLine: 141, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !120, retainedNodes: !842, keyInstructions: true)
!842 = !{!843}
!843 = !DILocalVariable(name: "this", arg: 1, scope: !841, type: !748, flags: DIFlagArtificial | DIFlagObjectPointer)
!844 = !DILocation(line: 0, scope: !841)
!845 = !DILocation(line: 144, column: 27, scope: !841)
!846 = !DILocation(line: 144, column: 5, scope: !841)
!847 = !DILocation(line: 145, column: 3, scope: !841, atomGroup: 1, atomRank: 1)
!848 = distinct !DISubprogram(name: "from_promise", linkageName: "_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_promiseB9nqe220106ERS2_", scope: !52, file: !11, line: 103, type: !63, scopeLine: 103, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !62, retainedNodes: !849, keyInstructions: true)
!849 = !{!850, !851}
!850 = !DILocalVariable(name: "__promise", arg: 1, scope: !848, file: !11, line: 103, type: !65)
!851 = !DILocalVariable(name: "__tmp", scope: !848, file: !11, line: 105, type: !52)
!852 = !DILocation(line: 103, column: 86, scope: !848)
!853 = !DILocation(line: 105, column: 22, scope: !848)
!854 = !DILocation(line: 107, column: 72, scope: !848)
!855 = !DILocation(line: 107, column: 9, scope: !848, atomGroup: 1, atomRank: 2)
!856 = !DILocation(line: 106, column: 11, scope: !848)
!857 = !DILocation(line: 106, column: 21, scope: !848, atomGroup: 1, atomRank: 1)
!858 = !DILocation(line: 108, column: 5, scope: !848)
!859 = !DILocation(line: 108, column: 5, scope: !848, atomGroup: 2, atomRank: 3)
!860 = !DILocation(line: 108, column: 5, scope: !848, atomGroup: 2, atomRank: 2)
!861 = !DILocation(line: 108, column: 5, scope: !848, atomGroup: 2, atomRank: 1)
!862 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIN4task12promise_typeEEC2Ev", scope: !52, file: !11, line: 99, type: !56, scopeLine: 99, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !55, retainedNodes: !863, keyInstructions: true)
!863 = !{!864}
!864 = !DILocalVariable(name: "this", arg: 1, scope: !862, type: !865, flags: DIFlagArtificial | DIFlagObjectPointer)
!865 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64)
!866 = !DILocation(line: 0, scope: !862)
!867 = !DILocation(line: 162, column: 9, scope: !862)
!868 = !DILocation(line: 162, column: 9, scope: !862, atomGroup: 1, atomRank: 1)
!869 = !DILocation(line: 99, column: 49, scope: !862, atomGroup: 2, atomRank: 1)
!870 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt3__216coroutine_handleIvE12from_addressB9nqe220106EPv", scope: !10, file: !11, line: 49, type: !37, scopeLine: 49, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !36, retainedNodes: !871, keyInstructions: true)
!871 = !{!872, !873}
!872 = !DILocalVariable(name: "__addr", arg: 1, scope: !870, file: !11, line: 49, type: !16)
!873 = !DILocalVariable(name: "__tmp", scope: !870, file: !11, line: 50, type: !10)
!874 = !DILocation(line: 49, column: 92, scope: !870)
!875 = !DILocation(line: 50, column: 22, scope: !870)
!876 = !DILocation(line: 51, column: 23, scope: !870, atomGroup: 1, atomRank: 2)
!877 = !DILocation(line: 51, column: 11, scope: !870)
!878 = !DILocation(line: 51, column: 21, scope: !870, atomGroup: 1, atomRank: 1)
!879 = !{!880, !690, i64 0}
!880 = !{!"_ZTSNSt3__216coroutine_handleIvEE", !690, i64 0}
!881 = !DILocation(line: 52, column: 5, scope: !870)
!882 = !DILocation(line: 52, column: 5, scope: !870, atomGroup: 2, atomRank: 3)
!883 = !DILocation(line: 52, column: 5, scope: !870, atomGroup: 2, atomRank: 2)
!884 = !DILocation(line: 52, column: 5, scope: !870, atomGroup: 2, atomRank: 1)
!885 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEE7addressB9nqe220106Ev", scope: !52, file: !11, line: 117, type: !103, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !102, retainedNodes: !886, keyInstructions: true)
!886 = !{!887}
!887 = !DILocalVariable(name: "this", arg: 1, scope: !885, type: !748, flags: DIFlagArtificial | DIFlagObjectPointer)
!888 = !DILocation(line: 0, scope: !885)
!889 = !DILocation(line: 117, column: 89, scope: !885)
!890 = !DILocation(line: 117, column: 89, scope: !885, atomGroup: 1, atomRank: 2)
!891 = !DILocation(line: 117, column: 82, scope: !885, atomGroup: 1, atomRank: 1)
!892 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIvEC2Ev", scope: !10, file: !11, line: 37, type: !18, scopeLine: 37, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !17, retainedNodes: !893, keyInstructions: true)
!893 = !{!894}
!894 = !DILocalVariable(name: "this", arg: 1, scope: !892, type: !895, flags: DIFlagArtificial | DIFlagObjectPointer)
!895 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!896 = !{!897, !897, i64 0}
!897 = !{!"p1 _ZTSNSt3__216coroutine_handleIvEE", !690, i64 0}
!898 = !DILocation(line: 0, scope: !892)
!899 = !DILocation(line: 83, column: 9, scope: !892)
!900 = !DILocation(line: 83, column: 9, scope: !892, atomGroup: 1, atomRank: 1)
!901 = !DILocation(line: 37, column: 49, scope: !892, atomGroup: 2, atomRank: 1)
