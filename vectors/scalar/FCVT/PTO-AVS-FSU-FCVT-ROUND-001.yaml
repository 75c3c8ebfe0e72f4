id: PTO-AVS-FSU-FCVT-ROUND-001
summary: "FCVT: rounding"
instruction: FCVT
origin: avs fill, with the model's results
given: {a0: 2}
run: fcvt.fd2fs a0, ->t
expect: {t: [0x3effffff, 0x800000, 0x7fffff, 2], u: [0x80000002, 0x7f7fffff, 0x3e800001, 0x3e800000]}
cases:
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to FP64: an even subnormal exactly, and 7 more"
    given: {a1: 0xfffffffffffff, a2: 0x10000000000000, a3: 0x3fdfffffffffffff, a4: 0x3fd0000000000000, a5: 0x3fd0000000000001, a6: 0x7fefffffffffffff, a7: 0x8000000000000002}
    run: &run1 fcvt.fd2fd a0, ->t; fcvt.fd2fd a1, ->t; fcvt.fd2fd a2, ->t; fcvt.fd2fd a3, ->t; fcvt.fd2fd a4, ->u; fcvt.fd2fd a5, ->u; fcvt.fd2fd a6, ->u; fcvt.fd2fd a7, ->u
    expect: {t: [0x3fdfffffffffffff, 0x10000000000000, 0xfffffffffffff, 2], u: [0x8000000000000002, 0x7fefffffffffffff, 0x3fd0000000000001, 0x3fd0000000000000]}
  - name: "FP64 to FP64: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x800fffffffffffff, a1: 0x8010000000000000, a2: 0xbfdfffffffffffff, a3: 0xbfd0000000000000, a4: 0xbfd0000000000001, a5: 0xffefffffffffffff}
    run: &run2 fcvt.fd2fd a0, ->t; fcvt.fd2fd a1, ->t; fcvt.fd2fd a2, ->t; fcvt.fd2fd a3, ->t; fcvt.fd2fd a4, ->u; fcvt.fd2fd a5, ->u
    expect: {t: [0xbfd0000000000000, 0xbfdfffffffffffff, 0x8010000000000000, 0x800fffffffffffff], u: [0xffefffffffffffff, 0xbfd0000000000001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP64, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "FP64 to FP64, RDN: an even subnormal exactly, and 7 more"
    given: {a1: 0xfffffffffffff, a2: 0x10000000000000, a3: 0x3fdfffffffffffff, a4: 0x3fd0000000000000, a5: 0x3fd0000000000001, a6: 0x7fefffffffffffff, a7: 0x8000000000000002}
    run: *run1
    expect: {t: [0x3fdfffffffffffff, 0x10000000000000, 0xfffffffffffff, 2], u: [0x8000000000000002, 0x7fefffffffffffff, 0x3fd0000000000001, 0x3fd0000000000000]}
  - name: "FP64 to FP64, RDN: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x800fffffffffffff, a1: 0x8010000000000000, a2: 0xbfdfffffffffffff, a3: 0xbfd0000000000000, a4: 0xbfd0000000000001, a5: 0xffefffffffffffff}
    run: *run2
    expect: {t: [0xbfd0000000000000, 0xbfdfffffffffffff, 0x8010000000000000, 0x800fffffffffffff], u: [0xffefffffffffffff, 0xbfd0000000000001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP64, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "FP64 to FP64, RUP: an even subnormal exactly, and 7 more"
    given: {a1: 0xfffffffffffff, a2: 0x10000000000000, a3: 0x3fdfffffffffffff, a4: 0x3fd0000000000000, a5: 0x3fd0000000000001, a6: 0x7fefffffffffffff, a7: 0x8000000000000002}
    run: *run1
    expect: {t: [0x3fdfffffffffffff, 0x10000000000000, 0xfffffffffffff, 2], u: [0x8000000000000002, 0x7fefffffffffffff, 0x3fd0000000000001, 0x3fd0000000000000]}
  - name: "FP64 to FP64, RUP: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x800fffffffffffff, a1: 0x8010000000000000, a2: 0xbfdfffffffffffff, a3: 0xbfd0000000000000, a4: 0xbfd0000000000001, a5: 0xffefffffffffffff}
    run: *run2
    expect: {t: [0xbfd0000000000000, 0xbfdfffffffffffff, 0x8010000000000000, 0x800fffffffffffff], u: [0xffefffffffffffff, 0xbfd0000000000001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP64, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "FP64 to FP64, RTZ: an even subnormal exactly, and 7 more"
    given: {a1: 0xfffffffffffff, a2: 0x10000000000000, a3: 0x3fdfffffffffffff, a4: 0x3fd0000000000000, a5: 0x3fd0000000000001, a6: 0x7fefffffffffffff, a7: 0x8000000000000002}
    run: *run1
    expect: {t: [0x3fdfffffffffffff, 0x10000000000000, 0xfffffffffffff, 2], u: [0x8000000000000002, 0x7fefffffffffffff, 0x3fd0000000000001, 0x3fd0000000000000]}
  - name: "FP64 to FP64, RTZ: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x800fffffffffffff, a1: 0x8010000000000000, a2: 0xbfdfffffffffffff, a3: 0xbfd0000000000000, a4: 0xbfd0000000000001, a5: 0xffefffffffffffff}
    run: *run2
    expect: {t: [0xbfd0000000000000, 0xbfdfffffffffffff, 0x8010000000000000, 0x800fffffffffffff], u: [0xffefffffffffffff, 0xbfd0000000000001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP64, rounding code 4, several at once)
  tags: [numeric-profile]
  given: {core_state: 0x8000000000}
  cases:
  - name: "FP64 to FP64, rounding code 4: an even subnormal exactly, and 7 more"
    given: {a1: 0xfffffffffffff, a2: 0x10000000000000, a3: 0x3fdfffffffffffff, a4: 0x3fd0000000000000, a5: 0x3fd0000000000001, a6: 0x7fefffffffffffff, a7: 0x8000000000000002}
    run: *run1
    expect: {t: [0x3fdfffffffffffff, 0x10000000000000, 0xfffffffffffff, 2], u: [0x8000000000000002, 0x7fefffffffffffff, 0x3fd0000000000001, 0x3fd0000000000000]}
  - name: "FP64 to FP64, rounding code 4: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x800fffffffffffff, a1: 0x8010000000000000, a2: 0xbfdfffffffffffff, a3: 0xbfd0000000000000, a4: 0xbfd0000000000001, a5: 0xffefffffffffffff}
    run: *run2
    expect: {t: [0xbfd0000000000000, 0xbfdfffffffffffff, 0x8010000000000000, 0x800fffffffffffff], u: [0xffefffffffffffff, 0xbfd0000000000001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP64, rounding code 5, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xa000000000}
  cases:
  - name: "FP64 to FP64, rounding code 5: an even subnormal exactly, and 7 more"
    given: {a1: 0xfffffffffffff, a2: 0x10000000000000, a3: 0x3fdfffffffffffff, a4: 0x3fd0000000000000, a5: 0x3fd0000000000001, a6: 0x7fefffffffffffff, a7: 0x8000000000000002}
    run: *run1
    expect: {t: [0x3fdfffffffffffff, 0x10000000000000, 0xfffffffffffff, 2], u: [0x8000000000000002, 0x7fefffffffffffff, 0x3fd0000000000001, 0x3fd0000000000000]}
  - name: "FP64 to FP64, rounding code 5: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x800fffffffffffff, a1: 0x8010000000000000, a2: 0xbfdfffffffffffff, a3: 0xbfd0000000000000, a4: 0xbfd0000000000001, a5: 0xffefffffffffffff}
    run: *run2
    expect: {t: [0xbfd0000000000000, 0xbfdfffffffffffff, 0x8010000000000000, 0x800fffffffffffff], u: [0xffefffffffffffff, 0xbfd0000000000001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP64, rounding code 6, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xc000000000}
  cases:
  - name: "FP64 to FP64, rounding code 6: an even subnormal exactly, and 7 more"
    given: {a1: 0xfffffffffffff, a2: 0x10000000000000, a3: 0x3fdfffffffffffff, a4: 0x3fd0000000000000, a5: 0x3fd0000000000001, a6: 0x7fefffffffffffff, a7: 0x8000000000000002}
    run: *run1
    expect: {t: [0x3fdfffffffffffff, 0x10000000000000, 0xfffffffffffff, 2], u: [0x8000000000000002, 0x7fefffffffffffff, 0x3fd0000000000001, 0x3fd0000000000000]}
  - name: "FP64 to FP64, rounding code 6: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x800fffffffffffff, a1: 0x8010000000000000, a2: 0xbfdfffffffffffff, a3: 0xbfd0000000000000, a4: 0xbfd0000000000001, a5: 0xffefffffffffffff}
    run: *run2
    expect: {t: [0xbfd0000000000000, 0xbfdfffffffffffff, 0x8010000000000000, 0x800fffffffffffff], u: [0xffefffffffffffff, 0xbfd0000000000001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP64, rounding code 7, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xe000000000}
  cases:
  - name: "FP64 to FP64, rounding code 7: an even subnormal exactly, and 7 more"
    given: {a1: 0xfffffffffffff, a2: 0x10000000000000, a3: 0x3fdfffffffffffff, a4: 0x3fd0000000000000, a5: 0x3fd0000000000001, a6: 0x7fefffffffffffff, a7: 0x8000000000000002}
    run: *run1
    expect: {t: [0x3fdfffffffffffff, 0x10000000000000, 0xfffffffffffff, 2], u: [0x8000000000000002, 0x7fefffffffffffff, 0x3fd0000000000001, 0x3fd0000000000000]}
  - name: "FP64 to FP64, rounding code 7: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x800fffffffffffff, a1: 0x8010000000000000, a2: 0xbfdfffffffffffff, a3: 0xbfd0000000000000, a4: 0xbfd0000000000001, a5: 0xffefffffffffffff}
    run: *run2
    expect: {t: [0xbfd0000000000000, 0xbfdfffffffffffff, 0x8010000000000000, 0x800fffffffffffff], u: [0xffefffffffffffff, 0xbfd0000000000001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32)
  tags: [numeric-profile]
  expect: {t: [0x3e800001], flags: inexact}
  cases:
  - name: "FP64 to FP32: zero and under half"
    given: {a0: 0x368fffffffffffff}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64 to FP32: zero and half"
    given: {a0: 0x3690000000000000}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64 to FP32: zero and over half"
    given: {a0: 0x3690000000000001}
    expect: {t: [1], flags: underflow inexact}
  - name: "FP64 to FP32: an even subnormal and under half"
    given: {a0: 0x36b3ffffffffffff}
    expect: {t: [2], flags: underflow inexact}
  - name: "FP64 to FP32: an even subnormal and half"
    given: {a0: 0x36b4000000000000}
    expect: {t: [2], flags: underflow inexact}
  - name: "FP64 to FP32: an even subnormal and over half"
    given: {a0: 0x36b4000000000001}
    expect: {t: [3], flags: underflow inexact}
  - name: "FP64 to FP32: an odd subnormal and half"
    given: {a0: 0x36a8000000000000}
    expect: {t: [2], flags: underflow inexact}
  - name: "FP64 to FP32: the greatest subnormal and under half"
    given: {a0: 0x380fffffdfffffff}
    expect: {t: [0x7fffff], flags: underflow inexact}
  - name: "FP64 to FP32: the greatest subnormal and half"
    given: {a0: 0x380fffffe0000000}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP64 to FP32: the greatest subnormal and over half"
    given: {a0: 0x380fffffe0000001}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP64 to FP32: the greatest subnormal and three quarters"
    given: {a0: 0x380ffffff0000000}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP64 to FP32: the greatest subnormal and nearly a step"
    given: {a0: 0x380fffffffffffff}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP64 to FP32: the least normal and under half"
    given: {a0: 0x381000000fffffff}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP64 to FP32: all ones and under half"
    given: {a0: 0x3fdfffffefffffff}
    expect: {t: [0x3effffff], flags: inexact}
  - name: "FP64 to FP32: all ones and half"
    given: {a0: 0x3fdffffff0000000}
    expect: {t: [0x3f000000], flags: inexact}
  - name: "FP64 to FP32: all ones and over half"
    given: {a0: 0x3fdffffff0000001}
    expect: {t: [0x3f000000], flags: inexact}
  - name: "FP64 to FP32: even GRS 001"
    given: {a0: 0x3fd0000000000001}
    expect: {t: [0x3e800000], flags: inexact}
  - name: "FP64 to FP32: even GRS 010"
    given: {a0: 0x3fd0000008000000}
    expect: {t: [0x3e800000], flags: inexact}
  - name: "FP64 to FP32: even GRS 011"
    given: {a0: 0x3fd000000fffffff}
    expect: {t: [0x3e800000], flags: inexact}
  - name: "FP64 to FP32: even GRS 100"
    given: {a0: 0x3fd0000010000000}
    expect: {t: [0x3e800000], flags: inexact}
  - name: "FP64 to FP32: even GRS 101"
    given: {a0: 0x3fd0000010000001}
  - name: "FP64 to FP32: even GRS 110"
    given: {a0: 0x3fd0000018000000}
  - name: "FP64 to FP32: even GRS 111"
    given: {a0: 0x3fd000001fffffff}
  - name: "FP64 to FP32: odd GRS 001"
    given: {a0: 0x3fd0000020000001}
  - name: "FP64 to FP32: odd GRS 010"
    given: {a0: 0x3fd0000028000000}
  - name: "FP64 to FP32: odd GRS 011"
    given: {a0: 0x3fd000002fffffff}
  - name: "FP64 to FP32: odd GRS 100"
    given: {a0: 0x3fd0000030000000}
    expect: {t: [0x3e800002], flags: inexact}
  - name: "FP64 to FP32: odd GRS 101"
    given: {a0: 0x3fd0000030000001}
    expect: {t: [0x3e800002], flags: inexact}
  - name: "FP64 to FP32: odd GRS 110"
    given: {a0: 0x3fd0000038000000}
    expect: {t: [0x3e800002], flags: inexact}
  - name: "FP64 to FP32: odd GRS 111"
    given: {a0: 0x3fd000003fffffff}
    expect: {t: [0x3e800002], flags: inexact}
  - name: "FP64 to FP32: the greatest and under half"
    given: {a0: 0x47efffffefffffff}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP64 to FP32: the greatest and half"
    given: {a0: 0x47effffff0000000}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP64 to FP32: the greatest and over half"
    given: {a0: 0x47effffff0000001}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP64 to FP32: a step past the greatest"
    given: {a0: 0x47f0000000000000}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP64 to FP32: out of range"
    given: {a0: 0x47f0000030000000}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP64 to FP32: minus the greatest subnormal and under half"
    given: {a0: 0xb80fffffdfffffff}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP64 to FP32: minus the greatest subnormal and half"
    given: {a0: 0xb80fffffe0000000}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP64 to FP32: minus the greatest subnormal and over half"
    given: {a0: 0xb80fffffe0000001}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP64 to FP32: minus the greatest subnormal and three quarters"
    given: {a0: 0xb80ffffff0000000}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP64 to FP32: minus the greatest subnormal and nearly a step"
    given: {a0: 0xb80fffffffffffff}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP64 to FP32: minus the greatest and under half"
    given: {a0: 0xc7efffffefffffff}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP64 to FP32: minus the greatest and half"
    given: {a0: 0xc7effffff0000000}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP64 to FP32: minus the greatest and over half"
    given: {a0: 0xc7effffff0000001}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP64 to FP32: minus a step past the greatest"
    given: {a0: 0xc7f0000000000000}
    expect: {t: [0xff800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, several at once)
  tags: [numeric-profile]
  run: &run3 fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t; fcvt.fd2fs a4, ->u; fcvt.fd2fs a5, ->u; fcvt.fd2fs a6, ->u; fcvt.fd2fs a7, ->u
  cases:
  - name: "FP64 to FP32: an even subnormal exactly, and 7 more"
    given: {a0: 0x36b0000000000000, a1: 0x380fffffc0000000, a2: 0x3810000000000000, a3: 0x3fdfffffe0000000, a4: 0x3fd0000000000000, a5: 0x3fd0000020000000, a6: 0x47efffffe0000000, a7: 0xb6b0000000000000}
  - name: "FP64 to FP32: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0xb80fffffc0000000, a1: 0xb810000000000000, a2: 0xbfdfffffe0000000, a3: 0xbfd0000000000000, a4: 0xbfd0000020000000, a5: 0xc7efffffe0000000}
    run: &run4 fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t; fcvt.fd2fs a4, ->u; fcvt.fd2fs a5, ->u
    expect: {t: [0xbe800000, 0xbeffffff, 0x80800000, 0x807fffff], u: [0xff7fffff, 0xbe800001]}
  - name: "FP64 to FP32: minus zero and under half, and 6 more"
    given: {a0: 0xb68fffffffffffff, a1: 0xb690000000000000, a2: 0xb690000000000001, a3: 0xb6b3ffffffffffff, a4: 0xb6b4000000000000, a5: 0xb6b4000000000001, a6: 0xb6a8000000000000}
    run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t; fcvt.fd2fs a4, ->u; fcvt.fd2fs a5, ->u; fcvt.fd2fs a6, ->u
    expect: {t: [0x80000002, 0x80000001, 0x80000000, 0x80000000], u: [0x80000002, 0x80000003, 0x80000002], flags: underflow inexact}
  - name: "FP64 to FP32: minus the least normal and under half, and 7 more"
    given: {a0: 0xb81000000fffffff, a1: 0xbfdfffffefffffff, a2: 0xbfdffffff0000000, a3: 0xbfdffffff0000001, a4: 0xbfd0000000000001, a5: 0xbfd0000008000000, a6: 0xbfd000000fffffff, a7: 0xbfd0000010000000}
    expect: {t: [0xbf000000, 0xbf000000, 0xbeffffff, 0x80800000], u: [0xbe800000, 0xbe800000, 0xbe800000, 0xbe800000], flags: inexact}
  - name: "FP64 to FP32: minus even GRS 101, and 7 more"
    given: {a0: 0xbfd0000010000001, a1: 0xbfd0000018000000, a2: 0xbfd000001fffffff, a3: 0xbfd0000020000001, a4: 0xbfd0000028000000, a5: 0xbfd000002fffffff, a6: 0xbfd0000030000000, a7: 0xbfd0000030000001}
    expect: {t: [0xbe800001, 0xbe800001, 0xbe800001, 0xbe800001], u: [0xbe800002, 0xbe800002, 0xbe800001, 0xbe800001], flags: inexact}
  - name: "FP64 to FP32: minus odd GRS 110, and 1 more"
    given: {a0: 0xbfd0000038000000, a1: 0xbfd000003fffffff}
    run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t
    expect: {t: [0xbe800002, 0xbe800002], flags: inexact}
  - name: "FP64 to FP32: minus out of range"
    given: {a0: 0xc7f0000030000000}
    run: fcvt.fd2fs a0, ->t
    expect: {t: [0xff800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, RDN)
  tags: [numeric-profile]
  given: {rounding: RDN}
  expect: {t: [0x7fffff], flags: underflow inexact}
  cases:
  - name: "FP64 to FP32, RDN: the greatest subnormal and under half"
    given: {a0: 0x380fffffdfffffff}
  - name: "FP64 to FP32, RDN: the greatest subnormal and half"
    given: {a0: 0x380fffffe0000000}
  - name: "FP64 to FP32, RDN: the greatest subnormal and over half"
    given: {a0: 0x380fffffe0000001}
  - name: "FP64 to FP32, RDN: the greatest subnormal and three quarters"
    given: {a0: 0x380ffffff0000000}
  - name: "FP64 to FP32, RDN: the greatest subnormal and nearly a step"
    given: {a0: 0x380fffffffffffff}
  - name: "FP64 to FP32, RDN: the greatest and under half"
    given: {a0: 0x47efffffefffffff}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP64 to FP32, RDN: the greatest and half"
    given: {a0: 0x47effffff0000000}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP64 to FP32, RDN: the greatest and over half"
    given: {a0: 0x47effffff0000001}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP64 to FP32, RDN: a step past the greatest"
    given: {a0: 0x47f0000000000000}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP64 to FP32, RDN: minus the greatest subnormal and under half"
    given: {a0: 0xb80fffffdfffffff}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP64 to FP32, RDN: minus the greatest subnormal and half"
    given: {a0: 0xb80fffffe0000000}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP64 to FP32, RDN: minus the greatest subnormal and over half"
    given: {a0: 0xb80fffffe0000001}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP64 to FP32, RDN: minus the greatest subnormal and three quarters"
    given: {a0: 0xb80ffffff0000000}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP64 to FP32, RDN: minus the greatest subnormal and nearly a step"
    given: {a0: 0xb80fffffffffffff}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP64 to FP32, RDN: minus the greatest and under half"
    given: {a0: 0xc7efffffefffffff}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP64 to FP32, RDN: minus the greatest and half"
    given: {a0: 0xc7effffff0000000}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP64 to FP32, RDN: minus the greatest and over half"
    given: {a0: 0xc7effffff0000001}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP64 to FP32, RDN: minus a step past the greatest"
    given: {a0: 0xc7f0000000000000}
    expect: {t: [0xff800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run3
  cases:
  - name: "FP64 to FP32, RDN: zero and under half, and 7 more"
    given: {a0: 0x368fffffffffffff, a1: 0x3690000000000000, a2: 0x3690000000000001, a3: 0x36b3ffffffffffff, a4: 0x36b4000000000000, a5: 0x36b4000000000001, a6: 0x36a8000000000000, a7: 0xb68fffffffffffff}
    expect: {t: [2, 0, 0, 0], u: [0x80000001, 1, 2, 2], flags: underflow inexact}
  - name: "FP64 to FP32, RDN: minus zero and half, and 5 more"
    given: {a0: 0xb690000000000000, a1: 0xb690000000000001, a2: 0xb6b3ffffffffffff, a3: 0xb6b4000000000000, a4: 0xb6b4000000000001, a5: 0xb6a8000000000000}
    run: *run4
    expect: {t: [0x80000003, 0x80000003, 0x80000001, 0x80000001], u: [0x80000002, 0x80000003], flags: underflow inexact}
  - name: "FP64 to FP32, RDN: an even subnormal exactly, and 7 more"
    given: {a0: 0x36b0000000000000, a1: 0x380fffffc0000000, a2: 0x3810000000000000, a3: 0x3fdfffffe0000000, a4: 0x3fd0000000000000, a5: 0x3fd0000020000000, a6: 0x47efffffe0000000, a7: 0xb6b0000000000000}
  - name: "FP64 to FP32, RDN: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0xb80fffffc0000000, a1: 0xb810000000000000, a2: 0xbfdfffffe0000000, a3: 0xbfd0000000000000, a4: 0xbfd0000020000000, a5: 0xc7efffffe0000000}
    run: *run4
    expect: {t: [0xbe800000, 0xbeffffff, 0x80800000, 0x807fffff], u: [0xff7fffff, 0xbe800001]}
  - name: "FP64 to FP32, RDN: the least normal and under half, and 7 more"
    given: {a0: 0x381000000fffffff, a1: 0x3fdfffffefffffff, a2: 0x3fdffffff0000000, a3: 0x3fdffffff0000001, a4: 0x3fd0000000000001, a5: 0x3fd0000008000000, a6: 0x3fd000000fffffff, a7: 0x3fd0000010000000}
    expect: {t: [0x3effffff, 0x3effffff, 0x3effffff, 0x800000], u: [0x3e800000, 0x3e800000, 0x3e800000, 0x3e800000], flags: inexact}
  - name: "FP64 to FP32, RDN: even GRS 101, and 7 more"
    given: {a0: 0x3fd0000010000001, a1: 0x3fd0000018000000, a2: 0x3fd000001fffffff, a3: 0x3fd0000020000001, a4: 0x3fd0000028000000, a5: 0x3fd000002fffffff, a6: 0x3fd0000030000000, a7: 0x3fd0000030000001}
    expect: {t: [0x3e800001, 0x3e800000, 0x3e800000, 0x3e800000], u: [0x3e800001, 0x3e800001, 0x3e800001, 0x3e800001], flags: inexact}
  - name: "FP64 to FP32, RDN: odd GRS 110, and 7 more"
    given: {a0: 0x3fd0000038000000, a1: 0x3fd000003fffffff, a2: 0xb81000000fffffff, a3: 0xbfdfffffefffffff, a4: 0xbfdffffff0000000, a5: 0xbfdffffff0000001, a6: 0xbfd0000000000001, a7: 0xbfd0000008000000}
    expect: {t: [0xbf000000, 0x80800001, 0x3e800001, 0x3e800001], u: [0xbe800001, 0xbe800001, 0xbf000000, 0xbf000000], flags: inexact}
  - name: "FP64 to FP32, RDN: minus even GRS 011, and 7 more"
    given: {a0: 0xbfd000000fffffff, a1: 0xbfd0000010000000, a2: 0xbfd0000010000001, a3: 0xbfd0000018000000, a4: 0xbfd000001fffffff, a5: 0xbfd0000020000001, a6: 0xbfd0000028000000, a7: 0xbfd000002fffffff}
    expect: {t: [0xbe800001, 0xbe800001, 0xbe800001, 0xbe800001], u: [0xbe800002, 0xbe800002, 0xbe800002, 0xbe800001], flags: inexact}
  - name: "FP64 to FP32, RDN: minus odd GRS 100, and 3 more"
    given: {a0: 0xbfd0000030000000, a1: 0xbfd0000030000001, a2: 0xbfd0000038000000, a3: 0xbfd000003fffffff}
    run: &run5 fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t
    expect: {t: [0xbe800002, 0xbe800002, 0xbe800002, 0xbe800002], flags: inexact}
  - name: "FP64 to FP32, RDN: out of range, and 1 more"
    given: {a0: 0x47f0000030000000, a1: 0xc7f0000030000000}
    run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t
    expect: {t: [0xff800000, 0x7f7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, RUP)
  tags: [numeric-profile]
  given: {rounding: RUP}
  expect: {t: [0x807fffff], flags: underflow inexact}
  cases:
  - name: "FP64 to FP32, RUP: the greatest subnormal and under half"
    given: {a0: 0x380fffffdfffffff}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP64 to FP32, RUP: the greatest subnormal and half"
    given: {a0: 0x380fffffe0000000}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP64 to FP32, RUP: the greatest subnormal and over half"
    given: {a0: 0x380fffffe0000001}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP64 to FP32, RUP: the greatest subnormal and three quarters"
    given: {a0: 0x380ffffff0000000}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP64 to FP32, RUP: the greatest subnormal and nearly a step"
    given: {a0: 0x380fffffffffffff}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP64 to FP32, RUP: the greatest and under half"
    given: {a0: 0x47efffffefffffff}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP64 to FP32, RUP: the greatest and half"
    given: {a0: 0x47effffff0000000}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP64 to FP32, RUP: the greatest and over half"
    given: {a0: 0x47effffff0000001}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP64 to FP32, RUP: a step past the greatest"
    given: {a0: 0x47f0000000000000}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP64 to FP32, RUP: minus the greatest subnormal and under half"
    given: {a0: 0xb80fffffdfffffff}
  - name: "FP64 to FP32, RUP: minus the greatest subnormal and half"
    given: {a0: 0xb80fffffe0000000}
  - name: "FP64 to FP32, RUP: minus the greatest subnormal and over half"
    given: {a0: 0xb80fffffe0000001}
  - name: "FP64 to FP32, RUP: minus the greatest subnormal and three quarters"
    given: {a0: 0xb80ffffff0000000}
  - name: "FP64 to FP32, RUP: minus the greatest subnormal and nearly a step"
    given: {a0: 0xb80fffffffffffff}
  - name: "FP64 to FP32, RUP: minus the greatest and under half"
    given: {a0: 0xc7efffffefffffff}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP64 to FP32, RUP: minus the greatest and half"
    given: {a0: 0xc7effffff0000000}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP64 to FP32, RUP: minus the greatest and over half"
    given: {a0: 0xc7effffff0000001}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP64 to FP32, RUP: minus a step past the greatest"
    given: {a0: 0xc7f0000000000000}
    expect: {t: [0xff7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run3
  cases:
  - name: "FP64 to FP32, RUP: zero and under half, and 7 more"
    given: {a0: 0x368fffffffffffff, a1: 0x3690000000000000, a2: 0x3690000000000001, a3: 0x36b3ffffffffffff, a4: 0x36b4000000000000, a5: 0x36b4000000000001, a6: 0x36a8000000000000, a7: 0xb68fffffffffffff}
    expect: {t: [3, 1, 1, 1], u: [0x80000000, 2, 3, 3], flags: underflow inexact}
  - name: "FP64 to FP32, RUP: minus zero and half, and 5 more"
    given: {a0: 0xb690000000000000, a1: 0xb690000000000001, a2: 0xb6b3ffffffffffff, a3: 0xb6b4000000000000, a4: 0xb6b4000000000001, a5: 0xb6a8000000000000}
    run: *run4
    expect: {t: [0x80000002, 0x80000002, 0x80000000, 0x80000000], u: [0x80000001, 0x80000002], flags: underflow inexact}
  - name: "FP64 to FP32, RUP: an even subnormal exactly, and 7 more"
    given: {a0: 0x36b0000000000000, a1: 0x380fffffc0000000, a2: 0x3810000000000000, a3: 0x3fdfffffe0000000, a4: 0x3fd0000000000000, a5: 0x3fd0000020000000, a6: 0x47efffffe0000000, a7: 0xb6b0000000000000}
  - name: "FP64 to FP32, RUP: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0xb80fffffc0000000, a1: 0xb810000000000000, a2: 0xbfdfffffe0000000, a3: 0xbfd0000000000000, a4: 0xbfd0000020000000, a5: 0xc7efffffe0000000}
    run: *run4
    expect: {t: [0xbe800000, 0xbeffffff, 0x80800000, 0x807fffff], u: [0xff7fffff, 0xbe800001]}
  - name: "FP64 to FP32, RUP: the least normal and under half, and 7 more"
    given: {a0: 0x381000000fffffff, a1: 0x3fdfffffefffffff, a2: 0x3fdffffff0000000, a3: 0x3fdffffff0000001, a4: 0x3fd0000000000001, a5: 0x3fd0000008000000, a6: 0x3fd000000fffffff, a7: 0x3fd0000010000000}
    expect: {t: [0x3f000000, 0x3f000000, 0x3f000000, 0x800001], u: [0x3e800001, 0x3e800001, 0x3e800001, 0x3e800001], flags: inexact}
  - name: "FP64 to FP32, RUP: even GRS 101, and 7 more"
    given: {a0: 0x3fd0000010000001, a1: 0x3fd0000018000000, a2: 0x3fd000001fffffff, a3: 0x3fd0000020000001, a4: 0x3fd0000028000000, a5: 0x3fd000002fffffff, a6: 0x3fd0000030000000, a7: 0x3fd0000030000001}
    expect: {t: [0x3e800002, 0x3e800001, 0x3e800001, 0x3e800001], u: [0x3e800002, 0x3e800002, 0x3e800002, 0x3e800002], flags: inexact}
  - name: "FP64 to FP32, RUP: odd GRS 110, and 7 more"
    given: {a0: 0x3fd0000038000000, a1: 0x3fd000003fffffff, a2: 0xb81000000fffffff, a3: 0xbfdfffffefffffff, a4: 0xbfdffffff0000000, a5: 0xbfdffffff0000001, a6: 0xbfd0000000000001, a7: 0xbfd0000008000000}
    expect: {t: [0xbeffffff, 0x80800000, 0x3e800002, 0x3e800002], u: [0xbe800000, 0xbe800000, 0xbeffffff, 0xbeffffff], flags: inexact}
  - name: "FP64 to FP32, RUP: minus even GRS 011, and 7 more"
    given: {a0: 0xbfd000000fffffff, a1: 0xbfd0000010000000, a2: 0xbfd0000010000001, a3: 0xbfd0000018000000, a4: 0xbfd000001fffffff, a5: 0xbfd0000020000001, a6: 0xbfd0000028000000, a7: 0xbfd000002fffffff}
    expect: {t: [0xbe800000, 0xbe800000, 0xbe800000, 0xbe800000], u: [0xbe800001, 0xbe800001, 0xbe800001, 0xbe800000], flags: inexact}
  - name: "FP64 to FP32, RUP: minus odd GRS 100, and 3 more"
    given: {a0: 0xbfd0000030000000, a1: 0xbfd0000030000001, a2: 0xbfd0000038000000, a3: 0xbfd000003fffffff}
    run: *run5
    expect: {t: [0xbe800001, 0xbe800001, 0xbe800001, 0xbe800001], flags: inexact}
  - name: "FP64 to FP32, RUP: out of range, and 1 more"
    given: {a0: 0x47f0000030000000, a1: 0xc7f0000030000000}
    run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t
    expect: {t: [0xff7fffff, 0x7f800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, RTZ)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  expect: {t: [0x7fffff], flags: underflow inexact}
  cases:
  - name: "FP64 to FP32, RTZ: the greatest subnormal and under half"
    given: {a0: 0x380fffffdfffffff}
  - name: "FP64 to FP32, RTZ: the greatest subnormal and half"
    given: {a0: 0x380fffffe0000000}
  - name: "FP64 to FP32, RTZ: the greatest subnormal and over half"
    given: {a0: 0x380fffffe0000001}
  - name: "FP64 to FP32, RTZ: the greatest subnormal and three quarters"
    given: {a0: 0x380ffffff0000000}
  - name: "FP64 to FP32, RTZ: the greatest subnormal and nearly a step"
    given: {a0: 0x380fffffffffffff}
  - name: "FP64 to FP32, RTZ: the greatest and under half"
    given: {a0: 0x47efffffefffffff}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP64 to FP32, RTZ: the greatest and half"
    given: {a0: 0x47effffff0000000}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP64 to FP32, RTZ: the greatest and over half"
    given: {a0: 0x47effffff0000001}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP64 to FP32, RTZ: a step past the greatest"
    given: {a0: 0x47f0000000000000}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP64 to FP32, RTZ: minus the greatest subnormal and under half"
    given: {a0: 0xb80fffffdfffffff}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP64 to FP32, RTZ: minus the greatest subnormal and half"
    given: {a0: 0xb80fffffe0000000}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP64 to FP32, RTZ: minus the greatest subnormal and over half"
    given: {a0: 0xb80fffffe0000001}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP64 to FP32, RTZ: minus the greatest subnormal and three quarters"
    given: {a0: 0xb80ffffff0000000}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP64 to FP32, RTZ: minus the greatest subnormal and nearly a step"
    given: {a0: 0xb80fffffffffffff}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP64 to FP32, RTZ: minus the greatest and under half"
    given: {a0: 0xc7efffffefffffff}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP64 to FP32, RTZ: minus the greatest and half"
    given: {a0: 0xc7effffff0000000}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP64 to FP32, RTZ: minus the greatest and over half"
    given: {a0: 0xc7effffff0000001}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP64 to FP32, RTZ: minus a step past the greatest"
    given: {a0: 0xc7f0000000000000}
    expect: {t: [0xff7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run3
  cases:
  - name: "FP64 to FP32, RTZ: zero and under half, and 7 more"
    given: {a0: 0x368fffffffffffff, a1: 0x3690000000000000, a2: 0x3690000000000001, a3: 0x36b3ffffffffffff, a4: 0x36b4000000000000, a5: 0x36b4000000000001, a6: 0x36a8000000000000, a7: 0xb68fffffffffffff}
    expect: {t: [2, 0, 0, 0], u: [0x80000000, 1, 2, 2], flags: underflow inexact}
  - name: "FP64 to FP32, RTZ: minus zero and half, and 5 more"
    given: {a0: 0xb690000000000000, a1: 0xb690000000000001, a2: 0xb6b3ffffffffffff, a3: 0xb6b4000000000000, a4: 0xb6b4000000000001, a5: 0xb6a8000000000000}
    run: *run4
    expect: {t: [0x80000002, 0x80000002, 0x80000000, 0x80000000], u: [0x80000001, 0x80000002], flags: underflow inexact}
  - name: "FP64 to FP32, RTZ: an even subnormal exactly, and 7 more"
    given: {a0: 0x36b0000000000000, a1: 0x380fffffc0000000, a2: 0x3810000000000000, a3: 0x3fdfffffe0000000, a4: 0x3fd0000000000000, a5: 0x3fd0000020000000, a6: 0x47efffffe0000000, a7: 0xb6b0000000000000}
  - name: "FP64 to FP32, RTZ: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0xb80fffffc0000000, a1: 0xb810000000000000, a2: 0xbfdfffffe0000000, a3: 0xbfd0000000000000, a4: 0xbfd0000020000000, a5: 0xc7efffffe0000000}
    run: *run4
    expect: {t: [0xbe800000, 0xbeffffff, 0x80800000, 0x807fffff], u: [0xff7fffff, 0xbe800001]}
  - name: "FP64 to FP32, RTZ: the least normal and under half, and 7 more"
    given: {a0: 0x381000000fffffff, a1: 0x3fdfffffefffffff, a2: 0x3fdffffff0000000, a3: 0x3fdffffff0000001, a4: 0x3fd0000000000001, a5: 0x3fd0000008000000, a6: 0x3fd000000fffffff, a7: 0x3fd0000010000000}
    expect: {t: [0x3effffff, 0x3effffff, 0x3effffff, 0x800000], u: [0x3e800000, 0x3e800000, 0x3e800000, 0x3e800000], flags: inexact}
  - name: "FP64 to FP32, RTZ: even GRS 101, and 7 more"
    given: {a0: 0x3fd0000010000001, a1: 0x3fd0000018000000, a2: 0x3fd000001fffffff, a3: 0x3fd0000020000001, a4: 0x3fd0000028000000, a5: 0x3fd000002fffffff, a6: 0x3fd0000030000000, a7: 0x3fd0000030000001}
    expect: {t: [0x3e800001, 0x3e800000, 0x3e800000, 0x3e800000], u: [0x3e800001, 0x3e800001, 0x3e800001, 0x3e800001], flags: inexact}
  - name: "FP64 to FP32, RTZ: odd GRS 110, and 7 more"
    given: {a0: 0x3fd0000038000000, a1: 0x3fd000003fffffff, a2: 0xb81000000fffffff, a3: 0xbfdfffffefffffff, a4: 0xbfdffffff0000000, a5: 0xbfdffffff0000001, a6: 0xbfd0000000000001, a7: 0xbfd0000008000000}
    expect: {t: [0xbeffffff, 0x80800000, 0x3e800001, 0x3e800001], u: [0xbe800000, 0xbe800000, 0xbeffffff, 0xbeffffff], flags: inexact}
  - name: "FP64 to FP32, RTZ: minus even GRS 011, and 7 more"
    given: {a0: 0xbfd000000fffffff, a1: 0xbfd0000010000000, a2: 0xbfd0000010000001, a3: 0xbfd0000018000000, a4: 0xbfd000001fffffff, a5: 0xbfd0000020000001, a6: 0xbfd0000028000000, a7: 0xbfd000002fffffff}
    expect: {t: [0xbe800000, 0xbe800000, 0xbe800000, 0xbe800000], u: [0xbe800001, 0xbe800001, 0xbe800001, 0xbe800000], flags: inexact}
  - name: "FP64 to FP32, RTZ: minus odd GRS 100, and 3 more"
    given: {a0: 0xbfd0000030000000, a1: 0xbfd0000030000001, a2: 0xbfd0000038000000, a3: 0xbfd000003fffffff}
    run: *run5
    expect: {t: [0xbe800001, 0xbe800001, 0xbe800001, 0xbe800001], flags: inexact}
  - name: "FP64 to FP32, RTZ: out of range, and 1 more"
    given: {a0: 0x47f0000030000000, a1: 0xc7f0000030000000}
    run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to FP32, rounding code 4: even GRS 011, and 7 more"
    given: {a0: 0x3fd000000fffffff, a1: 0x3fd0000010000000, a2: 0x3fd0000030000000, a3: 0x3fd0000030000001, a4: 0xbfd000000fffffff, a5: 0xbfd0000010000000, a6: 0xbfd0000030000000, a7: 0xbfd0000030000001, core_state: 0x8000000000}
    run: *run3
    expect: {t: [0x3e800002, 0x3e800002, 0x3e800000, 0x3e800000], u: [0xbe800002, 0xbe800002, 0xbe800000, 0xbe800000], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to FP32, rounding code 5: even GRS 011, and 7 more"
    given: {a0: 0x3fd000000fffffff, a1: 0x3fd0000010000000, a2: 0x3fd0000030000000, a3: 0x3fd0000030000001, a4: 0xbfd000000fffffff, a5: 0xbfd0000010000000, a6: 0xbfd0000030000000, a7: 0xbfd0000030000001, core_state: 0xa000000000}
    run: *run3
    expect: {t: [0x3e800002, 0x3e800002, 0x3e800000, 0x3e800000], u: [0xbe800002, 0xbe800002, 0xbe800000, 0xbe800000], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to FP32, rounding code 6: even GRS 011, and 7 more"
    given: {a0: 0x3fd000000fffffff, a1: 0x3fd0000010000000, a2: 0x3fd0000030000000, a3: 0x3fd0000030000001, a4: 0xbfd000000fffffff, a5: 0xbfd0000010000000, a6: 0xbfd0000030000000, a7: 0xbfd0000030000001, core_state: 0xc000000000}
    run: *run3
    expect: {t: [0x3e800002, 0x3e800002, 0x3e800000, 0x3e800000], u: [0xbe800002, 0xbe800002, 0xbe800000, 0xbe800000], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to FP32, rounding code 7: even GRS 011, and 7 more"
    given: {a0: 0x3fd000000fffffff, a1: 0x3fd0000010000000, a2: 0x3fd0000030000000, a3: 0x3fd0000030000001, a4: 0xbfd000000fffffff, a5: 0xbfd0000010000000, a6: 0xbfd0000030000000, a7: 0xbfd0000030000001, core_state: 0xe000000000}
    run: *run3
    expect: {t: [0x3e800002, 0x3e800002, 0x3e800000, 0x3e800000], u: [0xbe800002, 0xbe800002, 0xbe800000, 0xbe800000], core_state: 0xf000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to FP64: even GRS 000, and 1 more"
    given: {a0: 0x3e800000, a1: 0xbe800000}
    run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t
    expect: {t: [0xbfd0000000000000, 0x3fd0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP64, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to FP64, RDN: even GRS 000, and 1 more"
    given: {a0: 0x3e800000, a1: 0xbe800000, rounding: RDN}
    run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t
    expect: {t: [0xbfd0000000000000, 0x3fd0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP64, RUP, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to FP64, RUP: even GRS 000, and 1 more"
    given: {a0: 0x3e800000, a1: 0xbe800000, rounding: RUP}
    run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t
    expect: {t: [0xbfd0000000000000, 0x3fd0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP64, RTZ, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to FP64, RTZ: even GRS 000, and 1 more"
    given: {a0: 0x3e800000, a1: 0xbe800000, rounding: RTZ}
    run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t
    expect: {t: [0xbfd0000000000000, 0x3fd0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP64, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to FP64, rounding code 4: even GRS 000, and 1 more"
    given: {a0: 0x3e800000, a1: 0xbe800000, core_state: 0x8000000000}
    run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t
    expect: {t: [0xbfd0000000000000, 0x3fd0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP64, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to FP64, rounding code 5: even GRS 000, and 1 more"
    given: {a0: 0x3e800000, a1: 0xbe800000, core_state: 0xa000000000}
    run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t
    expect: {t: [0xbfd0000000000000, 0x3fd0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP64, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to FP64, rounding code 6: even GRS 000, and 1 more"
    given: {a0: 0x3e800000, a1: 0xbe800000, core_state: 0xc000000000}
    run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t
    expect: {t: [0xbfd0000000000000, 0x3fd0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP64, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to FP64, rounding code 7: even GRS 000, and 1 more"
    given: {a0: 0x3e800000, a1: 0xbe800000, core_state: 0xe000000000}
    run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t
    expect: {t: [0xbfd0000000000000, 0x3fd0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to FP32: an even subnormal exactly, and 7 more"
    given: {a1: 0x7fffff, a2: 0x800000, a3: 0x3effffff, a4: 0x3e800000, a5: 0x3e800001, a6: 0x7f7fffff, a7: 0x80000002}
    run: &run6 fcvt.fs2fs a0, ->t; fcvt.fs2fs a1, ->t; fcvt.fs2fs a2, ->t; fcvt.fs2fs a3, ->t; fcvt.fs2fs a4, ->u; fcvt.fs2fs a5, ->u; fcvt.fs2fs a6, ->u; fcvt.fs2fs a7, ->u
  - name: "FP32 to FP32: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x807fffff, a1: 0x80800000, a2: 0xbeffffff, a3: 0xbe800000, a4: 0xbe800001, a5: 0xff7fffff}
    run: &run7 fcvt.fs2fs a0, ->t; fcvt.fs2fs a1, ->t; fcvt.fs2fs a2, ->t; fcvt.fs2fs a3, ->t; fcvt.fs2fs a4, ->u; fcvt.fs2fs a5, ->u
    expect: {t: [0xbe800000, 0xbeffffff, 0x80800000, 0x807fffff], u: [0xff7fffff, 0xbe800001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP32, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "FP32 to FP32, RDN: an even subnormal exactly, and 7 more"
    given: {a1: 0x7fffff, a2: 0x800000, a3: 0x3effffff, a4: 0x3e800000, a5: 0x3e800001, a6: 0x7f7fffff, a7: 0x80000002}
    run: *run6
  - name: "FP32 to FP32, RDN: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x807fffff, a1: 0x80800000, a2: 0xbeffffff, a3: 0xbe800000, a4: 0xbe800001, a5: 0xff7fffff}
    run: *run7
    expect: {t: [0xbe800000, 0xbeffffff, 0x80800000, 0x807fffff], u: [0xff7fffff, 0xbe800001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP32, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "FP32 to FP32, RUP: an even subnormal exactly, and 7 more"
    given: {a1: 0x7fffff, a2: 0x800000, a3: 0x3effffff, a4: 0x3e800000, a5: 0x3e800001, a6: 0x7f7fffff, a7: 0x80000002}
    run: *run6
  - name: "FP32 to FP32, RUP: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x807fffff, a1: 0x80800000, a2: 0xbeffffff, a3: 0xbe800000, a4: 0xbe800001, a5: 0xff7fffff}
    run: *run7
    expect: {t: [0xbe800000, 0xbeffffff, 0x80800000, 0x807fffff], u: [0xff7fffff, 0xbe800001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP32, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "FP32 to FP32, RTZ: an even subnormal exactly, and 7 more"
    given: {a1: 0x7fffff, a2: 0x800000, a3: 0x3effffff, a4: 0x3e800000, a5: 0x3e800001, a6: 0x7f7fffff, a7: 0x80000002}
    run: *run6
  - name: "FP32 to FP32, RTZ: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x807fffff, a1: 0x80800000, a2: 0xbeffffff, a3: 0xbe800000, a4: 0xbe800001, a5: 0xff7fffff}
    run: *run7
    expect: {t: [0xbe800000, 0xbeffffff, 0x80800000, 0x807fffff], u: [0xff7fffff, 0xbe800001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP32, rounding code 4, several at once)
  tags: [numeric-profile]
  given: {core_state: 0x8000000000}
  cases:
  - name: "FP32 to FP32, rounding code 4: an even subnormal exactly, and 7 more"
    given: {a1: 0x7fffff, a2: 0x800000, a3: 0x3effffff, a4: 0x3e800000, a5: 0x3e800001, a6: 0x7f7fffff, a7: 0x80000002}
    run: *run6
  - name: "FP32 to FP32, rounding code 4: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x807fffff, a1: 0x80800000, a2: 0xbeffffff, a3: 0xbe800000, a4: 0xbe800001, a5: 0xff7fffff}
    run: *run7
    expect: {t: [0xbe800000, 0xbeffffff, 0x80800000, 0x807fffff], u: [0xff7fffff, 0xbe800001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP32, rounding code 5, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xa000000000}
  cases:
  - name: "FP32 to FP32, rounding code 5: an even subnormal exactly, and 7 more"
    given: {a1: 0x7fffff, a2: 0x800000, a3: 0x3effffff, a4: 0x3e800000, a5: 0x3e800001, a6: 0x7f7fffff, a7: 0x80000002}
    run: *run6
  - name: "FP32 to FP32, rounding code 5: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x807fffff, a1: 0x80800000, a2: 0xbeffffff, a3: 0xbe800000, a4: 0xbe800001, a5: 0xff7fffff}
    run: *run7
    expect: {t: [0xbe800000, 0xbeffffff, 0x80800000, 0x807fffff], u: [0xff7fffff, 0xbe800001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP32, rounding code 6, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xc000000000}
  cases:
  - name: "FP32 to FP32, rounding code 6: an even subnormal exactly, and 7 more"
    given: {a1: 0x7fffff, a2: 0x800000, a3: 0x3effffff, a4: 0x3e800000, a5: 0x3e800001, a6: 0x7f7fffff, a7: 0x80000002}
    run: *run6
  - name: "FP32 to FP32, rounding code 6: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x807fffff, a1: 0x80800000, a2: 0xbeffffff, a3: 0xbe800000, a4: 0xbe800001, a5: 0xff7fffff}
    run: *run7
    expect: {t: [0xbe800000, 0xbeffffff, 0x80800000, 0x807fffff], u: [0xff7fffff, 0xbe800001]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32 to FP32, rounding code 7, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xe000000000}
  cases:
  - name: "FP32 to FP32, rounding code 7: an even subnormal exactly, and 7 more"
    given: {a1: 0x7fffff, a2: 0x800000, a3: 0x3effffff, a4: 0x3e800000, a5: 0x3e800001, a6: 0x7f7fffff, a7: 0x80000002}
    run: *run6
  - name: "FP32 to FP32, rounding code 7: minus the greatest subnormal exactly, and 5 more"
    given: {a0: 0x807fffff, a1: 0x80800000, a2: 0xbeffffff, a3: 0xbe800000, a4: 0xbe800001, a5: 0xff7fffff}
    run: *run7
    expect: {t: [0xbe800000, 0xbeffffff, 0x80800000, 0x807fffff], u: [0xff7fffff, 0xbe800001]}
