id: PTO-AVS-SYS-HL-SSRSET-PLACE-001
summary: Where HL.SSRSET may stand
instruction: HL.SSRSET
origin: avs fill, with the model's results
cases:
- rule: HL.SSRSET may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0x4f4dfaf67ce96236}
    run: BSTART.SYS FALL; hl.ssrset a0, THREAD_PTR
  - name: after a compressed start
    given: {a0: 0x4193dc708e423bc9}
    run: C.BSTART.SYS FALL; hl.ssrset a0, THREAD_PTR
  - name: after a header
    given: {a0: 0x53e9bea2dccc436a}
    run: BSTART.SYS FALL; B.CATR aq; hl.ssrset a0, THREAD_PTR
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0x53cda686996589a3}
    run: hl.ssrset a0, THREAD_PTR
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0x438bd88cef6b7520}
    run: BSTART.SYS FALL; BSTOP; hl.ssrset a0, THREAD_PTR
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0x4263094604edc1bf}
    run: BSTART.SYS FALL; BSTART.STD FALL; hl.ssrset a0, THREAD_PTR
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0x40b445d8706a4271}
    run: BSTART.SYS FALL; BSTART.FP FALL; hl.ssrset a0, THREAD_PTR
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0x59bd7c807f97c51d}
    run: BSTART.VEC TADD, U32; hl.ssrset a0, THREAD_PTR
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0x5dcc5911da0ff735}
    run: BSTART.TLOAD U32; hl.ssrset a0, THREAD_PTR
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0x5c601b190dad5c2a}
    run: BSTART.TMATMUL S8; hl.ssrset a0, THREAD_PTR
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: hl.ssrset t#1, THREAD_PTR
