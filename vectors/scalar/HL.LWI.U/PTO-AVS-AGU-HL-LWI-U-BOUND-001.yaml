id: PTO-AVS-AGU-HL-LWI-U-BOUND-001
summary: "HL.LWI.U: offsets, crossings, last places"
instruction: HL.LWI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwi.u [a0, 4], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x5d0, a1: 0x64b, a3: 0x4a1, a5: 0xffffffffffe008ad, a7: 0x200a28, memory: {0x4a0: 2bd06475, 0x5d0: 39d3ac3a, 0x64c: 8f16dbe7, 0x8ac: 3dbe6cb7, 0xa28: d1faea9b}}
    run: hl.lwi.u [sp, 0], ->a0; hl.lwi.u [a1, 1], ->a2; hl.lwi.u [a3, -1], ->a4; hl.lwi.u [a5, 0x1fffff], ->a6; hl.lwi.u [a7, -0x200000], ->ra
    expect: {a0: 0x3aacd339, a2: 0xffffffffe7db168f, a4: 0x7564d02b, a6: 0xffffffffb76cbe3d, ra: 0xffffffff9beafad1}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 4577b3e4}}
    expect: {a1: 0xffffffffe4b37745}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: 7b45d8e3}}
    run: hl.lwi.u [a0, -4], ->a1
    expect: {a1: 0xffffffffe3d8457b}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: ffaff6d3}}
    expect: {a1: 0xffffffffd3f6afff}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: 1b90b5be}}
    run: hl.lwi.u [a0, -4], ->a1
    expect: {a1: 0xffffffffbeb5901b}
  - name: up past the top
    given: {a0: -4, memory: {0x4: a135dda7}}
    run: hl.lwi.u [a0, 8], ->a1
    expect: {a1: 0xffffffffa7dd35a1}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1006, memory: {0xffc: 05fdada1}}
    run: hl.lwi.u [a0, -10], ->a1
    expect: {a1: 0xffffffffa1adfd05}
  - name: the end of an application's memory
    given: {a0: 0xbf2, ring: 2, memory: {0xbfc: 693cf7cb}}
    run: hl.lwi.u [a0, 10], ->a1
    expect: {a1: 0xffffffffcbf73c69}
