id: PTO-AVS-FSU-UCVTF-ROUND-001
summary: "UCVTF: rounding"
instruction: UCVTF
origin: avs fill, with the model's results
given: {a0: 1}
run: ucvtf.ud2fd a0, ->t
expect: {t: [0x43d0000000000001], flags: inexact}
cases:
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP64)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP64: all ones and under half"
    given: {a0: 0x3ffffffffffffeff}
    expect: {t: [0x43cfffffffffffff], flags: inexact}
  - name: "U64 to FP64: all ones and half"
    given: {a0: 0x3fffffffffffff00}
    expect: {t: [0x43d0000000000000], flags: inexact}
  - name: "U64 to FP64: all ones and over half"
    given: {a0: 0x3fffffffffffff01}
    expect: {t: [0x43d0000000000000], flags: inexact}
  - name: "U64 to FP64: even GRS 001"
    given: {a0: 0x4000000000000001}
    expect: {t: [0x43d0000000000000], flags: inexact}
  - name: "U64 to FP64: even GRS 010"
    given: {a0: 0x4000000000000100}
    expect: {t: [0x43d0000000000000], flags: inexact}
  - name: "U64 to FP64: even GRS 011"
    given: {a0: 0x40000000000001ff}
    expect: {t: [0x43d0000000000000], flags: inexact}
  - name: "U64 to FP64: even GRS 100"
    given: {a0: 0x4000000000000200}
    expect: {t: [0x43d0000000000000], flags: inexact}
  - name: "U64 to FP64: even GRS 101"
    given: {a0: 0x4000000000000201}
  - name: "U64 to FP64: even GRS 110"
    given: {a0: 0x4000000000000300}
  - name: "U64 to FP64: even GRS 111"
    given: {a0: 0x40000000000003ff}
  - name: "U64 to FP64: odd GRS 001"
    given: {a0: 0x4000000000000401}
  - name: "U64 to FP64: odd GRS 010"
    given: {a0: 0x4000000000000500}
  - name: "U64 to FP64: odd GRS 011"
    given: {a0: 0x40000000000005ff}
  - name: "U64 to FP64: odd GRS 100"
    given: {a0: 0x4000000000000600}
    expect: {t: [0x43d0000000000002], flags: inexact}
  - name: "U64 to FP64: odd GRS 101"
    given: {a0: 0x4000000000000601}
    expect: {t: [0x43d0000000000002], flags: inexact}
  - name: "U64 to FP64: odd GRS 110"
    given: {a0: 0x4000000000000700}
    expect: {t: [0x43d0000000000002], flags: inexact}
  - name: "U64 to FP64: odd GRS 111"
    given: {a0: 0x40000000000007ff}
    expect: {t: [0x43d0000000000002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP64: all ones exactly, and 2 more"
    given: {a0: 0x3ffffffffffffe00, a1: 1, a2: 0x4000000000000400}
    run: &run1 ucvtf.ud2fd a0, ->t; ucvtf.ud2fd a1, ->t; ucvtf.ud2fd a2, ->t
    expect: {t: [0x43d0000000000001, 0x3ff0000000000000, 0x43cfffffffffffff]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP64, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "U64 to FP64, RDN: all ones exactly, and 2 more"
    given: {a0: 0x3ffffffffffffe00, a1: 1, a2: 0x4000000000000400}
    run: *run1
    expect: {t: [0x43d0000000000001, 0x3ff0000000000000, 0x43cfffffffffffff]}
  - name: "U64 to FP64, RDN: all ones and under half, and 7 more"
    given: {a0: 0x3ffffffffffffeff, a1: 0x3fffffffffffff00, a2: 0x3fffffffffffff01, a3: 0x4000000000000001, a4: 0x4000000000000100, a5: 0x40000000000001ff, a6: 0x4000000000000200, a7: 0x4000000000000201}
    run: &run2 |
      ucvtf.ud2fd a0, ->t
      ucvtf.ud2fd a1, ->t
      ucvtf.ud2fd a2, ->t
      ucvtf.ud2fd a3, ->t
      ucvtf.ud2fd a4, ->u
      ucvtf.ud2fd a5, ->u
      ucvtf.ud2fd a6, ->u
      ucvtf.ud2fd a7, ->u
    expect: {t: [0x43d0000000000000, 0x43cfffffffffffff, 0x43cfffffffffffff, 0x43cfffffffffffff], u: [0x43d0000000000000, 0x43d0000000000000, 0x43d0000000000000, 0x43d0000000000000], flags: inexact}
  - name: "U64 to FP64, RDN: even GRS 110, and 7 more"
    given: {a0: 0x4000000000000300, a1: 0x40000000000003ff, a2: 0x4000000000000401, a3: 0x4000000000000500, a4: 0x40000000000005ff, a5: 0x4000000000000600, a6: 0x4000000000000601, a7: 0x4000000000000700}
    run: *run2
    expect: {t: [0x43d0000000000001, 0x43d0000000000001, 0x43d0000000000000, 0x43d0000000000000], u: [0x43d0000000000001, 0x43d0000000000001, 0x43d0000000000001, 0x43d0000000000001], flags: inexact}
  - name: "U64 to FP64, RDN: odd GRS 111"
    given: {a0: 0x40000000000007ff}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP64, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "U64 to FP64, RUP: all ones exactly, and 2 more"
    given: {a0: 0x3ffffffffffffe00, a1: 1, a2: 0x4000000000000400}
    run: *run1
    expect: {t: [0x43d0000000000001, 0x3ff0000000000000, 0x43cfffffffffffff]}
  - name: "U64 to FP64, RUP: all ones and under half, and 7 more"
    given: {a0: 0x3ffffffffffffeff, a1: 0x3fffffffffffff00, a2: 0x3fffffffffffff01, a3: 0x4000000000000001, a4: 0x4000000000000100, a5: 0x40000000000001ff, a6: 0x4000000000000200, a7: 0x4000000000000201}
    run: *run2
    expect: {t: [0x43d0000000000001, 0x43d0000000000000, 0x43d0000000000000, 0x43d0000000000000], u: [0x43d0000000000001, 0x43d0000000000001, 0x43d0000000000001, 0x43d0000000000001], flags: inexact}
  - name: "U64 to FP64, RUP: even GRS 110, and 7 more"
    given: {a0: 0x4000000000000300, a1: 0x40000000000003ff, a2: 0x4000000000000401, a3: 0x4000000000000500, a4: 0x40000000000005ff, a5: 0x4000000000000600, a6: 0x4000000000000601, a7: 0x4000000000000700}
    run: *run2
    expect: {t: [0x43d0000000000002, 0x43d0000000000002, 0x43d0000000000001, 0x43d0000000000001], u: [0x43d0000000000002, 0x43d0000000000002, 0x43d0000000000002, 0x43d0000000000002], flags: inexact}
  - name: "U64 to FP64, RUP: odd GRS 111"
    given: {a0: 0x40000000000007ff}
    expect: {t: [0x43d0000000000002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP64, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "U64 to FP64, RTZ: all ones exactly, and 2 more"
    given: {a0: 0x3ffffffffffffe00, a1: 1, a2: 0x4000000000000400}
    run: *run1
    expect: {t: [0x43d0000000000001, 0x3ff0000000000000, 0x43cfffffffffffff]}
  - name: "U64 to FP64, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x3ffffffffffffeff, a1: 0x3fffffffffffff00, a2: 0x3fffffffffffff01, a3: 0x4000000000000001, a4: 0x4000000000000100, a5: 0x40000000000001ff, a6: 0x4000000000000200, a7: 0x4000000000000201}
    run: *run2
    expect: {t: [0x43d0000000000000, 0x43cfffffffffffff, 0x43cfffffffffffff, 0x43cfffffffffffff], u: [0x43d0000000000000, 0x43d0000000000000, 0x43d0000000000000, 0x43d0000000000000], flags: inexact}
  - name: "U64 to FP64, RTZ: even GRS 110, and 7 more"
    given: {a0: 0x4000000000000300, a1: 0x40000000000003ff, a2: 0x4000000000000401, a3: 0x4000000000000500, a4: 0x40000000000005ff, a5: 0x4000000000000600, a6: 0x4000000000000601, a7: 0x4000000000000700}
    run: *run2
    expect: {t: [0x43d0000000000001, 0x43d0000000000001, 0x43d0000000000000, 0x43d0000000000000], u: [0x43d0000000000001, 0x43d0000000000001, 0x43d0000000000001, 0x43d0000000000001], flags: inexact}
  - name: "U64 to FP64, RTZ: odd GRS 111"
    given: {a0: 0x40000000000007ff}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP64, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP64, rounding code 4: even GRS 011, and 3 more"
    given: {a0: 0x40000000000001ff, a1: 0x4000000000000200, a2: 0x4000000000000600, a3: 0x4000000000000601, core_state: 0x8000000000}
    run: &run3 ucvtf.ud2fd a0, ->t; ucvtf.ud2fd a1, ->t; ucvtf.ud2fd a2, ->t; ucvtf.ud2fd a3, ->t
    expect: {t: [0x43d0000000000002, 0x43d0000000000002, 0x43d0000000000000, 0x43d0000000000000], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP64, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP64, rounding code 5: even GRS 011, and 3 more"
    given: {a0: 0x40000000000001ff, a1: 0x4000000000000200, a2: 0x4000000000000600, a3: 0x4000000000000601, core_state: 0xa000000000}
    run: *run3
    expect: {t: [0x43d0000000000002, 0x43d0000000000002, 0x43d0000000000000, 0x43d0000000000000], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP64, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP64, rounding code 6: even GRS 011, and 3 more"
    given: {a0: 0x40000000000001ff, a1: 0x4000000000000200, a2: 0x4000000000000600, a3: 0x4000000000000601, core_state: 0xc000000000}
    run: *run3
    expect: {t: [0x43d0000000000002, 0x43d0000000000002, 0x43d0000000000000, 0x43d0000000000000], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP64, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP64, rounding code 7: even GRS 011, and 3 more"
    given: {a0: 0x40000000000001ff, a1: 0x4000000000000200, a2: 0x4000000000000600, a3: 0x4000000000000601, core_state: 0xe000000000}
    run: *run3
    expect: {t: [0x43d0000000000002, 0x43d0000000000002, 0x43d0000000000000, 0x43d0000000000000], core_state: 0xf000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP32)
  tags: [numeric-profile]
  run: ucvtf.ud2fs a0, ->t
  expect: {t: [0x5e800000], flags: inexact}
  cases:
  - name: "U64 to FP32: all ones and under half"
    given: {a0: 0x3fffffdfffffffff}
    expect: {t: [0x5e7fffff], flags: inexact}
  - name: "U64 to FP32: all ones and half"
    given: {a0: 0x3fffffe000000000}
  - name: "U64 to FP32: all ones and over half"
    given: {a0: 0x3fffffe000000001}
  - name: "U64 to FP32: even GRS 001"
    given: {a0: 0x4000000000000001}
  - name: "U64 to FP32: even GRS 010"
    given: {a0: 0x4000002000000000}
  - name: "U64 to FP32: even GRS 011"
    given: {a0: 0x4000003fffffffff}
  - name: "U64 to FP32: even GRS 100"
    given: {a0: 0x4000004000000000}
  - name: "U64 to FP32: even GRS 101"
    given: {a0: 0x4000004000000001}
    expect: {t: [0x5e800001], flags: inexact}
  - name: "U64 to FP32: even GRS 110"
    given: {a0: 0x4000006000000000}
    expect: {t: [0x5e800001], flags: inexact}
  - name: "U64 to FP32: even GRS 111"
    given: {a0: 0x4000007fffffffff}
    expect: {t: [0x5e800001], flags: inexact}
  - name: "U64 to FP32: odd GRS 001"
    given: {a0: 0x4000008000000001}
    expect: {t: [0x5e800001], flags: inexact}
  - name: "U64 to FP32: odd GRS 010"
    given: {a0: 0x400000a000000000}
    expect: {t: [0x5e800001], flags: inexact}
  - name: "U64 to FP32: odd GRS 011"
    given: {a0: 0x400000bfffffffff}
    expect: {t: [0x5e800001], flags: inexact}
  - name: "U64 to FP32: odd GRS 100"
    given: {a0: 0x400000c000000000}
    expect: {t: [0x5e800002], flags: inexact}
  - name: "U64 to FP32: odd GRS 101"
    given: {a0: 0x400000c000000001}
    expect: {t: [0x5e800002], flags: inexact}
  - name: "U64 to FP32: odd GRS 110"
    given: {a0: 0x400000e000000000}
    expect: {t: [0x5e800002], flags: inexact}
  - name: "U64 to FP32: odd GRS 111"
    given: {a0: 0x400000ffffffffff}
    expect: {t: [0x5e800002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP32: all ones exactly, and 2 more"
    given: {a0: 0x3fffffc000000000, a1: 1, a2: 0x4000008000000000}
    run: &run4 ucvtf.ud2fs a0, ->t; ucvtf.ud2fs a1, ->t; ucvtf.ud2fs a2, ->t
    expect: {t: [0x5e800001, 0x3f800000, 0x5e7fffff]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP32, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: &run5 |
    ucvtf.ud2fs a0, ->t
    ucvtf.ud2fs a1, ->t
    ucvtf.ud2fs a2, ->t
    ucvtf.ud2fs a3, ->t
    ucvtf.ud2fs a4, ->u
    ucvtf.ud2fs a5, ->u
    ucvtf.ud2fs a6, ->u
    ucvtf.ud2fs a7, ->u
  cases:
  - name: "U64 to FP32, RDN: all ones exactly, and 2 more"
    given: {a0: 0x3fffffc000000000, a1: 1, a2: 0x4000008000000000}
    run: *run4
    expect: {t: [0x5e800001, 0x3f800000, 0x5e7fffff]}
  - name: "U64 to FP32, RDN: all ones and under half, and 7 more"
    given: {a0: 0x3fffffdfffffffff, a1: 0x3fffffe000000000, a2: 0x3fffffe000000001, a3: 0x4000000000000001, a4: 0x4000002000000000, a5: 0x4000003fffffffff, a6: 0x4000004000000000, a7: 0x4000004000000001}
    expect: {t: [0x5e800000, 0x5e7fffff, 0x5e7fffff, 0x5e7fffff], u: [0x5e800000, 0x5e800000, 0x5e800000, 0x5e800000], flags: inexact}
  - name: "U64 to FP32, RDN: even GRS 110, and 7 more"
    given: {a0: 0x4000006000000000, a1: 0x4000007fffffffff, a2: 0x4000008000000001, a3: 0x400000a000000000, a4: 0x400000bfffffffff, a5: 0x400000c000000000, a6: 0x400000c000000001, a7: 0x400000e000000000}
    expect: {t: [0x5e800001, 0x5e800001, 0x5e800000, 0x5e800000], u: [0x5e800001, 0x5e800001, 0x5e800001, 0x5e800001], flags: inexact}
  - name: "U64 to FP32, RDN: odd GRS 111"
    given: {a0: 0x400000ffffffffff}
    run: ucvtf.ud2fs a0, ->t
    expect: {t: [0x5e800001], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP32, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run5
  cases:
  - name: "U64 to FP32, RUP: all ones exactly, and 2 more"
    given: {a0: 0x3fffffc000000000, a1: 1, a2: 0x4000008000000000}
    run: *run4
    expect: {t: [0x5e800001, 0x3f800000, 0x5e7fffff]}
  - name: "U64 to FP32, RUP: all ones and under half, and 7 more"
    given: {a0: 0x3fffffdfffffffff, a1: 0x3fffffe000000000, a2: 0x3fffffe000000001, a3: 0x4000000000000001, a4: 0x4000002000000000, a5: 0x4000003fffffffff, a6: 0x4000004000000000, a7: 0x4000004000000001}
    expect: {t: [0x5e800001, 0x5e800000, 0x5e800000, 0x5e800000], u: [0x5e800001, 0x5e800001, 0x5e800001, 0x5e800001], flags: inexact}
  - name: "U64 to FP32, RUP: even GRS 110, and 7 more"
    given: {a0: 0x4000006000000000, a1: 0x4000007fffffffff, a2: 0x4000008000000001, a3: 0x400000a000000000, a4: 0x400000bfffffffff, a5: 0x400000c000000000, a6: 0x400000c000000001, a7: 0x400000e000000000}
    expect: {t: [0x5e800002, 0x5e800002, 0x5e800001, 0x5e800001], u: [0x5e800002, 0x5e800002, 0x5e800002, 0x5e800002], flags: inexact}
  - name: "U64 to FP32, RUP: odd GRS 111"
    given: {a0: 0x400000ffffffffff}
    run: ucvtf.ud2fs a0, ->t
    expect: {t: [0x5e800002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP32, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run5
  cases:
  - name: "U64 to FP32, RTZ: all ones exactly, and 2 more"
    given: {a0: 0x3fffffc000000000, a1: 1, a2: 0x4000008000000000}
    run: *run4
    expect: {t: [0x5e800001, 0x3f800000, 0x5e7fffff]}
  - name: "U64 to FP32, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x3fffffdfffffffff, a1: 0x3fffffe000000000, a2: 0x3fffffe000000001, a3: 0x4000000000000001, a4: 0x4000002000000000, a5: 0x4000003fffffffff, a6: 0x4000004000000000, a7: 0x4000004000000001}
    expect: {t: [0x5e800000, 0x5e7fffff, 0x5e7fffff, 0x5e7fffff], u: [0x5e800000, 0x5e800000, 0x5e800000, 0x5e800000], flags: inexact}
  - name: "U64 to FP32, RTZ: even GRS 110, and 7 more"
    given: {a0: 0x4000006000000000, a1: 0x4000007fffffffff, a2: 0x4000008000000001, a3: 0x400000a000000000, a4: 0x400000bfffffffff, a5: 0x400000c000000000, a6: 0x400000c000000001, a7: 0x400000e000000000}
    expect: {t: [0x5e800001, 0x5e800001, 0x5e800000, 0x5e800000], u: [0x5e800001, 0x5e800001, 0x5e800001, 0x5e800001], flags: inexact}
  - name: "U64 to FP32, RTZ: odd GRS 111"
    given: {a0: 0x400000ffffffffff}
    run: ucvtf.ud2fs a0, ->t
    expect: {t: [0x5e800001], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP32, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP32, rounding code 4: even GRS 011, and 3 more"
    given: {a0: 0x4000003fffffffff, a1: 0x4000004000000000, a2: 0x400000c000000000, a3: 0x400000c000000001, core_state: 0x8000000000}
    run: &run6 ucvtf.ud2fs a0, ->t; ucvtf.ud2fs a1, ->t; ucvtf.ud2fs a2, ->t; ucvtf.ud2fs a3, ->t
    expect: {t: [0x5e800002, 0x5e800002, 0x5e800000, 0x5e800000], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP32, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP32, rounding code 5: even GRS 011, and 3 more"
    given: {a0: 0x4000003fffffffff, a1: 0x4000004000000000, a2: 0x400000c000000000, a3: 0x400000c000000001, core_state: 0xa000000000}
    run: *run6
    expect: {t: [0x5e800002, 0x5e800002, 0x5e800000, 0x5e800000], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP32, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP32, rounding code 6: even GRS 011, and 3 more"
    given: {a0: 0x4000003fffffffff, a1: 0x4000004000000000, a2: 0x400000c000000000, a3: 0x400000c000000001, core_state: 0xc000000000}
    run: *run6
    expect: {t: [0x5e800002, 0x5e800002, 0x5e800000, 0x5e800000], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U64 to FP32, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP32, rounding code 7: even GRS 011, and 3 more"
    given: {a0: 0x4000003fffffffff, a1: 0x4000004000000000, a2: 0x400000c000000000, a3: 0x400000c000000001, core_state: 0xe000000000}
    run: *run6
    expect: {t: [0x5e800002, 0x5e800002, 0x5e800000, 0x5e800000], core_state: 0xf000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP64: even GRS 000"
    run: ucvtf.uw2fd a0, ->t
    expect: {t: [0x3ff0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP64, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP64, RDN: even GRS 000"
    given: {rounding: RDN}
    run: ucvtf.uw2fd a0, ->t
    expect: {t: [0x3ff0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP64, RUP, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP64, RUP: even GRS 000"
    given: {rounding: RUP}
    run: ucvtf.uw2fd a0, ->t
    expect: {t: [0x3ff0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP64, RTZ, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP64, RTZ: even GRS 000"
    given: {rounding: RTZ}
    run: ucvtf.uw2fd a0, ->t
    expect: {t: [0x3ff0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP64, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP64, rounding code 4: even GRS 000"
    given: {core_state: 0x8000000000}
    run: ucvtf.uw2fd a0, ->t
    expect: {t: [0x3ff0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP64, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP64, rounding code 5: even GRS 000"
    given: {core_state: 0xa000000000}
    run: ucvtf.uw2fd a0, ->t
    expect: {t: [0x3ff0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP64, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP64, rounding code 6: even GRS 000"
    given: {core_state: 0xc000000000}
    run: ucvtf.uw2fd a0, ->t
    expect: {t: [0x3ff0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP64, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP64, rounding code 7: even GRS 000"
    given: {core_state: 0xe000000000}
    run: ucvtf.uw2fd a0, ->t
    expect: {t: [0x3ff0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP32)
  tags: [numeric-profile]
  run: ucvtf.uw2fs a0, ->t
  expect: {t: [0x4e800000], flags: inexact}
  cases:
  - name: "U32 to FP32: all ones and under half"
    given: {a0: 0x3fffffdf}
    expect: {t: [0x4e7fffff], flags: inexact}
  - name: "U32 to FP32: all ones and half"
    given: {a0: 0x3fffffe0}
  - name: "U32 to FP32: all ones and over half"
    given: {a0: 0x3fffffe1}
  - name: "U32 to FP32: even GRS 001"
    given: {a0: 0x40000001}
  - name: "U32 to FP32: even GRS 010"
    given: {a0: 0x40000020}
  - name: "U32 to FP32: even GRS 011"
    given: {a0: 0x4000003f}
  - name: "U32 to FP32: even GRS 100"
    given: {a0: 0x40000040}
  - name: "U32 to FP32: even GRS 101"
    given: {a0: 0x40000041}
    expect: {t: [0x4e800001], flags: inexact}
  - name: "U32 to FP32: even GRS 110"
    given: {a0: 0x40000060}
    expect: {t: [0x4e800001], flags: inexact}
  - name: "U32 to FP32: even GRS 111"
    given: {a0: 0x4000007f}
    expect: {t: [0x4e800001], flags: inexact}
  - name: "U32 to FP32: odd GRS 001"
    given: {a0: 0x40000081}
    expect: {t: [0x4e800001], flags: inexact}
  - name: "U32 to FP32: odd GRS 010"
    given: {a0: 0x400000a0}
    expect: {t: [0x4e800001], flags: inexact}
  - name: "U32 to FP32: odd GRS 011"
    given: {a0: 0x400000bf}
    expect: {t: [0x4e800001], flags: inexact}
  - name: "U32 to FP32: odd GRS 100"
    given: {a0: 0x400000c0}
    expect: {t: [0x4e800002], flags: inexact}
  - name: "U32 to FP32: odd GRS 101"
    given: {a0: 0x400000c1}
    expect: {t: [0x4e800002], flags: inexact}
  - name: "U32 to FP32: odd GRS 110"
    given: {a0: 0x400000e0}
    expect: {t: [0x4e800002], flags: inexact}
  - name: "U32 to FP32: odd GRS 111"
    given: {a0: 0x400000ff}
    expect: {t: [0x4e800002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP32: all ones exactly, and 2 more"
    given: {a0: 0x3fffffc0, a1: 1, a2: 0x40000080}
    run: &run7 ucvtf.uw2fs a0, ->t; ucvtf.uw2fs a1, ->t; ucvtf.uw2fs a2, ->t
    expect: {t: [0x4e800001, 0x3f800000, 0x4e7fffff]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP32, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: &run8 |
    ucvtf.uw2fs a0, ->t
    ucvtf.uw2fs a1, ->t
    ucvtf.uw2fs a2, ->t
    ucvtf.uw2fs a3, ->t
    ucvtf.uw2fs a4, ->u
    ucvtf.uw2fs a5, ->u
    ucvtf.uw2fs a6, ->u
    ucvtf.uw2fs a7, ->u
  cases:
  - name: "U32 to FP32, RDN: all ones exactly, and 2 more"
    given: {a0: 0x3fffffc0, a1: 1, a2: 0x40000080}
    run: *run7
    expect: {t: [0x4e800001, 0x3f800000, 0x4e7fffff]}
  - name: "U32 to FP32, RDN: all ones and under half, and 7 more"
    given: {a0: 0x3fffffdf, a1: 0x3fffffe0, a2: 0x3fffffe1, a3: 0x40000001, a4: 0x40000020, a5: 0x4000003f, a6: 0x40000040, a7: 0x40000041}
    expect: {t: [0x4e800000, 0x4e7fffff, 0x4e7fffff, 0x4e7fffff], u: [0x4e800000, 0x4e800000, 0x4e800000, 0x4e800000], flags: inexact}
  - name: "U32 to FP32, RDN: even GRS 110, and 7 more"
    given: {a0: 0x40000060, a1: 0x4000007f, a2: 0x40000081, a3: 0x400000a0, a4: 0x400000bf, a5: 0x400000c0, a6: 0x400000c1, a7: 0x400000e0}
    expect: {t: [0x4e800001, 0x4e800001, 0x4e800000, 0x4e800000], u: [0x4e800001, 0x4e800001, 0x4e800001, 0x4e800001], flags: inexact}
  - name: "U32 to FP32, RDN: odd GRS 111"
    given: {a0: 0x400000ff}
    run: ucvtf.uw2fs a0, ->t
    expect: {t: [0x4e800001], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP32, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run8
  cases:
  - name: "U32 to FP32, RUP: all ones exactly, and 2 more"
    given: {a0: 0x3fffffc0, a1: 1, a2: 0x40000080}
    run: *run7
    expect: {t: [0x4e800001, 0x3f800000, 0x4e7fffff]}
  - name: "U32 to FP32, RUP: all ones and under half, and 7 more"
    given: {a0: 0x3fffffdf, a1: 0x3fffffe0, a2: 0x3fffffe1, a3: 0x40000001, a4: 0x40000020, a5: 0x4000003f, a6: 0x40000040, a7: 0x40000041}
    expect: {t: [0x4e800001, 0x4e800000, 0x4e800000, 0x4e800000], u: [0x4e800001, 0x4e800001, 0x4e800001, 0x4e800001], flags: inexact}
  - name: "U32 to FP32, RUP: even GRS 110, and 7 more"
    given: {a0: 0x40000060, a1: 0x4000007f, a2: 0x40000081, a3: 0x400000a0, a4: 0x400000bf, a5: 0x400000c0, a6: 0x400000c1, a7: 0x400000e0}
    expect: {t: [0x4e800002, 0x4e800002, 0x4e800001, 0x4e800001], u: [0x4e800002, 0x4e800002, 0x4e800002, 0x4e800002], flags: inexact}
  - name: "U32 to FP32, RUP: odd GRS 111"
    given: {a0: 0x400000ff}
    run: ucvtf.uw2fs a0, ->t
    expect: {t: [0x4e800002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP32, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run8
  cases:
  - name: "U32 to FP32, RTZ: all ones exactly, and 2 more"
    given: {a0: 0x3fffffc0, a1: 1, a2: 0x40000080}
    run: *run7
    expect: {t: [0x4e800001, 0x3f800000, 0x4e7fffff]}
  - name: "U32 to FP32, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x3fffffdf, a1: 0x3fffffe0, a2: 0x3fffffe1, a3: 0x40000001, a4: 0x40000020, a5: 0x4000003f, a6: 0x40000040, a7: 0x40000041}
    expect: {t: [0x4e800000, 0x4e7fffff, 0x4e7fffff, 0x4e7fffff], u: [0x4e800000, 0x4e800000, 0x4e800000, 0x4e800000], flags: inexact}
  - name: "U32 to FP32, RTZ: even GRS 110, and 7 more"
    given: {a0: 0x40000060, a1: 0x4000007f, a2: 0x40000081, a3: 0x400000a0, a4: 0x400000bf, a5: 0x400000c0, a6: 0x400000c1, a7: 0x400000e0}
    expect: {t: [0x4e800001, 0x4e800001, 0x4e800000, 0x4e800000], u: [0x4e800001, 0x4e800001, 0x4e800001, 0x4e800001], flags: inexact}
  - name: "U32 to FP32, RTZ: odd GRS 111"
    given: {a0: 0x400000ff}
    run: ucvtf.uw2fs a0, ->t
    expect: {t: [0x4e800001], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP32, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP32, rounding code 4: even GRS 011, and 3 more"
    given: {a0: 0x4000003f, a1: 0x40000040, a2: 0x400000c0, a3: 0x400000c1, core_state: 0x8000000000}
    run: &run9 ucvtf.uw2fs a0, ->t; ucvtf.uw2fs a1, ->t; ucvtf.uw2fs a2, ->t; ucvtf.uw2fs a3, ->t
    expect: {t: [0x4e800002, 0x4e800002, 0x4e800000, 0x4e800000], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP32, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP32, rounding code 5: even GRS 011, and 3 more"
    given: {a0: 0x4000003f, a1: 0x40000040, a2: 0x400000c0, a3: 0x400000c1, core_state: 0xa000000000}
    run: *run9
    expect: {t: [0x4e800002, 0x4e800002, 0x4e800000, 0x4e800000], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP32, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP32, rounding code 6: even GRS 011, and 3 more"
    given: {a0: 0x4000003f, a1: 0x40000040, a2: 0x400000c0, a3: 0x400000c1, core_state: 0xc000000000}
    run: *run9
    expect: {t: [0x4e800002, 0x4e800002, 0x4e800000, 0x4e800000], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (U32 to FP32, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP32, rounding code 7: even GRS 011, and 3 more"
    given: {a0: 0x4000003f, a1: 0x40000040, a2: 0x400000c0, a3: 0x400000c1, core_state: 0xe000000000}
    run: *run9
    expect: {t: [0x4e800002, 0x4e800002, 0x4e800000, 0x4e800000], core_state: 0xf000000000}
