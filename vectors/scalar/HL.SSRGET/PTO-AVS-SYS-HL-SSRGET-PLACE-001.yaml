id: PTO-AVS-SYS-HL-SSRGET-PLACE-001
summary: Where HL.SSRGET may stand
instruction: HL.SSRGET
origin: avs fill, with the model's results
cases:
- rule: HL.SSRGET may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {x3: 0x411c4d2ed7d2671e}
    run: BSTART.SYS FALL; hl.ssrget THREAD_PTR, ->a1
  - name: after a compressed start
    given: {x3: 0x5a3e5bf91b1df63a}
    run: C.BSTART.SYS FALL; hl.ssrget THREAD_PTR, ->a1
  - name: after a header
    given: {x3: 0x525609108799bdfe}
    run: BSTART.SYS FALL; B.CATR aq; hl.ssrget THREAD_PTR, ->a1
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {x3: 0x559fea7dd9d9af2c}
    run: hl.ssrget THREAD_PTR, ->a1
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {x3: 0x410d62963c105fa9}
    run: BSTART.SYS FALL; BSTOP; hl.ssrget THREAD_PTR, ->a1
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {x3: 0x4961e42743ff3856}
    run: BSTART.SYS FALL; BSTART.STD FALL; hl.ssrget THREAD_PTR, ->a1
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {x3: 0x53e210d6e0d41d75}
    run: BSTART.SYS FALL; BSTART.FP FALL; hl.ssrget THREAD_PTR, ->a1
  - name: in an element bundle
    breaks: in-system-bundle
    given: {x3: 0x594082d0ef451998}
    run: BSTART.VEC TADD, U32; hl.ssrget THREAD_PTR, ->a1
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {x3: 0x40e533abf5fb4d9a}
    run: BSTART.TLOAD U32; hl.ssrget THREAD_PTR, ->a1
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {x3: 0x5f01ae2aa3943716}
    run: BSTART.TMATMUL S8; hl.ssrget THREAD_PTR, ->a1
