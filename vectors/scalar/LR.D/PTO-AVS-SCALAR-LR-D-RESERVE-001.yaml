id: PTO-AVS-SCALAR-LR-D-RESERVE-001
summary: LR.D loads an element and reserves its line
instruction: LR.D
origin: avs fill, with the model's results
run: lr.d [a0], ->a1
cases:
- rule: The element is loaded
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x6f8, memory: {0x6f6: fef6000000000000 0080d4b0}}
    expect: {a1: 0x8000000000000000}
  - name: the largest
    given: {a0: 0xa00, memory: {0x9fe: 3ff0ffffffffffff ff7fb7d4}}
    expect: {a1: 0x7fffffffffffffff}
  - name: mixed bytes
    given: {a0: 0x5d0, memory: {0x5ce: ac990214fa55b7e4 e8a5473a}}
    expect: {a1: 0xa5e8e4b755fa1402}
  - name: zero
    given: {a0: 0x8f8, memory: {0x8f6: c4cf, 0x900: 733a}}
    expect: {a1: 0}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff8, memory: {0xff8: ec97040c7282035d}}
    run: lr.d.rl [a0], ->a1, unused=6
    expect: {a1: 0x5d0382720c0497ec}
  - name: the end of an application's memory
    given: {a0: 0xbf8, ring: 2, memory: {0xbf8: b087d05380b01222}}
    run: lr.d [a0], ->a1, unused=14
    expect: {a1: 0x2212b08053d087b0}
- rule: The one reservation is of the whole 64-byte line
  given: {a0: 0x818}
  run: lr.d [a0], ->zero; sc.b a2, [a1], ->t
  cases:
  - name: its first byte
    given: {a1: 0x800, a2: 0x697461260c7eeb82}
    expect: {t: [0], memory: {0x800: 82}}
  - name: its last byte
    given: {a1: 0x83f, a2: 0xe5720a929362aaf6}
    expect: {t: [0], memory: {0x83f: f6}}
  - name: the byte before
    given: {a1: 0x7ff, a2: 0x55567c43e8f01b50}
    expect: {t: [1]}
  - name: the byte after
    given: {a1: 0x840, a2: 0x83a9f7047e4ce784}
    expect: {t: [1]}
  - name: a new reservation
    given: {a1: 0x7c0, a2: 0x7f7cb67c27a21503}
    run: lr.b [a1], ->zero; lr.d [a0], ->zero; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 03}}
  - name: the one that it replaces
    given: {a1: 0x7c0, a2: 0xc352a2b248e372cd}
    run: lr.b [a1], ->zero; lr.d [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [1]}
  - name: line 0
    given: {a1: 8, a2: 0x1d4f4175671f686b}
    run: lr.d [zero], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x8: 6b}}
