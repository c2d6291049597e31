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

@.str = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1, !dbg !0

; Function Attrs: mustprogress presplitcoroutine uwtable
define dso_local i64 @_Z6digesti(i32 noundef %seed) #0 personality ptr @__gxx_personality_v0 !dbg !139 {
entry:
  %retval = alloca %struct.task, align 8
  %seed.addr = alloca i32, align 4, !coro.outside.frame !148
  %seed1 = alloca i32, align 4
  %__promise = alloca %"struct.task::promise_type", align 1
  %exn.slot = alloca ptr, align 8
  %ehselector.slot = alloca i32, align 4
  %ref.tmp = alloca %"struct.std::__n4861::suspend_never", align 1
  %undef.agg.tmp = alloca %"struct.std::__n4861::suspend_never", align 1
  %result = alloca i32, align 4
  %scratch = alloca [96 x i32], align 4
  %i = alloca i32, align 4
  %ref.tmp10 = alloca %"struct.std::__n4861::suspend_always", align 1
  %ref.tmp29 = alloca %"struct.std::__n4861::suspend_never", align 1
  %undef.agg.tmp30 = alloca %"struct.std::__n4861::suspend_never", align 1
  store i32 %seed, ptr %seed.addr, align 4, !tbaa !135
    #dbg_declare(ptr %seed.addr, !144, !DIExpression(), !160)
  %0 = call token @llvm.coro.id(i32 16, ptr %__promise, ptr null, ptr null), !dbg !161
  %1 = call i1 @llvm.coro.alloc(token %0), !dbg !161
  br i1 %1, label %coro.alloc, label %coro.init, !dbg !161

coro.alloc:                                       ; preds = %entry
  %2 = call i64 @llvm.coro.size.i64(), !dbg !162
  %call = call noalias noundef nonnull ptr @_Znwm(i64 noundef %2) #15, !dbg !162
  br label %coro.init, !dbg !161

coro.init:                                        ; preds = %coro.alloc, %entry
  %3 = phi ptr [ null, %entry ], [ %call, %coro.alloc ], !dbg !161
  %4 = call ptr @llvm.coro.begin(token %0, ptr %3), !dbg !161
  call void @llvm.lifetime.start.p0(ptr %seed1) #2, !dbg !163
    #dbg_declare(ptr %seed1, !144, !DIExpression(), !164)
  %5 = load i32, ptr %seed.addr, align 4, !dbg !163, !tbaa !135
  store i32 %5, ptr %seed1, align 4, !dbg !163, !tbaa !135
  call void @llvm.lifetime.start.p0(ptr %__promise) #2, !dbg !162
    #dbg_declare(ptr %__promise, !145, !DIExpression(), !164)
  %call2 = invoke i64 @_ZN4task12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont unwind label %lpad, !dbg !162

invoke.cont:                                      ; preds = %coro.init
  %coerce.dive = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !162
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coerce.dive, i32 0, i32 0, !dbg !162
  %coerce.val.ip = inttoptr i64 %call2 to ptr, !dbg !162
  store ptr %coerce.val.ip, ptr %coerce.dive3, align 8, !dbg !162
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !162
  invoke void @_ZN4task12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont5 unwind label %lpad4, !dbg !162

invoke.cont5:                                     ; preds = %invoke.cont
  %call6 = call noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !162
  br i1 %call6, label %init.ready, label %init.suspend, !dbg !162

init.suspend:                                     ; preds = %invoke.cont5
  %6 = call token @llvm.coro.save(ptr null), !dbg !162
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp, ptr %4, ptr @_Z6digesti.__await_suspend_wrapper__init) #2, !dbg !162
  %7 = call i8 @llvm.coro.suspend(token %6, i1 false), !dbg !162
  switch i8 %7, label %coro.ret [
    i8 0, label %init.ready
    i8 1, label %init.cleanup
  ], !dbg !162

init.cleanup:                                     ; preds = %init.suspend
  br label %cleanup, !dbg !162

lpad:                                             ; preds = %coro.init
  %8 = landingpad { ptr, i32 }
          cleanup, !dbg !165
  %9 = extractvalue { ptr, i32 } %8, 0, !dbg !165
  store ptr %9, ptr %exn.slot, align 8, !dbg !165
  %10 = extractvalue { ptr, i32 } %8, 1, !dbg !165
  store i32 %10, ptr %ehselector.slot, align 4, !dbg !165
  br label %ehcleanup37, !dbg !165

lpad4:                                            ; preds = %invoke.cont
  %11 = landingpad { ptr, i32 }
          cleanup, !dbg !165
  %12 = extractvalue { ptr, i32 } %11, 0, !dbg !165
  store ptr %12, ptr %exn.slot, align 8, !dbg !165
  %13 = extractvalue { ptr, i32 } %11, 1, !dbg !165
  store i32 %13, ptr %ehselector.slot, align 4, !dbg !165
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !162
  br label %ehcleanup, !dbg !162

init.ready:                                       ; preds = %init.suspend, %invoke.cont5
  call void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !162
  br label %cleanup, !dbg !162

cleanup:                                          ; preds = %init.ready, %init.cleanup
  %cleanup.dest.slot.0 = phi i32 [ 0, %init.ready ], [ 2, %init.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !162
  switch i32 %cleanup.dest.slot.0, label %cleanup36 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  call void @llvm.lifetime.start.p0(ptr %result) #2, !dbg !166
    #dbg_declare(ptr %result, !152, !DIExpression(), !167)
  call void @llvm.lifetime.start.p0(ptr %scratch) #2, !dbg !168
    #dbg_declare(ptr %scratch, !154, !DIExpression(), !169)
  call void @llvm.lifetime.start.p0(ptr %i) #2, !dbg !170
    #dbg_declare(ptr %i, !158, !DIExpression(), !171)
  store i32 0, ptr %i, align 4, !dbg !171, !tbaa !135
  br label %for.cond, !dbg !170

for.cond:                                         ; preds = %for.inc, %cleanup.cont
  %14 = load i32, ptr %i, align 4, !dbg !172, !tbaa !135
  %cmp = icmp slt i32 %14, 96, !dbg !174
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !175

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #2, !dbg !176
  br label %for.end

for.body:                                         ; preds = %for.cond
  %15 = load i32, ptr %seed1, align 4, !dbg !177, !tbaa !135
  %16 = load i32, ptr %i, align 4, !dbg !178, !tbaa !135
  %mul = mul nsw i32 %15, %16, !dbg !179
  %17 = load i32, ptr %i, align 4, !dbg !180, !tbaa !135
  %idxprom = sext i32 %17 to i64, !dbg !181
  %arrayidx = getelementptr inbounds [96 x i32], ptr %scratch, i64 0, i64 %idxprom, !dbg !181
  store i32 %mul, ptr %arrayidx, align 4, !dbg !182, !tbaa !135
  br label %for.inc, !dbg !181

for.inc:                                          ; preds = %for.body
  %18 = load i32, ptr %i, align 4, !dbg !183, !tbaa !135
  %inc = add nsw i32 %18, 1, !dbg !183
  store i32 %inc, ptr %i, align 4, !dbg !183, !tbaa !135
  br label %for.cond, !dbg !176, !llvm.loop !184

for.end:                                          ; preds = %for.cond.cleanup
  %19 = load i32, ptr %seed1, align 4, !dbg !187, !tbaa !135
  %idxprom8 = sext i32 %19 to i64, !dbg !188
  %arrayidx9 = getelementptr inbounds [96 x i32], ptr %scratch, i64 0, i64 %idxprom8, !dbg !188
  %20 = load i32, ptr %arrayidx9, align 4, !dbg !188, !tbaa !135
  store i32 %20, ptr %result, align 4, !dbg !189, !tbaa !135
  call void @llvm.lifetime.start.p0(ptr %ref.tmp10) #2, !dbg !190
  %call11 = call noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp10) #2, !dbg !190
  br i1 %call11, label %await.ready, label %await.suspend, !dbg !191

await.suspend:                                    ; preds = %for.end
  %21 = call token @llvm.coro.save(ptr null), !dbg !191
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp10, ptr %4, ptr @_Z6digesti.__await_suspend_wrapper__await) #2, !dbg !191
  %22 = call i8 @llvm.coro.suspend(token %21, i1 false), !dbg !191
  switch i8 %22, label %coro.ret [
    i8 0, label %await.ready
    i8 1, label %await.cleanup
  ], !dbg !191

await.cleanup:                                    ; preds = %await.suspend
  br label %cleanup12, !dbg !191

await.ready:                                      ; preds = %await.suspend, %for.end
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp10) #2, !dbg !190
  br label %cleanup12, !dbg !191

cleanup12:                                        ; preds = %await.ready, %await.cleanup
  %cleanup.dest.slot.1 = phi i32 [ 0, %await.ready ], [ 2, %await.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp10) #2, !dbg !191
  switch i32 %cleanup.dest.slot.1, label %cleanup18 [
    i32 0, label %cleanup.cont14
  ]

cleanup.cont14:                                   ; preds = %cleanup12
  %23 = load i32, ptr %result, align 4, !dbg !192, !tbaa !135
  %call17 = invoke i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %23)
          to label %invoke.cont16 unwind label %lpad15, !dbg !193

invoke.cont16:                                    ; preds = %cleanup.cont14
  br label %cleanup18, !dbg !165

cleanup18:                                        ; preds = %invoke.cont16, %cleanup12
  %cleanup.dest.slot.2 = phi i32 [ %cleanup.dest.slot.1, %cleanup12 ], [ 0, %invoke.cont16 ], !dbg !164
  call void @llvm.lifetime.end.p0(ptr %scratch) #2, !dbg !165
  call void @llvm.lifetime.end.p0(ptr %result) #2, !dbg !165
  switch i32 %cleanup.dest.slot.2, label %cleanup36 [
    i32 0, label %cleanup.cont21
  ]

cleanup.cont21:                                   ; preds = %cleanup18
  invoke void @_ZN4task12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont23 unwind label %lpad22, !dbg !162

invoke.cont23:                                    ; preds = %cleanup.cont21
  br label %coro.final, !dbg !162

lpad15:                                           ; preds = %cleanup.cont14
  %24 = landingpad { ptr, i32 }
          catch ptr null, !dbg !194
  %25 = extractvalue { ptr, i32 } %24, 0, !dbg !194
  store ptr %25, ptr %exn.slot, align 8, !dbg !194
  %26 = extractvalue { ptr, i32 } %24, 1, !dbg !194
  store i32 %26, ptr %ehselector.slot, align 4, !dbg !194
  call void @llvm.lifetime.end.p0(ptr %scratch) #2, !dbg !165
  call void @llvm.lifetime.end.p0(ptr %result) #2, !dbg !165
  br label %catch, !dbg !165

lpad22:                                           ; preds = %cleanup.cont21
  %27 = landingpad { ptr, i32 }
          catch ptr null, !dbg !165
  %28 = extractvalue { ptr, i32 } %27, 0, !dbg !165
  store ptr %28, ptr %exn.slot, align 8, !dbg !165
  %29 = extractvalue { ptr, i32 } %27, 1, !dbg !165
  store i32 %29, ptr %ehselector.slot, align 4, !dbg !165
  br label %catch, !dbg !165

catch:                                            ; preds = %lpad22, %lpad15
  %exn = load ptr, ptr %exn.slot, align 8, !dbg !162
  %30 = call ptr @__cxa_begin_catch(ptr %exn) #2, !dbg !162
  invoke void @_ZN4task12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise)
          to label %invoke.cont25 unwind label %lpad24, !dbg !162

invoke.cont25:                                    ; preds = %catch
  invoke void @__cxa_end_catch()
          to label %invoke.cont27 unwind label %lpad26, !dbg !162

invoke.cont27:                                    ; preds = %invoke.cont25
  br label %try.cont, !dbg !162

try.cont:                                         ; preds = %invoke.cont27
  br label %coro.final, !dbg !162

coro.final:                                       ; preds = %try.cont, %invoke.cont23
  call void @llvm.lifetime.start.p0(ptr %ref.tmp29) #2, !dbg !162
  call void @_ZN4task12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %__promise) #2, !dbg !162
  %call31 = call noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp29) #2, !dbg !162
  br i1 %call31, label %final.ready, label %final.suspend, !dbg !162

final.suspend:                                    ; preds = %coro.final
  %31 = call token @llvm.coro.save(ptr null), !dbg !162
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp29, ptr %4, ptr @_Z6digesti.__await_suspend_wrapper__final) #2, !dbg !162
  %32 = call i8 @llvm.coro.suspend(token %31, i1 true), !dbg !162
  switch i8 %32, label %coro.ret [
    i8 0, label %final.ready
    i8 1, label %final.cleanup
  ], !dbg !162

final.cleanup:                                    ; preds = %final.suspend
  br label %cleanup32, !dbg !162

lpad24:                                           ; preds = %catch
  %33 = landingpad { ptr, i32 }
          cleanup, !dbg !165
  %34 = extractvalue { ptr, i32 } %33, 0, !dbg !165
  store ptr %34, ptr %exn.slot, align 8, !dbg !165
  %35 = extractvalue { ptr, i32 } %33, 1, !dbg !165
  store i32 %35, ptr %ehselector.slot, align 4, !dbg !165
  invoke void @__cxa_end_catch()
          to label %invoke.cont28 unwind label %terminate.lpad, !dbg !162

lpad26:                                           ; preds = %invoke.cont25
  %36 = landingpad { ptr, i32 }
          cleanup, !dbg !165
  %37 = extractvalue { ptr, i32 } %36, 0, !dbg !165
  store ptr %37, ptr %exn.slot, align 8, !dbg !165
  %38 = extractvalue { ptr, i32 } %36, 1, !dbg !165
  store i32 %38, ptr %ehselector.slot, align 4, !dbg !165
  br label %ehcleanup, !dbg !165

invoke.cont28:                                    ; preds = %lpad24
  br label %ehcleanup, !dbg !162

final.ready:                                      ; preds = %final.suspend, %coro.final
  call void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp29) #2, !dbg !162
  br label %cleanup32, !dbg !162

cleanup32:                                        ; preds = %final.ready, %final.cleanup
  %cleanup.dest.slot.3 = phi i32 [ 0, %final.ready ], [ 2, %final.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp29) #2, !dbg !162
  switch i32 %cleanup.dest.slot.3, label %cleanup36 [
    i32 0, label %cleanup.cont34
  ]

cleanup.cont34:                                   ; preds = %cleanup32
  br label %cleanup36, !dbg !162

cleanup36:                                        ; preds = %cleanup.cont34, %cleanup32, %cleanup18, %cleanup
  %cleanup.dest.slot.4 = phi i32 [ %cleanup.dest.slot.0, %cleanup ], [ %cleanup.dest.slot.2, %cleanup18 ], [ %cleanup.dest.slot.3, %cleanup32 ], [ 0, %cleanup.cont34 ], !dbg !164
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !162
  call void @llvm.lifetime.end.p0(ptr %seed1) #2, !dbg !162
  %39 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !162
  %40 = icmp ne ptr %39, null, !dbg !162
  br i1 %40, label %coro.free, label %after.coro.free, !dbg !162

coro.free:                                        ; preds = %cleanup36
  %41 = call i64 @llvm.coro.size.i64(), !dbg !162
  call void @_ZdlPvm(ptr noundef %39, i64 noundef %41) #2, !dbg !162
  br label %after.coro.free, !dbg !162

after.coro.free:                                  ; preds = %cleanup36, %coro.free
  switch i32 %cleanup.dest.slot.4, label %unreachable [
    i32 0, label %cleanup.cont42
    i32 2, label %coro.ret
  ]

cleanup.cont42:                                   ; preds = %after.coro.free
  br label %coro.ret, !dbg !162

coro.ret:                                         ; preds = %cleanup.cont42, %after.coro.free, %final.suspend, %await.suspend, %init.suspend
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !162
  %coerce.dive46 = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !162
  %coerce.dive47 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coerce.dive46, i32 0, i32 0, !dbg !162
  %42 = load ptr, ptr %coerce.dive47, align 8, !dbg !162
  %coerce.val.pi = ptrtoint ptr %42 to i64, !dbg !162
  ret i64 %coerce.val.pi, !dbg !162

ehcleanup:                                        ; preds = %invoke.cont28, %lpad26, %lpad4
  call void @llvm.coro.end(ptr null, i1 true, token none), !dbg !162
  %43 = call i1 @llvm.coro.is_in_ramp(), !dbg !162
  br i1 %43, label %cleanup.cont35, label %eh.resume, !dbg !162

cleanup.cont35:                                   ; preds = %ehcleanup
  br label %ehcleanup37, !dbg !162

ehcleanup37:                                      ; preds = %cleanup.cont35, %lpad
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !162
  call void @llvm.lifetime.end.p0(ptr %seed1) #2, !dbg !162
  %44 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !162
  %45 = icmp ne ptr %44, null, !dbg !162
  br i1 %45, label %coro.free44, label %after.coro.free45, !dbg !162

coro.free44:                                      ; preds = %ehcleanup37
  %46 = call i64 @llvm.coro.size.i64(), !dbg !162
  call void @_ZdlPvm(ptr noundef %44, i64 noundef %46) #2, !dbg !162
  br label %after.coro.free45, !dbg !162

after.coro.free45:                                ; preds = %ehcleanup37, %coro.free44
  br label %eh.resume, !dbg !162

eh.resume:                                        ; preds = %after.coro.free45, %ehcleanup
  %exn48 = load ptr, ptr %exn.slot, align 8, !dbg !162
  %sel = load i32, ptr %ehselector.slot, align 4, !dbg !162
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn48, 0, !dbg !162
  %lpad.val49 = insertvalue { ptr, i32 } %lpad.val, i32 %sel, 1, !dbg !162
  resume { ptr, i32 } %lpad.val49, !dbg !162

terminate.lpad:                                   ; preds = %lpad24
  %47 = landingpad { ptr, i32 }
          catch ptr null, !dbg !162
  %48 = extractvalue { ptr, i32 } %47, 0, !dbg !162
  call void @__clang_call_terminate(ptr %48) #16, !dbg !162
  unreachable, !dbg !162

unreachable:                                      ; preds = %after.coro.free
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare token @llvm.coro.id(i32, ptr readnone, ptr readonly captures(none), ptr) #1

; Function Attrs: nounwind
declare i1 @llvm.coro.alloc(token) #2

; Function Attrs: nobuiltin allocsize(0)
declare !dbg !195 noundef nonnull ptr @_Znwm(i64 noundef) #3

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #4

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr writeonly) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local i64 @_ZN4task12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #6 comdat !dbg !199 {
entry:
  %retval = alloca %struct.task, align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !203
    #dbg_declare(ptr %this.addr, !201, !DIExpression(), !206)
  %this1 = load ptr, ptr %this.addr, align 8
  %coroutine = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !207
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 1 dereferenceable(1) %this1), !dbg !208
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coroutine, i32 0, i32 0, !dbg !209
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !210
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !211
  %coerce.dive2 = getelementptr inbounds nuw %struct.task, ptr %retval, i32 0, i32 0, !dbg !212
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coerce.dive2, i32 0, i32 0, !dbg !212
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !213
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !214
  ret i64 %coerce.val.pi, !dbg !215
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !216 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !203
    #dbg_declare(ptr %this.addr, !218, !DIExpression(), !219)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !220
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !221 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !225
    #dbg_declare(ptr %this.addr, !223, !DIExpression(), !227)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 true, !dbg !228
}

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #8

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6digesti.__await_suspend_wrapper__init(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !229 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !234
    #dbg_declare(ptr %.addr, !232, !DIExpression(), !235)
  store ptr %1, ptr %.addr1, align 8, !tbaa !234
    #dbg_declare(ptr %.addr1, !233, !DIExpression(), !235)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !236
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !236
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !236
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !236
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !236
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !236
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !236
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !236
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !236
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !236
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !236
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !236
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !236
  ret void, !dbg !237
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) #7 comdat !dbg !238 {
entry:
  %0 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %0, i32 0, i32 0
  store ptr %.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !225
    #dbg_declare(ptr %this.addr, !240, !DIExpression(), !242)
    #dbg_declare(ptr %0, !241, !DIExpression(), !243)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !244
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %__a) #7 comdat !dbg !245 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %__a.addr = alloca ptr, align 8
  store ptr %__a, ptr %__a.addr, align 8, !tbaa !234
    #dbg_declare(ptr %__a.addr, !247, !DIExpression(), !249)
    #dbg_declare(ptr %retval, !248, !DIExpression(), !250)
  call void @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !250
  %0 = load ptr, ptr %__a.addr, align 8, !dbg !251, !tbaa !234
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !252
  store ptr %0, ptr %_M_fr_ptr, align 8, !dbg !253, !tbaa !254
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !256
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !257
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !258
  ret i64 %coerce.val.pi, !dbg !259
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !260 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !264
    #dbg_declare(ptr %this.addr, !262, !DIExpression(), !266)
  %this1 = load ptr, ptr %this.addr, align 8
  %call = call noundef ptr @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this1) #2, !dbg !267
  %call2 = call i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %call) #2, !dbg !268
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !269
  %coerce.val.ip = inttoptr i64 %call2 to ptr, !dbg !270
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !271
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !272
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !273
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !274
  ret i64 %coerce.val.pi, !dbg !275
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

declare void @llvm.coro.await.suspend.void(ptr, ptr, ptr)

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #2

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !276 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !225
    #dbg_declare(ptr %this.addr, !278, !DIExpression(), !279)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !280
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !281 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !298
    #dbg_declare(ptr %this.addr, !296, !DIExpression(), !300)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 false, !dbg !301
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6digesti.__await_suspend_wrapper__await(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !302 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !234
    #dbg_declare(ptr %.addr, !304, !DIExpression(), !306)
  store ptr %1, ptr %.addr1, align 8, !tbaa !234
    #dbg_declare(ptr %.addr1, !305, !DIExpression(), !306)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !307
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !307
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !307
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !307
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !307
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !307
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !307
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !307
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !307
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !307
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !307
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !307
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !307
  ret void, !dbg !308
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) #7 comdat !dbg !309 {
entry:
  %0 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %0, i32 0, i32 0
  store ptr %.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !298
    #dbg_declare(ptr %this.addr, !311, !DIExpression(), !313)
    #dbg_declare(ptr %0, !312, !DIExpression(), !314)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !315
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !316 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !298
    #dbg_declare(ptr %this.addr, !318, !DIExpression(), !319)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !320
}

declare !dbg !321 i32 @printf(ptr noundef, ...) #10

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !325 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !203
    #dbg_declare(ptr %this.addr, !327, !DIExpression(), !328)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !329
}

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4task12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !330 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !203
    #dbg_declare(ptr %this.addr, !332, !DIExpression(), !333)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !334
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
define linkonce_odr dso_local void @_ZN4task12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !335 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !203
    #dbg_declare(ptr %this.addr, !337, !DIExpression(), !338)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !339
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z6digesti.__await_suspend_wrapper__final(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !340 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8, !tbaa !234
    #dbg_declare(ptr %.addr, !342, !DIExpression(), !344)
  store ptr %1, ptr %.addr1, align 8, !tbaa !234
    #dbg_declare(ptr %.addr1, !343, !DIExpression(), !344)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !345
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !345
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !345
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !345
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !345
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !345
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !345
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !345
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !345
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !345
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !345
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !345
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !345
  ret void, !dbg !346
}

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #2

; Function Attrs: nounwind memory(none)
declare i1 @llvm.coro.is_in_ramp() #4

; Function Attrs: nobuiltin nounwind
declare !dbg !347 void @_ZdlPvm(ptr noundef, i64 noundef) #12

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr readonly captures(none)) #13

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #14 !dbg !350 {
entry:
  %ref.tmp = alloca %struct.task, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !353
  %call = call i64 @_Z6digesti(i32 noundef 7), !dbg !353
  %coerce.dive = getelementptr inbounds nuw %struct.task, ptr %ref.tmp, i32 0, i32 0, !dbg !353
  %coerce.dive1 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coerce.dive, i32 0, i32 0, !dbg !353
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !353
  store ptr %coerce.val.ip, ptr %coerce.dive1, align 8, !dbg !353
  %coroutine = getelementptr inbounds nuw %struct.task, ptr %ref.tmp, i32 0, i32 0, !dbg !354
  call void @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %coroutine), !dbg !355
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !353
  ret i32 0, !dbg !356
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !357 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !264
    #dbg_declare(ptr %this.addr, !359, !DIExpression(), !360)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !361
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !361, !tbaa !254
  call void @llvm.coro.resume(ptr %0), !dbg !362
  ret void, !dbg !363
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 1 dereferenceable(1) %__p) #7 comdat !dbg !364 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %__p.addr = alloca ptr, align 8
  store ptr %__p, ptr %__p.addr, align 8, !tbaa !203
    #dbg_declare(ptr %__p.addr, !366, !DIExpression(), !368)
    #dbg_declare(ptr %retval, !367, !DIExpression(), !369)
  call void @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !369
  %0 = load ptr, ptr %__p.addr, align 8, !dbg !370, !tbaa !203, !nonnull !148
  %1 = call ptr @llvm.coro.promise(ptr %0, i32 1, i1 true), !dbg !371
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !372
  store ptr %1, ptr %_M_fr_ptr, align 8, !dbg !373, !tbaa !254
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !374
  %2 = load ptr, ptr %coerce.dive, align 8, !dbg !375
  %coerce.val.pi = ptrtoint ptr %2 to i64, !dbg !376
  ret i64 %coerce.val.pi, !dbg !377
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !378 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !264
    #dbg_declare(ptr %this.addr, !380, !DIExpression(), !382)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !383
  store ptr null, ptr %_M_fr_ptr, align 8, !dbg !384, !tbaa !254
  ret void, !dbg !385
}

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.promise(ptr captures(none), i32, i1) #4

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %__a) #7 comdat !dbg !386 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %__a.addr = alloca ptr, align 8
  store ptr %__a, ptr %__a.addr, align 8, !tbaa !234
    #dbg_declare(ptr %__a.addr, !388, !DIExpression(), !390)
    #dbg_declare(ptr %retval, !389, !DIExpression(), !391)
  call void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !391
  %0 = load ptr, ptr %__a.addr, align 8, !dbg !392, !tbaa !234
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !393
  store ptr %0, ptr %_M_fr_ptr, align 8, !dbg !394, !tbaa !395
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !397
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !398
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !399
  ret i64 %coerce.val.pi, !dbg !400
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !401 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !264
    #dbg_declare(ptr %this.addr, !403, !DIExpression(), !404)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !405
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !406, !tbaa !254
  ret ptr %0, !dbg !407
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !408 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8, !tbaa !412
    #dbg_declare(ptr %this.addr, !410, !DIExpression(), !414)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %this1, i32 0, i32 0, !dbg !415
  store ptr null, ptr %_M_fr_ptr, align 8, !dbg !416, !tbaa !395
  ret void, !dbg !417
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
!llvm.module.flags = !{!127, !128, !129, !130, !131, !132, !133}
!llvm.ident = !{!134}
!llvm.errno.tbaa = !{!135}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 23, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "be4eddd7d382ec2ac1ad517f6ac2913d")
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
!139 = distinct !DISubprogram(name: "digest", linkageName: "_Z6digesti", scope: !2, file: !2, line: 17, type: !140, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !143)
!140 = !DISubroutineType(types: !141)
!141 = !{!67, !142}
!142 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!143 = !{!144, !145, !152, !154, !158}
!144 = !DILocalVariable(name: "seed", arg: 1, scope: !139, file: !2, line: 17, type: !142)
!145 = !DILocalVariable(name: "__promise", scope: !139, type: !146, flags: DIFlagArtificial)
!146 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !147, file: !12, line: 84, baseType: !66)
!147 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_impl<task, void>", scope: !13, file: !12, line: 78, size: 8, flags: DIFlagTypePassByValue, elements: !148, templateParams: !149, identifier: "_ZTSNSt7__n486123__coroutine_traits_implI4taskvEE")
!148 = !{}
!149 = !{!150, !151}
!150 = !DITemplateTypeParameter(name: "_Result", type: !67)
!151 = !DITemplateTypeParameter(type: null, defaulted: true)
!152 = !DILocalVariable(name: "result", scope: !153, file: !2, line: 18, type: !142)
!153 = distinct !DILexicalBlock(scope: !139, file: !2, line: 17, column: 23)
!154 = !DILocalVariable(name: "scratch", scope: !153, file: !2, line: 19, type: !155)
!155 = !DICompositeType(tag: DW_TAG_array_type, baseType: !142, size: 3072, elements: !156)
!156 = !{!157}
!157 = !DISubrange(count: 96)
!158 = !DILocalVariable(name: "i", scope: !159, file: !2, line: 20, type: !142)
!159 = distinct !DILexicalBlock(scope: !153, file: !2, line: 20, column: 3)
!160 = !DILocation(line: 17, column: 17, scope: !139)
!161 = !DILocation(line: 17, column: 23, scope: !139)
!162 = !DILocation(line: 17, column: 6, scope: !139)
!163 = !DILocation(line: 22, column: 3, scope: !139)
!164 = !DILocation(line: 0, scope: !139)
!165 = !DILocation(line: 24, column: 1, scope: !139)
!166 = !DILocation(line: 18, column: 3, scope: !153)
!167 = !DILocation(line: 18, column: 7, scope: !153)
!168 = !DILocation(line: 19, column: 3, scope: !153)
!169 = !DILocation(line: 19, column: 7, scope: !153)
!170 = !DILocation(line: 20, column: 8, scope: !159)
!171 = !DILocation(line: 20, column: 12, scope: !159)
!172 = !DILocation(line: 20, column: 19, scope: !173)
!173 = distinct !DILexicalBlock(scope: !159, file: !2, line: 20, column: 3)
!174 = !DILocation(line: 20, column: 21, scope: !173)
!175 = !DILocation(line: 20, column: 3, scope: !159)
!176 = !DILocation(line: 20, column: 3, scope: !173)
!177 = !DILocation(line: 20, column: 45, scope: !173)
!178 = !DILocation(line: 20, column: 52, scope: !173)
!179 = !DILocation(line: 20, column: 50, scope: !173)
!180 = !DILocation(line: 20, column: 40, scope: !173)
!181 = !DILocation(line: 20, column: 32, scope: !173)
!182 = !DILocation(line: 20, column: 43, scope: !173)
!183 = !DILocation(line: 20, column: 27, scope: !173)
!184 = distinct !{!184, !175, !185, !186}
!185 = !DILocation(line: 20, column: 52, scope: !159)
!186 = !{!"llvm.loop.mustprogress"}
!187 = !DILocation(line: 21, column: 20, scope: !153)
!188 = !DILocation(line: 21, column: 12, scope: !153)
!189 = !DILocation(line: 21, column: 10, scope: !153)
!190 = !DILocation(line: 22, column: 12, scope: !153)
!191 = !DILocation(line: 22, column: 3, scope: !153)
!192 = !DILocation(line: 23, column: 18, scope: !153)
!193 = !DILocation(line: 23, column: 3, scope: !153)
!194 = !DILocation(line: 24, column: 1, scope: !153)
!195 = !DISubprogram(name: "operator new", linkageName: "_Znwm", scope: !2, file: !2, type: !196, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!196 = !DISubroutineType(types: !197)
!197 = !{!17, !198}
!198 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!199 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !66, file: !2, line: 7, type: !73, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !72, retainedNodes: !200, keyInstructions: true)
!200 = !{!201}
!201 = !DILocalVariable(name: "this", arg: 1, scope: !199, type: !202, flags: DIFlagArtificial | DIFlagObjectPointer)
!202 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64)
!203 = !{!204, !204, i64 0}
!204 = !{!"p1 _ZTSN4task12promise_typeE", !205, i64 0}
!205 = !{!"any pointer", !137, i64 0}
!206 = !DILocation(line: 0, scope: !199)
!207 = !DILocation(line: 7, column: 39, scope: !199)
!208 = !DILocation(line: 7, column: 40, scope: !199, atomGroup: 1, atomRank: 3)
!209 = !DILocation(line: 7, column: 40, scope: !199)
!210 = !DILocation(line: 7, column: 40, scope: !199, atomGroup: 1, atomRank: 2)
!211 = !DILocation(line: 7, column: 40, scope: !199, atomGroup: 1, atomRank: 1)
!212 = !DILocation(line: 7, column: 32, scope: !199)
!213 = !DILocation(line: 7, column: 32, scope: !199, atomGroup: 1, atomRank: 3)
!214 = !DILocation(line: 7, column: 32, scope: !199, atomGroup: 1, atomRank: 2)
!215 = !DILocation(line: 7, column: 32, scope: !199, atomGroup: 1, atomRank: 1)
!216 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !66, file: !2, line: 8, type: !77, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !76, retainedNodes: !217, keyInstructions: true)
!217 = !{!218}
!218 = !DILocalVariable(name: "this", arg: 1, scope: !216, type: !202, flags: DIFlagArtificial | DIFlagObjectPointer)
!219 = !DILocation(line: 0, scope: !216)
!220 = !DILocation(line: 8, column: 44, scope: !216, atomGroup: 1, atomRank: 1)
!221 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !79, file: !12, line: 337, type: !82, scopeLine: 337, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !81, retainedNodes: !222, keyInstructions: true)
!222 = !{!223}
!223 = !DILocalVariable(name: "this", arg: 1, scope: !221, type: !224, flags: DIFlagArtificial | DIFlagObjectPointer)
!224 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !85, size: 64)
!225 = !{!226, !226, i64 0}
!226 = !{!"p1 _ZTSNSt7__n486113suspend_neverE", !205, i64 0}
!227 = !DILocation(line: 0, scope: !221)
!228 = !DILocation(line: 337, column: 51, scope: !221, atomGroup: 1, atomRank: 1)
!229 = distinct !DISubprogram(linkageName: "_Z6digesti.__await_suspend_wrapper__init", scope: !2, file: !2, type: !230, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !231, keyInstructions: true)
!230 = !DISubroutineType(types: !148)
!231 = !{!232, !233}
!232 = !DILocalVariable(arg: 1, scope: !229, type: !17, flags: DIFlagArtificial)
!233 = !DILocalVariable(arg: 2, scope: !229, type: !17, flags: DIFlagArtificial)
!234 = !{!205, !205, i64 0}
!235 = !DILocation(line: 0, scope: !229)
!236 = !DILocation(line: 17, column: 6, scope: !229)
!237 = !DILocation(line: 17, column: 6, scope: !229, atomGroup: 1, atomRank: 1)
!238 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !79, file: !12, line: 339, type: !87, scopeLine: 339, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !86, retainedNodes: !239, keyInstructions: true)
!239 = !{!240, !241}
!240 = !DILocalVariable(name: "this", arg: 1, scope: !238, type: !224, flags: DIFlagArtificial | DIFlagObjectPointer)
!241 = !DILocalVariable(arg: 2, scope: !238, file: !12, line: 339, type: !11)
!242 = !DILocation(line: 0, scope: !238)
!243 = !DILocation(line: 339, column: 52, scope: !238)
!244 = !DILocation(line: 339, column: 70, scope: !238, atomGroup: 1, atomRank: 1)
!245 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !52, file: !12, line: 222, type: !107, scopeLine: 223, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !106, retainedNodes: !246, keyInstructions: true)
!246 = !{!247, !248}
!247 = !DILocalVariable(name: "__a", arg: 1, scope: !245, file: !12, line: 222, type: !17)
!248 = !DILocalVariable(name: "__self", scope: !245, file: !12, line: 224, type: !52)
!249 = !DILocation(line: 222, column: 60, scope: !245)
!250 = !DILocation(line: 224, column: 19, scope: !245)
!251 = !DILocation(line: 225, column: 21, scope: !245, atomGroup: 1, atomRank: 2)
!252 = !DILocation(line: 225, column: 9, scope: !245)
!253 = !DILocation(line: 225, column: 19, scope: !245, atomGroup: 1, atomRank: 1)
!254 = !{!255, !205, i64 0}
!255 = !{!"_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE", !205, i64 0}
!256 = !DILocation(line: 226, column: 2, scope: !245)
!257 = !DILocation(line: 226, column: 2, scope: !245, atomGroup: 2, atomRank: 3)
!258 = !DILocation(line: 226, column: 2, scope: !245, atomGroup: 2, atomRank: 2)
!259 = !DILocation(line: 226, column: 2, scope: !245, atomGroup: 2, atomRank: 1)
!260 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !52, file: !12, line: 230, type: !110, scopeLine: 231, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !109, retainedNodes: !261, keyInstructions: true)
!261 = !{!262}
!262 = !DILocalVariable(name: "this", arg: 1, scope: !260, type: !263, flags: DIFlagArtificial | DIFlagObjectPointer)
!263 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !105, size: 64)
!264 = !{!265, !265, i64 0}
!265 = !{!"p1 _ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE", !205, i64 0}
!266 = !DILocation(line: 0, scope: !260)
!267 = !DILocation(line: 231, column: 49, scope: !260)
!268 = !DILocation(line: 231, column: 16, scope: !260, atomGroup: 1, atomRank: 3)
!269 = !DILocation(line: 231, column: 16, scope: !260)
!270 = !DILocation(line: 231, column: 16, scope: !260, atomGroup: 1, atomRank: 2)
!271 = !DILocation(line: 231, column: 16, scope: !260, atomGroup: 1, atomRank: 1)
!272 = !DILocation(line: 231, column: 9, scope: !260)
!273 = !DILocation(line: 231, column: 9, scope: !260, atomGroup: 1, atomRank: 3)
!274 = !DILocation(line: 231, column: 9, scope: !260, atomGroup: 1, atomRank: 2)
!275 = !DILocation(line: 231, column: 9, scope: !260, atomGroup: 1, atomRank: 1)
!276 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !79, file: !12, line: 341, type: !90, scopeLine: 341, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !89, retainedNodes: !277, keyInstructions: true)
!277 = !{!278}
!278 = !DILocalVariable(name: "this", arg: 1, scope: !276, type: !224, flags: DIFlagArtificial | DIFlagObjectPointer)
!279 = !DILocation(line: 0, scope: !276)
!280 = !DILocation(line: 341, column: 51, scope: !276, atomGroup: 1, atomRank: 1)
!281 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !282, file: !12, line: 328, type: !285, scopeLine: 328, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !284, retainedNodes: !295, keyInstructions: true)
!282 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !13, file: !12, line: 326, size: 8, flags: DIFlagTypePassByValue, elements: !283, identifier: "_ZTSNSt7__n486114suspend_alwaysE")
!283 = !{!284, !289, !292}
!284 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !282, file: !12, line: 328, type: !285, scopeLine: 328, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!285 = !DISubroutineType(types: !286)
!286 = !{!43, !287}
!287 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !288, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!288 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !282)
!289 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !282, file: !12, line: 330, type: !290, scopeLine: 330, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!290 = !DISubroutineType(types: !291)
!291 = !{null, !287, !11}
!292 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !282, file: !12, line: 332, type: !293, scopeLine: 332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!293 = !DISubroutineType(types: !294)
!294 = !{null, !287}
!295 = !{!296}
!296 = !DILocalVariable(name: "this", arg: 1, scope: !281, type: !297, flags: DIFlagArtificial | DIFlagObjectPointer)
!297 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !288, size: 64)
!298 = !{!299, !299, i64 0}
!299 = !{!"p1 _ZTSNSt7__n486114suspend_alwaysE", !205, i64 0}
!300 = !DILocation(line: 0, scope: !281)
!301 = !DILocation(line: 328, column: 51, scope: !281, atomGroup: 1, atomRank: 1)
!302 = distinct !DISubprogram(linkageName: "_Z6digesti.__await_suspend_wrapper__await", scope: !2, file: !2, type: !230, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !303, keyInstructions: true)
!303 = !{!304, !305}
!304 = !DILocalVariable(arg: 1, scope: !302, type: !17, flags: DIFlagArtificial)
!305 = !DILocalVariable(arg: 2, scope: !302, type: !17, flags: DIFlagArtificial)
!306 = !DILocation(line: 0, scope: !302)
!307 = !DILocation(line: 22, column: 12, scope: !302)
!308 = !DILocation(line: 22, column: 12, scope: !302, atomGroup: 2, atomRank: 1)
!309 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !282, file: !12, line: 330, type: !290, scopeLine: 330, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !289, retainedNodes: !310, keyInstructions: true)
!310 = !{!311, !312}
!311 = !DILocalVariable(name: "this", arg: 1, scope: !309, type: !297, flags: DIFlagArtificial | DIFlagObjectPointer)
!312 = !DILocalVariable(arg: 2, scope: !309, file: !12, line: 330, type: !11)
!313 = !DILocation(line: 0, scope: !309)
!314 = !DILocation(line: 330, column: 52, scope: !309)
!315 = !DILocation(line: 330, column: 70, scope: !309, atomGroup: 1, atomRank: 1)
!316 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !282, file: !12, line: 332, type: !293, scopeLine: 332, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !292, retainedNodes: !317, keyInstructions: true)
!317 = !{!318}
!318 = !DILocalVariable(name: "this", arg: 1, scope: !316, type: !297, flags: DIFlagArtificial | DIFlagObjectPointer)
!319 = !DILocation(line: 0, scope: !316)
!320 = !DILocation(line: 332, column: 51, scope: !316, atomGroup: 1, atomRank: 1)
!321 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 3, type: !322, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!322 = !DISubroutineType(types: !323)
!323 = !{!142, !324, null}
!324 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!325 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !66, file: !2, line: 10, type: !94, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !93, retainedNodes: !326, keyInstructions: true)
!326 = !{!327}
!327 = !DILocalVariable(name: "this", arg: 1, scope: !325, type: !202, flags: DIFlagArtificial | DIFlagObjectPointer)
!328 = !DILocation(line: 0, scope: !325)
!329 = !DILocation(line: 10, column: 25, scope: !325, atomGroup: 1, atomRank: 1)
!330 = distinct !DISubprogram(name: "unhandled_exception", linkageName: "_ZN4task12promise_type19unhandled_exceptionEv", scope: !66, file: !2, line: 11, type: !94, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !96, retainedNodes: !331, keyInstructions: true)
!331 = !{!332}
!332 = !DILocalVariable(name: "this", arg: 1, scope: !330, type: !202, flags: DIFlagArtificial | DIFlagObjectPointer)
!333 = !DILocation(line: 0, scope: !330)
!334 = !DILocation(line: 11, column: 33, scope: !330, atomGroup: 1, atomRank: 1)
!335 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !66, file: !2, line: 9, type: !77, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !92, retainedNodes: !336, keyInstructions: true)
!336 = !{!337}
!337 = !DILocalVariable(name: "this", arg: 1, scope: !335, type: !202, flags: DIFlagArtificial | DIFlagObjectPointer)
!338 = !DILocation(line: 0, scope: !335)
!339 = !DILocation(line: 9, column: 51, scope: !335, atomGroup: 1, atomRank: 1)
!340 = distinct !DISubprogram(linkageName: "_Z6digesti.__await_suspend_wrapper__final", scope: !2, file: !2, type: !230, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !341, keyInstructions: true)
!341 = !{!342, !343}
!342 = !DILocalVariable(arg: 1, scope: !340, type: !17, flags: DIFlagArtificial)
!343 = !DILocalVariable(arg: 2, scope: !340, type: !17, flags: DIFlagArtificial)
!344 = !DILocation(line: 0, scope: !340)
!345 = !DILocation(line: 17, column: 6, scope: !340)
!346 = !DILocation(line: 17, column: 6, scope: !340, atomGroup: 3, atomRank: 1)
!347 = !DISubprogram(name: "operator delete", linkageName: "_ZdlPvm", scope: !2, file: !2, type: !348, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!348 = !DISubroutineType(types: !349)
!349 = !{null, !17, !198}
!350 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 26, type: !351, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, keyInstructions: true)
!351 = !DISubroutineType(types: !352)
!352 = !{!142}
!353 = !DILocation(line: 26, column: 14, scope: !350)
!354 = !DILocation(line: 26, column: 24, scope: !350)
!355 = !DILocation(line: 26, column: 34, scope: !350)
!356 = !DILocation(line: 26, column: 44, scope: !350, atomGroup: 1, atomRank: 1)
!357 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !52, file: !12, line: 244, type: !117, scopeLine: 244, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !119, retainedNodes: !358, keyInstructions: true)
!358 = !{!359}
!359 = !DILocalVariable(name: "this", arg: 1, scope: !357, type: !263, flags: DIFlagArtificial | DIFlagObjectPointer)
!360 = !DILocation(line: 0, scope: !357)
!361 = !DILocation(line: 244, column: 51, scope: !357)
!362 = !DILocation(line: 244, column: 29, scope: !357)
!363 = !DILocation(line: 244, column: 63, scope: !357, atomGroup: 1, atomRank: 1)
!364 = distinct !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !52, file: !12, line: 204, type: !63, scopeLine: 205, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !62, retainedNodes: !365, keyInstructions: true)
!365 = !{!366, !367}
!366 = !DILocalVariable(name: "__p", arg: 1, scope: !364, file: !12, line: 204, type: !65)
!367 = !DILocalVariable(name: "__self", scope: !364, file: !12, line: 206, type: !52)
!368 = !DILocation(line: 204, column: 30, scope: !364)
!369 = !DILocation(line: 206, column: 19, scope: !364)
!370 = !DILocation(line: 208, column: 38, scope: !364)
!371 = !DILocation(line: 208, column: 6, scope: !364, atomGroup: 1, atomRank: 2)
!372 = !DILocation(line: 207, column: 9, scope: !364)
!373 = !DILocation(line: 208, column: 4, scope: !364, atomGroup: 1, atomRank: 1)
!374 = !DILocation(line: 209, column: 2, scope: !364)
!375 = !DILocation(line: 209, column: 2, scope: !364, atomGroup: 2, atomRank: 3)
!376 = !DILocation(line: 209, column: 2, scope: !364, atomGroup: 2, atomRank: 2)
!377 = !DILocation(line: 209, column: 2, scope: !364, atomGroup: 2, atomRank: 1)
!378 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev", scope: !52, file: !12, line: 199, type: !56, scopeLine: 199, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !55, retainedNodes: !379, keyInstructions: true)
!379 = !{!380}
!380 = !DILocalVariable(name: "this", arg: 1, scope: !378, type: !381, flags: DIFlagArtificial | DIFlagObjectPointer)
!381 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64)
!382 = !DILocation(line: 0, scope: !378)
!383 = !DILocation(line: 257, column: 13, scope: !378)
!384 = !DILocation(line: 257, column: 13, scope: !378, atomGroup: 1, atomRank: 1)
!385 = !DILocation(line: 199, column: 47, scope: !378, atomGroup: 2, atomRank: 1)
!386 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !11, file: !12, line: 116, type: !38, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !37, retainedNodes: !387, keyInstructions: true)
!387 = !{!388, !389}
!388 = !DILocalVariable(name: "__a", arg: 1, scope: !386, file: !12, line: 116, type: !17)
!389 = !DILocalVariable(name: "__self", scope: !386, file: !12, line: 118, type: !11)
!390 = !DILocation(line: 116, column: 60, scope: !386)
!391 = !DILocation(line: 118, column: 19, scope: !386)
!392 = !DILocation(line: 119, column: 21, scope: !386, atomGroup: 1, atomRank: 2)
!393 = !DILocation(line: 119, column: 9, scope: !386)
!394 = !DILocation(line: 119, column: 19, scope: !386, atomGroup: 1, atomRank: 1)
!395 = !{!396, !205, i64 0}
!396 = !{!"_ZTSNSt7__n486116coroutine_handleIvEE", !205, i64 0}
!397 = !DILocation(line: 120, column: 2, scope: !386)
!398 = !DILocation(line: 120, column: 2, scope: !386, atomGroup: 2, atomRank: 3)
!399 = !DILocation(line: 120, column: 2, scope: !386, atomGroup: 2, atomRank: 2)
!400 = !DILocation(line: 120, column: 2, scope: !386, atomGroup: 2, atomRank: 1)
!401 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !52, file: !12, line: 220, type: !102, scopeLine: 220, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !101, retainedNodes: !402, keyInstructions: true)
!402 = !{!403}
!403 = !DILocalVariable(name: "this", arg: 1, scope: !401, type: !263, flags: DIFlagArtificial | DIFlagObjectPointer)
!404 = !DILocation(line: 0, scope: !401)
!405 = !DILocation(line: 220, column: 57, scope: !401)
!406 = !DILocation(line: 220, column: 57, scope: !401, atomGroup: 1, atomRank: 2)
!407 = !DILocation(line: 220, column: 50, scope: !401, atomGroup: 1, atomRank: 1)
!408 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC2Ev", scope: !11, file: !12, line: 100, type: !19, scopeLine: 100, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !18, retainedNodes: !409, keyInstructions: true)
!409 = !{!410}
!410 = !DILocalVariable(name: "this", arg: 1, scope: !408, type: !411, flags: DIFlagArtificial | DIFlagObjectPointer)
!411 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!412 = !{!413, !413, i64 0}
!413 = !{!"p1 _ZTSNSt7__n486116coroutine_handleIvEE", !205, i64 0}
!414 = !DILocation(line: 0, scope: !408)
!415 = !DILocation(line: 100, column: 47, scope: !408)
!416 = !DILocation(line: 100, column: 47, scope: !408, atomGroup: 1, atomRank: 1)
!417 = !DILocation(line: 100, column: 61, scope: !408, atomGroup: 2, atomRank: 1)
