id: PTO-AVS-SCALAR-LD-AND-FORMS-001
summary: LD.AND takes its operands from any register or queue, with any hints
instruction: LD.AND
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8c0], u: [28, 29, 30, 0x788429e97d775319], memory: {0x8c0: 0c23ea2af3a9e1f1}}
    run: ld.and.aqrl [t#4], u#4, ->u
    expect: {u: [0xf1e1a9f32aea230c, 28, 29, 30], memory: {0x8c0: 08036228e1298070}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xe1b688cece4f7a23], u: [28, 29, 30, 0x528], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x528: e767af75fb2cc925}}
    run: ld.and.aqrlf [u#4], t#4, ->t
    expect: {t: [0x25c92cfb75af67e7, 24, 25, 26], memory: {0x528: 23620f44ca088021}}
  - name: U to U
    given: {u: [0x970, 0x508a0697adbfaa52], memory: {0x970: 0bc0d9b1664cff05}}
    run: ld.and.aqf [u#1], u#2, ->u
    expect: {u: [0x5ff4c66b1d9c00b, 0x970, 0x508a0697adbfaa52], memory: {0x970: 028099a106048a00}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x3569b0d1329d737d, x3: 0x5d8, memory: {0x5d8: de8193dbcbd57bc3}}
    run: ld.and.aqf [x3], a0, ->x3
    expect: {x3: 0xc37bd5cbdb9381de, memory: {0x5d8: 5c019112c1906901}}
  - name: RegDst is SrcR
    given: {a0: 0x930, x3: 0xc981d3826db75f8d, memory: {0x930: 7651ed9e622b932b}}
    run: ld.and.f [a0], x3, ->x3
    expect: {x3: 0x2b932b629eed5176, memory: {0x930: 0451a50c02038109}}
  - name: one register in every source
    given: {a0: -91, x3: 0x738, memory: {0x738: 5c9512ca3bfa9d44}}
    run: ld.and.aqf [x3], x3, ->a0
    expect: {a0: 0x449dfa3bca12955c, memory: {0x738: 1805000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x490, a1: -91, memory: {0x490: 6a0efbd83227421b}}
    run: ld.and [a0], zero, ->a1
    expect: {a1: 0x1b422732d8fb0e6a, memory: {0x490: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x6b0, a1: 0x248fc747e1929673, memory: {0x6b0: 557911c998533c4d}}
    run: ld.and.rl [a0], a1, ->zero
    expect: {memory: {0x6b0: 511010c100430c04}}
  - name: discard codes
    given: {a0: 0x818, a1: 0x54f1222f3783bbc9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x818: 10ddb476e47c201d}}
    run: |
      ld.and.aqrlf [a0], a1, ->discard29
      ld.and.aqrlf [a0], a1, ->discard24
      ld.and.aqrlf [a0], a1, ->discard28
      ld.and.aqrlf [a0], a1, ->discard27
      ld.and.aqrlf [a0], a1, ->discard25
      ld.and.aqrlf [a0], a1, ->discard26
    expect: {memory: {0x818: 0099803624202014}}
