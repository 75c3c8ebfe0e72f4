id: PTO-AVS-SCALAR-LR-W-RESERVE-001
summary: "LR.W: elements, lines, lanes, crossings, last places"
instruction: LR.W
origin: avs fill, with the model's results
given: {a1: -91}
run: lr.w [a0], ->a1
expect: {t: [1]}
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x6bc, memory: {0x6ba: ba4d000000806815}}
    expect: {a1: 0xffffffff80000000}
  - name: the largest
    given: {a0: 0xaa4, memory: {0xaa2: 67daffffff7f6c10}}
    expect: {a1: 0x7fffffff}
  - name: zero
    given: {a0: 0x66c, memory: {0x66a: 2db10000000036cc}}
    expect: {a1: 0}
  - name: all ones
    given: {a0: 0x9d4, memory: {0x9d2: 12cfffffffff999c}}
    expect: {a1: -1}
  - name: mixed bytes
    given: {a0: 0x78c, memory: {0x78a: f1e208f9c5cdee68}}
    expect: {a1: 0xffffffffcdc5f908}
  - name: their complement
    given: {a0: 0x5b0, memory: {0x5ae: 6071f7063a323877}}
    expect: {a1: 0x323a06f7}
- rule: The one reservation is of the whole 64-byte line
  given: {a1: 0x7c0, a0: 0x818}
  run: lr.w [a0], ->zero; sc.b a2, [a1], ->t
  cases:
  - name: its first byte
    given: {a1: 0x800, a2: 0xcdfbde1ba21ae45a}
    expect: {t: [0], memory: {0x800: 5a}}
  - name: its last byte
    given: {a1: 0x83f, a2: 0x3ff4fdab0776e3b3}
    expect: {t: [0], memory: {0x83f: b3}}
  - name: a new reservation
    given: {a2: 0xf2fdf099b1dfb3d3}
    run: lr.b [a1], ->zero; lr.w [a0], ->zero; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: d3}}
  - name: line 0
    given: {a1: 8, a2: 0xfccfa2a4cb445429}
    run: lr.w [zero], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x8: 29}}
  - name: the byte before
    given: {a1: 0x7ff, a2: 0xabc831220ac10d2f}
  - name: the byte after
    given: {a1: 0x840, a2: 0x979a77dec6e9d58}
  - name: the one that it replaces
    given: {a2: 0xc587e586772d72fb}
    run: lr.b [a1], ->zero; lr.w [a0], ->zero; sc.b a2, [a1], ->t
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a1: 0x644, a3: 0x688, a5: 0x6cc, memory: {0x600: 89932e19, 0x644: a6455d2a, 0x688: 711d1a19, 0x6cc: e3785869}}
    run: lr.w.aqrlf [sp], ->a0, unused=17; lr.w.aqf [a1], ->a2, unused=5; lr.w.aqrl [a3], ->a4, unused=25; lr.w [a5], ->a6, unused=20
    expect: {a0: 0x192e9389, a2: 0x2a5d45a6, a4: 0x191a1d71, a6: 0x695878e3}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, memory: {0x540: a5888205}}
    run: lr.w.aqf [a0], ->a1, unused=18
    expect: {a1: 0x58288a5}
  - name: at the end of a line
    given: {a0: 0xa7c, memory: {0xa7c: 5e09fc0b}}
    run: lr.w [a0], ->a1, unused=12
    expect: {a1: 0xbfc095e}
  - name: at the start of a page
    given: {a0: 0x5000, memory_size: 32768, memory: {0x5000: 2074d13c}}
    run: lr.w.rl [a0], ->a1, unused=18
    expect: {a1: 0x3cd17420}
  - name: at the end of a page
    given: {a0: 0xeffc, memory_size: 65536, memory: {0xeffc: 6016dff8}}
    run: lr.w.f [a0], ->a1, unused=4
    expect: {a1: 0xfffffffff8df1660}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, ring: 1, memory: {0xffc: 5352d230}}
    run: lr.w.aq [a0], ->a1, unused=8
    expect: {a1: 0x30d25253}
  - name: the end of an application's memory
    given: {a0: 0xbfc, ring: 8, memory: {0xbfc: 4a59b783}}
    run: lr.w.aqf [a0], ->a1, unused=3
    expect: {a1: 0xffffffff83b7594a}
