id: PTO-AVS-AGU-LHI-U-BOUND-001
summary: "LHI.U: offsets, crossings, last places"
instruction: LHI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: lhi.u [a0, 2], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x442, a1: 0x7bf, a3: 0x863, a5: 0xfffffffffffffcbf, a7: 0xeee, memory: {0x442: 0925, 0x4be: 85c2, 0x6ee: ade1, 0x7c0: 7f0e, 0x862: 49a4}}
    run: lhi.u [sp, 0], ->a0; lhi.u [a1, 1], ->a2; lhi.u [a3, -1], ->a4; lhi.u [a5, 0x7ff], ->a6; lhi.u [a7, -0x800], ->ra
    expect: {a0: 0x2509, a2: 0xe7f, a4: 0xffffffffffffa449, a6: 0xffffffffffffc285, ra: 0xffffffffffffe1ad}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: b97b}}
    expect: {a1: 0x7bb9}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: 47e5}}
    run: lhi.u [a0, -2], ->a1
    expect: {a1: 0xffffffffffffe547}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: 395c}}
    expect: {a1: 0x5c39}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: 9f84}}
    run: lhi.u [a0, -2], ->a1
    expect: {a1: 0xffffffffffff849f}
  - name: up past the top
    given: {a0: -2, memory: {0x2: b716}}
    run: lhi.u [a0, 4], ->a1
    expect: {a1: 0x16b7}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, memory: {0xffe: 5314}}
    expect: {a1: 0x1453}
  - name: the end of an application's memory
    given: {a0: 0xbfc, ring: 2, memory: {0xbfe: 4b89}}
    expect: {a1: 0xffffffffffff894b}
