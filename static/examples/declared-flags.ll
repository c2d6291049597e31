target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

; None of these calls says how to pass its argument. The declarations do.
define void @caller(i32 %wide, ptr %object, ptr %slot) {
  %narrow = trunc i32 %wide to i8
  call void @takes_signed(i8 %narrow)
  call void @takes_unsigned(i8 %narrow)
  call swiftcc void @takes_self(ptr %object)
  call void @fills(ptr %slot)
  ret void
}

declare void @takes_signed(i8 signext)
declare void @takes_unsigned(i8 zeroext)
declare swiftcc void @takes_self(ptr swiftself)
declare void @fills(ptr sret([4 x i64]))
