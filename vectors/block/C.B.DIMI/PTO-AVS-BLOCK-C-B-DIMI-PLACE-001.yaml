id: PTO-AVS-BLOCK-C-B-DIMI-PLACE-001
summary: C.B.DIMI belongs in a header
instruction: C.B.DIMI
origin: avs fill, with the model's results
cases:
- rule: It may stand in the header of any bundle
  cases:
  - name: in a standard bundle
    run: BSTART.STD FALL; C.B.DIMI 4, ->LB0; lsrget 2, ->a0
    expect:
    - {a0: 0x80}
    - {}
  - name: in a floating bundle
    run: BSTART.FP FALL; C.B.DIMI 4, ->LB0; lsrget 2, ->a0
    expect:
    - {a0: 0x81}
    - {a0: 1}
  - name: in a system bundle
    run: BSTART.SYS FALL; C.B.DIMI 4, ->LB0; lsrget 2, ->a0
    expect: {a0: 2}
  - name: in an element bundle
    run: BSTART.VEC TADD, U32; C.B.DIMI 4, ->LB0; lsrget 2, ->a0
    expect: {a0: 5}
  - name: in a memory bundle
    run: BSTART.TLOAD U32; C.B.DIMI 4, ->LB0; lsrget 2, ->a0
    expect: {a0: 6}
  - name: in a matrix bundle
    run: BSTART.TMATMUL S8; C.B.DIMI 4, ->LB0; lsrget 2, ->a0
    expect: {a0: 7}
  - name: after another bundle's body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; BSTART.STD FALL; C.B.DIMI 4, ->LB0; lsrget 2, ->a0
    expect:
    - {a0: 0x80}
    - {}
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: header-in-bundle
    run: C.B.DIMI 4, ->LB0
  - name: after a bundle's end
    breaks: header-in-bundle
    run: BSTART.STD FALL; BSTOP; C.B.DIMI 4, ->LB0
  - name: in the body of a standard bundle
    breaks: header-before-body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; C.B.DIMI 4, ->LB0
  - name: in the body of an element bundle
    breaks: header-before-body
    run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; C.B.DIMI 4, ->LB0
  - name: C.B.DIMI 4, ->LB1 outside a bundle
    breaks: header-in-bundle
    run: C.B.DIMI 4, ->LB1
  - name: C.B.DIMI 4, ->LB1 in a body
    breaks: header-before-body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; C.B.DIMI 4, ->LB1
  - name: C.B.DIMI 4, ->LB2 outside a bundle
    breaks: header-in-bundle
    run: C.B.DIMI 4, ->LB2
  - name: C.B.DIMI 4, ->LB2 in a body
    breaks: header-before-body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; C.B.DIMI 4, ->LB2
