id: PTO-AVS-BLOCK-B-IOR-ORDERED-GPR-EXECUTION-001
summary: "B.IOR: surplus gprs, TCI direction, TTRI diagonals"
instruction: B.IOR
origin: avs fill, with the model's results
run: BSTART.SFU TTRI, S16; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: A field without a role is zero
  breaks: no-spare-gpr
  cases:
  - name: sp as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, sp; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->sp as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->sp; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a0 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->a0 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a1 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->a1 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a2 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, a2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->a2 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->a2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a3 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, a3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->a3 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->a3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a4 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, a4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->a4 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->a4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a5 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, a5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->a5 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->a5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a6 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, a6; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->a6 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->a6; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a7 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->a7 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: ra as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ra; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->ra as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->ra; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: s0 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, s0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->s0 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->s0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: s1 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, s1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->s1 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->s1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: s2 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, s2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->s2 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->s2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: s3 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, s3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->s3 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->s3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: s4 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, s4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->s4 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->s4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: s5 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, s5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->s5 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->s5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: s6 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, s6; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->s6 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->s6; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: s7 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, s7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->s7 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->s7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: s8 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, s8; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->s8 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->s8; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: x0 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, x0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->x0 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->x0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: x1 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, x1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->x1 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->x1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: x2 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, x2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->x2 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->x2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: x3 as well
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: "->x3 as well"
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: The GPR that chooses a direction is exactly 0 or 1
  breaks: direction-boolean
  given: {a0: 0x61a8b804234bffcb}
  run: BSTART.SFU TCI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: TCI, bit 1
    given: {a1: 3}
  - name: TCI, bit 22
    given: {a1: 0x400001}
  - name: TCI, bit 43
    given: {a1: 0x80000000001}
- rule: The diagonal is where column - row equals the first GPR, from -65535 to 65535
  breaks: diagonal-in-range
  given: {a1: 1}
  expect: {fault: TileLegality}
  cases:
  - name: TTRI, a diagonal of -65536
    given: {a0: 0xffffffffffff0000}
  - name: TTRI, a diagonal of 65536
    given: {a0: 0x10000}
  - name: TTRI, a diagonal of 4294967296
    given: {a0: 0x100000000}
  - name: TTRI, a diagonal of -9223372036854775808
    given: {a0: 0x8000000000000000}
