source_filename = "input.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%"struct.task::promise_type" = type { i8 }
%"struct.std::__n4861::suspend_never" = type { i8 }
%"struct.std::__n4861::suspend_always" = type { i8 }
%"struct.std::__n4861::coroutine_handle" = type { ptr }
%struct.task = type { %"struct.std::__n4861::coroutine_handle" }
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

@.str = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1, !dbg !0

define dso_local i64 @_Z6digesti(i32 noundef %seed) #84 personality ptr @__gxx_personality_v0 !dbg !24 {
entry:
  %__promise = alloca %"struct.task::promise_type", align 1
  %scratch = alloca [96 x i32], align 4
  %ref.tmp10 = alloca %"struct.std::__n4861::suspend_always", align 1
    #dbg_value(i32 %seed, !144, !DIExpression(), !164)
  %0 = call token @llvm.coro.id(i32 16, ptr nonnull %__promise, ptr nonnull @_Z6digesti, ptr null), !dbg !161
  %1 = call i1 @llvm.coro.alloc(token %0), !dbg !161
  br i1 %1, label %coro.alloc, label %init.ready, !dbg !161

coro.alloc:
  %2 = tail call i64 @llvm.coro.size.i64(), !dbg !162
  %call = call noalias noundef nonnull ptr @_Znwm(i64 noundef %2), !dbg !162
  br label %init.ready, !dbg !161

init.ready:
  %3 = phi ptr [ null, %entry ], [ %call, %coro.alloc ], !dbg !161
  %4 = call ptr @llvm.coro.begin(token %0, ptr %3), !dbg !161
  %promise.addr = call ptr @llvm.coro.promise(ptr %4, i32 1, i1 false), !dbg !163
    #dbg_value(i32 %seed, !144, !DIExpression(), !164)
    #dbg_declare(ptr %__promise, !145, !DIExpression(), !164)
  call void @llvm.lifetime.start.p0(ptr nonnull %scratch), !dbg !168
    #dbg_declare(ptr %scratch, !154, !DIExpression(), !169)
    #dbg_value(i32 0, !158, !DIExpression(), !802)
  %5 = sext i32 %seed to i64, !dbg !175
  br label %for.body, !dbg !175

for.body:
  %indvars.iv = phi i64 [ 0, %init.ready ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !158, !DIExpression(), !802)
  %arrayidx = getelementptr inbounds nuw i32, ptr %scratch, i64 %indvars.iv, !dbg !181
  %6 = trunc i64 %indvars.iv to i32, !dbg !182
  %7 = mul i32 %seed, %6, !dbg !182
  store i32 %7, ptr %arrayidx, align 4, !dbg !182
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !183
    #dbg_value(i64 %indvars.iv.next, !158, !DIExpression(), !802)
  %exitcond.not = icmp eq i64 %indvars.iv.next, 96, !dbg !174
  br i1 %exitcond.not, label %await.suspend, label %for.body, !dbg !175

await.suspend:
  %arrayidx9 = getelementptr inbounds i32, ptr %scratch, i64 %5, !dbg !185
  %8 = load i32, ptr %arrayidx9, align 4, !dbg !185
    #dbg_value(i32 %8, !152, !DIExpression(), !803)
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp10), !dbg !187
  %9 = call token @llvm.coro.save(ptr null), !dbg !188
  call void @llvm.coro.await.suspend.void(ptr nonnull %ref.tmp10, ptr %4, ptr nonnull @_Z6digesti.__await_suspend_wrapper__await), !dbg !188
  %10 = call i8 @llvm.coro.suspend(token %9, i1 false), !dbg !188
  switch i8 %10, label %coro.ret [
    i8 0, label %cleanup32
    i8 1, label %cleanup18
  ], !dbg !188

cleanup18:
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp10), !dbg !188
  br label %cleanup36

cleanup32:
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp10), !dbg !188
  %call17 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %8), !dbg !190
  br label %cleanup36

cleanup36:
  call void @llvm.lifetime.end.p0(ptr nonnull %scratch), !dbg !165
  %11 = call ptr @llvm.coro.free(token %0, ptr %4), !dbg !162
  %.not9 = icmp eq ptr %11, null, !dbg !162
  br i1 %.not9, label %coro.ret, label %coro.free, !dbg !162

coro.free:
  %12 = tail call i64 @llvm.coro.size.i64(), !dbg !162
  call void @_ZdlPvm(ptr noundef nonnull %11, i64 noundef %12), !dbg !162
  br label %coro.ret, !dbg !162

coro.ret:
  %13 = getelementptr inbounds i8, ptr %promise.addr, i64 -16, !dbg !162
  %coerce.val.pi.i.i = ptrtoint ptr %13 to i64, !dbg !162
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !162
  ret i64 %coerce.val.pi.i.i, !dbg !162
}

declare token @llvm.coro.id(i32, ptr readnone, ptr readonly captures(none), ptr) #1
declare i1 @llvm.coro.alloc(token) #2
declare !dbg !582 noundef nonnull ptr @_Znwm(i64 noundef) local_unnamed_addr #3
declare i64 @llvm.coro.size.i64() #4
declare ptr @llvm.coro.begin(token, ptr writeonly) #2
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

define linkonce_odr dso_local i64 @_ZN4task12promise_type17get_return_objectEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #6 comdat !dbg !202 {
entry:
    #dbg_value(ptr %this, !204, !DIExpression(), !206)
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 1 dereferenceable(1) %this), !dbg !207
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !207
  ret i64 %call, !dbg !208
}

declare i32 @__gxx_personality_v0(...)

define linkonce_odr dso_local void @_ZN4task12promise_type15initial_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !209 {
entry:
    #dbg_value(ptr %this, !211, !DIExpression(), !212)
  ret void, !dbg !213
}

define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486113suspend_never11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !214 {
entry:
    #dbg_value(ptr %this, !216, !DIExpression(), !218)
  ret i1 true, !dbg !219
}

declare token @llvm.coro.save(ptr) #8

define internal void @_Z6digesti.__await_suspend_wrapper__init(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !220 {
entry:
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
    #dbg_value(ptr %0, !223, !DIExpression(), !225)
    #dbg_value(ptr %1, !224, !DIExpression(), !225)
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !226
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %1) #2, !dbg !226
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !226
  store ptr %coerce.val.ip, ptr %ref.tmp, align 8, !dbg !226
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !226
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !226
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr %coerce.val.ip4) #2, !dbg !226
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !226
  ret void, !dbg !226
}

define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) local_unnamed_addr #7 comdat !dbg !227 {
entry:
    #dbg_value(ptr %.coerce, !230, !DIExpression(), !231)
    #dbg_value(ptr %this, !229, !DIExpression(), !231)
  ret void, !dbg !232
}

define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %__a) local_unnamed_addr #7 comdat !dbg !600 {
entry:
    #dbg_value(ptr %__a, !602, !DIExpression(), !604)
    #dbg_value(ptr null, !603, !DIExpression(), !604)
    #dbg_value(ptr %__a, !603, !DIExpression(), !604)
  %coerce.val.pi = ptrtoint ptr %__a to i64, !dbg !605
  ret i64 %coerce.val.pi, !dbg !605
}

define linkonce_odr dso_local i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %this) local_unnamed_addr #7 comdat !dbg !606 {
entry:
    #dbg_value(ptr %this, !608, !DIExpression(), !610)
    #dbg_value(ptr %this, !611, !DIExpression(), !614)
  %0 = load ptr, ptr %this, align 8, !dbg !616, !tbaa !617
    #dbg_value(ptr %0, !620, !DIExpression(), !624)
    #dbg_value(ptr null, !623, !DIExpression(), !624)
    #dbg_value(ptr %0, !623, !DIExpression(), !624)
  %coerce.val.pi.i = ptrtoint ptr %0 to i64, !dbg !626
  ret i64 %coerce.val.pi.i, !dbg !627
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #5
declare void @llvm.coro.await.suspend.void(ptr, ptr, ptr)
declare i8 @llvm.coro.suspend(token, i1) #2

define linkonce_odr dso_local void @_ZNKSt7__n486113suspend_never12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !252 {
entry:
    #dbg_value(ptr %this, !254, !DIExpression(), !255)
  ret void, !dbg !256
}

define linkonce_odr dso_local noundef i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !257 {
entry:
    #dbg_value(ptr %this, !272, !DIExpression(), !274)
  ret i1 false, !dbg !275
}

define internal void @_Z6digesti.__await_suspend_wrapper__await(ptr noundef nonnull %0, ptr noundef %1) #9 {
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

define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr %.coerce) local_unnamed_addr #7 comdat !dbg !282 {
entry:
    #dbg_value(ptr %.coerce, !285, !DIExpression(), !286)
    #dbg_value(ptr %this, !284, !DIExpression(), !286)
  ret void, !dbg !287
}

define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !288 {
entry:
    #dbg_value(ptr %this, !290, !DIExpression(), !291)
  ret void, !dbg !292
}

declare !dbg !628 noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #10

define linkonce_odr dso_local void @_ZN4task12promise_type11return_voidEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !297 {
entry:
    #dbg_value(ptr %this, !299, !DIExpression(), !300)
  ret void, !dbg !301
}

define linkonce_odr dso_local void @_ZN4task12promise_type13final_suspendEv(ptr noundef nonnull align 1 dereferenceable(1) %this) local_unnamed_addr #7 comdat !dbg !302 {
entry:
    #dbg_value(ptr %this, !304, !DIExpression(), !305)
  ret void, !dbg !306
}

define internal void @_Z6digesti.__await_suspend_wrapper__final(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !307 {
entry:
  %ref.tmp = alloca %"struct.std::__n4861::coroutine_handle", align 8
    #dbg_value(ptr %0, !309, !DIExpression(), !311)
    #dbg_value(ptr %1, !310, !DIExpression(), !311)
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !312
  %call = call i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv(ptr noundef %1) #2, !dbg !312
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !312
  store ptr %coerce.val.ip, ptr %ref.tmp, align 8, !dbg !312
  %call2 = call i64 @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #2, !dbg !312
  %coerce.val.ip4 = inttoptr i64 %call2 to ptr, !dbg !312
  call void @_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr %coerce.val.ip4) #2, !dbg !312
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !312
  ret void, !dbg !312
}

declare void @llvm.coro.end(ptr, i1, token) #2
declare !dbg !638 void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #11
declare ptr @llvm.coro.free(token, ptr readonly captures(none)) #12

define dso_local noundef i32 @main() local_unnamed_addr #13 !dbg !316 {
entry:
  %ref.tmp = alloca %struct.task, align 8
  call void @llvm.lifetime.start.p0(ptr %ref.tmp) #2, !dbg !319
  %call = call i64 @_Z6digesti(i32 noundef 7), !dbg !319
  %coerce.val.ip = inttoptr i64 %call to ptr, !dbg !319
  store ptr %coerce.val.ip, ptr %ref.tmp, align 8, !dbg !319
  call void @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp), !dbg !320
  call void @llvm.lifetime.end.p0(ptr %ref.tmp) #2, !dbg !319
  ret i32 0, !dbg !321
}

define linkonce_odr dso_local void @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %this) local_unnamed_addr #6 comdat !dbg !322 {
entry:
    #dbg_value(ptr %this, !324, !DIExpression(), !325)
  %0 = load ptr, ptr %this, align 8, !dbg !326, !tbaa !240
  %1 = call ptr @llvm.coro.subfn.addr(ptr %0, i8 0)
  call fastcc void %1(ptr %0), !dbg !327
  ret void, !dbg !328
}

define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 1 dereferenceable(1) %__p) local_unnamed_addr #7 comdat !dbg !329 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle", align 8
    #dbg_value(ptr %__p, !331, !DIExpression(), !333)
    #dbg_declare(ptr %retval, !332, !DIExpression(), !334)
  call void @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !334
  %0 = getelementptr inbounds i8, ptr %__p, i32 -16, !dbg !335
  store ptr %0, ptr %retval, align 8, !dbg !336, !tbaa !240
  %coerce.val.pi = ptrtoint ptr %0 to i64, !dbg !337
  ret i64 %coerce.val.pi, !dbg !337
}

define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !338 {
entry:
    #dbg_value(ptr %this, !340, !DIExpression(), !342)
  store ptr null, ptr %this, align 8, !dbg !343, !tbaa !240
  ret void, !dbg !344
}

declare ptr @llvm.coro.promise(ptr captures(none), i32, i1) #4

define linkonce_odr dso_local i64 @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %__a) local_unnamed_addr #7 comdat !dbg !345 {
entry:
  %retval = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
    #dbg_value(ptr %__a, !347, !DIExpression(), !349)
    #dbg_declare(ptr %retval, !348, !DIExpression(), !350)
  call void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %retval) #2, !dbg !350
  store ptr %__a, ptr %retval, align 8, !dbg !351, !tbaa !352
  %coerce.val.pi = ptrtoint ptr %__a to i64, !dbg !354
  ret i64 %coerce.val.pi, !dbg !354
}

define linkonce_odr dso_local noundef ptr @_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %this) local_unnamed_addr #7 comdat !dbg !355 {
entry:
    #dbg_value(ptr %this, !357, !DIExpression(), !358)
  %0 = load ptr, ptr %this, align 8, !dbg !359, !tbaa !240
  ret ptr %0, !dbg !360
}

define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat !dbg !361 {
entry:
    #dbg_value(ptr %this, !363, !DIExpression(), !365)
  store ptr null, ptr %this, align 8, !dbg !366, !tbaa !352
  ret void, !dbg !367
}

declare ptr @llvm.coro.subfn.addr(ptr readonly captures(none), i8) #14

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
attributes #84 = { mustprogress presplitcoroutine uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }

!llvm.dbg.cu = !{!8}
!llvm.module.flags = !{!12, !13, !14, !15, !16, !17, !18}
!llvm.ident = !{!19}
!llvm.errno.tbaa = !{!20}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 23, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "be4eddd7d382ec2ac1ad517f6ac2913d")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 32, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!5 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!6 = !{!7}
!7 = !DISubrange(count: 4)
!8 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !9, globals: !11, splitDebugInlining: false, nameTableKind: None)
!9 = !{!10}
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!11 = !{!0}
!12 = !{i32 7, !"Dwarf Version", i32 5}
!13 = !{i32 2, !"Debug Info Version", i32 3}
!14 = !{i32 1, !"wchar_size", i32 4}
!15 = !{i32 8, !"PIC Level", i32 2}
!16 = !{i32 7, !"PIE Level", i32 2}
!17 = !{i32 7, !"uwtable", i32 2}
!18 = !{i32 7, !"frame-pointer", i32 4}
!19 = !{!"clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)"}
!20 = !{!21, !21, i64 0}
!21 = !{!"int", !22, i64 0}
!22 = !{!"omnipotent char", !23, i64 0}
!23 = !{!"Simple C++ TBAA"}
!24 = distinct !DISubprogram(name: "digest", linkageName: "_Z6digesti", scope: !2, file: !2, line: 17, type: !25, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !143)
!25 = !DISubroutineType(types: !26)
!26 = !{!27, !142}
!27 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "task", file: !2, line: 5, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !28, identifier: "_ZTS4task")
!28 = !{!29}
!29 = !DIDerivedType(tag: DW_TAG_member, name: "coroutine", scope: !27, file: !2, line: 14, baseType: !30, size: 64)
!30 = !DIDerivedType(tag: DW_TAG_typedef, name: "handle", scope: !27, file: !2, line: 13, baseType: !31)
!31 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<task::promise_type>", scope: !33, file: !32, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !35, templateParams: !140, identifier: "_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE")
!32 = !DIFile(filename: "/usr/include/c++/coroutine", directory: "")
!33 = !DINamespace(name: "__n4861", scope: !34, exportSymbols: true)
!34 = !DINamespace(name: "std", scope: null)
!35 = !{!36, !38, !42, !48, !113, !117, !122, !125, !128, !131, !132, !135, !136, !137}
!36 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !31, file: !32, line: 257, baseType: !37, size: 64, flags: DIFlagPrivate)
!37 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!38 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4Ev", scope: !31, file: !32, line: 199, type: !39, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!39 = !DISubroutineType(types: !40)
!40 = !{null, !41}
!41 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !31, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!42 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4EDn", scope: !31, file: !32, line: 201, type: !43, scopeLine: 201, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{null, !41, !45}
!45 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !34, file: !46, line: 302, baseType: !47)
!46 = !DIFile(filename: "/usr/include/c++/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "fd0c235258299de84551be61e6e8eb87")
!47 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!48 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !31, file: !32, line: 204, type: !49, scopeLine: 204, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!49 = !DISubroutineType(types: !50)
!50 = !{!31, !51}
!51 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !52, size: 64)
!52 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !27, file: !2, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !53, identifier: "_ZTSN4task12promise_typeE")
!53 = !{!54, !58, !108, !109, !112}
!54 = !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !52, file: !2, line: 7, type: !55, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!55 = !DISubroutineType(types: !56)
!56 = !{!27, !57}
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!58 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !52, file: !2, line: 8, type: !59, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!59 = !DISubroutineType(types: !60)
!60 = !{!61, !57}
!61 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_never", scope: !33, file: !32, line: 335, size: 8, flags: DIFlagTypePassByValue, elements: !62, identifier: "_ZTSNSt7__n486113suspend_neverE")
!62 = !{!63, !69, !105}
!63 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !61, file: !32, line: 337, type: !64, scopeLine: 337, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!64 = !DISubroutineType(types: !65)
!65 = !{!66, !67}
!66 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!67 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !68, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!68 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !61)
!69 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !61, file: !32, line: 339, type: !70, scopeLine: 339, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!70 = !DISubroutineType(types: !71)
!71 = !{null, !67, !72}
!72 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !33, file: !32, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !73, templateParams: !103, identifier: "_ZTSNSt7__n486116coroutine_handleIvEE")
!73 = !{!74, !75, !79, !82, !86, !91, !94, !97, !98, !101, !102}
!74 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !72, file: !32, line: 140, baseType: !37, size: 64, flags: DIFlagProtected)
!75 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4Ev", scope: !72, file: !32, line: 100, type: !76, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!76 = !DISubroutineType(types: !77)
!77 = !{null, !78}
!78 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !72, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!79 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4EDn", scope: !72, file: !32, line: 102, type: !80, scopeLine: 102, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!80 = !DISubroutineType(types: !81)
!81 = !{null, !78, !45}
!82 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIvEaSEDn", scope: !72, file: !32, line: 106, type: !83, scopeLine: 106, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!83 = !DISubroutineType(types: !84)
!84 = !{!85, !78, !45}
!85 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !72, size: 64)
!86 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7addressEv", scope: !72, file: !32, line: 114, type: !87, scopeLine: 114, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!87 = !DISubroutineType(types: !88)
!88 = !{!37, !89}
!89 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !90, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!90 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !72)
!91 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !72, file: !32, line: 116, type: !92, scopeLine: 116, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!92 = !DISubroutineType(types: !93)
!93 = !{!72, !37}
!94 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIvEcvbEv", scope: !72, file: !32, line: 125, type: !95, scopeLine: 125, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!95 = !DISubroutineType(types: !96)
!96 = !{!66, !89}
!97 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIvE4doneEv", scope: !72, file: !32, line: 130, type: !95, scopeLine: 130, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!98 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIvEclEv", scope: !72, file: !32, line: 133, type: !99, scopeLine: 133, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!99 = !DISubroutineType(types: !100)
!100 = !{null, !89}
!101 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !72, file: !32, line: 135, type: !99, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!102 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7destroyEv", scope: !72, file: !32, line: 137, type: !99, scopeLine: 137, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!103 = !{!104}
!104 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!105 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !61, file: !32, line: 341, type: !106, scopeLine: 341, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!106 = !DISubroutineType(types: !107)
!107 = !{null, !67}
!108 = !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !52, file: !2, line: 9, type: !59, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!109 = !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !52, file: !2, line: 10, type: !110, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!110 = !DISubroutineType(types: !111)
!111 = !{null, !57}
!112 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN4task12promise_type19unhandled_exceptionEv", scope: !52, file: !2, line: 11, type: !110, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!113 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEaSEDn", scope: !31, file: !32, line: 212, type: !114, scopeLine: 212, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!114 = !DISubroutineType(types: !115)
!115 = !{!116, !41, !45}
!116 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !31, size: 64)
!117 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !31, file: !32, line: 220, type: !118, scopeLine: 220, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!118 = !DISubroutineType(types: !119)
!119 = !{!37, !120}
!120 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !121, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!121 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !31)
!122 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !31, file: !32, line: 222, type: !123, scopeLine: 222, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!123 = !DISubroutineType(types: !124)
!124 = !{!31, !37}
!125 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !31, file: !32, line: 230, type: !126, scopeLine: 230, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!126 = !DISubroutineType(types: !127)
!127 = !{!72, !120}
!128 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvbEv", scope: !31, file: !32, line: 234, type: !129, scopeLine: 234, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!129 = !DISubroutineType(types: !130)
!130 = !{!66, !120}
!131 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE4doneEv", scope: !31, file: !32, line: 239, type: !129, scopeLine: 239, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!132 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEclEv", scope: !31, file: !32, line: 242, type: !133, scopeLine: 242, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!133 = !DISubroutineType(types: !134)
!134 = !{null, !120}
!135 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !31, file: !32, line: 244, type: !133, scopeLine: 244, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!136 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7destroyEv", scope: !31, file: !32, line: 246, type: !133, scopeLine: 246, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!137 = !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7promiseEv", scope: !31, file: !32, line: 249, type: !138, scopeLine: 249, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!138 = !DISubroutineType(types: !139)
!139 = !{!51, !120}
!140 = !{!141}
!141 = !DITemplateTypeParameter(name: "_Promise", type: !52)
!142 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!143 = !{!144, !145, !152, !154, !158}
!144 = !DILocalVariable(name: "seed", arg: 1, scope: !24, file: !2, line: 17, type: !142)
!145 = !DILocalVariable(name: "__promise", scope: !24, type: !146, flags: DIFlagArtificial)
!146 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !147, file: !32, line: 84, baseType: !52)
!147 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_impl<task, void>", scope: !33, file: !32, line: 78, size: 8, flags: DIFlagTypePassByValue, elements: !148, templateParams: !149, identifier: "_ZTSNSt7__n486123__coroutine_traits_implI4taskvEE")
!148 = !{}
!149 = !{!150, !151}
!150 = !DITemplateTypeParameter(name: "_Result", type: !27)
!151 = !DITemplateTypeParameter(type: null, defaulted: true)
!152 = !DILocalVariable(name: "result", scope: !153, file: !2, line: 18, type: !142)
!153 = distinct !DILexicalBlock(scope: !24, file: !2, line: 17, column: 23)
!154 = !DILocalVariable(name: "scratch", scope: !153, file: !2, line: 19, type: !155)
!155 = !DICompositeType(tag: DW_TAG_array_type, baseType: !142, size: 3072, elements: !156)
!156 = !{!157}
!157 = !DISubrange(count: 96)
!158 = !DILocalVariable(name: "i", scope: !159, file: !2, line: 20, type: !142)
!159 = distinct !DILexicalBlock(scope: !153, file: !2, line: 20, column: 3)
!161 = !DILocation(line: 17, column: 23, scope: !24)
!162 = !DILocation(line: 17, column: 6, scope: !24)
!163 = !DILocation(line: 22, column: 3, scope: !24)
!164 = !DILocation(line: 0, scope: !24)
!165 = !DILocation(line: 24, column: 1, scope: !24)
!168 = !DILocation(line: 19, column: 3, scope: !153)
!169 = !DILocation(line: 19, column: 7, scope: !153)
!173 = distinct !DILexicalBlock(scope: !159, file: !2, line: 20, column: 3)
!174 = !DILocation(line: 20, column: 21, scope: !173)
!175 = !DILocation(line: 20, column: 3, scope: !159)
!181 = !DILocation(line: 20, column: 32, scope: !173)
!182 = !DILocation(line: 20, column: 43, scope: !173)
!183 = !DILocation(line: 20, column: 27, scope: !173)
!185 = !DILocation(line: 21, column: 12, scope: !153)
!187 = !DILocation(line: 22, column: 12, scope: !153)
!188 = !DILocation(line: 22, column: 3, scope: !153)
!190 = !DILocation(line: 23, column: 3, scope: !153)
!202 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !52, file: !2, line: 7, type: !55, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !54, retainedNodes: !203)
!203 = !{!204}
!204 = !DILocalVariable(name: "this", arg: 1, scope: !202, type: !205, flags: DIFlagArtificial | DIFlagObjectPointer)
!205 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64)
!206 = !DILocation(line: 0, scope: !202)
!207 = !DILocation(line: 7, column: 40, scope: !202)
!208 = !DILocation(line: 7, column: 32, scope: !202)
!209 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !52, file: !2, line: 8, type: !59, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !58, retainedNodes: !210)
!210 = !{!211}
!211 = !DILocalVariable(name: "this", arg: 1, scope: !209, type: !205, flags: DIFlagArtificial | DIFlagObjectPointer)
!212 = !DILocation(line: 0, scope: !209)
!213 = !DILocation(line: 8, column: 44, scope: !209)
!214 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !61, file: !32, line: 337, type: !64, scopeLine: 337, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !63, retainedNodes: !215)
!215 = !{!216}
!216 = !DILocalVariable(name: "this", arg: 1, scope: !214, type: !217, flags: DIFlagArtificial | DIFlagObjectPointer)
!217 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !68, size: 64)
!218 = !DILocation(line: 0, scope: !214)
!219 = !DILocation(line: 337, column: 51, scope: !214)
!220 = distinct !DISubprogram(linkageName: "_Z6digesti.__await_suspend_wrapper__init", scope: !2, file: !2, type: !221, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !222)
!221 = !DISubroutineType(types: !148)
!222 = !{!223, !224}
!223 = !DILocalVariable(arg: 1, scope: !220, type: !37, flags: DIFlagArtificial)
!224 = !DILocalVariable(arg: 2, scope: !220, type: !37, flags: DIFlagArtificial)
!225 = !DILocation(line: 0, scope: !220)
!226 = !DILocation(line: 17, column: 6, scope: !220)
!227 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !61, file: !32, line: 339, type: !70, scopeLine: 339, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !69, retainedNodes: !228)
!228 = !{!229, !230}
!229 = !DILocalVariable(name: "this", arg: 1, scope: !227, type: !217, flags: DIFlagArtificial | DIFlagObjectPointer)
!230 = !DILocalVariable(arg: 2, scope: !227, file: !32, line: 339, type: !72)
!231 = !DILocation(line: 0, scope: !227)
!232 = !DILocation(line: 339, column: 70, scope: !227)
!240 = !{!241, !242, i64 0}
!241 = !{!"_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE", !242, i64 0}
!242 = !{!"any pointer", !22, i64 0}
!247 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !121, size: 64)
!252 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !61, file: !32, line: 341, type: !106, scopeLine: 341, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !105, retainedNodes: !253)
!253 = !{!254}
!254 = !DILocalVariable(name: "this", arg: 1, scope: !252, type: !217, flags: DIFlagArtificial | DIFlagObjectPointer)
!255 = !DILocation(line: 0, scope: !252)
!256 = !DILocation(line: 341, column: 51, scope: !252)
!257 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !258, file: !32, line: 328, type: !261, scopeLine: 328, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !260, retainedNodes: !271)
!258 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !33, file: !32, line: 326, size: 8, flags: DIFlagTypePassByValue, elements: !259, identifier: "_ZTSNSt7__n486114suspend_alwaysE")
!259 = !{!260, !265, !268}
!260 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !258, file: !32, line: 328, type: !261, scopeLine: 328, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!261 = !DISubroutineType(types: !262)
!262 = !{!66, !263}
!263 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !264, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!264 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !258)
!265 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !258, file: !32, line: 330, type: !266, scopeLine: 330, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!266 = !DISubroutineType(types: !267)
!267 = !{null, !263, !72}
!268 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !258, file: !32, line: 332, type: !269, scopeLine: 332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!269 = !DISubroutineType(types: !270)
!270 = !{null, !263}
!271 = !{!272}
!272 = !DILocalVariable(name: "this", arg: 1, scope: !257, type: !273, flags: DIFlagArtificial | DIFlagObjectPointer)
!273 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !264, size: 64)
!274 = !DILocation(line: 0, scope: !257)
!275 = !DILocation(line: 328, column: 51, scope: !257)
!282 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !258, file: !32, line: 330, type: !266, scopeLine: 330, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !265, retainedNodes: !283)
!283 = !{!284, !285}
!284 = !DILocalVariable(name: "this", arg: 1, scope: !282, type: !273, flags: DIFlagArtificial | DIFlagObjectPointer)
!285 = !DILocalVariable(arg: 2, scope: !282, file: !32, line: 330, type: !72)
!286 = !DILocation(line: 0, scope: !282)
!287 = !DILocation(line: 330, column: 70, scope: !282)
!288 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !258, file: !32, line: 332, type: !269, scopeLine: 332, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !268, retainedNodes: !289)
!289 = !{!290}
!290 = !DILocalVariable(name: "this", arg: 1, scope: !288, type: !273, flags: DIFlagArtificial | DIFlagObjectPointer)
!291 = !DILocation(line: 0, scope: !288)
!292 = !DILocation(line: 332, column: 51, scope: !288)
!297 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !52, file: !2, line: 10, type: !110, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !109, retainedNodes: !298)
!298 = !{!299}
!299 = !DILocalVariable(name: "this", arg: 1, scope: !297, type: !205, flags: DIFlagArtificial | DIFlagObjectPointer)
!300 = !DILocation(line: 0, scope: !297)
!301 = !DILocation(line: 10, column: 25, scope: !297)
!302 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !52, file: !2, line: 9, type: !59, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !108, retainedNodes: !303)
!303 = !{!304}
!304 = !DILocalVariable(name: "this", arg: 1, scope: !302, type: !205, flags: DIFlagArtificial | DIFlagObjectPointer)
!305 = !DILocation(line: 0, scope: !302)
!306 = !DILocation(line: 9, column: 51, scope: !302)
!307 = distinct !DISubprogram(linkageName: "_Z6digesti.__await_suspend_wrapper__final", scope: !2, file: !2, type: !221, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !308)
!308 = !{!309, !310}
!309 = !DILocalVariable(arg: 1, scope: !307, type: !37, flags: DIFlagArtificial)
!310 = !DILocalVariable(arg: 2, scope: !307, type: !37, flags: DIFlagArtificial)
!311 = !DILocation(line: 0, scope: !307)
!312 = !DILocation(line: 17, column: 6, scope: !307)
!316 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 26, type: !317, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8)
!317 = !DISubroutineType(types: !318)
!318 = !{!142}
!319 = !DILocation(line: 26, column: 14, scope: !316)
!320 = !DILocation(line: 26, column: 34, scope: !316)
!321 = !DILocation(line: 26, column: 44, scope: !316)
!322 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !31, file: !32, line: 244, type: !133, scopeLine: 244, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !135, retainedNodes: !323)
!323 = !{!324}
!324 = !DILocalVariable(name: "this", arg: 1, scope: !322, type: !247, flags: DIFlagArtificial | DIFlagObjectPointer)
!325 = !DILocation(line: 0, scope: !322)
!326 = !DILocation(line: 244, column: 51, scope: !322)
!327 = !DILocation(line: 244, column: 29, scope: !322)
!328 = !DILocation(line: 244, column: 63, scope: !322)
!329 = distinct !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !31, file: !32, line: 204, type: !49, scopeLine: 205, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !48, retainedNodes: !330)
!330 = !{!331, !332}
!331 = !DILocalVariable(name: "__p", arg: 1, scope: !329, file: !32, line: 204, type: !51)
!332 = !DILocalVariable(name: "__self", scope: !329, file: !32, line: 206, type: !31)
!333 = !DILocation(line: 0, scope: !329)
!334 = !DILocation(line: 206, column: 19, scope: !329)
!335 = !DILocation(line: 208, column: 6, scope: !329)
!336 = !DILocation(line: 208, column: 4, scope: !329)
!337 = !DILocation(line: 209, column: 2, scope: !329)
!338 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev", scope: !31, file: !32, line: 199, type: !39, scopeLine: 199, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !38, retainedNodes: !339)
!339 = !{!340}
!340 = !DILocalVariable(name: "this", arg: 1, scope: !338, type: !341, flags: DIFlagArtificial | DIFlagObjectPointer)
!341 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !31, size: 64)
!342 = !DILocation(line: 0, scope: !338)
!343 = !DILocation(line: 257, column: 13, scope: !338)
!344 = !DILocation(line: 199, column: 47, scope: !338)
!345 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !72, file: !32, line: 116, type: !92, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !91, retainedNodes: !346)
!346 = !{!347, !348}
!347 = !DILocalVariable(name: "__a", arg: 1, scope: !345, file: !32, line: 116, type: !37)
!348 = !DILocalVariable(name: "__self", scope: !345, file: !32, line: 118, type: !72)
!349 = !DILocation(line: 0, scope: !345)
!350 = !DILocation(line: 118, column: 19, scope: !345)
!351 = !DILocation(line: 119, column: 19, scope: !345)
!352 = !{!353, !242, i64 0}
!353 = !{!"_ZTSNSt7__n486116coroutine_handleIvEE", !242, i64 0}
!354 = !DILocation(line: 120, column: 2, scope: !345)
!355 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !31, file: !32, line: 220, type: !118, scopeLine: 220, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !117, retainedNodes: !356)
!356 = !{!357}
!357 = !DILocalVariable(name: "this", arg: 1, scope: !355, type: !247, flags: DIFlagArtificial | DIFlagObjectPointer)
!358 = !DILocation(line: 0, scope: !355)
!359 = !DILocation(line: 220, column: 57, scope: !355)
!360 = !DILocation(line: 220, column: 50, scope: !355)
!361 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC2Ev", scope: !72, file: !32, line: 100, type: !76, scopeLine: 100, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !75, retainedNodes: !362)
!362 = !{!363}
!363 = !DILocalVariable(name: "this", arg: 1, scope: !361, type: !364, flags: DIFlagArtificial | DIFlagObjectPointer)
!364 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !72, size: 64)
!365 = !DILocation(line: 0, scope: !361)
!366 = !DILocation(line: 100, column: 47, scope: !361)
!367 = !DILocation(line: 100, column: 61, scope: !361)
!370 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "be4eddd7d382ec2ac1ad517f6ac2913d")
!372 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !373)
!373 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!390 = !{!"omnipotent char", !391, i64 0}
!391 = !{!"Simple C++ TBAA"}
!395 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "task", file: !370, line: 5, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !396, identifier: "_ZTS4task")
!396 = !{!397}
!397 = !DIDerivedType(tag: DW_TAG_member, name: "coroutine", scope: !395, file: !370, line: 14, baseType: !398, size: 64)
!398 = !DIDerivedType(tag: DW_TAG_typedef, name: "handle", scope: !395, file: !370, line: 13, baseType: !399)
!399 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<task::promise_type>", scope: !401, file: !400, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !403, templateParams: !508, identifier: "_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE")
!400 = !DIFile(filename: "/usr/include/c++/coroutine", directory: "")
!401 = !DINamespace(name: "__n4861", scope: !402, exportSymbols: true)
!402 = !DINamespace(name: "std", scope: null)
!403 = !{!404, !406, !410, !416, !481, !485, !490, !493, !496, !499, !500, !503, !504, !505}
!404 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !399, file: !400, line: 257, baseType: !405, size: 64, flags: DIFlagPrivate)
!405 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!406 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4Ev", scope: !399, file: !400, line: 199, type: !407, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!407 = !DISubroutineType(types: !408)
!408 = !{null, !409}
!409 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !399, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!410 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4EDn", scope: !399, file: !400, line: 201, type: !411, scopeLine: 201, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!411 = !DISubroutineType(types: !412)
!412 = !{null, !409, !413}
!413 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !402, file: !414, line: 302, baseType: !415)
!414 = !DIFile(filename: "/usr/include/c++/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "fd0c235258299de84551be61e6e8eb87")
!415 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!416 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !399, file: !400, line: 204, type: !417, scopeLine: 204, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!417 = !DISubroutineType(types: !418)
!418 = !{!399, !419}
!419 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !420, size: 64)
!420 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !395, file: !370, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !421, identifier: "_ZTSN4task12promise_typeE")
!421 = !{!422, !426, !476, !477, !480}
!422 = !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !420, file: !370, line: 7, type: !423, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!423 = !DISubroutineType(types: !424)
!424 = !{!395, !425}
!425 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !420, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!426 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !420, file: !370, line: 8, type: !427, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!427 = !DISubroutineType(types: !428)
!428 = !{!429, !425}
!429 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_never", scope: !401, file: !400, line: 335, size: 8, flags: DIFlagTypePassByValue, elements: !430, identifier: "_ZTSNSt7__n486113suspend_neverE")
!430 = !{!431, !437, !473}
!431 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !429, file: !400, line: 337, type: !432, scopeLine: 337, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!432 = !DISubroutineType(types: !433)
!433 = !{!434, !435}
!434 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!435 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !436, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!436 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !429)
!437 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !429, file: !400, line: 339, type: !438, scopeLine: 339, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!438 = !DISubroutineType(types: !439)
!439 = !{null, !435, !440}
!440 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !401, file: !400, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !441, templateParams: !471, identifier: "_ZTSNSt7__n486116coroutine_handleIvEE")
!441 = !{!442, !443, !447, !450, !454, !459, !462, !465, !466, !469, !470}
!442 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !440, file: !400, line: 140, baseType: !405, size: 64, flags: DIFlagProtected)
!443 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4Ev", scope: !440, file: !400, line: 100, type: !444, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!444 = !DISubroutineType(types: !445)
!445 = !{null, !446}
!446 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !440, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!447 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4EDn", scope: !440, file: !400, line: 102, type: !448, scopeLine: 102, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!448 = !DISubroutineType(types: !449)
!449 = !{null, !446, !413}
!450 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIvEaSEDn", scope: !440, file: !400, line: 106, type: !451, scopeLine: 106, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!451 = !DISubroutineType(types: !452)
!452 = !{!453, !446, !413}
!453 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !440, size: 64)
!454 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7addressEv", scope: !440, file: !400, line: 114, type: !455, scopeLine: 114, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!455 = !DISubroutineType(types: !456)
!456 = !{!405, !457}
!457 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !458, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!458 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !440)
!459 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !440, file: !400, line: 116, type: !460, scopeLine: 116, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!460 = !DISubroutineType(types: !461)
!461 = !{!440, !405}
!462 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIvEcvbEv", scope: !440, file: !400, line: 125, type: !463, scopeLine: 125, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!463 = !DISubroutineType(types: !464)
!464 = !{!434, !457}
!465 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIvE4doneEv", scope: !440, file: !400, line: 130, type: !463, scopeLine: 130, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!466 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIvEclEv", scope: !440, file: !400, line: 133, type: !467, scopeLine: 133, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!467 = !DISubroutineType(types: !468)
!468 = !{null, !457}
!469 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !440, file: !400, line: 135, type: !467, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!470 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7destroyEv", scope: !440, file: !400, line: 137, type: !467, scopeLine: 137, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!471 = !{!472}
!472 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!473 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !429, file: !400, line: 341, type: !474, scopeLine: 341, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!474 = !DISubroutineType(types: !475)
!475 = !{null, !435}
!476 = !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !420, file: !370, line: 9, type: !427, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!477 = !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !420, file: !370, line: 10, type: !478, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!478 = !DISubroutineType(types: !479)
!479 = !{null, !425}
!480 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN4task12promise_type19unhandled_exceptionEv", scope: !420, file: !370, line: 11, type: !478, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!481 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEaSEDn", scope: !399, file: !400, line: 212, type: !482, scopeLine: 212, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!482 = !DISubroutineType(types: !483)
!483 = !{!484, !409, !413}
!484 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !399, size: 64)
!485 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !399, file: !400, line: 220, type: !486, scopeLine: 220, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!486 = !DISubroutineType(types: !487)
!487 = !{!405, !488}
!488 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !489, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!489 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !399)
!490 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !399, file: !400, line: 222, type: !491, scopeLine: 222, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!491 = !DISubroutineType(types: !492)
!492 = !{!399, !405}
!493 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !399, file: !400, line: 230, type: !494, scopeLine: 230, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!494 = !DISubroutineType(types: !495)
!495 = !{!440, !488}
!496 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvbEv", scope: !399, file: !400, line: 234, type: !497, scopeLine: 234, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!497 = !DISubroutineType(types: !498)
!498 = !{!434, !488}
!499 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE4doneEv", scope: !399, file: !400, line: 239, type: !497, scopeLine: 239, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!500 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEclEv", scope: !399, file: !400, line: 242, type: !501, scopeLine: 242, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!501 = !DISubroutineType(types: !502)
!502 = !{null, !488}
!503 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !399, file: !400, line: 244, type: !501, scopeLine: 244, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!504 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7destroyEv", scope: !399, file: !400, line: 246, type: !501, scopeLine: 246, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!505 = !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7promiseEv", scope: !399, file: !400, line: 249, type: !506, scopeLine: 249, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!506 = !DISubroutineType(types: !507)
!507 = !{!419, !488}
!508 = !{!509}
!509 = !DITemplateTypeParameter(name: "_Promise", type: !420)
!510 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!582 = !DISubprogram(name: "operator new", linkageName: "_Znwm", scope: !370, file: !370, type: !583, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!583 = !DISubroutineType(types: !584)
!584 = !{!405, !585}
!585 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!600 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !399, file: !400, line: 222, type: !491, scopeLine: 223, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !490, retainedNodes: !601)
!601 = !{!602, !603}
!602 = !DILocalVariable(name: "__a", arg: 1, scope: !600, file: !400, line: 222, type: !405)
!603 = !DILocalVariable(name: "__self", scope: !600, file: !400, line: 224, type: !399)
!604 = !DILocation(line: 0, scope: !600)
!605 = !DILocation(line: 226, column: 2, scope: !600)
!606 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !399, file: !400, line: 230, type: !494, scopeLine: 231, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !493, retainedNodes: !607)
!607 = !{!608}
!608 = !DILocalVariable(name: "this", arg: 1, scope: !606, type: !609, flags: DIFlagArtificial | DIFlagObjectPointer)
!609 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !489, size: 64)
!610 = !DILocation(line: 0, scope: !606)
!611 = !DILocalVariable(name: "this", arg: 1, scope: !612, type: !609, flags: DIFlagArtificial | DIFlagObjectPointer)
!612 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !399, file: !400, line: 220, type: !486, scopeLine: 220, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !485, retainedNodes: !613)
!613 = !{!611}
!614 = !DILocation(line: 0, scope: !612, inlinedAt: !615)
!615 = distinct !DILocation(line: 231, column: 49, scope: !606)
!616 = !DILocation(line: 220, column: 57, scope: !612, inlinedAt: !615)
!617 = !{!618, !619, i64 0}
!618 = !{!"_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE", !619, i64 0}
!619 = !{!"any pointer", !390, i64 0}
!620 = !DILocalVariable(name: "__a", arg: 1, scope: !621, file: !400, line: 116, type: !405)
!621 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !440, file: !400, line: 116, type: !460, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !459, retainedNodes: !622)
!622 = !{!620, !623}
!623 = !DILocalVariable(name: "__self", scope: !621, file: !400, line: 118, type: !440)
!624 = !DILocation(line: 0, scope: !621, inlinedAt: !625)
!625 = distinct !DILocation(line: 231, column: 16, scope: !606)
!626 = !DILocation(line: 120, column: 2, scope: !621, inlinedAt: !625)
!627 = !DILocation(line: 231, column: 9, scope: !606)
!628 = !DISubprogram(name: "printf", scope: !370, file: !370, line: 3, type: !629, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!629 = !DISubroutineType(types: !630)
!630 = !{!510, !631, null}
!631 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !372, size: 64)
!638 = !DISubprogram(name: "operator delete", linkageName: "_ZdlPvm", scope: !370, file: !370, type: !639, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!639 = !DISubroutineType(types: !640)
!640 = !{null, !405, !585}
!802 = !DILocation(line: 0, scope: !159)
!803 = !DILocation(line: 0, scope: !153)

; The build, as clang reported it: {"version":"22.1.6","is_optimised":true,"is_thin_lto":false,"frames":{"_Z6digesti":{"size":408,"align":8}},"elidable":{},"elided_in":{},"unoptimised":[],"unreadable":null,"checksum":1989286782}
