source_filename = "input.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%"struct.task::promise_type" = type { i8 }
%"struct.std::__n4861::suspend_never" = type { i8 }
%"struct.std::__n4861::suspend_always" = type { i8 }
%"struct.std::__n4861::coroutine_handle" = type { ptr }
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
$_ZN4task12promise_type13final_suspendEv = comdat any
$_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv = comdat any
$_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_ = comdat any
$_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev = comdat any
$_ZNSt7__n486116coroutine_handleIvE12from_addressEPv = comdat any
$_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv = comdat any
$_ZNSt7__n486116coroutine_handleIvEC2Ev = comdat any

@.str = private unnamed_addr constant [11 x i8] c"request %d\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [4 x i8] c"%s\0A\00", align 1, !dbg !8
@.str.2 = private unnamed_addr constant [9 x i8] c"reply %d\00", align 1, !dbg !13

define dso_local i64 @_Z6phasesi(i32 noundef %id) #90 personality ptr @__gxx_personality_v0 !dbg !34 {
entry:
  %__promise = alloca %"struct.task::promise_type", align 1
  %request = alloca [64 x i8], align 1
  %ref.tmp8 = alloca %"struct.std::__n4861::suspend_always", align 1
  %reply = alloca [48 x i8], align 1
  %ref.tmp22 = alloca %"struct.std::__n4861::suspend_always", align 1
    #dbg_value(i32 %id, !154, !DIExpression(), !177)
  %0 = call token @llvm.coro.id(i32 16, ptr nonnull %__promise, ptr nonnull @_Z6phasesi, ptr null), !dbg !174
  %1 = call i1 @llvm.coro.alloc(token %0), !dbg !174
  br i1 %1, label %coro.alloc, label %await.suspend, !dbg !174

coro.alloc:
  %2 = tail call i64 @llvm.coro.size.i64(), !dbg !175
  %call = call noalias noundef nonnull ptr @_Znwm(i64 noundef %2), !dbg !175
  br label %await.suspend, !dbg !174

await.suspend:
  %3 = phi ptr [ null, %entry ], [ %call, %coro.alloc ], !dbg !174
  %4 = call ptr @llvm.coro.begin(token %0, ptr %3), !dbg !174
  %promise.addr = call ptr @llvm.coro.promise(ptr %4, i32 1, i1 false), !dbg !176
    #dbg_value(i32 %id, !154, !DIExpression(), !177)
    #dbg_declare(ptr %__promise, !155, !DIExpression(), !177)
  call void @llvm.lifetime.start.p0(ptr nonnull %request), !dbg !179
    #dbg_declare(ptr %request, !162, !DIExpression(), !180)
  %call7 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %request, i64 noundef 64, ptr noundef nonnull @.str, i32 noundef %id), !dbg !183
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp8), !dbg !184
  %5 = call token @llvm.coro.save(ptr null), !dbg !185
  call void @llvm.coro.await.suspend.void(ptr nonnull %ref.tmp8, ptr %4, ptr nonnull @_Z6phasesi.__await_suspend_wrapper__await), !dbg !185
  %6 = call i8 @llvm.coro.suspend(token %5, i1 false), !dbg !185
  switch i8 %6, label %coro.ret [
    i8 0, label %await2.suspend
    i8 1, label %cleanup17
  ], !dbg !185

cleanup17:
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp8), !dbg !185
  call void @llvm.lifetime.end.p0(ptr nonnull %request), !dbg !188
  br label %cleanup48

await2.suspend:
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp8), !dbg !185
  %puts = call i32 @puts(ptr nonnull dereferenceable(1) %request), !dbg !187, !inlined !818
  call void @llvm.lifetime.end.p0(ptr nonnull %request), !dbg !188
  call void @llvm.lifetime.start.p0(ptr nonnull %reply), !dbg !190
    #dbg_declare(ptr %reply, !168, !DIExpression(), !191)
  %call21 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %reply, i64 noundef 48, ptr noundef nonnull @.str.2, i32 noundef %id), !dbg !194
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp22), !dbg !195
  %7 = call token @llvm.coro.save(ptr null), !dbg !196
  call void @llvm.coro.await.suspend.void(ptr nonnull %ref.tmp22, ptr %4, ptr nonnull @_Z6phasesi.__await_suspend_wrapper__await2), !dbg !196
  %8 = call i8 @llvm.coro.suspend(token %7, i1 false), !dbg !196
  switch i8 %8, label %coro.ret [
    i8 0, label %cleanup44
    i8 1, label %cleanup31
  ], !dbg !196

cleanup31:
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp22), !dbg !196
  call void @llvm.lifetime.end.p0(ptr nonnull %reply), !dbg !200
  br label %cleanup48

cleanup44:
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp22), !dbg !196
  %puts8 = call i32 @puts(ptr nonnull dereferenceable(1) %reply), !dbg !199, !inlined !818
  call void @llvm.lifetime.end.p0(ptr nonnull %reply), !dbg !200
  br label %cleanup48

cleanup48:
  %9 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !175
  %.not9 = icmp eq ptr %9, null, !dbg !175
  br i1 %.not9, label %coro.ret, label %coro.free, !dbg !175

coro.free:
  %10 = tail call i64 @llvm.coro.size.i64(), !dbg !175
  call void @_ZdlPvm(ptr noundef nonnull %9, i64 noundef %10), !dbg !175
  br label %coro.ret, !dbg !175

coro.ret:
  %11 = getelementptr inbounds i8, ptr %promise.addr, i64 -16, !dbg !175
  %coerce.val.pi.i.i = ptrtoint ptr %11 to i64, !dbg !175
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !175
  ret i64 %coerce.val.pi.i.i, !dbg !175
}

declare token @llvm.coro.id(i32, ptr readnone, ptr readonly captures(none), ptr) #1
declare i1 @llvm.coro.alloc(token) #2
declare !dbg !606 noundef nonnull ptr @_Znwm(i64 noundef) local_unnamed_addr #3
declare i64 @llvm.coro.size.i64() #4
declare ptr @llvm.coro.begin(token, ptr writeonly) #2
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

define linkonce_odr dso_local i64 @_ZN4task12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #6 comdat !dbg !206 {
entry:
    #dbg_value(ptr %this, !208, !DIExpression(), !210)
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 1 dereferenceable(1) %this), !dbg !211
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !211
  ret i64 %call, !dbg !212
}

declare i32 @__gxx_personality_v0(...)

define linkonce_odr dso_local void @_ZN4task12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !213 {
entry:
    #dbg_value(ptr %this, !215, !DIExpression(), !216)
  ret void, !dbg !217
}

define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !218 {
entry:
    #dbg_value(ptr %this, !220, !DIExpression(), !222)
  ret i1 true, !dbg !223
}

declare token @llvm.coro.save(ptr) #8

define internal void @_Z6phasesi.__await_suspend_wrapper__init(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !224 {
entry:
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
    #dbg_value(ptr %0, !227, !DIExpression(), !229)
    #dbg_value(ptr %1, !228, !DIExpression(), !229)
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !230
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %1) #2, !dbg !230
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !230
  store ptr %coerce.val.ip, ptr %ref.tmp, align 8, !dbg !230
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !230
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !230
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr %coerce.val.ip4) #2, !dbg !230
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !230
  ret void, !dbg !230
}

define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) local_unnamed_addr #7 comdat !dbg !231 {
entry:
    #dbg_value(ptr %.coerce, !234, !DIExpression(), !235)
    #dbg_value(ptr %this, !233, !DIExpression(), !235)
  ret void, !dbg !236
}

define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %__a) local_unnamed_addr #7 comdat !dbg !624 {
entry:
    #dbg_value(ptr %__a, !626, !DIExpression(), !628)
    #dbg_value(ptr null, !627, !DIExpression(), !628)
    #dbg_value(ptr %__a, !627, !DIExpression(), !628)
  %coerce.val.pi = ptrtoint ptr %__a to i64, !dbg !629
  ret i64 %coerce.val.pi, !dbg !629
}

define linkonce_odr dso_local i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %this) local_unnamed_addr #7 comdat !dbg !630 {
entry:
    #dbg_value(ptr %this, !632, !DIExpression(), !634)
    #dbg_value(ptr %this, !635, !DIExpression(), !638)
  %0 = load ptr, ptr %this, align 8, !dbg !640, !tbaa !641
    #dbg_value(ptr %0, !644, !DIExpression(), !648)
    #dbg_value(ptr null, !647, !DIExpression(), !648)
    #dbg_value(ptr %0, !647, !DIExpression(), !648)
  %coerce.val.pi.i = ptrtoint ptr %0 to i64, !dbg !650
  ret i64 %coerce.val.pi.i, !dbg !651
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #5
declare void @llvm.coro.await.suspend.void(ptr, ptr, ptr)
declare i8 @llvm.coro.suspend(token, i1) #2

define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !256 {
entry:
    #dbg_value(ptr %this, !258, !DIExpression(), !259)
  ret void, !dbg !260
}

declare !dbg !652 noundef i32 @snprintf(ptr noalias noundef writeonly captures(none), i64 noundef, ptr noundef readonly captures(none), ...) local_unnamed_addr #10

define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !265 {
entry:
    #dbg_value(ptr %this, !280, !DIExpression(), !282)
  ret i1 false, !dbg !283
}

define internal void @_Z6phasesi.__await_suspend_wrapper__await(ptr noundef nonnull %0, ptr noundef %1) #9 {
entry:
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp)
  %call = tail call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %1)
  %coerce.val.ip = inttoptr i64 %call to ptr
  store ptr %coerce.val.ip, ptr %ref.tmp, align 8
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp)
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr %coerce.val.ip4)
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp)
  ret void
}

define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) local_unnamed_addr #7 comdat !dbg !290 {
entry:
    #dbg_value(ptr %.coerce, !293, !DIExpression(), !294)
    #dbg_value(ptr %this, !292, !DIExpression(), !294)
  ret void, !dbg !295
}

define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !296 {
entry:
    #dbg_value(ptr %this, !298, !DIExpression(), !299)
  ret void, !dbg !300
}

declare !dbg !301 noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #10

define internal void @_Z6phasesi.__await_suspend_wrapper__await2(ptr noundef nonnull %0, ptr noundef %1) #9 {
entry:
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp)
  %call = tail call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %1)
  %coerce.val.ip = inttoptr i64 %call to ptr
  store ptr %coerce.val.ip, ptr %ref.tmp, align 8
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp)
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr %coerce.val.ip4)
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp)
  ret void
}

define linkonce_odr dso_local void @_ZN4task12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !310 {
entry:
    #dbg_value(ptr %this, !312, !DIExpression(), !313)
  ret void, !dbg !314
}

define linkonce_odr dso_local void @_ZN4task12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !315 {
entry:
    #dbg_value(ptr %this, !317, !DIExpression(), !318)
  ret void, !dbg !319
}

define internal void @_Z6phasesi.__await_suspend_wrapper__final(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !320 {
entry:
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
    #dbg_value(ptr %0, !322, !DIExpression(), !324)
    #dbg_value(ptr %1, !323, !DIExpression(), !324)
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !325
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %1) #2, !dbg !325
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !325
  store ptr %coerce.val.ip, ptr %ref.tmp, align 8, !dbg !325
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !325
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !325
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr %coerce.val.ip4) #2, !dbg !325
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !325
  ret void, !dbg !325
}

declare void @llvm.coro.end(ptr, i1, token) #2
declare !dbg !665 void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #11
declare ptr @llvm.coro.free(token, ptr readonly captures(none)) #12

define dso_local noundef i32 @main() local_unnamed_addr #13 !dbg !329 {
entry:
  %running = alloca %"struct.std::__n4861::coroutine_handle", align 8
  call void @llvm.lifetime.start.p0(ptr %running) #2, !dbg !334
    #dbg_declare(ptr %running, !333, !DIExpression(), !335)
  %call = call i64 @_Z6phasesi(i32 noundef 7), !dbg !336
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !336
  store ptr %coerce.val.ip, ptr %running, align 8, !dbg !336, !tbaa !337
  call void @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %running), !dbg !338
  call void @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %running), !dbg !339
  call void @llvm.lifetime.end.p0(ptr %running) #2, !dbg !340
  ret i32 0, !dbg !340
}

define linkonce_odr dso_local void @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %this) local_unnamed_addr #6 comdat !dbg !341 {
entry:
    #dbg_value(ptr %this, !343, !DIExpression(), !344)
  %0 = load ptr, ptr %this, align 8, !dbg !345, !tbaa !244
  %1 = call ptr @llvm.coro.subfn.addr(ptr %0, i8 0)
  call fastcc void %1(ptr %0), !dbg !346
  ret void, !dbg !347
}

define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 1 dereferenceable(1) %__p) local_unnamed_addr #7 comdat !dbg !348 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
    #dbg_value(ptr %__p, !350, !DIExpression(), !352)
    #dbg_declare(ptr %retval, !351, !DIExpression(), !353)
  call void @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !353
  %0 = getelementptr inbounds i8, ptr %__p, i32 -16, !dbg !354
  store ptr %0, ptr %retval, align 8, !dbg !355, !tbaa !244
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !356
  ret i64 %coerce.val.pi, !dbg !356
}

define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !357 {
entry:
    #dbg_value(ptr %this, !359, !DIExpression(), !361)
  store ptr null, ptr %this, align 8, !dbg !362, !tbaa !244
  ret void, !dbg !363
}

declare ptr @llvm.coro.promise(ptr captures(none), i32, i1) #4

define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %__a) local_unnamed_addr #7 comdat !dbg !364 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
    #dbg_value(ptr %__a, !366, !DIExpression(), !368)
    #dbg_declare(ptr %retval, !367, !DIExpression(), !369)
  call void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !369
  store ptr %__a, ptr %retval, align 8, !dbg !370, !tbaa !371
  %coerce.val.pi = ptrtoint ptr %__a to i64, !dbg !373
  ret i64 %coerce.val.pi, !dbg !373
}

define linkonce_odr dso_local noundef ptr @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this) local_unnamed_addr #7 comdat !dbg !374 {
entry:
    #dbg_value(ptr %this, !376, !DIExpression(), !377)
  %0 = load ptr, ptr %this, align 8, !dbg !378, !tbaa !244
  ret ptr %0, !dbg !379
}

define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !380 {
entry:
    #dbg_value(ptr %this, !382, !DIExpression(), !384)
  store ptr null, ptr %this, align 8, !dbg !385, !tbaa !371
  ret void, !dbg !386
}

declare ptr @llvm.coro.subfn.addr(ptr readonly captures(none), i8) #14
declare noundef i32 @puts(ptr noundef readonly captures(none)) #31

attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #2 = { nounwind }
attributes #3 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #4 = { nofree nosync nounwind memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #7 = { mustprogress nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #8 = { nomerge nounwind }
attributes #9 = { alwaysinline mustprogress "sample-profile-suffix-elision-policy"="selected" }
attributes #10 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #11 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #12 = { nofree nounwind memory(argmem: read) }
attributes #13 = { mustprogress norecurse uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #14 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #31 = { nofree nounwind }
attributes #90 = { mustprogress presplitcoroutine uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }

!llvm.dbg.cu = !{!18}
!llvm.module.flags = !{!22, !23, !24, !25, !26, !27, !28}
!llvm.ident = !{!29}
!llvm.errno.tbaa = !{!30}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 21, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "694153329fa36efda06ba0d5e0157fff")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 88, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!5 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!6 = !{!7}
!7 = !DISubrange(count: 11)
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(scope: null, file: !2, line: 23, type: !10, isLocal: true, isDefinition: true)
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 32, elements: !11)
!11 = !{!12}
!12 = !DISubrange(count: 4)
!13 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!14 = distinct !DIGlobalVariable(scope: null, file: !2, line: 27, type: !15, isLocal: true, isDefinition: true)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 72, elements: !16)
!16 = !{!17}
!17 = !DISubrange(count: 9)
!18 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !19, globals: !21, splitDebugInlining: false, nameTableKind: None)
!19 = !{!20}
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!21 = !{!0, !8, !13}
!22 = !{i32 7, !"Dwarf Version", i32 5}
!23 = !{i32 2, !"Debug Info Version", i32 3}
!24 = !{i32 1, !"wchar_size", i32 4}
!25 = !{i32 8, !"PIC Level", i32 2}
!26 = !{i32 7, !"PIE Level", i32 2}
!27 = !{i32 7, !"uwtable", i32 2}
!28 = !{i32 7, !"frame-pointer", i32 4}
!29 = !{!"clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)"}
!30 = !{!31, !31, i64 0}
!31 = !{!"int", !32, i64 0}
!32 = !{!"omnipotent char", !33, i64 0}
!33 = !{!"Simple C++ TBAA"}
!34 = distinct !DISubprogram(name: "phases", linkageName: "_Z6phasesi", scope: !2, file: !2, line: 18, type: !35, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, retainedNodes: !153)
!35 = !DISubroutineType(types: !36)
!36 = !{!37, !152}
!37 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "task", file: !2, line: 6, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !38, identifier: "_ZTS4task")
!38 = !{!39}
!39 = !DIDerivedType(tag: DW_TAG_member, name: "coroutine", scope: !37, file: !2, line: 15, baseType: !40, size: 64)
!40 = !DIDerivedType(tag: DW_TAG_typedef, name: "handle", scope: !37, file: !2, line: 14, baseType: !41)
!41 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<task::promise_type>", scope: !43, file: !42, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !45, templateParams: !150, identifier: "_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE")
!42 = !DIFile(filename: "/usr/include/c++/coroutine", directory: "")
!43 = !DINamespace(name: "__n4861", scope: !44, exportSymbols: true)
!44 = !DINamespace(name: "std", scope: null)
!45 = !{!46, !48, !52, !58, !123, !127, !132, !135, !138, !141, !142, !145, !146, !147}
!46 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !41, file: !42, line: 257, baseType: !47, size: 64, flags: DIFlagPrivate)
!47 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!48 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4Ev", scope: !41, file: !42, line: 199, type: !49, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!49 = !DISubroutineType(types: !50)
!50 = !{null, !51}
!51 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !41, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!52 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4EDn", scope: !41, file: !42, line: 201, type: !53, scopeLine: 201, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!53 = !DISubroutineType(types: !54)
!54 = !{null, !51, !55}
!55 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !44, file: !56, line: 302, baseType: !57)
!56 = !DIFile(filename: "/usr/include/c++/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "fd0c235258299de84551be61e6e8eb87")
!57 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!58 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !41, file: !42, line: 204, type: !59, scopeLine: 204, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!59 = !DISubroutineType(types: !60)
!60 = !{!41, !61}
!61 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !62, size: 64)
!62 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !37, file: !2, line: 7, size: 8, flags: DIFlagTypePassByValue, elements: !63, identifier: "_ZTSN4task12promise_typeE")
!63 = !{!64, !68, !118, !119, !122}
!64 = !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !62, file: !2, line: 8, type: !65, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!65 = !DISubroutineType(types: !66)
!66 = !{!37, !67}
!67 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !62, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!68 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !62, file: !2, line: 9, type: !69, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!69 = !DISubroutineType(types: !70)
!70 = !{!71, !67}
!71 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_never", scope: !43, file: !42, line: 335, size: 8, flags: DIFlagTypePassByValue, elements: !72, identifier: "_ZTSNSt7__n486113suspend_neverE")
!72 = !{!73, !79, !115}
!73 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !71, file: !42, line: 337, type: !74, scopeLine: 337, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!74 = !DISubroutineType(types: !75)
!75 = !{!76, !77}
!76 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!77 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !78, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!78 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !71)
!79 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !71, file: !42, line: 339, type: !80, scopeLine: 339, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!80 = !DISubroutineType(types: !81)
!81 = !{null, !77, !82}
!82 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !43, file: !42, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !83, templateParams: !113, identifier: "_ZTSNSt7__n486116coroutine_handleIvEE")
!83 = !{!84, !85, !89, !92, !96, !101, !104, !107, !108, !111, !112}
!84 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !82, file: !42, line: 140, baseType: !47, size: 64, flags: DIFlagProtected)
!85 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4Ev", scope: !82, file: !42, line: 100, type: !86, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!86 = !DISubroutineType(types: !87)
!87 = !{null, !88}
!88 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !82, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!89 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4EDn", scope: !82, file: !42, line: 102, type: !90, scopeLine: 102, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!90 = !DISubroutineType(types: !91)
!91 = !{null, !88, !55}
!92 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIvEaSEDn", scope: !82, file: !42, line: 106, type: !93, scopeLine: 106, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!93 = !DISubroutineType(types: !94)
!94 = !{!95, !88, !55}
!95 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !82, size: 64)
!96 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7addressEv", scope: !82, file: !42, line: 114, type: !97, scopeLine: 114, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!97 = !DISubroutineType(types: !98)
!98 = !{!47, !99}
!99 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !100, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!100 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !82)
!101 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !82, file: !42, line: 116, type: !102, scopeLine: 116, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!102 = !DISubroutineType(types: !103)
!103 = !{!82, !47}
!104 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIvEcvbEv", scope: !82, file: !42, line: 125, type: !105, scopeLine: 125, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!105 = !DISubroutineType(types: !106)
!106 = !{!76, !99}
!107 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIvE4doneEv", scope: !82, file: !42, line: 130, type: !105, scopeLine: 130, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!108 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIvEclEv", scope: !82, file: !42, line: 133, type: !109, scopeLine: 133, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!109 = !DISubroutineType(types: !110)
!110 = !{null, !99}
!111 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !82, file: !42, line: 135, type: !109, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!112 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7destroyEv", scope: !82, file: !42, line: 137, type: !109, scopeLine: 137, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!113 = !{!114}
!114 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!115 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !71, file: !42, line: 341, type: !116, scopeLine: 341, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!116 = !DISubroutineType(types: !117)
!117 = !{null, !77}
!118 = !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !62, file: !2, line: 10, type: !69, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!119 = !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !62, file: !2, line: 11, type: !120, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!120 = !DISubroutineType(types: !121)
!121 = !{null, !67}
!122 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN4task12promise_type19unhandled_exceptionEv", scope: !62, file: !2, line: 12, type: !120, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!123 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEaSEDn", scope: !41, file: !42, line: 212, type: !124, scopeLine: 212, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!124 = !DISubroutineType(types: !125)
!125 = !{!126, !51, !55}
!126 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !41, size: 64)
!127 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !41, file: !42, line: 220, type: !128, scopeLine: 220, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!128 = !DISubroutineType(types: !129)
!129 = !{!47, !130}
!130 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !131, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!131 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !41)
!132 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !41, file: !42, line: 222, type: !133, scopeLine: 222, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!133 = !DISubroutineType(types: !134)
!134 = !{!41, !47}
!135 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !41, file: !42, line: 230, type: !136, scopeLine: 230, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!136 = !DISubroutineType(types: !137)
!137 = !{!82, !130}
!138 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvbEv", scope: !41, file: !42, line: 234, type: !139, scopeLine: 234, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!139 = !DISubroutineType(types: !140)
!140 = !{!76, !130}
!141 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE4doneEv", scope: !41, file: !42, line: 239, type: !139, scopeLine: 239, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!142 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEclEv", scope: !41, file: !42, line: 242, type: !143, scopeLine: 242, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!143 = !DISubroutineType(types: !144)
!144 = !{null, !130}
!145 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !41, file: !42, line: 244, type: !143, scopeLine: 244, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!146 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7destroyEv", scope: !41, file: !42, line: 246, type: !143, scopeLine: 246, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!147 = !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7promiseEv", scope: !41, file: !42, line: 249, type: !148, scopeLine: 249, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!148 = !DISubroutineType(types: !149)
!149 = !{!61, !130}
!150 = !{!151}
!151 = !DITemplateTypeParameter(name: "_Promise", type: !62)
!152 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!153 = !{!154, !155, !162, !168}
!154 = !DILocalVariable(name: "id", arg: 1, scope: !34, file: !2, line: 18, type: !152)
!155 = !DILocalVariable(name: "__promise", scope: !34, type: !156, flags: DIFlagArtificial)
!156 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !157, file: !42, line: 84, baseType: !62)
!157 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_impl<task, void>", scope: !43, file: !42, line: 78, size: 8, flags: DIFlagTypePassByValue, elements: !158, templateParams: !159, identifier: "_ZTSNSt7__n486123__coroutine_traits_implI4taskvEE")
!158 = !{}
!159 = !{!160, !161}
!160 = !DITemplateTypeParameter(name: "_Result", type: !37)
!161 = !DITemplateTypeParameter(type: null, defaulted: true)
!162 = !DILocalVariable(name: "request", scope: !163, file: !2, line: 20, type: !165)
!163 = distinct !DILexicalBlock(scope: !164, file: !2, line: 19, column: 3)
!164 = distinct !DILexicalBlock(scope: !34, file: !2, line: 18, column: 21)
!165 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 512, elements: !166)
!166 = !{!167}
!167 = !DISubrange(count: 64)
!168 = !DILocalVariable(name: "reply", scope: !169, file: !2, line: 26, type: !170)
!169 = distinct !DILexicalBlock(scope: !164, file: !2, line: 25, column: 3)
!170 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 384, elements: !171)
!171 = !{!172}
!172 = !DISubrange(count: 48)
!174 = !DILocation(line: 18, column: 21, scope: !34)
!175 = !DILocation(line: 18, column: 6, scope: !34)
!176 = !DILocation(line: 22, column: 5, scope: !34)
!177 = !DILocation(line: 0, scope: !34)
!179 = !DILocation(line: 20, column: 5, scope: !163)
!180 = !DILocation(line: 20, column: 10, scope: !163)
!183 = !DILocation(line: 21, column: 5, scope: !163)
!184 = !DILocation(line: 22, column: 14, scope: !163)
!185 = !DILocation(line: 22, column: 5, scope: !163)
!187 = !DILocation(line: 23, column: 5, scope: !163)
!188 = !DILocation(line: 24, column: 3, scope: !164)
!190 = !DILocation(line: 26, column: 5, scope: !169)
!191 = !DILocation(line: 26, column: 10, scope: !169)
!194 = !DILocation(line: 27, column: 5, scope: !169)
!195 = !DILocation(line: 28, column: 14, scope: !169)
!196 = !DILocation(line: 28, column: 5, scope: !169)
!199 = !DILocation(line: 29, column: 5, scope: !169)
!200 = !DILocation(line: 30, column: 3, scope: !164)
!206 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !62, file: !2, line: 8, type: !65, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !64, retainedNodes: !207)
!207 = !{!208}
!208 = !DILocalVariable(name: "this", arg: 1, scope: !206, type: !209, flags: DIFlagArtificial | DIFlagObjectPointer)
!209 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !62, size: 64)
!210 = !DILocation(line: 0, scope: !206)
!211 = !DILocation(line: 8, column: 40, scope: !206)
!212 = !DILocation(line: 8, column: 32, scope: !206)
!213 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !62, file: !2, line: 9, type: !69, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !68, retainedNodes: !214)
!214 = !{!215}
!215 = !DILocalVariable(name: "this", arg: 1, scope: !213, type: !209, flags: DIFlagArtificial | DIFlagObjectPointer)
!216 = !DILocation(line: 0, scope: !213)
!217 = !DILocation(line: 9, column: 44, scope: !213)
!218 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !71, file: !42, line: 337, type: !74, scopeLine: 337, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !73, retainedNodes: !219)
!219 = !{!220}
!220 = !DILocalVariable(name: "this", arg: 1, scope: !218, type: !221, flags: DIFlagArtificial | DIFlagObjectPointer)
!221 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !78, size: 64)
!222 = !DILocation(line: 0, scope: !218)
!223 = !DILocation(line: 337, column: 51, scope: !218)
!224 = distinct !DISubprogram(linkageName: "_Z6phasesi.__await_suspend_wrapper__init", scope: !2, file: !2, type: !225, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !18, retainedNodes: !226)
!225 = !DISubroutineType(types: !158)
!226 = !{!227, !228}
!227 = !DILocalVariable(arg: 1, scope: !224, type: !47, flags: DIFlagArtificial)
!228 = !DILocalVariable(arg: 2, scope: !224, type: !47, flags: DIFlagArtificial)
!229 = !DILocation(line: 0, scope: !224)
!230 = !DILocation(line: 18, column: 6, scope: !224)
!231 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !71, file: !42, line: 339, type: !80, scopeLine: 339, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !79, retainedNodes: !232)
!232 = !{!233, !234}
!233 = !DILocalVariable(name: "this", arg: 1, scope: !231, type: !221, flags: DIFlagArtificial | DIFlagObjectPointer)
!234 = !DILocalVariable(arg: 2, scope: !231, file: !42, line: 339, type: !82)
!235 = !DILocation(line: 0, scope: !231)
!236 = !DILocation(line: 339, column: 70, scope: !231)
!244 = !{!245, !246, i64 0}
!245 = !{!"_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE", !246, i64 0}
!246 = !{!"any pointer", !32, i64 0}
!251 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !131, size: 64)
!256 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !71, file: !42, line: 341, type: !116, scopeLine: 341, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !115, retainedNodes: !257)
!257 = !{!258}
!258 = !DILocalVariable(name: "this", arg: 1, scope: !256, type: !221, flags: DIFlagArtificial | DIFlagObjectPointer)
!259 = !DILocation(line: 0, scope: !256)
!260 = !DILocation(line: 341, column: 51, scope: !256)
!264 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!265 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !266, file: !42, line: 328, type: !269, scopeLine: 328, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !268, retainedNodes: !279)
!266 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !43, file: !42, line: 326, size: 8, flags: DIFlagTypePassByValue, elements: !267, identifier: "_ZTSNSt7__n486114suspend_alwaysE")
!267 = !{!268, !273, !276}
!268 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !266, file: !42, line: 328, type: !269, scopeLine: 328, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!269 = !DISubroutineType(types: !270)
!270 = !{!76, !271}
!271 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !272, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!272 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !266)
!273 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !266, file: !42, line: 330, type: !274, scopeLine: 330, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!274 = !DISubroutineType(types: !275)
!275 = !{null, !271, !82}
!276 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !266, file: !42, line: 332, type: !277, scopeLine: 332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!277 = !DISubroutineType(types: !278)
!278 = !{null, !271}
!279 = !{!280}
!280 = !DILocalVariable(name: "this", arg: 1, scope: !265, type: !281, flags: DIFlagArtificial | DIFlagObjectPointer)
!281 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !272, size: 64)
!282 = !DILocation(line: 0, scope: !265)
!283 = !DILocation(line: 328, column: 51, scope: !265)
!290 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !266, file: !42, line: 330, type: !274, scopeLine: 330, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !273, retainedNodes: !291)
!291 = !{!292, !293}
!292 = !DILocalVariable(name: "this", arg: 1, scope: !290, type: !281, flags: DIFlagArtificial | DIFlagObjectPointer)
!293 = !DILocalVariable(arg: 2, scope: !290, file: !42, line: 330, type: !82)
!294 = !DILocation(line: 0, scope: !290)
!295 = !DILocation(line: 330, column: 70, scope: !290)
!296 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !266, file: !42, line: 332, type: !277, scopeLine: 332, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !276, retainedNodes: !297)
!297 = !{!298}
!298 = !DILocalVariable(name: "this", arg: 1, scope: !296, type: !281, flags: DIFlagArtificial | DIFlagObjectPointer)
!299 = !DILocation(line: 0, scope: !296)
!300 = !DILocation(line: 332, column: 51, scope: !296)
!301 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 3, type: !302, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!302 = !DISubroutineType(types: !303)
!303 = !{!152, !264, null}
!310 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !62, file: !2, line: 11, type: !120, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !119, retainedNodes: !311)
!311 = !{!312}
!312 = !DILocalVariable(name: "this", arg: 1, scope: !310, type: !209, flags: DIFlagArtificial | DIFlagObjectPointer)
!313 = !DILocation(line: 0, scope: !310)
!314 = !DILocation(line: 11, column: 25, scope: !310)
!315 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !62, file: !2, line: 10, type: !69, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !118, retainedNodes: !316)
!316 = !{!317}
!317 = !DILocalVariable(name: "this", arg: 1, scope: !315, type: !209, flags: DIFlagArtificial | DIFlagObjectPointer)
!318 = !DILocation(line: 0, scope: !315)
!319 = !DILocation(line: 10, column: 51, scope: !315)
!320 = distinct !DISubprogram(linkageName: "_Z6phasesi.__await_suspend_wrapper__final", scope: !2, file: !2, type: !225, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !18, retainedNodes: !321)
!321 = !{!322, !323}
!322 = !DILocalVariable(arg: 1, scope: !320, type: !47, flags: DIFlagArtificial)
!323 = !DILocalVariable(arg: 2, scope: !320, type: !47, flags: DIFlagArtificial)
!324 = !DILocation(line: 0, scope: !320)
!325 = !DILocation(line: 18, column: 6, scope: !320)
!329 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 33, type: !330, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, retainedNodes: !332)
!330 = !DISubroutineType(types: !331)
!331 = !{!152}
!332 = !{!333}
!333 = !DILocalVariable(name: "running", scope: !329, file: !2, line: 34, type: !40)
!334 = !DILocation(line: 34, column: 3, scope: !329)
!335 = !DILocation(line: 34, column: 8, scope: !329)
!336 = !DILocation(line: 34, column: 18, scope: !329)
!337 = !{!246, !246, i64 0}
!338 = !DILocation(line: 35, column: 11, scope: !329)
!339 = !DILocation(line: 36, column: 11, scope: !329)
!340 = !DILocation(line: 37, column: 1, scope: !329)
!341 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !41, file: !42, line: 244, type: !143, scopeLine: 244, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !145, retainedNodes: !342)
!342 = !{!343}
!343 = !DILocalVariable(name: "this", arg: 1, scope: !341, type: !251, flags: DIFlagArtificial | DIFlagObjectPointer)
!344 = !DILocation(line: 0, scope: !341)
!345 = !DILocation(line: 244, column: 51, scope: !341)
!346 = !DILocation(line: 244, column: 29, scope: !341)
!347 = !DILocation(line: 244, column: 63, scope: !341)
!348 = distinct !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !41, file: !42, line: 204, type: !59, scopeLine: 205, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !58, retainedNodes: !349)
!349 = !{!350, !351}
!350 = !DILocalVariable(name: "__p", arg: 1, scope: !348, file: !42, line: 204, type: !61)
!351 = !DILocalVariable(name: "__self", scope: !348, file: !42, line: 206, type: !41)
!352 = !DILocation(line: 0, scope: !348)
!353 = !DILocation(line: 206, column: 19, scope: !348)
!354 = !DILocation(line: 208, column: 6, scope: !348)
!355 = !DILocation(line: 208, column: 4, scope: !348)
!356 = !DILocation(line: 209, column: 2, scope: !348)
!357 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev", scope: !41, file: !42, line: 199, type: !49, scopeLine: 199, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !48, retainedNodes: !358)
!358 = !{!359}
!359 = !DILocalVariable(name: "this", arg: 1, scope: !357, type: !360, flags: DIFlagArtificial | DIFlagObjectPointer)
!360 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !41, size: 64)
!361 = !DILocation(line: 0, scope: !357)
!362 = !DILocation(line: 257, column: 13, scope: !357)
!363 = !DILocation(line: 199, column: 47, scope: !357)
!364 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !82, file: !42, line: 116, type: !102, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !101, retainedNodes: !365)
!365 = !{!366, !367}
!366 = !DILocalVariable(name: "__a", arg: 1, scope: !364, file: !42, line: 116, type: !47)
!367 = !DILocalVariable(name: "__self", scope: !364, file: !42, line: 118, type: !82)
!368 = !DILocation(line: 0, scope: !364)
!369 = !DILocation(line: 118, column: 19, scope: !364)
!370 = !DILocation(line: 119, column: 19, scope: !364)
!371 = !{!372, !246, i64 0}
!372 = !{!"_ZTSNSt7__n486116coroutine_handleIvEE", !246, i64 0}
!373 = !DILocation(line: 120, column: 2, scope: !364)
!374 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !41, file: !42, line: 220, type: !128, scopeLine: 220, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !127, retainedNodes: !375)
!375 = !{!376}
!376 = !DILocalVariable(name: "this", arg: 1, scope: !374, type: !251, flags: DIFlagArtificial | DIFlagObjectPointer)
!377 = !DILocation(line: 0, scope: !374)
!378 = !DILocation(line: 220, column: 57, scope: !374)
!379 = !DILocation(line: 220, column: 50, scope: !374)
!380 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC2Ev", scope: !82, file: !42, line: 100, type: !86, scopeLine: 100, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !85, retainedNodes: !381)
!381 = !{!382}
!382 = !DILocalVariable(name: "this", arg: 1, scope: !380, type: !383, flags: DIFlagArtificial | DIFlagObjectPointer)
!383 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !82, size: 64)
!384 = !DILocation(line: 0, scope: !380)
!385 = !DILocation(line: 100, column: 47, scope: !380)
!386 = !DILocation(line: 100, column: 61, scope: !380)
!389 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "694153329fa36efda06ba0d5e0157fff")
!391 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !392)
!392 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!407 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !392, size: 64)
!419 = !{!"omnipotent char", !420, i64 0}
!420 = !{!"Simple C++ TBAA"}
!424 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "task", file: !389, line: 6, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !425, identifier: "_ZTS4task")
!425 = !{!426}
!426 = !DIDerivedType(tag: DW_TAG_member, name: "coroutine", scope: !424, file: !389, line: 15, baseType: !427, size: 64)
!427 = !DIDerivedType(tag: DW_TAG_typedef, name: "handle", scope: !424, file: !389, line: 14, baseType: !428)
!428 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<task::promise_type>", scope: !430, file: !429, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !432, templateParams: !537, identifier: "_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE")
!429 = !DIFile(filename: "/usr/include/c++/coroutine", directory: "")
!430 = !DINamespace(name: "__n4861", scope: !431, exportSymbols: true)
!431 = !DINamespace(name: "std", scope: null)
!432 = !{!433, !435, !439, !445, !510, !514, !519, !522, !525, !528, !529, !532, !533, !534}
!433 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !428, file: !429, line: 257, baseType: !434, size: 64, flags: DIFlagPrivate)
!434 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!435 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4Ev", scope: !428, file: !429, line: 199, type: !436, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!436 = !DISubroutineType(types: !437)
!437 = !{null, !438}
!438 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !428, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!439 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4EDn", scope: !428, file: !429, line: 201, type: !440, scopeLine: 201, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!440 = !DISubroutineType(types: !441)
!441 = !{null, !438, !442}
!442 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !431, file: !443, line: 302, baseType: !444)
!443 = !DIFile(filename: "/usr/include/c++/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "fd0c235258299de84551be61e6e8eb87")
!444 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!445 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !428, file: !429, line: 204, type: !446, scopeLine: 204, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!446 = !DISubroutineType(types: !447)
!447 = !{!428, !448}
!448 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !449, size: 64)
!449 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !424, file: !389, line: 7, size: 8, flags: DIFlagTypePassByValue, elements: !450, identifier: "_ZTSN4task12promise_typeE")
!450 = !{!451, !455, !505, !506, !509}
!451 = !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !449, file: !389, line: 8, type: !452, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!452 = !DISubroutineType(types: !453)
!453 = !{!424, !454}
!454 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !449, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!455 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !449, file: !389, line: 9, type: !456, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!456 = !DISubroutineType(types: !457)
!457 = !{!458, !454}
!458 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_never", scope: !430, file: !429, line: 335, size: 8, flags: DIFlagTypePassByValue, elements: !459, identifier: "_ZTSNSt7__n486113suspend_neverE")
!459 = !{!460, !466, !502}
!460 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !458, file: !429, line: 337, type: !461, scopeLine: 337, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!461 = !DISubroutineType(types: !462)
!462 = !{!463, !464}
!463 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!464 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !465, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!465 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !458)
!466 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !458, file: !429, line: 339, type: !467, scopeLine: 339, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!467 = !DISubroutineType(types: !468)
!468 = !{null, !464, !469}
!469 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !430, file: !429, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !470, templateParams: !500, identifier: "_ZTSNSt7__n486116coroutine_handleIvEE")
!470 = !{!471, !472, !476, !479, !483, !488, !491, !494, !495, !498, !499}
!471 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !469, file: !429, line: 140, baseType: !434, size: 64, flags: DIFlagProtected)
!472 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4Ev", scope: !469, file: !429, line: 100, type: !473, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!473 = !DISubroutineType(types: !474)
!474 = !{null, !475}
!475 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !469, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!476 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4EDn", scope: !469, file: !429, line: 102, type: !477, scopeLine: 102, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!477 = !DISubroutineType(types: !478)
!478 = !{null, !475, !442}
!479 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIvEaSEDn", scope: !469, file: !429, line: 106, type: !480, scopeLine: 106, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!480 = !DISubroutineType(types: !481)
!481 = !{!482, !475, !442}
!482 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !469, size: 64)
!483 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7addressEv", scope: !469, file: !429, line: 114, type: !484, scopeLine: 114, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!484 = !DISubroutineType(types: !485)
!485 = !{!434, !486}
!486 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !487, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!487 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !469)
!488 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !469, file: !429, line: 116, type: !489, scopeLine: 116, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!489 = !DISubroutineType(types: !490)
!490 = !{!469, !434}
!491 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIvEcvbEv", scope: !469, file: !429, line: 125, type: !492, scopeLine: 125, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!492 = !DISubroutineType(types: !493)
!493 = !{!463, !486}
!494 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIvE4doneEv", scope: !469, file: !429, line: 130, type: !492, scopeLine: 130, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!495 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIvEclEv", scope: !469, file: !429, line: 133, type: !496, scopeLine: 133, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!496 = !DISubroutineType(types: !497)
!497 = !{null, !486}
!498 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !469, file: !429, line: 135, type: !496, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!499 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7destroyEv", scope: !469, file: !429, line: 137, type: !496, scopeLine: 137, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!500 = !{!501}
!501 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!502 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !458, file: !429, line: 341, type: !503, scopeLine: 341, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!503 = !DISubroutineType(types: !504)
!504 = !{null, !464}
!505 = !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !449, file: !389, line: 10, type: !456, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!506 = !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !449, file: !389, line: 11, type: !507, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!507 = !DISubroutineType(types: !508)
!508 = !{null, !454}
!509 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN4task12promise_type19unhandled_exceptionEv", scope: !449, file: !389, line: 12, type: !507, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!510 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEaSEDn", scope: !428, file: !429, line: 212, type: !511, scopeLine: 212, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!511 = !DISubroutineType(types: !512)
!512 = !{!513, !438, !442}
!513 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !428, size: 64)
!514 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !428, file: !429, line: 220, type: !515, scopeLine: 220, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!515 = !DISubroutineType(types: !516)
!516 = !{!434, !517}
!517 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !518, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!518 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !428)
!519 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !428, file: !429, line: 222, type: !520, scopeLine: 222, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!520 = !DISubroutineType(types: !521)
!521 = !{!428, !434}
!522 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !428, file: !429, line: 230, type: !523, scopeLine: 230, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!523 = !DISubroutineType(types: !524)
!524 = !{!469, !517}
!525 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvbEv", scope: !428, file: !429, line: 234, type: !526, scopeLine: 234, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!526 = !DISubroutineType(types: !527)
!527 = !{!463, !517}
!528 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE4doneEv", scope: !428, file: !429, line: 239, type: !526, scopeLine: 239, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!529 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEclEv", scope: !428, file: !429, line: 242, type: !530, scopeLine: 242, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!530 = !DISubroutineType(types: !531)
!531 = !{null, !517}
!532 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !428, file: !429, line: 244, type: !530, scopeLine: 244, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!533 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7destroyEv", scope: !428, file: !429, line: 246, type: !530, scopeLine: 246, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!534 = !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7promiseEv", scope: !428, file: !429, line: 249, type: !535, scopeLine: 249, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!535 = !DISubroutineType(types: !536)
!536 = !{!448, !517}
!537 = !{!538}
!538 = !DITemplateTypeParameter(name: "_Promise", type: !449)
!539 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!606 = !DISubprogram(name: "operator new", linkageName: "_Znwm", scope: !389, file: !389, type: !607, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!607 = !DISubroutineType(types: !608)
!608 = !{!434, !609}
!609 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!624 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !428, file: !429, line: 222, type: !520, scopeLine: 223, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !519, retainedNodes: !625)
!625 = !{!626, !627}
!626 = !DILocalVariable(name: "__a", arg: 1, scope: !624, file: !429, line: 222, type: !434)
!627 = !DILocalVariable(name: "__self", scope: !624, file: !429, line: 224, type: !428)
!628 = !DILocation(line: 0, scope: !624)
!629 = !DILocation(line: 226, column: 2, scope: !624)
!630 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !428, file: !429, line: 230, type: !523, scopeLine: 231, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !522, retainedNodes: !631)
!631 = !{!632}
!632 = !DILocalVariable(name: "this", arg: 1, scope: !630, type: !633, flags: DIFlagArtificial | DIFlagObjectPointer)
!633 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !518, size: 64)
!634 = !DILocation(line: 0, scope: !630)
!635 = !DILocalVariable(name: "this", arg: 1, scope: !636, type: !633, flags: DIFlagArtificial | DIFlagObjectPointer)
!636 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !428, file: !429, line: 220, type: !515, scopeLine: 220, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !514, retainedNodes: !637)
!637 = !{!635}
!638 = !DILocation(line: 0, scope: !636, inlinedAt: !639)
!639 = distinct !DILocation(line: 231, column: 49, scope: !630)
!640 = !DILocation(line: 220, column: 57, scope: !636, inlinedAt: !639)
!641 = !{!642, !643, i64 0}
!642 = !{!"_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE", !643, i64 0}
!643 = !{!"any pointer", !419, i64 0}
!644 = !DILocalVariable(name: "__a", arg: 1, scope: !645, file: !429, line: 116, type: !434)
!645 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !469, file: !429, line: 116, type: !489, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !488, retainedNodes: !646)
!646 = !{!644, !647}
!647 = !DILocalVariable(name: "__self", scope: !645, file: !429, line: 118, type: !469)
!648 = !DILocation(line: 0, scope: !645, inlinedAt: !649)
!649 = distinct !DILocation(line: 231, column: 16, scope: !630)
!650 = !DILocation(line: 120, column: 2, scope: !645, inlinedAt: !649)
!651 = !DILocation(line: 231, column: 9, scope: !630)
!652 = !DISubprogram(name: "snprintf", scope: !389, file: !389, line: 4, type: !653, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!653 = !DISubroutineType(types: !654)
!654 = !{!539, !407, !609, !655, null}
!655 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !391, size: 64)
!665 = !DISubprogram(name: "operator delete", linkageName: "_ZdlPvm", scope: !389, file: !389, type: !666, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!666 = !DISubroutineType(types: !667)
!667 = !{null, !434, !609}
!818 = !{}

; The build, as clang reported it: {"version":"22.1.6","is_optimised":true,"is_thin_lto":false,"frames":{"_Z6phasesi":{"size":88,"align":8}},"elidable":{},"elided_in":{},"unoptimised":[],"unreadable":null,"checksum":1607037012}
