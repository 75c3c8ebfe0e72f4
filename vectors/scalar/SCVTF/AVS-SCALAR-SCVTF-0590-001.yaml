id: AVS-SCALAR-SCVTF-0590-001
summary: SCVTF in 0.59.0
instruction: SCVTF
origin: avs fill, with the model's results
from: 0.59.0
run: |
  scvtf.sd2fh a0, ->t
  scvtf.sd2fh a1, ->t
  scvtf.sd2fh a2, ->t
  scvtf.sd2fh a3, ->t
  scvtf.sd2fh a4, ->u
  scvtf.sd2fh a5, ->u
  scvtf.sd2fh a6, ->u
  scvtf.sd2fh a7, ->u
expect: {fault: IllegalInstruction}
cases:
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a1: -91}
  cases:
  - name: DstType of 4
    given: {a0: 0xa8b0470c83210726}
    run: 0x200161eb
  - name: DstType of 5
    given: {a0: 0xa60afa7d}
    run: 0x2a0161eb
  - name: DstType of 6
    given: {a0: 0xa21613b8603f174}
    run: 0x300161eb
  - name: DstType of 7
    given: {a0: 0x88ac3b3e}
    run: 0x3a0161eb
  - name: DstType of 8
    given: {a0: 0x6dbfeb4fc5194b3f}
    run: 0x400161eb
  - name: DstType of 9
    given: {a0: 0xc45716530d7fe262}
    run: 0x480161eb
  - name: DstType of 10
    given: {a0: 0xac0cd738}
    run: 0x520161eb
  - name: DstType of 11
    given: {a0: 0xa2c11e9c}
    run: 0x5a0161eb
  - name: DstType of 12
    given: {a0: 0x85c9e82f125b15c0}
    run: 0x600161eb
  - name: DstType of 13
    given: {a0: 0x76d6ce2beb6e9dc}
    run: 0x680161eb
  - name: DstType of 14
    given: {a0: 0xfb00fc5c}
    run: 0x720161eb
- rule: Each type code chooses among four widths (S64 to FP16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP16: 0, and 7 more"
    given: {a1: 1, a2: -1, a3: 0x3ff8, a4: 1, a5: 0x4010, a6: 0xffe0, a7: 0xffffffffffffc008}
    expect: {t: [0x73ff, 0xbc00, 0x3c00, 0], u: [0xf3ff, 0x7bff, 0x7401, 0x3c00]}
  - name: "S64 to FP16: minus even GRS 000, and 2 more"
    given: {a0: -1, a1: 0xffffffffffffbff0, a2: 0xffffffffffff0020}
    run: scvtf.sd2fh a0, ->t; scvtf.sd2fh a1, ->t; scvtf.sd2fh a2, ->t
    expect: {t: [0xfbff, 0xf401, 0xbc00]}
  - name: "S64 to FP16: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0x4017, a7: 0x4018}
    expect: {t: [0x7400, 0x7400, 0x7400, 0x73ff], u: [0x7402, 0x7401, 0x7401, 0x7400], flags: inexact}
  - name: "S64 to FP16: odd GRS 101, and 7 more"
    given: {a0: 0x4019, a1: 0xffef, a2: 0xffffffffffffc005, a3: 0xffffffffffffc004, a4: 0xffffffffffffc003, a5: 0xffffffffffffbfff, a6: 0xffffffffffffbff8, a7: 0xffffffffffffbff7}
    expect: {t: [0xf400, 0xf3ff, 0x7bff, 0x7402], u: [0xf401, 0xf400, 0xf400, 0xf400], flags: inexact}
  - name: "S64 to FP16: minus odd GRS 011, and 3 more"
    given: {a0: 0xffffffffffffbfe9, a1: 0xffffffffffffbfe8, a2: 0xffffffffffffbfe7, a3: 0xffffffffffff0011}
    run: &run1 scvtf.sd2fh a0, ->t; scvtf.sd2fh a1, ->t; scvtf.sd2fh a2, ->t; scvtf.sd2fh a3, ->t
    expect: {t: [0xfbff, 0xf402, 0xf402, 0xf401], flags: inexact}
  - name: "S64 to FP16: the greatest and half, and 7 more"
    given: {a0: 0xfff0, a1: 0xfff1, a2: 0x10000, a3: 0x10060, a4: 0xffffffffffff0010, a5: 0xffffffffffff000f, a6: 0xffffffffffff0000, a7: 0xfffffffffffeffa0}
    expect: {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
- rule: Each type code chooses among four widths (S64 to FP16, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "S64 to FP16, RDN: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0xffef, a7: 0xfff0}
    expect: {t: [0x7400, 0x73ff, 0x73ff, 0x73ff], u: [0x7bff, 0x7bff, 0x7400, 0x7400], flags: inexact}
  - name: "S64 to FP16, RDN: the greatest and over half, and 6 more"
    given: {a0: 0xfff1, a1: 0xffffffffffffc005, a2: 0xffffffffffffc004, a3: 0xffffffffffffc003, a4: 0xffffffffffffbfff, a5: 0xffffffffffffbff8, a6: 0xffffffffffffbff7}
    run: &run2 scvtf.sd2fh a0, ->t; scvtf.sd2fh a1, ->t; scvtf.sd2fh a2, ->t; scvtf.sd2fh a3, ->t; scvtf.sd2fh a4, ->u; scvtf.sd2fh a5, ->u; scvtf.sd2fh a6, ->u
    expect: {t: [0xf400, 0xf400, 0xf400, 0x7bff], u: [0xf401, 0xf401, 0xf401], flags: inexact}
  - name: "S64 to FP16, RDN: a step past the greatest, and 6 more"
    given: {a0: 0x10000, a1: 0x10060, a2: 0xffffffffffff0011, a3: 0xffffffffffff0010, a4: 0xffffffffffff000f, a5: 0xffffffffffff0000, a6: 0xfffffffffffeffa0}
    run: *run2
    expect:
    - {t: [0xfc00, 0xfc00, 0x7bff, 0x7bff], u: [0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
    - {t: [0xfc00, 0xfc00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
- rule: Each type code chooses among four widths (S64 to FP16, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "S64 to FP16, RUP: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0xffffffffffffc005, a7: 0xffffffffffffc004}
    expect: {t: [0x7401, 0x7400, 0x7400, 0x7400], u: [0xf3ff, 0xf3ff, 0x7401, 0x7401], flags: inexact}
  - name: "S64 to FP16, RUP: minus all ones and over half, and 6 more"
    given: {a0: 0xffffffffffffc003, a1: 0xffffffffffffbfff, a2: 0xffffffffffffbff8, a3: 0xffffffffffffbff7, a4: 0xffffffffffff0011, a5: 0xffffffffffff0010, a6: 0xffffffffffff000f}
    run: *run2
    expect: {t: [0xf400, 0xf400, 0xf400, 0xf3ff], u: [0xfbff, 0xfbff, 0xfbff], flags: inexact}
  - name: "S64 to FP16, RUP: the greatest and under half, and 6 more"
    given: {a0: 0xffef, a1: 0xfff0, a2: 0xfff1, a3: 0x10000, a4: 0x10060, a5: 0xffffffffffff0000, a6: 0xfffffffffffeffa0}
    run: *run2
    expect:
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfbff, 0xfbff, 0x7c00], flags: overflow inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (S64 to FP16, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "S64 to FP16, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0xffef, a7: 0xfff0}
    expect: {t: [0x7400, 0x73ff, 0x73ff, 0x73ff], u: [0x7bff, 0x7bff, 0x7400, 0x7400], flags: inexact}
  - name: "S64 to FP16, RTZ: the greatest and over half, and 7 more"
    given: {a0: 0xfff1, a1: 0xffffffffffffc005, a2: 0xffffffffffffc004, a3: 0xffffffffffffc003, a4: 0xffffffffffffbfff, a5: 0xffffffffffffbff8, a6: 0xffffffffffffbff7, a7: 0xffffffffffff0011}
    expect: {t: [0xf3ff, 0xf3ff, 0xf3ff, 0x7bff], u: [0xfbff, 0xf400, 0xf400, 0xf400], flags: inexact}
  - name: "S64 to FP16, RTZ: minus the greatest and half, and 1 more"
    given: {a0: 0xffffffffffff0010, a1: 0xffffffffffff000f}
    run: scvtf.sd2fh a0, ->t; scvtf.sd2fh a1, ->t
    expect: {t: [0xfbff, 0xfbff], flags: inexact}
  - name: "S64 to FP16, RTZ: a step past the greatest, and 3 more"
    given: {a0: 0x10000, a1: 0x10060, a2: 0xffffffffffff0000, a3: 0xfffffffffffeffa0}
    run: *run1
    expect:
    - {t: [0xfbff, 0xfbff, 0x7bff, 0x7bff], flags: overflow inexact}
    - {t: [0xfc00, 0xfc00, 0x7c00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (S64 to E4M3, several at once)
  tags: [numeric-profile]
  run: &run3 |
    scvtf.sd2fb a0, ->t
    scvtf.sd2fb a1, ->t
    scvtf.sd2fb a2, ->t
    scvtf.sd2fb a3, ->t
    scvtf.sd2fb a4, ->u
    scvtf.sd2fb a5, ->u
    scvtf.sd2fb a6, ->u
    scvtf.sd2fb a7, ->u
  cases:
  - name: "S64 to E4M3: 0, and 7 more"
    given: {a1: 1, a2: -1, a3: 120, a4: 1, a5: 0x90, a6: 0x1c0, a7: -120}
    expect: {t: [111, 0xb8, 56, 0], u: [0xef, 126, 113, 56]}
  - name: "S64 to E4M3: minus even GRS 000, and 2 more"
    given: {a0: -1, a1: -144, a2: 0xfffffffffffffe40}
    run: scvtf.sd2fb a0, ->t; scvtf.sd2fb a1, ->t; scvtf.sd2fb a2, ->t
    expect: {t: [0xfe, 0xf1, 0xb8]}
  - name: "S64 to E4M3: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, a6: 0x97, a7: 0x98}
    expect: {t: [112, 112, 112, 111], u: [114, 113, 113, 112], flags: inexact}
  - name: "S64 to E4M3: odd GRS 101, and 7 more"
    given: {a0: 0x99, a1: -123, a2: -124, a3: -125, a4: -129, a5: -136, a6: -137, a7: -151}
    expect: {t: [0xf0, 0xf0, 0xef, 114], u: [0xf1, 0xf1, 0xf0, 0xf0], flags: inexact}
  - name: "S64 to E4M3: minus odd GRS 100, and 1 more"
    given: {a0: -152, a1: -153}
    run: scvtf.sd2fb a0, ->t; scvtf.sd2fb a1, ->t
    expect: {t: [0xf2, 0xf2], flags: inexact}
  - name: "S64 to E4M3: out of range, and 1 more"
    given: {a0: 0x220, a1: 0xfffffffffffffde0}
    run: scvtf.sd2fb a0, ->t; scvtf.sd2fb a1, ->t
    expect: {t: [127, 127], flags: overflow inexact}
- rule: Each type code chooses among four widths (S64 to E4M3, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "S64 to E4M3, RDN: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, a6: -123, a7: -124}
    run: *run3
    expect: {t: [112, 111, 111, 111], u: [0xf0, 0xf0, 112, 112], flags: inexact}
  - name: "S64 to E4M3, RDN: minus all ones and over half, and 3 more"
    given: {a0: -125, a1: -129, a2: -136, a3: -137}
    run: &run4 scvtf.sd2fb a0, ->t; scvtf.sd2fb a1, ->t; scvtf.sd2fb a2, ->t; scvtf.sd2fb a3, ->t
    expect: {t: [0xf1, 0xf1, 0xf1, 0xf0], flags: inexact}
- rule: Each type code chooses among four widths (S64 to E4M3, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "S64 to E4M3, RUP: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, a6: -123, a7: -124}
    run: *run3
    expect: {t: [113, 112, 112, 112], u: [0xef, 0xef, 113, 113], flags: inexact}
  - name: "S64 to E4M3, RUP: minus all ones and over half, and 3 more"
    given: {a0: -125, a1: -129, a2: -136, a3: -137}
    run: *run4
    expect: {t: [0xf0, 0xf0, 0xf0, 0xef], flags: inexact}
- rule: Each type code chooses among four widths (S64 to E4M3, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "S64 to E4M3, RTZ: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, a6: -123, a7: -124}
    run: *run3
    expect: {t: [112, 111, 111, 111], u: [0xef, 0xef, 112, 112], flags: inexact}
  - name: "S64 to E4M3, RTZ: minus all ones and over half, and 3 more"
    given: {a0: -125, a1: -129, a2: -136, a3: -137}
    run: *run4
    expect: {t: [0xf0, 0xf0, 0xf0, 0xef], flags: inexact}
- rule: Each type code chooses among four widths (S32 to FP16, several at once)
  tags: [numeric-profile]
  run: &run5 |
    scvtf.sw2fh a0, ->t
    scvtf.sw2fh a1, ->t
    scvtf.sw2fh a2, ->t
    scvtf.sw2fh a3, ->t
    scvtf.sw2fh a4, ->u
    scvtf.sw2fh a5, ->u
    scvtf.sw2fh a6, ->u
    scvtf.sw2fh a7, ->u
  cases:
  - name: "S32 to FP16: 0, and 7 more"
    given: {a1: 1, a2: 0xffffffff, a3: 0x3ff8, a4: 1, a5: 0x4010, a6: 0xffe0, a7: 0xffffc008}
    expect: {t: [0x73ff, 0xbc00, 0x3c00, 0], u: [0xf3ff, 0x7bff, 0x7401, 0x3c00]}
  - name: "S32 to FP16: minus even GRS 000, and 2 more"
    given: {a0: 0xffffffff, a1: 0xffffbff0, a2: 0xffff0020}
    run: scvtf.sw2fh a0, ->t; scvtf.sw2fh a1, ->t; scvtf.sw2fh a2, ->t
    expect: {t: [0xfbff, 0xf401, 0xbc00]}
  - name: "S32 to FP16: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0x4017, a7: 0x4018}
    expect: {t: [0x7400, 0x7400, 0x7400, 0x73ff], u: [0x7402, 0x7401, 0x7401, 0x7400], flags: inexact}
  - name: "S32 to FP16: odd GRS 101, and 7 more"
    given: {a0: 0x4019, a1: 0xffef, a2: 0xffffc005, a3: 0xffffc004, a4: 0xffffc003, a5: 0xffffbfff, a6: 0xffffbff8, a7: 0xffffbff7}
    expect: {t: [0xf400, 0xf3ff, 0x7bff, 0x7402], u: [0xf401, 0xf400, 0xf400, 0xf400], flags: inexact}
  - name: "S32 to FP16: minus odd GRS 011, and 3 more"
    given: {a0: 0xffffbfe9, a1: 0xffffbfe8, a2: 0xffffbfe7, a3: 0xffff0011}
    run: &run6 scvtf.sw2fh a0, ->t; scvtf.sw2fh a1, ->t; scvtf.sw2fh a2, ->t; scvtf.sw2fh a3, ->t
    expect: {t: [0xfbff, 0xf402, 0xf402, 0xf401], flags: inexact}
  - name: "S32 to FP16: the greatest and half, and 7 more"
    given: {a0: 0xfff0, a1: 0xfff1, a2: 0x10000, a3: 0x10060, a4: 0xffff0010, a5: 0xffff000f, a6: 0xffff0000, a7: 0xfffeffa0}
    expect: {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
- rule: Each type code chooses among four widths (S32 to FP16, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: &run7 scvtf.sw2fh a0, ->t; scvtf.sw2fh a1, ->t; scvtf.sw2fh a2, ->t; scvtf.sw2fh a3, ->t; scvtf.sw2fh a4, ->u; scvtf.sw2fh a5, ->u; scvtf.sw2fh a6, ->u
  cases:
  - name: "S32 to FP16, RDN: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0xffef, a7: 0xfff0}
    run: *run5
    expect: {t: [0x7400, 0x73ff, 0x73ff, 0x73ff], u: [0x7bff, 0x7bff, 0x7400, 0x7400], flags: inexact}
  - name: "S32 to FP16, RDN: the greatest and over half, and 6 more"
    given: {a0: 0xfff1, a1: 0xffffc005, a2: 0xffffc004, a3: 0xffffc003, a4: 0xffffbfff, a5: 0xffffbff8, a6: 0xffffbff7}
    expect: {t: [0xf400, 0xf400, 0xf400, 0x7bff], u: [0xf401, 0xf401, 0xf401], flags: inexact}
  - name: "S32 to FP16, RDN: a step past the greatest, and 6 more"
    given: {a0: 0x10000, a1: 0x10060, a2: 0xffff0011, a3: 0xffff0010, a4: 0xffff000f, a5: 0xffff0000, a6: 0xfffeffa0}
    expect:
    - {t: [0xfc00, 0xfc00, 0x7bff, 0x7bff], u: [0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
    - {t: [0xfc00, 0xfc00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
- rule: Each type code chooses among four widths (S32 to FP16, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run7
  cases:
  - name: "S32 to FP16, RUP: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0xffffc005, a7: 0xffffc004}
    run: *run5
    expect: {t: [0x7401, 0x7400, 0x7400, 0x7400], u: [0xf3ff, 0xf3ff, 0x7401, 0x7401], flags: inexact}
  - name: "S32 to FP16, RUP: minus all ones and over half, and 6 more"
    given: {a0: 0xffffc003, a1: 0xffffbfff, a2: 0xffffbff8, a3: 0xffffbff7, a4: 0xffff0011, a5: 0xffff0010, a6: 0xffff000f}
    expect: {t: [0xf400, 0xf400, 0xf400, 0xf3ff], u: [0xfbff, 0xfbff, 0xfbff], flags: inexact}
  - name: "S32 to FP16, RUP: the greatest and under half, and 6 more"
    given: {a0: 0xffef, a1: 0xfff0, a2: 0xfff1, a3: 0x10000, a4: 0x10060, a5: 0xffff0000, a6: 0xfffeffa0}
    expect:
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfbff, 0xfbff, 0x7c00], flags: overflow inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (S32 to FP16, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run5
  cases:
  - name: "S32 to FP16, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0xffef, a7: 0xfff0}
    expect: {t: [0x7400, 0x73ff, 0x73ff, 0x73ff], u: [0x7bff, 0x7bff, 0x7400, 0x7400], flags: inexact}
  - name: "S32 to FP16, RTZ: the greatest and over half, and 7 more"
    given: {a0: 0xfff1, a1: 0xffffc005, a2: 0xffffc004, a3: 0xffffc003, a4: 0xffffbfff, a5: 0xffffbff8, a6: 0xffffbff7, a7: 0xffff0011}
    expect: {t: [0xf3ff, 0xf3ff, 0xf3ff, 0x7bff], u: [0xfbff, 0xf400, 0xf400, 0xf400], flags: inexact}
  - name: "S32 to FP16, RTZ: minus the greatest and half, and 1 more"
    given: {a0: 0xffff0010, a1: 0xffff000f}
    run: scvtf.sw2fh a0, ->t; scvtf.sw2fh a1, ->t
    expect: {t: [0xfbff, 0xfbff], flags: inexact}
  - name: "S32 to FP16, RTZ: a step past the greatest, and 3 more"
    given: {a0: 0x10000, a1: 0x10060, a2: 0xffff0000, a3: 0xfffeffa0}
    run: *run6
    expect:
    - {t: [0xfbff, 0xfbff, 0x7bff, 0x7bff], flags: overflow inexact}
    - {t: [0xfc00, 0xfc00, 0x7c00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (S32 to E4M3, several at once)
  tags: [numeric-profile]
  run: &run8 |
    scvtf.sw2fb a0, ->t
    scvtf.sw2fb a1, ->t
    scvtf.sw2fb a2, ->t
    scvtf.sw2fb a3, ->t
    scvtf.sw2fb a4, ->u
    scvtf.sw2fb a5, ->u
    scvtf.sw2fb a6, ->u
    scvtf.sw2fb a7, ->u
  cases:
  - name: "S32 to E4M3: 0, and 7 more"
    given: {a1: 1, a2: 0xffffffff, a3: 120, a4: 1, a5: 0x90, a6: 0x1c0, a7: 0xffffff88}
    expect: {t: [111, 0xb8, 56, 0], u: [0xef, 126, 113, 56]}
  - name: "S32 to E4M3: minus even GRS 000, and 2 more"
    given: {a0: 0xffffffff, a1: 0xffffff70, a2: 0xfffffe40}
    run: scvtf.sw2fb a0, ->t; scvtf.sw2fb a1, ->t; scvtf.sw2fb a2, ->t
    expect: {t: [0xfe, 0xf1, 0xb8]}
  - name: "S32 to E4M3: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, a6: 0x97, a7: 0x98}
    expect: {t: [112, 112, 112, 111], u: [114, 113, 113, 112], flags: inexact}
  - name: "S32 to E4M3: odd GRS 101, and 7 more"
    given: {a0: 0x99, a1: 0xffffff85, a2: 0xffffff84, a3: 0xffffff83, a4: 0xffffff7f, a5: 0xffffff78, a6: 0xffffff77, a7: 0xffffff69}
    expect: {t: [0xf0, 0xf0, 0xef, 114], u: [0xf1, 0xf1, 0xf0, 0xf0], flags: inexact}
  - name: "S32 to E4M3: minus odd GRS 100, and 1 more"
    given: {a0: 0xffffff68, a1: 0xffffff67}
    run: scvtf.sw2fb a0, ->t; scvtf.sw2fb a1, ->t
    expect: {t: [0xf2, 0xf2], flags: inexact}
  - name: "S32 to E4M3: out of range, and 1 more"
    given: {a0: 0x220, a1: 0xfffffde0}
    run: scvtf.sw2fb a0, ->t; scvtf.sw2fb a1, ->t
    expect: {t: [127, 127], flags: overflow inexact}
- rule: Each type code chooses among four widths (S32 to E4M3, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "S32 to E4M3, RDN: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, a6: 0xffffff85, a7: 0xffffff84}
    run: *run8
    expect: {t: [112, 111, 111, 111], u: [0xf0, 0xf0, 112, 112], flags: inexact}
  - name: "S32 to E4M3, RDN: minus all ones and over half, and 3 more"
    given: {a0: 0xffffff83, a1: 0xffffff7f, a2: 0xffffff78, a3: 0xffffff77}
    run: &run9 scvtf.sw2fb a0, ->t; scvtf.sw2fb a1, ->t; scvtf.sw2fb a2, ->t; scvtf.sw2fb a3, ->t
    expect: {t: [0xf1, 0xf1, 0xf1, 0xf0], flags: inexact}
- rule: Each type code chooses among four widths (S32 to E4M3, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "S32 to E4M3, RUP: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, a6: 0xffffff85, a7: 0xffffff84}
    run: *run8
    expect: {t: [113, 112, 112, 112], u: [0xef, 0xef, 113, 113], flags: inexact}
  - name: "S32 to E4M3, RUP: minus all ones and over half, and 3 more"
    given: {a0: 0xffffff83, a1: 0xffffff7f, a2: 0xffffff78, a3: 0xffffff77}
    run: *run9
    expect: {t: [0xf0, 0xf0, 0xf0, 0xef], flags: inexact}
- rule: Each type code chooses among four widths (S32 to E4M3, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "S32 to E4M3, RTZ: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, a6: 0xffffff85, a7: 0xffffff84}
    run: *run8
    expect: {t: [112, 111, 111, 111], u: [0xef, 0xef, 112, 112], flags: inexact}
  - name: "S32 to E4M3, RTZ: minus all ones and over half, and 3 more"
    given: {a0: 0xffffff83, a1: 0xffffff7f, a2: 0xffffff78, a3: 0xffffff77}
    run: *run9
    expect: {t: [0xf0, 0xf0, 0xf0, 0xef], flags: inexact}
- rule: Each type code chooses among four widths (S16 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S16 to FP64: 0, and 4 more"
    given: {a0: 0xb0000, a1: 0x10001, a2: 0x1ffff, a3: 0x10001, a4: 0x1ffff}
    run: scvtf.sh2fd a0, ->t; scvtf.sh2fd a1, ->t; scvtf.sh2fd a2, ->t; scvtf.sh2fd a3, ->t; scvtf.sh2fd a4, ->u
    expect: {t: [0x3ff0000000000000, 0xbff0000000000000, 0x3ff0000000000000, 0], u: [0xbff0000000000000]}
- rule: Each type code chooses among four widths (S16 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S16 to FP32: 0, and 4 more"
    given: {a0: 0xc0000, a1: 1, a2: 0x2ffff, a3: 0xd0001, a4: 0xbffff}
    run: scvtf.sh2fs a0, ->t; scvtf.sh2fs a1, ->t; scvtf.sh2fs a2, ->t; scvtf.sh2fs a3, ->t; scvtf.sh2fs a4, ->u
    expect: {t: [0x3f800000, 0xbf800000, 0x3f800000, 0], u: [0xbf800000]}
- rule: Each type code chooses among four widths (S16 to FP16, several at once)
  tags: [numeric-profile]
  run: &run10 |
    scvtf.sh2fh a0, ->t
    scvtf.sh2fh a1, ->t
    scvtf.sh2fh a2, ->t
    scvtf.sh2fh a3, ->t
    scvtf.sh2fh a4, ->u
    scvtf.sh2fh a5, ->u
    scvtf.sh2fh a6, ->u
    scvtf.sh2fh a7, ->u
  cases:
  - name: "S16 to FP16: 0, and 7 more"
    given: {a0: 0x90000, a1: 0xf0001, a2: 0x8ffff, a3: 0x11ffc, a4: 1, a5: 0xf2008, a6: 0x1c008, a7: 0x4ffff}
    expect: {t: [0x6fff, 0xbc00, 0x3c00, 0], u: [0xbc00, 0xf3ff, 0x7001, 0x3c00]}
  - name: "S16 to FP16: minus odd GRS 000"
    given: {a0: 0xbbff0}
    run: scvtf.sh2fh a0, ->t
    expect: {t: [0xf401]}
  - name: "S16 to FP16: all ones and under half, and 7 more"
    given: {a0: 0x51ffd, a1: 0x71ffe, a2: 0xa1fff, a3: 0x2001, a4: 0x62004, a5: 0x52005, a6: 0x4200b, a7: 0x2200c}
    expect: {t: [0x7000, 0x7000, 0x7000, 0x6fff], u: [0x7002, 0x7001, 0x7001, 0x7000], flags: inexact}
  - name: "S16 to FP16: odd GRS 101, and 7 more"
    given: {a0: 0xb200d, a1: 0xdc005, a2: 0xec004, a3: 0xac003, a4: 0xfbfff, a5: 0x4bff8, a6: 0x6bff7, a7: 0xfbfe9}
    expect: {t: [0xf400, 0xf400, 0xf3ff, 0x7002], u: [0xf401, 0xf401, 0xf400, 0xf400], flags: inexact}
  - name: "S16 to FP16: minus odd GRS 100, and 1 more"
    given: {a0: 0xbfe8, a1: 0x6bfe7}
    run: scvtf.sh2fh a0, ->t; scvtf.sh2fh a1, ->t
    expect: {t: [0xf402, 0xf402], flags: inexact}
- rule: Each type code chooses among four widths (S16 to FP16, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "S16 to FP16, RDN: all ones and under half, and 7 more"
    given: {a0: 0x51ffd, a1: 0x71ffe, a2: 0xa1fff, a3: 0x2001, a4: 0x62004, a5: 0x52005, a6: 0xdc005, a7: 0xec004}
    run: *run10
    expect: {t: [0x7000, 0x6fff, 0x6fff, 0x6fff], u: [0xf400, 0xf400, 0x7000, 0x7000], flags: inexact}
  - name: "S16 to FP16, RDN: minus all ones and over half, and 3 more"
    given: {a0: 0xac003, a1: 0xfbfff, a2: 0x4bff8, a3: 0x6bff7}
    run: &run11 scvtf.sh2fh a0, ->t; scvtf.sh2fh a1, ->t; scvtf.sh2fh a2, ->t; scvtf.sh2fh a3, ->t
    expect: {t: [0xf401, 0xf401, 0xf401, 0xf400], flags: inexact}
- rule: Each type code chooses among four widths (S16 to FP16, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "S16 to FP16, RUP: all ones and under half, and 7 more"
    given: {a0: 0x51ffd, a1: 0x71ffe, a2: 0xa1fff, a3: 0x2001, a4: 0x62004, a5: 0x52005, a6: 0xdc005, a7: 0xec004}
    run: *run10
    expect: {t: [0x7001, 0x7000, 0x7000, 0x7000], u: [0xf3ff, 0xf3ff, 0x7001, 0x7001], flags: inexact}
  - name: "S16 to FP16, RUP: minus all ones and over half, and 3 more"
    given: {a0: 0xac003, a1: 0xfbfff, a2: 0x4bff8, a3: 0x6bff7}
    run: *run11
    expect: {t: [0xf400, 0xf400, 0xf400, 0xf3ff], flags: inexact}
- rule: Each type code chooses among four widths (S16 to FP16, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "S16 to FP16, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x51ffd, a1: 0x71ffe, a2: 0xa1fff, a3: 0x2001, a4: 0x62004, a5: 0x52005, a6: 0xdc005, a7: 0xec004}
    run: *run10
    expect: {t: [0x7000, 0x6fff, 0x6fff, 0x6fff], u: [0xf3ff, 0xf3ff, 0x7000, 0x7000], flags: inexact}
  - name: "S16 to FP16, RTZ: minus all ones and over half, and 3 more"
    given: {a0: 0xac003, a1: 0xfbfff, a2: 0x4bff8, a3: 0x6bff7}
    run: *run11
    expect: {t: [0xf400, 0xf400, 0xf400, 0xf3ff], flags: inexact}
- rule: Each type code chooses among four widths (S16 to E4M3, several at once)
  tags: [numeric-profile]
  run: &run12 |
    scvtf.sh2fb a0, ->t
    scvtf.sh2fb a1, ->t
    scvtf.sh2fb a2, ->t
    scvtf.sh2fb a3, ->t
    scvtf.sh2fb a4, ->u
    scvtf.sh2fb a5, ->u
    scvtf.sh2fb a6, ->u
    scvtf.sh2fb a7, ->u
  cases:
  - name: "S16 to E4M3: 0, and 7 more"
    given: {a0: 0x20000, a1: 0x50001, a2: 0x6ffff, a3: 0x80078, a4: 1, a5: 0xe0090, a6: 0x801c0, a7: 0xfff88}
    expect: {t: [111, 0xb8, 56, 0], u: [0xef, 126, 113, 56]}
  - name: "S16 to E4M3: minus even GRS 000, and 2 more"
    given: {a0: 0xeffff, a1: 0x2ff70, a2: 0xcfe40}
    run: scvtf.sh2fb a0, ->t; scvtf.sh2fb a1, ->t; scvtf.sh2fb a2, ->t
    expect: {t: [0xfe, 0xf1, 0xb8]}
  - name: "S16 to E4M3: all ones and under half, and 7 more"
    given: {a0: 0x1007b, a1: 0x7007c, a2: 0x6007d, a3: 0x20081, a4: 0x40088, a5: 0xa0089, a6: 0x30097, a7: 0x80098}
    expect: {t: [112, 112, 112, 111], u: [114, 113, 113, 112], flags: inexact}
  - name: "S16 to E4M3: odd GRS 101, and 7 more"
    given: {a0: 0xe0099, a1: 0x8ff85, a2: 0x9ff84, a3: 0xff83, a4: 0xeff7f, a5: 0x7ff78, a6: 0xaff77, a7: 0xaff69}
    expect: {t: [0xf0, 0xf0, 0xef, 114], u: [0xf1, 0xf1, 0xf0, 0xf0], flags: inexact}
  - name: "S16 to E4M3: minus odd GRS 100, and 1 more"
    given: {a0: 0x9ff68, a1: 0xfff67}
    run: scvtf.sh2fb a0, ->t; scvtf.sh2fb a1, ->t
    expect: {t: [0xf2, 0xf2], flags: inexact}
  - name: "S16 to E4M3: out of range, and 1 more"
    given: {a0: 0x40220, a1: 0x9fde0}
    run: scvtf.sh2fb a0, ->t; scvtf.sh2fb a1, ->t
    expect: {t: [127, 127], flags: overflow inexact}
- rule: Each type code chooses among four widths (S16 to E4M3, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "S16 to E4M3, RDN: all ones and under half, and 7 more"
    given: {a0: 0x1007b, a1: 0x7007c, a2: 0x6007d, a3: 0x20081, a4: 0x40088, a5: 0xa0089, a6: 0x8ff85, a7: 0x9ff84}
    run: *run12
    expect: {t: [112, 111, 111, 111], u: [0xf0, 0xf0, 112, 112], flags: inexact}
  - name: "S16 to E4M3, RDN: minus all ones and over half, and 3 more"
    given: {a0: 0xff83, a1: 0xeff7f, a2: 0x7ff78, a3: 0xaff77}
    run: &run13 scvtf.sh2fb a0, ->t; scvtf.sh2fb a1, ->t; scvtf.sh2fb a2, ->t; scvtf.sh2fb a3, ->t
    expect: {t: [0xf1, 0xf1, 0xf1, 0xf0], flags: inexact}
- rule: Each type code chooses among four widths (S16 to E4M3, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "S16 to E4M3, RUP: all ones and under half, and 7 more"
    given: {a0: 0x1007b, a1: 0x7007c, a2: 0x6007d, a3: 0x20081, a4: 0x40088, a5: 0xa0089, a6: 0x8ff85, a7: 0x9ff84}
    run: *run12
    expect: {t: [113, 112, 112, 112], u: [0xef, 0xef, 113, 113], flags: inexact}
  - name: "S16 to E4M3, RUP: minus all ones and over half, and 3 more"
    given: {a0: 0xff83, a1: 0xeff7f, a2: 0x7ff78, a3: 0xaff77}
    run: *run13
    expect: {t: [0xf0, 0xf0, 0xf0, 0xef], flags: inexact}
- rule: Each type code chooses among four widths (S16 to E4M3, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "S16 to E4M3, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x1007b, a1: 0x7007c, a2: 0x6007d, a3: 0x20081, a4: 0x40088, a5: 0xa0089, a6: 0x8ff85, a7: 0x9ff84}
    run: *run12
    expect: {t: [112, 111, 111, 111], u: [0xef, 0xef, 112, 112], flags: inexact}
  - name: "S16 to E4M3, RTZ: minus all ones and over half, and 3 more"
    given: {a0: 0xff83, a1: 0xeff7f, a2: 0x7ff78, a3: 0xaff77}
    run: *run13
    expect: {t: [0xf0, 0xf0, 0xf0, 0xef], flags: inexact}
- rule: Each type code chooses among four widths (S8 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S8 to FP64: 0, and 4 more"
    given: {a0: 0x900, a1: 1, a2: 0x1ff, a3: 0x701, a4: 0x9ff}
    run: scvtf.sb2fd a0, ->t; scvtf.sb2fd a1, ->t; scvtf.sb2fd a2, ->t; scvtf.sb2fd a3, ->t; scvtf.sb2fd a4, ->u
    expect: {t: [0x3ff0000000000000, 0xbff0000000000000, 0x3ff0000000000000, 0], u: [0xbff0000000000000]}
- rule: Each type code chooses among four widths (S8 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S8 to FP32: 0, and 4 more"
    given: {a0: 0x100, a1: 0xc01, a2: 0xcff, a3: 0x401, a4: 0xbff}
    run: scvtf.sb2fs a0, ->t; scvtf.sb2fs a1, ->t; scvtf.sb2fs a2, ->t; scvtf.sb2fs a3, ->t; scvtf.sb2fs a4, ->u
    expect: {t: [0x3f800000, 0xbf800000, 0x3f800000, 0], u: [0xbf800000]}
- rule: Each type code chooses among four widths (S8 to FP16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S8 to FP16: 0, and 4 more"
    given: {a0: 0xe00, a1: 0xc01, a2: 0x8ff, a3: 0x101, a4: 0xdff}
    run: scvtf.sb2fh a0, ->t; scvtf.sb2fh a1, ->t; scvtf.sb2fh a2, ->t; scvtf.sb2fh a3, ->t; scvtf.sb2fh a4, ->u
    expect: {t: [0x3c00, 0xbc00, 0x3c00, 0], u: [0xbc00]}
- rule: Each type code chooses among four widths (S8 to E4M3, several at once)
  tags: [numeric-profile]
  run: &run14 |
    scvtf.sb2fb a0, ->t
    scvtf.sb2fb a1, ->t
    scvtf.sb2fb a2, ->t
    scvtf.sb2fb a3, ->t
    scvtf.sb2fb a4, ->u
    scvtf.sb2fb a5, ->u
    scvtf.sb2fb a6, ->u
    scvtf.sb2fb a7, ->u
  cases:
  - name: "S8 to E4M3: 0, and 7 more"
    given: {a0: 0x400, a1: 0x701, a2: 0xff, a3: 30, a4: 0x601, a5: 0xf24, a6: 0x3c4, a7: 0x9ff}
    expect: {t: [95, 0xb8, 56, 0], u: [0xb8, 0xe7, 97, 56]}
  - name: "S8 to E4M3: minus odd GRS 000"
    given: {a0: 0x6b8}
    run: scvtf.sb2fb a0, ->t
    expect: {t: [0xe9]}
  - name: "S8 to E4M3: all ones and under half, and 7 more"
    given: {a0: 0xa3d, a1: 0x21f, a2: 0x93f, a3: 0x541, a4: 0xc22, a5: 69, a6: 0xa4b, a7: 0x126}
    expect: {t: [104, 104, 96, 103], u: [98, 105, 105, 96], flags: inexact}
  - name: "S8 to E4M3: odd GRS 101, and 7 more"
    given: {a0: 0xb4d, a1: 0x2c3, a2: 0xec2, a3: 0x9c1, a4: 0x8bf, a5: 0x6bc, a6: 0xcbb, a7: 0xcb5}
    expect: {t: [0xe8, 0xe8, 0xe7, 106], u: [0xe9, 0xe9, 0xe8, 0xe8], flags: inexact}
  - name: "S8 to E4M3: minus odd GRS 100, and 1 more"
    given: {a0: 0xfb4, a1: 0x1b3}
    run: scvtf.sb2fb a0, ->t; scvtf.sb2fb a1, ->t
    expect: {t: [0xea, 0xea], flags: inexact}
- rule: Each type code chooses among four widths (S8 to E4M3, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "S8 to E4M3, RDN: all ones and under half, and 7 more"
    given: {a0: 0xa3d, a1: 0x21f, a2: 0x93f, a3: 0x541, a4: 0xc22, a5: 69, a6: 0x2c3, a7: 0xec2}
    run: *run14
    expect: {t: [104, 103, 95, 103], u: [0xe8, 0xe8, 104, 96], flags: inexact}
  - name: "S8 to E4M3, RDN: minus all ones and over half, and 3 more"
    given: {a0: 0x9c1, a1: 0x8bf, a2: 0x6bc, a3: 0xcbb}
    run: &run15 scvtf.sb2fb a0, ->t; scvtf.sb2fb a1, ->t; scvtf.sb2fb a2, ->t; scvtf.sb2fb a3, ->t
    expect: {t: [0xe9, 0xe9, 0xe9, 0xe8], flags: inexact}
- rule: Each type code chooses among four widths (S8 to E4M3, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "S8 to E4M3, RUP: all ones and under half, and 7 more"
    given: {a0: 0xa3d, a1: 0x21f, a2: 0x93f, a3: 0x541, a4: 0xc22, a5: 69, a6: 0x2c3, a7: 0xec2}
    run: *run14
    expect: {t: [105, 104, 96, 104], u: [0xe7, 0xe7, 105, 97], flags: inexact}
  - name: "S8 to E4M3, RUP: minus all ones and over half, and 3 more"
    given: {a0: 0x9c1, a1: 0x8bf, a2: 0x6bc, a3: 0xcbb}
    run: *run15
    expect: {t: [0xe8, 0xe8, 0xe8, 0xe7], flags: inexact}
- rule: Each type code chooses among four widths (S8 to E4M3, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "S8 to E4M3, RTZ: all ones and under half, and 7 more"
    given: {a0: 0xa3d, a1: 0x21f, a2: 0x93f, a3: 0x541, a4: 0xc22, a5: 69, a6: 0x2c3, a7: 0xec2}
    run: *run14
    expect: {t: [104, 103, 95, 103], u: [0xe7, 0xe7, 104, 96], flags: inexact}
  - name: "S8 to E4M3, RTZ: minus all ones and over half, and 3 more"
    given: {a0: 0x9c1, a1: 0x8bf, a2: 0x6bc, a3: 0xcbb}
    run: *run15
    expect: {t: [0xe8, 0xe8, 0xe8, 0xe7], flags: inexact}
