id: PTO-AVS-FSU-UCVTF-TYPE-001
summary: UCVTF with each type code
instruction: UCVTF
origin: avs fill, with the model's results
run: ucvtf.uw2fs a0, ->t; ucvtf.uw2fs a1, ->t; ucvtf.uw2fs a2, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  cases:
  - name: uw2fs 1
    given: {a0: 0x7ff00001ffffffff, a1: 0x8000000080000000, a2: 0xffffffff01000000}
    expect: {t: [0x4b800000, 0x4f000000, 0x4f800000], flags: inexact}
  - name: uw2fs 2
    given: {a0: 0x8000000080000081, a1: 0x7ff0000100000000, a2: 0x80000000ffffffff}
    expect: {t: [0x4f800000, 0, 0x4f000001], flags: inexact}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: ud2fd
    given: {a0: 0x20000000000001, a1: 0x8000000000000000}
    run: ucvtf.ud2fd a0, ->t; ucvtf.ud2fd a1, ->t
    expect: {t: [0x43e0000000000000, 0x4340000000000000], flags: inexact}
- rule: DstType 0 is FP64, and 1 is FP32
  tags: [numeric-profile]
  cases:
  - name: ud2fd and fs
    given: {a0: 0xbb6f0670667800c9, a1: 0x7b11c5ddd7b79ba4}
    run: ucvtf.ud2fd a0, ->t; ucvtf.ud2fs a1, ->t
    expect: {t: [0x5ef6238c, 0x43e76de0ce0ccf00], flags: inexact}
  - name: uw2fd and fs
    given: {a0: 0xfb43e403, a1: 0xd9840f13}
    run: ucvtf.uw2fd a0, ->t; ucvtf.uw2fs a1, ->t
    expect: {t: [0x4f59840f, 0x41ef687c80600000], flags: inexact}
- rule: DstType 2 to 14 fix the result's width, and leave open which format of that width it has
  tags: [numeric-profile]
  cases:
  - name: code 2 from ud
    given: {a0: 0x3039}
    run: ucvtf.ud2tf32 a0, ->t
    expect: {t: [0x23207], flags: inexact}
  - name: code 2 from uw
    given: {a0: 0x3039}
    run: ucvtf.uw2tf32 a0, ->t
    expect: {t: [0x23207], flags: inexact}
  - name: code 3 from ud
    given: {a0: 0x3039}
    run: ucvtf.ud2hf32 a0, ->t
    expect:
    - {t: [0x4640e000], flags: inexact}
    - {t: [0x4640e400]}
  - name: code 3 from uw
    given: {a0: 0x3039}
    run: ucvtf.uw2hf32 a0, ->t
    expect:
    - {t: [0x4640e000], flags: inexact}
    - {t: [0x4640e400]}
  - name: code 4 from ud
    given: {a0: 0x3039}
    run: ucvtf.ud2fp16 a0, ->t
    expect:
    - {t: [0x7207], flags: inexact}
    - {t: [0x4641], flags: inexact}
  - name: code 4 from uw
    given: {a0: 0x3039}
    run: ucvtf.uw2fp16 a0, ->t
    expect:
    - {t: [0x7207], flags: inexact}
    - {t: [0x4641], flags: inexact}
  - name: code 5 from ud
    given: {a0: 0x3039}
    run: ucvtf.ud2bf16 a0, ->t
    expect:
    - {t: [0x4641], flags: inexact}
    - {t: [0x7207], flags: inexact}
  - name: code 5 from uw
    given: {a0: 0x3039}
    run: ucvtf.uw2bf16 a0, ->t
    expect:
    - {t: [0x4641], flags: inexact}
    - {t: [0x7207], flags: inexact}
  - name: code 6 from ud
    given: {a0: 5}
    run: ucvtf.ud2hif8 a0, ->t
    expect:
    - {t: [34]}
    - {t: [74]}
    - {t: [69]}
    - {t: [0x81], flags: inexact}
  - name: code 6 from uw
    given: {a0: 5}
    run: ucvtf.uw2hif8 a0, ->t
    expect:
    - {t: [34]}
    - {t: [74]}
    - {t: [69]}
    - {t: [0x81], flags: inexact}
  - name: code 7 from ud
    given: {a0: 5}
    run: ucvtf.ud2e4m3 a0, ->t
    expect:
    - {t: [74]}
    - {t: [34]}
    - {t: [69]}
    - {t: [0x81], flags: inexact}
  - name: code 7 from uw
    given: {a0: 5}
    run: ucvtf.uw2e4m3 a0, ->t
    expect:
    - {t: [74]}
    - {t: [34]}
    - {t: [69]}
    - {t: [0x81], flags: inexact}
  - name: code 8 from ud
    given: {a0: 5}
    run: ucvtf.ud2e5m2 a0, ->t
    expect:
    - {t: [69]}
    - {t: [34]}
    - {t: [74]}
    - {t: [0x81], flags: inexact}
  - name: code 8 from uw
    given: {a0: 5}
    run: ucvtf.uw2e5m2 a0, ->t
    expect:
    - {t: [69]}
    - {t: [34]}
    - {t: [74]}
    - {t: [0x81], flags: inexact}
  - name: code 9 from ud
    given: {a0: 5}
    run: ucvtf.ud2e3m2 a0, ->t
    expect:
    - {t: [21]}
    - {t: [26]}
  - name: code 9 from uw
    given: {a0: 5}
    run: ucvtf.uw2e3m2 a0, ->t
    expect:
    - {t: [21]}
    - {t: [26]}
  - name: code 10 from ud
    given: {a0: 5}
    run: ucvtf.ud2e2m3 a0, ->t
    expect:
    - {t: [26]}
    - {t: [21]}
  - name: code 10 from uw
    given: {a0: 5}
    run: ucvtf.uw2e2m3 a0, ->t
    expect:
    - {t: [26]}
    - {t: [21]}
  - name: code 11 from ud
    given: {a0: 1}
    run: ucvtf.ud2e2m1x2 a0, ->t
    expect:
    - {t: [2]}
    - {t: [4]}
  - name: code 11 from uw
    given: {a0: 1}
    run: ucvtf.uw2e2m1x2 a0, ->t
    expect:
    - {t: [2]}
    - {t: [4]}
  - name: code 12 from ud
    given: {a0: 1}
    run: ucvtf.ud2e1m2x2 a0, ->t
    expect:
    - {t: [4]}
    - {t: [2]}
  - name: code 12 from uw
    given: {a0: 1}
    run: ucvtf.uw2e1m2x2 a0, ->t
    expect:
    - {t: [4]}
    - {t: [2]}
  - name: code 13 from ud
    given: {a0: 5}
    run: ucvtf.ud2e8m0 a0, ->t
    expect:
    - {t: [0x81], flags: inexact}
    - {t: [34]}
    - {t: [74]}
    - {t: [69]}
  - name: code 13 from uw
    given: {a0: 5}
    run: ucvtf.uw2e8m0 a0, ->t
    expect:
    - {t: [0x81], flags: inexact}
    - {t: [34]}
    - {t: [74]}
    - {t: [69]}
  - name: code 14 from ud
    given: {a0: 5}
    run: ucvtf.ud2hif4x2 a0, ->t
    expect: {t: [0x0 ignoring 0x1ff], flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
  - name: code 14 from uw
    given: {a0: 5}
    run: ucvtf.uw2hif4x2 a0, ->t
    expect: {t: [0x0 ignoring 0x1ff], flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
