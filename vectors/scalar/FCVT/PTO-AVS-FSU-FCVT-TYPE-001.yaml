id: PTO-AVS-FSU-FCVT-TYPE-001
summary: FCVT with each type code
instruction: FCVT
origin: avs fill, with the model's results
run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t; fcvt.fs2fd a2, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  given: {a1: 0xffffffff00000001}
  cases:
  - name: fs2fd 1
    given: {a0: 0x80000000807fffff, a2: 0x17f800000}
    expect: {t: [0x7ff0000000000000, 0x36a0000000000000, 0xb80fffffc0000000]}
  - name: fs2fd 2
    given: {a0: 0x800000007f7fffff, a2: 0x80000000807fffff}
    expect: {t: [0xb80fffffc0000000, 0x36a0000000000000, 0x47efffffe0000000]}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd2fs
    given: {a0: 0xc7efffffe0000000, a1: 0x7ff0000000000001}
    run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t
    expect: {t: [0x7fc00000, 0xff7fffff], flags: invalid}
- rule: DstType 0 is FP64, and 1 is FP32
  tags: [numeric-profile]
  cases:
  - name: fd2fd and fs
    given: {a0: 0xc02cb561aa4c107e, a1: 0xc0345af216fb760a}
    run: fcvt.fd2fd a0, ->t; fcvt.fd2fs a1, ->t
    expect: {t: [0xc1a2d791, 0xc02cb561aa4c107e], flags: inexact}
  - name: fs2fd and fs
    given: {a0: 0x41e87aeb, a1: 0xc02171c4}
    run: fcvt.fs2fd a0, ->t; fcvt.fs2fs a1, ->t
    expect: {t: [0xc02171c4, 0x403d0f5d60000000]}
- rule: DstType 2 to 14 fix the result's width, and leave open which format of that width it has
  tags: [numeric-profile]
  cases:
  - name: code 2 from fd
    given: {a0: 0x3ff4cccccccccccd}
    run: fcvt.fd2tf32 a0, ->t
    expect: {t: [0x1fd33], flags: inexact}
  - name: code 2 from fs
    given: {a0: 0xbfa66666}
    run: fcvt.fs2tf32 a0, ->t
    expect: {t: [0x5fd33], flags: inexact}
  - name: code 3 from fd
    given: {a0: 0x3ff4cccccccccccd}
    run: fcvt.fd2hf32 a0, ->t
    expect:
    - {t: [0x3fa66000], flags: inexact}
    - {t: [0x3fa66666], flags: inexact}
  - name: code 3 from fs
    given: {a0: 0xbfa66666}
    run: fcvt.fs2hf32 a0, ->t
    expect:
    - {t: [0xbfa66000], flags: inexact}
    - {t: [0xbfa66666]}
  - name: code 4 from fd
    given: {a0: 0x3ff4cccccccccccd}
    run: fcvt.fd2fp16 a0, ->t
    expect:
    - {t: [0x3d33], flags: inexact}
    - {t: [0x3fa6], flags: inexact}
  - name: code 4 from fs
    given: {a0: 0xbfa66666}
    run: fcvt.fs2fp16 a0, ->t
    expect:
    - {t: [0xbd33], flags: inexact}
    - {t: [0xbfa6], flags: inexact}
  - name: code 5 from fd
    given: {a0: 0x3ff4cccccccccccd}
    run: fcvt.fd2bf16 a0, ->t
    expect:
    - {t: [0x3fa6], flags: inexact}
    - {t: [0x3d33], flags: inexact}
  - name: code 5 from fs
    given: {a0: 0xbfa66666}
    run: fcvt.fs2bf16 a0, ->t
    expect:
    - {t: [0xbfa6], flags: inexact}
    - {t: [0xbd33], flags: inexact}
  - name: code 6 from fd
    given: {a0: 0x3ff4cccccccccccd}
    run: fcvt.fd2hif8 a0, ->t
    expect:
    - {t: [10], flags: inexact}
    - {t: [58], flags: inexact}
    - {t: [61], flags: inexact}
    - {t: [127], flags: inexact}
  - name: code 6 from fs
    given: {a0: 0x3fa66666}
    run: fcvt.fs2hif8 a0, ->t
    expect:
    - {t: [10], flags: inexact}
    - {t: [58], flags: inexact}
    - {t: [61], flags: inexact}
    - {t: [127], flags: inexact}
  - name: code 7 from fd
    given: {a0: 0x3ff4cccccccccccd}
    run: fcvt.fd2e4m3 a0, ->t
    expect:
    - {t: [58], flags: inexact}
    - {t: [10], flags: inexact}
    - {t: [61], flags: inexact}
    - {t: [127], flags: inexact}
  - name: code 7 from fs
    given: {a0: 0x3fa66666}
    run: fcvt.fs2e4m3 a0, ->t
    expect:
    - {t: [58], flags: inexact}
    - {t: [10], flags: inexact}
    - {t: [61], flags: inexact}
    - {t: [127], flags: inexact}
  - name: code 8 from fd
    given: {a0: 0x3ff4cccccccccccd}
    run: fcvt.fd2e5m2 a0, ->t
    expect:
    - {t: [61], flags: inexact}
    - {t: [10], flags: inexact}
    - {t: [58], flags: inexact}
    - {t: [127], flags: inexact}
  - name: code 8 from fs
    given: {a0: 0x3fa66666}
    run: fcvt.fs2e5m2 a0, ->t
    expect:
    - {t: [61], flags: inexact}
    - {t: [10], flags: inexact}
    - {t: [58], flags: inexact}
    - {t: [127], flags: inexact}
  - name: code 9 from fd
    given: {a0: 0x3ff4cccccccccccd}
    run: fcvt.fd2e3m2 a0, ->t
    expect:
    - {t: [13], flags: inexact}
    - {t: [10], flags: inexact}
  - name: code 9 from fs
    given: {a0: 0xbfa66666}
    run: fcvt.fs2e3m2 a0, ->t
    expect:
    - {t: [45], flags: inexact}
    - {t: [42], flags: inexact}
  - name: code 10 from fd
    given: {a0: 0x3ff4cccccccccccd}
    run: fcvt.fd2e2m3 a0, ->t
    expect:
    - {t: [10], flags: inexact}
    - {t: [13], flags: inexact}
  - name: code 10 from fs
    given: {a0: 0xbfa66666}
    run: fcvt.fs2e2m3 a0, ->t
    expect:
    - {t: [42], flags: inexact}
    - {t: [45], flags: inexact}
  - name: code 11 from fd
    given: {a0: 0x3ff4cccccccccccd}
    run: fcvt.fd2e2m1x2 a0, ->t
    expect:
    - {t: [3], flags: inexact}
    - {t: [5], flags: inexact}
  - name: code 11 from fs
    given: {a0: 0xbfa66666}
    run: fcvt.fs2e2m1x2 a0, ->t
    expect:
    - {t: [11], flags: inexact}
    - {t: [13], flags: inexact}
  - name: code 12 from fd
    given: {a0: 0x3ff4cccccccccccd}
    run: fcvt.fd2e1m2x2 a0, ->t
    expect:
    - {t: [5], flags: inexact}
    - {t: [3], flags: inexact}
  - name: code 12 from fs
    given: {a0: 0xbfa66666}
    run: fcvt.fs2e1m2x2 a0, ->t
    expect:
    - {t: [13], flags: inexact}
    - {t: [11], flags: inexact}
  - name: code 13 from fd
    given: {a0: 0x3ff4cccccccccccd}
    run: fcvt.fd2e8m0 a0, ->t
    expect:
    - {t: [127], flags: inexact}
    - {t: [10], flags: inexact}
    - {t: [58], flags: inexact}
    - {t: [61], flags: inexact}
  - name: code 13 from fs
    given: {a0: 0x3fa66666}
    run: fcvt.fs2e8m0 a0, ->t
    expect:
    - {t: [127], flags: inexact}
    - {t: [10], flags: inexact}
    - {t: [58], flags: inexact}
    - {t: [61], flags: inexact}
  - name: code 14 from fd
    given: {a0: 0x3ff4cccccccccccd}
    run: fcvt.fd2hif4x2 a0, ->t
    expect: {t: [0x0 ignoring 0x1ff], flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
  - name: code 14 from fs
    given: {a0: 0xbfa66666}
    run: fcvt.fs2hif4x2 a0, ->t
    expect: {t: [0x0 ignoring 0x1ff], flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
