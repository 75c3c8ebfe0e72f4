id: PTO-AVS-AGU-HL-LWI-BOUND-001
summary: "HL.LWI: offsets, crossings, last places"
instruction: HL.LWI
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwi [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x954, a1: 0x990, a3: 0xa38, a5: 0xffffffffff800818, a7: 0x8004c0, memory: {0x4c0: c1e6da7a, 0x814: 11b02c95, 0x954: 6b64ff40, 0x994: d1247f86, 0xa34: 8527e201}}
    run: hl.lwi [sp, 0], ->a0; hl.lwi [a1, 1], ->a2; hl.lwi [a3, -1], ->a4; hl.lwi [a5, 0x1fffff], ->a6; hl.lwi [a7, -0x200000], ->ra
    expect: {a0: 0x40ff646b, a2: 0xffffffff867f24d1, a4: 0x1e22785, a6: 0xffffffff952cb011, ra: 0x7adae6c1}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: eb0898cc}}
    expect: {a1: 0xffffffffcc9808eb}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: 13f952bf}}
    run: hl.lwi [a0, -1], ->a1
    expect: {a1: 0xffffffffbf52f913}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: 9b1ab224}}
    expect: {a1: 0x24b21a9b}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: a1a890d2}}
    run: hl.lwi [a0, -1], ->a1
    expect: {a1: 0xffffffffd290a8a1}
  - name: up past the top
    given: {a0: -4, memory: {0x4: 79963b15}}
    run: hl.lwi [a0, 2], ->a1
    expect: {a1: 0x153b9679}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1034, ring: 1, memory: {0xffc: 71d546e2}}
    run: hl.lwi [a0, -14], ->a1
    expect: {a1: 0xffffffffe246d571}
  - name: the end of an application's memory
    given: {a0: 0xc20, ring: 2, memory: {0xbfc: e37f9ff1}}
    run: hl.lwi [a0, -9], ->a1
    expect: {a1: 0xfffffffff19f7fe3}
