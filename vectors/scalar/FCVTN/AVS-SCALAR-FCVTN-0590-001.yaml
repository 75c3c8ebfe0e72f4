id: AVS-SCALAR-FCVTN-0590-001
summary: FCVTN in 0.59.0
instruction: FCVTN
origin: avs fill, with the model's results
from: 0.59.0
run: |
  fcvtn.fh2sb a0, ->t
  fcvtn.fh2sb a1, ->t
  fcvtn.fh2sb a2, ->t
  fcvtn.fh2sb a3, ->t
  fcvtn.fh2sb a4, ->u
  fcvtn.fh2sb a5, ->u
  fcvtn.fh2sb a6, ->u
  fcvtn.fh2sb a7, ->u
expect: {t: [-2, 2, 0, 0], u: [2, 1, 0, 0], flags: inexact}
cases:
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0xbff0000000000000, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: DstType of 8
    given: {a0: 0x4040465a9aac5570}
    run: 0x400131eb
  - name: DstType of 9
    given: {a0: 0x3ffb1431}
    run: 0x4a0131eb
  - name: DstType of 10
    given: {a0: 0xbfebef5e3d8a1697}
    run: 0x500131eb
  - name: DstType of 11
    given: {a0: 0xc0252068092d386b}
    run: 0x580131eb
  - name: DstType of 12
    given: {a0: 0x40e00000}
    run: 0x620131eb
  - name: DstType of 13
    run: 0x680131eb
  - name: DstType of 14
    run: 0x700131eb
- rule: Each type code chooses among four widths (FP64 to U64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U64: -1.5, and 6 more"
    given: {a0: 0xbff8000000000000, a1: 0x43f0000000000000, a2: 0x43f0000000000001, a3: 0xbfe0000000000001, a4: 0xbfe0000000000001, a5: 0xbff0000000000000, a6: 0xc004000000000000}
    run: fcvtn.fd2ud a0, ->t; fcvtn.fd2ud a1, ->t; fcvtn.fd2ud a2, ->t; fcvtn.fd2ud a3, ->t; fcvtn.fd2ud a4, ->u; fcvtn.fd2ud a5, ->u; fcvtn.fd2ud a6, ->u
    expect: {t: [-1, 0x1000, 0, -2], u: [-2, -1, -1], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U32: -1.5, and 7 more"
    given: {a0: 0xbff8000000000000, a1: 0x41effffffff00000, a2: 0x41effffffff00001, a3: 0x41f0000000000000, a4: 0x41f0000000180000, a5: 0xbfe0000000000001, a6: 0xbfe0000000000001, a7: 0xbff0000000000000}
    run: |
      fcvtn.fd2uw a0, ->t
      fcvtn.fd2uw a1, ->t
      fcvtn.fd2uw a2, ->t
      fcvtn.fd2uw a3, ->t
      fcvtn.fd2uw a4, ->u
      fcvtn.fd2uw a5, ->u
      fcvtn.fd2uw a6, ->u
      fcvtn.fd2uw a7, ->u
    expect: {t: [0, 0, 0, 0xfffffffe], u: [0xffffffff, 0xffffffff, 0xffffffff, 2], flags: overflow inexact}
  - name: "FP64 to U32: minus out of range"
    given: {a0: 0xc004000000000000}
    run: fcvtn.fd2uw a0, ->t
    expect: {t: [0xfffffffe], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U16: -1.5, and 7 more"
    given: {a0: 0xbff8000000000000, a1: 0x40effff000000000, a2: 0x40effff000000001, a3: 0x40f0000000000000, a4: 0x40f0001800000000, a5: 0xbfe0000000000001, a6: 0xbfe0000000000001, a7: 0xbff0000000000000}
    run: |
      fcvtn.fd2uh a0, ->t
      fcvtn.fd2uh a1, ->t
      fcvtn.fd2uh a2, ->t
      fcvtn.fd2uh a3, ->t
      fcvtn.fd2uh a4, ->u
      fcvtn.fd2uh a5, ->u
      fcvtn.fd2uh a6, ->u
      fcvtn.fd2uh a7, ->u
    expect: {t: [0, 0, 0, 0xfffe], u: [0xffff, 0xffff, 0xffff, 2], flags: overflow inexact}
  - name: "FP64 to U16: minus out of range"
    given: {a0: 0xc004000000000000}
    run: fcvtn.fd2uh a0, ->t
    expect: {t: [0xfffe], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to U8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to U8: -1.5, and 7 more"
    given: {a0: 0xbff8000000000000, a1: 0x406ff00000000000, a2: 0x406ff00000000001, a3: 0x4070000000000000, a4: 0x4070180000000000, a5: 0xbfe0000000000001, a6: 0xbfe0000000000001, a7: 0xbff0000000000000}
    run: |
      fcvtn.fd2ub a0, ->t
      fcvtn.fd2ub a1, ->t
      fcvtn.fd2ub a2, ->t
      fcvtn.fd2ub a3, ->t
      fcvtn.fd2ub a4, ->u
      fcvtn.fd2ub a5, ->u
      fcvtn.fd2ub a6, ->u
      fcvtn.fd2ub a7, ->u
    expect: {t: [0, 0, 0, 0xfe], u: [0xff, 0xff, 0xff, 2], flags: overflow inexact}
  - name: "FP64 to U8: minus out of range"
    given: {a0: 0xc004000000000000}
    run: fcvtn.fd2ub a0, ->t
    expect: {t: [0xfe], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S64: a step past the greatest, and 2 more"
    given: {a0: 0x43e0000000000000, a1: 0x43e0000000000001, a2: 0xc3e0000000000001}
    run: fcvtn.fd2sd a0, ->t; fcvtn.fd2sd a1, ->t; fcvtn.fd2sd a2, ->t
    expect: {t: [0x7ffffffffffff800, 0x8000000000000800, 0x8000000000000000], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S32: the greatest and half, and 6 more"
    given: {a0: 0x41dfffffffe00000, a1: 0x41dfffffffe00001, a2: 0x41e0000000000000, a3: 0x41e0000000300000, a4: 0xc1e0000000100001, a5: 0xc1e0000000200000, a6: 0xc1e0000000500000}
    run: fcvtn.fd2sw a0, ->t; fcvtn.fd2sw a1, ->t; fcvtn.fd2sw a2, ->t; fcvtn.fd2sw a3, ->t; fcvtn.fd2sw a4, ->u; fcvtn.fd2sw a5, ->u; fcvtn.fd2sw a6, ->u
    expect: {t: [0xffffffff80000002, 0xffffffff80000000, 0xffffffff80000000, 0xffffffff80000000], u: [0x7ffffffe, 0x7fffffff, 0x7fffffff], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S16: the greatest and half, and 6 more"
    given: {a0: 0x40dfffe000000000, a1: 0x40dfffe000000001, a2: 0x40e0000000000000, a3: 0x40e0003000000000, a4: 0xc0e0001000000001, a5: 0xc0e0002000000000, a6: 0xc0e0005000000000}
    run: fcvtn.fd2sh a0, ->t; fcvtn.fd2sh a1, ->t; fcvtn.fd2sh a2, ->t; fcvtn.fd2sh a3, ->t; fcvtn.fd2sh a4, ->u; fcvtn.fd2sh a5, ->u; fcvtn.fd2sh a6, ->u
    expect: {t: [0xffffffffffff8002, 0xffffffffffff8000, 0xffffffffffff8000, 0xffffffffffff8000], u: [0x7ffe, 0x7fff, 0x7fff], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP64 to S8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to S8: the greatest and half, and 6 more"
    given: {a0: 0x405fe00000000000, a1: 0x405fe00000000001, a2: 0x4060000000000000, a3: 0x4060300000000000, a4: 0xc060100000000001, a5: 0xc060200000000000, a6: 0xc060500000000000}
    run: fcvtn.fd2sb a0, ->t; fcvtn.fd2sb a1, ->t; fcvtn.fd2sb a2, ->t; fcvtn.fd2sb a3, ->t; fcvtn.fd2sb a4, ->u; fcvtn.fd2sb a5, ->u; fcvtn.fd2sb a6, ->u
    expect: {t: [-126, -128, -128, -128], u: [126, 127, 127], flags: overflow inexact}
- rule: A NaN gives 0 and an infinity an end of the range, and both are invalid; a number wraps, and overflows
  tags: [numeric-profile]
  given: {a0: 0x7fc00001}
  expect: {t: [0x4000000000000000], flags: overflow inexact}
  cases:
  - name: "FP32 to U64: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtn.fs2ud a0, ->t; fcvtn.fs2ud a1, ->t; fcvtn.fs2ud a2, ->t
    expect: {t: [0, -1, 0], flags: invalid}
  - name: "FP32 to U64: just 23058430092136939520"
    given: {a0: 0x5fa00000}
    run: fcvtn.fs2ud a0, ->t
  - name: "FP32 to U32: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtn.fs2uw a0, ->t; fcvtn.fs2uw a1, ->t; fcvtn.fs2uw a2, ->t
    expect: {t: [0, 0xffffffff, 0], flags: invalid}
  - name: "FP32 to U32: just 5368709120"
    given: {a0: 0x4fa00000}
    run: fcvtn.fs2uw a0, ->t
    expect: {t: [0x40000000], flags: overflow inexact}
  - name: "FP32 to U16: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtn.fs2uh a0, ->t; fcvtn.fs2uh a1, ->t; fcvtn.fs2uh a2, ->t
    expect: {t: [0, 0xffff, 0], flags: invalid}
  - name: "FP32 to U16: just 81920"
    given: {a0: 0x47a00000}
    run: fcvtn.fs2uh a0, ->t
    expect: {t: [0x4000], flags: overflow inexact}
  - name: "FP32 to U8: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtn.fs2ub a0, ->t; fcvtn.fs2ub a1, ->t; fcvtn.fs2ub a2, ->t
    expect: {t: [0, 0xff, 0], flags: invalid}
  - name: "FP32 to U8: just 320"
    given: {a0: 0x43a00000}
    run: fcvtn.fs2ub a0, ->t
    expect: {t: [64], flags: overflow inexact}
  - name: "FP32 to S64: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtn.fs2sd a0, ->t; fcvtn.fs2sd a1, ->t; fcvtn.fs2sd a2, ->t
    expect: {t: [0x8000000000000000, 0x7fffffffffffffff, 0], flags: invalid}
  - name: "FP32 to S64: just 23058430092136939520"
    given: {a0: 0x5fa00000}
    run: fcvtn.fs2sd a0, ->t
  - name: "FP32 to S32: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtn.fs2sw a0, ->t; fcvtn.fs2sw a1, ->t; fcvtn.fs2sw a2, ->t
    expect: {t: [0xffffffff80000000, 0x7fffffff, 0], flags: invalid}
  - name: "FP32 to S32: just 5368709120"
    given: {a0: 0x4fa00000}
    run: fcvtn.fs2sw a0, ->t
    expect: {t: [0x40000000], flags: overflow inexact}
  - name: "FP32 to S16: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtn.fs2sh a0, ->t; fcvtn.fs2sh a1, ->t; fcvtn.fs2sh a2, ->t
    expect: {t: [0xffffffffffff8000, 0x7fff, 0], flags: invalid}
  - name: "FP32 to S16: just 81920"
    given: {a0: 0x47a00000}
    run: fcvtn.fs2sh a0, ->t
    expect: {t: [0x4000], flags: overflow inexact}
  - name: "FP32 to S8: just nan, inf, -inf"
    given: {a1: 0x7f800000, a2: 0xff800000}
    run: fcvtn.fs2sb a0, ->t; fcvtn.fs2sb a1, ->t; fcvtn.fs2sb a2, ->t
    expect: {t: [-128, 127, 0], flags: invalid}
  - name: "FP32 to S8: just 320"
    given: {a0: 0x43a00000}
    run: fcvtn.fs2sb a0, ->t
    expect: {t: [64], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP16 to U64, several at once)
  tags: [numeric-profile]
  run: fcvtn.fh2ud a0, ->t; fcvtn.fh2ud a1, ->t; fcvtn.fh2ud a2, ->t; fcvtn.fh2ud a3, ->t
  cases:
  - name: "FP16 to U64: 0, and 3 more"
    given: {a0: 0xe0000, a1: 0x28000, a2: 0xe4000, a3: 0x23c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U64: tiny, and 7 more"
    given: {a0: 0xf0001, a1: 0xa8001, a2: 0x83e00, a3: 0x37ff, a4: 0xe3800, a5: 0xe3801, a6: 0xb4001, a7: 0xf4100}
    run: &run1 |
      fcvtn.fh2ud a0, ->t
      fcvtn.fh2ud a1, ->t
      fcvtn.fh2ud a2, ->t
      fcvtn.fh2ud a3, ->t
      fcvtn.fh2ud a4, ->u
      fcvtn.fh2ud a5, ->u
      fcvtn.fh2ud a6, ->u
      fcvtn.fh2ud a7, ->u
    expect: {t: [0, 2, 0, 0], u: [2, 2, 1, 0], flags: inexact}
  - name: "FP16 to U64: even GRS 101, and 7 more"
    given: {a0: 0xc4101, a1: 0x53dff, a2: 0xf3e00, a3: 0x23e01, a4: 0xeb7ff, a5: 0x2b800, a6: 0x5b7ff, a7: 0xbb800}
    run: *run1
    expect: {t: [2, 2, 1, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP16 to U64: -1.5, and 4 more"
    given: {a0: 0xebe00, a1: 0x3b801, a2: 0xbb801, a3: 0x5bc00, a4: 0x7c100}
    run: fcvtn.fh2ud a0, ->t; fcvtn.fh2ud a1, ->t; fcvtn.fh2ud a2, ->t; fcvtn.fh2ud a3, ->t; fcvtn.fh2ud a4, ->u
    expect: {t: [-1, -1, -1, -2], u: [-2], flags: overflow inexact}
  - name: "FP16 to U64: inf, and 3 more"
    given: {a0: 0x97c00, a1: 0xcfc00, a2: 0xbfe01, a3: 0x57c01}
    expect: {t: [0, 0, 0, -1], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U32, several at once)
  tags: [numeric-profile]
  run: fcvtn.fh2uw a0, ->t; fcvtn.fh2uw a1, ->t; fcvtn.fh2uw a2, ->t; fcvtn.fh2uw a3, ->t
  cases:
  - name: "FP16 to U32: 0, and 3 more"
    given: {a0: 0x40000, a1: 0xb8000, a2: 0x24000, a3: 0x73c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U32: tiny, and 7 more"
    given: {a0: 0xe0001, a1: 0x38001, a2: 0x63e00, a3: 0x537ff, a4: 0xb3800, a5: 0x43801, a6: 0xf4001, a7: 0x4100}
    run: &run2 |
      fcvtn.fh2uw a0, ->t
      fcvtn.fh2uw a1, ->t
      fcvtn.fh2uw a2, ->t
      fcvtn.fh2uw a3, ->t
      fcvtn.fh2uw a4, ->u
      fcvtn.fh2uw a5, ->u
      fcvtn.fh2uw a6, ->u
      fcvtn.fh2uw a7, ->u
    expect: {t: [0, 2, 0, 0], u: [2, 2, 1, 0], flags: inexact}
  - name: "FP16 to U32: even GRS 101, and 7 more"
    given: {a0: 0xd4101, a1: 0x3dff, a2: 0x73e00, a3: 0x33e01, a4: 0x2b7ff, a5: 0x9b800, a6: 0x3b7ff, a7: 0xcb800}
    run: *run2
    expect: {t: [2, 2, 1, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP16 to U32: -1.5, and 4 more"
    given: {a0: 0xdbe00, a1: 0xeb801, a2: 0xfb801, a3: 0xabc00, a4: 0x4c100}
    run: fcvtn.fh2uw a0, ->t; fcvtn.fh2uw a1, ->t; fcvtn.fh2uw a2, ->t; fcvtn.fh2uw a3, ->t; fcvtn.fh2uw a4, ->u
    expect: {t: [0xffffffff, 0xffffffff, 0xffffffff, 0xfffffffe], u: [0xfffffffe], flags: overflow inexact}
  - name: "FP16 to U32: inf, and 3 more"
    given: {a0: 0x87c00, a1: 0x4fc00, a2: 0xfe01, a3: 0x7c01}
    expect: {t: [0, 0, 0, 0xffffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U16, several at once)
  tags: [numeric-profile]
  run: fcvtn.fh2uh a0, ->t; fcvtn.fh2uh a1, ->t; fcvtn.fh2uh a2, ->t; fcvtn.fh2uh a3, ->t
  cases:
  - name: "FP16 to U16: 0, and 3 more"
    given: {a0: 0xb0000, a1: 0xb8000, a2: 0x94000, a3: 0xc3c00}
    expect: {t: [1, 2, 0, 0]}
  - name: "FP16 to U16: tiny, and 7 more"
    given: {a0: 0x30001, a1: 0xe8001, a2: 0xd3e00, a3: 0x637ff, a4: 0xd3800, a5: 0x93801, a6: 0x4001, a7: 0xa4100}
    run: &run3 |
      fcvtn.fh2uh a0, ->t
      fcvtn.fh2uh a1, ->t
      fcvtn.fh2uh a2, ->t
      fcvtn.fh2uh a3, ->t
      fcvtn.fh2uh a4, ->u
      fcvtn.fh2uh a5, ->u
      fcvtn.fh2uh a6, ->u
      fcvtn.fh2uh a7, ->u
    expect: {t: [0, 2, 0, 0], u: [2, 2, 1, 0], flags: inexact}
  - name: "FP16 to U16: even GRS 101, and 7 more"
    given: {a0: 0xe4101, a1: 0xc3dff, a2: 0x3e00, a3: 0x43e01, a4: 0xeb7ff, a5: 0x8b800, a6: 0xab7ff, a7: 0x5b800}
    run: *run3
    expect: {t: [2, 2, 1, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP16 to U16: -1.5, and 4 more"
    given: {a0: 0x5be00, a1: 0x3b801, a2: 0x3b801, a3: 0xdbc00, a4: 0x8c100}
    run: fcvtn.fh2uh a0, ->t; fcvtn.fh2uh a1, ->t; fcvtn.fh2uh a2, ->t; fcvtn.fh2uh a3, ->t; fcvtn.fh2uh a4, ->u
    expect: {t: [0xffff, 0xffff, 0xffff, 0xfffe], u: [0xfffe], flags: overflow inexact}
  - name: "FP16 to U16: inf, and 3 more"
    given: {a0: 0x57c00, a1: 0xdfc00, a2: 0x8fe01, a3: 0xd7c01}
    expect: {t: [0, 0, 0, 0xffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to U8, several at once)
  tags: [numeric-profile]
  run: |
    fcvtn.fh2ub a0, ->t
    fcvtn.fh2ub a1, ->t
    fcvtn.fh2ub a2, ->t
    fcvtn.fh2ub a3, ->t
    fcvtn.fh2ub a4, ->u
    fcvtn.fh2ub a5, ->u
    fcvtn.fh2ub a6, ->u
    fcvtn.fh2ub a7, ->u
  cases:
  - name: "FP16 to U8: 0, and 4 more"
    given: {a0: 0x20000, a1: 0x8000, a2: 0x24000, a3: 0xd3c00, a4: 0x25bf8}
    run: fcvtn.fh2ub a0, ->t; fcvtn.fh2ub a1, ->t; fcvtn.fh2ub a2, ->t; fcvtn.fh2ub a3, ->t; fcvtn.fh2ub a4, ->u
    expect: {t: [1, 2, 0, 0], u: [0xff]}
  - name: "FP16 to U8: tiny, and 7 more"
    given: {a0: 1, a1: 0xe8001, a2: 0xc3e00, a3: 0xe37ff, a4: 0x93800, a5: 0x33801, a6: 0x44001, a7: 0xd4100}
    expect: {t: [0, 2, 0, 0], u: [2, 2, 1, 0], flags: inexact}
  - name: "FP16 to U8: even GRS 101, and 7 more"
    given: {a0: 0xf4101, a1: 0xe3dff, a2: 0xf3e00, a3: 0xb3e01, a4: 0xc5bfb, a5: 0x9b7ff, a6: 0x7b800, a7: 0x3b7ff}
    expect: {t: [2, 2, 1, 3], u: [0, 0, 0, 0xff], flags: inexact}
  - name: "FP16 to U8: minus the greatest and half"
    given: {a0: 0x1b800}
    run: fcvtn.fh2ub a0, ->t
    expect: {t: [0], flags: inexact}
  - name: "FP16 to U8: -1.5, and 7 more"
    given: {a0: 0xcbe00, a1: 0xb5bfc, a2: 0x35bfd, a3: 0x25c00, a4: 0x85c06, a5: 0xbb801, a6: 0xab801, a7: 0xfbc00}
    expect: {t: [0, 0, 0, 0xfe], u: [0xff, 0xff, 0xff, 2], flags: overflow inexact}
  - name: "FP16 to U8: minus out of range"
    given: {a0: 0x2c100}
    run: fcvtn.fh2ub a0, ->t
    expect: {t: [0xfe], flags: overflow inexact}
  - name: "FP16 to U8: inf, and 3 more"
    given: {a0: 0x57c00, a1: 0xcfc00, a2: 0x1fe01, a3: 0x67c01}
    run: fcvtn.fh2ub a0, ->t; fcvtn.fh2ub a1, ->t; fcvtn.fh2ub a2, ->t; fcvtn.fh2ub a3, ->t
    expect: {t: [0, 0, 0, 0xff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S64, several at once)
  tags: [numeric-profile]
  run: fcvtn.fh2sd a0, ->t; fcvtn.fh2sd a1, ->t; fcvtn.fh2sd a2, ->t; fcvtn.fh2sd a3, ->t; fcvtn.fh2sd a4, ->u; fcvtn.fh2sd a5, ->u
  cases:
  - name: "FP16 to S64: 0, and 5 more"
    given: {a0: 0x40000, a1: 0x88000, a2: 0x74000, a3: 0xa3c00, a4: 0x1c000, a5: 0xdbc00}
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "FP16 to S64: tiny, and 7 more"
    given: {a0: 0x60001, a1: 0xd8001, a2: 0x93e00, a3: 0x9be00, a4: 0x137ff, a5: 0x23800, a6: 0x63801, a7: 0x34001}
    run: &run4 |
      fcvtn.fh2sd a0, ->t
      fcvtn.fh2sd a1, ->t
      fcvtn.fh2sd a2, ->t
      fcvtn.fh2sd a3, ->t
      fcvtn.fh2sd a4, ->u
      fcvtn.fh2sd a5, ->u
      fcvtn.fh2sd a6, ->u
      fcvtn.fh2sd a7, ->u
  - name: "FP16 to S64: even GRS 100, and 7 more"
    given: {a0: 0x64100, a1: 0x54101, a2: 0x23dff, a3: 0x63e00, a4: 0x63e01, a5: 0xcb7ff, a6: 0x4b800, a7: 0xfb801}
    run: *run4
    expect: {t: [2, 1, 3, 2], u: [-1, 0, 0, 2], flags: inexact}
  - name: "FP16 to S64: minus even GRS 001, and 5 more"
    given: {a0: 0x3c001, a1: 0xec100, a2: 0x7c101, a3: 0xebdff, a4: 0xdbe00, a5: 0xdbe01}
    expect: {t: [-1, -3, -2, -2], u: [-2, -2], flags: inexact}
  - name: "FP16 to S64: inf, and 3 more"
    given: {a0: 0x97c00, a1: 0xdfc00, a2: 0x5fe01, a3: 0x57c01}
    run: fcvtn.fh2sd a0, ->t; fcvtn.fh2sd a1, ->t; fcvtn.fh2sd a2, ->t; fcvtn.fh2sd a3, ->t
    expect: {t: [0, 0, 0x8000000000000000, 0x7fffffffffffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S32, several at once)
  tags: [numeric-profile]
  run: fcvtn.fh2sw a0, ->t; fcvtn.fh2sw a1, ->t; fcvtn.fh2sw a2, ->t; fcvtn.fh2sw a3, ->t; fcvtn.fh2sw a4, ->u; fcvtn.fh2sw a5, ->u
  cases:
  - name: "FP16 to S32: 0, and 5 more"
    given: {a1: 0x28000, a2: 0x94000, a3: 0x53c00, a4: 0xc000, a5: 0xabc00}
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "FP16 to S32: tiny, and 7 more"
    given: {a0: 0x80001, a1: 0xc8001, a2: 0x93e00, a3: 0xbbe00, a4: 0x137ff, a5: 0x33800, a6: 0x13801, a7: 0xc4001}
    run: &run5 |
      fcvtn.fh2sw a0, ->t
      fcvtn.fh2sw a1, ->t
      fcvtn.fh2sw a2, ->t
      fcvtn.fh2sw a3, ->t
      fcvtn.fh2sw a4, ->u
      fcvtn.fh2sw a5, ->u
      fcvtn.fh2sw a6, ->u
      fcvtn.fh2sw a7, ->u
  - name: "FP16 to S32: even GRS 100, and 7 more"
    given: {a0: 0xe4100, a1: 0xc4101, a2: 0x73dff, a3: 0x33e00, a4: 0x3e01, a5: 0xab7ff, a6: 0xbb800, a7: 0x5b801}
    run: *run5
    expect: {t: [2, 1, 3, 2], u: [-1, 0, 0, 2], flags: inexact}
  - name: "FP16 to S32: minus even GRS 001, and 5 more"
    given: {a0: 0xfc001, a1: 0x2c100, a2: 0x4c101, a3: 0xebdff, a4: 0xdbe00, a5: 0x5be01}
    expect: {t: [-1, -3, -2, -2], u: [-2, -2], flags: inexact}
  - name: "FP16 to S32: inf, and 3 more"
    given: {a0: 0x97c00, a1: 0xcfc00, a2: 0xafe01, a3: 0xf7c01}
    run: fcvtn.fh2sw a0, ->t; fcvtn.fh2sw a1, ->t; fcvtn.fh2sw a2, ->t; fcvtn.fh2sw a3, ->t
    expect: {t: [0, 0, 0xffffffff80000000, 0x7fffffff], flags: invalid}
- rule: Each type code chooses among four widths (FP16 to S16, several at once)
  tags: [numeric-profile]
  run: |
    fcvtn.fh2sh a0, ->t
    fcvtn.fh2sh a1, ->t
    fcvtn.fh2sh a2, ->t
    fcvtn.fh2sh a3, ->t
    fcvtn.fh2sh a4, ->u
    fcvtn.fh2sh a5, ->u
    fcvtn.fh2sh a6, ->u
    fcvtn.fh2sh a7, ->u
  cases:
  - name: "FP16 to S16: 0, and 6 more"
    given: {a0: 0x90000, a1: 0x88000, a2: 0x4000, a3: 0x93c00, a4: 0x9c000, a5: 0x2bc00, a6: 0x8f800}
    run: fcvtn.fh2sh a0, ->t; fcvtn.fh2sh a1, ->t; fcvtn.fh2sh a2, ->t; fcvtn.fh2sh a3, ->t; fcvtn.fh2sh a4, ->u; fcvtn.fh2sh a5, ->u; fcvtn.fh2sh a6, ->u
    expect: {t: [1, 2, 0, 0], u: [0xffffffffffff8000, -1, -2]}
  - name: "FP16 to S16: tiny, and 7 more"
    given: {a0: 0xc0001, a1: 0x28001, a2: 0x73e00, a3: 0xabe00, a4: 0x37ff, a5: 0xd3800, a6: 0x33801, a7: 0x54001}
  - name: "FP16 to S16: even GRS 100, and 7 more"
    given: {a0: 0x94100, a1: 0x84101, a2: 0xc3dff, a3: 0x93e00, a4: 0x93e01, a5: 0xdb7ff, a6: 0x6b800, a7: 0x8b801}
    expect: {t: [2, 1, 3, 2], u: [-1, 0, 0, 2], flags: inexact}
  - name: "FP16 to S16: minus even GRS 001, and 5 more"
    given: {a0: 0xac001, a1: 0x6c100, a2: 0x9c101, a3: 0x5bdff, a4: 0xbbe00, a5: 0xbe01}
    run: fcvtn.fh2sh a0, ->t; fcvtn.fh2sh a1, ->t; fcvtn.fh2sh a2, ->t; fcvtn.fh2sh a3, ->t; fcvtn.fh2sh a4, ->u; fcvtn.fh2sh a5, ->u
    expect: {t: [-1, -3, -2, -2], u: [-2, -2], flags: inexact}
  - name: "FP16 to S16: inf, and 3 more"
    given: {a0: 0x27c00, a1: 0xffc00, a2: 0xdfe01, a3: 0x87c01}
    run: fcvtn.fh2sh a0, ->t; fcvtn.fh2sh a1, ->t; fcvtn.fh2sh a2, ->t; fcvtn.fh2sh a3, ->t
    expect: {t: [0, 0, 0xffffffffffff8000, 0x7fff], flags: invalid}
  - name: "FP16 to S16: a step past the greatest, and 2 more"
    given: {a0: 0xb7800, a1: 0xd7801, a2: 0x9f801}
    run: fcvtn.fh2sh a0, ->t; fcvtn.fh2sh a1, ->t; fcvtn.fh2sh a2, ->t
    expect: {t: [0x7fe0, 0xffffffffffff8020, 0xffffffffffff8000], flags: overflow inexact}
- rule: Each type code chooses among four widths (FP16 to S8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP16 to S8: 0, and 7 more"
    given: {a0: 0x20000, a1: 0x28000, a2: 0x64000, a3: 0xd3c00, a4: 0xb57f0, a5: 0xac000, a6: 0xbbc00, a7: 0x7d800}
    expect: {t: [1, 2, 0, 0], u: [-128, -1, -2, 127]}
  - name: "FP16 to S8: tiny, and 7 more"
    given: {a0: 0x80001, a1: 0x28001, a2: 0x23e00, a3: 0x8be00, a4: 0xd37ff, a5: 0xf3800, a6: 0x53801, a7: 0x94001}
  - name: "FP16 to S8: even GRS 100, and 7 more"
    given: {a0: 0x84100, a1: 0x24101, a2: 0x93dff, a3: 0xd3e00, a4: 0xa3e01, a5: 0xb57f7, a6: 0xbb7ff, a7: 0x8b800}
    expect: {t: [2, 1, 3, 2], u: [0, 0, 127, 2], flags: inexact}
  - name: "FP16 to S8: minus zero and over half, and 7 more"
    given: {a0: 0xfb801, a1: 0x8c001, a2: 0xcc100, a3: 0xc101, a4: 0x5bdff, a5: 0xbe00, a6: 0xebe01, a7: 0xbd803}
    expect: {t: [-3, -2, -2, -1], u: [-128, -2, -2, -1], flags: inexact}
  - name: "FP16 to S8: minus the greatest and half"
    given: {a0: 0x3d804}
    run: fcvtn.fh2sb a0, ->t
    expect: {t: [-128], flags: inexact}
  - name: "FP16 to S8: inf, and 3 more"
    given: {a0: 0x77c00, a1: 0x8fc00, a2: 0x4fe01, a3: 0x17c01}
    run: fcvtn.fh2sb a0, ->t; fcvtn.fh2sb a1, ->t; fcvtn.fh2sb a2, ->t; fcvtn.fh2sb a3, ->t
    expect: {t: [0, 0, -128, 127], flags: invalid}
  - name: "FP16 to S8: the greatest and half, and 6 more"
    given: {a0: 0x457f8, a1: 0x957f9, a2: 0xb5800, a3: 0x580c, a4: 0x8d805, a5: 0x2d808, a6: 0x9d814}
    run: fcvtn.fh2sb a0, ->t; fcvtn.fh2sb a1, ->t; fcvtn.fh2sb a2, ->t; fcvtn.fh2sb a3, ->t; fcvtn.fh2sb a4, ->u; fcvtn.fh2sb a5, ->u; fcvtn.fh2sb a6, ->u
    expect: {t: [-126, -128, -128, -128], u: [126, 127, 127], flags: overflow inexact}
- rule: Each type code chooses among four widths (E4M3 to U64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "E4M3 to U64: 0, and 3 more"
    given: {a0: 0x800, a1: 0xb80, a2: 0xc40, a3: 0x838}
    run: fcvtn.fb2ud a0, ->t; fcvtn.fb2ud a1, ->t; fcvtn.fb2ud a2, ->t; fcvtn.fb2ud a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U64: tiny, and 7 more"
    given: {a0: 0x301, a1: 0x681, a2: 0xa3c, a3: 47, a4: 0x230, a5: 0x231, a6: 0xd42, a7: 0x23b}
    run: |
      fcvtn.fb2ud a0, ->t
      fcvtn.fb2ud a1, ->t
      fcvtn.fb2ud a2, ->t
      fcvtn.fb2ud a3, ->t
      fcvtn.fb2ud a4, ->u
      fcvtn.fb2ud a5, ->u
      fcvtn.fb2ud a6, ->u
      fcvtn.fb2ud a7, ->u
    expect: {t: [0, 2, 0, 0], u: [1, 2, 1, 0], flags: inexact}
  - name: "E4M3 to U64: odd GRS 100, and 5 more"
    given: {a0: 0x73c, a1: 0xb3d, a2: 0x1af, a3: 0xeb0, a4: 0xaaf, a5: 0xbb0}
    run: fcvtn.fb2ud a0, ->t; fcvtn.fb2ud a1, ->t; fcvtn.fb2ud a2, ->t; fcvtn.fb2ud a3, ->t; fcvtn.fb2ud a4, ->u; fcvtn.fb2ud a5, ->u
    expect: {t: [0, 0, 2, 2], u: [0, 0], flags: inexact}
  - name: "E4M3 to U64: -1.5, and 4 more"
    given: {a0: 0xebc, a1: 0xbb1, a2: 0x8b1, a3: 0x6b8, a4: 0xac2}
    run: fcvtn.fb2ud a0, ->t; fcvtn.fb2ud a1, ->t; fcvtn.fb2ud a2, ->t; fcvtn.fb2ud a3, ->t; fcvtn.fb2ud a4, ->u
    expect: {t: [-1, -1, -1, -2], u: [-2], flags: overflow inexact}
  - name: "E4M3 to U64: -nan"
    given: {a0: 0x4ff}
    run: fcvtn.fb2ud a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to U32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "E4M3 to U32: 0, and 3 more"
    given: {a0: 0x800, a1: 0x380, a2: 0x640, a3: 0x438}
    run: fcvtn.fb2uw a0, ->t; fcvtn.fb2uw a1, ->t; fcvtn.fb2uw a2, ->t; fcvtn.fb2uw a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U32: tiny, and 7 more"
    given: {a0: 0x901, a1: 0xe81, a2: 0xc3c, a3: 0x22f, a4: 0x230, a5: 0x231, a6: 0xd42, a7: 0xa3b}
    run: |
      fcvtn.fb2uw a0, ->t
      fcvtn.fb2uw a1, ->t
      fcvtn.fb2uw a2, ->t
      fcvtn.fb2uw a3, ->t
      fcvtn.fb2uw a4, ->u
      fcvtn.fb2uw a5, ->u
      fcvtn.fb2uw a6, ->u
      fcvtn.fb2uw a7, ->u
    expect: {t: [0, 2, 0, 0], u: [1, 2, 1, 0], flags: inexact}
  - name: "E4M3 to U32: odd GRS 100, and 5 more"
    given: {a0: 0xe3c, a1: 61, a2: 0xdaf, a3: 0xab0, a4: 0x8af, a5: 0xb0}
    run: fcvtn.fb2uw a0, ->t; fcvtn.fb2uw a1, ->t; fcvtn.fb2uw a2, ->t; fcvtn.fb2uw a3, ->t; fcvtn.fb2uw a4, ->u; fcvtn.fb2uw a5, ->u
    expect: {t: [0, 0, 2, 2], u: [0, 0], flags: inexact}
  - name: "E4M3 to U32: -1.5, and 4 more"
    given: {a0: 0xcbc, a1: 0x8b1, a2: 0x6b1, a3: 0x9b8, a4: 0x5c2}
    run: fcvtn.fb2uw a0, ->t; fcvtn.fb2uw a1, ->t; fcvtn.fb2uw a2, ->t; fcvtn.fb2uw a3, ->t; fcvtn.fb2uw a4, ->u
    expect: {t: [0xffffffff, 0xffffffff, 0xffffffff, 0xfffffffe], u: [0xfffffffe], flags: overflow inexact}
  - name: "E4M3 to U32: -nan"
    given: {a0: 0xeff}
    run: fcvtn.fb2uw a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to U16, several at once)
  tags: [numeric-profile]
  cases:
  - name: "E4M3 to U16: 0, and 3 more"
    given: {a0: 0x300, a1: 0x780, a2: 64, a3: 0xf38}
    run: fcvtn.fb2uh a0, ->t; fcvtn.fb2uh a1, ->t; fcvtn.fb2uh a2, ->t; fcvtn.fb2uh a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U16: tiny, and 7 more"
    given: {a0: 0x901, a1: 0x681, a2: 0x93c, a3: 0x82f, a4: 0x730, a5: 0xd31, a6: 0x442, a7: 0xf3b}
    run: |
      fcvtn.fb2uh a0, ->t
      fcvtn.fb2uh a1, ->t
      fcvtn.fb2uh a2, ->t
      fcvtn.fb2uh a3, ->t
      fcvtn.fb2uh a4, ->u
      fcvtn.fb2uh a5, ->u
      fcvtn.fb2uh a6, ->u
      fcvtn.fb2uh a7, ->u
    expect: {t: [0, 2, 0, 0], u: [1, 2, 1, 0], flags: inexact}
  - name: "E4M3 to U16: odd GRS 100, and 5 more"
    given: {a0: 0x43c, a1: 0x93d, a2: 0x2af, a3: 0xdb0, a4: 0xbaf, a5: 0xeb0}
    run: fcvtn.fb2uh a0, ->t; fcvtn.fb2uh a1, ->t; fcvtn.fb2uh a2, ->t; fcvtn.fb2uh a3, ->t; fcvtn.fb2uh a4, ->u; fcvtn.fb2uh a5, ->u
    expect: {t: [0, 0, 2, 2], u: [0, 0], flags: inexact}
  - name: "E4M3 to U16: -1.5, and 4 more"
    given: {a0: 0xebc, a1: 0xbb1, a2: 0x8b1, a3: 0xab8, a4: 0x8c2}
    run: fcvtn.fb2uh a0, ->t; fcvtn.fb2uh a1, ->t; fcvtn.fb2uh a2, ->t; fcvtn.fb2uh a3, ->t; fcvtn.fb2uh a4, ->u
    expect: {t: [0xffff, 0xffff, 0xffff, 0xfffe], u: [0xfffe], flags: overflow inexact}
  - name: "E4M3 to U16: -nan"
    given: {a0: 0x3ff}
    run: fcvtn.fb2uh a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to U8, several at once)
  tags: [numeric-profile]
  cases:
  - name: "E4M3 to U8: 0, and 3 more"
    given: {a1: 0xa80, a2: 0xc40, a3: 0x538}
    run: fcvtn.fb2ub a0, ->t; fcvtn.fb2ub a1, ->t; fcvtn.fb2ub a2, ->t; fcvtn.fb2ub a3, ->t
    expect: {t: [1, 2, 0, 0]}
  - name: "E4M3 to U8: tiny, and 7 more"
    given: {a0: 0x301, a1: 0xf81, a2: 0x53c, a3: 0x32f, a4: 0xc30, a5: 0xc31, a6: 0xf42, a7: 0x63b}
    run: |
      fcvtn.fb2ub a0, ->t
      fcvtn.fb2ub a1, ->t
      fcvtn.fb2ub a2, ->t
      fcvtn.fb2ub a3, ->t
      fcvtn.fb2ub a4, ->u
      fcvtn.fb2ub a5, ->u
      fcvtn.fb2ub a6, ->u
      fcvtn.fb2ub a7, ->u
    expect: {t: [0, 2, 0, 0], u: [1, 2, 1, 0], flags: inexact}
  - name: "E4M3 to U8: odd GRS 100, and 5 more"
    given: {a0: 0x43c, a1: 0x13d, a2: 0xbaf, a3: 0xab0, a4: 0x4af, a5: 0x1b0}
    run: fcvtn.fb2ub a0, ->t; fcvtn.fb2ub a1, ->t; fcvtn.fb2ub a2, ->t; fcvtn.fb2ub a3, ->t; fcvtn.fb2ub a4, ->u; fcvtn.fb2ub a5, ->u
    expect: {t: [0, 0, 2, 2], u: [0, 0], flags: inexact}
  - name: "E4M3 to U8: -1.5, and 6 more"
    given: {a0: 0x2bc, a1: 0x278, a2: 0x179, a3: 0x6b1, a4: 0xbb1, a5: 0xfb8, a6: 0xac2}
    run: fcvtn.fb2ub a0, ->t; fcvtn.fb2ub a1, ->t; fcvtn.fb2ub a2, ->t; fcvtn.fb2ub a3, ->t; fcvtn.fb2ub a4, ->u; fcvtn.fb2ub a5, ->u; fcvtn.fb2ub a6, ->u
    expect: {t: [0xff, 32, 0, 0xfe], u: [0xfe, 0xff, 0xff], flags: overflow inexact}
  - name: "E4M3 to U8: -nan"
    given: {a0: 0xeff}
    run: fcvtn.fb2ub a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S64, several at once)
  tags: [numeric-profile]
  run: |
    fcvtn.fb2sd a0, ->t
    fcvtn.fb2sd a1, ->t
    fcvtn.fb2sd a2, ->t
    fcvtn.fb2sd a3, ->t
    fcvtn.fb2sd a4, ->u
    fcvtn.fb2sd a5, ->u
    fcvtn.fb2sd a6, ->u
    fcvtn.fb2sd a7, ->u
  cases:
  - name: "E4M3 to S64: 0, and 5 more"
    given: {a0: 0x600, a1: 0x380, a2: 0x640, a3: 0xe38, a4: 0x5c0, a5: 0xdb8}
    run: fcvtn.fb2sd a0, ->t; fcvtn.fb2sd a1, ->t; fcvtn.fb2sd a2, ->t; fcvtn.fb2sd a3, ->t; fcvtn.fb2sd a4, ->u; fcvtn.fb2sd a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S64: tiny, and 7 more"
    given: {a0: 0xf01, a1: 0x981, a2: 0x23c, a3: 0xfbc, a4: 0x82f, a5: 0x130, a6: 0xb31, a7: 0xa42}
  - name: "E4M3 to S64: odd GRS 011, and 7 more"
    given: {a0: 0x93b, a1: 0x53c, a2: 0xc3d, a3: 0xaaf, a4: 0xbb0, a5: 0xbb1, a6: 0x1c2, a7: 0x8bb}
    expect: {t: [0, 2, 2, 1], u: [-1, -2, -1, 0], flags: inexact}
  - name: "E4M3 to S64: minus odd GRS 100, and 1 more"
    given: {a0: 0xbbc, a1: 0xabd}
    run: fcvtn.fb2sd a0, ->t; fcvtn.fb2sd a1, ->t
    expect: {t: [-2, -2], flags: inexact}
  - name: "E4M3 to S64: -nan"
    given: {a0: 0x4ff}
    run: fcvtn.fb2sd a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S32, several at once)
  tags: [numeric-profile]
  run: |
    fcvtn.fb2sw a0, ->t
    fcvtn.fb2sw a1, ->t
    fcvtn.fb2sw a2, ->t
    fcvtn.fb2sw a3, ->t
    fcvtn.fb2sw a4, ->u
    fcvtn.fb2sw a5, ->u
    fcvtn.fb2sw a6, ->u
    fcvtn.fb2sw a7, ->u
  cases:
  - name: "E4M3 to S32: 0, and 5 more"
    given: {a0: 0x900, a1: 0x880, a2: 0xc40, a3: 0x538, a4: 0x2c0, a5: 0x6b8}
    run: fcvtn.fb2sw a0, ->t; fcvtn.fb2sw a1, ->t; fcvtn.fb2sw a2, ->t; fcvtn.fb2sw a3, ->t; fcvtn.fb2sw a4, ->u; fcvtn.fb2sw a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S32: tiny, and 7 more"
    given: {a0: 0xd01, a1: 0x881, a2: 0x83c, a3: 0x8bc, a4: 0x22f, a5: 0x330, a6: 0x231, a7: 0x942}
  - name: "E4M3 to S32: odd GRS 011, and 7 more"
    given: {a0: 0xc3b, a1: 0xd3c, a2: 0x93d, a3: 0xdaf, a4: 0x2b0, a5: 0x8b1, a6: 0xdc2, a7: 0x5bb}
    expect: {t: [0, 2, 2, 1], u: [-1, -2, -1, 0], flags: inexact}
  - name: "E4M3 to S32: minus odd GRS 100, and 1 more"
    given: {a0: 0xebc, a1: 0xebd}
    run: fcvtn.fb2sw a0, ->t; fcvtn.fb2sw a1, ->t
    expect: {t: [-2, -2], flags: inexact}
  - name: "E4M3 to S32: -nan"
    given: {a0: 0x8ff}
    run: fcvtn.fb2sw a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S16, several at once)
  tags: [numeric-profile]
  run: |
    fcvtn.fb2sh a0, ->t
    fcvtn.fb2sh a1, ->t
    fcvtn.fb2sh a2, ->t
    fcvtn.fb2sh a3, ->t
    fcvtn.fb2sh a4, ->u
    fcvtn.fb2sh a5, ->u
    fcvtn.fb2sh a6, ->u
    fcvtn.fb2sh a7, ->u
  cases:
  - name: "E4M3 to S16: 0, and 5 more"
    given: {a0: 0x500, a1: 0x780, a2: 0xc40, a3: 0x138, a4: 0x9c0, a5: 0x1b8}
    run: fcvtn.fb2sh a0, ->t; fcvtn.fb2sh a1, ->t; fcvtn.fb2sh a2, ->t; fcvtn.fb2sh a3, ->t; fcvtn.fb2sh a4, ->u; fcvtn.fb2sh a5, ->u
    expect: {t: [1, 2, 0, 0], u: [-1, -2]}
  - name: "E4M3 to S16: tiny, and 7 more"
    given: {a0: 0x801, a1: 0xd81, a2: 0x53c, a3: 0x6bc, a4: 0x22f, a5: 0xb30, a6: 0x131, a7: 0x142}
  - name: "E4M3 to S16: odd GRS 011, and 7 more"
    given: {a0: 0xa3b, a1: 0xb3c, a2: 0x53d, a3: 0xaf, a4: 0xab0, a5: 0xcb1, a6: 0x2c2, a7: 0x2bb}
    expect: {t: [0, 2, 2, 1], u: [-1, -2, -1, 0], flags: inexact}
  - name: "E4M3 to S16: minus odd GRS 100, and 1 more"
    given: {a0: 0x7bc, a1: 0x5bd}
    run: fcvtn.fb2sh a0, ->t; fcvtn.fb2sh a1, ->t
    expect: {t: [-2, -2], flags: inexact}
  - name: "E4M3 to S16: -nan"
    given: {a0: 0x4ff}
    run: fcvtn.fb2sh a0, ->t
    expect: {t: [0], flags: invalid}
- rule: Each type code chooses among four widths (E4M3 to S8, several at once)
  tags: [numeric-profile]
  run: |
    fcvtn.fb2sb a0, ->t
    fcvtn.fb2sb a1, ->t
    fcvtn.fb2sb a2, ->t
    fcvtn.fb2sb a3, ->t
    fcvtn.fb2sb a4, ->u
    fcvtn.fb2sb a5, ->u
    fcvtn.fb2sb a6, ->u
    fcvtn.fb2sb a7, ->u
  cases:
  - name: "E4M3 to S8: 0, and 6 more"
    given: {a0: 0x800, a1: 0xb80, a2: 0xc40, a3: 0x538, a4: 0x1c0, a5: 0x7b8, a6: 0x3f0}
    run: fcvtn.fb2sb a0, ->t; fcvtn.fb2sb a1, ->t; fcvtn.fb2sb a2, ->t; fcvtn.fb2sb a3, ->t; fcvtn.fb2sb a4, ->u; fcvtn.fb2sb a5, ->u; fcvtn.fb2sb a6, ->u
    expect: {t: [1, 2, 0, 0], u: [-128, -1, -2]}
  - name: "E4M3 to S8: tiny, and 7 more"
    given: {a0: 0x201, a1: 0x581, a2: 0xd3c, a3: 0xabc, a4: 0x42f, a5: 0x530, a6: 0x331, a7: 0x742}
  - name: "E4M3 to S8: odd GRS 011, and 7 more"
    given: {a0: 0xb3b, a1: 0x93c, a2: 0x93d, a3: 0xaaf, a4: 0x9b0, a5: 0x9b1, a6: 0x9c2, a7: 0xebb}
    expect: {t: [0, 2, 2, 1], u: [-1, -2, -1, 0], flags: inexact}
  - name: "E4M3 to S8: minus odd GRS 100, and 1 more"
    given: {a0: 0x4bc, a1: 0x8bd}
    run: fcvtn.fb2sb a0, ->t; fcvtn.fb2sb a1, ->t
    expect: {t: [-2, -2], flags: inexact}
  - name: "E4M3 to S8: -nan"
    given: {a0: 0x8ff}
    run: fcvtn.fb2sb a0, ->t
    expect: {t: [0], flags: invalid}
  - name: "E4M3 to S8: a step past the greatest, and 2 more"
    given: {a0: 0x270, a1: 0x171, a2: 0x6f1}
    run: fcvtn.fb2sb a0, ->t; fcvtn.fb2sb a1, ->t; fcvtn.fb2sb a2, ->t
    expect: {t: [112, -112, -128], flags: overflow inexact}
