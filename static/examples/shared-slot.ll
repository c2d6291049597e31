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

@__const._Z6phasesv.request = private unnamed_addr constant [64 x i8] c"request\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1
@.str = private unnamed_addr constant [4 x i8] c"%s\0A\00", align 1, !dbg !0

; Function Attrs: mustprogress presplitcoroutine uwtable
define dso_local i64 @_Z6phasesv() #0 personality ptr @__gxx_personality_v0 !dbg !626 {
entry:
  %retval = alloca %struct.task, align 8
  %__promise = alloca %"struct.task::promise_type", align 1
  %exn.slot = alloca ptr, align 8
  %ehselector.slot = alloca i32, align 4
  %ref.tmp = alloca %"struct.std::__2::suspend_never", align 1
  %undef.agg.tmp = alloca %"struct.std::__2::suspend_never", align 1
  %request = alloca [64 x i8], align 1
  %ref.tmp6 = alloca %"struct.std::__2::suspend_always", align 1
  %reply = alloca [48 x i8], align 1
  %ref.tmp17 = alloca %"struct.std::__2::suspend_always", align 1
  %ref.tmp36 = alloca %"struct.std::__2::suspend_never", align 1
  %undef.agg.tmp37 = alloca %"struct.std::__2::suspend_never", align 1
  %0 = call token @llvm.coro.id(i32 16, ptr %__promise, ptr null, ptr null), !dbg !649
  %1 = call i1 @llvm.coro.alloc(token %0), !dbg !649
  br i1 %1, label %coro.alloc, label %coro.init, !dbg !649

coro.alloc:                                       ; preds = %entry
  %2 = call i64 @llvm.coro.size.i64(), !dbg !650
  %call = call noalias noundef nonnull ptr @_Znwm(i64 noundef %2) #17, !dbg !650
  br label %coro.init, !dbg !649

coro.init:                                        ; preds = %coro.alloc, %entry
  %3 = phi ptr [ null, %entry ], [ %call, %coro.alloc ], !dbg !649
  %4 = call ptr @llvm.coro.begin(token %0, ptr %3), !dbg !649
  call void @llvm.lifetime.start.p0(ptr %__promise) #2, !dbg !650
    #dbg_declare(ptr %__promise, !630, !DIExpression(), !651)
  %call1 = invoke i64 @_ZN4task12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont unwind label %lpad, !dbg !650

invoke.cont:                                      ; preds = %coro.init
  %coerce.dive = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !650
  %coerce.dive2 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coerce.dive, i32 0, i32 0, !dbg !650
  %coerce.val.ip = inttoptr i64 %call1 to ptr, !dbg !650
  store ptr %coerce.val.ip, ptr %coerce.dive2, align 8, !dbg !650
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !650
  invoke void @_ZN4task12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont4 unwind label %lpad3, !dbg !650

invoke.cont4:                                     ; preds = %invoke.cont
  %call5 = call noundef i1 @_ZNKSt3__213suspend_never11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !650
  br i1 %call5, label %init.ready, label %init.suspend, !dbg !650

init.suspend:                                     ; preds = %invoke.cont4
  %5 = call token @llvm.coro.save(ptr null), !dbg !650
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp, ptr %4, ptr @_Z6phasesv.__await_suspend_wrapper__init) #2, !dbg !650
  %6 = call i8 @llvm.coro.suspend(token %5, i1 false), !dbg !650
  switch i8 %6, label %coro.ret [
    i8 0, label %init.ready
    i8 1, label %init.cleanup
  ], !dbg !650

init.cleanup:                                     ; preds = %init.suspend
  br label %cleanup, !dbg !650

lpad:                                             ; preds = %coro.init
  %7 = landingpad { ptr, i32 }
          cleanup, !dbg !652
  %8 = extractvalue { ptr, i32 } %7, 0, !dbg !652
  store ptr %8, ptr %exn.slot, align 8, !dbg !652
  %9 = extractvalue { ptr, i32 } %7, 1, !dbg !652
  store i32 %9, ptr %ehselector.slot, align 4, !dbg !652
  br label %ehcleanup44, !dbg !652

lpad3:                                            ; preds = %invoke.cont
  %10 = landingpad { ptr, i32 }
          cleanup, !dbg !652
  %11 = extractvalue { ptr, i32 } %10, 0, !dbg !652
  store ptr %11, ptr %exn.slot, align 8, !dbg !652
  %12 = extractvalue { ptr, i32 } %10, 1, !dbg !652
  store i32 %12, ptr %ehselector.slot, align 4, !dbg !652
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !650
  br label %ehcleanup, !dbg !650

init.ready:                                       ; preds = %init.suspend, %invoke.cont4
  call void @_ZNKSt3__213suspend_never12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !650
  br label %cleanup, !dbg !650

cleanup:                                          ; preds = %init.ready, %init.cleanup
  %cleanup.dest.slot.0 = phi i32 [ 0, %init.ready ], [ 2, %init.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !650
  switch i32 %cleanup.dest.slot.0, label %cleanup43 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  call void @llvm.lifetime.start.p0(ptr %request) #2, !dbg !653
    #dbg_declare(ptr %request, !638, !DIExpression(), !654)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %request, ptr align 1 @__const._Z6phasesv.request, i64 64, i1 false), !dbg !654
  call void @llvm.lifetime.start.p0(ptr %ref.tmp6) #2, !dbg !655
  %call7 = call noundef i1 @_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp6) #2, !dbg !655
  br i1 %call7, label %await.ready, label %await.suspend, !dbg !656

await.suspend:                                    ; preds = %cleanup.cont
  %13 = call token @llvm.coro.save(ptr null), !dbg !656
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp6, ptr %4, ptr @_Z6phasesv.__await_suspend_wrapper__await) #2, !dbg !656
  %14 = call i8 @llvm.coro.suspend(token %13, i1 false), !dbg !656
  switch i8 %14, label %coro.ret [
    i8 0, label %await.ready
    i8 1, label %await.cleanup
  ], !dbg !656

await.cleanup:                                    ; preds = %await.suspend
  br label %cleanup8, !dbg !656

await.ready:                                      ; preds = %await.suspend, %cleanup.cont
  call void @_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp6) #2, !dbg !655
  br label %cleanup8, !dbg !656

cleanup8:                                         ; preds = %await.ready, %await.cleanup
  %cleanup.dest.slot.1 = phi i32 [ 0, %await.ready ], [ 2, %await.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp6) #2, !dbg !656
  switch i32 %cleanup.dest.slot.1, label %cleanup14 [
    i32 0, label %cleanup.cont10
  ]

cleanup.cont10:                                   ; preds = %cleanup8
  %arraydecay = getelementptr inbounds [64 x i8], ptr %request, i64 0, i64 0, !dbg !657
  %call13 = invoke i32 (ptr, ...) @printf(ptr noundef @.str, ptr noundef %arraydecay)
          to label %invoke.cont12 unwind label %lpad11, !dbg !658

invoke.cont12:                                    ; preds = %cleanup.cont10
  br label %cleanup14, !dbg !659

cleanup14:                                        ; preds = %invoke.cont12, %cleanup8
  %cleanup.dest.slot.2 = phi i32 [ %cleanup.dest.slot.1, %cleanup8 ], [ 0, %invoke.cont12 ], !dbg !660
  call void @llvm.lifetime.end.p0(ptr %request) #2, !dbg !659
  switch i32 %cleanup.dest.slot.2, label %cleanup43 [
    i32 0, label %cleanup.cont16
  ]

cleanup.cont16:                                   ; preds = %cleanup14
  call void @llvm.lifetime.start.p0(ptr %reply) #2, !dbg !661
    #dbg_declare(ptr %reply, !644, !DIExpression(), !662)
  call void @llvm.memset.p0.i64(ptr align 1 %reply, i8 0, i64 48, i1 false), !dbg !662
  %15 = getelementptr inbounds [48 x i8], ptr %reply, i32 0, i32 0, !dbg !662
  store i8 114, ptr %15, align 1, !dbg !662
  %16 = getelementptr inbounds [48 x i8], ptr %reply, i32 0, i32 1, !dbg !662
  store i8 101, ptr %16, align 1, !dbg !662
  %17 = getelementptr inbounds [48 x i8], ptr %reply, i32 0, i32 2, !dbg !662
  store i8 112, ptr %17, align 1, !dbg !662
  %18 = getelementptr inbounds [48 x i8], ptr %reply, i32 0, i32 3, !dbg !662
  store i8 108, ptr %18, align 1, !dbg !662
  %19 = getelementptr inbounds [48 x i8], ptr %reply, i32 0, i32 4, !dbg !662
  store i8 121, ptr %19, align 1, !dbg !662
  call void @llvm.lifetime.start.p0(ptr %ref.tmp17) #2, !dbg !663
  %call18 = call noundef i1 @_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp17) #2, !dbg !663
  br i1 %call18, label %await2.ready, label %await2.suspend, !dbg !664

await2.suspend:                                   ; preds = %cleanup.cont16
  %20 = call token @llvm.coro.save(ptr null), !dbg !664
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp17, ptr %4, ptr @_Z6phasesv.__await_suspend_wrapper__await2) #2, !dbg !664
  %21 = call i8 @llvm.coro.suspend(token %20, i1 false), !dbg !664
  switch i8 %21, label %coro.ret [
    i8 0, label %await2.ready
    i8 1, label %await2.cleanup
  ], !dbg !664

await2.cleanup:                                   ; preds = %await2.suspend
  br label %cleanup19, !dbg !664

lpad11:                                           ; preds = %cleanup.cont10
  %22 = landingpad { ptr, i32 }
          catch ptr null, !dbg !665
  %23 = extractvalue { ptr, i32 } %22, 0, !dbg !665
  store ptr %23, ptr %exn.slot, align 8, !dbg !665
  %24 = extractvalue { ptr, i32 } %22, 1, !dbg !665
  store i32 %24, ptr %ehselector.slot, align 4, !dbg !665
  call void @llvm.lifetime.end.p0(ptr %request) #2, !dbg !659
  br label %catch, !dbg !659

await2.ready:                                     ; preds = %await2.suspend, %cleanup.cont16
  call void @_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp17) #2, !dbg !663
  br label %cleanup19, !dbg !664

cleanup19:                                        ; preds = %await2.ready, %await2.cleanup
  %cleanup.dest.slot.3 = phi i32 [ 0, %await2.ready ], [ 2, %await2.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp17) #2, !dbg !664
  switch i32 %cleanup.dest.slot.3, label %cleanup26 [
    i32 0, label %cleanup.cont21
  ]

cleanup.cont21:                                   ; preds = %cleanup19
  %arraydecay22 = getelementptr inbounds [48 x i8], ptr %reply, i64 0, i64 0, !dbg !666
  %call25 = invoke i32 (ptr, ...) @printf(ptr noundef @.str, ptr noundef %arraydecay22)
          to label %invoke.cont24 unwind label %lpad23, !dbg !667

invoke.cont24:                                    ; preds = %cleanup.cont21
  br label %cleanup26, !dbg !668

cleanup26:                                        ; preds = %invoke.cont24, %cleanup19
  %cleanup.dest.slot.4 = phi i32 [ %cleanup.dest.slot.3, %cleanup19 ], [ 0, %invoke.cont24 ], !dbg !660
  call void @llvm.lifetime.end.p0(ptr %reply) #2, !dbg !668
  switch i32 %cleanup.dest.slot.4, label %cleanup43 [
    i32 0, label %cleanup.cont28
  ]

cleanup.cont28:                                   ; preds = %cleanup26
  invoke void @_ZN4task12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont30 unwind label %lpad29, !dbg !650

invoke.cont30:                                    ; preds = %cleanup.cont28
  br label %coro.final, !dbg !650

lpad23:                                           ; preds = %cleanup.cont21
  %25 = landingpad { ptr, i32 }
          catch ptr null, !dbg !669
  %26 = extractvalue { ptr, i32 } %25, 0, !dbg !669
  store ptr %26, ptr %exn.slot, align 8, !dbg !669
  %27 = extractvalue { ptr, i32 } %25, 1, !dbg !669
  store i32 %27, ptr %ehselector.slot, align 4, !dbg !669
  call void @llvm.lifetime.end.p0(ptr %reply) #2, !dbg !668
  br label %catch, !dbg !668

lpad29:                                           ; preds = %cleanup.cont28
  %28 = landingpad { ptr, i32 }
          catch ptr null, !dbg !652
  %29 = extractvalue { ptr, i32 } %28, 0, !dbg !652
  store ptr %29, ptr %exn.slot, align 8, !dbg !652
  %30 = extractvalue { ptr, i32 } %28, 1, !dbg !652
  store i32 %30, ptr %ehselector.slot, align 4, !dbg !652
  br label %catch, !dbg !652

catch:                                            ; preds = %lpad29, %lpad23, %lpad11
  %exn = load ptr, ptr %exn.slot, align 8, !dbg !650
  %31 = call ptr @__cxa_begin_catch(ptr %exn) #2, !dbg !650
  invoke void @_ZN4task12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont32 unwind label %lpad31, !dbg !650

invoke.cont32:                                    ; preds = %catch
  invoke void @__cxa_end_catch()
          to label %invoke.cont34 unwind label %lpad33, !dbg !650

invoke.cont34:                                    ; preds = %invoke.cont32
  br label %try.cont, !dbg !650

try.cont:                                         ; preds = %invoke.cont34
  br label %coro.final, !dbg !650

coro.final:                                       ; preds = %try.cont, %invoke.cont30
  call void @llvm.lifetime.start.p0(ptr %ref.tmp36) #2, !dbg !650
  call void @_ZN4task12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise) #2, !dbg !650
  %call38 = call noundef i1 @_ZNKSt3__213suspend_never11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp36) #2, !dbg !650
  br i1 %call38, label %final.ready, label %final.suspend, !dbg !650

final.suspend:                                    ; preds = %coro.final
  %32 = call token @llvm.coro.save(ptr null), !dbg !650
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp36, ptr %4, ptr @_Z6phasesv.__await_suspend_wrapper__final) #2, !dbg !650
  %33 = call i8 @llvm.coro.suspend(token %32, i1 true), !dbg !650
  switch i8 %33, label %coro.ret [
    i8 0, label %final.ready
    i8 1, label %final.cleanup
  ], !dbg !650

final.cleanup:                                    ; preds = %final.suspend
  br label %cleanup39, !dbg !650

lpad31:                                           ; preds = %catch
  %34 = landingpad { ptr, i32 }
          cleanup, !dbg !652
  %35 = extractvalue { ptr, i32 } %34, 0, !dbg !652
  store ptr %35, ptr %exn.slot, align 8, !dbg !652
  %36 = extractvalue { ptr, i32 } %34, 1, !dbg !652
  store i32 %36, ptr %ehselector.slot, align 4, !dbg !652
  invoke void @__cxa_end_catch()
          to label %invoke.cont35 unwind label %terminate.lpad, !dbg !650

lpad33:                                           ; preds = %invoke.cont32
  %37 = landingpad { ptr, i32 }
          cleanup, !dbg !652
  %38 = extractvalue { ptr, i32 } %37, 0, !dbg !652
  store ptr %38, ptr %exn.slot, align 8, !dbg !652
  %39 = extractvalue { ptr, i32 } %37, 1, !dbg !652
  store i32 %39, ptr %ehselector.slot, align 4, !dbg !652
  br label %ehcleanup, !dbg !652

invoke.cont35:                                    ; preds = %lpad31
  br label %ehcleanup, !dbg !650

final.ready:                                      ; preds = %final.suspend, %coro.final
  call void @_ZNKSt3__213suspend_never12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp36) #2, !dbg !650
  br label %cleanup39, !dbg !650

cleanup39:                                        ; preds = %final.ready, %final.cleanup
  %cleanup.dest.slot.5 = phi i32 [ 0, %final.ready ], [ 2, %final.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp36) #2, !dbg !650
  switch i32 %cleanup.dest.slot.5, label %cleanup43 [
    i32 0, label %cleanup.cont41
  ]

cleanup.cont41:                                   ; preds = %cleanup39
  br label %cleanup43, !dbg !650

cleanup43:                                        ; preds = %cleanup.cont41, %cleanup39, %cleanup26, %cleanup14, %cleanup
  %cleanup.dest.slot.6 = phi i32 [ %cleanup.dest.slot.0, %cleanup ], [ %cleanup.dest.slot.2, %cleanup14 ], [ %cleanup.dest.slot.4, %cleanup26 ], [ %cleanup.dest.slot.5, %cleanup39 ], [ 0, %cleanup.cont41 ], !dbg !651
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !650
  %40 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !650
  %41 = icmp ne ptr %40, null, !dbg !650
  br i1 %41, label %coro.free, label %after.coro.free, !dbg !650

coro.free:                                        ; preds = %cleanup43
  %42 = call i64 @llvm.coro.size.i64(), !dbg !650
  call void @_ZdlPvm(ptr noundef %40, i64 noundef %42) #2, !dbg !650
  br label %after.coro.free, !dbg !650

after.coro.free:                                  ; preds = %cleanup43, %coro.free
  switch i32 %cleanup.dest.slot.6, label %unreachable [
    i32 0, label %cleanup.cont47
    i32 2, label %coro.ret
  ]

cleanup.cont47:                                   ; preds = %after.coro.free
  br label %coro.ret, !dbg !650

coro.ret:                                         ; preds = %cleanup.cont47, %after.coro.free, %final.suspend, %await2.suspend, %await.suspend, %init.suspend
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !650
  %coerce.dive51 = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !650
  %coerce.dive52 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coerce.dive51, i32 0, i32 0, !dbg !650
  %43 = load ptr, ptr %coerce.dive52, align 8, !dbg !650
  %coerce.val.pi = ptrtoint ptr %43 to i64, !dbg !650
  ret i64 %coerce.val.pi, !dbg !650

ehcleanup:                                        ; preds = %invoke.cont35, %lpad33, %lpad3
  call void @llvm.coro.end(ptr null, i1 true, token none), !dbg !650
  %44 = call i1 @llvm.coro.is_in_ramp(), !dbg !650
  br i1 %44, label %cleanup.cont42, label %eh.resume, !dbg !650

cleanup.cont42:                                   ; preds = %ehcleanup
  br label %ehcleanup44, !dbg !650

ehcleanup44:                                      ; preds = %cleanup.cont42, %lpad
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !650
  %45 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !650
  %46 = icmp ne ptr %45, null, !dbg !650
  br i1 %46, label %coro.free49, label %after.coro.free50, !dbg !650

coro.free49:                                      ; preds = %ehcleanup44
  %47 = call i64 @llvm.coro.size.i64(), !dbg !650
  call void @_ZdlPvm(ptr noundef %45, i64 noundef %47) #2, !dbg !650
  br label %after.coro.free50, !dbg !650

after.coro.free50:                                ; preds = %ehcleanup44, %coro.free49
  br label %eh.resume, !dbg !650

eh.resume:                                        ; preds = %after.coro.free50, %ehcleanup
  %exn53 = load ptr, ptr %exn.slot, align 8, !dbg !650
  %sel = load i32, ptr %ehselector.slot, align 4, !dbg !650
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn53, 0, !dbg !650
  %lpad.val54 = insertvalue { ptr, i32 } %lpad.val, i32 %sel, 1, !dbg !650
  resume { ptr, i32 } %lpad.val54, !dbg !650

terminate.lpad:                                   ; preds = %lpad31
  %48 = landingpad { ptr, i32 }
          catch ptr null, !dbg !650
  %49 = extractvalue { ptr, i32 } %48, 0, !dbg !650
  call void @__clang_call_terminate(ptr %49) #18, !dbg !650
  unreachable, !dbg !650

unreachable:                                      ; preds = %after.coro.free
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare token @llvm.coro.id(i32, ptr readnone, ptr readonly captures(none), ptr) #1

; Function Attrs: nounwind
declare i1 @llvm.coro.alloc(token) #2

; Function Attrs: nobuiltin allocsize(0)
declare !dbg !670 noundef nonnull ptr @_Znwm(i64 noundef) #3

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #4

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr writeonly) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local i64 @_ZN4task12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !673 {
entry:
  %retval = alloca %struct.task, align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !677
    #dbg_declare(ptr %this.addr, !675, !DIExpression(), !680)
  %this1 = load ptr, ptr %this.addr, align 8
  %coroutine = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !681
  %call = call i64 @_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_promiseB9nqe220106ERS2_(ptr noundef nonnull align 1 dereferenceable(1) %this1), !dbg !682
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coroutine, i32 0, i32 0, !dbg !683
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !684
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !685
  %coerce.dive2 = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !686
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coerce.dive2, i32 0, i32 0, !dbg !686
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !687
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !688
  ret i64 %coerce.val.pi, !dbg !689
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !690 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !677
    #dbg_declare(ptr %this.addr, !692, !DIExpression(), !693)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !694
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden noundef i1 @_ZNKSt3__213suspend_never11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !695 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !699
    #dbg_declare(ptr %this.addr, !697, !DIExpression(), !701)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 true, !dbg !702
}

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #8

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6phasesv.__await_suspend_wrapper__init(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !703 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__2::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !708
    #dbg_declare(ptr %.addr, !706, !DIExpression(), !709)
  store ptr %1, ptr %.addr1, align 8, !tbaa !708
    #dbg_declare(ptr %.addr1, !707, !DIExpression(), !709)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !710
  %call = call i64 @_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_addressB9nqe220106EPv(ptr noundef %3) #2, !dbg !710
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !710
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !710
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !710
  %call2 = call i64 @_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvNS0_IvEEB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !710
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !710
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !710
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !710
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !710
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !710
  call void @_ZNKSt3__213suspend_never13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !710
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !710
  ret void, !dbg !711
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden void @_ZNKSt3__213suspend_never13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) #7 comdat !dbg !712 {
entry:
  %0 = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %0, i32 0, i32 0
  store ptr %.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !699
    #dbg_declare(ptr %this.addr, !714, !DIExpression(), !716)
    #dbg_declare(ptr %0, !715, !DIExpression(), !717)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !718
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden i64 @_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_addressB9nqe220106EPv(ptr noundef %__addr) #7 comdat !dbg !719 {
entry:
  %retval = alloca %"struct.std::__2::coroutine_handle", align 8
  %__addr.addr = alloca ptr, align 8
  store ptr %__addr, ptr %__addr.addr, align 8, !tbaa !708
    #dbg_declare(ptr %__addr.addr, !721, !DIExpression(), !723)
    #dbg_declare(ptr %retval, !722, !DIExpression(), !724)
  call void @_ZNSt3__216coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !724
  %0 = load ptr, ptr %__addr.addr, align 8, !dbg !725, !tbaa !708
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !726
  store ptr %0, ptr %__handle_, align 8, !dbg !727, !tbaa !728
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !730
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !731
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !732
  ret i64 %coerce.val.pi, !dbg !733
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden i64 @_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvNS0_IvEEB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !734 {
entry:
  %retval = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !738
    #dbg_declare(ptr %this.addr, !736, !DIExpression(), !740)
  %this1 = load ptr, ptr %this.addr, align 8
  %call = call noundef ptr @_ZNKSt3__216coroutine_handleIN4task12promise_typeEE7addressB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this1) #2, !dbg !741
  %call2 = call i64 @_ZNSt3__216coroutine_handleIvE12from_addressB9nqe220106EPv(ptr noundef %call) #2, !dbg !742
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !743
  %coerce.val.ip = inttoptr i64 %call2 to ptr, !dbg !744
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !745
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !746
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !747
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !748
  ret i64 %coerce.val.pi, !dbg !749
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

declare void @llvm.coro.await.suspend.void(ptr, ptr, ptr)

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #2

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden void @_ZNKSt3__213suspend_never12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !750 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !699
    #dbg_declare(ptr %this.addr, !752, !DIExpression(), !753)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !754
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #10

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden noundef i1 @_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !755 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !772
    #dbg_declare(ptr %this.addr, !770, !DIExpression(), !774)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 false, !dbg !775
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6phasesv.__await_suspend_wrapper__await(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !776 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__2::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !708
    #dbg_declare(ptr %.addr, !778, !DIExpression(), !780)
  store ptr %1, ptr %.addr1, align 8, !tbaa !708
    #dbg_declare(ptr %.addr1, !779, !DIExpression(), !780)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !781
  %call = call i64 @_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_addressB9nqe220106EPv(ptr noundef %3) #2, !dbg !781
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !781
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !781
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !781
  %call2 = call i64 @_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvNS0_IvEEB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !781
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !781
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !781
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !781
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !781
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !781
  call void @_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !781
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !781
  ret void, !dbg !782
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden void @_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) #7 comdat !dbg !783 {
entry:
  %0 = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %0, i32 0, i32 0
  store ptr %.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !772
    #dbg_declare(ptr %this.addr, !785, !DIExpression(), !787)
    #dbg_declare(ptr %0, !786, !DIExpression(), !788)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !789
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden void @_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !790 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !772
    #dbg_declare(ptr %this.addr, !792, !DIExpression(), !793)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !794
}

declare !dbg !795 i32 @printf(ptr noundef, ...) #11

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #12

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6phasesv.__await_suspend_wrapper__await2(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !798 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__2::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !708
    #dbg_declare(ptr %.addr, !800, !DIExpression(), !802)
  store ptr %1, ptr %.addr1, align 8, !tbaa !708
    #dbg_declare(ptr %.addr1, !801, !DIExpression(), !802)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !803
  %call = call i64 @_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_addressB9nqe220106EPv(ptr noundef %3) #2, !dbg !803
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !803
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !803
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !803
  %call2 = call i64 @_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvNS0_IvEEB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !803
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !803
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !803
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !803
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !803
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !803
  call void @_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !803
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !803
  ret void, !dbg !804
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !805 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !677
    #dbg_declare(ptr %this.addr, !807, !DIExpression(), !808)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !809
}

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !810 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !677
    #dbg_declare(ptr %this.addr, !812, !DIExpression(), !813)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !814
}

declare void @__cxa_end_catch()

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #13 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #2
  call void @_ZSt9terminatev() #18
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !815 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !677
    #dbg_declare(ptr %this.addr, !817, !DIExpression(), !818)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !819
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6phasesv.__await_suspend_wrapper__final(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !820 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__2::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !708
    #dbg_declare(ptr %.addr, !822, !DIExpression(), !824)
  store ptr %1, ptr %.addr1, align 8, !tbaa !708
    #dbg_declare(ptr %.addr1, !823, !DIExpression(), !824)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !825
  %call = call i64 @_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_addressB9nqe220106EPv(ptr noundef %3) #2, !dbg !825
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !825
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !825
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !825
  %call2 = call i64 @_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvNS0_IvEEB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !825
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !825
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !825
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !825
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !825
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !825
  call void @_ZNKSt3__213suspend_never13await_suspendB9nqe220106ENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !825
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !825
  ret void, !dbg !826
}

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #2

; Function Attrs: nounwind memory(none)
declare i1 @llvm.coro.is_in_ramp() #4

; Function Attrs: nobuiltin nounwind
declare !dbg !827 void @_ZdlPvm(ptr noundef, i64 noundef) #14

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr readonly captures(none)) #15

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #16 !dbg !830 {
entry:
  %running = alloca %"struct.std::__2::coroutine_handle", align 8
  %ref.tmp = alloca %struct.task, align 8
  call void @llvm.lifetime.start.p0(ptr %running) #2, !dbg !835
    #dbg_declare(ptr %running, !834, !DIExpression(), !836)
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !837
  %call = call i64 @_Z6phasesv(), !dbg !838
  %coerce.dive = getelementptr inbounds nuw %struct.task, ptr %ref.tmp, i32 0, i32 0, !dbg !837
  %coerce.dive1 = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %coerce.dive, i32 0, i32 0, !dbg !837
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !839
  store ptr %coerce.val.ip, ptr %coerce.dive1, align 8, !dbg !840
  %coroutine = getelementptr inbounds nuw %struct.task, ptr %ref.tmp, i32 0, i32 0, !dbg !841
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %running, ptr align 8 %coroutine, i64 8, i1 false), !dbg !840, !tbaa.struct !842
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !837
  call void @_ZNKSt3__216coroutine_handleIN4task12promise_typeEE6resumeB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %running), !dbg !843
  call void @_ZNKSt3__216coroutine_handleIN4task12promise_typeEE6resumeB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %running), !dbg !844
  call void @llvm.lifetime.end.p0(ptr %running) #2, !dbg !845
  ret i32 0, !dbg !846
}

; Function Attrs: mustprogress uwtable
define linkonce_odr hidden void @_ZNKSt3__216coroutine_handleIN4task12promise_typeEE6resumeB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !847 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !738
    #dbg_declare(ptr %this.addr, !849, !DIExpression(), !850)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !851
  %0 = load ptr, ptr %__handle_, align 8, !dbg !851, !tbaa !728
  call void @llvm.coro.resume(ptr %0), !dbg !852
  ret void, !dbg !853
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden i64 @_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_promiseB9nqe220106ERS2_(ptr noundef nonnull align 1 dereferenceable(1) %__promise) #7 comdat !dbg !854 {
entry:
  %retval = alloca %"struct.std::__2::coroutine_handle", align 8
  %__promise.addr = alloca ptr, align 8
  store ptr %__promise, ptr %__promise.addr, align 8, !tbaa !677
    #dbg_declare(ptr %__promise.addr, !856, !DIExpression(), !858)
    #dbg_declare(ptr %retval, !857, !DIExpression(), !859)
  call void @_ZNSt3__216coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !859
  %0 = load ptr, ptr %__promise.addr, align 8, !dbg !860, !tbaa !677, !nonnull !634
  %1 = call ptr @llvm.coro.promise(ptr %0, i32 1, i1 true), !dbg !861
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !862
  store ptr %1, ptr %__handle_, align 8, !dbg !863, !tbaa !728
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !864
  %2 = load ptr, ptr %coerce.dive, align 8, !dbg !865
  %coerce.val.pi = ptrtoint ptr %2 to i64, !dbg !866
  ret i64 %coerce.val.pi, !dbg !867
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt3__216coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !868 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !738
    #dbg_declare(ptr %this.addr, !870, !DIExpression(), !872)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !873
  store ptr null, ptr %__handle_, align 8, !dbg !874, !tbaa !728
  ret void, !dbg !875
}

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.promise(ptr captures(none), i32, i1) #4

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden i64 @_ZNSt3__216coroutine_handleIvE12from_addressB9nqe220106EPv(ptr noundef %__addr) #7 comdat !dbg !876 {
entry:
  %retval = alloca %"struct.std::__2::coroutine_handle.0", align 8
  %__addr.addr = alloca ptr, align 8
  store ptr %__addr, ptr %__addr.addr, align 8, !tbaa !708
    #dbg_declare(ptr %__addr.addr, !878, !DIExpression(), !880)
    #dbg_declare(ptr %retval, !879, !DIExpression(), !881)
  call void @_ZNSt3__216coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !881
  %0 = load ptr, ptr %__addr.addr, align 8, !dbg !882, !tbaa !708
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !883
  store ptr %0, ptr %__handle_, align 8, !dbg !884, !tbaa !885
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !887
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !888
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !889
  ret i64 %coerce.val.pi, !dbg !890
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr hidden noundef ptr @_ZNKSt3__216coroutine_handleIN4task12promise_typeEE7addressB9nqe220106Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !891 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !738
    #dbg_declare(ptr %this.addr, !893, !DIExpression(), !894)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !895
  %0 = load ptr, ptr %__handle_, align 8, !dbg !896, !tbaa !728
  ret ptr %0, !dbg !897
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt3__216coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !898 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !902
    #dbg_declare(ptr %this.addr, !900, !DIExpression(), !904)
  %this1 = load ptr, ptr %this.addr, align 8
  %__handle_ = getelementptr inbounds nuw %"struct.std::__2::coroutine_handle.0", ptr %this1, i32 0, i32 0, !dbg !905
  store ptr null, ptr %__handle_, align 8, !dbg !906, !tbaa !885
  ret void, !dbg !907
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
attributes #10 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #11 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #12 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #13 = { noinline noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #14 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #15 = { nounwind memory(argmem: read) }
attributes #16 = { mustprogress norecurse uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #17 = { allocsize(0) }
attributes #18 = { noreturn nounwind }

!llvm.dbg.cu = !{!8}
!llvm.module.flags = !{!614, !615, !616, !617, !618, !619, !620}
!llvm.ident = !{!621}
!llvm.errno.tbaa = !{!622}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 21, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "9ff74a1d236cd4f6a0f55879e5522486")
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
!626 = distinct !DISubprogram(name: "phases", linkageName: "_Z6phasesv", scope: !2, file: !2, line: 17, type: !627, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !629)
!627 = !DISubroutineType(types: !628)
!628 = !{!67}
!629 = !{!630, !638, !644}
!630 = !DILocalVariable(name: "__promise", scope: !626, type: !631, flags: DIFlagArtificial)
!631 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !633, file: !632, line: 38, baseType: !66)
!632 = !DIFile(filename: "/usr/include/c++/v1/__coroutine/coroutine_traits.h", directory: "")
!633 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_sfinae<task, void>", scope: !12, file: !632, line: 37, size: 8, flags: DIFlagTypePassByValue, elements: !634, templateParams: !635, identifier: "_ZTSNSt3__225__coroutine_traits_sfinaeI4taskvEE")
!634 = !{}
!635 = !{!636, !637}
!636 = !DITemplateTypeParameter(name: "_Tp", type: !67)
!637 = !DITemplateTypeParameter(type: null, defaulted: true)
!638 = !DILocalVariable(name: "request", scope: !639, file: !2, line: 19, type: !641)
!639 = distinct !DILexicalBlock(scope: !640, file: !2, line: 18, column: 3)
!640 = distinct !DILexicalBlock(scope: !626, file: !2, line: 17, column: 15)
!641 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 512, elements: !642)
!642 = !{!643}
!643 = !DISubrange(count: 64)
!644 = !DILocalVariable(name: "reply", scope: !645, file: !2, line: 24, type: !646)
!645 = distinct !DILexicalBlock(scope: !640, file: !2, line: 23, column: 3)
!646 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 384, elements: !647)
!647 = !{!648}
!648 = !DISubrange(count: 48)
!649 = !DILocation(line: 17, column: 15, scope: !626)
!650 = !DILocation(line: 17, column: 6, scope: !626)
!651 = !DILocation(line: 0, scope: !626)
!652 = !DILocation(line: 28, column: 1, scope: !626)
!653 = !DILocation(line: 19, column: 5, scope: !639)
!654 = !DILocation(line: 19, column: 10, scope: !639)
!655 = !DILocation(line: 20, column: 14, scope: !639)
!656 = !DILocation(line: 20, column: 5, scope: !639)
!657 = !DILocation(line: 21, column: 20, scope: !639)
!658 = !DILocation(line: 21, column: 5, scope: !639)
!659 = !DILocation(line: 22, column: 3, scope: !640)
!660 = !DILocation(line: 0, scope: !640)
!661 = !DILocation(line: 24, column: 5, scope: !645)
!662 = !DILocation(line: 24, column: 10, scope: !645)
!663 = !DILocation(line: 25, column: 14, scope: !645)
!664 = !DILocation(line: 25, column: 5, scope: !645)
!665 = !DILocation(line: 28, column: 1, scope: !639)
!666 = !DILocation(line: 26, column: 20, scope: !645)
!667 = !DILocation(line: 26, column: 5, scope: !645)
!668 = !DILocation(line: 27, column: 3, scope: !640)
!669 = !DILocation(line: 28, column: 1, scope: !645)
!670 = !DISubprogram(name: "operator new", linkageName: "_Znwm", scope: !2, file: !2, type: !671, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!671 = !DISubroutineType(types: !672)
!672 = !{!16, !195}
!673 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !66, file: !2, line: 7, type: !73, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !72, retainedNodes: !674, keyInstructions: true)
!674 = !{!675}
!675 = !DILocalVariable(name: "this", arg: 1, scope: !673, type: !676, flags: DIFlagArtificial | DIFlagObjectPointer)
!676 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64)
!677 = !{!678, !678, i64 0}
!678 = !{!"p1 _ZTSN4task12promise_typeE", !679, i64 0}
!679 = !{!"any pointer", !624, i64 0}
!680 = !DILocation(line: 0, scope: !673)
!681 = !DILocation(line: 7, column: 39, scope: !673)
!682 = !DILocation(line: 7, column: 40, scope: !673, atomGroup: 1, atomRank: 3)
!683 = !DILocation(line: 7, column: 40, scope: !673)
!684 = !DILocation(line: 7, column: 40, scope: !673, atomGroup: 1, atomRank: 2)
!685 = !DILocation(line: 7, column: 40, scope: !673, atomGroup: 1, atomRank: 1)
!686 = !DILocation(line: 7, column: 32, scope: !673)
!687 = !DILocation(line: 7, column: 32, scope: !673, atomGroup: 1, atomRank: 3)
!688 = !DILocation(line: 7, column: 32, scope: !673, atomGroup: 1, atomRank: 2)
!689 = !DILocation(line: 7, column: 32, scope: !673, atomGroup: 1, atomRank: 1)
!690 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !66, file: !2, line: 8, type: !77, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !76, retainedNodes: !691, keyInstructions: true)
!691 = !{!692}
!692 = !DILocalVariable(name: "this", arg: 1, scope: !690, type: !676, flags: DIFlagArtificial | DIFlagObjectPointer)
!693 = !DILocation(line: 0, scope: !690)
!694 = !DILocation(line: 8, column: 44, scope: !690, atomGroup: 1, atomRank: 1)
!695 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt3__213suspend_never11await_readyB9nqe220106Ev", scope: !79, file: !80, line: 25, type: !83, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !82, retainedNodes: !696, keyInstructions: true)
!696 = !{!697}
!697 = !DILocalVariable(name: "this", arg: 1, scope: !695, type: !698, flags: DIFlagArtificial | DIFlagObjectPointer)
!698 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !86, size: 64)
!699 = !{!700, !700, i64 0}
!700 = !{!"p1 _ZTSNSt3__213suspend_neverE", !679, i64 0}
!701 = !DILocation(line: 0, scope: !695)
!702 = !DILocation(line: 25, column: 71, scope: !695, atomGroup: 1, atomRank: 1)
!703 = distinct !DISubprogram(linkageName: "_Z6phasesv.__await_suspend_wrapper__init", scope: !2, file: !2, type: !704, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !705, keyInstructions: true)
!704 = !DISubroutineType(types: !634)
!705 = !{!706, !707}
!706 = !DILocalVariable(arg: 1, scope: !703, type: !16, flags: DIFlagArtificial)
!707 = !DILocalVariable(arg: 2, scope: !703, type: !16, flags: DIFlagArtificial)
!708 = !{!679, !679, i64 0}
!709 = !DILocation(line: 0, scope: !703)
!710 = !DILocation(line: 17, column: 6, scope: !703)
!711 = !DILocation(line: 17, column: 6, scope: !703, atomGroup: 1, atomRank: 1)
!712 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt3__213suspend_never13await_suspendB9nqe220106ENS_16coroutine_handleIvEE", scope: !79, file: !80, line: 26, type: !88, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !87, retainedNodes: !713, keyInstructions: true)
!713 = !{!714, !715}
!714 = !DILocalVariable(name: "this", arg: 1, scope: !712, type: !698, flags: DIFlagArtificial | DIFlagObjectPointer)
!715 = !DILocalVariable(arg: 2, scope: !712, file: !80, line: 26, type: !10)
!716 = !DILocation(line: 0, scope: !712)
!717 = !DILocation(line: 26, column: 72, scope: !712)
!718 = !DILocation(line: 26, column: 90, scope: !712, atomGroup: 1, atomRank: 1)
!719 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_addressB9nqe220106EPv", scope: !52, file: !11, line: 119, type: !108, scopeLine: 119, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !107, retainedNodes: !720, keyInstructions: true)
!720 = !{!721, !722}
!721 = !DILocalVariable(name: "__addr", arg: 1, scope: !719, file: !11, line: 119, type: !16)
!722 = !DILocalVariable(name: "__tmp", scope: !719, file: !11, line: 120, type: !52)
!723 = !DILocation(line: 119, column: 92, scope: !719)
!724 = !DILocation(line: 120, column: 22, scope: !719)
!725 = !DILocation(line: 121, column: 23, scope: !719, atomGroup: 1, atomRank: 2)
!726 = !DILocation(line: 121, column: 11, scope: !719)
!727 = !DILocation(line: 121, column: 21, scope: !719, atomGroup: 1, atomRank: 1)
!728 = !{!729, !679, i64 0}
!729 = !{!"_ZTSNSt3__216coroutine_handleIN4task12promise_typeEEE", !679, i64 0}
!730 = !DILocation(line: 122, column: 5, scope: !719)
!731 = !DILocation(line: 122, column: 5, scope: !719, atomGroup: 2, atomRank: 3)
!732 = !DILocation(line: 122, column: 5, scope: !719, atomGroup: 2, atomRank: 2)
!733 = !DILocation(line: 122, column: 5, scope: !719, atomGroup: 2, atomRank: 1)
!734 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEEcvNS0_IvEEB9nqe220106Ev", scope: !52, file: !11, line: 126, type: !111, scopeLine: 126, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !110, retainedNodes: !735, keyInstructions: true)
!735 = !{!736}
!736 = !DILocalVariable(name: "this", arg: 1, scope: !734, type: !737, flags: DIFlagArtificial | DIFlagObjectPointer)
!737 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !106, size: 64)
!738 = !{!739, !739, i64 0}
!739 = !{!"p1 _ZTSNSt3__216coroutine_handleIN4task12promise_typeEEE", !679, i64 0}
!740 = !DILocation(line: 0, scope: !734)
!741 = !DILocation(line: 127, column: 45, scope: !734)
!742 = !DILocation(line: 127, column: 12, scope: !734, atomGroup: 1, atomRank: 3)
!743 = !DILocation(line: 127, column: 12, scope: !734)
!744 = !DILocation(line: 127, column: 12, scope: !734, atomGroup: 1, atomRank: 2)
!745 = !DILocation(line: 127, column: 12, scope: !734, atomGroup: 1, atomRank: 1)
!746 = !DILocation(line: 127, column: 5, scope: !734)
!747 = !DILocation(line: 127, column: 5, scope: !734, atomGroup: 1, atomRank: 3)
!748 = !DILocation(line: 127, column: 5, scope: !734, atomGroup: 1, atomRank: 2)
!749 = !DILocation(line: 127, column: 5, scope: !734, atomGroup: 1, atomRank: 1)
!750 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt3__213suspend_never12await_resumeB9nqe220106Ev", scope: !79, file: !80, line: 27, type: !91, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !90, retainedNodes: !751, keyInstructions: true)
!751 = !{!752}
!752 = !DILocalVariable(name: "this", arg: 1, scope: !750, type: !698, flags: DIFlagArtificial | DIFlagObjectPointer)
!753 = !DILocation(line: 0, scope: !750)
!754 = !DILocation(line: 27, column: 71, scope: !750, atomGroup: 1, atomRank: 1)
!755 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev", scope: !756, file: !80, line: 31, type: !759, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !758, retainedNodes: !769, keyInstructions: true)
!756 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !12, file: !80, line: 30, size: 8, flags: DIFlagTypePassByValue, elements: !757, identifier: "_ZTSNSt3__214suspend_alwaysE")
!757 = !{!758, !763, !766}
!758 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt3__214suspend_always11await_readyB9nqe220106Ev", scope: !756, file: !80, line: 31, type: !759, scopeLine: 31, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!759 = !DISubroutineType(types: !760)
!760 = !{!42, !761}
!761 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !762, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!762 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !756)
!763 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE", scope: !756, file: !80, line: 32, type: !764, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!764 = !DISubroutineType(types: !765)
!765 = !{null, !761, !10}
!766 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev", scope: !756, file: !80, line: 33, type: !767, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!767 = !DISubroutineType(types: !768)
!768 = !{null, !761}
!769 = !{!770}
!770 = !DILocalVariable(name: "this", arg: 1, scope: !755, type: !771, flags: DIFlagArtificial | DIFlagObjectPointer)
!771 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !762, size: 64)
!772 = !{!773, !773, i64 0}
!773 = !{!"p1 _ZTSNSt3__214suspend_alwaysE", !679, i64 0}
!774 = !DILocation(line: 0, scope: !755)
!775 = !DILocation(line: 31, column: 71, scope: !755, atomGroup: 1, atomRank: 1)
!776 = distinct !DISubprogram(linkageName: "_Z6phasesv.__await_suspend_wrapper__await", scope: !2, file: !2, type: !704, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !777, keyInstructions: true)
!777 = !{!778, !779}
!778 = !DILocalVariable(arg: 1, scope: !776, type: !16, flags: DIFlagArtificial)
!779 = !DILocalVariable(arg: 2, scope: !776, type: !16, flags: DIFlagArtificial)
!780 = !DILocation(line: 0, scope: !776)
!781 = !DILocation(line: 20, column: 14, scope: !776)
!782 = !DILocation(line: 20, column: 14, scope: !776, atomGroup: 2, atomRank: 1)
!783 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt3__214suspend_always13await_suspendB9nqe220106ENS_16coroutine_handleIvEE", scope: !756, file: !80, line: 32, type: !764, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !763, retainedNodes: !784, keyInstructions: true)
!784 = !{!785, !786}
!785 = !DILocalVariable(name: "this", arg: 1, scope: !783, type: !771, flags: DIFlagArtificial | DIFlagObjectPointer)
!786 = !DILocalVariable(arg: 2, scope: !783, file: !80, line: 32, type: !10)
!787 = !DILocation(line: 0, scope: !783)
!788 = !DILocation(line: 32, column: 72, scope: !783)
!789 = !DILocation(line: 32, column: 90, scope: !783, atomGroup: 1, atomRank: 1)
!790 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt3__214suspend_always12await_resumeB9nqe220106Ev", scope: !756, file: !80, line: 33, type: !767, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !766, retainedNodes: !791, keyInstructions: true)
!791 = !{!792}
!792 = !DILocalVariable(name: "this", arg: 1, scope: !790, type: !771, flags: DIFlagArtificial | DIFlagObjectPointer)
!793 = !DILocation(line: 0, scope: !790)
!794 = !DILocation(line: 33, column: 71, scope: !790, atomGroup: 1, atomRank: 1)
!795 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 3, type: !796, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!796 = !DISubroutineType(types: !797)
!797 = !{!140, !224, null}
!798 = distinct !DISubprogram(linkageName: "_Z6phasesv.__await_suspend_wrapper__await2", scope: !2, file: !2, type: !704, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !799, keyInstructions: true)
!799 = !{!800, !801}
!800 = !DILocalVariable(arg: 1, scope: !798, type: !16, flags: DIFlagArtificial)
!801 = !DILocalVariable(arg: 2, scope: !798, type: !16, flags: DIFlagArtificial)
!802 = !DILocation(line: 0, scope: !798)
!803 = !DILocation(line: 25, column: 14, scope: !798)
!804 = !DILocation(line: 25, column: 14, scope: !798, atomGroup: 3, atomRank: 1)
!805 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !66, file: !2, line: 10, type: !95, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !94, retainedNodes: !806, keyInstructions: true)
!806 = !{!807}
!807 = !DILocalVariable(name: "this", arg: 1, scope: !805, type: !676, flags: DIFlagArtificial | DIFlagObjectPointer)
!808 = !DILocation(line: 0, scope: !805)
!809 = !DILocation(line: 10, column: 25, scope: !805, atomGroup: 1, atomRank: 1)
!810 = distinct !DISubprogram(name: "unhandled_exception", linkageName: "_ZN4task12promise_type19unhandled_exceptionEv", scope: !66, file: !2, line: 11, type: !95, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !97, retainedNodes: !811, keyInstructions: true)
!811 = !{!812}
!812 = !DILocalVariable(name: "this", arg: 1, scope: !810, type: !676, flags: DIFlagArtificial | DIFlagObjectPointer)
!813 = !DILocation(line: 0, scope: !810)
!814 = !DILocation(line: 11, column: 33, scope: !810, atomGroup: 1, atomRank: 1)
!815 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !66, file: !2, line: 9, type: !77, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !93, retainedNodes: !816, keyInstructions: true)
!816 = !{!817}
!817 = !DILocalVariable(name: "this", arg: 1, scope: !815, type: !676, flags: DIFlagArtificial | DIFlagObjectPointer)
!818 = !DILocation(line: 0, scope: !815)
!819 = !DILocation(line: 9, column: 51, scope: !815, atomGroup: 1, atomRank: 1)
!820 = distinct !DISubprogram(linkageName: "_Z6phasesv.__await_suspend_wrapper__final", scope: !2, file: !2, type: !704, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !821, keyInstructions: true)
!821 = !{!822, !823}
!822 = !DILocalVariable(arg: 1, scope: !820, type: !16, flags: DIFlagArtificial)
!823 = !DILocalVariable(arg: 2, scope: !820, type: !16, flags: DIFlagArtificial)
!824 = !DILocation(line: 0, scope: !820)
!825 = !DILocation(line: 17, column: 6, scope: !820)
!826 = !DILocation(line: 17, column: 6, scope: !820, atomGroup: 4, atomRank: 1)
!827 = !DISubprogram(name: "operator delete", linkageName: "_ZdlPvm", scope: !2, file: !2, type: !828, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!828 = !DISubroutineType(types: !829)
!829 = !{null, !16, !195}
!830 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 30, type: !831, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !833, keyInstructions: true)
!831 = !DISubroutineType(types: !832)
!832 = !{!140}
!833 = !{!834}
!834 = !DILocalVariable(name: "running", scope: !830, file: !2, line: 31, type: !70)
!835 = !DILocation(line: 31, column: 3, scope: !830)
!836 = !DILocation(line: 31, column: 8, scope: !830)
!837 = !DILocation(line: 31, column: 18, scope: !830)
!838 = !DILocation(line: 31, column: 18, scope: !830, atomGroup: 1, atomRank: 3)
!839 = !DILocation(line: 31, column: 18, scope: !830, atomGroup: 1, atomRank: 2)
!840 = !DILocation(line: 31, column: 18, scope: !830, atomGroup: 1, atomRank: 1)
!841 = !DILocation(line: 31, column: 27, scope: !830)
!842 = !{i64 0, i64 8, !708}
!843 = !DILocation(line: 32, column: 11, scope: !830)
!844 = !DILocation(line: 33, column: 11, scope: !830)
!845 = !DILocation(line: 34, column: 1, scope: !830)
!846 = !DILocation(line: 34, column: 1, scope: !830, atomGroup: 2, atomRank: 1)
!847 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEE6resumeB9nqe220106Ev", scope: !52, file: !11, line: 141, type: !118, scopeLine: 141, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !120, retainedNodes: !848, keyInstructions: true)
!848 = !{!849}
!849 = !DILocalVariable(name: "this", arg: 1, scope: !847, type: !737, flags: DIFlagArtificial | DIFlagObjectPointer)
!850 = !DILocation(line: 0, scope: !847)
!851 = !DILocation(line: 144, column: 27, scope: !847)
!852 = !DILocation(line: 144, column: 5, scope: !847)
!853 = !DILocation(line: 145, column: 3, scope: !847, atomGroup: 1, atomRank: 1)
!854 = distinct !DISubprogram(name: "from_promise", linkageName: "_ZNSt3__216coroutine_handleIN4task12promise_typeEE12from_promiseB9nqe220106ERS2_", scope: !52, file: !11, line: 103, type: !63, scopeLine: 103, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !62, retainedNodes: !855, keyInstructions: true)
!855 = !{!856, !857}
!856 = !DILocalVariable(name: "__promise", arg: 1, scope: !854, file: !11, line: 103, type: !65)
!857 = !DILocalVariable(name: "__tmp", scope: !854, file: !11, line: 105, type: !52)
!858 = !DILocation(line: 103, column: 86, scope: !854)
!859 = !DILocation(line: 105, column: 22, scope: !854)
!860 = !DILocation(line: 107, column: 72, scope: !854)
!861 = !DILocation(line: 107, column: 9, scope: !854, atomGroup: 1, atomRank: 2)
!862 = !DILocation(line: 106, column: 11, scope: !854)
!863 = !DILocation(line: 106, column: 21, scope: !854, atomGroup: 1, atomRank: 1)
!864 = !DILocation(line: 108, column: 5, scope: !854)
!865 = !DILocation(line: 108, column: 5, scope: !854, atomGroup: 2, atomRank: 3)
!866 = !DILocation(line: 108, column: 5, scope: !854, atomGroup: 2, atomRank: 2)
!867 = !DILocation(line: 108, column: 5, scope: !854, atomGroup: 2, atomRank: 1)
!868 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIN4task12promise_typeEEC2Ev", scope: !52, file: !11, line: 99, type: !56, scopeLine: 99, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !55, retainedNodes: !869, keyInstructions: true)
!869 = !{!870}
!870 = !DILocalVariable(name: "this", arg: 1, scope: !868, type: !871, flags: DIFlagArtificial | DIFlagObjectPointer)
!871 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64)
!872 = !DILocation(line: 0, scope: !868)
!873 = !DILocation(line: 162, column: 9, scope: !868)
!874 = !DILocation(line: 162, column: 9, scope: !868, atomGroup: 1, atomRank: 1)
!875 = !DILocation(line: 99, column: 49, scope: !868, atomGroup: 2, atomRank: 1)
!876 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt3__216coroutine_handleIvE12from_addressB9nqe220106EPv", scope: !10, file: !11, line: 49, type: !37, scopeLine: 49, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !36, retainedNodes: !877, keyInstructions: true)
!877 = !{!878, !879}
!878 = !DILocalVariable(name: "__addr", arg: 1, scope: !876, file: !11, line: 49, type: !16)
!879 = !DILocalVariable(name: "__tmp", scope: !876, file: !11, line: 50, type: !10)
!880 = !DILocation(line: 49, column: 92, scope: !876)
!881 = !DILocation(line: 50, column: 22, scope: !876)
!882 = !DILocation(line: 51, column: 23, scope: !876, atomGroup: 1, atomRank: 2)
!883 = !DILocation(line: 51, column: 11, scope: !876)
!884 = !DILocation(line: 51, column: 21, scope: !876, atomGroup: 1, atomRank: 1)
!885 = !{!886, !679, i64 0}
!886 = !{!"_ZTSNSt3__216coroutine_handleIvEE", !679, i64 0}
!887 = !DILocation(line: 52, column: 5, scope: !876)
!888 = !DILocation(line: 52, column: 5, scope: !876, atomGroup: 2, atomRank: 3)
!889 = !DILocation(line: 52, column: 5, scope: !876, atomGroup: 2, atomRank: 2)
!890 = !DILocation(line: 52, column: 5, scope: !876, atomGroup: 2, atomRank: 1)
!891 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt3__216coroutine_handleIN4task12promise_typeEE7addressB9nqe220106Ev", scope: !52, file: !11, line: 117, type: !103, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !102, retainedNodes: !892, keyInstructions: true)
!892 = !{!893}
!893 = !DILocalVariable(name: "this", arg: 1, scope: !891, type: !737, flags: DIFlagArtificial | DIFlagObjectPointer)
!894 = !DILocation(line: 0, scope: !891)
!895 = !DILocation(line: 117, column: 89, scope: !891)
!896 = !DILocation(line: 117, column: 89, scope: !891, atomGroup: 1, atomRank: 2)
!897 = !DILocation(line: 117, column: 82, scope: !891, atomGroup: 1, atomRank: 1)
!898 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt3__216coroutine_handleIvEC2Ev", scope: !10, file: !11, line: 37, type: !18, scopeLine: 37, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !17, retainedNodes: !899, keyInstructions: true)
!899 = !{!900}
!900 = !DILocalVariable(name: "this", arg: 1, scope: !898, type: !901, flags: DIFlagArtificial | DIFlagObjectPointer)
!901 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!902 = !{!903, !903, i64 0}
!903 = !{!"p1 _ZTSNSt3__216coroutine_handleIvEE", !679, i64 0}
!904 = !DILocation(line: 0, scope: !898)
!905 = !DILocation(line: 83, column: 9, scope: !898)
!906 = !DILocation(line: 83, column: 9, scope: !898, atomGroup: 1, atomRank: 1)
!907 = !DILocation(line: 37, column: 49, scope: !898, atomGroup: 2, atomRank: 1)
