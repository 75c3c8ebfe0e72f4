id: PTO-AVS-AGU-C-SWI-BOUND-001
summary: "C.SWI: offsets, crossings, last places"
instruction: C.SWI
origin: avs fill, with the model's results
run: c.swi t#1, [a0, 1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x59734fab5891be8, a0: 0xa60, a1: 0x31f3cd11fd576b6c, a2: 0xa50, a3: 0x1213fca617f1925, a4: 0x5f0, a5: 0x471fa47152cd20bd, a6: 0x8d4, a7: 0xab33714b7e0825, ra: 0xad8, memory: {0x5ec: 939a4291, 0x910: d5ff9e45, 0xa54: e76e4ac2, 0xa60: 0d1ec986, 0xa98: 475cf35d}}
    run: |
      c.movr sp, ->t
      c.swi t#1, [a0, 0]
      c.movr a1, ->t
      c.swi t#1, [a2, 1]
      c.movr a3, ->t
      c.swi t#1, [a4, -1]
      c.movr a5, ->t
      c.swi t#1, [a6, 15]
      c.movr a7, ->t
      c.swi t#1, [ra, -16]
    expect: {t: [0xab33714b7e0825, 0x471fa47152cd20bd, 0x1213fca617f1925, 0x31f3cd11fd576b6c], memory: {0x5ec: 25197f61, 0x910: bd20cd52, 0xa54: 6c6b57fd, 0xa60: e81b89b5, 0xa98: 25087e4b}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53c, t: [0xfb4f59ecc20cb943], memory: {0x540: 51e95f14}}
    expect: {memory: {0x540: 43b90cc2}}
  - name: down across a line
    given: {a0: 0xa80, t: [0x6d1cacc72476cb2d], memory: {0xa7c: 95a6c2d4}}
    run: c.swi t#1, [a0, -1]
    expect: {memory: {0xa7c: 2dcb7624}}
  - name: up across a page
    given: {a0: 0x4ffc, t: [0x8631079cd6a64643], memory_size: 32768, memory: {0x5000: 1d43901b}}
    expect: {memory: {0x5000: 4346a6d6}}
  - name: down across a page
    given: {a0: 0xf000, t: [0x4a0df76fc7ad71a3], memory_size: 65536, memory: {0xeffc: fdb148a2}}
    run: c.swi t#1, [a0, -1]
    expect: {memory: {0xeffc: a371adc7}}
  - name: up past the top
    given: {a0: -4, t: [0x76c28e589310d9c7], memory: {0x4: 53449050}}
    run: c.swi t#1, [a0, 2]
    expect: {memory: {0x4: c7d91093}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x102c, t: [0xaf5c319b8b7f721d], ring: 1, memory: {0xffc: 871ed0f5}}
    run: c.swi t#1, [a0, -12]
    expect: {memory: {0xffc: 1d727f8b}}
  - name: the end of an application's memory
    given: {a0: 0xc04, t: [0xed53a4b87886babe], ring: 10, memory: {0xbfc: 5db6cf5f}}
    run: c.swi t#1, [a0, -2]
    expect: {memory: {0xbfc: beba8678}}
