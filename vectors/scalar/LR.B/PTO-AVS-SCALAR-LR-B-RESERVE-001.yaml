id: PTO-AVS-SCALAR-LR-B-RESERVE-001
summary: "LR.B: elements, lines, lanes, crossings, last places"
instruction: LR.B
origin: avs fill, with the model's results
given: {a1: -91}
run: lr.b [a0], ->a1
expect: {t: [1]}
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x8ad, memory: {0x8ab: 7aac80438c}}
    expect: {a1: 0x80}
  - name: the largest
    given: {a0: 0x7eb, memory: {0x7e9: d7dd7fa74f}}
    expect: {a1: 127}
  - name: zero
    given: {a0: 0x90c, memory: {0x90a: 6a1d001a8f}}
    expect: {a1: 0}
  - name: all ones
    given: {a0: 0xa05, memory: {0xa03: e00effb91c}}
    expect: {a1: 0xff}
  - name: mixed bytes
    given: {a0: 0x7c6, memory: {0x7c4: 9c75e56266}}
    expect: {a1: 0xe5}
  - name: their complement
    given: {a0: 0xa9e, memory: {0xa9c: 930d1a5e62}}
    expect: {a1: 26}
- rule: The one reservation is of the whole 64-byte line
  given: {a1: 0x7c0, a0: 0x818}
  run: lr.b [a0], ->zero; sc.b a2, [a1], ->t
  cases:
  - name: its first byte
    given: {a1: 0x800, a2: 0x6b8c04713608d4f1}
    expect: {t: [0], memory: {0x800: f1}}
  - name: its last byte
    given: {a1: 0x83f, a2: 0x50175a4e468f6ccc}
    expect: {t: [0], memory: {0x83f: cc}}
  - name: a new reservation
    given: {a2: 0xe3a8ed5b0a36b123}
    run: lr.b [a1], ->zero; lr.b [a0], ->zero; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 23}}
  - name: line 0
    given: {a1: 8, a2: 0xcbcf800d5e1ff4b0}
    run: lr.b [zero], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x8: b0}}
  - name: the byte before
    given: {a1: 0x7ff, a2: 0x2ac155fab8c679fa}
  - name: the byte after
    given: {a1: 0x840, a2: 0xe8961a09c9d5541a}
  - name: the one that it replaces
    given: {a2: 0x61fead1ba4b23a5e}
    run: lr.b [a1], ->zero; lr.b [a0], ->zero; sc.b a2, [a1], ->t
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 10
    given: {sp: 0x600, a1: 0x611, a3: 0x622, a5: 0x633, a7: 0x644, s0: 0x655, s2: 0x666, s4: 0x677, s6: 0x688, s8: 0x699, x1: 0x6aa, memory: {0x600: 58, 0x611: f7, 0x622: d9, 0x633: fd, 0x644: 84, 0x655: ee, 0x666: 1b, 0x677: 89, 0x688: 09, 0x699: 13, 0x6aa: 40}}
    run: |
      lr.b.rlf [sp], ->a0, unused=2
      lr.b.f [a1], ->a2, unused=12
      lr.b.aqrl [a3], ->a4, unused=9
      lr.b.aqrl [a5], ->a6, unused=29
      lr.b.aq [a7], ->ra, unused=1
      lr.b.aq [s0], ->s1, unused=14
      lr.b.aqf [s2], ->s3, unused=11
      lr.b [s4], ->s5, unused=19
      lr.b.rlf [s6], ->s7, unused=25
      lr.b.rl [s8], ->x0, unused=18
      lr.b.rlf [x1], ->x2, unused=12
    expect: {a0: 88, a2: 0xf7, a4: 0xd9, a6: 0xfd, ra: 0x84, s1: 0xee, s3: 27, s5: 0x89, s7: 9, x0: 19, x2: 64}
  - name: at byte 11 to 15
    given: {sp: 0x6bb, a1: 0x6cc, a3: 0x6dd, a5: 0x6ee, a7: 0x6ff, memory: {0x6bb: 71, 0x6cc: 89, 0x6dd: 75, 0x6ee: cf, 0x6ff: 88}}
    run: lr.b.rl [sp], ->a0, unused=22; lr.b.f [a1], ->a2, unused=22; lr.b.rlf [a3], ->a4, unused=21; lr.b.rl [a5], ->a6, unused=13; lr.b.aq [a7], ->ra, unused=1
    expect: {a0: 113, a2: 0x89, a4: 117, a6: 0xcf, ra: 0x88}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, memory: {0x540: e0}}
    run: lr.b.aqrlf [a0], ->a1, unused=4
    expect: {a1: 0xe0}
  - name: at the end of a line
    given: {a0: 0xa7f, memory: {0xa7f: 97}}
    run: lr.b.rlf [a0], ->a1, unused=22
    expect: {a1: 0x97}
  - name: at the start of a page
    given: {a0: 0x5000, memory_size: 32768, memory: {0x5000: 29}}
    run: lr.b [a0], ->a1, unused=2
    expect: {a1: 41}
  - name: at the end of a page
    given: {a0: 0xefff, memory_size: 65536, memory: {0xefff: 1b}}
    run: lr.b.f [a0], ->a1, unused=19
    expect: {a1: 27}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfff, ring: 1, memory: {0xfff: 43}}
    run: lr.b.aqrl [a0], ->a1, unused=14
    expect: {a1: 67}
  - name: the end of an application's memory
    given: {a0: 0xbff, ring: 7, memory: {0xbff: 0a}}
    run: lr.b.aqrl [a0], ->a1, unused=24
    expect: {a1: 10}
