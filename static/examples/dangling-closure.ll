; ModuleID = 'input.cpp'
source_filename = "input.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%"struct.std::__n4861::coroutine_handle" = type { ptr }
%class.anon = type { i32 }
%struct.Detached = type { i8 }
%"struct.Detached::promise_type" = type { i8 }
%"struct.std::__n4861::suspend_never" = type { i8 }
%struct.Later = type { i8 }
%"struct.std::__n4861::coroutine_handle.0" = type { ptr }

$_ZNKSt7__n486116coroutine_handleIvE6resumeEv = comdat any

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

$_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC2Ev = comdat any

$_ZNSt7__n486116coroutine_handleIvE12from_addressEPv = comdat any

$_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv = comdat any

$_ZNSt7__n486116coroutine_handleIvEC2Ev = comdat any

@waiting = dso_local global %"struct.std::__n4861::coroutine_handle" zeroinitializer, align 8, !dbg !0
@.str = private unnamed_addr constant [11 x i8] c"hello, %d\0A\00", align 1, !dbg !5

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local void @_Z5greeti(i32 noundef %id) #0 !dbg !257 {
entry:
  %id.addr = alloca i32, align 4
  %ref.tmp = alloca %class.anon, align 4
  %undef.agg.tmp = alloca %struct.Detached, align 1
  store i32 %id, ptr %id.addr, align 4
    #dbg_declare(ptr %id.addr, !261, !DIExpression(), !262)
  %0 = getelementptr inbounds nuw %class.anon, ptr %ref.tmp, i32 0, i32 0, !dbg !263
  %1 = load i32, ptr %id.addr, align 4, !dbg !264
  store i32 %1, ptr %0, align 4, !dbg !263
  call void @"_ZZ5greetiENK3$_0clEv"(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp), !dbg !263
  ret void, !dbg !265
}

; Function Attrs: mustprogress noinline optnone presplitcoroutine uwtable
define internal void @"_ZZ5greetiENK3$_0clEv"(ptr noundef nonnull align 4 dereferenceable(4) %this) #1 personality ptr @__gxx_personality_v0 !dbg !266 {
entry:
  %this.addr = alloca ptr, align 8
  %__promise = alloca %"struct.Detached::promise_type", align 1
  %exn.slot = alloca ptr, align 8
  %ehselector.slot = alloca i32, align 4
  %undef.agg.tmp = alloca %struct.Detached, align 1
  %ref.tmp = alloca %"struct.std::__n4861::suspend_never", align 1
  %undef.agg.tmp4 = alloca %"struct.std::__n4861::suspend_never", align 1
  %ref.tmp6 = alloca %struct.Later, align 1
  %ref.tmp22 = alloca %"struct.std::__n4861::suspend_never", align 1
  %undef.agg.tmp23 = alloca %"struct.std::__n4861::suspend_never", align 1
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !276, !DIExpression(), !278)
  %this1 = load ptr, ptr %this.addr, align 8
  %0 = call token @llvm.coro.id(i32 16, ptr %__promise, ptr null, ptr null), !dbg !279
  %1 = call i1 @llvm.coro.alloc(token %0), !dbg !279
  br i1 %1, label %coro.alloc, label %coro.init, !dbg !279

coro.alloc:                                       ; preds = %entry
  %2 = call i64 @llvm.coro.size.i64(), !dbg !280
  %call = call noalias noundef nonnull ptr @_Znwm(i64 noundef %2) #16, !dbg !280
  br label %coro.init, !dbg !279

coro.init:                                        ; preds = %coro.alloc, %entry
  %3 = phi ptr [ null, %entry ], [ %call, %coro.alloc ], !dbg !279
  %4 = call ptr @llvm.coro.begin(token %0, ptr %3), !dbg !279
  call void @llvm.lifetime.start.p0(ptr %__promise) #4, !dbg !280
    #dbg_declare(ptr %__promise, !281, !DIExpression(), !278)
  invoke void @_ZN8Detached12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont unwind label %lpad, !dbg !280

invoke.cont:                                      ; preds = %coro.init
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #4, !dbg !280
  invoke void @_ZN8Detached12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont3 unwind label %lpad2, !dbg !280

invoke.cont3:                                     ; preds = %invoke.cont
  %call5 = call noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #4, !dbg !280
  br i1 %call5, label %init.ready, label %init.suspend, !dbg !280

init.suspend:                                     ; preds = %invoke.cont3
  %5 = call token @llvm.coro.save(ptr null), !dbg !280
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp, ptr %4, ptr @"_ZZ5greetiENK3$_0clEv.__await_suspend_wrapper__init") #4, !dbg !280
  %6 = call i8 @llvm.coro.suspend(token %5, i1 false), !dbg !280
  switch i8 %6, label %coro.ret [
    i8 0, label %init.ready
    i8 1, label %init.cleanup
  ], !dbg !280

init.cleanup:                                     ; preds = %init.suspend
  br label %cleanup, !dbg !280

lpad:                                             ; preds = %coro.init
  %7 = landingpad { ptr, i32 }
          cleanup, !dbg !314
  %8 = extractvalue { ptr, i32 } %7, 0, !dbg !314
  store ptr %8, ptr %exn.slot, align 8, !dbg !314
  %9 = extractvalue { ptr, i32 } %7, 1, !dbg !314
  store i32 %9, ptr %ehselector.slot, align 4, !dbg !314
  br label %ehcleanup30, !dbg !314

lpad2:                                            ; preds = %invoke.cont
  %10 = landingpad { ptr, i32 }
          cleanup, !dbg !314
  %11 = extractvalue { ptr, i32 } %10, 0, !dbg !314
  store ptr %11, ptr %exn.slot, align 8, !dbg !314
  %12 = extractvalue { ptr, i32 } %10, 1, !dbg !314
  store i32 %12, ptr %ehselector.slot, align 4, !dbg !314
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #4, !dbg !280
  br label %ehcleanup, !dbg !280

init.ready:                                       ; preds = %init.suspend, %invoke.cont3
  call void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #4, !dbg !280
  br label %cleanup, !dbg !280

cleanup:                                          ; preds = %init.ready, %init.cleanup
  %cleanup.dest.slot.0 = phi i32 [ 0, %init.ready ], [ 2, %init.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #4, !dbg !280
  switch i32 %cleanup.dest.slot.0, label %cleanup29 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  call void @llvm.lifetime.start.p0(ptr %ref.tmp6) #4, !dbg !315
  %call7 = call noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp6) #4, !dbg !315
  br i1 %call7, label %await.ready, label %await.suspend, !dbg !317

await.suspend:                                    ; preds = %cleanup.cont
  %13 = call token @llvm.coro.save(ptr null), !dbg !317
  invoke void @llvm.coro.await.suspend.void(ptr %ref.tmp6, ptr %4, ptr @"_ZZ5greetiENK3$_0clEv.__await_suspend_wrapper__await")
          to label %invoke.cont9 unwind label %lpad8, !dbg !317

invoke.cont9:                                     ; preds = %await.suspend
  %14 = call i8 @llvm.coro.suspend(token %13, i1 false), !dbg !317
  switch i8 %14, label %coro.ret [
    i8 0, label %await.ready
    i8 1, label %await.cleanup
  ], !dbg !317

await.cleanup:                                    ; preds = %invoke.cont9
  br label %cleanup10, !dbg !317

lpad8:                                            ; preds = %await.suspend
  %15 = landingpad { ptr, i32 }
          catch ptr null, !dbg !318
  %16 = extractvalue { ptr, i32 } %15, 0, !dbg !318
  store ptr %16, ptr %exn.slot, align 8, !dbg !318
  %17 = extractvalue { ptr, i32 } %15, 1, !dbg !318
  store i32 %17, ptr %ehselector.slot, align 4, !dbg !318
  call void @llvm.lifetime.end.p0(ptr %ref.tmp6) #4, !dbg !317
  br label %catch, !dbg !317

await.ready:                                      ; preds = %invoke.cont9, %cleanup.cont
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp6) #4, !dbg !315
  br label %cleanup10, !dbg !317

cleanup10:                                        ; preds = %await.ready, %await.cleanup
  %cleanup.dest.slot.1 = phi i32 [ 0, %await.ready ], [ 2, %await.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp6) #4, !dbg !317
  switch i32 %cleanup.dest.slot.1, label %cleanup29 [
    i32 0, label %cleanup.cont12
  ]

cleanup.cont12:                                   ; preds = %cleanup10
  %18 = getelementptr inbounds nuw %class.anon, ptr %this1, i32 0, i32 0, !dbg !319
  %19 = load i32, ptr %18, align 4, !dbg !319
  %call15 = invoke i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %19)
          to label %invoke.cont14 unwind label %lpad13, !dbg !320

invoke.cont14:                                    ; preds = %cleanup.cont12
  invoke void @_ZN8Detached12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont16 unwind label %lpad13, !dbg !280

invoke.cont16:                                    ; preds = %invoke.cont14
  br label %coro.final, !dbg !280

lpad13:                                           ; preds = %invoke.cont14, %cleanup.cont12
  %20 = landingpad { ptr, i32 }
          catch ptr null, !dbg !318
  %21 = extractvalue { ptr, i32 } %20, 0, !dbg !318
  store ptr %21, ptr %exn.slot, align 8, !dbg !318
  %22 = extractvalue { ptr, i32 } %20, 1, !dbg !318
  store i32 %22, ptr %ehselector.slot, align 4, !dbg !318
  br label %catch, !dbg !318

catch:                                            ; preds = %lpad13, %lpad8
  %exn = load ptr, ptr %exn.slot, align 8, !dbg !280
  %23 = call ptr @__cxa_begin_catch(ptr %exn) #4, !dbg !280
  invoke void @_ZN8Detached12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont18 unwind label %lpad17, !dbg !280

invoke.cont18:                                    ; preds = %catch
  invoke void @__cxa_end_catch()
          to label %invoke.cont20 unwind label %lpad19, !dbg !280

invoke.cont20:                                    ; preds = %invoke.cont18
  br label %try.cont, !dbg !280

try.cont:                                         ; preds = %invoke.cont20
  br label %coro.final, !dbg !280

coro.final:                                       ; preds = %try.cont, %invoke.cont16
  call void @llvm.lifetime.start.p0(ptr %ref.tmp22) #4, !dbg !280
  call void @_ZN8Detached12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise) #4, !dbg !280
  %call24 = call noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp22) #4, !dbg !280
  br i1 %call24, label %final.ready, label %final.suspend, !dbg !280

final.suspend:                                    ; preds = %coro.final
  %24 = call token @llvm.coro.save(ptr null), !dbg !280
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp22, ptr %4, ptr @"_ZZ5greetiENK3$_0clEv.__await_suspend_wrapper__final") #4, !dbg !280
  %25 = call i8 @llvm.coro.suspend(token %24, i1 true), !dbg !280
  switch i8 %25, label %coro.ret [
    i8 0, label %final.ready
    i8 1, label %final.cleanup
  ], !dbg !280

final.cleanup:                                    ; preds = %final.suspend
  br label %cleanup25, !dbg !280

lpad17:                                           ; preds = %catch
  %26 = landingpad { ptr, i32 }
          cleanup, !dbg !314
  %27 = extractvalue { ptr, i32 } %26, 0, !dbg !314
  store ptr %27, ptr %exn.slot, align 8, !dbg !314
  %28 = extractvalue { ptr, i32 } %26, 1, !dbg !314
  store i32 %28, ptr %ehselector.slot, align 4, !dbg !314
  invoke void @__cxa_end_catch()
          to label %invoke.cont21 unwind label %terminate.lpad, !dbg !280

lpad19:                                           ; preds = %invoke.cont18
  %29 = landingpad { ptr, i32 }
          cleanup, !dbg !314
  %30 = extractvalue { ptr, i32 } %29, 0, !dbg !314
  store ptr %30, ptr %exn.slot, align 8, !dbg !314
  %31 = extractvalue { ptr, i32 } %29, 1, !dbg !314
  store i32 %31, ptr %ehselector.slot, align 4, !dbg !314
  br label %ehcleanup, !dbg !314

invoke.cont21:                                    ; preds = %lpad17
  br label %ehcleanup, !dbg !280

final.ready:                                      ; preds = %final.suspend, %coro.final
  call void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp22) #4, !dbg !280
  br label %cleanup25, !dbg !280

cleanup25:                                        ; preds = %final.ready, %final.cleanup
  %cleanup.dest.slot.2 = phi i32 [ 0, %final.ready ], [ 2, %final.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp22) #4, !dbg !280
  switch i32 %cleanup.dest.slot.2, label %cleanup29 [
    i32 0, label %cleanup.cont27
  ]

cleanup.cont27:                                   ; preds = %cleanup25
  br label %cleanup29, !dbg !280

cleanup29:                                        ; preds = %cleanup.cont27, %cleanup25, %cleanup10, %cleanup
  %cleanup.dest.slot.3 = phi i32 [ %cleanup.dest.slot.0, %cleanup ], [ %cleanup.dest.slot.1, %cleanup10 ], [ %cleanup.dest.slot.2, %cleanup25 ], [ 0, %cleanup.cont27 ], !dbg !278
  call void @llvm.lifetime.end.p0(ptr %__promise) #4, !dbg !280
  %32 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !280
  %33 = icmp ne ptr %32, null, !dbg !280
  br i1 %33, label %coro.free, label %after.coro.free, !dbg !280

coro.free:                                        ; preds = %cleanup29
  %34 = call i64 @llvm.coro.size.i64(), !dbg !280
  call void @_ZdlPvm(ptr noundef %32, i64 noundef %34) #4, !dbg !280
  br label %after.coro.free, !dbg !280

after.coro.free:                                  ; preds = %cleanup29, %coro.free
  switch i32 %cleanup.dest.slot.3, label %unreachable [
    i32 0, label %cleanup.cont33
    i32 2, label %coro.ret
  ]

cleanup.cont33:                                   ; preds = %after.coro.free
  br label %coro.ret, !dbg !280

coro.ret:                                         ; preds = %cleanup.cont33, %after.coro.free, %final.suspend, %invoke.cont9, %init.suspend
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !280
  ret void, !dbg !280

ehcleanup:                                        ; preds = %invoke.cont21, %lpad19, %lpad2
  call void @llvm.coro.end(ptr null, i1 true, token none), !dbg !280
  %35 = call i1 @llvm.coro.is_in_ramp(), !dbg !280
  br i1 %35, label %cleanup.cont28, label %eh.resume, !dbg !280

cleanup.cont28:                                   ; preds = %ehcleanup
  br label %ehcleanup30, !dbg !280

ehcleanup30:                                      ; preds = %cleanup.cont28, %lpad
  call void @llvm.lifetime.end.p0(ptr %__promise) #4, !dbg !280
  %36 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !280
  %37 = icmp ne ptr %36, null, !dbg !280
  br i1 %37, label %coro.free35, label %after.coro.free36, !dbg !280

coro.free35:                                      ; preds = %ehcleanup30
  %38 = call i64 @llvm.coro.size.i64(), !dbg !280
  call void @_ZdlPvm(ptr noundef %36, i64 noundef %38) #4, !dbg !280
  br label %after.coro.free36, !dbg !280

after.coro.free36:                                ; preds = %ehcleanup30, %coro.free35
  br label %eh.resume, !dbg !280

eh.resume:                                        ; preds = %after.coro.free36, %ehcleanup
  %exn37 = load ptr, ptr %exn.slot, align 8, !dbg !280
  %sel = load i32, ptr %ehselector.slot, align 4, !dbg !280
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn37, 0, !dbg !280
  %lpad.val38 = insertvalue { ptr, i32 } %lpad.val, i32 %sel, 1, !dbg !280
  resume { ptr, i32 } %lpad.val38, !dbg !280

terminate.lpad:                                   ; preds = %lpad17
  %39 = landingpad { ptr, i32 }
          catch ptr null, !dbg !280
  %40 = extractvalue { ptr, i32 } %39, 0, !dbg !280
  call void @__clang_call_terminate(ptr %40) #17, !dbg !280
  unreachable, !dbg !280

unreachable:                                      ; preds = %after.coro.free
  unreachable
}

; Function Attrs: mustprogress noinline norecurse optnone uwtable
define dso_local noundef i32 @main() #2 !dbg !321 {
entry:
  call void @_Z5greeti(i32 noundef 7), !dbg !322
  call void @_ZNKSt7__n486116coroutine_handleIvE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) @waiting), !dbg !323
  ret i32 0, !dbg !324
}

; Function Attrs: mustprogress noinline optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486116coroutine_handleIvE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #0 comdat !dbg !325 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !326, !DIExpression(), !328)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !329
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !329
  call void @llvm.coro.resume(ptr %0), !dbg !330
  ret void, !dbg !331
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare token @llvm.coro.id(i32, ptr readnone, ptr readonly captures(none), ptr) #3

; Function Attrs: nounwind
declare i1 @llvm.coro.alloc(token) #4

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znwm(i64 noundef) #5

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #6

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr writeonly) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #7

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #8 comdat !dbg !332 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !333, !DIExpression(), !335)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !336
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #8 comdat !dbg !337 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !338, !DIExpression(), !339)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !340
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #8 comdat !dbg !341 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !342, !DIExpression(), !344)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 true, !dbg !345
}

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #9

; Function Attrs: alwaysinline mustprogress
define internal void @"_ZZ5greetiENK3$_0clEv.__await_suspend_wrapper__init"(ptr noundef nonnull %0, ptr noundef %1) #10 !dbg !346 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !348, !DIExpression(), !349)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !350, !DIExpression(), !349)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv(ptr noundef %3) #4, !dbg !351
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %ref.tmp, i32 0, i32 0, !dbg !351
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !351
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !351
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #4, !dbg !351
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !351
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !351
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !351
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !351
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !351
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #4, !dbg !351
  ret void, !dbg !351
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) #8 comdat !dbg !352 {
entry:
  %0 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %0, i32 0, i32 0
  store ptr %.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !353, !DIExpression(), !354)
    #dbg_declare(ptr %0, !355, !DIExpression(), !356)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !357
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv(ptr noundef %__a) #8 comdat !dbg !358 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %__a.addr = alloca ptr, align 8
  store ptr %__a, ptr %__a.addr, align 8
    #dbg_declare(ptr %__a.addr, !402, !DIExpression(), !403)
    #dbg_declare(ptr %retval, !404, !DIExpression(), !405)
  call void @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #4, !dbg !405
  %0 = load ptr, ptr %__a.addr, align 8, !dbg !406
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !407
  store ptr %0, ptr %_M_fr_ptr, align 8, !dbg !408
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !409
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !409
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !409
  ret i64 %coerce.val.pi, !dbg !409
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local i64 @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #8 comdat !dbg !410 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !411, !DIExpression(), !413)
  %this1 = load ptr, ptr %this.addr, align 8
  %call = call noundef ptr @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this1) #4, !dbg !414
  %call2 = call i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %call) #4, !dbg !415
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !415
  %coerce.val.ip = inttoptr i64 %call2 to ptr, !dbg !415
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !415
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !416
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !416
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !416
  ret i64 %coerce.val.pi, !dbg !416
}

declare void @llvm.coro.await.suspend.void(ptr, ptr, ptr)

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #4

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #8 comdat !dbg !417 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !418, !DIExpression(), !419)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !420
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #7

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #8 comdat !dbg !421 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !435, !DIExpression(), !437)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 false, !dbg !438
}

; Function Attrs: alwaysinline mustprogress
define internal void @"_ZZ5greetiENK3$_0clEv.__await_suspend_wrapper__await"(ptr noundef nonnull %0, ptr noundef %1) #10 !dbg !439 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !440, !DIExpression(), !441)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !442, !DIExpression(), !441)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv(ptr noundef %3) #4, !dbg !443
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %ref.tmp, i32 0, i32 0, !dbg !443
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !443
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !443
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #4, !dbg !443
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !443
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !443
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !443
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !443
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !443
  call void @_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4), !dbg !443
  ret void, !dbg !443
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %self.coerce) #8 comdat !dbg !444 {
entry:
  %self = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %self, i32 0, i32 0
  store ptr %self.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !452, !DIExpression(), !454)
    #dbg_declare(ptr %self, !455, !DIExpression(), !456)
  %this1 = load ptr, ptr %this.addr, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 @waiting, ptr align 8 %self, i64 8, i1 false), !dbg !457
  ret void, !dbg !458
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #8 comdat !dbg !459 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !460, !DIExpression(), !461)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !462
}

declare i32 @printf(ptr noundef, ...) #11

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #8 comdat !dbg !463 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !464, !DIExpression(), !465)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !466
}

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #8 comdat !dbg !467 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !468, !DIExpression(), !469)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !470
}

declare void @__cxa_end_catch()

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #12 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #4
  call void @_ZSt9terminatev() #17
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN8Detached12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #8 comdat !dbg !471 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !472, !DIExpression(), !473)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !474
}

; Function Attrs: alwaysinline mustprogress
define internal void @"_ZZ5greetiENK3$_0clEv.__await_suspend_wrapper__final"(ptr noundef nonnull %0, ptr noundef %1) #10 !dbg !475 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !476, !DIExpression(), !477)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !478, !DIExpression(), !477)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv(ptr noundef %3) #4, !dbg !479
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %ref.tmp, i32 0, i32 0, !dbg !479
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !479
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !479
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #4, !dbg !479
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !479
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !479
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !479
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %agg.tmp, i32 0, i32 0, !dbg !479
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !479
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #4, !dbg !479
  ret void, !dbg !479
}

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #4

; Function Attrs: nounwind memory(none)
declare i1 @llvm.coro.is_in_ramp() #6

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) #13

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr readonly captures(none)) #14

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #8 comdat !dbg !480 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !481, !DIExpression(), !483)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %this1, i32 0, i32 0, !dbg !484
  store ptr null, ptr %_M_fr_ptr, align 8, !dbg !484
  ret void, !dbg !485
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %__a) #8 comdat !dbg !486 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %__a.addr = alloca ptr, align 8
  store ptr %__a, ptr %__a.addr, align 8
    #dbg_declare(ptr %__a.addr, !487, !DIExpression(), !488)
    #dbg_declare(ptr %retval, !489, !DIExpression(), !490)
  call void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #4, !dbg !490
  %0 = load ptr, ptr %__a.addr, align 8, !dbg !491
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !492
  store ptr %0, ptr %_M_fr_ptr, align 8, !dbg !493
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !494
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !494
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !494
  ret i64 %coerce.val.pi, !dbg !494
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #8 comdat !dbg !495 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !496, !DIExpression(), !497)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %this1, i32 0, i32 0, !dbg !498
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !498
  ret ptr %0, !dbg !499
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #8 comdat !dbg !500 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !501, !DIExpression(), !503)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !504
  store ptr null, ptr %_M_fr_ptr, align 8, !dbg !504
  ret void, !dbg !505
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #15

declare void @llvm.coro.resume(ptr)

attributes #0 = { mustprogress noinline optnone uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { mustprogress noinline optnone presplitcoroutine uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #2 = { mustprogress noinline norecurse optnone uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #6 = { nounwind memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { mustprogress noinline nounwind optnone uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #9 = { nomerge nounwind }
attributes #10 = { alwaysinline mustprogress "sample-profile-suffix-elision-policy"="selected" }
attributes #11 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #12 = { noinline noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #13 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #14 = { nounwind memory(argmem: read) }
attributes #15 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #16 = { allocsize(0) }
attributes #17 = { noreturn nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!249, !250, !251, !252, !253, !254, !255}
!llvm.ident = !{!256}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "waiting", scope: !2, file: !3, line: 15, type: !210, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, producer: "clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, imports: !12, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "cea3f14b0266706042566ba7bc588718")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(scope: null, file: !3, line: 24, type: !7, isLocal: true, isDefinition: true)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 88, elements: !10)
!8 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !9)
!9 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!10 = !{!11}
!11 = !DISubrange(count: 11)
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
!257 = distinct !DISubprogram(name: "greet", linkageName: "_Z5greeti", scope: !3, file: !3, line: 21, type: !258, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !260)
!258 = !DISubroutineType(types: !259)
!259 = !{null, !35}
!260 = !{}
!261 = !DILocalVariable(name: "id", arg: 1, scope: !257, file: !3, line: 21, type: !35)
!262 = !DILocation(line: 21, column: 16, scope: !257)
!263 = !DILocation(line: 22, column: 3, scope: !257)
!264 = !DILocation(line: 22, column: 4, scope: !257)
!265 = !DILocation(line: 26, column: 1, scope: !257)
!266 = distinct !DISubprogram(name: "operator()", linkageName: "_ZZ5greetiENK3$_0clEv", scope: !267, file: !3, line: 22, type: !271, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, declaration: !270, retainedNodes: !260)
!267 = distinct !DICompositeType(tag: DW_TAG_class_type, scope: !257, file: !3, line: 22, size: 32, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !268)
!268 = !{!269, !270}
!269 = !DIDerivedType(tag: DW_TAG_member, name: "id", scope: !267, file: !3, line: 22, baseType: !35, size: 32)
!270 = !DISubprogram(name: "operator()", scope: !267, file: !3, line: 22, type: !271, scopeLine: 22, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit)
!271 = !DISubroutineType(types: !272)
!272 = !{!273, !274}
!273 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Detached", file: !3, line: 5, size: 8, flags: DIFlagTypePassByValue, elements: !260, identifier: "_ZTS8Detached")
!274 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !275, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!275 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !267)
!276 = !DILocalVariable(name: "this", arg: 1, scope: !266, type: !277, flags: DIFlagArtificial | DIFlagObjectPointer)
!277 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !275, size: 64)
!278 = !DILocation(line: 0, scope: !266)
!279 = !DILocation(line: 22, column: 22, scope: !266)
!280 = !DILocation(line: 22, column: 3, scope: !266)
!281 = !DILocalVariable(name: "__promise", scope: !266, type: !282, flags: DIFlagArtificial)
!282 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !283, file: !211, line: 84, baseType: !287)
!283 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_impl<Detached, void>", scope: !212, file: !211, line: 78, size: 8, flags: DIFlagTypePassByValue, elements: !260, templateParams: !284, identifier: "_ZTSNSt7__n486123__coroutine_traits_implI8DetachedvEE")
!284 = !{!285, !286}
!285 = !DITemplateTypeParameter(name: "_Result", type: !273)
!286 = !DITemplateTypeParameter(type: null, defaulted: true)
!287 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !273, file: !3, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !288, identifier: "_ZTSN8Detached12promise_typeE")
!288 = !{!289, !293, !309, !310, !313}
!289 = !DISubprogram(name: "get_return_object", linkageName: "_ZN8Detached12promise_type17get_return_objectEv", scope: !287, file: !3, line: 7, type: !290, scopeLine: 7, flags: DIFlagPrototyped, spFlags: 0)
!290 = !DISubroutineType(types: !291)
!291 = !{!273, !292}
!292 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !287, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!293 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN8Detached12promise_type15initial_suspendEv", scope: !287, file: !3, line: 8, type: !294, scopeLine: 8, flags: DIFlagPrototyped, spFlags: 0)
!294 = !DISubroutineType(types: !295)
!295 = !{!296, !292}
!296 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_never", scope: !212, file: !211, line: 335, size: 8, flags: DIFlagTypePassByValue, elements: !297, identifier: "_ZTSNSt7__n486113suspend_neverE")
!297 = !{!298, !303, !306}
!298 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !296, file: !211, line: 337, type: !299, scopeLine: 337, flags: DIFlagPrototyped, spFlags: 0)
!299 = !DISubroutineType(types: !300)
!300 = !{!240, !301}
!301 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !302, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!302 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !296)
!303 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !296, file: !211, line: 339, type: !304, scopeLine: 339, flags: DIFlagPrototyped, spFlags: 0)
!304 = !DISubroutineType(types: !305)
!305 = !{null, !301, !210}
!306 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !296, file: !211, line: 341, type: !307, scopeLine: 341, flags: DIFlagPrototyped, spFlags: 0)
!307 = !DISubroutineType(types: !308)
!308 = !{null, !301}
!309 = !DISubprogram(name: "final_suspend", linkageName: "_ZN8Detached12promise_type13final_suspendEv", scope: !287, file: !3, line: 9, type: !294, scopeLine: 9, flags: DIFlagPrototyped, spFlags: 0)
!310 = !DISubprogram(name: "return_void", linkageName: "_ZN8Detached12promise_type11return_voidEv", scope: !287, file: !3, line: 10, type: !311, scopeLine: 10, flags: DIFlagPrototyped, spFlags: 0)
!311 = !DISubroutineType(types: !312)
!312 = !{null, !292}
!313 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN8Detached12promise_type19unhandled_exceptionEv", scope: !287, file: !3, line: 11, type: !311, scopeLine: 11, flags: DIFlagPrototyped, spFlags: 0)
!314 = !DILocation(line: 25, column: 3, scope: !266)
!315 = !DILocation(line: 23, column: 14, scope: !316)
!316 = distinct !DILexicalBlock(scope: !266, file: !3, line: 22, column: 22)
!317 = !DILocation(line: 23, column: 5, scope: !316)
!318 = !DILocation(line: 25, column: 3, scope: !316)
!319 = !DILocation(line: 24, column: 32, scope: !316)
!320 = !DILocation(line: 24, column: 5, scope: !316)
!321 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 28, type: !116, scopeLine: 28, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2)
!322 = !DILocation(line: 29, column: 3, scope: !321)
!323 = !DILocation(line: 30, column: 11, scope: !321)
!324 = !DILocation(line: 31, column: 1, scope: !321)
!325 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !210, file: !211, line: 135, type: !243, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !245, retainedNodes: !260)
!326 = !DILocalVariable(name: "this", arg: 1, scope: !325, type: !327, flags: DIFlagArtificial | DIFlagObjectPointer)
!327 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !233, size: 64)
!328 = !DILocation(line: 0, scope: !325)
!329 = !DILocation(line: 135, column: 51, scope: !325)
!330 = !DILocation(line: 135, column: 29, scope: !325)
!331 = !DILocation(line: 135, column: 63, scope: !325)
!332 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN8Detached12promise_type17get_return_objectEv", scope: !287, file: !3, line: 7, type: !290, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !289, retainedNodes: !260)
!333 = !DILocalVariable(name: "this", arg: 1, scope: !332, type: !334, flags: DIFlagArtificial | DIFlagObjectPointer)
!334 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !287, size: 64)
!335 = !DILocation(line: 0, scope: !332)
!336 = !DILocation(line: 7, column: 36, scope: !332)
!337 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN8Detached12promise_type15initial_suspendEv", scope: !287, file: !3, line: 8, type: !294, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !293, retainedNodes: !260)
!338 = !DILocalVariable(name: "this", arg: 1, scope: !337, type: !334, flags: DIFlagArtificial | DIFlagObjectPointer)
!339 = !DILocation(line: 0, scope: !337)
!340 = !DILocation(line: 8, column: 44, scope: !337)
!341 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !296, file: !211, line: 337, type: !299, scopeLine: 337, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !298, retainedNodes: !260)
!342 = !DILocalVariable(name: "this", arg: 1, scope: !341, type: !343, flags: DIFlagArtificial | DIFlagObjectPointer)
!343 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !302, size: 64)
!344 = !DILocation(line: 0, scope: !341)
!345 = !DILocation(line: 337, column: 51, scope: !341)
!346 = distinct !DISubprogram(linkageName: "_ZZ5greetiENK3$_0clEv.__await_suspend_wrapper__init", scope: !3, file: !3, type: !347, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !260)
!347 = !DISubroutineType(types: !260)
!348 = !DILocalVariable(arg: 1, scope: !346, type: !83, flags: DIFlagArtificial)
!349 = !DILocation(line: 0, scope: !346)
!350 = !DILocalVariable(arg: 2, scope: !346, type: !83, flags: DIFlagArtificial)
!351 = !DILocation(line: 22, column: 3, scope: !346)
!352 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !296, file: !211, line: 339, type: !304, scopeLine: 339, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !303, retainedNodes: !260)
!353 = !DILocalVariable(name: "this", arg: 1, scope: !352, type: !343, flags: DIFlagArtificial | DIFlagObjectPointer)
!354 = !DILocation(line: 0, scope: !352)
!355 = !DILocalVariable(arg: 2, scope: !352, file: !211, line: 339, type: !210)
!356 = !DILocation(line: 339, column: 52, scope: !352)
!357 = !DILocation(line: 339, column: 70, scope: !352)
!358 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv", scope: !359, file: !211, line: 222, type: !383, scopeLine: 223, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !382, retainedNodes: !260)
!359 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<Detached::promise_type>", scope: !212, file: !211, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !360, templateParams: !400, identifier: "_ZTSNSt7__n486116coroutine_handleIN8Detached12promise_typeEEE")
!360 = !{!361, !362, !366, !369, !373, !377, !382, !385, !388, !391, !392, !395, !396, !397}
!361 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !359, file: !211, line: 257, baseType: !83, size: 64, flags: DIFlagPrivate)
!362 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC4Ev", scope: !359, file: !211, line: 199, type: !363, scopeLine: 199, flags: DIFlagPrototyped, spFlags: 0)
!363 = !DISubroutineType(types: !364)
!364 = !{null, !365}
!365 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !359, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!366 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC4EDn", scope: !359, file: !211, line: 201, type: !367, scopeLine: 201, flags: DIFlagPrototyped, spFlags: 0)
!367 = !DISubroutineType(types: !368)
!368 = !{null, !365, !222}
!369 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_promiseERS2_", scope: !359, file: !211, line: 204, type: !370, scopeLine: 204, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!370 = !DISubroutineType(types: !371)
!371 = !{!359, !372}
!372 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !287, size: 64)
!373 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEaSEDn", scope: !359, file: !211, line: 212, type: !374, scopeLine: 212, flags: DIFlagPrototyped, spFlags: 0)
!374 = !DISubroutineType(types: !375)
!375 = !{!376, !365, !222}
!376 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !359, size: 64)
!377 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv", scope: !359, file: !211, line: 220, type: !378, scopeLine: 220, flags: DIFlagPrototyped, spFlags: 0)
!378 = !DISubroutineType(types: !379)
!379 = !{!83, !380}
!380 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !381, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!381 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !359)
!382 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEE12from_addressEPv", scope: !359, file: !211, line: 222, type: !383, scopeLine: 222, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!383 = !DISubroutineType(types: !384)
!384 = !{!359, !83}
!385 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv", scope: !359, file: !211, line: 230, type: !386, scopeLine: 230, flags: DIFlagPrototyped, spFlags: 0)
!386 = !DISubroutineType(types: !387)
!387 = !{!210, !380}
!388 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvbEv", scope: !359, file: !211, line: 234, type: !389, scopeLine: 234, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!389 = !DISubroutineType(types: !390)
!390 = !{!240, !380}
!391 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE4doneEv", scope: !359, file: !211, line: 239, type: !389, scopeLine: 239, flags: DIFlagPrototyped, spFlags: 0)
!392 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEclEv", scope: !359, file: !211, line: 242, type: !393, scopeLine: 242, flags: DIFlagPrototyped, spFlags: 0)
!393 = !DISubroutineType(types: !394)
!394 = !{null, !380}
!395 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE6resumeEv", scope: !359, file: !211, line: 244, type: !393, scopeLine: 244, flags: DIFlagPrototyped, spFlags: 0)
!396 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7destroyEv", scope: !359, file: !211, line: 246, type: !393, scopeLine: 246, flags: DIFlagPrototyped, spFlags: 0)
!397 = !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7promiseEv", scope: !359, file: !211, line: 249, type: !398, scopeLine: 249, flags: DIFlagPrototyped, spFlags: 0)
!398 = !DISubroutineType(types: !399)
!399 = !{!372, !380}
!400 = !{!401}
!401 = !DITemplateTypeParameter(name: "_Promise", type: !287)
!402 = !DILocalVariable(name: "__a", arg: 1, scope: !358, file: !211, line: 222, type: !83)
!403 = !DILocation(line: 222, column: 60, scope: !358)
!404 = !DILocalVariable(name: "__self", scope: !358, file: !211, line: 224, type: !359)
!405 = !DILocation(line: 224, column: 19, scope: !358)
!406 = !DILocation(line: 225, column: 21, scope: !358)
!407 = !DILocation(line: 225, column: 9, scope: !358)
!408 = !DILocation(line: 225, column: 19, scope: !358)
!409 = !DILocation(line: 226, column: 2, scope: !358)
!410 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEEcvNS0_IvEEEv", scope: !359, file: !211, line: 230, type: !386, scopeLine: 231, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !385, retainedNodes: !260)
!411 = !DILocalVariable(name: "this", arg: 1, scope: !410, type: !412, flags: DIFlagArtificial | DIFlagObjectPointer)
!412 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !381, size: 64)
!413 = !DILocation(line: 0, scope: !410)
!414 = !DILocation(line: 231, column: 49, scope: !410)
!415 = !DILocation(line: 231, column: 16, scope: !410)
!416 = !DILocation(line: 231, column: 9, scope: !410)
!417 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !296, file: !211, line: 341, type: !307, scopeLine: 341, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !306, retainedNodes: !260)
!418 = !DILocalVariable(name: "this", arg: 1, scope: !417, type: !343, flags: DIFlagArtificial | DIFlagObjectPointer)
!419 = !DILocation(line: 0, scope: !417)
!420 = !DILocation(line: 341, column: 51, scope: !417)
!421 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !422, file: !211, line: 328, type: !425, scopeLine: 328, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !424, retainedNodes: !260)
!422 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !212, file: !211, line: 326, size: 8, flags: DIFlagTypePassByValue, elements: !423, identifier: "_ZTSNSt7__n486114suspend_alwaysE")
!423 = !{!424, !429, !432}
!424 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !422, file: !211, line: 328, type: !425, scopeLine: 328, flags: DIFlagPrototyped, spFlags: 0)
!425 = !DISubroutineType(types: !426)
!426 = !{!240, !427}
!427 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !428, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!428 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !422)
!429 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !422, file: !211, line: 330, type: !430, scopeLine: 330, flags: DIFlagPrototyped, spFlags: 0)
!430 = !DISubroutineType(types: !431)
!431 = !{null, !427, !210}
!432 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !422, file: !211, line: 332, type: !433, scopeLine: 332, flags: DIFlagPrototyped, spFlags: 0)
!433 = !DISubroutineType(types: !434)
!434 = !{null, !427}
!435 = !DILocalVariable(name: "this", arg: 1, scope: !421, type: !436, flags: DIFlagArtificial | DIFlagObjectPointer)
!436 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !428, size: 64)
!437 = !DILocation(line: 0, scope: !421)
!438 = !DILocation(line: 328, column: 51, scope: !421)
!439 = distinct !DISubprogram(linkageName: "_ZZ5greetiENK3$_0clEv.__await_suspend_wrapper__await", scope: !3, file: !3, type: !347, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !260)
!440 = !DILocalVariable(arg: 1, scope: !439, type: !83, flags: DIFlagArtificial)
!441 = !DILocation(line: 0, scope: !439)
!442 = !DILocalVariable(arg: 2, scope: !439, type: !83, flags: DIFlagArtificial)
!443 = !DILocation(line: 23, column: 14, scope: !439)
!444 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE", scope: !445, file: !3, line: 18, type: !449, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !448, retainedNodes: !260)
!445 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Later", file: !3, line: 17, size: 8, flags: DIFlagTypePassByValue, elements: !446, identifier: "_ZTS5Later")
!446 = !{!447, !448}
!447 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !445, baseType: !422, extraData: i32 0)
!448 = !DISubprogram(name: "await_suspend", linkageName: "_ZN5Later13await_suspendENSt7__n486116coroutine_handleIvEE", scope: !445, file: !3, line: 18, type: !449, scopeLine: 18, flags: DIFlagPrototyped, spFlags: 0)
!449 = !DISubroutineType(types: !450)
!450 = !{null, !451, !210}
!451 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !445, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!452 = !DILocalVariable(name: "this", arg: 1, scope: !444, type: !453, flags: DIFlagArtificial | DIFlagObjectPointer)
!453 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !445, size: 64)
!454 = !DILocation(line: 0, scope: !444)
!455 = !DILocalVariable(name: "self", arg: 2, scope: !444, file: !3, line: 18, type: !210)
!456 = !DILocation(line: 18, column: 46, scope: !444)
!457 = !DILocation(line: 18, column: 62, scope: !444)
!458 = !DILocation(line: 18, column: 70, scope: !444)
!459 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !422, file: !211, line: 332, type: !433, scopeLine: 332, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !432, retainedNodes: !260)
!460 = !DILocalVariable(name: "this", arg: 1, scope: !459, type: !436, flags: DIFlagArtificial | DIFlagObjectPointer)
!461 = !DILocation(line: 0, scope: !459)
!462 = !DILocation(line: 332, column: 51, scope: !459)
!463 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN8Detached12promise_type11return_voidEv", scope: !287, file: !3, line: 10, type: !311, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !310, retainedNodes: !260)
!464 = !DILocalVariable(name: "this", arg: 1, scope: !463, type: !334, flags: DIFlagArtificial | DIFlagObjectPointer)
!465 = !DILocation(line: 0, scope: !463)
!466 = !DILocation(line: 10, column: 25, scope: !463)
!467 = distinct !DISubprogram(name: "unhandled_exception", linkageName: "_ZN8Detached12promise_type19unhandled_exceptionEv", scope: !287, file: !3, line: 11, type: !311, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !313, retainedNodes: !260)
!468 = !DILocalVariable(name: "this", arg: 1, scope: !467, type: !334, flags: DIFlagArtificial | DIFlagObjectPointer)
!469 = !DILocation(line: 0, scope: !467)
!470 = !DILocation(line: 11, column: 33, scope: !467)
!471 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN8Detached12promise_type13final_suspendEv", scope: !287, file: !3, line: 9, type: !294, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !309, retainedNodes: !260)
!472 = !DILocalVariable(name: "this", arg: 1, scope: !471, type: !334, flags: DIFlagArtificial | DIFlagObjectPointer)
!473 = !DILocation(line: 0, scope: !471)
!474 = !DILocation(line: 9, column: 51, scope: !471)
!475 = distinct !DISubprogram(linkageName: "_ZZ5greetiENK3$_0clEv.__await_suspend_wrapper__final", scope: !3, file: !3, type: !347, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !260)
!476 = !DILocalVariable(arg: 1, scope: !475, type: !83, flags: DIFlagArtificial)
!477 = !DILocation(line: 0, scope: !475)
!478 = !DILocalVariable(arg: 2, scope: !475, type: !83, flags: DIFlagArtificial)
!479 = !DILocation(line: 22, column: 3, scope: !475)
!480 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN8Detached12promise_typeEEC2Ev", scope: !359, file: !211, line: 199, type: !363, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !362, retainedNodes: !260)
!481 = !DILocalVariable(name: "this", arg: 1, scope: !480, type: !482, flags: DIFlagArtificial | DIFlagObjectPointer)
!482 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !359, size: 64)
!483 = !DILocation(line: 0, scope: !480)
!484 = !DILocation(line: 257, column: 13, scope: !480)
!485 = !DILocation(line: 199, column: 47, scope: !480)
!486 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !210, file: !211, line: 116, type: !235, scopeLine: 117, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !234, retainedNodes: !260)
!487 = !DILocalVariable(name: "__a", arg: 1, scope: !486, file: !211, line: 116, type: !83)
!488 = !DILocation(line: 116, column: 60, scope: !486)
!489 = !DILocalVariable(name: "__self", scope: !486, file: !211, line: 118, type: !210)
!490 = !DILocation(line: 118, column: 19, scope: !486)
!491 = !DILocation(line: 119, column: 21, scope: !486)
!492 = !DILocation(line: 119, column: 9, scope: !486)
!493 = !DILocation(line: 119, column: 19, scope: !486)
!494 = !DILocation(line: 120, column: 2, scope: !486)
!495 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN8Detached12promise_typeEE7addressEv", scope: !359, file: !211, line: 220, type: !378, scopeLine: 220, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !377, retainedNodes: !260)
!496 = !DILocalVariable(name: "this", arg: 1, scope: !495, type: !412, flags: DIFlagArtificial | DIFlagObjectPointer)
!497 = !DILocation(line: 0, scope: !495)
!498 = !DILocation(line: 220, column: 57, scope: !495)
!499 = !DILocation(line: 220, column: 50, scope: !495)
!500 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC2Ev", scope: !210, file: !211, line: 100, type: !216, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !215, retainedNodes: !260)
!501 = !DILocalVariable(name: "this", arg: 1, scope: !500, type: !502, flags: DIFlagArtificial | DIFlagObjectPointer)
!502 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !210, size: 64)
!503 = !DILocation(line: 0, scope: !500)
!504 = !DILocation(line: 100, column: 47, scope: !500)
!505 = !DILocation(line: 100, column: 61, scope: !500)

; The build, as clang reported it: {"version":"22.1.6","is_optimised":false,"is_thin_lto":false,"frames":{"_ZZ5greetiENK3$_0clEv":{"size":32,"align":8}},"elidable":{},"elided_in":{},"unoptimised":[],"unreadable":null,"checksum":1848982674}
