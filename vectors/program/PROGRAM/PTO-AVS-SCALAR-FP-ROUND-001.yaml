id: PTO-AVS-SCALAR-FP-ROUND-001
summary: "PROGRAM: FCVT rounding, FCVTM fixed rounding, FCVTP fixed rounding"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x4003ffffffffffff}
run: fcvt.fd2fs a0, ->t
expect: {t: [1, 1, 2, 2], u: [-2, -2, -3, -3], flags: inexact}
cases:
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FCVT, FP64 to FP64: an even subnormal exactly, and 7 more"
    given: {a0: 2, a1: 0xfffffffffffff, a2: 0x10000000000000, a3: 0x3fdfffffffffffff, a4: 0x3fd0000000000000, a5: 0x3fd0000000000001, a6: 0x7fefffffffffffff, a7: 0x8000000000000002}
    run: fcvt.fd2fd a0, ->t; fcvt.fd2fd a1, ->t; fcvt.fd2fd a2, ->t; fcvt.fd2fd a3, ->t; fcvt.fd2fd a4, ->u; fcvt.fd2fd a5, ->u; fcvt.fd2fd a6, ->u; fcvt.fd2fd a7, ->u
    expect: {t: [0x3fdfffffffffffff, 0x10000000000000, 0xfffffffffffff, 2], u: [0x8000000000000002, 0x7fefffffffffffff, 0x3fd0000000000001, 0x3fd0000000000000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32)
  tags: [numeric-profile]
  cases:
  - name: "FCVT, FP64 to FP32: all ones and under half"
    given: {a0: 0x3fdfffffefffffff}
    expect: {t: [0x3effffff], flags: inexact}
  - name: "FCVT, FP64 to FP32: minus a step past the greatest"
    given: {a0: 0xc7f0000000000000}
    expect: {t: [0xff800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FCVT, FP64 to FP32, RDN: the least normal and under half, and 7 more"
    given: {a0: 0x381000000fffffff, a1: 0x3fdfffffefffffff, a2: 0x3fdffffff0000000, a3: 0x3fdffffff0000001, a4: 0x3fd0000000000001, a5: 0x3fd0000008000000, a6: 0x3fd000000fffffff, a7: 0x3fd0000010000000, rounding: RDN}
    run: &run1 fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t; fcvt.fd2fs a4, ->u; fcvt.fd2fs a5, ->u; fcvt.fd2fs a6, ->u; fcvt.fd2fs a7, ->u
    expect: {t: [0x3effffff, 0x3effffff, 0x3effffff, 0x800000], u: [0x3e800000, 0x3e800000, 0x3e800000, 0x3e800000], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, RUP, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FCVT, FP64 to FP32, RUP: odd GRS 110, and 7 more"
    given: {a0: 0x3fd0000038000000, a1: 0x3fd000003fffffff, a2: 0xb81000000fffffff, a3: 0xbfdfffffefffffff, a4: 0xbfdffffff0000000, a5: 0xbfdffffff0000001, a6: 0xbfd0000000000001, a7: 0xbfd0000008000000, rounding: RUP}
    run: *run1
    expect: {t: [0xbeffffff, 0x80800000, 0x3e800002, 0x3e800002], u: [0xbe800000, 0xbe800000, 0xbeffffff, 0xbeffffff], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64 to FP32, RTZ, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FCVT, FP64 to FP32, RTZ: minus odd GRS 100, and 3 more"
    given: {a0: 0xbfd0000030000000, a1: 0xbfd0000030000001, a2: 0xbfd0000038000000, a3: 0xbfd000003fffffff, rounding: RTZ}
    run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t
    expect: {t: [0xbe800001, 0xbe800001, 0xbe800001, 0xbe800001], flags: inexact}
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP64 to sd, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FCVTM, FP64 to sd, RDN: even GRS 011, and 7 more"
    given: {a1: 0x4004000000000000, a2: 0x3ff8000000000000, a3: 0x3ff8000000000001, a4: 0xc003ffffffffffff, a5: 0xc004000000000000, a6: 0xbff8000000000000, a7: 0xbff8000000000001, rounding: RDN}
    run: |
      fcvtm.fd2sd a0, ->t
      fcvtm.fd2sd a1, ->t
      fcvtm.fd2sd a2, ->t
      fcvtm.fd2sd a3, ->t
      fcvtm.fd2sd a4, ->u
      fcvtm.fd2sd a5, ->u
      fcvtm.fd2sd a6, ->u
      fcvtm.fd2sd a7, ->u
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP32 to sd, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FCVTM, FP32 to sd, RDN: even GRS 011, and 7 more"
    given: {a0: 0x401fffff, a1: 0x40200000, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0xc01fffff, a5: 0xc0200000, a6: 0xbfc00000, a7: 0xbfc00001, rounding: RDN}
    run: |
      fcvtm.fs2sd a0, ->t
      fcvtm.fs2sd a1, ->t
      fcvtm.fs2sd a2, ->t
      fcvtm.fs2sd a3, ->t
      fcvtm.fs2sd a4, ->u
      fcvtm.fs2sd a5, ->u
      fcvtm.fs2sd a6, ->u
      fcvtm.fs2sd a7, ->u
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP64 to sd, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FCVTP, FP64 to sd, RDN: even GRS 011, and 7 more"
    given: {a1: 0x4004000000000000, a2: 0x3ff8000000000000, a3: 0x3ff8000000000001, a4: 0xc003ffffffffffff, a5: 0xc004000000000000, a6: 0xbff8000000000000, a7: 0xbff8000000000001, rounding: RDN}
    run: |
      fcvtp.fd2sd a0, ->t
      fcvtp.fd2sd a1, ->t
      fcvtp.fd2sd a2, ->t
      fcvtp.fd2sd a3, ->t
      fcvtp.fd2sd a4, ->u
      fcvtp.fd2sd a5, ->u
      fcvtp.fd2sd a6, ->u
      fcvtp.fd2sd a7, ->u
    expect: {t: [2, 2, 3, 3], u: [-1, -1, -2, -2], flags: inexact}
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP32 to sd, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FCVTP, FP32 to sd, RDN: even GRS 011, and 7 more"
    given: {a0: 0x401fffff, a1: 0x40200000, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0xc01fffff, a5: 0xc0200000, a6: 0xbfc00000, a7: 0xbfc00001, rounding: RDN}
    run: |
      fcvtp.fs2sd a0, ->t
      fcvtp.fs2sd a1, ->t
      fcvtp.fs2sd a2, ->t
      fcvtp.fs2sd a3, ->t
      fcvtp.fs2sd a4, ->u
      fcvtp.fs2sd a5, ->u
      fcvtp.fs2sd a6, ->u
      fcvtp.fs2sd a7, ->u
    expect: {t: [2, 2, 3, 3], u: [-1, -1, -2, -2], flags: inexact}
