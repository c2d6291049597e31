; ModuleID = 'input.cpp'
source_filename = "input.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.task = type { %"struct.std::__n4861::coroutine_handle" }
%"struct.std::__n4861::coroutine_handle" = type { ptr }
%"struct.task::promise_type" = type { i8 }
%"struct.std::__n4861::suspend_never" = type { i8 }
%"struct.std::__n4861::suspend_always" = type { i8 }
%"struct.std::__n4861::coroutine_handle.0" = type { ptr }

$_ZN4task12promise_type17get_return_objectEv = comdat any

$_ZN4task12promise_type15initial_suspendEv = comdat any

$_ZNKSt7__n486113suspend_never11await_readyEv = comdat any

$_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE = comdat any

$_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv = comdat any

$_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv = comdat any

$_ZNKSt7__n486113suspend_never12await_resumeEv = comdat any

$_ZNKSt7__n486114suspend_always11await_readyEv = comdat any

$_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE = comdat any

$_ZNKSt7__n486114suspend_always12await_resumeEv = comdat any

$_ZN4task12promise_type11return_voidEv = comdat any

$_ZN4task12promise_type19unhandled_exceptionEv = comdat any

$__clang_call_terminate = comdat any

$_ZN4task12promise_type13final_suspendEv = comdat any

$_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv = comdat any

$_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_ = comdat any

$_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev = comdat any

$_ZNSt7__n486116coroutine_handleIvE12from_addressEPv = comdat any

$_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv = comdat any

$_ZNSt7__n486116coroutine_handleIvEC2Ev = comdat any

@__const._Z6phasesv.request = private unnamed_addr constant [64 x i8] c"request\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1
@.str = private unnamed_addr constant [4 x i8] c"%s\0A\00", align 1, !dbg !0

; Function Attrs: mustprogress presplitcoroutine uwtable
define dso_local i64 @_Z6phasesv() #0 personality ptr @__gxx_personality_v0 !dbg !139 {
entry:
  %retval = alloca %struct.task, align 8
  %__promise = alloca %"struct.task::promise_type", align 1
  %exn.slot = alloca ptr, align 8
  %ehselector.slot = alloca i32, align 4
  %ref.tmp = alloca %"struct.std::__n4861::suspend_never", align 1
  %undef.agg.tmp = alloca %"struct.std::__n4861::suspend_never", align 1
  %request = alloca [64 x i8], align 1
  %ref.tmp6 = alloca %"struct.std::__n4861::suspend_always", align 1
  %reply = alloca [48 x i8], align 1
  %ref.tmp17 = alloca %"struct.std::__n4861::suspend_always", align 1
  %ref.tmp36 = alloca %"struct.std::__n4861::suspend_never", align 1
  %undef.agg.tmp37 = alloca %"struct.std::__n4861::suspend_never", align 1
  %0 = call token @llvm.coro.id(i32 16, ptr %__promise, ptr null, ptr null), !dbg !161
  %1 = call i1 @llvm.coro.alloc(token %0), !dbg !161
  br i1 %1, label %coro.alloc, label %coro.init, !dbg !161

coro.alloc:                                       ; preds = %entry
  %2 = call i64 @llvm.coro.size.i64(), !dbg !162
  %call = call noalias noundef nonnull ptr @_Znwm(i64 noundef %2) #17, !dbg !162
  br label %coro.init, !dbg !161

coro.init:                                        ; preds = %coro.alloc, %entry
  %3 = phi ptr [ null, %entry ], [ %call, %coro.alloc ], !dbg !161
  %4 = call ptr @llvm.coro.begin(token %0, ptr %3), !dbg !161
  call void @llvm.lifetime.start.p0(ptr %__promise) #2, !dbg !162
    #dbg_declare(ptr %__promise, !143, !DIExpression(), !163)
  %call1 = invoke i64 @_ZN4task12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont unwind label %lpad, !dbg !162

invoke.cont:                                      ; preds = %coro.init
  %coerce.dive = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !162
  %coerce.dive2 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coerce.dive, i32 0, i32 0, !dbg !162
  %coerce.val.ip = inttoptr i64 %call1 to ptr, !dbg !162
  store ptr %coerce.val.ip, ptr %coerce.dive2, align 8, !dbg !162
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !162
  invoke void @_ZN4task12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont4 unwind label %lpad3, !dbg !162

invoke.cont4:                                     ; preds = %invoke.cont
  %call5 = call noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !162
  br i1 %call5, label %init.ready, label %init.suspend, !dbg !162

init.suspend:                                     ; preds = %invoke.cont4
  %5 = call token @llvm.coro.save(ptr null), !dbg !162
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp, ptr %4, ptr @_Z6phasesv.__await_suspend_wrapper__init) #2, !dbg !162
  %6 = call i8 @llvm.coro.suspend(token %5, i1 false), !dbg !162
  switch i8 %6, label %coro.ret [
    i8 0, label %init.ready
    i8 1, label %init.cleanup
  ], !dbg !162

init.cleanup:                                     ; preds = %init.suspend
  br label %cleanup, !dbg !162

lpad:                                             ; preds = %coro.init
  %7 = landingpad { ptr, i32 }
          cleanup, !dbg !164
  %8 = extractvalue { ptr, i32 } %7, 0, !dbg !164
  store ptr %8, ptr %exn.slot, align 8, !dbg !164
  %9 = extractvalue { ptr, i32 } %7, 1, !dbg !164
  store i32 %9, ptr %ehselector.slot, align 4, !dbg !164
  br label %ehcleanup44, !dbg !164

lpad3:                                            ; preds = %invoke.cont
  %10 = landingpad { ptr, i32 }
          cleanup, !dbg !164
  %11 = extractvalue { ptr, i32 } %10, 0, !dbg !164
  store ptr %11, ptr %exn.slot, align 8, !dbg !164
  %12 = extractvalue { ptr, i32 } %10, 1, !dbg !164
  store i32 %12, ptr %ehselector.slot, align 4, !dbg !164
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !162
  br label %ehcleanup, !dbg !162

init.ready:                                       ; preds = %init.suspend, %invoke.cont4
  call void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !162
  br label %cleanup, !dbg !162

cleanup:                                          ; preds = %init.ready, %init.cleanup
  %cleanup.dest.slot.0 = phi i32 [ 0, %init.ready ], [ 2, %init.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !162
  switch i32 %cleanup.dest.slot.0, label %cleanup43 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  call void @llvm.lifetime.start.p0(ptr %request) #2, !dbg !165
    #dbg_declare(ptr %request, !150, !DIExpression(), !166)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %request, ptr align 1 @__const._Z6phasesv.request, i64 64, i1 false), !dbg !166
  call void @llvm.lifetime.start.p0(ptr %ref.tmp6) #2, !dbg !167
  %call7 = call noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp6) #2, !dbg !167
  br i1 %call7, label %await.ready, label %await.suspend, !dbg !168

await.suspend:                                    ; preds = %cleanup.cont
  %13 = call token @llvm.coro.save(ptr null), !dbg !168
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp6, ptr %4, ptr @_Z6phasesv.__await_suspend_wrapper__await) #2, !dbg !168
  %14 = call i8 @llvm.coro.suspend(token %13, i1 false), !dbg !168
  switch i8 %14, label %coro.ret [
    i8 0, label %await.ready
    i8 1, label %await.cleanup
  ], !dbg !168

await.cleanup:                                    ; preds = %await.suspend
  br label %cleanup8, !dbg !168

await.ready:                                      ; preds = %await.suspend, %cleanup.cont
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp6) #2, !dbg !167
  br label %cleanup8, !dbg !168

cleanup8:                                         ; preds = %await.ready, %await.cleanup
  %cleanup.dest.slot.1 = phi i32 [ 0, %await.ready ], [ 2, %await.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp6) #2, !dbg !168
  switch i32 %cleanup.dest.slot.1, label %cleanup14 [
    i32 0, label %cleanup.cont10
  ]

cleanup.cont10:                                   ; preds = %cleanup8
  %arraydecay = getelementptr inbounds [64 x i8], ptr %request, i64 0, i64 0, !dbg !169
  %call13 = invoke i32 (ptr, ...) @printf(ptr noundef @.str, ptr noundef %arraydecay)
          to label %invoke.cont12 unwind label %lpad11, !dbg !170

invoke.cont12:                                    ; preds = %cleanup.cont10
  br label %cleanup14, !dbg !171

cleanup14:                                        ; preds = %invoke.cont12, %cleanup8
  %cleanup.dest.slot.2 = phi i32 [ %cleanup.dest.slot.1, %cleanup8 ], [ 0, %invoke.cont12 ], !dbg !172
  call void @llvm.lifetime.end.p0(ptr %request) #2, !dbg !171
  switch i32 %cleanup.dest.slot.2, label %cleanup43 [
    i32 0, label %cleanup.cont16
  ]

cleanup.cont16:                                   ; preds = %cleanup14
  call void @llvm.lifetime.start.p0(ptr %reply) #2, !dbg !173
    #dbg_declare(ptr %reply, !156, !DIExpression(), !174)
  call void @llvm.memset.p0.i64(ptr align 1 %reply, i8 0, i64 48, i1 false), !dbg !174
  %15 = getelementptr inbounds [48 x i8], ptr %reply, i32 0, i32 0, !dbg !174
  store i8 114, ptr %15, align 1, !dbg !174
  %16 = getelementptr inbounds [48 x i8], ptr %reply, i32 0, i32 1, !dbg !174
  store i8 101, ptr %16, align 1, !dbg !174
  %17 = getelementptr inbounds [48 x i8], ptr %reply, i32 0, i32 2, !dbg !174
  store i8 112, ptr %17, align 1, !dbg !174
  %18 = getelementptr inbounds [48 x i8], ptr %reply, i32 0, i32 3, !dbg !174
  store i8 108, ptr %18, align 1, !dbg !174
  %19 = getelementptr inbounds [48 x i8], ptr %reply, i32 0, i32 4, !dbg !174
  store i8 121, ptr %19, align 1, !dbg !174
  call void @llvm.lifetime.start.p0(ptr %ref.tmp17) #2, !dbg !175
  %call18 = call noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp17) #2, !dbg !175
  br i1 %call18, label %await2.ready, label %await2.suspend, !dbg !176

await2.suspend:                                   ; preds = %cleanup.cont16
  %20 = call token @llvm.coro.save(ptr null), !dbg !176
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp17, ptr %4, ptr @_Z6phasesv.__await_suspend_wrapper__await2) #2, !dbg !176
  %21 = call i8 @llvm.coro.suspend(token %20, i1 false), !dbg !176
  switch i8 %21, label %coro.ret [
    i8 0, label %await2.ready
    i8 1, label %await2.cleanup
  ], !dbg !176

await2.cleanup:                                   ; preds = %await2.suspend
  br label %cleanup19, !dbg !176

lpad11:                                           ; preds = %cleanup.cont10
  %22 = landingpad { ptr, i32 }
          catch ptr null, !dbg !177
  %23 = extractvalue { ptr, i32 } %22, 0, !dbg !177
  store ptr %23, ptr %exn.slot, align 8, !dbg !177
  %24 = extractvalue { ptr, i32 } %22, 1, !dbg !177
  store i32 %24, ptr %ehselector.slot, align 4, !dbg !177
  call void @llvm.lifetime.end.p0(ptr %request) #2, !dbg !171
  br label %catch, !dbg !171

await2.ready:                                     ; preds = %await2.suspend, %cleanup.cont16
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp17) #2, !dbg !175
  br label %cleanup19, !dbg !176

cleanup19:                                        ; preds = %await2.ready, %await2.cleanup
  %cleanup.dest.slot.3 = phi i32 [ 0, %await2.ready ], [ 2, %await2.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp17) #2, !dbg !176
  switch i32 %cleanup.dest.slot.3, label %cleanup26 [
    i32 0, label %cleanup.cont21
  ]

cleanup.cont21:                                   ; preds = %cleanup19
  %arraydecay22 = getelementptr inbounds [48 x i8], ptr %reply, i64 0, i64 0, !dbg !178
  %call25 = invoke i32 (ptr, ...) @printf(ptr noundef @.str, ptr noundef %arraydecay22)
          to label %invoke.cont24 unwind label %lpad23, !dbg !179

invoke.cont24:                                    ; preds = %cleanup.cont21
  br label %cleanup26, !dbg !180

cleanup26:                                        ; preds = %invoke.cont24, %cleanup19
  %cleanup.dest.slot.4 = phi i32 [ %cleanup.dest.slot.3, %cleanup19 ], [ 0, %invoke.cont24 ], !dbg !172
  call void @llvm.lifetime.end.p0(ptr %reply) #2, !dbg !180
  switch i32 %cleanup.dest.slot.4, label %cleanup43 [
    i32 0, label %cleanup.cont28
  ]

cleanup.cont28:                                   ; preds = %cleanup26
  invoke void @_ZN4task12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont30 unwind label %lpad29, !dbg !162

invoke.cont30:                                    ; preds = %cleanup.cont28
  br label %coro.final, !dbg !162

lpad23:                                           ; preds = %cleanup.cont21
  %25 = landingpad { ptr, i32 }
          catch ptr null, !dbg !181
  %26 = extractvalue { ptr, i32 } %25, 0, !dbg !181
  store ptr %26, ptr %exn.slot, align 8, !dbg !181
  %27 = extractvalue { ptr, i32 } %25, 1, !dbg !181
  store i32 %27, ptr %ehselector.slot, align 4, !dbg !181
  call void @llvm.lifetime.end.p0(ptr %reply) #2, !dbg !180
  br label %catch, !dbg !180

lpad29:                                           ; preds = %cleanup.cont28
  %28 = landingpad { ptr, i32 }
          catch ptr null, !dbg !164
  %29 = extractvalue { ptr, i32 } %28, 0, !dbg !164
  store ptr %29, ptr %exn.slot, align 8, !dbg !164
  %30 = extractvalue { ptr, i32 } %28, 1, !dbg !164
  store i32 %30, ptr %ehselector.slot, align 4, !dbg !164
  br label %catch, !dbg !164

catch:                                            ; preds = %lpad29, %lpad23, %lpad11
  %exn = load ptr, ptr %exn.slot, align 8, !dbg !162
  %31 = call ptr @__cxa_begin_catch(ptr %exn) #2, !dbg !162
  invoke void @_ZN4task12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont32 unwind label %lpad31, !dbg !162

invoke.cont32:                                    ; preds = %catch
  invoke void @__cxa_end_catch()
          to label %invoke.cont34 unwind label %lpad33, !dbg !162

invoke.cont34:                                    ; preds = %invoke.cont32
  br label %try.cont, !dbg !162

try.cont:                                         ; preds = %invoke.cont34
  br label %coro.final, !dbg !162

coro.final:                                       ; preds = %try.cont, %invoke.cont30
  call void @llvm.lifetime.start.p0(ptr %ref.tmp36) #2, !dbg !162
  call void @_ZN4task12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise) #2, !dbg !162
  %call38 = call noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp36) #2, !dbg !162
  br i1 %call38, label %final.ready, label %final.suspend, !dbg !162

final.suspend:                                    ; preds = %coro.final
  %32 = call token @llvm.coro.save(ptr null), !dbg !162
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp36, ptr %4, ptr @_Z6phasesv.__await_suspend_wrapper__final) #2, !dbg !162
  %33 = call i8 @llvm.coro.suspend(token %32, i1 true), !dbg !162
  switch i8 %33, label %coro.ret [
    i8 0, label %final.ready
    i8 1, label %final.cleanup
  ], !dbg !162

final.cleanup:                                    ; preds = %final.suspend
  br label %cleanup39, !dbg !162

lpad31:                                           ; preds = %catch
  %34 = landingpad { ptr, i32 }
          cleanup, !dbg !164
  %35 = extractvalue { ptr, i32 } %34, 0, !dbg !164
  store ptr %35, ptr %exn.slot, align 8, !dbg !164
  %36 = extractvalue { ptr, i32 } %34, 1, !dbg !164
  store i32 %36, ptr %ehselector.slot, align 4, !dbg !164
  invoke void @__cxa_end_catch()
          to label %invoke.cont35 unwind label %terminate.lpad, !dbg !162

lpad33:                                           ; preds = %invoke.cont32
  %37 = landingpad { ptr, i32 }
          cleanup, !dbg !164
  %38 = extractvalue { ptr, i32 } %37, 0, !dbg !164
  store ptr %38, ptr %exn.slot, align 8, !dbg !164
  %39 = extractvalue { ptr, i32 } %37, 1, !dbg !164
  store i32 %39, ptr %ehselector.slot, align 4, !dbg !164
  br label %ehcleanup, !dbg !164

invoke.cont35:                                    ; preds = %lpad31
  br label %ehcleanup, !dbg !162

final.ready:                                      ; preds = %final.suspend, %coro.final
  call void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp36) #2, !dbg !162
  br label %cleanup39, !dbg !162

cleanup39:                                        ; preds = %final.ready, %final.cleanup
  %cleanup.dest.slot.5 = phi i32 [ 0, %final.ready ], [ 2, %final.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp36) #2, !dbg !162
  switch i32 %cleanup.dest.slot.5, label %cleanup43 [
    i32 0, label %cleanup.cont41
  ]

cleanup.cont41:                                   ; preds = %cleanup39
  br label %cleanup43, !dbg !162

cleanup43:                                        ; preds = %cleanup.cont41, %cleanup39, %cleanup26, %cleanup14, %cleanup
  %cleanup.dest.slot.6 = phi i32 [ %cleanup.dest.slot.0, %cleanup ], [ %cleanup.dest.slot.2, %cleanup14 ], [ %cleanup.dest.slot.4, %cleanup26 ], [ %cleanup.dest.slot.5, %cleanup39 ], [ 0, %cleanup.cont41 ], !dbg !163
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !162
  %40 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !162
  %41 = icmp ne ptr %40, null, !dbg !162
  br i1 %41, label %coro.free, label %after.coro.free, !dbg !162

coro.free:                                        ; preds = %cleanup43
  %42 = call i64 @llvm.coro.size.i64(), !dbg !162
  call void @_ZdlPvm(ptr noundef %40, i64 noundef %42) #2, !dbg !162
  br label %after.coro.free, !dbg !162

after.coro.free:                                  ; preds = %cleanup43, %coro.free
  switch i32 %cleanup.dest.slot.6, label %unreachable [
    i32 0, label %cleanup.cont47
    i32 2, label %coro.ret
  ]

cleanup.cont47:                                   ; preds = %after.coro.free
  br label %coro.ret, !dbg !162

coro.ret:                                         ; preds = %cleanup.cont47, %after.coro.free, %final.suspend, %await2.suspend, %await.suspend, %init.suspend
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !162
  %coerce.dive51 = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !162
  %coerce.dive52 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coerce.dive51, i32 0, i32 0, !dbg !162
  %43 = load ptr, ptr %coerce.dive52, align 8, !dbg !162
  %coerce.val.pi = ptrtoint ptr %43 to i64, !dbg !162
  ret i64 %coerce.val.pi, !dbg !162

ehcleanup:                                        ; preds = %invoke.cont35, %lpad33, %lpad3
  call void @llvm.coro.end(ptr null, i1 true, token none), !dbg !162
  %44 = call i1 @llvm.coro.is_in_ramp(), !dbg !162
  br i1 %44, label %cleanup.cont42, label %eh.resume, !dbg !162

cleanup.cont42:                                   ; preds = %ehcleanup
  br label %ehcleanup44, !dbg !162

ehcleanup44:                                      ; preds = %cleanup.cont42, %lpad
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !162
  %45 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !162
  %46 = icmp ne ptr %45, null, !dbg !162
  br i1 %46, label %coro.free49, label %after.coro.free50, !dbg !162

coro.free49:                                      ; preds = %ehcleanup44
  %47 = call i64 @llvm.coro.size.i64(), !dbg !162
  call void @_ZdlPvm(ptr noundef %45, i64 noundef %47) #2, !dbg !162
  br label %after.coro.free50, !dbg !162

after.coro.free50:                                ; preds = %ehcleanup44, %coro.free49
  br label %eh.resume, !dbg !162

eh.resume:                                        ; preds = %after.coro.free50, %ehcleanup
  %exn53 = load ptr, ptr %exn.slot, align 8, !dbg !162
  %sel = load i32, ptr %ehselector.slot, align 4, !dbg !162
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn53, 0, !dbg !162
  %lpad.val54 = insertvalue { ptr, i32 } %lpad.val, i32 %sel, 1, !dbg !162
  resume { ptr, i32 } %lpad.val54, !dbg !162

terminate.lpad:                                   ; preds = %lpad31
  %48 = landingpad { ptr, i32 }
          catch ptr null, !dbg !162
  %49 = extractvalue { ptr, i32 } %48, 0, !dbg !162
  call void @__clang_call_terminate(ptr %49) #18, !dbg !162
  unreachable, !dbg !162

unreachable:                                      ; preds = %after.coro.free
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare token @llvm.coro.id(i32, ptr readnone, ptr readonly captures(none), ptr) #1

; Function Attrs: nounwind
declare i1 @llvm.coro.alloc(token) #2

; Function Attrs: nobuiltin allocsize(0)
declare !dbg !182 noundef nonnull ptr @_Znwm(i64 noundef) #3

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #4

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr writeonly) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local i64 @_ZN4task12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !186 {
entry:
  %retval = alloca %struct.task, align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !190
    #dbg_declare(ptr %this.addr, !188, !DIExpression(), !193)
  %this1 = load ptr, ptr %this.addr, align 8
  %coroutine = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !194
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 1 dereferenceable(1) %this1), !dbg !195
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coroutine, i32 0, i32 0, !dbg !196
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !197
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !198
  %coerce.dive2 = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !199
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coerce.dive2, i32 0, i32 0, !dbg !199
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !200
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !201
  ret i64 %coerce.val.pi, !dbg !202
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !203 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !190
    #dbg_declare(ptr %this.addr, !205, !DIExpression(), !206)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !207
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !208 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !212
    #dbg_declare(ptr %this.addr, !210, !DIExpression(), !214)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 true, !dbg !215
}

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #8

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6phasesv.__await_suspend_wrapper__init(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !216 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !221
    #dbg_declare(ptr %.addr, !219, !DIExpression(), !222)
  store ptr %1, ptr %.addr1, align 8, !tbaa !221
    #dbg_declare(ptr %.addr1, !220, !DIExpression(), !222)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !223
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !223
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !223
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !223
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !223
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !223
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !223
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !223
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !223
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !223
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !223
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !223
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !223
  ret void, !dbg !224
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) #7 comdat !dbg !225 {
entry:
  %0 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %0, i32 0, i32 0
  store ptr %.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !212
    #dbg_declare(ptr %this.addr, !227, !DIExpression(), !229)
    #dbg_declare(ptr %0, !228, !DIExpression(), !230)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !231
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %__a) #7 comdat !dbg !232 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %__a.addr = alloca ptr, align 8
  store ptr %__a, ptr %__a.addr, align 8, !tbaa !221
    #dbg_declare(ptr %__a.addr, !234, !DIExpression(), !236)
    #dbg_declare(ptr %retval, !235, !DIExpression(), !237)
  call void @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !237
  %0 = load ptr, ptr %__a.addr, align 8, !dbg !238, !tbaa !221
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !239
  store ptr %0, ptr %_M_fr_ptr, align 8, !dbg !240, !tbaa !241
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !243
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !244
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !245
  ret i64 %coerce.val.pi, !dbg !246
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !247 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !251
    #dbg_declare(ptr %this.addr, !249, !DIExpression(), !253)
  %this1 = load ptr, ptr %this.addr, align 8
  %call = call noundef ptr @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this1) #2, !dbg !254
  %call2 = call i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %call) #2, !dbg !255
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !256
  %coerce.val.ip = inttoptr i64 %call2 to ptr, !dbg !257
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !258
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !259
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !260
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !261
  ret i64 %coerce.val.pi, !dbg !262
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

declare void @llvm.coro.await.suspend.void(ptr, ptr, ptr)

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #2

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !263 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !212
    #dbg_declare(ptr %this.addr, !265, !DIExpression(), !266)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !267
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #10

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !268 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !285
    #dbg_declare(ptr %this.addr, !283, !DIExpression(), !287)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 false, !dbg !288
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6phasesv.__await_suspend_wrapper__await(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !289 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !221
    #dbg_declare(ptr %.addr, !291, !DIExpression(), !293)
  store ptr %1, ptr %.addr1, align 8, !tbaa !221
    #dbg_declare(ptr %.addr1, !292, !DIExpression(), !293)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !294
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !294
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !294
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !294
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !294
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !294
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !294
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !294
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !294
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !294
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !294
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !294
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !294
  ret void, !dbg !295
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) #7 comdat !dbg !296 {
entry:
  %0 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %0, i32 0, i32 0
  store ptr %.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !285
    #dbg_declare(ptr %this.addr, !298, !DIExpression(), !300)
    #dbg_declare(ptr %0, !299, !DIExpression(), !301)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !302
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !303 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !285
    #dbg_declare(ptr %this.addr, !305, !DIExpression(), !306)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !307
}

declare !dbg !308 i32 @printf(ptr noundef, ...) #11

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #12

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6phasesv.__await_suspend_wrapper__await2(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !313 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !221
    #dbg_declare(ptr %.addr, !315, !DIExpression(), !317)
  store ptr %1, ptr %.addr1, align 8, !tbaa !221
    #dbg_declare(ptr %.addr1, !316, !DIExpression(), !317)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !318
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !318
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !318
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !318
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !318
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !318
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !318
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !318
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !318
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !318
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !318
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !318
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !318
  ret void, !dbg !319
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !320 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !190
    #dbg_declare(ptr %this.addr, !322, !DIExpression(), !323)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !324
}

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !325 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !190
    #dbg_declare(ptr %this.addr, !327, !DIExpression(), !328)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !329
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
define linkonce_odr dso_local void @_ZN4task12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !330 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !190
    #dbg_declare(ptr %this.addr, !332, !DIExpression(), !333)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !334
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6phasesv.__await_suspend_wrapper__final(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !335 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !221
    #dbg_declare(ptr %.addr, !337, !DIExpression(), !339)
  store ptr %1, ptr %.addr1, align 8, !tbaa !221
    #dbg_declare(ptr %.addr1, !338, !DIExpression(), !339)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !340
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !340
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !340
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !340
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !340
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !340
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !340
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !340
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !340
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !340
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !340
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !340
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !340
  ret void, !dbg !341
}

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #2

; Function Attrs: nounwind memory(none)
declare i1 @llvm.coro.is_in_ramp() #4

; Function Attrs: nobuiltin nounwind
declare !dbg !342 void @_ZdlPvm(ptr noundef, i64 noundef) #14

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr readonly captures(none)) #15

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #16 !dbg !345 {
entry:
  %running = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %ref.tmp = alloca %struct.task, align 8
  call void @llvm.lifetime.start.p0(ptr %running) #2, !dbg !350
    #dbg_declare(ptr %running, !349, !DIExpression(), !351)
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !352
  %call = call i64 @_Z6phasesv(), !dbg !353
  %coerce.dive = getelementptr inbounds nuw %struct.task, ptr %ref.tmp, i32 0, i32 0, !dbg !352
  %coerce.dive1 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coerce.dive, i32 0, i32 0, !dbg !352
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !354
  store ptr %coerce.val.ip, ptr %coerce.dive1, align 8, !dbg !355
  %coroutine = getelementptr inbounds nuw %struct.task, ptr %ref.tmp, i32 0, i32 0, !dbg !356
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %running, ptr align 8 %coroutine, i64 8, i1 false), !dbg !355, !tbaa.struct !357
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !352
  call void @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %running), !dbg !358
  call void @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %running), !dbg !359
  call void @llvm.lifetime.end.p0(ptr %running) #2, !dbg !360
  ret i32 0, !dbg !361
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !362 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !251
    #dbg_declare(ptr %this.addr, !364, !DIExpression(), !365)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !366
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !366, !tbaa !241
  call void @llvm.coro.resume(ptr %0), !dbg !367
  ret void, !dbg !368
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 1 dereferenceable(1) %__p) #7 comdat !dbg !369 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %__p.addr = alloca ptr, align 8
  store ptr %__p, ptr %__p.addr, align 8, !tbaa !190
    #dbg_declare(ptr %__p.addr, !371, !DIExpression(), !373)
    #dbg_declare(ptr %retval, !372, !DIExpression(), !374)
  call void @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !374
  %0 = load ptr, ptr %__p.addr, align 8, !dbg !375, !tbaa !190, !nonnull !146
  %1 = call ptr @llvm.coro.promise(ptr %0, i32 1, i1 true), !dbg !376
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !377
  store ptr %1, ptr %_M_fr_ptr, align 8, !dbg !378, !tbaa !241
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !379
  %2 = load ptr, ptr %coerce.dive, align 8, !dbg !380
  %coerce.val.pi = ptrtoint ptr %2 to i64, !dbg !381
  ret i64 %coerce.val.pi, !dbg !382
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !383 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !251
    #dbg_declare(ptr %this.addr, !385, !DIExpression(), !387)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !388
  store ptr null, ptr %_M_fr_ptr, align 8, !dbg !389, !tbaa !241
  ret void, !dbg !390
}

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.promise(ptr captures(none), i32, i1) #4

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %__a) #7 comdat !dbg !391 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %__a.addr = alloca ptr, align 8
  store ptr %__a, ptr %__a.addr, align 8, !tbaa !221
    #dbg_declare(ptr %__a.addr, !393, !DIExpression(), !395)
    #dbg_declare(ptr %retval, !394, !DIExpression(), !396)
  call void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !396
  %0 = load ptr, ptr %__a.addr, align 8, !dbg !397, !tbaa !221
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !398
  store ptr %0, ptr %_M_fr_ptr, align 8, !dbg !399, !tbaa !400
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !402
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !403
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !404
  ret i64 %coerce.val.pi, !dbg !405
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !406 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !251
    #dbg_declare(ptr %this.addr, !408, !DIExpression(), !409)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !410
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !411, !tbaa !241
  ret ptr %0, !dbg !412
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !413 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !417
    #dbg_declare(ptr %this.addr, !415, !DIExpression(), !419)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %this1, i32 0, i32 0, !dbg !420
  store ptr null, ptr %_M_fr_ptr, align 8, !dbg !421, !tbaa !400
  ret void, !dbg !422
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
!llvm.module.flags = !{!127, !128, !129, !130, !131, !132, !133}
!llvm.ident = !{!134}
!llvm.errno.tbaa = !{!135}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 21, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "9ff74a1d236cd4f6a0f55879e5522486")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 32, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!5 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!6 = !{!7}
!7 = !DISubrange(count: 4)
!8 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !9, globals: !126, splitDebugInlining: false, nameTableKind: None)
!9 = !{!10, !11, !52}
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!11 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !13, file: !12, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !15, templateParams: !50, identifier: "_ZTSNSt7__n486116coroutine_handleIvEE")
!12 = !DIFile(filename: "/usr/include/c++/coroutine", directory: "")
!13 = !DINamespace(name: "__n4861", scope: !14, exportSymbols: true)
!14 = !DINamespace(name: "std", scope: null)
!15 = !{!16, !18, !22, !28, !32, !37, !40, !44, !45, !48, !49}
!16 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !11, file: !12, line: 140, baseType: !17, size: 64, flags: DIFlagProtected)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!18 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4Ev", scope: !11, file: !12, line: 100, type: !19, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!19 = !DISubroutineType(types: !20)
!20 = !{null, !21}
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!22 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4EDn", scope: !11, file: !12, line: 102, type: !23, scopeLine: 102, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!23 = !DISubroutineType(types: !24)
!24 = !{null, !21, !25}
!25 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !14, file: !26, line: 302, baseType: !27)
!26 = !DIFile(filename: "/usr/include/c++/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "fd0c235258299de84551be61e6e8eb87")
!27 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!28 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIvEaSEDn", scope: !11, file: !12, line: 106, type: !29, scopeLine: 106, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!29 = !DISubroutineType(types: !30)
!30 = !{!31, !21, !25}
!31 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !11, size: 64)
!32 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7addressEv", scope: !11, file: !12, line: 114, type: !33, scopeLine: 114, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!33 = !DISubroutineType(types: !34)
!34 = !{!17, !35}
!35 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !36, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!36 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!37 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !11, file: !12, line: 116, type: !38, scopeLine: 116, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!38 = !DISubroutineType(types: !39)
!39 = !{!11, !17}
!40 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIvEcvbEv", scope: !11, file: !12, line: 125, type: !41, scopeLine: 125, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!41 = !DISubroutineType(types: !42)
!42 = !{!43, !35}
!43 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!44 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIvE4doneEv", scope: !11, file: !12, line: 130, type: !41, scopeLine: 130, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIvEclEv", scope: !11, file: !12, line: 133, type: !46, scopeLine: 133, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!46 = !DISubroutineType(types: !47)
!47 = !{null, !35}
!48 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !11, file: !12, line: 135, type: !46, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!49 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7destroyEv", scope: !11, file: !12, line: 137, type: !46, scopeLine: 137, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!50 = !{!51}
!51 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!52 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<task::promise_type>", scope: !13, file: !12, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !53, templateParams: !124, identifier: "_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE")
!53 = !{!54, !55, !59, !62, !97, !101, !106, !109, !112, !115, !116, !119, !120, !121}
!54 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !52, file: !12, line: 257, baseType: !17, size: 64, flags: DIFlagPrivate)
!55 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4Ev", scope: !52, file: !12, line: 199, type: !56, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!56 = !DISubroutineType(types: !57)
!57 = !{null, !58}
!58 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!59 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4EDn", scope: !52, file: !12, line: 201, type: !60, scopeLine: 201, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!60 = !DISubroutineType(types: !61)
!61 = !{null, !58, !25}
!62 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !52, file: !12, line: 204, type: !63, scopeLine: 204, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!63 = !DISubroutineType(types: !64)
!64 = !{!52, !65}
!65 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !66, size: 64)
!66 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !67, file: !2, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !71, identifier: "_ZTSN4task12promise_typeE")
!67 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "task", file: !2, line: 5, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !68, identifier: "_ZTS4task")
!68 = !{!69}
!69 = !DIDerivedType(tag: DW_TAG_member, name: "coroutine", scope: !67, file: !2, line: 14, baseType: !70, size: 64)
!70 = !DIDerivedType(tag: DW_TAG_typedef, name: "handle", scope: !67, file: !2, line: 13, baseType: !52)
!71 = !{!72, !76, !92, !93, !96}
!72 = !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !66, file: !2, line: 7, type: !73, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!73 = !DISubroutineType(types: !74)
!74 = !{!67, !75}
!75 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!76 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !66, file: !2, line: 8, type: !77, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!77 = !DISubroutineType(types: !78)
!78 = !{!79, !75}
!79 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_never", scope: !13, file: !12, line: 335, size: 8, flags: DIFlagTypePassByValue, elements: !80, identifier: "_ZTSNSt7__n486113suspend_neverE")
!80 = !{!81, !86, !89}
!81 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !79, file: !12, line: 337, type: !82, scopeLine: 337, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!82 = !DISubroutineType(types: !83)
!83 = !{!43, !84}
!84 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !85, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!85 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !79)
!86 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !79, file: !12, line: 339, type: !87, scopeLine: 339, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!87 = !DISubroutineType(types: !88)
!88 = !{null, !84, !11}
!89 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !79, file: !12, line: 341, type: !90, scopeLine: 341, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!90 = !DISubroutineType(types: !91)
!91 = !{null, !84}
!92 = !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !66, file: !2, line: 9, type: !77, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!93 = !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !66, file: !2, line: 10, type: !94, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!94 = !DISubroutineType(types: !95)
!95 = !{null, !75}
!96 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN4task12promise_type19unhandled_exceptionEv", scope: !66, file: !2, line: 11, type: !94, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!97 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEaSEDn", scope: !52, file: !12, line: 212, type: !98, scopeLine: 212, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!98 = !DISubroutineType(types: !99)
!99 = !{!100, !58, !25}
!100 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !52, size: 64)
!101 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !52, file: !12, line: 220, type: !102, scopeLine: 220, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!102 = !DISubroutineType(types: !103)
!103 = !{!17, !104}
!104 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !105, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!105 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !52)
!106 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !52, file: !12, line: 222, type: !107, scopeLine: 222, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!107 = !DISubroutineType(types: !108)
!108 = !{!52, !17}
!109 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !52, file: !12, line: 230, type: !110, scopeLine: 230, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!110 = !DISubroutineType(types: !111)
!111 = !{!11, !104}
!112 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvbEv", scope: !52, file: !12, line: 234, type: !113, scopeLine: 234, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!113 = !DISubroutineType(types: !114)
!114 = !{!43, !104}
!115 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE4doneEv", scope: !52, file: !12, line: 239, type: !113, scopeLine: 239, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!116 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEclEv", scope: !52, file: !12, line: 242, type: !117, scopeLine: 242, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!117 = !DISubroutineType(types: !118)
!118 = !{null, !104}
!119 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !52, file: !12, line: 244, type: !117, scopeLine: 244, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!120 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7destroyEv", scope: !52, file: !12, line: 246, type: !117, scopeLine: 246, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!121 = !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7promiseEv", scope: !52, file: !12, line: 249, type: !122, scopeLine: 249, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!122 = !DISubroutineType(types: !123)
!123 = !{!65, !104}
!124 = !{!125}
!125 = !DITemplateTypeParameter(name: "_Promise", type: !66)
!126 = !{!0}
!127 = !{i32 7, !"Dwarf Version", i32 5}
!128 = !{i32 2, !"Debug Info Version", i32 3}
!129 = !{i32 1, !"wchar_size", i32 4}
!130 = !{i32 8, !"PIC Level", i32 2}
!131 = !{i32 7, !"PIE Level", i32 2}
!132 = !{i32 7, !"uwtable", i32 2}
!133 = !{i32 7, !"frame-pointer", i32 4}
!134 = !{!"clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)"}
!135 = !{!136, !136, i64 0}
!136 = !{!"int", !137, i64 0}
!137 = !{!"omnipotent char", !138, i64 0}
!138 = !{!"Simple C++ TBAA"}
!139 = distinct !DISubprogram(name: "phases", linkageName: "_Z6phasesv", scope: !2, file: !2, line: 17, type: !140, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !142)
!140 = !DISubroutineType(types: !141)
!141 = !{!67}
!142 = !{!143, !150, !156}
!143 = !DILocalVariable(name: "__promise", scope: !139, type: !144, flags: DIFlagArtificial)
!144 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !145, file: !12, line: 84, baseType: !66)
!145 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_impl<task, void>", scope: !13, file: !12, line: 78, size: 8, flags: DIFlagTypePassByValue, elements: !146, templateParams: !147, identifier: "_ZTSNSt7__n486123__coroutine_traits_implI4taskvEE")
!146 = !{}
!147 = !{!148, !149}
!148 = !DITemplateTypeParameter(name: "_Result", type: !67)
!149 = !DITemplateTypeParameter(type: null, defaulted: true)
!150 = !DILocalVariable(name: "request", scope: !151, file: !2, line: 19, type: !153)
!151 = distinct !DILexicalBlock(scope: !152, file: !2, line: 18, column: 3)
!152 = distinct !DILexicalBlock(scope: !139, file: !2, line: 17, column: 15)
!153 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 512, elements: !154)
!154 = !{!155}
!155 = !DISubrange(count: 64)
!156 = !DILocalVariable(name: "reply", scope: !157, file: !2, line: 24, type: !158)
!157 = distinct !DILexicalBlock(scope: !152, file: !2, line: 23, column: 3)
!158 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 384, elements: !159)
!159 = !{!160}
!160 = !DISubrange(count: 48)
!161 = !DILocation(line: 17, column: 15, scope: !139)
!162 = !DILocation(line: 17, column: 6, scope: !139)
!163 = !DILocation(line: 0, scope: !139)
!164 = !DILocation(line: 28, column: 1, scope: !139)
!165 = !DILocation(line: 19, column: 5, scope: !151)
!166 = !DILocation(line: 19, column: 10, scope: !151)
!167 = !DILocation(line: 20, column: 14, scope: !151)
!168 = !DILocation(line: 20, column: 5, scope: !151)
!169 = !DILocation(line: 21, column: 20, scope: !151)
!170 = !DILocation(line: 21, column: 5, scope: !151)
!171 = !DILocation(line: 22, column: 3, scope: !152)
!172 = !DILocation(line: 0, scope: !152)
!173 = !DILocation(line: 24, column: 5, scope: !157)
!174 = !DILocation(line: 24, column: 10, scope: !157)
!175 = !DILocation(line: 25, column: 14, scope: !157)
!176 = !DILocation(line: 25, column: 5, scope: !157)
!177 = !DILocation(line: 28, column: 1, scope: !151)
!178 = !DILocation(line: 26, column: 20, scope: !157)
!179 = !DILocation(line: 26, column: 5, scope: !157)
!180 = !DILocation(line: 27, column: 3, scope: !152)
!181 = !DILocation(line: 28, column: 1, scope: !157)
!182 = !DISubprogram(name: "operator new", linkageName: "_Znwm", scope: !2, file: !2, type: !183, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!183 = !DISubroutineType(types: !184)
!184 = !{!17, !185}
!185 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!186 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !66, file: !2, line: 7, type: !73, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !72, retainedNodes: !187, keyInstructions: true)
!187 = !{!188}
!188 = !DILocalVariable(name: "this", arg: 1, scope: !186, type: !189, flags: DIFlagArtificial | DIFlagObjectPointer)
!189 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64)
!190 = !{!191, !191, i64 0}
!191 = !{!"p1 _ZTSN4task12promise_typeE", !192, i64 0}
!192 = !{!"any pointer", !137, i64 0}
!193 = !DILocation(line: 0, scope: !186)
!194 = !DILocation(line: 7, column: 39, scope: !186)
!195 = !DILocation(line: 7, column: 40, scope: !186, atomGroup: 1, atomRank: 3)
!196 = !DILocation(line: 7, column: 40, scope: !186)
!197 = !DILocation(line: 7, column: 40, scope: !186, atomGroup: 1, atomRank: 2)
!198 = !DILocation(line: 7, column: 40, scope: !186, atomGroup: 1, atomRank: 1)
!199 = !DILocation(line: 7, column: 32, scope: !186)
!200 = !DILocation(line: 7, column: 32, scope: !186, atomGroup: 1, atomRank: 3)
!201 = !DILocation(line: 7, column: 32, scope: !186, atomGroup: 1, atomRank: 2)
!202 = !DILocation(line: 7, column: 32, scope: !186, atomGroup: 1, atomRank: 1)
!203 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !66, file: !2, line: 8, type: !77, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !76, retainedNodes: !204, keyInstructions: true)
!204 = !{!205}
!205 = !DILocalVariable(name: "this", arg: 1, scope: !203, type: !189, flags: DIFlagArtificial | DIFlagObjectPointer)
!206 = !DILocation(line: 0, scope: !203)
!207 = !DILocation(line: 8, column: 44, scope: !203, atomGroup: 1, atomRank: 1)
!208 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !79, file: !12, line: 337, type: !82, scopeLine: 337, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !81, retainedNodes: !209, keyInstructions: true)
!209 = !{!210}
!210 = !DILocalVariable(name: "this", arg: 1, scope: !208, type: !211, flags: DIFlagArtificial | DIFlagObjectPointer)
!211 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !85, size: 64)
!212 = !{!213, !213, i64 0}
!213 = !{!"p1 _ZTSNSt7__n486113suspend_neverE", !192, i64 0}
!214 = !DILocation(line: 0, scope: !208)
!215 = !DILocation(line: 337, column: 51, scope: !208, atomGroup: 1, atomRank: 1)
!216 = distinct !DISubprogram(linkageName: "_Z6phasesv.__await_suspend_wrapper__init", scope: !2, file: !2, type: !217, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !218, keyInstructions: true)
!217 = !DISubroutineType(types: !146)
!218 = !{!219, !220}
!219 = !DILocalVariable(arg: 1, scope: !216, type: !17, flags: DIFlagArtificial)
!220 = !DILocalVariable(arg: 2, scope: !216, type: !17, flags: DIFlagArtificial)
!221 = !{!192, !192, i64 0}
!222 = !DILocation(line: 0, scope: !216)
!223 = !DILocation(line: 17, column: 6, scope: !216)
!224 = !DILocation(line: 17, column: 6, scope: !216, atomGroup: 1, atomRank: 1)
!225 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !79, file: !12, line: 339, type: !87, scopeLine: 339, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !86, retainedNodes: !226, keyInstructions: true)
!226 = !{!227, !228}
!227 = !DILocalVariable(name: "this", arg: 1, scope: !225, type: !211, flags: DIFlagArtificial | DIFlagObjectPointer)
!228 = !DILocalVariable(arg: 2, scope: !225, file: !12, line: 339, type: !11)
!229 = !DILocation(line: 0, scope: !225)
!230 = !DILocation(line: 339, column: 52, scope: !225)
!231 = !DILocation(line: 339, column: 70, scope: !225, atomGroup: 1, atomRank: 1)
!232 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !52, file: !12, line: 222, type: !107, scopeLine: 223, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !106, retainedNodes: !233, keyInstructions: true)
!233 = !{!234, !235}
!234 = !DILocalVariable(name: "__a", arg: 1, scope: !232, file: !12, line: 222, type: !17)
!235 = !DILocalVariable(name: "__self", scope: !232, file: !12, line: 224, type: !52)
!236 = !DILocation(line: 222, column: 60, scope: !232)
!237 = !DILocation(line: 224, column: 19, scope: !232)
!238 = !DILocation(line: 225, column: 21, scope: !232, atomGroup: 1, atomRank: 2)
!239 = !DILocation(line: 225, column: 9, scope: !232)
!240 = !DILocation(line: 225, column: 19, scope: !232, atomGroup: 1, atomRank: 1)
!241 = !{!242, !192, i64 0}
!242 = !{!"_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE", !192, i64 0}
!243 = !DILocation(line: 226, column: 2, scope: !232)
!244 = !DILocation(line: 226, column: 2, scope: !232, atomGroup: 2, atomRank: 3)
!245 = !DILocation(line: 226, column: 2, scope: !232, atomGroup: 2, atomRank: 2)
!246 = !DILocation(line: 226, column: 2, scope: !232, atomGroup: 2, atomRank: 1)
!247 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !52, file: !12, line: 230, type: !110, scopeLine: 231, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !109, retainedNodes: !248, keyInstructions: true)
!248 = !{!249}
!249 = !DILocalVariable(name: "this", arg: 1, scope: !247, type: !250, flags: DIFlagArtificial | DIFlagObjectPointer)
!250 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !105, size: 64)
!251 = !{!252, !252, i64 0}
!252 = !{!"p1 _ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE", !192, i64 0}
!253 = !DILocation(line: 0, scope: !247)
!254 = !DILocation(line: 231, column: 49, scope: !247)
!255 = !DILocation(line: 231, column: 16, scope: !247, atomGroup: 1, atomRank: 3)
!256 = !DILocation(line: 231, column: 16, scope: !247)
!257 = !DILocation(line: 231, column: 16, scope: !247, atomGroup: 1, atomRank: 2)
!258 = !DILocation(line: 231, column: 16, scope: !247, atomGroup: 1, atomRank: 1)
!259 = !DILocation(line: 231, column: 9, scope: !247)
!260 = !DILocation(line: 231, column: 9, scope: !247, atomGroup: 1, atomRank: 3)
!261 = !DILocation(line: 231, column: 9, scope: !247, atomGroup: 1, atomRank: 2)
!262 = !DILocation(line: 231, column: 9, scope: !247, atomGroup: 1, atomRank: 1)
!263 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !79, file: !12, line: 341, type: !90, scopeLine: 341, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !89, retainedNodes: !264, keyInstructions: true)
!264 = !{!265}
!265 = !DILocalVariable(name: "this", arg: 1, scope: !263, type: !211, flags: DIFlagArtificial | DIFlagObjectPointer)
!266 = !DILocation(line: 0, scope: !263)
!267 = !DILocation(line: 341, column: 51, scope: !263, atomGroup: 1, atomRank: 1)
!268 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !269, file: !12, line: 328, type: !272, scopeLine: 328, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !271, retainedNodes: !282, keyInstructions: true)
!269 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !13, file: !12, line: 326, size: 8, flags: DIFlagTypePassByValue, elements: !270, identifier: "_ZTSNSt7__n486114suspend_alwaysE")
!270 = !{!271, !276, !279}
!271 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !269, file: !12, line: 328, type: !272, scopeLine: 328, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!272 = !DISubroutineType(types: !273)
!273 = !{!43, !274}
!274 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !275, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!275 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !269)
!276 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !269, file: !12, line: 330, type: !277, scopeLine: 330, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!277 = !DISubroutineType(types: !278)
!278 = !{null, !274, !11}
!279 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !269, file: !12, line: 332, type: !280, scopeLine: 332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!280 = !DISubroutineType(types: !281)
!281 = !{null, !274}
!282 = !{!283}
!283 = !DILocalVariable(name: "this", arg: 1, scope: !268, type: !284, flags: DIFlagArtificial | DIFlagObjectPointer)
!284 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !275, size: 64)
!285 = !{!286, !286, i64 0}
!286 = !{!"p1 _ZTSNSt7__n486114suspend_alwaysE", !192, i64 0}
!287 = !DILocation(line: 0, scope: !268)
!288 = !DILocation(line: 328, column: 51, scope: !268, atomGroup: 1, atomRank: 1)
!289 = distinct !DISubprogram(linkageName: "_Z6phasesv.__await_suspend_wrapper__await", scope: !2, file: !2, type: !217, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !290, keyInstructions: true)
!290 = !{!291, !292}
!291 = !DILocalVariable(arg: 1, scope: !289, type: !17, flags: DIFlagArtificial)
!292 = !DILocalVariable(arg: 2, scope: !289, type: !17, flags: DIFlagArtificial)
!293 = !DILocation(line: 0, scope: !289)
!294 = !DILocation(line: 20, column: 14, scope: !289)
!295 = !DILocation(line: 20, column: 14, scope: !289, atomGroup: 2, atomRank: 1)
!296 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !269, file: !12, line: 330, type: !277, scopeLine: 330, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !276, retainedNodes: !297, keyInstructions: true)
!297 = !{!298, !299}
!298 = !DILocalVariable(name: "this", arg: 1, scope: !296, type: !284, flags: DIFlagArtificial | DIFlagObjectPointer)
!299 = !DILocalVariable(arg: 2, scope: !296, file: !12, line: 330, type: !11)
!300 = !DILocation(line: 0, scope: !296)
!301 = !DILocation(line: 330, column: 52, scope: !296)
!302 = !DILocation(line: 330, column: 70, scope: !296, atomGroup: 1, atomRank: 1)
!303 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !269, file: !12, line: 332, type: !280, scopeLine: 332, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !279, retainedNodes: !304, keyInstructions: true)
!304 = !{!305}
!305 = !DILocalVariable(name: "this", arg: 1, scope: !303, type: !284, flags: DIFlagArtificial | DIFlagObjectPointer)
!306 = !DILocation(line: 0, scope: !303)
!307 = !DILocation(line: 332, column: 51, scope: !303, atomGroup: 1, atomRank: 1)
!308 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 3, type: !309, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!309 = !DISubroutineType(types: !310)
!310 = !{!311, !312, null}
!311 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!312 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!313 = distinct !DISubprogram(linkageName: "_Z6phasesv.__await_suspend_wrapper__await2", scope: !2, file: !2, type: !217, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !314, keyInstructions: true)
!314 = !{!315, !316}
!315 = !DILocalVariable(arg: 1, scope: !313, type: !17, flags: DIFlagArtificial)
!316 = !DILocalVariable(arg: 2, scope: !313, type: !17, flags: DIFlagArtificial)
!317 = !DILocation(line: 0, scope: !313)
!318 = !DILocation(line: 25, column: 14, scope: !313)
!319 = !DILocation(line: 25, column: 14, scope: !313, atomGroup: 3, atomRank: 1)
!320 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !66, file: !2, line: 10, type: !94, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !93, retainedNodes: !321, keyInstructions: true)
!321 = !{!322}
!322 = !DILocalVariable(name: "this", arg: 1, scope: !320, type: !189, flags: DIFlagArtificial | DIFlagObjectPointer)
!323 = !DILocation(line: 0, scope: !320)
!324 = !DILocation(line: 10, column: 25, scope: !320, atomGroup: 1, atomRank: 1)
!325 = distinct !DISubprogram(name: "unhandled_exception", linkageName: "_ZN4task12promise_type19unhandled_exceptionEv", scope: !66, file: !2, line: 11, type: !94, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !96, retainedNodes: !326, keyInstructions: true)
!326 = !{!327}
!327 = !DILocalVariable(name: "this", arg: 1, scope: !325, type: !189, flags: DIFlagArtificial | DIFlagObjectPointer)
!328 = !DILocation(line: 0, scope: !325)
!329 = !DILocation(line: 11, column: 33, scope: !325, atomGroup: 1, atomRank: 1)
!330 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !66, file: !2, line: 9, type: !77, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !92, retainedNodes: !331, keyInstructions: true)
!331 = !{!332}
!332 = !DILocalVariable(name: "this", arg: 1, scope: !330, type: !189, flags: DIFlagArtificial | DIFlagObjectPointer)
!333 = !DILocation(line: 0, scope: !330)
!334 = !DILocation(line: 9, column: 51, scope: !330, atomGroup: 1, atomRank: 1)
!335 = distinct !DISubprogram(linkageName: "_Z6phasesv.__await_suspend_wrapper__final", scope: !2, file: !2, type: !217, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !336, keyInstructions: true)
!336 = !{!337, !338}
!337 = !DILocalVariable(arg: 1, scope: !335, type: !17, flags: DIFlagArtificial)
!338 = !DILocalVariable(arg: 2, scope: !335, type: !17, flags: DIFlagArtificial)
!339 = !DILocation(line: 0, scope: !335)
!340 = !DILocation(line: 17, column: 6, scope: !335)
!341 = !DILocation(line: 17, column: 6, scope: !335, atomGroup: 4, atomRank: 1)
!342 = !DISubprogram(name: "operator delete", linkageName: "_ZdlPvm", scope: !2, file: !2, type: !343, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!343 = !DISubroutineType(types: !344)
!344 = !{null, !17, !185}
!345 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 30, type: !346, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !348, keyInstructions: true)
!346 = !DISubroutineType(types: !347)
!347 = !{!311}
!348 = !{!349}
!349 = !DILocalVariable(name: "running", scope: !345, file: !2, line: 31, type: !70)
!350 = !DILocation(line: 31, column: 3, scope: !345)
!351 = !DILocation(line: 31, column: 8, scope: !345)
!352 = !DILocation(line: 31, column: 18, scope: !345)
!353 = !DILocation(line: 31, column: 18, scope: !345, atomGroup: 1, atomRank: 3)
!354 = !DILocation(line: 31, column: 18, scope: !345, atomGroup: 1, atomRank: 2)
!355 = !DILocation(line: 31, column: 18, scope: !345, atomGroup: 1, atomRank: 1)
!356 = !DILocation(line: 31, column: 27, scope: !345)
!357 = !{i64 0, i64 8, !221}
!358 = !DILocation(line: 32, column: 11, scope: !345)
!359 = !DILocation(line: 33, column: 11, scope: !345)
!360 = !DILocation(line: 34, column: 1, scope: !345)
!361 = !DILocation(line: 34, column: 1, scope: !345, atomGroup: 2, atomRank: 1)
!362 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !52, file: !12, line: 244, type: !117, scopeLine: 244, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !119, retainedNodes: !363, keyInstructions: true)
!363 = !{!364}
!364 = !DILocalVariable(name: "this", arg: 1, scope: !362, type: !250, flags: DIFlagArtificial | DIFlagObjectPointer)
!365 = !DILocation(line: 0, scope: !362)
!366 = !DILocation(line: 244, column: 51, scope: !362)
!367 = !DILocation(line: 244, column: 29, scope: !362)
!368 = !DILocation(line: 244, column: 63, scope: !362, atomGroup: 1, atomRank: 1)
!369 = distinct !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !52, file: !12, line: 204, type: !63, scopeLine: 205, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !62, retainedNodes: !370, keyInstructions: true)
!370 = !{!371, !372}
!371 = !DILocalVariable(name: "__p", arg: 1, scope: !369, file: !12, line: 204, type: !65)
!372 = !DILocalVariable(name: "__self", scope: !369, file: !12, line: 206, type: !52)
!373 = !DILocation(line: 204, column: 30, scope: !369)
!374 = !DILocation(line: 206, column: 19, scope: !369)
!375 = !DILocation(line: 208, column: 38, scope: !369)
!376 = !DILocation(line: 208, column: 6, scope: !369, atomGroup: 1, atomRank: 2)
!377 = !DILocation(line: 207, column: 9, scope: !369)
!378 = !DILocation(line: 208, column: 4, scope: !369, atomGroup: 1, atomRank: 1)
!379 = !DILocation(line: 209, column: 2, scope: !369)
!380 = !DILocation(line: 209, column: 2, scope: !369, atomGroup: 2, atomRank: 3)
!381 = !DILocation(line: 209, column: 2, scope: !369, atomGroup: 2, atomRank: 2)
!382 = !DILocation(line: 209, column: 2, scope: !369, atomGroup: 2, atomRank: 1)
!383 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev", scope: !52, file: !12, line: 199, type: !56, scopeLine: 199, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !55, retainedNodes: !384, keyInstructions: true)
!384 = !{!385}
!385 = !DILocalVariable(name: "this", arg: 1, scope: !383, type: !386, flags: DIFlagArtificial | DIFlagObjectPointer)
!386 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64)
!387 = !DILocation(line: 0, scope: !383)
!388 = !DILocation(line: 257, column: 13, scope: !383)
!389 = !DILocation(line: 257, column: 13, scope: !383, atomGroup: 1, atomRank: 1)
!390 = !DILocation(line: 199, column: 47, scope: !383, atomGroup: 2, atomRank: 1)
!391 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !11, file: !12, line: 116, type: !38, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !37, retainedNodes: !392, keyInstructions: true)
!392 = !{!393, !394}
!393 = !DILocalVariable(name: "__a", arg: 1, scope: !391, file: !12, line: 116, type: !17)
!394 = !DILocalVariable(name: "__self", scope: !391, file: !12, line: 118, type: !11)
!395 = !DILocation(line: 116, column: 60, scope: !391)
!396 = !DILocation(line: 118, column: 19, scope: !391)
!397 = !DILocation(line: 119, column: 21, scope: !391, atomGroup: 1, atomRank: 2)
!398 = !DILocation(line: 119, column: 9, scope: !391)
!399 = !DILocation(line: 119, column: 19, scope: !391, atomGroup: 1, atomRank: 1)
!400 = !{!401, !192, i64 0}
!401 = !{!"_ZTSNSt7__n486116coroutine_handleIvEE", !192, i64 0}
!402 = !DILocation(line: 120, column: 2, scope: !391)
!403 = !DILocation(line: 120, column: 2, scope: !391, atomGroup: 2, atomRank: 3)
!404 = !DILocation(line: 120, column: 2, scope: !391, atomGroup: 2, atomRank: 2)
!405 = !DILocation(line: 120, column: 2, scope: !391, atomGroup: 2, atomRank: 1)
!406 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !52, file: !12, line: 220, type: !102, scopeLine: 220, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !101, retainedNodes: !407, keyInstructions: true)
!407 = !{!408}
!408 = !DILocalVariable(name: "this", arg: 1, scope: !406, type: !250, flags: DIFlagArtificial | DIFlagObjectPointer)
!409 = !DILocation(line: 0, scope: !406)
!410 = !DILocation(line: 220, column: 57, scope: !406)
!411 = !DILocation(line: 220, column: 57, scope: !406, atomGroup: 1, atomRank: 2)
!412 = !DILocation(line: 220, column: 50, scope: !406, atomGroup: 1, atomRank: 1)
!413 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC2Ev", scope: !11, file: !12, line: 100, type: !19, scopeLine: 100, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !18, retainedNodes: !414, keyInstructions: true)
!414 = !{!415}
!415 = !DILocalVariable(name: "this", arg: 1, scope: !413, type: !416, flags: DIFlagArtificial | DIFlagObjectPointer)
!416 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!417 = !{!418, !418, i64 0}
!418 = !{!"p1 _ZTSNSt7__n486116coroutine_handleIvEE", !192, i64 0}
!419 = !DILocation(line: 0, scope: !413)
!420 = !DILocation(line: 100, column: 47, scope: !413)
!421 = !DILocation(line: 100, column: 47, scope: !413, atomGroup: 1, atomRank: 1)
!422 = !DILocation(line: 100, column: 61, scope: !413, atomGroup: 2, atomRank: 1)
