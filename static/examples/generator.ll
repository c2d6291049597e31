; ModuleID = 'input.cpp'
source_filename = "input.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.generator = type { %"struct.std::__n4861::coroutine_handle" }
%"struct.std::__n4861::coroutine_handle" = type { ptr }
%"struct.generator::promise_type" = type { i64 }
%"struct.std::__n4861::suspend_always" = type { i8 }
%"struct.std::__n4861::coroutine_handle.0" = type { ptr }

$_ZN9generator12promise_type17get_return_objectEv = comdat any

$_ZN9generator12promise_type15initial_suspendEv = comdat any

$_ZNKSt7__n486114suspend_always11await_readyEv = comdat any

$_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE = comdat any

$_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEE12from_addressEPv = comdat any

$_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEEv = comdat any

$_ZNKSt7__n486114suspend_always12await_resumeEv = comdat any

$_ZN9generator12promise_type11yield_valueEl = comdat any

$_ZN9generator12promise_type11return_voidEv = comdat any

$_ZN9generator12promise_type19unhandled_exceptionEv = comdat any

$__clang_call_terminate = comdat any

$_ZN9generator12promise_type13final_suspendEv = comdat any

$_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE6resumeEv = comdat any

$_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE4doneEv = comdat any

$_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7promiseEv = comdat any

$_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7destroyEv = comdat any

$_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEE12from_promiseERS2_ = comdat any

$_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEEC2Ev = comdat any

$_ZNSt7__n486116coroutine_handleIvE12from_addressEPv = comdat any

$_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7addressEv = comdat any

$_ZNSt7__n486116coroutine_handleIvEC2Ev = comdat any

@.str = private unnamed_addr constant [5 x i8] c"%ld\0A\00", align 1, !dbg !0

; Function Attrs: mustprogress noinline optnone presplitcoroutine uwtable
define dso_local i64 @_Z7squaresi(i32 noundef %count) #0 personality ptr @__gxx_personality_v0 !dbg !141 {
entry:
  %retval = alloca %struct.generator, align 8
  %count.addr = alloca i32, align 4, !coro.outside.frame !145
  %count1 = alloca i32, align 4
  %__promise = alloca %"struct.generator::promise_type", align 8
  %exn.slot = alloca ptr, align 8
  %ehselector.slot = alloca i32, align 4
  %ref.tmp = alloca %"struct.std::__n4861::suspend_always", align 1
  %undef.agg.tmp = alloca %"struct.std::__n4861::suspend_always", align 1
  %total = alloca i64, align 8
  %i = alloca i32, align 4
  %ref.tmp8 = alloca %"struct.std::__n4861::suspend_always", align 1
  %undef.agg.tmp11 = alloca %"struct.std::__n4861::suspend_always", align 1
  %ref.tmp28 = alloca %"struct.std::__n4861::suspend_always", align 1
  %undef.agg.tmp29 = alloca %"struct.std::__n4861::suspend_always", align 1
  store i32 %count, ptr %count.addr, align 4
    #dbg_declare(ptr %count.addr, !146, !DIExpression(), !147)
  %0 = call token @llvm.coro.id(i32 16, ptr %__promise, ptr null, ptr null), !dbg !148
  %1 = call i1 @llvm.coro.alloc(token %0), !dbg !148
  br i1 %1, label %coro.alloc, label %coro.init, !dbg !148

coro.alloc:                                       ; preds = %entry
  %2 = call i64 @llvm.coro.size.i64(), !dbg !149
  %call = call noalias noundef nonnull ptr @_Znwm(i64 noundef %2) #17, !dbg !149
  br label %coro.init, !dbg !148

coro.init:                                        ; preds = %coro.alloc, %entry
  %3 = phi ptr [ null, %entry ], [ %call, %coro.alloc ], !dbg !148
  %4 = call ptr @llvm.coro.begin(token %0, ptr %3), !dbg !148
  call void @llvm.lifetime.start.p0(ptr %count1) #2, !dbg !150
    #dbg_declare(ptr %count1, !146, !DIExpression(), !151)
  %5 = load i32, ptr %count.addr, align 4, !dbg !150
  store i32 %5, ptr %count1, align 4, !dbg !150
  call void @llvm.lifetime.start.p0(ptr %__promise) #2, !dbg !149
    #dbg_declare(ptr %__promise, !152, !DIExpression(), !151)
  %current = getelementptr inbounds nuw %"struct.generator::promise_type", ptr %__promise, i32 0, i32 0, !dbg !149
  %6 = load i32, ptr %count1, align 4, !dbg !149
  %conv = sext i32 %6 to i64, !dbg !149
  store i64 %conv, ptr %current, align 8, !dbg !149
  %call2 = invoke i64 @_ZN9generator12promise_type17get_return_objectEv(ptr noundef nonnull align 8 dereferenceable(8) %__promise)
          to label %invoke.cont unwind label %lpad, !dbg !149

invoke.cont:                                      ; preds = %coro.init
  %coerce.dive = getelementptr inbounds nuw %struct.generator, ptr %retval, i32 0, i32 0, !dbg !149
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coerce.dive, i32 0, i32 0, !dbg !149
  %coerce.val.ip = inttoptr i64 %call2 to ptr, !dbg !149
  store ptr %coerce.val.ip, ptr %coerce.dive3, align 8, !dbg !149
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !149
  invoke void @_ZN9generator12promise_type15initial_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %__promise)
          to label %invoke.cont5 unwind label %lpad4, !dbg !149

invoke.cont5:                                     ; preds = %invoke.cont
  %call6 = call noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !149
  br i1 %call6, label %init.ready, label %init.suspend, !dbg !149

init.suspend:                                     ; preds = %invoke.cont5
  %7 = call token @llvm.coro.save(ptr null), !dbg !149
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp, ptr %4, ptr @_Z7squaresi.__await_suspend_wrapper__init) #2, !dbg !149
  %8 = call i8 @llvm.coro.suspend(token %7, i1 false), !dbg !149
  switch i8 %8, label %coro.ret [
    i8 0, label %init.ready
    i8 1, label %init.cleanup
  ], !dbg !149

init.cleanup:                                     ; preds = %init.suspend
  br label %cleanup, !dbg !149

lpad:                                             ; preds = %coro.init
  %9 = landingpad { ptr, i32 }
          cleanup, !dbg !158
  %10 = extractvalue { ptr, i32 } %9, 0, !dbg !158
  store ptr %10, ptr %exn.slot, align 8, !dbg !158
  %11 = extractvalue { ptr, i32 } %9, 1, !dbg !158
  store i32 %11, ptr %ehselector.slot, align 4, !dbg !158
  br label %ehcleanup36, !dbg !158

lpad4:                                            ; preds = %invoke.cont
  %12 = landingpad { ptr, i32 }
          cleanup, !dbg !158
  %13 = extractvalue { ptr, i32 } %12, 0, !dbg !158
  store ptr %13, ptr %exn.slot, align 8, !dbg !158
  %14 = extractvalue { ptr, i32 } %12, 1, !dbg !158
  store i32 %14, ptr %ehselector.slot, align 4, !dbg !158
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !149
  br label %ehcleanup, !dbg !149

init.ready:                                       ; preds = %init.suspend, %invoke.cont5
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp) #2, !dbg !149
  br label %cleanup, !dbg !149

cleanup:                                          ; preds = %init.ready, %init.cleanup
  %cleanup.dest.slot.0 = phi i32 [ 0, %init.ready ], [ 2, %init.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !149
  switch i32 %cleanup.dest.slot.0, label %cleanup35 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  call void @llvm.lifetime.start.p0(ptr %total) #2, !dbg !159
    #dbg_declare(ptr %total, !161, !DIExpression(), !162)
  store i64 0, ptr %total, align 8, !dbg !162
  call void @llvm.lifetime.start.p0(ptr %i) #2, !dbg !163
    #dbg_declare(ptr %i, !165, !DIExpression(), !166)
  store i32 1, ptr %i, align 4, !dbg !166
  br label %for.cond, !dbg !163

for.cond:                                         ; preds = %for.inc, %cleanup.cont
  %15 = load i32, ptr %i, align 4, !dbg !167
  %16 = load i32, ptr %count1, align 4, !dbg !169
  %cmp = icmp sle i32 %15, %16, !dbg !170
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !171

for.cond.cleanup:                                 ; preds = %for.cond
  br label %cleanup16, !dbg !171

for.body:                                         ; preds = %for.cond
  %17 = load i32, ptr %i, align 4, !dbg !172
  %18 = load i32, ptr %i, align 4, !dbg !174
  %mul = mul nsw i32 %17, %18, !dbg !175
  %conv7 = sext i32 %mul to i64, !dbg !172
  %19 = load i64, ptr %total, align 8, !dbg !176
  %add = add nsw i64 %19, %conv7, !dbg !176
  store i64 %add, ptr %total, align 8, !dbg !176
  call void @llvm.lifetime.start.p0(ptr %ref.tmp8) #2, !dbg !177
  %20 = load i64, ptr %total, align 8, !dbg !178
  invoke void @_ZN9generator12promise_type11yield_valueEl(ptr noundef nonnull align 8 dereferenceable(8) %__promise, i64 noundef %20)
          to label %invoke.cont10 unwind label %lpad9, !dbg !177

invoke.cont10:                                    ; preds = %for.body
  %call12 = call noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp8) #2, !dbg !177
  br i1 %call12, label %yield.ready, label %yield.suspend, !dbg !177

yield.suspend:                                    ; preds = %invoke.cont10
  %21 = call token @llvm.coro.save(ptr null), !dbg !177
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp8, ptr %4, ptr @_Z7squaresi.__await_suspend_wrapper__yield) #2, !dbg !177
  %22 = call i8 @llvm.coro.suspend(token %21, i1 false), !dbg !177
  switch i8 %22, label %coro.ret [
    i8 0, label %yield.ready
    i8 1, label %yield.cleanup
  ], !dbg !177

yield.cleanup:                                    ; preds = %yield.suspend
  br label %cleanup13, !dbg !177

lpad9:                                            ; preds = %for.body
  %23 = landingpad { ptr, i32 }
          catch ptr null, !dbg !179
  %24 = extractvalue { ptr, i32 } %23, 0, !dbg !179
  store ptr %24, ptr %exn.slot, align 8, !dbg !179
  %25 = extractvalue { ptr, i32 } %23, 1, !dbg !179
  store i32 %25, ptr %ehselector.slot, align 4, !dbg !179
  call void @llvm.lifetime.end.p0(ptr %ref.tmp8) #2, !dbg !177
  call void @llvm.lifetime.end.p0(ptr %i) #2, !dbg !180
  call void @llvm.lifetime.end.p0(ptr %total) #2, !dbg !158
  br label %catch, !dbg !158

yield.ready:                                      ; preds = %yield.suspend, %invoke.cont10
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp8) #2, !dbg !177
  br label %cleanup13, !dbg !177

cleanup13:                                        ; preds = %yield.ready, %yield.cleanup
  %cleanup.dest.slot.1 = phi i32 [ 0, %yield.ready ], [ 2, %yield.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp8) #2, !dbg !177
  switch i32 %cleanup.dest.slot.1, label %cleanup16 [
    i32 0, label %cleanup.cont15
  ]

cleanup.cont15:                                   ; preds = %cleanup13
  br label %for.inc, !dbg !181

for.inc:                                          ; preds = %cleanup.cont15
  %26 = load i32, ptr %i, align 4, !dbg !182
  %inc = add nsw i32 %26, 1, !dbg !182
  store i32 %inc, ptr %i, align 4, !dbg !182
  br label %for.cond, !dbg !180, !llvm.loop !183

cleanup16:                                        ; preds = %cleanup13, %for.cond.cleanup
  %cleanup.dest.slot.2 = phi i32 [ %cleanup.dest.slot.1, %cleanup13 ], [ 4, %for.cond.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %i) #2, !dbg !180
  switch i32 %cleanup.dest.slot.2, label %cleanup18 [
    i32 4, label %for.end
  ]

for.end:                                          ; preds = %cleanup16
  br label %cleanup18, !dbg !158

cleanup18:                                        ; preds = %for.end, %cleanup16
  %cleanup.dest.slot.3 = phi i32 [ %cleanup.dest.slot.2, %cleanup16 ], [ 0, %for.end ], !dbg !151
  call void @llvm.lifetime.end.p0(ptr %total) #2, !dbg !158
  switch i32 %cleanup.dest.slot.3, label %cleanup35 [
    i32 0, label %cleanup.cont20
  ]

cleanup.cont20:                                   ; preds = %cleanup18
  invoke void @_ZN9generator12promise_type11return_voidEv(ptr noundef nonnull align 8 dereferenceable(8) %__promise)
          to label %invoke.cont22 unwind label %lpad21, !dbg !149

invoke.cont22:                                    ; preds = %cleanup.cont20
  br label %coro.final, !dbg !149

lpad21:                                           ; preds = %cleanup.cont20
  %27 = landingpad { ptr, i32 }
          catch ptr null, !dbg !158
  %28 = extractvalue { ptr, i32 } %27, 0, !dbg !158
  store ptr %28, ptr %exn.slot, align 8, !dbg !158
  %29 = extractvalue { ptr, i32 } %27, 1, !dbg !158
  store i32 %29, ptr %ehselector.slot, align 4, !dbg !158
  br label %catch, !dbg !158

catch:                                            ; preds = %lpad21, %lpad9
  %exn = load ptr, ptr %exn.slot, align 8, !dbg !149
  %30 = call ptr @__cxa_begin_catch(ptr %exn) #2, !dbg !149
  invoke void @_ZN9generator12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 8 dereferenceable(8) %__promise)
          to label %invoke.cont24 unwind label %lpad23, !dbg !149

invoke.cont24:                                    ; preds = %catch
  invoke void @__cxa_end_catch()
          to label %invoke.cont26 unwind label %lpad25, !dbg !149

invoke.cont26:                                    ; preds = %invoke.cont24
  br label %try.cont, !dbg !149

try.cont:                                         ; preds = %invoke.cont26
  br label %coro.final, !dbg !149

coro.final:                                       ; preds = %try.cont, %invoke.cont22
  call void @llvm.lifetime.start.p0(ptr %ref.tmp28) #2, !dbg !149
  call void @_ZN9generator12promise_type13final_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %__promise) #2, !dbg !149
  %call30 = call noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp28) #2, !dbg !149
  br i1 %call30, label %final.ready, label %final.suspend, !dbg !149

final.suspend:                                    ; preds = %coro.final
  %31 = call token @llvm.coro.save(ptr null), !dbg !149
  call void @llvm.coro.await.suspend.void(ptr %ref.tmp28, ptr %4, ptr @_Z7squaresi.__await_suspend_wrapper__final) #2, !dbg !149
  %32 = call i8 @llvm.coro.suspend(token %31, i1 true), !dbg !149
  switch i8 %32, label %coro.ret [
    i8 0, label %final.ready
    i8 1, label %final.cleanup
  ], !dbg !149

final.cleanup:                                    ; preds = %final.suspend
  br label %cleanup31, !dbg !149

lpad23:                                           ; preds = %catch
  %33 = landingpad { ptr, i32 }
          cleanup, !dbg !158
  %34 = extractvalue { ptr, i32 } %33, 0, !dbg !158
  store ptr %34, ptr %exn.slot, align 8, !dbg !158
  %35 = extractvalue { ptr, i32 } %33, 1, !dbg !158
  store i32 %35, ptr %ehselector.slot, align 4, !dbg !158
  invoke void @__cxa_end_catch()
          to label %invoke.cont27 unwind label %terminate.lpad, !dbg !149

lpad25:                                           ; preds = %invoke.cont24
  %36 = landingpad { ptr, i32 }
          cleanup, !dbg !158
  %37 = extractvalue { ptr, i32 } %36, 0, !dbg !158
  store ptr %37, ptr %exn.slot, align 8, !dbg !158
  %38 = extractvalue { ptr, i32 } %36, 1, !dbg !158
  store i32 %38, ptr %ehselector.slot, align 4, !dbg !158
  br label %ehcleanup, !dbg !158

invoke.cont27:                                    ; preds = %lpad23
  br label %ehcleanup, !dbg !149

final.ready:                                      ; preds = %final.suspend, %coro.final
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp28) #2, !dbg !149
  br label %cleanup31, !dbg !149

cleanup31:                                        ; preds = %final.ready, %final.cleanup
  %cleanup.dest.slot.4 = phi i32 [ 0, %final.ready ], [ 2, %final.cleanup ]
  call void @llvm.lifetime.end.p0(ptr %ref.tmp28) #2, !dbg !149
  switch i32 %cleanup.dest.slot.4, label %cleanup35 [
    i32 0, label %cleanup.cont33
  ]

cleanup.cont33:                                   ; preds = %cleanup31
  br label %cleanup35, !dbg !149

cleanup35:                                        ; preds = %cleanup.cont33, %cleanup31, %cleanup18, %cleanup
  %cleanup.dest.slot.5 = phi i32 [ %cleanup.dest.slot.0, %cleanup ], [ %cleanup.dest.slot.3, %cleanup18 ], [ %cleanup.dest.slot.4, %cleanup31 ], [ 0, %cleanup.cont33 ], !dbg !151
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !149
  call void @llvm.lifetime.end.p0(ptr %count1) #2, !dbg !149
  %39 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !149
  %40 = icmp ne ptr %39, null, !dbg !149
  br i1 %40, label %coro.free, label %after.coro.free, !dbg !149

coro.free:                                        ; preds = %cleanup35
  %41 = call i64 @llvm.coro.size.i64(), !dbg !149
  call void @_ZdlPvm(ptr noundef %39, i64 noundef %41) #2, !dbg !149
  br label %after.coro.free, !dbg !149

after.coro.free:                                  ; preds = %cleanup35, %coro.free
  switch i32 %cleanup.dest.slot.5, label %unreachable [
    i32 0, label %cleanup.cont41
    i32 2, label %coro.ret
  ]

cleanup.cont41:                                   ; preds = %after.coro.free
  br label %coro.ret, !dbg !149

coro.ret:                                         ; preds = %cleanup.cont41, %after.coro.free, %final.suspend, %yield.suspend, %init.suspend
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !149
  %coerce.dive45 = getelementptr inbounds nuw %struct.generator, ptr %retval, i32 0, i32 0, !dbg !149
  %coerce.dive46 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coerce.dive45, i32 0, i32 0, !dbg !149
  %42 = load ptr, ptr %coerce.dive46, align 8, !dbg !149
  %coerce.val.pi = ptrtoint ptr %42 to i64, !dbg !149
  ret i64 %coerce.val.pi, !dbg !149

ehcleanup:                                        ; preds = %invoke.cont27, %lpad25, %lpad4
  call void @llvm.coro.end(ptr null, i1 true, token none), !dbg !149
  %43 = call i1 @llvm.coro.is_in_ramp(), !dbg !149
  br i1 %43, label %cleanup.cont34, label %eh.resume, !dbg !149

cleanup.cont34:                                   ; preds = %ehcleanup
  br label %ehcleanup36, !dbg !149

ehcleanup36:                                      ; preds = %cleanup.cont34, %lpad
  call void @llvm.lifetime.end.p0(ptr %__promise) #2, !dbg !149
  call void @llvm.lifetime.end.p0(ptr %count1) #2, !dbg !149
  %44 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !149
  %45 = icmp ne ptr %44, null, !dbg !149
  br i1 %45, label %coro.free43, label %after.coro.free44, !dbg !149

coro.free43:                                      ; preds = %ehcleanup36
  %46 = call i64 @llvm.coro.size.i64(), !dbg !149
  call void @_ZdlPvm(ptr noundef %44, i64 noundef %46) #2, !dbg !149
  br label %after.coro.free44, !dbg !149

after.coro.free44:                                ; preds = %ehcleanup36, %coro.free43
  br label %eh.resume, !dbg !149

eh.resume:                                        ; preds = %after.coro.free44, %ehcleanup
  %exn47 = load ptr, ptr %exn.slot, align 8, !dbg !149
  %sel = load i32, ptr %ehselector.slot, align 4, !dbg !149
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn47, 0, !dbg !149
  %lpad.val48 = insertvalue { ptr, i32 } %lpad.val, i32 %sel, 1, !dbg !149
  resume { ptr, i32 } %lpad.val48, !dbg !149

terminate.lpad:                                   ; preds = %lpad23
  %47 = landingpad { ptr, i32 }
          catch ptr null, !dbg !149
  %48 = extractvalue { ptr, i32 } %47, 0, !dbg !149
  call void @__clang_call_terminate(ptr %48) #18, !dbg !149
  unreachable, !dbg !149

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
define linkonce_odr dso_local i64 @_ZN9generator12promise_type17get_return_objectEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !186 {
entry:
  %retval = alloca %struct.generator, align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !187, !DIExpression(), !188)
  %this1 = load ptr, ptr %this.addr, align 8
  %coroutine = getelementptr inbounds nuw %struct.generator, ptr %retval, i32 0, i32 0, !dbg !189
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 8 dereferenceable(8) %this1), !dbg !190
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coroutine, i32 0, i32 0, !dbg !190
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !190
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !190
  %coerce.dive2 = getelementptr inbounds nuw %struct.generator, ptr %retval, i32 0, i32 0, !dbg !191
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coerce.dive2, i32 0, i32 0, !dbg !191
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !191
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !191
  ret i64 %coerce.val.pi, !dbg !191
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN9generator12promise_type15initial_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !192 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !193, !DIExpression(), !194)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !195
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !196 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !197, !DIExpression(), !199)
  %this1 = load ptr, ptr %this.addr, align 8
  ret i1 false, !dbg !200
}

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #8

; Function Attrs: alwaysinline mustprogress
define internal void @_Z7squaresi.__await_suspend_wrapper__init(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !201 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !203, !DIExpression(), !204)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !205, !DIExpression(), !204)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !206
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !206
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !206
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !206
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !206
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !206
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !206
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !206
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !206
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !206
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !206
  ret void, !dbg !206
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) #7 comdat !dbg !207 {
entry:
  %0 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %0, i32 0, i32 0
  store ptr %.coerce, ptr %coerce.dive, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !208, !DIExpression(), !209)
    #dbg_declare(ptr %0, !210, !DIExpression(), !211)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !212
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEE12from_addressEPv(ptr noundef %__a) #7 comdat !dbg !213 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %__a.addr = alloca ptr, align 8
  store ptr %__a, ptr %__a.addr, align 8
    #dbg_declare(ptr %__a.addr, !214, !DIExpression(), !215)
    #dbg_declare(ptr %retval, !216, !DIExpression(), !217)
  call void @_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !217
  %0 = load ptr, ptr %__a.addr, align 8, !dbg !218
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !219
  store ptr %0, ptr %_M_fr_ptr, align 8, !dbg !220
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !221
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !221
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !221
  ret i64 %coerce.val.pi, !dbg !221
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local i64 @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !222 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !223, !DIExpression(), !225)
  %this1 = load ptr, ptr %this.addr, align 8
  %call = call noundef ptr @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this1) #2, !dbg !226
  %call2 = call i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %call) #2, !dbg !227
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !227
  %coerce.val.ip = inttoptr i64 %call2 to ptr, !dbg !227
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !227
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !228
  %0 = load ptr, ptr %coerce.dive3, align 8, !dbg !228
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !228
  ret i64 %coerce.val.pi, !dbg !228
}

declare void @llvm.coro.await.suspend.void(ptr, ptr, ptr)

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #2

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #7 comdat !dbg !229 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !230, !DIExpression(), !231)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !232
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN9generator12promise_type11yield_valueEl(ptr noundef nonnull align 8 dereferenceable(8) %this, i64 noundef %value) #7 comdat !dbg !233 {
entry:
  %this.addr = alloca ptr, align 8
  %value.addr = alloca i64, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !234, !DIExpression(), !235)
  store i64 %value, ptr %value.addr, align 8
    #dbg_declare(ptr %value.addr, !236, !DIExpression(), !237)
  %this1 = load ptr, ptr %this.addr, align 8
  %0 = load i64, ptr %value.addr, align 8, !dbg !238
  %current = getelementptr inbounds nuw %"struct.generator::promise_type", ptr %this1, i32 0, i32 0, !dbg !239
  store i64 %0, ptr %current, align 8, !dbg !240
  ret void, !dbg !241
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z7squaresi.__await_suspend_wrapper__yield(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !242 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !243, !DIExpression(), !244)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !245, !DIExpression(), !244)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !246
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !246
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !246
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !246
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !246
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !246
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !246
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !246
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !246
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !246
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !246
  ret void, !dbg !246
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN9generator12promise_type11return_voidEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !247 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !248, !DIExpression(), !249)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !250
}

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN9generator12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !251 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !252, !DIExpression(), !253)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !254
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
define linkonce_odr dso_local void @_ZN9generator12promise_type13final_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !255 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !256, !DIExpression(), !257)
  %this1 = load ptr, ptr %this.addr, align 8
  ret void, !dbg !258
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z7squaresi.__await_suspend_wrapper__final(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !259 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  %agg.tmp = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %.addr, align 8
    #dbg_declare(ptr %.addr, !260, !DIExpression(), !261)
  store ptr %1, ptr %.addr1, align 8
    #dbg_declare(ptr %.addr1, !262, !DIExpression(), !261)
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEE12from_addressEPv(ptr noundef %3) #2, !dbg !263
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %ref.tmp, i32 0, i32 0, !dbg !263
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !263
  store ptr %coerce.val.ip, ptr %coerce.dive, align 8, !dbg !263
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !263
  %coerce.dive3 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !263
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !263
  store ptr %coerce.val.ip4, ptr %coerce.dive3, align 8, !dbg !263
  %coerce.dive5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %agg.tmp, i32 0, i32 0, !dbg !263
  %4 = load ptr, ptr %coerce.dive5, align 8, !dbg !263
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr %4) #2, !dbg !263
  ret void, !dbg !263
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
define dso_local noundef i32 @main() #13 !dbg !264 {
entry:
  %retval = alloca i32, align 4
  %sums = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %ref.tmp = alloca %struct.generator, align 8
  store i32 0, ptr %retval, align 4
    #dbg_declare(ptr %sums, !267, !DIExpression(), !268)
  %call = call i64 @_Z7squaresi(i32 noundef 3), !dbg !269
  %coerce.dive = getelementptr inbounds nuw %struct.generator, ptr %ref.tmp, i32 0, i32 0, !dbg !269
  %coerce.dive1 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %coerce.dive, i32 0, i32 0, !dbg !269
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !269
  store ptr %coerce.val.ip, ptr %coerce.dive1, align 8, !dbg !269
  %coroutine = getelementptr inbounds nuw %struct.generator, ptr %ref.tmp, i32 0, i32 0, !dbg !270
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %sums, ptr align 8 %coroutine, i64 8, i1 false), !dbg !269
  call void @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %sums), !dbg !271
  br label %for.cond, !dbg !273

for.cond:                                         ; preds = %for.inc, %entry
  %call2 = call noundef i1 @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE4doneEv(ptr noundef nonnull align 8 dereferenceable(8) %sums) #2, !dbg !274
  %lnot = xor i1 %call2, true, !dbg !276
  br i1 %lnot, label %for.body, label %for.end, !dbg !277

for.body:                                         ; preds = %for.cond
  %call3 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7promiseEv(ptr noundef nonnull align 8 dereferenceable(8) %sums), !dbg !278
  %current = getelementptr inbounds nuw %"struct.generator::promise_type", ptr %call3, i32 0, i32 0, !dbg !279
  %0 = load i64, ptr %current, align 8, !dbg !279
  %call4 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %0), !dbg !280
  br label %for.inc, !dbg !280

for.inc:                                          ; preds = %for.body
  call void @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %sums), !dbg !281
  br label %for.cond, !dbg !282, !llvm.loop !283

for.end:                                          ; preds = %for.cond
  call void @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7destroyEv(ptr noundef nonnull align 8 dereferenceable(8) %sums), !dbg !285
  %1 = load i32, ptr %retval, align 4, !dbg !286
  ret i32 %1, !dbg !286
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #14

; Function Attrs: mustprogress noinline optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !287 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !288, !DIExpression(), !289)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !290
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !290
  call void @llvm.coro.resume(ptr %0), !dbg !291
  ret void, !dbg !292
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE4doneEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !293 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !294, !DIExpression(), !295)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !296
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !296
  %1 = call i1 @llvm.coro.done(ptr %0), !dbg !297
  ret i1 %1, !dbg !298
}

declare i32 @printf(ptr noundef, ...) #15

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7promiseEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !299 {
entry:
  %this.addr = alloca ptr, align 8
  %__t = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !300, !DIExpression(), !301)
  %this1 = load ptr, ptr %this.addr, align 8
    #dbg_declare(ptr %__t, !302, !DIExpression(), !303)
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !304
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !304
  %1 = call ptr @llvm.coro.promise(ptr %0, i32 8, i1 false), !dbg !305
  store ptr %1, ptr %__t, align 8, !dbg !303
  %2 = load ptr, ptr %__t, align 8, !dbg !306
  ret ptr %2, !dbg !307
}

; Function Attrs: mustprogress noinline optnone uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7destroyEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #6 comdat !dbg !308 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !309, !DIExpression(), !310)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !311
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !311
  call void @llvm.coro.destroy(ptr %0), !dbg !312
  ret void, !dbg !313
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 8 dereferenceable(8) %__p) #7 comdat !dbg !314 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %__p.addr = alloca ptr, align 8
  store ptr %__p, ptr %__p.addr, align 8
    #dbg_declare(ptr %__p.addr, !315, !DIExpression(), !316)
    #dbg_declare(ptr %retval, !317, !DIExpression(), !318)
  call void @_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !318
  %0 = load ptr, ptr %__p.addr, align 8, !dbg !319, !nonnull !145, !align !320
  %1 = call ptr @llvm.coro.promise(ptr %0, i32 8, i1 true), !dbg !321
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !322
  store ptr %1, ptr %_M_fr_ptr, align 8, !dbg !323
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %retval, i32 0, i32 0, !dbg !324
  %2 = load ptr, ptr %coerce.dive, align 8, !dbg !324
  %coerce.val.pi = ptrtoint ptr %2 to i64, !dbg !324
  ret i64 %coerce.val.pi, !dbg !324
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !325 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !326, !DIExpression(), !328)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !329
  store ptr null, ptr %_M_fr_ptr, align 8, !dbg !329
  ret void, !dbg !330
}

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.promise(ptr captures(none), i32, i1) #4

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %__a) #7 comdat !dbg !331 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %__a.addr = alloca ptr, align 8
  store ptr %__a, ptr %__a.addr, align 8
    #dbg_declare(ptr %__a.addr, !332, !DIExpression(), !333)
    #dbg_declare(ptr %retval, !334, !DIExpression(), !335)
  call void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !335
  %0 = load ptr, ptr %__a.addr, align 8, !dbg !336
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !337
  store ptr %0, ptr %_M_fr_ptr, align 8, !dbg !338
  %coerce.dive = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %retval, i32 0, i32 0, !dbg !339
  %1 = load ptr, ptr %coerce.dive, align 8, !dbg !339
  %coerce.val.pi = ptrtoint ptr %1 to i64, !dbg !339
  ret i64 %coerce.val.pi, !dbg !339
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #7 comdat !dbg !340 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !341, !DIExpression(), !342)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %this1, i32 0, i32 0, !dbg !343
  %0 = load ptr, ptr %_M_fr_ptr, align 8, !dbg !343
  ret ptr %0, !dbg !344
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !345 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
    #dbg_declare(ptr %this.addr, !346, !DIExpression(), !348)
  %this1 = load ptr, ptr %this.addr, align 8
  %_M_fr_ptr = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %this1, i32 0, i32 0, !dbg !349
  store ptr null, ptr %_M_fr_ptr, align 8, !dbg !349
  ret void, !dbg !350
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
!llvm.module.flags = !{!133, !134, !135, !136, !137, !138, !139}
!llvm.ident = !{!140}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 30, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "1927ea7e99908617c45a8b52bda82bc7")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 40, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!5 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!6 = !{!7}
!7 = !DISubrange(count: 5)
!8 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !9, globals: !132, splitDebugInlining: false, nameTableKind: None)
!9 = !{!10, !11}
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!12 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !13, file: !2, line: 6, size: 64, flags: DIFlagTypePassByValue, elements: !101, identifier: "_ZTSN9generator12promise_typeE")
!13 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "generator", file: !2, line: 5, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !14, identifier: "_ZTS9generator")
!14 = !{!15}
!15 = !DIDerivedType(tag: DW_TAG_member, name: "coroutine", scope: !13, file: !2, line: 16, baseType: !16, size: 64)
!16 = !DIDerivedType(tag: DW_TAG_typedef, name: "handle", scope: !13, file: !2, line: 15, baseType: !17)
!17 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<generator::promise_type>", scope: !19, file: !18, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !21, templateParams: !99, identifier: "_ZTSNSt7__n486116coroutine_handleIN9generator12promise_typeEEE")
!18 = !DIFile(filename: "/usr/include/c++/coroutine", directory: "")
!19 = !DINamespace(name: "__n4861", scope: !20, exportSymbols: true)
!20 = !DINamespace(name: "std", scope: null)
!21 = !{!22, !24, !28, !34, !38, !42, !47, !50, !87, !90, !91, !94, !95, !96}
!22 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !17, file: !18, line: 257, baseType: !23, size: 64, flags: DIFlagPrivate)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!24 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEEC4Ev", scope: !17, file: !18, line: 199, type: !25, scopeLine: 199, flags: DIFlagPrototyped, spFlags: 0)
!25 = !DISubroutineType(types: !26)
!26 = !{null, !27}
!27 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!28 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEEC4EDn", scope: !17, file: !18, line: 201, type: !29, scopeLine: 201, flags: DIFlagPrototyped, spFlags: 0)
!29 = !DISubroutineType(types: !30)
!30 = !{null, !27, !31}
!31 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !20, file: !32, line: 302, baseType: !33)
!32 = !DIFile(filename: "/usr/include/c++/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "fd0c235258299de84551be61e6e8eb87")
!33 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!34 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEE12from_promiseERS2_", scope: !17, file: !18, line: 204, type: !35, scopeLine: 204, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!35 = !DISubroutineType(types: !36)
!36 = !{!17, !37}
!37 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !12, size: 64)
!38 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEEaSEDn", scope: !17, file: !18, line: 212, type: !39, scopeLine: 212, flags: DIFlagPrototyped, spFlags: 0)
!39 = !DISubroutineType(types: !40)
!40 = !{!41, !27, !31}
!41 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !17, size: 64)
!42 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7addressEv", scope: !17, file: !18, line: 220, type: !43, scopeLine: 220, flags: DIFlagPrototyped, spFlags: 0)
!43 = !DISubroutineType(types: !44)
!44 = !{!23, !45}
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !46, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!46 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !17)
!47 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEE12from_addressEPv", scope: !17, file: !18, line: 222, type: !48, scopeLine: 222, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!48 = !DISubroutineType(types: !49)
!49 = !{!17, !23}
!50 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEEv", scope: !17, file: !18, line: 230, type: !51, scopeLine: 230, flags: DIFlagPrototyped, spFlags: 0)
!51 = !DISubroutineType(types: !52)
!52 = !{!53, !45}
!53 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !19, file: !18, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !54, templateParams: !85, identifier: "_ZTSNSt7__n486116coroutine_handleIvEE")
!54 = !{!55, !56, !60, !63, !67, !72, !75, !79, !80, !83, !84}
!55 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !53, file: !18, line: 140, baseType: !23, size: 64, flags: DIFlagProtected)
!56 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4Ev", scope: !53, file: !18, line: 100, type: !57, scopeLine: 100, flags: DIFlagPrototyped, spFlags: 0)
!57 = !DISubroutineType(types: !58)
!58 = !{null, !59}
!59 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !53, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!60 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4EDn", scope: !53, file: !18, line: 102, type: !61, scopeLine: 102, flags: DIFlagPrototyped, spFlags: 0)
!61 = !DISubroutineType(types: !62)
!62 = !{null, !59, !31}
!63 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIvEaSEDn", scope: !53, file: !18, line: 106, type: !64, scopeLine: 106, flags: DIFlagPrototyped, spFlags: 0)
!64 = !DISubroutineType(types: !65)
!65 = !{!66, !59, !31}
!66 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !53, size: 64)
!67 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7addressEv", scope: !53, file: !18, line: 114, type: !68, scopeLine: 114, flags: DIFlagPrototyped, spFlags: 0)
!68 = !DISubroutineType(types: !69)
!69 = !{!23, !70}
!70 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !71, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!71 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !53)
!72 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !53, file: !18, line: 116, type: !73, scopeLine: 116, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!73 = !DISubroutineType(types: !74)
!74 = !{!53, !23}
!75 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIvEcvbEv", scope: !53, file: !18, line: 125, type: !76, scopeLine: 125, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!76 = !DISubroutineType(types: !77)
!77 = !{!78, !70}
!78 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!79 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIvE4doneEv", scope: !53, file: !18, line: 130, type: !76, scopeLine: 130, flags: DIFlagPrototyped, spFlags: 0)
!80 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIvEclEv", scope: !53, file: !18, line: 133, type: !81, scopeLine: 133, flags: DIFlagPrototyped, spFlags: 0)
!81 = !DISubroutineType(types: !82)
!82 = !{null, !70}
!83 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !53, file: !18, line: 135, type: !81, scopeLine: 135, flags: DIFlagPrototyped, spFlags: 0)
!84 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7destroyEv", scope: !53, file: !18, line: 137, type: !81, scopeLine: 137, flags: DIFlagPrototyped, spFlags: 0)
!85 = !{!86}
!86 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!87 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEEcvbEv", scope: !17, file: !18, line: 234, type: !88, scopeLine: 234, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!88 = !DISubroutineType(types: !89)
!89 = !{!78, !45}
!90 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE4doneEv", scope: !17, file: !18, line: 239, type: !88, scopeLine: 239, flags: DIFlagPrototyped, spFlags: 0)
!91 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEEclEv", scope: !17, file: !18, line: 242, type: !92, scopeLine: 242, flags: DIFlagPrototyped, spFlags: 0)
!92 = !DISubroutineType(types: !93)
!93 = !{null, !45}
!94 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE6resumeEv", scope: !17, file: !18, line: 244, type: !92, scopeLine: 244, flags: DIFlagPrototyped, spFlags: 0)
!95 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7destroyEv", scope: !17, file: !18, line: 246, type: !92, scopeLine: 246, flags: DIFlagPrototyped, spFlags: 0)
!96 = !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7promiseEv", scope: !17, file: !18, line: 249, type: !97, scopeLine: 249, flags: DIFlagPrototyped, spFlags: 0)
!97 = !DISubroutineType(types: !98)
!98 = !{!37, !45}
!99 = !{!100}
!100 = !DITemplateTypeParameter(name: "_Promise", type: !12)
!101 = !{!102, !104, !108, !124, !125, !128, !131}
!102 = !DIDerivedType(tag: DW_TAG_member, name: "current", scope: !12, file: !2, line: 7, baseType: !103, size: 64)
!103 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!104 = !DISubprogram(name: "get_return_object", linkageName: "_ZN9generator12promise_type17get_return_objectEv", scope: !12, file: !2, line: 8, type: !105, scopeLine: 8, flags: DIFlagPrototyped, spFlags: 0)
!105 = !DISubroutineType(types: !106)
!106 = !{!13, !107}
!107 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!108 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN9generator12promise_type15initial_suspendEv", scope: !12, file: !2, line: 9, type: !109, scopeLine: 9, flags: DIFlagPrototyped, spFlags: 0)
!109 = !DISubroutineType(types: !110)
!110 = !{!111, !107}
!111 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !19, file: !18, line: 326, size: 8, flags: DIFlagTypePassByValue, elements: !112, identifier: "_ZTSNSt7__n486114suspend_alwaysE")
!112 = !{!113, !118, !121}
!113 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !111, file: !18, line: 328, type: !114, scopeLine: 328, flags: DIFlagPrototyped, spFlags: 0)
!114 = !DISubroutineType(types: !115)
!115 = !{!78, !116}
!116 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !117, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!117 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !111)
!118 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !111, file: !18, line: 330, type: !119, scopeLine: 330, flags: DIFlagPrototyped, spFlags: 0)
!119 = !DISubroutineType(types: !120)
!120 = !{null, !116, !53}
!121 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !111, file: !18, line: 332, type: !122, scopeLine: 332, flags: DIFlagPrototyped, spFlags: 0)
!122 = !DISubroutineType(types: !123)
!123 = !{null, !116}
!124 = !DISubprogram(name: "final_suspend", linkageName: "_ZN9generator12promise_type13final_suspendEv", scope: !12, file: !2, line: 10, type: !109, scopeLine: 10, flags: DIFlagPrototyped, spFlags: 0)
!125 = !DISubprogram(name: "yield_value", linkageName: "_ZN9generator12promise_type11yield_valueEl", scope: !12, file: !2, line: 11, type: !126, scopeLine: 11, flags: DIFlagPrototyped, spFlags: 0)
!126 = !DISubroutineType(types: !127)
!127 = !{!111, !107, !103}
!128 = !DISubprogram(name: "return_void", linkageName: "_ZN9generator12promise_type11return_voidEv", scope: !12, file: !2, line: 12, type: !129, scopeLine: 12, flags: DIFlagPrototyped, spFlags: 0)
!129 = !DISubroutineType(types: !130)
!130 = !{null, !107}
!131 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN9generator12promise_type19unhandled_exceptionEv", scope: !12, file: !2, line: 13, type: !129, scopeLine: 13, flags: DIFlagPrototyped, spFlags: 0)
!132 = !{!0}
!133 = !{i32 7, !"Dwarf Version", i32 5}
!134 = !{i32 2, !"Debug Info Version", i32 3}
!135 = !{i32 1, !"wchar_size", i32 4}
!136 = !{i32 8, !"PIC Level", i32 2}
!137 = !{i32 7, !"PIE Level", i32 2}
!138 = !{i32 7, !"uwtable", i32 2}
!139 = !{i32 7, !"frame-pointer", i32 4}
!140 = !{!"clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)"}
!141 = distinct !DISubprogram(name: "squares", linkageName: "_Z7squaresi", scope: !2, file: !2, line: 19, type: !142, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, retainedNodes: !145)
!142 = !DISubroutineType(types: !143)
!143 = !{!13, !144}
!144 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!145 = !{}
!146 = !DILocalVariable(name: "count", arg: 1, scope: !141, file: !2, line: 19, type: !144)
!147 = !DILocation(line: 19, column: 23, scope: !141)
!148 = !DILocation(line: 19, column: 30, scope: !141)
!149 = !DILocation(line: 19, column: 11, scope: !141)
!150 = !DILocation(line: 23, column: 5, scope: !141)
!151 = !DILocation(line: 0, scope: !141)
!152 = !DILocalVariable(name: "__promise", scope: !141, type: !153, flags: DIFlagArtificial)
!153 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !154, file: !18, line: 84, baseType: !12)
!154 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_impl<generator, void>", scope: !19, file: !18, line: 78, size: 8, flags: DIFlagTypePassByValue, elements: !145, templateParams: !155, identifier: "_ZTSNSt7__n486123__coroutine_traits_implI9generatorvEE")
!155 = !{!156, !157}
!156 = !DITemplateTypeParameter(name: "_Result", type: !13)
!157 = !DITemplateTypeParameter(type: null, defaulted: true)
!158 = !DILocation(line: 25, column: 1, scope: !141)
!159 = !DILocation(line: 20, column: 3, scope: !160)
!160 = distinct !DILexicalBlock(scope: !141, file: !2, line: 19, column: 30)
!161 = !DILocalVariable(name: "total", scope: !160, file: !2, line: 20, type: !103)
!162 = !DILocation(line: 20, column: 8, scope: !160)
!163 = !DILocation(line: 21, column: 8, scope: !164)
!164 = distinct !DILexicalBlock(scope: !160, file: !2, line: 21, column: 3)
!165 = !DILocalVariable(name: "i", scope: !164, file: !2, line: 21, type: !144)
!166 = !DILocation(line: 21, column: 12, scope: !164)
!167 = !DILocation(line: 21, column: 19, scope: !168)
!168 = distinct !DILexicalBlock(scope: !164, file: !2, line: 21, column: 3)
!169 = !DILocation(line: 21, column: 24, scope: !168)
!170 = !DILocation(line: 21, column: 21, scope: !168)
!171 = !DILocation(line: 21, column: 3, scope: !164)
!172 = !DILocation(line: 22, column: 14, scope: !173)
!173 = distinct !DILexicalBlock(scope: !168, file: !2, line: 21, column: 36)
!174 = !DILocation(line: 22, column: 18, scope: !173)
!175 = !DILocation(line: 22, column: 16, scope: !173)
!176 = !DILocation(line: 22, column: 11, scope: !173)
!177 = !DILocation(line: 23, column: 5, scope: !173)
!178 = !DILocation(line: 23, column: 14, scope: !173)
!179 = !DILocation(line: 25, column: 1, scope: !173)
!180 = !DILocation(line: 21, column: 3, scope: !168)
!181 = !DILocation(line: 24, column: 3, scope: !173)
!182 = !DILocation(line: 21, column: 31, scope: !168)
!183 = distinct !{!183, !171, !184, !185}
!184 = !DILocation(line: 24, column: 3, scope: !164)
!185 = !{!"llvm.loop.mustprogress"}
!186 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN9generator12promise_type17get_return_objectEv", scope: !12, file: !2, line: 8, type: !105, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !104, retainedNodes: !145)
!187 = !DILocalVariable(name: "this", arg: 1, scope: !186, type: !11, flags: DIFlagArtificial | DIFlagObjectPointer)
!188 = !DILocation(line: 0, scope: !186)
!189 = !DILocation(line: 8, column: 44, scope: !186)
!190 = !DILocation(line: 8, column: 45, scope: !186)
!191 = !DILocation(line: 8, column: 37, scope: !186)
!192 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN9generator12promise_type15initial_suspendEv", scope: !12, file: !2, line: 9, type: !109, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !108, retainedNodes: !145)
!193 = !DILocalVariable(name: "this", arg: 1, scope: !192, type: !11, flags: DIFlagArtificial | DIFlagObjectPointer)
!194 = !DILocation(line: 0, scope: !192)
!195 = !DILocation(line: 9, column: 45, scope: !192)
!196 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !111, file: !18, line: 328, type: !114, scopeLine: 328, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !113, retainedNodes: !145)
!197 = !DILocalVariable(name: "this", arg: 1, scope: !196, type: !198, flags: DIFlagArtificial | DIFlagObjectPointer)
!198 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !117, size: 64)
!199 = !DILocation(line: 0, scope: !196)
!200 = !DILocation(line: 328, column: 51, scope: !196)
!201 = distinct !DISubprogram(linkageName: "_Z7squaresi.__await_suspend_wrapper__init", scope: !2, file: !2, type: !202, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !8, retainedNodes: !145)
!202 = !DISubroutineType(types: !145)
!203 = !DILocalVariable(arg: 1, scope: !201, type: !23, flags: DIFlagArtificial)
!204 = !DILocation(line: 0, scope: !201)
!205 = !DILocalVariable(arg: 2, scope: !201, type: !23, flags: DIFlagArtificial)
!206 = !DILocation(line: 19, column: 11, scope: !201)
!207 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !111, file: !18, line: 330, type: !119, scopeLine: 330, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !118, retainedNodes: !145)
!208 = !DILocalVariable(name: "this", arg: 1, scope: !207, type: !198, flags: DIFlagArtificial | DIFlagObjectPointer)
!209 = !DILocation(line: 0, scope: !207)
!210 = !DILocalVariable(arg: 2, scope: !207, file: !18, line: 330, type: !53)
!211 = !DILocation(line: 330, column: 52, scope: !207)
!212 = !DILocation(line: 330, column: 70, scope: !207)
!213 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEE12from_addressEPv", scope: !17, file: !18, line: 222, type: !48, scopeLine: 223, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !47, retainedNodes: !145)
!214 = !DILocalVariable(name: "__a", arg: 1, scope: !213, file: !18, line: 222, type: !23)
!215 = !DILocation(line: 222, column: 60, scope: !213)
!216 = !DILocalVariable(name: "__self", scope: !213, file: !18, line: 224, type: !17)
!217 = !DILocation(line: 224, column: 19, scope: !213)
!218 = !DILocation(line: 225, column: 21, scope: !213)
!219 = !DILocation(line: 225, column: 9, scope: !213)
!220 = !DILocation(line: 225, column: 19, scope: !213)
!221 = !DILocation(line: 226, column: 2, scope: !213)
!222 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEEcvNS0_IvEEEv", scope: !17, file: !18, line: 230, type: !51, scopeLine: 231, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !50, retainedNodes: !145)
!223 = !DILocalVariable(name: "this", arg: 1, scope: !222, type: !224, flags: DIFlagArtificial | DIFlagObjectPointer)
!224 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !46, size: 64)
!225 = !DILocation(line: 0, scope: !222)
!226 = !DILocation(line: 231, column: 49, scope: !222)
!227 = !DILocation(line: 231, column: 16, scope: !222)
!228 = !DILocation(line: 231, column: 9, scope: !222)
!229 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !111, file: !18, line: 332, type: !122, scopeLine: 332, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !121, retainedNodes: !145)
!230 = !DILocalVariable(name: "this", arg: 1, scope: !229, type: !198, flags: DIFlagArtificial | DIFlagObjectPointer)
!231 = !DILocation(line: 0, scope: !229)
!232 = !DILocation(line: 332, column: 51, scope: !229)
!233 = distinct !DISubprogram(name: "yield_value", linkageName: "_ZN9generator12promise_type11yield_valueEl", scope: !12, file: !2, line: 11, type: !126, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !125, retainedNodes: !145)
!234 = !DILocalVariable(name: "this", arg: 1, scope: !233, type: !11, flags: DIFlagArtificial | DIFlagObjectPointer)
!235 = !DILocation(line: 0, scope: !233)
!236 = !DILocalVariable(name: "value", arg: 2, scope: !233, file: !2, line: 11, type: !103)
!237 = !DILocation(line: 11, column: 42, scope: !233)
!238 = !DILocation(line: 11, column: 61, scope: !233)
!239 = !DILocation(line: 11, column: 51, scope: !233)
!240 = !DILocation(line: 11, column: 59, scope: !233)
!241 = !DILocation(line: 11, column: 68, scope: !233)
!242 = distinct !DISubprogram(linkageName: "_Z7squaresi.__await_suspend_wrapper__yield", scope: !2, file: !2, type: !202, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !8, retainedNodes: !145)
!243 = !DILocalVariable(arg: 1, scope: !242, type: !23, flags: DIFlagArtificial)
!244 = !DILocation(line: 0, scope: !242)
!245 = !DILocalVariable(arg: 2, scope: !242, type: !23, flags: DIFlagArtificial)
!246 = !DILocation(line: 23, column: 5, scope: !242)
!247 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN9generator12promise_type11return_voidEv", scope: !12, file: !2, line: 12, type: !129, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !128, retainedNodes: !145)
!248 = !DILocalVariable(name: "this", arg: 1, scope: !247, type: !11, flags: DIFlagArtificial | DIFlagObjectPointer)
!249 = !DILocation(line: 0, scope: !247)
!250 = !DILocation(line: 12, column: 25, scope: !247)
!251 = distinct !DISubprogram(name: "unhandled_exception", linkageName: "_ZN9generator12promise_type19unhandled_exceptionEv", scope: !12, file: !2, line: 13, type: !129, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !131, retainedNodes: !145)
!252 = !DILocalVariable(name: "this", arg: 1, scope: !251, type: !11, flags: DIFlagArtificial | DIFlagObjectPointer)
!253 = !DILocation(line: 0, scope: !251)
!254 = !DILocation(line: 13, column: 33, scope: !251)
!255 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN9generator12promise_type13final_suspendEv", scope: !12, file: !2, line: 10, type: !109, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !124, retainedNodes: !145)
!256 = !DILocalVariable(name: "this", arg: 1, scope: !255, type: !11, flags: DIFlagArtificial | DIFlagObjectPointer)
!257 = !DILocation(line: 0, scope: !255)
!258 = !DILocation(line: 10, column: 52, scope: !255)
!259 = distinct !DISubprogram(linkageName: "_Z7squaresi.__await_suspend_wrapper__final", scope: !2, file: !2, type: !202, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !8, retainedNodes: !145)
!260 = !DILocalVariable(arg: 1, scope: !259, type: !23, flags: DIFlagArtificial)
!261 = !DILocation(line: 0, scope: !259)
!262 = !DILocalVariable(arg: 2, scope: !259, type: !23, flags: DIFlagArtificial)
!263 = !DILocation(line: 19, column: 11, scope: !259)
!264 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 27, type: !265, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, retainedNodes: !145)
!265 = !DISubroutineType(types: !266)
!266 = !{!144}
!267 = !DILocalVariable(name: "sums", scope: !264, file: !2, line: 28, type: !16)
!268 = !DILocation(line: 28, column: 8, scope: !264)
!269 = !DILocation(line: 28, column: 15, scope: !264)
!270 = !DILocation(line: 28, column: 26, scope: !264)
!271 = !DILocation(line: 29, column: 13, scope: !272)
!272 = distinct !DILexicalBlock(scope: !264, file: !2, line: 29, column: 3)
!273 = !DILocation(line: 29, column: 8, scope: !272)
!274 = !DILocation(line: 29, column: 29, scope: !275)
!275 = distinct !DILexicalBlock(scope: !272, file: !2, line: 29, column: 3)
!276 = !DILocation(line: 29, column: 23, scope: !275)
!277 = !DILocation(line: 29, column: 3, scope: !272)
!278 = !DILocation(line: 30, column: 26, scope: !275)
!279 = !DILocation(line: 30, column: 36, scope: !275)
!280 = !DILocation(line: 30, column: 5, scope: !275)
!281 = !DILocation(line: 29, column: 42, scope: !275)
!282 = !DILocation(line: 29, column: 3, scope: !275)
!283 = distinct !{!283, !277, !284, !185}
!284 = !DILocation(line: 30, column: 43, scope: !272)
!285 = !DILocation(line: 31, column: 8, scope: !264)
!286 = !DILocation(line: 32, column: 1, scope: !264)
!287 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE6resumeEv", scope: !17, file: !18, line: 244, type: !92, scopeLine: 244, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !94, retainedNodes: !145)
!288 = !DILocalVariable(name: "this", arg: 1, scope: !287, type: !224, flags: DIFlagArtificial | DIFlagObjectPointer)
!289 = !DILocation(line: 0, scope: !287)
!290 = !DILocation(line: 244, column: 51, scope: !287)
!291 = !DILocation(line: 244, column: 29, scope: !287)
!292 = !DILocation(line: 244, column: 63, scope: !287)
!293 = distinct !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE4doneEv", scope: !17, file: !18, line: 239, type: !88, scopeLine: 239, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !90, retainedNodes: !145)
!294 = !DILocalVariable(name: "this", arg: 1, scope: !293, type: !224, flags: DIFlagArtificial | DIFlagObjectPointer)
!295 = !DILocation(line: 0, scope: !293)
!296 = !DILocation(line: 239, column: 63, scope: !293)
!297 = !DILocation(line: 239, column: 43, scope: !293)
!298 = !DILocation(line: 239, column: 36, scope: !293)
!299 = distinct !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7promiseEv", scope: !17, file: !18, line: 249, type: !97, scopeLine: 250, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !96, retainedNodes: !145)
!300 = !DILocalVariable(name: "this", arg: 1, scope: !299, type: !224, flags: DIFlagArtificial | DIFlagObjectPointer)
!301 = !DILocation(line: 0, scope: !299)
!302 = !DILocalVariable(name: "__t", scope: !299, file: !18, line: 251, type: !23)
!303 = !DILocation(line: 251, column: 8, scope: !299)
!304 = !DILocation(line: 252, column: 30, scope: !299)
!305 = !DILocation(line: 252, column: 6, scope: !299)
!306 = !DILocation(line: 253, column: 33, scope: !299)
!307 = !DILocation(line: 253, column: 2, scope: !299)
!308 = distinct !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7destroyEv", scope: !17, file: !18, line: 246, type: !92, scopeLine: 246, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !95, retainedNodes: !145)
!309 = !DILocalVariable(name: "this", arg: 1, scope: !308, type: !224, flags: DIFlagArtificial | DIFlagObjectPointer)
!310 = !DILocation(line: 0, scope: !308)
!311 = !DILocation(line: 246, column: 53, scope: !308)
!312 = !DILocation(line: 246, column: 30, scope: !308)
!313 = !DILocation(line: 246, column: 65, scope: !308)
!314 = distinct !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEE12from_promiseERS2_", scope: !17, file: !18, line: 204, type: !35, scopeLine: 205, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !34, retainedNodes: !145)
!315 = !DILocalVariable(name: "__p", arg: 1, scope: !314, file: !18, line: 204, type: !37)
!316 = !DILocation(line: 204, column: 30, scope: !314)
!317 = !DILocalVariable(name: "__self", scope: !314, file: !18, line: 206, type: !17)
!318 = !DILocation(line: 206, column: 19, scope: !314)
!319 = !DILocation(line: 208, column: 38, scope: !314)
!320 = !{i64 8}
!321 = !DILocation(line: 208, column: 6, scope: !314)
!322 = !DILocation(line: 207, column: 9, scope: !314)
!323 = !DILocation(line: 208, column: 4, scope: !314)
!324 = !DILocation(line: 209, column: 2, scope: !314)
!325 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN9generator12promise_typeEEC2Ev", scope: !17, file: !18, line: 199, type: !25, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !24, retainedNodes: !145)
!326 = !DILocalVariable(name: "this", arg: 1, scope: !325, type: !327, flags: DIFlagArtificial | DIFlagObjectPointer)
!327 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!328 = !DILocation(line: 0, scope: !325)
!329 = !DILocation(line: 257, column: 13, scope: !325)
!330 = !DILocation(line: 199, column: 47, scope: !325)
!331 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !53, file: !18, line: 116, type: !73, scopeLine: 117, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !72, retainedNodes: !145)
!332 = !DILocalVariable(name: "__a", arg: 1, scope: !331, file: !18, line: 116, type: !23)
!333 = !DILocation(line: 116, column: 60, scope: !331)
!334 = !DILocalVariable(name: "__self", scope: !331, file: !18, line: 118, type: !53)
!335 = !DILocation(line: 118, column: 19, scope: !331)
!336 = !DILocation(line: 119, column: 21, scope: !331)
!337 = !DILocation(line: 119, column: 9, scope: !331)
!338 = !DILocation(line: 119, column: 19, scope: !331)
!339 = !DILocation(line: 120, column: 2, scope: !331)
!340 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN9generator12promise_typeEE7addressEv", scope: !17, file: !18, line: 220, type: !43, scopeLine: 220, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !42, retainedNodes: !145)
!341 = !DILocalVariable(name: "this", arg: 1, scope: !340, type: !224, flags: DIFlagArtificial | DIFlagObjectPointer)
!342 = !DILocation(line: 0, scope: !340)
!343 = !DILocation(line: 220, column: 57, scope: !340)
!344 = !DILocation(line: 220, column: 50, scope: !340)
!345 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC2Ev", scope: !53, file: !18, line: 100, type: !57, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !8, declaration: !56, retainedNodes: !145)
!346 = !DILocalVariable(name: "this", arg: 1, scope: !345, type: !347, flags: DIFlagArtificial | DIFlagObjectPointer)
!347 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !53, size: 64)
!348 = !DILocation(line: 0, scope: !345)
!349 = !DILocation(line: 100, column: 47, scope: !345)
!350 = !DILocation(line: 100, column: 61, scope: !345)

; The build, as clang reported it: {"version":"22.1.6","is_optimised":false,"is_thin_lto":false,"frames":{"_Z7squaresi":{"size":48,"align":8}},"elidable":{},"elided_in":{},"unoptimised":[],"unreadable":null,"checksum":182852134}
