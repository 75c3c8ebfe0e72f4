id: PTO-AVS-SCALAR-HL-CASH-MATCH-001
summary: HL.CASH stores where it finds what it expects
instruction: HL.CASH
origin: avs fill, with the model's results
run: hl.cash [a0], a1, a2, ->a3
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD. The old value is zero-extended
  given: {a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x6fe, a1: 0x3fdaccbb25ed8000, a2: 0xd4f67b1357997fff, memory: {0x6fc: 2cd80080c225}}
    expect: {a3: 0x8000, memory: {0x6fe: ff7f}}
  - name: the largest
    given: {a0: 0x680, a1: 0xa7c4ecac5ea57fff, a2: 0x6af5ddfd38cd8000, memory: {0x67e: 982fff7f4dee}}
    expect: {a3: 0x7fff, memory: {0x680: 0080}}
  - name: mixed bytes
    given: {a0: 0x64a, a1: 0x421901506eef8a6a, a2: 0xf43401adf7e17595, memory: {0x648: 9eef6a8a6556}}
    expect: {a3: 0x8a6a, memory: {0x64a: 9575}}
  - name: zero
    given: {a0: 0x43e, a1: 0x9b078a53d5690000, a2: 0x4acfd5aca3ddffff, memory: {0x43c: cece0000e80c}}
    expect: {a3: 0, memory: {0x43e: ffff}}
  - name: zero for all ones
    given: {a0: 0x980, a1: 0xe7d19ba672bffff, a2: 0xe480d4a290610000, memory: {0x97e: 5b3bffff7348}}
    expect: {a3: 0xffff, memory: {0x980: 0000}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffe, a1: 0xd8f19d4a45bb3d14, a2: 0x69249b8c28ae4470, memory: {0xffe: 143d}}
    run: hl.cash.aqf [a0], a1, a2, ->a3
    expect: {a3: 0x3d14, memory: {0xffe: 7044}}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: 0x751bb476a7457670, a2: 0x1d2c7cb7f6eef38b, ring: 2, memory: {0xbfe: 7076}}
    run: hl.cash.aqrlf [a0], a1, a2, ->a3
    expect: {a3: 0x7670, memory: {0xbfe: 8bf3}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 0x3bdac3579545e74e, 26, 0x46e], u: [28, 29, 30, 0xe12e625adaee6b9c], memory: {0x46e: 9c6b}}
    run: hl.cash.rlf [t#4], u#4, t#2, ->u
    expect: {u: [0x6b9c, 28, 29, 30], memory: {0x46e: 4ee7}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xe650de33a67c36e], u: [28, 29, 0xd21b3b0421eb282f, 0x548], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x548: 6ec3}}
    run: hl.cash.aqf [u#4], t#4, u#3, ->t
    expect: {t: [0xc36e, 24, 25, 26], memory: {0x548: 2f28}}
  - name: U to U
    given: {u: [0x9b8, 0xcb23f991a73285d4, 0x96d6c5bbf6c5f608], memory: {0x9b8: d485}}
    run: hl.cash.rlf [u#1], u#2, u#3, ->u
    expect: {u: [0x85d4, 0x9b8, 0xcb23f991a73285d4, 0x96d6c5bbf6c5f608], memory: {0x9b8: 08f6}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x8e22ad30adffc413, a1: 0xfd1db5e53a344c5a, x3: 0x5d4, memory: {0x5d4: 13c4}}
    run: hl.cash.aq [x3], a0, a1, ->x3
    expect: {x3: 0xc413, memory: {0x5d4: 5a4c}}
  - name: RegDst is SrcR
    given: {a0: 0x620, a1: 0x126445b3f38ba239, x3: 0xbad231c9b1802c53, memory: {0x620: 532c}}
    run: hl.cash.aqrl [a0], x3, a1, ->x3
    expect: {x3: 0x2c53, memory: {0x620: 39a2}}
  - name: RegDst is SrcD
    given: {a0: 0x714, a1: 0x87fd32398afe7b6f, x3: 0x946a6dfff075bebc, memory: {0x714: 6f7b}}
    run: hl.cash.f [a0], a1, x3, ->x3
    expect: {x3: 0x7b6f, memory: {0x714: bcbe}}
  - name: one register in every source
    given: {a0: -91, x3: 0x5da, memory: {0x5da: d928}}
    run: hl.cash.rl [x3], x3, x3, ->a0
    expect: {a0: 0x28d9}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x588, a1: 0x1492d45922c63156, a2: -91, memory: {0x588: 74a5}}
    run: hl.cash.aqrlf [a0], zero, a1, ->a2
    expect: {a2: 0xa574}
  - name: SrcD is zero
    given: {a0: 0x68a, a1: 0x2814b77c6373bd4e, a2: -91, memory: {0x68a: 4ebd}}
    run: hl.cash [a0], a1, zero, ->a2
    expect: {a2: 0xbd4e, memory: {0x68a: 0000}}
  - name: RegDst is zero
    given: {a0: 0x674, a1: 0xc86da163aa9a7df4, a2: 0x1a6d1aef1829abad, memory: {0x674: f47d}}
    run: hl.cash.aq [a0], a1, a2, ->zero
    expect: {memory: {0x674: adab}}
  - name: discard codes
    given: {a0: 0x72e, a1: 0x9f0e6c0ec9b789ab, a2: 0xd2e1875c55d5e0da, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x72e: ab89}}
    run: |
      hl.cash.rlf [a0], a1, a2, ->discard27
      hl.cash.rlf [a0], a1, a2, ->discard28
      hl.cash.rlf [a0], a1, a2, ->discard24
      hl.cash.rlf [a0], a1, a2, ->discard25
      hl.cash.rlf [a0], a1, a2, ->discard26
      hl.cash.rlf [a0], a1, a2, ->discard29
    expect: {memory: {0x72e: dae0}}
