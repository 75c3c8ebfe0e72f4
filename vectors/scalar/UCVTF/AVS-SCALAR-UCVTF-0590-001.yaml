id: AVS-SCALAR-UCVTF-0590-001
summary: UCVTF in 0.59.0
instruction: UCVTF
origin: avs fill, with the model's results
from: 0.59.0
run: ucvtf.ud2fb a0, ->t; ucvtf.ud2fb a1, ->t; ucvtf.ud2fb a2, ->t; ucvtf.ud2fb a3, ->t; ucvtf.ud2fb a4, ->u; ucvtf.ud2fb a5, ->u
expect: {fault: IllegalInstruction}
cases:
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a1: -91}
  cases:
  - name: DstType of 4
    given: {a0: 0xebcad23ac372923c}
    run: 0x200171eb
  - name: DstType of 5
    given: {a0: 0xe7458cfbba75c845}
    run: 0x280171eb
  - name: DstType of 6
    given: {a0: 0x315226bac04ccb4e}
    run: 0x300171eb
  - name: DstType of 7
    given: {a0: 0xf8bbbc02}
    run: 0x3a0171eb
  - name: DstType of 8
    given: {a0: 0x3a49d30eac08db03}
    run: 0x400171eb
  - name: DstType of 9
    given: {a0: 0x27610b08aca38cbe}
    run: 0x480171eb
  - name: DstType of 10
    given: {a0: 0x78a084a759c788e8}
    run: 0x500171eb
  - name: DstType of 11
    given: {a0: 0xbcaf5bb42ce56383}
    run: 0x580171eb
  - name: DstType of 12
    given: {a0: 0x4b4c35de}
    run: 0x620171eb
  - name: DstType of 13
    given: {a0: 0x3bacbe46114def61}
    run: 0x680171eb
  - name: DstType of 14
    given: {a0: 0x792ffa26}
    run: 0x720171eb
- rule: Each type code chooses among four widths (U64 to FP16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP16: 0, and 5 more"
    given: {a1: 1, a2: 0x3ff8, a3: 1, a4: 0x4010, a5: 0xffe0}
    run: &run1 ucvtf.ud2fh a0, ->t; ucvtf.ud2fh a1, ->t; ucvtf.ud2fh a2, ->t; ucvtf.ud2fh a3, ->t; ucvtf.ud2fh a4, ->u; ucvtf.ud2fh a5, ->u
    expect: {t: [0x3c00, 0x73ff, 0x3c00, 0], u: [0x7bff, 0x7401]}
  - name: "U64 to FP16: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0x4017, a7: 0x4018}
    run: &run2 |
      ucvtf.ud2fh a0, ->t
      ucvtf.ud2fh a1, ->t
      ucvtf.ud2fh a2, ->t
      ucvtf.ud2fh a3, ->t
      ucvtf.ud2fh a4, ->u
      ucvtf.ud2fh a5, ->u
      ucvtf.ud2fh a6, ->u
      ucvtf.ud2fh a7, ->u
    expect: {t: [0x7400, 0x7400, 0x7400, 0x73ff], u: [0x7402, 0x7401, 0x7401, 0x7400], flags: inexact}
  - name: "U64 to FP16: odd GRS 101, and 1 more"
    given: {a0: 0x4019, a1: 0xffef}
    run: ucvtf.ud2fh a0, ->t; ucvtf.ud2fh a1, ->t
    expect: {t: [0x7bff, 0x7402], flags: inexact}
  - name: "U64 to FP16: the greatest and half, and 3 more"
    given: {a0: 0xfff0, a1: 0xfff1, a2: 0x10000, a3: 0x10060}
    run: ucvtf.ud2fh a0, ->t; ucvtf.ud2fh a1, ->t; ucvtf.ud2fh a2, ->t; ucvtf.ud2fh a3, ->t
    expect: {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (U64 to FP16, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "U64 to FP16, RDN: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0xffef, a7: 0xfff0}
    run: *run2
    expect: {t: [0x7400, 0x73ff, 0x73ff, 0x73ff], u: [0x7bff, 0x7bff, 0x7400, 0x7400], flags: inexact}
  - name: "U64 to FP16, RDN: the greatest and over half"
    given: {a0: 0xfff1}
    run: ucvtf.ud2fh a0, ->t
    expect: {t: [0x7bff], flags: inexact}
  - name: "U64 to FP16, RDN: a step past the greatest, and 1 more"
    given: {a0: 0x10000, a1: 0x10060}
    run: ucvtf.ud2fh a0, ->t; ucvtf.ud2fh a1, ->t
    expect:
    - {t: [0x7bff, 0x7bff], flags: overflow inexact}
    - {t: [0x7c00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (U64 to FP16, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "U64 to FP16, RUP: all ones and under half, and 5 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009}
    run: *run1
    expect: {t: [0x7401, 0x7400, 0x7400, 0x7400], u: [0x7401, 0x7401], flags: inexact}
  - name: "U64 to FP16, RUP: the greatest and under half, and 4 more"
    given: {a0: 0xffef, a1: 0xfff0, a2: 0xfff1, a3: 0x10000, a4: 0x10060}
    run: ucvtf.ud2fh a0, ->t; ucvtf.ud2fh a1, ->t; ucvtf.ud2fh a2, ->t; ucvtf.ud2fh a3, ->t; ucvtf.ud2fh a4, ->u
    expect: {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (U64 to FP16, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "U64 to FP16, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0xffef, a7: 0xfff0}
    run: *run2
    expect: {t: [0x7400, 0x73ff, 0x73ff, 0x73ff], u: [0x7bff, 0x7bff, 0x7400, 0x7400], flags: inexact}
  - name: "U64 to FP16, RTZ: the greatest and over half"
    given: {a0: 0xfff1}
    run: ucvtf.ud2fh a0, ->t
    expect: {t: [0x7bff], flags: inexact}
  - name: "U64 to FP16, RTZ: a step past the greatest, and 1 more"
    given: {a0: 0x10000, a1: 0x10060}
    run: ucvtf.ud2fh a0, ->t; ucvtf.ud2fh a1, ->t
    expect:
    - {t: [0x7bff, 0x7bff], flags: overflow inexact}
    - {t: [0x7c00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (U64 to E4M3, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to E4M3: 0, and 5 more"
    given: {a1: 1, a2: 120, a3: 1, a4: 0x90, a5: 0x1c0}
    expect: {t: [56, 111, 56, 0], u: [126, 113]}
  - name: "U64 to E4M3: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, a6: 0x97, a7: 0x98}
    run: |
      ucvtf.ud2fb a0, ->t
      ucvtf.ud2fb a1, ->t
      ucvtf.ud2fb a2, ->t
      ucvtf.ud2fb a3, ->t
      ucvtf.ud2fb a4, ->u
      ucvtf.ud2fb a5, ->u
      ucvtf.ud2fb a6, ->u
      ucvtf.ud2fb a7, ->u
    expect: {t: [112, 112, 112, 111], u: [114, 113, 113, 112], flags: inexact}
  - name: "U64 to E4M3: odd GRS 101"
    given: {a0: 0x99}
    run: ucvtf.ud2fb a0, ->t
    expect: {t: [114], flags: inexact}
  - name: "U64 to E4M3: out of range"
    given: {a0: 0x220}
    run: ucvtf.ud2fb a0, ->t
    expect: {t: [127], flags: overflow inexact}
- rule: Each type code chooses among four widths (U64 to E4M3, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to E4M3, RDN: all ones and under half, and 5 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, rounding: RDN}
    expect: {t: [112, 111, 111, 111], u: [112, 112], flags: inexact}
- rule: Each type code chooses among four widths (U64 to E4M3, RUP, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to E4M3, RUP: all ones and under half, and 5 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, rounding: RUP}
    expect: {t: [113, 112, 112, 112], u: [113, 113], flags: inexact}
- rule: Each type code chooses among four widths (U64 to E4M3, RTZ, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to E4M3, RTZ: all ones and under half, and 5 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, rounding: RTZ}
    expect: {t: [112, 111, 111, 111], u: [112, 112], flags: inexact}
- rule: Each type code chooses among four widths (U32 to FP16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP16: 0, and 5 more"
    given: {a1: 1, a2: 0x3ff8, a3: 1, a4: 0x4010, a5: 0xffe0}
    run: &run3 ucvtf.uw2fh a0, ->t; ucvtf.uw2fh a1, ->t; ucvtf.uw2fh a2, ->t; ucvtf.uw2fh a3, ->t; ucvtf.uw2fh a4, ->u; ucvtf.uw2fh a5, ->u
    expect: {t: [0x3c00, 0x73ff, 0x3c00, 0], u: [0x7bff, 0x7401]}
  - name: "U32 to FP16: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0x4017, a7: 0x4018}
    run: &run4 |
      ucvtf.uw2fh a0, ->t
      ucvtf.uw2fh a1, ->t
      ucvtf.uw2fh a2, ->t
      ucvtf.uw2fh a3, ->t
      ucvtf.uw2fh a4, ->u
      ucvtf.uw2fh a5, ->u
      ucvtf.uw2fh a6, ->u
      ucvtf.uw2fh a7, ->u
    expect: {t: [0x7400, 0x7400, 0x7400, 0x73ff], u: [0x7402, 0x7401, 0x7401, 0x7400], flags: inexact}
  - name: "U32 to FP16: odd GRS 101, and 1 more"
    given: {a0: 0x4019, a1: 0xffef}
    run: ucvtf.uw2fh a0, ->t; ucvtf.uw2fh a1, ->t
    expect: {t: [0x7bff, 0x7402], flags: inexact}
  - name: "U32 to FP16: the greatest and half, and 3 more"
    given: {a0: 0xfff0, a1: 0xfff1, a2: 0x10000, a3: 0x10060}
    run: ucvtf.uw2fh a0, ->t; ucvtf.uw2fh a1, ->t; ucvtf.uw2fh a2, ->t; ucvtf.uw2fh a3, ->t
    expect: {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (U32 to FP16, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "U32 to FP16, RDN: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0xffef, a7: 0xfff0}
    run: *run4
    expect: {t: [0x7400, 0x73ff, 0x73ff, 0x73ff], u: [0x7bff, 0x7bff, 0x7400, 0x7400], flags: inexact}
  - name: "U32 to FP16, RDN: the greatest and over half"
    given: {a0: 0xfff1}
    run: ucvtf.uw2fh a0, ->t
    expect: {t: [0x7bff], flags: inexact}
  - name: "U32 to FP16, RDN: a step past the greatest, and 1 more"
    given: {a0: 0x10000, a1: 0x10060}
    run: ucvtf.uw2fh a0, ->t; ucvtf.uw2fh a1, ->t
    expect:
    - {t: [0x7bff, 0x7bff], flags: overflow inexact}
    - {t: [0x7c00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (U32 to FP16, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "U32 to FP16, RUP: all ones and under half, and 5 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009}
    run: *run3
    expect: {t: [0x7401, 0x7400, 0x7400, 0x7400], u: [0x7401, 0x7401], flags: inexact}
  - name: "U32 to FP16, RUP: the greatest and under half, and 4 more"
    given: {a0: 0xffef, a1: 0xfff0, a2: 0xfff1, a3: 0x10000, a4: 0x10060}
    run: ucvtf.uw2fh a0, ->t; ucvtf.uw2fh a1, ->t; ucvtf.uw2fh a2, ->t; ucvtf.uw2fh a3, ->t; ucvtf.uw2fh a4, ->u
    expect: {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (U32 to FP16, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "U32 to FP16, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4008, a5: 0x4009, a6: 0xffef, a7: 0xfff0}
    run: *run4
    expect: {t: [0x7400, 0x73ff, 0x73ff, 0x73ff], u: [0x7bff, 0x7bff, 0x7400, 0x7400], flags: inexact}
  - name: "U32 to FP16, RTZ: the greatest and over half"
    given: {a0: 0xfff1}
    run: ucvtf.uw2fh a0, ->t
    expect: {t: [0x7bff], flags: inexact}
  - name: "U32 to FP16, RTZ: a step past the greatest, and 1 more"
    given: {a0: 0x10000, a1: 0x10060}
    run: ucvtf.uw2fh a0, ->t; ucvtf.uw2fh a1, ->t
    expect:
    - {t: [0x7bff, 0x7bff], flags: overflow inexact}
    - {t: [0x7c00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (U32 to E4M3, several at once)
  tags: [numeric-profile]
  run: ucvtf.uw2fb a0, ->t
  cases:
  - name: "U32 to E4M3: 0, and 5 more"
    given: {a1: 1, a2: 120, a3: 1, a4: 0x90, a5: 0x1c0}
    run: &run5 ucvtf.uw2fb a0, ->t; ucvtf.uw2fb a1, ->t; ucvtf.uw2fb a2, ->t; ucvtf.uw2fb a3, ->t; ucvtf.uw2fb a4, ->u; ucvtf.uw2fb a5, ->u
    expect: {t: [56, 111, 56, 0], u: [126, 113]}
  - name: "U32 to E4M3: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, a6: 0x97, a7: 0x98}
    run: |
      ucvtf.uw2fb a0, ->t
      ucvtf.uw2fb a1, ->t
      ucvtf.uw2fb a2, ->t
      ucvtf.uw2fb a3, ->t
      ucvtf.uw2fb a4, ->u
      ucvtf.uw2fb a5, ->u
      ucvtf.uw2fb a6, ->u
      ucvtf.uw2fb a7, ->u
    expect: {t: [112, 112, 112, 111], u: [114, 113, 113, 112], flags: inexact}
  - name: "U32 to E4M3: odd GRS 101"
    given: {a0: 0x99}
    expect: {t: [114], flags: inexact}
  - name: "U32 to E4M3: out of range"
    given: {a0: 0x220}
    expect: {t: [127], flags: overflow inexact}
- rule: Each type code chooses among four widths (U32 to E4M3, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to E4M3, RDN: all ones and under half, and 5 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, rounding: RDN}
    run: *run5
    expect: {t: [112, 111, 111, 111], u: [112, 112], flags: inexact}
- rule: Each type code chooses among four widths (U32 to E4M3, RUP, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to E4M3, RUP: all ones and under half, and 5 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, rounding: RUP}
    run: *run5
    expect: {t: [113, 112, 112, 112], u: [113, 113], flags: inexact}
- rule: Each type code chooses among four widths (U32 to E4M3, RTZ, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to E4M3, RTZ: all ones and under half, and 5 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x88, a5: 0x89, rounding: RTZ}
    run: *run5
    expect: {t: [112, 111, 111, 111], u: [112, 112], flags: inexact}
- rule: Each type code chooses among four widths (U16 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U16 to FP64: 0, and 2 more"
    given: {a0: 0xc0000, a1: 0x90001, a2: 0x40001}
    run: ucvtf.uh2fd a0, ->t; ucvtf.uh2fd a1, ->t; ucvtf.uh2fd a2, ->t
    expect: {t: [0x3ff0000000000000, 0x3ff0000000000000, 0]}
- rule: Each type code chooses among four widths (U16 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U16 to FP32: 0, and 2 more"
    given: {a0: 0x50000, a1: 0xb0001, a2: 0x40001}
    run: ucvtf.uh2fs a0, ->t; ucvtf.uh2fs a1, ->t; ucvtf.uh2fs a2, ->t
    expect: {t: [0x3f800000, 0x3f800000, 0]}
- rule: Each type code chooses among four widths (U16 to FP16, several at once)
  tags: [numeric-profile]
  run: ucvtf.uh2fh a0, ->t; ucvtf.uh2fh a1, ->t
  cases:
  - name: "U16 to FP16: 0, and 5 more"
    given: {a0: 0x90000, a1: 0xf0001, a2: 0xe3ff8, a3: 0xf0001, a4: 0x84010, a5: 0x5ffe0}
    run: &run6 ucvtf.uh2fh a0, ->t; ucvtf.uh2fh a1, ->t; ucvtf.uh2fh a2, ->t; ucvtf.uh2fh a3, ->t; ucvtf.uh2fh a4, ->u; ucvtf.uh2fh a5, ->u
    expect: {t: [0x3c00, 0x73ff, 0x3c00, 0], u: [0x7bff, 0x7401]}
  - name: "U16 to FP16: all ones and under half, and 7 more"
    given: {a0: 0x53ffb, a1: 0x63ffc, a2: 0xc3ffd, a3: 0x84001, a4: 0x54008, a5: 0xb4009, a6: 0x24017, a7: 0x64018}
    run: &run7 |
      ucvtf.uh2fh a0, ->t
      ucvtf.uh2fh a1, ->t
      ucvtf.uh2fh a2, ->t
      ucvtf.uh2fh a3, ->t
      ucvtf.uh2fh a4, ->u
      ucvtf.uh2fh a5, ->u
      ucvtf.uh2fh a6, ->u
      ucvtf.uh2fh a7, ->u
    expect: {t: [0x7400, 0x7400, 0x7400, 0x73ff], u: [0x7402, 0x7401, 0x7401, 0x7400], flags: inexact}
  - name: "U16 to FP16: odd GRS 101, and 1 more"
    given: {a0: 0x54019, a1: 0x7ffef}
    expect: {t: [0x7bff, 0x7402], flags: inexact}
  - name: "U16 to FP16: the greatest and half, and 1 more"
    given: {a0: 0xbfff0, a1: 0xfff1}
    expect: {t: [0x7c00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (U16 to FP16, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "U16 to FP16, RDN: all ones and under half, and 7 more"
    given: {a0: 0x53ffb, a1: 0x63ffc, a2: 0xc3ffd, a3: 0x84001, a4: 0x54008, a5: 0xb4009, a6: 0x7ffef, a7: 0xbfff0}
    run: *run7
    expect: {t: [0x7400, 0x73ff, 0x73ff, 0x73ff], u: [0x7bff, 0x7bff, 0x7400, 0x7400], flags: inexact}
  - name: "U16 to FP16, RDN: the greatest and over half"
    given: {a0: 0xfff1}
    run: ucvtf.uh2fh a0, ->t
    expect: {t: [0x7bff], flags: inexact}
- rule: Each type code chooses among four widths (U16 to FP16, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "U16 to FP16, RUP: all ones and under half, and 5 more"
    given: {a0: 0x53ffb, a1: 0x63ffc, a2: 0xc3ffd, a3: 0x84001, a4: 0x54008, a5: 0xb4009}
    run: *run6
    expect: {t: [0x7401, 0x7400, 0x7400, 0x7400], u: [0x7401, 0x7401], flags: inexact}
  - name: "U16 to FP16, RUP: the greatest and under half, and 2 more"
    given: {a0: 0x7ffef, a1: 0xbfff0, a2: 0xfff1}
    run: ucvtf.uh2fh a0, ->t; ucvtf.uh2fh a1, ->t; ucvtf.uh2fh a2, ->t
    expect: {t: [0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (U16 to FP16, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "U16 to FP16, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x53ffb, a1: 0x63ffc, a2: 0xc3ffd, a3: 0x84001, a4: 0x54008, a5: 0xb4009, a6: 0x7ffef, a7: 0xbfff0}
    run: *run7
    expect: {t: [0x7400, 0x73ff, 0x73ff, 0x73ff], u: [0x7bff, 0x7bff, 0x7400, 0x7400], flags: inexact}
  - name: "U16 to FP16, RTZ: the greatest and over half"
    given: {a0: 0xfff1}
    run: ucvtf.uh2fh a0, ->t
    expect: {t: [0x7bff], flags: inexact}
- rule: Each type code chooses among four widths (U16 to E4M3, several at once)
  tags: [numeric-profile]
  run: ucvtf.uh2fb a0, ->t
  cases:
  - name: "U16 to E4M3: 0, and 5 more"
    given: {a0: 0x80000, a1: 0x40001, a2: 0x90078, a3: 1, a4: 0xc0090, a5: 0x201c0}
    run: &run8 ucvtf.uh2fb a0, ->t; ucvtf.uh2fb a1, ->t; ucvtf.uh2fb a2, ->t; ucvtf.uh2fb a3, ->t; ucvtf.uh2fb a4, ->u; ucvtf.uh2fb a5, ->u
    expect: {t: [56, 111, 56, 0], u: [126, 113]}
  - name: "U16 to E4M3: all ones and under half, and 7 more"
    given: {a0: 0x5007b, a1: 0x7007c, a2: 0x6007d, a3: 0x80081, a4: 0x70088, a5: 0x70089, a6: 0x40097, a7: 0x40098}
    run: |
      ucvtf.uh2fb a0, ->t
      ucvtf.uh2fb a1, ->t
      ucvtf.uh2fb a2, ->t
      ucvtf.uh2fb a3, ->t
      ucvtf.uh2fb a4, ->u
      ucvtf.uh2fb a5, ->u
      ucvtf.uh2fb a6, ->u
      ucvtf.uh2fb a7, ->u
    expect: {t: [112, 112, 112, 111], u: [114, 113, 113, 112], flags: inexact}
  - name: "U16 to E4M3: odd GRS 101"
    given: {a0: 0x20099}
    expect: {t: [114], flags: inexact}
  - name: "U16 to E4M3: out of range"
    given: {a0: 0xc0220}
    expect: {t: [127], flags: overflow inexact}
- rule: Each type code chooses among four widths (U16 to E4M3, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U16 to E4M3, RDN: all ones and under half, and 5 more"
    given: {a0: 0x5007b, a1: 0x7007c, a2: 0x6007d, a3: 0x80081, a4: 0x70088, a5: 0x70089, rounding: RDN}
    run: *run8
    expect: {t: [112, 111, 111, 111], u: [112, 112], flags: inexact}
- rule: Each type code chooses among four widths (U16 to E4M3, RUP, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U16 to E4M3, RUP: all ones and under half, and 5 more"
    given: {a0: 0x5007b, a1: 0x7007c, a2: 0x6007d, a3: 0x80081, a4: 0x70088, a5: 0x70089, rounding: RUP}
    run: *run8
    expect: {t: [113, 112, 112, 112], u: [113, 113], flags: inexact}
- rule: Each type code chooses among four widths (U16 to E4M3, RTZ, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U16 to E4M3, RTZ: all ones and under half, and 5 more"
    given: {a0: 0x5007b, a1: 0x7007c, a2: 0x6007d, a3: 0x80081, a4: 0x70088, a5: 0x70089, rounding: RTZ}
    run: *run8
    expect: {t: [112, 111, 111, 111], u: [112, 112], flags: inexact}
- rule: Each type code chooses among four widths (U8 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U8 to FP64: 0, and 2 more"
    given: {a0: 0xc00, a1: 1, a2: 0x701}
    run: ucvtf.ub2fd a0, ->t; ucvtf.ub2fd a1, ->t; ucvtf.ub2fd a2, ->t
    expect: {t: [0x3ff0000000000000, 0x3ff0000000000000, 0]}
- rule: Each type code chooses among four widths (U8 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U8 to FP32: 0, and 2 more"
    given: {a0: 0xc00, a1: 0xb01, a2: 0x401}
    run: ucvtf.ub2fs a0, ->t; ucvtf.ub2fs a1, ->t; ucvtf.ub2fs a2, ->t
    expect: {t: [0x3f800000, 0x3f800000, 0]}
- rule: Each type code chooses among four widths (U8 to FP16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U8 to FP16: 0, and 2 more"
    given: {a0: 0x600, a1: 0x701, a2: 0xc01}
    run: ucvtf.ub2fh a0, ->t; ucvtf.ub2fh a1, ->t; ucvtf.ub2fh a2, ->t
    expect: {t: [0x3c00, 0x3c00, 0]}
- rule: Each type code chooses among four widths (U8 to E4M3, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U8 to E4M3: 0, and 4 more"
    given: {a0: 0x700, a1: 0x701, a2: 0xc3c, a3: 0x401, a4: 0x348}
    run: ucvtf.ub2fb a0, ->t; ucvtf.ub2fb a1, ->t; ucvtf.ub2fb a2, ->t; ucvtf.ub2fb a3, ->t; ucvtf.ub2fb a4, ->u
    expect: {t: [56, 103, 56, 0], u: [105]}
  - name: "U8 to E4M3: all ones and under half, and 7 more"
    given: {a0: 61, a1: 0x83e, a2: 0xf3f, a3: 65, a4: 0xb44, a5: 0xd45, a6: 0x54b, a7: 0x64c}
    run: |
      ucvtf.ub2fb a0, ->t
      ucvtf.ub2fb a1, ->t
      ucvtf.ub2fb a2, ->t
      ucvtf.ub2fb a3, ->t
      ucvtf.ub2fb a4, ->u
      ucvtf.ub2fb a5, ->u
      ucvtf.ub2fb a6, ->u
      ucvtf.ub2fb a7, ->u
    expect: {t: [104, 104, 104, 103], u: [106, 105, 105, 104], flags: inexact}
  - name: "U8 to E4M3: odd GRS 101"
    given: {a0: 0x14d}
    run: ucvtf.ub2fb a0, ->t
    expect: {t: [106], flags: inexact}
- rule: Each type code chooses among four widths (U8 to E4M3, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U8 to E4M3, RDN: all ones and under half, and 5 more"
    given: {a0: 61, a1: 0x83e, a2: 0xf3f, a3: 65, a4: 0xb44, a5: 0xd45, rounding: RDN}
    run: &run9 ucvtf.ub2fb a0, ->t; ucvtf.ub2fb a1, ->t; ucvtf.ub2fb a2, ->t; ucvtf.ub2fb a3, ->t; ucvtf.ub2fb a4, ->u; ucvtf.ub2fb a5, ->u
    expect: {t: [104, 103, 103, 103], u: [104, 104], flags: inexact}
- rule: Each type code chooses among four widths (U8 to E4M3, RUP, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U8 to E4M3, RUP: all ones and under half, and 5 more"
    given: {a0: 61, a1: 0x83e, a2: 0xf3f, a3: 65, a4: 0xb44, a5: 0xd45, rounding: RUP}
    run: *run9
    expect: {t: [105, 104, 104, 104], u: [105, 105], flags: inexact}
- rule: Each type code chooses among four widths (U8 to E4M3, RTZ, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U8 to E4M3, RTZ: all ones and under half, and 5 more"
    given: {a0: 61, a1: 0x83e, a2: 0xf3f, a3: 65, a4: 0xb44, a5: 0xd45, rounding: RTZ}
    run: *run9
    expect: {t: [104, 103, 103, 103], u: [104, 104], flags: inexact}
