id: PTO-AVS-AGU-LHI-BOUND-001
summary: "LHI: offsets, crossings, last places"
instruction: LHI
origin: avs fill, with the model's results
given: {a1: -91}
run: lhi [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x854, a1: 0x6e6, a3: 0x46c, a5: 0xfffffffffffff704, a7: 0x154e, memory: {0x46a: 178d, 0x54e: edf4, 0x6e8: 47c6, 0x702: 9149, 0x854: 8343}}
    run: lhi [sp, 0], ->a0; lhi [a1, 1], ->a2; lhi [a3, -1], ->a4; lhi [a5, 0x7ff], ->a6; lhi [a7, -0x800], ->ra
    expect: {a0: 0x4383, a2: 0xffffffffffffc647, a4: 0xffffffffffff8d17, a6: 0x4991, ra: 0xfffffffffffff4ed}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 9b62}}
    expect: {a1: 0x629b}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: 45bc}}
    run: lhi [a0, -1], ->a1
    expect: {a1: 0xffffffffffffbc45}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: e7a9}}
    expect: {a1: 0xffffffffffffa9e7}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: 0d07}}
    run: lhi [a0, -1], ->a1
    expect: {a1: 0x70d}
  - name: up past the top
    given: {a0: -2, memory: {0x2: bd04}}
    run: lhi [a0, 2], ->a1
    expect: {a1: 0x4bd}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1002, ring: 1, memory: {0xffe: 93c3}}
    run: lhi [a0, -2], ->a1
    expect: {a1: 0xffffffffffffc393}
  - name: the end of an application's memory
    given: {a0: 0xc0c, ring: 7, memory: {0xbfe: 2de5}}
    run: lhi [a0, -7], ->a1
    expect: {a1: 0xffffffffffffe52d}
