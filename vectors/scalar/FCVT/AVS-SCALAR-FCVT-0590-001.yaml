id: AVS-SCALAR-FCVT-0590-001
summary: FCVT in 0.59.0
instruction: FCVT
origin: avs fill, with the model's results
from: 0.59.0
run: fcvt.fd2fh a0, ->t; fcvt.fd2fh a1, ->t; fcvt.fd2fh a2, ->t; fcvt.fd2fh a3, ->t; fcvt.fd2fh a4, ->u; fcvt.fd2fh a5, ->u; fcvt.fd2fh a6, ->u; fcvt.fd2fh a7, ->u
expect: {fault: IllegalInstruction}
cases:
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a1: -91}
  cases:
  - name: DstType of 4
    given: {a0: 0x403eaf22251d010a}
    run: 0x200101eb
  - name: DstType of 5
    given: {a0: 0xbf6fd1b0}
    run: 0x2a0101eb
  - name: DstType of 6
    given: {a0: 0x3fe1f865cbbaa13f}
    run: 0x300101eb
  - name: DstType of 7
    given: {a0: 0x40a4d6dc}
    run: 0x3a0101eb
  - name: DstType of 8
    given: {a0: 0xc03b691d98b5fcc8}
    run: 0x400101eb
  - name: DstType of 9
    given: {a0: 0xbffe7469358ab04d}
    run: 0x480101eb
  - name: DstType of 10
    given: {a0: 0xc01f62966c992c8a}
    run: 0x500101eb
  - name: DstType of 11
    given: {a0: 0x42212f88}
    run: 0x5a0101eb
  - name: DstType of 12
    given: {a0: 0xc13da793}
    run: 0x620101eb
  - name: DstType of 13
    given: {a0: 0xc0153a8baf5f7998}
    run: 0x680101eb
  - name: DstType of 14
    given: {a0: 0x3f5ed8cd}
    run: 0x720101eb
- rule: Each type code chooses among four widths (FP64 to FP16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to FP16: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x7ff0000000000000, a5: 0xfff0000000000000, a6: 0xfff8000000000001, a7: 0x3e80000000000000}
    expect: {t: [0xbe00, 0x3e00, 0x8000, 0], u: [2, 0x7e00, 0xfc00, 0x7c00]}
  - name: "FP64 to FP16: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x3f0ff80000000000, a1: 0x3f10000000000000, a2: 0x3fdffc0000000000, a3: 0x3fd0000000000000, a4: 0x3fd0040000000000, a5: 0x40effc0000000000, a6: 0xbe80000000000000, a7: 0xbf0ff80000000000}
    expect: {t: [0x3400, 0x37ff, 0x400, 0x3ff], u: [0x83ff, 0x8002, 0x7bff, 0x3401]}
  - name: "FP64 to FP16: minus the least normal exactly, and 4 more"
    given: {a0: 0xbf10000000000000, a1: 0xbfdffc0000000000, a2: 0xbfd0000000000000, a3: 0xbfd0040000000000, a4: 0xc0effc0000000000}
    run: fcvt.fd2fh a0, ->t; fcvt.fd2fh a1, ->t; fcvt.fd2fh a2, ->t; fcvt.fd2fh a3, ->t; fcvt.fd2fh a4, ->u
    expect: {t: [0xb401, 0xb400, 0xb7ff, 0x8400], u: [0xfbff]}
  - name: "FP64 to FP16: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3e5fffffffffffff, a3: 0x3e60000000000000, a4: 0x3e60000000000001, a5: 0x3e83ffffffffffff, a6: 0x3e84000000000000, a7: 0x3e84000000000001}
    expect: {t: [0, 0, 0x8000, 0], u: [3, 2, 2, 1], flags: underflow inexact}
  - name: "FP64 to FP16: an odd subnormal and half, and 7 more"
    given: {a0: 0x3e78000000000000, a1: 0x3f0ffbffffffffff, a2: 0x3f0ffc0000000000, a3: 0x3f0ffc0000000001, a4: 0xbe5fffffffffffff, a5: 0xbe60000000000000, a6: 0xbe60000000000001, a7: 0xbe83ffffffffffff}
    expect: {t: [0x400, 0x400, 0x3ff, 2], u: [0x8002, 0x8001, 0x8000, 0x8000], flags: underflow inexact}
  - name: "FP64 to FP16: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbe84000000000000, a1: 0xbe84000000000001, a2: 0xbe78000000000000, a3: 0xbf0ffbffffffffff, a4: 0xbf0ffc0000000000, a5: 0xbf0ffc0000000001}
    run: &run1 fcvt.fd2fh a0, ->t; fcvt.fd2fh a1, ->t; fcvt.fd2fh a2, ->t; fcvt.fd2fh a3, ->t; fcvt.fd2fh a4, ->u; fcvt.fd2fh a5, ->u
    expect: {t: [0x83ff, 0x8002, 0x8003, 0x8002], u: [0x8400, 0x8400], flags: underflow inexact}
  - name: "FP64 to FP16: snan"
    given: {a0: 0x7ff0000000000001}
    run: fcvt.fd2fh a0, ->t
    expect: {t: [0x7e00], flags: invalid}
  - name: "FP64 to FP16: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3f0fffffffffffff, a1: 0x3f1001ffffffffff, a2: 0x3fdffdffffffffff, a3: 0x3fdffe0000000000, a4: 0x3fdffe0000000001, a5: 0x3fd0000000000001, a6: 0x3fd0020000000000, a7: 0x3fd0020000000001}
    expect:
    - {t: [0x3800, 0x37ff, 0x400, 0x400], u: [0x3401, 0x3400, 0x3400, 0x3800], flags: inexact}
    - {t: [0x3800, 0x37ff, 0x400, 0x400], u: [0x3401, 0x3400, 0x3400, 0x3800], flags: underflow inexact}
  - name: "FP64 to FP16: odd GRS 011, and 7 more"
    given: {a0: 0x3fd005ffffffffff, a1: 0x3fd0060000000000, a2: 0x3fd0060000000001, a3: 0x40effdffffffffff, a4: 0xbf0fffffffffffff, a5: 0xbf1001ffffffffff, a6: 0xbfdffdffffffffff, a7: 0xbfdffe0000000000}
    expect:
    - {t: [0x7bff, 0x3402, 0x3402, 0x3401], u: [0xb800, 0xb7ff, 0x8400, 0x8400], flags: inexact}
    - {t: [0x7bff, 0x3402, 0x3402, 0x3401], u: [0xb800, 0xb7ff, 0x8400, 0x8400], flags: underflow inexact}
  - name: "FP64 to FP16: minus all ones and over half, and 7 more"
    given: {a0: 0xbfdffe0000000001, a1: 0xbfd0000000000001, a2: 0xbfd0020000000000, a3: 0xbfd0020000000001, a4: 0xbfd005ffffffffff, a5: 0xbfd0060000000000, a6: 0xbfd0060000000001, a7: 0xc0effdffffffffff}
    expect: {t: [0xb401, 0xb400, 0xb400, 0xb800], u: [0xfbff, 0xb402, 0xb402, 0xb401], flags: inexact}
  - name: "FP64 to FP16: the greatest and half, and 7 more"
    given: {a0: 0x40effe0000000000, a1: 0x40effe0000000001, a2: 0x40f0000000000000, a3: 0x40f0060000000000, a4: 0xc0effe0000000000, a5: 0xc0effe0000000001, a6: 0xc0f0000000000000, a7: 0xc0f0060000000000}
    expect: {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to FP16, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "FP64 to FP16, RDN: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3e5fffffffffffff, a3: 0x3e60000000000000, a4: 0x3e60000000000001, a5: 0x3e83ffffffffffff, a6: 0x3e84000000000000, a7: 0x3e84000000000001}
    expect: {t: [0, 0, 0x8001, 0], u: [2, 2, 2, 0], flags: underflow inexact}
  - name: "FP64 to FP16, RDN: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x3f0ffbffffffffff, a1: 0x3f0ffc0000000000, a2: 0x3f0ffc0000000001, a3: 0x3f0fffffffffffff, a4: 0xbe5fffffffffffff, a5: 0xbe60000000000000, a6: 0xbe60000000000001, a7: 0xbe83ffffffffffff}
    expect: {t: [0x3ff, 0x3ff, 0x3ff, 0x3ff], u: [0x8003, 0x8001, 0x8001, 0x8001], flags: underflow inexact}
  - name: "FP64 to FP16, RDN: minus an even subnormal and half, and 3 more"
    given: {a0: 0xbe84000000000000, a1: 0xbe84000000000001, a2: 0xbf0ffbffffffffff, a3: 0xbf0ffc0000000000}
    run: &run2 fcvt.fd2fh a0, ->t; fcvt.fd2fh a1, ->t; fcvt.fd2fh a2, ->t; fcvt.fd2fh a3, ->t
    expect: {t: [0x8400, 0x8400, 0x8003, 0x8003], flags: underflow inexact}
  - name: "FP64 to FP16, RDN: the least normal and under half, and 7 more"
    given: {a0: 0x3f1001ffffffffff, a1: 0x3fdffdffffffffff, a2: 0x3fdffe0000000000, a3: 0x3fdffe0000000001, a4: 0x3fd0000000000001, a5: 0x3fd0020000000000, a6: 0x3fd0020000000001, a7: 0x40effdffffffffff}
    expect: {t: [0x37ff, 0x37ff, 0x37ff, 0x400], u: [0x7bff, 0x3400, 0x3400, 0x3400], flags: inexact}
  - name: "FP64 to FP16, RDN: the greatest and half, and 7 more"
    given: {a0: 0x40effe0000000000, a1: 0x40effe0000000001, a2: 0xbf0ffc0000000001, a3: 0xbf0fffffffffffff, a4: 0xbf1001ffffffffff, a5: 0xbfdffdffffffffff, a6: 0xbfdffe0000000000, a7: 0xbfdffe0000000001}
    expect:
    - {t: [0x8400, 0x8400, 0x7bff, 0x7bff], u: [0xb800, 0xb800, 0xb800, 0x8401], flags: inexact}
    - {t: [0x8400, 0x8400, 0x7bff, 0x7bff], u: [0xb800, 0xb800, 0xb800, 0x8401], flags: underflow inexact}
  - name: "FP64 to FP16, RDN: minus even GRS 001, and 2 more"
    given: {a0: 0xbfd0000000000001, a1: 0xbfd0020000000000, a2: 0xbfd0020000000001}
    run: &run3 fcvt.fd2fh a0, ->t; fcvt.fd2fh a1, ->t; fcvt.fd2fh a2, ->t
    expect: {t: [0xb401, 0xb401, 0xb401], flags: inexact}
  - name: "FP64 to FP16, RDN: a step past the greatest, and 6 more"
    given: {a0: 0x40f0000000000000, a1: 0x40f0060000000000, a2: 0xc0effdffffffffff, a3: 0xc0effe0000000000, a4: 0xc0effe0000000001, a5: 0xc0f0000000000000, a6: 0xc0f0060000000000}
    run: &run4 fcvt.fd2fh a0, ->t; fcvt.fd2fh a1, ->t; fcvt.fd2fh a2, ->t; fcvt.fd2fh a3, ->t; fcvt.fd2fh a4, ->u; fcvt.fd2fh a5, ->u; fcvt.fd2fh a6, ->u
    expect:
    - {t: [0xfc00, 0xfc00, 0x7bff, 0x7bff], u: [0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
    - {t: [0xfc00, 0xfc00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to FP16, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "FP64 to FP16, RUP: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3e5fffffffffffff, a3: 0x3e60000000000000, a4: 0x3e60000000000001, a5: 0x3e83ffffffffffff, a6: 0x3e84000000000000, a7: 0x3e84000000000001}
    expect: {t: [1, 1, 0x8000, 1], u: [3, 3, 3, 1], flags: underflow inexact}
  - name: "FP64 to FP16, RUP: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x3f0ffbffffffffff, a1: 0x3f0ffc0000000000, a2: 0xbe5fffffffffffff, a3: 0xbe60000000000000, a4: 0xbe60000000000001, a5: 0xbe83ffffffffffff, a6: 0xbe84000000000000, a7: 0xbe84000000000001}
    expect: {t: [0x8000, 0x8000, 0x400, 0x400], u: [0x8002, 0x8002, 0x8002, 0x8000], flags: underflow inexact}
  - name: "FP64 to FP16, RUP: minus the greatest subnormal and under half, and 3 more"
    given: {a0: 0xbf0ffbffffffffff, a1: 0xbf0ffc0000000000, a2: 0xbf0ffc0000000001, a3: 0xbf0fffffffffffff}
    run: *run2
    expect: {t: [0x83ff, 0x83ff, 0x83ff, 0x83ff], flags: underflow inexact}
  - name: "FP64 to FP16, RUP: the greatest subnormal and over half, and 7 more"
    given: {a0: 0x3f0ffc0000000001, a1: 0x3f0fffffffffffff, a2: 0x3f1001ffffffffff, a3: 0x3fdffdffffffffff, a4: 0x3fdffe0000000000, a5: 0x3fdffe0000000001, a6: 0x3fd0000000000001, a7: 0x3fd0020000000000}
    expect:
    - {t: [0x3800, 0x401, 0x400, 0x400], u: [0x3401, 0x3401, 0x3800, 0x3800], flags: inexact}
    - {t: [0x3800, 0x401, 0x400, 0x400], u: [0x3401, 0x3401, 0x3800, 0x3800], flags: underflow inexact}
  - name: "FP64 to FP16, RUP: even GRS 101, and 7 more"
    given: {a0: 0x3fd0020000000001, a1: 0xbf1001ffffffffff, a2: 0xbfdffdffffffffff, a3: 0xbfdffe0000000000, a4: 0xbfdffe0000000001, a5: 0xbfd0000000000001, a6: 0xbfd0020000000000, a7: 0xbfd0020000000001}
    expect: {t: [0xb7ff, 0xb7ff, 0x8400, 0x3401], u: [0xb400, 0xb400, 0xb400, 0xb7ff], flags: inexact}
  - name: "FP64 to FP16, RUP: minus the greatest and under half, and 2 more"
    given: {a0: 0xc0effdffffffffff, a1: 0xc0effe0000000000, a2: 0xc0effe0000000001}
    run: *run3
    expect: {t: [0xfbff, 0xfbff, 0xfbff], flags: inexact}
  - name: "FP64 to FP16, RUP: the greatest and under half, and 6 more"
    given: {a0: 0x40effdffffffffff, a1: 0x40effe0000000000, a2: 0x40effe0000000001, a3: 0x40f0000000000000, a4: 0x40f0060000000000, a5: 0xc0f0000000000000, a6: 0xc0f0060000000000}
    run: *run4
    expect:
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfbff, 0xfbff, 0x7c00], flags: overflow inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to FP16, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "FP64 to FP16, RTZ: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3e5fffffffffffff, a3: 0x3e60000000000000, a4: 0x3e60000000000001, a5: 0x3e83ffffffffffff, a6: 0x3e84000000000000, a7: 0x3e84000000000001}
    expect: {t: [0, 0, 0x8000, 0], u: [2, 2, 2, 0], flags: underflow inexact}
  - name: "FP64 to FP16, RTZ: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x3f0ffbffffffffff, a1: 0x3f0ffc0000000000, a2: 0x3f0ffc0000000001, a3: 0x3f0fffffffffffff, a4: 0xbe5fffffffffffff, a5: 0xbe60000000000000, a6: 0xbe60000000000001, a7: 0xbe83ffffffffffff}
    expect: {t: [0x3ff, 0x3ff, 0x3ff, 0x3ff], u: [0x8002, 0x8000, 0x8000, 0x8000], flags: underflow inexact}
  - name: "FP64 to FP16, RTZ: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbe84000000000000, a1: 0xbe84000000000001, a2: 0xbf0ffbffffffffff, a3: 0xbf0ffc0000000000, a4: 0xbf0ffc0000000001, a5: 0xbf0fffffffffffff}
    run: *run1
    expect: {t: [0x83ff, 0x83ff, 0x8002, 0x8002], u: [0x83ff, 0x83ff], flags: underflow inexact}
  - name: "FP64 to FP16, RTZ: the least normal and under half, and 7 more"
    given: {a0: 0x3f1001ffffffffff, a1: 0x3fdffdffffffffff, a2: 0x3fdffe0000000000, a3: 0x3fdffe0000000001, a4: 0x3fd0000000000001, a5: 0x3fd0020000000000, a6: 0x3fd0020000000001, a7: 0x40effdffffffffff}
    expect: {t: [0x37ff, 0x37ff, 0x37ff, 0x400], u: [0x7bff, 0x3400, 0x3400, 0x3400], flags: inexact}
  - name: "FP64 to FP16, RTZ: the greatest and half, and 7 more"
    given: {a0: 0x40effe0000000000, a1: 0x40effe0000000001, a2: 0xbf1001ffffffffff, a3: 0xbfdffdffffffffff, a4: 0xbfdffe0000000000, a5: 0xbfdffe0000000001, a6: 0xbfd0000000000001, a7: 0xbfd0020000000000}
    expect: {t: [0xb7ff, 0x8400, 0x7bff, 0x7bff], u: [0xb400, 0xb400, 0xb7ff, 0xb7ff], flags: inexact}
  - name: "FP64 to FP16, RTZ: minus even GRS 101, and 3 more"
    given: {a0: 0xbfd0020000000001, a1: 0xc0effdffffffffff, a2: 0xc0effe0000000000, a3: 0xc0effe0000000001}
    run: *run2
    expect: {t: [0xfbff, 0xfbff, 0xfbff, 0xb400], flags: inexact}
  - name: "FP64 to FP16, RTZ: a step past the greatest, and 3 more"
    given: {a0: 0x40f0000000000000, a1: 0x40f0060000000000, a2: 0xc0f0000000000000, a3: 0xc0f0060000000000}
    run: *run2
    expect:
    - {t: [0xfbff, 0xfbff, 0x7bff, 0x7bff], flags: overflow inexact}
    - {t: [0xfc00, 0xfc00, 0x7c00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to E4M3, several at once)
  tags: [numeric-profile]
  run: &run5 fcvt.fd2fb a0, ->t; fcvt.fd2fb a1, ->t; fcvt.fd2fb a2, ->t; fcvt.fd2fb a3, ->t; fcvt.fd2fb a4, ->u; fcvt.fd2fb a5, ->u; fcvt.fd2fb a6, ->u; fcvt.fd2fb a7, ->u
  cases:
  - name: "FP64 to E4M3: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0xfff8000000000001, a5: 0x3f70000000000000, a6: 0x3f8c000000000000, a7: 0x3f90000000000000}
    expect: {t: [0xbc, 60, 0x80, 0], u: [8, 7, 2, 127]}
  - name: "FP64 to E4M3: all ones exactly, and 7 more"
    given: {a0: 0x3fde000000000000, a1: 0x3fd0000000000000, a2: 0x3fd2000000000000, a3: 0x407c000000000000, a4: 0xbf70000000000000, a5: 0xbf8c000000000000, a6: 0xbf90000000000000, a7: 0xbfde000000000000}
    expect: {t: [126, 41, 40, 47], u: [0xaf, 0x88, 0x87, 0x82]}
  - name: "FP64 to E4M3: minus even GRS 000, and 2 more"
    given: {a0: 0xbfd0000000000000, a1: 0xbfd2000000000000, a2: 0xc07c000000000000}
    run: fcvt.fd2fb a0, ->t; fcvt.fd2fb a1, ->t; fcvt.fd2fb a2, ->t
    expect: {t: [0xfe, 0xa9, 0xa8]}
  - name: "FP64 to E4M3: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3f4fffffffffffff, a3: 0x3f50000000000000, a4: 0x3f50000000000001, a5: 0x3f73ffffffffffff, a6: 0x3f74000000000000, a7: 0x3f74000000000001}
    expect:
    - {t: [0, 0, 0x80, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [0, 0, 0, 0], u: [3, 2, 2, 1], flags: underflow inexact}
  - name: "FP64 to E4M3: an odd subnormal and half, and 7 more"
    given: {a0: 0x3f68000000000000, a1: 0x3f8dffffffffffff, a2: 0x3f8e000000000000, a3: 0x3f8e000000000001, a4: 0xbf4fffffffffffff, a5: 0xbf50000000000000, a6: 0xbf50000000000001, a7: 0xbf73ffffffffffff}
    expect:
    - {t: [8, 8, 7, 2], u: [0x82, 0x81, 0x80, 0x80], flags: underflow inexact}
    - {t: [8, 8, 7, 2], u: [0x82, 0x81, 0, 0], flags: underflow inexact}
  - name: "FP64 to E4M3: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbf74000000000000, a1: 0xbf74000000000001, a2: 0xbf68000000000000, a3: 0xbf8dffffffffffff, a4: 0xbf8e000000000000, a5: 0xbf8e000000000001}
    run: &run6 fcvt.fd2fb a0, ->t; fcvt.fd2fb a1, ->t; fcvt.fd2fb a2, ->t; fcvt.fd2fb a3, ->t; fcvt.fd2fb a4, ->u; fcvt.fd2fb a5, ->u
    expect: {t: [0x87, 0x82, 0x83, 0x82], u: [0x88, 0x88], flags: underflow inexact}
  - name: "FP64 to E4M3: inf, and 3 more"
    given: {a0: 0x7ff0000000000000, a1: 0xfff0000000000000, a2: 0x4081000000000000, a3: 0xc081000000000000}
    run: &run7 fcvt.fd2fb a0, ->t; fcvt.fd2fb a1, ->t; fcvt.fd2fb a2, ->t; fcvt.fd2fb a3, ->t
    expect: {t: [127, 127, 127, 127], flags: overflow inexact}
  - name: "FP64 to E4M3: snan"
    given: {a0: 0x7ff0000000000001}
    run: fcvt.fd2fb a0, ->t
    expect: {t: [127], flags: invalid}
  - name: "FP64 to E4M3: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3f8fffffffffffff, a1: 0x3f90ffffffffffff, a2: 0x3fdeffffffffffff, a3: 0x3fdf000000000000, a4: 0x3fdf000000000001, a5: 0x3fd0000000000001, a6: 0x3fd1000000000000, a7: 0x3fd1000000000001}
    expect:
    - {t: [48, 47, 8, 8], u: [41, 40, 40, 48], flags: inexact}
    - {t: [48, 47, 8, 8], u: [41, 40, 40, 48], flags: underflow inexact}
  - name: "FP64 to E4M3: odd GRS 011, and 7 more"
    given: {a0: 0x3fd2ffffffffffff, a1: 0x3fd3000000000000, a2: 0x3fd3000000000001, a3: 0xbf8fffffffffffff, a4: 0xbf90ffffffffffff, a5: 0xbfdeffffffffffff, a6: 0xbfdf000000000000, a7: 0xbfdf000000000001}
    expect:
    - {t: [0x88, 42, 42, 41], u: [0xb0, 0xb0, 0xaf, 0x88], flags: inexact}
    - {t: [0x88, 42, 42, 41], u: [0xb0, 0xb0, 0xaf, 0x88], flags: underflow inexact}
  - name: "FP64 to E4M3: minus even GRS 001, and 5 more"
    given: {a0: 0xbfd0000000000001, a1: 0xbfd1000000000000, a2: 0xbfd1000000000001, a3: 0xbfd2ffffffffffff, a4: 0xbfd3000000000000, a5: 0xbfd3000000000001}
    run: *run6
    expect: {t: [0xa9, 0xa9, 0xa8, 0xa8], u: [0xaa, 0xaa], flags: inexact}
- rule: Each type code chooses among four widths (FP64 to E4M3, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run5
  cases:
  - name: "FP64 to E4M3, RDN: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3f4fffffffffffff, a3: 0x3f50000000000000, a4: 0x3f50000000000001, a5: 0x3f73ffffffffffff, a6: 0x3f74000000000000, a7: 0x3f74000000000001}
    expect: {t: [0, 0, 0x81, 0], u: [2, 2, 2, 0], flags: underflow inexact}
  - name: "FP64 to E4M3, RDN: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x3f8dffffffffffff, a1: 0x3f8e000000000000, a2: 0x3f8e000000000001, a3: 0x3f8fffffffffffff, a4: 0xbf4fffffffffffff, a5: 0xbf50000000000000, a6: 0xbf50000000000001, a7: 0xbf73ffffffffffff}
    expect: {t: [7, 7, 7, 7], u: [0x83, 0x81, 0x81, 0x81], flags: underflow inexact}
  - name: "FP64 to E4M3, RDN: minus an even subnormal and half, and 3 more"
    given: {a0: 0xbf74000000000000, a1: 0xbf74000000000001, a2: 0xbf8dffffffffffff, a3: 0xbf8e000000000000}
    run: *run7
    expect: {t: [0x88, 0x88, 0x83, 0x83], flags: underflow inexact}
  - name: "FP64 to E4M3, RDN: inf, and 1 more"
    given: {a0: 0x7ff0000000000000, a1: 0xfff0000000000000}
    run: fcvt.fd2fb a0, ->t; fcvt.fd2fb a1, ->t
    expect: {t: [127, 127], flags: overflow inexact}
  - name: "FP64 to E4M3, RDN: the least normal and under half, and 7 more"
    given: {a0: 0x3f90ffffffffffff, a1: 0x3fdeffffffffffff, a2: 0x3fdf000000000000, a3: 0x3fdf000000000001, a4: 0x3fd0000000000001, a5: 0x3fd1000000000000, a6: 0x3fd1000000000001, a7: 0xbf8e000000000001}
    expect:
    - {t: [47, 47, 47, 8], u: [0x88, 40, 40, 40], flags: inexact}
    - {t: [47, 47, 47, 8], u: [0x88, 40, 40, 40], flags: underflow inexact}
  - name: "FP64 to E4M3, RDN: minus the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0xbf8fffffffffffff, a1: 0xbf90ffffffffffff, a2: 0xbfdeffffffffffff, a3: 0xbfdf000000000000, a4: 0xbfdf000000000001, a5: 0xbfd0000000000001, a6: 0xbfd1000000000000, a7: 0xbfd1000000000001}
    expect:
    - {t: [0xb0, 0xb0, 0x89, 0x88], u: [0xa9, 0xa9, 0xa9, 0xb0], flags: inexact}
    - {t: [0xb0, 0xb0, 0x89, 0x88], u: [0xa9, 0xa9, 0xa9, 0xb0], flags: underflow inexact}
- rule: Each type code chooses among four widths (FP64 to E4M3, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run5
  cases:
  - name: "FP64 to E4M3, RUP: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3f4fffffffffffff, a3: 0x3f50000000000000, a4: 0x3f50000000000001, a5: 0x3f73ffffffffffff, a6: 0x3f74000000000000, a7: 0x3f74000000000001}
    expect:
    - {t: [1, 1, 0x80, 1], u: [3, 3, 3, 1], flags: underflow inexact}
    - {t: [1, 1, 0, 1], u: [3, 3, 3, 1], flags: underflow inexact}
  - name: "FP64 to E4M3, RUP: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x3f8dffffffffffff, a1: 0x3f8e000000000000, a2: 0xbf4fffffffffffff, a3: 0xbf50000000000000, a4: 0xbf50000000000001, a5: 0xbf73ffffffffffff, a6: 0xbf74000000000000, a7: 0xbf74000000000001}
    expect:
    - {t: [0x80, 0x80, 8, 8], u: [0x82, 0x82, 0x82, 0x80], flags: underflow inexact}
    - {t: [0, 0, 8, 8], u: [0x82, 0x82, 0x82, 0], flags: underflow inexact}
  - name: "FP64 to E4M3, RUP: minus the greatest subnormal and under half, and 3 more"
    given: {a0: 0xbf8dffffffffffff, a1: 0xbf8e000000000000, a2: 0xbf8e000000000001, a3: 0xbf8fffffffffffff}
    run: *run7
    expect: {t: [0x87, 0x87, 0x87, 0x87], flags: underflow inexact}
  - name: "FP64 to E4M3, RUP: inf, and 1 more"
    given: {a0: 0x7ff0000000000000, a1: 0xfff0000000000000}
    run: fcvt.fd2fb a0, ->t; fcvt.fd2fb a1, ->t
    expect: {t: [127, 127], flags: overflow inexact}
  - name: "FP64 to E4M3, RUP: the greatest subnormal and over half, and 7 more"
    given: {a0: 0x3f8e000000000001, a1: 0x3f8fffffffffffff, a2: 0x3f90ffffffffffff, a3: 0x3fdeffffffffffff, a4: 0x3fdf000000000000, a5: 0x3fdf000000000001, a6: 0x3fd0000000000001, a7: 0x3fd1000000000000}
    expect:
    - {t: [48, 9, 8, 8], u: [41, 41, 48, 48], flags: inexact}
    - {t: [48, 9, 8, 8], u: [41, 41, 48, 48], flags: underflow inexact}
  - name: "FP64 to E4M3, RUP: even GRS 101, and 7 more"
    given: {a0: 0x3fd1000000000001, a1: 0xbf90ffffffffffff, a2: 0xbfdeffffffffffff, a3: 0xbfdf000000000000, a4: 0xbfdf000000000001, a5: 0xbfd0000000000001, a6: 0xbfd1000000000000, a7: 0xbfd1000000000001}
    expect: {t: [0xaf, 0xaf, 0x88, 41], u: [0xa8, 0xa8, 0xa8, 0xaf], flags: inexact}
- rule: Each type code chooses among four widths (FP64 to E4M3, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run5
  cases:
  - name: "FP64 to E4M3, RTZ: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3f4fffffffffffff, a3: 0x3f50000000000000, a4: 0x3f50000000000001, a5: 0x3f73ffffffffffff, a6: 0x3f74000000000000, a7: 0x3f74000000000001}
    expect:
    - {t: [0, 0, 0x80, 0], u: [2, 2, 2, 0], flags: underflow inexact}
    - {t: [0, 0, 0, 0], u: [2, 2, 2, 0], flags: underflow inexact}
  - name: "FP64 to E4M3, RTZ: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x3f8dffffffffffff, a1: 0x3f8e000000000000, a2: 0x3f8e000000000001, a3: 0x3f8fffffffffffff, a4: 0xbf4fffffffffffff, a5: 0xbf50000000000000, a6: 0xbf50000000000001, a7: 0xbf73ffffffffffff}
    expect:
    - {t: [7, 7, 7, 7], u: [0x82, 0x80, 0x80, 0x80], flags: underflow inexact}
    - {t: [7, 7, 7, 7], u: [0x82, 0, 0, 0], flags: underflow inexact}
  - name: "FP64 to E4M3, RTZ: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbf74000000000000, a1: 0xbf74000000000001, a2: 0xbf8dffffffffffff, a3: 0xbf8e000000000000, a4: 0xbf8e000000000001, a5: 0xbf8fffffffffffff}
    run: *run6
    expect: {t: [0x87, 0x87, 0x82, 0x82], u: [0x87, 0x87], flags: underflow inexact}
  - name: "FP64 to E4M3, RTZ: inf, and 1 more"
    given: {a0: 0x7ff0000000000000, a1: 0xfff0000000000000}
    run: fcvt.fd2fb a0, ->t; fcvt.fd2fb a1, ->t
    expect: {t: [127, 127], flags: overflow inexact}
  - name: "FP64 to E4M3, RTZ: the least normal and under half, and 7 more"
    given: {a0: 0x3f90ffffffffffff, a1: 0x3fdeffffffffffff, a2: 0x3fdf000000000000, a3: 0x3fdf000000000001, a4: 0x3fd0000000000001, a5: 0x3fd1000000000000, a6: 0x3fd1000000000001, a7: 0xbf90ffffffffffff}
    expect: {t: [47, 47, 47, 8], u: [0x88, 40, 40, 40], flags: inexact}
  - name: "FP64 to E4M3, RTZ: minus all ones and under half, and 5 more"
    given: {a0: 0xbfdeffffffffffff, a1: 0xbfdf000000000000, a2: 0xbfdf000000000001, a3: 0xbfd0000000000001, a4: 0xbfd1000000000000, a5: 0xbfd1000000000001}
    run: *run6
    expect: {t: [0xa8, 0xaf, 0xaf, 0xaf], u: [0xa8, 0xa8], flags: inexact}
- rule: Each type code chooses among four widths (FP32 to FP16, several at once)
  tags: [numeric-profile]
  run: &run8 fcvt.fs2fh a0, ->t; fcvt.fs2fh a1, ->t; fcvt.fs2fh a2, ->t; fcvt.fs2fh a3, ->t; fcvt.fs2fh a4, ->u; fcvt.fs2fh a5, ->u; fcvt.fs2fh a6, ->u; fcvt.fs2fh a7, ->u
  cases:
  - name: "FP32 to FP16: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x7f800000, a5: 0xff800000, a6: 0xffc00001, a7: 0x34000000}
    expect: {t: [0xbe00, 0x3e00, 0x8000, 0], u: [2, 0x7e00, 0xfc00, 0x7c00]}
  - name: "FP32 to FP16: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x387fc000, a1: 0x38800000, a2: 0x3effe000, a3: 0x3e800000, a4: 0x3e802000, a5: 0x477fe000, a6: 0xb4000000, a7: 0xb87fc000}
    expect: {t: [0x3400, 0x37ff, 0x400, 0x3ff], u: [0x83ff, 0x8002, 0x7bff, 0x3401]}
  - name: "FP32 to FP16: minus the least normal exactly, and 4 more"
    given: {a0: 0xb8800000, a1: 0xbeffe000, a2: 0xbe800000, a3: 0xbe802000, a4: 0xc77fe000}
    run: fcvt.fs2fh a0, ->t; fcvt.fs2fh a1, ->t; fcvt.fs2fh a2, ->t; fcvt.fs2fh a3, ->t; fcvt.fs2fh a4, ->u
    expect: {t: [0xb401, 0xb400, 0xb7ff, 0x8400], u: [0xfbff]}
  - name: "FP32 to FP16: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x32ffffff, a3: 0x33000000, a4: 0x33000001, a5: 0x341fffff, a6: 0x34200000, a7: 0x34200001}
    expect: {t: [0, 0, 0x8000, 0], u: [3, 2, 2, 1], flags: underflow inexact}
  - name: "FP32 to FP16: an odd subnormal and half, and 7 more"
    given: {a0: 0x33c00000, a1: 0x387fdfff, a2: 0x387fe000, a3: 0x387fe001, a4: 0xb2ffffff, a5: 0xb3000000, a6: 0xb3000001, a7: 0xb41fffff}
    expect: {t: [0x400, 0x400, 0x3ff, 2], u: [0x8002, 0x8001, 0x8000, 0x8000], flags: underflow inexact}
  - name: "FP32 to FP16: minus an even subnormal and half, and 5 more"
    given: {a0: 0xb4200000, a1: 0xb4200001, a2: 0xb3c00000, a3: 0xb87fdfff, a4: 0xb87fe000, a5: 0xb87fe001}
    run: &run9 fcvt.fs2fh a0, ->t; fcvt.fs2fh a1, ->t; fcvt.fs2fh a2, ->t; fcvt.fs2fh a3, ->t; fcvt.fs2fh a4, ->u; fcvt.fs2fh a5, ->u
    expect: {t: [0x83ff, 0x8002, 0x8003, 0x8002], u: [0x8400, 0x8400], flags: underflow inexact}
  - name: "FP32 to FP16: snan"
    given: {a0: 0x7f800001}
    run: fcvt.fs2fh a0, ->t
    expect: {t: [0x7e00], flags: invalid}
  - name: "FP32 to FP16: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x387fffff, a1: 0x38800fff, a2: 0x3effefff, a3: 0x3efff000, a4: 0x3efff001, a5: 0x3e800001, a6: 0x3e801000, a7: 0x3e801001}
    expect:
    - {t: [0x3800, 0x37ff, 0x400, 0x400], u: [0x3401, 0x3400, 0x3400, 0x3800], flags: inexact}
    - {t: [0x3800, 0x37ff, 0x400, 0x400], u: [0x3401, 0x3400, 0x3400, 0x3800], flags: underflow inexact}
  - name: "FP32 to FP16: odd GRS 011, and 7 more"
    given: {a0: 0x3e802fff, a1: 0x3e803000, a2: 0x3e803001, a3: 0x477fefff, a4: 0xb87fffff, a5: 0xb8800fff, a6: 0xbeffefff, a7: 0xbefff000}
    expect:
    - {t: [0x7bff, 0x3402, 0x3402, 0x3401], u: [0xb800, 0xb7ff, 0x8400, 0x8400], flags: inexact}
    - {t: [0x7bff, 0x3402, 0x3402, 0x3401], u: [0xb800, 0xb7ff, 0x8400, 0x8400], flags: underflow inexact}
  - name: "FP32 to FP16: minus all ones and over half, and 7 more"
    given: {a0: 0xbefff001, a1: 0xbe800001, a2: 0xbe801000, a3: 0xbe801001, a4: 0xbe802fff, a5: 0xbe803000, a6: 0xbe803001, a7: 0xc77fefff}
    expect: {t: [0xb401, 0xb400, 0xb400, 0xb800], u: [0xfbff, 0xb402, 0xb402, 0xb401], flags: inexact}
  - name: "FP32 to FP16: the greatest and half, and 7 more"
    given: {a0: 0x477ff000, a1: 0x477ff001, a2: 0x47800000, a3: 0x47803000, a4: 0xc77ff000, a5: 0xc77ff001, a6: 0xc7800000, a7: 0xc7803000}
    expect: {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP32 to FP16, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run8
  cases:
  - name: "FP32 to FP16, RDN: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x32ffffff, a3: 0x33000000, a4: 0x33000001, a5: 0x341fffff, a6: 0x34200000, a7: 0x34200001}
    expect: {t: [0, 0, 0x8001, 0], u: [2, 2, 2, 0], flags: underflow inexact}
  - name: "FP32 to FP16, RDN: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x387fdfff, a1: 0x387fe000, a2: 0x387fe001, a3: 0x387fffff, a4: 0xb2ffffff, a5: 0xb3000000, a6: 0xb3000001, a7: 0xb41fffff}
    expect: {t: [0x3ff, 0x3ff, 0x3ff, 0x3ff], u: [0x8003, 0x8001, 0x8001, 0x8001], flags: underflow inexact}
  - name: "FP32 to FP16, RDN: minus an even subnormal and half, and 3 more"
    given: {a0: 0xb4200000, a1: 0xb4200001, a2: 0xb87fdfff, a3: 0xb87fe000}
    run: &run10 fcvt.fs2fh a0, ->t; fcvt.fs2fh a1, ->t; fcvt.fs2fh a2, ->t; fcvt.fs2fh a3, ->t
    expect: {t: [0x8400, 0x8400, 0x8003, 0x8003], flags: underflow inexact}
  - name: "FP32 to FP16, RDN: the least normal and under half, and 7 more"
    given: {a0: 0x38800fff, a1: 0x3effefff, a2: 0x3efff000, a3: 0x3efff001, a4: 0x3e800001, a5: 0x3e801000, a6: 0x3e801001, a7: 0x477fefff}
    expect: {t: [0x37ff, 0x37ff, 0x37ff, 0x400], u: [0x7bff, 0x3400, 0x3400, 0x3400], flags: inexact}
  - name: "FP32 to FP16, RDN: the greatest and half, and 7 more"
    given: {a0: 0x477ff000, a1: 0x477ff001, a2: 0xb87fe001, a3: 0xb87fffff, a4: 0xb8800fff, a5: 0xbeffefff, a6: 0xbefff000, a7: 0xbefff001}
    expect:
    - {t: [0x8400, 0x8400, 0x7bff, 0x7bff], u: [0xb800, 0xb800, 0xb800, 0x8401], flags: inexact}
    - {t: [0x8400, 0x8400, 0x7bff, 0x7bff], u: [0xb800, 0xb800, 0xb800, 0x8401], flags: underflow inexact}
  - name: "FP32 to FP16, RDN: minus even GRS 001, and 2 more"
    given: {a0: 0xbe800001, a1: 0xbe801000, a2: 0xbe801001}
    run: &run11 fcvt.fs2fh a0, ->t; fcvt.fs2fh a1, ->t; fcvt.fs2fh a2, ->t
    expect: {t: [0xb401, 0xb401, 0xb401], flags: inexact}
  - name: "FP32 to FP16, RDN: a step past the greatest, and 6 more"
    given: {a0: 0x47800000, a1: 0x47803000, a2: 0xc77fefff, a3: 0xc77ff000, a4: 0xc77ff001, a5: 0xc7800000, a6: 0xc7803000}
    run: &run12 fcvt.fs2fh a0, ->t; fcvt.fs2fh a1, ->t; fcvt.fs2fh a2, ->t; fcvt.fs2fh a3, ->t; fcvt.fs2fh a4, ->u; fcvt.fs2fh a5, ->u; fcvt.fs2fh a6, ->u
    expect:
    - {t: [0xfc00, 0xfc00, 0x7bff, 0x7bff], u: [0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
    - {t: [0xfc00, 0xfc00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP32 to FP16, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run8
  cases:
  - name: "FP32 to FP16, RUP: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x32ffffff, a3: 0x33000000, a4: 0x33000001, a5: 0x341fffff, a6: 0x34200000, a7: 0x34200001}
    expect: {t: [1, 1, 0x8000, 1], u: [3, 3, 3, 1], flags: underflow inexact}
  - name: "FP32 to FP16, RUP: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x387fdfff, a1: 0x387fe000, a2: 0xb2ffffff, a3: 0xb3000000, a4: 0xb3000001, a5: 0xb41fffff, a6: 0xb4200000, a7: 0xb4200001}
    expect: {t: [0x8000, 0x8000, 0x400, 0x400], u: [0x8002, 0x8002, 0x8002, 0x8000], flags: underflow inexact}
  - name: "FP32 to FP16, RUP: minus the greatest subnormal and under half, and 3 more"
    given: {a0: 0xb87fdfff, a1: 0xb87fe000, a2: 0xb87fe001, a3: 0xb87fffff}
    run: *run10
    expect: {t: [0x83ff, 0x83ff, 0x83ff, 0x83ff], flags: underflow inexact}
  - name: "FP32 to FP16, RUP: the greatest subnormal and over half, and 7 more"
    given: {a0: 0x387fe001, a1: 0x387fffff, a2: 0x38800fff, a3: 0x3effefff, a4: 0x3efff000, a5: 0x3efff001, a6: 0x3e800001, a7: 0x3e801000}
    expect:
    - {t: [0x3800, 0x401, 0x400, 0x400], u: [0x3401, 0x3401, 0x3800, 0x3800], flags: inexact}
    - {t: [0x3800, 0x401, 0x400, 0x400], u: [0x3401, 0x3401, 0x3800, 0x3800], flags: underflow inexact}
  - name: "FP32 to FP16, RUP: even GRS 101, and 7 more"
    given: {a0: 0x3e801001, a1: 0xb8800fff, a2: 0xbeffefff, a3: 0xbefff000, a4: 0xbefff001, a5: 0xbe800001, a6: 0xbe801000, a7: 0xbe801001}
    expect: {t: [0xb7ff, 0xb7ff, 0x8400, 0x3401], u: [0xb400, 0xb400, 0xb400, 0xb7ff], flags: inexact}
  - name: "FP32 to FP16, RUP: minus the greatest and under half, and 2 more"
    given: {a0: 0xc77fefff, a1: 0xc77ff000, a2: 0xc77ff001}
    run: *run11
    expect: {t: [0xfbff, 0xfbff, 0xfbff], flags: inexact}
  - name: "FP32 to FP16, RUP: the greatest and under half, and 6 more"
    given: {a0: 0x477fefff, a1: 0x477ff000, a2: 0x477ff001, a3: 0x47800000, a4: 0x47803000, a5: 0xc7800000, a6: 0xc7803000}
    run: *run12
    expect:
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfbff, 0xfbff, 0x7c00], flags: overflow inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP32 to FP16, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run8
  cases:
  - name: "FP32 to FP16, RTZ: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x32ffffff, a3: 0x33000000, a4: 0x33000001, a5: 0x341fffff, a6: 0x34200000, a7: 0x34200001}
    expect: {t: [0, 0, 0x8000, 0], u: [2, 2, 2, 0], flags: underflow inexact}
  - name: "FP32 to FP16, RTZ: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x387fdfff, a1: 0x387fe000, a2: 0x387fe001, a3: 0x387fffff, a4: 0xb2ffffff, a5: 0xb3000000, a6: 0xb3000001, a7: 0xb41fffff}
    expect: {t: [0x3ff, 0x3ff, 0x3ff, 0x3ff], u: [0x8002, 0x8000, 0x8000, 0x8000], flags: underflow inexact}
  - name: "FP32 to FP16, RTZ: minus an even subnormal and half, and 5 more"
    given: {a0: 0xb4200000, a1: 0xb4200001, a2: 0xb87fdfff, a3: 0xb87fe000, a4: 0xb87fe001, a5: 0xb87fffff}
    run: *run9
    expect: {t: [0x83ff, 0x83ff, 0x8002, 0x8002], u: [0x83ff, 0x83ff], flags: underflow inexact}
  - name: "FP32 to FP16, RTZ: the least normal and under half, and 7 more"
    given: {a0: 0x38800fff, a1: 0x3effefff, a2: 0x3efff000, a3: 0x3efff001, a4: 0x3e800001, a5: 0x3e801000, a6: 0x3e801001, a7: 0x477fefff}
    expect: {t: [0x37ff, 0x37ff, 0x37ff, 0x400], u: [0x7bff, 0x3400, 0x3400, 0x3400], flags: inexact}
  - name: "FP32 to FP16, RTZ: the greatest and half, and 7 more"
    given: {a0: 0x477ff000, a1: 0x477ff001, a2: 0xb8800fff, a3: 0xbeffefff, a4: 0xbefff000, a5: 0xbefff001, a6: 0xbe800001, a7: 0xbe801000}
    expect: {t: [0xb7ff, 0x8400, 0x7bff, 0x7bff], u: [0xb400, 0xb400, 0xb7ff, 0xb7ff], flags: inexact}
  - name: "FP32 to FP16, RTZ: minus even GRS 101, and 3 more"
    given: {a0: 0xbe801001, a1: 0xc77fefff, a2: 0xc77ff000, a3: 0xc77ff001}
    run: *run10
    expect: {t: [0xfbff, 0xfbff, 0xfbff, 0xb400], flags: inexact}
  - name: "FP32 to FP16, RTZ: a step past the greatest, and 3 more"
    given: {a0: 0x47800000, a1: 0x47803000, a2: 0xc7800000, a3: 0xc7803000}
    run: *run10
    expect:
    - {t: [0xfbff, 0xfbff, 0x7bff, 0x7bff], flags: overflow inexact}
    - {t: [0xfc00, 0xfc00, 0x7c00, 0x7c00], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP32 to E4M3, several at once)
  tags: [numeric-profile]
  run: &run13 fcvt.fs2fb a0, ->t; fcvt.fs2fb a1, ->t; fcvt.fs2fb a2, ->t; fcvt.fs2fb a3, ->t; fcvt.fs2fb a4, ->u; fcvt.fs2fb a5, ->u; fcvt.fs2fb a6, ->u; fcvt.fs2fb a7, ->u
  cases:
  - name: "FP32 to E4M3: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0xffc00001, a5: 0x3b800000, a6: 0x3c600000, a7: 0x3c800000}
    expect: {t: [0xbc, 60, 0x80, 0], u: [8, 7, 2, 127]}
  - name: "FP32 to E4M3: all ones exactly, and 7 more"
    given: {a0: 0x3ef00000, a1: 0x3e800000, a2: 0x3e900000, a3: 0x43e00000, a4: 0xbb800000, a5: 0xbc600000, a6: 0xbc800000, a7: 0xbef00000}
    expect: {t: [126, 41, 40, 47], u: [0xaf, 0x88, 0x87, 0x82]}
  - name: "FP32 to E4M3: minus even GRS 000, and 2 more"
    given: {a0: 0xbe800000, a1: 0xbe900000, a2: 0xc3e00000}
    run: fcvt.fs2fb a0, ->t; fcvt.fs2fb a1, ->t; fcvt.fs2fb a2, ->t
    expect: {t: [0xfe, 0xa9, 0xa8]}
  - name: "FP32 to E4M3: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3a7fffff, a3: 0x3a800000, a4: 0x3a800001, a5: 0x3b9fffff, a6: 0x3ba00000, a7: 0x3ba00001}
    expect:
    - {t: [0, 0, 0x80, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [0, 0, 0, 0], u: [3, 2, 2, 1], flags: underflow inexact}
  - name: "FP32 to E4M3: an odd subnormal and half, and 7 more"
    given: {a0: 0x3b400000, a1: 0x3c6fffff, a2: 0x3c700000, a3: 0x3c700001, a4: 0xba7fffff, a5: 0xba800000, a6: 0xba800001, a7: 0xbb9fffff}
    expect:
    - {t: [8, 8, 7, 2], u: [0x82, 0x81, 0x80, 0x80], flags: underflow inexact}
    - {t: [8, 8, 7, 2], u: [0x82, 0x81, 0, 0], flags: underflow inexact}
  - name: "FP32 to E4M3: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbba00000, a1: 0xbba00001, a2: 0xbb400000, a3: 0xbc6fffff, a4: 0xbc700000, a5: 0xbc700001}
    run: &run14 fcvt.fs2fb a0, ->t; fcvt.fs2fb a1, ->t; fcvt.fs2fb a2, ->t; fcvt.fs2fb a3, ->t; fcvt.fs2fb a4, ->u; fcvt.fs2fb a5, ->u
    expect: {t: [0x87, 0x82, 0x83, 0x82], u: [0x88, 0x88], flags: underflow inexact}
  - name: "FP32 to E4M3: inf, and 3 more"
    given: {a0: 0x7f800000, a1: 0xff800000, a2: 0x44080000, a3: 0xc4080000}
    run: &run15 fcvt.fs2fb a0, ->t; fcvt.fs2fb a1, ->t; fcvt.fs2fb a2, ->t; fcvt.fs2fb a3, ->t
    expect: {t: [127, 127, 127, 127], flags: overflow inexact}
  - name: "FP32 to E4M3: snan"
    given: {a0: 0x7f800001}
    run: fcvt.fs2fb a0, ->t
    expect: {t: [127], flags: invalid}
  - name: "FP32 to E4M3: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3c7fffff, a1: 0x3c87ffff, a2: 0x3ef7ffff, a3: 0x3ef80000, a4: 0x3ef80001, a5: 0x3e800001, a6: 0x3e880000, a7: 0x3e880001}
    expect:
    - {t: [48, 47, 8, 8], u: [41, 40, 40, 48], flags: inexact}
    - {t: [48, 47, 8, 8], u: [41, 40, 40, 48], flags: underflow inexact}
  - name: "FP32 to E4M3: odd GRS 011, and 7 more"
    given: {a0: 0x3e97ffff, a1: 0x3e980000, a2: 0x3e980001, a3: 0xbc7fffff, a4: 0xbc87ffff, a5: 0xbef7ffff, a6: 0xbef80000, a7: 0xbef80001}
    expect:
    - {t: [0x88, 42, 42, 41], u: [0xb0, 0xb0, 0xaf, 0x88], flags: inexact}
    - {t: [0x88, 42, 42, 41], u: [0xb0, 0xb0, 0xaf, 0x88], flags: underflow inexact}
  - name: "FP32 to E4M3: minus even GRS 001, and 5 more"
    given: {a0: 0xbe800001, a1: 0xbe880000, a2: 0xbe880001, a3: 0xbe97ffff, a4: 0xbe980000, a5: 0xbe980001}
    run: *run14
    expect: {t: [0xa9, 0xa9, 0xa8, 0xa8], u: [0xaa, 0xaa], flags: inexact}
- rule: Each type code chooses among four widths (FP32 to E4M3, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run13
  cases:
  - name: "FP32 to E4M3, RDN: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3a7fffff, a3: 0x3a800000, a4: 0x3a800001, a5: 0x3b9fffff, a6: 0x3ba00000, a7: 0x3ba00001}
    expect: {t: [0, 0, 0x81, 0], u: [2, 2, 2, 0], flags: underflow inexact}
  - name: "FP32 to E4M3, RDN: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x3c6fffff, a1: 0x3c700000, a2: 0x3c700001, a3: 0x3c7fffff, a4: 0xba7fffff, a5: 0xba800000, a6: 0xba800001, a7: 0xbb9fffff}
    expect: {t: [7, 7, 7, 7], u: [0x83, 0x81, 0x81, 0x81], flags: underflow inexact}
  - name: "FP32 to E4M3, RDN: minus an even subnormal and half, and 3 more"
    given: {a0: 0xbba00000, a1: 0xbba00001, a2: 0xbc6fffff, a3: 0xbc700000}
    run: *run15
    expect: {t: [0x88, 0x88, 0x83, 0x83], flags: underflow inexact}
  - name: "FP32 to E4M3, RDN: inf, and 1 more"
    given: {a0: 0x7f800000, a1: 0xff800000}
    run: fcvt.fs2fb a0, ->t; fcvt.fs2fb a1, ->t
    expect: {t: [127, 127], flags: overflow inexact}
  - name: "FP32 to E4M3, RDN: the least normal and under half, and 7 more"
    given: {a0: 0x3c87ffff, a1: 0x3ef7ffff, a2: 0x3ef80000, a3: 0x3ef80001, a4: 0x3e800001, a5: 0x3e880000, a6: 0x3e880001, a7: 0xbc700001}
    expect:
    - {t: [47, 47, 47, 8], u: [0x88, 40, 40, 40], flags: inexact}
    - {t: [47, 47, 47, 8], u: [0x88, 40, 40, 40], flags: underflow inexact}
  - name: "FP32 to E4M3, RDN: minus the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0xbc7fffff, a1: 0xbc87ffff, a2: 0xbef7ffff, a3: 0xbef80000, a4: 0xbef80001, a5: 0xbe800001, a6: 0xbe880000, a7: 0xbe880001}
    expect:
    - {t: [0xb0, 0xb0, 0x89, 0x88], u: [0xa9, 0xa9, 0xa9, 0xb0], flags: inexact}
    - {t: [0xb0, 0xb0, 0x89, 0x88], u: [0xa9, 0xa9, 0xa9, 0xb0], flags: underflow inexact}
- rule: Each type code chooses among four widths (FP32 to E4M3, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run13
  cases:
  - name: "FP32 to E4M3, RUP: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3a7fffff, a3: 0x3a800000, a4: 0x3a800001, a5: 0x3b9fffff, a6: 0x3ba00000, a7: 0x3ba00001}
    expect:
    - {t: [1, 1, 0x80, 1], u: [3, 3, 3, 1], flags: underflow inexact}
    - {t: [1, 1, 0, 1], u: [3, 3, 3, 1], flags: underflow inexact}
  - name: "FP32 to E4M3, RUP: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x3c6fffff, a1: 0x3c700000, a2: 0xba7fffff, a3: 0xba800000, a4: 0xba800001, a5: 0xbb9fffff, a6: 0xbba00000, a7: 0xbba00001}
    expect:
    - {t: [0x80, 0x80, 8, 8], u: [0x82, 0x82, 0x82, 0x80], flags: underflow inexact}
    - {t: [0, 0, 8, 8], u: [0x82, 0x82, 0x82, 0], flags: underflow inexact}
  - name: "FP32 to E4M3, RUP: minus the greatest subnormal and under half, and 3 more"
    given: {a0: 0xbc6fffff, a1: 0xbc700000, a2: 0xbc700001, a3: 0xbc7fffff}
    run: *run15
    expect: {t: [0x87, 0x87, 0x87, 0x87], flags: underflow inexact}
  - name: "FP32 to E4M3, RUP: inf, and 1 more"
    given: {a0: 0x7f800000, a1: 0xff800000}
    run: fcvt.fs2fb a0, ->t; fcvt.fs2fb a1, ->t
    expect: {t: [127, 127], flags: overflow inexact}
  - name: "FP32 to E4M3, RUP: the greatest subnormal and over half, and 7 more"
    given: {a0: 0x3c700001, a1: 0x3c7fffff, a2: 0x3c87ffff, a3: 0x3ef7ffff, a4: 0x3ef80000, a5: 0x3ef80001, a6: 0x3e800001, a7: 0x3e880000}
    expect:
    - {t: [48, 9, 8, 8], u: [41, 41, 48, 48], flags: inexact}
    - {t: [48, 9, 8, 8], u: [41, 41, 48, 48], flags: underflow inexact}
  - name: "FP32 to E4M3, RUP: even GRS 101, and 7 more"
    given: {a0: 0x3e880001, a1: 0xbc87ffff, a2: 0xbef7ffff, a3: 0xbef80000, a4: 0xbef80001, a5: 0xbe800001, a6: 0xbe880000, a7: 0xbe880001}
    expect: {t: [0xaf, 0xaf, 0x88, 41], u: [0xa8, 0xa8, 0xa8, 0xaf], flags: inexact}
- rule: Each type code chooses among four widths (FP32 to E4M3, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run13
  cases:
  - name: "FP32 to E4M3, RTZ: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3a7fffff, a3: 0x3a800000, a4: 0x3a800001, a5: 0x3b9fffff, a6: 0x3ba00000, a7: 0x3ba00001}
    expect:
    - {t: [0, 0, 0x80, 0], u: [2, 2, 2, 0], flags: underflow inexact}
    - {t: [0, 0, 0, 0], u: [2, 2, 2, 0], flags: underflow inexact}
  - name: "FP32 to E4M3, RTZ: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x3c6fffff, a1: 0x3c700000, a2: 0x3c700001, a3: 0x3c7fffff, a4: 0xba7fffff, a5: 0xba800000, a6: 0xba800001, a7: 0xbb9fffff}
    expect:
    - {t: [7, 7, 7, 7], u: [0x82, 0x80, 0x80, 0x80], flags: underflow inexact}
    - {t: [7, 7, 7, 7], u: [0x82, 0, 0, 0], flags: underflow inexact}
  - name: "FP32 to E4M3, RTZ: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbba00000, a1: 0xbba00001, a2: 0xbc6fffff, a3: 0xbc700000, a4: 0xbc700001, a5: 0xbc7fffff}
    run: *run14
    expect: {t: [0x87, 0x87, 0x82, 0x82], u: [0x87, 0x87], flags: underflow inexact}
  - name: "FP32 to E4M3, RTZ: inf, and 1 more"
    given: {a0: 0x7f800000, a1: 0xff800000}
    run: fcvt.fs2fb a0, ->t; fcvt.fs2fb a1, ->t
    expect: {t: [127, 127], flags: overflow inexact}
  - name: "FP32 to E4M3, RTZ: the least normal and under half, and 7 more"
    given: {a0: 0x3c87ffff, a1: 0x3ef7ffff, a2: 0x3ef80000, a3: 0x3ef80001, a4: 0x3e800001, a5: 0x3e880000, a6: 0x3e880001, a7: 0xbc87ffff}
    expect: {t: [47, 47, 47, 8], u: [0x88, 40, 40, 40], flags: inexact}
  - name: "FP32 to E4M3, RTZ: minus all ones and under half, and 5 more"
    given: {a0: 0xbef7ffff, a1: 0xbef80000, a2: 0xbef80001, a3: 0xbe800001, a4: 0xbe880000, a5: 0xbe880001}
    run: *run14
    expect: {t: [0xa8, 0xaf, 0xaf, 0xaf], u: [0xa8, 0xa8], flags: inexact}
- rule: Each type code chooses among four widths (FP16 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP16 to FP64: 0, and 7 more"
    given: {a0: 0x50000, a1: 0x18000, a2: 0xf0001, a3: 0xa8001, a4: 0x83e00, a5: 0xbbe00, a6: 0xa7c00, a7: 0x1fc00}
    run: fcvt.fh2fd a0, ->t; fcvt.fh2fd a1, ->t; fcvt.fh2fd a2, ->t; fcvt.fh2fd a3, ->t; fcvt.fh2fd a4, ->u; fcvt.fh2fd a5, ->u; fcvt.fh2fd a6, ->u; fcvt.fh2fd a7, ->u
    expect: {t: [0xbe70000000000000, 0x3e70000000000000, 0x8000000000000000, 0], u: [0xfff0000000000000, 0x7ff0000000000000, 0xbff8000000000000, 0x3ff8000000000000]}
  - name: "FP16 to FP64: -nan, and 2 more"
    given: {a0: 0xefe01, a1: 0xd3400, a2: 0xfb400}
    run: fcvt.fh2fd a0, ->t; fcvt.fh2fd a1, ->t; fcvt.fh2fd a2, ->t
    expect: {t: [0xbfd0000000000000, 0x3fd0000000000000, 0x7ff8000000000000]}
  - name: "FP16 to FP64: snan"
    given: {a0: 0xf7c01}
    run: fcvt.fh2fd a0, ->t
    expect: {t: [0x7ff8000000000000], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP16 to FP32: 0, and 7 more"
    given: {a0: 0x80000, a1: 0x88000, a2: 0x50001, a3: 0x28001, a4: 0xe3e00, a5: 0x7be00, a6: 0x47c00, a7: 0xbfc00}
    run: fcvt.fh2fs a0, ->t; fcvt.fh2fs a1, ->t; fcvt.fh2fs a2, ->t; fcvt.fh2fs a3, ->t; fcvt.fh2fs a4, ->u; fcvt.fh2fs a5, ->u; fcvt.fh2fs a6, ->u; fcvt.fh2fs a7, ->u
    expect: {t: [0xb3800000, 0x33800000, 0x80000000, 0], u: [0xff800000, 0x7f800000, 0xbfc00000, 0x3fc00000]}
  - name: "FP16 to FP32: -nan, and 2 more"
    given: {a0: 0xafe01, a1: 0xd3400, a2: 0x1b400}
    run: fcvt.fh2fs a0, ->t; fcvt.fh2fs a1, ->t; fcvt.fh2fs a2, ->t
    expect: {t: [0xbe800000, 0x3e800000, 0x7fc00000]}
  - name: "FP16 to FP32: snan"
    given: {a0: 0x87c01}
    run: fcvt.fh2fs a0, ->t
    expect: {t: [0x7fc00000], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to FP16, several at once)
  tags: [numeric-profile]
  run: fcvt.fh2fh a0, ->t; fcvt.fh2fh a1, ->t; fcvt.fh2fh a2, ->t; fcvt.fh2fh a3, ->t; fcvt.fh2fh a4, ->u; fcvt.fh2fh a5, ->u; fcvt.fh2fh a6, ->u; fcvt.fh2fh a7, ->u
  cases:
  - name: "FP16 to FP16: 0, and 7 more"
    given: {a0: 0x40000, a1: 0xf8000, a2: 0x60001, a3: 0xc8001, a4: 0x83e00, a5: 0x7be00, a6: 0x57c00, a7: 0xffc00}
    expect: {t: [0x8001, 1, 0x8000, 0], u: [0xfc00, 0x7c00, 0xbe00, 0x3e00]}
  - name: "FP16 to FP16: -nan, and 7 more"
    given: {a0: 0xfe01, a1: 0x70002, a2: 0x303ff, a3: 0x400, a4: 0x837ff, a5: 0x93400, a6: 0x93401, a7: 0x77bff}
    expect: {t: [0x400, 0x3ff, 2, 0x7e00], u: [0x7bff, 0x3401, 0x3400, 0x37ff]}
  - name: "FP16 to FP16: minus an even subnormal exactly, and 6 more"
    given: {a0: 0xc8002, a1: 0x583ff, a2: 0xf8400, a3: 0xdb7ff, a4: 0x8b400, a5: 0xab401, a6: 0xafbff}
    run: fcvt.fh2fh a0, ->t; fcvt.fh2fh a1, ->t; fcvt.fh2fh a2, ->t; fcvt.fh2fh a3, ->t; fcvt.fh2fh a4, ->u; fcvt.fh2fh a5, ->u; fcvt.fh2fh a6, ->u
    expect: {t: [0xb7ff, 0x8400, 0x83ff, 0x8002], u: [0xfbff, 0xb401, 0xb400]}
  - name: "FP16 to FP16: snan"
    given: {a0: 0x67c01}
    run: fcvt.fh2fh a0, ->t
    expect: {t: [0x7e00], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to E4M3, several at once)
  tags: [numeric-profile]
  run: &run16 fcvt.fh2fb a0, ->t; fcvt.fh2fb a1, ->t; fcvt.fh2fb a2, ->t; fcvt.fh2fb a3, ->t; fcvt.fh2fb a4, ->u; fcvt.fh2fb a5, ->u; fcvt.fh2fb a6, ->u; fcvt.fh2fb a7, ->u
  cases:
  - name: "FP16 to E4M3: 0, and 7 more"
    given: {a0: 0x30000, a1: 0x48000, a2: 0x73e00, a3: 0xfbe00, a4: 0xafe01, a5: 0x81c00, a6: 0xf2300, a7: 0x62400}
    expect: {t: [0xbc, 60, 0x80, 0], u: [8, 7, 2, 127]}
  - name: "FP16 to E4M3: all ones exactly, and 7 more"
    given: {a0: 0x3780, a1: 0xd3400, a2: 0x3480, a3: 0xa5f00, a4: 0x69c00, a5: 0xea300, a6: 0x4a400, a7: 0x8b780}
    expect: {t: [126, 41, 40, 47], u: [0xaf, 0x88, 0x87, 0x82]}
  - name: "FP16 to E4M3: minus even GRS 000, and 2 more"
    given: {a0: 0x2b400, a1: 0xdb480, a2: 0x8df00}
    run: fcvt.fh2fb a0, ->t; fcvt.fh2fb a1, ->t; fcvt.fh2fb a2, ->t
    expect: {t: [0xfe, 0xa9, 0xa8]}
  - name: "FP16 to E4M3: tiny, and 7 more"
    given: {a0: 0xf0001, a1: 0x28001, a2: 0xb13ff, a3: 0xf1400, a4: 0xd1401, a5: 0x1cff, a6: 0xd1d00, a7: 0xa1d01}
    expect:
    - {t: [0, 0, 0x80, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [0, 0, 0, 0], u: [3, 2, 2, 1], flags: underflow inexact}
  - name: "FP16 to E4M3: an odd subnormal and half, and 7 more"
    given: {a0: 0xb1a00, a1: 0xd237f, a2: 0xd2380, a3: 0x62381, a4: 0xf93ff, a5: 0x69400, a6: 0xb9401, a7: 0x99cff}
    expect:
    - {t: [8, 8, 7, 2], u: [0x82, 0x81, 0x80, 0x80], flags: underflow inexact}
    - {t: [8, 8, 7, 2], u: [0x82, 0x81, 0, 0], flags: underflow inexact}
  - name: "FP16 to E4M3: minus an even subnormal and half, and 5 more"
    given: {a0: 0xd9d00, a1: 0xe9d01, a2: 0xa9a00, a3: 0xca37f, a4: 0xfa380, a5: 0x6a381}
    run: &run17 fcvt.fh2fb a0, ->t; fcvt.fh2fb a1, ->t; fcvt.fh2fb a2, ->t; fcvt.fh2fb a3, ->t; fcvt.fh2fb a4, ->u; fcvt.fh2fb a5, ->u
    expect: {t: [0x87, 0x82, 0x83, 0x82], u: [0x88, 0x88], flags: underflow inexact}
  - name: "FP16 to E4M3: inf, and 3 more"
    given: {a0: 0xf7c00, a1: 0x7fc00, a2: 0x56040, a3: 0xae040}
    run: &run18 fcvt.fh2fb a0, ->t; fcvt.fh2fb a1, ->t; fcvt.fh2fb a2, ->t; fcvt.fh2fb a3, ->t
    expect: {t: [127, 127, 127, 127], flags: overflow inexact}
  - name: "FP16 to E4M3: snan"
    given: {a0: 0x47c01}
    run: fcvt.fh2fb a0, ->t
    expect: {t: [127], flags: invalid}
  - name: "FP16 to E4M3: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x623ff, a1: 0x6243f, a2: 0x937bf, a3: 0x37c0, a4: 0xc37c1, a5: 0x63401, a6: 0x13440, a7: 0x53441}
    expect:
    - {t: [48, 47, 8, 8], u: [41, 40, 40, 48], flags: inexact}
    - {t: [48, 47, 8, 8], u: [41, 40, 40, 48], flags: underflow inexact}
  - name: "FP16 to E4M3: odd GRS 011, and 7 more"
    given: {a0: 0x634bf, a1: 0xc34c0, a2: 0xd34c1, a3: 0xea3ff, a4: 0x5a43f, a5: 0xab7bf, a6: 0x9b7c0, a7: 0x3b7c1}
    expect:
    - {t: [0x88, 42, 42, 41], u: [0xb0, 0xb0, 0xaf, 0x88], flags: inexact}
    - {t: [0x88, 42, 42, 41], u: [0xb0, 0xb0, 0xaf, 0x88], flags: underflow inexact}
  - name: "FP16 to E4M3: minus even GRS 001, and 5 more"
    given: {a0: 0xab401, a1: 0xdb440, a2: 0x2b441, a3: 0xcb4bf, a4: 0xcb4c0, a5: 0xfb4c1}
    run: *run17
    expect: {t: [0xa9, 0xa9, 0xa8, 0xa8], u: [0xaa, 0xaa], flags: inexact}
- rule: Each type code chooses among four widths (FP16 to E4M3, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run16
  cases:
  - name: "FP16 to E4M3, RDN: tiny, and 7 more"
    given: {a0: 0xf0001, a1: 0x28001, a2: 0xb13ff, a3: 0xf1400, a4: 0xd1401, a5: 0x1cff, a6: 0xd1d00, a7: 0xa1d01}
    expect: {t: [0, 0, 0x81, 0], u: [2, 2, 2, 0], flags: underflow inexact}
  - name: "FP16 to E4M3, RDN: the greatest subnormal and under half, and 7 more"
    given: {a0: 0xd237f, a1: 0xd2380, a2: 0x62381, a3: 0x623ff, a4: 0xf93ff, a5: 0x69400, a6: 0xb9401, a7: 0x99cff}
    expect: {t: [7, 7, 7, 7], u: [0x83, 0x81, 0x81, 0x81], flags: underflow inexact}
  - name: "FP16 to E4M3, RDN: minus an even subnormal and half, and 3 more"
    given: {a0: 0xd9d00, a1: 0xe9d01, a2: 0xca37f, a3: 0xfa380}
    run: *run18
    expect: {t: [0x88, 0x88, 0x83, 0x83], flags: underflow inexact}
  - name: "FP16 to E4M3, RDN: inf, and 1 more"
    given: {a0: 0xf7c00, a1: 0x7fc00}
    run: fcvt.fh2fb a0, ->t; fcvt.fh2fb a1, ->t
    expect: {t: [127, 127], flags: overflow inexact}
  - name: "FP16 to E4M3, RDN: the least normal and under half, and 7 more"
    given: {a0: 0x6243f, a1: 0x937bf, a2: 0x37c0, a3: 0xc37c1, a4: 0x63401, a5: 0x13440, a6: 0x53441, a7: 0x6a381}
    expect:
    - {t: [47, 47, 47, 8], u: [0x88, 40, 40, 40], flags: inexact}
    - {t: [47, 47, 47, 8], u: [0x88, 40, 40, 40], flags: underflow inexact}
  - name: "FP16 to E4M3, RDN: minus the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0xea3ff, a1: 0x5a43f, a2: 0xab7bf, a3: 0x9b7c0, a4: 0x3b7c1, a5: 0xab401, a6: 0xdb440, a7: 0x2b441}
    expect:
    - {t: [0xb0, 0xb0, 0x89, 0x88], u: [0xa9, 0xa9, 0xa9, 0xb0], flags: inexact}
    - {t: [0xb0, 0xb0, 0x89, 0x88], u: [0xa9, 0xa9, 0xa9, 0xb0], flags: underflow inexact}
- rule: Each type code chooses among four widths (FP16 to E4M3, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run16
  cases:
  - name: "FP16 to E4M3, RUP: tiny, and 7 more"
    given: {a0: 0xf0001, a1: 0x28001, a2: 0xb13ff, a3: 0xf1400, a4: 0xd1401, a5: 0x1cff, a6: 0xd1d00, a7: 0xa1d01}
    expect:
    - {t: [1, 1, 0x80, 1], u: [3, 3, 3, 1], flags: underflow inexact}
    - {t: [1, 1, 0, 1], u: [3, 3, 3, 1], flags: underflow inexact}
  - name: "FP16 to E4M3, RUP: the greatest subnormal and under half, and 7 more"
    given: {a0: 0xd237f, a1: 0xd2380, a2: 0xf93ff, a3: 0x69400, a4: 0xb9401, a5: 0x99cff, a6: 0xd9d00, a7: 0xe9d01}
    expect:
    - {t: [0x80, 0x80, 8, 8], u: [0x82, 0x82, 0x82, 0x80], flags: underflow inexact}
    - {t: [0, 0, 8, 8], u: [0x82, 0x82, 0x82, 0], flags: underflow inexact}
  - name: "FP16 to E4M3, RUP: minus the greatest subnormal and under half, and 3 more"
    given: {a0: 0xca37f, a1: 0xfa380, a2: 0x6a381, a3: 0xea3ff}
    run: *run18
    expect: {t: [0x87, 0x87, 0x87, 0x87], flags: underflow inexact}
  - name: "FP16 to E4M3, RUP: inf, and 1 more"
    given: {a0: 0xf7c00, a1: 0x7fc00}
    run: fcvt.fh2fb a0, ->t; fcvt.fh2fb a1, ->t
    expect: {t: [127, 127], flags: overflow inexact}
  - name: "FP16 to E4M3, RUP: the greatest subnormal and over half, and 7 more"
    given: {a0: 0x62381, a1: 0x623ff, a2: 0x6243f, a3: 0x937bf, a4: 0x37c0, a5: 0xc37c1, a6: 0x63401, a7: 0x13440}
    expect:
    - {t: [48, 9, 8, 8], u: [41, 41, 48, 48], flags: inexact}
    - {t: [48, 9, 8, 8], u: [41, 41, 48, 48], flags: underflow inexact}
  - name: "FP16 to E4M3, RUP: even GRS 101, and 7 more"
    given: {a0: 0x53441, a1: 0x5a43f, a2: 0xab7bf, a3: 0x9b7c0, a4: 0x3b7c1, a5: 0xab401, a6: 0xdb440, a7: 0x2b441}
    expect: {t: [0xaf, 0xaf, 0x88, 41], u: [0xa8, 0xa8, 0xa8, 0xaf], flags: inexact}
- rule: Each type code chooses among four widths (FP16 to E4M3, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run16
  cases:
  - name: "FP16 to E4M3, RTZ: tiny, and 7 more"
    given: {a0: 0xf0001, a1: 0x28001, a2: 0xb13ff, a3: 0xf1400, a4: 0xd1401, a5: 0x1cff, a6: 0xd1d00, a7: 0xa1d01}
    expect:
    - {t: [0, 0, 0x80, 0], u: [2, 2, 2, 0], flags: underflow inexact}
    - {t: [0, 0, 0, 0], u: [2, 2, 2, 0], flags: underflow inexact}
  - name: "FP16 to E4M3, RTZ: the greatest subnormal and under half, and 7 more"
    given: {a0: 0xd237f, a1: 0xd2380, a2: 0x62381, a3: 0x623ff, a4: 0xf93ff, a5: 0x69400, a6: 0xb9401, a7: 0x99cff}
    expect:
    - {t: [7, 7, 7, 7], u: [0x82, 0x80, 0x80, 0x80], flags: underflow inexact}
    - {t: [7, 7, 7, 7], u: [0x82, 0, 0, 0], flags: underflow inexact}
  - name: "FP16 to E4M3, RTZ: minus an even subnormal and half, and 5 more"
    given: {a0: 0xd9d00, a1: 0xe9d01, a2: 0xca37f, a3: 0xfa380, a4: 0x6a381, a5: 0xea3ff}
    run: *run17
    expect: {t: [0x87, 0x87, 0x82, 0x82], u: [0x87, 0x87], flags: underflow inexact}
  - name: "FP16 to E4M3, RTZ: inf, and 1 more"
    given: {a0: 0xf7c00, a1: 0x7fc00}
    run: fcvt.fh2fb a0, ->t; fcvt.fh2fb a1, ->t
    expect: {t: [127, 127], flags: overflow inexact}
  - name: "FP16 to E4M3, RTZ: the least normal and under half, and 7 more"
    given: {a0: 0x6243f, a1: 0x937bf, a2: 0x37c0, a3: 0xc37c1, a4: 0x63401, a5: 0x13440, a6: 0x53441, a7: 0x5a43f}
    expect: {t: [47, 47, 47, 8], u: [0x88, 40, 40, 40], flags: inexact}
  - name: "FP16 to E4M3, RTZ: minus all ones and under half, and 5 more"
    given: {a0: 0xab7bf, a1: 0x9b7c0, a2: 0x3b7c1, a3: 0xab401, a4: 0xdb440, a5: 0x2b441}
    run: *run17
    expect: {t: [0xa8, 0xaf, 0xaf, 0xaf], u: [0xa8, 0xa8], flags: inexact}
- rule: Each type code chooses among four widths (E4M3 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "E4M3 to FP64: 0, and 7 more"
    given: {a0: 0x800, a1: 0x780, a2: 1, a3: 0x881, a4: 0x13c, a5: 0x6bc, a6: 0xcff, a7: 0x328}
    run: fcvt.fb2fd a0, ->t; fcvt.fb2fd a1, ->t; fcvt.fb2fd a2, ->t; fcvt.fb2fd a3, ->t; fcvt.fb2fd a4, ->u; fcvt.fb2fd a5, ->u; fcvt.fb2fd a6, ->u; fcvt.fb2fd a7, ->u
    expect: {t: [0xbf60000000000000, 0x3f60000000000000, 0x8000000000000000, 0], u: [0x3fd0000000000000, 0x7ff8000000000000, 0xbff8000000000000, 0x3ff8000000000000]}
  - name: "E4M3 to FP64: minus even GRS 000"
    given: {a0: 0xba8}
    run: fcvt.fb2fd a0, ->t
    expect: {t: [0xbfd0000000000000]}
- rule: Each type code chooses among four widths (E4M3 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "E4M3 to FP32: 0, and 7 more"
    given: {a0: 0x300, a1: 0x780, a2: 0xa01, a3: 0x281, a4: 0xf3c, a5: 0xebc, a6: 0x3ff, a7: 0x828}
    run: fcvt.fb2fs a0, ->t; fcvt.fb2fs a1, ->t; fcvt.fb2fs a2, ->t; fcvt.fb2fs a3, ->t; fcvt.fb2fs a4, ->u; fcvt.fb2fs a5, ->u; fcvt.fb2fs a6, ->u; fcvt.fb2fs a7, ->u
    expect: {t: [0xbb000000, 0x3b000000, 0x80000000, 0], u: [0x3e800000, 0x7fc00000, 0xbfc00000, 0x3fc00000]}
  - name: "E4M3 to FP32: minus even GRS 000"
    given: {a0: 0x2a8}
    run: fcvt.fb2fs a0, ->t
    expect: {t: [0xbe800000]}
- rule: Each type code chooses among four widths (E4M3 to FP16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "E4M3 to FP16: 0, and 7 more"
    given: {a0: 0xf00, a1: 0xc80, a2: 0x301, a3: 0x481, a4: 0xe3c, a5: 0xebc, a6: 0xff, a7: 0xb28}
    run: fcvt.fb2fh a0, ->t; fcvt.fb2fh a1, ->t; fcvt.fb2fh a2, ->t; fcvt.fb2fh a3, ->t; fcvt.fb2fh a4, ->u; fcvt.fb2fh a5, ->u; fcvt.fb2fh a6, ->u; fcvt.fb2fh a7, ->u
    expect: {t: [0x9800, 0x1800, 0x8000, 0], u: [0x3400, 0x7e00, 0xbe00, 0x3e00]}
  - name: "E4M3 to FP16: minus even GRS 000"
    given: {a0: 0xa8}
    run: fcvt.fb2fh a0, ->t
    expect: {t: [0xb400]}
- rule: Each type code chooses among four widths (E4M3 to E4M3, several at once)
  tags: [numeric-profile]
  run: fcvt.fb2fb a0, ->t; fcvt.fb2fb a1, ->t; fcvt.fb2fb a2, ->t; fcvt.fb2fb a3, ->t; fcvt.fb2fb a4, ->u; fcvt.fb2fb a5, ->u; fcvt.fb2fb a6, ->u; fcvt.fb2fb a7, ->u
  cases:
  - name: "E4M3 to E4M3: 0, and 7 more"
    given: {a0: 0xb00, a1: 0x680, a2: 0xc01, a3: 0xc81, a4: 0x93c, a5: 0x5bc, a6: 0xdff, a7: 0xe02}
    expect: {t: [0x81, 1, 0x80, 0], u: [2, 127, 0xbc, 60]}
  - name: "E4M3 to E4M3: the greatest subnormal exactly, and 7 more"
    given: {a0: 0xf07, a1: 0x208, a2: 0x12f, a3: 0xa28, a4: 0x229, a5: 0xb7e, a6: 0xe82, a7: 0xe87}
    expect: {t: [40, 47, 8, 7], u: [0x87, 0x82, 126, 41]}
  - name: "E4M3 to E4M3: minus the least normal exactly, and 4 more"
    given: {a0: 0xb88, a1: 0x2af, a2: 0xa8, a3: 0x1a9, a4: 0x3fe}
    run: fcvt.fb2fb a0, ->t; fcvt.fb2fb a1, ->t; fcvt.fb2fb a2, ->t; fcvt.fb2fb a3, ->t; fcvt.fb2fb a4, ->u
    expect: {t: [0xa9, 0xa8, 0xaf, 0x88], u: [0xfe]}
