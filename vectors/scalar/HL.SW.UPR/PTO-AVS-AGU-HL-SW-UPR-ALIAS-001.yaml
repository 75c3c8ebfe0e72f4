id: PTO-AVS-AGU-HL-SW-UPR-ALIAS-001
summary: HL.SW.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.SW.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [6, 25, 26, 0xc3c9f36d5c8beb61], u: [28, 29, 30, 0x4ee], memory: {0x4f4: 4962679f}}
    run: hl.sw.upr t#4, [u#4, t#1], ->u
    expect: {u: [0x4f4, 28, 29, 30], memory: {0x4f4: 61eb8b5c}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x603], u: [13, 29, 30, 0x342ce220f6072fbd], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x610: 2376906e}}
    run: hl.sw.upr u#4, [t#4, u#1], ->t
    expect: {t: [0x610, 24, 25, 26], memory: {0x610: bd2f07f6}}
  - name: U to U
    given: {u: [0x7b0317ac55db9cbf, 0xa78, 12], memory: {0xa84: 45427d24}}
    run: hl.sw.upr u#1, [u#2, u#3], ->u
    expect: {u: [0xa84, 0x7b0317ac55db9cbf, 0xa78, 12], memory: {0xa84: bf9cdb55}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x836, a1: 6, x3: 0x5c0791c7ea1e26de, memory: {0x83c: 0df63604}}
    run: hl.sw.upr x3, [a0, a1], ->x3
    expect: {x3: 0x83c, memory: {0x83c: de261eea}}
  - name: RegDst is SrcL
    given: {a0: 0xc50cab2a01ef3b3f, a1: 7, x3: 0x819, memory: {0x820: e541a139}}
    run: hl.sw.upr a0, [x3, a1], ->x3
    expect: {x3: 0x820, memory: {0x820: 3f3bef01}}
  - name: RegDst is SrcR
    given: {a0: 0xa7a2e682b6d42951, a1: 0xaaa, x3: 14, memory: {0xab8: 53482029}}
    run: hl.sw.upr a0, [a1, x3], ->x3
    expect: {x3: 0xab8, memory: {0xab8: 5129d4b6}}
  - name: one register in every source
    given: {a0: -91, x3: 0x418, memory: {0x830: 647e0990}}
    run: hl.sw.upr x3, [x3, x3], ->a0
    expect: {a0: 0x830, memory: {0x830: 18040000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x7f0, a1: -12, a2: -91, memory: {0x7e4: 19df8b7a}}
    run: hl.sw.upr zero, [a0, a1], ->a2
    expect: {a2: 0x7e4, memory: {0x7e4: 00000000}}
  - name: SrcL is zero
    given: {a0: 0x36577143ea10787f, a1: 0xaf8, a2: -91, memory: {0xaf8: b5bb083e}}
    run: hl.sw.upr a0, [zero, a1], ->a2
    expect: {a2: 0xaf8, memory: {0xaf8: 7f7810ea}}
  - name: SrcR is zero
    given: {a0: 0x58f49c2fd4548a6a, a1: 0xa28, a2: -91, memory: {0xa28: 49070121}}
    run: hl.sw.upr a0, [a1, zero], ->a2
    expect: {a2: 0xa28, memory: {0xa28: 6a8a54d4}}
  - name: RegDst is zero
    given: {a0: 0x4d7ecb48aa92bcc6, a1: 0x8f7, a2: -3, memory: {0x8f4: ad991591}}
    run: hl.sw.upr a0, [a1, a2], ->zero
    expect: {memory: {0x8f4: c6bc92aa}}
  - name: discard codes
    given: {a0: 0xdec35c5b628dc771, a1: 0x9a4, a2: -4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9a0: 87838ae6}}
    run: |
      hl.sw.upr a0, [a1, a2], ->discard26
      hl.sw.upr a0, [a1, a2], ->discard29
      hl.sw.upr a0, [a1, a2], ->discard24
      hl.sw.upr a0, [a1, a2], ->discard25
      hl.sw.upr a0, [a1, a2], ->discard27
      hl.sw.upr a0, [a1, a2], ->discard28
    expect: {memory: {0x9a0: 71c78d62}}
