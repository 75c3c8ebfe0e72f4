id: PTO-AVS-SCALAR-SRLW-MASKED-001
summary: SRLW takes the low bits of a count from any source
instruction: SRLW
origin: avs fill, with the model's results
run: srlw a0, a1, ->a2
cases:
- rule: The count is taken modulo 32
  given: {a2: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0x29966e5d8a400fa1}
    expect: {a2: 0xffffffff8a400fa1}
  - name: positive, by 0
    given: {a0: 0xb63cc44775bff05e}
    expect: {a2: 0x75bff05e}
  - name: negative, by the width
    given: {a0: 0x55e6153f8b0f74cf, a1: 32}
    expect: {a2: 0xffffffff8b0f74cf}
  - name: positive, by the width
    given: {a0: 0xf0b61bd974f08b30, a1: 32}
    expect: {a2: 0x74f08b30}
  - name: negative, by the width and 1
    given: {a0: 0x43559a5d9490d39b, a1: 33}
    expect: {a2: 0x4a4869cd}
  - name: positive, by the width and 1
    given: {a0: 0xb676d0ef6b6f2c64, a1: 33}
    expect: {a2: 0x35b79632}
  - name: negative, by -1
    given: {a0: 0x33cb64e7ae2420bb, a1: -1}
    expect: {a2: 1}
  - name: positive, by -1
    given: {a0: 0xa1d6bf1951dbdf44, a1: -1}
    expect: {a2: 0}
  - name: negative, by any word
    given: {a0: 0x7be1dc0188f56d07, a1: 0x69b1fd166aaf222a}
    expect: {a2: 0x223d5b}
  - name: positive, by any word
    given: {a0: 0x94685b73770a92f8, a1: 0x69b1fd166aaf222a}
    expect: {a2: 0x1dc2a4}
  - name: negative, by twice the width
    given: {a0: 0x5ae8773bb804a1e5, a1: 64}
    expect: {a2: 0xffffffffb804a1e5}
  - name: positive, by twice the width
    given: {a0: 0xab7f608f47fb5e1a, a1: 64}
    expect: {a2: 0x47fb5e1a}
  - name: negative, by bit 32 and 3
    given: {a0: 0x12473273bf6cb17b, a1: 0x100000003}
    expect: {a2: 0x17ed962f}
  - name: positive, by bit 32 and 3
    given: {a0: 0xe7ee502540934e84, a1: 0x100000003}
    expect: {a2: 0x81269d0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xcbeced11d8f1c956], u: [28, 29, 30, 0x2f2cab36336e032]}
    run: srlw t#4, u#4, ->u
    expect: {u: [0x363c, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x50166716b65f03c7], u: [28, 29, 30, 0x3262678c926e837e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: srlw u#4, t#4, ->t
    expect: {t: [0x124dd06, 24, 25, 26]}
  - name: U to U
    given: {u: [0xd1809f17619ebc86, 0x3e6766a10d05cd28]}
    run: srlw u#1, u#2, ->u
    expect: {u: [0x619ebc, 0xd1809f17619ebc86, 0x3e6766a10d05cd28]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x56c382517c69ca17, x3: 0x8efb942c710354}
    run: srlw x3, a0, ->x3
    expect: {x3: 88}
  - name: RegDst is SrcR
    given: {a0: 0x7e54a49f67420394, x3: 0xb8b065a05e8724}
    run: srlw a0, x3, ->x3
    expect: {x3: 0x6742039}
  - name: one register in every source
    given: {a0: -91, x3: 0xc22ef17b701f04e1}
    run: srlw x3, x3, ->a0
    expect: {a0: 0x380f8270}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xe1ac02140efed57b, a1: -91}
    run: srlw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x294d5d087d44208e, a1: -91}
    run: srlw a0, zero, ->a1
    expect: {a1: 0x7d44208e}
  - name: RegDst is zero
    given: {a0: 0xf1eabeb4a42fcd20, a1: 0x78eb61d331920f7a}
    run: srlw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xff8311887e229133, a1: 0xfc519d571b145619, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      srlw a0, a1, ->discard26
      srlw a0, a1, ->discard28
      srlw a0, a1, ->discard29
      srlw a0, a1, ->discard24
      srlw a0, a1, ->discard27
      srlw a0, a1, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x49c7888dc0a890be, t: [0x5babf359af2e68af]}
    run: srlw t#1, a0, ->t; srlw t#1, a0, ->t
    expect: {t: [0, 2, 0x5babf359af2e68af]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x644598358b3e523a, 30, 31]}
    run: srlw t#1, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x871f2398e3419570, 25, 26, 27], u: [28, 29]}
    run: srlw t#1, u#3, ->a0
