id: AVS-SCALAR-FCVTA-0590-001
summary: FCVTA in 0.59.0
instruction: FCVTA
origin: avs fill, with the model's results
from: 0.59.0
run: |
  fcvta.fh2sb a0, ->t
  fcvta.fh2sb a1, ->t
  fcvta.fh2sb a2, ->t
  fcvta.fh2sb a3, ->t
  fcvta.fh2sb a4, ->u
  fcvta.fh2sb a5, ->u
  fcvta.fh2sb a6, ->u
  fcvta.fh2sb a7, ->u
expect: {t: [0], flags: invalid}
cases:
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: DstType of 8
    given: {a0: 0x400ba3891a9c0078}
    run: 0x400111eb
  - name: DstType of 9
    given: {a0: 0xc043df64ad29e3b1}
    run: 0x480111eb
  - name: DstType of 10
    given: {a0: 0xc0337100d23b2fb9}
    run: 0x500111eb
  - name: DstType of 11
    given: {a0: 0xc22d272c}
    run: 0x5a0111eb
  - name: DstType of 12
    given: {a0: 0xc0000000}
    run: 0x620111eb
  - name: DstType of 13
    given: {a0: 0xc000000000000000}
    run: 0x680111eb
  - name: DstType of 14
    given: {a0: 0xbf800000}
    run: 0x720111eb
- rule: Each type code chooses among four widths (FP64 to U64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U64: -1.5, and 7 more"
    given: {a0: 0xbff8000000000000, a1: 0x43f0000000000000, a2: 0x43f0000000000001, a3: 0xbfe0000000000000, a4: 0xbfe0000000000001, a5: 0xbfe0000000000000, a6: 0xbfe0000000000001, a7: 0xbff0000000000000}
    run: |
      fcvta.fd2ud a0, ->t
      fcvta.fd2ud a1, ->t
      fcvta.fd2ud a2, ->t
      fcvta.fd2ud a3, ->t
      fcvta.fd2ud a4, ->u
      fcvta.fd2ud a5, ->u
      fcvta.fd2ud a6, ->u
      fcvta.fd2ud a7, ->u
    expect: {t: [-1, 0x1000, 0, -2], u: [-1, -1, -1, -1], flags: overflow inexact}
  - name: "FP64 to U64: minus out of range"
    given: {a0: 0xc004000000000000}
    run: fcvta.fd2ud a0, ->t
    expect: {t: [-3], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U32: -1.5, and 7 more"
    given: {a0: 0xbff8000000000000, a1: 0x41effffffff00000, a2: 0x41effffffff00001, a3: 0x41f0000000000000, a4: 0x41f0000000180000, a5: 0xbfe0000000000000, a6: 0xbfe0000000000001, a7: 0xbfe0000000000000}
    run: |
      fcvta.fd2uw a0, ->t
      fcvta.fd2uw a1, ->t
      fcvta.fd2uw a2, ->t
      fcvta.fd2uw a3, ->t
      fcvta.fd2uw a4, ->u
      fcvta.fd2uw a5, ->u
      fcvta.fd2uw a6, ->u
      fcvta.fd2uw a7, ->u
    expect: {t: [0, 0, 0, 0xfffffffe], u: [0xffffffff, 0xffffffff, 0xffffffff, 2], flags: overflow inexact}
  - name: "FP64 to U32: minus the greatest and over half, and 2 more"
    given: {a0: 0xbfe0000000000001, a1: 0xbff0000000000000, a2: 0xc004000000000000}
    run: fcvta.fd2uw a0, ->t; fcvta.fd2uw a1, ->t; fcvta.fd2uw a2, ->t
    expect: {t: [0xfffffffd, 0xffffffff, 0xffffffff], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U16: -1.5, and 7 more"
    given: {a0: 0xbff8000000000000, a1: 0x40effff000000000, a2: 0x40effff000000001, a3: 0x40f0000000000000, a4: 0x40f0001800000000, a5: 0xbfe0000000000000, a6: 0xbfe0000000000001, a7: 0xbfe0000000000000}
    run: |
      fcvta.fd2uh a0, ->t
      fcvta.fd2uh a1, ->t
      fcvta.fd2uh a2, ->t
      fcvta.fd2uh a3, ->t
      fcvta.fd2uh a4, ->u
      fcvta.fd2uh a5, ->u
      fcvta.fd2uh a6, ->u
      fcvta.fd2uh a7, ->u
    expect: {t: [0, 0, 0, 0xfffe], u: [0xffff, 0xffff, 0xffff, 2], flags: overflow inexact}
  - name: "FP64 to U16: minus the greatest and over half, and 2 more"
    given: {a0: 0xbfe0000000000001, a1: 0xbff0000000000000, a2: 0xc004000000000000}
    run: fcvta.fd2uh a0, ->t; fcvta.fd2uh a1, ->t; fcvta.fd2uh a2, ->t
    expect: {t: [0xfffd, 0xffff, 0xffff], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U8: -1.5, and 7 more"
    given: {a0: 0xbff8000000000000, a1: 0x406ff00000000000, a2: 0x406ff00000000001, a3: 0x4070000000000000, a4: 0x4070180000000000, a5: 0xbfe0000000000000, a6: 0xbfe0000000000001, a7: 0xbfe0000000000000}
    run: |
      fcvta.fd2ub a0, ->t
      fcvta.fd2ub a1, ->t
      fcvta.fd2ub a2, ->t
      fcvta.fd2ub a3, ->t
      fcvta.fd2ub a4, ->u
      fcvta.fd2ub a5, ->u
      fcvta.fd2ub a6, ->u
      fcvta.fd2ub a7, ->u
    expect: {t: [0, 0, 0, 0xfe], u: [0xff, 0xff, 0xff, 2], flags: overflow inexact}
  - name: "FP64 to U8: minus the greatest and over half, and 2 more"
    given: {a0: 0xbfe0000000000001, a1: 0xbff0000000000000, a2: 0xc004000000000000}
    run: fcvta.fd2ub a0, ->t; fcvta.fd2ub a1, ->t; fcvta.fd2ub a2, ->t
    expect: {t: [0xfd, 0xff, 0xff], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S64: a step past the greatest, and 2 more"
    given: {a0: 0x43e0000000000000, a1: 0x43e0000000000001, a2: 0xc3e0000000000001}
    run: fcvta.fd2sd a0, ->t; fcvta.fd2sd a1, ->t; fcvta.fd2sd a2, ->t
    expect: {t: [0x7ffffffffffff800, 0x8000000000000800, 0x8000000000000000], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S32: the greatest and half, and 7 more"
    given: {a0: 0x41dfffffffe00000, a1: 0x41dfffffffe00001, a2: 0x41e0000000000000, a3: 0x41e0000000300000, a4: 0xc1e0000000100000, a5: 0xc1e0000000100001, a6: 0xc1e0000000200000, a7: 0xc1e0000000500000}
    run: |
      fcvta.fd2sw a0, ->t
      fcvta.fd2sw a1, ->t
      fcvta.fd2sw a2, ->t
      fcvta.fd2sw a3, ->t
      fcvta.fd2sw a4, ->u
      fcvta.fd2sw a5, ->u
      fcvta.fd2sw a6, ->u
      fcvta.fd2sw a7, ->u
    expect: {t: [0xffffffff80000002, 0xffffffff80000000, 0xffffffff80000000, 0xffffffff80000000], u: [0x7ffffffd, 0x7fffffff, 0x7fffffff, 0x7fffffff], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S16: the greatest and half, and 7 more"
    given: {a0: 0x40dfffe000000000, a1: 0x40dfffe000000001, a2: 0x40e0000000000000, a3: 0x40e0003000000000, a4: 0xc0e0001000000000, a5: 0xc0e0001000000001, a6: 0xc0e0002000000000, a7: 0xc0e0005000000000}
    run: |
      fcvta.fd2sh a0, ->t
      fcvta.fd2sh a1, ->t
      fcvta.fd2sh a2, ->t
      fcvta.fd2sh a3, ->t
      fcvta.fd2sh a4, ->u
      fcvta.fd2sh a5, ->u
      fcvta.fd2sh a6, ->u
      fcvta.fd2sh a7, ->u
    expect: {t: [0xffffffffffff8002, 0xffffffffffff8000, 0xffffffffffff8000, 0xffffffffffff8000], u: [0x7ffd, 0x7fff, 0x7fff, 0x7fff], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S8: the greatest and half, and 7 more"
    given: {a0: 0x405fe00000000000, a1: 0x405fe00000000001, a2: 0x4060000000000000, a3: 0x4060300000000000, a4: 0xc060100000000000, a5: 0xc060100000000001, a6: 0xc060200000000000, a7: 0xc060500000000000}
    run: |
      fcvta.fd2sb a0, ->t
      fcvta.fd2sb a1, ->t
      fcvta.fd2sb a2, ->t
      fcvta.fd2sb a3, ->t
      fcvta.fd2sb a4, ->u
      fcvta.fd2sb a5, ->u
      fcvta.fd2sb a6, ->u
      fcvta.fd2sb a7, ->u
    expect: {t: [-126, -128, -128, -128], u: [125, 127, 127, 127], flags: overflow inexact}
- rule: A NaN gives 0 and an infinity an end of the range, and both are invalid; a number wraps, and overflows
  tags: [numeric-profile]
  given: {a0: 0x7fc00001}
  expect: {t: [0x4000000000000000], flags: overflow inexact}
  cases:
  - name: "FP32 to U64: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvta.fs2ud a0, ->t; fcvta.fs2ud a1, ->t; fcvta.fs2ud a2, ->t
    expect: {t: [0, -1, 0], flags: invalid}
  - name: "FP32 to U64: just 23058430092136939520"
    given: {a0: 0x5fa00000}
    run: fcvta.fs2ud a0, ->t
  - name: "FP32 to U32: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvta.fs2uw a0, ->t; fcvta.fs2uw a1, ->t; fcvta.fs2uw a2, ->t
    expect: {t: [0, 0xffffffff, 0], flags: invalid}
  - name: "FP32 to U32: just 5368709120"
    given: {a0: 0x4fa00000}
    run: fcvta.fs2uw a0, ->t
    expect: {t: [0x40000000], flags: overflow inexact}
  - name: "FP32 to U16: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvta.fs2uh a0, ->t; fcvta.fs2uh a1, ->t; fcvta.fs2uh a2, ->t
    expect: {t: [0, 0xffff, 0], flags: invalid}
  - name: "FP32 to U16: just 81920"
    given: {a0: 0x47a00000}
    run: fcvta.fs2uh a0, ->t
    expect: {t: [0x4000], flags: overflow inexact}
  - name: "FP32 to U8: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvta.fs2ub a0, ->t; fcvta.fs2ub a1, ->t; fcvta.fs2ub a2, ->t
    expect: {t: [0, 0xff, 0], flags: invalid}
  - name: "FP32 to U8: just 320"
    given: {a0: 0x43a00000}
    run: fcvta.fs2ub a0, ->t
    expect: {t: [64], flags: overflow inexact}
  - name: "FP32 to S64: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvta.fs2sd a0, ->t; fcvta.fs2sd a1, ->t; fcvta.fs2sd a2, ->t
    expect: {t: [0x8000000000000000, 0x7fffffffffffffff, 0], flags: invalid}
  - name: "FP32 to S64: just 23058430092136939520"
    given: {a0: 0x5fa00000}
    run: fcvta.fs2sd a0, ->t
  - name: "FP32 to S32: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvta.fs2sw a0, ->t; fcvta.fs2sw a1, ->t; fcvta.fs2sw a2, ->t
    expect: {t: [0xffffffff80000000, 0x7fffffff, 0], flags: invalid}
  - name: "FP32 to S32: just 5368709120"
    given: {a0: 0x4fa00000}
    run: fcvta.fs2sw a0, ->t
    expect: {t: [0x40000000], flags: overflow inexact}
  - name: "FP32 to S16: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvta.fs2sh a0, ->t; fcvta.fs2sh a1, ->t; fcvta.fs2sh a2, ->t
    expect: {t: [0xffffffffffff8000, 0x7fff, 0], flags: invalid}
  - name: "FP32 to S16: just 81920"
    given: {a0: 0x47a00000}
    run: fcvta.fs2sh a0, ->t
    expect: {t: [0x4000], flags: overflow inexact}
  - name: "FP32 to S8: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvta.fs2sb a0, ->t; fcvta.fs2sb a1, ->t; fcvta.fs2sb a2, ->t
    expect: {t: [-128, 127, 0], flags: invalid}
  - name: "FP32 to S8: just 320"
    given: {a0: 0x43a00000}
    run: fcvta.fs2sb a0, ->t
    expect: {t: [64], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP16 to U64, several at once)
  tags: [numeric-profile]
  run: fcvta.fh2ud a0, ->t; fcvta.fh2ud a1, ->t; fcvta.fh2ud a2, ->t; fcvta.fh2ud a3, ->t
  cases:
  - name: "FP16 to U64: 0, and 3 more"
    given: {a0: 0xb0000, a1: 0x28000, a2: 0x24000, a3: 0x33c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U64: tiny, and 7 more"
    given: {a0: 0x30001, a1: 0xc8001, a2: 0xd3e00, a3: 0xb37ff, a4: 0x13800, a5: 0x43801, a6: 0x64001, a7: 0xe4100}
    run: |
      fcvta.fh2ud a0, ->t
      fcvta.fh2ud a1, ->t
      fcvta.fh2ud a2, ->t
      fcvta.fh2ud a3, ->t
      fcvta.fh2ud a4, ->u
      fcvta.fh2ud a5, ->u
      fcvta.fh2ud a6, ->u
      fcvta.fh2ud a7, ->u
    expect: {t: [0, 2, 0, 0], u: [3, 2, 1, 1], flags: inexact}
  - name: "FP16 to U64: even GRS 101, and 5 more"
    given: {a0: 0x44101, a1: 0xc3dff, a2: 0xb3e00, a3: 0x13e01, a4: 0x3b7ff, a5: 0x3b7ff}
    run: fcvta.fh2ud a0, ->t; fcvta.fh2ud a1, ->t; fcvta.fh2ud a2, ->t; fcvta.fh2ud a3, ->t; fcvta.fh2ud a4, ->u; fcvta.fh2ud a5, ->u
    expect: {t: [2, 2, 1, 3], u: [0, 0], flags: inexact}
  - name: "FP16 to U64: -1.5, and 6 more"
    given: {a0: 0x4be00, a1: 0xcb800, a2: 0x5b801, a3: 0xdb800, a4: 0xb801, a5: 0x7bc00, a6: 0x6c100}
    run: fcvta.fh2ud a0, ->t; fcvta.fh2ud a1, ->t; fcvta.fh2ud a2, ->t; fcvta.fh2ud a3, ->t; fcvta.fh2ud a4, ->u; fcvta.fh2ud a5, ->u; fcvta.fh2ud a6, ->u
    expect: {t: [-1, -1, -1, -2], u: [-3, -1, -1], flags: overflow inexact}
  - name: "FP16 to U64: inf, and 3 more"
    given: {a0: 0x67c00, a1: 0x6fc00, a2: 0xfe01, a3: 0xf7c01}
    expect: {t: [0, 0, 0, -1], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U32, several at once)
  tags: [numeric-profile]
  run: fcvta.fh2uw a0, ->t; fcvta.fh2uw a1, ->t; fcvta.fh2uw a2, ->t; fcvta.fh2uw a3, ->t
  cases:
  - name: "FP16 to U32: 0, and 3 more"
    given: {a0: 0xb0000, a1: 0x48000, a2: 0xe4000, a3: 0xa3c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U32: tiny, and 7 more"
    given: {a0: 0xc0001, a1: 0x28001, a2: 0x13e00, a3: 0x937ff, a4: 0x43800, a5: 0x83801, a6: 0x54001, a7: 0x84100}
    run: |
      fcvta.fh2uw a0, ->t
      fcvta.fh2uw a1, ->t
      fcvta.fh2uw a2, ->t
      fcvta.fh2uw a3, ->t
      fcvta.fh2uw a4, ->u
      fcvta.fh2uw a5, ->u
      fcvta.fh2uw a6, ->u
      fcvta.fh2uw a7, ->u
    expect: {t: [0, 2, 0, 0], u: [3, 2, 1, 1], flags: inexact}
  - name: "FP16 to U32: even GRS 101, and 5 more"
    given: {a0: 0x94101, a1: 0x83dff, a2: 0x63e00, a3: 0x93e01, a4: 0xcb7ff, a5: 0xcb7ff}
    run: fcvta.fh2uw a0, ->t; fcvta.fh2uw a1, ->t; fcvta.fh2uw a2, ->t; fcvta.fh2uw a3, ->t; fcvta.fh2uw a4, ->u; fcvta.fh2uw a5, ->u
    expect: {t: [2, 2, 1, 3], u: [0, 0], flags: inexact}
  - name: "FP16 to U32: -1.5, and 6 more"
    given: {a0: 0x3be00, a1: 0x8b800, a2: 0xcb801, a3: 0xab800, a4: 0x6b801, a5: 0x2bc00, a6: 0xfc100}
    run: fcvta.fh2uw a0, ->t; fcvta.fh2uw a1, ->t; fcvta.fh2uw a2, ->t; fcvta.fh2uw a3, ->t; fcvta.fh2uw a4, ->u; fcvta.fh2uw a5, ->u; fcvta.fh2uw a6, ->u
    expect: {t: [0xffffffff, 0xffffffff, 0xffffffff, 0xfffffffe], u: [0xfffffffd, 0xffffffff, 0xffffffff], flags: overflow inexact}
  - name: "FP16 to U32: inf, and 3 more"
    given: {a0: 0x57c00, a1: 0xffc00, a2: 0x8fe01, a3: 0x57c01}
    expect: {t: [0, 0, 0, 0xffffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U16, several at once)
  tags: [numeric-profile]
  run: fcvta.fh2uh a0, ->t; fcvta.fh2uh a1, ->t; fcvta.fh2uh a2, ->t; fcvta.fh2uh a3, ->t
  cases:
  - name: "FP16 to U16: 0, and 3 more"
    given: {a0: 0xf0000, a1: 0x88000, a2: 0x14000, a3: 0xe3c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U16: tiny, and 7 more"
    given: {a0: 0x90001, a1: 0xc8001, a2: 0xc3e00, a3: 0x437ff, a4: 0x13800, a5: 0x13801, a6: 0x14001, a7: 0x54100}
    run: |
      fcvta.fh2uh a0, ->t
      fcvta.fh2uh a1, ->t
      fcvta.fh2uh a2, ->t
      fcvta.fh2uh a3, ->t
      fcvta.fh2uh a4, ->u
      fcvta.fh2uh a5, ->u
      fcvta.fh2uh a6, ->u
      fcvta.fh2uh a7, ->u
    expect: {t: [0, 2, 0, 0], u: [3, 2, 1, 1], flags: inexact}
  - name: "FP16 to U16: even GRS 101, and 5 more"
    given: {a0: 0x4101, a1: 0x23dff, a2: 0x93e00, a3: 0xf3e01, a4: 0x8b7ff, a5: 0xcb7ff}
    run: fcvta.fh2uh a0, ->t; fcvta.fh2uh a1, ->t; fcvta.fh2uh a2, ->t; fcvta.fh2uh a3, ->t; fcvta.fh2uh a4, ->u; fcvta.fh2uh a5, ->u
    expect: {t: [2, 2, 1, 3], u: [0, 0], flags: inexact}
  - name: "FP16 to U16: -1.5, and 6 more"
    given: {a0: 0x4be00, a1: 0x8b800, a2: 0xab801, a3: 0x2b800, a4: 0xb801, a5: 0x6bc00, a6: 0xfc100}
    run: fcvta.fh2uh a0, ->t; fcvta.fh2uh a1, ->t; fcvta.fh2uh a2, ->t; fcvta.fh2uh a3, ->t; fcvta.fh2uh a4, ->u; fcvta.fh2uh a5, ->u; fcvta.fh2uh a6, ->u
    expect: {t: [0xffff, 0xffff, 0xffff, 0xfffe], u: [0xfffd, 0xffff, 0xffff], flags: overflow inexact}
  - name: "FP16 to U16: inf, and 3 more"
    given: {a0: 0x57c00, a1: 0x3fc00, a2: 0x4fe01, a3: 0x57c01}
    expect: {t: [0, 0, 0, 0xffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U8, several at once)
  tags: [numeric-profile]
  run: |
    fcvta.fh2ub a0, ->t
    fcvta.fh2ub a1, ->t
    fcvta.fh2ub a2, ->t
    fcvta.fh2ub a3, ->t
    fcvta.fh2ub a4, ->u
    fcvta.fh2ub a5, ->u
    fcvta.fh2ub a6, ->u
    fcvta.fh2ub a7, ->u
  cases:
  - name: "FP16 to U8: 0, and 4 more"
    given: {a0: 0xb0000, a1: 0x98000, a2: 0xf4000, a3: 0x83c00, a4: 0x35bf8}
    run: fcvta.fh2ub a0, ->t; fcvta.fh2ub a1, ->t; fcvta.fh2ub a2, ->t; fcvta.fh2ub a3, ->t; fcvta.fh2ub a4, ->u
    expect: {t: [1, 2, 0, 0], u: [0xff]}
  - name: "FP16 to U8: tiny, and 7 more"
    given: {a0: 0x40001, a1: 0x8001, a2: 0x63e00, a3: 0xb37ff, a4: 0xe3800, a5: 0x83801, a6: 0x14001, a7: 0x44100}
    expect: {t: [0, 2, 0, 0], u: [3, 2, 1, 1], flags: inexact}
  - name: "FP16 to U8: even GRS 101, and 6 more"
    given: {a0: 0x24101, a1: 0x63dff, a2: 0xa3e00, a3: 0x53e01, a4: 0x5bfb, a5: 0x3b7ff, a6: 0x8b7ff}
    run: fcvta.fh2ub a0, ->t; fcvta.fh2ub a1, ->t; fcvta.fh2ub a2, ->t; fcvta.fh2ub a3, ->t; fcvta.fh2ub a4, ->u; fcvta.fh2ub a5, ->u; fcvta.fh2ub a6, ->u
    expect: {t: [2, 2, 1, 3], u: [0, 0, 0xff], flags: inexact}
  - name: "FP16 to U8: -1.5, and 7 more"
    given: {a0: 0xcbe00, a1: 0xb5bfc, a2: 0x95bfd, a3: 0x15c00, a4: 0x85c06, a5: 0x6b800, a6: 0xcb801, a7: 0x7b800}
    expect: {t: [0, 0, 0, 0xfe], u: [0xff, 0xff, 0xff, 2], flags: overflow inexact}
  - name: "FP16 to U8: minus the greatest and over half, and 2 more"
    given: {a0: 0x8b801, a1: 0x9bc00, a2: 0x8c100}
    run: fcvta.fh2ub a0, ->t; fcvta.fh2ub a1, ->t; fcvta.fh2ub a2, ->t
    expect: {t: [0xfd, 0xff, 0xff], flags: overflow inexact}
  - name: "FP16 to U8: inf, and 3 more"
    given: {a0: 0x47c00, a1: 0xbfc00, a2: 0xffe01, a3: 0x77c01}
    run: fcvta.fh2ub a0, ->t; fcvta.fh2ub a1, ->t; fcvta.fh2ub a2, ->t; fcvta.fh2ub a3, ->t
    expect: {t: [0, 0, 0, 0xff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S64, several at once)
  tags: [numeric-profile]
  run: fcvta.fh2sd a0, ->t; fcvta.fh2sd a1, ->t; fcvta.fh2sd a2, ->t; fcvta.fh2sd a3, ->t; fcvta.fh2sd a4, ->u; fcvta.fh2sd a5, ->u
  cases:
  - name: "FP16 to S64: 0, and 5 more"
    given: {a0: 0xd0000, a1: 0x98000, a2: 0xb4000, a3: 0x23c00, a4: 0x5c000, a5: 0xdbc00}
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "FP16 to S64: tiny, and 7 more"
    given: {a0: 0x20001, a1: 0x88001, a2: 0xc3e00, a3: 0x9be00, a4: 0xd37ff, a5: 0xe3800, a6: 0xf3801, a7: 0xc4001}
    run: &run1 |
      fcvta.fh2sd a0, ->t
      fcvta.fh2sd a1, ->t
      fcvta.fh2sd a2, ->t
      fcvta.fh2sd a3, ->t
      fcvta.fh2sd a4, ->u
      fcvta.fh2sd a5, ->u
      fcvta.fh2sd a6, ->u
      fcvta.fh2sd a7, ->u
    expect: {t: [-2, 2, 0, 0], u: [2, 1, 1, 0], flags: inexact}
  - name: "FP16 to S64: even GRS 100, and 7 more"
    given: {a0: 0xe4100, a1: 0xd4101, a2: 0x13dff, a3: 0x73e00, a4: 0xf3e01, a5: 0xeb7ff, a6: 0x2b800, a7: 0x2b801}
    run: *run1
    expect: {t: [2, 1, 3, 3], u: [-1, -1, 0, 2], flags: inexact}
  - name: "FP16 to S64: minus even GRS 001, and 5 more"
    given: {a0: 0xdc001, a1: 0x3c100, a2: 0xdc101, a3: 0x1bdff, a4: 0x6be00, a5: 0xcbe01}
    expect: {t: [-1, -3, -3, -2], u: [-2, -2], flags: inexact}
  - name: "FP16 to S64: inf, and 3 more"
    given: {a0: 0xd7c00, a1: 0x6fc00, a2: 0x9fe01, a3: 0x97c01}
    run: fcvta.fh2sd a0, ->t; fcvta.fh2sd a1, ->t; fcvta.fh2sd a2, ->t; fcvta.fh2sd a3, ->t
    expect: {t: [0, 0, 0x8000000000000000, 0x7fffffffffffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S32, several at once)
  tags: [numeric-profile]
  run: fcvta.fh2sw a0, ->t; fcvta.fh2sw a1, ->t; fcvta.fh2sw a2, ->t; fcvta.fh2sw a3, ->t; fcvta.fh2sw a4, ->u; fcvta.fh2sw a5, ->u
  cases:
  - name: "FP16 to S32: 0, and 5 more"
    given: {a0: 0xc0000, a1: 0x8000, a2: 0x64000, a3: 0x43c00, a4: 0x6c000, a5: 0x8bc00}
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "FP16 to S32: tiny, and 7 more"
    given: {a0: 0xd0001, a1: 0x78001, a2: 0xa3e00, a3: 0xcbe00, a4: 0xc37ff, a5: 0xc3800, a6: 0x53801, a7: 0x4001}
    run: &run2 |
      fcvta.fh2sw a0, ->t
      fcvta.fh2sw a1, ->t
      fcvta.fh2sw a2, ->t
      fcvta.fh2sw a3, ->t
      fcvta.fh2sw a4, ->u
      fcvta.fh2sw a5, ->u
      fcvta.fh2sw a6, ->u
      fcvta.fh2sw a7, ->u
    expect: {t: [-2, 2, 0, 0], u: [2, 1, 1, 0], flags: inexact}
  - name: "FP16 to S32: even GRS 100, and 7 more"
    given: {a0: 0x54100, a1: 0xa4101, a2: 0xf3dff, a3: 0x53e00, a4: 0x23e01, a5: 0x8b7ff, a6: 0x1b800, a7: 0xfb801}
    run: *run2
    expect: {t: [2, 1, 3, 3], u: [-1, -1, 0, 2], flags: inexact}
  - name: "FP16 to S32: minus even GRS 001, and 5 more"
    given: {a0: 0x6c001, a1: 0x3c100, a2: 0x8c101, a3: 0x1bdff, a4: 0xfbe00, a5: 0xbe01}
    expect: {t: [-1, -3, -3, -2], u: [-2, -2], flags: inexact}
  - name: "FP16 to S32: inf, and 3 more"
    given: {a0: 0xe7c00, a1: 0x4fc00, a2: 0x9fe01, a3: 0x97c01}
    run: fcvta.fh2sw a0, ->t; fcvta.fh2sw a1, ->t; fcvta.fh2sw a2, ->t; fcvta.fh2sw a3, ->t
    expect: {t: [0, 0, 0xffffffff80000000, 0x7fffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S16, several at once)
  tags: [numeric-profile]
  run: |
    fcvta.fh2sh a0, ->t
    fcvta.fh2sh a1, ->t
    fcvta.fh2sh a2, ->t
    fcvta.fh2sh a3, ->t
    fcvta.fh2sh a4, ->u
    fcvta.fh2sh a5, ->u
    fcvta.fh2sh a6, ->u
    fcvta.fh2sh a7, ->u
  cases:
  - name: "FP16 to S16: 0, and 6 more"
    given: {a0: 0xe0000, a1: 0x38000, a2: 0x44000, a3: 0xd3c00, a4: 0xdc000, a5: 0x6bc00, a6: 0xcf800}
    run: fcvta.fh2sh a0, ->t; fcvta.fh2sh a1, ->t; fcvta.fh2sh a2, ->t; fcvta.fh2sh a3, ->t; fcvta.fh2sh a4, ->u; fcvta.fh2sh a5, ->u; fcvta.fh2sh a6, ->u
    expect: {t: [1, 2, 0, 0], u: [0xffffffffffff8000, -1, -2]}
  - name: "FP16 to S16: tiny, and 7 more"
    given: {a0: 0x90001, a1: 0xa8001, a2: 0x33e00, a3: 0x3be00, a4: 0x837ff, a5: 0xa3800, a6: 0xf3801, a7: 0x14001}
    expect: {t: [-2, 2, 0, 0], u: [2, 1, 1, 0], flags: inexact}
  - name: "FP16 to S16: even GRS 100, and 7 more"
    given: {a0: 0xa4100, a1: 0x14101, a2: 0xd3dff, a3: 0x43e00, a4: 0xa3e01, a5: 0x8b7ff, a6: 0x4b800, a7: 0xbb801}
    expect: {t: [2, 1, 3, 3], u: [-1, -1, 0, 2], flags: inexact}
  - name: "FP16 to S16: minus even GRS 001, and 5 more"
    given: {a0: 0xfc001, a1: 0xcc100, a2: 0xac101, a3: 0x4bdff, a4: 0x4be00, a5: 0x4be01}
    run: fcvta.fh2sh a0, ->t; fcvta.fh2sh a1, ->t; fcvta.fh2sh a2, ->t; fcvta.fh2sh a3, ->t; fcvta.fh2sh a4, ->u; fcvta.fh2sh a5, ->u
    expect: {t: [-1, -3, -3, -2], u: [-2, -2], flags: inexact}
  - name: "FP16 to S16: inf, and 3 more"
    given: {a0: 0xe7c00, a1: 0xbfc00, a2: 0x7fe01, a3: 0xc7c01}
    run: fcvta.fh2sh a0, ->t; fcvta.fh2sh a1, ->t; fcvta.fh2sh a2, ->t; fcvta.fh2sh a3, ->t
    expect: {t: [0, 0, 0xffffffffffff8000, 0x7fff], flags: invalid}
  - name: "FP16 to S16: a step past the greatest, and 2 more"
    given: {a0: 0x87800, a1: 0xe7801, a2: 0xf801}
    run: fcvta.fh2sh a0, ->t; fcvta.fh2sh a1, ->t; fcvta.fh2sh a2, ->t
    expect: {t: [0x7fe0, 0xffffffffffff8020, 0xffffffffffff8000], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP16 to S8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP16 to S8: 0, and 7 more"
    given: {a0: 0x90000, a1: 0x78000, a2: 0x64000, a3: 0x33c00, a4: 0xf57f0, a5: 0x9c000, a6: 0xfbc00, a7: 0xcd800}
    expect: {t: [1, 2, 0, 0], u: [-128, -1, -2, 127]}
  - name: "FP16 to S8: tiny, and 7 more"
    given: {a0: 0x80001, a1: 0x18001, a2: 0xd3e00, a3: 0x2be00, a4: 0x137ff, a5: 0xe3800, a6: 0x13801, a7: 0x74001}
    expect: {t: [-2, 2, 0, 0], u: [2, 1, 1, 0], flags: inexact}
  - name: "FP16 to S8: even GRS 100, and 7 more"
    given: {a0: 0x34100, a1: 0x44101, a2: 0x3dff, a3: 0x83e00, a4: 0xc3e01, a5: 0xa57f7, a6: 0xfb7ff, a7: 0xbb800}
    expect: {t: [2, 1, 3, 3], u: [-1, 0, 127, 2], flags: inexact}
  - name: "FP16 to S8: minus zero and over half, and 7 more"
    given: {a0: 0x5b801, a1: 0xdc001, a2: 0x5c100, a3: 0xc101, a4: 0x3bdff, a5: 0xdbe00, a6: 0x6be01, a7: 0xad803}
    expect: {t: [-3, -3, -2, -1], u: [-128, -2, -2, -1], flags: inexact}
  - name: "FP16 to S8: inf, and 3 more"
    given: {a0: 0x77c00, a1: 0x7fc00, a2: 0xfe01, a3: 0x87c01}
    run: fcvta.fh2sb a0, ->t; fcvta.fh2sb a1, ->t; fcvta.fh2sb a2, ->t; fcvta.fh2sb a3, ->t
    expect: {t: [0, 0, -128, 127], flags: invalid}
  - name: "FP16 to S8: the greatest and half, and 7 more"
    given: {a0: 0x257f8, a1: 0x357f9, a2: 0x65800, a3: 0xf580c, a4: 0x6d804, a5: 0x5d805, a6: 0x9d808, a7: 0x5d814}
    expect: {t: [-126, -128, -128, -128], u: [125, 127, 127, 127], flags: overflow inexact}
- rule: Each type code chooses among four widths (E4M3 to U64, several at once)
  tags: [numeric-profile]
  run: fcvta.fb2ud a0, ->t; fcvta.fb2ud a1, ->t; fcvta.fb2ud a2, ->t; fcvta.fb2ud a3, ->t
  cases:
  - name: "E4M3 to U64: 0, and 3 more"
    given: {a0: 0xa00, a1: 0x380, a2: 0x440, a3: 0xa38}
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U64: tiny, and 7 more"
    given: {a0: 0x301, a1: 0xf81, a2: 0x63c, a3: 0x22f, a4: 0x430, a5: 0x431, a6: 0xa42, a7: 0x33b}
    run: |
      fcvta.fb2ud a0, ->t
      fcvta.fb2ud a1, ->t
      fcvta.fb2ud a2, ->t
      fcvta.fb2ud a3, ->t
      fcvta.fb2ud a4, ->u
      fcvta.fb2ud a5, ->u
      fcvta.fb2ud a6, ->u
      fcvta.fb2ud a7, ->u
    expect: {t: [0, 2, 0, 0], u: [1, 3, 1, 1], flags: inexact}
  - name: "E4M3 to U64: odd GRS 100, and 3 more"
    given: {a0: 60, a1: 0xd3d, a2: 0xfaf, a3: 0xaf}
    expect: {t: [0, 0, 2, 2], flags: inexact}
  - name: "E4M3 to U64: -1.5, and 6 more"
    given: {a0: 0xebc, a1: 0xb0, a2: 0x2b1, a3: 0xb0, a4: 0xbb1, a5: 0xeb8, a6: 0x7c2}
    run: fcvta.fb2ud a0, ->t; fcvta.fb2ud a1, ->t; fcvta.fb2ud a2, ->t; fcvta.fb2ud a3, ->t; fcvta.fb2ud a4, ->u; fcvta.fb2ud a5, ->u; fcvta.fb2ud a6, ->u
    expect: {t: [-1, -1, -1, -2], u: [-3, -1, -1], flags: overflow inexact}
  - name: "E4M3 to U64: -nan"
    given: {a0: 0x1ff}
    run: fcvta.fb2ud a0, ->t
- rule: Each type code chooses among four widths (E4M3 to U32, several at once)
  tags: [numeric-profile]
  run: fcvta.fb2uw a0, ->t; fcvta.fb2uw a1, ->t; fcvta.fb2uw a2, ->t; fcvta.fb2uw a3, ->t
  cases:
  - name: "E4M3 to U32: 0, and 3 more"
    given: {a0: 0xe00, a1: 0xb80, a2: 0xc40, a3: 0x738}
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U32: tiny, and 7 more"
    given: {a0: 0xa01, a1: 0x281, a2: 0xa3c, a3: 0xb2f, a4: 0xa30, a5: 0xf31, a6: 0x442, a7: 59}
    run: |
      fcvta.fb2uw a0, ->t
      fcvta.fb2uw a1, ->t
      fcvta.fb2uw a2, ->t
      fcvta.fb2uw a3, ->t
      fcvta.fb2uw a4, ->u
      fcvta.fb2uw a5, ->u
      fcvta.fb2uw a6, ->u
      fcvta.fb2uw a7, ->u
    expect: {t: [0, 2, 0, 0], u: [1, 3, 1, 1], flags: inexact}
  - name: "E4M3 to U32: odd GRS 100, and 3 more"
    given: {a0: 0x83c, a1: 0xb3d, a2: 0xdaf, a3: 0xcaf}
    expect: {t: [0, 0, 2, 2], flags: inexact}
  - name: "E4M3 to U32: -1.5, and 6 more"
    given: {a0: 0x2bc, a1: 0x1b0, a2: 0xbb1, a3: 0x1b0, a4: 0xdb1, a5: 0x4b8, a6: 0x2c2}
    run: fcvta.fb2uw a0, ->t; fcvta.fb2uw a1, ->t; fcvta.fb2uw a2, ->t; fcvta.fb2uw a3, ->t; fcvta.fb2uw a4, ->u; fcvta.fb2uw a5, ->u; fcvta.fb2uw a6, ->u
    expect: {t: [0xffffffff, 0xffffffff, 0xffffffff, 0xfffffffe], u: [0xfffffffd, 0xffffffff, 0xffffffff], flags: overflow inexact}
  - name: "E4M3 to U32: -nan"
    given: {a0: 0xfff}
    run: fcvta.fb2uw a0, ->t
- rule: Each type code chooses among four widths (E4M3 to U16, several at once)
  tags: [numeric-profile]
  run: fcvta.fb2uh a0, ->t; fcvta.fb2uh a1, ->t; fcvta.fb2uh a2, ->t; fcvta.fb2uh a3, ->t
  cases:
  - name: "E4M3 to U16: 0, and 3 more"
    given: {a0: 0xc00, a1: 0xe80, a2: 0x640, a3: 0x138}
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U16: tiny, and 7 more"
    given: {a0: 0x601, a1: 0x381, a2: 0xb3c, a3: 0xe2f, a4: 0x230, a5: 0xe31, a6: 0xd42, a7: 0x23b}
    run: |
      fcvta.fb2uh a0, ->t
      fcvta.fb2uh a1, ->t
      fcvta.fb2uh a2, ->t
      fcvta.fb2uh a3, ->t
      fcvta.fb2uh a4, ->u
      fcvta.fb2uh a5, ->u
      fcvta.fb2uh a6, ->u
      fcvta.fb2uh a7, ->u
    expect: {t: [0, 2, 0, 0], u: [1, 3, 1, 1], flags: inexact}
  - name: "E4M3 to U16: odd GRS 100, and 3 more"
    given: {a0: 0x93c, a1: 0x23d, a2: 0x4af, a3: 0x8af}
    expect: {t: [0, 0, 2, 2], flags: inexact}
  - name: "E4M3 to U16: -1.5, and 6 more"
    given: {a0: 0x1bc, a1: 0xfb0, a2: 0x9b1, a3: 0x3b0, a4: 0xdb1, a5: 0x4b8, a6: 0x8c2}
    run: fcvta.fb2uh a0, ->t; fcvta.fb2uh a1, ->t; fcvta.fb2uh a2, ->t; fcvta.fb2uh a3, ->t; fcvta.fb2uh a4, ->u; fcvta.fb2uh a5, ->u; fcvta.fb2uh a6, ->u
    expect: {t: [0xffff, 0xffff, 0xffff, 0xfffe], u: [0xfffd, 0xffff, 0xffff], flags: overflow inexact}
  - name: "E4M3 to U16: -nan"
    given: {a0: 0xdff}
    run: fcvta.fb2uh a0, ->t
- rule: Each type code chooses among four widths (E4M3 to U8, several at once)
  tags: [numeric-profile]
  run: fcvta.fb2ub a0, ->t; fcvta.fb2ub a1, ->t; fcvta.fb2ub a2, ->t; fcvta.fb2ub a3, ->t
  cases:
  - name: "E4M3 to U8: 0, and 3 more"
    given: {a1: 0xc80, a2: 0xb40, a3: 0x538}
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U8: tiny, and 7 more"
    given: {a0: 0x501, a1: 0x181, a2: 0xf3c, a3: 0x92f, a4: 0x630, a5: 0x631, a6: 0x442, a7: 0x93b}
    run: &run3 |
      fcvta.fb2ub a0, ->t
      fcvta.fb2ub a1, ->t
      fcvta.fb2ub a2, ->t
      fcvta.fb2ub a3, ->t
      fcvta.fb2ub a4, ->u
      fcvta.fb2ub a5, ->u
      fcvta.fb2ub a6, ->u
      fcvta.fb2ub a7, ->u
    expect: {t: [0, 2, 0, 0], u: [1, 3, 1, 1], flags: inexact}
  - name: "E4M3 to U8: odd GRS 100, and 3 more"
    given: {a0: 0x33c, a1: 0x43d, a2: 0x1af, a3: 0xdaf}
    expect: {t: [0, 0, 2, 2], flags: inexact}
  - name: "E4M3 to U8: -1.5, and 7 more"
    given: {a0: 0xebc, a1: 0x878, a2: 0x579, a3: 0xfb0, a4: 0xb1, a5: 0x7b0, a6: 0x2b1, a7: 0x3b8}
    run: *run3
    expect: {t: [0xff, 32, 0, 0xfe], u: [0xff, 0xff, 0xff, 0xff], flags: overflow inexact}
  - name: "E4M3 to U8: minus out of range"
    given: {a0: 0x6c2}
    run: fcvta.fb2ub a0, ->t
    expect: {t: [0xfd], flags: overflow inexact}
  - name: "E4M3 to U8: -nan"
    given: {a0: 0x3ff}
    run: fcvta.fb2ub a0, ->t
- rule: Each type code chooses among four widths (E4M3 to S64, several at once)
  tags: [numeric-profile]
  run: |
    fcvta.fb2sd a0, ->t
    fcvta.fb2sd a1, ->t
    fcvta.fb2sd a2, ->t
    fcvta.fb2sd a3, ->t
    fcvta.fb2sd a4, ->u
    fcvta.fb2sd a5, ->u
    fcvta.fb2sd a6, ->u
    fcvta.fb2sd a7, ->u
  cases:
  - name: "E4M3 to S64: 0, and 5 more"
    given: {a0: 0x700, a1: 0x180, a2: 0x340, a3: 0x138, a4: 0x2c0, a5: 0xab8}
    run: fcvta.fb2sd a0, ->t; fcvta.fb2sd a1, ->t; fcvta.fb2sd a2, ->t; fcvta.fb2sd a3, ->t; fcvta.fb2sd a4, ->u; fcvta.fb2sd a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S64: tiny, and 7 more"
    given: {a0: 0x201, a1: 0xc81, a2: 0x83c, a3: 0xbbc, a4: 0x22f, a5: 0x130, a6: 0x731, a7: 0x842}
    expect: {t: [-2, 2, 0, 0], u: [3, 1, 1, 0], flags: inexact}
  - name: "E4M3 to S64: odd GRS 011, and 7 more"
    given: {a0: 0x43b, a1: 0xc3c, a2: 0xf3d, a3: 0x8af, a4: 0x9b0, a5: 0x2b1, a6: 0x4c2, a7: 0x8bb}
    expect: {t: [0, 2, 2, 1], u: [-1, -3, -1, -1], flags: inexact}
  - name: "E4M3 to S64: minus odd GRS 100, and 1 more"
    given: {a0: 0xbbc, a1: 0x3bd}
    run: fcvta.fb2sd a0, ->t; fcvta.fb2sd a1, ->t
    expect: {t: [-2, -2], flags: inexact}
  - name: "E4M3 to S64: -nan"
    given: {a0: 0x7ff}
    run: fcvta.fb2sd a0, ->t
- rule: Each type code chooses among four widths (E4M3 to S32, several at once)
  tags: [numeric-profile]
  run: |
    fcvta.fb2sw a0, ->t
    fcvta.fb2sw a1, ->t
    fcvta.fb2sw a2, ->t
    fcvta.fb2sw a3, ->t
    fcvta.fb2sw a4, ->u
    fcvta.fb2sw a5, ->u
    fcvta.fb2sw a6, ->u
    fcvta.fb2sw a7, ->u
  cases:
  - name: "E4M3 to S32: 0, and 5 more"
    given: {a0: 0xc00, a1: 0x980, a2: 0xb40, a3: 0x238, a4: 0x7c0, a5: 0x7b8}
    run: fcvta.fb2sw a0, ->t; fcvta.fb2sw a1, ->t; fcvta.fb2sw a2, ->t; fcvta.fb2sw a3, ->t; fcvta.fb2sw a4, ->u; fcvta.fb2sw a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S32: tiny, and 7 more"
    given: {a0: 0xb01, a1: 0x981, a2: 0xb3c, a3: 0xbbc, a4: 47, a5: 0x630, a6: 0xd31, a7: 0xc42}
    expect: {t: [-2, 2, 0, 0], u: [3, 1, 1, 0], flags: inexact}
  - name: "E4M3 to S32: odd GRS 011, and 7 more"
    given: {a0: 0xd3b, a1: 0x83c, a2: 0x63d, a3: 0xcaf, a4: 0x6b0, a5: 0x5b1, a6: 0xec2, a7: 0x9bb}
    expect: {t: [0, 2, 2, 1], u: [-1, -3, -1, -1], flags: inexact}
  - name: "E4M3 to S32: minus odd GRS 100, and 1 more"
    given: {a0: 0x1bc, a1: 0x1bd}
    run: fcvta.fb2sw a0, ->t; fcvta.fb2sw a1, ->t
    expect: {t: [-2, -2], flags: inexact}
  - name: "E4M3 to S32: -nan"
    given: {a0: 0x8ff}
    run: fcvta.fb2sw a0, ->t
- rule: Each type code chooses among four widths (E4M3 to S16, several at once)
  tags: [numeric-profile]
  run: |
    fcvta.fb2sh a0, ->t
    fcvta.fb2sh a1, ->t
    fcvta.fb2sh a2, ->t
    fcvta.fb2sh a3, ->t
    fcvta.fb2sh a4, ->u
    fcvta.fb2sh a5, ->u
    fcvta.fb2sh a6, ->u
    fcvta.fb2sh a7, ->u
  cases:
  - name: "E4M3 to S16: 0, and 5 more"
    given: {a0: 0xf00, a1: 0x680, a2: 0x640, a3: 0x738, a4: 0x7c0, a5: 0xeb8}
    run: fcvta.fb2sh a0, ->t; fcvta.fb2sh a1, ->t; fcvta.fb2sh a2, ->t; fcvta.fb2sh a3, ->t; fcvta.fb2sh a4, ->u; fcvta.fb2sh a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S16: tiny, and 7 more"
    given: {a0: 0xe01, a1: 0x481, a2: 0x73c, a3: 0xebc, a4: 0x52f, a5: 0xb30, a6: 0x831, a7: 0x342}
    expect: {t: [-2, 2, 0, 0], u: [3, 1, 1, 0], flags: inexact}
  - name: "E4M3 to S16: odd GRS 011, and 7 more"
    given: {a0: 0x83b, a1: 0xb3c, a2: 0x53d, a3: 0xcaf, a4: 0xbb0, a5: 0xbb1, a6: 0x7c2, a7: 0x4bb}
    expect: {t: [0, 2, 2, 1], u: [-1, -3, -1, -1], flags: inexact}
  - name: "E4M3 to S16: minus odd GRS 100, and 1 more"
    given: {a0: 0xebc, a1: 0x9bd}
    run: fcvta.fb2sh a0, ->t; fcvta.fb2sh a1, ->t
    expect: {t: [-2, -2], flags: inexact}
  - name: "E4M3 to S16: -nan"
    given: {a0: 0x2ff}
    run: fcvta.fb2sh a0, ->t
- rule: Each type code chooses among four widths (E4M3 to S8, several at once)
  tags: [numeric-profile]
  run: |
    fcvta.fb2sb a0, ->t
    fcvta.fb2sb a1, ->t
    fcvta.fb2sb a2, ->t
    fcvta.fb2sb a3, ->t
    fcvta.fb2sb a4, ->u
    fcvta.fb2sb a5, ->u
    fcvta.fb2sb a6, ->u
    fcvta.fb2sb a7, ->u
  cases:
  - name: "E4M3 to S8: 0, and 6 more"
    given: {a0: 0xd00, a1: 0xb80, a2: 0xf40, a3: 0x838, a4: 0xcc0, a5: 0x6b8, a6: 0xdf0}
    run: fcvta.fb2sb a0, ->t; fcvta.fb2sb a1, ->t; fcvta.fb2sb a2, ->t; fcvta.fb2sb a3, ->t; fcvta.fb2sb a4, ->u; fcvta.fb2sb a5, ->u; fcvta.fb2sb a6, ->u
    expect: {t: [1, 2, 0, 0], u: [-128, -1, -2]}
  - name: "E4M3 to S8: tiny, and 7 more"
    given: {a0: 0x901, a1: 0xf81, a2: 0x73c, a3: 0xebc, a4: 0x62f, a5: 0x630, a6: 0x831, a7: 0x642}
    expect: {t: [-2, 2, 0, 0], u: [3, 1, 1, 0], flags: inexact}
  - name: "E4M3 to S8: odd GRS 011, and 7 more"
    given: {a0: 0x53b, a1: 0x33c, a2: 0xe3d, a3: 0xcaf, a4: 0xbb0, a5: 0x7b1, a6: 0xcc2, a7: 0xabb}
    expect: {t: [0, 2, 2, 1], u: [-1, -3, -1, -1], flags: inexact}
  - name: "E4M3 to S8: minus odd GRS 100, and 1 more"
    given: {a0: 0xdbc, a1: 0xcbd}
    run: fcvta.fb2sb a0, ->t; fcvta.fb2sb a1, ->t
    expect: {t: [-2, -2], flags: inexact}
  - name: "E4M3 to S8: -nan"
    given: {a0: 0xfff}
    run: fcvta.fb2sb a0, ->t
  - name: "E4M3 to S8: a step past the greatest, and 2 more"
    given: {a0: 0x770, a1: 0xa71, a2: 0x4f1}
    run: fcvta.fb2sb a0, ->t; fcvta.fb2sb a1, ->t; fcvta.fb2sb a2, ->t
    expect: {t: [112, -112, -128], flags: overflow inexact}
