id: PTO-AVS-SCALAR-LR-D-RESERVE-001
summary: "LR.D: elements, lines, lanes, crossings, last places"
instruction: LR.D
origin: avs fill, with the model's results
given: {a1: -91}
run: lr.d [a0], ->a1
expect: {t: [1]}
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x5a8, memory: {0x5a6: 4bc4000000000000 0080edbc}}
    expect: {a1: 0x8000000000000000}
  - name: the largest
    given: {a0: 0x548, memory: {0x546: cdbeffffffffffff ff7f7ad8}}
    expect: {a1: 0x7fffffffffffffff}
  - name: zero
    given: {a0: 0x6f0, memory: {0x6ee: 41ae, 0x6f8: 2a9c}}
    expect: {a1: 0}
  - name: all ones
    given: {a0: 0x840, memory: {0x83e: 04ccffffffffffff ffff47b6}}
    expect: {a1: -1}
  - name: mixed bytes
    given: {a0: 0x600, memory: {0x5fe: bdade6c1ff214413 16c8fcce}}
    expect: {a1: 0xc816134421ffc1e6}
  - name: their complement
    given: {a0: 0x718, memory: {0x716: da66193e00debbec e937bd05}}
    expect: {a1: 0x37e9ecbbde003e19}
- rule: The one reservation is of the whole 64-byte line
  given: {a1: 0x7c0, a0: 0x818}
  run: lr.d [a0], ->zero; sc.b a2, [a1], ->t
  cases:
  - name: its first byte
    given: {a1: 0x800, a2: 0x62d769a16bbbf81b}
    expect: {t: [0], memory: {0x800: 1b}}
  - name: its last byte
    given: {a1: 0x83f, a2: 0x4b99ea88f0f1bcbc}
    expect: {t: [0], memory: {0x83f: bc}}
  - name: a new reservation
    given: {a2: 0x1ba8c5c23efb2259}
    run: lr.b [a1], ->zero; lr.d [a0], ->zero; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 59}}
  - name: line 0
    given: {a1: 8, a2: 0x6fb938f9aad17111}
    run: lr.d [zero], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x8: 11}}
  - name: the byte before
    given: {a1: 0x7ff, a2: 0xe5bdfd3fe0167e5c}
  - name: the byte after
    given: {a1: 0x840, a2: 0x89781936baec6938}
  - name: the one that it replaces
    given: {a2: 0x7e878a3d2bd9ea0e}
    run: lr.b [a1], ->zero; lr.d [a0], ->zero; sc.b a2, [a1], ->t
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a1: 0x688, memory: {0x600: 802895d7da54bebf, 0x688: 655ff54af5e3a4f6}}
    run: lr.d.aq [sp], ->a0, unused=25; lr.d.aq [a1], ->a2, unused=26
    expect: {a0: 0xbfbe54dad7952880, a2: 0xf6a4e3f54af55f65}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, memory: {0x540: b9b5fa7bd1798dac}}
    run: lr.d.rl [a0], ->a1, unused=19
    expect: {a1: 0xac8d79d17bfab5b9}
  - name: at the end of a line
    given: {a0: 0xa78, memory: {0xa78: d39a964a5ef92be0}}
    run: lr.d.rlf [a0], ->a1, unused=10
    expect: {a1: 0xe02bf95e4a969ad3}
  - name: at the start of a page
    given: {a0: 0x5000, memory_size: 32768, memory: {0x5000: 6d6e98f0837237a8}}
    run: lr.d.aq [a0], ->a1, unused=20
    expect: {a1: 0xa8377283f0986e6d}
  - name: at the end of a page
    given: {a0: 0xeff8, memory_size: 65536, memory: {0xeff8: 763cf27c33d94c64}}
    run: lr.d.aqrl [a0], ->a1, unused=16
    expect: {a1: 0x644cd9337cf23c76}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, memory: {0xff8: 708cb7f165621470}}
    run: lr.d [a0], ->a1, unused=22
    expect: {a1: 0x70146265f1b78c70}
  - name: the end of an application's memory
    given: {a0: 0xbf8, ring: 2, memory: {0xbf8: 26a02bafced2c956}}
    run: lr.d [a0], ->a1, unused=3
    expect: {a1: 0x56c9d2ceaf2ba026}
