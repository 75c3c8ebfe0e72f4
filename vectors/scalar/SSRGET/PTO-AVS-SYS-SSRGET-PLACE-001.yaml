id: PTO-AVS-SYS-SSRGET-PLACE-001
summary: Where SSRGET may stand
instruction: SSRGET
origin: avs fill, with the model's results
cases:
- rule: SSRGET may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {x3: 0x5b7c653e25f664e6}
    run: BSTART.SYS FALL; ssrget THREAD_PTR, ->a1
  - name: after a compressed start
    given: {x3: 0x4ee56480faaaf759}
    run: C.BSTART.SYS FALL; ssrget THREAD_PTR, ->a1
  - name: after a header
    given: {x3: 0x51747ba2722ca264}
    run: BSTART.SYS FALL; B.CATR aq; ssrget THREAD_PTR, ->a1
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {x3: 0x5ae56164578bb826}
    run: ssrget THREAD_PTR, ->a1
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {x3: 0x59e60371aedd9179}
    run: BSTART.SYS FALL; BSTOP; ssrget THREAD_PTR, ->a1
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {x3: 0x4a183efeafd1048c}
    run: BSTART.SYS FALL; BSTART.STD FALL; ssrget THREAD_PTR, ->a1
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {x3: 0x5fb0f4e41aaf80f5}
    run: BSTART.SYS FALL; BSTART.FP FALL; ssrget THREAD_PTR, ->a1
  - name: in an element bundle
    breaks: in-system-bundle
    given: {x3: 0x4ab6cd22c4c2c5c4}
    run: BSTART.VEC TADD, U32; ssrget THREAD_PTR, ->a1
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {x3: 0x5a6cea7932ceb06b}
    run: BSTART.TLOAD U32; ssrget THREAD_PTR, ->a1
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {x3: 0x5c84efb72e5f157b}
    run: BSTART.TMATMUL S8; ssrget THREAD_PTR, ->a1
