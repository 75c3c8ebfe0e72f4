id: PTO-AVS-SCALAR-MUL-PRODUCT-001
summary: MUL at the limits of its factors
instruction: MUL
origin: avs fill, with the model's results
run: mul a0, a1, ->a2
cases:
- rule: The product is cut to its low half
  given: {a2: -91}
  cases:
  - name: zeros
    expect: {a2: 0}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {a2: 1}
  - name: 0 and -1
    given: {a1: -1}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {a2: 0}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a2: 0x7fffffffffffffff}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: 0x8000000000000000}
  - name: equal upper halves
    given: {a0: 0x8a24f2137fffffff, a1: 0x8a24f21380000001}
    expect: {a2: 0x3fffffffffffffff}
  - name: positive and negative
    given: {a0: 0x5a40e09fade052be, a1: 0x89e543a7f434f46a}
    expect: {a2: 0xdc120837b4575aac}
  - name: negative and positive
    given: {a0: 0x96bad437a2b63a27, a1: 0x71f04dbde273b492}
    expect: {a2: 0x71fdc7207a55963e}
  - name: 1 and -1
    given: {a0: 1, a1: -1}
    expect: {a2: -1}
  - name: "-1 and 2"
    given: {a0: -1, a1: 2}
    expect: {a2: -2}
  - name: the smallest and -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000}
  - name: the smallest twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: the largest twice
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: both negative
    given: {a0: 0xbbd525c68abee7a0, a1: 0x947148dcc819b6c2}
    expect: {a2: 0x57fe86327bf74740}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0xffffffff}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0x4000000000000000}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0x80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0x100000000}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0x100000000}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xd83929f6393e2016], u: [28, 29, 30, 0xd263525d950d22f5]}
    run: mul t#4, u#4, ->u
    expect: {u: [0x1d74a11177d5a10e, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x431659baa1553749], u: [28, 29, 30, 0x8b53eb79218811ca], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: mul u#4, t#4, ->t
    expect: {t: [0x303c07e0bdb1789a, 24, 25, 26]}
  - name: U to U
    given: {u: [0x2571023e5c3a8e59, 0xe5137bb2b30b257b]}
    run: mul u#1, u#2, ->u
    expect: {u: [0x7680bc391f8841c3, 0x2571023e5c3a8e59, 0xe5137bb2b30b257b]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xb1f904b348e0e99, x3: 0xfca247b3c06481c5}
    run: mul x3, a0, ->x3
    expect: {x3: 0x39fda5c67a7054bd}
  - name: RegDst is SrcR
    given: {a0: 0xe642e95639d72437, x3: 0xba89917443778ba2}
    run: mul a0, x3, ->x3
    expect: {x3: 0x7bb03b60a55fc7ce}
  - name: one register in every source
    given: {a0: -91, x3: 0x33798e1fb1ab776e}
    run: mul x3, x3, ->a0
    expect: {a0: 0x754f82a2e0ab7344}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x86ead8571b885900, a1: -91}
    run: mul zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x4e73e8cd2e50a140, a1: -91}
    run: mul a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xecd8ccee803c3656, a1: 0x52af7ae6744c69d}
    run: mul a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xba928d12b2eff0fe, a1: 0xf4f546d1977ca48, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      mul a0, a1, ->discard28
      mul a0, a1, ->discard26
      mul a0, a1, ->discard25
      mul a0, a1, ->discard29
      mul a0, a1, ->discard24
      mul a0, a1, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x68b98fff1751ef19, t: [0x8e9f02aaf7506e8f]}
    run: mul t#1, a0, ->t; mul t#1, a0, ->t
    expect: {t: [0x4468c2093bf21d1f, 0xd98c5b6912514cf7, 0x8e9f02aaf7506e8f]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  run: mul t#1, u#2, ->a0
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x7ab7158daf00d598, 30, 31]}
  - name: SrcR finds no u#2
    given: {t: [0x13e249cdace590b4, 25, 26, 27], u: [28]}
