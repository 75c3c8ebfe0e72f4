id: PTO-AVS-SCALAR-SC-B-SUCCESS-001
summary: "SC.B: elements, successes, survivals, crossings, last places"
instruction: SC.B
origin: avs fill, with the model's results
given: {a0: 0x818, a1: 0x800, a2: -91}
run: lr.b [x3], ->zero; sc.b a0, [a1], ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0xb7b119ae6ec3217f, a1: 0x52f, x3: 0x500, memory: {0x52d: 88d280d80b}}
    expect: {a2: 0, memory: {0x52f: 7f}}
  - name: the largest
    given: {a0: 0x41ef614562eef980, a1: 0x7d4, x3: 0x7c0, memory: {0x7d2: 67d67f121b}}
    expect: {a2: 0, memory: {0x7d4: 80}}
  - name: zero
    given: {a0: 0x733d9cb8d3d8dff, a1: 0x850, x3: 0x840, memory: {0x84e: 599100bef6}}
    expect: {a2: 0, memory: {0x850: ff}}
  - name: all ones
    given: {a0: 0xc4b08319fef3c100, a1: 0x59a, x3: 0x580, memory: {0x598: fa80ff798f}}
    expect: {a2: 0, memory: {0x59a: 00}}
  - name: mixed bytes
    given: {a0: 0x8b39a63ac7a94f0c, a1: 0x75b, x3: 0x740, memory: {0x759: 65abf3708a}}
    expect: {a2: 0, memory: {0x75b: 0c}}
  - name: their complement
    given: {a0: 0x6a8cace033b6c9f3, a1: 0x681, x3: 0x680, memory: {0x67f: d5400ce5c3}}
    expect: {a2: 0, memory: {0x681: f3}}
- rule: The address and the size of the LR do not matter within its line
  run: lr.b [a0], ->zero; sc.b a2, [a1], ->t
  cases:
  - name: at byte 63
    given: {a1: 0x83f, a2: 0xf016c4ca9a3dc399}
    expect: {t: [0], memory: {0x83f: 99}}
  - name: at byte 0
    given: {a2: 0xa111254a3f358909}
    run: lr.h [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x800: 09}}
  - name: at byte 1
    given: {a1: 0x801, a2: 0x7cf1160dc54c2e7e}
    run: lr.w [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x801: 7e}}
  - name: at byte 2
    given: {a1: 0x802, a2: 0xde6cab7773b539a3}
    run: lr.d [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x802: a3}}
  - name: at byte 3
    given: {a1: 0x803, a2: 0xb5d1b3367fcf0d30}
    expect: {t: [0], memory: {0x803: 30}}
  - name: at byte 4
    given: {a1: 0x804, a2: 0x8009cb28c8357372}
    run: lr.h [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x804: 72}}
  - name: at byte 5
    given: {a1: 0x805, a2: 0x8e8140d300ba0c0d}
    run: lr.w [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x805: 0d}}
  - name: at byte 6
    given: {a1: 0x806, a2: 0xe2aa9178d069bbdb}
    run: lr.d [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x806: db}}
  - name: at byte 7
    given: {a1: 0x807, a2: 0x97dcb66753c716f6}
    expect: {t: [0], memory: {0x807: f6}}
  - name: at byte 8
    given: {a1: 0x808, a2: 0x2e06a2a976103d1b}
    run: lr.h [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x808: 1b}}
  - name: at byte 9
    given: {a1: 0x809, a2: 0x72f726f7c5767cd4}
    run: lr.w [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x809: d4}}
  - name: at byte 10
    given: {a1: 0x80a, a2: 0xa81dd399aae83331}
    run: lr.d [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x80a: 31}}
  - name: at byte 11
    given: {a1: 0x80b, a2: 0x18969df33014538f}
    expect: {t: [0], memory: {0x80b: 8f}}
  - name: at byte 12
    given: {a1: 0x80c, a2: 0x650ce25c7bd58b64}
    run: lr.h [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x80c: 64}}
  - name: at byte 13
    given: {a1: 0x80d, a2: 0x7bdf1b946bbb0ed7}
    run: lr.w [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x80d: d7}}
  - name: at byte 14
    given: {a1: 0x80e, a2: 0x49b7020f8466a79c}
    run: lr.d [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x80e: 9c}}
  - name: at byte 15
    given: {a1: 0x80f, a2: 0x5ed826471355f560}
    expect: {t: [0], memory: {0x80f: 60}}
  - name: at byte 24
    given: {a1: 0x818, a2: 0x7c043f665cd4a4b5}
    run: lr.h [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x818: b5}}
  - name: at byte 32
    given: {a1: 0x820, a2: 0x50cc43a1e69a5e17}
    run: lr.w [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x820: 17}}
- rule: Only a write to the line ends a reservation
  run: lr.b [a0], ->zero; sbi a2, [a1, 0]; sc.b a2, [a0], ->t
  cases:
  - name: a store just below the line
    given: {a1: 0x7ff, a2: 0x83e15f77d490a271}
    expect: {t: [0], memory: {0x7ff: 71, 0x818: 71}}
  - name: a store just above it
    given: {a1: 0x840, a2: 0x882534dbdd9ed087}
    expect: {t: [0], memory: {0x818: 87, 0x840: 87}}
  - name: a store far below
    given: {a1: 0x400, a2: 0x2933274dfaf40b8}
    expect: {t: [0], memory: {0x400: b8, 0x818: b8}}
  - name: an atomic update far above
    given: {a1: 0xa00, a2: 0xf4e09b621b8d7f07}
    run: lr.b [a0], ->zero; swapb [a1], a2, ->u; sc.b a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 07, 0xa00: 07}}
  - name: a load from the line
    given: {a2: 0x2045265816b3cea3}
    run: lr.b [a0], ->zero; lbi [a1, 0], ->u; sc.b a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: a3}}
  - name: a prefetch of it
    given: {a2: 0x66e730cb0793a1fc}
    run: lr.b [a0], ->zero; prfi.u [a1, 0]; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: fc}}
  - name: a CAS that finds something else
    given: {a2: 0x4bb497fcc98153b}
    run: lr.b [a0], ->zero; casb [a1], a0, a2, ->u; sc.b a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 3b}}
  - name: a long CAS that does
    given: {a2: 0x5b43bca9b02f271b}
    run: lr.b [a0], ->zero; hl.casb [a1], a0, a2, ->u; sc.b a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 1b}}
  - name: a copy out of the line
    given: {a1: 0x7c0, a2: 0x47f2365d6cddcdff}
    run: lr.b [a0], ->zero; dma [a0], a1; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: ff}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  run: lr.b [x3], ->zero; sc.b.f a0, [a1], ->a2
  cases:
  - name: at the start of a line
    given: {a0: 0xa6b294d95c607b10, a1: 0x540, x3: 0x540, memory: {0x540: 71}}
    run: lr.b [x3], ->zero; sc.b.aq a0, [a1], ->a2
    expect: {a2: 0, memory: {0x540: 10}}
  - name: at the end of a line
    given: {a0: 0xfb624c4414ac1070, a1: 0xa7f, x3: 0xa40, memory: {0xa7f: 90}}
    run: lr.b [x3], ->zero; sc.b.aqrl a0, [a1], ->a2
    expect: {a2: 0, memory: {0xa7f: 70}}
  - name: at the start of a page
    given: {a0: 0x2baf76b2d320f5c8, a1: 0x5000, x3: 0x5000, memory_size: 32768, memory: {0x5000: 55}}
    expect: {a2: 0, memory: {0x5000: c8}}
  - name: at the end of a page
    given: {a0: 0xea156226ff4561ad, a1: 0xefff, x3: 0xefc0, memory_size: 65536, memory: {0xefff: 1c}}
    expect: {a2: 0, memory: {0xefff: ad}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x71363cb0c2077430, a1: 0xfff, x3: 0xfc0, ring: 1, memory: {0xfff: 24}}
    run: lr.b [x3], ->zero; sc.b.aqf a0, [a1], ->a2
    expect: {a2: 0, memory: {0xfff: 30}}
  - name: the end of an application's memory
    given: {a0: 0xd5de5c2eca365d98, a1: 0xbff, x3: 0xbc0, ring: 2, memory: {0xbff: ee}}
    run: lr.b [x3], ->zero; sc.b.f a0, [a1], ->a2
    expect: {a2: 0, memory: {0xbff: 98}}
