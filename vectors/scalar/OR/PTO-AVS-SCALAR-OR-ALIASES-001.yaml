id: PTO-AVS-SCALAR-OR-ALIASES-001
summary: OR takes its sources from any register or queue, and sends its result to any
instruction: OR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x66593ac04fc16288], u: [28, 29, 30, 0x19f9bdea83f9cd6c]}
    run: or t#4, u#4.not<<25, ->u
    expect: {u: [0x6ef93ee56fc16288, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xdf22350066633f3a], u: [28, 29, 30, 0x9fce66011f893979], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: or u#4, t#4.uw<<6, ->t
    expect: {t: [0x9fce66199fcffff9, 24, 25, 26]}
  - name: U to U
    given: {u: [0x17c5858c1c04dd2b, 0xcc1eb0820d32be77]}
    run: or u#1, u#2.sw<<7, ->u
    expect: {u: [0x17c5858e9d5fffab, 0x17c5858c1c04dd2b, 0xcc1eb0820d32be77]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x552ddd4598520645, x3: 0xda32b0151bc5bcf7}
    run: or x3, a0.uw<<19, ->x3
    expect: {x3: 0xda36f2953bedbcf7}
  - name: RegDst is SrcR
    given: {a0: 0x53417a44c6cbd87b, x3: 0x380f3fa5cbe20c61}
    run: or a0, x3<<18, ->x3
    expect: {x3: 0xffd77fccf7cfd87b}
  - name: one register in every source
    given: {a0: -91, x3: 0x325ca13ceacf119e}
    run: or x3, x3<<30, ->a0
    expect: {a0: 0x3affe57feacf119e}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xb342f6191a3632d5, a1: -91}
    run: or zero, a0.uw, ->a1
    expect: {a1: 0x1a3632d5}
  - name: SrcR is zero
    given: {a0: 0xa61ed9fcb971f1f6, a1: -91}
    run: or a0, zero.not<<25, ->a1
    expect: {a1: 0xffffffffff71f1f6}
  - name: RegDst is zero
    given: {a0: 0x6099f53f52a83fc, a1: 0x3ebd12aa6b0b3ad5}
    run: or a0, a1.uw<<8, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x913a5b9db79fca2c, a1: 0x47ba2a246229b2d3, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      or a0, a1.uw<<11, ->discard24
      or a0, a1.uw<<11, ->discard25
      or a0, a1.uw<<11, ->discard28
      or a0, a1.uw<<11, ->discard29
      or a0, a1.uw<<11, ->discard26
      or a0, a1.uw<<11, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xeae050ed8eca444f, t: [0x76dde8958665c8b1]}
    run: or t#1, a0<<4, ->t; or t#1, a0<<4, ->t
    expect: {t: [0xfeddeeddeee5ccf1, 0xfeddeeddeee5ccf1, 0x76dde8958665c8b1]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xec2294fd4404d4bb, 30, 31]}
    run: or t#1, u#2.uw<<3, ->a0
  - name: SrcR finds no u#3
    given: {t: [0xb80aa62511a20f4, 25, 26, 27], u: [28, 29]}
    run: or t#1, u#3<<24, ->a0
