id: PTO-AVS-FSU-UCVTF-TYPE-001
summary: "UCVTF: upper halves, destinations"
instruction: UCVTF
origin: avs fill, with the model's results
run: ucvtf.uw2fs a0, ->t; ucvtf.uw2fs a1, ->t; ucvtf.uw2fs a2, ->t; ucvtf.uw2fs a3, ->t
expect:
- {t: [0x3c00, 0x73ff, 0x3c00, 0], u: [0x7bff, 0x7401]}
- {t: [0x3f80, 0x4680, 0x3f80, 0], u: [0x4780, 0x4680], flags: inexact}
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (U32 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP32: noise 1, and 3 more"
    given: {a0: 0xffffffffaa26cbc3, a1: 0x7ff00001fba6b3e8, a2: 0x800000004c5a89a2, a3: 0xffffffffaa26cbc3}
    expect: {t: [0x4f2a26cc, 0x4e98b513, 0x4f7ba6b4, 0x4f2a26cc], flags: inexact}
  - name: "U32 to FP32: noise 3, and 3 more"
    given: {a0: 0x103c7cc5c, a1: 0x7ff0000100000001, a2: 0x100000000, a3: 0x8000000000000000}
    expect: {t: [0, 0, 0x3f800000, 0x4c71f317]}
- rule: DstType gives the result's range, width and extension (U64 to TF32, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.ud2tf32 a0, ->t
    ucvtf.ud2tf32 a1, ->t
    ucvtf.ud2tf32 a2, ->t
    ucvtf.ud2tf32 a3, ->t
    ucvtf.ud2tf32 a4, ->u
    ucvtf.ud2tf32 a5, ->u
    ucvtf.ud2tf32 a6, ->u
    ucvtf.ud2tf32 a7, ->u
  cases:
  - name: "U64 to TF32: 0, and 4 more"
    given: {a1: 1, a2: 0x3ff8000000000000, a3: 1, a4: 0x4010000000000000}
    run: ucvtf.ud2tf32 a0, ->t; ucvtf.ud2tf32 a1, ->t; ucvtf.ud2tf32 a2, ->t; ucvtf.ud2tf32 a3, ->t; ucvtf.ud2tf32 a4, ->u
    expect: {t: [0x1fc00, 0x2f3ff, 0x1fc00, 0], u: [0x2f401]}
  - name: "U64 to TF32: all ones and under half, and 7 more"
    given: {a0: 0x3ffbffffffffffff, a1: 0x3ffc000000000000, a2: 0x3ffc000000000001, a3: 0x4000000000000001, a4: 0x4004000000000000, a5: 0x4007ffffffffffff, a6: 0x4008000000000000, a7: 0x4008000000000001}
    expect: {t: [0x2f400, 0x2f400, 0x2f400, 0x2f3ff], u: [0x2f401, 0x2f400, 0x2f400, 0x2f400], flags: inexact}
  - name: "U64 to TF32: even GRS 110, and 7 more"
    given: {a0: 0x400c000000000000, a1: 0x400fffffffffffff, a2: 0x4010000000000001, a3: 0x4014000000000000, a4: 0x4017ffffffffffff, a5: 0x4018000000000000, a6: 0x4018000000000001, a7: 0x401c000000000000}
    expect: {t: [0x2f401, 0x2f401, 0x2f401, 0x2f401], u: [0x2f402, 0x2f402, 0x2f402, 0x2f401], flags: inexact}
  - name: "U64 to TF32: odd GRS 111"
    given: {a0: 0x401fffffffffffff}
    run: ucvtf.ud2tf32 a0, ->t
    expect: {t: [0x2f402], flags: inexact}
- rule: DstType gives the result's range, width and extension (U64 to HF32, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.ud2hf32 a0, ->t
    ucvtf.ud2hf32 a1, ->t
    ucvtf.ud2hf32 a2, ->t
    ucvtf.ud2hf32 a3, ->t
    ucvtf.ud2hf32 a4, ->u
    ucvtf.ud2hf32 a5, ->u
    ucvtf.ud2hf32 a6, ->u
    ucvtf.ud2hf32 a7, ->u
  cases:
  - name: "U64 to HF32: 0, and 4 more"
    given: {a1: 1, a2: 0x3ffc000000000000, a3: 1, a4: 0x4008000000000000}
    run: ucvtf.ud2hf32 a0, ->t; ucvtf.ud2hf32 a1, ->t; ucvtf.ud2hf32 a2, ->t; ucvtf.ud2hf32 a3, ->t; ucvtf.ud2hf32 a4, ->u
    expect: {t: [0x3f800000, 0x5e7ff000, 0x3f800000, 0], u: [0x5e801000]}
  - name: "U64 to HF32: all ones and under half, and 7 more"
    given: {a0: 0x3ffdffffffffffff, a1: 0x3ffe000000000000, a2: 0x3ffe000000000001, a3: 0x4000000000000001, a4: 0x4002000000000000, a5: 0x4003ffffffffffff, a6: 0x4004000000000000, a7: 0x4004000000000001}
    expect:
    - {t: [0x5e800000, 0x5e800000, 0x5e800000, 0x5e7ff000], u: [0x5e801000, 0x5e800000, 0x5e800000, 0x5e800000], flags: inexact}
    - {t: [0x5e800000, 0x5e7ff800, 0x5e7ff800, 0x5e7ff800], u: [0x5e800800, 0x5e800800, 0x5e800800, 0x5e800400], flags: inexact}
  - name: "U64 to HF32: even GRS 110, and 7 more"
    given: {a0: 0x4006000000000000, a1: 0x4007ffffffffffff, a2: 0x4008000000000001, a3: 0x400a000000000000, a4: 0x400bffffffffffff, a5: 0x400c000000000000, a6: 0x400c000000000001, a7: 0x400e000000000000}
    expect:
    - {t: [0x5e801000, 0x5e801000, 0x5e801000, 0x5e801000], u: [0x5e802000, 0x5e802000, 0x5e802000, 0x5e801000], flags: inexact}
    - {t: [0x5e801400, 0x5e801000, 0x5e801000, 0x5e800c00], u: [0x5e801c00, 0x5e801800, 0x5e801800, 0x5e801800], flags: inexact}
  - name: "U64 to HF32: odd GRS 111"
    given: {a0: 0x400fffffffffffff}
    run: ucvtf.ud2hf32 a0, ->t
    expect: {t: [0x5e802000], flags: inexact}
- rule: DstType gives the result's range, width and extension (U64 to FP16, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.ud2fp16 a0, ->t
    ucvtf.ud2fp16 a1, ->t
    ucvtf.ud2fp16 a2, ->t
    ucvtf.ud2fp16 a3, ->t
    ucvtf.ud2fp16 a4, ->u
    ucvtf.ud2fp16 a5, ->u
    ucvtf.ud2fp16 a6, ->u
    ucvtf.ud2fp16 a7, ->u
  cases:
  - name: "U64 to FP16: 0, and 5 more"
    given: {a1: 1, a2: 0x3ff8, a3: 1, a4: 0x4010, a5: 0xffe0}
    run: ucvtf.ud2fp16 a0, ->t; ucvtf.ud2fp16 a1, ->t; ucvtf.ud2fp16 a2, ->t; ucvtf.ud2fp16 a3, ->t; ucvtf.ud2fp16 a4, ->u; ucvtf.ud2fp16 a5, ->u
  - name: "U64 to FP16: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4004, a5: 0x4007, a6: 0x4008, a7: 0x4009}
    expect:
    - {t: [0x7400, 0x7400, 0x7400, 0x73ff], u: [0x7401, 0x7400, 0x7400, 0x7400], flags: inexact}
    - {t: [0x4680, 0x4680, 0x4680, 0x4680], u: [0x4680, 0x4680, 0x4680, 0x4680], flags: inexact}
  - name: "U64 to FP16: even GRS 110, and 7 more"
    given: {a0: 0x400c, a1: 0x400f, a2: 0x4011, a3: 0x4014, a4: 0x4017, a5: 0x4018, a6: 0x4019, a7: 0x401c}
    expect:
    - {t: [0x7401, 0x7401, 0x7401, 0x7401], u: [0x7402, 0x7402, 0x7402, 0x7401], flags: inexact}
    - {t: [0x4680, 0x4680, 0x4680, 0x4680], u: [0x4680, 0x4680, 0x4680, 0x4680], flags: inexact}
  - name: "U64 to FP16: odd GRS 111, and 1 more"
    given: {a0: 0x401f, a1: 0xffef}
    run: ucvtf.ud2fp16 a0, ->t; ucvtf.ud2fp16 a1, ->t
    expect:
    - {t: [0x7bff, 0x7402], flags: inexact}
    - {t: [0x4780, 0x4680], flags: inexact}
  - name: "U64 to FP16: the greatest and half, and 3 more"
    given: {a0: 0xfff0, a1: 0xfff1, a2: 0x10000, a3: 0x10060}
    run: ucvtf.ud2fp16 a0, ->t; ucvtf.ud2fp16 a1, ->t; ucvtf.ud2fp16 a2, ->t; ucvtf.ud2fp16 a3, ->t
    expect:
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
    - {t: [0x4780, 0x4780, 0x4780, 0x4780], flags: inexact}
- rule: DstType gives the result's range, width and extension (U64 to BF16, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.ud2bf16 a0, ->t
    ucvtf.ud2bf16 a1, ->t
    ucvtf.ud2bf16 a2, ->t
    ucvtf.ud2bf16 a3, ->t
    ucvtf.ud2bf16 a4, ->u
    ucvtf.ud2bf16 a5, ->u
    ucvtf.ud2bf16 a6, ->u
    ucvtf.ud2bf16 a7, ->u
  cases:
  - name: "U64 to BF16: 0, and 4 more"
    given: {a1: 1, a2: 0x3fc0000000000000, a3: 1, a4: 0x4080000000000000}
    run: ucvtf.ud2bf16 a0, ->t; ucvtf.ud2bf16 a1, ->t; ucvtf.ud2bf16 a2, ->t; ucvtf.ud2bf16 a3, ->t; ucvtf.ud2bf16 a4, ->u
    expect:
    - {t: [0x3f80, 0x5e7f, 0x3f80, 0], u: [0x5e81]}
    - {t: [0x3c00, 0x7c00, 0x3c00, 0], u: [0x7c00], flags: overflow inexact}
  - name: "U64 to BF16: all ones and under half, and 7 more"
    given: {a0: 0x3fdfffffffffffff, a1: 0x3fe0000000000000, a2: 0x3fe0000000000001, a3: 0x4000000000000001, a4: 0x4020000000000000, a5: 0x403fffffffffffff, a6: 0x4040000000000000, a7: 0x4040000000000001}
    expect:
    - {t: [0x5e80, 0x5e80, 0x5e80, 0x5e7f], u: [0x5e81, 0x5e80, 0x5e80, 0x5e80], flags: inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
  - name: "U64 to BF16: even GRS 110, and 7 more"
    given: {a0: 0x4060000000000000, a1: 0x407fffffffffffff, a2: 0x4080000000000001, a3: 0x40a0000000000000, a4: 0x40bfffffffffffff, a5: 0x40c0000000000000, a6: 0x40c0000000000001, a7: 0x40e0000000000000}
    expect:
    - {t: [0x5e81, 0x5e81, 0x5e81, 0x5e81], u: [0x5e82, 0x5e82, 0x5e82, 0x5e81], flags: inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
  - name: "U64 to BF16: odd GRS 111"
    given: {a0: 0x40ffffffffffffff}
    run: ucvtf.ud2bf16 a0, ->t
    expect:
    - {t: [0x5e82], flags: inexact}
    - {t: [0x7c00], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (U64 to HiF8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to HiF8: 0, and 4 more"
    given: {a1: 1, a2: 1, a3: 0x6000, a4: 0x8000}
    run: ucvtf.ud2hif8 a0, ->t; ucvtf.ud2hif8 a1, ->t; ucvtf.ud2hif8 a2, ->t; ucvtf.ud2hif8 a3, ->t; ucvtf.ud2hif8 a4, ->u
    expect:
    - {t: [109, 8, 8, 0], u: [110]}
    - {t: [127, 56, 56, 0], u: [127], flags: overflow inexact}
    - {t: [118, 60, 60, 0], u: [120]}
    - {t: [0x8e, 127, 127, 0xff], u: [0x8e], flags: invalid inexact}
  - name: "U64 to HiF8: even GRS 001, and 7 more"
    given: {a0: 0x4001, a1: 0x4800, a2: 0x4fff, a3: 0x5000, a4: 0x5001, a5: 0x5800, a6: 0x5fff, a7: 0x6001}
    run: |
      ucvtf.ud2hif8 a0, ->t
      ucvtf.ud2hif8 a1, ->t
      ucvtf.ud2hif8 a2, ->t
      ucvtf.ud2hif8 a3, ->t
      ucvtf.ud2hif8 a4, ->u
      ucvtf.ud2hif8 a5, ->u
      ucvtf.ud2hif8 a6, ->u
      ucvtf.ud2hif8 a7, ->u
    expect:
    - {t: [108, 108, 108, 108], u: [109, 109, 109, 109], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [117, 117, 116, 116], u: [118, 118, 118, 117], flags: inexact}
    - {t: [0x8d, 0x8d, 0x8d, 0x8d], u: [0x8e, 0x8e, 0x8d, 0x8d], flags: inexact}
  - name: "U64 to HiF8: odd GRS 010, and 5 more"
    given: {a0: 0x6800, a1: 0x6fff, a2: 0x7000, a3: 0x7001, a4: 0x7800, a5: 0x7fff}
    run: ucvtf.ud2hif8 a0, ->t; ucvtf.ud2hif8 a1, ->t; ucvtf.ud2hif8 a2, ->t; ucvtf.ud2hif8 a3, ->t; ucvtf.ud2hif8 a4, ->u; ucvtf.ud2hif8 a5, ->u
    expect:
    - {t: [110, 110, 109, 109], u: [110, 110], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127], flags: overflow inexact}
    - {t: [119, 119, 119, 118], u: [120, 120], flags: inexact}
    - {t: [0x8e, 0x8e, 0x8e, 0x8e], u: [0x8e, 0x8e], flags: inexact}
  - name: "U64 to HiF8: out of range"
    given: {a0: 0x20000}
    run: ucvtf.ud2hif8 a0, ->t
    expect:
    - {t: [111], flags: overflow inexact}
    - {t: [127], flags: overflow inexact}
    - {t: [124], flags: overflow inexact}
    - {t: [0x90]}
- rule: DstType gives the result's range, width and extension (U64 to E4M3, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.ud2e4m3 a0, ->t
    ucvtf.ud2e4m3 a1, ->t
    ucvtf.ud2e4m3 a2, ->t
    ucvtf.ud2e4m3 a3, ->t
    ucvtf.ud2e4m3 a4, ->u
    ucvtf.ud2e4m3 a5, ->u
    ucvtf.ud2e4m3 a6, ->u
    ucvtf.ud2e4m3 a7, ->u
  cases:
  - name: "U64 to E4M3: 0, and 5 more"
    given: {a1: 1, a2: 120, a3: 1, a4: 0x90, a5: 0x1c0}
    run: ucvtf.ud2e4m3 a0, ->t; ucvtf.ud2e4m3 a1, ->t; ucvtf.ud2e4m3 a2, ->t; ucvtf.ud2e4m3 a3, ->t; ucvtf.ud2e4m3 a4, ->u; ucvtf.ud2e4m3 a5, ->u
    expect:
    - {t: [56, 111, 56, 0], u: [126, 113]}
    - {t: [8, 76, 8, 0], u: [98, 76], flags: inexact}
    - {t: [60, 88, 60, 0], u: [95, 88], flags: inexact}
    - {t: [127, 0x86, 127, 0xff], u: [0x88, 0x86], flags: invalid inexact}
  - name: "U64 to E4M3: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x84, a5: 0x87, a6: 0x88, a7: 0x89}
    expect:
    - {t: [112, 112, 112, 111], u: [113, 112, 112, 112], flags: inexact}
    - {t: [76, 76, 76, 76], u: [76, 76, 76, 76], flags: inexact}
    - {t: [88, 88, 88, 88], u: [88, 88, 88, 88], flags: inexact}
    - {t: [0x86, 0x86, 0x86, 0x86], u: [0x86, 0x86, 0x86, 0x86], flags: inexact}
  - name: "U64 to E4M3: even GRS 110, and 7 more"
    given: {a0: 0x8c, a1: 0x8f, a2: 0x91, a3: 0x94, a4: 0x97, a5: 0x98, a6: 0x99, a7: 0x9c}
    expect:
    - {t: [113, 113, 113, 113], u: [114, 114, 114, 113], flags: inexact}
    - {t: [77, 77, 76, 76], u: [77, 77, 77, 77], flags: inexact}
    - {t: [89, 89, 88, 88], u: [89, 89, 89, 89], flags: inexact}
    - {t: [0x86, 0x86, 0x86, 0x86], u: [0x86, 0x86, 0x86, 0x86], flags: inexact}
  - name: "U64 to E4M3: odd GRS 111"
    given: {a0: 0x9f}
    run: ucvtf.ud2e4m3 a0, ->t
    expect:
    - {t: [114], flags: inexact}
    - {t: [77], flags: inexact}
    - {t: [89], flags: inexact}
    - {t: [0x86], flags: inexact}
  - name: "U64 to E4M3: out of range"
    given: {a0: 0x220}
    run: ucvtf.ud2e4m3 a0, ->t
    expect:
    - {t: [127], flags: overflow inexact}
    - {t: [98], flags: inexact}
    - {t: [96], flags: inexact}
    - {t: [0x88], flags: inexact}
- rule: DstType gives the result's range, width and extension (U64 to E5M2, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.ud2e5m2 a0, ->t
    ucvtf.ud2e5m2 a1, ->t
    ucvtf.ud2e5m2 a2, ->t
    ucvtf.ud2e5m2 a3, ->t
    ucvtf.ud2e5m2 a4, ->u
    ucvtf.ud2e5m2 a5, ->u
    ucvtf.ud2e5m2 a6, ->u
    ucvtf.ud2e5m2 a7, ->u
  cases:
  - name: "U64 to E5M2: 0, and 4 more"
    given: {a1: 1, a2: 0x3800, a3: 1, a4: 0x5000}
    run: ucvtf.ud2e5m2 a0, ->t; ucvtf.ud2e5m2 a1, ->t; ucvtf.ud2e5m2 a2, ->t; ucvtf.ud2e5m2 a3, ->t; ucvtf.ud2e5m2 a4, ->u
    expect:
    - {t: [60, 115, 60, 0], u: [117]}
    - {t: [8, 108, 8, 0], u: [108], flags: inexact}
    - {t: [56, 127, 56, 0], u: [127], flags: overflow inexact}
    - {t: [127, 0x8d, 127, 0xff], u: [0x8d], flags: invalid inexact}
  - name: "U64 to E5M2: all ones and under half, and 7 more"
    given: {a0: 0x3bff, a1: 0x3c00, a2: 0x3c01, a3: 0x4001, a4: 0x4400, a5: 0x47ff, a6: 0x4800, a7: 0x4801}
    expect:
    - {t: [116, 116, 116, 115], u: [117, 116, 116, 116], flags: inexact}
    - {t: [108, 108, 108, 108], u: [108, 108, 108, 108], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0x8d, 0x8d, 0x8d, 0x8d], u: [0x8d, 0x8d, 0x8d, 0x8d], flags: inexact}
  - name: "U64 to E5M2: even GRS 110, and 7 more"
    given: {a0: 0x4c00, a1: 0x4fff, a2: 0x5001, a3: 0x5400, a4: 0x57ff, a5: 0x5800, a6: 0x5801, a7: 0x5c00}
    expect:
    - {t: [117, 117, 117, 117], u: [118, 118, 118, 117], flags: inexact}
    - {t: [109, 109, 108, 108], u: [109, 109, 109, 109], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0x8d, 0x8d, 0x8d, 0x8d], u: [0x8e, 0x8d, 0x8d, 0x8d], flags: inexact}
  - name: "U64 to E5M2: odd GRS 111"
    given: {a0: 0x5fff}
    run: ucvtf.ud2e5m2 a0, ->t
    expect:
    - {t: [118], flags: inexact}
    - {t: [109], flags: inexact}
    - {t: [127], flags: overflow inexact}
    - {t: [0x8e], flags: inexact}
- rule: DstType gives the result's range, width and extension (U64 to E3M2, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to E3M2: 0, and 5 more"
    given: {a1: 1, a2: 7, a3: 1, a4: 10, a5: 28}
    run: ucvtf.ud2e3m2 a0, ->t; ucvtf.ud2e3m2 a1, ->t; ucvtf.ud2e3m2 a2, ->t; ucvtf.ud2e3m2 a3, ->t; ucvtf.ud2e3m2 a4, ->u; ucvtf.ud2e3m2 a5, ->u
    expect:
    - {t: [12, 23, 12, 0], u: [31, 25]}
    - {t: [8, 30, 8, 0], u: [31, 31], flags: overflow inexact}
  - name: "U64 to E3M2: all ones and half, and 7 more"
    given: {a0: 15, a1: 17, a2: 9, a3: 19, a4: 21, a5: 11, a6: 23, a7: 29}
    run: |
      ucvtf.ud2e3m2 a0, ->t
      ucvtf.ud2e3m2 a1, ->t
      ucvtf.ud2e3m2 a2, ->t
      ucvtf.ud2e3m2 a3, ->t
      ucvtf.ud2e3m2 a4, ->u
      ucvtf.ud2e3m2 a5, ->u
      ucvtf.ud2e3m2 a6, ->u
      ucvtf.ud2e3m2 a7, ->u
    expect:
    - {t: [29, 24, 28, 28], u: [31, 30, 26, 29], flags: inexact}
    - {t: [31, 31, 31, 31], u: [31, 31, 31, 31], flags: overflow inexact}
  - name: "U64 to E3M2: the greatest and half, and 3 more"
    given: {a0: 30, a1: 31, a2: 32, a3: 44}
    run: ucvtf.ud2e3m2 a0, ->t; ucvtf.ud2e3m2 a1, ->t; ucvtf.ud2e3m2 a2, ->t; ucvtf.ud2e3m2 a3, ->t
    expect: {t: [31, 31, 31, 31], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (U64 to E2M3, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to E2M3: 0, and 3 more"
    given: {a1: 1, a2: 1, a3: 1}
    run: ucvtf.ud2e2m3 a0, ->t; ucvtf.ud2e2m3 a1, ->t; ucvtf.ud2e2m3 a2, ->t; ucvtf.ud2e2m3 a3, ->t
    expect:
    - {t: [8, 8, 8, 0]}
    - {t: [12, 12, 12, 0]}
  - name: "U64 to E2M3: a step past the greatest, and 1 more"
    given: {a0: 8, a1: 9}
    run: ucvtf.ud2e2m3 a0, ->t; ucvtf.ud2e2m3 a1, ->t
    expect:
    - {t: [31, 31], flags: overflow inexact}
    - {t: [24, 24], flags: inexact}
- rule: DstType gives the result's range, width and extension (U64 to E2M1X2, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to E2M1X2: 0, and 5 more"
    given: {a1: 1, a2: 1, a3: 3, a4: 1, a5: 6}
    run: ucvtf.ud2e2m1x2 a0, ->t; ucvtf.ud2e2m1x2 a1, ->t; ucvtf.ud2e2m1x2 a2, ->t; ucvtf.ud2e2m1x2 a3, ->t; ucvtf.ud2e2m1x2 a4, ->u; ucvtf.ud2e2m1x2 a5, ->u
    expect:
    - {t: [5, 2, 2, 0], u: [7, 2]}
    - {t: [7, 4, 4, 0], u: [7, 4], flags: overflow inexact}
  - name: "U64 to E2M1X2: even GRS 100"
    given: {a0: 5}
    run: ucvtf.ud2e2m1x2 a0, ->t
    expect:
    - {t: [6], flags: inexact}
    - {t: [7], flags: overflow inexact}
  - name: "U64 to E2M1X2: the greatest and half, and 2 more"
    given: {a0: 7, a1: 8, a2: 14}
    run: ucvtf.ud2e2m1x2 a0, ->t; ucvtf.ud2e2m1x2 a1, ->t; ucvtf.ud2e2m1x2 a2, ->t
    expect: {t: [7, 7, 7], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (U64 to E1M2X2, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to E1M2X2: 0, and 3 more"
    given: {a1: 1, a2: 1, a3: 1}
    run: ucvtf.ud2e1m2x2 a0, ->t; ucvtf.ud2e1m2x2 a1, ->t; ucvtf.ud2e1m2x2 a2, ->t; ucvtf.ud2e1m2x2 a3, ->t
    expect:
    - {t: [4, 4, 4, 0]}
    - {t: [2, 2, 2, 0]}
  - name: "U64 to E1M2X2: a step past the greatest, and 1 more"
    given: {a0: 2, a1: 3}
    run: ucvtf.ud2e1m2x2 a0, ->t; ucvtf.ud2e1m2x2 a1, ->t
    expect:
    - {t: [7, 7], flags: overflow inexact}
    - {t: [5, 4]}
- rule: DstType gives the result's range, width and extension (U64 to E8M0, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to E8M0: 0"
    run: ucvtf.ud2e8m0 a0, ->t
    expect:
    - {t: [0xff], flags: invalid}
    - {t: [0]}
  - name: "U64 to E8M0: 1, and 2 more"
    given: {a0: 1, a1: 1, a2: 2}
    run: ucvtf.ud2e8m0 a0, ->t; ucvtf.ud2e8m0 a1, ->t; ucvtf.ud2e8m0 a2, ->t
    expect:
    - {t: [0x80, 127, 127]}
    - {t: [16, 8, 8]}
    - {t: [64, 56, 56]}
    - {t: [64, 60, 60]}
  - name: "U64 to E8M0: even GRS 001, and 7 more"
    given: {a0: 65, a1: 5, a2: 95, a3: 6, a4: 97, a5: 7, a6: 127, a7: 9}
    run: |
      ucvtf.ud2e8m0 a0, ->t
      ucvtf.ud2e8m0 a1, ->t
      ucvtf.ud2e8m0 a2, ->t
      ucvtf.ud2e8m0 a3, ->t
      ucvtf.ud2e8m0 a4, ->u
      ucvtf.ud2e8m0 a5, ->u
      ucvtf.ud2e8m0 a6, ->u
      ucvtf.ud2e8m0 a7, ->u
    expect:
    - {t: [0x82, 0x86, 0x81, 0x85], u: [0x82, 0x86, 0x82, 0x86], flags: inexact}
    - {t: [36, 74, 34, 72], u: [41, 76, 38, 74], flags: inexact}
    - {t: [76, 108, 74, 104], u: [81, 112, 78, 108], flags: inexact}
    - {t: [70, 86, 69, 84], u: [72, 88, 71, 86], flags: inexact}
  - name: "U64 to E8M0: odd GRS 010, and 5 more"
    given: {a0: 10, a1: 11, a2: 3, a3: 13, a4: 14, a5: 15}
    run: ucvtf.ud2e8m0 a0, ->t; ucvtf.ud2e8m0 a1, ->t; ucvtf.ud2e8m0 a2, ->t; ucvtf.ud2e8m0 a3, ->t; ucvtf.ud2e8m0 a4, ->u; ucvtf.ud2e8m0 a5, ->u
    expect:
    - {t: [0x83, 0x81, 0x82, 0x82], u: [0x83, 0x83], flags: inexact}
    - {t: [45, 20, 43, 42], u: [47, 46]}
    - {t: [85, 68, 83, 82], u: [87, 86]}
    - {t: [74, 66, 74, 73], u: [76, 75], flags: inexact}
- rule: DstType gives the result's range, width and extension
  tags: [numeric-profile]
  cases:
  - name: "U64 to HiF4X2: out of range"
    given: {a0: 3}
    run: ucvtf.ud2hif4x2 a0, ->t
    expect: {t: [0x0 ignoring 0x1ff], flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
- rule: DstType gives the result's range, width and extension (U32 to TF32, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.uw2tf32 a0, ->t
    ucvtf.uw2tf32 a1, ->t
    ucvtf.uw2tf32 a2, ->t
    ucvtf.uw2tf32 a3, ->t
    ucvtf.uw2tf32 a4, ->u
    ucvtf.uw2tf32 a5, ->u
    ucvtf.uw2tf32 a6, ->u
    ucvtf.uw2tf32 a7, ->u
  cases:
  - name: "U32 to TF32: 0, and 4 more"
    given: {a1: 1, a2: 0x3ff80000, a3: 1, a4: 0x40100000}
    run: ucvtf.uw2tf32 a0, ->t; ucvtf.uw2tf32 a1, ->t; ucvtf.uw2tf32 a2, ->t; ucvtf.uw2tf32 a3, ->t; ucvtf.uw2tf32 a4, ->u
    expect: {t: [0x1fc00, 0x273ff, 0x1fc00, 0], u: [0x27401]}
  - name: "U32 to TF32: all ones and under half, and 7 more"
    given: {a0: 0x3ffbffff, a1: 0x3ffc0000, a2: 0x3ffc0001, a3: 0x40000001, a4: 0x40040000, a5: 0x4007ffff, a6: 0x40080000, a7: 0x40080001}
    expect: {t: [0x27400, 0x27400, 0x27400, 0x273ff], u: [0x27401, 0x27400, 0x27400, 0x27400], flags: inexact}
  - name: "U32 to TF32: even GRS 110, and 7 more"
    given: {a0: 0x400c0000, a1: 0x400fffff, a2: 0x40100001, a3: 0x40140000, a4: 0x4017ffff, a5: 0x40180000, a6: 0x40180001, a7: 0x401c0000}
    expect: {t: [0x27401, 0x27401, 0x27401, 0x27401], u: [0x27402, 0x27402, 0x27402, 0x27401], flags: inexact}
  - name: "U32 to TF32: odd GRS 111"
    given: {a0: 0x401fffff}
    run: ucvtf.uw2tf32 a0, ->t
    expect: {t: [0x27402], flags: inexact}
- rule: DstType gives the result's range, width and extension (U32 to HF32, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.uw2hf32 a0, ->t
    ucvtf.uw2hf32 a1, ->t
    ucvtf.uw2hf32 a2, ->t
    ucvtf.uw2hf32 a3, ->t
    ucvtf.uw2hf32 a4, ->u
    ucvtf.uw2hf32 a5, ->u
    ucvtf.uw2hf32 a6, ->u
    ucvtf.uw2hf32 a7, ->u
  cases:
  - name: "U32 to HF32: 0, and 4 more"
    given: {a1: 1, a2: 0x3ffc0000, a3: 1, a4: 0x40080000}
    run: ucvtf.uw2hf32 a0, ->t; ucvtf.uw2hf32 a1, ->t; ucvtf.uw2hf32 a2, ->t; ucvtf.uw2hf32 a3, ->t; ucvtf.uw2hf32 a4, ->u
    expect: {t: [0x3f800000, 0x4e7ff000, 0x3f800000, 0], u: [0x4e801000]}
  - name: "U32 to HF32: all ones and under half, and 7 more"
    given: {a0: 0x3ffdffff, a1: 0x3ffe0000, a2: 0x3ffe0001, a3: 0x40000001, a4: 0x40020000, a5: 0x4003ffff, a6: 0x40040000, a7: 0x40040001}
    expect:
    - {t: [0x4e800000, 0x4e800000, 0x4e800000, 0x4e7ff000], u: [0x4e801000, 0x4e800000, 0x4e800000, 0x4e800000], flags: inexact}
    - {t: [0x4e800000, 0x4e7ff800, 0x4e7ff800, 0x4e7ff800], u: [0x4e800800, 0x4e800800, 0x4e800800, 0x4e800400], flags: inexact}
  - name: "U32 to HF32: even GRS 110, and 7 more"
    given: {a0: 0x40060000, a1: 0x4007ffff, a2: 0x40080001, a3: 0x400a0000, a4: 0x400bffff, a5: 0x400c0000, a6: 0x400c0001, a7: 0x400e0000}
    expect:
    - {t: [0x4e801000, 0x4e801000, 0x4e801000, 0x4e801000], u: [0x4e802000, 0x4e802000, 0x4e802000, 0x4e801000], flags: inexact}
    - {t: [0x4e801400, 0x4e801000, 0x4e801000, 0x4e800c00], u: [0x4e801c00, 0x4e801800, 0x4e801800, 0x4e801800], flags: inexact}
  - name: "U32 to HF32: odd GRS 111"
    given: {a0: 0x400fffff}
    run: ucvtf.uw2hf32 a0, ->t
    expect: {t: [0x4e802000], flags: inexact}
- rule: DstType gives the result's range, width and extension (U32 to FP16, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.uw2fp16 a0, ->t
    ucvtf.uw2fp16 a1, ->t
    ucvtf.uw2fp16 a2, ->t
    ucvtf.uw2fp16 a3, ->t
    ucvtf.uw2fp16 a4, ->u
    ucvtf.uw2fp16 a5, ->u
    ucvtf.uw2fp16 a6, ->u
    ucvtf.uw2fp16 a7, ->u
  cases:
  - name: "U32 to FP16: 0, and 5 more"
    given: {a1: 1, a2: 0x3ff8, a3: 1, a4: 0x4010, a5: 0xffe0}
    run: ucvtf.uw2fp16 a0, ->t; ucvtf.uw2fp16 a1, ->t; ucvtf.uw2fp16 a2, ->t; ucvtf.uw2fp16 a3, ->t; ucvtf.uw2fp16 a4, ->u; ucvtf.uw2fp16 a5, ->u
  - name: "U32 to FP16: all ones and under half, and 7 more"
    given: {a0: 0x3ffb, a1: 0x3ffc, a2: 0x3ffd, a3: 0x4001, a4: 0x4004, a5: 0x4007, a6: 0x4008, a7: 0x4009}
    expect:
    - {t: [0x7400, 0x7400, 0x7400, 0x73ff], u: [0x7401, 0x7400, 0x7400, 0x7400], flags: inexact}
    - {t: [0x4680, 0x4680, 0x4680, 0x4680], u: [0x4680, 0x4680, 0x4680, 0x4680], flags: inexact}
  - name: "U32 to FP16: even GRS 110, and 7 more"
    given: {a0: 0x400c, a1: 0x400f, a2: 0x4011, a3: 0x4014, a4: 0x4017, a5: 0x4018, a6: 0x4019, a7: 0x401c}
    expect:
    - {t: [0x7401, 0x7401, 0x7401, 0x7401], u: [0x7402, 0x7402, 0x7402, 0x7401], flags: inexact}
    - {t: [0x4680, 0x4680, 0x4680, 0x4680], u: [0x4680, 0x4680, 0x4680, 0x4680], flags: inexact}
  - name: "U32 to FP16: odd GRS 111, and 1 more"
    given: {a0: 0x401f, a1: 0xffef}
    run: ucvtf.uw2fp16 a0, ->t; ucvtf.uw2fp16 a1, ->t
    expect:
    - {t: [0x7bff, 0x7402], flags: inexact}
    - {t: [0x4780, 0x4680], flags: inexact}
  - name: "U32 to FP16: the greatest and half, and 3 more"
    given: {a0: 0xfff0, a1: 0xfff1, a2: 0x10000, a3: 0x10060}
    run: ucvtf.uw2fp16 a0, ->t; ucvtf.uw2fp16 a1, ->t; ucvtf.uw2fp16 a2, ->t; ucvtf.uw2fp16 a3, ->t
    expect:
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
    - {t: [0x4780, 0x4780, 0x4780, 0x4780], flags: inexact}
- rule: DstType gives the result's range, width and extension (U32 to BF16, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.uw2bf16 a0, ->t
    ucvtf.uw2bf16 a1, ->t
    ucvtf.uw2bf16 a2, ->t
    ucvtf.uw2bf16 a3, ->t
    ucvtf.uw2bf16 a4, ->u
    ucvtf.uw2bf16 a5, ->u
    ucvtf.uw2bf16 a6, ->u
    ucvtf.uw2bf16 a7, ->u
  cases:
  - name: "U32 to BF16: 0, and 4 more"
    given: {a1: 1, a2: 0x3fc00000, a3: 1, a4: 0x40800000}
    run: ucvtf.uw2bf16 a0, ->t; ucvtf.uw2bf16 a1, ->t; ucvtf.uw2bf16 a2, ->t; ucvtf.uw2bf16 a3, ->t; ucvtf.uw2bf16 a4, ->u
    expect:
    - {t: [0x3f80, 0x4e7f, 0x3f80, 0], u: [0x4e81]}
    - {t: [0x3c00, 0x7c00, 0x3c00, 0], u: [0x7c00], flags: overflow inexact}
  - name: "U32 to BF16: all ones and under half, and 7 more"
    given: {a0: 0x3fdfffff, a1: 0x3fe00000, a2: 0x3fe00001, a3: 0x40000001, a4: 0x40200000, a5: 0x403fffff, a6: 0x40400000, a7: 0x40400001}
    expect:
    - {t: [0x4e80, 0x4e80, 0x4e80, 0x4e7f], u: [0x4e81, 0x4e80, 0x4e80, 0x4e80], flags: inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
  - name: "U32 to BF16: even GRS 110, and 7 more"
    given: {a0: 0x40600000, a1: 0x407fffff, a2: 0x40800001, a3: 0x40a00000, a4: 0x40bfffff, a5: 0x40c00000, a6: 0x40c00001, a7: 0x40e00000}
    expect:
    - {t: [0x4e81, 0x4e81, 0x4e81, 0x4e81], u: [0x4e82, 0x4e82, 0x4e82, 0x4e81], flags: inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0x7c00, 0x7c00, 0x7c00, 0x7c00], flags: overflow inexact}
  - name: "U32 to BF16: odd GRS 111"
    given: {a0: 0x40ffffff}
    run: ucvtf.uw2bf16 a0, ->t
    expect:
    - {t: [0x4e82], flags: inexact}
    - {t: [0x7c00], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (U32 to HiF8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to HiF8: 0, and 4 more"
    given: {a1: 1, a2: 1, a3: 0x6000, a4: 0x8000}
    run: ucvtf.uw2hif8 a0, ->t; ucvtf.uw2hif8 a1, ->t; ucvtf.uw2hif8 a2, ->t; ucvtf.uw2hif8 a3, ->t; ucvtf.uw2hif8 a4, ->u
    expect:
    - {t: [109, 8, 8, 0], u: [110]}
    - {t: [127, 56, 56, 0], u: [127], flags: overflow inexact}
    - {t: [118, 60, 60, 0], u: [120]}
    - {t: [0x8e, 127, 127, 0xff], u: [0x8e], flags: invalid inexact}
  - name: "U32 to HiF8: even GRS 001, and 7 more"
    given: {a0: 0x4001, a1: 0x4800, a2: 0x4fff, a3: 0x5000, a4: 0x5001, a5: 0x5800, a6: 0x5fff, a7: 0x6001}
    run: |
      ucvtf.uw2hif8 a0, ->t
      ucvtf.uw2hif8 a1, ->t
      ucvtf.uw2hif8 a2, ->t
      ucvtf.uw2hif8 a3, ->t
      ucvtf.uw2hif8 a4, ->u
      ucvtf.uw2hif8 a5, ->u
      ucvtf.uw2hif8 a6, ->u
      ucvtf.uw2hif8 a7, ->u
    expect:
    - {t: [108, 108, 108, 108], u: [109, 109, 109, 109], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [117, 117, 116, 116], u: [118, 118, 118, 117], flags: inexact}
    - {t: [0x8d, 0x8d, 0x8d, 0x8d], u: [0x8e, 0x8e, 0x8d, 0x8d], flags: inexact}
  - name: "U32 to HiF8: odd GRS 010, and 5 more"
    given: {a0: 0x6800, a1: 0x6fff, a2: 0x7000, a3: 0x7001, a4: 0x7800, a5: 0x7fff}
    run: ucvtf.uw2hif8 a0, ->t; ucvtf.uw2hif8 a1, ->t; ucvtf.uw2hif8 a2, ->t; ucvtf.uw2hif8 a3, ->t; ucvtf.uw2hif8 a4, ->u; ucvtf.uw2hif8 a5, ->u
    expect:
    - {t: [110, 110, 109, 109], u: [110, 110], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127], flags: overflow inexact}
    - {t: [119, 119, 119, 118], u: [120, 120], flags: inexact}
    - {t: [0x8e, 0x8e, 0x8e, 0x8e], u: [0x8e, 0x8e], flags: inexact}
  - name: "U32 to HiF8: out of range"
    given: {a0: 0x20000}
    run: ucvtf.uw2hif8 a0, ->t
    expect:
    - {t: [111], flags: overflow inexact}
    - {t: [127], flags: overflow inexact}
    - {t: [124], flags: overflow inexact}
    - {t: [0x90]}
- rule: DstType gives the result's range, width and extension (U32 to E4M3, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.uw2e4m3 a0, ->t
    ucvtf.uw2e4m3 a1, ->t
    ucvtf.uw2e4m3 a2, ->t
    ucvtf.uw2e4m3 a3, ->t
    ucvtf.uw2e4m3 a4, ->u
    ucvtf.uw2e4m3 a5, ->u
    ucvtf.uw2e4m3 a6, ->u
    ucvtf.uw2e4m3 a7, ->u
  cases:
  - name: "U32 to E4M3: 0, and 5 more"
    given: {a1: 1, a2: 120, a3: 1, a4: 0x90, a5: 0x1c0}
    run: ucvtf.uw2e4m3 a0, ->t; ucvtf.uw2e4m3 a1, ->t; ucvtf.uw2e4m3 a2, ->t; ucvtf.uw2e4m3 a3, ->t; ucvtf.uw2e4m3 a4, ->u; ucvtf.uw2e4m3 a5, ->u
    expect:
    - {t: [56, 111, 56, 0], u: [126, 113]}
    - {t: [8, 76, 8, 0], u: [98, 76], flags: inexact}
    - {t: [60, 88, 60, 0], u: [95, 88], flags: inexact}
    - {t: [127, 0x86, 127, 0xff], u: [0x88, 0x86], flags: invalid inexact}
  - name: "U32 to E4M3: all ones and under half, and 7 more"
    given: {a0: 123, a1: 124, a2: 125, a3: 0x81, a4: 0x84, a5: 0x87, a6: 0x88, a7: 0x89}
    expect:
    - {t: [112, 112, 112, 111], u: [113, 112, 112, 112], flags: inexact}
    - {t: [76, 76, 76, 76], u: [76, 76, 76, 76], flags: inexact}
    - {t: [88, 88, 88, 88], u: [88, 88, 88, 88], flags: inexact}
    - {t: [0x86, 0x86, 0x86, 0x86], u: [0x86, 0x86, 0x86, 0x86], flags: inexact}
  - name: "U32 to E4M3: even GRS 110, and 7 more"
    given: {a0: 0x8c, a1: 0x8f, a2: 0x91, a3: 0x94, a4: 0x97, a5: 0x98, a6: 0x99, a7: 0x9c}
    expect:
    - {t: [113, 113, 113, 113], u: [114, 114, 114, 113], flags: inexact}
    - {t: [77, 77, 76, 76], u: [77, 77, 77, 77], flags: inexact}
    - {t: [89, 89, 88, 88], u: [89, 89, 89, 89], flags: inexact}
    - {t: [0x86, 0x86, 0x86, 0x86], u: [0x86, 0x86, 0x86, 0x86], flags: inexact}
  - name: "U32 to E4M3: odd GRS 111"
    given: {a0: 0x9f}
    run: ucvtf.uw2e4m3 a0, ->t
    expect:
    - {t: [114], flags: inexact}
    - {t: [77], flags: inexact}
    - {t: [89], flags: inexact}
    - {t: [0x86], flags: inexact}
  - name: "U32 to E4M3: out of range"
    given: {a0: 0x220}
    run: ucvtf.uw2e4m3 a0, ->t
    expect:
    - {t: [127], flags: overflow inexact}
    - {t: [98], flags: inexact}
    - {t: [96], flags: inexact}
    - {t: [0x88], flags: inexact}
- rule: DstType gives the result's range, width and extension (U32 to E5M2, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.uw2e5m2 a0, ->t
    ucvtf.uw2e5m2 a1, ->t
    ucvtf.uw2e5m2 a2, ->t
    ucvtf.uw2e5m2 a3, ->t
    ucvtf.uw2e5m2 a4, ->u
    ucvtf.uw2e5m2 a5, ->u
    ucvtf.uw2e5m2 a6, ->u
    ucvtf.uw2e5m2 a7, ->u
  cases:
  - name: "U32 to E5M2: 0, and 4 more"
    given: {a1: 1, a2: 0x3800, a3: 1, a4: 0x5000}
    run: ucvtf.uw2e5m2 a0, ->t; ucvtf.uw2e5m2 a1, ->t; ucvtf.uw2e5m2 a2, ->t; ucvtf.uw2e5m2 a3, ->t; ucvtf.uw2e5m2 a4, ->u
    expect:
    - {t: [60, 115, 60, 0], u: [117]}
    - {t: [8, 108, 8, 0], u: [108], flags: inexact}
    - {t: [56, 127, 56, 0], u: [127], flags: overflow inexact}
    - {t: [127, 0x8d, 127, 0xff], u: [0x8d], flags: invalid inexact}
  - name: "U32 to E5M2: all ones and under half, and 7 more"
    given: {a0: 0x3bff, a1: 0x3c00, a2: 0x3c01, a3: 0x4001, a4: 0x4400, a5: 0x47ff, a6: 0x4800, a7: 0x4801}
    expect:
    - {t: [116, 116, 116, 115], u: [117, 116, 116, 116], flags: inexact}
    - {t: [108, 108, 108, 108], u: [108, 108, 108, 108], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0x8d, 0x8d, 0x8d, 0x8d], u: [0x8d, 0x8d, 0x8d, 0x8d], flags: inexact}
  - name: "U32 to E5M2: even GRS 110, and 7 more"
    given: {a0: 0x4c00, a1: 0x4fff, a2: 0x5001, a3: 0x5400, a4: 0x57ff, a5: 0x5800, a6: 0x5801, a7: 0x5c00}
    expect:
    - {t: [117, 117, 117, 117], u: [118, 118, 118, 117], flags: inexact}
    - {t: [109, 109, 108, 108], u: [109, 109, 109, 109], flags: inexact}
    - {t: [127, 127, 127, 127], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0x8d, 0x8d, 0x8d, 0x8d], u: [0x8e, 0x8d, 0x8d, 0x8d], flags: inexact}
  - name: "U32 to E5M2: odd GRS 111"
    given: {a0: 0x5fff}
    run: ucvtf.uw2e5m2 a0, ->t
    expect:
    - {t: [118], flags: inexact}
    - {t: [109], flags: inexact}
    - {t: [127], flags: overflow inexact}
    - {t: [0x8e], flags: inexact}
- rule: DstType gives the result's range, width and extension (U32 to E3M2, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to E3M2: 0, and 5 more"
    given: {a1: 1, a2: 7, a3: 1, a4: 10, a5: 28}
    run: ucvtf.uw2e3m2 a0, ->t; ucvtf.uw2e3m2 a1, ->t; ucvtf.uw2e3m2 a2, ->t; ucvtf.uw2e3m2 a3, ->t; ucvtf.uw2e3m2 a4, ->u; ucvtf.uw2e3m2 a5, ->u
    expect:
    - {t: [12, 23, 12, 0], u: [31, 25]}
    - {t: [8, 30, 8, 0], u: [31, 31], flags: overflow inexact}
  - name: "U32 to E3M2: all ones and half, and 7 more"
    given: {a0: 15, a1: 17, a2: 9, a3: 19, a4: 21, a5: 11, a6: 23, a7: 29}
    run: |
      ucvtf.uw2e3m2 a0, ->t
      ucvtf.uw2e3m2 a1, ->t
      ucvtf.uw2e3m2 a2, ->t
      ucvtf.uw2e3m2 a3, ->t
      ucvtf.uw2e3m2 a4, ->u
      ucvtf.uw2e3m2 a5, ->u
      ucvtf.uw2e3m2 a6, ->u
      ucvtf.uw2e3m2 a7, ->u
    expect:
    - {t: [29, 24, 28, 28], u: [31, 30, 26, 29], flags: inexact}
    - {t: [31, 31, 31, 31], u: [31, 31, 31, 31], flags: overflow inexact}
  - name: "U32 to E3M2: the greatest and half, and 3 more"
    given: {a0: 30, a1: 31, a2: 32, a3: 44}
    run: ucvtf.uw2e3m2 a0, ->t; ucvtf.uw2e3m2 a1, ->t; ucvtf.uw2e3m2 a2, ->t; ucvtf.uw2e3m2 a3, ->t
    expect: {t: [31, 31, 31, 31], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (U32 to E2M3, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to E2M3: 0, and 3 more"
    given: {a1: 1, a2: 1, a3: 1}
    run: ucvtf.uw2e2m3 a0, ->t; ucvtf.uw2e2m3 a1, ->t; ucvtf.uw2e2m3 a2, ->t; ucvtf.uw2e2m3 a3, ->t
    expect:
    - {t: [8, 8, 8, 0]}
    - {t: [12, 12, 12, 0]}
  - name: "U32 to E2M3: a step past the greatest, and 1 more"
    given: {a0: 8, a1: 9}
    run: ucvtf.uw2e2m3 a0, ->t; ucvtf.uw2e2m3 a1, ->t
    expect:
    - {t: [31, 31], flags: overflow inexact}
    - {t: [24, 24], flags: inexact}
- rule: DstType gives the result's range, width and extension (U32 to E2M1X2, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to E2M1X2: 0, and 5 more"
    given: {a1: 1, a2: 1, a3: 3, a4: 1, a5: 6}
    run: ucvtf.uw2e2m1x2 a0, ->t; ucvtf.uw2e2m1x2 a1, ->t; ucvtf.uw2e2m1x2 a2, ->t; ucvtf.uw2e2m1x2 a3, ->t; ucvtf.uw2e2m1x2 a4, ->u; ucvtf.uw2e2m1x2 a5, ->u
    expect:
    - {t: [5, 2, 2, 0], u: [7, 2]}
    - {t: [7, 4, 4, 0], u: [7, 4], flags: overflow inexact}
  - name: "U32 to E2M1X2: even GRS 100"
    given: {a0: 5}
    run: ucvtf.uw2e2m1x2 a0, ->t
    expect:
    - {t: [6], flags: inexact}
    - {t: [7], flags: overflow inexact}
  - name: "U32 to E2M1X2: the greatest and half, and 2 more"
    given: {a0: 7, a1: 8, a2: 14}
    run: ucvtf.uw2e2m1x2 a0, ->t; ucvtf.uw2e2m1x2 a1, ->t; ucvtf.uw2e2m1x2 a2, ->t
    expect: {t: [7, 7, 7], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (U32 to E1M2X2, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to E1M2X2: 0, and 3 more"
    given: {a1: 1, a2: 1, a3: 1}
    run: ucvtf.uw2e1m2x2 a0, ->t; ucvtf.uw2e1m2x2 a1, ->t; ucvtf.uw2e1m2x2 a2, ->t; ucvtf.uw2e1m2x2 a3, ->t
    expect:
    - {t: [4, 4, 4, 0]}
    - {t: [2, 2, 2, 0]}
  - name: "U32 to E1M2X2: a step past the greatest, and 1 more"
    given: {a0: 2, a1: 3}
    run: ucvtf.uw2e1m2x2 a0, ->t; ucvtf.uw2e1m2x2 a1, ->t
    expect:
    - {t: [7, 7], flags: overflow inexact}
    - {t: [5, 4]}
- rule: DstType gives the result's range, width and extension (U32 to E8M0, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to E8M0: 0"
    run: ucvtf.uw2e8m0 a0, ->t
    expect:
    - {t: [0xff], flags: invalid}
    - {t: [0]}
  - name: "U32 to E8M0: 1, and 2 more"
    given: {a0: 1, a1: 1, a2: 2}
    run: ucvtf.uw2e8m0 a0, ->t; ucvtf.uw2e8m0 a1, ->t; ucvtf.uw2e8m0 a2, ->t
    expect:
    - {t: [0x80, 127, 127]}
    - {t: [16, 8, 8]}
    - {t: [64, 56, 56]}
    - {t: [64, 60, 60]}
  - name: "U32 to E8M0: even GRS 001, and 7 more"
    given: {a0: 65, a1: 5, a2: 95, a3: 6, a4: 97, a5: 7, a6: 127, a7: 9}
    run: |
      ucvtf.uw2e8m0 a0, ->t
      ucvtf.uw2e8m0 a1, ->t
      ucvtf.uw2e8m0 a2, ->t
      ucvtf.uw2e8m0 a3, ->t
      ucvtf.uw2e8m0 a4, ->u
      ucvtf.uw2e8m0 a5, ->u
      ucvtf.uw2e8m0 a6, ->u
      ucvtf.uw2e8m0 a7, ->u
    expect:
    - {t: [0x82, 0x86, 0x81, 0x85], u: [0x82, 0x86, 0x82, 0x86], flags: inexact}
    - {t: [36, 74, 34, 72], u: [41, 76, 38, 74], flags: inexact}
    - {t: [76, 108, 74, 104], u: [81, 112, 78, 108], flags: inexact}
    - {t: [70, 86, 69, 84], u: [72, 88, 71, 86], flags: inexact}
  - name: "U32 to E8M0: odd GRS 010, and 5 more"
    given: {a0: 10, a1: 11, a2: 3, a3: 13, a4: 14, a5: 15}
    run: ucvtf.uw2e8m0 a0, ->t; ucvtf.uw2e8m0 a1, ->t; ucvtf.uw2e8m0 a2, ->t; ucvtf.uw2e8m0 a3, ->t; ucvtf.uw2e8m0 a4, ->u; ucvtf.uw2e8m0 a5, ->u
    expect:
    - {t: [0x83, 0x81, 0x82, 0x82], u: [0x83, 0x83], flags: inexact}
    - {t: [45, 20, 43, 42], u: [47, 46]}
    - {t: [85, 68, 83, 82], u: [87, 86]}
    - {t: [74, 66, 74, 73], u: [76, 75], flags: inexact}
- rule: DstType gives the result's range, width and extension
  tags: [numeric-profile]
  cases:
  - name: "U32 to HiF4X2: out of range"
    given: {a0: 3}
    run: ucvtf.uw2hif4x2 a0, ->t
    expect: {t: [0x0 ignoring 0x1ff], flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
