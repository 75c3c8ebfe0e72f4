id: PTO-AVS-FSU-SCVTF-TYPE-001
summary: "SCVTF: upper halves, destinations"
instruction: SCVTF
origin: avs fill, with the model's results
run: |
  scvtf.sd2fp16 a0, ->t
  scvtf.sd2fp16 a1, ->t
  scvtf.sd2fp16 a2, ->t
  scvtf.sd2fp16 a3, ->t
  scvtf.sd2fp16 a4, ->u
  scvtf.sd2fp16 a5, ->u
  scvtf.sd2fp16 a6, ->u
  scvtf.sd2fp16 a7, ->u
expect:
- {t: [0x73ff, 0xbc00, 0x3c00, 0], u: [0xf3ff, 0x7bff, 0x7401, 0x3c00]}
- {t: [0x4680, 0xbf80, 0x3f80, 0], u: [0xc680, 0x4780, 0x4680, 0x3f80], flags: inexact}
- {fault: IllegalInstruction, retired: 0}
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (S32 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP32: noise 1, and 4 more"
    given: {a0: 0xffffffff8779c4a0, a1: 0x7ff0000164eab2b3, a2: 0x176ec0baa, a3: 0x800000001d18f547, a4: 0xffffffff8779c4a0}
    run: scvtf.sw2fs a0, ->t; scvtf.sw2fs a1, ->t; scvtf.sw2fs a2, ->t; scvtf.sw2fs a3, ->t; scvtf.sw2fs a4, ->u
    expect: {t: [0x4de8c7aa, 0x4eedd817, 0x4ec9d565, 0xcef10c77], u: [0xcef10c77], flags: inexact}
  - name: "S32 to FP32: noise 6, and 3 more"
    given: {a0: 0x7ff0000180000000, a1: 0x1ffffffff, a2: 0x8000000000000001, a3: 0xffffffff00000000}
    run: scvtf.sw2fs a0, ->t; scvtf.sw2fs a1, ->t; scvtf.sw2fs a2, ->t; scvtf.sw2fs a3, ->t
    expect: {t: [0, 0x3f800000, 0xbf800000, 0xcf000000]}
- rule: DstType gives the result's range, width and extension (S64 to TF32, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sd2tf32 a0, ->t
    scvtf.sd2tf32 a1, ->t
    scvtf.sd2tf32 a2, ->t
    scvtf.sd2tf32 a3, ->t
    scvtf.sd2tf32 a4, ->u
    scvtf.sd2tf32 a5, ->u
    scvtf.sd2tf32 a6, ->u
    scvtf.sd2tf32 a7, ->u
  cases:
  - name: "S64 to TF32: 0, and 7 more"
    given: {a1: 1, a2: -1, a3: 0x1ffc000000000000, a4: 1, a5: 0x2008000000000000, a6: 0xc008000000000000, a7: -1}
    expect:
    - {t: [0x2efff, 0x5fc00, 0x1fc00, 0], u: [0x5fc00, 0x6f3ff, 0x2f001, 0x1fc00]}
    - {t: [0x7c00, 0xbc00, 0x3c00, 0], u: [0xbc00, 0xfc00, 0x7c00, 0x3c00], flags: overflow inexact}
  - name: "S64 to TF32: minus odd GRS 000"
    given: {a0: 0xbff0000000000000}
    run: scvtf.sd2tf32 a0, ->t
    expect:
    - {t: [0x6f401]}
    - {t: [0xfc00], flags: overflow inexact}
  - name: "S64 to TF32: all ones and under half, and 7 more"
    given: {a0: 0x1ffdffffffffffff, a1: 0x1ffe000000000000, a2: 0x1ffe000000000001, a3: 0x2000000000000001, a4: 0x2002000000000000, a5: 0x2003ffffffffffff, a6: 0x2004000000000000, a7: 0x2004000000000001}
    expect:
    - {t: [0x2f000, 0x2f000, 0x2f000, 0x2efff], u: [0x2f001, 0x2f000, 0x2f000, 0x2f000], flags: inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
  - name: "S64 to TF32: even GRS 110, and 7 more"
    given: {a0: 0x2006000000000000, a1: 0x2007ffffffffffff, a2: 0x2008000000000001, a3: 0x200a000000000000, a4: 0x200bffffffffffff, a5: 0x200c000000000000, a6: 0x200c000000000001, a7: 0x200e000000000000}
    expect:
    - {t: [0x2f001, 0x2f001, 0x2f001, 0x2f001], u: [0x2f002, 0x2f002, 0x2f002, 0x2f001], flags: inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
  - name: "S64 to TF32: odd GRS 111, and 7 more"
    given: {a0: 0x200fffffffffffff, a1: 0xc004000000000001, a2: 0xc004000000000000, a3: 0xc003ffffffffffff, a4: 0xbfffffffffffffff, a5: 0xbffc000000000000, a6: 0xbff8000000000001, a7: 0xbff8000000000000}
    expect:
    - {t: [0x6f400, 0x6f400, 0x6f3ff, 0x2f002], u: [0x6f400, 0x6f400, 0x6f400, 0x6f400], flags: inexact}
    - {t: [0xfc00, 0xfc00, 0xfc00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
  - name: "S64 to TF32: minus even GRS 101, and 7 more"
    given: {a0: 0xbff7ffffffffffff, a1: 0xbff4000000000000, a2: 0xbff0000000000001, a3: 0xbfefffffffffffff, a4: 0xbfec000000000000, a5: 0xbfe8000000000001, a6: 0xbfe8000000000000, a7: 0xbfe7ffffffffffff}
    expect:
    - {t: [0x6f401, 0x6f401, 0x6f401, 0x6f401], u: [0x6f402, 0x6f402, 0x6f401, 0x6f401], flags: inexact}
    - {t: [0xfc00, 0xfc00, 0xfc00, 0xfc00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
  - name: "S64 to TF32: minus odd GRS 110, and 1 more"
    given: {a0: 0xbfe4000000000000, a1: 0xbfe0000000000001}
    run: scvtf.sd2tf32 a0, ->t; scvtf.sd2tf32 a1, ->t
    expect:
    - {t: [0x6f402, 0x6f402], flags: inexact}
    - {t: [0xfc00, 0xfc00], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (S64 to HF32, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sd2hf32 a0, ->t
    scvtf.sd2hf32 a1, ->t
    scvtf.sd2hf32 a2, ->t
    scvtf.sd2hf32 a3, ->t
    scvtf.sd2hf32 a4, ->u
    scvtf.sd2hf32 a5, ->u
    scvtf.sd2hf32 a6, ->u
    scvtf.sd2hf32 a7, ->u
  cases:
  - name: "S64 to HF32: 0, and 7 more"
    given: {a1: 1, a2: -1, a3: 0x1ffe000000000000, a4: 1, a5: 0x2004000000000000, a6: 0xc004000000000000, a7: -1}
    expect:
    - {t: [0x5dfff000, 0xbf800000, 0x3f800000, 0], u: [0xbf800000, 0xde7ff000, 0x5e001000, 0x3f800000]}
    - {t: [127, 0xb8, 56, 0], u: [0xb8, 127, 127, 56], flags: overflow inexact}
  - name: "S64 to HF32: minus odd GRS 000"
    given: {a0: 0xbff8000000000000}
    run: scvtf.sd2hf32 a0, ->t
    expect:
    - {t: [0xde801000]}
    - {t: [127], flags: overflow inexact}
  - name: "S64 to HF32: all ones and under half, and 7 more"
    given: {a0: 0x1ffeffffffffffff, a1: 0x1fff000000000000, a2: 0x1fff000000000001, a3: 0x2000000000000001, a4: 0x2001000000000000, a5: 0x2001ffffffffffff, a6: 0x2002000000000000, a7: 0x2002000000000001}
    expect:
    - {t: [0x5e000000, 0x5e000000, 0x5e000000, 0x5dfff000], u: [0x5e001000, 0x5e000000, 0x5e000000, 0x5e000000], flags: inexact}
    - {t: [0x5e000000, 0x5dfff800, 0x5dfff800, 0x5dfff800], u: [0x5e000800, 0x5e000800, 0x5e000800, 0x5e000400], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
  - name: "S64 to HF32: even GRS 110, and 7 more"
    given: {a0: 0x2003000000000000, a1: 0x2003ffffffffffff, a2: 0x2004000000000001, a3: 0x2005000000000000, a4: 0x2005ffffffffffff, a5: 0x2006000000000000, a6: 0x2006000000000001, a7: 0x2007000000000000}
    expect:
    - {t: [0x5e001000, 0x5e001000, 0x5e001000, 0x5e001000], u: [0x5e002000, 0x5e002000, 0x5e002000, 0x5e001000], flags: inexact}
    - {t: [0x5e001400, 0x5e001000, 0x5e001000, 0x5e000c00], u: [0x5e001c00, 0x5e001800, 0x5e001800, 0x5e001800], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
  - name: "S64 to HF32: odd GRS 111, and 7 more"
    given: {a0: 0x2007ffffffffffff, a1: 0xc002000000000001, a2: 0xc002000000000000, a3: 0xc001ffffffffffff, a4: 0xbfffffffffffffff, a5: 0xbffe000000000000, a6: 0xbffc000000000001, a7: 0xbffc000000000000}
    expect:
    - {t: [0xde800000, 0xde800000, 0xde7ff000, 0x5e002000], u: [0xde800000, 0xde800000, 0xde800000, 0xde800000], flags: inexact}
    - {t: [0xde7ff800, 0xde7ff800, 0xde7ff800, 0x5e002000], u: [0xde800800, 0xde800800, 0xde800400, 0xde800000], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
  - name: "S64 to HF32: minus even GRS 101, and 7 more"
    given: {a0: 0xbffbffffffffffff, a1: 0xbffa000000000000, a2: 0xbff8000000000001, a3: 0xbff7ffffffffffff, a4: 0xbff6000000000000, a5: 0xbff4000000000001, a6: 0xbff4000000000000, a7: 0xbff3ffffffffffff}
    expect:
    - {t: [0xde801000, 0xde801000, 0xde801000, 0xde801000], u: [0xde802000, 0xde802000, 0xde801000, 0xde801000], flags: inexact}
    - {t: [0xde801000, 0xde801000, 0xde800c00, 0xde800800], u: [0xde801800, 0xde801800, 0xde801800, 0xde801400], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
  - name: "S64 to HF32: minus odd GRS 110, and 1 more"
    given: {a0: 0xbff2000000000000, a1: 0xbff0000000000001}
    run: scvtf.sd2hf32 a0, ->t; scvtf.sd2hf32 a1, ->t
    expect:
    - {t: [0xde802000, 0xde802000], flags: inexact}
    - {t: [0xde802000, 0xde801c00], flags: inexact}
    - {t: [127, 127], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (S64 to FP16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP16: 0, and 7 more"
    given: {a1: 1, a2: -1, a3: 0x3ff8, a4: 1, a5: 0x4010, a6: 0xffe0, a7: 0xffffffffffffc008}
  - name: "S64 to FP16: minus even GRS 000, and 2 more"
    given: {a0: -1, a1: 0xffffffffffffbff0, a2: 0xffffffffffff0020}
    run: scvtf.sd2fp16 a0, ->t; scvtf.sd2fp16 a1, ->t; scvtf.sd2fp16 a2, ->t
    expect:
    - {t: [0xfbff, 0xf401, 0xbc00]}
    - {t: [0xc780, 0xc680, 0xbf80], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to FP16: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4004, a5: 0x4007, a6: 0x4008, a7: 0x4009}
    expect:
    - {t: [0x7400, 0x7400, 0x7400, 0x73ff], u: [0x7401, 0x7400, 0x7400, 0x7400], flags: inexact}
    - {t: [0x4680, 0x4680, 0x4680, 0x4680], u: [0x4680, 0x4680, 0x4680, 0x4680], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to FP16: even GRS 110, and 7 more"
    given: {a0: 0x400c, a1: 0x400f, a2: 0x4011, a3: 0x4014, a4: 0x4017, a5: 0x4018, a6: 0x4019, a7: 0x401c}
    expect:
    - {t: [0x7401, 0x7401, 0x7401, 0x7401], u: [0x7402, 0x7402, 0x7402, 0x7401], flags: inexact}
    - {t: [0x4680, 0x4680, 0x4680, 0x4680], u: [0x4680, 0x4680, 0x4680, 0x4680], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to FP16: odd GRS 111, and 7 more"
    given: {a0: 0x401f, a1: 0xffef, a2: 0xffffffffffffc005, a3: 0xffffffffffffc004, a4: 0xffffffffffffc003, a5: 0xffffffffffffbfff, a6: 0xffffffffffffbffc, a7: 0xffffffffffffbff9}
    expect:
    - {t: [0xf400, 0xf3ff, 0x7bff, 0x7402], u: [0xf400, 0xf400, 0xf400, 0xf400], flags: inexact}
    - {t: [0xc680, 0xc680, 0x4780, 0x4680], u: [0xc680, 0xc680, 0xc680, 0xc680], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to FP16: minus even GRS 100, and 7 more"
    given: {a0: 0xffffffffffffbff8, a1: 0xffffffffffffbff7, a2: 0xffffffffffffbff4, a3: 0xffffffffffffbff1, a4: 0xffffffffffffbfef, a5: 0xffffffffffffbfec, a6: 0xffffffffffffbfe9, a7: 0xffffffffffffbfe8}
    expect:
    - {t: [0xf401, 0xf401, 0xf401, 0xf400], u: [0xf402, 0xf401, 0xf401, 0xf401], flags: inexact}
    - {t: [0xc680, 0xc680, 0xc680, 0xc680], u: [0xc680, 0xc680, 0xc680, 0xc680], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to FP16: minus odd GRS 101, and 3 more"
    given: {a0: 0xffffffffffffbfe7, a1: 0xffffffffffffbfe4, a2: 0xffffffffffffbfe1, a3: 0xffffffffffff0011}
    run: scvtf.sd2fp16 a0, ->t; scvtf.sd2fp16 a1, ->t; scvtf.sd2fp16 a2, ->t; scvtf.sd2fp16 a3, ->t
    expect:
    - {t: [0xfbff, 0xf402, 0xf402, 0xf402], flags: inexact}
    - {t: [0xc780, 0xc680, 0xc680, 0xc680], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to FP16: the greatest and half, and 7 more"
    given: {a0: 0xfff0, a1: 0xfff1, a2: 0x10000, a3: 0x10060, a4: 0xffffffffffff0010, a5: 0xffffffffffff000f, a6: 0xffffffffffff0000, a7: 0xfffffffffffeffa0}
    expect:
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
    - {t: [0x4780, 0x4780, 0x4780, 0x4780], u: [0xc780, 0xc780, 0xc780, 0xc780], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S64 to BF16, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sd2bf16 a0, ->t
    scvtf.sd2bf16 a1, ->t
    scvtf.sd2bf16 a2, ->t
    scvtf.sd2bf16 a3, ->t
    scvtf.sd2bf16 a4, ->u
    scvtf.sd2bf16 a5, ->u
    scvtf.sd2bf16 a6, ->u
    scvtf.sd2bf16 a7, ->u
  cases:
  - name: "S64 to BF16: 0, and 7 more"
    given: {a1: 1, a2: -1, a3: 0x1fe0000000000000, a4: 1, a5: 0x2040000000000000, a6: 0xc040000000000000, a7: -1}
    expect:
    - {t: [0x5dff, 0xbf80, 0x3f80, 0], u: [0xbf80, 0xde7f, 0x5e01, 0x3f80]}
    - {t: [0x7c00, 0xbc00, 0x3c00, 0], u: [0xbc00, 0xfc00, 0x7c00, 0x3c00], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to BF16: minus odd GRS 000"
    given: {a0: 0xbf80000000000000}
    run: scvtf.sd2bf16 a0, ->t
    expect:
    - {t: [0xde81]}
    - {t: [0xfc00], flags: overflow inexact}
    - {fault: IllegalInstruction}
  - name: "S64 to BF16: all ones and under half, and 7 more"
    given: {a0: 0x1fefffffffffffff, a1: 0x1ff0000000000000, a2: 0x1ff0000000000001, a3: 0x2000000000000001, a4: 0x2010000000000000, a5: 0x201fffffffffffff, a6: 0x2020000000000000, a7: 0x2020000000000001}
    expect:
    - {t: [0x5e00, 0x5e00, 0x5e00, 0x5dff], u: [0x5e01, 0x5e00, 0x5e00, 0x5e00], flags: inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to BF16: even GRS 110, and 7 more"
    given: {a0: 0x2030000000000000, a1: 0x203fffffffffffff, a2: 0x2040000000000001, a3: 0x2050000000000000, a4: 0x205fffffffffffff, a5: 0x2060000000000000, a6: 0x2060000000000001, a7: 0x2070000000000000}
    expect:
    - {t: [0x5e01, 0x5e01, 0x5e01, 0x5e01], u: [0x5e02, 0x5e02, 0x5e02, 0x5e01], flags: inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to BF16: odd GRS 111, and 7 more"
    given: {a0: 0x207fffffffffffff, a1: 0xc020000000000001, a2: 0xc020000000000000, a3: 0xc01fffffffffffff, a4: 0xbfffffffffffffff, a5: 0xbfe0000000000000, a6: 0xbfc0000000000001, a7: 0xbfc0000000000000}
    expect:
    - {t: [0xde80, 0xde80, 0xde7f, 0x5e02], u: [0xde80, 0xde80, 0xde80, 0xde80], flags: inexact}
    - {t: [0xfc00, 0xfc00, 0xfc00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to BF16: minus even GRS 101, and 7 more"
    given: {a0: 0xbfbfffffffffffff, a1: 0xbfa0000000000000, a2: 0xbf80000000000001, a3: 0xbf7fffffffffffff, a4: 0xbf60000000000000, a5: 0xbf40000000000001, a6: 0xbf40000000000000, a7: 0xbf3fffffffffffff}
    expect:
    - {t: [0xde81, 0xde81, 0xde81, 0xde81], u: [0xde82, 0xde82, 0xde81, 0xde81], flags: inexact}
    - {t: [0xfc00, 0xfc00, 0xfc00, 0xfc00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to BF16: minus odd GRS 110, and 1 more"
    given: {a0: 0xbf20000000000000, a1: 0xbf00000000000001}
    run: scvtf.sd2bf16 a0, ->t; scvtf.sd2bf16 a1, ->t
    expect:
    - {t: [0xde82, 0xde82], flags: inexact}
    - {t: [0xfc00, 0xfc00], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S64 to HiF8, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sd2hif8 a0, ->t
    scvtf.sd2hif8 a1, ->t
    scvtf.sd2hif8 a2, ->t
    scvtf.sd2hif8 a3, ->t
    scvtf.sd2hif8 a4, ->u
    scvtf.sd2hif8 a5, ->u
    scvtf.sd2hif8 a6, ->u
    scvtf.sd2hif8 a7, ->u
  cases:
  - name: "S64 to HiF8: 0, and 7 more"
    given: {a1: 1, a2: -1, a3: 1, a4: 0x6000, a5: 0x8000, a6: -1, a7: 0xffffffffffffa000}
    expect:
    - {t: [8, 0x88, 8, 0], u: [0xed, 0x88, 110, 109]}
    - {t: [56, 0xb8, 56, 0], u: [127, 0xb8, 127, 127], flags: overflow inexact}
    - {t: [60, 0xbc, 60, 0], u: [0xf6, 0xbc, 120, 118]}
    - {t: [127, 0xff, 127, 0xff], u: [0xff, 0xff, 0x8e, 0x8e], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to HiF8: minus the greatest exactly"
    given: {a0: 0xffffffffffff8000}
    run: scvtf.sd2hif8 a0, ->t
    expect:
    - {t: [0xee]}
    - {t: [127], flags: overflow inexact}
    - {t: [0xf8]}
    - {t: [0xff], flags: invalid}
    - {fault: IllegalInstruction}
  - name: "S64 to HiF8: even GRS 001, and 7 more"
    given: {a0: 0x4001, a1: 0x4800, a2: 0x4fff, a3: 0x5000, a4: 0x5001, a5: 0x5800, a6: 0x5fff, a7: 0x6001}
    expect:
    - {t: [108, 108, 108, 108], u: [109, 109, 109, 109], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [117, 117, 116, 116], u: [118, 118, 118, 117], flags: inexact}
    - {t: [0x8d, 0x8d, 0x8d, 0x8d], u: [0x8e, 0x8e, 0x8d, 0x8d], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to HiF8: odd GRS 010, and 7 more"
    given: {a0: 0x6800, a1: 0x6fff, a2: 0x7000, a3: 0x7001, a4: 0x7800, a5: 0x7fff, a6: 0xffffffffffffbfff, a7: 0xffffffffffffb800}
    expect:
    - {t: [110, 110, 109, 109], u: [0xec, 0xec, 110, 110], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [119, 119, 119, 118], u: [0xf4, 0xf4, 120, 120], flags: inexact}
    - {t: [0x8e, 0x8e, 0x8e, 0x8e], u: [0xff, 0xff, 0x8e, 0x8e], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to HiF8: minus even GRS 011, and 7 more"
    given: {a0: 0xffffffffffffb001, a1: 0xffffffffffffb000, a2: 0xffffffffffffafff, a3: 0xffffffffffffa800, a4: 0xffffffffffffa001, a5: 0xffffffffffff9fff, a6: 0xffffffffffff9800, a7: 0xffffffffffff9001}
    expect:
    - {t: [0xed, 0xed, 0xec, 0xec], u: [0xed, 0xed, 0xed, 0xed], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0xf6, 0xf5, 0xf5, 0xf5], u: [0xf7, 0xf6, 0xf6, 0xf6], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to HiF8: minus odd GRS 100, and 3 more"
    given: {a0: 0xffffffffffff9000, a1: 0xffffffffffff8fff, a2: 0xffffffffffff8800, a3: 0xffffffffffff8001}
    run: scvtf.sd2hif8 a0, ->t; scvtf.sd2hif8 a1, ->t; scvtf.sd2hif8 a2, ->t; scvtf.sd2hif8 a3, ->t
    expect:
    - {t: [0xee, 0xee, 0xee, 0xee], flags: inexact}
    - {t: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0xf8, 0xf8, 0xf7, 0xf7], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to HiF8: out of range, and 1 more"
    given: {a0: 0x20000, a1: 0xfffffffffffe0000}
    run: scvtf.sd2hif8 a0, ->t; scvtf.sd2hif8 a1, ->t
    expect:
    - {t: [0xef, 111], flags: overflow inexact}
    - {t: [127, 127], flags: overflow inexact}
    - {t: [0xfc, 124], flags: overflow inexact}
    - {t: [0xff, 0x90], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S64 to E4M3, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sd2e4m3 a0, ->t
    scvtf.sd2e4m3 a1, ->t
    scvtf.sd2e4m3 a2, ->t
    scvtf.sd2e4m3 a3, ->t
    scvtf.sd2e4m3 a4, ->u
    scvtf.sd2e4m3 a5, ->u
    scvtf.sd2e4m3 a6, ->u
    scvtf.sd2e4m3 a7, ->u
  cases:
  - name: "S64 to E4M3: 0, and 7 more"
    given: {a1: 1, a2: -1, a3: 120, a4: 1, a5: 0x90, a6: 0x1c0, a7: -120}
    expect:
    - {t: [111, 0xb8, 56, 0], u: [0xef, 126, 113, 56]}
    - {t: [76, 0x88, 8, 0], u: [0xcc, 98, 76, 8], flags: inexact}
    - {t: [88, 0xbc, 60, 0], u: [0xd8, 95, 88, 60], flags: inexact}
    - {t: [0x86, 0xff, 127, 0xff], u: [0xff, 0x88, 0x86, 127], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E4M3: minus even GRS 000, and 2 more"
    given: {a0: -1, a1: -144, a2: 0xfffffffffffffe40}
    run: scvtf.sd2e4m3 a0, ->t; scvtf.sd2e4m3 a1, ->t; scvtf.sd2e4m3 a2, ->t
    expect:
    - {t: [0xfe, 0xf1, 0xb8]}
    - {t: [0xe2, 0xcc, 0x88], flags: inexact}
    - {t: [0xdf, 0xd8, 0xbc], flags: inexact}
    - {t: [0xff, 0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E4M3: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x84, a5: 0x87, a6: 0x88, a7: 0x89}
    expect:
    - {t: [112, 112, 112, 111], u: [113, 112, 112, 112], flags: inexact}
    - {t: [76, 76, 76, 76], u: [76, 76, 76, 76], flags: inexact}
    - {t: [88, 88, 88, 88], u: [88, 88, 88, 88], flags: inexact}
    - {t: [0x86, 0x86, 0x86, 0x86], u: [0x86, 0x86, 0x86, 0x86], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E4M3: even GRS 110, and 7 more"
    given: {a0: 0x8c, a1: 0x8f, a2: 0x91, a3: 0x94, a4: 0x97, a5: 0x98, a6: 0x99, a7: 0x9c}
    expect:
    - {t: [113, 113, 113, 113], u: [114, 114, 114, 113], flags: inexact}
    - {t: [77, 77, 76, 76], u: [77, 77, 77, 77], flags: inexact}
    - {t: [89, 89, 88, 88], u: [89, 89, 89, 89], flags: inexact}
    - {t: [0x86, 0x86, 0x86, 0x86], u: [0x86, 0x86, 0x86, 0x86], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E4M3: odd GRS 111, and 7 more"
    given: {a0: 0x9f, a1: -123, a2: -124, a3: -125, a4: -129, a5: -132, a6: -135, a7: -136}
    expect:
    - {t: [0xf0, 0xf0, 0xef, 114], u: [0xf0, 0xf0, 0xf0, 0xf0], flags: inexact}
    - {t: [0xcc, 0xcc, 0xcc, 77], u: [0xcc, 0xcc, 0xcc, 0xcc], flags: inexact}
    - {t: [0xd8, 0xd8, 0xd8, 89], u: [0xd8, 0xd8, 0xd8, 0xd8], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0x86], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E4M3: minus even GRS 101, and 7 more"
    given: {a0: -137, a1: -140, a2: -143, a3: -145, a4: -148, a5: -151, a6: -152, a7: -153}
    expect:
    - {t: [0xf1, 0xf1, 0xf1, 0xf1], u: [0xf2, 0xf2, 0xf1, 0xf1], flags: inexact}
    - {t: [0xcd, 0xcc, 0xcc, 0xcc], u: [0xcd, 0xcd, 0xcd, 0xcd], flags: inexact}
    - {t: [0xd9, 0xd8, 0xd8, 0xd8], u: [0xd9, 0xd9, 0xd9, 0xd9], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E4M3: minus odd GRS 110, and 1 more"
    given: {a0: -156, a1: -159}
    run: scvtf.sd2e4m3 a0, ->t; scvtf.sd2e4m3 a1, ->t
    expect:
    - {t: [0xf2, 0xf2], flags: inexact}
    - {t: [0xcd, 0xcd], flags: inexact}
    - {t: [0xd9, 0xd9], flags: inexact}
    - {t: [0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E4M3: out of range, and 1 more"
    given: {a0: 0x220, a1: 0xfffffffffffffde0}
    run: scvtf.sd2e4m3 a0, ->t; scvtf.sd2e4m3 a1, ->t
    expect:
    - {t: [127, 127], flags: overflow inexact}
    - {t: [0xe2, 98], flags: inexact}
    - {t: [0xe0, 96], flags: inexact}
    - {t: [0xff, 0x88], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S64 to E5M2, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sd2e5m2 a0, ->t
    scvtf.sd2e5m2 a1, ->t
    scvtf.sd2e5m2 a2, ->t
    scvtf.sd2e5m2 a3, ->t
    scvtf.sd2e5m2 a4, ->u
    scvtf.sd2e5m2 a5, ->u
    scvtf.sd2e5m2 a6, ->u
    scvtf.sd2e5m2 a7, ->u
  cases:
  - name: "S64 to E5M2: 0, and 7 more"
    given: {a1: 1, a2: -1, a3: 0x3800, a4: 1, a5: 0x5000, a6: 0xffffffffffffc800, a7: -1}
    expect:
    - {t: [115, 0xbc, 60, 0], u: [0xbc, 0xf3, 117, 60]}
    - {t: [108, 0x88, 8, 0], u: [0x88, 0xec, 108, 8], flags: inexact}
    - {t: [127, 0xb8, 56, 0], u: [0xb8, 127, 127, 56], flags: overflow inexact}
    - {t: [0x8d, 0xff, 127, 0xff], u: [0xff, 0xff, 0x8d, 127], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E5M2: minus odd GRS 000"
    given: {a0: 0xffffffffffffb000}
    run: scvtf.sd2e5m2 a0, ->t
    expect:
    - {t: [0xf5]}
    - {t: [0xec], flags: inexact}
    - {t: [127], flags: overflow inexact}
    - {t: [0xff], flags: invalid}
    - {fault: IllegalInstruction}
  - name: "S64 to E5M2: all ones and under half, and 7 more"
    given: {a0: 0x3bff, a1: 0x3c00, a2: 0x3c01, a3: 0x4001, a4: 0x4400, a5: 0x47ff, a6: 0x4800, a7: 0x4801}
    expect:
    - {t: [116, 116, 116, 115], u: [117, 116, 116, 116], flags: inexact}
    - {t: [108, 108, 108, 108], u: [108, 108, 108, 108], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0x8d, 0x8d, 0x8d, 0x8d], u: [0x8d, 0x8d, 0x8d, 0x8d], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E5M2: even GRS 110, and 7 more"
    given: {a0: 0x4c00, a1: 0x4fff, a2: 0x5001, a3: 0x5400, a4: 0x57ff, a5: 0x5800, a6: 0x5801, a7: 0x5c00}
    expect:
    - {t: [117, 117, 117, 117], u: [118, 118, 118, 117], flags: inexact}
    - {t: [109, 109, 108, 108], u: [109, 109, 109, 109], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0x8d, 0x8d, 0x8d, 0x8d], u: [0x8e, 0x8d, 0x8d, 0x8d], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E5M2: odd GRS 111, and 7 more"
    given: {a0: 0x5fff, a1: 0xffffffffffffc401, a2: 0xffffffffffffc400, a3: 0xffffffffffffc3ff, a4: 0xffffffffffffbfff, a5: 0xffffffffffffbc00, a6: 0xffffffffffffb801, a7: 0xffffffffffffb800}
    expect:
    - {t: [0xf4, 0xf4, 0xf3, 118], u: [0xf4, 0xf4, 0xf4, 0xf4], flags: inexact}
    - {t: [0xec, 0xec, 0xec, 109], u: [0xec, 0xec, 0xec, 0xec], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0xff, 0xff, 0xff, 0x8e], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E5M2: minus even GRS 101, and 7 more"
    given: {a0: 0xffffffffffffb7ff, a1: 0xffffffffffffb400, a2: 0xffffffffffffb001, a3: 0xffffffffffffafff, a4: 0xffffffffffffac00, a5: 0xffffffffffffa801, a6: 0xffffffffffffa800, a7: 0xffffffffffffa7ff}
    expect:
    - {t: [0xf5, 0xf5, 0xf5, 0xf5], u: [0xf6, 0xf6, 0xf5, 0xf5], flags: inexact}
    - {t: [0xed, 0xec, 0xec, 0xec], u: [0xed, 0xed, 0xed, 0xed], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E5M2: minus odd GRS 110, and 1 more"
    given: {a0: 0xffffffffffffa400, a1: 0xffffffffffffa001}
    run: scvtf.sd2e5m2 a0, ->t; scvtf.sd2e5m2 a1, ->t
    expect:
    - {t: [0xf6, 0xf6], flags: inexact}
    - {t: [0xed, 0xed], flags: inexact}
    - {t: [127, 127], flags: overflow inexact}
    - {t: [0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S64 to E3M2, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sd2e3m2 a0, ->t
    scvtf.sd2e3m2 a1, ->t
    scvtf.sd2e3m2 a2, ->t
    scvtf.sd2e3m2 a3, ->t
    scvtf.sd2e3m2 a4, ->u
    scvtf.sd2e3m2 a5, ->u
    scvtf.sd2e3m2 a6, ->u
    scvtf.sd2e3m2 a7, ->u
  cases:
  - name: "S64 to E3M2: 0, and 7 more"
    given: {a1: 1, a2: -1, a3: 7, a4: 1, a5: 10, a6: 28, a7: -7}
    expect:
    - {t: [23, 44, 12, 0], u: [55, 31, 25, 12]}
    - {t: [30, 40, 8, 0], u: [62, 31, 31, 8], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E3M2: minus even GRS 000, and 2 more"
    given: {a0: -1, a1: -10, a2: -28}
    run: scvtf.sd2e3m2 a0, ->t; scvtf.sd2e3m2 a1, ->t; scvtf.sd2e3m2 a2, ->t
    expect:
    - {t: [63, 57, 44]}
    - {t: [63, 63, 40], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E3M2: all ones and half, and 7 more"
    given: {a0: 15, a1: 17, a2: 9, a3: 19, a4: 21, a5: 11, a6: 23, a7: 29}
    expect:
    - {t: [29, 24, 28, 28], u: [31, 30, 26, 29], flags: inexact}
    - {t: [31, 31, 31, 31], u: [31, 31, 31, 31], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E3M2: minus all ones and half, and 7 more"
    given: {a0: -15, a1: -17, a2: -9, a3: -19, a4: -21, a5: -11, a6: -23, a7: -29}
    expect:
    - {t: [61, 56, 60, 60], u: [63, 62, 58, 61], flags: inexact}
    - {t: [63, 63, 63, 63], u: [63, 63, 63, 63], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E3M2: the greatest and half, and 7 more"
    given: {a0: 30, a1: 31, a2: 32, a3: 44, a4: -30, a5: -31, a6: -32, a7: -44}
    expect:
    - {t: [31, 31, 31, 31], u: [63, 63, 63, 63], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S64 to E2M3, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to E2M3: 0, and 6 more"
    given: {a1: 1, a2: -1, a3: 1, a4: 1, a5: -1, a6: -1}
    run: scvtf.sd2e2m3 a0, ->t; scvtf.sd2e2m3 a1, ->t; scvtf.sd2e2m3 a2, ->t; scvtf.sd2e2m3 a3, ->t; scvtf.sd2e2m3 a4, ->u; scvtf.sd2e2m3 a5, ->u; scvtf.sd2e2m3 a6, ->u
    expect:
    - {t: [8, 40, 8, 0], u: [40, 40, 8]}
    - {t: [12, 44, 12, 0], u: [44, 44, 12]}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E2M3: a step past the greatest, and 3 more"
    given: {a0: 8, a1: 9, a2: -8, a3: -9}
    run: scvtf.sd2e2m3 a0, ->t; scvtf.sd2e2m3 a1, ->t; scvtf.sd2e2m3 a2, ->t; scvtf.sd2e2m3 a3, ->t
    expect:
    - {t: [63, 63, 31, 31], flags: overflow inexact}
    - {t: [56, 56, 24, 24], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S64 to E2M1X2, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to E2M1X2: 0, and 7 more"
    given: {a1: 1, a2: -1, a3: 1, a4: 3, a5: 1, a6: 6, a7: -1}
    run: |
      scvtf.sd2e2m1x2 a0, ->t
      scvtf.sd2e2m1x2 a1, ->t
      scvtf.sd2e2m1x2 a2, ->t
      scvtf.sd2e2m1x2 a3, ->t
      scvtf.sd2e2m1x2 a4, ->u
      scvtf.sd2e2m1x2 a5, ->u
      scvtf.sd2e2m1x2 a6, ->u
      scvtf.sd2e2m1x2 a7, ->u
    expect:
    - {t: [2, 10, 2, 0], u: [10, 7, 2, 5]}
    - {t: [4, 12, 4, 0], u: [12, 7, 4, 7], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E2M1X2: minus all ones exactly, and 2 more"
    given: {a0: -3, a1: -1, a2: -6}
    run: scvtf.sd2e2m1x2 a0, ->t; scvtf.sd2e2m1x2 a1, ->t; scvtf.sd2e2m1x2 a2, ->t
    expect:
    - {t: [15, 10, 13]}
    - {t: [15, 12, 15], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E2M1X2: even GRS 100, and 1 more"
    given: {a0: 5, a1: -5}
    run: scvtf.sd2e2m1x2 a0, ->t; scvtf.sd2e2m1x2 a1, ->t
    expect:
    - {t: [14, 6], flags: inexact}
    - {t: [15, 7], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E2M1X2: the greatest and half, and 5 more"
    given: {a0: 7, a1: 8, a2: 14, a3: -7, a4: -8, a5: -14}
    run: scvtf.sd2e2m1x2 a0, ->t; scvtf.sd2e2m1x2 a1, ->t; scvtf.sd2e2m1x2 a2, ->t; scvtf.sd2e2m1x2 a3, ->t; scvtf.sd2e2m1x2 a4, ->u; scvtf.sd2e2m1x2 a5, ->u
    expect:
    - {t: [15, 7, 7, 7], u: [15, 15], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S64 to E1M2X2, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to E1M2X2: 0, and 6 more"
    given: {a1: 1, a2: -1, a3: 1, a4: 1, a5: -1, a6: -1}
    run: |
      scvtf.sd2e1m2x2 a0, ->t
      scvtf.sd2e1m2x2 a1, ->t
      scvtf.sd2e1m2x2 a2, ->t
      scvtf.sd2e1m2x2 a3, ->t
      scvtf.sd2e1m2x2 a4, ->u
      scvtf.sd2e1m2x2 a5, ->u
      scvtf.sd2e1m2x2 a6, ->u
    expect:
    - {t: [4, 12, 4, 0], u: [12, 12, 4]}
    - {t: [2, 10, 2, 0], u: [10, 10, 2]}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E1M2X2: a step past the greatest, and 3 more"
    given: {a0: 2, a1: 3, a2: -2, a3: -3}
    run: scvtf.sd2e1m2x2 a0, ->t; scvtf.sd2e1m2x2 a1, ->t; scvtf.sd2e1m2x2 a2, ->t; scvtf.sd2e1m2x2 a3, ->t
    expect:
    - {t: [15, 15, 7, 7], flags: overflow inexact}
    - {t: [13, 12, 5, 4]}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S64 to E8M0, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sd2e8m0 a0, ->t
    scvtf.sd2e8m0 a1, ->t
    scvtf.sd2e8m0 a2, ->t
    scvtf.sd2e8m0 a3, ->t
    scvtf.sd2e8m0 a4, ->u
    scvtf.sd2e8m0 a5, ->u
    scvtf.sd2e8m0 a6, ->u
    scvtf.sd2e8m0 a7, ->u
  cases:
  - name: "S64 to E8M0: 0, and 7 more"
    given: {a1: -1, a2: -1, a3: -65, a4: -5, a5: -95, a6: -6, a7: -97}
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {t: [0xc8, 0x88, 0x88, 0], u: [0xca, 0xa4, 0xca, 0xa2], flags: inexact}
    - {t: [0xe8, 0xb8, 0xb8, 0], u: [0xec, 0xcc, 0xec, 0xca], flags: inexact}
    - {t: [0xd4, 0xbc, 0xbc, 0], u: [0xd6, 0xc6, 0xd6, 0xc5], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E8M0: minus even GRS 110, and 7 more"
    given: {a0: -7, a1: -127, a2: -2, a3: -9, a4: -10, a5: -11, a6: -3, a7: -13}
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {t: [0xa9, 0x90, 0xcc, 0xa6], u: [0xad, 0x94, 0xab, 0xaa], flags: inexact}
    - {t: [0xd1, 0xc0, 0xf0, 0xce], u: [0xd5, 0xc4, 0xd3, 0xd2], flags: inexact}
    - {t: [0xc8, 0xc0, 0xd8, 0xc7], u: [0xca, 0xc2, 0xca, 0xc9], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E8M0: minus odd GRS 110, and 1 more"
    given: {a0: -14, a1: -15}
    run: scvtf.sd2e8m0 a0, ->t; scvtf.sd2e8m0 a1, ->t
    expect:
    - {t: [0xff, 0xff], flags: invalid}
    - {t: [0xaf, 0xae]}
    - {t: [0xd7, 0xd6]}
    - {t: [0xcc, 0xcb], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E8M0: 1, and 2 more"
    given: {a0: 1, a1: 1, a2: 2}
    run: scvtf.sd2e8m0 a0, ->t; scvtf.sd2e8m0 a1, ->t; scvtf.sd2e8m0 a2, ->t
    expect:
    - {t: [0x80, 127, 127]}
    - {t: [16, 8, 8]}
    - {t: [64, 56, 56]}
    - {t: [64, 60, 60]}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E8M0: even GRS 001, and 7 more"
    given: {a0: 65, a1: 5, a2: 95, a3: 6, a4: 97, a5: 7, a6: 127, a7: 9}
    expect:
    - {t: [0x82, 0x86, 0x81, 0x85], u: [0x82, 0x86, 0x82, 0x86], flags: inexact}
    - {t: [36, 74, 34, 72], u: [41, 76, 38, 74], flags: inexact}
    - {t: [76, 108, 74, 104], u: [81, 112, 78, 108], flags: inexact}
    - {t: [70, 86, 69, 84], u: [72, 88, 71, 86], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S64 to E8M0: odd GRS 010, and 5 more"
    given: {a0: 10, a1: 11, a2: 3, a3: 13, a4: 14, a5: 15}
    run: scvtf.sd2e8m0 a0, ->t; scvtf.sd2e8m0 a1, ->t; scvtf.sd2e8m0 a2, ->t; scvtf.sd2e8m0 a3, ->t; scvtf.sd2e8m0 a4, ->u; scvtf.sd2e8m0 a5, ->u
    expect:
    - {t: [0x83, 0x81, 0x82, 0x82], u: [0x83, 0x83], flags: inexact}
    - {t: [45, 20, 43, 42], u: [47, 46]}
    - {t: [85, 68, 83, 82], u: [87, 86]}
    - {t: [74, 66, 74, 73], u: [76, 75], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension
  tags: [numeric-profile]
  cases:
  - name: "S64 to HiF4X2: minus out of range"
    given: {a0: -3}
    run: scvtf.sd2hif4x2 a0, ->t
    expect:
    - {t: [0x0 ignoring 0x1ff], flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
    - {fault: IllegalInstruction, flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
- rule: DstType gives the result's range, width and extension (S32 to TF32, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sw2tf32 a0, ->t
    scvtf.sw2tf32 a1, ->t
    scvtf.sw2tf32 a2, ->t
    scvtf.sw2tf32 a3, ->t
    scvtf.sw2tf32 a4, ->u
    scvtf.sw2tf32 a5, ->u
    scvtf.sw2tf32 a6, ->u
    scvtf.sw2tf32 a7, ->u
  cases:
  - name: "S32 to TF32: 0, and 7 more"
    given: {a1: 1, a2: 0xffffffff, a3: 0x1ffc0000, a4: 1, a5: 0x20080000, a6: 0xc0080000, a7: 0xffffffff}
    expect:
    - {t: [0x26fff, 0x5fc00, 0x1fc00, 0], u: [0x5fc00, 0x673ff, 0x27001, 0x1fc00]}
    - {t: [0x7c00, 0xbc00, 0x3c00, 0], u: [0xbc00, 0xfc00, 0x7c00, 0x3c00], flags: overflow inexact}
  - name: "S32 to TF32: minus odd GRS 000"
    given: {a0: 0xbff00000}
    run: scvtf.sw2tf32 a0, ->t
    expect:
    - {t: [0x67401]}
    - {t: [0xfc00], flags: overflow inexact}
  - name: "S32 to TF32: all ones and under half, and 7 more"
    given: {a0: 0x1ffdffff, a1: 0x1ffe0000, a2: 0x1ffe0001, a3: 0x20000001, a4: 0x20020000, a5: 0x2003ffff, a6: 0x20040000, a7: 0x20040001}
    expect:
    - {t: [0x27000, 0x27000, 0x27000, 0x26fff], u: [0x27001, 0x27000, 0x27000, 0x27000], flags: inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
  - name: "S32 to TF32: even GRS 110, and 7 more"
    given: {a0: 0x20060000, a1: 0x2007ffff, a2: 0x20080001, a3: 0x200a0000, a4: 0x200bffff, a5: 0x200c0000, a6: 0x200c0001, a7: 0x200e0000}
    expect:
    - {t: [0x27001, 0x27001, 0x27001, 0x27001], u: [0x27002, 0x27002, 0x27002, 0x27001], flags: inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
  - name: "S32 to TF32: odd GRS 111, and 7 more"
    given: {a0: 0x200fffff, a1: 0xc0040001, a2: 0xc0040000, a3: 0xc003ffff, a4: 0xbfffffff, a5: 0xbffc0000, a6: 0xbff80001, a7: 0xbff80000}
    expect:
    - {t: [0x67400, 0x67400, 0x673ff, 0x27002], u: [0x67400, 0x67400, 0x67400, 0x67400], flags: inexact}
    - {t: [0xfc00, 0xfc00, 0xfc00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
  - name: "S32 to TF32: minus even GRS 101, and 7 more"
    given: {a0: 0xbff7ffff, a1: 0xbff40000, a2: 0xbff00001, a3: 0xbfefffff, a4: 0xbfec0000, a5: 0xbfe80001, a6: 0xbfe80000, a7: 0xbfe7ffff}
    expect:
    - {t: [0x67401, 0x67401, 0x67401, 0x67401], u: [0x67402, 0x67402, 0x67401, 0x67401], flags: inexact}
    - {t: [0xfc00, 0xfc00, 0xfc00, 0xfc00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
  - name: "S32 to TF32: minus odd GRS 110, and 1 more"
    given: {a0: 0xbfe40000, a1: 0xbfe00001}
    run: scvtf.sw2tf32 a0, ->t; scvtf.sw2tf32 a1, ->t
    expect:
    - {t: [0x67402, 0x67402], flags: inexact}
    - {t: [0xfc00, 0xfc00], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (S32 to HF32, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sw2hf32 a0, ->t
    scvtf.sw2hf32 a1, ->t
    scvtf.sw2hf32 a2, ->t
    scvtf.sw2hf32 a3, ->t
    scvtf.sw2hf32 a4, ->u
    scvtf.sw2hf32 a5, ->u
    scvtf.sw2hf32 a6, ->u
    scvtf.sw2hf32 a7, ->u
  cases:
  - name: "S32 to HF32: 0, and 7 more"
    given: {a1: 1, a2: 0xffffffff, a3: 0x1ffe0000, a4: 1, a5: 0x20040000, a6: 0xc0040000, a7: 0xffffffff}
    expect:
    - {t: [0x4dfff000, 0xbf800000, 0x3f800000, 0], u: [0xbf800000, 0xce7ff000, 0x4e001000, 0x3f800000]}
    - {t: [127, 0xb8, 56, 0], u: [0xb8, 127, 127, 56], flags: overflow inexact}
  - name: "S32 to HF32: minus odd GRS 000"
    given: {a0: 0xbff80000}
    run: scvtf.sw2hf32 a0, ->t
    expect:
    - {t: [0xce801000]}
    - {t: [127], flags: overflow inexact}
  - name: "S32 to HF32: all ones and under half, and 7 more"
    given: {a0: 0x1ffeffff, a1: 0x1fff0000, a2: 0x1fff0001, a3: 0x20000001, a4: 0x20010000, a5: 0x2001ffff, a6: 0x20020000, a7: 0x20020001}
    expect:
    - {t: [0x4e000000, 0x4e000000, 0x4e000000, 0x4dfff000], u: [0x4e001000, 0x4e000000, 0x4e000000, 0x4e000000], flags: inexact}
    - {t: [0x4e000000, 0x4dfff800, 0x4dfff800, 0x4dfff800], u: [0x4e000800, 0x4e000800, 0x4e000800, 0x4e000400], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
  - name: "S32 to HF32: even GRS 110, and 7 more"
    given: {a0: 0x20030000, a1: 0x2003ffff, a2: 0x20040001, a3: 0x20050000, a4: 0x2005ffff, a5: 0x20060000, a6: 0x20060001, a7: 0x20070000}
    expect:
    - {t: [0x4e001000, 0x4e001000, 0x4e001000, 0x4e001000], u: [0x4e002000, 0x4e002000, 0x4e002000, 0x4e001000], flags: inexact}
    - {t: [0x4e001400, 0x4e001000, 0x4e001000, 0x4e000c00], u: [0x4e001c00, 0x4e001800, 0x4e001800, 0x4e001800], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
  - name: "S32 to HF32: odd GRS 111, and 7 more"
    given: {a0: 0x2007ffff, a1: 0xc0020001, a2: 0xc0020000, a3: 0xc001ffff, a4: 0xbfffffff, a5: 0xbffe0000, a6: 0xbffc0001, a7: 0xbffc0000}
    expect:
    - {t: [0xce800000, 0xce800000, 0xce7ff000, 0x4e002000], u: [0xce800000, 0xce800000, 0xce800000, 0xce800000], flags: inexact}
    - {t: [0xce7ff800, 0xce7ff800, 0xce7ff800, 0x4e002000], u: [0xce800800, 0xce800800, 0xce800400, 0xce800000], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
  - name: "S32 to HF32: minus even GRS 101, and 7 more"
    given: {a0: 0xbffbffff, a1: 0xbffa0000, a2: 0xbff80001, a3: 0xbff7ffff, a4: 0xbff60000, a5: 0xbff40001, a6: 0xbff40000, a7: 0xbff3ffff}
    expect:
    - {t: [0xce801000, 0xce801000, 0xce801000, 0xce801000], u: [0xce802000, 0xce802000, 0xce801000, 0xce801000], flags: inexact}
    - {t: [0xce801000, 0xce801000, 0xce800c00, 0xce800800], u: [0xce801800, 0xce801800, 0xce801800, 0xce801400], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
  - name: "S32 to HF32: minus odd GRS 110, and 1 more"
    given: {a0: 0xbff20000, a1: 0xbff00001}
    run: scvtf.sw2hf32 a0, ->t; scvtf.sw2hf32 a1, ->t
    expect:
    - {t: [0xce802000, 0xce802000], flags: inexact}
    - {t: [0xce802000, 0xce801c00], flags: inexact}
    - {t: [127, 127], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (S32 to FP16, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sw2fp16 a0, ->t
    scvtf.sw2fp16 a1, ->t
    scvtf.sw2fp16 a2, ->t
    scvtf.sw2fp16 a3, ->t
    scvtf.sw2fp16 a4, ->u
    scvtf.sw2fp16 a5, ->u
    scvtf.sw2fp16 a6, ->u
    scvtf.sw2fp16 a7, ->u
  cases:
  - name: "S32 to FP16: 0, and 7 more"
    given: {a1: 1, a2: 0xffffffff, a3: 0x3ff8, a4: 1, a5: 0x4010, a6: 0xffe0, a7: 0xffffc008}
  - name: "S32 to FP16: minus even GRS 000, and 2 more"
    given: {a0: 0xffffffff, a1: 0xffffbff0, a2: 0xffff0020}
    run: scvtf.sw2fp16 a0, ->t; scvtf.sw2fp16 a1, ->t; scvtf.sw2fp16 a2, ->t
    expect:
    - {t: [0xfbff, 0xf401, 0xbc00]}
    - {t: [0xc780, 0xc680, 0xbf80], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to FP16: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4004, a5: 0x4007, a6: 0x4008, a7: 0x4009}
    expect:
    - {t: [0x7400, 0x7400, 0x7400, 0x73ff], u: [0x7401, 0x7400, 0x7400, 0x7400], flags: inexact}
    - {t: [0x4680, 0x4680, 0x4680, 0x4680], u: [0x4680, 0x4680, 0x4680, 0x4680], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to FP16: even GRS 110, and 7 more"
    given: {a0: 0x400c, a1: 0x400f, a2: 0x4011, a3: 0x4014, a4: 0x4017, a5: 0x4018, a6: 0x4019, a7: 0x401c}
    expect:
    - {t: [0x7401, 0x7401, 0x7401, 0x7401], u: [0x7402, 0x7402, 0x7402, 0x7401], flags: inexact}
    - {t: [0x4680, 0x4680, 0x4680, 0x4680], u: [0x4680, 0x4680, 0x4680, 0x4680], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to FP16: odd GRS 111, and 7 more"
    given: {a0: 0x401f, a1: 0xffef, a2: 0xffffc005, a3: 0xffffc004, a4: 0xffffc003, a5: 0xffffbfff, a6: 0xffffbffc, a7: 0xffffbff9}
    expect:
    - {t: [0xf400, 0xf3ff, 0x7bff, 0x7402], u: [0xf400, 0xf400, 0xf400, 0xf400], flags: inexact}
    - {t: [0xc680, 0xc680, 0x4780, 0x4680], u: [0xc680, 0xc680, 0xc680, 0xc680], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to FP16: minus even GRS 100, and 7 more"
    given: {a0: 0xffffbff8, a1: 0xffffbff7, a2: 0xffffbff4, a3: 0xffffbff1, a4: 0xffffbfef, a5: 0xffffbfec, a6: 0xffffbfe9, a7: 0xffffbfe8}
    expect:
    - {t: [0xf401, 0xf401, 0xf401, 0xf400], u: [0xf402, 0xf401, 0xf401, 0xf401], flags: inexact}
    - {t: [0xc680, 0xc680, 0xc680, 0xc680], u: [0xc680, 0xc680, 0xc680, 0xc680], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to FP16: minus odd GRS 101, and 3 more"
    given: {a0: 0xffffbfe7, a1: 0xffffbfe4, a2: 0xffffbfe1, a3: 0xffff0011}
    run: scvtf.sw2fp16 a0, ->t; scvtf.sw2fp16 a1, ->t; scvtf.sw2fp16 a2, ->t; scvtf.sw2fp16 a3, ->t
    expect:
    - {t: [0xfbff, 0xf402, 0xf402, 0xf402], flags: inexact}
    - {t: [0xc780, 0xc680, 0xc680, 0xc680], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to FP16: the greatest and half, and 7 more"
    given: {a0: 0xfff0, a1: 0xfff1, a2: 0x10000, a3: 0x10060, a4: 0xffff0010, a5: 0xffff000f, a6: 0xffff0000, a7: 0xfffeffa0}
    expect:
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
    - {t: [0x4780, 0x4780, 0x4780, 0x4780], u: [0xc780, 0xc780, 0xc780, 0xc780], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S32 to BF16, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sw2bf16 a0, ->t
    scvtf.sw2bf16 a1, ->t
    scvtf.sw2bf16 a2, ->t
    scvtf.sw2bf16 a3, ->t
    scvtf.sw2bf16 a4, ->u
    scvtf.sw2bf16 a5, ->u
    scvtf.sw2bf16 a6, ->u
    scvtf.sw2bf16 a7, ->u
  cases:
  - name: "S32 to BF16: 0, and 7 more"
    given: {a1: 1, a2: 0xffffffff, a3: 0x1fe00000, a4: 1, a5: 0x20400000, a6: 0xc0400000, a7: 0xffffffff}
    expect:
    - {t: [0x4dff, 0xbf80, 0x3f80, 0], u: [0xbf80, 0xce7f, 0x4e01, 0x3f80]}
    - {t: [0x7c00, 0xbc00, 0x3c00, 0], u: [0xbc00, 0xfc00, 0x7c00, 0x3c00], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to BF16: minus odd GRS 000"
    given: {a0: 0xbf800000}
    run: scvtf.sw2bf16 a0, ->t
    expect:
    - {t: [0xce81]}
    - {t: [0xfc00], flags: overflow inexact}
    - {fault: IllegalInstruction}
  - name: "S32 to BF16: all ones and under half, and 7 more"
    given: {a0: 0x1fefffff, a1: 0x1ff00000, a2: 0x1ff00001, a3: 0x20000001, a4: 0x20100000, a5: 0x201fffff, a6: 0x20200000, a7: 0x20200001}
    expect:
    - {t: [0x4e00, 0x4e00, 0x4e00, 0x4dff], u: [0x4e01, 0x4e00, 0x4e00, 0x4e00], flags: inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to BF16: even GRS 110, and 7 more"
    given: {a0: 0x20300000, a1: 0x203fffff, a2: 0x20400001, a3: 0x20500000, a4: 0x205fffff, a5: 0x20600000, a6: 0x20600001, a7: 0x20700000}
    expect:
    - {t: [0x4e01, 0x4e01, 0x4e01, 0x4e01], u: [0x4e02, 0x4e02, 0x4e02, 0x4e01], flags: inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to BF16: odd GRS 111, and 7 more"
    given: {a0: 0x207fffff, a1: 0xc0200001, a2: 0xc0200000, a3: 0xc01fffff, a4: 0xbfffffff, a5: 0xbfe00000, a6: 0xbfc00001, a7: 0xbfc00000}
    expect:
    - {t: [0xce80, 0xce80, 0xce7f, 0x4e02], u: [0xce80, 0xce80, 0xce80, 0xce80], flags: inexact}
    - {t: [0xfc00, 0xfc00, 0xfc00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to BF16: minus even GRS 101, and 7 more"
    given: {a0: 0xbfbfffff, a1: 0xbfa00000, a2: 0xbf800001, a3: 0xbf7fffff, a4: 0xbf600000, a5: 0xbf400001, a6: 0xbf400000, a7: 0xbf3fffff}
    expect:
    - {t: [0xce81, 0xce81, 0xce81, 0xce81], u: [0xce82, 0xce82, 0xce81, 0xce81], flags: inexact}
    - {t: [0xfc00, 0xfc00, 0xfc00, 0xfc00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to BF16: minus odd GRS 110, and 1 more"
    given: {a0: 0xbf200000, a1: 0xbf000001}
    run: scvtf.sw2bf16 a0, ->t; scvtf.sw2bf16 a1, ->t
    expect:
    - {t: [0xce82, 0xce82], flags: inexact}
    - {t: [0xfc00, 0xfc00], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S32 to HiF8, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sw2hif8 a0, ->t
    scvtf.sw2hif8 a1, ->t
    scvtf.sw2hif8 a2, ->t
    scvtf.sw2hif8 a3, ->t
    scvtf.sw2hif8 a4, ->u
    scvtf.sw2hif8 a5, ->u
    scvtf.sw2hif8 a6, ->u
    scvtf.sw2hif8 a7, ->u
  cases:
  - name: "S32 to HiF8: 0, and 7 more"
    given: {a1: 1, a2: 0xffffffff, a3: 1, a4: 0x6000, a5: 0x8000, a6: 0xffffffff, a7: 0xffffa000}
    expect:
    - {t: [8, 0x88, 8, 0], u: [0xed, 0x88, 110, 109]}
    - {t: [56, 0xb8, 56, 0], u: [127, 0xb8, 127, 127], flags: overflow inexact}
    - {t: [60, 0xbc, 60, 0], u: [0xf6, 0xbc, 120, 118]}
    - {t: [127, 0xff, 127, 0xff], u: [0xff, 0xff, 0x8e, 0x8e], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to HiF8: minus the greatest exactly"
    given: {a0: 0xffff8000}
    run: scvtf.sw2hif8 a0, ->t
    expect:
    - {t: [0xee]}
    - {t: [127], flags: overflow inexact}
    - {t: [0xf8]}
    - {t: [0xff], flags: invalid}
    - {fault: IllegalInstruction}
  - name: "S32 to HiF8: even GRS 001, and 7 more"
    given: {a0: 0x4001, a1: 0x4800, a2: 0x4fff, a3: 0x5000, a4: 0x5001, a5: 0x5800, a6: 0x5fff, a7: 0x6001}
    expect:
    - {t: [108, 108, 108, 108], u: [109, 109, 109, 109], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [117, 117, 116, 116], u: [118, 118, 118, 117], flags: inexact}
    - {t: [0x8d, 0x8d, 0x8d, 0x8d], u: [0x8e, 0x8e, 0x8d, 0x8d], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to HiF8: odd GRS 010, and 7 more"
    given: {a0: 0x6800, a1: 0x6fff, a2: 0x7000, a3: 0x7001, a4: 0x7800, a5: 0x7fff, a6: 0xffffbfff, a7: 0xffffb800}
    expect:
    - {t: [110, 110, 109, 109], u: [0xec, 0xec, 110, 110], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [119, 119, 119, 118], u: [0xf4, 0xf4, 120, 120], flags: inexact}
    - {t: [0x8e, 0x8e, 0x8e, 0x8e], u: [0xff, 0xff, 0x8e, 0x8e], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to HiF8: minus even GRS 011, and 7 more"
    given: {a0: 0xffffb001, a1: 0xffffb000, a2: 0xffffafff, a3: 0xffffa800, a4: 0xffffa001, a5: 0xffff9fff, a6: 0xffff9800, a7: 0xffff9001}
    expect:
    - {t: [0xed, 0xed, 0xec, 0xec], u: [0xed, 0xed, 0xed, 0xed], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0xf6, 0xf5, 0xf5, 0xf5], u: [0xf7, 0xf6, 0xf6, 0xf6], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to HiF8: minus odd GRS 100, and 3 more"
    given: {a0: 0xffff9000, a1: 0xffff8fff, a2: 0xffff8800, a3: 0xffff8001}
    run: scvtf.sw2hif8 a0, ->t; scvtf.sw2hif8 a1, ->t; scvtf.sw2hif8 a2, ->t; scvtf.sw2hif8 a3, ->t
    expect:
    - {t: [0xee, 0xee, 0xee, 0xee], flags: inexact}
    - {t: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0xf8, 0xf8, 0xf7, 0xf7], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to HiF8: out of range, and 1 more"
    given: {a0: 0x20000, a1: 0xfffe0000}
    run: scvtf.sw2hif8 a0, ->t; scvtf.sw2hif8 a1, ->t
    expect:
    - {t: [0xef, 111], flags: overflow inexact}
    - {t: [127, 127], flags: overflow inexact}
    - {t: [0xfc, 124], flags: overflow inexact}
    - {t: [0xff, 0x90], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S32 to E4M3, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sw2e4m3 a0, ->t
    scvtf.sw2e4m3 a1, ->t
    scvtf.sw2e4m3 a2, ->t
    scvtf.sw2e4m3 a3, ->t
    scvtf.sw2e4m3 a4, ->u
    scvtf.sw2e4m3 a5, ->u
    scvtf.sw2e4m3 a6, ->u
    scvtf.sw2e4m3 a7, ->u
  cases:
  - name: "S32 to E4M3: 0, and 7 more"
    given: {a1: 1, a2: 0xffffffff, a3: 120, a4: 1, a5: 0x90, a6: 0x1c0, a7: 0xffffff88}
    expect:
    - {t: [111, 0xb8, 56, 0], u: [0xef, 126, 113, 56]}
    - {t: [76, 0x88, 8, 0], u: [0xcc, 98, 76, 8], flags: inexact}
    - {t: [88, 0xbc, 60, 0], u: [0xd8, 95, 88, 60], flags: inexact}
    - {t: [0x86, 0xff, 127, 0xff], u: [0xff, 0x88, 0x86, 127], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E4M3: minus even GRS 000, and 2 more"
    given: {a0: 0xffffffff, a1: 0xffffff70, a2: 0xfffffe40}
    run: scvtf.sw2e4m3 a0, ->t; scvtf.sw2e4m3 a1, ->t; scvtf.sw2e4m3 a2, ->t
    expect:
    - {t: [0xfe, 0xf1, 0xb8]}
    - {t: [0xe2, 0xcc, 0x88], flags: inexact}
    - {t: [0xdf, 0xd8, 0xbc], flags: inexact}
    - {t: [0xff, 0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E4M3: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x84, a5: 0x87, a6: 0x88, a7: 0x89}
    expect:
    - {t: [112, 112, 112, 111], u: [113, 112, 112, 112], flags: inexact}
    - {t: [76, 76, 76, 76], u: [76, 76, 76, 76], flags: inexact}
    - {t: [88, 88, 88, 88], u: [88, 88, 88, 88], flags: inexact}
    - {t: [0x86, 0x86, 0x86, 0x86], u: [0x86, 0x86, 0x86, 0x86], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E4M3: even GRS 110, and 7 more"
    given: {a0: 0x8c, a1: 0x8f, a2: 0x91, a3: 0x94, a4: 0x97, a5: 0x98, a6: 0x99, a7: 0x9c}
    expect:
    - {t: [113, 113, 113, 113], u: [114, 114, 114, 113], flags: inexact}
    - {t: [77, 77, 76, 76], u: [77, 77, 77, 77], flags: inexact}
    - {t: [89, 89, 88, 88], u: [89, 89, 89, 89], flags: inexact}
    - {t: [0x86, 0x86, 0x86, 0x86], u: [0x86, 0x86, 0x86, 0x86], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E4M3: odd GRS 111, and 7 more"
    given: {a0: 0x9f, a1: 0xffffff85, a2: 0xffffff84, a3: 0xffffff83, a4: 0xffffff7f, a5: 0xffffff7c, a6: 0xffffff79, a7: 0xffffff78}
    expect:
    - {t: [0xf0, 0xf0, 0xef, 114], u: [0xf0, 0xf0, 0xf0, 0xf0], flags: inexact}
    - {t: [0xcc, 0xcc, 0xcc, 77], u: [0xcc, 0xcc, 0xcc, 0xcc], flags: inexact}
    - {t: [0xd8, 0xd8, 0xd8, 89], u: [0xd8, 0xd8, 0xd8, 0xd8], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0x86], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E4M3: minus even GRS 101, and 7 more"
    given: {a0: 0xffffff77, a1: 0xffffff74, a2: 0xffffff71, a3: 0xffffff6f, a4: 0xffffff6c, a5: 0xffffff69, a6: 0xffffff68, a7: 0xffffff67}
    expect:
    - {t: [0xf1, 0xf1, 0xf1, 0xf1], u: [0xf2, 0xf2, 0xf1, 0xf1], flags: inexact}
    - {t: [0xcd, 0xcc, 0xcc, 0xcc], u: [0xcd, 0xcd, 0xcd, 0xcd], flags: inexact}
    - {t: [0xd9, 0xd8, 0xd8, 0xd8], u: [0xd9, 0xd9, 0xd9, 0xd9], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E4M3: minus odd GRS 110, and 1 more"
    given: {a0: 0xffffff64, a1: 0xffffff61}
    run: scvtf.sw2e4m3 a0, ->t; scvtf.sw2e4m3 a1, ->t
    expect:
    - {t: [0xf2, 0xf2], flags: inexact}
    - {t: [0xcd, 0xcd], flags: inexact}
    - {t: [0xd9, 0xd9], flags: inexact}
    - {t: [0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E4M3: out of range, and 1 more"
    given: {a0: 0x220, a1: 0xfffffde0}
    run: scvtf.sw2e4m3 a0, ->t; scvtf.sw2e4m3 a1, ->t
    expect:
    - {t: [127, 127], flags: overflow inexact}
    - {t: [0xe2, 98], flags: inexact}
    - {t: [0xe0, 96], flags: inexact}
    - {t: [0xff, 0x88], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S32 to E5M2, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sw2e5m2 a0, ->t
    scvtf.sw2e5m2 a1, ->t
    scvtf.sw2e5m2 a2, ->t
    scvtf.sw2e5m2 a3, ->t
    scvtf.sw2e5m2 a4, ->u
    scvtf.sw2e5m2 a5, ->u
    scvtf.sw2e5m2 a6, ->u
    scvtf.sw2e5m2 a7, ->u
  cases:
  - name: "S32 to E5M2: 0, and 7 more"
    given: {a1: 1, a2: 0xffffffff, a3: 0x3800, a4: 1, a5: 0x5000, a6: 0xffffc800, a7: 0xffffffff}
    expect:
    - {t: [115, 0xbc, 60, 0], u: [0xbc, 0xf3, 117, 60]}
    - {t: [108, 0x88, 8, 0], u: [0x88, 0xec, 108, 8], flags: inexact}
    - {t: [127, 0xb8, 56, 0], u: [0xb8, 127, 127, 56], flags: overflow inexact}
    - {t: [0x8d, 0xff, 127, 0xff], u: [0xff, 0xff, 0x8d, 127], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E5M2: minus odd GRS 000"
    given: {a0: 0xffffb000}
    run: scvtf.sw2e5m2 a0, ->t
    expect:
    - {t: [0xf5]}
    - {t: [0xec], flags: inexact}
    - {t: [127], flags: overflow inexact}
    - {t: [0xff], flags: invalid}
    - {fault: IllegalInstruction}
  - name: "S32 to E5M2: all ones and under half, and 7 more"
    given: {a0: 0x3bff, a1: 0x3c00, a2: 0x3c01, a3: 0x4001, a4: 0x4400, a5: 0x47ff, a6: 0x4800, a7: 0x4801}
    expect:
    - {t: [116, 116, 116, 115], u: [117, 116, 116, 116], flags: inexact}
    - {t: [108, 108, 108, 108], u: [108, 108, 108, 108], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0x8d, 0x8d, 0x8d, 0x8d], u: [0x8d, 0x8d, 0x8d, 0x8d], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E5M2: even GRS 110, and 7 more"
    given: {a0: 0x4c00, a1: 0x4fff, a2: 0x5001, a3: 0x5400, a4: 0x57ff, a5: 0x5800, a6: 0x5801, a7: 0x5c00}
    expect:
    - {t: [117, 117, 117, 117], u: [118, 118, 118, 117], flags: inexact}
    - {t: [109, 109, 108, 108], u: [109, 109, 109, 109], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0x8d, 0x8d, 0x8d, 0x8d], u: [0x8e, 0x8d, 0x8d, 0x8d], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E5M2: odd GRS 111, and 7 more"
    given: {a0: 0x5fff, a1: 0xffffc401, a2: 0xffffc400, a3: 0xffffc3ff, a4: 0xffffbfff, a5: 0xffffbc00, a6: 0xffffb801, a7: 0xffffb800}
    expect:
    - {t: [0xf4, 0xf4, 0xf3, 118], u: [0xf4, 0xf4, 0xf4, 0xf4], flags: inexact}
    - {t: [0xec, 0xec, 0xec, 109], u: [0xec, 0xec, 0xec, 0xec], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0xff, 0xff, 0xff, 0x8e], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E5M2: minus even GRS 101, and 7 more"
    given: {a0: 0xffffb7ff, a1: 0xffffb400, a2: 0xffffb001, a3: 0xffffafff, a4: 0xffffac00, a5: 0xffffa801, a6: 0xffffa800, a7: 0xffffa7ff}
    expect:
    - {t: [0xf5, 0xf5, 0xf5, 0xf5], u: [0xf6, 0xf6, 0xf5, 0xf5], flags: inexact}
    - {t: [0xed, 0xec, 0xec, 0xec], u: [0xed, 0xed, 0xed, 0xed], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E5M2: minus odd GRS 110, and 1 more"
    given: {a0: 0xffffa400, a1: 0xffffa001}
    run: scvtf.sw2e5m2 a0, ->t; scvtf.sw2e5m2 a1, ->t
    expect:
    - {t: [0xf6, 0xf6], flags: inexact}
    - {t: [0xed, 0xed], flags: inexact}
    - {t: [127, 127], flags: overflow inexact}
    - {t: [0xff, 0xff], flags: invalid}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S32 to E3M2, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sw2e3m2 a0, ->t
    scvtf.sw2e3m2 a1, ->t
    scvtf.sw2e3m2 a2, ->t
    scvtf.sw2e3m2 a3, ->t
    scvtf.sw2e3m2 a4, ->u
    scvtf.sw2e3m2 a5, ->u
    scvtf.sw2e3m2 a6, ->u
    scvtf.sw2e3m2 a7, ->u
  cases:
  - name: "S32 to E3M2: 0, and 7 more"
    given: {a1: 1, a2: 0xffffffff, a3: 7, a4: 1, a5: 10, a6: 28, a7: 0xfffffff9}
    expect:
    - {t: [23, 44, 12, 0], u: [55, 31, 25, 12]}
    - {t: [30, 40, 8, 0], u: [62, 31, 31, 8], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E3M2: minus even GRS 000, and 2 more"
    given: {a0: 0xffffffff, a1: 0xfffffff6, a2: 0xffffffe4}
    run: scvtf.sw2e3m2 a0, ->t; scvtf.sw2e3m2 a1, ->t; scvtf.sw2e3m2 a2, ->t
    expect:
    - {t: [63, 57, 44]}
    - {t: [63, 63, 40], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E3M2: all ones and half, and 7 more"
    given: {a0: 15, a1: 17, a2: 9, a3: 19, a4: 21, a5: 11, a6: 23, a7: 29}
    expect:
    - {t: [29, 24, 28, 28], u: [31, 30, 26, 29], flags: inexact}
    - {t: [31, 31, 31, 31], u: [31, 31, 31, 31], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E3M2: minus all ones and half, and 7 more"
    given: {a0: 0xfffffff1, a1: 0xffffffef, a2: 0xfffffff7, a3: 0xffffffed, a4: 0xffffffeb, a5: 0xfffffff5, a6: 0xffffffe9, a7: 0xffffffe3}
    expect:
    - {t: [61, 56, 60, 60], u: [63, 62, 58, 61], flags: inexact}
    - {t: [63, 63, 63, 63], u: [63, 63, 63, 63], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E3M2: the greatest and half, and 7 more"
    given: {a0: 30, a1: 31, a2: 32, a3: 44, a4: 0xffffffe2, a5: 0xffffffe1, a6: 0xffffffe0, a7: 0xffffffd4}
    expect:
    - {t: [31, 31, 31, 31], u: [63, 63, 63, 63], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S32 to E2M3, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to E2M3: 0, and 6 more"
    given: {a1: 1, a2: 0xffffffff, a3: 1, a4: 1, a5: 0xffffffff, a6: 0xffffffff}
    run: scvtf.sw2e2m3 a0, ->t; scvtf.sw2e2m3 a1, ->t; scvtf.sw2e2m3 a2, ->t; scvtf.sw2e2m3 a3, ->t; scvtf.sw2e2m3 a4, ->u; scvtf.sw2e2m3 a5, ->u; scvtf.sw2e2m3 a6, ->u
    expect:
    - {t: [8, 40, 8, 0], u: [40, 40, 8]}
    - {t: [12, 44, 12, 0], u: [44, 44, 12]}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E2M3: a step past the greatest, and 3 more"
    given: {a0: 8, a1: 9, a2: 0xfffffff8, a3: 0xfffffff7}
    run: scvtf.sw2e2m3 a0, ->t; scvtf.sw2e2m3 a1, ->t; scvtf.sw2e2m3 a2, ->t; scvtf.sw2e2m3 a3, ->t
    expect:
    - {t: [63, 63, 31, 31], flags: overflow inexact}
    - {t: [56, 56, 24, 24], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S32 to E2M1X2, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to E2M1X2: 0, and 7 more"
    given: {a1: 1, a2: 0xffffffff, a3: 1, a4: 3, a5: 1, a6: 6, a7: 0xffffffff}
    run: |
      scvtf.sw2e2m1x2 a0, ->t
      scvtf.sw2e2m1x2 a1, ->t
      scvtf.sw2e2m1x2 a2, ->t
      scvtf.sw2e2m1x2 a3, ->t
      scvtf.sw2e2m1x2 a4, ->u
      scvtf.sw2e2m1x2 a5, ->u
      scvtf.sw2e2m1x2 a6, ->u
      scvtf.sw2e2m1x2 a7, ->u
    expect:
    - {t: [2, 10, 2, 0], u: [10, 7, 2, 5]}
    - {t: [4, 12, 4, 0], u: [12, 7, 4, 7], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E2M1X2: minus all ones exactly, and 2 more"
    given: {a0: 0xfffffffd, a1: 0xffffffff, a2: 0xfffffffa}
    run: scvtf.sw2e2m1x2 a0, ->t; scvtf.sw2e2m1x2 a1, ->t; scvtf.sw2e2m1x2 a2, ->t
    expect:
    - {t: [15, 10, 13]}
    - {t: [15, 12, 15], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E2M1X2: even GRS 100, and 1 more"
    given: {a0: 5, a1: 0xfffffffb}
    run: scvtf.sw2e2m1x2 a0, ->t; scvtf.sw2e2m1x2 a1, ->t
    expect:
    - {t: [14, 6], flags: inexact}
    - {t: [15, 7], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E2M1X2: the greatest and half, and 5 more"
    given: {a0: 7, a1: 8, a2: 14, a3: 0xfffffff9, a4: 0xfffffff8, a5: 0xfffffff2}
    run: scvtf.sw2e2m1x2 a0, ->t; scvtf.sw2e2m1x2 a1, ->t; scvtf.sw2e2m1x2 a2, ->t; scvtf.sw2e2m1x2 a3, ->t; scvtf.sw2e2m1x2 a4, ->u; scvtf.sw2e2m1x2 a5, ->u
    expect:
    - {t: [15, 7, 7, 7], u: [15, 15], flags: overflow inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S32 to E1M2X2, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to E1M2X2: 0, and 6 more"
    given: {a1: 1, a2: 0xffffffff, a3: 1, a4: 1, a5: 0xffffffff, a6: 0xffffffff}
    run: |
      scvtf.sw2e1m2x2 a0, ->t
      scvtf.sw2e1m2x2 a1, ->t
      scvtf.sw2e1m2x2 a2, ->t
      scvtf.sw2e1m2x2 a3, ->t
      scvtf.sw2e1m2x2 a4, ->u
      scvtf.sw2e1m2x2 a5, ->u
      scvtf.sw2e1m2x2 a6, ->u
    expect:
    - {t: [4, 12, 4, 0], u: [12, 12, 4]}
    - {t: [2, 10, 2, 0], u: [10, 10, 2]}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E1M2X2: a step past the greatest, and 3 more"
    given: {a0: 2, a1: 3, a2: 0xfffffffe, a3: 0xfffffffd}
    run: scvtf.sw2e1m2x2 a0, ->t; scvtf.sw2e1m2x2 a1, ->t; scvtf.sw2e1m2x2 a2, ->t; scvtf.sw2e1m2x2 a3, ->t
    expect:
    - {t: [15, 15, 7, 7], flags: overflow inexact}
    - {t: [13, 12, 5, 4]}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension (S32 to E8M0, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sw2e8m0 a0, ->t
    scvtf.sw2e8m0 a1, ->t
    scvtf.sw2e8m0 a2, ->t
    scvtf.sw2e8m0 a3, ->t
    scvtf.sw2e8m0 a4, ->u
    scvtf.sw2e8m0 a5, ->u
    scvtf.sw2e8m0 a6, ->u
    scvtf.sw2e8m0 a7, ->u
  cases:
  - name: "S32 to E8M0: 0, and 7 more"
    given: {a1: 0xffffffff, a2: 0xffffffff, a3: 0xffffffbf, a4: 0xfffffffb, a5: 0xffffffa1, a6: 0xfffffffa, a7: 0xffffff9f}
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {t: [0xc8, 0x88, 0x88, 0], u: [0xca, 0xa4, 0xca, 0xa2], flags: inexact}
    - {t: [0xe8, 0xb8, 0xb8, 0], u: [0xec, 0xcc, 0xec, 0xca], flags: inexact}
    - {t: [0xd4, 0xbc, 0xbc, 0], u: [0xd6, 0xc6, 0xd6, 0xc5], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E8M0: minus even GRS 110, and 7 more"
    given: {a0: 0xfffffff9, a1: 0xffffff81, a2: 0xfffffffe, a3: 0xfffffff7, a4: 0xfffffff6, a5: 0xfffffff5, a6: 0xfffffffd, a7: 0xfffffff3}
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {t: [0xa9, 0x90, 0xcc, 0xa6], u: [0xad, 0x94, 0xab, 0xaa], flags: inexact}
    - {t: [0xd1, 0xc0, 0xf0, 0xce], u: [0xd5, 0xc4, 0xd3, 0xd2], flags: inexact}
    - {t: [0xc8, 0xc0, 0xd8, 0xc7], u: [0xca, 0xc2, 0xca, 0xc9], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E8M0: minus odd GRS 110, and 1 more"
    given: {a0: 0xfffffff2, a1: 0xfffffff1}
    run: scvtf.sw2e8m0 a0, ->t; scvtf.sw2e8m0 a1, ->t
    expect:
    - {t: [0xff, 0xff], flags: invalid}
    - {t: [0xaf, 0xae]}
    - {t: [0xd7, 0xd6]}
    - {t: [0xcc, 0xcb], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E8M0: 1, and 2 more"
    given: {a0: 1, a1: 1, a2: 2}
    run: scvtf.sw2e8m0 a0, ->t; scvtf.sw2e8m0 a1, ->t; scvtf.sw2e8m0 a2, ->t
    expect:
    - {t: [0x80, 127, 127]}
    - {t: [16, 8, 8]}
    - {t: [64, 56, 56]}
    - {t: [64, 60, 60]}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E8M0: even GRS 001, and 7 more"
    given: {a0: 65, a1: 5, a2: 95, a3: 6, a4: 97, a5: 7, a6: 127, a7: 9}
    expect:
    - {t: [0x82, 0x86, 0x81, 0x85], u: [0x82, 0x86, 0x82, 0x86], flags: inexact}
    - {t: [36, 74, 34, 72], u: [41, 76, 38, 74], flags: inexact}
    - {t: [76, 108, 74, 104], u: [81, 112, 78, 108], flags: inexact}
    - {t: [70, 86, 69, 84], u: [72, 88, 71, 86], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
  - name: "S32 to E8M0: odd GRS 010, and 5 more"
    given: {a0: 10, a1: 11, a2: 3, a3: 13, a4: 14, a5: 15}
    run: scvtf.sw2e8m0 a0, ->t; scvtf.sw2e8m0 a1, ->t; scvtf.sw2e8m0 a2, ->t; scvtf.sw2e8m0 a3, ->t; scvtf.sw2e8m0 a4, ->u; scvtf.sw2e8m0 a5, ->u
    expect:
    - {t: [0x83, 0x81, 0x82, 0x82], u: [0x83, 0x83], flags: inexact}
    - {t: [45, 20, 43, 42], u: [47, 46]}
    - {t: [85, 68, 83, 82], u: [87, 86]}
    - {t: [74, 66, 74, 73], u: [76, 75], flags: inexact}
    - {fault: IllegalInstruction, retired: 0}
- rule: DstType gives the result's range, width and extension
  tags: [numeric-profile]
  cases:
  - name: "S32 to HiF4X2: minus out of range"
    given: {a0: 0xfffffffd}
    run: scvtf.sw2hif4x2 a0, ->t
    expect:
    - {t: [0x0 ignoring 0x1ff], flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
    - {fault: IllegalInstruction, flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
