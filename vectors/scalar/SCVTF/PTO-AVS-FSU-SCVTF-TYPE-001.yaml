id: PTO-AVS-FSU-SCVTF-TYPE-001
summary: SCVTF with each type code
instruction: SCVTF
origin: avs fill, with the model's results
run: scvtf.sw2fs a0, ->t; scvtf.sw2fs a1, ->t; scvtf.sw2fs a2, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  cases:
  - name: sw2fs 1
    given: {a0: 0xffffffff80000000, a1: 0xffffffff00000000, a2: 0x7ff00001feffffff}
    expect: {t: [0xcb800000, 0, 0xcf000000], flags: inexact}
  - name: sw2fs 2
    given: {a0: 0xffffffff01000000, a1: 0xffffffff7fffffff, a2: 0x1feffffff}
    expect: {t: [0xcb800000, 0x4f000000, 0x4b800000], flags: inexact}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: sd2fd
    given: {a0: 0x20000000000000, a1: 0x7fffffffffffffff}
    run: scvtf.sd2fd a0, ->t; scvtf.sd2fd a1, ->t
    expect: {t: [0x43e0000000000000, 0x4340000000000000], flags: inexact}
- rule: DstType 0 is FP64, and 1 is FP32
  tags: [numeric-profile]
  cases:
  - name: sd2fd and fs
    given: {a0: 0x3cbbc820e845d97e, a1: 0xd7ed67a045da1c78}
    run: scvtf.sd2fd a0, ->t; scvtf.sd2fs a1, ->t
    expect: {t: [0xde204a61, 0x43ce5de4107422ed], flags: inexact}
  - name: sw2fd and fs
    given: {a0: 0x29d34151, a1: 0x9fa69c58}
    run: scvtf.sw2fd a0, ->t; scvtf.sw2fs a1, ->t
    expect: {t: [0xcec0b2c7, 0x41c4e9a0a8800000], flags: inexact}
- rule: DstType 2 to 14 fix the result's width, and leave open which format of that width it has
  tags: [numeric-profile]
  cases:
  - name: code 2 from sd
    given: {a0: 0x3039}
    run: scvtf.sd2tf32 a0, ->t
    expect:
    - {t: [0x23207], flags: inexact}
    - {t: [0x7207], flags: inexact}
  - name: code 2 from sw
    given: {a0: 0xffffcfc7}
    run: scvtf.sw2tf32 a0, ->t
    expect:
    - {t: [0x63207], flags: inexact}
    - {t: [0xf207], flags: inexact}
  - name: code 3 from sd
    given: {a0: 0x3039}
    run: scvtf.sd2hf32 a0, ->t
    expect:
    - {t: [0x4640e000], flags: inexact}
    - {t: [0x4640e400]}
    - {t: [127], flags: overflow inexact}
  - name: code 3 from sw
    given: {a0: 0xffffcfc7}
    run: scvtf.sw2hf32 a0, ->t
    expect:
    - {t: [0xc640e000], flags: inexact}
    - {t: [0xc640e400]}
    - {t: [127], flags: overflow inexact}
  - name: code 4 from sd
    given: {a0: 0x3039}
    run: scvtf.sd2fp16 a0, ->t
    expect:
    - {t: [0x7207], flags: inexact}
    - {t: [0x4641], flags: inexact}
    - {fault: IllegalInstruction}
  - name: code 4 from sw
    given: {a0: 0xffffcfc7}
    run: scvtf.sw2fp16 a0, ->t
    expect:
    - {t: [0xf207], flags: inexact}
    - {t: [0xc641], flags: inexact}
    - {fault: IllegalInstruction}
  - name: code 5 from sd
    given: {a0: 0x3039}
    run: scvtf.sd2bf16 a0, ->t
    expect:
    - {t: [0x4641], flags: inexact}
    - {t: [0x7207], flags: inexact}
    - {fault: IllegalInstruction}
  - name: code 5 from sw
    given: {a0: 0xffffcfc7}
    run: scvtf.sw2bf16 a0, ->t
    expect:
    - {t: [0xc641], flags: inexact}
    - {t: [0xf207], flags: inexact}
    - {fault: IllegalInstruction}
  - name: code 6 from sd
    given: {a0: 5}
    run: scvtf.sd2hif8 a0, ->t
    expect:
    - {t: [34]}
    - {t: [74]}
    - {t: [69]}
    - {t: [0x81], flags: inexact}
    - {fault: IllegalInstruction}
  - name: code 6 from sw
    given: {a0: 5}
    run: scvtf.sw2hif8 a0, ->t
    expect:
    - {t: [34]}
    - {t: [74]}
    - {t: [69]}
    - {t: [0x81], flags: inexact}
    - {fault: IllegalInstruction}
  - name: code 7 from sd
    given: {a0: 5}
    run: scvtf.sd2e4m3 a0, ->t
    expect:
    - {t: [74]}
    - {t: [34]}
    - {t: [69]}
    - {t: [0x81], flags: inexact}
    - {fault: IllegalInstruction}
  - name: code 7 from sw
    given: {a0: 5}
    run: scvtf.sw2e4m3 a0, ->t
    expect:
    - {t: [74]}
    - {t: [34]}
    - {t: [69]}
    - {t: [0x81], flags: inexact}
    - {fault: IllegalInstruction}
  - name: code 8 from sd
    given: {a0: 5}
    run: scvtf.sd2e5m2 a0, ->t
    expect:
    - {t: [69]}
    - {t: [34]}
    - {t: [74]}
    - {t: [0x81], flags: inexact}
    - {fault: IllegalInstruction}
  - name: code 8 from sw
    given: {a0: 5}
    run: scvtf.sw2e5m2 a0, ->t
    expect:
    - {t: [69]}
    - {t: [34]}
    - {t: [74]}
    - {t: [0x81], flags: inexact}
    - {fault: IllegalInstruction}
  - name: code 9 from sd
    given: {a0: 5}
    run: scvtf.sd2e3m2 a0, ->t
    expect:
    - {t: [21]}
    - {t: [26]}
    - {fault: IllegalInstruction}
  - name: code 9 from sw
    given: {a0: 0xfffffffb}
    run: scvtf.sw2e3m2 a0, ->t
    expect:
    - {t: [53]}
    - {t: [58]}
    - {fault: IllegalInstruction}
  - name: code 10 from sd
    given: {a0: 5}
    run: scvtf.sd2e2m3 a0, ->t
    expect:
    - {t: [26]}
    - {t: [21]}
    - {fault: IllegalInstruction}
  - name: code 10 from sw
    given: {a0: 0xfffffffb}
    run: scvtf.sw2e2m3 a0, ->t
    expect:
    - {t: [58]}
    - {t: [53]}
    - {fault: IllegalInstruction}
  - name: code 11 from sd
    given: {a0: 1}
    run: scvtf.sd2e2m1x2 a0, ->t
    expect:
    - {t: [2]}
    - {t: [4]}
    - {fault: IllegalInstruction}
  - name: code 11 from sw
    given: {a0: 0xffffffff}
    run: scvtf.sw2e2m1x2 a0, ->t
    expect:
    - {t: [10]}
    - {t: [12]}
    - {fault: IllegalInstruction}
  - name: code 12 from sd
    given: {a0: 1}
    run: scvtf.sd2e1m2x2 a0, ->t
    expect:
    - {t: [4]}
    - {t: [2]}
    - {fault: IllegalInstruction}
  - name: code 12 from sw
    given: {a0: 0xffffffff}
    run: scvtf.sw2e1m2x2 a0, ->t
    expect:
    - {t: [12]}
    - {t: [10]}
    - {fault: IllegalInstruction}
  - name: code 13 from sd
    given: {a0: 5}
    run: scvtf.sd2e8m0 a0, ->t
    expect:
    - {t: [0x81], flags: inexact}
    - {t: [34]}
    - {t: [74]}
    - {t: [69]}
    - {fault: IllegalInstruction}
  - name: code 13 from sw
    given: {a0: 5}
    run: scvtf.sw2e8m0 a0, ->t
    expect:
    - {t: [0x81], flags: inexact}
    - {t: [34]}
    - {t: [74]}
    - {t: [69]}
    - {fault: IllegalInstruction}
  - name: code 14 from sd
    given: {a0: 5}
    run: scvtf.sd2hif4x2 a0, ->t
    expect:
    - {t: [0x0 ignoring 0x1ff], flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
    - {fault: IllegalInstruction, flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
  - name: code 14 from sw
    given: {a0: 0xfffffffb}
    run: scvtf.sw2hif4x2 a0, ->t
    expect:
    - {t: [0x0 ignoring 0x1ff], flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
    - {fault: IllegalInstruction, flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
