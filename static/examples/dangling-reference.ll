; ModuleID = 'input.cpp'
source_filename = "input.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%"struct.std::__n4861::coroutine_handle" = type { ptr }
%struct.Rows = type { [4 x i64] }
%"struct.Detached::promise_type" = type { i8 }
%struct.Detached = type { i8 }
%"struct.std::__n4861::suspend_never" = type { i8 }
%struct.Later = type { i8 }
%"struct.std::__n4861::coroutine_handle.0" = type { ptr }

$_ZN8Detached12promise_type17get_return_objectEv = comdat any

$_ZN8Detached12promise_type15initial_suspendEv = comdat any

$_ZNKSt7__n486113suspend_never11await_readyEv = comdat any

$_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE = comdat any

$_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv = comdat any

$_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv = comdat any

$_ZNKSt7__n486113suspend_never12await_resumeEv = comdat any

$_ZNKSt7__n486114suspend_always11await_readyEv = comdat any

$_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE = comdat any

$_ZNKSt7__n486114suspend_always12await_resumeEv = comdat any

$_ZN8Detached12promise_type11return_voidEv = comdat any

$_ZN8Detached12promise_type19unhandled_exceptionEv = comdat any

$__clang_call_terminate = comdat any

$_ZN8Detached12promise_type13final_suspendEv = comdat any

$_ZNKSt7__n486116coroutine_handleIvE6resumeEv = comdat any

$_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC2Ev = comdat any

$_ZNSt7__n486116coroutine_handleIvE12from_addressEPv = comdat any

$_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv = comdat any

$_ZNSt7__n486116coroutine_handleIvEC2Ev = comdat any

@waiting = dso_local global %"struct.std::__n4861::coroutine_handle" zeroinitializer, align 8, !dbg !0
@.str = private unnamed_addr constant [5 x i8] c"%ld\0A\00", align 1, !dbg !5
@__const._Z4sendv.rows = private unnamed_addr constant %struct.Rows { [4 x i64] [i64 1, i64 2, i64 3, i64 4] }, align 8

; Function Attrs: mustprogress noinline optnone presplitcoroutine uwtable
define dso_local void @_Z5auditRK4Rows(ptr noundef nonnull align 8 dereferenceable(32) %rows) #0 personality ptr @__gxx_personality_v0 !dbg !257 {
entry:
  %rows.addr = alloca ptr, align 8, !coro.outside.frame !261
  %rows1 = alloca ptr, align 8
  %__promise = alloca %"struct.Detached::promise_type", align 1
  %exn.slot = alloca ptr, align 8
  %ehselector.slot = alloca i32, align 4
  %undef.agg.tmp = alloca %struct.Detached, align 1
  %ref.tmp = alloca %"struct.std::__n4861::suspend_never", align 1
  %undef.agg.tmp4 = alloca %"struct.std::__n4861::suspend_never", align 1
  %ref.tmp6 = alloca %struct.Later, align 1
  %ref.tmp22 = alloca %"struct.std::__n4861::suspend_never", align 1
  %undef.agg.tmp23 = alloca %"struct.std::__n4861::suspend_never", align 1
  store ptr %rows, ptr %rows.addr, align 8
    #dbg_declare(ptr %rows.addr, !270, !DIExpression(), !271)
  %0 = call token @llvm.coro.id(i32 16, ptr %__promise, ptr null, ptr null), !dbg !272
  %1 = call i1 @llvm.coro.alloc(token %0), !dbg !272
  br i1 %1, label %coro.alloc, label %coro.init, !dbg !272

coro.alloc:                                       ; preds = %entry
  %2 = call i64 @llvm.coro.size.i64(), !dbg !273
  %call = call noalias noundef nonnull ptr @_Znwm(i64 noundef %2) #16, !dbg !273
  br label %coro.init, !dbg !272

coro.init:                                        ; preds = %coro.alloc, %entry
  %3 = phi ptr [ null, %entry ], [ %call, %coro.alloc ], !dbg !272
  %4 = call ptr @llvm.coro.begin(token %0, ptr %3), !dbg !272
  call void @llvm.lifetime.start.p0(ptr %rows1) #2, !dbg !274
    #dbg_declare(ptr %rows1, !270, !DIExpression(), !275)
  %5 = load ptr, ptr %rows.addr, align 8, !dbg !274, !nonnull !261, !align !276
  store ptr %5, ptr %rows1, align 8, !dbg !274
  call void @llvm.lifetime.start.p0(ptr %__promise) #2, !dbg !273
    #dbg_declare(ptr %__promise, !277, !DIExpression(), !275)
  invoke void @_ZN8Detached12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont unwind label %lpad, !dbg !273

invoke.cont:                                      ; preds = %coro.init
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !273
  invoke void @_ZN8Detached12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont3 unwind label %lpad2, !dbg !273

invoke.cont3:                                     ; preds = %invoke.cont
  %call5 = call noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !273
  br i1 %call5, label %init.ready, label %init.suspend, !dbg !273

init.suspend:                                     ; preds = %invoke.cont3
  %6 = call token @llvm.coro.save(ptr null), !dbg !273
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp, ptr %4, ptr @_Z5auditRK4Rows.__await_suspend_wrapper__init) #2, !dbg !273
  %7 = call i8 @llvm.coro.suspend(token %6, i1 false), !dbg !273
  switch i8 %7, label %coro.ret [
    i8 0, label %init.ready
    i8 1, label %init.cleanup
  ], !dbg !273

init.cleanup:                                     ; preds = %init.suspend
  br label %cleanup, !dbg !273

lpad:                                             ; preds = %coro.init
  %8 = landingpad { ptr, i32 }
          cleanup, !dbg !310
  %9 = extractvalue { ptr, i32 } %8, 0, !dbg !310
  store ptr %9, ptr %exn.slot, align 8, !dbg !310
  %10 = extractvalue { ptr, i32 } %8, 1, !dbg !310
  store i32 %10, ptr %ehselector.slot, align 4, !dbg !310
  br label %ehcleanup30, !dbg !310

lpad2:                                            ; preds = %invoke.cont
  %11 = landingpad { ptr, i32 }
          cleanup, !dbg !310
  %12 = extractvalue { ptr, i32 } %11, 0, !dbg !310
  store ptr %12, ptr %exn.slot, align 8, !dbg !310
  %13 = extractvalue { ptr, i32 } %11, 1, !dbg !310
  store i32 %13, ptr %ehselector.slot, align 4, !dbg !310
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !273
  br label %ehcleanup, !dbg !273

init.ready:                                       ; preds = %init.suspend, %invoke.cont3
  call void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !273
  br label %cleanup, !dbg !273

cleanup:                                          ; preds = %init.ready, %init.cleanup
  %cleanup.dest.slot.0 = phi i32 [ 0, %init.ready ], [ 2, %init.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !273
  switch i32 %cleanup.dest.slot.0, label %cleanup29 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  call void @llvm.lifetime.start.p0(ptr %ref.tmp6) #2, !dbg !311
  %call7 = call noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp6) #2, !dbg !311
  br i1 %call7, label %await.ready, label %await.suspend, !dbg !313

await.suspend:                                    ; preds = %cleanup.cont
  %14 = call token @llvm.coro.save(ptr null), !dbg !313
  invoke void @llvm.coro.await.suspend.void(ptr %ref.tmp6, ptr %4, ptr @_Z5auditRK4Rows.__await_suspend_wrapper__await)
          to label %invoke.cont9 unwind label %lpad8, !dbg !313

invoke.cont9:                                     ; preds = %await.suspend
  %15 = call i8 @llvm.coro.suspend(token %14, i1 false), !dbg !313
  switch i8 %15, label %coro.ret [
    i8 0, label %await.ready
    i8 1, label %await.cleanup
  ], !dbg !313

await.cleanup:                                    ; preds = %invoke.cont9
  br label %cleanup10, !dbg !313

lpad8:                                            ; preds = %await.suspend
  %16 = landingpad { ptr, i32 }
          catch ptr null, !dbg !314
  %17 = extractvalue { ptr, i32 } %16, 0, !dbg !314
  store ptr %17, ptr %exn.slot, align 8, !dbg !314
  %18 = extractvalue { ptr, i32 } %16, 1, !dbg !314
  store i32 %18, ptr %ehselector.slot, align 4, !dbg !314
  call void @llvm.lifetime.end.p0(ptr %ref.tmp6) #2, !dbg !313
  br label %catch, !dbg !313

await.ready:                                      ; preds = %invoke.cont9, %cleanup.cont
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp6) #2, !dbg !311
  br label %cleanup10, !dbg !313

cleanup10:                                        ; preds = %await.ready, %await.cleanup
  %cleanup.dest.slot.1 = phi i32 [ 0, %await.ready ], [ 2, %await.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp6) #2, !dbg !313
  switch i32 %cleanup.dest.slot.1, label %cleanup29 [
    i32 0, label %cleanup.cont12
  ]

cleanup.cont12:                                   ; preds = %cleanup10
  %19 = load ptr, ptr %rows1, align 8, !dbg !315, !nonnull !261, !align !276
  %ids = getelementptr inbounds nuw %struct.Rows, ptr %19, i32 0, i32 0, !dbg !316
  %arrayidx = getelementptr inbounds [4 x i64], ptr %ids, i64 0, i64 0, !dbg !315
  %20 = load i64, ptr %arrayidx, align 8, !dbg !315
  %call15 = invoke i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %20)
          to label %invoke.cont14 unwind label %lpad13, !dbg !317

invoke.cont14:                                    ; preds = %cleanup.cont12
  invoke void @_ZN8Detached12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont16 unwind label %lpad13, !dbg !273

invoke.cont16:                                    ; preds = %invoke.cont14
  br label %coro.final, !dbg !273

lpad13:                                           ; preds = %invoke.cont14, %cleanup.cont12
  %21 = landingpad { ptr, i32 }
          catch ptr null, !dbg !314
  %22 = extractvalue { ptr, i32 } %21, 0, !dbg !314
  store ptr %22, ptr %exn.slot, align 8, !dbg !314
  %23 = extractvalue { ptr, i32 } %21, 1, !dbg !314
  store i32 %23, ptr %ehselector.slot, align 4, !dbg !314
  br label %catch, !dbg !314

catch:                                            ; preds = %lpad13, %lpad8
  %exn = load ptr, ptr %exn.slot, align 8, !dbg !273
  %24 = call ptr @__cxa_begin_catch(ptr %exn) #2, !dbg !273
  invoke void @_ZN8Detached12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont18 unwind label %lpad17, !dbg !273

invoke.cont18:                                    ; preds = %catch
  invoke void @__cxa_end_catch()
          to label %invoke.cont20 unwind label %lpad19, !dbg !273

invoke.cont20:                                    ; preds = %invoke.cont18
  br label %try.cont, !dbg !273

try.cont:                                         ; preds = %invoke.cont20
  br label %coro.final, !dbg !273

coro.final:                                       ; preds = %try.cont, %invoke.cont16
  call void @llvm.lifetime.start.p0(ptr %ref.tmp22) #2, !dbg !273
  call void @_ZN8Detached12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise) #2, !dbg !273
  %call24 = call noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp22) #2, !dbg !273
  br i1 %call24, label %final.ready, label %final.suspend, !dbg !273

final.suspend:                                    ; preds = %coro.final
  %25 = call token @llvm.coro.save(ptr null), !dbg !273
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp22, ptr %4, ptr @_Z5auditRK4Rows.__await_suspend_wrapper__final) #2, !dbg !273
  %26 = call i8 @llvm.coro.suspend(token %25, i1 true), !dbg !273
  switch i8 %26, label %coro.ret [
    i8 0, label %final.ready
    i8 1, label %final.cleanup
  ], !dbg !273

final.cleanup:                                    ; preds = %final.suspend
  br label %cleanup25, !dbg !273

lpad17:                                           ; preds = %catch
  %27 = landingpad { ptr, i32 }
          cleanup, !dbg !310
  %28 = extractvalue { ptr, i32 } %27, 0, !dbg !310
  store ptr %28, ptr %exn.slot, align 8, !dbg !310
  %29 = extractvalue { ptr, i32 } %27, 1, !dbg !310
  store i32 %29, ptr %ehselector.slot, align 4, !dbg !310
  invoke void @__cxa_end_catch()
          to label %invoke.cont21 unwind label %terminate.lpad, !dbg !273

lpad19:                                           ; preds = %invoke.cont18
  %30 = landingpad { ptr, i32 }
          cleanup, !dbg !310
  %31 = extractvalue { ptr, i32 } %30, 0, !dbg !310
  store ptr %31, ptr %exn.slot, align 8, !dbg !310
  %32 = extractvalue { ptr, i32 } %30, 1, !dbg !310
  store i32 %32, ptr %ehselector.slot, align 4, !dbg !310
  br label %ehcleanup, !dbg !310

invoke.cont21:                                    ; preds = %lpad17
  br label %ehcleanup, !dbg !273

final.ready:                                      ; preds = %final.suspend, %coro.final
  call void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp22) #2, !dbg !273
  br label %cleanup25, !dbg !273

cleanup25:                                        ; preds = %final.ready, %final.cleanup
  %cleanup.dest.slot.2 = phi i32 [ 0, %final.ready ], [ 2, %final.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp22) #2, !dbg !273
  switch i32 %cleanup.dest.slot.2, label %cleanup29 [
    i32 0, label %cleanup.cont27
  ]

cleanup.cont27:                                   ; preds = %cleanup25
  br label %cleanup29, !dbg !273

cleanup29:                                        ; preds = %cleanup.cont27, %cleanup25, %cleanup10, %cleanup
  %cleanup.dest.slot.3 = phi i32 [ %cleanup.dest.slot.0, %cleanup ], [ %cleanup.dest.slot.1, %cleanup10 ], [ %cleanup.dest.slot.2, %cleanup25 ], [ 0, %cleanup.cont27 ], !dbg !275
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !273
  call void @llvm.lifetime.end.p0(ptr %rows1) #2, !dbg !273
  %33 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !273
  %34 = icmp ne ptr %33, null, !dbg !273
  br i1 %34, label %coro.free, label %after.coro.free, !dbg !273

coro.free:                                        ; preds = %cleanup29
  %35 = call i64 @llvm.coro.size.i64(), !dbg !273
  call void @_ZdlPvm(ptr noundef %33, i64 noundef %35) #2, !dbg !273
  br label %after.coro.free, !dbg !273

after.coro.free:                                  ; preds = %cleanup29, %coro.free
  switch i32 %cleanup.dest.slot.3, label %unreachable [
    i32 0, label %cleanup.cont35
    i32 2, label %coro.ret
  ]

cleanup.cont35:                                   ; preds = %after.coro.free
  br label %coro.ret, !dbg !273

coro.ret:                                         ; preds = %cleanup.cont35, %after.coro.free, %final.suspend, %invoke.cont9, %init.suspend
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !273
  ret void, !dbg !273

ehcleanup:                                        ; preds = %invoke.cont21, %lpad19, %lpad2
  call void @llvm.coro.end(ptr null, i1 true, token none), !dbg !273
  %36 = call i1 @llvm.coro.is_in_ramp(), !dbg !273
  br i1 %36, label %cleanup.cont28, label %eh.resume, !dbg !273

cleanup.cont28:                                   ; preds = %ehcleanup
  br label %ehcleanup30, !dbg !273

ehcleanup30:                                      ; preds = %cleanup.cont28, %lpad
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !273
  call void @llvm.lifetime.end.p0(ptr %rows1) #2, !dbg !273
  %37 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !273
  %38 = icmp ne ptr %37, null, !dbg !273
  br i1 %38, label %coro.free37, label %after.coro.free38, !dbg !273

coro.free37:                                      ; preds = %ehcleanup30
  %39 = call i64 @llvm.coro.size.i64(), !dbg !273
  call void @_ZdlPvm(ptr noundef %37, i64 noundef %39) #2, !dbg !273
  br label %after.coro.free38, !dbg !273

after.coro.free38:                                ; preds = %ehcleanup30, %coro.free37
  br label %eh.resume, !dbg !273

eh.resume:                                        ; preds = %after.coro.free38, %ehcleanup
  %exn39 = load ptr, ptr %exn.slot, align 8, !dbg !273
  %sel = load i32, ptr %ehselector.slot, align 4, !dbg !273
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn39, 0, !dbg !273
  %lpad.val40 = insertvalue { ptr, i32 } %lpad.val, i32 %sel, 1, !dbg !273
  resume { ptr, i32 } %lpad.val40, !dbg !273

terminate.lpad:                                   ; preds = %lpad17
  %40 = landingpad { ptr, i32 }
          catch ptr null, !dbg !273
  %41 = extractvalue { ptr, i32 } %40, 0, !dbg !273
  call void @__clang_call_terminate(ptr %41) #17, !dbg !273
  unreachable, !dbg !273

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
define linkonce_odr dso_local void @_ZN8Detached12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !318 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !319, !DIExpression(), !321)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !322
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !323 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !324, !DIExpression(), !325)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !326
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !327 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !328, !DIExpression(), !330)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 true, !dbg !331
}

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #7

; Function Attrs: alwaysinline mustprogress
define internal void @_Z5auditRK4Rows.__await_suspend_wrapper__init(ptr noundef nonnull %0, ptr noundef %1) #8 !dbg !332 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !334, !DIExpression(), !335)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !336, !DIExpression(), !335)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !337
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %ref.tmp, i32 0, i32 0, !dbg !337
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !337
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !337
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !337
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !337
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !337
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !337
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !337
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !337
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !337
  ret void, !dbg !337
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) #6 comdat !dbg !338 {
entry:
  %0 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %0, i32 0, i32 0
  store ptr %.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !339, !DIExpression(), !340)
    #dbg_declare(ptr %0, !341, !DIExpression(), !342)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !343
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv(ptr noundef %__a) #6 comdat !dbg !344 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %__a.addr = alloca ptr, align 8
  store ptr %__a, ptr %__a.addr, align 8
    #dbg_declare(ptr %__a.addr, !388, !DIExpression(), !389)
    #dbg_declare(ptr %retval, !390, !DIExpression(), !391)
  call void @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !391
  %0 = load ptr, ptr %__a.addr, align 8, !dbg !392
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !393
  store ptr %0, ptr %_M_fr_ptr, align 8, !dbg !394
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !395
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !395
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !395
  ret i64 %coerce.val.pi, !dbg !395
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local i64 @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !396 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !397, !DIExpression(), !399)
  %this1 = load ptr, ptr %this.addr, align 8
  %call = call noundef ptr @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this1) #2, !dbg !400
  %call2 = call i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %call) #2, !dbg !401
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !401
  %coerce.val.ip = inttoptr i64 %call2 to ptr, !dbg !401
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !401
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !402
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !402
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !402
  ret i64 %coerce.val.pi, !dbg !402
}

declare void @llvm.coro.await.suspend.void(ptr, ptr, ptr)

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #2

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !403 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !404, !DIExpression(), !405)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !406
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !407 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !421, !DIExpression(), !423)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 false, !dbg !424
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z5auditRK4Rows.__await_suspend_wrapper__await(ptr noundef nonnull %0, ptr noundef %1) #8 !dbg !425 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !426, !DIExpression(), !427)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !428, !DIExpression(), !427)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !429
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %ref.tmp, i32 0, i32 0, !dbg !429
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !429
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !429
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !429
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !429
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !429
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !429
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !429
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !429
  call void @_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4), !dbg !429
  ret void, !dbg !429
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %self.coerce) #6 comdat !dbg !430 {
entry:
  %self = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %self, i32 0, i32 0
  store ptr %self.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !438, !DIExpression(), !440)
    #dbg_declare(ptr %self, !441, !DIExpression(), !442)
  %this1 = load ptr, ptr %this.addr, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 @waiting, ptr align 8 %self, i64 8, i1 false), !dbg !443
  ret void, !dbg !444
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !445 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !446, !DIExpression(), !447)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !448
}

declare i32 @printf(ptr noundef, ...) #9

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !449 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !450, !DIExpression(), !451)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !452
}

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !453 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !454, !DIExpression(), !455)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !456
}

declare void @__cxa_end_catch()

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #10 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #2
  call void @_ZSt9terminatev() #17
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !457 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !458, !DIExpression(), !459)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !460
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z5auditRK4Rows.__await_suspend_wrapper__final(ptr noundef nonnull %0, ptr noundef %1) #8 !dbg !461 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !462, !DIExpression(), !463)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !464, !DIExpression(), !463)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !465
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %ref.tmp, i32 0, i32 0, !dbg !465
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !465
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !465
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !465
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !465
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !465
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !465
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !465
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !465
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !465
  ret void, !dbg !465
}

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #2

; Function Attrs: nounwind memory(none)
declare i1 @llvm.coro.is_in_ramp() #4

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) #11

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr readonly captures(none)) #12

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local void @_Z4sendv() #13 !dbg !466 {
entry:
  %rows = alloca %struct.Rows, align 8
  %undef.agg.tmp = alloca %struct.Detached, align 1
    #dbg_declare(ptr %rows, !469, !DIExpression(), !470)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %rows, ptr align 8 @__const._Z4sendv.rows, i64 32, i1 false), !dbg !470
  call void @_Z5auditRK4Rows(ptr noundef nonnull align 8 dereferenceable(32) %rows), !dbg !471
  ret void, !dbg !472
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #14

; Function Attrs: mustprogress noinline norecurse optnone uwtable
define dso_local noundef i32 @main() #15 !dbg !473 {
entry:
  call void @_Z4sendv(), !dbg !474
  call void @_ZNKSt7__n486116coroutine_handleIvE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) @waiting), !dbg !475
  ret i32 0, !dbg !476
}

; Function Attrs: mustprogress noinline optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486116coroutine_handleIvE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #13 comdat !dbg !477 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !478, !DIExpression(), !480)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !481
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !481
  call void @llvm.coro.resume(ptr %0), !dbg !482
  ret void, !dbg !483
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #6 comdat !dbg !484 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !485, !DIExpression(), !487)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %this1, i32 0, i32 0, !dbg !488
  store ptr null, ptr %_M_fr_ptr, align 8, !dbg !488
  ret void, !dbg !489
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %__a) #6 comdat !dbg !490 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %__a.addr = alloca ptr, align 8
  store ptr %__a, ptr %__a.addr, align 8
    #dbg_declare(ptr %__a.addr, !491, !DIExpression(), !492)
    #dbg_declare(ptr %retval, !493, !DIExpression(), !494)
  call void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !494
  %0 = load ptr, ptr %__a.addr, align 8, !dbg !495
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !496
  store ptr %0, ptr %_M_fr_ptr, align 8, !dbg !497
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !498
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !498
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !498
  ret i64 %coerce.val.pi, !dbg !498
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !499 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !500, !DIExpression(), !501)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %this1, i32 0, i32 0, !dbg !502
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !502
  ret ptr %0, !dbg !503
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #6 comdat !dbg !504 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !505, !DIExpression(), !507)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !508
  store ptr null, ptr %_M_fr_ptr, align 8, !dbg !508
  ret void, !dbg !509
}

declare void @llvm.coro.resume(ptr)

attributes #0 = { mustprogress noinline optnone presplitcoroutine uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #2 = { nounwind }
attributes #3 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #4 = { nounwind memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress noinline nounwind optnone uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #7 = { nomerge nounwind }
attributes #8 = { alwaysinline mustprogress "sample-profile-suffix-elision-policy"="selected" }
attributes #9 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #10 = { noinline noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #11 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #12 = { nounwind memory(argmem: read) }
attributes #13 = { mustprogress noinline optnone uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #14 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #15 = { mustprogress noinline norecurse optnone uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #16 = { allocsize(0) }
attributes #17 = { noreturn nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!249, !250, !251, !252, !253, !254, !255}
!llvm.ident = !{!256}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "waiting", scope: !2, file: !3, line: 15, type: !210, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, producer: "clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, imports: !12, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "4aa95f107f8a01a2a5baa9dd9bb34669")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(scope: null, file: !3, line: 25, type: !7, isLocal: true, isDefinition: true)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 40, elements: !10)
!8 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !9)
!9 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!10 = !{!11}
!11 = !DISubrange(count: 5)
!12 = !{!13, !20, !26, !31, !36, !38, !40, !42, !44, !51, !57, !63, !67, !71, !75, !84, !88, !90, !95, !101, !105, !112, !114, !118, !122, !126, !128, !132, !136, !138, !142, !144, !146, !150, !154, !158, !162, !166, !170, !172, !180, !184, !188, !193, !195, !197, !201, !205, !206, !207, !208, !209}
!13 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !15, file: !19, line: 98)
!14 = !DINamespace(name: "std", scope: null)
!15 = !DIDerivedType(tag: DW_TAG_typedef, name: "FILE", file: !16, line: 7, baseType: !17)
!16 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/types/FILE.h", directory: "", checksumkind: CSK_MD5, checksum: "571f9fb6223c42439075fdde11a0de5d")
!17 = !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_FILE", file: !18, line: 49, size: 1728, flags: DIFlagFwdDecl, identifier: "_ZTS8_IO_FILE")
!18 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/types/struct_FILE.h", directory: "", checksumkind: CSK_MD5, checksum: "1bad07471b7974df4ecc1d1c2ca207e6")
!19 = !DIFile(filename: "/usr/include/c++/cstdio", directory: "")
!20 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !21, file: !19, line: 99)
!21 = !DIDerivedType(tag: DW_TAG_typedef, name: "fpos_t", file: !22, line: 84, baseType: !23)
!22 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/stdio.h", directory: "", checksumkind: CSK_MD5, checksum: "b5a90985555f47bfb88eff5a8f0f5b72")
!23 = !DIDerivedType(tag: DW_TAG_typedef, name: "__fpos_t", file: !24, line: 14, baseType: !25)
!24 = !DIFile(filename: "/usr/include/aarch64-linux-gnu/bits/types/__fpos_t.h", directory: "", checksumkind: CSK_MD5, checksum: "32de8bdaf3551a6c0a9394f9af4389ce")
!25 = !DICompositeType(tag: DW_TAG_structure_type, name: "_G_fpos_t", file: !24, line: 10, size: 128, flags: DIFlagFwdDecl, identifier: "_ZTS9_G_fpos_t")
!26 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !27, file: !19, line: 101)
!27 = !DISubprogram(name: "clearerr", scope: !22, file: !22, line: 786, type: !28, flags: DIFlagPrototyped, spFlags: 0)
!28 = !DISubroutineType(types: !29)
!29 = !{null, !30}
!30 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!31 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !32, file: !19, line: 102)
!32 = !DISubprogram(name: "fclose", scope: !22, file: !22, line: 178, type: !33, flags: DIFlagPrototyped, spFlags: 0)
!33 = !DISubroutineType(types: !34)
!34 = !{!35, !30}
!35 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!36 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !37, file: !19, line: 103)
!37 = !DISubprogram(name: "feof", scope: !22, file: !22, line: 788, type: !33, flags: DIFlagPrototyped, spFlags: 0)
!38 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !39, file: !19, line: 104)
!39 = !DISubprogram(name: "ferror", scope: !22, file: !22, line: 790, type: !33, flags: DIFlagPrototyped, spFlags: 0)
!40 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !41, file: !19, line: 105)
!41 = !DISubprogram(name: "fflush", scope: !22, file: !22, line: 230, type: !33, flags: DIFlagPrototyped, spFlags: 0)
!42 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !43, file: !19, line: 106)
!43 = !DISubprogram(name: "fgetc", scope: !22, file: !22, line: 513, type: !33, flags: DIFlagPrototyped, spFlags: 0)
!44 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !45, file: !19, line: 107)
!45 = !DISubprogram(name: "fgetpos", scope: !22, file: !22, line: 760, type: !46, flags: DIFlagPrototyped, spFlags: 0)
!46 = !DISubroutineType(types: !47)
!47 = !{!35, !48, !49}
!48 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !30)
!49 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !50)
!50 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!51 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !52, file: !19, line: 108)
!52 = !DISubprogram(name: "fgets", scope: !22, file: !22, line: 592, type: !53, flags: DIFlagPrototyped, spFlags: 0)
!53 = !DISubroutineType(types: !54)
!54 = !{!55, !56, !35, !48}
!55 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64)
!56 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !55)
!57 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !58, file: !19, line: 109)
!58 = !DISubprogram(name: "fopen", scope: !22, file: !22, line: 258, type: !59, flags: DIFlagPrototyped, spFlags: 0)
!59 = !DISubroutineType(types: !60)
!60 = !{!30, !61, !61}
!61 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !62)
!62 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64)
!63 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !64, file: !19, line: 110)
!64 = !DISubprogram(name: "fprintf", scope: !22, file: !22, line: 350, type: !65, flags: DIFlagPrototyped, spFlags: 0)
!65 = !DISubroutineType(types: !66)
!66 = !{!35, !48, !61, null}
!67 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !68, file: !19, line: 111)
!68 = !DISubprogram(name: "fputc", scope: !22, file: !22, line: 549, type: !69, flags: DIFlagPrototyped, spFlags: 0)
!69 = !DISubroutineType(types: !70)
!70 = !{!35, !35, !30}
!71 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !72, file: !19, line: 112)
!72 = !DISubprogram(name: "fputs", scope: !22, file: !22, line: 655, type: !73, flags: DIFlagPrototyped, spFlags: 0)
!73 = !DISubroutineType(types: !74)
!74 = !{!35, !61, !48}
!75 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !76, file: !19, line: 113)
!76 = !DISubprogram(name: "fread", scope: !22, file: !22, line: 675, type: !77, flags: DIFlagPrototyped, spFlags: 0)
!77 = !DISubroutineType(types: !78)
!78 = !{!79, !82, !79, !79, !48}
!79 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !80, line: 18, baseType: !81)
!80 = !DIFile(filename: "/usr/include/__stddef_size_t.h", directory: "", checksumkind: CSK_MD5, checksum: "2c44e821a2b1951cde2eb0fb2e656867")
!81 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!82 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !83)
!83 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!84 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !85, file: !19, line: 114)
!85 = !DISubprogram(name: "freopen", scope: !22, file: !22, line: 265, type: !86, flags: DIFlagPrototyped, spFlags: 0)
!86 = !DISubroutineType(types: !87)
!87 = !{!30, !61, !61, !48}
!88 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !89, file: !19, line: 115)
!89 = !DISubprogram(name: "fscanf", linkageName: "__isoc99_fscanf", scope: !22, file: !22, line: 434, type: !65, flags: DIFlagPrototyped, spFlags: 0)
!90 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !91, file: !19, line: 116)
!91 = !DISubprogram(name: "fseek", scope: !22, file: !22, line: 713, type: !92, flags: DIFlagPrototyped, spFlags: 0)
!92 = !DISubroutineType(types: !93)
!93 = !{!35, !30, !94, !35}
!94 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!95 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !96, file: !19, line: 117)
!96 = !DISubprogram(name: "fsetpos", scope: !22, file: !22, line: 765, type: !97, flags: DIFlagPrototyped, spFlags: 0)
!97 = !DISubroutineType(types: !98)
!98 = !{!35, !30, !99}
!99 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !100, size: 64)
!100 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !21)
!101 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !102, file: !19, line: 118)
!102 = !DISubprogram(name: "ftell", scope: !22, file: !22, line: 718, type: !103, flags: DIFlagPrototyped, spFlags: 0)
!103 = !DISubroutineType(types: !104)
!104 = !{!94, !30}
!105 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !106, file: !19, line: 119)
!106 = !DISubprogram(name: "fwrite", scope: !22, file: !22, line: 681, type: !107, flags: DIFlagPrototyped, spFlags: 0)
!107 = !DISubroutineType(types: !108)
!108 = !{!79, !109, !79, !79, !48}
!109 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !110)
!110 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !111, size: 64)
!111 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!112 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !113, file: !19, line: 120)
!113 = !DISubprogram(name: "getc", scope: !22, file: !22, line: 514, type: !33, flags: DIFlagPrototyped, spFlags: 0)
!114 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !115, file: !19, line: 121)
!115 = !DISubprogram(name: "getchar", scope: !22, file: !22, line: 520, type: !116, flags: DIFlagPrototyped, spFlags: 0)
!116 = !DISubroutineType(types: !117)
!117 = !{!35}
!118 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !119, file: !19, line: 126)
!119 = !DISubprogram(name: "perror", scope: !22, file: !22, line: 804, type: !120, flags: DIFlagPrototyped, spFlags: 0)
!120 = !DISubroutineType(types: !121)
!121 = !{null, !62}
!122 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !123, file: !19, line: 127)
!123 = !DISubprogram(name: "printf", scope: !22, file: !22, line: 356, type: !124, flags: DIFlagPrototyped, spFlags: 0)
!124 = !DISubroutineType(types: !125)
!125 = !{!35, !61, null}
!126 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !127, file: !19, line: 128)
!127 = !DISubprogram(name: "putc", scope: !22, file: !22, line: 550, type: !69, flags: DIFlagPrototyped, spFlags: 0)
!128 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !129, file: !19, line: 129)
!129 = !DISubprogram(name: "putchar", scope: !22, file: !22, line: 556, type: !130, flags: DIFlagPrototyped, spFlags: 0)
!130 = !DISubroutineType(types: !131)
!131 = !{!35, !35}
!132 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !133, file: !19, line: 130)
!133 = !DISubprogram(name: "puts", scope: !22, file: !22, line: 661, type: !134, flags: DIFlagPrototyped, spFlags: 0)
!134 = !DISubroutineType(types: !135)
!135 = !{!35, !62}
!136 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !137, file: !19, line: 131)
!137 = !DISubprogram(name: "remove", scope: !22, file: !22, line: 152, type: !134, flags: DIFlagPrototyped, spFlags: 0)
!138 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !139, file: !19, line: 132)
!139 = !DISubprogram(name: "rename", scope: !22, file: !22, line: 154, type: !140, flags: DIFlagPrototyped, spFlags: 0)
!140 = !DISubroutineType(types: !141)
!141 = !{!35, !62, !62}
!142 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !143, file: !19, line: 133)
!143 = !DISubprogram(name: "rewind", scope: !22, file: !22, line: 723, type: !28, flags: DIFlagPrototyped, spFlags: 0)
!144 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !145, file: !19, line: 134)
!145 = !DISubprogram(name: "scanf", linkageName: "__isoc99_scanf", scope: !22, file: !22, line: 437, type: !124, flags: DIFlagPrototyped, spFlags: 0)
!146 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !147, file: !19, line: 135)
!147 = !DISubprogram(name: "setbuf", scope: !22, file: !22, line: 328, type: !148, flags: DIFlagPrototyped, spFlags: 0)
!148 = !DISubroutineType(types: !149)
!149 = !{null, !48, !56}
!150 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !151, file: !19, line: 136)
!151 = !DISubprogram(name: "setvbuf", scope: !22, file: !22, line: 332, type: !152, flags: DIFlagPrototyped, spFlags: 0)
!152 = !DISubroutineType(types: !153)
!153 = !{!35, !48, !56, !35, !79}
!154 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !155, file: !19, line: 137)
!155 = !DISubprogram(name: "sprintf", scope: !22, file: !22, line: 358, type: !156, flags: DIFlagPrototyped, spFlags: 0)
!156 = !DISubroutineType(types: !157)
!157 = !{!35, !56, !61, null}
!158 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !159, file: !19, line: 138)
!159 = !DISubprogram(name: "sscanf", linkageName: "__isoc99_sscanf", scope: !22, file: !22, line: 439, type: !160, flags: DIFlagPrototyped, spFlags: 0)
!160 = !DISubroutineType(types: !161)
!161 = !{!35, !61, !61, null}
!162 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !163, file: !19, line: 139)
!163 = !DISubprogram(name: "tmpfile", scope: !22, file: !22, line: 188, type: !164, flags: DIFlagPrototyped, spFlags: 0)
!164 = !DISubroutineType(types: !165)
!165 = !{!30}
!166 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !167, file: !19, line: 141)
!167 = !DISubprogram(name: "tmpnam", scope: !22, file: !22, line: 205, type: !168, flags: DIFlagPrototyped, spFlags: 0)
!168 = !DISubroutineType(types: !169)
!169 = !{!55, !55}
!170 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !171, file: !19, line: 143)
!171 = !DISubprogram(name: "ungetc", scope: !22, file: !22, line: 668, type: !69, flags: DIFlagPrototyped, spFlags: 0)
!172 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !173, file: !19, line: 144)
!173 = !DISubprogram(name: "vfprintf", scope: !22, file: !22, line: 365, type: !174, flags: DIFlagPrototyped, spFlags: 0)
!174 = !DISubroutineType(types: !175)
!175 = !{!35, !48, !61, !176}
!176 = !DIDerivedType(tag: DW_TAG_typedef, name: "__gnuc_va_list", file: !177, line: 12, baseType: !178)
!177 = !DIFile(filename: "/usr/include/__stdarg___gnuc_va_list.h", directory: "", checksumkind: CSK_MD5, checksum: "edb3f2eab991638e4dc94f6e55e3530f")
!178 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !3, baseType: !179)
!179 = !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list", scope: !14, file: !3, size: 256, flags: DIFlagFwdDecl, identifier: "_ZTSSt9__va_list")
!180 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !181, file: !19, line: 145)
!181 = !DISubprogram(name: "vprintf", scope: !22, file: !22, line: 371, type: !182, flags: DIFlagPrototyped, spFlags: 0)
!182 = !DISubroutineType(types: !183)
!183 = !{!35, !61, !176}
!184 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !185, file: !19, line: 146)
!185 = !DISubprogram(name: "vsprintf", scope: !22, file: !22, line: 373, type: !186, flags: DIFlagPrototyped, spFlags: 0)
!186 = !DISubroutineType(types: !187)
!187 = !{!35, !56, !61, !176}
!188 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !189, entity: !190, file: !19, line: 175)
!189 = !DINamespace(name: "__gnu_cxx", scope: null)
!190 = !DISubprogram(name: "snprintf", scope: !22, file: !22, line: 378, type: !191, flags: DIFlagPrototyped, spFlags: 0)
!191 = !DISubroutineType(types: !192)
!192 = !{!35, !56, !79, !61, null}
!193 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !189, entity: !194, file: !19, line: 176)
!194 = !DISubprogram(name: "vfscanf", linkageName: "__isoc99_vfscanf", scope: !22, file: !22, line: 479, type: !174, flags: DIFlagPrototyped, spFlags: 0)
!195 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !189, entity: !196, file: !19, line: 177)
!196 = !DISubprogram(name: "vscanf", linkageName: "__isoc99_vscanf", scope: !22, file: !22, line: 484, type: !182, flags: DIFlagPrototyped, spFlags: 0)
!197 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !189, entity: !198, file: !19, line: 178)
!198 = !DISubprogram(name: "vsnprintf", scope: !22, file: !22, line: 382, type: !199, flags: DIFlagPrototyped, spFlags: 0)
!199 = !DISubroutineType(types: !200)
!200 = !{!35, !56, !79, !61, !176}
!201 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !189, entity: !202, file: !19, line: 179)
!202 = !DISubprogram(name: "vsscanf", linkageName: "__isoc99_vsscanf", scope: !22, file: !22, line: 487, type: !203, flags: DIFlagPrototyped, spFlags: 0)
!203 = !DISubroutineType(types: !204)
!204 = !{!35, !61, !61, !176}
!205 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !190, file: !19, line: 185)
!206 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !194, file: !19, line: 186)
!207 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !196, file: !19, line: 187)
!208 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !198, file: !19, line: 188)
!209 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !14, entity: !202, file: !19, line: 189)
!210 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !212, file: !211, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !213, templateParams: !247, identifier: "_ZTSNSt7__n486116coroutine_handleIvEE")
!211 = !DIFile(filename: "/usr/include/c++/coroutine", directory: "")
!212 = !DINamespace(name: "__n4861", scope: !14, exportSymbols: true)
!213 = !{!214, !215, !219, !225, !229, !234, !237, !241, !242, !245, !246}
!214 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !210, file: !211, line: 140, baseType: !83, size: 64, flags: DIFlagProtected)
!215 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4Ev", scope: !210, file: !211, line: 100, type: !216, scopeLine: 100, flags: DIFlagPrototyped, spFlags: 0)
!216 = !DISubroutineType(types: !217)
!217 = !{null, !218}
!218 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !210, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!219 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4EDn", scope: !210, file: !211, line: 102, type: !220, scopeLine: 102, flags: DIFlagPrototyped, spFlags: 0)
!220 = !DISubroutineType(types: !221)
!221 = !{null, !218, !222}
!222 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !14, file: !223, line: 302, baseType: !224)
!223 = !DIFile(filename: "/usr/include/c++/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "fd0c235258299de84551be61e6e8eb87")
!224 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!225 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIvEaSEDn", scope: !210, file: !211, line: 106, type: !226, scopeLine: 106, flags: DIFlagPrototyped, spFlags: 0)
!226 = !DISubroutineType(types: !227)
!227 = !{!228, !218, !222}
!228 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !210, size: 64)
!229 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7addressEv", scope: !210, file: !211, line: 114, type: !230, scopeLine: 114, flags: DIFlagPrototyped, spFlags: 0)
!230 = !DISubroutineType(types: !231)
!231 = !{!83, !232}
!232 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !233, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!233 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !210)
!234 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !210, file: !211, line: 116, type: !235, scopeLine: 116, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!235 = !DISubroutineType(types: !236)
!236 = !{!210, !83}
!237 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIvEcvbEv", scope: !210, file: !211, line: 125, type: !238, scopeLine: 125, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!238 = !DISubroutineType(types: !239)
!239 = !{!240, !232}
!240 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!241 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIvE4doneEv", scope: !210, file: !211, line: 130, type: !238, scopeLine: 130, flags: DIFlagPrototyped, spFlags: 0)
!242 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIvEclEv", scope: !210, file: !211, line: 133, type: !243, scopeLine: 133, flags: DIFlagPrototyped, spFlags: 0)
!243 = !DISubroutineType(types: !244)
!244 = !{null, !232}
!245 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !210, file: !211, line: 135, type: !243, scopeLine: 135, flags: DIFlagPrototyped, spFlags: 0)
!246 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7destroyEv", scope: !210, file: !211, line: 137, type: !243, scopeLine: 137, flags: DIFlagPrototyped, spFlags: 0)
!247 = !{!248}
!248 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!249 = !{i32 7, !"Dwarf Version", i32 5}
!250 = !{i32 2, !"Debug Info Version", i32 3}
!251 = !{i32 1, !"wchar_size", i32 4}
!252 = !{i32 8, !"PIC Level", i32 2}
!253 = !{i32 7, !"PIE Level", i32 2}
!254 = !{i32 7, !"uwtable", i32 2}
!255 = !{i32 7, !"frame-pointer", i32 4}
!256 = !{!"clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)"}
!257 = distinct !DISubprogram(name: "audit", linkageName: "_Z5auditRK4Rows", scope: !3, file: !3, line: 23, type: !258, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !261)
!258 = !DISubroutineType(types: !259)
!259 = !{!260, !262}
!260 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Detached", file: !3, line: 5, size: 8, flags: DIFlagTypePassByValue, elements: !261, identifier: "_ZTS8Detached")
!261 = !{}
!262 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !263, size: 64)
!263 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !264)
!264 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Rows", file: !3, line: 21, size: 256, flags: DIFlagTypePassByValue, elements: !265, identifier: "_ZTS4Rows")
!265 = !{!266}
!266 = !DIDerivedType(tag: DW_TAG_member, name: "ids", scope: !264, file: !3, line: 21, baseType: !267, size: 256)
!267 = !DICompositeType(tag: DW_TAG_array_type, baseType: !94, size: 256, elements: !268)
!268 = !{!269}
!269 = !DISubrange(count: 4)
!270 = !DILocalVariable(name: "rows", arg: 1, scope: !257, file: !3, line: 23, type: !262)
!271 = !DILocation(line: 23, column: 28, scope: !257)
!272 = !DILocation(line: 23, column: 34, scope: !257)
!273 = !DILocation(line: 23, column: 10, scope: !257)
!274 = !DILocation(line: 24, column: 3, scope: !257)
!275 = !DILocation(line: 0, scope: !257)
!276 = !{i64 8}
!277 = !DILocalVariable(name: "__promise", scope: !257, type: !278, flags: DIFlagArtificial)
!278 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !279, file: !211, line: 84, baseType: !283)
!279 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_impl<Detached, void>", scope: !212, file: !211, line: 78, size: 8, flags: DIFlagTypePassByValue, elements: !261, templateParams: !280, identifier: "_ZTSNSt7__n486123__coroutine_traits_implI8DetachedvEE")
!280 = !{!281, !282}
!281 = !DITemplateTypeParameter(name: "_Result", type: !260)
!282 = !DITemplateTypeParameter(type: null, defaulted: true)
!283 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !260, file: !3, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !284, identifier: "_ZTSN8Detached12promise_typeE")
!284 = !{!285, !289, !305, !306, !309}
!285 = !DISubprogram(name: "get_return_object", linkageName: "_ZN8Detached12promise_type17get_return_objectEv", scope: !283, file: !3, line: 7, type: !286, scopeLine: 7, flags: DIFlagPrototyped, spFlags: 0)
!286 = !DISubroutineType(types: !287)
!287 = !{!260, !288}
!288 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !283, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!289 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN8Detached12promise_type15initial_suspendEv", scope: !283, file: !3, line: 8, type: !290, scopeLine: 8, flags: DIFlagPrototyped, spFlags: 0)
!290 = !DISubroutineType(types: !291)
!291 = !{!292, !288}
!292 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_never", scope: !212, file: !211, line: 335, size: 8, flags: DIFlagTypePassByValue, elements: !293, identifier: "_ZTSNSt7__n486113suspend_neverE")
!293 = !{!294, !299, !302}
!294 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !292, file: !211, line: 337, type: !295, scopeLine: 337, flags: DIFlagPrototyped, spFlags: 0)
!295 = !DISubroutineType(types: !296)
!296 = !{!240, !297}
!297 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !298, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!298 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !292)
!299 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !292, file: !211, line: 339, type: !300, scopeLine: 339, flags: DIFlagPrototyped, spFlags: 0)
!300 = !DISubroutineType(types: !301)
!301 = !{null, !297, !210}
!302 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !292, file: !211, line: 341, type: !303, scopeLine: 341, flags: DIFlagPrototyped, spFlags: 0)
!303 = !DISubroutineType(types: !304)
!304 = !{null, !297}
!305 = !DISubprogram(name: "final_suspend", linkageName: "_ZN8Detached12promise_type13final_suspendEv", scope: !283, file: !3, line: 9, type: !290, scopeLine: 9, flags: DIFlagPrototyped, spFlags: 0)
!306 = !DISubprogram(name: "return_void", linkageName: "_ZN8Detached12promise_type11return_voidEv", scope: !283, file: !3, line: 10, type: !307, scopeLine: 10, flags: DIFlagPrototyped, spFlags: 0)
!307 = !DISubroutineType(types: !308)
!308 = !{null, !288}
!309 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN8Detached12promise_type19unhandled_exceptionEv", scope: !283, file: !3, line: 11, type: !307, scopeLine: 11, flags: DIFlagPrototyped, spFlags: 0)
!310 = !DILocation(line: 26, column: 1, scope: !257)
!311 = !DILocation(line: 24, column: 12, scope: !312)
!312 = distinct !DILexicalBlock(scope: !257, file: !3, line: 23, column: 34)
!313 = !DILocation(line: 24, column: 3, scope: !312)
!314 = !DILocation(line: 26, column: 1, scope: !312)
!315 = !DILocation(line: 25, column: 24, scope: !312)
!316 = !DILocation(line: 25, column: 29, scope: !312)
!317 = !DILocation(line: 25, column: 3, scope: !312)
!318 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN8Detached12promise_type17get_return_objectEv", scope: !283, file: !3, line: 7, type: !286, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !285, retainedNodes: !261)
!319 = !DILocalVariable(name: "this", arg: 1, scope: !318, type: !320, flags: DIFlagArtificial | DIFlagObjectPointer)
!320 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !283, size: 64)
!321 = !DILocation(line: 0, scope: !318)
!322 = !DILocation(line: 7, column: 36, scope: !318)
!323 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN8Detached12promise_type15initial_suspendEv", scope: !283, file: !3, line: 8, type: !290, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !289, retainedNodes: !261)
!324 = !DILocalVariable(name: "this", arg: 1, scope: !323, type: !320, flags: DIFlagArtificial | DIFlagObjectPointer)
!325 = !DILocation(line: 0, scope: !323)
!326 = !DILocation(line: 8, column: 44, scope: !323)
!327 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !292, file: !211, line: 337, type: !295, scopeLine: 337, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !294, retainedNodes: !261)
!328 = !DILocalVariable(name: "this", arg: 1, scope: !327, type: !329, flags: DIFlagArtificial | DIFlagObjectPointer)
!329 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !298, size: 64)
!330 = !DILocation(line: 0, scope: !327)
!331 = !DILocation(line: 337, column: 51, scope: !327)
!332 = distinct !DISubprogram(linkageName: "_Z5auditRK4Rows.__await_suspend_wrapper__init", scope: !3, file: !3, type: !333, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !261)
!333 = !DISubroutineType(types: !261)
!334 = !DILocalVariable(arg: 1, scope: !332, type: !83, flags: DIFlagArtificial)
!335 = !DILocation(line: 0, scope: !332)
!336 = !DILocalVariable(arg: 2, scope: !332, type: !83, flags: DIFlagArtificial)
!337 = !DILocation(line: 23, column: 10, scope: !332)
!338 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !292, file: !211, line: 339, type: !300, scopeLine: 339, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !299, retainedNodes: !261)
!339 = !DILocalVariable(name: "this", arg: 1, scope: !338, type: !329, flags: DIFlagArtificial | DIFlagObjectPointer)
!340 = !DILocation(line: 0, scope: !338)
!341 = !DILocalVariable(arg: 2, scope: !338, file: !211, line: 339, type: !210)
!342 = !DILocation(line: 339, column: 52, scope: !338)
!343 = !DILocation(line: 339, column: 70, scope: !338)
!344 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv", scope: !345, file: !211, line: 222, type: !369, scopeLine: 223, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !368, retainedNodes: !261)
!345 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<Detached::promise_type>", scope: !212, file: !211, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !346, templateParams: !386, identifier: "_ZTSNSt7__n486116coroutine_handleIN8Detached12promise_typeEEE")
!346 = !{!347, !348, !352, !355, !359, !363, !368, !371, !374, !377, !378, !381, !382, !383}
!347 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !345, file: !211, line: 257, baseType: !83, size: 64, flags: DIFlagPrivate)
!348 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC4Ev", scope: !345, file: !211, line: 199, type: !349, scopeLine: 199, flags: DIFlagPrototyped, spFlags: 0)
!349 = !DISubroutineType(types: !350)
!350 = !{null, !351}
!351 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !345, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!352 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC4EDn", scope: !345, file: !211, line: 201, type: !353, scopeLine: 201, flags: DIFlagPrototyped, spFlags: 0)
!353 = !DISubroutineType(types: !354)
!354 = !{null, !351, !222}
!355 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_promiseERS2_", scope: !345, file: !211, line: 204, type: !356, scopeLine: 204, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!356 = !DISubroutineType(types: !357)
!357 = !{!345, !358}
!358 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !283, size: 64)
!359 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEaSEDn", scope: !345, file: !211, line: 212, type: !360, scopeLine: 212, flags: DIFlagPrototyped, spFlags: 0)
!360 = !DISubroutineType(types: !361)
!361 = !{!362, !351, !222}
!362 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !345, size: 64)
!363 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv", scope: !345, file: !211, line: 220, type: !364, scopeLine: 220, flags: DIFlagPrototyped, spFlags: 0)
!364 = !DISubroutineType(types: !365)
!365 = !{!83, !366}
!366 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !367, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!367 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !345)
!368 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv", scope: !345, file: !211, line: 222, type: !369, scopeLine: 222, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!369 = !DISubroutineType(types: !370)
!370 = !{!345, !83}
!371 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv", scope: !345, file: !211, line: 230, type: !372, scopeLine: 230, flags: DIFlagPrototyped, spFlags: 0)
!372 = !DISubroutineType(types: !373)
!373 = !{!210, !366}
!374 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvbEv", scope: !345, file: !211, line: 234, type: !375, scopeLine: 234, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!375 = !DISubroutineType(types: !376)
!376 = !{!240, !366}
!377 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE4doneEv", scope: !345, file: !211, line: 239, type: !375, scopeLine: 239, flags: DIFlagPrototyped, spFlags: 0)
!378 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEclEv", scope: !345, file: !211, line: 242, type: !379, scopeLine: 242, flags: DIFlagPrototyped, spFlags: 0)
!379 = !DISubroutineType(types: !380)
!380 = !{null, !366}
!381 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE6resumeEv", scope: !345, file: !211, line: 244, type: !379, scopeLine: 244, flags: DIFlagPrototyped, spFlags: 0)
!382 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7destroyEv", scope: !345, file: !211, line: 246, type: !379, scopeLine: 246, flags: DIFlagPrototyped, spFlags: 0)
!383 = !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7promiseEv", scope: !345, file: !211, line: 249, type: !384, scopeLine: 249, flags: DIFlagPrototyped, spFlags: 0)
!384 = !DISubroutineType(types: !385)
!385 = !{!358, !366}
!386 = !{!387}
!387 = !DITemplateTypeParameter(name: "_Promise", type: !283)
!388 = !DILocalVariable(name: "__a", arg: 1, scope: !344, file: !211, line: 222, type: !83)
!389 = !DILocation(line: 222, column: 60, scope: !344)
!390 = !DILocalVariable(name: "__self", scope: !344, file: !211, line: 224, type: !345)
!391 = !DILocation(line: 224, column: 19, scope: !344)
!392 = !DILocation(line: 225, column: 21, scope: !344)
!393 = !DILocation(line: 225, column: 9, scope: !344)
!394 = !DILocation(line: 225, column: 19, scope: !344)
!395 = !DILocation(line: 226, column: 2, scope: !344)
!396 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv", scope: !345, file: !211, line: 230, type: !372, scopeLine: 231, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !371, retainedNodes: !261)
!397 = !DILocalVariable(name: "this", arg: 1, scope: !396, type: !398, flags: DIFlagArtificial | DIFlagObjectPointer)
!398 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !367, size: 64)
!399 = !DILocation(line: 0, scope: !396)
!400 = !DILocation(line: 231, column: 49, scope: !396)
!401 = !DILocation(line: 231, column: 16, scope: !396)
!402 = !DILocation(line: 231, column: 9, scope: !396)
!403 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !292, file: !211, line: 341, type: !303, scopeLine: 341, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !302, retainedNodes: !261)
!404 = !DILocalVariable(name: "this", arg: 1, scope: !403, type: !329, flags: DIFlagArtificial | DIFlagObjectPointer)
!405 = !DILocation(line: 0, scope: !403)
!406 = !DILocation(line: 341, column: 51, scope: !403)
!407 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !408, file: !211, line: 328, type: !411, scopeLine: 328, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !410, retainedNodes: !261)
!408 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !212, file: !211, line: 326, size: 8, flags: DIFlagTypePassByValue, elements: !409, identifier: "_ZTSNSt7__n486114suspend_alwaysE")
!409 = !{!410, !415, !418}
!410 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !408, file: !211, line: 328, type: !411, scopeLine: 328, flags: DIFlagPrototyped, spFlags: 0)
!411 = !DISubroutineType(types: !412)
!412 = !{!240, !413}
!413 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !414, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!414 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !408)
!415 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !408, file: !211, line: 330, type: !416, scopeLine: 330, flags: DIFlagPrototyped, spFlags: 0)
!416 = !DISubroutineType(types: !417)
!417 = !{null, !413, !210}
!418 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !408, file: !211, line: 332, type: !419, scopeLine: 332, flags: DIFlagPrototyped, spFlags: 0)
!419 = !DISubroutineType(types: !420)
!420 = !{null, !413}
!421 = !DILocalVariable(name: "this", arg: 1, scope: !407, type: !422, flags: DIFlagArtificial | DIFlagObjectPointer)
!422 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !414, size: 64)
!423 = !DILocation(line: 0, scope: !407)
!424 = !DILocation(line: 328, column: 51, scope: !407)
!425 = distinct !DISubprogram(linkageName: "_Z5auditRK4Rows.__await_suspend_wrapper__await", scope: !3, file: !3, type: !333, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !261)
!426 = !DILocalVariable(arg: 1, scope: !425, type: !83, flags: DIFlagArtificial)
!427 = !DILocation(line: 0, scope: !425)
!428 = !DILocalVariable(arg: 2, scope: !425, type: !83, flags: DIFlagArtificial)
!429 = !DILocation(line: 24, column: 12, scope: !425)
!430 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE", scope: !431, file: !3, line: 18, type: !435, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !434, retainedNodes: !261)
!431 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Later", file: !3, line: 17, size: 8, flags: DIFlagTypePassByValue, elements: !432, identifier: "_ZTS5Later")
!432 = !{!433, !434}
!433 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !431, baseType: !408, extraData: i32 0)
!434 = !DISubprogram(name: "await_suspend", linkageName: "_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE", scope: !431, file: !3, line: 18, type: !435, scopeLine: 18, flags: DIFlagPrototyped, spFlags: 0)
!435 = !DISubroutineType(types: !436)
!436 = !{null, !437, !210}
!437 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !431, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!438 = !DILocalVariable(name: "this", arg: 1, scope: !430, type: !439, flags: DIFlagArtificial | DIFlagObjectPointer)
!439 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !431, size: 64)
!440 = !DILocation(line: 0, scope: !430)
!441 = !DILocalVariable(name: "self", arg: 2, scope: !430, file: !3, line: 18, type: !210)
!442 = !DILocation(line: 18, column: 46, scope: !430)
!443 = !DILocation(line: 18, column: 62, scope: !430)
!444 = !DILocation(line: 18, column: 70, scope: !430)
!445 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !408, file: !211, line: 332, type: !419, scopeLine: 332, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !418, retainedNodes: !261)
!446 = !DILocalVariable(name: "this", arg: 1, scope: !445, type: !422, flags: DIFlagArtificial | DIFlagObjectPointer)
!447 = !DILocation(line: 0, scope: !445)
!448 = !DILocation(line: 332, column: 51, scope: !445)
!449 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN8Detached12promise_type11return_voidEv", scope: !283, file: !3, line: 10, type: !307, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !306, retainedNodes: !261)
!450 = !DILocalVariable(name: "this", arg: 1, scope: !449, type: !320, flags: DIFlagArtificial | DIFlagObjectPointer)
!451 = !DILocation(line: 0, scope: !449)
!452 = !DILocation(line: 10, column: 25, scope: !449)
!453 = distinct !DISubprogram(name: "unhandled_exception", linkageName: "_ZN8Detached12promise_type19unhandled_exceptionEv", scope: !283, file: !3, line: 11, type: !307, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !309, retainedNodes: !261)
!454 = !DILocalVariable(name: "this", arg: 1, scope: !453, type: !320, flags: DIFlagArtificial | DIFlagObjectPointer)
!455 = !DILocation(line: 0, scope: !453)
!456 = !DILocation(line: 11, column: 33, scope: !453)
!457 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN8Detached12promise_type13final_suspendEv", scope: !283, file: !3, line: 9, type: !290, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !305, retainedNodes: !261)
!458 = !DILocalVariable(name: "this", arg: 1, scope: !457, type: !320, flags: DIFlagArtificial | DIFlagObjectPointer)
!459 = !DILocation(line: 0, scope: !457)
!460 = !DILocation(line: 9, column: 51, scope: !457)
!461 = distinct !DISubprogram(linkageName: "_Z5auditRK4Rows.__await_suspend_wrapper__final", scope: !3, file: !3, type: !333, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !261)
!462 = !DILocalVariable(arg: 1, scope: !461, type: !83, flags: DIFlagArtificial)
!463 = !DILocation(line: 0, scope: !461)
!464 = !DILocalVariable(arg: 2, scope: !461, type: !83, flags: DIFlagArtificial)
!465 = !DILocation(line: 23, column: 10, scope: !461)
!466 = distinct !DISubprogram(name: "send", linkageName: "_Z4sendv", scope: !3, file: !3, line: 28, type: !467, scopeLine: 28, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !261)
!467 = !DISubroutineType(types: !468)
!468 = !{null}
!469 = !DILocalVariable(name: "rows", scope: !466, file: !3, line: 29, type: !264)
!470 = !DILocation(line: 29, column: 8, scope: !466)
!471 = !DILocation(line: 30, column: 3, scope: !466)
!472 = !DILocation(line: 31, column: 1, scope: !466)
!473 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 33, type: !116, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2)
!474 = !DILocation(line: 34, column: 3, scope: !473)
!475 = !DILocation(line: 35, column: 11, scope: !473)
!476 = !DILocation(line: 36, column: 1, scope: !473)
!477 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !210, file: !211, line: 135, type: !243, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !245, retainedNodes: !261)
!478 = !DILocalVariable(name: "this", arg: 1, scope: !477, type: !479, flags: DIFlagArtificial | DIFlagObjectPointer)
!479 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !233, size: 64)
!480 = !DILocation(line: 0, scope: !477)
!481 = !DILocation(line: 135, column: 51, scope: !477)
!482 = !DILocation(line: 135, column: 29, scope: !477)
!483 = !DILocation(line: 135, column: 63, scope: !477)
!484 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC2Ev", scope: !345, file: !211, line: 199, type: !349, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !348, retainedNodes: !261)
!485 = !DILocalVariable(name: "this", arg: 1, scope: !484, type: !486, flags: DIFlagArtificial | DIFlagObjectPointer)
!486 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !345, size: 64)
!487 = !DILocation(line: 0, scope: !484)
!488 = !DILocation(line: 257, column: 13, scope: !484)
!489 = !DILocation(line: 199, column: 47, scope: !484)
!490 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !210, file: !211, line: 116, type: !235, scopeLine: 117, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !234, retainedNodes: !261)
!491 = !DILocalVariable(name: "__a", arg: 1, scope: !490, file: !211, line: 116, type: !83)
!492 = !DILocation(line: 116, column: 60, scope: !490)
!493 = !DILocalVariable(name: "__self", scope: !490, file: !211, line: 118, type: !210)
!494 = !DILocation(line: 118, column: 19, scope: !490)
!495 = !DILocation(line: 119, column: 21, scope: !490)
!496 = !DILocation(line: 119, column: 9, scope: !490)
!497 = !DILocation(line: 119, column: 19, scope: !490)
!498 = !DILocation(line: 120, column: 2, scope: !490)
!499 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv", scope: !345, file: !211, line: 220, type: !364, scopeLine: 220, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !363, retainedNodes: !261)
!500 = !DILocalVariable(name: "this", arg: 1, scope: !499, type: !398, flags: DIFlagArtificial | DIFlagObjectPointer)
!501 = !DILocation(line: 0, scope: !499)
!502 = !DILocation(line: 220, column: 57, scope: !499)
!503 = !DILocation(line: 220, column: 50, scope: !499)
!504 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC2Ev", scope: !210, file: !211, line: 100, type: !216, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !215, retainedNodes: !261)
!505 = !DILocalVariable(name: "this", arg: 1, scope: !504, type: !506, flags: DIFlagArtificial | DIFlagObjectPointer)
!506 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !210, size: 64)
!507 = !DILocation(line: 0, scope: !504)
!508 = !DILocation(line: 100, column: 47, scope: !504)
!509 = !DILocation(line: 100, column: 61, scope: !504)

; The build, as clang reported it: {"version":"22.1.6","is_optimised":false,"is_thin_lto":false,"frames":{"_Z5auditRK4Rows":{"size":32,"align":8}},"elidable":{},"elided_in":{},"unoptimised":[],"unreadable":null,"checksum":1251185322}
