id: AVS-SCALAR-FCVTM-0590-001
summary: FCVTM in 0.59.0
instruction: FCVTM
origin: avs fill, with the model's results
from: 0.59.0
run: |
  fcvtm.fh2sb a0, ->t
  fcvtm.fh2sb a1, ->t
  fcvtm.fh2sb a2, ->t
  fcvtm.fh2sb a3, ->t
  fcvtm.fh2sb a4, ->u
  fcvtm.fh2sb a5, ->u
  fcvtm.fh2sb a6, ->u
  fcvtm.fh2sb a7, ->u
expect: {t: [-2, 1, -1, 0], u: [2, 0, 0, 0], flags: inexact}
cases:
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: DstType of 8
    given: {a0: 0xc0fe8705}
    run: 0x420121eb
  - name: DstType of 9
    given: {a0: 0xbff53f0afb525146}
    run: 0x480121eb
  - name: DstType of 10
    given: {a0: 0xc09c2d82}
    run: 0x520121eb
  - name: DstType of 11
    given: {a0: 0x40139edb207b486f}
    run: 0x580121eb
  - name: DstType of 12
    given: {a0: 0x4000000000000000}
    run: 0x600121eb
  - name: DstType of 13
    given: {a0: 0xbff0000000000000}
    run: 0x680121eb
  - name: DstType of 14
    given: {a0: 0xbf800000}
    run: 0x720121eb
- rule: Each type code chooses among four widths (FP64 to U64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U64: -tiny, and 7 more"
    given: {a0: 0x8000000000000001, a1: 0xbff8000000000000, a2: 0x43f0000000000000, a3: 0x43f0000000000001, a4: 0xbfdfffffffffffff, a5: 0xbfe0000000000000, a6: 0xbfe0000000000001, a7: 0xbfdfffffffffffff}
    run: |
      fcvtm.fd2ud a0, ->t
      fcvtm.fd2ud a1, ->t
      fcvtm.fd2ud a2, ->t
      fcvtm.fd2ud a3, ->t
      fcvtm.fd2ud a4, ->u
      fcvtm.fd2ud a5, ->u
      fcvtm.fd2ud a6, ->u
      fcvtm.fd2ud a7, ->u
    expect: {t: [0x1000, 0, -2, -1], u: [-1, -1, -1, -1], flags: overflow inexact}
  - name: "FP64 to U64: minus the greatest and half, and 3 more"
    given: {a0: 0xbfe0000000000000, a1: 0xbfe0000000000001, a2: 0xbff0000000000000, a3: 0xc004000000000000}
    run: fcvtm.fd2ud a0, ->t; fcvtm.fd2ud a1, ->t; fcvtm.fd2ud a2, ->t; fcvtm.fd2ud a3, ->t
    expect: {t: [-3, -1, -1, -1], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U32: -tiny, and 7 more"
    given: {a0: 0x8000000000000001, a1: 0xbff8000000000000, a2: 0x41f0000000000000, a3: 0x41f0000000180000, a4: 0xbfdfffffffffffff, a5: 0xbfe0000000000000, a6: 0xbfe0000000000001, a7: 0xbfdfffffffffffff}
    run: |
      fcvtm.fd2uw a0, ->t
      fcvtm.fd2uw a1, ->t
      fcvtm.fd2uw a2, ->t
      fcvtm.fd2uw a3, ->t
      fcvtm.fd2uw a4, ->u
      fcvtm.fd2uw a5, ->u
      fcvtm.fd2uw a6, ->u
      fcvtm.fd2uw a7, ->u
    expect: {t: [1, 0, 0xfffffffe, 0xffffffff], u: [0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff], flags: overflow inexact}
  - name: "FP64 to U32: minus the greatest and half, and 3 more"
    given: {a0: 0xbfe0000000000000, a1: 0xbfe0000000000001, a2: 0xbff0000000000000, a3: 0xc004000000000000}
    run: fcvtm.fd2uw a0, ->t; fcvtm.fd2uw a1, ->t; fcvtm.fd2uw a2, ->t; fcvtm.fd2uw a3, ->t
    expect: {t: [0xfffffffd, 0xffffffff, 0xffffffff, 0xffffffff], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U16: -tiny, and 7 more"
    given: {a0: 0x8000000000000001, a1: 0xbff8000000000000, a2: 0x40f0000000000000, a3: 0x40f0001800000000, a4: 0xbfdfffffffffffff, a5: 0xbfe0000000000000, a6: 0xbfe0000000000001, a7: 0xbfdfffffffffffff}
    run: |
      fcvtm.fd2uh a0, ->t
      fcvtm.fd2uh a1, ->t
      fcvtm.fd2uh a2, ->t
      fcvtm.fd2uh a3, ->t
      fcvtm.fd2uh a4, ->u
      fcvtm.fd2uh a5, ->u
      fcvtm.fd2uh a6, ->u
      fcvtm.fd2uh a7, ->u
    expect: {t: [1, 0, 0xfffe, 0xffff], u: [0xffff, 0xffff, 0xffff, 0xffff], flags: overflow inexact}
  - name: "FP64 to U16: minus the greatest and half, and 3 more"
    given: {a0: 0xbfe0000000000000, a1: 0xbfe0000000000001, a2: 0xbff0000000000000, a3: 0xc004000000000000}
    run: fcvtm.fd2uh a0, ->t; fcvtm.fd2uh a1, ->t; fcvtm.fd2uh a2, ->t; fcvtm.fd2uh a3, ->t
    expect: {t: [0xfffd, 0xffff, 0xffff, 0xffff], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U8: -tiny, and 7 more"
    given: {a0: 0x8000000000000001, a1: 0xbff8000000000000, a2: 0x4070000000000000, a3: 0x4070180000000000, a4: 0xbfdfffffffffffff, a5: 0xbfe0000000000000, a6: 0xbfe0000000000001, a7: 0xbfdfffffffffffff}
    run: |
      fcvtm.fd2ub a0, ->t
      fcvtm.fd2ub a1, ->t
      fcvtm.fd2ub a2, ->t
      fcvtm.fd2ub a3, ->t
      fcvtm.fd2ub a4, ->u
      fcvtm.fd2ub a5, ->u
      fcvtm.fd2ub a6, ->u
      fcvtm.fd2ub a7, ->u
    expect: {t: [1, 0, 0xfe, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: overflow inexact}
  - name: "FP64 to U8: minus the greatest and half, and 3 more"
    given: {a0: 0xbfe0000000000000, a1: 0xbfe0000000000001, a2: 0xbff0000000000000, a3: 0xc004000000000000}
    run: fcvtm.fd2ub a0, ->t; fcvtm.fd2ub a1, ->t; fcvtm.fd2ub a2, ->t; fcvtm.fd2ub a3, ->t
    expect: {t: [0xfd, 0xff, 0xff, 0xff], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S64: a step past the greatest, and 2 more"
    given: {a0: 0x43e0000000000000, a1: 0x43e0000000000001, a2: 0xc3e0000000000001}
    run: fcvtm.fd2sd a0, ->t; fcvtm.fd2sd a1, ->t; fcvtm.fd2sd a2, ->t
    expect: {t: [0x7ffffffffffff800, 0x8000000000000800, 0x8000000000000000], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S32: a step past the greatest, and 6 more"
    given: {a0: 0x41e0000000000000, a1: 0x41e0000000300000, a2: 0xc1e00000000fffff, a3: 0xc1e0000000100000, a4: 0xc1e0000000100001, a5: 0xc1e0000000200000, a6: 0xc1e0000000500000}
    run: fcvtm.fd2sw a0, ->t; fcvtm.fd2sw a1, ->t; fcvtm.fd2sw a2, ->t; fcvtm.fd2sw a3, ->t; fcvtm.fd2sw a4, ->u; fcvtm.fd2sw a5, ->u; fcvtm.fd2sw a6, ->u
    expect: {t: [0x7fffffff, 0x7fffffff, 0xffffffff80000001, 0xffffffff80000000], u: [0x7ffffffd, 0x7fffffff, 0x7fffffff], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S16: a step past the greatest, and 6 more"
    given: {a0: 0x40e0000000000000, a1: 0x40e0003000000000, a2: 0xc0e0000fffffffff, a3: 0xc0e0001000000000, a4: 0xc0e0001000000001, a5: 0xc0e0002000000000, a6: 0xc0e0005000000000}
    run: fcvtm.fd2sh a0, ->t; fcvtm.fd2sh a1, ->t; fcvtm.fd2sh a2, ->t; fcvtm.fd2sh a3, ->t; fcvtm.fd2sh a4, ->u; fcvtm.fd2sh a5, ->u; fcvtm.fd2sh a6, ->u
    expect: {t: [0x7fff, 0x7fff, 0xffffffffffff8001, 0xffffffffffff8000], u: [0x7ffd, 0x7fff, 0x7fff], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S8: a step past the greatest, and 6 more"
    given: {a0: 0x4060000000000000, a1: 0x4060300000000000, a2: 0xc0600fffffffffff, a3: 0xc060100000000000, a4: 0xc060100000000001, a5: 0xc060200000000000, a6: 0xc060500000000000}
    run: fcvtm.fd2sb a0, ->t; fcvtm.fd2sb a1, ->t; fcvtm.fd2sb a2, ->t; fcvtm.fd2sb a3, ->t; fcvtm.fd2sb a4, ->u; fcvtm.fd2sb a5, ->u; fcvtm.fd2sb a6, ->u
    expect: {t: [127, 127, -127, -128], u: [125, 127, 127], flags: overflow inexact}
- rule: A NaN gives 0 and an infinity an end of the range, and both are invalid; a number wraps, and overflows
  tags: [numeric-profile]
  given: {a0: 0x7fc00001}
  expect: {t: [0x4000000000000000], flags: overflow inexact}
  cases:
  - name: "FP32 to U64: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtm.fs2ud a0, ->t; fcvtm.fs2ud a1, ->t; fcvtm.fs2ud a2, ->t
    expect: {t: [0, -1, 0], flags: invalid}
  - name: "FP32 to U64: just 23058430092136939520"
    given: {a0: 0x5fa00000}
    run: fcvtm.fs2ud a0, ->t
  - name: "FP32 to U32: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtm.fs2uw a0, ->t; fcvtm.fs2uw a1, ->t; fcvtm.fs2uw a2, ->t
    expect: {t: [0, 0xffffffff, 0], flags: invalid}
  - name: "FP32 to U32: just 5368709120"
    given: {a0: 0x4fa00000}
    run: fcvtm.fs2uw a0, ->t
    expect: {t: [0x40000000], flags: overflow inexact}
  - name: "FP32 to U16: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtm.fs2uh a0, ->t; fcvtm.fs2uh a1, ->t; fcvtm.fs2uh a2, ->t
    expect: {t: [0, 0xffff, 0], flags: invalid}
  - name: "FP32 to U16: just 81920"
    given: {a0: 0x47a00000}
    run: fcvtm.fs2uh a0, ->t
    expect: {t: [0x4000], flags: overflow inexact}
  - name: "FP32 to U8: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtm.fs2ub a0, ->t; fcvtm.fs2ub a1, ->t; fcvtm.fs2ub a2, ->t
    expect: {t: [0, 0xff, 0], flags: invalid}
  - name: "FP32 to U8: just 320"
    given: {a0: 0x43a00000}
    run: fcvtm.fs2ub a0, ->t
    expect: {t: [64], flags: overflow inexact}
  - name: "FP32 to S64: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtm.fs2sd a0, ->t; fcvtm.fs2sd a1, ->t; fcvtm.fs2sd a2, ->t
    expect: {t: [0x8000000000000000, 0x7fffffffffffffff, 0], flags: invalid}
  - name: "FP32 to S64: just 23058430092136939520"
    given: {a0: 0x5fa00000}
    run: fcvtm.fs2sd a0, ->t
  - name: "FP32 to S32: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtm.fs2sw a0, ->t; fcvtm.fs2sw a1, ->t; fcvtm.fs2sw a2, ->t
    expect: {t: [0xffffffff80000000, 0x7fffffff, 0], flags: invalid}
  - name: "FP32 to S32: just 5368709120"
    given: {a0: 0x4fa00000}
    run: fcvtm.fs2sw a0, ->t
    expect: {t: [0x40000000], flags: overflow inexact}
  - name: "FP32 to S16: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtm.fs2sh a0, ->t; fcvtm.fs2sh a1, ->t; fcvtm.fs2sh a2, ->t
    expect: {t: [0xffffffffffff8000, 0x7fff, 0], flags: invalid}
  - name: "FP32 to S16: just 81920"
    given: {a0: 0x47a00000}
    run: fcvtm.fs2sh a0, ->t
    expect: {t: [0x4000], flags: overflow inexact}
  - name: "FP32 to S8: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtm.fs2sb a0, ->t; fcvtm.fs2sb a1, ->t; fcvtm.fs2sb a2, ->t
    expect: {t: [-128, 127, 0], flags: invalid}
  - name: "FP32 to S8: just 320"
    given: {a0: 0x43a00000}
    run: fcvtm.fs2sb a0, ->t
    expect: {t: [64], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP16 to U64, several at once)
  tags: [numeric-profile]
  run: fcvtm.fh2ud a0, ->t; fcvtm.fh2ud a1, ->t; fcvtm.fh2ud a2, ->t; fcvtm.fh2ud a3, ->t
  cases:
  - name: "FP16 to U64: 0, and 3 more"
    given: {a0: 0x90000, a1: 0x58000, a2: 0xf4000, a3: 0x53c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U64: tiny, and 7 more"
    given: {a0: 0x90001, a1: 0x43e00, a2: 0x737ff, a3: 0xd3800, a4: 0xe3801, a5: 0xb4001, a6: 0x4100, a7: 0xd4101}
    run: &run1 |
      fcvtm.fh2ud a0, ->t
      fcvtm.fh2ud a1, ->t
      fcvtm.fh2ud a2, ->t
      fcvtm.fh2ud a3, ->t
      fcvtm.fh2ud a4, ->u
      fcvtm.fh2ud a5, ->u
      fcvtm.fh2ud a6, ->u
      fcvtm.fh2ud a7, ->u
    expect: {t: [0, 0, 1, 0], u: [2, 2, 2, 0], flags: inexact}
  - name: "FP16 to U64: odd GRS 011, and 2 more"
    given: {a0: 0x43dff, a1: 0x3e00, a2: 0x53e01}
    run: fcvtm.fh2ud a0, ->t; fcvtm.fh2ud a1, ->t; fcvtm.fh2ud a2, ->t
    expect: {t: [1, 1, 1], flags: inexact}
  - name: "FP16 to U64: -tiny, and 7 more"
    given: {a0: 0xd8001, a1: 0xebe00, a2: 0x1b7ff, a3: 0xdb800, a4: 0x8b801, a5: 0x3b7ff, a6: 0x2b800, a7: 0xfb801}
    run: *run1
    expect: {t: [-1, -1, -2, -1], u: [-1, -1, -1, -1], flags: overflow inexact}
  - name: "FP16 to U64: minus a step past the greatest, and 1 more"
    given: {a0: 0xbbc00, a1: 0xbc100}
    run: fcvtm.fh2ud a0, ->t; fcvtm.fh2ud a1, ->t
    expect: {t: [-3, -1], flags: overflow inexact}
  - name: "FP16 to U64: inf, and 3 more"
    given: {a0: 0x27c00, a1: 0xefc00, a2: 0xefe01, a3: 0xd7c01}
    expect: {t: [0, 0, 0, -1], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U32, several at once)
  tags: [numeric-profile]
  run: fcvtm.fh2uw a0, ->t; fcvtm.fh2uw a1, ->t; fcvtm.fh2uw a2, ->t; fcvtm.fh2uw a3, ->t
  cases:
  - name: "FP16 to U32: 0, and 3 more"
    given: {a0: 0x10000, a1: 0x38000, a2: 0x54000, a3: 0x63c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U32: tiny, and 7 more"
    given: {a0: 0x60001, a1: 0x13e00, a2: 0x37ff, a3: 0xe3800, a4: 0x43801, a5: 0x14001, a6: 0x84100, a7: 0x54101}
    run: &run2 |
      fcvtm.fh2uw a0, ->t
      fcvtm.fh2uw a1, ->t
      fcvtm.fh2uw a2, ->t
      fcvtm.fh2uw a3, ->t
      fcvtm.fh2uw a4, ->u
      fcvtm.fh2uw a5, ->u
      fcvtm.fh2uw a6, ->u
      fcvtm.fh2uw a7, ->u
    expect: {t: [0, 0, 1, 0], u: [2, 2, 2, 0], flags: inexact}
  - name: "FP16 to U32: odd GRS 011, and 2 more"
    given: {a0: 0xa3dff, a1: 0xc3e00, a2: 0x23e01}
    run: fcvtm.fh2uw a0, ->t; fcvtm.fh2uw a1, ->t; fcvtm.fh2uw a2, ->t
    expect: {t: [1, 1, 1], flags: inexact}
  - name: "FP16 to U32: -tiny, and 7 more"
    given: {a0: 0xf8001, a1: 0x8be00, a2: 0xb7ff, a3: 0x7b800, a4: 0x2b801, a5: 0xfb7ff, a6: 0x7b800, a7: 0xbb801}
    run: *run2
    expect: {t: [0xffffffff, 0xffffffff, 0xfffffffe, 0xffffffff], u: [0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff], flags: overflow inexact}
  - name: "FP16 to U32: minus a step past the greatest, and 1 more"
    given: {a0: 0x6bc00, a1: 0x3c100}
    run: fcvtm.fh2uw a0, ->t; fcvtm.fh2uw a1, ->t
    expect: {t: [0xfffffffd, 0xffffffff], flags: overflow inexact}
  - name: "FP16 to U32: inf, and 3 more"
    given: {a0: 0x17c00, a1: 0xcfc00, a2: 0xcfe01, a3: 0xd7c01}
    expect: {t: [0, 0, 0, 0xffffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U16, several at once)
  tags: [numeric-profile]
  run: fcvtm.fh2uh a0, ->t; fcvtm.fh2uh a1, ->t; fcvtm.fh2uh a2, ->t; fcvtm.fh2uh a3, ->t
  cases:
  - name: "FP16 to U16: 0, and 3 more"
    given: {a0: 0x20000, a1: 0xd8000, a2: 0xd4000, a3: 0xc3c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U16: tiny, and 7 more"
    given: {a0: 0x40001, a1: 0x43e00, a2: 0x37ff, a3: 0x3800, a4: 0xd3801, a5: 0xc4001, a6: 0x4100, a7: 0x64101}
    run: &run3 |
      fcvtm.fh2uh a0, ->t
      fcvtm.fh2uh a1, ->t
      fcvtm.fh2uh a2, ->t
      fcvtm.fh2uh a3, ->t
      fcvtm.fh2uh a4, ->u
      fcvtm.fh2uh a5, ->u
      fcvtm.fh2uh a6, ->u
      fcvtm.fh2uh a7, ->u
    expect: {t: [0, 0, 1, 0], u: [2, 2, 2, 0], flags: inexact}
  - name: "FP16 to U16: odd GRS 011, and 2 more"
    given: {a0: 0xf3dff, a1: 0x33e00, a2: 0x63e01}
    run: fcvtm.fh2uh a0, ->t; fcvtm.fh2uh a1, ->t; fcvtm.fh2uh a2, ->t
    expect: {t: [1, 1, 1], flags: inexact}
  - name: "FP16 to U16: -tiny, and 7 more"
    given: {a0: 0x78001, a1: 0x9be00, a2: 0x2b7ff, a3: 0xab800, a4: 0x4b801, a5: 0x2b7ff, a6: 0x2b800, a7: 0x1b801}
    run: *run3
    expect: {t: [0xffff, 0xffff, 0xfffe, 0xffff], u: [0xffff, 0xffff, 0xffff, 0xffff], flags: overflow inexact}
  - name: "FP16 to U16: minus a step past the greatest, and 1 more"
    given: {a0: 0xcbc00, a1: 0x2c100}
    run: fcvtm.fh2uh a0, ->t; fcvtm.fh2uh a1, ->t
    expect: {t: [0xfffd, 0xffff], flags: overflow inexact}
  - name: "FP16 to U16: inf, and 3 more"
    given: {a0: 0xc7c00, a1: 0x5fc00, a2: 0xbfe01, a3: 0xe7c01}
    expect: {t: [0, 0, 0, 0xffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U8, several at once)
  tags: [numeric-profile]
  run: |
    fcvtm.fh2ub a0, ->t
    fcvtm.fh2ub a1, ->t
    fcvtm.fh2ub a2, ->t
    fcvtm.fh2ub a3, ->t
    fcvtm.fh2ub a4, ->u
    fcvtm.fh2ub a5, ->u
    fcvtm.fh2ub a6, ->u
    fcvtm.fh2ub a7, ->u
  cases:
  - name: "FP16 to U8: 0, and 4 more"
    given: {a0: 0xe0000, a1: 0xb8000, a2: 0x54000, a3: 0x83c00, a4: 0x65bf8}
    run: fcvtm.fh2ub a0, ->t; fcvtm.fh2ub a1, ->t; fcvtm.fh2ub a2, ->t; fcvtm.fh2ub a3, ->t; fcvtm.fh2ub a4, ->u
    expect: {t: [1, 2, 0, 0], u: [0xff]}
  - name: "FP16 to U8: tiny, and 7 more"
    given: {a0: 0x10001, a1: 0x83e00, a2: 0xc37ff, a3: 0x63800, a4: 0x83801, a5: 0x94001, a6: 0x64100, a7: 0x84101}
    expect: {t: [0, 0, 1, 0], u: [2, 2, 2, 0], flags: inexact}
  - name: "FP16 to U8: odd GRS 011, and 5 more"
    given: {a0: 0x3dff, a1: 0x43e00, a2: 0x93e01, a3: 0xd5bfb, a4: 0xe5bfc, a5: 0xa5bfd}
    run: fcvtm.fh2ub a0, ->t; fcvtm.fh2ub a1, ->t; fcvtm.fh2ub a2, ->t; fcvtm.fh2ub a3, ->t; fcvtm.fh2ub a4, ->u; fcvtm.fh2ub a5, ->u
    expect: {t: [0xff, 1, 1, 1], u: [0xff, 0xff], flags: inexact}
  - name: "FP16 to U8: -tiny, and 7 more"
    given: {a0: 0xa8001, a1: 0x1be00, a2: 0x95c00, a3: 0x75c06, a4: 0x7b7ff, a5: 0x4b800, a6: 0x3b801, a7: 0x6b7ff}
    expect: {t: [1, 0, 0xfe, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: overflow inexact}
  - name: "FP16 to U8: minus the greatest and half, and 3 more"
    given: {a0: 0x5b800, a1: 0xfb801, a2: 0xdbc00, a3: 0x5c100}
    run: &run4 fcvtm.fh2ub a0, ->t; fcvtm.fh2ub a1, ->t; fcvtm.fh2ub a2, ->t; fcvtm.fh2ub a3, ->t
    expect: {t: [0xfd, 0xff, 0xff, 0xff], flags: overflow inexact}
  - name: "FP16 to U8: inf, and 3 more"
    given: {a0: 0x77c00, a1: 0xafc00, a2: 0xfe01, a3: 0x27c01}
    run: *run4
    expect: {t: [0, 0, 0, 0xff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S64, several at once)
  tags: [numeric-profile]
  run: fcvtm.fh2sd a0, ->t; fcvtm.fh2sd a1, ->t; fcvtm.fh2sd a2, ->t; fcvtm.fh2sd a3, ->t; fcvtm.fh2sd a4, ->u; fcvtm.fh2sd a5, ->u
  cases:
  - name: "FP16 to S64: 0, and 5 more"
    given: {a0: 0x50000, a1: 0x98000, a2: 0xf4000, a3: 0x13c00, a4: 0xfc000, a5: 0x3bc00}
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "FP16 to S64: tiny, and 7 more"
    given: {a0: 0x90001, a1: 0x38001, a2: 0x83e00, a3: 0x8be00, a4: 0xe37ff, a5: 0x23800, a6: 0xd3801, a7: 0x24001}
    run: &run5 |
      fcvtm.fh2sd a0, ->t
      fcvtm.fh2sd a1, ->t
      fcvtm.fh2sd a2, ->t
      fcvtm.fh2sd a3, ->t
      fcvtm.fh2sd a4, ->u
      fcvtm.fh2sd a5, ->u
      fcvtm.fh2sd a6, ->u
      fcvtm.fh2sd a7, ->u
  - name: "FP16 to S64: even GRS 100, and 7 more"
    given: {a0: 0x74100, a1: 0xf4101, a2: 0x13dff, a3: 0xf3e00, a4: 0x23e01, a5: 0x1b7ff, a6: 0xab800, a7: 0x1b801}
    run: *run5
    expect: {t: [1, 1, 2, 2], u: [-1, -1, -1, 1], flags: inexact}
  - name: "FP16 to S64: minus even GRS 001, and 5 more"
    given: {a0: 0x5c001, a1: 0x8c100, a2: 0xec101, a3: 0xbbdff, a4: 0x1be00, a5: 0x7be01}
    expect: {t: [-2, -3, -3, -3], u: [-2, -2], flags: inexact}
  - name: "FP16 to S64: inf, and 3 more"
    given: {a0: 0x87c00, a1: 0x1fc00, a2: 0x4fe01, a3: 0xb7c01}
    run: fcvtm.fh2sd a0, ->t; fcvtm.fh2sd a1, ->t; fcvtm.fh2sd a2, ->t; fcvtm.fh2sd a3, ->t
    expect: {t: [0, 0, 0x8000000000000000, 0x7fffffffffffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S32, several at once)
  tags: [numeric-profile]
  run: fcvtm.fh2sw a0, ->t; fcvtm.fh2sw a1, ->t; fcvtm.fh2sw a2, ->t; fcvtm.fh2sw a3, ->t; fcvtm.fh2sw a4, ->u; fcvtm.fh2sw a5, ->u
  cases:
  - name: "FP16 to S32: 0, and 5 more"
    given: {a0: 0x10000, a1: 0xe8000, a2: 0xb4000, a3: 0x83c00, a4: 0x5c000, a5: 0x2bc00}
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "FP16 to S32: tiny, and 7 more"
    given: {a0: 0xe0001, a1: 0xf8001, a2: 0xb3e00, a3: 0xbbe00, a4: 0x137ff, a5: 0x3800, a6: 0xa3801, a7: 0x44001}
    run: &run6 |
      fcvtm.fh2sw a0, ->t
      fcvtm.fh2sw a1, ->t
      fcvtm.fh2sw a2, ->t
      fcvtm.fh2sw a3, ->t
      fcvtm.fh2sw a4, ->u
      fcvtm.fh2sw a5, ->u
      fcvtm.fh2sw a6, ->u
      fcvtm.fh2sw a7, ->u
  - name: "FP16 to S32: even GRS 100, and 7 more"
    given: {a0: 0x24100, a1: 0xa4101, a2: 0xb3dff, a3: 0x83e00, a4: 0x93e01, a5: 0xfb7ff, a6: 0x1b800, a7: 0x3b801}
    run: *run6
    expect: {t: [1, 1, 2, 2], u: [-1, -1, -1, 1], flags: inexact}
  - name: "FP16 to S32: minus even GRS 001, and 5 more"
    given: {a0: 0xbc001, a1: 0xcc100, a2: 0xc101, a3: 0x7bdff, a4: 0xdbe00, a5: 0x9be01}
    expect: {t: [-2, -3, -3, -3], u: [-2, -2], flags: inexact}
  - name: "FP16 to S32: inf, and 3 more"
    given: {a0: 0x57c00, a1: 0x7fc00, a2: 0x5fe01, a3: 0x7c01}
    run: fcvtm.fh2sw a0, ->t; fcvtm.fh2sw a1, ->t; fcvtm.fh2sw a2, ->t; fcvtm.fh2sw a3, ->t
    expect: {t: [0, 0, 0xffffffff80000000, 0x7fffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S16, several at once)
  tags: [numeric-profile]
  run: |
    fcvtm.fh2sh a0, ->t
    fcvtm.fh2sh a1, ->t
    fcvtm.fh2sh a2, ->t
    fcvtm.fh2sh a3, ->t
    fcvtm.fh2sh a4, ->u
    fcvtm.fh2sh a5, ->u
    fcvtm.fh2sh a6, ->u
    fcvtm.fh2sh a7, ->u
  cases:
  - name: "FP16 to S16: 0, and 6 more"
    given: {a0: 0xd0000, a1: 0xe8000, a2: 0x44000, a3: 0xc3c00, a4: 0xac000, a5: 0x2bc00, a6: 0x5f800}
    run: fcvtm.fh2sh a0, ->t; fcvtm.fh2sh a1, ->t; fcvtm.fh2sh a2, ->t; fcvtm.fh2sh a3, ->t; fcvtm.fh2sh a4, ->u; fcvtm.fh2sh a5, ->u; fcvtm.fh2sh a6, ->u
    expect: {t: [1, 2, 0, 0], u: [0xffffffffffff8000, -1, -2]}
  - name: "FP16 to S16: tiny, and 7 more"
    given: {a0: 1, a1: 0xb8001, a2: 0x13e00, a3: 0xdbe00, a4: 0x137ff, a5: 0x13800, a6: 0xe3801, a7: 0xf4001}
  - name: "FP16 to S16: even GRS 100, and 7 more"
    given: {a0: 0x94100, a1: 0xa4101, a2: 0x83dff, a3: 0xe3e00, a4: 0xb3e01, a5: 0xdb7ff, a6: 0x2b800, a7: 0x5b801}
    expect: {t: [1, 1, 2, 2], u: [-1, -1, -1, 1], flags: inexact}
  - name: "FP16 to S16: minus even GRS 001, and 5 more"
    given: {a0: 0xac001, a1: 0x2c100, a2: 0x7c101, a3: 0x3bdff, a4: 0x8be00, a5: 0xebe01}
    run: fcvtm.fh2sh a0, ->t; fcvtm.fh2sh a1, ->t; fcvtm.fh2sh a2, ->t; fcvtm.fh2sh a3, ->t; fcvtm.fh2sh a4, ->u; fcvtm.fh2sh a5, ->u
    expect: {t: [-2, -3, -3, -3], u: [-2, -2], flags: inexact}
  - name: "FP16 to S16: inf, and 3 more"
    given: {a0: 0x27c00, a1: 0x5fc00, a2: 0x7fe01, a3: 0x7c01}
    run: fcvtm.fh2sh a0, ->t; fcvtm.fh2sh a1, ->t; fcvtm.fh2sh a2, ->t; fcvtm.fh2sh a3, ->t
    expect: {t: [0, 0, 0xffffffffffff8000, 0x7fff], flags: invalid}
  - name: "FP16 to S16: a step past the greatest, and 2 more"
    given: {a0: 0x77800, a1: 0x97801, a2: 0xbf801}
    run: fcvtm.fh2sh a0, ->t; fcvtm.fh2sh a1, ->t; fcvtm.fh2sh a2, ->t
    expect: {t: [0x7fe0, 0xffffffffffff8020, 0xffffffffffff8000], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP16 to S8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP16 to S8: 0, and 7 more"
    given: {a0: 0xf0000, a1: 0x48000, a2: 0x14000, a3: 0x13c00, a4: 0xc57f0, a5: 0x8c000, a6: 0x1bc00, a7: 0xcd800}
    expect: {t: [1, 2, 0, 0], u: [-128, -1, -2, 127]}
  - name: "FP16 to S8: tiny, and 7 more"
    given: {a0: 0x30001, a1: 0x58001, a2: 0x13e00, a3: 0x8be00, a4: 0xb37ff, a5: 0x73800, a6: 0xc3801, a7: 0x14001}
  - name: "FP16 to S8: even GRS 100, and 7 more"
    given: {a0: 0x14100, a1: 0x64101, a2: 0x73dff, a3: 0x13e00, a4: 0xd3e01, a5: 0x457f7, a6: 0x57f8, a7: 0x857f9}
    expect: {t: [1, 1, 2, 2], u: [127, 127, 127, 1], flags: inexact}
  - name: "FP16 to S8: minus zero and under half, and 7 more"
    given: {a0: 0xfb7ff, a1: 0x8b800, a2: 0x7b801, a3: 0xdc001, a4: 0xec100, a5: 0x2c101, a6: 0xbdff, a7: 0xcbe00}
    expect: {t: [-3, -1, -1, -1], u: [-2, -2, -3, -3], flags: inexact}
  - name: "FP16 to S8: minus odd GRS 101"
    given: {a0: 0x3be01}
    run: fcvtm.fh2sb a0, ->t
    expect: {t: [-2], flags: inexact}
  - name: "FP16 to S8: inf, and 3 more"
    given: {a0: 0xf7c00, a1: 0xafc00, a2: 0xdfe01, a3: 0x87c01}
    run: fcvtm.fh2sb a0, ->t; fcvtm.fh2sb a1, ->t; fcvtm.fh2sb a2, ->t; fcvtm.fh2sb a3, ->t
    expect: {t: [0, 0, -128, 127], flags: invalid}
  - name: "FP16 to S8: a step past the greatest, and 6 more"
    given: {a0: 0x55800, a1: 0xf580c, a2: 0x9d803, a3: 0xed804, a4: 0xbd805, a5: 0x7d808, a6: 0xfd814}
    run: fcvtm.fh2sb a0, ->t; fcvtm.fh2sb a1, ->t; fcvtm.fh2sb a2, ->t; fcvtm.fh2sb a3, ->t; fcvtm.fh2sb a4, ->u; fcvtm.fh2sb a5, ->u; fcvtm.fh2sb a6, ->u
    expect: {t: [127, 127, -127, -128], u: [125, 127, 127], flags: overflow inexact}
- rule: Each type code chooses among four widths (E4M3 to U64, several at once)
  tags: [numeric-profile]
  run: |
    fcvtm.fb2ud a0, ->t
    fcvtm.fb2ud a1, ->t
    fcvtm.fb2ud a2, ->t
    fcvtm.fb2ud a3, ->t
    fcvtm.fb2ud a4, ->u
    fcvtm.fb2ud a5, ->u
    fcvtm.fb2ud a6, ->u
    fcvtm.fb2ud a7, ->u
  cases:
  - name: "E4M3 to U64: 0, and 3 more"
    given: {a0: 0xf00, a1: 0xd80, a2: 0xb40, a3: 0x638}
    run: fcvtm.fb2ud a0, ->t; fcvtm.fb2ud a1, ->t; fcvtm.fb2ud a2, ->t; fcvtm.fb2ud a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U64: tiny, and 7 more"
    given: {a0: 0x201, a1: 0xf3c, a2: 47, a3: 48, a4: 0x631, a5: 0xf42, a6: 0x83b, a7: 0x93c}
    expect: {t: [0, 0, 1, 0], u: [1, 1, 2, 0], flags: inexact}
  - name: "E4M3 to U64: odd GRS 101"
    given: {a0: 0x73d}
    run: fcvtm.fb2ud a0, ->t
    expect: {t: [1], flags: inexact}
  - name: "E4M3 to U64: -tiny, and 7 more"
    given: {a0: 0xb81, a1: 0xbbc, a2: 0x5af, a3: 0x2b0, a4: 0x6b1, a5: 0x2af, a6: 0x2b0, a7: 0xab1}
    expect: {t: [-1, -1, -2, -1], u: [-1, -1, -1, -1], flags: overflow inexact}
  - name: "E4M3 to U64: minus a step past the greatest, and 1 more"
    given: {a0: 0x2b8, a1: 0xec2}
    run: fcvtm.fb2ud a0, ->t; fcvtm.fb2ud a1, ->t
    expect: {t: [-3, -1], flags: overflow inexact}
  - name: "E4M3 to U64: -nan"
    given: {a0: 0x3ff}
    run: fcvtm.fb2ud a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to U32, several at once)
  tags: [numeric-profile]
  run: |
    fcvtm.fb2uw a0, ->t
    fcvtm.fb2uw a1, ->t
    fcvtm.fb2uw a2, ->t
    fcvtm.fb2uw a3, ->t
    fcvtm.fb2uw a4, ->u
    fcvtm.fb2uw a5, ->u
    fcvtm.fb2uw a6, ->u
    fcvtm.fb2uw a7, ->u
  cases:
  - name: "E4M3 to U32: 0, and 3 more"
    given: {a0: 0xf00, a1: 0x480, a2: 0xd40, a3: 0xd38}
    run: fcvtm.fb2uw a0, ->t; fcvtm.fb2uw a1, ->t; fcvtm.fb2uw a2, ->t; fcvtm.fb2uw a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U32: tiny, and 7 more"
    given: {a0: 0xf01, a1: 0xb3c, a2: 0x12f, a3: 48, a4: 0x631, a5: 0x242, a6: 0x13b, a7: 0x63c}
    expect: {t: [0, 0, 1, 0], u: [1, 1, 2, 0], flags: inexact}
  - name: "E4M3 to U32: odd GRS 101"
    given: {a0: 0xe3d}
    run: fcvtm.fb2uw a0, ->t
    expect: {t: [1], flags: inexact}
  - name: "E4M3 to U32: -tiny, and 7 more"
    given: {a0: 0x81, a1: 0x7bc, a2: 0xcaf, a3: 0x2b0, a4: 0xdb1, a5: 0x7af, a6: 0x4b0, a7: 0xb1}
    expect: {t: [0xffffffff, 0xffffffff, 0xfffffffe, 0xffffffff], u: [0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff], flags: overflow inexact}
  - name: "E4M3 to U32: minus a step past the greatest, and 1 more"
    given: {a0: 0xb8, a1: 0xc2}
    run: fcvtm.fb2uw a0, ->t; fcvtm.fb2uw a1, ->t
    expect: {t: [0xfffffffd, 0xffffffff], flags: overflow inexact}
  - name: "E4M3 to U32: -nan"
    given: {a0: 0x7ff}
    run: fcvtm.fb2uw a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to U16, several at once)
  tags: [numeric-profile]
  run: |
    fcvtm.fb2uh a0, ->t
    fcvtm.fb2uh a1, ->t
    fcvtm.fb2uh a2, ->t
    fcvtm.fb2uh a3, ->t
    fcvtm.fb2uh a4, ->u
    fcvtm.fb2uh a5, ->u
    fcvtm.fb2uh a6, ->u
    fcvtm.fb2uh a7, ->u
  cases:
  - name: "E4M3 to U16: 0, and 3 more"
    given: {a0: 0x700, a1: 0xb80, a2: 0xd40, a3: 0xf38}
    run: fcvtm.fb2uh a0, ->t; fcvtm.fb2uh a1, ->t; fcvtm.fb2uh a2, ->t; fcvtm.fb2uh a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U16: tiny, and 7 more"
    given: {a0: 0x701, a1: 0xb3c, a2: 0x72f, a3: 0xd30, a4: 0x331, a5: 0xe42, a6: 0x63b, a7: 0x43c}
    expect: {t: [0, 0, 1, 0], u: [1, 1, 2, 0], flags: inexact}
  - name: "E4M3 to U16: odd GRS 101"
    given: {a0: 0xa3d}
    run: fcvtm.fb2uh a0, ->t
    expect: {t: [1], flags: inexact}
  - name: "E4M3 to U16: -tiny, and 7 more"
    given: {a0: 0x581, a1: 0xcbc, a2: 0x4af, a3: 0x4b0, a4: 0xbb1, a5: 0x7af, a6: 0x1b0, a7: 0x5b1}
    expect: {t: [0xffff, 0xffff, 0xfffe, 0xffff], u: [0xffff, 0xffff, 0xffff, 0xffff], flags: overflow inexact}
  - name: "E4M3 to U16: minus a step past the greatest, and 1 more"
    given: {a0: 0x3b8, a1: 0x5c2}
    run: fcvtm.fb2uh a0, ->t; fcvtm.fb2uh a1, ->t
    expect: {t: [0xfffd, 0xffff], flags: overflow inexact}
  - name: "E4M3 to U16: -nan"
    given: {a0: 0xfff}
    run: fcvtm.fb2uh a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to U8, several at once)
  tags: [numeric-profile]
  run: fcvtm.fb2ub a0, ->t; fcvtm.fb2ub a1, ->t; fcvtm.fb2ub a2, ->t; fcvtm.fb2ub a3, ->t
  cases:
  - name: "E4M3 to U8: 0, and 3 more"
    given: {a0: 0x600, a1: 0xe80, a2: 0x740, a3: 0x138}
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U8: tiny, and 7 more"
    given: {a0: 0x101, a1: 0x23c, a2: 0xc2f, a3: 0x530, a4: 0xf31, a5: 0x142, a6: 0x13b, a7: 0xb3c}
    run: &run7 |
      fcvtm.fb2ub a0, ->t
      fcvtm.fb2ub a1, ->t
      fcvtm.fb2ub a2, ->t
      fcvtm.fb2ub a3, ->t
      fcvtm.fb2ub a4, ->u
      fcvtm.fb2ub a5, ->u
      fcvtm.fb2ub a6, ->u
      fcvtm.fb2ub a7, ->u
    expect: {t: [0, 0, 1, 0], u: [1, 1, 2, 0], flags: inexact}
  - name: "E4M3 to U8: odd GRS 101"
    given: {a0: 0xd3d}
    run: fcvtm.fb2ub a0, ->t
    expect: {t: [1], flags: inexact}
  - name: "E4M3 to U8: -tiny, and 7 more"
    given: {a0: 0xc81, a1: 0xabc, a2: 0x378, a3: 0xb79, a4: 0xcaf, a5: 0x1b0, a6: 0xab1, a7: 0x3af}
    run: *run7
    expect: {t: [32, 0, 0xfe, 0xff], u: [0xff, 0xff, 0xff, 0xff], flags: overflow inexact}
  - name: "E4M3 to U8: minus the greatest and half, and 3 more"
    given: {a0: 0x9b0, a1: 0xcb1, a2: 0x8b8, a3: 0x7c2}
    expect: {t: [0xfd, 0xff, 0xff, 0xff], flags: overflow inexact}
  - name: "E4M3 to U8: -nan"
    given: {a0: 0x3ff}
    run: fcvtm.fb2ub a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S64, several at once)
  tags: [numeric-profile]
  run: |
    fcvtm.fb2sd a0, ->t
    fcvtm.fb2sd a1, ->t
    fcvtm.fb2sd a2, ->t
    fcvtm.fb2sd a3, ->t
    fcvtm.fb2sd a4, ->u
    fcvtm.fb2sd a5, ->u
    fcvtm.fb2sd a6, ->u
    fcvtm.fb2sd a7, ->u
  cases:
  - name: "E4M3 to S64: 0, and 5 more"
    given: {a0: 0x400, a1: 0x280, a2: 0x940, a3: 0xe38, a4: 0xec0, a5: 0x6b8}
    run: fcvtm.fb2sd a0, ->t; fcvtm.fb2sd a1, ->t; fcvtm.fb2sd a2, ->t; fcvtm.fb2sd a3, ->t; fcvtm.fb2sd a4, ->u; fcvtm.fb2sd a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S64: tiny, and 7 more"
    given: {a0: 0x901, a1: 0x781, a2: 0x23c, a3: 0xbbc, a4: 0xd2f, a5: 0xb30, a6: 0x631, a7: 0x842}
  - name: "E4M3 to S64: odd GRS 011, and 7 more"
    given: {a0: 0xb3b, a1: 60, a2: 0x63d, a3: 0xaf, a4: 0xab0, a5: 0xb1, a6: 0xcc2, a7: 0x7bb}
    expect: {t: [-1, 1, 1, 1], u: [-2, -3, -1, -1], flags: inexact}
  - name: "E4M3 to S64: minus odd GRS 100, and 1 more"
    given: {a0: 0x3bc, a1: 0xebd}
    run: fcvtm.fb2sd a0, ->t; fcvtm.fb2sd a1, ->t
    expect: {t: [-2, -2], flags: inexact}
  - name: "E4M3 to S64: -nan"
    given: {a0: 0xcff}
    run: fcvtm.fb2sd a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S32, several at once)
  tags: [numeric-profile]
  run: |
    fcvtm.fb2sw a0, ->t
    fcvtm.fb2sw a1, ->t
    fcvtm.fb2sw a2, ->t
    fcvtm.fb2sw a3, ->t
    fcvtm.fb2sw a4, ->u
    fcvtm.fb2sw a5, ->u
    fcvtm.fb2sw a6, ->u
    fcvtm.fb2sw a7, ->u
  cases:
  - name: "E4M3 to S32: 0, and 5 more"
    given: {a1: 0x980, a2: 0x840, a3: 0x738, a4: 0xbc0, a5: 0x5b8}
    run: fcvtm.fb2sw a0, ->t; fcvtm.fb2sw a1, ->t; fcvtm.fb2sw a2, ->t; fcvtm.fb2sw a3, ->t; fcvtm.fb2sw a4, ->u; fcvtm.fb2sw a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S32: tiny, and 7 more"
    given: {a0: 0xa01, a1: 0x81, a2: 0xd3c, a3: 0x4bc, a4: 0x92f, a5: 0xa30, a6: 0x431, a7: 0x442}
  - name: "E4M3 to S32: odd GRS 011, and 7 more"
    given: {a0: 0x93b, a1: 0x73c, a2: 0x13d, a3: 0x7af, a4: 0xeb0, a5: 0xcb1, a6: 0x9c2, a7: 0x5bb}
    expect: {t: [-1, 1, 1, 1], u: [-2, -3, -1, -1], flags: inexact}
  - name: "E4M3 to S32: minus odd GRS 100, and 1 more"
    given: {a0: 0x2bc, a1: 0x6bd}
    run: fcvtm.fb2sw a0, ->t; fcvtm.fb2sw a1, ->t
    expect: {t: [-2, -2], flags: inexact}
  - name: "E4M3 to S32: -nan"
    given: {a0: 0xbff}
    run: fcvtm.fb2sw a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S16, several at once)
  tags: [numeric-profile]
  run: |
    fcvtm.fb2sh a0, ->t
    fcvtm.fb2sh a1, ->t
    fcvtm.fb2sh a2, ->t
    fcvtm.fb2sh a3, ->t
    fcvtm.fb2sh a4, ->u
    fcvtm.fb2sh a5, ->u
    fcvtm.fb2sh a6, ->u
    fcvtm.fb2sh a7, ->u
  cases:
  - name: "E4M3 to S16: 0, and 5 more"
    given: {a0: 0xa00, a1: 0xb80, a2: 0xd40, a3: 0x638, a4: 0x4c0, a5: 0x3b8}
    run: fcvtm.fb2sh a0, ->t; fcvtm.fb2sh a1, ->t; fcvtm.fb2sh a2, ->t; fcvtm.fb2sh a3, ->t; fcvtm.fb2sh a4, ->u; fcvtm.fb2sh a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S16: tiny, and 7 more"
    given: {a0: 0x501, a1: 0xc81, a2: 0xd3c, a3: 0xfbc, a4: 0x72f, a5: 0x430, a6: 0x531, a7: 0x542}
  - name: "E4M3 to S16: odd GRS 011, and 7 more"
    given: {a0: 0xa3b, a1: 0x13c, a2: 0x73d, a3: 0xdaf, a4: 0x3b0, a5: 0x4b1, a6: 0xac2, a7: 0x5bb}
    expect: {t: [-1, 1, 1, 1], u: [-2, -3, -1, -1], flags: inexact}
  - name: "E4M3 to S16: minus odd GRS 100, and 1 more"
    given: {a0: 0xebc, a1: 0x9bd}
    run: fcvtm.fb2sh a0, ->t; fcvtm.fb2sh a1, ->t
    expect: {t: [-2, -2], flags: inexact}
  - name: "E4M3 to S16: -nan"
    given: {a0: 0xaff}
    run: fcvtm.fb2sh a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S8, several at once)
  tags: [numeric-profile]
  run: |
    fcvtm.fb2sb a0, ->t
    fcvtm.fb2sb a1, ->t
    fcvtm.fb2sb a2, ->t
    fcvtm.fb2sb a3, ->t
    fcvtm.fb2sb a4, ->u
    fcvtm.fb2sb a5, ->u
    fcvtm.fb2sb a6, ->u
    fcvtm.fb2sb a7, ->u
  cases:
  - name: "E4M3 to S8: 0, and 6 more"
    given: {a1: 0xb80, a2: 0x540, a3: 0x238, a4: 0x7c0, a5: 0xb8, a6: 0x7f0}
    run: fcvtm.fb2sb a0, ->t; fcvtm.fb2sb a1, ->t; fcvtm.fb2sb a2, ->t; fcvtm.fb2sb a3, ->t; fcvtm.fb2sb a4, ->u; fcvtm.fb2sb a5, ->u; fcvtm.fb2sb a6, ->u
    expect: {t: [1, 2, 0, 0], u: [-128, -1, -2]}
  - name: "E4M3 to S8: tiny, and 7 more"
    given: {a0: 0x501, a1: 0x981, a2: 0xb3c, a3: 0x9bc, a4: 47, a5: 48, a6: 49, a7: 0x242}
  - name: "E4M3 to S8: odd GRS 011, and 7 more"
    given: {a0: 0xe3b, a1: 0xd3c, a2: 0x93d, a3: 0x7af, a4: 0xdb0, a5: 0x6b1, a6: 0x7c2, a7: 0x8bb}
    expect: {t: [-1, 1, 1, 1], u: [-2, -3, -1, -1], flags: inexact}
  - name: "E4M3 to S8: minus odd GRS 100, and 1 more"
    given: {a0: 0x2bc, a1: 0xebd}
    run: fcvtm.fb2sb a0, ->t; fcvtm.fb2sb a1, ->t
    expect: {t: [-2, -2], flags: inexact}
  - name: "E4M3 to S8: -nan"
    given: {a0: 0xcff}
    run: fcvtm.fb2sb a0, ->t
    expect: {t: [0], flags: invalid}
  - name: "E4M3 to S8: a step past the greatest, and 2 more"
    given: {a0: 0x970, a1: 0xc71, a2: 0xff1}
    run: fcvtm.fb2sb a0, ->t; fcvtm.fb2sb a1, ->t; fcvtm.fb2sb a2, ->t
    expect: {t: [112, -112, -128], flags: overflow inexact}
