id: PTO-AVS-BLOCK-B-IOR-ORDERED-GPR-EXECUTION-001
summary: "B.IOR: legality"
instruction: B.IOR
origin: avs fill, with the model's results
rule: The whole word of each GPR is checked against its role, and a field without a role is zero
run: |
  BSTART.SFU TCI, U32
  C.B.DIMI 3, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- name: direction 0x2
  breaks: direction-boolean
  given: {a0: 5, a1: 2}
  expect: {fault: TileLegality}
- name: direction 0x100000000
  breaks: direction-boolean
  given: {a0: 5, a1: 0x100000000}
  expect: {fault: TileLegality}
- name: direction 0x8000000000000001
  breaks: direction-boolean
  given: {a0: 5, a1: 0x8000000000000001}
  expect: {fault: TileLegality}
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
  expect: {fault: TileLegality}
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
  expect: {fault: TileLegality}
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
  expect: {fault: TileLegality}
- name: sp as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, sp
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->sp as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->sp
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: a0 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->a0 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: a1 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->a1 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: a2 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, a2
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->a2 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->a2
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: a3 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, a3
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->a3 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->a3
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: a4 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, a4
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->a4 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->a4
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: a5 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, a5
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->a5 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->a5
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: a6 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, a6
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->a6 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->a6
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: a7 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, a7
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->a7 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->a7
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: ra as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ra
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->ra as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->ra
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: s0 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, s0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->s0 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->s0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: s1 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, s1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->s1 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->s1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: s2 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, s2
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->s2 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->s2
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: s3 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, s3
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->s3 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->s3
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: s4 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, s4
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->s4 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->s4
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: s5 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, s5
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->s5 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->s5
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: s6 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, s6
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->s6 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->s6
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: s7 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, s7
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->s7 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->s7
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: s8 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, s8
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->s8 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->s8
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: x0 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, x0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->x0 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->x0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: x1 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, x1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->x1 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->x1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: x2 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, x2
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->x2 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->x2
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: x3 as well
  breaks: no-spare-gpr
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, x3
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: "->x3 as well"
  breaks: no-gpr-destination
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1, ->x3
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: BundleControl}
