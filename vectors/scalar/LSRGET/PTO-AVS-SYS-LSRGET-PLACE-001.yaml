id: PTO-AVS-SYS-LSRGET-PLACE-001
summary: Where LSRGET may stand
instruction: LSRGET
origin: avs fill, with the model's results
cases:
- rule: LSRGET may stand in any open bundle
  expect: {a1: 0x100}
  cases:
  - name: in a standard bundle
    run: BSTART.STD FALL; lsrget 0, ->a1
  - name: in a floating bundle
    run: BSTART.FP FALL; lsrget 0, ->a1
  - name: in a system bundle
    run: BSTART.SYS FALL; lsrget 0, ->a1
  - name: in an element bundle
    run: BSTART.VEC TADD, U32; lsrget 0, ->a1
  - name: in a memory bundle
    run: BSTART.TLOAD U32; lsrget 0, ->a1
  - name: in a matrix bundle
    run: BSTART.TMATMUL S8; lsrget 0, ->a1
  - name: after a compressed start
    run: C.BSTART.STD FALL; lsrget 0, ->a1
  - name: after a header
    run: BSTART.STD FALL; B.CATR aq; lsrget 0, ->a1
- rule: Anywhere else it is a bundle control fault
  breaks: instruction-in-bundle
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    run: lsrget 0, ->a1
  - name: after the bundle's end
    run: BSTART.STD FALL; BSTOP; lsrget 0, ->a1
