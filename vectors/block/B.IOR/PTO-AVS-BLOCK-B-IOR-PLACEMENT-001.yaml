id: PTO-AVS-BLOCK-B-IOR-PLACEMENT-001
summary: A header has one B.IOR, and nothing else has any
instruction: B.IOR
origin: avs fill, with the model's results
cases:
- rule: It may stand in the header of any bundle
  cases:
  - name: in a standard bundle
    run: BSTART.STD FALL; B.IOR a0, a1; lsrget 2, ->a0
    expect:
    - {a0: 0x80}
    - {fault: BundleControl, retired: 1}
    - {}
    - {fault: TileLegality, retired: 1}
  - name: in a floating bundle
    run: BSTART.FP FALL; B.IOR a0, a1; lsrget 2, ->a0
    expect:
    - {a0: 0x81}
    - {fault: BundleControl, retired: 1}
    - {a0: 1}
    - {fault: TileLegality, retired: 1}
  - name: in a system bundle
    run: BSTART.SYS FALL; B.IOR a0, a1; lsrget 2, ->a0
    expect:
    - {a0: 2}
    - {fault: BundleControl, retired: 1}
    - {fault: TileLegality, retired: 1}
  - name: in an element bundle
    run: BSTART.VEC TADD, U32; B.IOR a0, a1; lsrget 2, ->a0
    expect: {a0: 5}
  - name: in a memory bundle
    run: BSTART.TLOAD U32; B.IOR a0, a1; lsrget 2, ->a0
    expect: {a0: 6}
  - name: in a matrix bundle
    run: BSTART.TMATMUL S8; B.IOR a0, a1; lsrget 2, ->a0
    expect: {a0: 7}
  - name: after another bundle's body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; BSTART.STD FALL; B.IOR a0, a1; lsrget 2, ->a0
    expect:
    - {a0: 0x80}
    - {fault: BundleControl, retired: 3}
    - {}
    - {fault: TileLegality, retired: 3}
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: header-in-bundle
    run: B.IOR a0, a1
  - name: after a bundle's end
    breaks: header-in-bundle
    run: BSTART.STD FALL; BSTOP; B.IOR a0, a1
  - name: in the body of a standard bundle
    breaks: header-before-body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; B.IOR a0, a1
  - name: in the body of an element bundle
    breaks: header-before-body
    run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.IOR a0, a1
- rule: A header says each thing once, even if the second time agrees
  breaks: one-ior
  expect: {fault: BundleControl}
  cases:
  - name: B.IOR a0, then B.IOR a0
    run: BSTART.VEC TADD, U32; B.IOR a0; B.IOR a0
  - name: B.IOR, then B.IOR
    run: BSTART.VEC TADD, U32; B.IOR; B.IOR
  - name: B.IOR a0, then B.IOR a1
    run: BSTART.VEC TADD, U32; B.IOR a0; B.IOR a1
  - name: with another command between
    run: BSTART.VEC TADD, U32; B.IOR a0; B.IOT T#1, mask=1111; B.IOR a0
- rule: The next bundle may say it again
  expect:
  - {a0: 0x80}
  - {fault: BundleControl, retired: 1}
  - {fault: BundleControl, retired: 2}
  - {}
  - {fault: TileLegality, retired: 1}
  - {fault: TileLegality, retired: 2}
  cases:
  - name: after a start
    run: BSTART.STD FALL; B.IOR a0; BSTART.STD FALL; B.IOR a0; lsrget 2, ->a0
  - name: after BSTOP
    run: BSTART.STD FALL; B.IOR a0; BSTOP; BSTART.STD FALL; B.IOR a0; lsrget 2, ->a0
