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

define dso_local i64 @_Z6phasesi(i32 noundef %id) #90 personality ptr @__gxx_personality_v0 !dbg !149 {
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
  %puts = call i32 @puts(ptr nonnull dereferenceable(1) %request), !dbg !187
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
  %puts8 = call i32 @puts(ptr nonnull dereferenceable(1) %reply), !dbg !199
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
!llvm.module.flags = !{!137, !138, !139, !140, !141, !142, !143}
!llvm.ident = !{!144}
!llvm.errno.tbaa = !{!145}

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
!18 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !19, globals: !136, splitDebugInlining: false, nameTableKind: None)
!19 = !{!20, !21, !62}
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!21 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !23, file: !22, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !25, templateParams: !60, identifier: "_ZTSNSt7__n486116coroutine_handleIvEE")
!22 = !DIFile(filename: "/usr/include/c++/coroutine", directory: "")
!23 = !DINamespace(name: "__n4861", scope: !24, exportSymbols: true)
!24 = !DINamespace(name: "std", scope: null)
!25 = !{!26, !28, !32, !38, !42, !47, !50, !54, !55, !58, !59}
!26 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !21, file: !22, line: 140, baseType: !27, size: 64, flags: DIFlagProtected)
!27 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!28 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4Ev", scope: !21, file: !22, line: 100, type: !29, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!29 = !DISubroutineType(types: !30)
!30 = !{null, !31}
!31 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!32 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4EDn", scope: !21, file: !22, line: 102, type: !33, scopeLine: 102, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!33 = !DISubroutineType(types: !34)
!34 = !{null, !31, !35}
!35 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !24, file: !36, line: 302, baseType: !37)
!36 = !DIFile(filename: "/usr/include/c++/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "fd0c235258299de84551be61e6e8eb87")
!37 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!38 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIvEaSEDn", scope: !21, file: !22, line: 106, type: !39, scopeLine: 106, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!39 = !DISubroutineType(types: !40)
!40 = !{!41, !31, !35}
!41 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !21, size: 64)
!42 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7addressEv", scope: !21, file: !22, line: 114, type: !43, scopeLine: 114, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{!27, !45}
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !46, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!46 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !21)
!47 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !21, file: !22, line: 116, type: !48, scopeLine: 116, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{!21, !27}
!50 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIvEcvbEv", scope: !21, file: !22, line: 125, type: !51, scopeLine: 125, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!51 = !DISubroutineType(types: !52)
!52 = !{!53, !45}
!53 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!54 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIvE4doneEv", scope: !21, file: !22, line: 130, type: !51, scopeLine: 130, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!55 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIvEclEv", scope: !21, file: !22, line: 133, type: !56, scopeLine: 133, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!56 = !DISubroutineType(types: !57)
!57 = !{null, !45}
!58 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !21, file: !22, line: 135, type: !56, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!59 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7destroyEv", scope: !21, file: !22, line: 137, type: !56, scopeLine: 137, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!60 = !{!61}
!61 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!62 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<task::promise_type>", scope: !23, file: !22, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !63, templateParams: !134, identifier: "_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE")
!63 = !{!64, !65, !69, !72, !107, !111, !116, !119, !122, !125, !126, !129, !130, !131}
!64 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !62, file: !22, line: 257, baseType: !27, size: 64, flags: DIFlagPrivate)
!65 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4Ev", scope: !62, file: !22, line: 199, type: !66, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!66 = !DISubroutineType(types: !67)
!67 = !{null, !68}
!68 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !62, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!69 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4EDn", scope: !62, file: !22, line: 201, type: !70, scopeLine: 201, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!70 = !DISubroutineType(types: !71)
!71 = !{null, !68, !35}
!72 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !62, file: !22, line: 204, type: !73, scopeLine: 204, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!73 = !DISubroutineType(types: !74)
!74 = !{!62, !75}
!75 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !76, size: 64)
!76 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !77, file: !2, line: 7, size: 8, flags: DIFlagTypePassByValue, elements: !81, identifier: "_ZTSN4task12promise_typeE")
!77 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "task", file: !2, line: 6, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !78, identifier: "_ZTS4task")
!78 = !{!79}
!79 = !DIDerivedType(tag: DW_TAG_member, name: "coroutine", scope: !77, file: !2, line: 15, baseType: !80, size: 64)
!80 = !DIDerivedType(tag: DW_TAG_typedef, name: "handle", scope: !77, file: !2, line: 14, baseType: !62)
!81 = !{!82, !86, !102, !103, !106}
!82 = !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !76, file: !2, line: 8, type: !83, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!83 = !DISubroutineType(types: !84)
!84 = !{!77, !85}
!85 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !76, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!86 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !76, file: !2, line: 9, type: !87, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!87 = !DISubroutineType(types: !88)
!88 = !{!89, !85}
!89 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_never", scope: !23, file: !22, line: 335, size: 8, flags: DIFlagTypePassByValue, elements: !90, identifier: "_ZTSNSt7__n486113suspend_neverE")
!90 = !{!91, !96, !99}
!91 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !89, file: !22, line: 337, type: !92, scopeLine: 337, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!92 = !DISubroutineType(types: !93)
!93 = !{!53, !94}
!94 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !95, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!95 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !89)
!96 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !89, file: !22, line: 339, type: !97, scopeLine: 339, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!97 = !DISubroutineType(types: !98)
!98 = !{null, !94, !21}
!99 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !89, file: !22, line: 341, type: !100, scopeLine: 341, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!100 = !DISubroutineType(types: !101)
!101 = !{null, !94}
!102 = !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !76, file: !2, line: 10, type: !87, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!103 = !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !76, file: !2, line: 11, type: !104, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!104 = !DISubroutineType(types: !105)
!105 = !{null, !85}
!106 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN4task12promise_type19unhandled_exceptionEv", scope: !76, file: !2, line: 12, type: !104, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!107 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEaSEDn", scope: !62, file: !22, line: 212, type: !108, scopeLine: 212, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!108 = !DISubroutineType(types: !109)
!109 = !{!110, !68, !35}
!110 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !62, size: 64)
!111 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !62, file: !22, line: 220, type: !112, scopeLine: 220, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!112 = !DISubroutineType(types: !113)
!113 = !{!27, !114}
!114 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !115, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!115 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !62)
!116 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !62, file: !22, line: 222, type: !117, scopeLine: 222, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!117 = !DISubroutineType(types: !118)
!118 = !{!62, !27}
!119 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !62, file: !22, line: 230, type: !120, scopeLine: 230, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!120 = !DISubroutineType(types: !121)
!121 = !{!21, !114}
!122 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvbEv", scope: !62, file: !22, line: 234, type: !123, scopeLine: 234, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!123 = !DISubroutineType(types: !124)
!124 = !{!53, !114}
!125 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE4doneEv", scope: !62, file: !22, line: 239, type: !123, scopeLine: 239, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!126 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEclEv", scope: !62, file: !22, line: 242, type: !127, scopeLine: 242, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!127 = !DISubroutineType(types: !128)
!128 = !{null, !114}
!129 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !62, file: !22, line: 244, type: !127, scopeLine: 244, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!130 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7destroyEv", scope: !62, file: !22, line: 246, type: !127, scopeLine: 246, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!131 = !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7promiseEv", scope: !62, file: !22, line: 249, type: !132, scopeLine: 249, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!132 = !DISubroutineType(types: !133)
!133 = !{!75, !114}
!134 = !{!135}
!135 = !DITemplateTypeParameter(name: "_Promise", type: !76)
!136 = !{!0, !8, !13}
!137 = !{i32 7, !"Dwarf Version", i32 5}
!138 = !{i32 2, !"Debug Info Version", i32 3}
!139 = !{i32 1, !"wchar_size", i32 4}
!140 = !{i32 8, !"PIC Level", i32 2}
!141 = !{i32 7, !"PIE Level", i32 2}
!142 = !{i32 7, !"uwtable", i32 2}
!143 = !{i32 7, !"frame-pointer", i32 4}
!144 = !{!"clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)"}
!145 = !{!146, !146, i64 0}
!146 = !{!"int", !147, i64 0}
!147 = !{!"omnipotent char", !148, i64 0}
!148 = !{!"Simple C++ TBAA"}
!149 = distinct !DISubprogram(name: "phases", linkageName: "_Z6phasesi", scope: !2, file: !2, line: 18, type: !150, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, retainedNodes: !153)
!150 = !DISubroutineType(types: !151)
!151 = !{!77, !152}
!152 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!153 = !{!154, !155, !162, !168}
!154 = !DILocalVariable(name: "id", arg: 1, scope: !149, file: !2, line: 18, type: !152)
!155 = !DILocalVariable(name: "__promise", scope: !149, type: !156, flags: DIFlagArtificial)
!156 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !157, file: !22, line: 84, baseType: !76)
!157 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_impl<task, void>", scope: !23, file: !22, line: 78, size: 8, flags: DIFlagTypePassByValue, elements: !158, templateParams: !159, identifier: "_ZTSNSt7__n486123__coroutine_traits_implI4taskvEE")
!158 = !{}
!159 = !{!160, !161}
!160 = !DITemplateTypeParameter(name: "_Result", type: !77)
!161 = !DITemplateTypeParameter(type: null, defaulted: true)
!162 = !DILocalVariable(name: "request", scope: !163, file: !2, line: 20, type: !165)
!163 = distinct !DILexicalBlock(scope: !164, file: !2, line: 19, column: 3)
!164 = distinct !DILexicalBlock(scope: !149, file: !2, line: 18, column: 21)
!165 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 512, elements: !166)
!166 = !{!167}
!167 = !DISubrange(count: 64)
!168 = !DILocalVariable(name: "reply", scope: !169, file: !2, line: 26, type: !170)
!169 = distinct !DILexicalBlock(scope: !164, file: !2, line: 25, column: 3)
!170 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 384, elements: !171)
!171 = !{!172}
!172 = !DISubrange(count: 48)
!174 = !DILocation(line: 18, column: 21, scope: !149)
!175 = !DILocation(line: 18, column: 6, scope: !149)
!176 = !DILocation(line: 22, column: 5, scope: !149)
!177 = !DILocation(line: 0, scope: !149)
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
!206 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !76, file: !2, line: 8, type: !83, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !82, retainedNodes: !207)
!207 = !{!208}
!208 = !DILocalVariable(name: "this", arg: 1, scope: !206, type: !209, flags: DIFlagArtificial | DIFlagObjectPointer)
!209 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !76, size: 64)
!210 = !DILocation(line: 0, scope: !206)
!211 = !DILocation(line: 8, column: 40, scope: !206)
!212 = !DILocation(line: 8, column: 32, scope: !206)
!213 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !76, file: !2, line: 9, type: !87, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !86, retainedNodes: !214)
!214 = !{!215}
!215 = !DILocalVariable(name: "this", arg: 1, scope: !213, type: !209, flags: DIFlagArtificial | DIFlagObjectPointer)
!216 = !DILocation(line: 0, scope: !213)
!217 = !DILocation(line: 9, column: 44, scope: !213)
!218 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !89, file: !22, line: 337, type: !92, scopeLine: 337, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !91, retainedNodes: !219)
!219 = !{!220}
!220 = !DILocalVariable(name: "this", arg: 1, scope: !218, type: !221, flags: DIFlagArtificial | DIFlagObjectPointer)
!221 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !95, size: 64)
!222 = !DILocation(line: 0, scope: !218)
!223 = !DILocation(line: 337, column: 51, scope: !218)
!224 = distinct !DISubprogram(linkageName: "_Z6phasesi.__await_suspend_wrapper__init", scope: !2, file: !2, type: !225, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !18, retainedNodes: !226)
!225 = !DISubroutineType(types: !158)
!226 = !{!227, !228}
!227 = !DILocalVariable(arg: 1, scope: !224, type: !27, flags: DIFlagArtificial)
!228 = !DILocalVariable(arg: 2, scope: !224, type: !27, flags: DIFlagArtificial)
!229 = !DILocation(line: 0, scope: !224)
!230 = !DILocation(line: 18, column: 6, scope: !224)
!231 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !89, file: !22, line: 339, type: !97, scopeLine: 339, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !96, retainedNodes: !232)
!232 = !{!233, !234}
!233 = !DILocalVariable(name: "this", arg: 1, scope: !231, type: !221, flags: DIFlagArtificial | DIFlagObjectPointer)
!234 = !DILocalVariable(arg: 2, scope: !231, file: !22, line: 339, type: !21)
!235 = !DILocation(line: 0, scope: !231)
!236 = !DILocation(line: 339, column: 70, scope: !231)
!244 = !{!245, !246, i64 0}
!245 = !{!"_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE", !246, i64 0}
!246 = !{!"any pointer", !147, i64 0}
!251 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !115, size: 64)
!256 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !89, file: !22, line: 341, type: !100, scopeLine: 341, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !99, retainedNodes: !257)
!257 = !{!258}
!258 = !DILocalVariable(name: "this", arg: 1, scope: !256, type: !221, flags: DIFlagArtificial | DIFlagObjectPointer)
!259 = !DILocation(line: 0, scope: !256)
!260 = !DILocation(line: 341, column: 51, scope: !256)
!264 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!265 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !266, file: !22, line: 328, type: !269, scopeLine: 328, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !268, retainedNodes: !279)
!266 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !23, file: !22, line: 326, size: 8, flags: DIFlagTypePassByValue, elements: !267, identifier: "_ZTSNSt7__n486114suspend_alwaysE")
!267 = !{!268, !273, !276}
!268 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !266, file: !22, line: 328, type: !269, scopeLine: 328, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!269 = !DISubroutineType(types: !270)
!270 = !{!53, !271}
!271 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !272, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!272 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !266)
!273 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !266, file: !22, line: 330, type: !274, scopeLine: 330, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!274 = !DISubroutineType(types: !275)
!275 = !{null, !271, !21}
!276 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !266, file: !22, line: 332, type: !277, scopeLine: 332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!277 = !DISubroutineType(types: !278)
!278 = !{null, !271}
!279 = !{!280}
!280 = !DILocalVariable(name: "this", arg: 1, scope: !265, type: !281, flags: DIFlagArtificial | DIFlagObjectPointer)
!281 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !272, size: 64)
!282 = !DILocation(line: 0, scope: !265)
!283 = !DILocation(line: 328, column: 51, scope: !265)
!290 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !266, file: !22, line: 330, type: !274, scopeLine: 330, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !273, retainedNodes: !291)
!291 = !{!292, !293}
!292 = !DILocalVariable(name: "this", arg: 1, scope: !290, type: !281, flags: DIFlagArtificial | DIFlagObjectPointer)
!293 = !DILocalVariable(arg: 2, scope: !290, file: !22, line: 330, type: !21)
!294 = !DILocation(line: 0, scope: !290)
!295 = !DILocation(line: 330, column: 70, scope: !290)
!296 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !266, file: !22, line: 332, type: !277, scopeLine: 332, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !276, retainedNodes: !297)
!297 = !{!298}
!298 = !DILocalVariable(name: "this", arg: 1, scope: !296, type: !281, flags: DIFlagArtificial | DIFlagObjectPointer)
!299 = !DILocation(line: 0, scope: !296)
!300 = !DILocation(line: 332, column: 51, scope: !296)
!301 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 3, type: !302, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!302 = !DISubroutineType(types: !303)
!303 = !{!152, !264, null}
!310 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !76, file: !2, line: 11, type: !104, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !103, retainedNodes: !311)
!311 = !{!312}
!312 = !DILocalVariable(name: "this", arg: 1, scope: !310, type: !209, flags: DIFlagArtificial | DIFlagObjectPointer)
!313 = !DILocation(line: 0, scope: !310)
!314 = !DILocation(line: 11, column: 25, scope: !310)
!315 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !76, file: !2, line: 10, type: !87, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !102, retainedNodes: !316)
!316 = !{!317}
!317 = !DILocalVariable(name: "this", arg: 1, scope: !315, type: !209, flags: DIFlagArtificial | DIFlagObjectPointer)
!318 = !DILocation(line: 0, scope: !315)
!319 = !DILocation(line: 10, column: 51, scope: !315)
!320 = distinct !DISubprogram(linkageName: "_Z6phasesi.__await_suspend_wrapper__final", scope: !2, file: !2, type: !225, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !18, retainedNodes: !321)
!321 = !{!322, !323}
!322 = !DILocalVariable(arg: 1, scope: !320, type: !27, flags: DIFlagArtificial)
!323 = !DILocalVariable(arg: 2, scope: !320, type: !27, flags: DIFlagArtificial)
!324 = !DILocation(line: 0, scope: !320)
!325 = !DILocation(line: 18, column: 6, scope: !320)
!329 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 33, type: !330, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, retainedNodes: !332)
!330 = !DISubroutineType(types: !331)
!331 = !{!152}
!332 = !{!333}
!333 = !DILocalVariable(name: "running", scope: !329, file: !2, line: 34, type: !80)
!334 = !DILocation(line: 34, column: 3, scope: !329)
!335 = !DILocation(line: 34, column: 8, scope: !329)
!336 = !DILocation(line: 34, column: 18, scope: !329)
!337 = !{!246, !246, i64 0}
!338 = !DILocation(line: 35, column: 11, scope: !329)
!339 = !DILocation(line: 36, column: 11, scope: !329)
!340 = !DILocation(line: 37, column: 1, scope: !329)
!341 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !62, file: !22, line: 244, type: !127, scopeLine: 244, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !129, retainedNodes: !342)
!342 = !{!343}
!343 = !DILocalVariable(name: "this", arg: 1, scope: !341, type: !251, flags: DIFlagArtificial | DIFlagObjectPointer)
!344 = !DILocation(line: 0, scope: !341)
!345 = !DILocation(line: 244, column: 51, scope: !341)
!346 = !DILocation(line: 244, column: 29, scope: !341)
!347 = !DILocation(line: 244, column: 63, scope: !341)
!348 = distinct !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !62, file: !22, line: 204, type: !73, scopeLine: 205, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !72, retainedNodes: !349)
!349 = !{!350, !351}
!350 = !DILocalVariable(name: "__p", arg: 1, scope: !348, file: !22, line: 204, type: !75)
!351 = !DILocalVariable(name: "__self", scope: !348, file: !22, line: 206, type: !62)
!352 = !DILocation(line: 0, scope: !348)
!353 = !DILocation(line: 206, column: 19, scope: !348)
!354 = !DILocation(line: 208, column: 6, scope: !348)
!355 = !DILocation(line: 208, column: 4, scope: !348)
!356 = !DILocation(line: 209, column: 2, scope: !348)
!357 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev", scope: !62, file: !22, line: 199, type: !66, scopeLine: 199, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !65, retainedNodes: !358)
!358 = !{!359}
!359 = !DILocalVariable(name: "this", arg: 1, scope: !357, type: !360, flags: DIFlagArtificial | DIFlagObjectPointer)
!360 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !62, size: 64)
!361 = !DILocation(line: 0, scope: !357)
!362 = !DILocation(line: 257, column: 13, scope: !357)
!363 = !DILocation(line: 199, column: 47, scope: !357)
!364 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !21, file: !22, line: 116, type: !48, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !47, retainedNodes: !365)
!365 = !{!366, !367}
!366 = !DILocalVariable(name: "__a", arg: 1, scope: !364, file: !22, line: 116, type: !27)
!367 = !DILocalVariable(name: "__self", scope: !364, file: !22, line: 118, type: !21)
!368 = !DILocation(line: 0, scope: !364)
!369 = !DILocation(line: 118, column: 19, scope: !364)
!370 = !DILocation(line: 119, column: 19, scope: !364)
!371 = !{!372, !246, i64 0}
!372 = !{!"_ZTSNSt7__n486116coroutine_handleIvEE", !246, i64 0}
!373 = !DILocation(line: 120, column: 2, scope: !364)
!374 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !62, file: !22, line: 220, type: !112, scopeLine: 220, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !111, retainedNodes: !375)
!375 = !{!376}
!376 = !DILocalVariable(name: "this", arg: 1, scope: !374, type: !251, flags: DIFlagArtificial | DIFlagObjectPointer)
!377 = !DILocation(line: 0, scope: !374)
!378 = !DILocation(line: 220, column: 57, scope: !374)
!379 = !DILocation(line: 220, column: 50, scope: !374)
!380 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC2Ev", scope: !21, file: !22, line: 100, type: !29, scopeLine: 100, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !28, retainedNodes: !381)
!381 = !{!382}
!382 = !DILocalVariable(name: "this", arg: 1, scope: !380, type: !383, flags: DIFlagArtificial | DIFlagObjectPointer)
!383 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!384 = !DILocation(line: 0, scope: !380)
!385 = !DILocation(line: 100, column: 47, scope: !380)
!386 = !DILocation(line: 100, column: 61, scope: !380)
!389 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "694153329fa36efda06ba0d5e0157fff")
!391 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !392)
!392 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!407 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !392, size: 64)
!408 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !410, file: !409, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !412, templateParams: !447, identifier: "_ZTSNSt7__n486116coroutine_handleIvEE")
!409 = !DIFile(filename: "/usr/include/c++/coroutine", directory: "")
!410 = !DINamespace(name: "__n4861", scope: !411, exportSymbols: true)
!411 = !DINamespace(name: "std", scope: null)
!412 = !{!413, !415, !419, !425, !429, !434, !437, !441, !442, !445, !446}
!413 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !408, file: !409, line: 140, baseType: !414, size: 64, flags: DIFlagProtected)
!414 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!415 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4Ev", scope: !408, file: !409, line: 100, type: !416, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!416 = !DISubroutineType(types: !417)
!417 = !{null, !418}
!418 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !408, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!419 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4EDn", scope: !408, file: !409, line: 102, type: !420, scopeLine: 102, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!420 = !DISubroutineType(types: !421)
!421 = !{null, !418, !422}
!422 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !411, file: !423, line: 302, baseType: !424)
!423 = !DIFile(filename: "/usr/include/c++/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "fd0c235258299de84551be61e6e8eb87")
!424 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!425 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIvEaSEDn", scope: !408, file: !409, line: 106, type: !426, scopeLine: 106, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!426 = !DISubroutineType(types: !427)
!427 = !{!428, !418, !422}
!428 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !408, size: 64)
!429 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7addressEv", scope: !408, file: !409, line: 114, type: !430, scopeLine: 114, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!430 = !DISubroutineType(types: !431)
!431 = !{!414, !432}
!432 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !433, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!433 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !408)
!434 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !408, file: !409, line: 116, type: !435, scopeLine: 116, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!435 = !DISubroutineType(types: !436)
!436 = !{!408, !414}
!437 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIvEcvbEv", scope: !408, file: !409, line: 125, type: !438, scopeLine: 125, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!438 = !DISubroutineType(types: !439)
!439 = !{!440, !432}
!440 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!441 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIvE4doneEv", scope: !408, file: !409, line: 130, type: !438, scopeLine: 130, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!442 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIvEclEv", scope: !408, file: !409, line: 133, type: !443, scopeLine: 133, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!443 = !DISubroutineType(types: !444)
!444 = !{null, !432}
!445 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !408, file: !409, line: 135, type: !443, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!446 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7destroyEv", scope: !408, file: !409, line: 137, type: !443, scopeLine: 137, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!447 = !{!448}
!448 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!449 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<task::promise_type>", scope: !410, file: !409, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !450, templateParams: !521, identifier: "_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE")
!450 = !{!451, !452, !456, !459, !494, !498, !503, !506, !509, !512, !513, !516, !517, !518}
!451 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !449, file: !409, line: 257, baseType: !414, size: 64, flags: DIFlagPrivate)
!452 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4Ev", scope: !449, file: !409, line: 199, type: !453, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!453 = !DISubroutineType(types: !454)
!454 = !{null, !455}
!455 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !449, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!456 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4EDn", scope: !449, file: !409, line: 201, type: !457, scopeLine: 201, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!457 = !DISubroutineType(types: !458)
!458 = !{null, !455, !422}
!459 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !449, file: !409, line: 204, type: !460, scopeLine: 204, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!460 = !DISubroutineType(types: !461)
!461 = !{!449, !462}
!462 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !463, size: 64)
!463 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !464, file: !389, line: 7, size: 8, flags: DIFlagTypePassByValue, elements: !468, identifier: "_ZTSN4task12promise_typeE")
!464 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "task", file: !389, line: 6, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !465, identifier: "_ZTS4task")
!465 = !{!466}
!466 = !DIDerivedType(tag: DW_TAG_member, name: "coroutine", scope: !464, file: !389, line: 15, baseType: !467, size: 64)
!467 = !DIDerivedType(tag: DW_TAG_typedef, name: "handle", scope: !464, file: !389, line: 14, baseType: !449)
!468 = !{!469, !473, !489, !490, !493}
!469 = !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !463, file: !389, line: 8, type: !470, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!470 = !DISubroutineType(types: !471)
!471 = !{!464, !472}
!472 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !463, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!473 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !463, file: !389, line: 9, type: !474, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!474 = !DISubroutineType(types: !475)
!475 = !{!476, !472}
!476 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_never", scope: !410, file: !409, line: 335, size: 8, flags: DIFlagTypePassByValue, elements: !477, identifier: "_ZTSNSt7__n486113suspend_neverE")
!477 = !{!478, !483, !486}
!478 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !476, file: !409, line: 337, type: !479, scopeLine: 337, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!479 = !DISubroutineType(types: !480)
!480 = !{!440, !481}
!481 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !482, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!482 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !476)
!483 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !476, file: !409, line: 339, type: !484, scopeLine: 339, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!484 = !DISubroutineType(types: !485)
!485 = !{null, !481, !408}
!486 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !476, file: !409, line: 341, type: !487, scopeLine: 341, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!487 = !DISubroutineType(types: !488)
!488 = !{null, !481}
!489 = !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !463, file: !389, line: 10, type: !474, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!490 = !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !463, file: !389, line: 11, type: !491, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!491 = !DISubroutineType(types: !492)
!492 = !{null, !472}
!493 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN4task12promise_type19unhandled_exceptionEv", scope: !463, file: !389, line: 12, type: !491, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!494 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEaSEDn", scope: !449, file: !409, line: 212, type: !495, scopeLine: 212, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!495 = !DISubroutineType(types: !496)
!496 = !{!497, !455, !422}
!497 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !449, size: 64)
!498 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !449, file: !409, line: 220, type: !499, scopeLine: 220, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!499 = !DISubroutineType(types: !500)
!500 = !{!414, !501}
!501 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !502, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!502 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !449)
!503 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !449, file: !409, line: 222, type: !504, scopeLine: 222, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!504 = !DISubroutineType(types: !505)
!505 = !{!449, !414}
!506 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !449, file: !409, line: 230, type: !507, scopeLine: 230, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!507 = !DISubroutineType(types: !508)
!508 = !{!408, !501}
!509 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvbEv", scope: !449, file: !409, line: 234, type: !510, scopeLine: 234, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!510 = !DISubroutineType(types: !511)
!511 = !{!440, !501}
!512 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE4doneEv", scope: !449, file: !409, line: 239, type: !510, scopeLine: 239, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!513 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEclEv", scope: !449, file: !409, line: 242, type: !514, scopeLine: 242, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!514 = !DISubroutineType(types: !515)
!515 = !{null, !501}
!516 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !449, file: !409, line: 244, type: !514, scopeLine: 244, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!517 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7destroyEv", scope: !449, file: !409, line: 246, type: !514, scopeLine: 246, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!518 = !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7promiseEv", scope: !449, file: !409, line: 249, type: !519, scopeLine: 249, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!519 = !DISubroutineType(types: !520)
!520 = !{!462, !501}
!521 = !{!522}
!522 = !DITemplateTypeParameter(name: "_Promise", type: !463)
!534 = !{!"omnipotent char", !535, i64 0}
!535 = !{!"Simple C++ TBAA"}
!539 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!606 = !DISubprogram(name: "operator new", linkageName: "_Znwm", scope: !389, file: !389, type: !607, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!607 = !DISubroutineType(types: !608)
!608 = !{!414, !609}
!609 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!624 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !449, file: !409, line: 222, type: !504, scopeLine: 223, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !503, retainedNodes: !625)
!625 = !{!626, !627}
!626 = !DILocalVariable(name: "__a", arg: 1, scope: !624, file: !409, line: 222, type: !414)
!627 = !DILocalVariable(name: "__self", scope: !624, file: !409, line: 224, type: !449)
!628 = !DILocation(line: 0, scope: !624)
!629 = !DILocation(line: 226, column: 2, scope: !624)
!630 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !449, file: !409, line: 230, type: !507, scopeLine: 231, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !506, retainedNodes: !631)
!631 = !{!632}
!632 = !DILocalVariable(name: "this", arg: 1, scope: !630, type: !633, flags: DIFlagArtificial | DIFlagObjectPointer)
!633 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !502, size: 64)
!634 = !DILocation(line: 0, scope: !630)
!635 = !DILocalVariable(name: "this", arg: 1, scope: !636, type: !633, flags: DIFlagArtificial | DIFlagObjectPointer)
!636 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !449, file: !409, line: 220, type: !499, scopeLine: 220, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !498, retainedNodes: !637)
!637 = !{!635}
!638 = !DILocation(line: 0, scope: !636, inlinedAt: !639)
!639 = distinct !DILocation(line: 231, column: 49, scope: !630)
!640 = !DILocation(line: 220, column: 57, scope: !636, inlinedAt: !639)
!641 = !{!642, !643, i64 0}
!642 = !{!"_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE", !643, i64 0}
!643 = !{!"any pointer", !534, i64 0}
!644 = !DILocalVariable(name: "__a", arg: 1, scope: !645, file: !409, line: 116, type: !414)
!645 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !408, file: !409, line: 116, type: !435, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !18, declaration: !434, retainedNodes: !646)
!646 = !{!644, !647}
!647 = !DILocalVariable(name: "__self", scope: !645, file: !409, line: 118, type: !408)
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
!667 = !{null, !414, !609}

; The build, as clang reported it: {"version":"22.1.6","is_optimised":true,"is_thin_lto":false,"frames":{"_Z6phasesi":{"size":88,"align":8}},"unoptimised":[],"unreadable":null,"checksum":1717069368}
