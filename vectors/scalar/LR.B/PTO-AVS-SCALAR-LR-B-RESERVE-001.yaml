id: PTO-AVS-SCALAR-LR-B-RESERVE-001
summary: LR.B loads an element and reserves its line
instruction: LR.B
origin: avs fill, with the model's results
run: lr.b [a0], ->a1
cases:
- rule: The element is loaded. The old value is zero-extended
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x9ff, memory: {0x9fd: 1a9c807679}}
    expect: {a1: 0x80}
  - name: the largest
    given: {a0: 0x900, memory: {0x8fe: f0b07f9777}}
    expect: {a1: 127}
  - name: mixed bytes
    given: {a0: 0x484, memory: {0x482: 83fdbef276}}
    expect: {a1: 0xbe}
  - name: zero
    given: {a0: 0x43f, memory: {0x43d: fae9008737}}
    expect: {a1: 0}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfff, memory: {0xfff: 67}}
    run: lr.b.rlf [a0], ->a1, unused=23
    expect: {a1: 103}
  - name: the end of an application's memory
    given: {a0: 0xbff, ring: 15, memory: {0xbff: 79}}
    run: lr.b.f [a0], ->a1, unused=14
    expect: {a1: 121}
- rule: The one reservation is of the whole 64-byte line
  given: {a0: 0x818}
  run: lr.b [a0], ->zero; sc.b a2, [a1], ->t
  cases:
  - name: its first byte
    given: {a1: 0x800, a2: 0x50a80eb895a99368}
    expect: {t: [0], memory: {0x800: 68}}
  - name: its last byte
    given: {a1: 0x83f, a2: 0x2878e31591f9256a}
    expect: {t: [0], memory: {0x83f: 6a}}
  - name: the byte before
    given: {a1: 0x7ff, a2: 0x867baab42c9eb6ef}
    expect: {t: [1]}
  - name: the byte after
    given: {a1: 0x840, a2: 0xfcd9a83e536a8d6b}
    expect: {t: [1]}
  - name: a new reservation
    given: {a1: 0x7c0, a2: 0x6450ba492fa3247c}
    run: lr.b [a1], ->zero; lr.b [a0], ->zero; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 7c}}
  - name: the one that it replaces
    given: {a1: 0x7c0, a2: 0x7dd4759203e6109c}
    run: lr.b [a1], ->zero; lr.b [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [1]}
  - name: line 0
    given: {a1: 8, a2: 0xf0a79c275fdeee09}
    run: lr.b [zero], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x8: 09}}
