id: PTO-AVS-SCALAR-LR-W-RESERVE-001
summary: LR.W loads an element and reserves its line
instruction: LR.W
origin: avs fill, with the model's results
run: lr.w [a0], ->a1
cases:
- rule: The element is loaded. The old value is sign-extended
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0xa7c, memory: {0xa7a: 3a6a000000804684}}
    expect: {a1: 0xffffffff80000000}
  - name: the largest
    given: {a0: 0x800, memory: {0x7fe: 2c96ffffff7f1802}}
    expect: {a1: 0x7fffffff}
  - name: mixed bytes
    given: {a0: 0x964, memory: {0x962: 35b08daf649cc944}}
    expect: {a1: 0xffffffff9c64af8d}
  - name: zero
    given: {a0: 0x97c, memory: {0x97a: 50c000000000c748}}
    expect: {a1: 0}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, ring: 1, memory: {0xffc: 57456a69}}
    run: lr.w.aqrl [a0], ->a1, unused=31
    expect: {a1: 0x696a4557}
  - name: the end of an application's memory
    given: {a0: 0xbfc, ring: 2, memory: {0xbfc: c46a3f9c}}
    run: lr.w.f [a0], ->a1, unused=24
    expect: {a1: 0xffffffff9c3f6ac4}
- rule: The one reservation is of the whole 64-byte line
  given: {a0: 0x818}
  run: lr.w [a0], ->zero; sc.b a2, [a1], ->t
  cases:
  - name: its first byte
    given: {a1: 0x800, a2: 0xce10e4b2606324de}
    expect: {t: [0], memory: {0x800: de}}
  - name: its last byte
    given: {a1: 0x83f, a2: 0x388062bfddaa396a}
    expect: {t: [0], memory: {0x83f: 6a}}
  - name: the byte before
    given: {a1: 0x7ff, a2: 0xd553c94d56c69d97}
    expect: {t: [1]}
  - name: the byte after
    given: {a1: 0x840, a2: 0x6214411ca30aa4b0}
    expect: {t: [1]}
  - name: a new reservation
    given: {a1: 0x7c0, a2: 0xb6c1e7350ebd74ac}
    run: lr.b [a1], ->zero; lr.w [a0], ->zero; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: ac}}
  - name: the one that it replaces
    given: {a1: 0x7c0, a2: 0x96db5be74cf4a04c}
    run: lr.b [a1], ->zero; lr.w [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [1]}
  - name: line 0
    given: {a1: 8, a2: 0x250491ccbe5ef1e3}
    run: lr.w [zero], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x8: e3}}
