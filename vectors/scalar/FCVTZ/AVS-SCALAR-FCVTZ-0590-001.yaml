id: AVS-SCALAR-FCVTZ-0590-001
summary: FCVTZ in 0.59.0
instruction: FCVTZ
origin: avs fill, with the model's results
from: 0.59.0
run: |
  fcvtz.fh2sb a0, ->t
  fcvtz.fh2sb a1, ->t
  fcvtz.fh2sb a2, ->t
  fcvtz.fh2sb a3, ->t
  fcvtz.fh2sb a4, ->u
  fcvtz.fh2sb a5, ->u
  fcvtz.fh2sb a6, ->u
  fcvtz.fh2sb a7, ->u
expect: {t: [-1, 1, 0, 0], u: [2, 0, 0, 0], flags: inexact}
cases:
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: DstType of 8
    given: {a0: 0x3ffdfd6ca8420bf7}
    run: 0x400151eb
  - name: DstType of 9
    given: {a0: 0x41186ee8}
    run: 0x4a0151eb
  - name: DstType of 10
    given: {a0: 0xc18bdcff}
    run: 0x520151eb
  - name: DstType of 11
    given: {a0: 0x423cc0c5}
    run: 0x5a0151eb
  - name: DstType of 12
    given: {a0: 0x40a00000}
    run: 0x620151eb
  - name: DstType of 13
    given: {a0: 0xbf800000}
    run: 0x6a0151eb
  - name: DstType of 14
    given: {a0: 0xbff0000000000000}
    run: 0x700151eb
- rule: Each type code chooses among four widths (FP64 to U64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U64: -1.5, and 4 more"
    given: {a0: 0xbff8000000000000, a1: 0x43f0000000000000, a2: 0x43f0000000000001, a3: 0xbff0000000000000, a4: 0xc004000000000000}
    run: fcvtz.fd2ud a0, ->t; fcvtz.fd2ud a1, ->t; fcvtz.fd2ud a2, ->t; fcvtz.fd2ud a3, ->t; fcvtz.fd2ud a4, ->u
    expect: {t: [-1, 0x1000, 0, -1], u: [-2], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U32: -1.5, and 4 more"
    given: {a0: 0xbff8000000000000, a1: 0x41f0000000000000, a2: 0x41f0000000180000, a3: 0xbff0000000000000, a4: 0xc004000000000000}
    run: fcvtz.fd2uw a0, ->t; fcvtz.fd2uw a1, ->t; fcvtz.fd2uw a2, ->t; fcvtz.fd2uw a3, ->t; fcvtz.fd2uw a4, ->u
    expect: {t: [0xffffffff, 1, 0, 0xffffffff], u: [0xfffffffe], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U16: -1.5, and 4 more"
    given: {a0: 0xbff8000000000000, a1: 0x40f0000000000000, a2: 0x40f0001800000000, a3: 0xbff0000000000000, a4: 0xc004000000000000}
    run: fcvtz.fd2uh a0, ->t; fcvtz.fd2uh a1, ->t; fcvtz.fd2uh a2, ->t; fcvtz.fd2uh a3, ->t; fcvtz.fd2uh a4, ->u
    expect: {t: [0xffff, 1, 0, 0xffff], u: [0xfffe], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U8: -1.5, and 4 more"
    given: {a0: 0xbff8000000000000, a1: 0x4070000000000000, a2: 0x4070180000000000, a3: 0xbff0000000000000, a4: 0xc004000000000000}
    run: fcvtz.fd2ub a0, ->t; fcvtz.fd2ub a1, ->t; fcvtz.fd2ub a2, ->t; fcvtz.fd2ub a3, ->t; fcvtz.fd2ub a4, ->u
    expect: {t: [0xff, 1, 0, 0xff], u: [0xfe], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S64: a step past the greatest, and 2 more"
    given: {a0: 0x43e0000000000000, a1: 0x43e0000000000001, a2: 0xc3e0000000000001}
    run: fcvtz.fd2sd a0, ->t; fcvtz.fd2sd a1, ->t; fcvtz.fd2sd a2, ->t
    expect: {t: [0x7ffffffffffff800, 0x8000000000000800, 0x8000000000000000], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S32: a step past the greatest, and 3 more"
    given: {a0: 0x41e0000000000000, a1: 0x41e0000000300000, a2: 0xc1e0000000200000, a3: 0xc1e0000000500000}
    run: fcvtz.fd2sw a0, ->t; fcvtz.fd2sw a1, ->t; fcvtz.fd2sw a2, ->t; fcvtz.fd2sw a3, ->t
    expect: {t: [0x7ffffffe, 0x7fffffff, 0xffffffff80000001, 0xffffffff80000000], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S16: a step past the greatest, and 3 more"
    given: {a0: 0x40e0000000000000, a1: 0x40e0003000000000, a2: 0xc0e0002000000000, a3: 0xc0e0005000000000}
    run: fcvtz.fd2sh a0, ->t; fcvtz.fd2sh a1, ->t; fcvtz.fd2sh a2, ->t; fcvtz.fd2sh a3, ->t
    expect: {t: [0x7ffe, 0x7fff, 0xffffffffffff8001, 0xffffffffffff8000], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S8: a step past the greatest, and 3 more"
    given: {a0: 0x4060000000000000, a1: 0x4060300000000000, a2: 0xc060200000000000, a3: 0xc060500000000000}
    run: fcvtz.fd2sb a0, ->t; fcvtz.fd2sb a1, ->t; fcvtz.fd2sb a2, ->t; fcvtz.fd2sb a3, ->t
    expect: {t: [126, 127, -127, -128], flags: overflow inexact}
- rule: A NaN gives 0 and an infinity an end of the range, and both are invalid; a number wraps, and overflows
  tags: [numeric-profile]
  given: {a0: 0x7fc00001}
  expect: {t: [0x4000000000000000], flags: overflow inexact}
  cases:
  - name: "FP32 to U64: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtz.fs2ud a0, ->t; fcvtz.fs2ud a1, ->t; fcvtz.fs2ud a2, ->t
    expect: {t: [0, -1, 0], flags: invalid}
  - name: "FP32 to U64: just 23058430092136939520"
    given: {a0: 0x5fa00000}
    run: fcvtz.fs2ud a0, ->t
  - name: "FP32 to U32: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtz.fs2uw a0, ->t; fcvtz.fs2uw a1, ->t; fcvtz.fs2uw a2, ->t
    expect: {t: [0, 0xffffffff, 0], flags: invalid}
  - name: "FP32 to U32: just 5368709120"
    given: {a0: 0x4fa00000}
    run: fcvtz.fs2uw a0, ->t
    expect: {t: [0x40000000], flags: overflow inexact}
  - name: "FP32 to U16: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtz.fs2uh a0, ->t; fcvtz.fs2uh a1, ->t; fcvtz.fs2uh a2, ->t
    expect: {t: [0, 0xffff, 0], flags: invalid}
  - name: "FP32 to U16: just 81920"
    given: {a0: 0x47a00000}
    run: fcvtz.fs2uh a0, ->t
    expect: {t: [0x4000], flags: overflow inexact}
  - name: "FP32 to U8: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtz.fs2ub a0, ->t; fcvtz.fs2ub a1, ->t; fcvtz.fs2ub a2, ->t
    expect: {t: [0, 0xff, 0], flags: invalid}
  - name: "FP32 to U8: just 320"
    given: {a0: 0x43a00000}
    run: fcvtz.fs2ub a0, ->t
    expect: {t: [64], flags: overflow inexact}
  - name: "FP32 to S64: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtz.fs2sd a0, ->t; fcvtz.fs2sd a1, ->t; fcvtz.fs2sd a2, ->t
    expect: {t: [0x8000000000000000, 0x7fffffffffffffff, 0], flags: invalid}
  - name: "FP32 to S64: just 23058430092136939520"
    given: {a0: 0x5fa00000}
    run: fcvtz.fs2sd a0, ->t
  - name: "FP32 to S32: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtz.fs2sw a0, ->t; fcvtz.fs2sw a1, ->t; fcvtz.fs2sw a2, ->t
    expect: {t: [0xffffffff80000000, 0x7fffffff, 0], flags: invalid}
  - name: "FP32 to S32: just 5368709120"
    given: {a0: 0x4fa00000}
    run: fcvtz.fs2sw a0, ->t
    expect: {t: [0x40000000], flags: overflow inexact}
  - name: "FP32 to S16: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtz.fs2sh a0, ->t; fcvtz.fs2sh a1, ->t; fcvtz.fs2sh a2, ->t
    expect: {t: [0xffffffffffff8000, 0x7fff, 0], flags: invalid}
  - name: "FP32 to S16: just 81920"
    given: {a0: 0x47a00000}
    run: fcvtz.fs2sh a0, ->t
    expect: {t: [0x4000], flags: overflow inexact}
  - name: "FP32 to S8: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtz.fs2sb a0, ->t; fcvtz.fs2sb a1, ->t; fcvtz.fs2sb a2, ->t
    expect: {t: [-128, 127, 0], flags: invalid}
  - name: "FP32 to S8: just 320"
    given: {a0: 0x43a00000}
    run: fcvtz.fs2sb a0, ->t
    expect: {t: [64], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP16 to U64, several at once)
  tags: [numeric-profile]
  run: fcvtz.fh2ud a0, ->t; fcvtz.fh2ud a1, ->t; fcvtz.fh2ud a2, ->t; fcvtz.fh2ud a3, ->t
  cases:
  - name: "FP16 to U64: 0, and 3 more"
    given: {a0: 0xd0000, a1: 0x68000, a2: 0x64000, a3: 0x3c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U64: tiny, and 7 more"
    given: {a0: 0x80001, a1: 0x88001, a2: 0x53e00, a3: 0x537ff, a4: 0xa3800, a5: 0x73801, a6: 0x4001, a7: 0x14100}
    run: &run1 |
      fcvtz.fh2ud a0, ->t
      fcvtz.fh2ud a1, ->t
      fcvtz.fh2ud a2, ->t
      fcvtz.fh2ud a3, ->t
      fcvtz.fh2ud a4, ->u
      fcvtz.fh2ud a5, ->u
      fcvtz.fh2ud a6, ->u
      fcvtz.fh2ud a7, ->u
    expect: {t: [0, 1, 0, 0], u: [2, 2, 0, 0], flags: inexact}
  - name: "FP16 to U64: even GRS 101, and 7 more"
    given: {a0: 0xb4101, a1: 0x73dff, a2: 0xc3e00, a3: 0xc3e01, a4: 0xdb7ff, a5: 0xcb800, a6: 0x6b801, a7: 0xbb7ff}
    run: *run1
    expect: {t: [1, 1, 1, 2], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP16 to U64: minus the greatest and half, and 1 more"
    given: {a0: 0x8b800, a1: 0xbb801}
    run: fcvtz.fh2ud a0, ->t; fcvtz.fh2ud a1, ->t
    expect: {t: [0, 0], flags: inexact}
  - name: "FP16 to U64: -1.5, and 2 more"
    given: {a0: 0xbbe00, a1: 0xcbc00, a2: 0xbc100}
    run: fcvtz.fh2ud a0, ->t; fcvtz.fh2ud a1, ->t; fcvtz.fh2ud a2, ->t
    expect: {t: [-2, -1, -1], flags: overflow inexact}
  - name: "FP16 to U64: inf, and 3 more"
    given: {a0: 0xd7c00, a1: 0x8fc00, a2: 0xdfe01, a3: 0xc7c01}
    expect: {t: [0, 0, 0, -1], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U32, several at once)
  tags: [numeric-profile]
  run: fcvtz.fh2uw a0, ->t; fcvtz.fh2uw a1, ->t; fcvtz.fh2uw a2, ->t; fcvtz.fh2uw a3, ->t
  cases:
  - name: "FP16 to U32: 0, and 3 more"
    given: {a1: 0xf8000, a2: 0xb4000, a3: 0x53c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U32: tiny, and 7 more"
    given: {a0: 0x90001, a1: 0xf8001, a2: 0x33e00, a3: 0x537ff, a4: 0x73800, a5: 0xa3801, a6: 0xd4001, a7: 0x54100}
    run: &run2 |
      fcvtz.fh2uw a0, ->t
      fcvtz.fh2uw a1, ->t
      fcvtz.fh2uw a2, ->t
      fcvtz.fh2uw a3, ->t
      fcvtz.fh2uw a4, ->u
      fcvtz.fh2uw a5, ->u
      fcvtz.fh2uw a6, ->u
      fcvtz.fh2uw a7, ->u
    expect: {t: [0, 1, 0, 0], u: [2, 2, 0, 0], flags: inexact}
  - name: "FP16 to U32: even GRS 101, and 7 more"
    given: {a0: 0xc4101, a1: 0xa3dff, a2: 0x13e00, a3: 0x63e01, a4: 0xab7ff, a5: 0xdb800, a6: 0xb801, a7: 0x4b7ff}
    run: *run2
    expect: {t: [1, 1, 1, 2], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP16 to U32: minus the greatest and half, and 1 more"
    given: {a0: 0xcb800, a1: 0xfb801}
    run: fcvtz.fh2uw a0, ->t; fcvtz.fh2uw a1, ->t
    expect: {t: [0, 0], flags: inexact}
  - name: "FP16 to U32: -1.5, and 2 more"
    given: {a0: 0xebe00, a1: 0x3bc00, a2: 0x7c100}
    run: fcvtz.fh2uw a0, ->t; fcvtz.fh2uw a1, ->t; fcvtz.fh2uw a2, ->t
    expect: {t: [0xfffffffe, 0xffffffff, 0xffffffff], flags: overflow inexact}
  - name: "FP16 to U32: inf, and 3 more"
    given: {a0: 0x47c00, a1: 0x3fc00, a2: 0x6fe01, a3: 0x57c01}
    expect: {t: [0, 0, 0, 0xffffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U16, several at once)
  tags: [numeric-profile]
  run: fcvtz.fh2uh a0, ->t; fcvtz.fh2uh a1, ->t; fcvtz.fh2uh a2, ->t; fcvtz.fh2uh a3, ->t
  cases:
  - name: "FP16 to U16: 0, and 3 more"
    given: {a0: 0x90000, a1: 0x38000, a2: 0x64000, a3: 0x63c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U16: tiny, and 7 more"
    given: {a0: 0x70001, a1: 0x78001, a2: 0xd3e00, a3: 0x537ff, a4: 0xf3800, a5: 0x3801, a6: 0x34001, a7: 0x34100}
    run: &run3 |
      fcvtz.fh2uh a0, ->t
      fcvtz.fh2uh a1, ->t
      fcvtz.fh2uh a2, ->t
      fcvtz.fh2uh a3, ->t
      fcvtz.fh2uh a4, ->u
      fcvtz.fh2uh a5, ->u
      fcvtz.fh2uh a6, ->u
      fcvtz.fh2uh a7, ->u
    expect: {t: [0, 1, 0, 0], u: [2, 2, 0, 0], flags: inexact}
  - name: "FP16 to U16: even GRS 101, and 7 more"
    given: {a0: 0xa4101, a1: 0x23dff, a2: 0x33e00, a3: 0xd3e01, a4: 0x7b7ff, a5: 0xfb800, a6: 0x2b801, a7: 0x9b7ff}
    run: *run3
    expect: {t: [1, 1, 1, 2], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP16 to U16: minus the greatest and half, and 1 more"
    given: {a0: 0x5b800, a1: 0x9b801}
    run: fcvtz.fh2uh a0, ->t; fcvtz.fh2uh a1, ->t
    expect: {t: [0, 0], flags: inexact}
  - name: "FP16 to U16: -1.5, and 2 more"
    given: {a0: 0x5be00, a1: 0x1bc00, a2: 0x4c100}
    run: fcvtz.fh2uh a0, ->t; fcvtz.fh2uh a1, ->t; fcvtz.fh2uh a2, ->t
    expect: {t: [0xfffe, 0xffff, 0xffff], flags: overflow inexact}
  - name: "FP16 to U16: inf, and 3 more"
    given: {a0: 0x57c00, a1: 0xfc00, a2: 0x2fe01, a3: 0x77c01}
    expect: {t: [0, 0, 0, 0xffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U8, several at once)
  tags: [numeric-profile]
  run: fcvtz.fh2ub a0, ->t; fcvtz.fh2ub a1, ->t; fcvtz.fh2ub a2, ->t; fcvtz.fh2ub a3, ->t; fcvtz.fh2ub a4, ->u
  cases:
  - name: "FP16 to U8: 0, and 4 more"
    given: {a0: 0x10000, a1: 0x8000, a2: 0x34000, a3: 0x73c00, a4: 0xd5bf8}
    expect: {t: [1, 2, 0, 0], u: [0xff]}
  - name: "FP16 to U8: tiny, and 7 more"
    given: {a0: 0xe0001, a1: 0x18001, a2: 0xc3e00, a3: 0x437ff, a4: 0x63800, a5: 0x63801, a6: 0xf4001, a7: 0x14100}
    run: &run4 |
      fcvtz.fh2ub a0, ->t
      fcvtz.fh2ub a1, ->t
      fcvtz.fh2ub a2, ->t
      fcvtz.fh2ub a3, ->t
      fcvtz.fh2ub a4, ->u
      fcvtz.fh2ub a5, ->u
      fcvtz.fh2ub a6, ->u
      fcvtz.fh2ub a7, ->u
    expect: {t: [0, 1, 0, 0], u: [2, 2, 0, 0], flags: inexact}
  - name: "FP16 to U8: even GRS 101, and 7 more"
    given: {a0: 0x4101, a1: 0x23dff, a2: 0xf3e00, a3: 0xb3e01, a4: 0xd5bfb, a5: 0xa5bfc, a6: 0x25bfd, a7: 0xbb7ff}
    run: *run4
    expect: {t: [1, 1, 1, 2], u: [0, 0xff, 0xff, 0xff], flags: inexact}
  - name: "FP16 to U8: minus zero and half, and 4 more"
    given: {a0: 0x3b800, a1: 0xcb801, a2: 0x4b7ff, a3: 0x4b800, a4: 0xab801}
    expect: {t: [0, 0, 0, 0], u: [0], flags: inexact}
  - name: "FP16 to U8: -1.5, and 4 more"
    given: {a0: 0x4be00, a1: 0x5c00, a2: 0xa5c06, a3: 0xcbc00, a4: 0xbc100}
    expect: {t: [0xff, 1, 0, 0xff], u: [0xfe], flags: overflow inexact}
  - name: "FP16 to U8: inf, and 3 more"
    given: {a0: 0x67c00, a1: 0xefc00, a2: 0x9fe01, a3: 0x57c01}
    run: fcvtz.fh2ub a0, ->t; fcvtz.fh2ub a1, ->t; fcvtz.fh2ub a2, ->t; fcvtz.fh2ub a3, ->t
    expect: {t: [0, 0, 0, 0xff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S64, several at once)
  tags: [numeric-profile]
  run: fcvtz.fh2sd a0, ->t; fcvtz.fh2sd a1, ->t; fcvtz.fh2sd a2, ->t; fcvtz.fh2sd a3, ->t; fcvtz.fh2sd a4, ->u; fcvtz.fh2sd a5, ->u
  cases:
  - name: "FP16 to S64: 0, and 5 more"
    given: {a0: 0xc0000, a1: 0x78000, a2: 0xc4000, a3: 0x93c00, a4: 0x6c000, a5: 0x7bc00}
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "FP16 to S64: tiny, and 7 more"
    given: {a0: 0x50001, a1: 0x28001, a2: 0x53e00, a3: 0x1be00, a4: 0x437ff, a5: 0x73800, a6: 0x13801, a7: 0x94001}
    run: &run5 |
      fcvtz.fh2sd a0, ->t
      fcvtz.fh2sd a1, ->t
      fcvtz.fh2sd a2, ->t
      fcvtz.fh2sd a3, ->t
      fcvtz.fh2sd a4, ->u
      fcvtz.fh2sd a5, ->u
      fcvtz.fh2sd a6, ->u
      fcvtz.fh2sd a7, ->u
  - name: "FP16 to S64: even GRS 100, and 7 more"
    given: {a0: 0x94100, a1: 0x44101, a2: 0x93dff, a3: 0x93e00, a4: 0x13e01, a5: 0x9b7ff, a6: 0x5b800, a7: 0xfb801}
    run: *run5
    expect: {t: [1, 1, 2, 2], u: [0, 0, 0, 1], flags: inexact}
  - name: "FP16 to S64: minus even GRS 001, and 5 more"
    given: {a0: 0x5c001, a1: 0xdc100, a2: 0xac101, a3: 0x8bdff, a4: 0x4be00, a5: 0xfbe01}
    expect: {t: [-1, -2, -2, -2], u: [-1, -1], flags: inexact}
  - name: "FP16 to S64: inf, and 3 more"
    given: {a0: 0x97c00, a1: 0xefc00, a2: 0x5fe01, a3: 0x17c01}
    run: fcvtz.fh2sd a0, ->t; fcvtz.fh2sd a1, ->t; fcvtz.fh2sd a2, ->t; fcvtz.fh2sd a3, ->t
    expect: {t: [0, 0, 0x8000000000000000, 0x7fffffffffffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S32, several at once)
  tags: [numeric-profile]
  run: fcvtz.fh2sw a0, ->t; fcvtz.fh2sw a1, ->t; fcvtz.fh2sw a2, ->t; fcvtz.fh2sw a3, ->t; fcvtz.fh2sw a4, ->u; fcvtz.fh2sw a5, ->u
  cases:
  - name: "FP16 to S32: 0, and 5 more"
    given: {a0: 0x90000, a1: 0x18000, a2: 0x34000, a3: 0x23c00, a4: 0xbc000, a5: 0xfbc00}
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "FP16 to S32: tiny, and 7 more"
    given: {a0: 0x20001, a1: 0xf8001, a2: 0x83e00, a3: 0x9be00, a4: 0xf37ff, a5: 0xe3800, a6: 0xc3801, a7: 0x24001}
    run: &run6 |
      fcvtz.fh2sw a0, ->t
      fcvtz.fh2sw a1, ->t
      fcvtz.fh2sw a2, ->t
      fcvtz.fh2sw a3, ->t
      fcvtz.fh2sw a4, ->u
      fcvtz.fh2sw a5, ->u
      fcvtz.fh2sw a6, ->u
      fcvtz.fh2sw a7, ->u
  - name: "FP16 to S32: even GRS 100, and 7 more"
    given: {a0: 0xf4100, a1: 0x14101, a2: 0x53dff, a3: 0x3e00, a4: 0xd3e01, a5: 0xeb7ff, a6: 0xeb800, a7: 0x5b801}
    run: *run6
    expect: {t: [1, 1, 2, 2], u: [0, 0, 0, 1], flags: inexact}
  - name: "FP16 to S32: minus even GRS 001, and 5 more"
    given: {a0: 0xec001, a1: 0xdc100, a2: 0x4c101, a3: 0x7bdff, a4: 0x3be00, a5: 0xcbe01}
    expect: {t: [-1, -2, -2, -2], u: [-1, -1], flags: inexact}
  - name: "FP16 to S32: inf, and 3 more"
    given: {a0: 0x77c00, a1: 0xefc00, a2: 0xbfe01, a3: 0xa7c01}
    run: fcvtz.fh2sw a0, ->t; fcvtz.fh2sw a1, ->t; fcvtz.fh2sw a2, ->t; fcvtz.fh2sw a3, ->t
    expect: {t: [0, 0, 0xffffffff80000000, 0x7fffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S16, several at once)
  tags: [numeric-profile]
  run: |
    fcvtz.fh2sh a0, ->t
    fcvtz.fh2sh a1, ->t
    fcvtz.fh2sh a2, ->t
    fcvtz.fh2sh a3, ->t
    fcvtz.fh2sh a4, ->u
    fcvtz.fh2sh a5, ->u
    fcvtz.fh2sh a6, ->u
    fcvtz.fh2sh a7, ->u
  cases:
  - name: "FP16 to S16: 0, and 6 more"
    given: {a0: 0x30000, a1: 0x18000, a2: 0xe4000, a3: 0x3c00, a4: 0x3c000, a5: 0xbbc00, a6: 0x5f800}
    run: fcvtz.fh2sh a0, ->t; fcvtz.fh2sh a1, ->t; fcvtz.fh2sh a2, ->t; fcvtz.fh2sh a3, ->t; fcvtz.fh2sh a4, ->u; fcvtz.fh2sh a5, ->u; fcvtz.fh2sh a6, ->u
    expect: {t: [1, 2, 0, 0], u: [0xffffffffffff8000, -1, -2]}
  - name: "FP16 to S16: tiny, and 7 more"
    given: {a0: 0x20001, a1: 0x38001, a2: 0x73e00, a3: 0x3be00, a4: 0x637ff, a5: 0x83800, a6: 0x63801, a7: 0x14001}
  - name: "FP16 to S16: even GRS 100, and 7 more"
    given: {a0: 0x24100, a1: 0x84101, a2: 0x63dff, a3: 0x3e00, a4: 0xd3e01, a5: 0xdb7ff, a6: 0xab800, a7: 0xb801}
    expect: {t: [1, 1, 2, 2], u: [0, 0, 0, 1], flags: inexact}
  - name: "FP16 to S16: minus even GRS 001, and 5 more"
    given: {a0: 0x6c001, a1: 0xec100, a2: 0x6c101, a3: 0xbbdff, a4: 0xcbe00, a5: 0xbe01}
    run: fcvtz.fh2sh a0, ->t; fcvtz.fh2sh a1, ->t; fcvtz.fh2sh a2, ->t; fcvtz.fh2sh a3, ->t; fcvtz.fh2sh a4, ->u; fcvtz.fh2sh a5, ->u
    expect: {t: [-1, -2, -2, -2], u: [-1, -1], flags: inexact}
  - name: "FP16 to S16: inf, and 3 more"
    given: {a0: 0x7c00, a1: 0x1fc00, a2: 0x8fe01, a3: 0x87c01}
    run: fcvtz.fh2sh a0, ->t; fcvtz.fh2sh a1, ->t; fcvtz.fh2sh a2, ->t; fcvtz.fh2sh a3, ->t
    expect: {t: [0, 0, 0xffffffffffff8000, 0x7fff], flags: invalid}
  - name: "FP16 to S16: a step past the greatest, and 2 more"
    given: {a0: 0x67800, a1: 0x47801, a2: 0x4f801}
    run: fcvtz.fh2sh a0, ->t; fcvtz.fh2sh a1, ->t; fcvtz.fh2sh a2, ->t
    expect: {t: [0x7fe0, 0xffffffffffff8020, 0xffffffffffff8000], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP16 to S8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP16 to S8: 0, and 7 more"
    given: {a0: 0xb0000, a1: 0x68000, a2: 0x14000, a3: 0x63c00, a4: 0xd57f0, a5: 0x3c000, a6: 0x3bc00, a7: 0x5d800}
    expect: {t: [1, 2, 0, 0], u: [-128, -1, -2, 127]}
  - name: "FP16 to S8: tiny, and 7 more"
    given: {a0: 0x30001, a1: 0xf8001, a2: 0x73e00, a3: 0x9be00, a4: 0xa37ff, a5: 0x23800, a6: 0xa3801, a7: 0x74001}
  - name: "FP16 to S8: even GRS 100, and 7 more"
    given: {a0: 0xd4100, a1: 0x14101, a2: 0x83dff, a3: 0xe3e00, a4: 0x73e01, a5: 0xb57f7, a6: 0xd57f8, a7: 0x757f9}
    expect: {t: [1, 1, 2, 2], u: [127, 127, 127, 1], flags: inexact}
  - name: "FP16 to S8: minus zero and under half, and 7 more"
    given: {a0: 0x5b7ff, a1: 0x9b800, a2: 0x2b801, a3: 0x7c001, a4: 0x3c100, a5: 0x8c101, a6: 0x2bdff, a7: 0xabe00}
    expect: {t: [-2, 0, 0, 0], u: [-1, -1, -2, -2], flags: inexact}
  - name: "FP16 to S8: minus odd GRS 101, and 3 more"
    given: {a0: 0x1be01, a1: 0xd803, a2: 0x6d804, a3: 0xdd805}
    run: &run7 fcvtz.fh2sb a0, ->t; fcvtz.fh2sb a1, ->t; fcvtz.fh2sb a2, ->t; fcvtz.fh2sb a3, ->t
    expect: {t: [-128, -128, -128, -1], flags: inexact}
  - name: "FP16 to S8: inf, and 3 more"
    given: {a0: 0xc7c00, a1: 0x1fc00, a2: 0xcfe01, a3: 0x97c01}
    run: *run7
    expect: {t: [0, 0, -128, 127], flags: invalid}
  - name: "FP16 to S8: a step past the greatest, and 3 more"
    given: {a0: 0x55800, a1: 0x1580c, a2: 0x3d808, a3: 0x3d814}
    run: *run7
    expect: {t: [126, 127, -127, -128], flags: overflow inexact}
- rule: Each type code chooses among four widths (E4M3 to U64, several at once)
  tags: [numeric-profile]
  run: |
    fcvtz.fb2ud a0, ->t
    fcvtz.fb2ud a1, ->t
    fcvtz.fb2ud a2, ->t
    fcvtz.fb2ud a3, ->t
    fcvtz.fb2ud a4, ->u
    fcvtz.fb2ud a5, ->u
    fcvtz.fb2ud a6, ->u
    fcvtz.fb2ud a7, ->u
  cases:
  - name: "E4M3 to U64: 0, and 3 more"
    given: {a0: 0xe00, a1: 0x780, a2: 0xa40, a3: 0x338}
    run: fcvtz.fb2ud a0, ->t; fcvtz.fb2ud a1, ->t; fcvtz.fb2ud a2, ->t; fcvtz.fb2ud a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U64: tiny, and 7 more"
    given: {a0: 0x201, a1: 0xa81, a2: 0x63c, a3: 0xf2f, a4: 0x130, a5: 49, a6: 0x342, a7: 0x93b}
    expect: {t: [0, 1, 0, 0], u: [1, 2, 0, 0], flags: inexact}
  - name: "E4M3 to U64: odd GRS 100, and 7 more"
    given: {a0: 0x13c, a1: 0x33d, a2: 0xdaf, a3: 0x5b0, a4: 0xcb1, a5: 0x8af, a6: 0xcb0, a7: 0x8b1}
    expect: {t: [0, 0, 1, 1], u: [0, 0, 0, 0], flags: inexact}
  - name: "E4M3 to U64: -1.5, and 2 more"
    given: {a0: 0xdbc, a1: 0x2b8, a2: 0x8c2}
    run: fcvtz.fb2ud a0, ->t; fcvtz.fb2ud a1, ->t; fcvtz.fb2ud a2, ->t
    expect: {t: [-2, -1, -1], flags: overflow inexact}
  - name: "E4M3 to U64: -nan"
    given: {a0: 0x1ff}
    run: fcvtz.fb2ud a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to U32, several at once)
  tags: [numeric-profile]
  run: |
    fcvtz.fb2uw a0, ->t
    fcvtz.fb2uw a1, ->t
    fcvtz.fb2uw a2, ->t
    fcvtz.fb2uw a3, ->t
    fcvtz.fb2uw a4, ->u
    fcvtz.fb2uw a5, ->u
    fcvtz.fb2uw a6, ->u
    fcvtz.fb2uw a7, ->u
  cases:
  - name: "E4M3 to U32: 0, and 3 more"
    given: {a1: 0xc80, a2: 0x340, a3: 0xa38}
    run: fcvtz.fb2uw a0, ->t; fcvtz.fb2uw a1, ->t; fcvtz.fb2uw a2, ->t; fcvtz.fb2uw a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U32: tiny, and 7 more"
    given: {a0: 0xb01, a1: 0xf81, a2: 0x23c, a3: 0xf2f, a4: 0xb30, a5: 0xb31, a6: 0x642, a7: 0x73b}
    expect: {t: [0, 1, 0, 0], u: [1, 2, 0, 0], flags: inexact}
  - name: "E4M3 to U32: odd GRS 100, and 7 more"
    given: {a0: 0xd3c, a1: 61, a2: 0x2af, a3: 0x5b0, a4: 0xdb1, a5: 0xcaf, a6: 0x1b0, a7: 0x3b1}
    expect: {t: [0, 0, 1, 1], u: [0, 0, 0, 0], flags: inexact}
  - name: "E4M3 to U32: -1.5, and 2 more"
    given: {a0: 0xfbc, a1: 0x4b8, a2: 0x6c2}
    run: fcvtz.fb2uw a0, ->t; fcvtz.fb2uw a1, ->t; fcvtz.fb2uw a2, ->t
    expect: {t: [0xfffffffe, 0xffffffff, 0xffffffff], flags: overflow inexact}
  - name: "E4M3 to U32: -nan"
    given: {a0: 0xbff}
    run: fcvtz.fb2uw a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to U16, several at once)
  tags: [numeric-profile]
  run: |
    fcvtz.fb2uh a0, ->t
    fcvtz.fb2uh a1, ->t
    fcvtz.fb2uh a2, ->t
    fcvtz.fb2uh a3, ->t
    fcvtz.fb2uh a4, ->u
    fcvtz.fb2uh a5, ->u
    fcvtz.fb2uh a6, ->u
    fcvtz.fb2uh a7, ->u
  cases:
  - name: "E4M3 to U16: 0, and 3 more"
    given: {a1: 0xf80, a2: 0xe40, a3: 0xc38}
    run: fcvtz.fb2uh a0, ->t; fcvtz.fb2uh a1, ->t; fcvtz.fb2uh a2, ->t; fcvtz.fb2uh a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U16: tiny, and 7 more"
    given: {a0: 0xf01, a1: 0xd81, a2: 0x83c, a3: 0x82f, a4: 0x530, a5: 0x131, a6: 0x542, a7: 0x13b}
    expect: {t: [0, 1, 0, 0], u: [1, 2, 0, 0], flags: inexact}
  - name: "E4M3 to U16: odd GRS 100, and 7 more"
    given: {a0: 0x93c, a1: 0x43d, a2: 0x4af, a3: 0x2b0, a4: 0x7b1, a5: 0xbaf, a6: 0xbb0, a7: 0x5b1}
    expect: {t: [0, 0, 1, 1], u: [0, 0, 0, 0], flags: inexact}
  - name: "E4M3 to U16: -1.5, and 2 more"
    given: {a0: 0x1bc, a1: 0xeb8, a2: 0xfc2}
    run: fcvtz.fb2uh a0, ->t; fcvtz.fb2uh a1, ->t; fcvtz.fb2uh a2, ->t
    expect: {t: [0xfffe, 0xffff, 0xffff], flags: overflow inexact}
  - name: "E4M3 to U16: -nan"
    given: {a0: 0x9ff}
    run: fcvtz.fb2uh a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to U8, several at once)
  tags: [numeric-profile]
  run: |
    fcvtz.fb2ub a0, ->t
    fcvtz.fb2ub a1, ->t
    fcvtz.fb2ub a2, ->t
    fcvtz.fb2ub a3, ->t
    fcvtz.fb2ub a4, ->u
    fcvtz.fb2ub a5, ->u
    fcvtz.fb2ub a6, ->u
    fcvtz.fb2ub a7, ->u
  cases:
  - name: "E4M3 to U8: 0, and 3 more"
    given: {a0: 0x300, a1: 0x680, a2: 0x140, a3: 0x638}
    run: fcvtz.fb2ub a0, ->t; fcvtz.fb2ub a1, ->t; fcvtz.fb2ub a2, ->t; fcvtz.fb2ub a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U8: tiny, and 7 more"
    given: {a0: 0x701, a1: 0x681, a2: 0x83c, a3: 0x12f, a4: 48, a5: 0xa31, a6: 0x642, a7: 0xa3b}
    expect: {t: [0, 1, 0, 0], u: [1, 2, 0, 0], flags: inexact}
  - name: "E4M3 to U8: odd GRS 100, and 7 more"
    given: {a0: 0xb3c, a1: 61, a2: 0xdaf, a3: 0xdb0, a4: 0x3b1, a5: 0xcaf, a6: 0xcb0, a7: 0x8b1}
    expect: {t: [0, 0, 1, 1], u: [0, 0, 0, 0], flags: inexact}
  - name: "E4M3 to U8: -1.5, and 4 more"
    given: {a0: 0x4bc, a1: 0xc78, a2: 0xe79, a3: 0xbb8, a4: 0x5c2}
    run: fcvtz.fb2ub a0, ->t; fcvtz.fb2ub a1, ->t; fcvtz.fb2ub a2, ->t; fcvtz.fb2ub a3, ->t; fcvtz.fb2ub a4, ->u
    expect: {t: [0xff, 32, 0, 0xff], u: [0xfe], flags: overflow inexact}
  - name: "E4M3 to U8: -nan"
    given: {a0: 0xff}
    run: fcvtz.fb2ub a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S64, several at once)
  tags: [numeric-profile]
  run: |
    fcvtz.fb2sd a0, ->t
    fcvtz.fb2sd a1, ->t
    fcvtz.fb2sd a2, ->t
    fcvtz.fb2sd a3, ->t
    fcvtz.fb2sd a4, ->u
    fcvtz.fb2sd a5, ->u
    fcvtz.fb2sd a6, ->u
    fcvtz.fb2sd a7, ->u
  cases:
  - name: "E4M3 to S64: 0, and 5 more"
    given: {a0: 0x400, a1: 0x180, a2: 0x140, a3: 0xf38, a4: 0x4c0, a5: 0xb8}
    run: fcvtz.fb2sd a0, ->t; fcvtz.fb2sd a1, ->t; fcvtz.fb2sd a2, ->t; fcvtz.fb2sd a3, ->t; fcvtz.fb2sd a4, ->u; fcvtz.fb2sd a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S64: tiny, and 7 more"
    given: {a0: 0x601, a1: 0x681, a2: 0xb3c, a3: 0x4bc, a4: 0x22f, a5: 0xb30, a6: 0xa31, a7: 0x542}
  - name: "E4M3 to S64: odd GRS 011, and 7 more"
    given: {a0: 0xb3b, a1: 0xe3c, a2: 61, a3: 0xcaf, a4: 0x3b0, a5: 0xdb1, a6: 0x2c2, a7: 0x1bb}
    expect: {t: [0, 1, 1, 1], u: [-1, -2, 0, 0], flags: inexact}
  - name: "E4M3 to S64: minus odd GRS 100, and 1 more"
    given: {a0: 0xbbc, a1: 0xdbd}
    run: fcvtz.fb2sd a0, ->t; fcvtz.fb2sd a1, ->t
    expect: {t: [-1, -1], flags: inexact}
  - name: "E4M3 to S64: -nan"
    given: {a0: 0xbff}
    run: fcvtz.fb2sd a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S32, several at once)
  tags: [numeric-profile]
  run: |
    fcvtz.fb2sw a0, ->t
    fcvtz.fb2sw a1, ->t
    fcvtz.fb2sw a2, ->t
    fcvtz.fb2sw a3, ->t
    fcvtz.fb2sw a4, ->u
    fcvtz.fb2sw a5, ->u
    fcvtz.fb2sw a6, ->u
    fcvtz.fb2sw a7, ->u
  cases:
  - name: "E4M3 to S32: 0, and 5 more"
    given: {a0: 0x600, a1: 0xd80, a2: 0x440, a3: 0x438, a4: 0x9c0, a5: 0x9b8}
    run: fcvtz.fb2sw a0, ->t; fcvtz.fb2sw a1, ->t; fcvtz.fb2sw a2, ->t; fcvtz.fb2sw a3, ->t; fcvtz.fb2sw a4, ->u; fcvtz.fb2sw a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S32: tiny, and 7 more"
    given: {a0: 0x801, a1: 0xf81, a2: 0x83c, a3: 0x5bc, a4: 47, a5: 0x330, a6: 0x731, a7: 0xe42}
  - name: "E4M3 to S32: odd GRS 011, and 7 more"
    given: {a0: 59, a1: 0xd3c, a2: 0x13d, a3: 0x5af, a4: 0x3b0, a5: 0x4b1, a6: 0x9c2, a7: 0xbb}
    expect: {t: [0, 1, 1, 1], u: [-1, -2, 0, 0], flags: inexact}
  - name: "E4M3 to S32: minus odd GRS 100, and 1 more"
    given: {a0: 0xfbc, a1: 0xfbd}
    run: fcvtz.fb2sw a0, ->t; fcvtz.fb2sw a1, ->t
    expect: {t: [-1, -1], flags: inexact}
  - name: "E4M3 to S32: -nan"
    given: {a0: 0x2ff}
    run: fcvtz.fb2sw a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S16, several at once)
  tags: [numeric-profile]
  run: |
    fcvtz.fb2sh a0, ->t
    fcvtz.fb2sh a1, ->t
    fcvtz.fb2sh a2, ->t
    fcvtz.fb2sh a3, ->t
    fcvtz.fb2sh a4, ->u
    fcvtz.fb2sh a5, ->u
    fcvtz.fb2sh a6, ->u
    fcvtz.fb2sh a7, ->u
  cases:
  - name: "E4M3 to S16: 0, and 5 more"
    given: {a0: 0x800, a1: 0x480, a2: 0xf40, a3: 0x438, a4: 0x4c0, a5: 0x9b8}
    run: fcvtz.fb2sh a0, ->t; fcvtz.fb2sh a1, ->t; fcvtz.fb2sh a2, ->t; fcvtz.fb2sh a3, ->t; fcvtz.fb2sh a4, ->u; fcvtz.fb2sh a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S16: tiny, and 7 more"
    given: {a0: 0xe01, a1: 0xd81, a2: 60, a3: 0xbc, a4: 0x72f, a5: 0x530, a6: 0x831, a7: 0x242}
  - name: "E4M3 to S16: odd GRS 011, and 7 more"
    given: {a0: 0xc3b, a1: 0xf3c, a2: 0x43d, a3: 0xaf, a4: 0x3b0, a5: 0x5b1, a6: 0x4c2, a7: 0x9bb}
    expect: {t: [0, 1, 1, 1], u: [-1, -2, 0, 0], flags: inexact}
  - name: "E4M3 to S16: minus odd GRS 100, and 1 more"
    given: {a0: 0xdbc, a1: 0x8bd}
    run: fcvtz.fb2sh a0, ->t; fcvtz.fb2sh a1, ->t
    expect: {t: [-1, -1], flags: inexact}
  - name: "E4M3 to S16: -nan"
    given: {a0: 0x5ff}
    run: fcvtz.fb2sh a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S8, several at once)
  tags: [numeric-profile]
  run: |
    fcvtz.fb2sb a0, ->t
    fcvtz.fb2sb a1, ->t
    fcvtz.fb2sb a2, ->t
    fcvtz.fb2sb a3, ->t
    fcvtz.fb2sb a4, ->u
    fcvtz.fb2sb a5, ->u
    fcvtz.fb2sb a6, ->u
    fcvtz.fb2sb a7, ->u
  cases:
  - name: "E4M3 to S8: 0, and 6 more"
    given: {a0: 0x700, a1: 0xa80, a2: 0x240, a3: 0x838, a4: 0xec0, a5: 0xbb8, a6: 0x5f0}
    run: fcvtz.fb2sb a0, ->t; fcvtz.fb2sb a1, ->t; fcvtz.fb2sb a2, ->t; fcvtz.fb2sb a3, ->t; fcvtz.fb2sb a4, ->u; fcvtz.fb2sb a5, ->u; fcvtz.fb2sb a6, ->u
    expect: {t: [1, 2, 0, 0], u: [-128, -1, -2]}
  - name: "E4M3 to S8: tiny, and 7 more"
    given: {a0: 0xd01, a1: 0x481, a2: 0x33c, a3: 0x4bc, a4: 0xf2f, a5: 0x730, a6: 0xa31, a7: 0xd42}
  - name: "E4M3 to S8: odd GRS 011, and 7 more"
    given: {a0: 0x13b, a1: 0x23c, a2: 0x53d, a3: 0x3af, a4: 0x1b0, a5: 0xfb1, a6: 0xdc2, a7: 0xabb}
    expect: {t: [0, 1, 1, 1], u: [-1, -2, 0, 0], flags: inexact}
  - name: "E4M3 to S8: minus odd GRS 100, and 1 more"
    given: {a0: 0x3bc, a1: 0xbbd}
    run: fcvtz.fb2sb a0, ->t; fcvtz.fb2sb a1, ->t
    expect: {t: [-1, -1], flags: inexact}
  - name: "E4M3 to S8: -nan"
    given: {a0: 0xaff}
    run: fcvtz.fb2sb a0, ->t
    expect: {t: [0], flags: invalid}
  - name: "E4M3 to S8: a step past the greatest, and 2 more"
    given: {a0: 0x670, a1: 0xc71, a2: 0x2f1}
    run: fcvtz.fb2sb a0, ->t; fcvtz.fb2sb a1, ->t; fcvtz.fb2sb a2, ->t
    expect: {t: [112, -112, -128], flags: overflow inexact}
