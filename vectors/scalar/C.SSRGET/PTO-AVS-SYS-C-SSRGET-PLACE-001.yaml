id: PTO-AVS-SYS-C-SSRGET-PLACE-001
summary: Where C.SSRGET may stand
instruction: C.SSRGET
origin: avs fill, with the model's results
cases:
- rule: C.SSRGET may stand in a system bundle
  expect: {t: [0]}
  cases:
  - name: in a system bundle
    given: {x3: 0x43f521f2625c1e18}
    run: BSTART.SYS FALL; c.ssrget THREAD_PTR, ->t
  - name: after a compressed start
    given: {x3: 0x53d6bcbcd6fd3e7d}
    run: C.BSTART.SYS FALL; c.ssrget THREAD_PTR, ->t
  - name: after a header
    given: {x3: 0x4bd314b1911aac64}
    run: BSTART.SYS FALL; B.CATR aq; c.ssrget THREAD_PTR, ->t
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {x3: 0x4f32a3ed25679cd1}
    run: c.ssrget THREAD_PTR, ->t
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {x3: 0x4c0756aa7980e213}
    run: BSTART.SYS FALL; BSTOP; c.ssrget THREAD_PTR, ->t
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {x3: 0x571c1c7bd4cb4a59}
    run: BSTART.SYS FALL; BSTART.STD FALL; c.ssrget THREAD_PTR, ->t
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {x3: 0x5f095e0e8b86367f}
    run: BSTART.SYS FALL; BSTART.FP FALL; c.ssrget THREAD_PTR, ->t
  - name: in an element bundle
    breaks: in-system-bundle
    given: {x3: 0x525a85855a507446}
    run: BSTART.VEC TADD, U32; c.ssrget THREAD_PTR, ->t
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {x3: 0x519197a575fec610}
    run: BSTART.TLOAD U32; c.ssrget THREAD_PTR, ->t
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {x3: 0x42b76b2e2141fed9}
    run: BSTART.TMATMUL S8; c.ssrget THREAD_PTR, ->t
