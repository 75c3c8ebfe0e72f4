id: PTO-AVS-FSU-FCVT-EXEC-001
summary: "FCVT: datapath"
instruction: FCVT
origin: avs fill, with the model's results
run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t; fcvt.fd2fs a4, ->u; fcvt.fd2fs a5, ->u; fcvt.fd2fs a6, ->u; fcvt.fd2fs a7, ->u
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (FP64 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to FP64: drawn 1, and 3 more"
    given: {a0: 0x401b622f60c38fd5, a1: 0xc026c0f02aa716ab, a2: 0xc02d906fff17a5ac, a3: 0xc01469fd6fe07476}
    run: fcvt.fd2fd a0, ->t; fcvt.fd2fd a1, ->t; fcvt.fd2fd a2, ->t; fcvt.fd2fd a3, ->t
    expect: {t: [0xc01469fd6fe07476, 0xc02d906fff17a5ac, 0xc026c0f02aa716ab, 0x401b622f60c38fd5]}
- rule: Every bit of every operand counts, wherever it is shifted to (FP64 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to FP32: drawn 1, and 7 more"
    given: {a0: 0x4046d64b1f612c04, a1: 0xc03059a6de2a281a, a2: 0xc015395bf377b3f2, a3: 0x4042b88a6d5ee1c9, a4: 0x4000000018000000, a5: 0xc000000014000000, a6: 0x4000000012000000, a7: 0xc000000011000000}
    expect: {t: [0x4215c453, 0xc0a9cae0, 0xc182cd37, 0x4236b259], u: [0xc0000001, 0x40000001, 0xc0000001, 0x40000001], flags: inexact}
  - name: "FP64 to FP32: a tie but for a bit 5 below, and 7 more"
    given: {a0: 0x4000000010800000, a1: 0x4000000010400000, a2: 0xc000000010200000, a3: 0x4000000010100000, a4: 0xc000000010080000, a5: 0xc000000010040000, a6: 0x4000000010020000, a7: 0x4000000010010000}
    expect: {t: [0x40000001, 0xc0000001, 0x40000001, 0x40000001], u: [0x40000001, 0x40000001, 0xc0000001, 0xc0000001], flags: inexact}
  - name: "FP64 to FP32: a tie but for a bit 13 below, and 7 more"
    given: {a0: 0xc000000010008000, a1: 0xc000000010004000, a2: 0xc000000010002000, a3: 0x4000000010001000, a4: 0xc000000010000800, a5: 0xc000000010000400, a6: 0x4000000010000200, a7: 0x4000000010000100}
    expect: {t: [0x40000001, 0xc0000001, 0xc0000001, 0xc0000001], u: [0x40000001, 0x40000001, 0xc0000001, 0xc0000001], flags: inexact}
  - name: "FP64 to FP32: a tie but for a bit 21 below, and 7 more"
    given: {a0: 0xc000000010000080, a1: 0x4000000010000040, a2: 0x4000000010000020, a3: 0x4000000010000010, a4: 0xc000000010000008, a5: 0x4000000010000004, a6: 0xc000000010000002, a7: 0x4000000010000001}
    expect: {t: [0x40000001, 0x40000001, 0x40000001, 0xc0000001], u: [0x40000001, 0xc0000001, 0x40000001, 0xc0000001], flags: inexact}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to FP64: drawn 1, and 3 more"
    given: {a0: 0x3fca0924, a1: 0x413bac53, a2: 0xc07a5836, a3: 0xc15ddb46}
    run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t; fcvt.fs2fd a2, ->t; fcvt.fs2fd a3, ->t
    expect: {t: [0xc02bbb68c0000000, 0xc00f4b06c0000000, 0x4027758a60000000, 0x3ff9412480000000]}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to FP32: drawn 1, and 3 more"
    given: {a0: 0x3f47d6dc, a1: 0xc273945e, a2: 0xc18b74bd, a3: 0x401582a7}
    run: fcvt.fs2fs a0, ->t; fcvt.fs2fs a1, ->t; fcvt.fs2fs a2, ->t; fcvt.fs2fs a3, ->t
    expect: {t: [0x401582a7, 0xc18b74bd, 0xc273945e, 0x3f47d6dc]}
