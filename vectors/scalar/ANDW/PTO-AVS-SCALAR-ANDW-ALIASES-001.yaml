id: PTO-AVS-SCALAR-ANDW-ALIASES-001
summary: ANDW takes its sources from any register or queue, and sends its result to any
instruction: ANDW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x90e7c75076581c1b], u: [28, 29, 30, 0xc61bf334fab5b265]}
    run: andw t#4, u#4<<29, ->u
    expect: {u: [0x20000000, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xc98580cafc21bccf], u: [28, 29, 30, 0x8a073b1ed0572db6], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: andw u#4, t#4.uw, ->t
    expect: {t: [0xffffffffd0012c86, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7ea0d675f9d1b7db, 0xdf4f76eea184b9bb]}
    run: andw u#1, u#2.uw<<2, ->u
    expect: {u: [0xffffffff8010a6c8, 0x7ea0d675f9d1b7db, 0xdf4f76eea184b9bb]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xe65b63c2aba9eed5, x3: 0x6c0c4c309b20e065}
    run: andw x3, a0.uw<<22, ->x3
    expect: {x3: 0xffffffff91000000}
  - name: RegDst is SrcR
    given: {a0: 0x3da7ab246cbff8f8, x3: 0xf048202809b2ff9c}
    run: andw a0, x3<<4, ->x3
    expect: {x3: 0x82ff8c0}
  - name: one register in every source
    given: {a0: -91, x3: 0xd77d9a98c51e121f}
    run: andw x3, x3.sw<<2, ->a0
    expect: {a0: 0x418001c}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x38e02ca864af3b67, a1: -91}
    run: andw zero, a0.uw<<8, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x1e1c4770f397aeac, a1: -91}
    run: andw a0, zero.not<<11, ->a1
    expect: {a1: 0xfffffffff397a800}
  - name: RegDst is zero
    given: {a0: 0x69243cebedad31ed, a1: 0x24013137bde1e284}
    run: andw a0, a1.not<<15, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xf5fd58da6d4be241, a1: 0x83cc488b50244c02, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      andw a0, a1.not<<21, ->discard26
      andw a0, a1.not<<21, ->discard29
      andw a0, a1.not<<21, ->discard25
      andw a0, a1.not<<21, ->discard24
      andw a0, a1.not<<21, ->discard27
      andw a0, a1.not<<21, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x9cb6dd6a547cf68b, t: [0x96b6cc746e24e026]}
    run: andw t#1, a0.not<<26, ->t; andw t#1, a0.not<<26, ->t
    expect: {t: [0x40000000, 0x40000000, 0x96b6cc746e24e026]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x1e44bb2790c0d62a, 30, 31]}
    run: andw t#4, u#2<<26, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x32146b8861343fc8, 25, 26, 27], u: [28, 29, 30]}
    run: andw t#1, u#4.not<<10, ->a0
