id: PTO-AVS-SYS-SSRSWAP-PLACE-001
summary: Where SSRSWAP may stand
instruction: SSRSWAP
origin: avs fill, with the model's results
cases:
- rule: SSRSWAP may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0x56ebef402cafeda3, x3: 0x4652762cef2ea150}
    run: BSTART.SYS FALL; ssrswap a0, THREAD_PTR, ->a1
  - name: after a compressed start
    given: {a0: 0x4c65d6ed34dfb05d, x3: 0x4344202aa0fbd792}
    run: C.BSTART.SYS FALL; ssrswap a0, THREAD_PTR, ->a1
  - name: after a header
    given: {a0: 0x448532756c6460fb, x3: 0x40c2e551eee2fa26}
    run: BSTART.SYS FALL; B.CATR aq; ssrswap a0, THREAD_PTR, ->a1
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0x45a3dfe8ccc87032, x3: 0x59e374c1186fa9a4}
    run: ssrswap a0, THREAD_PTR, ->a1
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0x59e54432bba7e754, x3: 0x5e03e8b253db71f3}
    run: BSTART.SYS FALL; BSTOP; ssrswap a0, THREAD_PTR, ->a1
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0x5224702f31a4cf38, x3: 0x45b290c9f3bfeab7}
    run: BSTART.SYS FALL; BSTART.STD FALL; ssrswap a0, THREAD_PTR, ->a1
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0x591e3a5f469625fc, x3: 0x4f2dbca43bedda16}
    run: BSTART.SYS FALL; BSTART.FP FALL; ssrswap a0, THREAD_PTR, ->a1
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0x58bef05c17f38d98, x3: 0x520fda57d2c6e57a}
    run: BSTART.VEC TADD, U32; ssrswap a0, THREAD_PTR, ->a1
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0x58e2b0ef6bac9df5, x3: 0x46447577957bd880}
    run: BSTART.TLOAD U32; ssrswap a0, THREAD_PTR, ->a1
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0x5feb04b41d4f4242, x3: 0x52836be43febb148}
    run: BSTART.TMATMUL S8; ssrswap a0, THREAD_PTR, ->a1
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: ssrswap t#1, THREAD_PTR, ->a1
