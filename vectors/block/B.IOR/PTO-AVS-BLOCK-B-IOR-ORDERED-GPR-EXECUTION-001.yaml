id: PTO-AVS-BLOCK-B-IOR-ORDERED-GPR-EXECUTION-001
summary: Which GPRs and values an operation refuses
instruction: B.IOR
origin: avs fill, with the model's results
run: |
  BSTART.SFU TCI, U32
  C.B.DIMI 3, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: The whole word of each GPR is checked against its role
  expect: {fault: TileLegality}
  cases:
  - name: direction 0x2
    breaks: direction-boolean
    given: {a0: 5, a1: 2}
  - name: direction 0x100000000
    breaks: direction-boolean
    given: {a0: 5, a1: 0x100000000}
  - name: direction 0x8000000000000001
    breaks: direction-boolean
    given: {a0: 5, a1: 0x8000000000000001}
  - name: diagonal 65536
    breaks: diagonal-in-range
    given: {a0: 0x10000}
    run: |
      BSTART.SFU TTRI, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: diagonal -65536
    breaks: diagonal-in-range
    given: {a0: 0xffffffffffff0000}
    run: |
      BSTART.SFU TTRI, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: diagonal 4294967296
    breaks: diagonal-in-range
    given: {a0: 0x100000000}
    run: |
      BSTART.SFU TTRI, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
- rule: A field that the operation does not use is zero
  given: {a0: 91}
  expect: {fault: BundleControl}
  cases:
  - name: RegSrc2 as sp
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, sp
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: RegSrc2 as a0
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: RegSrc2 as a2
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, a2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: RegSrc2 as a6
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, a6
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: RegSrc2 as s5
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, s5
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: RegDst as sp
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, ->sp
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: RegDst as a0
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, ->a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: RegDst as a2
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, ->a2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: RegDst as a6
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, ->a6
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: RegDst as s5
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, ->s5
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
