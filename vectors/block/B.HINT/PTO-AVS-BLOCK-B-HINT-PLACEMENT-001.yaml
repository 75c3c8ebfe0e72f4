id: PTO-AVS-BLOCK-B-HINT-PLACEMENT-001
summary: B.HINT belongs in a header
instruction: B.HINT
origin: avs fill, with the model's results
cases:
- rule: It may stand in the header of any bundle
  cases:
  - name: in a standard bundle
    run: BSTART.STD FALL; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->a0
    expect:
    - {a0: 0x80}
    - {}
  - name: in a floating bundle
    run: BSTART.FP FALL; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->a0
    expect:
    - {a0: 0x81}
    - {a0: 1}
  - name: in a system bundle
    run: BSTART.SYS FALL; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->a0
    expect: {a0: 2}
  - name: in an element bundle
    run: BSTART.VEC TADD, U32; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->a0
    expect: {a0: 5}
  - name: in a memory bundle
    run: BSTART.TLOAD U32; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->a0
    expect: {a0: 6}
  - name: in a matrix bundle
    run: BSTART.TMATMUL S8; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->a0
    expect: {a0: 7}
  - name: after another bundle's body
    run: |
      BSTART.STD FALL
      csel zero, zero, zero, ->zero
      BSTART.STD FALL
      B.HINT BR.likely, TEMP.hot, 4
      lsrget 2, ->a0
    expect:
    - {a0: 0x80}
    - {}
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: header-in-bundle
    run: B.HINT BR.likely, TEMP.hot, 4
  - name: after a bundle's end
    breaks: header-in-bundle
    run: BSTART.STD FALL; BSTOP; B.HINT BR.likely, TEMP.hot, 4
  - name: in the body of a standard bundle
    breaks: header-before-body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; B.HINT BR.likely, TEMP.hot, 4
  - name: in the body of an element bundle
    breaks: header-before-body
    run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.HINT BR.likely, TEMP.hot, 4
