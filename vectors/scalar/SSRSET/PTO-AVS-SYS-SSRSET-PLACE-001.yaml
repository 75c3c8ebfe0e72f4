id: PTO-AVS-SYS-SSRSET-PLACE-001
summary: Where SSRSET may stand
instruction: SSRSET
origin: avs fill, with the model's results
cases:
- rule: SSRSET may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0x59e0f00d5175b774}
    run: BSTART.SYS FALL; ssrset a0, THREAD_PTR
  - name: after a compressed start
    given: {a0: 0x49cc1abc462f423e}
    run: C.BSTART.SYS FALL; ssrset a0, THREAD_PTR
  - name: after a header
    given: {a0: 0x5b8fc6e0db43a0d7}
    run: BSTART.SYS FALL; B.CATR aq; ssrset a0, THREAD_PTR
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0x53a4238a5531ceb3}
    run: ssrset a0, THREAD_PTR
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0x5ad39da59bcec78c}
    run: BSTART.SYS FALL; BSTOP; ssrset a0, THREAD_PTR
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0x53b35f7f13fc79b5}
    run: BSTART.SYS FALL; BSTART.STD FALL; ssrset a0, THREAD_PTR
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0x43f49a550379af2b}
    run: BSTART.SYS FALL; BSTART.FP FALL; ssrset a0, THREAD_PTR
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0x4b2be300eebe615a}
    run: BSTART.VEC TADD, U32; ssrset a0, THREAD_PTR
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0x42e1f83d0d83bebd}
    run: BSTART.TLOAD U32; ssrset a0, THREAD_PTR
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0x5fac1a7c7707bf25}
    run: BSTART.TMATMUL S8; ssrset a0, THREAD_PTR
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: ssrset t#1, THREAD_PTR
