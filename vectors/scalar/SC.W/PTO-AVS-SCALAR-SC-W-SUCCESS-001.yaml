id: PTO-AVS-SCALAR-SC-W-SUCCESS-001
summary: "SC.W: elements, successes, survivals, crossings, last places"
instruction: SC.W
origin: avs fill, with the model's results
given: {a0: 0x818, a1: 0x800, a2: -91}
run: lr.w [x3], ->zero; sc.w a0, [a1], ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {x3: 0xa40}
  cases:
  - name: the smallest
    given: {a0: 0xb05800037fffffff, a1: 0x8ec, x3: 0x8c0, memory: {0x8ea: 2a2d00000080ca1c}}
    expect: {a2: 0, memory: {0x8ec: ffffff7f}}
  - name: the largest
    given: {a0: 0x1f0ff7df80000000, a1: 0x59c, x3: 0x580, memory: {0x59a: faa1ffffff7f4535}}
    expect: {a2: 0, memory: {0x59c: 00000080}}
  - name: zero
    given: {a0: 0x6fede64bffffffff, a1: 0x4b8, x3: 0x480, memory: {0x4b6: 3dd7000000007069}}
    expect: {a2: 0, memory: {0x4b8: ffffffff}}
  - name: all ones
    given: {a0: 0xff6f32ed00000000, a1: 0xa50, memory: {0xa4e: 41e4ffffffff9aba}}
    expect: {a2: 0, memory: {0xa50: 00000000}}
  - name: mixed bytes
    given: {a0: 0xb7bd930520a7b936, a1: 0xa70, memory: {0xa6e: e165c94658dfc8bb}}
    expect: {a2: 0, memory: {0xa70: 36b9a720}}
  - name: their complement
    given: {a0: 0x641a11c9df5846c9, a1: 0x854, x3: 0x840, memory: {0x852: 638c36b9a72011bb}}
    expect: {a2: 0, memory: {0x854: c94658df}}
- rule: The address and the size of the LR do not matter within its line
  run: lr.b [a0], ->zero; sc.w a2, [a1], ->t
  cases:
  - name: at byte 60
    given: {a1: 0x83c, a2: 0xd96df50e0b89a1b7}
    expect: {t: [0], memory: {0x83c: b7a1890b}}
  - name: at byte 0
    given: {a2: 0x2478d1b301d829fb}
    run: lr.h [a0], ->zero; sc.w a2, [a1], ->t
    expect: {t: [0], memory: {0x800: fb29d801}}
  - name: at byte 4
    given: {a1: 0x804, a2: 0x243c152c3bbb9736}
    run: lr.w [a0], ->zero; sc.w a2, [a1], ->t
    expect: {t: [0], memory: {0x804: 3697bb3b}}
  - name: at byte 8
    given: {a1: 0x808, a2: 0xefdba861f95a857c}
    run: lr.d [a0], ->zero; sc.w a2, [a1], ->t
    expect: {t: [0], memory: {0x808: 7c855af9}}
  - name: at byte 12
    given: {a1: 0x80c, a2: 0x93b65c9b371d445c}
    expect: {t: [0], memory: {0x80c: 5c441d37}}
  - name: at byte 24
    given: {a1: 0x818, a2: 0x6ed0e0c1cfb3d5b4}
    run: lr.h [a0], ->zero; sc.w a2, [a1], ->t
    expect: {t: [0], memory: {0x818: b4d5b3cf}}
  - name: at byte 32
    given: {a1: 0x820, a2: 0xfc0c764a8d57283e}
    run: lr.w [a0], ->zero; sc.w a2, [a1], ->t
    expect: {t: [0], memory: {0x820: 3e28578d}}
- rule: Only a write to the line ends a reservation
  run: lr.w [a0], ->zero; swi a2, [a1, 0]; sc.w a2, [a0], ->t
  cases:
  - name: a store just below the line
    given: {a1: 0x7fc, a2: 0xb7bfe93cc43e5fc8}
    expect: {t: [0], memory: {0x7fc: c85f3ec4, 0x818: c85f3ec4}}
  - name: a store just above it
    given: {a1: 0x840, a2: 0xfd037439329b0724}
    expect: {t: [0], memory: {0x818: 24079b32, 0x840: 24079b32}}
  - name: a store far below
    given: {a1: 0x400, a2: 0xfd7d5aaddb5a1641}
    expect: {t: [0], memory: {0x400: 41165adb, 0x818: 41165adb}}
  - name: an atomic update far above
    given: {a1: 0xa00, a2: 0xea63ff56ce13af2a}
    run: lr.w [a0], ->zero; swapw [a1], a2, ->u; sc.w a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 2aaf13ce, 0xa00: 2aaf13ce}}
  - name: a load from the line
    given: {a2: 0x5687785108f18b8c}
    run: lr.w [a0], ->zero; lwi [a1, 0], ->u; sc.w a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 8c8bf108}}
  - name: a prefetch of it
    given: {a2: 0x23acd95f9e57de1}
    run: lr.w [a0], ->zero; prfi.u [a1, 0]; sc.w a2, [a0], ->t
    expect: {t: [0], memory: {0x818: e17de5f9}}
  - name: a CAS that finds something else
    given: {a2: 0xca69a0918b14e5c4}
    run: lr.w [a0], ->zero; casw [a1], a0, a2, ->u; sc.w a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: c4e5148b}}
  - name: a long CAS that does
    given: {a2: 0x239ef6638b713096}
    run: lr.w [a0], ->zero; hl.casw [a1], a0, a2, ->u; sc.w a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 9630718b}}
  - name: a copy out of the line
    given: {a1: 0x7c0, a2: 0x857702ab29b7a70f}
    run: lr.w [a0], ->zero; dma [a0], a1; sc.w a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 0fa7b729}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0xa317c9213b3d7842, a1: 0x540, x3: 0x540, memory: {0x540: 6251b0ea}}
    run: lr.w [x3], ->zero; sc.w.aqrlf a0, [a1], ->a2
    expect: {a2: 0, memory: {0x540: 42783d3b}}
  - name: at the end of a line
    given: {a0: 0x768c59667f74baec, a1: 0xa7c, x3: 0xa40, memory: {0xa7c: cd3cfeb3}}
    run: lr.w [x3], ->zero; sc.w.f a0, [a1], ->a2
    expect: {a2: 0, memory: {0xa7c: ecba747f}}
  - name: at the start of a page
    given: {a0: 0x6c807b7bdc51f189, a1: 0x5000, x3: 0x5000, memory_size: 32768, memory: {0x5000: 2114ea7b}}
    run: lr.w [x3], ->zero; sc.w.aq a0, [a1], ->a2
    expect: {a2: 0, memory: {0x5000: 89f151dc}}
  - name: at the end of a page
    given: {a0: 0xdad5d2bde4c0d204, a1: 0xeffc, x3: 0xefc0, memory_size: 65536, memory: {0xeffc: a558560e}}
    run: lr.w [x3], ->zero; sc.w.aqf a0, [a1], ->a2
    expect: {a2: 0, memory: {0xeffc: 04d2c0e4}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xf230cc24731de1bf, a1: 0xffc, x3: 0xfc0, memory: {0xffc: 45fc2a3c}}
    run: lr.w [x3], ->zero; sc.w.aqrlf a0, [a1], ->a2
    expect: {a2: 0, memory: {0xffc: bfe11d73}}
  - name: the end of an application's memory
    given: {a0: 0xedbe841748bcc12e, a1: 0xbfc, x3: 0xbc0, ring: 2, memory: {0xbfc: d17d07bd}}
    expect: {a2: 0, memory: {0xbfc: 2ec1bc48}}
