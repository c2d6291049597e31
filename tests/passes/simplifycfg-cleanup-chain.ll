; A destroy function's chain of clean-ups is settled however long it is, and through a loop.
; PASSES: simplifycfg
; CHECK-LABEL: define void @f
; CHECK-NOT: @put(i64 0)
; CHECK: @put(i64 1)
; CHECK-NOT: @put(i64 0)
; CHECK: }
define void @f(i1 %again) {
entry:
  br label %loop
loop:
  %way0 = phi i32 [ 2, %entry ], [ %way0, %loop ], [ 0, %stay1 ]
  br i1 %again, label %loop, label %clean1
clean1:
  %way1 = phi i32 [ %way0, %loop ]
  call void @keep(ptr null)
  switch i32 %way1, label %clean2 [ i32 0, label %stay1 ]
stay1:
  call void @put(i64 0)
  br label %loop
clean2:
  %way2 = phi i32 [ %way1, %clean1 ]
  call void @keep(ptr null)
  switch i32 %way2, label %clean3 [ i32 0, label %stay2 ]
stay2:
  call void @put(i64 0)
  br label %clean3
clean3:
  %way3 = phi i32 [ %way2, %clean2 ], [ 0, %stay2 ]
  call void @keep(ptr null)
  switch i32 %way3, label %clean4 [ i32 0, label %stay3 ]
stay3:
  call void @put(i64 0)
  br label %clean4
clean4:
  %way4 = phi i32 [ %way3, %clean3 ], [ 0, %stay3 ]
  call void @keep(ptr null)
  switch i32 %way4, label %clean5 [ i32 0, label %stay4 ]
stay4:
  call void @put(i64 0)
  br label %clean5
clean5:
  %way5 = phi i32 [ %way4, %clean4 ], [ 0, %stay4 ]
  call void @keep(ptr null)
  switch i32 %way5, label %clean6 [ i32 0, label %stay5 ]
stay5:
  call void @put(i64 0)
  br label %clean6
clean6:
  %way6 = phi i32 [ %way5, %clean5 ], [ 0, %stay5 ]
  call void @keep(ptr null)
  switch i32 %way6, label %clean7 [ i32 0, label %stay6 ]
stay6:
  call void @put(i64 0)
  br label %clean7
clean7:
  %way7 = phi i32 [ %way6, %clean6 ], [ 0, %stay6 ]
  call void @keep(ptr null)
  switch i32 %way7, label %clean8 [ i32 0, label %stay7 ]
stay7:
  call void @put(i64 0)
  br label %clean8
clean8:
  %way8 = phi i32 [ %way7, %clean7 ], [ 0, %stay7 ]
  call void @keep(ptr null)
  switch i32 %way8, label %clean9 [ i32 0, label %stay8 ]
stay8:
  call void @put(i64 0)
  br label %clean9
clean9:
  %way9 = phi i32 [ %way8, %clean8 ], [ 0, %stay8 ]
  call void @keep(ptr null)
  switch i32 %way9, label %clean10 [ i32 0, label %stay9 ]
stay9:
  call void @put(i64 0)
  br label %clean10
clean10:
  %way10 = phi i32 [ %way9, %clean9 ], [ 0, %stay9 ]
  call void @keep(ptr null)
  switch i32 %way10, label %clean11 [ i32 0, label %stay10 ]
stay10:
  call void @put(i64 0)
  br label %clean11
clean11:
  %way11 = phi i32 [ %way10, %clean10 ], [ 0, %stay10 ]
  call void @keep(ptr null)
  switch i32 %way11, label %clean12 [ i32 0, label %stay11 ]
stay11:
  call void @put(i64 0)
  br label %clean12
clean12:
  %way12 = phi i32 [ %way11, %clean11 ], [ 0, %stay11 ]
  call void @keep(ptr null)
  switch i32 %way12, label %done [ i32 0, label %stay12 ]
stay12:
  call void @put(i64 0)
  br label %done
done:
  call void @put(i64 1)
  ret void
}
