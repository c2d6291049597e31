; Inlined at an invoke, a call unwinds to the caller's pad, and an inlined `resume` joins behind it.
; PASSES: always-inline
; CHECK-NOT: @helper
; CHECK: invoke void @put(i64 1)
; CHECK-NEXT: unwind label %thrown
; CHECK: landingpad
; CHECK-NEXT: cleanup
; CHECK-NEXT: catch ptr null
; CHECK: phi { ptr, i32 } [ %exception, %thrown ], [ %own.i, %tidy.i ]
define internal i64 @helper(i64 %n) alwaysinline personality ptr @personality {
  call void @put(i64 1)
  invoke void @put(i64 %n) to label %done unwind label %tidy
done:
  ret i64 %n
tidy:
  %own = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %own
}
define i64 @f() personality ptr @personality {
  %result = invoke i64 @helper(i64 7) to label %done unwind label %thrown
done:
  ret i64 %result
thrown:
  %exception = landingpad { ptr, i32 } catch ptr null
  %selector = extractvalue { ptr, i32 } %exception, 1
  %wide = zext i32 %selector to i64
  ret i64 %wide
}
