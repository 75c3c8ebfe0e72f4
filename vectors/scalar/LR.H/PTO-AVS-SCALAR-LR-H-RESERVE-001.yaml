id: PTO-AVS-SCALAR-LR-H-RESERVE-001
summary: "LR.H: elements, lines, lanes, crossings, last places"
instruction: LR.H
origin: avs fill, with the model's results
given: {a1: -91}
run: lr.h [a0], ->a1
expect: {t: [1]}
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x902, memory: {0x900: 61310080f610}}
    expect: {a1: 0x8000}
  - name: the largest
    given: {a0: 0x5fe, memory: {0x5fc: c527ff7f6d74}}
    expect: {a1: 0x7fff}
  - name: zero
    given: {a0: 0x6b4, memory: {0x6b2: d6f90000d698}}
    expect: {a1: 0}
  - name: all ones
    given: {a0: 0x7b0, memory: {0x7ae: 852cffff64a6}}
    expect: {a1: 0xffff}
  - name: mixed bytes
    given: {a0: 0x51a, memory: {0x518: ed8406c67a0a}}
    expect: {a1: 0xc606}
  - name: their complement
    given: {a0: 0x96e, memory: {0x96c: 5182f939c437}}
    expect: {a1: 0x39f9}
- rule: The one reservation is of the whole 64-byte line
  given: {a1: 0x7c0, a0: 0x818}
  run: lr.h [a0], ->zero; sc.b a2, [a1], ->t
  cases:
  - name: its first byte
    given: {a1: 0x800, a2: 0xf301d282ad1a9099}
    expect: {t: [0], memory: {0x800: 99}}
  - name: its last byte
    given: {a1: 0x83f, a2: 0x9904ae48f1c62d88}
    expect: {t: [0], memory: {0x83f: 88}}
  - name: a new reservation
    given: {a2: 0x3178802a98f2bb4b}
    run: lr.b [a1], ->zero; lr.h [a0], ->zero; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 4b}}
  - name: line 0
    given: {a1: 8, a2: 0x4f4cf7ba2f6d1aa8}
    run: lr.h [zero], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x8: a8}}
  - name: the byte before
    given: {a1: 0x7ff, a2: 0xfe39f89f5c90a4d2}
  - name: the byte after
    given: {a1: 0x840, a2: 0xe0df09a4211f5cd7}
  - name: the one that it replaces
    given: {a2: 0xd94b513f1c7749fd}
    run: lr.b [a1], ->zero; lr.h [a0], ->zero; sc.b a2, [a1], ->t
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0x600, a1: 0x622, a3: 0x644, a5: 0x666, a7: 0x688, s0: 0x6aa, s2: 0x6cc, s4: 0x6ee, memory: {0x600: fa, 0x622: e509, 0x644: 5f87, 0x666: afa9, 0x688: ba6f, 0x6aa: 9715, 0x6cc: db99, 0x6ee: e756}}
    run: |
      lr.h.f [sp], ->a0, unused=31
      lr.h.f [a1], ->a2, unused=10
      lr.h.aqrl [a3], ->a4, unused=2
      lr.h.rl [a5], ->a6, unused=26
      lr.h.aqrl [a7], ->ra, unused=2
      lr.h.aqrl [s0], ->s1, unused=19
      lr.h.rlf [s2], ->s3, unused=1
      lr.h.aqrlf [s4], ->s5, unused=31
    expect: {a0: 0xfa, a2: 0x9e5, a4: 0x875f, a6: 0xa9af, ra: 0x6fba, s1: 0x1597, s3: 0x99db, s5: 0x56e7}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, memory: {0x540: fd40}}
    run: lr.h.rl [a0], ->a1, unused=24
    expect: {a1: 0x40fd}
  - name: at the end of a line
    given: {a0: 0xa7e, memory: {0xa7e: 2771}}
    run: lr.h.f [a0], ->a1, unused=27
    expect: {a1: 0x7127}
  - name: at the start of a page
    given: {a0: 0x5000, memory_size: 32768, memory: {0x5000: 63be}}
    run: lr.h.aqrl [a0], ->a1, unused=16
    expect: {a1: 0xbe63}
  - name: at the end of a page
    given: {a0: 0xeffe, memory_size: 65536, memory: {0xeffe: 8cd8}}
    run: lr.h.rl [a0], ->a1, unused=7
    expect: {a1: 0xd88c}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffe, ring: 1, memory: {0xffe: a327}}
    run: lr.h.aqf [a0], ->a1, unused=6
    expect: {a1: 0x27a3}
  - name: the end of an application's memory
    given: {a0: 0xbfe, ring: 7, memory: {0xbfe: 4bf1}}
    run: lr.h.rl [a0], ->a1, unused=31
    expect: {a1: 0xf14b}
