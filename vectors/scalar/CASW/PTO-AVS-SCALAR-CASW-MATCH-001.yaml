id: PTO-AVS-SCALAR-CASW-MATCH-001
summary: "CASW: elements, lanes, crossings, last places"
instruction: CASW
origin: avs fill, with the model's results
given: {a3: -91}
run: casw [a0], a1, a2, ->a3
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x550, a1: 0x6bb7d4cf80000000, a2: 0xda30d7e17fffffff, memory: {0x54e: e33700000080c692}}
    expect: {a3: 0xffffffff80000000, memory: {0x550: ffffff7f}}
  - name: the largest
    given: {a0: 0x8d8, a1: 0xd9238e577fffffff, a2: 0x10881f9f80000000, memory: {0x8d6: ab19ffffff7ff92d}}
    expect: {a3: 0x7fffffff, memory: {0x8d8: 00000080}}
  - name: zero
    given: {a0: 0x950, a1: 0xb265df6b00000000, a2: 0x7ac817fbffffffff, memory: {0x94e: 5f7200000000a7e2}}
    expect: {a3: 0, memory: {0x950: ffffffff}}
  - name: all ones
    given: {a0: 0x7e8, a1: 0x3dd53d65ffffffff, a2: 0xc4a26af700000000, memory: {0x7e6: 041fffffffff7e6f}}
    expect: {a3: -1, memory: {0x7e8: 00000000}}
  - name: mixed bytes
    given: {a0: 0x9cc, a1: 0x12927b27fcc056ed, a2: 0x9792f0dd033fa912, memory: {0x9ca: 37c5ed56c0fcb35b}}
    expect: {a3: 0xfffffffffcc056ed, memory: {0x9cc: 12a93f03}}
  - name: their complement
    given: {a0: 0x558, a1: 0xb9ddc3a7033fa912, a2: 0x2a11f735fcc056ed, memory: {0x556: 3e1412a93f036ee7}}
    expect: {a3: 0x33fa912, memory: {0x558: ed56c0fc}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x97c304f2595e29b6, a1: 0x7b102a790a6f777f, a3: 0x644, a4: 0xfb6e4428f3b072c0, a5: 0x31042222932a0e18, a7: 0x688, ra: 0x69cbbbaf6af3c7c2, s0: 0x336a13b58c127871, s2: 0x6cc, s3: 0x9d5fb01bc7d87bb2, s4: 0x7fa94e84bd6b0612, memory: {0x600: b6295e59, 0x644: c072b0f3, 0x688: c2c7f36a, 0x6cc: b27bd8c7}}
    run: casw.aqrl [sp], a0, a1, ->a2; casw.aqrl [a3], a4, a5, ->a6; casw.aq [a7], ra, s0, ->s1; casw [s2], s3, s4, ->s5
    expect: {a2: 0x595e29b6, a6: 0xfffffffff3b072c0, s1: 0x6af3c7c2, s5: 0xffffffffc7d87bb2, memory: {0x600: 7f776f0a, 0x644: 180e2a93, 0x688: 7178128c, 0x6cc: 12066bbd}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x13d874c141b8f898, a2: 0x22cf7ba0229eb2f1, memory: {0x540: 98f8b841}}
    run: casw.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0x41b8f898, memory: {0x540: f1b29e22}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x78b0d7c012d231b7, a2: 0xe1b1c09f8259ba9, memory: {0xa7c: b731d212}}
    run: casw.rl [a0], a1, a2, ->a3
    expect: {a3: 0x12d231b7, memory: {0xa7c: a99b25f8}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x40fba73a98c34a51, a2: 0xb24d402db0de480d, memory_size: 32768, memory: {0x5000: 514ac398}}
    run: casw.aq [a0], a1, a2, ->a3
    expect: {a3: 0xffffffff98c34a51, memory: {0x5000: 0d48deb0}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0xa667da5e0280bd2f, a2: 0xfe37b5bb106e028e, memory_size: 65536, memory: {0xeffc: 2fbd8002}}
    expect: {a3: 0x280bd2f, memory: {0xeffc: 8e026e10}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x4ac4b92878af7ce6, a2: 0xd5d0331ccd5cdc81, ring: 1, memory: {0xffc: e67caf78}}
    expect: {a3: 0x78af7ce6, memory: {0xffc: 81dc5ccd}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x227c54fff1920bb2, a2: 0x2f7bab91cab6cc95, ring: 2, memory: {0xbfc: b20b92f1}}
    run: casw.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0xfffffffff1920bb2, memory: {0xbfc: 95ccb6ca}}
