id: PTO-AVS-SCALAR-CASB-MATCH-001
summary: CASB stores where it finds what it expects
instruction: CASB
origin: avs fill, with the model's results
run: casb [a0], a1, a2, ->a3
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD. The old value is zero-extended
  given: {a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x8bf, a1: 0x6268f30426c31d80, a2: 0x95fc8f67cfe47f7f, memory: {0x8bd: b9ce80831f}}
    expect: {a3: 0x80, memory: {0x8bf: 7f}}
  - name: the largest
    given: {a0: 0x4c0, a1: 0xb5b20cddba2abb7f, a2: 0x2aa2d354cb3a3580, memory: {0x4be: 86687f7b97}}
    expect: {a3: 127, memory: {0x4c0: 80}}
  - name: mixed bytes
    given: {a0: 0x817, a1: 0x4dbc7b148de4b389, a2: 0xc395c694ce99a176, memory: {0x815: aa6789e322}}
    expect: {a3: 0x89, memory: {0x817: 76}}
  - name: zero
    given: {a0: 0x93f, a1: 0xb162705b17ec2100, a2: 0x2cc3fd1092af17ff, memory: {0x93d: 526300f0f7}}
    expect: {a3: 0, memory: {0x93f: ff}}
  - name: zero for all ones
    given: {a0: 0x9c0, a1: 0x391e6ca2e413d5ff, a2: 0xc3e35a07943a4100, memory: {0x9be: 775eff7e96}}
    expect: {a3: 0xff, memory: {0x9c0: 00}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: 0x3b311127d2c76ccd, a2: 0xce22d6217db958a8, memory: {0xfff: cd}}
    run: casb.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0xcd, memory: {0xfff: a8}}
  - name: the end of an application's memory
    given: {a0: 0xbff, a1: 0x63cea6a21bb683f7, a2: 0x10318b94d2c01d62, ring: 6, memory: {0xbff: f7}}
    run: casb.rl [a0], a1, a2, ->a3
    expect: {a3: 0xf7, memory: {0xbff: 62}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 0xdc45a9b5ff2aa690, 26, 0x794], u: [28, 29, 30, 0xb0b55d23f1809ea8], memory: {0x794: a8}}
    run: casb.aqrl [t#4], u#4, t#2, ->u
    expect: {u: [0xa8, 28, 29, 30], memory: {0x794: 90}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xff2dc4369295cfdd], u: [0x3892cfed45b52d23, 29, 30, 0xabd], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xabd: dd}}
    run: casb.aqrl [u#4], t#4, u#1, ->t
    expect: {t: [0xdd, 24, 25, 26], memory: {0xabd: 23}}
  - name: U to U
    given: {u: [0x4ee, 0x5589df1f38543b5a, 0xeddbe6f8f6813c28], memory: {0x4ee: 5a}}
    run: casb.aqrl [u#1], u#2, u#3, ->u
    expect: {u: [90, 0x4ee, 0x5589df1f38543b5a, 0xeddbe6f8f6813c28], memory: {0x4ee: 28}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xdee759396513e18b, a1: 0xb88c6a6d8d0cae5a, x3: 0x917, memory: {0x917: 8b}}
    run: casb.aq [x3], a0, a1, ->x3
    expect: {x3: 0x8b, memory: {0x917: 5a}}
  - name: RegDst is SrcR
    given: {a0: 0x67c, a1: 0x9c326168a4416a43, x3: 0x5ca85eb54e259882, memory: {0x67c: 82}}
    run: casb.aq [a0], x3, a1, ->x3
    expect: {x3: 0x82, memory: {0x67c: 43}}
  - name: RegDst is SrcD
    given: {a0: 0xac5, a1: 0xeec4c9915464cec, x3: 0x948db9eed3b7f72f, memory: {0xac5: ec}}
    run: casb.aq [a0], a1, x3, ->x3
    expect: {x3: 0xec, memory: {0xac5: 2f}}
  - name: one register in every source
    given: {a0: -91, x3: 0x628, memory: {0x628: ae}}
    run: casb [x3], x3, x3, ->a0
    expect: {a0: 0xae}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xa85, a1: 0xa0e0b3540a5c1482, a2: -91, memory: {0xa85: 1b}}
    run: casb.aqrl [a0], zero, a1, ->a2
    expect: {a2: 27}
  - name: SrcD is zero
    given: {a0: 0x984, a1: 0x5dd35e151186c7b8, a2: -91, memory: {0x984: b8}}
    run: casb.aq [a0], a1, zero, ->a2
    expect: {a2: 0xb8, memory: {0x984: 00}}
  - name: RegDst is zero
    given: {a0: 0x54a, a1: 0x41d3c24cade924f2, a2: 0xa7fd41d53ac0fc80, memory: {0x54a: f2}}
    run: casb.aq [a0], a1, a2, ->zero
    expect: {memory: {0x54a: 80}}
  - name: discard codes
    given: {a0: 0x7ac, a1: 0xf3972cd5772f4f33, a2: 0x15323fd10cb9c775, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7ac: 33}}
    run: |
      casb.aq [a0], a1, a2, ->discard26
      casb.aq [a0], a1, a2, ->discard24
      casb.aq [a0], a1, a2, ->discard25
      casb.aq [a0], a1, a2, ->discard27
      casb.aq [a0], a1, a2, ->discard28
      casb.aq [a0], a1, a2, ->discard29
    expect: {memory: {0x7ac: 75}}
