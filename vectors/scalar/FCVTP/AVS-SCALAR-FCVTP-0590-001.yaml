id: AVS-SCALAR-FCVTP-0590-001
summary: FCVTP in 0.59.0
instruction: FCVTP
origin: avs fill, with the model's results
from: 0.59.0
run: |
  fcvtp.fh2sb a0, ->t
  fcvtp.fh2sb a1, ->t
  fcvtp.fh2sb a2, ->t
  fcvtp.fh2sb a3, ->t
  fcvtp.fh2sb a4, ->u
  fcvtp.fh2sb a5, ->u
  fcvtp.fh2sb a6, ->u
  fcvtp.fh2sb a7, ->u
expect: {t: [-1, 2, 0, 1], u: [3, 1, 1, 1], flags: inexact}
cases:
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: DstType of 8
    given: {a0: 0xc030646f6983039d}
    run: 0x400141eb
  - name: DstType of 9
    given: {a0: 0x426be56b}
    run: 0x4a0141eb
  - name: DstType of 10
    given: {a0: 0x425cba31}
    run: 0x520141eb
  - name: DstType of 11
    given: {a0: 0xc00e4d1154cd9fc9}
    run: 0x580141eb
  - name: DstType of 12
    given: {a0: 0x4000000000000000}
    run: 0x600141eb
  - name: DstType of 13
    given: {a0: 0xbf800000}
    run: 0x6a0141eb
  - name: DstType of 14
    given: {a0: 0xbff0000000000000}
    run: 0x700141eb
- rule: Each type code chooses among four widths (FP64 to U64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U64: -1.5, and 4 more"
    given: {a0: 0xbff8000000000000, a1: 0x43f0000000000000, a2: 0x43f0000000000001, a3: 0xbff0000000000000, a4: 0xc004000000000000}
    run: fcvtp.fd2ud a0, ->t; fcvtp.fd2ud a1, ->t; fcvtp.fd2ud a2, ->t; fcvtp.fd2ud a3, ->t; fcvtp.fd2ud a4, ->u
    expect: {t: [-1, 0x1000, 0, -1], u: [-2], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U32: -1.5, and 7 more"
    given: {a0: 0xbff8000000000000, a1: 0x41efffffffefffff, a2: 0x41effffffff00000, a3: 0x41effffffff00001, a4: 0x41f0000000000000, a5: 0x41f0000000180000, a6: 0xbff0000000000000, a7: 0xc004000000000000}
    run: |
      fcvtp.fd2uw a0, ->t
      fcvtp.fd2uw a1, ->t
      fcvtp.fd2uw a2, ->t
      fcvtp.fd2uw a3, ->t
      fcvtp.fd2uw a4, ->u
      fcvtp.fd2uw a5, ->u
      fcvtp.fd2uw a6, ->u
      fcvtp.fd2uw a7, ->u
    expect: {t: [0, 0, 0, 0xffffffff], u: [0xfffffffe, 0xffffffff, 2, 0], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U16: -1.5, and 7 more"
    given: {a0: 0xbff8000000000000, a1: 0x40efffefffffffff, a2: 0x40effff000000000, a3: 0x40effff000000001, a4: 0x40f0000000000000, a5: 0x40f0001800000000, a6: 0xbff0000000000000, a7: 0xc004000000000000}
    run: |
      fcvtp.fd2uh a0, ->t
      fcvtp.fd2uh a1, ->t
      fcvtp.fd2uh a2, ->t
      fcvtp.fd2uh a3, ->t
      fcvtp.fd2uh a4, ->u
      fcvtp.fd2uh a5, ->u
      fcvtp.fd2uh a6, ->u
      fcvtp.fd2uh a7, ->u
    expect: {t: [0, 0, 0, 0xffff], u: [0xfffe, 0xffff, 2, 0], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U8: -1.5, and 7 more"
    given: {a0: 0xbff8000000000000, a1: 0x406fefffffffffff, a2: 0x406ff00000000000, a3: 0x406ff00000000001, a4: 0x4070000000000000, a5: 0x4070180000000000, a6: 0xbff0000000000000, a7: 0xc004000000000000}
    run: |
      fcvtp.fd2ub a0, ->t
      fcvtp.fd2ub a1, ->t
      fcvtp.fd2ub a2, ->t
      fcvtp.fd2ub a3, ->t
      fcvtp.fd2ub a4, ->u
      fcvtp.fd2ub a5, ->u
      fcvtp.fd2ub a6, ->u
      fcvtp.fd2ub a7, ->u
    expect: {t: [0, 0, 0, 0xff], u: [0xfe, 0xff, 2, 0], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S64: a step past the greatest, and 2 more"
    given: {a0: 0x43e0000000000000, a1: 0x43e0000000000001, a2: 0xc3e0000000000001}
    run: fcvtp.fd2sd a0, ->t; fcvtp.fd2sd a1, ->t; fcvtp.fd2sd a2, ->t
    expect: {t: [0x7ffffffffffff800, 0x8000000000000800, 0x8000000000000000], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S32: the greatest and under half, and 6 more"
    given: {a0: 0x41dfffffffdfffff, a1: 0x41dfffffffe00000, a2: 0x41dfffffffe00001, a3: 0x41e0000000000000, a4: 0x41e0000000300000, a5: 0xc1e0000000200000, a6: 0xc1e0000000500000}
    run: fcvtp.fd2sw a0, ->t; fcvtp.fd2sw a1, ->t; fcvtp.fd2sw a2, ->t; fcvtp.fd2sw a3, ->t; fcvtp.fd2sw a4, ->u; fcvtp.fd2sw a5, ->u; fcvtp.fd2sw a6, ->u
    expect: {t: [0xffffffff80000000, 0xffffffff80000000, 0xffffffff80000000, 0xffffffff80000000], u: [0x7ffffffe, 0x7fffffff, 0xffffffff80000002], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S16: the greatest and under half, and 6 more"
    given: {a0: 0x40dfffdfffffffff, a1: 0x40dfffe000000000, a2: 0x40dfffe000000001, a3: 0x40e0000000000000, a4: 0x40e0003000000000, a5: 0xc0e0002000000000, a6: 0xc0e0005000000000}
    run: fcvtp.fd2sh a0, ->t; fcvtp.fd2sh a1, ->t; fcvtp.fd2sh a2, ->t; fcvtp.fd2sh a3, ->t; fcvtp.fd2sh a4, ->u; fcvtp.fd2sh a5, ->u; fcvtp.fd2sh a6, ->u
    expect: {t: [0xffffffffffff8000, 0xffffffffffff8000, 0xffffffffffff8000, 0xffffffffffff8000], u: [0x7ffe, 0x7fff, 0xffffffffffff8002], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S8: the greatest and under half, and 6 more"
    given: {a0: 0x405fdfffffffffff, a1: 0x405fe00000000000, a2: 0x405fe00000000001, a3: 0x4060000000000000, a4: 0x4060300000000000, a5: 0xc060200000000000, a6: 0xc060500000000000}
    run: fcvtp.fd2sb a0, ->t; fcvtp.fd2sb a1, ->t; fcvtp.fd2sb a2, ->t; fcvtp.fd2sb a3, ->t; fcvtp.fd2sb a4, ->u; fcvtp.fd2sb a5, ->u; fcvtp.fd2sb a6, ->u
    expect: {t: [-128, -128, -128, -128], u: [126, 127, -126], flags: overflow inexact}
- rule: A NaN gives 0 and an infinity an end of the range, and both are invalid; a number wraps, and overflows
  tags: [numeric-profile]
  given: {a0: 0x7fc00001}
  expect: {t: [0x4000000000000000], flags: overflow inexact}
  cases:
  - name: "FP32 to U64: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtp.fs2ud a0, ->t; fcvtp.fs2ud a1, ->t; fcvtp.fs2ud a2, ->t
    expect: {t: [0, -1, 0], flags: invalid}
  - name: "FP32 to U64: just 23058430092136939520"
    given: {a0: 0x5fa00000}
    run: fcvtp.fs2ud a0, ->t
  - name: "FP32 to U32: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtp.fs2uw a0, ->t; fcvtp.fs2uw a1, ->t; fcvtp.fs2uw a2, ->t
    expect: {t: [0, 0xffffffff, 0], flags: invalid}
  - name: "FP32 to U32: just 5368709120"
    given: {a0: 0x4fa00000}
    run: fcvtp.fs2uw a0, ->t
    expect: {t: [0x40000000], flags: overflow inexact}
  - name: "FP32 to U16: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtp.fs2uh a0, ->t; fcvtp.fs2uh a1, ->t; fcvtp.fs2uh a2, ->t
    expect: {t: [0, 0xffff, 0], flags: invalid}
  - name: "FP32 to U16: just 81920"
    given: {a0: 0x47a00000}
    run: fcvtp.fs2uh a0, ->t
    expect: {t: [0x4000], flags: overflow inexact}
  - name: "FP32 to U8: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtp.fs2ub a0, ->t; fcvtp.fs2ub a1, ->t; fcvtp.fs2ub a2, ->t
    expect: {t: [0, 0xff, 0], flags: invalid}
  - name: "FP32 to U8: just 320"
    given: {a0: 0x43a00000}
    run: fcvtp.fs2ub a0, ->t
    expect: {t: [64], flags: overflow inexact}
  - name: "FP32 to S64: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtp.fs2sd a0, ->t; fcvtp.fs2sd a1, ->t; fcvtp.fs2sd a2, ->t
    expect: {t: [0x8000000000000000, 0x7fffffffffffffff, 0], flags: invalid}
  - name: "FP32 to S64: just 23058430092136939520"
    given: {a0: 0x5fa00000}
    run: fcvtp.fs2sd a0, ->t
  - name: "FP32 to S32: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtp.fs2sw a0, ->t; fcvtp.fs2sw a1, ->t; fcvtp.fs2sw a2, ->t
    expect: {t: [0xffffffff80000000, 0x7fffffff, 0], flags: invalid}
  - name: "FP32 to S32: just 5368709120"
    given: {a0: 0x4fa00000}
    run: fcvtp.fs2sw a0, ->t
    expect: {t: [0x40000000], flags: overflow inexact}
  - name: "FP32 to S16: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtp.fs2sh a0, ->t; fcvtp.fs2sh a1, ->t; fcvtp.fs2sh a2, ->t
    expect: {t: [0xffffffffffff8000, 0x7fff, 0], flags: invalid}
  - name: "FP32 to S16: just 81920"
    given: {a0: 0x47a00000}
    run: fcvtp.fs2sh a0, ->t
    expect: {t: [0x4000], flags: overflow inexact}
  - name: "FP32 to S8: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtp.fs2sb a0, ->t; fcvtp.fs2sb a1, ->t; fcvtp.fs2sb a2, ->t
    expect: {t: [-128, 127, 0], flags: invalid}
  - name: "FP32 to S8: just 320"
    given: {a0: 0x43a00000}
    run: fcvtp.fs2sb a0, ->t
    expect: {t: [64], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP16 to U64, several at once)
  tags: [numeric-profile]
  run: fcvtp.fh2ud a0, ->t; fcvtp.fh2ud a1, ->t; fcvtp.fh2ud a2, ->t; fcvtp.fh2ud a3, ->t
  cases:
  - name: "FP16 to U64: 0, and 3 more"
    given: {a0: 0x30000, a1: 0x98000, a2: 0xc4000, a3: 0x63c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U64: tiny, and 7 more"
    given: {a0: 0xc0001, a1: 0xc8001, a2: 0x73e00, a3: 0xb37ff, a4: 0xa3800, a5: 0xb3801, a6: 0xc4001, a7: 0x24100}
    run: &run1 |
      fcvtp.fh2ud a0, ->t
      fcvtp.fh2ud a1, ->t
      fcvtp.fh2ud a2, ->t
      fcvtp.fh2ud a3, ->t
      fcvtp.fh2ud a4, ->u
      fcvtp.fh2ud a5, ->u
      fcvtp.fh2ud a6, ->u
      fcvtp.fh2ud a7, ->u
    expect: {t: [1, 2, 0, 1], u: [3, 3, 1, 1], flags: inexact}
  - name: "FP16 to U64: even GRS 101, and 7 more"
    given: {a0: 0x64101, a1: 0x93dff, a2: 0x93e00, a3: 0x23e01, a4: 0xab7ff, a5: 0x5b800, a6: 0xcb801, a7: 0x8b7ff}
    run: *run1
    expect: {t: [2, 2, 2, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP16 to U64: minus the greatest and half, and 1 more"
    given: {a0: 0x3b800, a1: 0xdb801}
    run: fcvtp.fh2ud a0, ->t; fcvtp.fh2ud a1, ->t
    expect: {t: [0, 0], flags: inexact}
  - name: "FP16 to U64: -1.5, and 2 more"
    given: {a0: 0xabe00, a1: 0x2bc00, a2: 0x8c100}
    run: fcvtp.fh2ud a0, ->t; fcvtp.fh2ud a1, ->t; fcvtp.fh2ud a2, ->t
    expect: {t: [-2, -1, -1], flags: overflow inexact}
  - name: "FP16 to U64: inf, and 3 more"
    given: {a0: 0xb7c00, a1: 0x1fc00, a2: 0x7fe01, a3: 0x7c01}
    expect: {t: [0, 0, 0, -1], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U32, several at once)
  tags: [numeric-profile]
  run: fcvtp.fh2uw a0, ->t; fcvtp.fh2uw a1, ->t; fcvtp.fh2uw a2, ->t; fcvtp.fh2uw a3, ->t
  cases:
  - name: "FP16 to U32: 0, and 3 more"
    given: {a1: 0x38000, a2: 0x74000, a3: 0xf3c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U32: tiny, and 7 more"
    given: {a0: 0x50001, a1: 0x28001, a2: 0xb3e00, a3: 0xd37ff, a4: 0x43800, a5: 0x43801, a6: 0x34001, a7: 0xa4100}
    run: &run2 |
      fcvtp.fh2uw a0, ->t
      fcvtp.fh2uw a1, ->t
      fcvtp.fh2uw a2, ->t
      fcvtp.fh2uw a3, ->t
      fcvtp.fh2uw a4, ->u
      fcvtp.fh2uw a5, ->u
      fcvtp.fh2uw a6, ->u
      fcvtp.fh2uw a7, ->u
    expect: {t: [1, 2, 0, 1], u: [3, 3, 1, 1], flags: inexact}
  - name: "FP16 to U32: even GRS 101, and 7 more"
    given: {a0: 0xb4101, a1: 0x13dff, a2: 0x83e00, a3: 0x3e01, a4: 0xcb7ff, a5: 0x9b800, a6: 0xdb801, a7: 0x3b7ff}
    run: *run2
    expect: {t: [2, 2, 2, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP16 to U32: minus the greatest and half, and 1 more"
    given: {a0: 0x3b800, a1: 0xdb801}
    run: fcvtp.fh2uw a0, ->t; fcvtp.fh2uw a1, ->t
    expect: {t: [0, 0], flags: inexact}
  - name: "FP16 to U32: -1.5, and 2 more"
    given: {a0: 0x3be00, a1: 0x3bc00, a2: 0xac100}
    run: fcvtp.fh2uw a0, ->t; fcvtp.fh2uw a1, ->t; fcvtp.fh2uw a2, ->t
    expect: {t: [0xfffffffe, 0xffffffff, 0xffffffff], flags: overflow inexact}
  - name: "FP16 to U32: inf, and 3 more"
    given: {a0: 0x87c00, a1: 0xbfc00, a2: 0xbfe01, a3: 0x7c01}
    expect: {t: [0, 0, 0, 0xffffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U16, several at once)
  tags: [numeric-profile]
  run: fcvtp.fh2uh a0, ->t; fcvtp.fh2uh a1, ->t; fcvtp.fh2uh a2, ->t; fcvtp.fh2uh a3, ->t
  cases:
  - name: "FP16 to U16: 0, and 3 more"
    given: {a0: 0x50000, a1: 0x38000, a2: 0x4000, a3: 0x73c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U16: tiny, and 7 more"
    given: {a0: 1, a1: 0x88001, a2: 0xb3e00, a3: 0x337ff, a4: 0x43800, a5: 0x33801, a6: 0xf4001, a7: 0x34100}
    run: &run3 |
      fcvtp.fh2uh a0, ->t
      fcvtp.fh2uh a1, ->t
      fcvtp.fh2uh a2, ->t
      fcvtp.fh2uh a3, ->t
      fcvtp.fh2uh a4, ->u
      fcvtp.fh2uh a5, ->u
      fcvtp.fh2uh a6, ->u
      fcvtp.fh2uh a7, ->u
    expect: {t: [1, 2, 0, 1], u: [3, 3, 1, 1], flags: inexact}
  - name: "FP16 to U16: even GRS 101, and 7 more"
    given: {a0: 0x4101, a1: 0xd3dff, a2: 0x93e00, a3: 0x63e01, a4: 0xdb7ff, a5: 0xab800, a6: 0xeb801, a7: 0xcb7ff}
    run: *run3
    expect: {t: [2, 2, 2, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP16 to U16: minus the greatest and half, and 1 more"
    given: {a0: 0x4b800, a1: 0x5b801}
    run: fcvtp.fh2uh a0, ->t; fcvtp.fh2uh a1, ->t
    expect: {t: [0, 0], flags: inexact}
  - name: "FP16 to U16: -1.5, and 2 more"
    given: {a0: 0xbe00, a1: 0xbc00, a2: 0xcc100}
    run: fcvtp.fh2uh a0, ->t; fcvtp.fh2uh a1, ->t; fcvtp.fh2uh a2, ->t
    expect: {t: [0xfffe, 0xffff, 0xffff], flags: overflow inexact}
  - name: "FP16 to U16: inf, and 3 more"
    given: {a0: 0xe7c00, a1: 0xbfc00, a2: 0x1fe01, a3: 0xb7c01}
    expect: {t: [0, 0, 0, 0xffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U8, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fh2ub a0, ->t
    fcvtp.fh2ub a1, ->t
    fcvtp.fh2ub a2, ->t
    fcvtp.fh2ub a3, ->t
    fcvtp.fh2ub a4, ->u
    fcvtp.fh2ub a5, ->u
    fcvtp.fh2ub a6, ->u
    fcvtp.fh2ub a7, ->u
  cases:
  - name: "FP16 to U8: 0, and 4 more"
    given: {a0: 0x80000, a1: 0x78000, a2: 0x54000, a3: 0x33c00, a4: 0xe5bf8}
    run: fcvtp.fh2ub a0, ->t; fcvtp.fh2ub a1, ->t; fcvtp.fh2ub a2, ->t; fcvtp.fh2ub a3, ->t; fcvtp.fh2ub a4, ->u
    expect: {t: [1, 2, 0, 0], u: [0xff]}
  - name: "FP16 to U8: tiny, and 7 more"
    given: {a0: 0xc0001, a1: 0xc8001, a2: 0x93e00, a3: 0xa37ff, a4: 0x83800, a5: 0xc3801, a6: 0x24001, a7: 0xc4100}
    expect: {t: [1, 2, 0, 1], u: [3, 3, 1, 1], flags: inexact}
  - name: "FP16 to U8: even GRS 101, and 7 more"
    given: {a0: 0x14101, a1: 0xe3dff, a2: 0x63e00, a3: 0x3e01, a4: 0x2b7ff, a5: 0x7b800, a6: 0x3b801, a7: 0xdb7ff}
    expect: {t: [2, 2, 2, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP16 to U8: minus the greatest and half, and 1 more"
    given: {a0: 0xeb800, a1: 0xdb801}
    run: fcvtp.fh2ub a0, ->t; fcvtp.fh2ub a1, ->t
    expect: {t: [0, 0], flags: inexact}
  - name: "FP16 to U8: -1.5, and 7 more"
    given: {a0: 0x6be00, a1: 0x85bfb, a2: 0x65bfc, a3: 0x35bfd, a4: 0x15c00, a5: 0x35c06, a6: 0xbc00, a7: 0x8c100}
    expect: {t: [0, 0, 0, 0xff], u: [0xfe, 0xff, 2, 0], flags: overflow inexact}
  - name: "FP16 to U8: inf, and 3 more"
    given: {a0: 0x87c00, a1: 0x6fc00, a2: 0xefe01, a3: 0xa7c01}
    run: fcvtp.fh2ub a0, ->t; fcvtp.fh2ub a1, ->t; fcvtp.fh2ub a2, ->t; fcvtp.fh2ub a3, ->t
    expect: {t: [0, 0, 0, 0xff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S64, several at once)
  tags: [numeric-profile]
  run: fcvtp.fh2sd a0, ->t; fcvtp.fh2sd a1, ->t; fcvtp.fh2sd a2, ->t; fcvtp.fh2sd a3, ->t; fcvtp.fh2sd a4, ->u; fcvtp.fh2sd a5, ->u
  cases:
  - name: "FP16 to S64: 0, and 5 more"
    given: {a0: 0xc0000, a1: 0x58000, a2: 0xf4000, a3: 0x33c00, a4: 0x8c000, a5: 0xebc00}
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "FP16 to S64: tiny, and 7 more"
    given: {a0: 1, a1: 0xd8001, a2: 0x13e00, a3: 0x9be00, a4: 0x37ff, a5: 0x53800, a6: 0x63801, a7: 0x24001}
    run: &run4 |
      fcvtp.fh2sd a0, ->t
      fcvtp.fh2sd a1, ->t
      fcvtp.fh2sd a2, ->t
      fcvtp.fh2sd a3, ->t
      fcvtp.fh2sd a4, ->u
      fcvtp.fh2sd a5, ->u
      fcvtp.fh2sd a6, ->u
      fcvtp.fh2sd a7, ->u
  - name: "FP16 to S64: even GRS 100, and 7 more"
    given: {a0: 0x54100, a1: 0x74101, a2: 0xd3dff, a3: 0x53e00, a4: 0xe3e01, a5: 0x3b7ff, a6: 0xfb800, a7: 0x5b801}
    run: *run4
    expect: {t: [2, 2, 3, 3], u: [0, 0, 0, 2], flags: inexact}
  - name: "FP16 to S64: minus even GRS 001, and 5 more"
    given: {a0: 0x4c001, a1: 0xcc100, a2: 0xfc101, a3: 0xebdff, a4: 0x8be00, a5: 0x5be01}
    expect: {t: [-1, -2, -2, -2], u: [-1, -1], flags: inexact}
  - name: "FP16 to S64: inf, and 3 more"
    given: {a0: 0xf7c00, a1: 0x2fc00, a2: 0xdfe01, a3: 0xa7c01}
    run: fcvtp.fh2sd a0, ->t; fcvtp.fh2sd a1, ->t; fcvtp.fh2sd a2, ->t; fcvtp.fh2sd a3, ->t
    expect: {t: [0, 0, 0x8000000000000000, 0x7fffffffffffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S32, several at once)
  tags: [numeric-profile]
  run: fcvtp.fh2sw a0, ->t; fcvtp.fh2sw a1, ->t; fcvtp.fh2sw a2, ->t; fcvtp.fh2sw a3, ->t; fcvtp.fh2sw a4, ->u; fcvtp.fh2sw a5, ->u
  cases:
  - name: "FP16 to S32: 0, and 5 more"
    given: {a0: 0x10000, a1: 0x78000, a2: 0x94000, a3: 0xf3c00, a4: 0x4c000, a5: 0xfbc00}
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "FP16 to S32: tiny, and 7 more"
    given: {a0: 0x90001, a1: 0x78001, a2: 0xc3e00, a3: 0x6be00, a4: 0x337ff, a5: 0xd3800, a6: 0x93801, a7: 0x64001}
    run: &run5 |
      fcvtp.fh2sw a0, ->t
      fcvtp.fh2sw a1, ->t
      fcvtp.fh2sw a2, ->t
      fcvtp.fh2sw a3, ->t
      fcvtp.fh2sw a4, ->u
      fcvtp.fh2sw a5, ->u
      fcvtp.fh2sw a6, ->u
      fcvtp.fh2sw a7, ->u
  - name: "FP16 to S32: even GRS 100, and 7 more"
    given: {a0: 0x34100, a1: 0x4101, a2: 0x93dff, a3: 0x53e00, a4: 0xa3e01, a5: 0xcb7ff, a6: 0x5b800, a7: 0x2b801}
    run: *run5
    expect: {t: [2, 2, 3, 3], u: [0, 0, 0, 2], flags: inexact}
  - name: "FP16 to S32: minus even GRS 001, and 5 more"
    given: {a0: 0x5c001, a1: 0xac100, a2: 0x6c101, a3: 0xebdff, a4: 0x7be00, a5: 0xbbe01}
    expect: {t: [-1, -2, -2, -2], u: [-1, -1], flags: inexact}
  - name: "FP16 to S32: inf, and 3 more"
    given: {a0: 0x47c00, a1: 0xffc00, a2: 0x9fe01, a3: 0x27c01}
    run: fcvtp.fh2sw a0, ->t; fcvtp.fh2sw a1, ->t; fcvtp.fh2sw a2, ->t; fcvtp.fh2sw a3, ->t
    expect: {t: [0, 0, 0xffffffff80000000, 0x7fffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S16, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fh2sh a0, ->t
    fcvtp.fh2sh a1, ->t
    fcvtp.fh2sh a2, ->t
    fcvtp.fh2sh a3, ->t
    fcvtp.fh2sh a4, ->u
    fcvtp.fh2sh a5, ->u
    fcvtp.fh2sh a6, ->u
    fcvtp.fh2sh a7, ->u
  cases:
  - name: "FP16 to S16: 0, and 6 more"
    given: {a0: 0x10000, a1: 0x8000, a2: 0x44000, a3: 0xf3c00, a4: 0x5c000, a5: 0xebc00, a6: 0xef800}
    run: fcvtp.fh2sh a0, ->t; fcvtp.fh2sh a1, ->t; fcvtp.fh2sh a2, ->t; fcvtp.fh2sh a3, ->t; fcvtp.fh2sh a4, ->u; fcvtp.fh2sh a5, ->u; fcvtp.fh2sh a6, ->u
    expect: {t: [1, 2, 0, 0], u: [0xffffffffffff8000, -1, -2]}
  - name: "FP16 to S16: tiny, and 7 more"
    given: {a0: 0x90001, a1: 0xd8001, a2: 0xc3e00, a3: 0x7be00, a4: 0x337ff, a5: 0x3800, a6: 0x63801, a7: 0xe4001}
  - name: "FP16 to S16: even GRS 100, and 7 more"
    given: {a0: 0x94100, a1: 0xc4101, a2: 0x43dff, a3: 0x43e00, a4: 0x13e01, a5: 0xb7ff, a6: 0xcb800, a7: 0x5b801}
    expect: {t: [2, 2, 3, 3], u: [0, 0, 0, 2], flags: inexact}
  - name: "FP16 to S16: minus even GRS 001, and 5 more"
    given: {a0: 0x5c001, a1: 0x6c100, a2: 0xcc101, a3: 0x5bdff, a4: 0x4be00, a5: 0x7be01}
    run: fcvtp.fh2sh a0, ->t; fcvtp.fh2sh a1, ->t; fcvtp.fh2sh a2, ->t; fcvtp.fh2sh a3, ->t; fcvtp.fh2sh a4, ->u; fcvtp.fh2sh a5, ->u
    expect: {t: [-1, -2, -2, -2], u: [-1, -1], flags: inexact}
  - name: "FP16 to S16: inf, and 3 more"
    given: {a0: 0x87c00, a1: 0x1fc00, a2: 0xefe01, a3: 0x27c01}
    run: fcvtp.fh2sh a0, ->t; fcvtp.fh2sh a1, ->t; fcvtp.fh2sh a2, ->t; fcvtp.fh2sh a3, ->t
    expect: {t: [0, 0, 0xffffffffffff8000, 0x7fff], flags: invalid}
  - name: "FP16 to S16: a step past the greatest, and 2 more"
    given: {a0: 0x47800, a1: 0xc7801, a2: 0x4f801}
    run: fcvtp.fh2sh a0, ->t; fcvtp.fh2sh a1, ->t; fcvtp.fh2sh a2, ->t
    expect: {t: [0x7fe0, 0xffffffffffff8020, 0xffffffffffff8000], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP16 to S8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP16 to S8: 0, and 7 more"
    given: {a0: 0xf0000, a1: 0x8000, a2: 0x4000, a3: 0x93c00, a4: 0xe57f0, a5: 0x4c000, a6: 0x2bc00, a7: 0xad800}
    expect: {t: [1, 2, 0, 0], u: [-128, -1, -2, 127]}
  - name: "FP16 to S8: tiny, and 7 more"
    given: {a0: 0x10001, a1: 0x98001, a2: 0xb3e00, a3: 0x9be00, a4: 0x737ff, a5: 0x33800, a6: 0x73801, a7: 0x34001}
  - name: "FP16 to S8: even GRS 100, and 7 more"
    given: {a0: 0x44100, a1: 0x14101, a2: 0x33dff, a3: 0x13e00, a4: 0x53e01, a5: 0x4b7ff, a6: 0x4b800, a7: 0x3b801}
    expect: {t: [2, 2, 3, 3], u: [0, 0, 0, 2], flags: inexact}
  - name: "FP16 to S8: minus even GRS 001, and 7 more"
    given: {a0: 0xc001, a1: 0x3c100, a2: 0xec101, a3: 0xfbdff, a4: 0x3be00, a5: 0xcbe01, a6: 0x5d803, a7: 0xfd804}
    expect: {t: [-1, -2, -2, -2], u: [-128, -128, -1, -1], flags: inexact}
  - name: "FP16 to S8: minus the greatest and over half"
    given: {a0: 0x6d805}
    run: fcvtp.fh2sb a0, ->t
    expect: {t: [-128], flags: inexact}
  - name: "FP16 to S8: inf, and 3 more"
    given: {a0: 0xf7c00, a1: 0x3fc00, a2: 0x3fe01, a3: 0x27c01}
    run: fcvtp.fh2sb a0, ->t; fcvtp.fh2sb a1, ->t; fcvtp.fh2sb a2, ->t; fcvtp.fh2sb a3, ->t
    expect: {t: [0, 0, -128, 127], flags: invalid}
  - name: "FP16 to S8: the greatest and under half, and 6 more"
    given: {a0: 0xe57f7, a1: 0xa57f8, a2: 0xb57f9, a3: 0x65800, a4: 0xb580c, a5: 0x4d808, a6: 0x6d814}
    run: fcvtp.fh2sb a0, ->t; fcvtp.fh2sb a1, ->t; fcvtp.fh2sb a2, ->t; fcvtp.fh2sb a3, ->t; fcvtp.fh2sb a4, ->u; fcvtp.fh2sb a5, ->u; fcvtp.fh2sb a6, ->u
    expect: {t: [-128, -128, -128, -128], u: [126, 127, -126], flags: overflow inexact}
- rule: Each type code chooses among four widths (E4M3 to U64, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fb2ud a0, ->t
    fcvtp.fb2ud a1, ->t
    fcvtp.fb2ud a2, ->t
    fcvtp.fb2ud a3, ->t
    fcvtp.fb2ud a4, ->u
    fcvtp.fb2ud a5, ->u
    fcvtp.fb2ud a6, ->u
    fcvtp.fb2ud a7, ->u
  cases:
  - name: "E4M3 to U64: 0, and 3 more"
    given: {a0: 0x100, a1: 0xd80, a2: 0x440, a3: 0xb38}
    run: fcvtp.fb2ud a0, ->t; fcvtp.fb2ud a1, ->t; fcvtp.fb2ud a2, ->t; fcvtp.fb2ud a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U64: tiny, and 7 more"
    given: {a0: 0x401, a1: 0xf81, a2: 0x43c, a3: 0x92f, a4: 0xe30, a5: 0x631, a6: 0xb42, a7: 59}
    expect: {t: [1, 2, 0, 1], u: [2, 3, 1, 1], flags: inexact}
  - name: "E4M3 to U64: odd GRS 100, and 7 more"
    given: {a0: 0xa3c, a1: 0x63d, a2: 0x3af, a3: 0x2b0, a4: 0xdb1, a5: 0x2af, a6: 0xb0, a7: 0xdb1}
    expect: {t: [0, 0, 2, 2], u: [0, 0, 0, 0], flags: inexact}
  - name: "E4M3 to U64: -1.5, and 2 more"
    given: {a0: 0x6bc, a1: 0x1b8, a2: 0x3c2}
    run: fcvtp.fb2ud a0, ->t; fcvtp.fb2ud a1, ->t; fcvtp.fb2ud a2, ->t
    expect: {t: [-2, -1, -1], flags: overflow inexact}
  - name: "E4M3 to U64: -nan"
    given: {a0: 0xbff}
    run: fcvtp.fb2ud a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to U32, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fb2uw a0, ->t
    fcvtp.fb2uw a1, ->t
    fcvtp.fb2uw a2, ->t
    fcvtp.fb2uw a3, ->t
    fcvtp.fb2uw a4, ->u
    fcvtp.fb2uw a5, ->u
    fcvtp.fb2uw a6, ->u
    fcvtp.fb2uw a7, ->u
  cases:
  - name: "E4M3 to U32: 0, and 3 more"
    given: {a0: 0xb00, a1: 0x480, a2: 0x340, a3: 0x538}
    run: fcvtp.fb2uw a0, ->t; fcvtp.fb2uw a1, ->t; fcvtp.fb2uw a2, ->t; fcvtp.fb2uw a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U32: tiny, and 7 more"
    given: {a0: 0x701, a1: 0xb81, a2: 0x23c, a3: 0xf2f, a4: 0xa30, a5: 0x231, a6: 0x742, a7: 0xb3b}
    expect: {t: [1, 2, 0, 1], u: [2, 3, 1, 1], flags: inexact}
  - name: "E4M3 to U32: odd GRS 100, and 7 more"
    given: {a0: 0x63c, a1: 0xa3d, a2: 0x2af, a3: 0xcb0, a4: 0x2b1, a5: 0x2af, a6: 0xfb0, a7: 0xb1}
    expect: {t: [0, 0, 2, 2], u: [0, 0, 0, 0], flags: inexact}
  - name: "E4M3 to U32: -1.5, and 2 more"
    given: {a0: 0xbbc, a1: 0x2b8, a2: 0x9c2}
    run: fcvtp.fb2uw a0, ->t; fcvtp.fb2uw a1, ->t; fcvtp.fb2uw a2, ->t
    expect: {t: [0xfffffffe, 0xffffffff, 0xffffffff], flags: overflow inexact}
  - name: "E4M3 to U32: -nan"
    given: {a0: 0x4ff}
    run: fcvtp.fb2uw a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to U16, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fb2uh a0, ->t
    fcvtp.fb2uh a1, ->t
    fcvtp.fb2uh a2, ->t
    fcvtp.fb2uh a3, ->t
    fcvtp.fb2uh a4, ->u
    fcvtp.fb2uh a5, ->u
    fcvtp.fb2uh a6, ->u
    fcvtp.fb2uh a7, ->u
  cases:
  - name: "E4M3 to U16: 0, and 3 more"
    given: {a0: 0x900, a1: 0xd80, a2: 0x840, a3: 0xd38}
    run: fcvtp.fb2uh a0, ->t; fcvtp.fb2uh a1, ->t; fcvtp.fb2uh a2, ->t; fcvtp.fb2uh a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U16: tiny, and 7 more"
    given: {a0: 0x701, a1: 0x481, a2: 0x13c, a3: 0xe2f, a4: 0xc30, a5: 0xf31, a6: 0xa42, a7: 0xb3b}
    expect: {t: [1, 2, 0, 1], u: [2, 3, 1, 1], flags: inexact}
  - name: "E4M3 to U16: odd GRS 100, and 7 more"
    given: {a0: 0xd3c, a1: 0xc3d, a2: 0x4af, a3: 0x2b0, a4: 0x5b1, a5: 0xdaf, a6: 0x1b0, a7: 0x3b1}
    expect: {t: [0, 0, 2, 2], u: [0, 0, 0, 0], flags: inexact}
  - name: "E4M3 to U16: -1.5, and 2 more"
    given: {a0: 0xbbc, a1: 0x3b8, a2: 0xec2}
    run: fcvtp.fb2uh a0, ->t; fcvtp.fb2uh a1, ->t; fcvtp.fb2uh a2, ->t
    expect: {t: [0xfffe, 0xffff, 0xffff], flags: overflow inexact}
  - name: "E4M3 to U16: -nan"
    given: {a0: 0xeff}
    run: fcvtp.fb2uh a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to U8, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fb2ub a0, ->t
    fcvtp.fb2ub a1, ->t
    fcvtp.fb2ub a2, ->t
    fcvtp.fb2ub a3, ->t
    fcvtp.fb2ub a4, ->u
    fcvtp.fb2ub a5, ->u
    fcvtp.fb2ub a6, ->u
    fcvtp.fb2ub a7, ->u
  cases:
  - name: "E4M3 to U8: 0, and 3 more"
    given: {a0: 0xe00, a1: 0xc80, a2: 0x840, a3: 0xf38}
    run: fcvtp.fb2ub a0, ->t; fcvtp.fb2ub a1, ->t; fcvtp.fb2ub a2, ->t; fcvtp.fb2ub a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U8: tiny, and 7 more"
    given: {a0: 0xa01, a1: 0x381, a2: 0x83c, a3: 0x22f, a4: 0x130, a5: 0xc31, a6: 0x742, a7: 0x83b}
    expect: {t: [1, 2, 0, 1], u: [2, 3, 1, 1], flags: inexact}
  - name: "E4M3 to U8: odd GRS 100, and 7 more"
    given: {a0: 0x23c, a1: 0x93d, a2: 0x6af, a3: 0xcb0, a4: 0xbb1, a5: 0xaaf, a6: 0x9b0, a7: 0x4b1}
    expect: {t: [0, 0, 2, 2], u: [0, 0, 0, 0], flags: inexact}
  - name: "E4M3 to U8: -1.5, and 4 more"
    given: {a0: 0x6bc, a1: 0x778, a2: 0x879, a3: 0xcb8, a4: 0xdc2}
    run: fcvtp.fb2ub a0, ->t; fcvtp.fb2ub a1, ->t; fcvtp.fb2ub a2, ->t; fcvtp.fb2ub a3, ->t; fcvtp.fb2ub a4, ->u
    expect: {t: [0xff, 32, 0, 0xff], u: [0xfe], flags: overflow inexact}
  - name: "E4M3 to U8: -nan"
    given: {a0: 0x9ff}
    run: fcvtp.fb2ub a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S64, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fb2sd a0, ->t
    fcvtp.fb2sd a1, ->t
    fcvtp.fb2sd a2, ->t
    fcvtp.fb2sd a3, ->t
    fcvtp.fb2sd a4, ->u
    fcvtp.fb2sd a5, ->u
    fcvtp.fb2sd a6, ->u
    fcvtp.fb2sd a7, ->u
  cases:
  - name: "E4M3 to S64: 0, and 5 more"
    given: {a0: 0xc00, a1: 0x580, a2: 0xc40, a3: 0x138, a4: 0xdc0, a5: 0x9b8}
    run: fcvtp.fb2sd a0, ->t; fcvtp.fb2sd a1, ->t; fcvtp.fb2sd a2, ->t; fcvtp.fb2sd a3, ->t; fcvtp.fb2sd a4, ->u; fcvtp.fb2sd a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S64: tiny, and 7 more"
    given: {a0: 0xc01, a1: 0x581, a2: 0xd3c, a3: 0xbc, a4: 47, a5: 0xe30, a6: 0x831, a7: 0x542}
  - name: "E4M3 to S64: odd GRS 011, and 7 more"
    given: {a0: 0xa3b, a1: 60, a2: 0xa3d, a3: 0x2af, a4: 0x1b0, a5: 0x2b1, a6: 0x3c2, a7: 0x9bb}
    expect: {t: [0, 2, 2, 2], u: [-1, -2, 0, 0], flags: inexact}
  - name: "E4M3 to S64: minus odd GRS 100, and 1 more"
    given: {a0: 0x3bc, a1: 0x8bd}
    run: fcvtp.fb2sd a0, ->t; fcvtp.fb2sd a1, ->t
    expect: {t: [-1, -1], flags: inexact}
  - name: "E4M3 to S64: -nan"
    given: {a0: 0x9ff}
    run: fcvtp.fb2sd a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S32, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fb2sw a0, ->t
    fcvtp.fb2sw a1, ->t
    fcvtp.fb2sw a2, ->t
    fcvtp.fb2sw a3, ->t
    fcvtp.fb2sw a4, ->u
    fcvtp.fb2sw a5, ->u
    fcvtp.fb2sw a6, ->u
    fcvtp.fb2sw a7, ->u
  cases:
  - name: "E4M3 to S32: 0, and 5 more"
    given: {a0: 0x900, a1: 0x780, a2: 0xe40, a3: 0xa38, a4: 0x3c0, a5: 0x2b8}
    run: fcvtp.fb2sw a0, ->t; fcvtp.fb2sw a1, ->t; fcvtp.fb2sw a2, ->t; fcvtp.fb2sw a3, ->t; fcvtp.fb2sw a4, ->u; fcvtp.fb2sw a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S32: tiny, and 7 more"
    given: {a0: 0x601, a1: 0xe81, a2: 0x33c, a3: 0x5bc, a4: 0xb2f, a5: 0xa30, a6: 0x531, a7: 0x442}
  - name: "E4M3 to S32: odd GRS 011, and 7 more"
    given: {a0: 0xc3b, a1: 0xd3c, a2: 0x43d, a3: 0xdaf, a4: 0x4b0, a5: 0xdb1, a6: 0xec2, a7: 0x3bb}
    expect: {t: [0, 2, 2, 2], u: [-1, -2, 0, 0], flags: inexact}
  - name: "E4M3 to S32: minus odd GRS 100, and 1 more"
    given: {a0: 0x5bc, a1: 0xbbd}
    run: fcvtp.fb2sw a0, ->t; fcvtp.fb2sw a1, ->t
    expect: {t: [-1, -1], flags: inexact}
  - name: "E4M3 to S32: -nan"
    given: {a0: 0xfff}
    run: fcvtp.fb2sw a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S16, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fb2sh a0, ->t
    fcvtp.fb2sh a1, ->t
    fcvtp.fb2sh a2, ->t
    fcvtp.fb2sh a3, ->t
    fcvtp.fb2sh a4, ->u
    fcvtp.fb2sh a5, ->u
    fcvtp.fb2sh a6, ->u
    fcvtp.fb2sh a7, ->u
  cases:
  - name: "E4M3 to S16: 0, and 5 more"
    given: {a0: 0xe00, a1: 0x980, a2: 0x140, a3: 0xd38, a4: 0x2c0, a5: 0xbb8}
    run: fcvtp.fb2sh a0, ->t; fcvtp.fb2sh a1, ->t; fcvtp.fb2sh a2, ->t; fcvtp.fb2sh a3, ->t; fcvtp.fb2sh a4, ->u; fcvtp.fb2sh a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S16: tiny, and 7 more"
    given: {a0: 0x801, a1: 0xe81, a2: 60, a3: 0x5bc, a4: 0x82f, a5: 0x430, a6: 0xb31, a7: 0x342}
  - name: "E4M3 to S16: odd GRS 011, and 7 more"
    given: {a0: 0xf3b, a1: 0x33c, a2: 0x73d, a3: 0x3af, a4: 0x1b0, a5: 0xfb1, a6: 0x1c2, a7: 0x7bb}
    expect: {t: [0, 2, 2, 2], u: [-1, -2, 0, 0], flags: inexact}
  - name: "E4M3 to S16: minus odd GRS 100, and 1 more"
    given: {a0: 0x8bc, a1: 0xcbd}
    run: fcvtp.fb2sh a0, ->t; fcvtp.fb2sh a1, ->t
    expect: {t: [-1, -1], flags: inexact}
  - name: "E4M3 to S16: -nan"
    given: {a0: 0x5ff}
    run: fcvtp.fb2sh a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S8, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fb2sb a0, ->t
    fcvtp.fb2sb a1, ->t
    fcvtp.fb2sb a2, ->t
    fcvtp.fb2sb a3, ->t
    fcvtp.fb2sb a4, ->u
    fcvtp.fb2sb a5, ->u
    fcvtp.fb2sb a6, ->u
    fcvtp.fb2sb a7, ->u
  cases:
  - name: "E4M3 to S8: 0, and 6 more"
    given: {a0: 0xd00, a1: 0xc80, a2: 0xb40, a3: 0xb38, a4: 0xec0, a5: 0x9b8, a6: 0x4f0}
    run: fcvtp.fb2sb a0, ->t; fcvtp.fb2sb a1, ->t; fcvtp.fb2sb a2, ->t; fcvtp.fb2sb a3, ->t; fcvtp.fb2sb a4, ->u; fcvtp.fb2sb a5, ->u; fcvtp.fb2sb a6, ->u
    expect: {t: [1, 2, 0, 0], u: [-128, -1, -2]}
  - name: "E4M3 to S8: tiny, and 7 more"
    given: {a0: 1, a1: 0x981, a2: 0xd3c, a3: 0xdbc, a4: 0x52f, a5: 0xf30, a6: 0xc31, a7: 0xd42}
  - name: "E4M3 to S8: odd GRS 011, and 7 more"
    given: {a0: 0xa3b, a1: 0xf3c, a2: 0x83d, a3: 0xeaf, a4: 0xeb0, a5: 0x3b1, a6: 0x1c2, a7: 0x5bb}
    expect: {t: [0, 2, 2, 2], u: [-1, -2, 0, 0], flags: inexact}
  - name: "E4M3 to S8: minus odd GRS 100, and 1 more"
    given: {a0: 0xcbc, a1: 0x8bd}
    run: fcvtp.fb2sb a0, ->t; fcvtp.fb2sb a1, ->t
    expect: {t: [-1, -1], flags: inexact}
  - name: "E4M3 to S8: -nan"
    given: {a0: 0xdff}
    run: fcvtp.fb2sb a0, ->t
    expect: {t: [0], flags: invalid}
  - name: "E4M3 to S8: a step past the greatest, and 2 more"
    given: {a0: 0x470, a1: 0x871, a2: 0xff1}
    run: fcvtp.fb2sb a0, ->t; fcvtp.fb2sb a1, ->t; fcvtp.fb2sb a2, ->t
    expect: {t: [112, -112, -128], flags: overflow inexact}
