id: PTO-AVS-SCALAR-HL-CASH-MATCH-001
summary: HL.CASH stores where it finds what it expects
instruction: HL.CASH
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD. The old value is zero-extended
  given: {a3: -91}
  run: hl.cash [a0], a1, a2, ->a3
  cases:
  - name: the smallest
    given: {a0: 0xae6, a1: 0x25ec9d5d598d8000, a2: 0xd79946543fdb7fff, memory: {0xae4: 2cd80080c225}}
    expect: {a3: 0x8000, memory: {0xae6: ff7f}}
  - name: the largest
    given: {a0: 0x796, a1: 0xdea4563748bb7fff, a2: 0x38cd8669a7c58000, memory: {0x794: 982fff7f4dee}}
    expect: {a3: 0x7fff, memory: {0x796: 0080}}
  - name: mixed bytes
    given: {a0: 0x928, a1: 0x6eef670341738a6a, a2: 0xf7e1c2fbc2197595, memory: {0x926: ef656a8a5601}}
    expect: {a3: 0x8a6a, memory: {0x928: 9575}}
  - name: zero
    given: {a0: 0xaa8, a1: 0x9b078a53d5690000, a2: 0x4acfd5aca3ddffff, memory: {0xaa6: cee800000cfb}}
    expect: {a3: 0, memory: {0xaa8: ffff}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffe, a1: 0x729092063acdd88d, a2: 0x3e4445c44710cf27, core_state: 1, memory: {0xffe: 8dd8}}
    run: hl.cash.rl [a0], a1, a2, ->a3
    expect: {a3: 0xd88d, memory: {0xffe: 27cf}}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: 0xe3ca23e469249b8c, a2: 0x475ffe8eb10d0949, core_state: 2, memory: {0xbfe: 8c9b}}
    run: hl.cash.rlf [a0], a1, a2, ->a3
    expect: {a3: 0x9b8c, memory: {0xbfe: 4909}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x8ea, 25, 0xdaee6b9c6fd41537, 27], u: [28, 0x62d5fba5603e81d6, 30, 31], memory: {0x8ea: d681}}
    run: hl.cash [t#1], u#2, t#3, ->u
    expect: {u: [0x81d6, 28, 0x62d5fba5603e81d6, 30], memory: {0x8ea: 3715}}
  - name: U to T
    given: {t: [24, 0xe650de33a67c36e, 26, 27], u: [0xd21b3b0421eb282f, 29, 0x548, 31], memory: {0x548: 6ec3}}
    run: hl.cash.aqf [u#3], t#2, u#1, ->t
    expect: {t: [0xc36e, 24, 0xe650de33a67c36e, 26], memory: {0x548: 2f28}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xcb23f991a73285d4, a1: 0x96d6c5bbf6c5f608, s0: 0x9b8, memory: {0x9b8: d485}}
    run: hl.cash.rlf [s0], a0, a1, ->s0
    expect: {s0: 0x85d4, memory: {0x9b8: 08f6}}
  - name: RegDst is SrcR
    given: {a0: 0x5d4, a1: 0xfd1db5e53a344c5a, s0: 0x8e22ad30adffc413, memory: {0x5d4: 13c4}}
    run: hl.cash.aq [a0], s0, a1, ->s0
    expect: {s0: 0xc413, memory: {0x5d4: 5a4c}}
  - name: RegDst is SrcD
    given: {a0: 0x620, a1: 0xbad231c9b1802c53, s0: 0x126445b3f38ba239, memory: {0x620: 532c}}
    run: hl.cash.aqrl [a0], a1, s0, ->s0
    expect: {s0: 0x2c53, memory: {0x620: 39a2}}
  - name: one register in every source
    given: {a0: -91, s0: 0x714, memory: {0x714: 6f7b}}
    run: hl.cash.f [s0], s0, s0, ->a0
    expect: {a0: 0x7b6f}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x8a8, a1: 0xe5c5f5bf04cfda8c, a2: -91, memory: {0x8a8: 2314}}
    run: hl.cash.rl [a0], zero, a1, ->a2
    expect: {a2: 0x1423}
  - name: SrcD is zero
    given: {a0: 0x68e, a1: 0x44de539d15da86a5, a2: -91, memory: {0x68e: a586}}
    run: hl.cash.f [a0], a1, zero, ->a2
    expect: {a2: 0x86a5, memory: {0x68e: 0000}}
  - name: RegDst is zero
    given: {a0: 0x482, a1: 0x3c97db3b28d44ad7, a2: 0xd0f46b573dfe887, memory: {0x482: d74a}}
    run: hl.cash.rl [a0], a1, a2, ->zero
    expect: {memory: {0x482: 87e8}}
  - name: RegDst discards
    given: {a0: 0x674, a1: 0xc86da163aa9a7df4, a2: 0x1a6d1aef1829abad, memory: {0x674: f47d}}
    run: hl.cash.aq [a0], a1, a2, ->discard27
    expect: {memory: {0x674: adab}}
