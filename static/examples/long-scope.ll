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

define dso_local i64 @_Z6digesti(i32 noundef %seed) #84 personality ptr @__gxx_personality_v0 !dbg !139 {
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
!161 = !DILocation(line: 17, column: 23, scope: !139)
!162 = !DILocation(line: 17, column: 6, scope: !139)
!163 = !DILocation(line: 22, column: 3, scope: !139)
!164 = !DILocation(line: 0, scope: !139)
!165 = !DILocation(line: 24, column: 1, scope: !139)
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
!202 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !66, file: !2, line: 7, type: !73, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !72, retainedNodes: !203)
!203 = !{!204}
!204 = !DILocalVariable(name: "this", arg: 1, scope: !202, type: !205, flags: DIFlagArtificial | DIFlagObjectPointer)
!205 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64)
!206 = !DILocation(line: 0, scope: !202)
!207 = !DILocation(line: 7, column: 40, scope: !202)
!208 = !DILocation(line: 7, column: 32, scope: !202)
!209 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !66, file: !2, line: 8, type: !77, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !76, retainedNodes: !210)
!210 = !{!211}
!211 = !DILocalVariable(name: "this", arg: 1, scope: !209, type: !205, flags: DIFlagArtificial | DIFlagObjectPointer)
!212 = !DILocation(line: 0, scope: !209)
!213 = !DILocation(line: 8, column: 44, scope: !209)
!214 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !79, file: !12, line: 337, type: !82, scopeLine: 337, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !81, retainedNodes: !215)
!215 = !{!216}
!216 = !DILocalVariable(name: "this", arg: 1, scope: !214, type: !217, flags: DIFlagArtificial | DIFlagObjectPointer)
!217 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !85, size: 64)
!218 = !DILocation(line: 0, scope: !214)
!219 = !DILocation(line: 337, column: 51, scope: !214)
!220 = distinct !DISubprogram(linkageName: "_Z6digesti.__await_suspend_wrapper__init", scope: !2, file: !2, type: !221, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !222)
!221 = !DISubroutineType(types: !148)
!222 = !{!223, !224}
!223 = !DILocalVariable(arg: 1, scope: !220, type: !17, flags: DIFlagArtificial)
!224 = !DILocalVariable(arg: 2, scope: !220, type: !17, flags: DIFlagArtificial)
!225 = !DILocation(line: 0, scope: !220)
!226 = !DILocation(line: 17, column: 6, scope: !220)
!227 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !79, file: !12, line: 339, type: !87, scopeLine: 339, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !86, retainedNodes: !228)
!228 = !{!229, !230}
!229 = !DILocalVariable(name: "this", arg: 1, scope: !227, type: !217, flags: DIFlagArtificial | DIFlagObjectPointer)
!230 = !DILocalVariable(arg: 2, scope: !227, file: !12, line: 339, type: !11)
!231 = !DILocation(line: 0, scope: !227)
!232 = !DILocation(line: 339, column: 70, scope: !227)
!240 = !{!241, !242, i64 0}
!241 = !{!"_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE", !242, i64 0}
!242 = !{!"any pointer", !137, i64 0}
!247 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !105, size: 64)
!252 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !79, file: !12, line: 341, type: !90, scopeLine: 341, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !89, retainedNodes: !253)
!253 = !{!254}
!254 = !DILocalVariable(name: "this", arg: 1, scope: !252, type: !217, flags: DIFlagArtificial | DIFlagObjectPointer)
!255 = !DILocation(line: 0, scope: !252)
!256 = !DILocation(line: 341, column: 51, scope: !252)
!257 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !258, file: !12, line: 328, type: !261, scopeLine: 328, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !260, retainedNodes: !271)
!258 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !13, file: !12, line: 326, size: 8, flags: DIFlagTypePassByValue, elements: !259, identifier: "_ZTSNSt7__n486114suspend_alwaysE")
!259 = !{!260, !265, !268}
!260 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !258, file: !12, line: 328, type: !261, scopeLine: 328, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!261 = !DISubroutineType(types: !262)
!262 = !{!43, !263}
!263 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !264, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!264 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !258)
!265 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !258, file: !12, line: 330, type: !266, scopeLine: 330, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!266 = !DISubroutineType(types: !267)
!267 = !{null, !263, !11}
!268 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !258, file: !12, line: 332, type: !269, scopeLine: 332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!269 = !DISubroutineType(types: !270)
!270 = !{null, !263}
!271 = !{!272}
!272 = !DILocalVariable(name: "this", arg: 1, scope: !257, type: !273, flags: DIFlagArtificial | DIFlagObjectPointer)
!273 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !264, size: 64)
!274 = !DILocation(line: 0, scope: !257)
!275 = !DILocation(line: 328, column: 51, scope: !257)
!282 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !258, file: !12, line: 330, type: !266, scopeLine: 330, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !265, retainedNodes: !283)
!283 = !{!284, !285}
!284 = !DILocalVariable(name: "this", arg: 1, scope: !282, type: !273, flags: DIFlagArtificial | DIFlagObjectPointer)
!285 = !DILocalVariable(arg: 2, scope: !282, file: !12, line: 330, type: !11)
!286 = !DILocation(line: 0, scope: !282)
!287 = !DILocation(line: 330, column: 70, scope: !282)
!288 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !258, file: !12, line: 332, type: !269, scopeLine: 332, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !268, retainedNodes: !289)
!289 = !{!290}
!290 = !DILocalVariable(name: "this", arg: 1, scope: !288, type: !273, flags: DIFlagArtificial | DIFlagObjectPointer)
!291 = !DILocation(line: 0, scope: !288)
!292 = !DILocation(line: 332, column: 51, scope: !288)
!297 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !66, file: !2, line: 10, type: !94, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !93, retainedNodes: !298)
!298 = !{!299}
!299 = !DILocalVariable(name: "this", arg: 1, scope: !297, type: !205, flags: DIFlagArtificial | DIFlagObjectPointer)
!300 = !DILocation(line: 0, scope: !297)
!301 = !DILocation(line: 10, column: 25, scope: !297)
!302 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !66, file: !2, line: 9, type: !77, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !92, retainedNodes: !303)
!303 = !{!304}
!304 = !DILocalVariable(name: "this", arg: 1, scope: !302, type: !205, flags: DIFlagArtificial | DIFlagObjectPointer)
!305 = !DILocation(line: 0, scope: !302)
!306 = !DILocation(line: 9, column: 51, scope: !302)
!307 = distinct !DISubprogram(linkageName: "_Z6digesti.__await_suspend_wrapper__final", scope: !2, file: !2, type: !221, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !8, retainedNodes: !308)
!308 = !{!309, !310}
!309 = !DILocalVariable(arg: 1, scope: !307, type: !17, flags: DIFlagArtificial)
!310 = !DILocalVariable(arg: 2, scope: !307, type: !17, flags: DIFlagArtificial)
!311 = !DILocation(line: 0, scope: !307)
!312 = !DILocation(line: 17, column: 6, scope: !307)
!316 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 26, type: !317, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8)
!317 = !DISubroutineType(types: !318)
!318 = !{!142}
!319 = !DILocation(line: 26, column: 14, scope: !316)
!320 = !DILocation(line: 26, column: 34, scope: !316)
!321 = !DILocation(line: 26, column: 44, scope: !316)
!322 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !52, file: !12, line: 244, type: !117, scopeLine: 244, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !119, retainedNodes: !323)
!323 = !{!324}
!324 = !DILocalVariable(name: "this", arg: 1, scope: !322, type: !247, flags: DIFlagArtificial | DIFlagObjectPointer)
!325 = !DILocation(line: 0, scope: !322)
!326 = !DILocation(line: 244, column: 51, scope: !322)
!327 = !DILocation(line: 244, column: 29, scope: !322)
!328 = !DILocation(line: 244, column: 63, scope: !322)
!329 = distinct !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !52, file: !12, line: 204, type: !63, scopeLine: 205, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !62, retainedNodes: !330)
!330 = !{!331, !332}
!331 = !DILocalVariable(name: "__p", arg: 1, scope: !329, file: !12, line: 204, type: !65)
!332 = !DILocalVariable(name: "__self", scope: !329, file: !12, line: 206, type: !52)
!333 = !DILocation(line: 0, scope: !329)
!334 = !DILocation(line: 206, column: 19, scope: !329)
!335 = !DILocation(line: 208, column: 6, scope: !329)
!336 = !DILocation(line: 208, column: 4, scope: !329)
!337 = !DILocation(line: 209, column: 2, scope: !329)
!338 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC2Ev", scope: !52, file: !12, line: 199, type: !56, scopeLine: 199, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !55, retainedNodes: !339)
!339 = !{!340}
!340 = !DILocalVariable(name: "this", arg: 1, scope: !338, type: !341, flags: DIFlagArtificial | DIFlagObjectPointer)
!341 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64)
!342 = !DILocation(line: 0, scope: !338)
!343 = !DILocation(line: 257, column: 13, scope: !338)
!344 = !DILocation(line: 199, column: 47, scope: !338)
!345 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !11, file: !12, line: 116, type: !38, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !37, retainedNodes: !346)
!346 = !{!347, !348}
!347 = !DILocalVariable(name: "__a", arg: 1, scope: !345, file: !12, line: 116, type: !17)
!348 = !DILocalVariable(name: "__self", scope: !345, file: !12, line: 118, type: !11)
!349 = !DILocation(line: 0, scope: !345)
!350 = !DILocation(line: 118, column: 19, scope: !345)
!351 = !DILocation(line: 119, column: 19, scope: !345)
!352 = !{!353, !242, i64 0}
!353 = !{!"_ZTSNSt7__n486116coroutine_handleIvEE", !242, i64 0}
!354 = !DILocation(line: 120, column: 2, scope: !345)
!355 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !52, file: !12, line: 220, type: !102, scopeLine: 220, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !101, retainedNodes: !356)
!356 = !{!357}
!357 = !DILocalVariable(name: "this", arg: 1, scope: !355, type: !247, flags: DIFlagArtificial | DIFlagObjectPointer)
!358 = !DILocation(line: 0, scope: !355)
!359 = !DILocation(line: 220, column: 57, scope: !355)
!360 = !DILocation(line: 220, column: 50, scope: !355)
!361 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC2Ev", scope: !11, file: !12, line: 100, type: !19, scopeLine: 100, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !18, retainedNodes: !362)
!362 = !{!363}
!363 = !DILocalVariable(name: "this", arg: 1, scope: !361, type: !364, flags: DIFlagArtificial | DIFlagObjectPointer)
!364 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!365 = !DILocation(line: 0, scope: !361)
!366 = !DILocation(line: 100, column: 47, scope: !361)
!367 = !DILocation(line: 100, column: 61, scope: !361)
!370 = !DIFile(filename: "input.cpp", directory: "/", checksumkind: CSK_MD5, checksum: "be4eddd7d382ec2ac1ad517f6ac2913d")
!372 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !373)
!373 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!379 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !381, file: !380, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !383, templateParams: !418, identifier: "_ZTSNSt7__n486116coroutine_handleIvEE")
!380 = !DIFile(filename: "/usr/include/c++/coroutine", directory: "")
!381 = !DINamespace(name: "__n4861", scope: !382, exportSymbols: true)
!382 = !DINamespace(name: "std", scope: null)
!383 = !{!384, !386, !390, !396, !400, !405, !408, !412, !413, !416, !417}
!384 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !379, file: !380, line: 140, baseType: !385, size: 64, flags: DIFlagProtected)
!385 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!386 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4Ev", scope: !379, file: !380, line: 100, type: !387, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!387 = !DISubroutineType(types: !388)
!388 = !{null, !389}
!389 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !379, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!390 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4EDn", scope: !379, file: !380, line: 102, type: !391, scopeLine: 102, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!391 = !DISubroutineType(types: !392)
!392 = !{null, !389, !393}
!393 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !382, file: !394, line: 302, baseType: !395)
!394 = !DIFile(filename: "/usr/include/c++/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "fd0c235258299de84551be61e6e8eb87")
!395 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!396 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIvEaSEDn", scope: !379, file: !380, line: 106, type: !397, scopeLine: 106, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!397 = !DISubroutineType(types: !398)
!398 = !{!399, !389, !393}
!399 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !379, size: 64)
!400 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7addressEv", scope: !379, file: !380, line: 114, type: !401, scopeLine: 114, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!401 = !DISubroutineType(types: !402)
!402 = !{!385, !403}
!403 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !404, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!404 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !379)
!405 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !379, file: !380, line: 116, type: !406, scopeLine: 116, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!406 = !DISubroutineType(types: !407)
!407 = !{!379, !385}
!408 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIvEcvbEv", scope: !379, file: !380, line: 125, type: !409, scopeLine: 125, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!409 = !DISubroutineType(types: !410)
!410 = !{!411, !403}
!411 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!412 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIvE4doneEv", scope: !379, file: !380, line: 130, type: !409, scopeLine: 130, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!413 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIvEclEv", scope: !379, file: !380, line: 133, type: !414, scopeLine: 133, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!414 = !DISubroutineType(types: !415)
!415 = !{null, !403}
!416 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !379, file: !380, line: 135, type: !414, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!417 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7destroyEv", scope: !379, file: !380, line: 137, type: !414, scopeLine: 137, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!418 = !{!419}
!419 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!420 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<task::promise_type>", scope: !381, file: !380, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !421, templateParams: !492, identifier: "_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE")
!421 = !{!422, !423, !427, !430, !465, !469, !474, !477, !480, !483, !484, !487, !488, !489}
!422 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !420, file: !380, line: 257, baseType: !385, size: 64, flags: DIFlagPrivate)
!423 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4Ev", scope: !420, file: !380, line: 199, type: !424, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!424 = !DISubroutineType(types: !425)
!425 = !{null, !426}
!426 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !420, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!427 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEC4EDn", scope: !420, file: !380, line: 201, type: !428, scopeLine: 201, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!428 = !DISubroutineType(types: !429)
!429 = !{null, !426, !393}
!430 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_promiseERS2_", scope: !420, file: !380, line: 204, type: !431, scopeLine: 204, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!431 = !DISubroutineType(types: !432)
!432 = !{!420, !433}
!433 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !434, size: 64)
!434 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !435, file: !370, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !439, identifier: "_ZTSN4task12promise_typeE")
!435 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "task", file: !370, line: 5, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !436, identifier: "_ZTS4task")
!436 = !{!437}
!437 = !DIDerivedType(tag: DW_TAG_member, name: "coroutine", scope: !435, file: !370, line: 14, baseType: !438, size: 64)
!438 = !DIDerivedType(tag: DW_TAG_typedef, name: "handle", scope: !435, file: !370, line: 13, baseType: !420)
!439 = !{!440, !444, !460, !461, !464}
!440 = !DISubprogram(name: "get_return_object", linkageName: "_ZN4task12promise_type17get_return_objectEv", scope: !434, file: !370, line: 7, type: !441, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!441 = !DISubroutineType(types: !442)
!442 = !{!435, !443}
!443 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !434, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!444 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN4task12promise_type15initial_suspendEv", scope: !434, file: !370, line: 8, type: !445, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!445 = !DISubroutineType(types: !446)
!446 = !{!447, !443}
!447 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_never", scope: !381, file: !380, line: 335, size: 8, flags: DIFlagTypePassByValue, elements: !448, identifier: "_ZTSNSt7__n486113suspend_neverE")
!448 = !{!449, !454, !457}
!449 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486113suspend_never11await_readyEv", scope: !447, file: !380, line: 337, type: !450, scopeLine: 337, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!450 = !DISubroutineType(types: !451)
!451 = !{!411, !452}
!452 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !453, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!453 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !447)
!454 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486113suspend_never13await_suspendENS_16coroutine_handleIvEE", scope: !447, file: !380, line: 339, type: !455, scopeLine: 339, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!455 = !DISubroutineType(types: !456)
!456 = !{null, !452, !379}
!457 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486113suspend_never12await_resumeEv", scope: !447, file: !380, line: 341, type: !458, scopeLine: 341, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!458 = !DISubroutineType(types: !459)
!459 = !{null, !452}
!460 = !DISubprogram(name: "final_suspend", linkageName: "_ZN4task12promise_type13final_suspendEv", scope: !434, file: !370, line: 9, type: !445, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!461 = !DISubprogram(name: "return_void", linkageName: "_ZN4task12promise_type11return_voidEv", scope: !434, file: !370, line: 10, type: !462, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!462 = !DISubroutineType(types: !463)
!463 = !{null, !443}
!464 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN4task12promise_type19unhandled_exceptionEv", scope: !434, file: !370, line: 11, type: !462, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!465 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEEaSEDn", scope: !420, file: !380, line: 212, type: !466, scopeLine: 212, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!466 = !DISubroutineType(types: !467)
!467 = !{!468, !426, !393}
!468 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !420, size: 64)
!469 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !420, file: !380, line: 220, type: !470, scopeLine: 220, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!470 = !DISubroutineType(types: !471)
!471 = !{!385, !472}
!472 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !473, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!473 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !420)
!474 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !420, file: !380, line: 222, type: !475, scopeLine: 222, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!475 = !DISubroutineType(types: !476)
!476 = !{!420, !385}
!477 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !420, file: !380, line: 230, type: !478, scopeLine: 230, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!478 = !DISubroutineType(types: !479)
!479 = !{!379, !472}
!480 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvbEv", scope: !420, file: !380, line: 234, type: !481, scopeLine: 234, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!481 = !DISubroutineType(types: !482)
!482 = !{!411, !472}
!483 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE4doneEv", scope: !420, file: !380, line: 239, type: !481, scopeLine: 239, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!484 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEclEv", scope: !420, file: !380, line: 242, type: !485, scopeLine: 242, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!485 = !DISubroutineType(types: !486)
!486 = !{null, !472}
!487 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE6resumeEv", scope: !420, file: !380, line: 244, type: !485, scopeLine: 244, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!488 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7destroyEv", scope: !420, file: !380, line: 246, type: !485, scopeLine: 246, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!489 = !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7promiseEv", scope: !420, file: !380, line: 249, type: !490, scopeLine: 249, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!490 = !DISubroutineType(types: !491)
!491 = !{!433, !472}
!492 = !{!493}
!493 = !DITemplateTypeParameter(name: "_Promise", type: !434)
!505 = !{!"omnipotent char", !506, i64 0}
!506 = !{!"Simple C++ TBAA"}
!510 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!582 = !DISubprogram(name: "operator new", linkageName: "_Znwm", scope: !370, file: !370, type: !583, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!583 = !DISubroutineType(types: !584)
!584 = !{!385, !585}
!585 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!600 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN4task12promise_typeEE12from_addressEPv", scope: !420, file: !380, line: 222, type: !475, scopeLine: 223, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !474, retainedNodes: !601)
!601 = !{!602, !603}
!602 = !DILocalVariable(name: "__a", arg: 1, scope: !600, file: !380, line: 222, type: !385)
!603 = !DILocalVariable(name: "__self", scope: !600, file: !380, line: 224, type: !420)
!604 = !DILocation(line: 0, scope: !600)
!605 = !DILocation(line: 226, column: 2, scope: !600)
!606 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEEcvNS0_IvEEEv", scope: !420, file: !380, line: 230, type: !478, scopeLine: 231, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !477, retainedNodes: !607)
!607 = !{!608}
!608 = !DILocalVariable(name: "this", arg: 1, scope: !606, type: !609, flags: DIFlagArtificial | DIFlagObjectPointer)
!609 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !473, size: 64)
!610 = !DILocation(line: 0, scope: !606)
!611 = !DILocalVariable(name: "this", arg: 1, scope: !612, type: !609, flags: DIFlagArtificial | DIFlagObjectPointer)
!612 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN4task12promise_typeEE7addressEv", scope: !420, file: !380, line: 220, type: !470, scopeLine: 220, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !469, retainedNodes: !613)
!613 = !{!611}
!614 = !DILocation(line: 0, scope: !612, inlinedAt: !615)
!615 = distinct !DILocation(line: 231, column: 49, scope: !606)
!616 = !DILocation(line: 220, column: 57, scope: !612, inlinedAt: !615)
!617 = !{!618, !619, i64 0}
!618 = !{!"_ZTSNSt7__n486116coroutine_handleIN4task12promise_typeEEE", !619, i64 0}
!619 = !{!"any pointer", !505, i64 0}
!620 = !DILocalVariable(name: "__a", arg: 1, scope: !621, file: !380, line: 116, type: !385)
!621 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !379, file: !380, line: 116, type: !406, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8, declaration: !405, retainedNodes: !622)
!622 = !{!620, !623}
!623 = !DILocalVariable(name: "__self", scope: !621, file: !380, line: 118, type: !379)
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
!640 = !{null, !385, !585}
!802 = !DILocation(line: 0, scope: !159)
!803 = !DILocation(line: 0, scope: !153)

; The build, as clang reported it: {"version":"22.1.6","is_optimised":true,"is_thin_lto":false,"frames":{"_Z6digesti":{"size":408,"align":8}},"unoptimised":[],"unreadable":null,"checksum":3447856792}
