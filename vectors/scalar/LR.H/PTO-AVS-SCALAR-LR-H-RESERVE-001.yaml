id: PTO-AVS-SCALAR-LR-H-RESERVE-001
summary: LR.H loads an element and reserves its line
instruction: LR.H
origin: avs fill, with the model's results
run: lr.h [a0], ->a1
cases:
- rule: The element is loaded. The old value is zero-extended
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x77e, memory: {0x77c: cba60080aeb7}}
    expect: {a1: 0x8000}
  - name: the largest
    given: {a0: 0xac0, memory: {0xabe: fca8ff7fe439}}
    expect: {a1: 0x7fff}
  - name: mixed bytes
    given: {a0: 0x856, memory: {0x854: d5259d928f78}}
    expect: {a1: 0x929d}
  - name: zero
    given: {a0: 0x77e, memory: {0x77c: 01f80000a20a}}
    expect: {a1: 0}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffe, memory: {0xffe: 8bc6}}
    run: lr.h.rl [a0], ->a1, unused=11
    expect: {a1: 0xc68b}
  - name: the end of an application's memory
    given: {a0: 0xbfe, ring: 6, memory: {0xbfe: 5c7d}}
    run: lr.h.rl [a0], ->a1, unused=2
    expect: {a1: 0x7d5c}
- rule: The one reservation is of the whole 64-byte line
  given: {a0: 0x818}
  run: lr.h [a0], ->zero; sc.b a2, [a1], ->t
  cases:
  - name: its first byte
    given: {a1: 0x800, a2: 0xd3113e8a5ae729ee}
    expect: {t: [0], memory: {0x800: ee}}
  - name: its last byte
    given: {a1: 0x83f, a2: 0xd765951632376bd1}
    expect: {t: [0], memory: {0x83f: d1}}
  - name: the byte before
    given: {a1: 0x7ff, a2: 0xfdceff07766c7582}
    expect: {t: [1]}
  - name: the byte after
    given: {a1: 0x840, a2: 0xdce6a9565aedb318}
    expect: {t: [1]}
  - name: a new reservation
    given: {a1: 0x7c0, a2: 0x86f4f1c6e48e79c3}
    run: lr.b [a1], ->zero; lr.h [a0], ->zero; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: c3}}
  - name: the one that it replaces
    given: {a1: 0x7c0, a2: 0x46f28bb1e3ce7bbf}
    run: lr.b [a1], ->zero; lr.h [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [1]}
  - name: line 0
    given: {a1: 8, a2: 0x404cff33e1322ba5}
    run: lr.h [zero], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x8: a5}}
