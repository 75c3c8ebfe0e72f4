id: PTO-AVS-BLOCK-B-IOR-PLACEMENT-001
summary: "B.IOR: placement, duplicates, scalar bundles"
instruction: B.IOR
origin: avs fill, with the model's results
expect: {fault: BundleControl}
cases:
- rule: It may stand in the header of any bundle, and anywhere else is a bundle control fault
  cases:
  - name: in a standard bundle
    run: BSTART.STD FALL; B.IOR; lsrget 2, ->s2
    expect:
    - {s2: 0x80}
    - {}
  - name: in a floating bundle
    run: BSTART.FP FALL; B.IOR; lsrget 2, ->s2
    expect:
    - {s2: 0x81}
    - {s2: 1}
  - name: in a system bundle
    run: BSTART.SYS FALL; B.IOR; lsrget 2, ->s2
    expect: {s2: 2}
  - name: in an element bundle
    run: BSTART.VEC TADD, U32; B.IOR; lsrget 2, ->s2
    expect: {s2: 5}
  - name: in a memory bundle
    run: BSTART.TLOAD U32; B.IOR; lsrget 2, ->s2
    expect: {s2: 6}
  - name: in a matrix bundle
    run: BSTART.TMATMUL S8; B.IOR; lsrget 2, ->s2
    expect: {s2: 7}
  - name: after another bundle's body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; BSTART.STD FALL; B.IOR; lsrget 2, ->s2
    expect:
    - {s2: 0x80}
    - {}
  - name: after a bundle's end
    breaks: header-in-bundle
    run: BSTART.STD FALL; BSTOP; B.IOR
  - name: in a standard body
    breaks: header-before-body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; B.IOR
  - name: B.IOR outside a bundle
    breaks: header-in-bundle
    run: B.IOR
  - name: B.IOR in a body
    breaks: header-before-body
    run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.IOR
  - name: B.IOR a0, a1 outside a bundle
    breaks: header-in-bundle
    run: B.IOR a0, a1
  - name: B.IOR a0, a1 in a body
    breaks: header-before-body
    run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.IOR a0, a1
- rule: A header says each thing once, even if the second time agrees; the next may say it again
  cases:
  - name: B.IOR, then B.IOR
    breaks: one-ior
    run: BSTART.VEC TADD, U32; B.IOR; B.IOR
  - name: B.IOR, then B.IOR a0, a1
    breaks: one-ior
    run: BSTART.VEC TADD, U32; B.IOR; B.IOR a0, a1
  - name: B.IOR a0, a1, then B.IOR
    breaks: one-ior
    run: BSTART.VEC TADD, U32; B.IOR a0, a1; B.IOR
  - name: B.IOR a0, a1, then B.IOR a0, a1
    breaks: one-ior
    run: BSTART.VEC TADD, U32; B.IOR a0, a1; B.IOR a0, a1
  - name: with another command between
    breaks: one-ior
    run: BSTART.VEC TADD, U32; B.IOR; B.IOT T#1, mask=1111; B.IOR
  - name: after a start
    run: "(BSTART.STD FALL; B.IOR)*2; lsrget 2, ->s2"
    expect:
    - {s2: 0x80}
    - {}
  - name: after BSTOP
    run: BSTART.STD FALL; B.IOR; BSTOP; BSTART.STD FALL; B.IOR; lsrget 2, ->s2
    expect:
    - {s2: 0x80}
    - {}
- rule: A scalar bundle takes a B.IOR of zeros, and one that names a GPR either commits or faults (E42)
  expect: {a0: 7}
  cases:
  - name: zeros in a standard bundle
    run: BSTART.STD FALL; B.IOR; c.movi 7, ->a0; BSTOP
  - name: zeros in a floating bundle
    run: BSTART.FP FALL; B.IOR; c.movi 7, ->a0; BSTOP
  - name: zeros in a system bundle
    run: BSTART.SYS FALL; B.IOR; c.movi 7, ->a0; BSTOP
  - name: zeros in a direct bundle
    run: BSTART DIRECT, 0x480; B.IOR; c.movi 7, ->a0; BSTOP
    expect: {tpc: 0xa00, a0: 7}
  - name: zeros in a bundle that a start ends
    run: BSTART.STD FALL; B.IOR; BSTART.STD FALL; c.movi 7, ->a0
  - name: B.IOR a1
    given: {a1: 3}
    run: BSTART.STD FALL; B.IOR a1; c.movi 7, ->a0; BSTOP
    expect:
    - {a0: 7}
    - {fault: BundleControl, retired: 1}
    - {fault: BundleControl, a0: 7}
    - {fault: TileLegality, retired: 1}
    - {fault: TileLegality, a0: 7}
  - name: B.IOR zero, a1
    given: {a1: 3}
    run: BSTART.STD FALL; B.IOR zero, a1; c.movi 7, ->a0; BSTOP
    expect:
    - {a0: 7}
    - {fault: BundleControl, retired: 1}
    - {fault: BundleControl, a0: 7}
    - {fault: TileLegality, retired: 1}
    - {fault: TileLegality, a0: 7}
  - name: B.IOR zero, zero, a1
    given: {a1: 3}
    run: BSTART.STD FALL; B.IOR zero, zero, a1; c.movi 7, ->a0; BSTOP
    expect:
    - {a0: 7}
    - {fault: BundleControl, retired: 1}
    - {fault: BundleControl, a0: 7}
    - {fault: TileLegality, retired: 1}
    - {fault: TileLegality, a0: 7}
  - name: B.IOR ->a1
    given: {a1: 3}
    run: BSTART.STD FALL; B.IOR ->a1; c.movi 7, ->a0; BSTOP
    expect:
    - {a0: 7}
    - {fault: BundleControl, retired: 1}
    - {fault: BundleControl, a0: 7}
    - {fault: TileLegality, retired: 1}
    - {fault: TileLegality, a0: 7}
