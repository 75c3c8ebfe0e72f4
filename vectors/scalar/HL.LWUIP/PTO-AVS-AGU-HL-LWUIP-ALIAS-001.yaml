id: PTO-AVS-AGU-HL-LWUIP-ALIAS-001
summary: HL.LWUIP takes its operands from any register or queue, even one that it writes
instruction: HL.LWUIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x80c], u: [28, 29, 30, 31], memory: {0x83c: 9fd12f4ec74e906e}}
    run: hl.lwuip [t#4, 12], ->u, t
    expect: {t: [0x6e904ec7, 24, 25, 26], u: [0x4e2fd19f, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x748], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x730: a567f5c08f875cb1}}
    run: hl.lwuip [u#4, -6], ->t, u
    expect: {t: [0xc0f567a5, 24, 25, 26], u: [0xb15c878f, 28, 29, 30]}
  - name: U to U
    given: {u: [0xb08], memory: {0xae8: eb3aadf047756e4b}}
    run: hl.lwuip [u#1, -8], ->u, u
    expect: {u: [0x4b6e7547, 0xf0ad3aeb, 0xb08]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x5fc, memory: {0x610: 5d70e9bfa1369941}}
    run: hl.lwuip [x3, 5], ->x3, a0
    expect: {a0: 0x419936a1, x3: 0xbfe9705d}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x95c, memory: {0x98c: fd7301bef3258191}}
    run: hl.lwuip [x3, 12], ->a0, x3
    expect: {a0: 0xbe0173fd, x3: 0x918125f3}
  - name: both results to one register
    given: {a0: 0x824, x3: -91, memory: {0x838: 7310eabb832315b5}}
    run: hl.lwuip [a0, 5], ->x3, x3
    expect: {x3: 0xb5152383}
  - name: both results to one queue
    given: {a0: 0x85c, memory: {0x880: ab481eecf330ec2d}}
    run: hl.lwuip [a0, 9], ->t, t
    expect: {t: [0x2dec30f3, 0xec1e48ab]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x75c: 5f981d15e90704a5}}
    run: hl.lwuip [zero, 0x1d7], ->a0, a1
    expect: {a0: 0x151d985f, a1: 0xa50407e9}
  - name: RegDst0 is zero
    given: {a0: 0x5b8, a1: -91, memory: {0x5cc: dd964c2c03ee81d4}}
    run: hl.lwuip [a0, 5], ->zero, a1
    expect: {a1: 0xd481ee03}
  - name: RegDst1 is zero
    given: {a0: 0x750, a1: -91, memory: {0x72c: 793207d7a302215f}}
    run: hl.lwuip [a0, -9], ->a1, zero
    expect: {a1: 0xd7073279}
  - name: discard codes
    given: {a0: 0x9a0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x98c: a1e2d507b5872b17}}
    run: |
      hl.lwuip [a0, -5], ->discard28, discard24
      hl.lwuip [a0, -5], ->discard25, discard29
      hl.lwuip [a0, -5], ->discard26, discard27
    expect: {}
