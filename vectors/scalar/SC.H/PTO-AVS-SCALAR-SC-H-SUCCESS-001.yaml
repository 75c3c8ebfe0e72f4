id: PTO-AVS-SCALAR-SC-H-SUCCESS-001
summary: "SC.H: elements, successes, survivals, crossings, last places"
instruction: SC.H
origin: avs fill, with the model's results
given: {a0: 0x818, a1: 0x800, a2: -91}
run: lr.h [x3], ->zero; sc.h a0, [a1], ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0xcdd5a32f6ce57fff, a1: 0x816, x3: 0x800, memory: {0x814: 19670080017f}}
    expect: {a2: 0, memory: {0x816: ff7f}}
  - name: the largest
    given: {a0: 0x2d4ae1229e438000, a1: 0xa98, x3: 0xa80, memory: {0xa96: 7496ff7f7223}}
    expect: {a2: 0, memory: {0xa98: 0080}}
  - name: zero
    given: {a0: 0x1919edfa1b95ffff, a1: 0x8d8, x3: 0x8c0, memory: {0x8d6: 992b0000eb79}}
    expect: {a2: 0, memory: {0x8d8: ffff}}
  - name: all ones
    given: {a0: 0x8d0dae5768530000, a1: 0x44a, x3: 0x440, memory: {0x448: 298dffff9c16}}
    expect: {a2: 0, memory: {0x44a: 0000}}
  - name: mixed bytes
    given: {a0: 0xd449272d130120a5, a1: 0x678, x3: 0x640, memory: {0x676: 0bd85adf0393}}
    expect: {a2: 0, memory: {0x678: a520}}
  - name: their complement
    given: {a0: 0x4c9022c93b01df5a, a1: 0xa50, x3: 0xa40, memory: {0xa4e: 04bfa520112e}}
    expect: {a2: 0, memory: {0xa50: 5adf}}
- rule: The address and the size of the LR do not matter within its line
  run: lr.b [a0], ->zero; sc.h a2, [a1], ->t
  cases:
  - name: at byte 62
    given: {a1: 0x83e, a2: 0x8caa4d27439f0873}
    expect: {t: [0], memory: {0x83e: 7308}}
  - name: at byte 0
    given: {a2: 0x3c270acd673a8452}
    run: lr.h [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [0], memory: {0x800: 5284}}
  - name: at byte 2
    given: {a1: 0x802, a2: 0x977b112cd77d18d4}
    run: lr.w [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [0], memory: {0x802: d418}}
  - name: at byte 4
    given: {a1: 0x804, a2: 0x1079cef571c825eb}
    run: lr.d [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [0], memory: {0x804: eb25}}
  - name: at byte 6
    given: {a1: 0x806, a2: 0xe589526a72ca4472}
    expect: {t: [0], memory: {0x806: 7244}}
  - name: at byte 8
    given: {a1: 0x808, a2: 0x13c323585526e779}
    run: lr.h [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [0], memory: {0x808: 79e7}}
  - name: at byte 10
    given: {a1: 0x80a, a2: 0xe30ea43a110f2767}
    run: lr.w [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [0], memory: {0x80a: 6727}}
  - name: at byte 12
    given: {a1: 0x80c, a2: 0xf9561c10b2e3648e}
    run: lr.d [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [0], memory: {0x80c: 8e64}}
  - name: at byte 14
    given: {a1: 0x80e, a2: 0x22207d629c2fdd3}
    expect: {t: [0], memory: {0x80e: d3fd}}
  - name: at byte 24
    given: {a1: 0x818, a2: 0x536777161a0ac334}
    run: lr.h [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [0], memory: {0x818: 34c3}}
  - name: at byte 32
    given: {a1: 0x820, a2: 0x849abb0718f1deae}
    run: lr.w [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [0], memory: {0x820: aede}}
- rule: Only a write to the line ends a reservation
  run: lr.h [a0], ->zero; shi a2, [a1, 0]; sc.h a2, [a0], ->t
  cases:
  - name: a store just below the line
    given: {a1: 0x7fe, a2: 0xd86eb54f2f1f91b9}
    expect: {t: [0], memory: {0x7fe: b991, 0x818: b991}}
  - name: a store just above it
    given: {a1: 0x840, a2: 0x6b1c7b518ecc221d}
    expect: {t: [0], memory: {0x818: 1d22, 0x840: 1d22}}
  - name: a store far below
    given: {a1: 0x400, a2: 0x3886742238460ea2}
    expect: {t: [0], memory: {0x400: a20e, 0x818: a20e}}
  - name: an atomic update far above
    given: {a1: 0xa00, a2: 0x6d6e5218bd8ede34}
    run: lr.h [a0], ->zero; swaph [a1], a2, ->u; sc.h a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 34de, 0xa00: 34de}}
  - name: a load from the line
    given: {a2: 0x40403b677d994387}
    run: lr.h [a0], ->zero; lhi [a1, 0], ->u; sc.h a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 8743}}
  - name: a prefetch of it
    given: {a2: 0xbfd3bfd84b4d2fab}
    run: lr.h [a0], ->zero; prfi.u [a1, 0]; sc.h a2, [a0], ->t
    expect: {t: [0], memory: {0x818: ab2f}}
  - name: a CAS that finds something else
    given: {a2: 0xa91661ca6b921e62}
    run: lr.h [a0], ->zero; cash [a1], a0, a2, ->u; sc.h a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 621e}}
  - name: a long CAS that does
    given: {a2: 0x9e9254533a0efe0b}
    run: lr.h [a0], ->zero; hl.cash [a1], a0, a2, ->u; sc.h a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 0bfe}}
  - name: a copy out of the line
    given: {a1: 0x7c0, a2: 0x98057c6053f88c3}
    run: lr.h [a0], ->zero; dma [a0], a1; sc.h a2, [a0], ->t
    expect: {t: [0], memory: {0x818: c388}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0xe5c1eba2ccc0e458, a1: 0x540, x3: 0x540, memory: {0x540: fa50}}
    run: lr.h [x3], ->zero; sc.h.aq a0, [a1], ->a2
    expect: {a2: 0, memory: {0x540: 58e4}}
  - name: at the end of a line
    given: {a0: 0x23eb35149da3f59a, a1: 0xa7e, x3: 0xa40, memory: {0xa7e: 4e14}}
    run: lr.h [x3], ->zero; sc.h.aqf a0, [a1], ->a2
    expect: {a2: 0, memory: {0xa7e: 9af5}}
  - name: at the start of a page
    given: {a0: 0xc44b31d6dba89f95, a1: 0x5000, x3: 0x5000, memory_size: 32768, memory: {0x5000: ebd0}}
    run: lr.h [x3], ->zero; sc.h.rl a0, [a1], ->a2
    expect: {a2: 0, memory: {0x5000: 959f}}
  - name: at the end of a page
    given: {a0: 0x3f72a700696b2840, a1: 0xeffe, x3: 0xefc0, memory_size: 65536, memory: {0xeffe: 465c}}
    expect: {a2: 0, memory: {0xeffe: 4028}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xbb6bda5d505c97c3, a1: 0xffe, x3: 0xfc0, ring: 1, memory: {0xffe: 70c4}}
    run: lr.h [x3], ->zero; sc.h.rl a0, [a1], ->a2
    expect: {a2: 0, memory: {0xffe: c397}}
  - name: the end of an application's memory
    given: {a0: 0xf5988b60e26a880e, a1: 0xbfe, x3: 0xbc0, ring: 2, memory: {0xbfe: 815b}}
    run: lr.h [x3], ->zero; sc.h.aqrl a0, [a1], ->a2
    expect: {a2: 0, memory: {0xbfe: 0e88}}
