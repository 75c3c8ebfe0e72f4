id: PTO-AVS-FSU-FCVT-TYPE-001
summary: "FCVT: upper halves, destinations"
instruction: FCVT
origin: avs fill, with the model's results
run: |
  fcvt.fd2tf32 a0, ->t
  fcvt.fd2tf32 a1, ->t
  fcvt.fd2tf32 a2, ->t
  fcvt.fd2tf32 a3, ->t
  fcvt.fd2tf32 a4, ->u
  fcvt.fd2tf32 a5, ->u
  fcvt.fd2tf32 a6, ->u
  fcvt.fd2tf32 a7, ->u
expect: {t: [0x5fe00, 0x1fe00, 0x40000, 0], u: [2, 0x3fe00, 0x7fc00, 0x3fc00]}
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to FP32: noise 1, and 7 more"
    given: {a0: 0xffffffffc0c956c0, a1: 0x7ff00001c00330a7, a2: 0x1bf57beee, a3: 0x80000000c0107178, a4: 0xffffffffc0c956c0, a5: 0x7ff00001ff800000, a6: 0x17f7fffff, a7: 0x800000003fc00000}
    run: fcvt.fs2fs a0, ->t; fcvt.fs2fs a1, ->t; fcvt.fs2fs a2, ->t; fcvt.fs2fs a3, ->t; fcvt.fs2fs a4, ->u; fcvt.fs2fs a5, ->u; fcvt.fs2fs a6, ->u; fcvt.fs2fs a7, ->u
    expect: {t: [0xc0107178, 0xbf57beee, 0xc00330a7, 0xc0c956c0], u: [0x3fc00000, 0x7f7fffff, 0xff800000, 0xc0c956c0]}
  - name: "FP32 to FP32: noise 9"
    given: {a0: 0xffffffff3f800000}
    run: fcvt.fs2fs a0, ->t
    expect: {t: [0x3f800000]}
- rule: DstType gives the result's range, width and extension (FP64 to TF32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to TF32: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x7ff0000000000000, a5: 0xfff0000000000000, a6: 0xfff8000000000001, a7: 0x3780000000000000}
  - name: "FP64 to TF32: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x380ff80000000000, a1: 0x3810000000000000, a2: 0x3fdffc0000000000, a3: 0x3fd0000000000000, a4: 0x3fd0040000000000, a5: 0x47effc0000000000, a6: 0xb780000000000000, a7: 0xb80ff80000000000}
    expect: {t: [0x1f400, 0x1f7ff, 0x400, 0x3ff], u: [0x403ff, 0x40002, 0x3fbff, 0x1f401]}
  - name: "FP64 to TF32: minus the least normal exactly, and 4 more"
    given: {a0: 0xb810000000000000, a1: 0xbfdffc0000000000, a2: 0xbfd0000000000000, a3: 0xbfd0040000000000, a4: 0xc7effc0000000000}
    run: fcvt.fd2tf32 a0, ->t; fcvt.fd2tf32 a1, ->t; fcvt.fd2tf32 a2, ->t; fcvt.fd2tf32 a3, ->t; fcvt.fd2tf32 a4, ->u
    expect: {t: [0x5f401, 0x5f400, 0x5f7ff, 0x40400], u: [0x7fbff]}
  - name: "FP64 to TF32: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x375fffffffffffff, a3: 0x3760000000000000, a4: 0x3760000000000001, a5: 0x3783ffffffffffff, a6: 0x3784000000000000, a7: 0x3784000000000001}
    expect: {t: [0, 0, 0x40000, 0], u: [3, 2, 2, 1], flags: underflow inexact}
  - name: "FP64 to TF32: an odd subnormal and half, and 7 more"
    given: {a0: 0x3778000000000000, a1: 0x380ffbffffffffff, a2: 0x380ffc0000000000, a3: 0x380ffc0000000001, a4: 0xb75fffffffffffff, a5: 0xb760000000000000, a6: 0xb760000000000001, a7: 0xb783ffffffffffff}
    expect: {t: [0x400, 0x400, 0x3ff, 2], u: [0x40002, 0x40001, 0x40000, 0x40000], flags: underflow inexact}
  - name: "FP64 to TF32: minus an even subnormal and half, and 5 more"
    given: {a0: 0xb784000000000000, a1: 0xb784000000000001, a2: 0xb778000000000000, a3: 0xb80ffbffffffffff, a4: 0xb80ffc0000000000, a5: 0xb80ffc0000000001}
    run: fcvt.fd2tf32 a0, ->t; fcvt.fd2tf32 a1, ->t; fcvt.fd2tf32 a2, ->t; fcvt.fd2tf32 a3, ->t; fcvt.fd2tf32 a4, ->u; fcvt.fd2tf32 a5, ->u
    expect: {t: [0x403ff, 0x40002, 0x40003, 0x40002], u: [0x40400, 0x40400], flags: underflow inexact}
  - name: "FP64 to TF32: snan"
    given: {a0: 0x7ff0000000000001}
    run: fcvt.fd2tf32 a0, ->t
    expect: {t: [0x3fe00], flags: invalid}
  - name: "FP64 to TF32: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x380fffffffffffff, a1: 0x381001ffffffffff, a2: 0x3fdffdffffffffff, a3: 0x3fdffe0000000000, a4: 0x3fdffe0000000001, a5: 0x3fd0000000000001, a6: 0x3fd0020000000000, a7: 0x3fd0020000000001}
    expect: {t: [0x1f800, 0x1f7ff, 0x400, 0x400], u: [0x1f401, 0x1f400, 0x1f400, 0x1f800], flags: inexact}
  - name: "FP64 to TF32: odd GRS 011, and 7 more"
    given: {a0: 0x3fd005ffffffffff, a1: 0x3fd0060000000000, a2: 0x3fd0060000000001, a3: 0x47effdffffffffff, a4: 0xb80fffffffffffff, a5: 0xb81001ffffffffff, a6: 0xbfdffdffffffffff, a7: 0xbfdffe0000000000}
    expect: {t: [0x3fbff, 0x1f402, 0x1f402, 0x1f401], u: [0x5f800, 0x5f7ff, 0x40400, 0x40400], flags: inexact}
  - name: "FP64 to TF32: minus all ones and over half, and 7 more"
    given: {a0: 0xbfdffe0000000001, a1: 0xbfd0000000000001, a2: 0xbfd0020000000000, a3: 0xbfd0020000000001, a4: 0xbfd005ffffffffff, a5: 0xbfd0060000000000, a6: 0xbfd0060000000001, a7: 0xc7effdffffffffff}
    expect: {t: [0x5f401, 0x5f400, 0x5f400, 0x5f800], u: [0x7fbff, 0x5f402, 0x5f402, 0x5f401], flags: inexact}
  - name: "FP64 to TF32: the greatest and half, and 7 more"
    given: {a0: 0x47effe0000000000, a1: 0x47effe0000000001, a2: 0x47f0000000000000, a3: 0x47f0060000000000, a4: 0xc7effe0000000000, a5: 0xc7effe0000000001, a6: 0xc7f0000000000000, a7: 0xc7f0060000000000}
    expect: {t: [0x3fc00, 0x3fc00, 0x3fc00, 0x3fc00], u: [0x7fc00, 0x7fc00, 0x7fc00, 0x7fc00], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP64 to HF32, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fd2hf32 a0, ->t
    fcvt.fd2hf32 a1, ->t
    fcvt.fd2hf32 a2, ->t
    fcvt.fd2hf32 a3, ->t
    fcvt.fd2hf32 a4, ->u
    fcvt.fd2hf32 a5, ->u
    fcvt.fd2hf32 a6, ->u
    fcvt.fd2hf32 a7, ->u
  cases:
  - name: "FP64 to HF32: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x7ff0000000000000, a5: 0xfff0000000000000, a6: 0xfff8000000000001, a7: 0x3770000000000000}
    expect: {t: [0xbfc00000, 0x3fc00000, 0x80000000, 0], u: [0x2000, 0x7fc00000, 0xff800000, 0x7f800000]}
  - name: "FP64 to HF32: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x380ffc0000000000, a1: 0x3810000000000000, a2: 0x3fdffe0000000000, a3: 0x3fd0000000000000, a4: 0x3fd0020000000000, a5: 0x47effe0000000000, a6: 0xb770000000000000, a7: 0xb80ffc0000000000}
    expect: {t: [0x3e800000, 0x3efff000, 0x800000, 0x7ff000], u: [0x807ff000, 0x80002000, 0x7f7ff000, 0x3e801000]}
  - name: "FP64 to HF32: minus the least normal exactly, and 4 more"
    given: {a0: 0xb810000000000000, a1: 0xbfdffe0000000000, a2: 0xbfd0000000000000, a3: 0xbfd0020000000000, a4: 0xc7effe0000000000}
    run: fcvt.fd2hf32 a0, ->t; fcvt.fd2hf32 a1, ->t; fcvt.fd2hf32 a2, ->t; fcvt.fd2hf32 a3, ->t; fcvt.fd2hf32 a4, ->u
    expect: {t: [0xbe801000, 0xbe800000, 0xbefff000, 0x80800000], u: [0xff7ff000]}
  - name: "FP64 to HF32: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x374fffffffffffff, a3: 0x3750000000000000, a4: 0x3750000000000001, a5: 0x3773ffffffffffff, a6: 0x3774000000000000, a7: 0x3774000000000001}
    expect:
    - {t: [0, 0, 0x80000000, 0], u: [0x3000, 0x2000, 0x2000, 0x1000], flags: underflow inexact}
    - {t: [0x800, 0x800, 0x80000000, 0], u: [0x2800, 0x2800, 0x2800, 0x800], flags: underflow inexact}
  - name: "FP64 to HF32: an odd subnormal and half, and 7 more"
    given: {a0: 0x3768000000000000, a1: 0x380ffdffffffffff, a2: 0x380ffe0000000000, a3: 0x380ffe0000000001, a4: 0xb74fffffffffffff, a5: 0xb750000000000000, a6: 0xb750000000000001, a7: 0xb773ffffffffffff}
    expect:
    - {t: [0x800000, 0x800000, 0x7ff000, 0x2000], u: [0x80002000, 0x80001000, 0x80000000, 0x80000000], flags: underflow inexact}
    - {t: [0x7ff800, 0x7ff800, 0x7ff800, 0x1800], u: [0x80002800, 0x80000800, 0x80000800, 0x80000800], flags: underflow inexact}
  - name: "FP64 to HF32: minus an even subnormal and half, and 5 more"
    given: {a0: 0xb774000000000000, a1: 0xb774000000000001, a2: 0xb768000000000000, a3: 0xb80ffdffffffffff, a4: 0xb80ffe0000000000, a5: 0xb80ffe0000000001}
    run: fcvt.fd2hf32 a0, ->t; fcvt.fd2hf32 a1, ->t; fcvt.fd2hf32 a2, ->t; fcvt.fd2hf32 a3, ->t; fcvt.fd2hf32 a4, ->u; fcvt.fd2hf32 a5, ->u
    expect:
    - {t: [0x807ff000, 0x80002000, 0x80003000, 0x80002000], u: [0x80800000, 0x80800000], flags: underflow inexact}
    - {t: [0x807ff800, 0x80001800, 0x80002800, 0x80002800], u: [0x807ff800, 0x807ff800], flags: underflow inexact}
  - name: "FP64 to HF32: snan"
    given: {a0: 0x7ff0000000000001}
    run: fcvt.fd2hf32 a0, ->t
    expect: {t: [0x7fc00000], flags: invalid}
  - name: "FP64 to HF32: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x380fffffffffffff, a1: 0x381000ffffffffff, a2: 0x3fdffeffffffffff, a3: 0x3fdfff0000000000, a4: 0x3fdfff0000000001, a5: 0x3fd0000000000001, a6: 0x3fd0010000000000, a7: 0x3fd0010000000001}
    expect:
    - {t: [0x3f000000, 0x3efff000, 0x800000, 0x800000], u: [0x3e801000, 0x3e800000, 0x3e800000, 0x3f000000], flags: inexact}
    - {t: [0x3efff800, 0x3efff800, 0x800800, 0x800000], u: [0x3e800800, 0x3e800800, 0x3e800000, 0x3efff800], flags: inexact}
  - name: "FP64 to HF32: odd GRS 011, and 7 more"
    given: {a0: 0x3fd002ffffffffff, a1: 0x3fd0030000000000, a2: 0x3fd0030000000001, a3: 0x47effeffffffffff, a4: 0xb80fffffffffffff, a5: 0xb81000ffffffffff, a6: 0xbfdffeffffffffff, a7: 0xbfdfff0000000000}
    expect:
    - {t: [0x7f7ff000, 0x3e802000, 0x3e802000, 0x3e801000], u: [0xbf000000, 0xbefff000, 0x80800000, 0x80800000], flags: inexact}
    - {t: [0x7f7ff800, 0x3e801800, 0x3e801800, 0x3e801800], u: [0xbefff800, 0xbefff800, 0x80800800, 0x80800000], flags: inexact}
  - name: "FP64 to HF32: minus all ones and over half, and 7 more"
    given: {a0: 0xbfdfff0000000001, a1: 0xbfd0000000000001, a2: 0xbfd0010000000000, a3: 0xbfd0010000000001, a4: 0xbfd002ffffffffff, a5: 0xbfd0030000000000, a6: 0xbfd0030000000001, a7: 0xc7effeffffffffff}
    expect:
    - {t: [0xbe801000, 0xbe800000, 0xbe800000, 0xbf000000], u: [0xff7ff000, 0xbe802000, 0xbe802000, 0xbe801000], flags: inexact}
    - {t: [0xbe800800, 0xbe800800, 0xbe800000, 0xbefff800], u: [0xff7ff800, 0xbe801800, 0xbe801800, 0xbe801800], flags: inexact}
  - name: "FP64 to HF32: the greatest and half, and 7 more"
    given: {a0: 0x47efff0000000000, a1: 0x47efff0000000001, a2: 0x47f0000000000000, a3: 0x47f0030000000000, a4: 0xc7efff0000000000, a5: 0xc7efff0000000001, a6: 0xc7f0000000000000, a7: 0xc7f0030000000000}
    expect:
    - {t: [0x7f800000, 0x7f800000, 0x7f800000, 0x7f800000], u: [0xff800000, 0xff800000, 0xff800000, 0xff800000], flags: overflow inexact}
    - {t: [0x7f800000, 0x7f800000, 0x7f7ff800, 0x7f7ff800], u: [0xff800000, 0xff800000, 0xff7ff800, 0xff7ff800], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP64 to FP16, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fd2fp16 a0, ->t
    fcvt.fd2fp16 a1, ->t
    fcvt.fd2fp16 a2, ->t
    fcvt.fd2fp16 a3, ->t
    fcvt.fd2fp16 a4, ->u
    fcvt.fd2fp16 a5, ->u
    fcvt.fd2fp16 a6, ->u
    fcvt.fd2fp16 a7, ->u
  cases:
  - name: "FP64 to FP16: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x7ff0000000000000, a5: 0xfff0000000000000, a6: 0xfff8000000000001, a7: 0x3e80000000000000}
    expect:
    - {t: [0xbe00, 0x3e00, 0x8000, 0], u: [2, 0x7e00, 0xfc00, 0x7c00]}
    - {t: [0xbfc0, 0x3fc0, 0x8000, 0], u: [0x3400, 0x7fc0, 0xff80, 0x7f80]}
  - name: "FP64 to FP16: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x3f0ff80000000000, a1: 0x3f10000000000000, a2: 0x3fdffc0000000000, a3: 0x3fd0000000000000, a4: 0x3fd0040000000000, a5: 0x40effc0000000000, a6: 0xbe80000000000000, a7: 0xbf0ff80000000000}
    expect:
    - {t: [0x3400, 0x37ff, 0x400, 0x3ff], u: [0x83ff, 0x8002, 0x7bff, 0x3401]}
    - {t: [0x3e80, 0x3f00, 0x3880, 0x3880], u: [0xb880, 0xb400, 0x4780, 0x3e80], flags: inexact}
  - name: "FP64 to FP16: minus the least normal exactly, and 4 more"
    given: {a0: 0xbf10000000000000, a1: 0xbfdffc0000000000, a2: 0xbfd0000000000000, a3: 0xbfd0040000000000, a4: 0xc0effc0000000000}
    run: fcvt.fd2fp16 a0, ->t; fcvt.fd2fp16 a1, ->t; fcvt.fd2fp16 a2, ->t; fcvt.fd2fp16 a3, ->t; fcvt.fd2fp16 a4, ->u
    expect:
    - {t: [0xb401, 0xb400, 0xb7ff, 0x8400], u: [0xfbff]}
    - {t: [0xbe80, 0xbe80, 0xbf00, 0xb880], u: [0xc780], flags: inexact}
  - name: "FP64 to FP16: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3e5fffffffffffff, a3: 0x3e60000000000000, a4: 0x3e60000000000001, a5: 0x3e83ffffffffffff, a6: 0x3e84000000000000, a7: 0x3e84000000000001}
    expect:
    - {t: [0, 0, 0x8000, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [0x3300, 0x3300, 0x8000, 0], u: [0x3420, 0x3420, 0x3420, 0x3300], flags: underflow inexact}
  - name: "FP64 to FP16: an odd subnormal and half, and 7 more"
    given: {a0: 0x3e78000000000000, a1: 0x3f0ffbffffffffff, a2: 0x3f0ffc0000000000, a3: 0x3f0ffc0000000001, a4: 0xbe5fffffffffffff, a5: 0xbe60000000000000, a6: 0xbe60000000000001, a7: 0xbe83ffffffffffff}
    expect:
    - {t: [0x400, 0x400, 0x3ff, 2], u: [0x8002, 0x8001, 0x8000, 0x8000], flags: underflow inexact}
    - {t: [0x3880, 0x3880, 0x3880, 0x33c0], u: [0xb420, 0xb300, 0xb300, 0xb300], flags: inexact}
  - name: "FP64 to FP16: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbe84000000000000, a1: 0xbe84000000000001, a2: 0xbe78000000000000, a3: 0xbf0ffbffffffffff, a4: 0xbf0ffc0000000000, a5: 0xbf0ffc0000000001}
    run: fcvt.fd2fp16 a0, ->t; fcvt.fd2fp16 a1, ->t; fcvt.fd2fp16 a2, ->t; fcvt.fd2fp16 a3, ->t; fcvt.fd2fp16 a4, ->u; fcvt.fd2fp16 a5, ->u
    expect:
    - {t: [0x83ff, 0x8002, 0x8003, 0x8002], u: [0x8400, 0x8400], flags: underflow inexact}
    - {t: [0xb880, 0xb3c0, 0xb420, 0xb420], u: [0xb880, 0xb880], flags: inexact}
  - name: "FP64 to FP16: snan"
    given: {a0: 0x7ff0000000000001}
    run: fcvt.fd2fp16 a0, ->t
    expect:
    - {t: [0x7e00], flags: invalid}
    - {t: [0x7fc0], flags: invalid}
  - name: "FP64 to FP16: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3f0fffffffffffff, a1: 0x3f1001ffffffffff, a2: 0x3fdffdffffffffff, a3: 0x3fdffe0000000000, a4: 0x3fdffe0000000001, a5: 0x3fd0000000000001, a6: 0x3fd0020000000000, a7: 0x3fd0020000000001}
    expect:
    - {t: [0x3800, 0x37ff, 0x400, 0x400], u: [0x3401, 0x3400, 0x3400, 0x3800], flags: inexact}
    - {t: [0x3f00, 0x3f00, 0x3880, 0x3880], u: [0x3e80, 0x3e80, 0x3e80, 0x3f00], flags: inexact}
  - name: "FP64 to FP16: odd GRS 011, and 7 more"
    given: {a0: 0x3fd005ffffffffff, a1: 0x3fd0060000000000, a2: 0x3fd0060000000001, a3: 0x40effdffffffffff, a4: 0xbf0fffffffffffff, a5: 0xbf1001ffffffffff, a6: 0xbfdffdffffffffff, a7: 0xbfdffe0000000000}
    expect:
    - {t: [0x7bff, 0x3402, 0x3402, 0x3401], u: [0xb800, 0xb7ff, 0x8400, 0x8400], flags: inexact}
    - {t: [0x4780, 0x3e80, 0x3e80, 0x3e80], u: [0xbf00, 0xbf00, 0xb880, 0xb880], flags: inexact}
  - name: "FP64 to FP16: minus all ones and over half, and 7 more"
    given: {a0: 0xbfdffe0000000001, a1: 0xbfd0000000000001, a2: 0xbfd0020000000000, a3: 0xbfd0020000000001, a4: 0xbfd005ffffffffff, a5: 0xbfd0060000000000, a6: 0xbfd0060000000001, a7: 0xc0effdffffffffff}
    expect:
    - {t: [0xb401, 0xb400, 0xb400, 0xb800], u: [0xfbff, 0xb402, 0xb402, 0xb401], flags: inexact}
    - {t: [0xbe80, 0xbe80, 0xbe80, 0xbf00], u: [0xc780, 0xbe80, 0xbe80, 0xbe80], flags: inexact}
  - name: "FP64 to FP16: the greatest and half, and 7 more"
    given: {a0: 0x40effe0000000000, a1: 0x40effe0000000001, a2: 0x40f0000000000000, a3: 0x40f0060000000000, a4: 0xc0effe0000000000, a5: 0xc0effe0000000001, a6: 0xc0f0000000000000, a7: 0xc0f0060000000000}
    expect:
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
    - {t: [0x4780, 0x4780, 0x4780, 0x4780], u: [0xc780, 0xc780, 0xc780, 0xc780], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to BF16, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fd2bf16 a0, ->t
    fcvt.fd2bf16 a1, ->t
    fcvt.fd2bf16 a2, ->t
    fcvt.fd2bf16 a3, ->t
    fcvt.fd2bf16 a4, ->u
    fcvt.fd2bf16 a5, ->u
    fcvt.fd2bf16 a6, ->u
    fcvt.fd2bf16 a7, ->u
  cases:
  - name: "FP64 to BF16: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x7ff0000000000000, a5: 0xfff0000000000000, a6: 0xfff8000000000001, a7: 0x37b0000000000000}
    expect:
    - {t: [0xbfc0, 0x3fc0, 0x8000, 0], u: [2, 0x7fc0, 0xff80, 0x7f80]}
    - {t: [0xbe00, 0x3e00, 0x8000, 0], u: [0, 0x7e00, 0xfc00, 0x7c00], flags: underflow inexact}
  - name: "FP64 to BF16: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x380fc00000000000, a1: 0x3810000000000000, a2: 0x3fdfe00000000000, a3: 0x3fd0000000000000, a4: 0x3fd0200000000000, a5: 0x47efe00000000000, a6: 0xb7b0000000000000, a7: 0xb80fc00000000000}
    expect:
    - {t: [0x3e80, 0x3eff, 0x80, 127], u: [0x807f, 0x8002, 0x7f7f, 0x3e81]}
    - {t: [0x3400, 0x37f8, 0, 0], u: [0x8000, 0x8000, 0x7c00, 0x3408], flags: overflow underflow inexact}
  - name: "FP64 to BF16: minus the least normal exactly, and 4 more"
    given: {a0: 0xb810000000000000, a1: 0xbfdfe00000000000, a2: 0xbfd0000000000000, a3: 0xbfd0200000000000, a4: 0xc7efe00000000000}
    run: fcvt.fd2bf16 a0, ->t; fcvt.fd2bf16 a1, ->t; fcvt.fd2bf16 a2, ->t; fcvt.fd2bf16 a3, ->t; fcvt.fd2bf16 a4, ->u
    expect:
    - {t: [0xbe81, 0xbe80, 0xbeff, 0x8080], u: [0xff7f]}
    - {t: [0xb408, 0xb400, 0xb7f8, 0x8000], u: [0xfc00], flags: overflow underflow inexact}
  - name: "FP64 to BF16: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x378fffffffffffff, a3: 0x3790000000000000, a4: 0x3790000000000001, a5: 0x37b3ffffffffffff, a6: 0x37b4000000000000, a7: 0x37b4000000000001}
    expect:
    - {t: [0, 0, 0x8000, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [0, 0, 0x8000, 0], u: [0, 0, 0, 0], flags: underflow inexact}
  - name: "FP64 to BF16: an odd subnormal and half, and 7 more"
    given: {a0: 0x37a8000000000000, a1: 0x380fdfffffffffff, a2: 0x380fe00000000000, a3: 0x380fe00000000001, a4: 0xb78fffffffffffff, a5: 0xb790000000000000, a6: 0xb790000000000001, a7: 0xb7b3ffffffffffff}
    expect:
    - {t: [0x80, 0x80, 127, 2], u: [0x8002, 0x8001, 0x8000, 0x8000], flags: underflow inexact}
    - {t: [0, 0, 0, 0], u: [0x8000, 0x8000, 0x8000, 0x8000], flags: underflow inexact}
  - name: "FP64 to BF16: minus an even subnormal and half, and 5 more"
    given: {a0: 0xb7b4000000000000, a1: 0xb7b4000000000001, a2: 0xb7a8000000000000, a3: 0xb80fdfffffffffff, a4: 0xb80fe00000000000, a5: 0xb80fe00000000001}
    run: fcvt.fd2bf16 a0, ->t; fcvt.fd2bf16 a1, ->t; fcvt.fd2bf16 a2, ->t; fcvt.fd2bf16 a3, ->t; fcvt.fd2bf16 a4, ->u; fcvt.fd2bf16 a5, ->u
    expect:
    - {t: [0x807f, 0x8002, 0x8003, 0x8002], u: [0x8080, 0x8080], flags: underflow inexact}
    - {t: [0x8000, 0x8000, 0x8000, 0x8000], u: [0x8000, 0x8000], flags: underflow inexact}
  - name: "FP64 to BF16: snan"
    given: {a0: 0x7ff0000000000001}
    run: fcvt.fd2bf16 a0, ->t
    expect:
    - {t: [0x7fc0], flags: invalid}
    - {t: [0x7e00], flags: invalid}
  - name: "FP64 to BF16: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x380fffffffffffff, a1: 0x38100fffffffffff, a2: 0x3fdfefffffffffff, a3: 0x3fdff00000000000, a4: 0x3fdff00000000001, a5: 0x3fd0000000000001, a6: 0x3fd0100000000000, a7: 0x3fd0100000000001}
    expect:
    - {t: [0x3f00, 0x3eff, 0x80, 0x80], u: [0x3e81, 0x3e80, 0x3e80, 0x3f00], flags: inexact}
    - {t: [0x37fc, 0x37fc, 0, 0], u: [0x3404, 0x3404, 0x3400, 0x37fc], flags: underflow inexact}
  - name: "FP64 to BF16: odd GRS 011, and 7 more"
    given: {a0: 0x3fd02fffffffffff, a1: 0x3fd0300000000000, a2: 0x3fd0300000000001, a3: 0x47efefffffffffff, a4: 0xb80fffffffffffff, a5: 0xb8100fffffffffff, a6: 0xbfdfefffffffffff, a7: 0xbfdff00000000000}
    expect:
    - {t: [0x7f7f, 0x3e82, 0x3e82, 0x3e81], u: [0xbf00, 0xbeff, 0x8080, 0x8080], flags: inexact}
    - {t: [0x7c00, 0x340c, 0x340c, 0x340c], u: [0xb7fc, 0xb7fc, 0x8000, 0x8000], flags: overflow underflow inexact}
  - name: "FP64 to BF16: minus all ones and over half, and 7 more"
    given: {a0: 0xbfdff00000000001, a1: 0xbfd0000000000001, a2: 0xbfd0100000000000, a3: 0xbfd0100000000001, a4: 0xbfd02fffffffffff, a5: 0xbfd0300000000000, a6: 0xbfd0300000000001, a7: 0xc7efefffffffffff}
    expect:
    - {t: [0xbe81, 0xbe80, 0xbe80, 0xbf00], u: [0xff7f, 0xbe82, 0xbe82, 0xbe81], flags: inexact}
    - {t: [0xb404, 0xb404, 0xb400, 0xb7fc], u: [0xfc00, 0xb40c, 0xb40c, 0xb40c], flags: overflow inexact}
  - name: "FP64 to BF16: the greatest and half, and 7 more"
    given: {a0: 0x47eff00000000000, a1: 0x47eff00000000001, a2: 0x47f0000000000000, a3: 0x47f0300000000000, a4: 0xc7eff00000000000, a5: 0xc7eff00000000001, a6: 0xc7f0000000000000, a7: 0xc7f0300000000000}
    expect:
    - {t: [0x7f80, 0x7f80, 0x7f80, 0x7f80], u: [0xff80, 0xff80, 0xff80, 0xff80], flags: overflow inexact}
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP64 to HiF8, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fd2hif8 a0, ->t
    fcvt.fd2hif8 a1, ->t
    fcvt.fd2hif8 a2, ->t
    fcvt.fd2hif8 a3, ->t
    fcvt.fd2hif8 a4, ->u
    fcvt.fd2hif8 a5, ->u
    fcvt.fd2hif8 a6, ->u
    fcvt.fd2hif8 a7, ->u
  cases:
  - name: "FP64 to HiF8: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x7ff0000000000000, a5: 0xfff0000000000000, a6: 0xfff8000000000001, a7: 0x3ff0000000000000}
    expect:
    - {t: [0x8c, 12, 0, 0], u: [8, 0x80, 0xef, 111]}
    - {t: [0xbc, 60, 0x80, 0], u: [56, 127, 127, 127], flags: overflow inexact}
    - {t: [0xbe, 62, 0x80, 0], u: [60, 126, 0xfc, 124]}
    - {t: [0xff, 0x80, 0xff, 0xff], u: [127, 0xff, 0xff, 0xff], flags: invalid overflow inexact}
  - name: "FP64 to HiF8: odd GRS 000, and 4 more"
    given: {a0: 0x3ff2000000000000, a1: 0x40e0000000000000, a2: 0xbff0000000000000, a3: 0xbff2000000000000, a4: 0xc0e0000000000000}
    run: fcvt.fd2hif8 a0, ->t; fcvt.fd2hif8 a1, ->t; fcvt.fd2hif8 a2, ->t; fcvt.fd2hif8 a3, ->t; fcvt.fd2hif8 a4, ->u
    expect:
    - {t: [0x89, 0x88, 110, 9], u: [0xee]}
    - {t: [0xb9, 0xb8, 127, 57], u: [127], flags: overflow inexact}
    - {t: [0xbc, 0xbc, 120, 60], u: [0xf8], flags: inexact}
    - {t: [0xff, 0xff, 0x8e, 127], u: [0xff], flags: invalid inexact}
  - name: "FP64 to HiF8: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3e7fffffffffffff, a3: 0x3e80000000000000, a4: 0x3e80000000000001, a5: 0xbe7fffffffffffff, a6: 0xbe80000000000000, a7: 0xbe80000000000001}
    expect:
    - {t: [0, 0, 0, 0], u: [0x81, 0, 0, 1], flags: underflow inexact}
    - {t: [0, 0, 0x80, 0], u: [0x80, 0x80, 0x80, 0], flags: underflow inexact}
    - {t: [104, 104, 0xff, 0xff], u: [0xff, 0xff, 0xff, 104], flags: invalid underflow inexact}
  - name: "FP64 to HiF8: snan"
    given: {a0: 0x7ff0000000000001}
    run: fcvt.fd2hif8 a0, ->t
    expect:
    - {t: [0x80], flags: invalid}
    - {t: [127], flags: invalid}
    - {t: [126], flags: invalid}
    - {t: [0xff], flags: invalid}
  - name: "FP64 to HiF8: even GRS 001, and 7 more"
    given: {a0: 0x3ff0000000000001, a1: 0x3ff1000000000000, a2: 0x3ff1000000000001, a3: 0x3ff2ffffffffffff, a4: 0x3ff3000000000000, a5: 0x3ff3000000000001, a6: 0xbff0000000000001, a7: 0xbff1000000000000}
    expect:
    - {t: [9, 9, 8, 8], u: [0x88, 0x88, 10, 10], flags: inexact}
    - {t: [57, 57, 56, 56], u: [0xb8, 0xb8, 58, 58], flags: inexact}
    - {t: [61, 60, 60, 60], u: [0xbc, 0xbc, 61, 61], flags: inexact}
    - {t: [127, 127, 127, 127], u: [0xff, 0xff, 127, 127], flags: invalid inexact}
  - name: "FP64 to HiF8: minus even GRS 101, and 3 more"
    given: {a0: 0xbff1000000000001, a1: 0xbff2ffffffffffff, a2: 0xbff3000000000000, a3: 0xbff3000000000001}
    run: fcvt.fd2hif8 a0, ->t; fcvt.fd2hif8 a1, ->t; fcvt.fd2hif8 a2, ->t; fcvt.fd2hif8 a3, ->t
    expect:
    - {t: [0x8a, 0x8a, 0x89, 0x89], flags: inexact}
    - {t: [0xba, 0xba, 0xb9, 0xb9], flags: inexact}
    - {t: [0xbd, 0xbd, 0xbd, 0xbc], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], flags: invalid}
  - name: "FP64 to HiF8: out of range, and 1 more"
    given: {a0: 0x4100000000000000, a1: 0xc100000000000000}
    run: fcvt.fd2hif8 a0, ->t; fcvt.fd2hif8 a1, ->t
    expect:
    - {t: [0xef, 111], flags: overflow inexact}
    - {t: [127, 127], flags: overflow inexact}
    - {t: [0xfc, 124], flags: overflow inexact}
    - {t: [0xff, 0x90], flags: invalid}
- rule: DstType gives the result's range, width and extension (FP64 to E4M3, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fd2e4m3 a0, ->t
    fcvt.fd2e4m3 a1, ->t
    fcvt.fd2e4m3 a2, ->t
    fcvt.fd2e4m3 a3, ->t
    fcvt.fd2e4m3 a4, ->u
    fcvt.fd2e4m3 a5, ->u
    fcvt.fd2e4m3 a6, ->u
    fcvt.fd2e4m3 a7, ->u
  cases:
  - name: "FP64 to E4M3: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0xfff8000000000001, a5: 0x3f70000000000000, a6: 0x3f8c000000000000, a7: 0x3f90000000000000}
    expect:
    - {t: [0xbc, 60, 0x80, 0], u: [8, 7, 2, 127]}
    - {t: [0x8c, 12, 0, 0], u: [88, 95, 112, 0x80]}
    - {t: [0xbe, 62, 0x80, 0], u: [36, 35, 28, 126]}
    - {t: [0xff, 0x80, 0xff, 0xff], u: [121, 121, 119, 0xff], flags: invalid inexact}
  - name: "FP64 to E4M3: all ones exactly, and 7 more"
    given: {a0: 0x3fde000000000000, a1: 0x3fd0000000000000, a2: 0x3fd2000000000000, a3: 0x407c000000000000, a4: 0xbf70000000000000, a5: 0xbf8c000000000000, a6: 0xbf90000000000000, a7: 0xbfde000000000000}
    expect:
    - {t: [126, 41, 40, 47], u: [0xaf, 0x88, 0x87, 0x82]}
    - {t: [98, 49, 48, 55], u: [0xb7, 0xd8, 0xdf, 0xf0], flags: inexact}
    - {t: [95, 52, 52, 56], u: [0xb8, 0xa4, 0xa3, 0x9c], flags: inexact}
    - {t: [0x88, 125, 125, 126], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
  - name: "FP64 to E4M3: minus even GRS 000, and 2 more"
    given: {a0: 0xbfd0000000000000, a1: 0xbfd2000000000000, a2: 0xc07c000000000000}
    run: fcvt.fd2e4m3 a0, ->t; fcvt.fd2e4m3 a1, ->t; fcvt.fd2e4m3 a2, ->t
    expect:
    - {t: [0xfe, 0xa9, 0xa8]}
    - {t: [0xe2, 0xb1, 0xb0], flags: inexact}
    - {t: [0xdf, 0xb4, 0xb4], flags: inexact}
    - {t: [0xff, 0xff, 0xff], flags: invalid}
  - name: "FP64 to E4M3: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3f4fffffffffffff, a3: 0x3f50000000000000, a4: 0x3f50000000000001, a5: 0x3f73ffffffffffff, a6: 0x3f74000000000000, a7: 0x3f74000000000001}
    expect:
    - {t: [0, 0, 0x80, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [116, 116, 0, 0], u: [113, 112, 112, 116], flags: underflow inexact}
    - {t: [20, 20, 0x80, 0], u: [29, 29, 29, 20], flags: underflow inexact}
    - {t: [117, 117, 0xff, 0xff], u: [119, 119, 119, 117], flags: invalid underflow inexact}
  - name: "FP64 to E4M3: an odd subnormal and half, and 7 more"
    given: {a0: 0x3f68000000000000, a1: 0x3f8dffffffffffff, a2: 0x3f8e000000000000, a3: 0x3f8e000000000001, a4: 0xbf4fffffffffffff, a5: 0xbf50000000000000, a6: 0xbf50000000000001, a7: 0xbf73ffffffffffff}
    expect:
    - {t: [8, 8, 7, 2], u: [0x82, 0x81, 0x80, 0x80], flags: underflow inexact}
    - {t: [88, 88, 95, 115], u: [0xf0, 0xf4, 0xf4, 0xf4], flags: inexact}
    - {t: [36, 36, 35, 26], u: [0x9d, 0x94, 0x94, 0x94], flags: inexact}
    - {t: [121, 121, 121, 119], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
  - name: "FP64 to E4M3: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbf74000000000000, a1: 0xbf74000000000001, a2: 0xbf68000000000000, a3: 0xbf8dffffffffffff, a4: 0xbf8e000000000000, a5: 0xbf8e000000000001}
    run: &run1 fcvt.fd2e4m3 a0, ->t; fcvt.fd2e4m3 a1, ->t; fcvt.fd2e4m3 a2, ->t; fcvt.fd2e4m3 a3, ->t; fcvt.fd2e4m3 a4, ->u; fcvt.fd2e4m3 a5, ->u
    expect:
    - {t: [0x87, 0x82, 0x83, 0x82], u: [0x88, 0x88], flags: underflow inexact}
    - {t: [0xdf, 0xf3, 0xf1, 0xf0], u: [0xd8, 0xd8], flags: inexact}
    - {t: [0xa3, 0x9a, 0x9d, 0x9d], u: [0xa4, 0xa4], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff], flags: invalid}
  - name: "FP64 to E4M3: inf, and 3 more"
    given: {a0: 0x7ff0000000000000, a1: 0xfff0000000000000, a2: 0x4081000000000000, a3: 0xc081000000000000}
    run: fcvt.fd2e4m3 a0, ->t; fcvt.fd2e4m3 a1, ->t; fcvt.fd2e4m3 a2, ->t; fcvt.fd2e4m3 a3, ->t
    expect:
    - {t: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0xe2, 98, 0xef, 111], flags: inexact}
    - {t: [0xe0, 96, 0xfc, 124], flags: inexact}
    - {t: [0xff, 0x88, 0xff, 0xff], flags: invalid overflow inexact}
  - name: "FP64 to E4M3: snan"
    given: {a0: 0x7ff0000000000001}
    run: fcvt.fd2e4m3 a0, ->t
    expect:
    - {t: [127], flags: invalid}
    - {t: [0x80], flags: invalid}
    - {t: [126], flags: invalid}
    - {t: [0xff], flags: invalid}
  - name: "FP64 to E4M3: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3f8fffffffffffff, a1: 0x3f90ffffffffffff, a2: 0x3fdeffffffffffff, a3: 0x3fdf000000000000, a4: 0x3fdf000000000001, a5: 0x3fd0000000000001, a6: 0x3fd1000000000000, a7: 0x3fd1000000000001}
    expect:
    - {t: [48, 47, 8, 8], u: [41, 40, 40, 48], flags: inexact}
    - {t: [24, 55, 88, 88], u: [49, 48, 48, 24], flags: inexact}
    - {t: [56, 56, 36, 36], u: [52, 52, 52, 56], flags: inexact}
    - {t: [126, 126, 121, 121], u: [125, 125, 125, 126], flags: inexact}
  - name: "FP64 to E4M3: odd GRS 011, and 7 more"
    given: {a0: 0x3fd2ffffffffffff, a1: 0x3fd3000000000000, a2: 0x3fd3000000000001, a3: 0xbf8fffffffffffff, a4: 0xbf90ffffffffffff, a5: 0xbfdeffffffffffff, a6: 0xbfdf000000000000, a7: 0xbfdf000000000001}
    expect:
    - {t: [0x88, 42, 42, 41], u: [0xb0, 0xb0, 0xaf, 0x88], flags: inexact}
    - {t: [0xd8, 50, 50, 49], u: [0x98, 0x98, 0xb7, 0xd8], flags: inexact}
    - {t: [0xa4, 53, 53, 53], u: [0xb8, 0xb8, 0xb8, 0xa4], flags: inexact}
    - {t: [0xff, 125, 125, 125], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
  - name: "FP64 to E4M3: minus even GRS 001, and 5 more"
    given: {a0: 0xbfd0000000000001, a1: 0xbfd1000000000000, a2: 0xbfd1000000000001, a3: 0xbfd2ffffffffffff, a4: 0xbfd3000000000000, a5: 0xbfd3000000000001}
    run: *run1
    expect:
    - {t: [0xa9, 0xa9, 0xa8, 0xa8], u: [0xaa, 0xaa], flags: inexact}
    - {t: [0xb1, 0xb1, 0xb0, 0xb0], u: [0xb2, 0xb2], flags: inexact}
    - {t: [0xb5, 0xb4, 0xb4, 0xb4], u: [0xb5, 0xb5], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff], flags: invalid}
- rule: DstType gives the result's range, width and extension (FP64 to E5M2, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fd2e5m2 a0, ->t
    fcvt.fd2e5m2 a1, ->t
    fcvt.fd2e5m2 a2, ->t
    fcvt.fd2e5m2 a3, ->t
    fcvt.fd2e5m2 a4, ->u
    fcvt.fd2e5m2 a5, ->u
    fcvt.fd2e5m2 a6, ->u
    fcvt.fd2e5m2 a7, ->u
  cases:
  - name: "FP64 to E5M2: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x7ff0000000000000, a5: 0xfff0000000000000, a6: 0xfff8000000000001, a7: 0x3f00000000000000}
    expect:
    - {t: [0xbe, 62, 0x80, 0], u: [2, 126, 0xfc, 124]}
    - {t: [0x8c, 12, 0, 0], u: [126, 0x80, 0xef, 111]}
    - {t: [0xbc, 60, 0x80, 0], u: [0, 127, 127, 127], flags: overflow underflow inexact}
    - {t: [0xff, 0x80, 0xff, 0xff], u: [112, 0xff, 0xff, 0xff], flags: invalid overflow inexact}
  - name: "FP64 to E5M2: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x3f08000000000000, a1: 0x3f10000000000000, a2: 0x3fdc000000000000, a3: 0x3fd0000000000000, a4: 0x3fd4000000000000, a5: 0xbf00000000000000, a6: 0xbf08000000000000, a7: 0xbf10000000000000}
    expect:
    - {t: [52, 55, 4, 3], u: [0x84, 0x83, 0x82, 53]}
    - {t: [48, 54, 124, 127], u: [0xfc, 0xff, 0xfe, 50]}
    - {t: [40, 46, 0, 0], u: [0x80, 0x80, 0x80, 42], flags: underflow inexact}
    - {t: [125, 126, 113, 113], u: [0xff, 0xff, 0xff, 125], flags: invalid inexact}
  - name: "FP64 to E5M2: minus all ones exactly, and 2 more"
    given: {a0: 0xbfdc000000000000, a1: 0xbfd0000000000000, a2: 0xbfd4000000000000}
    run: fcvt.fd2e5m2 a0, ->t; fcvt.fd2e5m2 a1, ->t; fcvt.fd2e5m2 a2, ->t
    expect:
    - {t: [0xb5, 0xb4, 0xb7]}
    - {t: [0xb2, 0xb0, 0xb6]}
    - {t: [0xaa, 0xa8, 0xae]}
    - {t: [0xff, 0xff, 0xff], flags: invalid}
  - name: "FP64 to E5M2: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3edfffffffffffff, a3: 0x3ee0000000000000, a4: 0x3ee0000000000001, a5: 0x3f03ffffffffffff, a6: 0x3f04000000000000, a7: 0x3f04000000000001}
    expect:
    - {t: [0, 0, 0x80, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [6, 6, 0, 0], u: [127, 126, 126, 6], flags: underflow inexact}
    - {t: [0, 0, 0x80, 0], u: [0, 0, 0, 0], flags: underflow inexact}
    - {t: [110, 110, 0xff, 0xff], u: [112, 112, 112, 110], flags: invalid underflow inexact}
  - name: "FP64 to E5M2: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x3f0bffffffffffff, a1: 0x3f0c000000000000, a2: 0x3f0c000000000001, a3: 0xbedfffffffffffff, a4: 0xbee0000000000000, a5: 0xbee0000000000001, a6: 0xbf03ffffffffffff, a7: 0xbf04000000000000}
    expect:
    - {t: [0x80, 4, 4, 3], u: [0x82, 0x82, 0x81, 0x80], flags: underflow inexact}
    - {t: [0x86, 124, 124, 127], u: [0xfe, 0xfe, 0x86, 0x86], flags: underflow inexact}
    - {t: [0x80, 0, 0, 0], u: [0x80, 0x80, 0x80, 0x80], flags: underflow inexact}
    - {t: [0xff, 113, 113, 113], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
  - name: "FP64 to E5M2: minus an even subnormal and over half, and 3 more"
    given: {a0: 0xbf04000000000001, a1: 0xbf0bffffffffffff, a2: 0xbf0c000000000000, a3: 0xbf0c000000000001}
    run: fcvt.fd2e5m2 a0, ->t; fcvt.fd2e5m2 a1, ->t; fcvt.fd2e5m2 a2, ->t; fcvt.fd2e5m2 a3, ->t
    expect:
    - {t: [0x84, 0x84, 0x83, 0x83], flags: underflow inexact}
    - {t: [0xfc, 0xfc, 0xff, 0xff], flags: inexact}
    - {t: [0x80, 0x80, 0x80, 0x80], flags: underflow inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], flags: invalid}
  - name: "FP64 to E5M2: snan"
    given: {a0: 0x7ff0000000000001}
    run: fcvt.fd2e5m2 a0, ->t
    expect:
    - {t: [126], flags: invalid}
    - {t: [0x80], flags: invalid}
    - {t: [127], flags: invalid}
    - {t: [0xff], flags: invalid}
  - name: "FP64 to E5M2: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3f0fffffffffffff, a1: 0x3f11ffffffffffff, a2: 0x3fddffffffffffff, a3: 0x3fde000000000000, a4: 0x3fde000000000001, a5: 0x3fd0000000000001, a6: 0x3fd2000000000000, a7: 0x3fd2000000000001}
    expect:
    - {t: [56, 55, 4, 4], u: [53, 52, 52, 56], flags: inexact}
    - {t: [55, 55, 124, 124], u: [49, 49, 48, 55], flags: inexact}
    - {t: [47, 47, 0, 0], u: [41, 41, 40, 47], flags: underflow inexact}
    - {t: [126, 126, 113, 113], u: [125, 125, 125, 126], flags: inexact}
  - name: "FP64 to E5M2: odd GRS 011, and 7 more"
    given: {a0: 0x3fd5ffffffffffff, a1: 0x3fd6000000000000, a2: 0x3fd6000000000001, a3: 0xbf0fffffffffffff, a4: 0xbf11ffffffffffff, a5: 0xbfddffffffffffff, a6: 0xbfde000000000000, a7: 0xbfde000000000001}
    expect:
    - {t: [0x84, 54, 54, 53], u: [0xb8, 0xb8, 0xb7, 0x84], flags: inexact}
    - {t: [0xfc, 51, 51, 51], u: [0xb7, 0xb7, 0xb7, 0xfc], flags: inexact}
    - {t: [0x80, 43, 43, 43], u: [0xaf, 0xaf, 0xaf, 0x80], flags: underflow inexact}
    - {t: [0xff, 125, 125, 125], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
  - name: "FP64 to E5M2: minus even GRS 001, and 5 more"
    given: {a0: 0xbfd0000000000001, a1: 0xbfd2000000000000, a2: 0xbfd2000000000001, a3: 0xbfd5ffffffffffff, a4: 0xbfd6000000000000, a5: 0xbfd6000000000001}
    run: fcvt.fd2e5m2 a0, ->t; fcvt.fd2e5m2 a1, ->t; fcvt.fd2e5m2 a2, ->t; fcvt.fd2e5m2 a3, ->t; fcvt.fd2e5m2 a4, ->u; fcvt.fd2e5m2 a5, ->u
    expect:
    - {t: [0xb5, 0xb5, 0xb4, 0xb4], u: [0xb6, 0xb6], flags: inexact}
    - {t: [0xb3, 0xb1, 0xb1, 0xb0], u: [0xb3, 0xb3], flags: inexact}
    - {t: [0xab, 0xa9, 0xa9, 0xa8], u: [0xab, 0xab], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff], flags: invalid}
- rule: DstType gives the result's range, width and extension (FP64 to E3M2, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fd2e3m2 a0, ->t
    fcvt.fd2e3m2 a1, ->t
    fcvt.fd2e3m2 a2, ->t
    fcvt.fd2e3m2 a3, ->t
    fcvt.fd2e3m2 a4, ->u
    fcvt.fd2e3m2 a5, ->u
    fcvt.fd2e3m2 a6, ->u
    fcvt.fd2e3m2 a7, ->u
  cases:
  - name: "FP64 to E3M2: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x3fc0000000000000, a5: 0x3fc8000000000000, a6: 0x3fd0000000000000, a7: 0x3fdc000000000000}
    expect:
    - {t: [46, 14, 32, 0], u: [7, 4, 3, 2]}
    - {t: [44, 12, 32, 0], u: [4, 2, 2, 1], flags: underflow inexact}
  - name: "FP64 to E3M2: even GRS 000, and 7 more"
    given: {a0: 0x3fd0000000000000, a1: 0x3fd4000000000000, a2: 0x403c000000000000, a3: 0xbfc0000000000000, a4: 0xbfc8000000000000, a5: 0xbfd0000000000000, a6: 0xbfdc000000000000, a7: 0xbfd0000000000000}
    expect:
    - {t: [34, 31, 5, 4], u: [36, 39, 36, 35]}
    - {t: [33, 31, 2, 2], u: [34, 36, 34, 34], flags: overflow underflow inexact}
  - name: "FP64 to E3M2: minus odd GRS 000, and 1 more"
    given: {a0: 0xbfd4000000000000, a1: 0xc03c000000000000}
    run: fcvt.fd2e3m2 a0, ->t; fcvt.fd2e3m2 a1, ->t
    expect:
    - {t: [63, 37]}
    - {t: [63, 34], flags: overflow underflow inexact}
  - name: "FP64 to E3M2: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3f9fffffffffffff, a3: 0x3fa0000000000000, a4: 0x3fa0000000000001, a5: 0x3fc3ffffffffffff, a6: 0x3fc4000000000000, a7: 0x3fc4000000000001}
    expect:
    - {t: [0, 0, 32, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [0, 0, 32, 0], u: [1, 1, 1, 0], flags: underflow inexact}
  - name: "FP64 to E3M2: an odd subnormal and half, and 7 more"
    given: {a0: 0x3fb8000000000000, a1: 0x3fcbffffffffffff, a2: 0x3fcc000000000000, a3: 0x3fcc000000000001, a4: 0xbf9fffffffffffff, a5: 0xbfa0000000000000, a6: 0xbfa0000000000001, a7: 0xbfc3ffffffffffff}
    expect:
    - {t: [4, 4, 3, 2], u: [34, 33, 32, 32], flags: underflow inexact}
    - {t: [2, 2, 2, 1], u: [33, 32, 32, 32], flags: underflow inexact}
  - name: "FP64 to E3M2: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbfc4000000000000, a1: 0xbfc4000000000001, a2: 0xbfb8000000000000, a3: 0xbfcbffffffffffff, a4: 0xbfcc000000000000, a5: 0xbfcc000000000001}
    run: fcvt.fd2e3m2 a0, ->t; fcvt.fd2e3m2 a1, ->t; fcvt.fd2e3m2 a2, ->t; fcvt.fd2e3m2 a3, ->t; fcvt.fd2e3m2 a4, ->u; fcvt.fd2e3m2 a5, ->u
    expect:
    - {t: [35, 34, 35, 34], u: [36, 36], flags: underflow inexact}
    - {t: [34, 33, 33, 33], u: [34, 34], flags: underflow inexact}
  - name: "FP64 to E3M2: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3fcfffffffffffff, a1: 0x3fd1ffffffffffff, a2: 0x3fddffffffffffff, a3: 0x3fde000000000000, a4: 0x3fde000000000001, a5: 0x3fd0000000000001, a6: 0x3fd2000000000000, a7: 0x3fd2000000000001}
    expect:
    - {t: [8, 7, 4, 4], u: [5, 4, 4, 8], flags: inexact}
    - {t: [4, 4, 2, 2], u: [2, 2, 2, 4], flags: underflow inexact}
  - name: "FP64 to E3M2: odd GRS 011, and 7 more"
    given: {a0: 0x3fd5ffffffffffff, a1: 0x3fd6000000000000, a2: 0x3fd6000000000001, a3: 0x403dffffffffffff, a4: 0xbfcfffffffffffff, a5: 0xbfd1ffffffffffff, a6: 0xbfddffffffffffff, a7: 0xbfde000000000000}
    expect:
    - {t: [31, 6, 6, 5], u: [40, 39, 36, 36], flags: inexact}
    - {t: [31, 3, 3, 3], u: [36, 36, 34, 34], flags: overflow underflow inexact}
  - name: "FP64 to E3M2: minus all ones and over half, and 7 more"
    given: {a0: 0xbfde000000000001, a1: 0xbfd0000000000001, a2: 0xbfd2000000000000, a3: 0xbfd2000000000001, a4: 0xbfd5ffffffffffff, a5: 0xbfd6000000000000, a6: 0xbfd6000000000001, a7: 0xc03dffffffffffff}
    expect:
    - {t: [37, 36, 36, 40], u: [63, 38, 38, 37], flags: inexact}
    - {t: [34, 34, 34, 36], u: [63, 35, 35, 35], flags: overflow underflow inexact}
  - name: "FP64 to E3M2: the greatest and half, and 7 more"
    given: {a0: 0x403e000000000000, a1: 0x403e000000000001, a2: 0x4040000000000000, a3: 0x4046000000000000, a4: 0xc03e000000000000, a5: 0xc03e000000000001, a6: 0xc040000000000000, a7: 0xc046000000000000}
    expect: {t: [31, 31, 31, 31], u: [63, 63, 63, 63], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP64 to E2M3, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fd2e2m3 a0, ->t
    fcvt.fd2e2m3 a1, ->t
    fcvt.fd2e2m3 a2, ->t
    fcvt.fd2e2m3 a3, ->t
    fcvt.fd2e2m3 a4, ->u
    fcvt.fd2e2m3 a5, ->u
    fcvt.fd2e2m3 a6, ->u
    fcvt.fd2e2m3 a7, ->u
  cases:
  - name: "FP64 to E2M3: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x3fd0000000000000, a5: 0x3fec000000000000, a6: 0x3ff0000000000000, a7: 0x3ffe000000000000}
    expect:
    - {t: [44, 12, 32, 0], u: [15, 8, 7, 2]}
    - {t: [46, 14, 32, 0], u: [16, 12, 11, 4], flags: inexact}
  - name: "FP64 to E2M3: even GRS 000, and 7 more"
    given: {a0: 0x3ff0000000000000, a1: 0x3ff2000000000000, a2: 0x401e000000000000, a3: 0xbfd0000000000000, a4: 0xbfec000000000000, a5: 0xbff0000000000000, a6: 0xbffe000000000000, a7: 0xbff0000000000000}
    expect:
    - {t: [34, 31, 9, 8], u: [40, 47, 40, 39]}
    - {t: [36, 24, 12, 12], u: [44, 48, 44, 43], flags: inexact}
  - name: "FP64 to E2M3: minus odd GRS 000, and 1 more"
    given: {a0: 0xbff2000000000000, a1: 0xc01e000000000000}
    run: fcvt.fd2e2m3 a0, ->t; fcvt.fd2e2m3 a1, ->t
    expect:
    - {t: [63, 41]}
    - {t: [56, 44], flags: inexact}
  - name: "FP64 to E2M3: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3fafffffffffffff, a3: 0x3fb0000000000000, a4: 0x3fb0000000000001, a5: 0x3fd3ffffffffffff, a6: 0x3fd4000000000000, a7: 0x3fd4000000000001}
    expect:
    - {t: [0, 0, 32, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [1, 1, 32, 0], u: [5, 5, 5, 1], flags: underflow inexact}
  - name: "FP64 to E2M3: an odd subnormal and half, and 7 more"
    given: {a0: 0x3fc8000000000000, a1: 0x3fedffffffffffff, a2: 0x3fee000000000000, a3: 0x3fee000000000001, a4: 0xbfafffffffffffff, a5: 0xbfb0000000000000, a6: 0xbfb0000000000001, a7: 0xbfd3ffffffffffff}
    expect:
    - {t: [8, 8, 7, 2], u: [34, 33, 32, 32], flags: underflow inexact}
    - {t: [12, 12, 11, 3], u: [37, 33, 33, 33], flags: underflow inexact}
  - name: "FP64 to E2M3: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbfd4000000000000, a1: 0xbfd4000000000001, a2: 0xbfc8000000000000, a3: 0xbfedffffffffffff, a4: 0xbfee000000000000, a5: 0xbfee000000000001}
    run: fcvt.fd2e2m3 a0, ->t; fcvt.fd2e2m3 a1, ->t; fcvt.fd2e2m3 a2, ->t; fcvt.fd2e2m3 a3, ->t; fcvt.fd2e2m3 a4, ->u; fcvt.fd2e2m3 a5, ->u
    expect:
    - {t: [39, 34, 35, 34], u: [40, 40], flags: underflow inexact}
    - {t: [43, 35, 37, 37], u: [44, 44], flags: inexact}
  - name: "FP64 to E2M3: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3fefffffffffffff, a1: 0x3ff0ffffffffffff, a2: 0x3ffeffffffffffff, a3: 0x3fff000000000000, a4: 0x3fff000000000001, a5: 0x3ff0000000000001, a6: 0x3ff1000000000000, a7: 0x3ff1000000000001}
    expect:
    - {t: [16, 15, 8, 8], u: [9, 8, 8, 16], flags: inexact}
    - {t: [16, 16, 12, 12], u: [12, 12, 12, 16], flags: inexact}
  - name: "FP64 to E2M3: odd GRS 011, and 7 more"
    given: {a0: 0x3ff2ffffffffffff, a1: 0x3ff3000000000000, a2: 0x3ff3000000000001, a3: 0x401effffffffffff, a4: 0xbfefffffffffffff, a5: 0xbff0ffffffffffff, a6: 0xbffeffffffffffff, a7: 0xbfff000000000000}
    expect:
    - {t: [31, 10, 10, 9], u: [48, 47, 40, 40], flags: inexact}
    - {t: [24, 13, 13, 13], u: [48, 48, 44, 44], flags: inexact}
  - name: "FP64 to E2M3: minus all ones and over half, and 7 more"
    given: {a0: 0xbfff000000000001, a1: 0xbff0000000000001, a2: 0xbff1000000000000, a3: 0xbff1000000000001, a4: 0xbff2ffffffffffff, a5: 0xbff3000000000000, a6: 0xbff3000000000001, a7: 0xc01effffffffffff}
    expect:
    - {t: [41, 40, 40, 48], u: [63, 42, 42, 41], flags: inexact}
    - {t: [44, 44, 44, 48], u: [56, 45, 45, 45], flags: inexact}
  - name: "FP64 to E2M3: the greatest and half, and 7 more"
    given: {a0: 0x401f000000000000, a1: 0x401f000000000001, a2: 0x4020000000000000, a3: 0x4023000000000000, a4: 0xc01f000000000000, a5: 0xc01f000000000001, a6: 0xc020000000000000, a7: 0xc023000000000000}
    expect:
    - {t: [31, 31, 31, 31], u: [63, 63, 63, 63], flags: overflow inexact}
    - {t: [25, 24, 24, 24], u: [57, 56, 56, 56], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to E2M1X2, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fd2e2m1x2 a0, ->t
    fcvt.fd2e2m1x2 a1, ->t
    fcvt.fd2e2m1x2 a2, ->t
    fcvt.fd2e2m1x2 a3, ->t
    fcvt.fd2e2m1x2 a4, ->u
    fcvt.fd2e2m1x2 a5, ->u
    fcvt.fd2e2m1x2 a6, ->u
    fcvt.fd2e2m1x2 a7, ->u
  cases:
  - name: "FP64 to E2M1X2: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x3fe0000000000000, a5: 0x3ff0000000000000, a6: 0x3ff8000000000000, a7: 0x3ff0000000000000}
    expect:
    - {t: [11, 3, 8, 0], u: [2, 3, 2, 1]}
    - {t: [14, 6, 8, 0], u: [4, 6, 4, 2]}
  - name: "FP64 to E2M1X2: the greatest exactly, and 5 more"
    given: {a0: 0x4018000000000000, a1: 0xbfe0000000000000, a2: 0xbff0000000000000, a3: 0xbff8000000000000, a4: 0xbff0000000000000, a5: 0xc018000000000000}
    run: &run2 fcvt.fd2e2m1x2 a0, ->t; fcvt.fd2e2m1x2 a1, ->t; fcvt.fd2e2m1x2 a2, ->t; fcvt.fd2e2m1x2 a3, ->t; fcvt.fd2e2m1x2 a4, ->u; fcvt.fd2e2m1x2 a5, ->u
    expect:
    - {t: [11, 10, 9, 7], u: [15, 10]}
    - {t: [14, 12, 10, 7], u: [15, 12], flags: overflow inexact}
  - name: "FP64 to E2M1X2: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3fcfffffffffffff, a3: 0x3fd0000000000000, a4: 0x3fd0000000000001, a5: 0x3fe7ffffffffffff, a6: 0x3fe8000000000000, a7: 0x3fe8000000000001}
    expect:
    - {t: [0, 0, 8, 0], u: [2, 2, 1, 1], flags: underflow inexact}
    - {t: [1, 1, 8, 0], u: [3, 3, 3, 1], flags: underflow inexact}
  - name: "FP64 to E2M1X2: minus zero and under half, and 5 more"
    given: {a0: 0xbfcfffffffffffff, a1: 0xbfd0000000000000, a2: 0xbfd0000000000001, a3: 0xbfe7ffffffffffff, a4: 0xbfe8000000000000, a5: 0xbfe8000000000001}
    run: *run2
    expect:
    - {t: [9, 9, 8, 8], u: [10, 10], flags: underflow inexact}
    - {t: [11, 9, 9, 9], u: [11, 11], flags: underflow inexact}
  - name: "FP64 to E2M1X2: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3fefffffffffffff, a1: 0x3ff3ffffffffffff, a2: 0x3ffbffffffffffff, a3: 0x3ffc000000000000, a4: 0x3ffc000000000001, a5: 0x3ff0000000000001, a6: 0x3ff4000000000000, a7: 0x3ff4000000000001}
    expect:
    - {t: [4, 3, 2, 2], u: [3, 2, 2, 4], flags: inexact}
    - {t: [7, 7, 5, 4], u: [5, 5, 4, 7], flags: inexact}
  - name: "FP64 to E2M1X2: the greatest and under half, and 7 more"
    given: {a0: 0x401bffffffffffff, a1: 0xbfefffffffffffff, a2: 0xbff3ffffffffffff, a3: 0xbffbffffffffffff, a4: 0xbffc000000000000, a5: 0xbffc000000000001, a6: 0xbff0000000000001, a7: 0xbff4000000000000}
    expect:
    - {t: [11, 10, 10, 7], u: [10, 10, 12, 12], flags: inexact}
    - {t: [15, 13, 12, 7], u: [13, 12, 15, 15], flags: overflow inexact}
  - name: "FP64 to E2M1X2: minus even GRS 101, and 1 more"
    given: {a0: 0xbff4000000000001, a1: 0xc01bffffffffffff}
    run: fcvt.fd2e2m1x2 a0, ->t; fcvt.fd2e2m1x2 a1, ->t
    expect:
    - {t: [15, 11], flags: inexact}
    - {t: [15, 13], flags: overflow inexact}
  - name: "FP64 to E2M1X2: the greatest and half, and 7 more"
    given: {a0: 0x401c000000000000, a1: 0x401c000000000001, a2: 0x4020000000000000, a3: 0x402c000000000000, a4: 0xc01c000000000000, a5: 0xc01c000000000001, a6: 0xc020000000000000, a7: 0xc02c000000000000}
    expect: {t: [7, 7, 7, 7], u: [15, 15, 15, 15], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP64 to E1M2X2, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fd2e1m2x2 a0, ->t
    fcvt.fd2e1m2x2 a1, ->t
    fcvt.fd2e1m2x2 a2, ->t
    fcvt.fd2e1m2x2 a3, ->t
    fcvt.fd2e1m2x2 a4, ->u
    fcvt.fd2e1m2x2 a5, ->u
    fcvt.fd2e1m2x2 a6, ->u
    fcvt.fd2e1m2x2 a7, ->u
  cases:
  - name: "FP64 to E1M2X2: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x3fe0000000000000, a5: 0x3fe8000000000000, a6: 0x3ff0000000000000, a7: 0x3ff0000000000000}
    expect:
    - {t: [14, 6, 8, 0], u: [4, 4, 3, 2]}
    - {t: [11, 3, 8, 0], u: [2, 2, 2, 1], flags: underflow inexact}
  - name: "FP64 to E1M2X2: odd GRS 000, and 7 more"
    given: {a0: 0x3ff4000000000000, a1: 0x3ffc000000000000, a2: 0xbfe0000000000000, a3: 0xbfe8000000000000, a4: 0xbff0000000000000, a5: 0xbff0000000000000, a6: 0xbff4000000000000, a7: 0xbffc000000000000}
    expect:
    - {t: [11, 10, 7, 5], u: [15, 13, 12, 12]}
    - {t: [10, 9, 4, 2], u: [12, 10, 10, 10], flags: underflow inexact}
  - name: "FP64 to E1M2X2: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3fbfffffffffffff, a3: 0x3fc0000000000000, a4: 0x3fc0000000000001, a5: 0x3fe3ffffffffffff, a6: 0x3fe4000000000000, a7: 0x3fe4000000000001}
    expect:
    - {t: [0, 0, 8, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [0, 0, 8, 0], u: [1, 1, 1, 0], flags: underflow inexact}
  - name: "FP64 to E1M2X2: an odd subnormal and half, and 7 more"
    given: {a0: 0x3fd8000000000000, a1: 0x3febffffffffffff, a2: 0x3fec000000000000, a3: 0x3fec000000000001, a4: 0xbfbfffffffffffff, a5: 0xbfc0000000000000, a6: 0xbfc0000000000001, a7: 0xbfe3ffffffffffff}
    expect:
    - {t: [4, 4, 3, 2], u: [10, 9, 8, 8], flags: underflow inexact}
    - {t: [2, 2, 2, 1], u: [9, 8, 8, 8], flags: underflow inexact}
  - name: "FP64 to E1M2X2: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbfe4000000000000, a1: 0xbfe4000000000001, a2: 0xbfd8000000000000, a3: 0xbfebffffffffffff, a4: 0xbfec000000000000, a5: 0xbfec000000000001}
    run: fcvt.fd2e1m2x2 a0, ->t; fcvt.fd2e1m2x2 a1, ->t; fcvt.fd2e1m2x2 a2, ->t; fcvt.fd2e1m2x2 a3, ->t; fcvt.fd2e1m2x2 a4, ->u; fcvt.fd2e1m2x2 a5, ->u
    expect:
    - {t: [11, 10, 11, 10], u: [12, 12], flags: underflow inexact}
    - {t: [10, 9, 9, 9], u: [10, 10], flags: underflow inexact}
  - name: "FP64 to E1M2X2: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3fefffffffffffff, a1: 0x3ff1ffffffffffff, a2: 0x3ff0000000000001, a3: 0x3ff2000000000000, a4: 0x3ff2000000000001, a5: 0x3ff5ffffffffffff, a6: 0x3ff6000000000000, a7: 0x3ff6000000000001}
    expect:
    - {t: [4, 4, 4, 4], u: [6, 6, 5, 5], flags: inexact}
    - {t: [2, 2, 2, 2], u: [3, 3, 3, 2], flags: inexact}
  - name: "FP64 to E1M2X2: the greatest and under half, and 7 more"
    given: {a0: 0x3ffdffffffffffff, a1: 0xbfefffffffffffff, a2: 0xbff1ffffffffffff, a3: 0xbff0000000000001, a4: 0xbff2000000000000, a5: 0xbff2000000000001, a6: 0xbff5ffffffffffff, a7: 0xbff6000000000000}
    expect:
    - {t: [12, 12, 12, 7], u: [14, 13, 13, 12], flags: inexact}
    - {t: [10, 10, 10, 4], u: [11, 11, 10, 10], flags: inexact}
  - name: "FP64 to E1M2X2: minus odd GRS 101, and 1 more"
    given: {a0: 0xbff6000000000001, a1: 0xbffdffffffffffff}
    run: fcvt.fd2e1m2x2 a0, ->t; fcvt.fd2e1m2x2 a1, ->t
    expect:
    - {t: [15, 14], flags: inexact}
    - {t: [12, 11], flags: inexact}
  - name: "FP64 to E1M2X2: the greatest and half, and 7 more"
    given: {a0: 0x3ffe000000000000, a1: 0x3ffe000000000001, a2: 0x4000000000000000, a3: 0x4006000000000000, a4: 0xbffe000000000000, a5: 0xbffe000000000001, a6: 0xc000000000000000, a7: 0xc006000000000000}
    expect:
    - {t: [7, 7, 7, 7], u: [15, 15, 15, 15], flags: overflow inexact}
    - {t: [5, 4, 4, 4], u: [13, 12, 12, 12], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to E8M0, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fd2e8m0 a0, ->t
    fcvt.fd2e8m0 a1, ->t
    fcvt.fd2e8m0 a2, ->t
    fcvt.fd2e8m0 a3, ->t
    fcvt.fd2e8m0 a4, ->u
    fcvt.fd2e8m0 a5, ->u
    fcvt.fd2e8m0 a6, ->u
    fcvt.fd2e8m0 a7, ->u
  cases:
  - name: "FP64 to E8M0: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000001, a3: 0xbff8000000000000, a4: 0xfff0000000000000, a5: 0xfff8000000000001, a6: 0x7ff0000000000001, a7: 0xb7efffffffffffff}
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {t: [0x8c, 0, 0, 0], u: [0, 0x80, 0x80, 0xef], flags: invalid underflow inexact}
    - {t: [0xbc, 0x80, 0x80, 0], u: [0x80, 127, 127, 127], flags: invalid overflow underflow inexact}
    - {t: [0xbe, 0x80, 0x80, 0], u: [0x80, 126, 126, 0xfc], flags: invalid underflow inexact}
  - name: "FP64 to E8M0: minus zero and half, and 7 more"
    given: {a0: 0xb7f0000000000000, a1: 0xb7f0000000000001, a2: 0xbff0000000000000, a3: 0xbff0000000000001, a4: 0xbff8000000000000, a5: 0xbff8000000000001, a6: 0xc000000000000000, a7: 0xc007ffffffffffff}
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {t: [0x88, 0x88, 0, 0], u: [0x94, 0x90, 0x8c, 0x8c], flags: underflow inexact}
    - {t: [0xb8, 0xb8, 0x80, 0x80], u: [0xc4, 0xc0, 0xbc, 0xbc], flags: underflow inexact}
    - {t: [0xbc, 0xbc, 0x80, 0x80], u: [0xc2, 0xc0, 0xbe, 0xbe], flags: underflow inexact}
  - name: "FP64 to E8M0: minus odd GRS 100, and 7 more"
    given: {a0: 0xc008000000000000, a1: 0xc008000000000001, a2: 0xc7e0000000000000, a3: 0xc7e7ffffffffffff, a4: 0xc7e8000000000000, a5: 0xc7e8000000000001, a6: 0xc7f0000000000000, a7: 0xc800000000000000}
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {t: [0xef, 0xef, 0x94, 0x94], u: [0xef, 0xef, 0xef, 0xef], flags: overflow inexact}
    - {t: [127, 127, 0xc4, 0xc4], u: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0xfc, 0xfc, 0xc2, 0xc2], u: [0xfc, 0xfc, 0xfc, 0xfc], flags: overflow inexact}
  - name: "FP64 to E8M0: tiny, and 3 more"
    given: {a0: 1, a1: 0x37efffffffffffff, a2: 0x37f0000000000000, a3: 0x37f0000000000001}
    run: fcvt.fd2e8m0 a0, ->t; fcvt.fd2e8m0 a1, ->t; fcvt.fd2e8m0 a2, ->t; fcvt.fd2e8m0 a3, ->t
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], flags: underflow inexact}
    - {t: [0, 0, 0, 0], flags: underflow inexact}
  - name: "FP64 to E8M0: 1.5, and 6 more"
    given: {a0: 0x3ff8000000000000, a1: 0x3ff0000000000001, a2: 0x3ff8000000000000, a3: 0x3ff8000000000001, a4: 0x4007ffffffffffff, a5: 0x4008000000000000, a6: 0x4008000000000001}
    run: fcvt.fd2e8m0 a0, ->t; fcvt.fd2e8m0 a1, ->t; fcvt.fd2e8m0 a2, ->t; fcvt.fd2e8m0 a3, ->t; fcvt.fd2e8m0 a4, ->u; fcvt.fd2e8m0 a5, ->u; fcvt.fd2e8m0 a6, ->u
    expect:
    - {t: [0x80, 0x80, 127, 0x80], u: [0x81, 0x81, 0x81], flags: inexact}
    - {t: [12, 12, 8, 12], u: [20, 20, 20], flags: inexact}
    - {t: [60, 60, 56, 60], u: [68, 68, 68], flags: inexact}
    - {t: [62, 62, 60, 62], u: [66, 66, 66], flags: inexact}
  - name: "FP64 to E8M0: inf, and 5 more"
    given: {a0: 0x7ff0000000000000, a1: 0x47e7ffffffffffff, a2: 0x47e8000000000000, a3: 0x47e8000000000001, a4: 0x47f0000000000000, a5: 0x4800000000000000}
    run: fcvt.fd2e8m0 a0, ->t; fcvt.fd2e8m0 a1, ->t; fcvt.fd2e8m0 a2, ->t; fcvt.fd2e8m0 a3, ->t; fcvt.fd2e8m0 a4, ->u; fcvt.fd2e8m0 a5, ->u
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff], flags: overflow inexact}
    - {t: [111, 111, 111, 111], u: [111, 111], flags: overflow inexact}
    - {t: [127, 127, 127, 127], u: [127, 127], flags: overflow inexact}
    - {t: [124, 124, 124, 124], u: [124, 124], flags: overflow inexact}
  - name: "FP64 to E8M0: even GRS 000, and 2 more"
    given: {a0: 0x3ff0000000000000, a1: 0x4000000000000000, a2: 0x47e0000000000000}
    run: fcvt.fd2e8m0 a0, ->t; fcvt.fd2e8m0 a1, ->t; fcvt.fd2e8m0 a2, ->t
    expect:
    - {t: [0xfe, 0x80, 127]}
    - {t: [111, 16, 8], flags: overflow inexact}
    - {t: [127, 64, 56], flags: overflow inexact}
    - {t: [124, 64, 60], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension
  tags: [numeric-profile]
  cases:
  - name: "FP64 to HiF4X2: minus out of range"
    given: {a0: 0xc006000000000000}
    run: fcvt.fd2hif4x2 a0, ->t
    expect: {t: [0x0 ignoring 0x1ff], flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
- rule: DstType gives the result's range, width and extension (FP32 to TF32, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fs2tf32 a0, ->t
    fcvt.fs2tf32 a1, ->t
    fcvt.fs2tf32 a2, ->t
    fcvt.fs2tf32 a3, ->t
    fcvt.fs2tf32 a4, ->u
    fcvt.fs2tf32 a5, ->u
    fcvt.fs2tf32 a6, ->u
    fcvt.fs2tf32 a7, ->u
  cases:
  - name: "FP32 to TF32: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x7f800000, a5: 0xff800000, a6: 0xffc00001, a7: 0x4000}
  - name: "FP32 to TF32: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x7fe000, a1: 0x800000, a2: 0x3effe000, a3: 0x3e800000, a4: 0x3e802000, a5: 0x7f7fe000, a6: 0x80004000, a7: 0x807fe000}
    expect: {t: [0x1f400, 0x1f7ff, 0x400, 0x3ff], u: [0x403ff, 0x40002, 0x3fbff, 0x1f401]}
  - name: "FP32 to TF32: minus the least normal exactly, and 4 more"
    given: {a0: 0x80800000, a1: 0xbeffe000, a2: 0xbe800000, a3: 0xbe802000, a4: 0xff7fe000}
    run: fcvt.fs2tf32 a0, ->t; fcvt.fs2tf32 a1, ->t; fcvt.fs2tf32 a2, ->t; fcvt.fs2tf32 a3, ->t; fcvt.fs2tf32 a4, ->u
    expect: {t: [0x5f401, 0x5f400, 0x5f7ff, 0x40400], u: [0x7fbff]}
  - name: "FP32 to TF32: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0xfff, a3: 0x1000, a4: 0x1001, a5: 0x4fff, a6: 0x5000, a7: 0x5001}
    expect: {t: [0, 0, 0x40000, 0], u: [3, 2, 2, 1], flags: underflow inexact}
  - name: "FP32 to TF32: an odd subnormal and half, and 7 more"
    given: {a0: 0x3000, a1: 0x7fefff, a2: 0x7ff000, a3: 0x7ff001, a4: 0x80000fff, a5: 0x80001000, a6: 0x80001001, a7: 0x80004fff}
    expect: {t: [0x400, 0x400, 0x3ff, 2], u: [0x40002, 0x40001, 0x40000, 0x40000], flags: underflow inexact}
  - name: "FP32 to TF32: minus an even subnormal and half, and 5 more"
    given: {a0: 0x80005000, a1: 0x80005001, a2: 0x80003000, a3: 0x807fefff, a4: 0x807ff000, a5: 0x807ff001}
    run: fcvt.fs2tf32 a0, ->t; fcvt.fs2tf32 a1, ->t; fcvt.fs2tf32 a2, ->t; fcvt.fs2tf32 a3, ->t; fcvt.fs2tf32 a4, ->u; fcvt.fs2tf32 a5, ->u
    expect: {t: [0x403ff, 0x40002, 0x40003, 0x40002], u: [0x40400, 0x40400], flags: underflow inexact}
  - name: "FP32 to TF32: snan"
    given: {a0: 0x7f800001}
    run: fcvt.fs2tf32 a0, ->t
    expect: {t: [0x3fe00], flags: invalid}
  - name: "FP32 to TF32: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x7fffff, a1: 0x800fff, a2: 0x3effefff, a3: 0x3efff000, a4: 0x3efff001, a5: 0x3e800001, a6: 0x3e801000, a7: 0x3e801001}
    expect: {t: [0x1f800, 0x1f7ff, 0x400, 0x400], u: [0x1f401, 0x1f400, 0x1f400, 0x1f800], flags: inexact}
  - name: "FP32 to TF32: odd GRS 011, and 7 more"
    given: {a0: 0x3e802fff, a1: 0x3e803000, a2: 0x3e803001, a3: 0x7f7fefff, a4: 0x807fffff, a5: 0x80800fff, a6: 0xbeffefff, a7: 0xbefff000}
    expect: {t: [0x3fbff, 0x1f402, 0x1f402, 0x1f401], u: [0x5f800, 0x5f7ff, 0x40400, 0x40400], flags: inexact}
  - name: "FP32 to TF32: minus all ones and over half, and 7 more"
    given: {a0: 0xbefff001, a1: 0xbe800001, a2: 0xbe801000, a3: 0xbe801001, a4: 0xbe802fff, a5: 0xbe803000, a6: 0xbe803001, a7: 0xff7fefff}
    expect: {t: [0x5f401, 0x5f400, 0x5f400, 0x5f800], u: [0x7fbff, 0x5f402, 0x5f402, 0x5f401], flags: inexact}
  - name: "FP32 to TF32: the greatest and half, and 3 more"
    given: {a0: 0x7f7ff000, a1: 0x7f7ff001, a2: 0xff7ff000, a3: 0xff7ff001}
    run: fcvt.fs2tf32 a0, ->t; fcvt.fs2tf32 a1, ->t; fcvt.fs2tf32 a2, ->t; fcvt.fs2tf32 a3, ->t
    expect: {t: [0x7fc00, 0x7fc00, 0x3fc00, 0x3fc00], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP32 to HF32, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fs2hf32 a0, ->t
    fcvt.fs2hf32 a1, ->t
    fcvt.fs2hf32 a2, ->t
    fcvt.fs2hf32 a3, ->t
    fcvt.fs2hf32 a4, ->u
    fcvt.fs2hf32 a5, ->u
    fcvt.fs2hf32 a6, ->u
    fcvt.fs2hf32 a7, ->u
  cases:
  - name: "FP32 to HF32: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x7f800000, a5: 0xff800000, a6: 0xffc00001, a7: 0x2000}
    expect: {t: [0xbfc00000, 0x3fc00000, 0x80000000, 0], u: [0x2000, 0x7fc00000, 0xff800000, 0x7f800000]}
  - name: "FP32 to HF32: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x7ff000, a1: 0x800000, a2: 0x3efff000, a3: 0x3e800000, a4: 0x3e801000, a5: 0x7f7ff000, a6: 0x80002000, a7: 0x807ff000}
    expect: {t: [0x3e800000, 0x3efff000, 0x800000, 0x7ff000], u: [0x807ff000, 0x80002000, 0x7f7ff000, 0x3e801000]}
  - name: "FP32 to HF32: minus the least normal exactly, and 4 more"
    given: {a0: 0x80800000, a1: 0xbefff000, a2: 0xbe800000, a3: 0xbe801000, a4: 0xff7ff000}
    run: fcvt.fs2hf32 a0, ->t; fcvt.fs2hf32 a1, ->t; fcvt.fs2hf32 a2, ->t; fcvt.fs2hf32 a3, ->t; fcvt.fs2hf32 a4, ->u
    expect: {t: [0xbe801000, 0xbe800000, 0xbefff000, 0x80800000], u: [0xff7ff000]}
  - name: "FP32 to HF32: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x7ff, a3: 0x800, a4: 0x801, a5: 0x27ff, a6: 0x2800, a7: 0x2801}
    expect:
    - {t: [0, 0, 0x80000000, 0], u: [0x3000, 0x2000, 0x2000, 0x1000], flags: underflow inexact}
    - {t: [0x800, 0x7ff, 0x80000001, 1], u: [0x2801, 0x2800, 0x27ff, 0x801]}
  - name: "FP32 to HF32: an odd subnormal and half, and 7 more"
    given: {a0: 0x1800, a1: 0x7ff7ff, a2: 0x7ff800, a3: 0x7ff801, a4: 0x800007ff, a5: 0x80000800, a6: 0x80000801, a7: 0x800027ff}
    expect:
    - {t: [0x800000, 0x800000, 0x7ff000, 0x2000], u: [0x80002000, 0x80001000, 0x80000000, 0x80000000], flags: underflow inexact}
    - {t: [0x7ff801, 0x7ff800, 0x7ff7ff, 0x1800], u: [0x800027ff, 0x80000801, 0x80000800, 0x800007ff]}
  - name: "FP32 to HF32: minus an even subnormal and half, and 5 more"
    given: {a0: 0x80002800, a1: 0x80002801, a2: 0x80001800, a3: 0x807ff7ff, a4: 0x807ff800, a5: 0x807ff801}
    run: fcvt.fs2hf32 a0, ->t; fcvt.fs2hf32 a1, ->t; fcvt.fs2hf32 a2, ->t; fcvt.fs2hf32 a3, ->t; fcvt.fs2hf32 a4, ->u; fcvt.fs2hf32 a5, ->u
    expect:
    - {t: [0x807ff000, 0x80002000, 0x80003000, 0x80002000], u: [0x80800000, 0x80800000], flags: underflow inexact}
    - {t: [0x807ff7ff, 0x80001800, 0x80002801, 0x80002800], u: [0x807ff801, 0x807ff800]}
  - name: "FP32 to HF32: snan"
    given: {a0: 0x7f800001}
    run: fcvt.fs2hf32 a0, ->t
    expect: {t: [0x7fc00000], flags: invalid}
  - name: "FP32 to HF32: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x7fffff, a1: 0x8007ff, a2: 0x3efff7ff, a3: 0x3efff800, a4: 0x3efff801, a5: 0x3e800001, a6: 0x3e800800, a7: 0x3e800801}
    expect:
    - {t: [0x3f000000, 0x3efff000, 0x800000, 0x800000], u: [0x3e801000, 0x3e800000, 0x3e800000, 0x3f000000], flags: inexact}
    - {t: [0x3efff800, 0x3efff7ff, 0x8007ff, 0x7fffff], u: [0x3e800801, 0x3e800800, 0x3e800001, 0x3efff801]}
  - name: "FP32 to HF32: odd GRS 011, and 7 more"
    given: {a0: 0x3e8017ff, a1: 0x3e801800, a2: 0x3e801801, a3: 0x7f7ff7ff, a4: 0x807fffff, a5: 0x808007ff, a6: 0xbefff7ff, a7: 0xbefff800}
    expect:
    - {t: [0x7f7ff000, 0x3e802000, 0x3e802000, 0x3e801000], u: [0xbf000000, 0xbefff000, 0x80800000, 0x80800000], flags: inexact}
    - {t: [0x7f7ff7ff, 0x3e801801, 0x3e801800, 0x3e8017ff], u: [0xbefff800, 0xbefff7ff, 0x808007ff, 0x807fffff]}
  - name: "FP32 to HF32: minus all ones and over half, and 7 more"
    given: {a0: 0xbefff801, a1: 0xbe800001, a2: 0xbe800800, a3: 0xbe800801, a4: 0xbe8017ff, a5: 0xbe801800, a6: 0xbe801801, a7: 0xff7ff7ff}
    expect:
    - {t: [0xbe801000, 0xbe800000, 0xbe800000, 0xbf000000], u: [0xff7ff000, 0xbe802000, 0xbe802000, 0xbe801000], flags: inexact}
    - {t: [0xbe800801, 0xbe800800, 0xbe800001, 0xbefff801], u: [0xff7ff7ff, 0xbe801801, 0xbe801800, 0xbe8017ff]}
  - name: "FP32 to HF32: the greatest and half, and 3 more"
    given: {a0: 0x7f7ff800, a1: 0x7f7ff801, a2: 0xff7ff800, a3: 0xff7ff801}
    run: fcvt.fs2hf32 a0, ->t; fcvt.fs2hf32 a1, ->t; fcvt.fs2hf32 a2, ->t; fcvt.fs2hf32 a3, ->t
    expect:
    - {t: [0xff800000, 0xff800000, 0x7f800000, 0x7f800000], flags: overflow inexact}
    - {t: [0xff7ff801, 0xff7ff800, 0x7f7ff801, 0x7f7ff800]}
- rule: DstType gives the result's range, width and extension (FP32 to FP16, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fs2fp16 a0, ->t
    fcvt.fs2fp16 a1, ->t
    fcvt.fs2fp16 a2, ->t
    fcvt.fs2fp16 a3, ->t
    fcvt.fs2fp16 a4, ->u
    fcvt.fs2fp16 a5, ->u
    fcvt.fs2fp16 a6, ->u
    fcvt.fs2fp16 a7, ->u
  cases:
  - name: "FP32 to FP16: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x7f800000, a5: 0xff800000, a6: 0xffc00001, a7: 0x34000000}
    expect:
    - {t: [0xbe00, 0x3e00, 0x8000, 0], u: [2, 0x7e00, 0xfc00, 0x7c00]}
    - {t: [0xbfc0, 0x3fc0, 0x8000, 0], u: [0x3400, 0x7fc0, 0xff80, 0x7f80]}
  - name: "FP32 to FP16: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x387fc000, a1: 0x38800000, a2: 0x3effe000, a3: 0x3e800000, a4: 0x3e802000, a5: 0x477fe000, a6: 0xb4000000, a7: 0xb87fc000}
    expect:
    - {t: [0x3400, 0x37ff, 0x400, 0x3ff], u: [0x83ff, 0x8002, 0x7bff, 0x3401]}
    - {t: [0x3e80, 0x3f00, 0x3880, 0x3880], u: [0xb880, 0xb400, 0x4780, 0x3e80], flags: inexact}
  - name: "FP32 to FP16: minus the least normal exactly, and 4 more"
    given: {a0: 0xb8800000, a1: 0xbeffe000, a2: 0xbe800000, a3: 0xbe802000, a4: 0xc77fe000}
    run: fcvt.fs2fp16 a0, ->t; fcvt.fs2fp16 a1, ->t; fcvt.fs2fp16 a2, ->t; fcvt.fs2fp16 a3, ->t; fcvt.fs2fp16 a4, ->u
    expect:
    - {t: [0xb401, 0xb400, 0xb7ff, 0x8400], u: [0xfbff]}
    - {t: [0xbe80, 0xbe80, 0xbf00, 0xb880], u: [0xc780], flags: inexact}
  - name: "FP32 to FP16: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x32ffffff, a3: 0x33000000, a4: 0x33000001, a5: 0x341fffff, a6: 0x34200000, a7: 0x34200001}
    expect:
    - {t: [0, 0, 0x8000, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [0x3300, 0x3300, 0x8000, 0], u: [0x3420, 0x3420, 0x3420, 0x3300], flags: underflow inexact}
  - name: "FP32 to FP16: an odd subnormal and half, and 7 more"
    given: {a0: 0x33c00000, a1: 0x387fdfff, a2: 0x387fe000, a3: 0x387fe001, a4: 0xb2ffffff, a5: 0xb3000000, a6: 0xb3000001, a7: 0xb41fffff}
    expect:
    - {t: [0x400, 0x400, 0x3ff, 2], u: [0x8002, 0x8001, 0x8000, 0x8000], flags: underflow inexact}
    - {t: [0x3880, 0x3880, 0x3880, 0x33c0], u: [0xb420, 0xb300, 0xb300, 0xb300], flags: inexact}
  - name: "FP32 to FP16: minus an even subnormal and half, and 5 more"
    given: {a0: 0xb4200000, a1: 0xb4200001, a2: 0xb3c00000, a3: 0xb87fdfff, a4: 0xb87fe000, a5: 0xb87fe001}
    run: fcvt.fs2fp16 a0, ->t; fcvt.fs2fp16 a1, ->t; fcvt.fs2fp16 a2, ->t; fcvt.fs2fp16 a3, ->t; fcvt.fs2fp16 a4, ->u; fcvt.fs2fp16 a5, ->u
    expect:
    - {t: [0x83ff, 0x8002, 0x8003, 0x8002], u: [0x8400, 0x8400], flags: underflow inexact}
    - {t: [0xb880, 0xb3c0, 0xb420, 0xb420], u: [0xb880, 0xb880], flags: inexact}
  - name: "FP32 to FP16: snan"
    given: {a0: 0x7f800001}
    run: fcvt.fs2fp16 a0, ->t
    expect:
    - {t: [0x7e00], flags: invalid}
    - {t: [0x7fc0], flags: invalid}
  - name: "FP32 to FP16: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x387fffff, a1: 0x38800fff, a2: 0x3effefff, a3: 0x3efff000, a4: 0x3efff001, a5: 0x3e800001, a6: 0x3e801000, a7: 0x3e801001}
    expect:
    - {t: [0x3800, 0x37ff, 0x400, 0x400], u: [0x3401, 0x3400, 0x3400, 0x3800], flags: inexact}
    - {t: [0x3f00, 0x3f00, 0x3880, 0x3880], u: [0x3e80, 0x3e80, 0x3e80, 0x3f00], flags: inexact}
  - name: "FP32 to FP16: odd GRS 011, and 7 more"
    given: {a0: 0x3e802fff, a1: 0x3e803000, a2: 0x3e803001, a3: 0x477fefff, a4: 0xb87fffff, a5: 0xb8800fff, a6: 0xbeffefff, a7: 0xbefff000}
    expect:
    - {t: [0x7bff, 0x3402, 0x3402, 0x3401], u: [0xb800, 0xb7ff, 0x8400, 0x8400], flags: inexact}
    - {t: [0x4780, 0x3e80, 0x3e80, 0x3e80], u: [0xbf00, 0xbf00, 0xb880, 0xb880], flags: inexact}
  - name: "FP32 to FP16: minus all ones and over half, and 7 more"
    given: {a0: 0xbefff001, a1: 0xbe800001, a2: 0xbe801000, a3: 0xbe801001, a4: 0xbe802fff, a5: 0xbe803000, a6: 0xbe803001, a7: 0xc77fefff}
    expect:
    - {t: [0xb401, 0xb400, 0xb400, 0xb800], u: [0xfbff, 0xb402, 0xb402, 0xb401], flags: inexact}
    - {t: [0xbe80, 0xbe80, 0xbe80, 0xbf00], u: [0xc780, 0xbe80, 0xbe80, 0xbe80], flags: inexact}
  - name: "FP32 to FP16: the greatest and half, and 7 more"
    given: {a0: 0x477ff000, a1: 0x477ff001, a2: 0x47800000, a3: 0x47803000, a4: 0xc77ff000, a5: 0xc77ff001, a6: 0xc7800000, a7: 0xc7803000}
    expect:
    - {t: [0x7c00, 0x7c00, 0x7c00, 0x7c00], u: [0xfc00, 0xfc00, 0xfc00, 0xfc00], flags: overflow inexact}
    - {t: [0x4780, 0x4780, 0x4780, 0x4780], u: [0xc780, 0xc780, 0xc780, 0xc780], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to BF16, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fs2bf16 a0, ->t
    fcvt.fs2bf16 a1, ->t
    fcvt.fs2bf16 a2, ->t
    fcvt.fs2bf16 a3, ->t
    fcvt.fs2bf16 a4, ->u
    fcvt.fs2bf16 a5, ->u
    fcvt.fs2bf16 a6, ->u
    fcvt.fs2bf16 a7, ->u
  cases:
  - name: "FP32 to BF16: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x7f800000, a5: 0xff800000, a6: 0xffc00001, a7: 0x20000}
    expect:
    - {t: [0xbfc0, 0x3fc0, 0x8000, 0], u: [2, 0x7fc0, 0xff80, 0x7f80]}
    - {t: [0xbe00, 0x3e00, 0x8000, 0], u: [0, 0x7e00, 0xfc00, 0x7c00], flags: underflow inexact}
  - name: "FP32 to BF16: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x7f0000, a1: 0x800000, a2: 0x3eff0000, a3: 0x3e800000, a4: 0x3e810000, a5: 0x7f7f0000, a6: 0x80020000, a7: 0x807f0000}
    expect:
    - {t: [0x3e80, 0x3eff, 0x80, 127], u: [0x807f, 0x8002, 0x7f7f, 0x3e81]}
    - {t: [0x3400, 0x37f8, 0, 0], u: [0x8000, 0x8000, 0x7c00, 0x3408], flags: overflow underflow inexact}
  - name: "FP32 to BF16: minus the least normal exactly, and 4 more"
    given: {a0: 0x80800000, a1: 0xbeff0000, a2: 0xbe800000, a3: 0xbe810000, a4: 0xff7f0000}
    run: fcvt.fs2bf16 a0, ->t; fcvt.fs2bf16 a1, ->t; fcvt.fs2bf16 a2, ->t; fcvt.fs2bf16 a3, ->t; fcvt.fs2bf16 a4, ->u
    expect:
    - {t: [0xbe81, 0xbe80, 0xbeff, 0x8080], u: [0xff7f]}
    - {t: [0xb408, 0xb400, 0xb7f8, 0x8000], u: [0xfc00], flags: overflow underflow inexact}
  - name: "FP32 to BF16: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x7fff, a3: 0x8000, a4: 0x8001, a5: 0x27fff, a6: 0x28000, a7: 0x28001}
    expect:
    - {t: [0, 0, 0x8000, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [0, 0, 0x8000, 0], u: [0, 0, 0, 0], flags: underflow inexact}
  - name: "FP32 to BF16: an odd subnormal and half, and 7 more"
    given: {a0: 0x18000, a1: 0x7f7fff, a2: 0x7f8000, a3: 0x7f8001, a4: 0x80007fff, a5: 0x80008000, a6: 0x80008001, a7: 0x80027fff}
    expect:
    - {t: [0x80, 0x80, 127, 2], u: [0x8002, 0x8001, 0x8000, 0x8000], flags: underflow inexact}
    - {t: [0, 0, 0, 0], u: [0x8000, 0x8000, 0x8000, 0x8000], flags: underflow inexact}
  - name: "FP32 to BF16: minus an even subnormal and half, and 5 more"
    given: {a0: 0x80028000, a1: 0x80028001, a2: 0x80018000, a3: 0x807f7fff, a4: 0x807f8000, a5: 0x807f8001}
    run: fcvt.fs2bf16 a0, ->t; fcvt.fs2bf16 a1, ->t; fcvt.fs2bf16 a2, ->t; fcvt.fs2bf16 a3, ->t; fcvt.fs2bf16 a4, ->u; fcvt.fs2bf16 a5, ->u
    expect:
    - {t: [0x807f, 0x8002, 0x8003, 0x8002], u: [0x8080, 0x8080], flags: underflow inexact}
    - {t: [0x8000, 0x8000, 0x8000, 0x8000], u: [0x8000, 0x8000], flags: underflow inexact}
  - name: "FP32 to BF16: snan"
    given: {a0: 0x7f800001}
    run: fcvt.fs2bf16 a0, ->t
    expect:
    - {t: [0x7fc0], flags: invalid}
    - {t: [0x7e00], flags: invalid}
  - name: "FP32 to BF16: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x7fffff, a1: 0x807fff, a2: 0x3eff7fff, a3: 0x3eff8000, a4: 0x3eff8001, a5: 0x3e800001, a6: 0x3e808000, a7: 0x3e808001}
    expect:
    - {t: [0x3f00, 0x3eff, 0x80, 0x80], u: [0x3e81, 0x3e80, 0x3e80, 0x3f00], flags: inexact}
    - {t: [0x37fc, 0x37fc, 0, 0], u: [0x3404, 0x3404, 0x3400, 0x37fc], flags: underflow inexact}
  - name: "FP32 to BF16: odd GRS 011, and 7 more"
    given: {a0: 0x3e817fff, a1: 0x3e818000, a2: 0x3e818001, a3: 0x7f7f7fff, a4: 0x807fffff, a5: 0x80807fff, a6: 0xbeff7fff, a7: 0xbeff8000}
    expect:
    - {t: [0x7f7f, 0x3e82, 0x3e82, 0x3e81], u: [0xbf00, 0xbeff, 0x8080, 0x8080], flags: inexact}
    - {t: [0x7c00, 0x340c, 0x340c, 0x340c], u: [0xb7fc, 0xb7fc, 0x8000, 0x8000], flags: overflow underflow inexact}
  - name: "FP32 to BF16: minus all ones and over half, and 7 more"
    given: {a0: 0xbeff8001, a1: 0xbe800001, a2: 0xbe808000, a3: 0xbe808001, a4: 0xbe817fff, a5: 0xbe818000, a6: 0xbe818001, a7: 0xff7f7fff}
    expect:
    - {t: [0xbe81, 0xbe80, 0xbe80, 0xbf00], u: [0xff7f, 0xbe82, 0xbe82, 0xbe81], flags: inexact}
    - {t: [0xb404, 0xb404, 0xb400, 0xb7fc], u: [0xfc00, 0xb40c, 0xb40c, 0xb40c], flags: overflow inexact}
  - name: "FP32 to BF16: the greatest and half, and 3 more"
    given: {a0: 0x7f7f8000, a1: 0x7f7f8001, a2: 0xff7f8000, a3: 0xff7f8001}
    run: fcvt.fs2bf16 a0, ->t; fcvt.fs2bf16 a1, ->t; fcvt.fs2bf16 a2, ->t; fcvt.fs2bf16 a3, ->t
    expect:
    - {t: [0xff80, 0xff80, 0x7f80, 0x7f80], flags: overflow inexact}
    - {t: [0xfc00, 0xfc00, 0x7c00, 0x7c00], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP32 to HiF8, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fs2hif8 a0, ->t
    fcvt.fs2hif8 a1, ->t
    fcvt.fs2hif8 a2, ->t
    fcvt.fs2hif8 a3, ->t
    fcvt.fs2hif8 a4, ->u
    fcvt.fs2hif8 a5, ->u
    fcvt.fs2hif8 a6, ->u
    fcvt.fs2hif8 a7, ->u
  cases:
  - name: "FP32 to HiF8: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x7f800000, a5: 0xff800000, a6: 0xffc00001, a7: 0x3f800000}
    expect:
    - {t: [0x8c, 12, 0, 0], u: [8, 0x80, 0xef, 111]}
    - {t: [0xbc, 60, 0x80, 0], u: [56, 127, 127, 127], flags: overflow inexact}
    - {t: [0xbe, 62, 0x80, 0], u: [60, 126, 0xfc, 124]}
    - {t: [0xff, 0x80, 0xff, 0xff], u: [127, 0xff, 0xff, 0xff], flags: invalid overflow inexact}
  - name: "FP32 to HiF8: odd GRS 000, and 4 more"
    given: {a0: 0x3f900000, a1: 0x47000000, a2: 0xbf800000, a3: 0xbf900000, a4: 0xc7000000}
    run: fcvt.fs2hif8 a0, ->t; fcvt.fs2hif8 a1, ->t; fcvt.fs2hif8 a2, ->t; fcvt.fs2hif8 a3, ->t; fcvt.fs2hif8 a4, ->u
    expect:
    - {t: [0x89, 0x88, 110, 9], u: [0xee]}
    - {t: [0xb9, 0xb8, 127, 57], u: [127], flags: overflow inexact}
    - {t: [0xbc, 0xbc, 120, 60], u: [0xf8], flags: inexact}
    - {t: [0xff, 0xff, 0x8e, 127], u: [0xff], flags: invalid inexact}
  - name: "FP32 to HiF8: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x33ffffff, a3: 0x34000000, a4: 0x34000001, a5: 0xb3ffffff, a6: 0xb4000000, a7: 0xb4000001}
    expect:
    - {t: [0, 0, 0, 0], u: [0x81, 0, 0, 1], flags: underflow inexact}
    - {t: [0, 0, 0x80, 0], u: [0x80, 0x80, 0x80, 0], flags: underflow inexact}
    - {t: [104, 104, 0xff, 0xff], u: [0xff, 0xff, 0xff, 104], flags: invalid underflow inexact}
  - name: "FP32 to HiF8: snan"
    given: {a0: 0x7f800001}
    run: fcvt.fs2hif8 a0, ->t
    expect:
    - {t: [0x80], flags: invalid}
    - {t: [127], flags: invalid}
    - {t: [126], flags: invalid}
    - {t: [0xff], flags: invalid}
  - name: "FP32 to HiF8: even GRS 001, and 7 more"
    given: {a0: 0x3f800001, a1: 0x3f880000, a2: 0x3f880001, a3: 0x3f97ffff, a4: 0x3f980000, a5: 0x3f980001, a6: 0xbf800001, a7: 0xbf880000}
    expect:
    - {t: [9, 9, 8, 8], u: [0x88, 0x88, 10, 10], flags: inexact}
    - {t: [57, 57, 56, 56], u: [0xb8, 0xb8, 58, 58], flags: inexact}
    - {t: [61, 60, 60, 60], u: [0xbc, 0xbc, 61, 61], flags: inexact}
    - {t: [127, 127, 127, 127], u: [0xff, 0xff, 127, 127], flags: invalid inexact}
  - name: "FP32 to HiF8: minus even GRS 101, and 3 more"
    given: {a0: 0xbf880001, a1: 0xbf97ffff, a2: 0xbf980000, a3: 0xbf980001}
    run: fcvt.fs2hif8 a0, ->t; fcvt.fs2hif8 a1, ->t; fcvt.fs2hif8 a2, ->t; fcvt.fs2hif8 a3, ->t
    expect:
    - {t: [0x8a, 0x8a, 0x89, 0x89], flags: inexact}
    - {t: [0xba, 0xba, 0xb9, 0xb9], flags: inexact}
    - {t: [0xbd, 0xbd, 0xbd, 0xbc], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], flags: invalid}
  - name: "FP32 to HiF8: out of range, and 1 more"
    given: {a0: 0x48000000, a1: 0xc8000000}
    run: fcvt.fs2hif8 a0, ->t; fcvt.fs2hif8 a1, ->t
    expect:
    - {t: [0xef, 111], flags: overflow inexact}
    - {t: [127, 127], flags: overflow inexact}
    - {t: [0xfc, 124], flags: overflow inexact}
    - {t: [0xff, 0x90], flags: invalid}
- rule: DstType gives the result's range, width and extension (FP32 to E4M3, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fs2e4m3 a0, ->t
    fcvt.fs2e4m3 a1, ->t
    fcvt.fs2e4m3 a2, ->t
    fcvt.fs2e4m3 a3, ->t
    fcvt.fs2e4m3 a4, ->u
    fcvt.fs2e4m3 a5, ->u
    fcvt.fs2e4m3 a6, ->u
    fcvt.fs2e4m3 a7, ->u
  cases:
  - name: "FP32 to E4M3: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0xffc00001, a5: 0x3b800000, a6: 0x3c600000, a7: 0x3c800000}
    expect:
    - {t: [0xbc, 60, 0x80, 0], u: [8, 7, 2, 127]}
    - {t: [0x8c, 12, 0, 0], u: [88, 95, 112, 0x80]}
    - {t: [0xbe, 62, 0x80, 0], u: [36, 35, 28, 126]}
    - {t: [0xff, 0x80, 0xff, 0xff], u: [121, 121, 119, 0xff], flags: invalid inexact}
  - name: "FP32 to E4M3: all ones exactly, and 7 more"
    given: {a0: 0x3ef00000, a1: 0x3e800000, a2: 0x3e900000, a3: 0x43e00000, a4: 0xbb800000, a5: 0xbc600000, a6: 0xbc800000, a7: 0xbef00000}
    expect:
    - {t: [126, 41, 40, 47], u: [0xaf, 0x88, 0x87, 0x82]}
    - {t: [98, 49, 48, 55], u: [0xb7, 0xd8, 0xdf, 0xf0], flags: inexact}
    - {t: [95, 52, 52, 56], u: [0xb8, 0xa4, 0xa3, 0x9c], flags: inexact}
    - {t: [0x88, 125, 125, 126], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
  - name: "FP32 to E4M3: minus even GRS 000, and 2 more"
    given: {a0: 0xbe800000, a1: 0xbe900000, a2: 0xc3e00000}
    run: fcvt.fs2e4m3 a0, ->t; fcvt.fs2e4m3 a1, ->t; fcvt.fs2e4m3 a2, ->t
    expect:
    - {t: [0xfe, 0xa9, 0xa8]}
    - {t: [0xe2, 0xb1, 0xb0], flags: inexact}
    - {t: [0xdf, 0xb4, 0xb4], flags: inexact}
    - {t: [0xff, 0xff, 0xff], flags: invalid}
  - name: "FP32 to E4M3: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3a7fffff, a3: 0x3a800000, a4: 0x3a800001, a5: 0x3b9fffff, a6: 0x3ba00000, a7: 0x3ba00001}
    expect:
    - {t: [0, 0, 0x80, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [116, 116, 0, 0], u: [113, 112, 112, 116], flags: underflow inexact}
    - {t: [20, 20, 0x80, 0], u: [29, 29, 29, 20], flags: underflow inexact}
    - {t: [117, 117, 0xff, 0xff], u: [119, 119, 119, 117], flags: invalid underflow inexact}
  - name: "FP32 to E4M3: an odd subnormal and half, and 7 more"
    given: {a0: 0x3b400000, a1: 0x3c6fffff, a2: 0x3c700000, a3: 0x3c700001, a4: 0xba7fffff, a5: 0xba800000, a6: 0xba800001, a7: 0xbb9fffff}
    expect:
    - {t: [8, 8, 7, 2], u: [0x82, 0x81, 0x80, 0x80], flags: underflow inexact}
    - {t: [88, 88, 95, 115], u: [0xf0, 0xf4, 0xf4, 0xf4], flags: inexact}
    - {t: [36, 36, 35, 26], u: [0x9d, 0x94, 0x94, 0x94], flags: inexact}
    - {t: [121, 121, 121, 119], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
  - name: "FP32 to E4M3: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbba00000, a1: 0xbba00001, a2: 0xbb400000, a3: 0xbc6fffff, a4: 0xbc700000, a5: 0xbc700001}
    run: &run3 fcvt.fs2e4m3 a0, ->t; fcvt.fs2e4m3 a1, ->t; fcvt.fs2e4m3 a2, ->t; fcvt.fs2e4m3 a3, ->t; fcvt.fs2e4m3 a4, ->u; fcvt.fs2e4m3 a5, ->u
    expect:
    - {t: [0x87, 0x82, 0x83, 0x82], u: [0x88, 0x88], flags: underflow inexact}
    - {t: [0xdf, 0xf3, 0xf1, 0xf0], u: [0xd8, 0xd8], flags: inexact}
    - {t: [0xa3, 0x9a, 0x9d, 0x9d], u: [0xa4, 0xa4], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff], flags: invalid}
  - name: "FP32 to E4M3: inf, and 3 more"
    given: {a0: 0x7f800000, a1: 0xff800000, a2: 0x44080000, a3: 0xc4080000}
    run: fcvt.fs2e4m3 a0, ->t; fcvt.fs2e4m3 a1, ->t; fcvt.fs2e4m3 a2, ->t; fcvt.fs2e4m3 a3, ->t
    expect:
    - {t: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [0xe2, 98, 0xef, 111], flags: inexact}
    - {t: [0xe0, 96, 0xfc, 124], flags: inexact}
    - {t: [0xff, 0x88, 0xff, 0xff], flags: invalid overflow inexact}
  - name: "FP32 to E4M3: snan"
    given: {a0: 0x7f800001}
    run: fcvt.fs2e4m3 a0, ->t
    expect:
    - {t: [127], flags: invalid}
    - {t: [0x80], flags: invalid}
    - {t: [126], flags: invalid}
    - {t: [0xff], flags: invalid}
  - name: "FP32 to E4M3: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3c7fffff, a1: 0x3c87ffff, a2: 0x3ef7ffff, a3: 0x3ef80000, a4: 0x3ef80001, a5: 0x3e800001, a6: 0x3e880000, a7: 0x3e880001}
    expect:
    - {t: [48, 47, 8, 8], u: [41, 40, 40, 48], flags: inexact}
    - {t: [24, 55, 88, 88], u: [49, 48, 48, 24], flags: inexact}
    - {t: [56, 56, 36, 36], u: [52, 52, 52, 56], flags: inexact}
    - {t: [126, 126, 121, 121], u: [125, 125, 125, 126], flags: inexact}
  - name: "FP32 to E4M3: odd GRS 011, and 7 more"
    given: {a0: 0x3e97ffff, a1: 0x3e980000, a2: 0x3e980001, a3: 0xbc7fffff, a4: 0xbc87ffff, a5: 0xbef7ffff, a6: 0xbef80000, a7: 0xbef80001}
    expect:
    - {t: [0x88, 42, 42, 41], u: [0xb0, 0xb0, 0xaf, 0x88], flags: inexact}
    - {t: [0xd8, 50, 50, 49], u: [0x98, 0x98, 0xb7, 0xd8], flags: inexact}
    - {t: [0xa4, 53, 53, 53], u: [0xb8, 0xb8, 0xb8, 0xa4], flags: inexact}
    - {t: [0xff, 125, 125, 125], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
  - name: "FP32 to E4M3: minus even GRS 001, and 5 more"
    given: {a0: 0xbe800001, a1: 0xbe880000, a2: 0xbe880001, a3: 0xbe97ffff, a4: 0xbe980000, a5: 0xbe980001}
    run: *run3
    expect:
    - {t: [0xa9, 0xa9, 0xa8, 0xa8], u: [0xaa, 0xaa], flags: inexact}
    - {t: [0xb1, 0xb1, 0xb0, 0xb0], u: [0xb2, 0xb2], flags: inexact}
    - {t: [0xb5, 0xb4, 0xb4, 0xb4], u: [0xb5, 0xb5], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff], flags: invalid}
- rule: DstType gives the result's range, width and extension (FP32 to E5M2, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fs2e5m2 a0, ->t
    fcvt.fs2e5m2 a1, ->t
    fcvt.fs2e5m2 a2, ->t
    fcvt.fs2e5m2 a3, ->t
    fcvt.fs2e5m2 a4, ->u
    fcvt.fs2e5m2 a5, ->u
    fcvt.fs2e5m2 a6, ->u
    fcvt.fs2e5m2 a7, ->u
  cases:
  - name: "FP32 to E5M2: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x7f800000, a5: 0xff800000, a6: 0xffc00001, a7: 0x38000000}
    expect:
    - {t: [0xbe, 62, 0x80, 0], u: [2, 126, 0xfc, 124]}
    - {t: [0x8c, 12, 0, 0], u: [126, 0x80, 0xef, 111]}
    - {t: [0xbc, 60, 0x80, 0], u: [0, 127, 127, 127], flags: overflow underflow inexact}
    - {t: [0xff, 0x80, 0xff, 0xff], u: [112, 0xff, 0xff, 0xff], flags: invalid overflow inexact}
  - name: "FP32 to E5M2: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x38400000, a1: 0x38800000, a2: 0x3ee00000, a3: 0x3e800000, a4: 0x3ea00000, a5: 0xb8000000, a6: 0xb8400000, a7: 0xb8800000}
    expect:
    - {t: [52, 55, 4, 3], u: [0x84, 0x83, 0x82, 53]}
    - {t: [48, 54, 124, 127], u: [0xfc, 0xff, 0xfe, 50]}
    - {t: [40, 46, 0, 0], u: [0x80, 0x80, 0x80, 42], flags: underflow inexact}
    - {t: [125, 126, 113, 113], u: [0xff, 0xff, 0xff, 125], flags: invalid inexact}
  - name: "FP32 to E5M2: minus all ones exactly, and 2 more"
    given: {a0: 0xbee00000, a1: 0xbe800000, a2: 0xbea00000}
    run: fcvt.fs2e5m2 a0, ->t; fcvt.fs2e5m2 a1, ->t; fcvt.fs2e5m2 a2, ->t
    expect:
    - {t: [0xb5, 0xb4, 0xb7]}
    - {t: [0xb2, 0xb0, 0xb6]}
    - {t: [0xaa, 0xa8, 0xae]}
    - {t: [0xff, 0xff, 0xff], flags: invalid}
  - name: "FP32 to E5M2: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x36ffffff, a3: 0x37000000, a4: 0x37000001, a5: 0x381fffff, a6: 0x38200000, a7: 0x38200001}
    expect:
    - {t: [0, 0, 0x80, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [6, 6, 0, 0], u: [127, 126, 126, 6], flags: underflow inexact}
    - {t: [0, 0, 0x80, 0], u: [0, 0, 0, 0], flags: underflow inexact}
    - {t: [110, 110, 0xff, 0xff], u: [112, 112, 112, 110], flags: invalid underflow inexact}
  - name: "FP32 to E5M2: the greatest subnormal and under half, and 7 more"
    given: {a0: 0x385fffff, a1: 0x38600000, a2: 0x38600001, a3: 0xb6ffffff, a4: 0xb7000000, a5: 0xb7000001, a6: 0xb81fffff, a7: 0xb8200000}
    expect:
    - {t: [0x80, 4, 4, 3], u: [0x82, 0x82, 0x81, 0x80], flags: underflow inexact}
    - {t: [0x86, 124, 124, 127], u: [0xfe, 0xfe, 0x86, 0x86], flags: underflow inexact}
    - {t: [0x80, 0, 0, 0], u: [0x80, 0x80, 0x80, 0x80], flags: underflow inexact}
    - {t: [0xff, 113, 113, 113], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
  - name: "FP32 to E5M2: minus an even subnormal and over half, and 3 more"
    given: {a0: 0xb8200001, a1: 0xb85fffff, a2: 0xb8600000, a3: 0xb8600001}
    run: fcvt.fs2e5m2 a0, ->t; fcvt.fs2e5m2 a1, ->t; fcvt.fs2e5m2 a2, ->t; fcvt.fs2e5m2 a3, ->t
    expect:
    - {t: [0x84, 0x84, 0x83, 0x83], flags: underflow inexact}
    - {t: [0xfc, 0xfc, 0xff, 0xff], flags: inexact}
    - {t: [0x80, 0x80, 0x80, 0x80], flags: underflow inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], flags: invalid}
  - name: "FP32 to E5M2: snan"
    given: {a0: 0x7f800001}
    run: fcvt.fs2e5m2 a0, ->t
    expect:
    - {t: [126], flags: invalid}
    - {t: [0x80], flags: invalid}
    - {t: [127], flags: invalid}
    - {t: [0xff], flags: invalid}
  - name: "FP32 to E5M2: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x387fffff, a1: 0x388fffff, a2: 0x3eefffff, a3: 0x3ef00000, a4: 0x3ef00001, a5: 0x3e800001, a6: 0x3e900000, a7: 0x3e900001}
    expect:
    - {t: [56, 55, 4, 4], u: [53, 52, 52, 56], flags: inexact}
    - {t: [55, 55, 124, 124], u: [49, 49, 48, 55], flags: inexact}
    - {t: [47, 47, 0, 0], u: [41, 41, 40, 47], flags: underflow inexact}
    - {t: [126, 126, 113, 113], u: [125, 125, 125, 126], flags: inexact}
  - name: "FP32 to E5M2: odd GRS 011, and 7 more"
    given: {a0: 0x3eafffff, a1: 0x3eb00000, a2: 0x3eb00001, a3: 0xb87fffff, a4: 0xb88fffff, a5: 0xbeefffff, a6: 0xbef00000, a7: 0xbef00001}
    expect:
    - {t: [0x84, 54, 54, 53], u: [0xb8, 0xb8, 0xb7, 0x84], flags: inexact}
    - {t: [0xfc, 51, 51, 51], u: [0xb7, 0xb7, 0xb7, 0xfc], flags: inexact}
    - {t: [0x80, 43, 43, 43], u: [0xaf, 0xaf, 0xaf, 0x80], flags: underflow inexact}
    - {t: [0xff, 125, 125, 125], u: [0xff, 0xff, 0xff, 0xff], flags: invalid inexact}
  - name: "FP32 to E5M2: minus even GRS 001, and 5 more"
    given: {a0: 0xbe800001, a1: 0xbe900000, a2: 0xbe900001, a3: 0xbeafffff, a4: 0xbeb00000, a5: 0xbeb00001}
    run: fcvt.fs2e5m2 a0, ->t; fcvt.fs2e5m2 a1, ->t; fcvt.fs2e5m2 a2, ->t; fcvt.fs2e5m2 a3, ->t; fcvt.fs2e5m2 a4, ->u; fcvt.fs2e5m2 a5, ->u
    expect:
    - {t: [0xb5, 0xb5, 0xb4, 0xb4], u: [0xb6, 0xb6], flags: inexact}
    - {t: [0xb3, 0xb1, 0xb1, 0xb0], u: [0xb3, 0xb3], flags: inexact}
    - {t: [0xab, 0xa9, 0xa9, 0xa8], u: [0xab, 0xab], flags: inexact}
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff], flags: invalid}
- rule: DstType gives the result's range, width and extension (FP32 to E3M2, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fs2e3m2 a0, ->t
    fcvt.fs2e3m2 a1, ->t
    fcvt.fs2e3m2 a2, ->t
    fcvt.fs2e3m2 a3, ->t
    fcvt.fs2e3m2 a4, ->u
    fcvt.fs2e3m2 a5, ->u
    fcvt.fs2e3m2 a6, ->u
    fcvt.fs2e3m2 a7, ->u
  cases:
  - name: "FP32 to E3M2: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x3e000000, a5: 0x3e400000, a6: 0x3e800000, a7: 0x3ee00000}
    expect:
    - {t: [46, 14, 32, 0], u: [7, 4, 3, 2]}
    - {t: [44, 12, 32, 0], u: [4, 2, 2, 1], flags: underflow inexact}
  - name: "FP32 to E3M2: even GRS 000, and 7 more"
    given: {a0: 0x3e800000, a1: 0x3ea00000, a2: 0x41e00000, a3: 0xbe000000, a4: 0xbe400000, a5: 0xbe800000, a6: 0xbee00000, a7: 0xbe800000}
    expect:
    - {t: [34, 31, 5, 4], u: [36, 39, 36, 35]}
    - {t: [33, 31, 2, 2], u: [34, 36, 34, 34], flags: overflow underflow inexact}
  - name: "FP32 to E3M2: minus odd GRS 000, and 1 more"
    given: {a0: 0xbea00000, a1: 0xc1e00000}
    run: fcvt.fs2e3m2 a0, ->t; fcvt.fs2e3m2 a1, ->t
    expect:
    - {t: [63, 37]}
    - {t: [63, 34], flags: overflow underflow inexact}
  - name: "FP32 to E3M2: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3cffffff, a3: 0x3d000000, a4: 0x3d000001, a5: 0x3e1fffff, a6: 0x3e200000, a7: 0x3e200001}
    expect:
    - {t: [0, 0, 32, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [0, 0, 32, 0], u: [1, 1, 1, 0], flags: underflow inexact}
  - name: "FP32 to E3M2: an odd subnormal and half, and 7 more"
    given: {a0: 0x3dc00000, a1: 0x3e5fffff, a2: 0x3e600000, a3: 0x3e600001, a4: 0xbcffffff, a5: 0xbd000000, a6: 0xbd000001, a7: 0xbe1fffff}
    expect:
    - {t: [4, 4, 3, 2], u: [34, 33, 32, 32], flags: underflow inexact}
    - {t: [2, 2, 2, 1], u: [33, 32, 32, 32], flags: underflow inexact}
  - name: "FP32 to E3M2: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbe200000, a1: 0xbe200001, a2: 0xbdc00000, a3: 0xbe5fffff, a4: 0xbe600000, a5: 0xbe600001}
    run: fcvt.fs2e3m2 a0, ->t; fcvt.fs2e3m2 a1, ->t; fcvt.fs2e3m2 a2, ->t; fcvt.fs2e3m2 a3, ->t; fcvt.fs2e3m2 a4, ->u; fcvt.fs2e3m2 a5, ->u
    expect:
    - {t: [35, 34, 35, 34], u: [36, 36], flags: underflow inexact}
    - {t: [34, 33, 33, 33], u: [34, 34], flags: underflow inexact}
  - name: "FP32 to E3M2: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3e7fffff, a1: 0x3e8fffff, a2: 0x3eefffff, a3: 0x3ef00000, a4: 0x3ef00001, a5: 0x3e800001, a6: 0x3e900000, a7: 0x3e900001}
    expect:
    - {t: [8, 7, 4, 4], u: [5, 4, 4, 8], flags: inexact}
    - {t: [4, 4, 2, 2], u: [2, 2, 2, 4], flags: underflow inexact}
  - name: "FP32 to E3M2: odd GRS 011, and 7 more"
    given: {a0: 0x3eafffff, a1: 0x3eb00000, a2: 0x3eb00001, a3: 0x41efffff, a4: 0xbe7fffff, a5: 0xbe8fffff, a6: 0xbeefffff, a7: 0xbef00000}
    expect:
    - {t: [31, 6, 6, 5], u: [40, 39, 36, 36], flags: inexact}
    - {t: [31, 3, 3, 3], u: [36, 36, 34, 34], flags: overflow underflow inexact}
  - name: "FP32 to E3M2: minus all ones and over half, and 7 more"
    given: {a0: 0xbef00001, a1: 0xbe800001, a2: 0xbe900000, a3: 0xbe900001, a4: 0xbeafffff, a5: 0xbeb00000, a6: 0xbeb00001, a7: 0xc1efffff}
    expect:
    - {t: [37, 36, 36, 40], u: [63, 38, 38, 37], flags: inexact}
    - {t: [34, 34, 34, 36], u: [63, 35, 35, 35], flags: overflow underflow inexact}
  - name: "FP32 to E3M2: the greatest and half, and 7 more"
    given: {a0: 0x41f00000, a1: 0x41f00001, a2: 0x42000000, a3: 0x42300000, a4: 0xc1f00000, a5: 0xc1f00001, a6: 0xc2000000, a7: 0xc2300000}
    expect: {t: [31, 31, 31, 31], u: [63, 63, 63, 63], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP32 to E2M3, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fs2e2m3 a0, ->t
    fcvt.fs2e2m3 a1, ->t
    fcvt.fs2e2m3 a2, ->t
    fcvt.fs2e2m3 a3, ->t
    fcvt.fs2e2m3 a4, ->u
    fcvt.fs2e2m3 a5, ->u
    fcvt.fs2e2m3 a6, ->u
    fcvt.fs2e2m3 a7, ->u
  cases:
  - name: "FP32 to E2M3: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x3e800000, a5: 0x3f600000, a6: 0x3f800000, a7: 0x3ff00000}
    expect:
    - {t: [44, 12, 32, 0], u: [15, 8, 7, 2]}
    - {t: [46, 14, 32, 0], u: [16, 12, 11, 4], flags: inexact}
  - name: "FP32 to E2M3: even GRS 000, and 7 more"
    given: {a0: 0x3f800000, a1: 0x3f900000, a2: 0x40f00000, a3: 0xbe800000, a4: 0xbf600000, a5: 0xbf800000, a6: 0xbff00000, a7: 0xbf800000}
    expect:
    - {t: [34, 31, 9, 8], u: [40, 47, 40, 39]}
    - {t: [36, 24, 12, 12], u: [44, 48, 44, 43], flags: inexact}
  - name: "FP32 to E2M3: minus odd GRS 000, and 1 more"
    given: {a0: 0xbf900000, a1: 0xc0f00000}
    run: fcvt.fs2e2m3 a0, ->t; fcvt.fs2e2m3 a1, ->t
    expect:
    - {t: [63, 41]}
    - {t: [56, 44], flags: inexact}
  - name: "FP32 to E2M3: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3d7fffff, a3: 0x3d800000, a4: 0x3d800001, a5: 0x3e9fffff, a6: 0x3ea00000, a7: 0x3ea00001}
    expect:
    - {t: [0, 0, 32, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [1, 1, 32, 0], u: [5, 5, 5, 1], flags: underflow inexact}
  - name: "FP32 to E2M3: an odd subnormal and half, and 7 more"
    given: {a0: 0x3e400000, a1: 0x3f6fffff, a2: 0x3f700000, a3: 0x3f700001, a4: 0xbd7fffff, a5: 0xbd800000, a6: 0xbd800001, a7: 0xbe9fffff}
    expect:
    - {t: [8, 8, 7, 2], u: [34, 33, 32, 32], flags: underflow inexact}
    - {t: [12, 12, 11, 3], u: [37, 33, 33, 33], flags: underflow inexact}
  - name: "FP32 to E2M3: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbea00000, a1: 0xbea00001, a2: 0xbe400000, a3: 0xbf6fffff, a4: 0xbf700000, a5: 0xbf700001}
    run: fcvt.fs2e2m3 a0, ->t; fcvt.fs2e2m3 a1, ->t; fcvt.fs2e2m3 a2, ->t; fcvt.fs2e2m3 a3, ->t; fcvt.fs2e2m3 a4, ->u; fcvt.fs2e2m3 a5, ->u
    expect:
    - {t: [39, 34, 35, 34], u: [40, 40], flags: underflow inexact}
    - {t: [43, 35, 37, 37], u: [44, 44], flags: inexact}
  - name: "FP32 to E2M3: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3f7fffff, a1: 0x3f87ffff, a2: 0x3ff7ffff, a3: 0x3ff80000, a4: 0x3ff80001, a5: 0x3f800001, a6: 0x3f880000, a7: 0x3f880001}
    expect:
    - {t: [16, 15, 8, 8], u: [9, 8, 8, 16], flags: inexact}
    - {t: [16, 16, 12, 12], u: [12, 12, 12, 16], flags: inexact}
  - name: "FP32 to E2M3: odd GRS 011, and 7 more"
    given: {a0: 0x3f97ffff, a1: 0x3f980000, a2: 0x3f980001, a3: 0x40f7ffff, a4: 0xbf7fffff, a5: 0xbf87ffff, a6: 0xbff7ffff, a7: 0xbff80000}
    expect:
    - {t: [31, 10, 10, 9], u: [48, 47, 40, 40], flags: inexact}
    - {t: [24, 13, 13, 13], u: [48, 48, 44, 44], flags: inexact}
  - name: "FP32 to E2M3: minus all ones and over half, and 7 more"
    given: {a0: 0xbff80001, a1: 0xbf800001, a2: 0xbf880000, a3: 0xbf880001, a4: 0xbf97ffff, a5: 0xbf980000, a6: 0xbf980001, a7: 0xc0f7ffff}
    expect:
    - {t: [41, 40, 40, 48], u: [63, 42, 42, 41], flags: inexact}
    - {t: [44, 44, 44, 48], u: [56, 45, 45, 45], flags: inexact}
  - name: "FP32 to E2M3: the greatest and half, and 7 more"
    given: {a0: 0x40f80000, a1: 0x40f80001, a2: 0x41000000, a3: 0x41180000, a4: 0xc0f80000, a5: 0xc0f80001, a6: 0xc1000000, a7: 0xc1180000}
    expect:
    - {t: [31, 31, 31, 31], u: [63, 63, 63, 63], flags: overflow inexact}
    - {t: [25, 24, 24, 24], u: [57, 56, 56, 56], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to E2M1X2, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fs2e2m1x2 a0, ->t
    fcvt.fs2e2m1x2 a1, ->t
    fcvt.fs2e2m1x2 a2, ->t
    fcvt.fs2e2m1x2 a3, ->t
    fcvt.fs2e2m1x2 a4, ->u
    fcvt.fs2e2m1x2 a5, ->u
    fcvt.fs2e2m1x2 a6, ->u
    fcvt.fs2e2m1x2 a7, ->u
  cases:
  - name: "FP32 to E2M1X2: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x3f000000, a5: 0x3f800000, a6: 0x3fc00000, a7: 0x3f800000}
    expect:
    - {t: [11, 3, 8, 0], u: [2, 3, 2, 1]}
    - {t: [14, 6, 8, 0], u: [4, 6, 4, 2]}
  - name: "FP32 to E2M1X2: the greatest exactly, and 5 more"
    given: {a0: 0x40c00000, a1: 0xbf000000, a2: 0xbf800000, a3: 0xbfc00000, a4: 0xbf800000, a5: 0xc0c00000}
    run: &run4 fcvt.fs2e2m1x2 a0, ->t; fcvt.fs2e2m1x2 a1, ->t; fcvt.fs2e2m1x2 a2, ->t; fcvt.fs2e2m1x2 a3, ->t; fcvt.fs2e2m1x2 a4, ->u; fcvt.fs2e2m1x2 a5, ->u
    expect:
    - {t: [11, 10, 9, 7], u: [15, 10]}
    - {t: [14, 12, 10, 7], u: [15, 12], flags: overflow inexact}
  - name: "FP32 to E2M1X2: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3e7fffff, a3: 0x3e800000, a4: 0x3e800001, a5: 0x3f3fffff, a6: 0x3f400000, a7: 0x3f400001}
    expect:
    - {t: [0, 0, 8, 0], u: [2, 2, 1, 1], flags: underflow inexact}
    - {t: [1, 1, 8, 0], u: [3, 3, 3, 1], flags: underflow inexact}
  - name: "FP32 to E2M1X2: minus zero and under half, and 5 more"
    given: {a0: 0xbe7fffff, a1: 0xbe800000, a2: 0xbe800001, a3: 0xbf3fffff, a4: 0xbf400000, a5: 0xbf400001}
    run: *run4
    expect:
    - {t: [9, 9, 8, 8], u: [10, 10], flags: underflow inexact}
    - {t: [11, 9, 9, 9], u: [11, 11], flags: underflow inexact}
  - name: "FP32 to E2M1X2: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3f7fffff, a1: 0x3f9fffff, a2: 0x3fdfffff, a3: 0x3fe00000, a4: 0x3fe00001, a5: 0x3f800001, a6: 0x3fa00000, a7: 0x3fa00001}
    expect:
    - {t: [4, 3, 2, 2], u: [3, 2, 2, 4], flags: inexact}
    - {t: [7, 7, 5, 4], u: [5, 5, 4, 7], flags: inexact}
  - name: "FP32 to E2M1X2: the greatest and under half, and 7 more"
    given: {a0: 0x40dfffff, a1: 0xbf7fffff, a2: 0xbf9fffff, a3: 0xbfdfffff, a4: 0xbfe00000, a5: 0xbfe00001, a6: 0xbf800001, a7: 0xbfa00000}
    expect:
    - {t: [11, 10, 10, 7], u: [10, 10, 12, 12], flags: inexact}
    - {t: [15, 13, 12, 7], u: [13, 12, 15, 15], flags: overflow inexact}
  - name: "FP32 to E2M1X2: minus even GRS 101, and 1 more"
    given: {a0: 0xbfa00001, a1: 0xc0dfffff}
    run: fcvt.fs2e2m1x2 a0, ->t; fcvt.fs2e2m1x2 a1, ->t
    expect:
    - {t: [15, 11], flags: inexact}
    - {t: [15, 13], flags: overflow inexact}
  - name: "FP32 to E2M1X2: the greatest and half, and 7 more"
    given: {a0: 0x40e00000, a1: 0x40e00001, a2: 0x41000000, a3: 0x41600000, a4: 0xc0e00000, a5: 0xc0e00001, a6: 0xc1000000, a7: 0xc1600000}
    expect: {t: [7, 7, 7, 7], u: [15, 15, 15, 15], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP32 to E1M2X2, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fs2e1m2x2 a0, ->t
    fcvt.fs2e1m2x2 a1, ->t
    fcvt.fs2e1m2x2 a2, ->t
    fcvt.fs2e1m2x2 a3, ->t
    fcvt.fs2e1m2x2 a4, ->u
    fcvt.fs2e1m2x2 a5, ->u
    fcvt.fs2e1m2x2 a6, ->u
    fcvt.fs2e1m2x2 a7, ->u
  cases:
  - name: "FP32 to E1M2X2: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x3f000000, a5: 0x3f400000, a6: 0x3f800000, a7: 0x3f800000}
    expect:
    - {t: [14, 6, 8, 0], u: [4, 4, 3, 2]}
    - {t: [11, 3, 8, 0], u: [2, 2, 2, 1], flags: underflow inexact}
  - name: "FP32 to E1M2X2: odd GRS 000, and 7 more"
    given: {a0: 0x3fa00000, a1: 0x3fe00000, a2: 0xbf000000, a3: 0xbf400000, a4: 0xbf800000, a5: 0xbf800000, a6: 0xbfa00000, a7: 0xbfe00000}
    expect:
    - {t: [11, 10, 7, 5], u: [15, 13, 12, 12]}
    - {t: [10, 9, 4, 2], u: [12, 10, 10, 10], flags: underflow inexact}
  - name: "FP32 to E1M2X2: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3dffffff, a3: 0x3e000000, a4: 0x3e000001, a5: 0x3f1fffff, a6: 0x3f200000, a7: 0x3f200001}
    expect:
    - {t: [0, 0, 8, 0], u: [3, 2, 2, 1], flags: underflow inexact}
    - {t: [0, 0, 8, 0], u: [1, 1, 1, 0], flags: underflow inexact}
  - name: "FP32 to E1M2X2: an odd subnormal and half, and 7 more"
    given: {a0: 0x3ec00000, a1: 0x3f5fffff, a2: 0x3f600000, a3: 0x3f600001, a4: 0xbdffffff, a5: 0xbe000000, a6: 0xbe000001, a7: 0xbf1fffff}
    expect:
    - {t: [4, 4, 3, 2], u: [10, 9, 8, 8], flags: underflow inexact}
    - {t: [2, 2, 2, 1], u: [9, 8, 8, 8], flags: underflow inexact}
  - name: "FP32 to E1M2X2: minus an even subnormal and half, and 5 more"
    given: {a0: 0xbf200000, a1: 0xbf200001, a2: 0xbec00000, a3: 0xbf5fffff, a4: 0xbf600000, a5: 0xbf600001}
    run: fcvt.fs2e1m2x2 a0, ->t; fcvt.fs2e1m2x2 a1, ->t; fcvt.fs2e1m2x2 a2, ->t; fcvt.fs2e1m2x2 a3, ->t; fcvt.fs2e1m2x2 a4, ->u; fcvt.fs2e1m2x2 a5, ->u
    expect:
    - {t: [11, 10, 11, 10], u: [12, 12], flags: underflow inexact}
    - {t: [10, 9, 9, 9], u: [10, 10], flags: underflow inexact}
  - name: "FP32 to E1M2X2: the greatest subnormal and nearly a step, and 7 more"
    given: {a0: 0x3f7fffff, a1: 0x3f8fffff, a2: 0x3f800001, a3: 0x3f900000, a4: 0x3f900001, a5: 0x3fafffff, a6: 0x3fb00000, a7: 0x3fb00001}
    expect:
    - {t: [4, 4, 4, 4], u: [6, 6, 5, 5], flags: inexact}
    - {t: [2, 2, 2, 2], u: [3, 3, 3, 2], flags: inexact}
  - name: "FP32 to E1M2X2: the greatest and under half, and 7 more"
    given: {a0: 0x3fefffff, a1: 0xbf7fffff, a2: 0xbf8fffff, a3: 0xbf800001, a4: 0xbf900000, a5: 0xbf900001, a6: 0xbfafffff, a7: 0xbfb00000}
    expect:
    - {t: [12, 12, 12, 7], u: [14, 13, 13, 12], flags: inexact}
    - {t: [10, 10, 10, 4], u: [11, 11, 10, 10], flags: inexact}
  - name: "FP32 to E1M2X2: minus odd GRS 101, and 1 more"
    given: {a0: 0xbfb00001, a1: 0xbfefffff}
    run: fcvt.fs2e1m2x2 a0, ->t; fcvt.fs2e1m2x2 a1, ->t
    expect:
    - {t: [15, 14], flags: inexact}
    - {t: [12, 11], flags: inexact}
  - name: "FP32 to E1M2X2: the greatest and half, and 7 more"
    given: {a0: 0x3ff00000, a1: 0x3ff00001, a2: 0x40000000, a3: 0x40300000, a4: 0xbff00000, a5: 0xbff00001, a6: 0xc0000000, a7: 0xc0300000}
    expect:
    - {t: [7, 7, 7, 7], u: [15, 15, 15, 15], flags: overflow inexact}
    - {t: [5, 4, 4, 4], u: [13, 12, 12, 12], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to E8M0, several at once)
  tags: [numeric-profile]
  run: |
    fcvt.fs2e8m0 a0, ->t
    fcvt.fs2e8m0 a1, ->t
    fcvt.fs2e8m0 a2, ->t
    fcvt.fs2e8m0 a3, ->t
    fcvt.fs2e8m0 a4, ->u
    fcvt.fs2e8m0 a5, ->u
    fcvt.fs2e8m0 a6, ->u
    fcvt.fs2e8m0 a7, ->u
  cases:
  - name: "FP32 to E8M0: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x80000001, a3: 0xbfc00000, a4: 0xff800000, a5: 0xffc00001, a6: 0x7f800001, a7: 0x801fffff}
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {t: [0x8c, 0, 0, 0], u: [0, 0x80, 0x80, 0xef], flags: invalid underflow inexact}
    - {t: [0xbc, 0x80, 0x80, 0], u: [0x80, 127, 127, 127], flags: invalid overflow underflow inexact}
    - {t: [0xbe, 0x80, 0x80, 0], u: [0x80, 126, 126, 0xfc], flags: invalid underflow inexact}
  - name: "FP32 to E8M0: minus zero and half, and 7 more"
    given: {a0: 0x80200000, a1: 0x80200001, a2: 0xbf800000, a3: 0xbf800001, a4: 0xbfc00000, a5: 0xbfc00001, a6: 0xc0000000, a7: 0xc03fffff}
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: invalid}
    - {t: [0x88, 0x88, 0, 0], u: [0x94, 0x90, 0x8c, 0x8c], flags: underflow inexact}
    - {t: [0xb8, 0xb8, 0x80, 0x80], u: [0xc4, 0xc0, 0xbc, 0xbc], flags: underflow inexact}
    - {t: [0xbc, 0xbc, 0x80, 0x80], u: [0xc2, 0xc0, 0xbe, 0xbe], flags: underflow inexact}
  - name: "FP32 to E8M0: minus odd GRS 100, and 5 more"
    given: {a0: 0xc0400000, a1: 0xc0400001, a2: 0xff000000, a3: 0xff3fffff, a4: 0xff400000, a5: 0xff400001}
    run: fcvt.fs2e8m0 a0, ->t; fcvt.fs2e8m0 a1, ->t; fcvt.fs2e8m0 a2, ->t; fcvt.fs2e8m0 a3, ->t; fcvt.fs2e8m0 a4, ->u; fcvt.fs2e8m0 a5, ->u
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], u: [0xff, 0xff], flags: invalid}
    - {t: [0xef, 0xef, 0x94, 0x94], u: [0xef, 0xef], flags: overflow inexact}
    - {t: [127, 127, 0xc4, 0xc4], u: [127, 127], flags: overflow inexact}
    - {t: [0xfc, 0xfc, 0xc2, 0xc2], u: [0xfc, 0xfc], flags: overflow inexact}
  - name: "FP32 to E8M0: tiny, and 3 more"
    given: {a0: 1, a1: 0x1fffff, a2: 0x200000, a3: 0x200001}
    run: &run5 fcvt.fs2e8m0 a0, ->t; fcvt.fs2e8m0 a1, ->t; fcvt.fs2e8m0 a2, ->t; fcvt.fs2e8m0 a3, ->t
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], flags: underflow inexact}
    - {t: [0, 0, 0, 0], flags: underflow inexact}
  - name: "FP32 to E8M0: 1.5, and 6 more"
    given: {a0: 0x3fc00000, a1: 0x3f800001, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0x403fffff, a5: 0x40400000, a6: 0x40400001}
    run: fcvt.fs2e8m0 a0, ->t; fcvt.fs2e8m0 a1, ->t; fcvt.fs2e8m0 a2, ->t; fcvt.fs2e8m0 a3, ->t; fcvt.fs2e8m0 a4, ->u; fcvt.fs2e8m0 a5, ->u; fcvt.fs2e8m0 a6, ->u
    expect:
    - {t: [0x80, 0x80, 127, 0x80], u: [0x81, 0x81, 0x81], flags: inexact}
    - {t: [12, 12, 8, 12], u: [20, 20, 20], flags: inexact}
    - {t: [60, 60, 56, 60], u: [68, 68, 68], flags: inexact}
    - {t: [62, 62, 60, 62], u: [66, 66, 66], flags: inexact}
  - name: "FP32 to E8M0: inf, and 3 more"
    given: {a0: 0x7f800000, a1: 0x7f3fffff, a2: 0x7f400000, a3: 0x7f400001}
    run: *run5
    expect:
    - {t: [0xff, 0xff, 0xff, 0xff], flags: overflow inexact}
    - {t: [111, 111, 111, 111], flags: overflow inexact}
    - {t: [127, 127, 127, 127], flags: overflow inexact}
    - {t: [124, 124, 124, 124], flags: overflow inexact}
  - name: "FP32 to E8M0: even GRS 000, and 2 more"
    given: {a0: 0x3f800000, a1: 0x40000000, a2: 0x7f000000}
    run: fcvt.fs2e8m0 a0, ->t; fcvt.fs2e8m0 a1, ->t; fcvt.fs2e8m0 a2, ->t
    expect:
    - {t: [0xfe, 0x80, 127]}
    - {t: [111, 16, 8], flags: overflow inexact}
    - {t: [127, 64, 56], flags: overflow inexact}
    - {t: [124, 64, 60], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension
  tags: [numeric-profile]
  cases:
  - name: "FP32 to HiF4X2: minus out of range"
    given: {a0: 0xc0300000}
    run: fcvt.fs2hif4x2 a0, ->t
    expect: {t: [0x0 ignoring 0x1ff], flags: "invalid? divide-by-zero? overflow? underflow? inexact?"}
